"""Lays out one column of one band: paragraphs, captions and table cells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontMetricsF

from pipelines.contracts.redline.marked import NEW, OLD
from pipelines.documents.model import Document
from pipelines.language.words import tr
from ui.redline.bands import Bands
from ui.redline.phrases import clause_place
from ui.redline.prose import Paragraph
from ui.redline.setting import Box, set_caption, set_paragraph
from ui.theme import colours

CELL_PAD = 6
MOST_INDENTS = 5


@dataclass
class Sheet:
    """Measured from the column's top left."""

    boxes: list[Box] = field(default_factory=list)
    cells: list[QRectF] = field(default_factory=list)
    height: float = 0

    @property
    def prose(self) -> list[Box]:
        return [box for box in self.boxes if box.paragraph]


def lay_out(bands: Bands, paragraphs: Sequence[Paragraph], font: QFont, width: float) -> Sheet:
    setter = _Setter(bands, font, width)
    for group in _groups(paragraphs):
        setter.add(group)
    return setter.sheet


def place_name(document: Document, offset: int) -> str:
    block = document.blocks[document.block_at(offset)]
    return block.name.lower() or clause_place(block.clause)


class _Setter:
    def __init__(self, bands: Bands, font: QFont, width: float) -> None:
        self.sheet = Sheet()
        self._bands, self._documents, self._font, self._width = bands, bands.marked.documents, font, width
        self._unit = round(QFontMetricsF(font).height())
        self._caption_font = QFont()
        self._caption_font.setPointSizeF(font.pointSizeF() * 0.82)
        self._caption_font.setWeight(QFont.Weight.DemiBold)
        self._named = ""

    def add(self, group: list[Paragraph]) -> None:
        first, sheet = group[0], self.sheet
        block, document = first.block, self._documents[first.side]
        number = document.block_at(block.start)
        before = document.blocks[number - 1] if number else None
        name = block.name or ("Main text" if before and before.name else "")
        if name and name != self._named and (before is None or before.name != block.name):
            self._named, top = name, sheet.height + self._unit // 2
            sheet.height = self._caption(tr(name).upper(), colours().muted, 0, top, self._width)
        if block.cell:
            self._table_row(group)
            last = group[-1].block
            after = self._documents[group[-1].side]
            following = after.blocks[after.block_at(last.start) + 1 :][:1]
            if not any(item.cell and last.cell and item.cell[0] == last.cell[0] for item in following):
                sheet.height += self._unit * 0.7
            return
        indent = min(max(block.level - 2, 0), MOST_INDENTS) * min(2.2 * self._unit, self._width / 12)
        top = sheet.height + (self._unit // 2 if block.is_heading else 0)
        sheet.height = self._paragraph(first, indent, top, self._width - indent) + round(self._unit * 0.55)

    def _table_row(self, group: list[Paragraph]) -> None:
        cells: dict[int, list[Paragraph]] = {}
        for paragraph in group:
            cells.setdefault(_cell(paragraph)[2], []).append(paragraph)
        shares = dict.fromkeys(cells, 8.0) | self._bands.shares(group[-1].side, _cell(group[-1])[0])
        scale = self._width / sum(shares.values())
        lefts = [round(scale * sum(share for at, share in shares.items() if at < column)) for column in cells]
        spans = list(zip(lefts, [*lefts[1:], round(self._width)], strict=True))
        top = bottom = self.sheet.height
        for (left, right), paragraphs in zip(spans, cells.values(), strict=True):
            reached = top + CELL_PAD / 2
            for paragraph in paragraphs:
                reached = self._paragraph(paragraph, left + CELL_PAD, reached, max(right - left - 2 * CELL_PAD, 8))
            bottom = max(bottom, reached + CELL_PAD / 2)
        empty = [(0, lefts[0])] if lefts[0] else []
        self.sheet.cells += [QRectF(left, top, right - left, bottom - top) for left, right in (*empty, *spans)]
        self.sheet.height = bottom

    def _paragraph(self, paragraph: Paragraph, left: float, top: float, width: float) -> float:
        """Returns where it ends."""
        for words, leads_to in self._moves(paragraph):
            top = self._caption(words, colours().moved, left, top, width)
            self.sheet.boxes[-1].leads_to = leads_to
        self.sheet.boxes.append(set_paragraph(paragraph, self._font, QPointF(left, top), width))
        return self.sheet.boxes[-1].area.bottom()

    def _caption(self, words: str, ink: str, left: float, top: float, width: float) -> float:
        self.sheet.boxes.append(set_caption(words, ink, self._caption_font, QPointF(left, top), width))
        return self.sheet.boxes[-1].area.bottom()

    def _moves(self, paragraph: Paragraph) -> Iterator[tuple[str, tuple[int, int]]]:
        """A signpost to the other end of each move that begins here."""
        moved = (run.piece for run in paragraph.runs if run.piece.kind in ("moved from", "moved to"))
        for (index, side), pieces in groupby(moved, lambda piece: (piece.change or 0, piece.side)):
            change, document = self._bands.marked.changes[index], self._documents[side]
            here, there = (change.old, change.new) if side == OLD else (change.new, change.old)
            if not (here and there) or document.block_at(next(pieces).start) != document.block_at(here.start):
                continue
            is_below = self._bands.depth(1 - side, there.start) > self._bands.depth(side, here.start)
            name = place_name(self._documents[1 - side], there.start) or ("below" if is_below else "above")
            verb = "Moved here from" if side == NEW else "Moved to"
            yield f"{tr(f'{verb} {name}')} {'↓' if is_below else '↑'}", (index, 1 - side)


def _cell(paragraph: Paragraph) -> tuple[int, int, int]:
    return paragraph.block.cell or (-1, 0, 0)


def _groups(paragraphs: Sequence[Paragraph]) -> list[list[Paragraph]]:
    """Each paragraph alone, or with the others of its table row. The two versions number their rows differently."""
    groups: list[list[Paragraph]] = []
    for paragraph in paragraphs:
        last = groups[-1] if groups else []
        own = [_cell(item)[:2] for item in last if item.side == paragraph.side]
        is_row = last and last[-1].block.cell and paragraph.block.cell
        if is_row and _cell(paragraph)[2] >= _cell(last[-1])[2] and own[-1:] in ([], [_cell(paragraph)[:2]]):
            last.append(paragraph)
        else:
            groups.append([paragraph])
    return groups
