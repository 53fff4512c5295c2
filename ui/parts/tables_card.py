"""A report's tables, as tabs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from pipelines.chain.evidence import Evidence
from pipelines.chain.tables import Place, Table, TableCell, TableRow
from pipelines.language.words import tr
from ui.parts.table_view import TableView
from ui.parts.tabs import Tab, Tabs
from ui.parts.widgets import column, head, label, stack


class Spot(NamedTuple):
    """A cell, by its table's name, its row and its column's name."""

    table: str
    row: TableRow
    column: str

    @property
    def cell(self) -> TableCell:
        return self.row.cells[self.column]


class TablesCard(QFrame):
    picked = Signal(object)  # a Spot

    def __init__(self, tools: Sequence[QWidget] = (), compares: bool = True) -> None:
        """Where nothing is compared, a marked row is one to check."""
        super().__init__()
        self._compares = compares
        self._tables: dict[str, Table] = {}
        self.tabs, self.view = Tabs("Tables"), TableView()
        self.differences_only = QCheckBox(tr("Differences only"))
        self.differences_only.setAccessibleName(self.differences_only.text())
        self._empty = label(look="muted")
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setProperty("look", "card")
        top = head(self.tabs, *tools, self.differences_only, left=0)
        self.setLayout(layout := column(top, gap=0))  # first, so that Tab goes from the top down
        self._body = stack(self, self.view, self._empty)
        layout.addLayout(self._body)
        self.differences_only.setVisible(compares)
        self.tabs.currentChanged.connect(self._fill)
        self.differences_only.toggled.connect(self._fill)
        self.view.picked.connect(self._pick)

    def show_tables(self, tables: dict[str, Table], placeholder: str = "") -> None:
        self._tables = {name: table for name, table in tables.items() if table.rows}
        with QSignalBlocker(self.tabs):
            self.tabs.set_tabs([Tab(table.title, _count(table, self._compares)) for table in self._tables.values()])
            self.tabs.setCurrentIndex(0)
        self.differences_only.setEnabled(bool(self._tables))
        self._fill()
        if not self._tables:
            self._empty.setText(tr(placeholder))

    def current(self) -> Spot | None:
        index, model = self.view.currentIndex(), self.view.rows
        if not (self._tables and index.isValid()):
            return None
        return Spot(list(self._tables)[self.tabs.currentIndex()], model.rows[index.row()], model.names[index.column()])

    def spots_at(self, evidence: Sequence[Evidence], topic: str = "") -> list[Spot]:
        """The cells that show these words, the most telling first."""
        found = [
            Spot(name, row, key)
            for name, table in self._tables.items()
            for row in table.rows
            for key, cell in row.cells.items()
            if cell.places and key in table.columns and _is_any_at(cell.places, evidence)
        ]
        return sorted(found, key=lambda spot: (spot.column != topic, spot.cell.mark == "same", spot.row.is_total))

    def spot_of(self, place: Place) -> Spot | None:
        """The first cell that holds this value of this document."""
        wanted = (place.document, place.field, place.line)
        spots = (
            spot
            for spot in self._spots()
            if any((own.document, own.field, own.line) == wanted for own in spot.cell.places)
        )
        return min(spots, key=lambda spot: spot.cell.mark == "same", default=None)

    def select(self, spot: Spot | None) -> None:
        """Bring a cell into view without reporting it as the user's choice."""
        with QSignalBlocker(self):
            self.view.clearSelection()
            if spot is None:
                return
            self.tabs.setCurrentIndex(list(self._tables).index(spot.table))
            model = self.view.rows
            for number, row in enumerate(model.rows):
                if row is spot.row:
                    self.view.setCurrentIndex(model.index(number, model.names.index(spot.column)))

    def _spots(self) -> Iterator[Spot]:
        for name, table in self._tables.items():
            yield from (Spot(name, row, key) for row in table.rows for key in table.columns)

    def _fill(self) -> None:
        tables = list(self._tables.values())
        table = tables[self.tabs.currentIndex()] if tables else Table(title=tr("Table"), columns={}, rows=[])
        self.view.show_table(table, self.differences_only.isChecked())
        self._empty.setText(tr("Nothing differs here."))
        self._body.setCurrentWidget(self.view if self.view.rows.rows else self._empty)

    def _pick(self) -> None:
        if spot := self.current():
            self.picked.emit(spot)


def is_at(place: Place, evidence: Sequence[Evidence]) -> bool:
    return _is_any_at([place], evidence)


def _is_any_at(places: Sequence[Place], evidence: Sequence[Evidence]) -> bool:
    # Plain loops: this runs for every cell whenever another finding is chosen.
    for place in places:
        for start, end in place.spans:
            for item in evidence:
                if start < item.end and item.start < end and item.document == place.document:
                    return True
    return False


def _count(table: Table, compares: bool) -> str:
    rows = [row for row in table.rows if not row.is_total]
    count = sum(row.differs for row in rows)
    if count and not compares:
        return f"{count:,} to check"
    return f"{count:,} differ{'s' if count == 1 else ''}" if count else f"{len(rows):,}"
