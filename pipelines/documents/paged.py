"""Collects pages of placed characters as rows of cells, whether a PDF gave them or text recognition."""

from collections.abc import Sequence

from pipelines.documents.model import Box, Builder, Cell, Document, Row
from pipelines.documents.ocr.scan import Scan
from pipelines.documents.pdf_layout import Glyph, Rectangle, Word, arrange

LONGEST_SHOWN = 3000  # pixels, of a page in the window
PAGE_WITHOUT_TEXT = "Page {} has no text to read. Look at it yourself."


class PagedBuilder(Builder):
    def __init__(self) -> None:
        super().__init__()
        self.recognised: list[int] = []
        self.last_page = ""  # its characters, in the order of writing
        self._boxes: list[Box] = []
        self._sizes: list[tuple[float, float]] = []
        self._unsure: set[int] = set()

    def add_page(self, size: tuple[float, float], glyphs: list[Glyph], walls: list[Rectangle]) -> None:
        self._sizes.append(size)
        self.last_page = "".join(glyph.letter for glyph in glyphs)
        for line in arrange(glyphs, walls):
            self._add_line(line, len(self._sizes))
        self.write("\n")

    def add_scan(self, scan: Scan, glyphs: Sequence[Glyph] = (), walls: Sequence[Rectangle] = ()) -> None:
        """With the text that the page has of its own."""
        first, number, placed = len(self._boxes), len(self._sizes) + 1, list(glyphs)
        for word in scan.words:
            placed += [Glyph(" ", word.box), *word.glyphs()]
        placed += [glyph for stamp in scan.stamps for glyph in stamp.glyphs(is_turned=True)]
        self.add_page((scan.width, scan.height), placed, [*walls, *scan.walls])
        for word in scan.words + scan.stamps:
            for at in word.unsure:
                self._unsure.update(_offsets(self._boxes[first:], list(word.glyphs())[at].box))
        self.unread += scan.unread(number)
        if scan.words or scan.stamps:
            self.recognised.append(number)
        elif not (glyphs or scan.is_blank or scan.marks):
            self.unread.append(PAGE_WITHOUT_TEXT.format(number))

    def finish(self) -> Document:
        unsure = [(at, at + 1) for at in sorted(self._unsure)]
        places = {"boxes": self._boxes, "pages": self._sizes, "recognised": self.recognised, "unsure": unsure}
        return super().finish().model_copy(update=places)

    def _add_line(self, line: list[list[Word]], page: int) -> None:
        cells, boxes = [], self._boxes
        for words in line:
            for word in words:
                boxes.append(Box(self.write(word.text), self.length, page, *(round(edge, 1) for edge in word.box)))
                self.write(" " if word is not words[-1] else "\t" if words is not line[-1] else "\n")
            first, last = boxes[-len(words)], boxes[-1]
            cells.append(Cell(first.start, last.end, first.left, last.right))
        self.rows.append(Row(cells, False, boxes[-1].top, round(boxes[-1].bottom - boxes[-1].top, 1), page))


def _offsets(boxes: list[Box], letter: Rectangle) -> list[int]:
    """Where in the text the character at this place went. A word's characters are evenly spaced."""
    x = (letter.left + letter.right) / 2
    return [
        box.start + int((x - box.left) / (box.right - box.left) * (box.end - box.start))
        for box in boxes
        if box.left <= x < box.right and box.top - 0.1 <= letter.top and letter.bottom <= box.bottom + 0.1
    ]
