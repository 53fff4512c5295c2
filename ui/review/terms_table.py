"""The terms of many contracts, as a table that sorts by any column."""

from functools import partial

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor, QFontMetrics
from PySide6.QtWidgets import QAbstractItemView, QApplication, QHeaderView, QTableView

from pipelines.contracts.review.portfolio import Cell, TermsTable
from pipelines.language.words import tr, tr_list
from pipelines.values.text import one_line
from ui.parts.widgets import ROOT, Index, button, tip
from ui.redline.phrases import captioned
from ui.review.values import value_words
from ui.theme import colours

WIDEST_COLUMN, WIDEST_RESULT = 230, 340
_RESULT = 1
_NAMES = (0, 2)  # the columns of the file's name and of the parties'
_Role = Qt.ItemDataRole


class TermsModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table = TermsTable([], [], [])

    def load(self, table: TermsTable) -> None:
        self.beginResetModel()
        self.table = table
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.table.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> str | None:
        if orientation == Qt.Orientation.Horizontal:
            return self._heading(section) if role == _Role.DisplayRole and section < self.columnCount() else None
        name = one_line(self.table.rows[section][0].text) if section < self.rowCount() else ""
        if role == _Role.DisplayRole:
            return QFontMetrics(QApplication.font()).elidedText(name, Qt.TextElideMode.ElideMiddle, WIDEST_COLUMN)
        return {_Role.ToolTipRole.value: tip(name), _Role.AccessibleTextRole.value: name}.get(role)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | QColor | None:
        cells, column = self.table.rows[index.row()], index.column()
        cell = cells[column]
        if role == _Role.ForegroundRole:
            return QColor(colours().warn if cell.is_doubtful else colours().muted if cell.order[0] else colours().text)
        if role == _Role.ToolTipRole:
            return tip(f"{cells[0].text}\n{captioned(self._heading(column), _cell_words(cell, column))}")
        return one_line(_cell_words(cell, column)) if role == _Role.DisplayRole else None

    def _heading(self, column: int) -> str:
        return tr(self.table.headings[column], "term")


def _cell_words(cell: Cell, column: int) -> str:
    if column in _NAMES:
        return cell.text
    if column == _RESULT and not cell.is_doubtful:
        return tr_list(cell.text)
    if cell.value is None:
        return tr(cell.text)
    return value_words(cell.value, cell.kind, cell.unit) + tr(" (to check)", "cell") * cell.is_doubtful


class TermsView(QTableView):
    """The first column stands as the rows' headers, so that the names stay in view among the many terms."""

    def __init__(self) -> None:
        super().__init__()
        self.terms = TermsModel(self)
        self._sorted_by: tuple[str, bool] | None = None  # a heading, since columns are added as terms turn up
        self._widths: dict[str, int] = {}
        self._corner = button(tr("Contract"), partial(self.sort_by, 0), "heading", tr("Sort by contract"))
        self._corner.setParent(self)
        self._corner.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setModel(self.terms)
        self.setProperty("look", "roomy")
        self.setAccessibleName(tr("Terms of each contract"))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        for turn_off in (self.setShowGrid, self.setWordWrap, self.setTabKeyNavigation, self.setCornerButtonEnabled):
            turn_off(False)
        columns, names = self.horizontalHeader(), self.verticalHeader()
        columns.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        columns.setResizeContentsPrecision(30)
        columns.sectionPressed.disconnect()
        columns.sectionClicked.connect(self.sort_by)
        names.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        names.setDefaultSectionSize(self.fontMetrics().height() + 14)
        names.setProperty("look", "names")
        for header in (columns, names):
            header.setHighlightSections(False)

    @property
    def current_run(self) -> str | None:
        return self.terms.table.runs[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def show_table(self, table: TermsTable, renamed: dict[str, str] | None = None) -> None:
        """The order, the chosen contract and the place stay. `renamed` gives the runs that replace others."""
        chosen, bars = self.current_run, (self.horizontalScrollBar(), self.verticalScrollBar())
        chosen, places = (renamed or {}).get(chosen or "", chosen), [bar.value() for bar in bars]
        column = max(self.currentIndex().column(), 1)
        self._widths |= {heading: self.columnWidth(at) for at, heading in enumerate(self.terms.table.headings)}
        self.terms.load(table := self._in_order(table))
        for at, heading in enumerate(table.headings):
            fitting = max(self.sizeHintForColumn(at), self.horizontalHeader().sectionSizeHint(at) + 12)
            widest = WIDEST_RESULT if at == _RESULT else WIDEST_COLUMN
            self.setColumnWidth(at, max(min(fitting, widest), self._widths.get(heading, 0)))
        self.setColumnHidden(0, True)
        self._span_failures()
        self.setCurrentIndex(self.terms.index(table.runs.index(chosen) if chosen in table.runs else 0, column))
        self.doItemsLayout()
        for bar, place in zip(bars, places, strict=True):
            bar.setValue(place)

    def sort_by(self, column: int) -> None:
        """The same column again turns the order round."""
        heading = self.terms.table.headings[column]
        self._sorted_by = (heading, self._sorted_by == (heading, False))
        self.show_table(self.terms.table)
        self.setCurrentIndex(self.terms.index(0, max(column, 1)))

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._corner.setGeometry(0, 0, self.verticalHeader().width(), self.horizontalHeader().height())

    def _span_failures(self) -> None:
        """Why a file could not be read has the whole of its empty row."""
        self.clearSpans()
        for at, cells in enumerate(self.terms.table.rows):
            if cells[_RESULT].is_doubtful:
                self.setSpan(at, _RESULT, 1, len(cells) - _RESULT)

    def _in_order(self, table: TermsTable) -> TermsTable:
        """What is unknown or was not found stays at the end either way."""
        is_sorted = self._sorted_by is not None and self._sorted_by[0] in table.headings
        self.horizontalHeader().setSortIndicatorShown(is_sorted)
        if not (self._sorted_by and is_sorted):
            return table
        column, is_falling = table.headings.index(self._sorted_by[0]), self._sorted_by[1]
        self.horizontalHeader().setSortIndicator(
            column, Qt.SortOrder.DescendingOrder if is_falling else Qt.SortOrder.AscendingOrder
        )
        order = sorted(range(len(table.rows)), key=lambda at: table.rows[at][column].order, reverse=is_falling)
        order.sort(key=lambda at: table.rows[at][column].order[0])
        return TermsTable(table.headings, [table.rows[at] for at in order], [table.runs[at] for at in order])
