"""Collects one paragraph's text, with the stretches that describe it."""

import unicodedata

from pipelines.documents.docx.markup import Node
from pipelines.documents.flow.paragraphs import Paragraph
from pipelines.documents.model import Block, Stretch


class Line:
    def __init__(self, paragraph: Node = None) -> None:
        self.text, self.paragraph, self.is_numbered = "", paragraph, False
        self.sources: list[
            tuple[int, int, Node]
        ] = []  # the element that each stretch came from, but for automatic numbers
        self._styles: list[Stretch] = []
        self._counters: list[Stretch] = []
        self._objects: list[Stretch] = []

    def write(self, text: str, look: str, counter: str = "", thing: str = "", source: Node | None = None) -> None:
        text = unicodedata.normalize("NFC", text.replace("\xa0", " "))
        start = len(self.text)
        self.text += text if start else text.lstrip()
        if len(self.text) == start:
            return
        for stretches, words in ((self._styles, look), (self._counters, counter)):
            if stretches and stretches[-1][1:] == (start, words):
                stretches[-1] = Stretch(stretches[-1].start, len(self.text), words)
            elif words:
                stretches.append(Stretch(start, len(self.text), words))
        if source is not None:
            self.sources.append((start, len(self.text), source))
        if thing:
            self._objects.append(Stretch(start, len(self.text), thing))

    def finish(self, block: Block) -> Paragraph:
        text = self.text.rstrip()
        styles, counters = (
            tuple(
                item._replace(end=len(text)) if item.end > len(text) else item
                for item in some
                if item.start < len(text)
            )
            for some in (self._styles, self._counters)
        )
        return Paragraph(text, block._replace(styles=styles, counters=counters, objects=tuple(self._objects)))
