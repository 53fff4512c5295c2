"""A document that has no pages, as text: prose wraps, and a table's columns line up."""

import bisect
import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextOption,
)
from PySide6.QtWidgets import QTextEdit

from pipelines.documents.model import Document, Row
from pipelines.language.words import tr
from pipelines.values.text import Span
from ui.parts.styled import Piece, style_of
from ui.parts.widgets import for_reading
from ui.theme import MARKER, MARKER_TEXT, fixed_font

MOST_ROWS = 200  # setting more at once would hold the window up, so the part in hand moves with the view
COLUMN_GAP = 16
QUOTED_INK = "#7d8796"  # legible on light and on dark
# Qt would start a new paragraph at some of these. A space for each keeps the offsets.
_BREAKS = re.compile("[\x00-\x1f\x85\u2028\u2029\ufdd0\ufdd1]")


def qt_length(text: str) -> int:
    """Offsets count code points, but Qt counts UTF-16 units."""
    return len(text.encode("utf-16-le", errors="surrogatepass")) // 2


class TextView(QTextEdit):
    def __init__(self) -> None:
        super().__init__()
        for_reading(self, tr("Document"))
        self.document().setDocumentMargin(10)
        self.setViewportMargins(4, 0, 4, 0)  # so that texts side by side stay apart when they are scrolled sideways
        self._source = Document(text="", rows=[])
        self._shown = range(0)
        self._pieces: list[tuple[int, int, int]] = []  # start and end in the source, and position in the view
        self._target: QTextCursor | None = None
        self._spans: Sequence[Span] = ()
        scrolled = QTimer(self, singleShot=True, interval=30)
        scrolled.timeout.connect(self._move_on)
        for signal in (self.verticalScrollBar().valueChanged, self.verticalScrollBar().sliderReleased):
            signal.connect(lambda *_: scrolled.start())

    def show_document(self, document: Document) -> None:
        self._source, self._spans = document, ()
        self._write(0)

    def highlight(self, spans: Sequence[Span]) -> None:
        self._spans = spans
        if spans and self._source.rows and (number := self._row_at(spans[0][0])) not in self._shown:
            self._write(max(0, number - MOST_ROWS // 2))
        self._mark_spans()
        self._centre()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._centre()

    def _row_at(self, offset: int) -> int:
        return max(0, bisect.bisect_right(self._source.rows, offset, key=lambda row: row.cells[0].start) - 1)

    def _mark_spans(self) -> None:
        marks = [self._mark(*span) for span in self._spans if self._pieces]
        self.setExtraSelections(marks)
        is_in_hand = marks and self._row_at(self._spans[0][0]) in self._shown
        self._target = QTextCursor(marks[0].cursor) if is_in_hand else None

    def _move_on(self) -> None:
        """At an end of the part in hand, takes the part around the view, which stays where it is."""
        across, down = self.horizontalScrollBar(), self.verticalScrollBar()
        has_more_above = down.value() == 0 and self._shown.start > 0
        has_more_below = down.value() == down.maximum() and self._shown.stop < len(self._source.rows)
        if down.isSliderDown() or not self.isVisible() or not (has_more_above or has_more_below):
            return
        top = self.cursorForPosition(QPoint(0, 0)).position()
        offset = self._pieces[max(0, bisect.bisect_right(self._pieces, top, key=lambda piece: piece[2]) - 1)][0]
        if (first := max(0, self._row_at(offset) - MOST_ROWS // 3)) == self._shown.start:
            return
        left, height = across.value(), self.cursorRect(self._cursor_at(offset)).top()
        self._write(first)
        self._mark_spans()
        self.setTextCursor(anchor := self._cursor_at(offset))
        self.document().size()  # lays it all out, so that the bars have their ranges
        down.setValue(down.value() + self.cursorRect(anchor).top() - height)
        across.setValue(left)

    def _cursor_at(self, offset: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._position(offset))
        return cursor

    def _centre(self) -> None:
        if self._target is None:
            return
        start = QTextCursor(self._target)
        start.setPosition(self._target.selectionStart())
        across, down, view = self.horizontalScrollBar(), self.verticalScrollBar(), self.viewport()
        self.setTextCursor(start)
        first, last = self.cursorRect(start), self.cursorRect(self._target)
        across.setValue(across.value() + min(last.right() + 70 - view.width(), first.left() - 10))
        down.setValue(down.value() + first.center().y() - view.height() // 2)

    def _mark(self, start: int, end: int) -> QTextEdit.ExtraSelection:
        cursor = self._cursor_at(start)
        cursor.setPosition(self._position(end), QTextCursor.MoveMode.KeepAnchor)
        mark = QTextEdit.ExtraSelection()
        mark.cursor, mark.format = cursor, style_of(Piece("", MARKER_TEXT, MARKER, underlined=True))
        return mark

    def _position(self, offset: int) -> int:
        index = max(0, bisect.bisect_right(self._pieces, offset, key=lambda piece: piece[0]) - 1)
        start, end, position = self._pieces[index]
        return position + qt_length(self._source.text[start : min(offset, end)])

    def _write(self, first: int) -> None:
        count = len(self._source.rows)
        self._shown, self._pieces, self._target = range(first, min(count, first + MOST_ROWS)), [], None
        self.setExtraSelections([])
        self.clear()
        rows = self._source.rows[first : self._shown.stop]
        style = QTextCharFormat()
        if sum(not row.in_grid and len(row.cells) > 2 for row in rows) > 1:
            style.setFont(fixed_font())  # its columns were lined up with spaces
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for block in self._blocks(rows):
            columns = self._columns(block)
            for row in block:
                self._write_row(cursor, row, columns, QTextCharFormat() if row.in_grid else style, row is block[0])
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _blocks(self, rows: list[Row]) -> list[list[Row]]:
        """Rows with no empty line between them."""
        blocks = [rows[:1]]
        for above, row in pairwise(rows):
            if re.search(r"\n\s*\n", self._source.text[above.cells[-1].end : row.cells[0].start]):
                blocks.append([])
            blocks[-1].append(row)
        return blocks

    def _columns(self, block: list[Row]) -> dict[float, float]:
        """Where each column starts, in pixels. A row's last cell may run on, as in a spreadsheet."""
        metrics, rows = QFontMetricsF(self.font()), [row for row in block if row.in_grid]
        neighbours = sorted(((after.left, cell) for row in rows for cell, after in pairwise(row.cells)))
        before = {left: [cell for _, cell in group] for left, group in groupby(neighbours, lambda pair: pair[0])}
        starts, reached = dict[float, float](), 0.0
        for left in sorted({cell.left for row in rows for cell in row.cells}):
            for cell in before.get(left, []):
                width = metrics.horizontalAdvance(_BREAKS.sub(" ", self._source.words(cell)))
                reached = max(reached, starts.get(cell.left, 0) + width + COLUMN_GAP)
            starts[left] = reached
        return starts

    def _write_row(
        self, cursor: QTextCursor, row: Row, columns: dict[float, float], style: QTextCharFormat, is_first: bool
    ) -> None:
        text, block, style = self._source.text, QTextBlockFormat(), QTextCharFormat(style)
        if row.quoted:
            style.setForeground(QColor(QUOTED_INK))
        block.setTopMargin(9 if is_first and self._pieces else 2)
        block.setNonBreakableLines(len(row.cells) > 2)
        if row.in_grid:
            pieces = [("\t" if columns[cell.left] else "", cell.start, cell.end) for cell in row.cells]
            stops = [columns[cell.left] for cell in row.cells if columns[cell.left]]
            block.setTabPositions([QTextOption.Tab(stop, QTextOption.TabType.LeftTab) for stop in stops])
        else:
            pieces = [("", text.rfind("\n", 0, row.cells[0].start) + 1, row.cells[-1].end)]
        if self._pieces:
            cursor.insertBlock()
        cursor.setBlockFormat(block)
        for lead, start, end in pieces:
            self._pieces.append((start, end, cursor.position() + len(lead)))
            cursor.insertText(lead + _BREAKS.sub(" ", text[start:end]), style)
