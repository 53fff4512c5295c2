"""The terms of many contracts, as a table that sorts by any column."""

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QAbstractItemView, QApplication, QTreeView

from pipelines.contracts.review.portfolio import TermsTable
from pipelines.values.text import one_line
from ui.parts.widgets import ROOT, Index, tip
from ui.theme import colours

WIDEST_COLUMN = 280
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
        return self.table.headings[section] if role == _Role.DisplayRole and section < self.columnCount() else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | QColor | QFont | None:
        cells = self.table.rows[index.row()]
        cell = cells[index.column()]
        if role == _Role.ForegroundRole:
            return QColor(colours().warn if cell.is_doubtful else colours().muted if cell.order[0] else colours().text)
        if role == _Role.FontRole and not index.column():
            font = QApplication.font()
            font.setWeight(QFont.Weight.DemiBold)
            return font
        if role == _Role.ToolTipRole:
            return tip(f"{cells[0].text}\n{self.table.headings[index.column()]}: {cell.text}")
        return one_line(cell.text) if role == _Role.DisplayRole else None


class TermsView(QTreeView):
    def __init__(self) -> None:
        super().__init__()
        self.terms = TermsModel(self)
        self._sorted_by: tuple[str, bool] | None = None  # a heading, since columns are added as terms turn up
        self._widths: dict[str, int] = {}
        self.setModel(self.terms)
        self.setProperty("look", "roomy")
        self.setAccessibleName("Terms of each contract")
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        header = self.header()
        header.setSectionsClickable(True)
        header.setSectionsMovable(False)
        header.setResizeContentsPrecision(30)
        header.sectionClicked.connect(self.sort_by)

    @property
    def current_run(self) -> str | None:
        return self.terms.table.runs[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def show_table(self, table: TermsTable, renamed: dict[str, str] | None = None) -> None:
        """The order, the chosen contract and the place stay. `renamed` gives the runs that replace others."""
        chosen, bars = self.current_run, (self.horizontalScrollBar(), self.verticalScrollBar())
        chosen, places = (renamed or {}).get(chosen or "", chosen), [bar.value() for bar in bars]
        self._widths |= {heading: self.columnWidth(at) for at, heading in enumerate(self.terms.table.headings)}
        self.terms.load(table := self._in_order(table))
        for at, heading in enumerate(table.headings):
            fitting = max(self.sizeHintForColumn(at), self.header().sectionSizeHint(at) + 12)
            self.setColumnWidth(at, max(min(fitting, WIDEST_COLUMN), self._widths.get(heading, 0)))
        self.setCurrentIndex(self.terms.index(table.runs.index(chosen) if chosen in table.runs else 0, 0))
        self.doItemsLayout()
        for bar, place in zip(bars, places, strict=True):
            bar.setValue(place)

    def sort_by(self, column: int) -> None:
        """The same column again turns the order round."""
        heading = self.terms.table.headings[column]
        self._sorted_by = (heading, self._sorted_by == (heading, False))
        self.show_table(self.terms.table)

    def _in_order(self, table: TermsTable) -> TermsTable:
        """What is unknown or was not found stays at the end either way."""
        is_sorted = self._sorted_by is not None and self._sorted_by[0] in table.headings
        self.header().setSortIndicatorShown(is_sorted)
        if not (self._sorted_by and is_sorted):
            return table
        column, is_falling = table.headings.index(self._sorted_by[0]), self._sorted_by[1]
        self.header().setSortIndicator(
            column, Qt.SortOrder.DescendingOrder if is_falling else Qt.SortOrder.AscendingOrder
        )
        order = sorted(range(len(table.rows)), key=lambda at: table.rows[at][column].order, reverse=is_falling)
        order.sort(key=lambda at: table.rows[at][column].order[0])
        return TermsTable(table.headings, [table.rows[at] for at in order], [table.runs[at] for at in order])
