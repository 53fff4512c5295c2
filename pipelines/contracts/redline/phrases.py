"""Finds a pack's phrases among words, without a pattern that is slow to compile."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipelines.contracts.diff.tokens import WORD
from pipelines.values.text import plain


class Word(NamedTuple):
    text: str
    start: int
    end: int
    plain: str  # without case, accents or a possessive's ending


def words_in(text: str, start: int, end: int) -> list[Word]:
    return [Word(item[0], *item.span(), _bare(item[0])) for item in WORD.finditer(text, start, end)]


@functools.lru_cache(maxsize=1 << 16)
def _bare(word: str) -> str:
    return (word.lower() if word.isascii() else plain(word)).removesuffix("'s")


class Phrases:
    """Given with commas between them. Case and accents do not count, and `*` lets a single word go on."""

    def __init__(self, listed: str) -> None:
        self._by_first: dict[str, list[list[str]]] = defaultdict(list)
        starts, ends = [], []
        for phrase in filter(None, (item.strip() for item in listed.split(","))):
            if phrase.endswith("*"):
                starts.append(_bare(phrase.strip("*")))
            elif phrase.startswith("*"):
                ends.append(_bare(phrase.strip("*")))
            elif words := [word.plain for word in words_in(phrase, 0, len(phrase))]:
                self._by_first[words[0]].append(words)
        self._starts, self._ends = tuple(starts), tuple(ends)
        self._has_stems = bool(starts or ends)

    def found(self, words: Sequence[Word]) -> Iterator[tuple[int, int]]:
        """The first word of each phrase, and the one after its last."""
        for at, word in enumerate(words if self._has_stems or self._by_first else ()):
            if self._has_stems and (word.plain.startswith(self._starts) or word.plain.endswith(self._ends)):
                yield at, at + 1
            if word.plain in self._by_first:
                for phrase in self._by_first[word.plain]:
                    if [item.plain for item in words[at : at + len(phrase)]] == phrase:
                        yield at, at + len(phrase)

    def occur(self, words: Sequence[Word]) -> bool:
        return next(self.found(words), None) is not None

    def knows(self, word: str) -> bool:
        """Whether a phrase may begin with this plain word."""
        return word in self._by_first or word.startswith(self._starts) or word.endswith(self._ends)

    def is_stem(self, word: Word) -> bool:
        """Whether it is known only by how it begins or ends."""
        return word.plain not in self._by_first
