"""Paints the bands that are in view, in one column or two."""

import bisect
import functools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTextCharFormat,
    QTextLayout,
)

from pipelines.contracts.redline.marked import NEW, OLD
from ui.parts.styled import draw_focus
from ui.redline.bands import Bands
from ui.redline.prose import BOTH, Paragraph, Stretch, paragraphs
from ui.redline.scroller import Scroller
from ui.redline.setting import contract_font, stretch
from ui.redline.sheet import Sheet, lay_out
from ui.theme import MARKER, MARKER_TEXT, colours

LEFT_PAD, RIGHT_PAD = 22, 12
LONGEST_LINE = 72  # in points of the type's size: longer lines are hard to follow
KEPT_BANDS = 300
STRONG_MARKER = "#ffb340"


class Caret(NamedTuple):
    band: int
    paragraph: int
    at: int


class Selection(NamedTuple):
    column: int
    anchor: Caret
    head: Caret

    def within(self, band: int, paragraph: int) -> tuple[int, int | None] | None:
        """What it takes of one paragraph. No end means all the rest."""
        first, last = sorted((self.anchor, self.head))
        if first == last or not first[:2] <= (band, paragraph) <= last[:2]:
            return None
        return first.at if first[:2] == (band, paragraph) else 0, last.at if last[:2] == (band, paragraph) else None


class Canvas(Scroller):
    def __init__(self) -> None:
        super().__init__(self.height_of)
        self.bands: Bands | None = None
        self.columns: tuple[int, ...] = (OLD, NEW)
        self.chosen: Sequence[Stretch] = ()  # outlined
        self.hits: Sequence[Sequence[Stretch]] = ((), ())  # for each version, in order
        self.hit: Stretch | None = None
        self.selection: Selection | None = None
        self._type = contract_font(self.font().pointSizeF())
        self.sheets = functools.lru_cache(KEPT_BANDS)(self._lay_out)

    def show_bands(self, bands: Bands | None) -> None:
        self.bands, self.chosen, self.selection = bands, (), None
        self.sheets.cache_clear()
        self.start(bands.tops if bands else [0])

    def set_columns(self, columns: tuple[int, ...]) -> None:
        share = self._share_hidden()
        self.columns, self.selection = columns, None
        self._set_again(share)

    def set_points(self, points: float) -> None:
        share = self._share_hidden()
        self._type = contract_font(points)
        self._set_again(share)

    def height_of(self, band: int) -> float:
        return math.ceil(max(sheet.height for sheet in self.sheets(band)))

    def text_width(self) -> float:
        room = self.viewport().width() // len(self.columns) - LEFT_PAD - RIGHT_PAD
        return max(min(room, round(LONGEST_LINE * self._type.pointSizeF())), 60)

    def left_of(self, place: int) -> float:
        """Where the text of the first or second column begins."""
        share = self.viewport().width() // len(self.columns)
        return place * share + (share - self.text_width() + LEFT_PAD - RIGHT_PAD) // 2

    def areas(self, band: int, place: int, wanted: Stretch) -> Iterator[QRectF]:
        """Where these characters are in a band's column. With none to show, the place where they would stand."""
        side, start, end = wanted
        for box in self.sheets(band)[place].prose:
            assert box.paragraph
            block = box.paragraph.block
            found = list(box.paragraph.stretches(side, start, end))
            if not found and box.paragraph.side == side and start <= block.end and block.start <= start:
                before = list(box.paragraph.stretches(side, block.start, start))
                found = [(before[-1][1],) * 2 if before else (0, 0)]
            for left, right in found:
                yield from box.rects(left, right)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() == event.oldSize().width():
            self.scroll_by(0)
        else:
            self._set_again(self._share_hidden())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and hasattr(self, "sheets"):
            self.sheets.cache_clear()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self.viewport().rect()
        with QPainter(self.viewport()) as painter:
            for band, edge in self.in_view():
                for place in range(len(self.columns)):
                    painter.save()
                    painter.translate(self.left_of(place), edge)
                    self._paint_sheet(painter, band, place, QRectF(-LEFT_PAD, -edge, view.width(), view.height()))
                    painter.restore()
            self._paint_chosen(painter)
            if self.bands and len(self.columns) > 1:
                painter.fillRect(view.width() // 2, 0, 1, view.height(), QColor(colours().line))
            if self.hasFocus():
                draw_focus(painter, view)

    def _lay_out(self, band: int) -> list[Sheet]:
        bands, width = self.bands, self.text_width()
        assert bands is not None
        return [lay_out(bands, paragraphs(bands, band, column), self._type, width) for column in self.columns]

    def _share_hidden(self) -> float:
        return self.top.hidden / max(self.height_of(self.top.band), 1) if self.bands and self.top.hidden > 0 else 0

    def _set_again(self, share: float) -> None:
        self.sheets.cache_clear()
        self.go(self.top.band, share * self.height_of(self.top.band) if share else self.top.hidden)

    def _paint_sheet(self, painter: QPainter, band: int, place: int, view: QRectF) -> None:
        sheet, theme = self.sheets(band)[place], colours()
        if not sheet.boxes:  # the other version has words here
            gap = QRectF(0, 1, self.text_width(), self.height_of(band) - 2)
            painter.fillRect(gap, QBrush(QColor(theme.line), Qt.BrushStyle.BDiagPattern))
        painter.setPen(QColor(theme.edge))
        for cell in sheet.cells:
            # A row reaches down to the next, however long its twin in the other version is.
            is_last = cell.bottom() >= sheet.height - 1
            painter.drawRect(cell.adjusted(0, 0, 0, self.height_of(band) - cell.bottom() if is_last else 0))
        number = -1
        for box in sheet.boxes:
            number += box.paragraph is not None
            if not box.area.intersects(view):
                continue
            shown = box.part_in(view)
            highlights = self._highlights(shown, place, band, number) if shown else []
            box.layout.draw(painter, box.area.topLeft(), highlights, view)
            for run in shown.runs if shown else ():
                if run.piece.change is not None:  # a bar in the margin, so that a changed comma is not missed
                    for area in box.rects(run.at, run.end):
                        ink = theme.edge if run.piece.kind == "format" else theme.muted
                        painter.fillRect(QRectF(-12, area.top(), 2, area.height()), QColor(ink))

    def _highlights(self, shown: Paragraph, place: int, band: int, number: int) -> list[QTextLayout.FormatRange]:
        """The later ones lie on top."""
        return [*self._found(shown), *self._selected_part(shown, place, band, number)]

    def _found(self, paragraph: Paragraph) -> Iterator[QTextLayout.FormatRange]:
        for side, hits in enumerate(self.hits):
            own = [run.piece for run in paragraph.runs if run.piece.side == side] if hits else []
            first = bisect.bisect_right(hits, own[0].start, key=lambda hit: hit.end) if own else 0
            last = bisect.bisect_left(hits, own[-1].start + len(own[-1].text), key=lambda hit: hit.start) if own else 0
            for hit in hits[first:last]:
                style = highlight(MARKER_TEXT, STRONG_MARKER if hit == self.hit else MARKER)
                yield from (stretch(start, end, style) for start, end in paragraph.stretches(*hit))

    def _selected_part(
        self, paragraph: Paragraph, place: int, band: int, number: int
    ) -> Iterator[QTextLayout.FormatRange]:
        selection = self.selection
        if selection and selection.column == self.columns[place] and (taken := selection.within(band, number)):
            end = paragraph.runs[-1].end if taken[1] is None else taken[1]
            yield stretch(taken[0], end, highlight("#ffffff", colours().button))

    def _paint_chosen(self, painter: QPainter) -> None:
        outline, bands = QPainterPath(), self.bands
        outline.setFillRule(Qt.FillRule.WindingFill)
        for wanted in self.chosen if bands else ():
            assert bands
            if BOTH in self.columns and wanted.start == wanted.end:
                continue
            place = 0 if BOTH in self.columns else wanted.side
            first, last = (bands.at(wanted.side, at) for at in (wanted.start, max(wanted.start, wanted.end - 1)))
            for band, edge in self.in_view():
                for area in self.areas(band, place, wanted) if first <= band <= last else ():
                    area = area.translated(QPointF(self.left_of(place), edge))
                    if area.bottom() > 0 and area.top() < self.viewport().height():
                        outline.addRect(area.toAlignedRect().adjusted(-1, 0, 1, 0))
        painter.strokePath(outline.simplified(), QPen(QColor(colours().accent), 2))


def highlight(ink: str, ground: str) -> QTextCharFormat:
    """It leaves striking through and underlining as they are."""
    style = QTextCharFormat()
    style.setForeground(QColor(ink))
    style.setBackground(QColor(ground))
    return style
