"""What the trained finder sees of a sentence. Words are hashed, so its weights hold no text."""

import functools
import zlib
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipelines.contracts.clauses.lines import Line
from pipelines.contracts.clauses.stems import stems_of
from pipelines.contracts.clauses.wording import Wording

Hashes = NDArray[np.uint32]
Rows = NDArray[np.intp]
_NAME = "<name>"
_ROLES = frozenset(stems_of(
    "company licensor licensee distributor supplier buyer seller purchaser manufacturer reseller vendor provider "
    "client consultant contractor agent sponsor franchisee franchisor developer party you we us your our"
))  # fmt: skip
_FILLERS = frozenset(stems_of(
    "a the of to in on at by for with from as and or be is are its it their this that which such any all shall "
    "under other hereby hereunder has have herein hereof thereof"
))  # fmt: skip
_NEAR = 4  # words that carry meaning are paired up to this far apart
_PLACES = (1, 2, 3, 5, 8, 15, 30)
_LENGTHS = (4, 8, 14, 22, 34, 50, 80, 130)
WORD, PAIR, TRIPLE, NEAR, HEADING, SHAPE, CUE = range(7)


class Features(NamedTuple):
    """One entry for each feature of each sentence. A hash's lowest three bits are its family."""

    rows: Rows
    hashes: Hashes


@functools.lru_cache(maxsize=1 << 16)
def hashed(word: str) -> int:
    return zlib.crc32(word.encode())


def features_of(wording: Wording, known_words: Hashes, cues: list[str]) -> Features:
    """A word that is not among the sorted `known_words` is taken for a name."""
    lines = wording.lines
    stems = [stem for line in lines for stem in line.stems]
    rows = np.repeat(np.arange(len(lines)), [len(line.stems) for line in lines])
    words = np.array([hashed(stem) for stem in stems], np.uint32)
    is_name = ~positions_in(known_words, words)[1] | np.array([stem in _ROLES for stem in stems], bool)
    # Who is bound matters less than what to, so in a phrase all names and roles are alike, and a run of them is one.
    kept = np.ones(len(stems), bool)
    kept[1:] = ~(is_name[1:] & is_name[:-1] & (rows[1:] == rows[:-1]))
    masked = np.where(is_name, np.uint32(hashed(_NAME)), words)
    weighty = ~is_name & np.array([stem not in _FILLERS for stem in stems], bool)
    families = [
        (WORD, Features(rows, words)),
        (PAIR, _runs(rows[kept], masked[kept], 2)),
        (TRIPLE, _runs(rows[kept], masked[kept], 3)),
        *((NEAR, _near(rows[weighty], words[weighty], gap)) for gap in range(1, _NEAR + 1)),
        (HEADING, _named([_heading_words(line.headings) for line in lines])),
        (SHAPE, _named([_shape(line, index, len(lines)) for index, line in enumerate(lines)])),
        *((CUE, _cued(wording, cue)) for cue in cues),
    ]
    keys = np.concatenate(
        [
            found.rows.astype(np.int64) << 32 | (found.hashes & ~np.uint32(7) | np.uint32(family))
            for family, found in families
        ]
    )
    keys.sort()
    keys = keys[np.diff(keys, prepend=-1) != 0]
    return Features((keys >> 32).astype(np.intp), keys.astype(np.uint32))


def positions_in(known: Hashes, hashes: Hashes) -> tuple[Rows, NDArray[np.bool_]]:
    """Where each hash is in the sorted `known`, and whether it is there at all."""
    positions = np.minimum(np.searchsorted(known, hashes), len(known) - 1)
    return positions, known[positions] == hashes


def _mixed(first: Hashes, second: Hashes) -> Hashes:
    mixed = first * np.uint32(0x9E3779B1) + second
    result: Hashes = (mixed ^ mixed >> np.uint32(15)) * np.uint32(0x85EBCA6B)
    return result


def _runs(rows: Rows, words: Hashes, length: int) -> Features:
    count = max(len(words) - length + 1, 0)
    hashes = functools.reduce(_mixed, (words[start : start + count] for start in range(length)))
    inside = rows[:count] == rows[length - 1 : length - 1 + count]
    return Features(rows[:count][inside], hashes[inside])


def _near(rows: Rows, words: Hashes, gap: int) -> Features:
    inside = rows[gap:] == rows[:-gap]
    first, second = words[:-gap][inside], words[gap:][inside]
    return Features(rows[gap:][inside], _mixed(np.minimum(first, second), np.maximum(first, second)))


def _cued(wording: Wording, cue: str) -> Features:
    rows = np.flatnonzero(wording.matches(cue))
    return Features(rows, np.full(len(rows), hashed(cue), np.uint32))


def _named(names: list[list[str]]) -> Features:
    rows = np.repeat(np.arange(len(names)), [len(row) for row in names])
    return Features(rows, np.array([hashed(name) for row in names for name in row], np.uint32))


@functools.lru_cache(maxsize=1024)
def _heading_words(headings: tuple[str, ...]) -> list[str]:
    stems = [[stem for stem in stems_of(heading) if stem not in _FILLERS] for heading in headings]
    nearest = [f"nearest {stem}" for stem in stems[0]] + [f"whole {' '.join(stems[0])}"] if stems else []
    return [stem for heading in stems for stem in heading] + nearest


def _shape(line: Line, index: int, count: int) -> list[str]:
    return [
        f"index {sum(index >= limit for limit in _PLACES)}",
        f"tenth {10 * index // count}",
        f"length {sum(len(line.stems) >= limit for limit in _LENGTHS)}",
        f"place {min(line.place, 3)}",
        f"capitals {line.words.isupper()}",
        f"opens {' '.join(line.stems[:1])}",
        f"opens {' '.join(line.stems[:2])}",
    ]
