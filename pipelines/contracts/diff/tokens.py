"""Texts as strings with one character per word, which rapidfuzz compares quickly and Python slices cheaply."""

import bisect
import copy
import itertools
import re
import sys
from collections.abc import Iterable, Sequence, Sized
from typing import NamedTuple

from pipelines.errors import InputError

_UNSPACED = "\u2e80-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"  # Chinese and Japanese: each character is a word
_RAISED = "²³¹\u02b0-\u02b8\u02e1-\u02e3\u1d2c-\u1dbf\u2070-\u207f"
UNSEEN = "\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_LETTER = rf"[^\W\d_{_UNSPACED}{_RAISED}]"
# A figure is one word with its separators, so that no change is ever shown as part of a number.
WORD = re.compile(rf"{_LETTER}+(?:[\u0300-\u036f'’{UNSEEN}]+{_LETTER}+)*|\d+(?:[.,'’]\d+)*|_+|\S")
FRAME = "\0"  # begins a key that is no wording, such as a clause's number or a paragraph's end
BULK = "\1"  # begins a key that stands for many words, such as a table
HIDDEN_OLD, HIDDEN_NEW = "\0", "\1"  # take the place of words that must match nothing
_STOPS = frozenset(".;:!?。；：！？")


class Run(NamedTuple):
    """Words that are the same in both texts."""

    old: int
    new: int
    size: int


class Gap(NamedTuple):
    """Two ranges of words that stand in each other's place."""

    old: range
    new: range

    @classmethod
    def whole(cls, old: Sized, new: Sized) -> "Gap":
        return cls(range(len(old)), range(len(new)))


class Codes:
    """Gives each distinct word of a comparison its character."""

    def __init__(self) -> None:
        self._codes: dict[str, str] = {}
        self._texts: dict[str, str] = {}
        self._weights = {HIDDEN_OLD: 0.0, HIDDEN_NEW: 0.0}
        self.frames: set[str] = set()
        self.stops: set[str] = set()

    def encode(self, keys: Iterable[str]) -> str:
        return "".join([self._codes.get(key) or self._add(key) for key in keys])

    def encode_text(self, text: str) -> str:
        """Most of one version comes again in the other, and is then not cut into words twice."""
        if text not in self._texts:
            self._texts[text] = self.encode(WORD.findall(text))
        return self._texts[text]

    def weight(self, words: str) -> float:
        """About how many words a reader would count."""
        return sum(map(self._weights.__getitem__, words))

    def _add(self, key: str) -> str:
        if len(self._weights) > sys.maxunicode:
            raise InputError("These documents hold too many different words to compare. Split them into smaller files.")
        code = self._codes[key] = chr(len(self._weights))
        self._weights[code] = 0 if not key[0].isalnum() else 0.6 if key[0] >= "\u2e80" else 1
        if key[0] == BULK:
            self._weights[code] = 10
        elif key[0] == FRAME:
            self.frames.add(code)
        elif key in _STOPS:
            self.stops.add(code)
        return code


class Text:
    def __init__(self, codes: Codes, blocks: Iterable[str]) -> None:
        """`blocks` are encoded."""
        self.codes = codes
        self.blocks = list(blocks)
        self.words = "".join(self.blocks)
        self.starts = [0, *itertools.accumulate(map(len, self.blocks))]  # the last is the text's end
        self.edges = frozenset(self.starts)

    def showing(self, words: str) -> "Text":
        """The same blocks, with some of their words hidden."""
        other = copy.copy(self)
        other.words = words
        return other

    def block_at(self, word: int) -> int:
        return bisect.bisect_right(self.starts, word) - 1

    def cut(self, words: range) -> list[range]:
        """The range, cut where blocks begin."""
        inner = self.starts[bisect.bisect_right(self.starts, words.start) : bisect.bisect_left(self.starts, words.stop)]
        return [range(*pair) for pair in itertools.pairwise([words.start, *inner, words.stop]) if pair[0] < pair[1]]

    def is_whole(self, words: range) -> bool:
        return words.start in self.edges and words.stop in self.edges


def part(words: str, where: range) -> str:
    return words[where.start : where.stop]


def gaps(runs: Sequence[Run], within: Gap) -> list[Gap]:
    """What lies before each run, and after the last. Some are empty."""
    old, new, found = within.old.start, within.new.start, []
    for run in runs:
        found.append(Gap(range(old, run.old), range(new, run.new)))
        old, new = run.old + run.size, run.new + run.size
    return [*found, Gap(range(old, within.old.stop), range(new, within.new.stop))]


def joined(runs: Iterable[Run]) -> list[Run]:
    """In order, with runs that touch made one."""
    found: list[Run] = []
    for run in sorted(run for run in runs if run.size):
        if found and (last := found[-1]).old + last.size == run.old and last.new + last.size == run.new:
            found[-1] = Run(last.old, last.new, last.size + run.size)
        else:
            found.append(run)
    return found
