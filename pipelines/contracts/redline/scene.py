"""One side of an edit, with the words around it."""

import bisect
import re
from collections.abc import Iterator

from pipelines.contracts.redline.changes import Span
from pipelines.contracts.redline.phrases import Phrases, Word, words_in
from pipelines.documents.model import Document

_REACH = 600  # characters: as far as a sentence is followed
_NEAR = 6  # words: enough for a phrase, or for a figure's unit
_SENTENCE_END = re.compile(r"(?<=[a-z)”\"]{2})[.!?]\s+(?=[A-Z“\"(])|[。！？]")


class Scene:
    def __init__(self, document: Document, span: Span | None, at: int) -> None:
        self.text = document.text
        self.start, self.end = (span.start, span.end) if span else (at, at)
        self.blocks = document.blocks[
            document.block_at(self.start) : document.block_at(max(self.start, self.end - 1)) + 1
        ]
        self.is_whole = (
            bool(span)
            and self.start <= self.blocks[0].start + self.blocks[0].label + 1
            and self.end == self.blocks[-1].end
        )
        left = max(self.blocks[0].start, self.start - _REACH)
        right = max(min(self.blocks[-1].end, self.end + _REACH), self.end)
        left = max([left, *(end.end() for end in _SENTENCE_END.finditer(self.text, left, self.start + 1))])
        right = (
            ending.end() if (ending := _SENTENCE_END.search(self.text, max(self.start, self.end - 1), right)) else right
        )
        self.changed = self._wording(self.start, self.end)
        self.before, self.after = self._wording(left, self.start), self._wording(self.end, right)
        self.sentence = [*self.before, *self.changed, *self.after]
        self.near = [*self.before[-_NEAR:], *self.changed, *self.after[:_NEAR]]

    def touched(self, phrases: Phrases) -> Iterator[str]:
        """The phrases that the edit touches, as they are written."""
        spans = ((self.near[first].start, self.near[last - 1].end) for first, last in phrases.found(self.near))
        return (self.text[start:end] for start, end in spans if self._touches(start, end))

    def hits(self, phrases: Phrases) -> list[str]:
        """Those phrases, in any letter case. A plural counts as its singular."""
        return sorted(words.casefold().removesuffix("s") for words in self.touched(phrases))

    def matches(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        found = pattern.finditer(self.text, self.near[0].start, self.near[-1].end) if self.near else []
        return [item for item in found if self._touches(*item.span())]

    def around(self, word: Word, before: int, after: int) -> list[Word]:
        at = bisect.bisect_left(self.near, word.start, key=lambda item: item.start)
        return self.near[max(at - before, 0) : at + after + 1]

    def is_changed(self, at: int) -> bool:
        """Whether this character is changed wording, and not a clause's or note's number."""
        index = bisect.bisect_right(self.changed, at, key=lambda word: word.start)
        return index > 0 and at < self.changed[index - 1].end

    def _touches(self, start: int, end: int) -> bool:
        return start < self.end and self.start < end

    def _wording(self, start: int, end: int) -> list[Word]:
        """Without clause and note numbers."""
        words = words_in(self.text, start, end)
        numbers = {at for span in self._numbers(start, end) for at in range(*span)}
        return [word for word in words if word.start not in numbers] if numbers else words

    def _numbers(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        for block in self.blocks:
            for first, last in ((0, block.label), *(item[:2] for item in block.counters)):
                if first < last and block.start + first < end and start < block.start + last:
                    yield block.start + first, block.start + last
