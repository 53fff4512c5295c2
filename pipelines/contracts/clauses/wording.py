"""Finds a type of clause from the headings and example wording in the pack, with no training."""

import functools
import re
from collections import defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipelines.contracts.clauses.lines import Line
from pipelines.contracts.clauses.stems import stems_of
from pipelines.values.text import is_chinese

FOUND = 0.5
WHOLE_MATCH = 0.595  # a score from here up rests on an example, and not only on a heading
Scores = NDArray[np.float32]
Phrase = tuple[str, ...]
_WHOLE_UP_TO = 5  # an example of so few words must be there whole, unless its heading is
_NOUGHT = -1e-6  # a margin of nothing, after rounding
_LEAST_SHARE = 0.6  # of a long example
_HEADING_ALLOWS = 0.5  # less of the example
_OPENING_ALLOWS = 0.76  # in the first sentence under a heading that names this type alone
_SHARED_HEADING = 0.9
_ONLY_HEADED = 0.4  # a sentence under the right heading, with none of the wording, is close but not found
_LONGEST_CHINESE_WORD = 7
_FILLERS = frozenset(stems_of(
    "a the of to in on at by for with from as and or be is are been its it their this that which such any all "
    "shall may under other party agreement hereby hereunder has have each either"
))  # fmt: skip
_HEADING_PARTS = re.compile(r"[;,&/、，；与及和]| and | or ", re.I)
_HEADING_FILLERS = frozenset(stems_of("a the of clause provisions obligations 的"))
_CHINESE_HEADING_ENDING = re.compile("(?:条款|约定|要求|义务)$")


class Example(NamedTuple):
    words: list[tuple[Phrase, ...]]  # each with its alternatives
    needed: float  # the share of them that makes a match
    reach: int  # within so many stems of each other


class Wording:
    """One contract, indexed by stem."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self._stems = tuple(stem for line in lines for stem in (*line.stems, ""))
        self._line_at = np.repeat(np.arange(len(lines)), [len(line.stems) + 1 for line in lines])
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, stem in enumerate(self._stems):
            self._places[stem].append(place)
        self._found: dict[tuple[Phrase, ...], NDArray[np.intp]] = {}
        self.is_chinese = np.array([line.is_chinese for line in lines], bool)
        self._languages = {line.is_chinese for line in lines}
        self._is_body = np.array([not line.is_heading for line in lines], bool)
        self._is_first = np.array([line.place == 0 for line in lines], bool)
        under: dict[str, list[int]] = defaultdict(list)
        for index, line in enumerate(lines):
            for heading in () if line.is_heading else line.headings:
                under[heading].append(index)
        self._headings = [(_heading_parts(heading), indexes) for heading, indexes in under.items()]
        self._all_headings = "|".join(parts[0] for parts, _ in self._headings)

    def scores(self, headings: list[str], examples: list[str], unless: list[str]) -> Scores:
        """For each sentence, from 0 to 1. From FOUND up, it is such a clause."""
        headed, usable = self._headed(headings), self._usable(examples)
        opens = (headed > 0.5) & self._is_first
        if usable:
            margins = np.array([self._margins(example, headed) for example in usable])
            scores = np.maximum(_scores_of(margins, headed, opens), _ONLY_HEADED * opens)
        else:
            scores = (FOUND + 0.05) * opens
        for wording in unless if scores.max(initial=0) >= FOUND else ():
            scores[self.matches(wording)] *= 0.45
        result: Scores = (scores * self._is_body).astype(np.float32)
        return result

    def matches(self, wording: str) -> NDArray[np.bool_]:
        """Which sentences hold this wording."""
        return self._margins(_example(wording), np.zeros(len(self.lines), np.float32)) > _NOUGHT

    def _usable(self, examples: list[str]) -> list[Example]:
        parsed = (_example(words) for words in examples if is_chinese(words) in self._languages)
        return [example for example in parsed if example.words]

    def _headed(self, headings: list[str]) -> Scores:
        """1 under one of these headings, less if it is one subject of several, and a half if merely contained."""
        headed = np.zeros(len(self.lines), np.float32)
        wanted = [key for heading in headings if (key := _heading_key(heading)).strip()]
        wanted = [key for key in wanted if key in self._all_headings]
        for parts, indexes in self._headings if wanted else ():
            if contained := [key for key in wanted if key in parts[0]]:
                strength = 1 if parts[0] in contained else _SHARED_HEADING if set(contained) & set(parts) else 0.5
                headed[indexes] = np.maximum(headed[indexes], strength)
        return headed

    def _margins(self, example: Example, headed: Scores) -> Scores:
        """By how much each sentence's share of the example passes the share needed. -1 if it has none of it."""
        places = [self._places_of(word) for word in example.words]
        counts = np.zeros(len(self.lines), np.float32)
        for found in places:
            counts[self._line_at[found]] += 1
        least = (example.needed - _HEADING_ALLOWS * headed) * len(places) - 1e-6
        if len(places) > 1 and (likely := counts >= np.maximum(least, 2)).any():
            counts[likely] = self._most_in_reach(places, likely, example.reach)[likely]
        margins: Scores = np.where(counts > 0, counts / max(len(places), 1) - example.needed, -1).astype(np.float32)
        return margins

    def _most_in_reach(self, places: list[NDArray[np.intp]], likely: NDArray[np.bool_], reach: int) -> Scores:
        """A long sentence holds many words by chance, so count only those that stand together."""
        places = [found[likely[self._line_at[found]]] for found in places]
        starts = np.concatenate(places)
        lines, together = self._line_at[starts], np.zeros(len(starts), np.float32)
        for found in places:
            if len(found):
                following = found[np.minimum(np.searchsorted(found, starts), len(found) - 1)]
                together += (following >= starts) & (following - starts <= reach) & (self._line_at[following] == lines)
        most = np.zeros(len(self.lines), np.float32)
        np.maximum.at(most, lines, together)
        return most

    def _places_of(self, word: tuple[Phrase, ...]) -> NDArray[np.intp]:
        if word not in self._found:
            self._found[word] = np.array(sorted(place for phrase in word for place in self._starts(phrase)), np.intp)
        return self._found[word]

    def _starts(self, phrase: Phrase) -> list[int]:
        first, last, gap = self._places.get(phrase[0], []), self._places.get(phrase[-1], []), len(phrase) - 1
        if not gap:
            return first
        starts = first if len(first) < len(last) else [place - gap for place in last if place >= gap]
        return [start for start in starts if self._stems[start : start + gap + 1] == phrase]


def _scores_of(margins: Scores, headed: Scores, opens: NDArray[np.bool_]) -> Scores:
    """A match ranks by its heading, and then by how early its example is listed and whether a second one agrees."""
    best, matches = margins.max(axis=0), margins > _NOUGHT
    is_match = matches.any(axis=0)
    matched = 0.6 + 0.2 * (headed + best) + 0.08 / (matches.argmax(axis=0) + 1) + 0.06 * (matches.sum(axis=0) > 1)
    # Under its own heading a part of the wording is enough, but only where no sentence has the whole.
    is_near = (headed > 0) & (best > -np.where(opens & (headed == 1), _OPENING_ALLOWS, _HEADING_ALLOWS * headed))
    near = (0.45 if headed[is_match].any() else 0.59) + 0.1 * best - 0.02 * ~opens
    scores: Scores = np.select([is_match, is_near], [matched.clip(max=0.95), near], 0.45 * (1 + best).clip(0) ** 2)
    return scores


@functools.lru_cache(maxsize=4096)
def _example(wording: str) -> Example:
    words = list(dict.fromkeys(word for piece in re.split(r"[\s，。；：、（）]+", wording) for word in _words(piece)))
    needed = max(_LEAST_SHARE, 1.4 - 0.1 * len(words)) if len(words) > _WHOLE_UP_TO else 1
    return Example(words, needed, (16 if is_chinese(wording) else 6) + 7 * len(words))


@functools.lru_cache(maxsize=4096)
def _words(piece: str) -> tuple[tuple[Phrase, ...], ...]:
    """ "a/b" is either word, and "a-b" is the two in a row. Running Chinese has no spaces: it is cut into pairs."""
    phrases = tuple(phrase for option in piece.split("/") if (phrase := tuple(stems_of(option))))
    if len(phrases) == 1 and len(phrases[0]) > _LONGEST_CHINESE_WORD and is_chinese(piece):
        return tuple((phrases[0][start : start + 2],) for start in range(len(phrases[0]) - 1))
    is_filler = len(phrases) == 1 and len(phrases[0]) == 1 and phrases[0][0] in _FILLERS
    return () if is_filler or not phrases else (phrases,)


@functools.lru_cache(maxsize=4096)
def _heading_key(heading: str) -> str:
    stems = stems_of(_CHINESE_HEADING_ENDING.sub("", heading.rstrip("：:。 ")))
    return f" {' '.join(stem for stem in stems if stem not in _HEADING_FILLERS)} "


def _heading_parts(heading: str) -> list[str]:
    """The whole, and then each subject of "Fees and Payment"."""
    return [_heading_key(part) for part in (heading, *_HEADING_PARTS.split(heading))]
