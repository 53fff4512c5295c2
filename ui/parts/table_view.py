"""One of a report's tables: old text struck through, new text underlined."""

import heapq
import math

from PySide6.QtCore import QAbstractTableModel, QObject, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from pipelines.chain.tables import Table, TableCell, TableRow
from pipelines.reports.own_words import cell_in_words
from ui.parts.styled import Piece, draw, draw_focus, draw_ground, draw_plain, plain_width, sag, typeset
from ui.parts.widgets import ROOT, Index, tip
from ui.theme import colours

PAD_X, PAD_Y = 10, 6
LEAST_TEXT_WIDTH, EASY_TEXT_WIDTH = 110, 220
MEASURED_ROWS, MEASURED_CELLS = 60, 4
MOST_CHARACTERS = 600  # a longer passage is read in the source pane
_Role = Qt.ItemDataRole


def cell_pieces(cell: TableCell, bold: bool = False, is_fault: bool = False) -> list[Piece]:
    theme = colours()
    old, new = Piece("", *theme.tone("bad"), bold, struck=True), Piece("", *theme.tone("good"), bold, underlined=True)
    text = _cut(cell.text)
    if cell.before is not None:
        return [old._replace(text=_cut(cell.before), bold=False), Piece(" "), new._replace(text=text)]
    if cell.mark == "doubt":
        return [Piece(f"{text}\u00a0?".lstrip(), *theme.tone("warn"), bold)]
    if cell.mark in ("added", "removed"):
        return [(new if cell.mark == "added" else old)._replace(text=text)]
    if cell.mark == "changed" and is_fault:
        return [Piece(text, *theme.tone("bad"), True)]
    return [Piece(text, bold=bold or cell.mark == "changed")]


def _cut(text: str) -> str:
    return text if len(text) <= MOST_CHARACTERS else text[:MOST_CHARACTERS] + "…"


class TableModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table = Table(title="", columns={}, rows=[])
        self.rows: list[TableRow] = []
        self.names: list[str] = []

    def load(self, table: Table, differences_only: bool) -> None:
        self.beginResetModel()
        self.table, self.names = table, list(table.columns)
        self.rows = [row for row in table.rows if row.differs or not differences_only]
        self.endResetModel()

    def cell(self, index: Index) -> TableCell:
        return self.rows[index.row()].cells[self.names[index.column()]]

    def is_figure(self, column: int) -> bool:
        return self.names[column] in self.table.figures

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.names)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return cell_in_words(self.cell(index))
        if role == _Role.ToolTipRole and self.cell(index).mark != "same":
            return tip(cell_in_words(self.cell(index)))
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.names):
            return None
        if role == _Role.TextAlignmentRole:
            side = Qt.AlignmentFlag.AlignRight if self.is_figure(section) else Qt.AlignmentFlag.AlignLeft
            return side | Qt.AlignmentFlag.AlignVCenter
        heading = self.table.columns[self.names[section]]
        return heading if role == _Role.DisplayRole else tip(heading) if role == _Role.ToolTipRole else None


class _CellPainter(QStyledItemDelegate):
    def __init__(self, view: "TableView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, area = self._view, option.rect
        painter.save()
        painter.setClipRect(area)
        draw_ground(painter, area, bool(option.state & QStyle.StateFlag.State_Selected))
        pieces, font, room = self._pieces(index), view.font(), area.width() - 2 * PAD_X
        left, top, is_figure = area.left() + PAD_X, area.top() + PAD_Y, view.rows.is_figure(index.column())
        width = None if pieces[0].ground else plain_width(pieces, font)
        if width is not None and width < room:
            draw_plain(painter, pieces[0], font, left + (room - width) * is_figure, top)
        else:
            text = typeset(pieces, font, room, is_figure)
            draw(painter, text, left, top - sag(text))
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_focus(painter, area)
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._measure(self._pieces(index), self._view.columnWidth(index.column()) - 2 * PAD_X)

    def width(self, index: Index, is_stacked: bool) -> int:
        pieces = self._pieces(index)
        lines = [[piece] for piece in pieces] if is_stacked else [pieces]
        return max(self._measure(line).width() for line in lines)

    def _measure(self, pieces: list[Piece], width: int = -1) -> QSize:
        font = self._view.font()
        wide = plain_width(pieces, font)
        if wide is not None and not 0 <= width <= wide:
            high = math.ceil(QFontMetricsF(font).height())
        else:
            text = typeset(pieces, font, width)
            wide, high = text.idealWidth(), math.ceil(text.size().height()) - sag(text)
        return QSize(math.ceil(wide) + 2 * PAD_X + 2, high + 2 * PAD_Y + 1)

    def _pieces(self, index: Index) -> list[Piece]:
        model = self._view.rows
        return cell_pieces(model.cell(index), model.rows[index.row()].is_total, self._view.shows_faults)


class TableView(QTableView):
    """Only the rows in view are measured, so a table of any length opens at once."""

    picked = Signal()

    def __init__(self, shows_faults: bool = False) -> None:
        """With `shows_faults`, a changed cell is one that broke a rule."""
        super().__init__()
        self.shows_faults = shows_faults
        self._wanted: list[int] = []
        self._stacked: list[int] = []  # the widths with an old figure above its new one
        self._measured: set[int] = set()
        self._room = 0  # the width that the columns were fitted to
        self.rows, self._painter = TableModel(self), _CellPainter(self)
        self.setModel(self.rows)
        self.setItemDelegate(self._painter)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 2 * PAD_Y + 1)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.verticalScrollBar().valueChanged.connect(self._fit_rows)
        self.clicked.connect(self.picked)

    def show_table(self, table: Table, differences_only: bool) -> None:
        self.rows.load(table, differences_only)
        self.setAccessibleName(table.title)
        count = len(self.rows.rows)
        differing = [number for number, row in enumerate(self.rows.rows) if row.differs]
        sample = {*range(min(count, MEASURED_ROWS)), *differing[:MEASURED_ROWS], *range(max(0, count - 5), count)}
        self._wanted = [self._wanted_width(column, sample) for column in range(len(table.columns))]
        self._stacked = [
            self._wanted_width(column, sample, is_stacked=True) if self.rows.is_figure(column) else wanted
            for column, wanted in enumerate(self._wanted)
        ]
        self._fit_columns()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and self.isVisible():
            self._fit_row(current.row())
            self.updateGeometries()  # the rows that came into view have grown, and may have pushed it out again
            self.scrollTo(current)
        # Merely taking the focus makes the first cell current, and that is no choice of the user's.
        if current.isValid() and previous.isValid():
            self.picked.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.viewport().width() == self._room:
            self._fit_rows()
        else:
            self._fit_columns()
        top = self.rowViewportPosition(self.currentIndex().row())
        if self.currentIndex().isValid() and 0 <= top < event.oldSize().height() > event.size().height():
            self.scrollTo(self.currentIndex())  # a message has taken the room of the chosen row

    def _wanted_width(self, column: int, sample: set[int], is_stacked: bool = False) -> int:
        """Typesetting is slow, so it is kept for the cells that are widest at a rough guess."""
        name, advance = self.rows.names[column], self.fontMetrics().horizontalAdvance

        def guess(number: int) -> float:
            row = self.rows.rows[number]
            cell = row.cells[name]
            widths = (advance(_cut(cell.before or "")), advance(_cut(cell.text) + " ?" * (cell.mark == "doubt")))
            is_bold = row.is_total or (cell.mark == "changed" and cell.before is None)
            return (max(widths) if is_stacked else sum(widths)) * (1.15 if is_bold else 1)

        widest = (self.rows.index(row, column) for row in heapq.nlargest(MEASURED_CELLS, sample, guess))
        heading = advance(self.rows.table.columns[name]) + 2 * PAD_X + 8
        return max([heading, *(self._painter.width(index, is_stacked) for index in widest)])

    def _fit_columns(self) -> None:
        if len(self._wanted) != self.rows.columnCount():
            return
        is_fixed = [self.rows.is_figure(column) for column in range(len(self._wanted))]
        easy = (w if fixed else min(w, EASY_TEXT_WIDTH) for w, fixed in zip(self._wanted, is_fixed, strict=True))
        self._room = room = self.viewport().width()
        for column, width in enumerate(
            share_width(self._wanted if sum(easy) <= room else self._stacked, is_fixed, room)
        ):
            self.setColumnWidth(column, width)
        self._measured.clear()
        self._fit_rows()

    def _fit_rows(self) -> None:
        row = max(0, self.rowAt(0))
        while row < self.rows.rowCount() and self.rowViewportPosition(row) < self.viewport().height():
            self._fit_row(row)
            row += 1

    def _fit_row(self, row: int) -> None:
        if row not in self._measured:
            self._measured.add(row)
            cells = (self.rows.index(row, column) for column in range(self.rows.columnCount()))
            self.setRowHeight(row, max(self._painter.sizeHint(QStyleOptionViewItem(), i).height() for i in cells))


def share_width(wanted: list[int], is_fixed: list[bool], room: int) -> list[int]:
    """Spare room is spread evenly. When room is short, the widest text wraps first and figures never do."""
    if wanted and (spare := room - sum(wanted)) >= 0:
        widths = [width + spare // len(wanted) for width in wanted]
        widths[0] += spare % len(wanted)
        return widths
    widths = list(wanted)
    texts = sorted((column for column, fixed in enumerate(is_fixed) if not fixed), key=wanted.__getitem__)
    room -= sum(width for width, fixed in zip(wanted, is_fixed, strict=True) if fixed)
    for done, column in enumerate(texts):
        widths[column] = min(wanted[column], max(LEAST_TEXT_WIDTH, room // (len(texts) - done)))
        room -= widths[column]
    return widths
