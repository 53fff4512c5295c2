"""Finds a pack's phrases among words, without a pattern that is slow to compile."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipelines.contracts.diff.tokens import WORD
from pipelines.values.text import plain


class Word(NamedTuple):
    text: str
    start: int
    end: int
    plain: str


def words_in(text: str, start: int, end: int) -> list[Word]:
    return [Word(item[0], *item.span(), plain(item[0])) for item in WORD.finditer(text, start, end)]


class Phrases:
    """Given with commas between them. Case and accents do not count, and `*` lets a single word go on."""

    def __init__(self, listed: str) -> None:
        self._by_first: dict[str, list[list[str]]] = defaultdict(list)
        starts, ends = [], []
        for phrase in filter(None, (plain(item).strip() for item in listed.split(","))):
            if phrase.endswith("*"):
                starts.append(phrase.strip("*"))
            elif phrase.startswith("*"):
                ends.append(phrase.strip("*"))
            elif words := WORD.findall(phrase):
                self._by_first[words[0]].append(words)
        self._starts, self._ends = tuple(starts), tuple(ends)

    def found(self, words: Sequence[Word]) -> Iterator[tuple[int, int]]:
        """The first word of each phrase, and the one after its last."""
        for at, word in enumerate(words):
            bare = word.plain.removesuffix("'s")
            if bare.startswith(self._starts) or bare.endswith(self._ends):
                yield at, at + 1
            for phrase in self._by_first.get(bare, ()):
                if [item.plain.removesuffix("'s") for item in words[at + 1 : at + len(phrase)]] == phrase[1:]:
                    yield at, at + len(phrase)

    def occur(self, words: Sequence[Word]) -> bool:
        return next(self.found(words), None) is not None

    def is_stem(self, word: Word) -> bool:
        """Whether it is known only by how it begins or ends."""
        return word.plain not in self._by_first
