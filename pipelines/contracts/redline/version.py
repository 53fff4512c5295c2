"""One version of a contract as words for the diff, and the way back from a word to its characters."""

from collections.abc import Iterator

from pipelines.contracts.diff.tokens import FRAME, WORD, Codes, Text
from pipelines.contracts.redline.changes import Span
from pipelines.documents.model import OBJECT, Block, Document

LABEL = FRAME + "label"  # any clause number matches any other, so renumbering never disturbs the wording


class Version:
    def __init__(self, document: Document, codes: Codes) -> None:
        self.document = document
        self.frames: dict[int, tuple[int, int]] = {}  # each word that is a clause's, note's or page's number
        self._spans: dict[int, list[tuple[int, int]]] = {}
        self.text = Text(codes, self._encoded(codes))

    def block(self, word: int) -> Block:
        return self.document.blocks[self.text.block_at(word)]

    def place(self, word: int) -> tuple[int, int]:
        index = self.text.block_at(word)
        if index not in self._spans:
            self._spans[index] = [
                span
                for start, end, key in _segments(self.document.blocks[index])
                for span in (
                    [(start, end)] if key else (item.span() for item in WORD.finditer(self.document.text, start, end))
                )
            ]
        return self._spans[index][word - self.text.starts[index]]

    def span(self, words: range) -> Span | None:
        return Span(start=self.place(words[0])[0], end=self.place(words[-1])[1]) if words else None

    def between(self, word: int, holds_to_last: bool) -> int:
        """The offset between this word and the one before."""
        if word == len(self.text.words) or (holds_to_last and word):
            return self.place(word - 1)[1] if word else 0
        return self.place(word)[0]

    def _encoded(self, codes: Codes) -> Iterator[str]:
        count = 0
        for block in self.document.blocks:
            words = ""
            for start, end, key in _segments(block):
                if key.startswith(FRAME):
                    self.frames[count + len(words)] = (start, end)
                words += codes.encode([key]) if key else codes.encode_text(self.document.text[start:end])
            count += len(words)
            yield words


def _segments(block: Block) -> Iterator[tuple[int, int, str]]:
    """Stretches that are one word with a key of its own, and those between, whose key is empty."""
    keyed = [(start, end, FRAME + kind) for start, end, kind in block.counters]
    keyed += [(start, end, OBJECT + thing) for start, end, thing in block.objects]
    if block.label and all(start >= block.label for start, _, _ in keyed):
        keyed.append((0, block.label, LABEL))
    done = block.start
    for start, end, key in sorted(keyed):
        if block.start + start > done:
            yield done, block.start + start, ""
        done = block.start + end
        yield block.start + start, done, key
    yield done, block.end, ""
