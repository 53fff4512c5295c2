"""Every paper in the ledger, and the chosen one's values beside its page."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from pipelines.chain.tables import Place, Table
from pipelines.documents.model import Document
from pipelines.language.words import tr
from pipelines.reports.own_words import translated_table
from pipelines.trade.ledger.entries import Filed, FileRef
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.order import text_of
from pipelines.trade.papers.rows import paper_rows
from ui.jobs import Job
from ui.match.actions import Actions, said, to_check
from ui.match.clerk import Clerk
from ui.match.corrections import correct_filed, explain_column, has_columns
from ui.match.forms import shorten_lines
from ui.match.grid import Column, Grid, GridRow, search_box
from ui.match.scrolled import scrolled
from ui.match.verdicts import capital
from ui.parts.source_pane import SourcePane
from ui.parts.tables_card import Spot, TablesCard
from ui.parts.widgets import add_choice, add_menu, button, column, frame, label, row, shortcut, splitter
from ui.words import EXTRACT

_COLUMNS = (Column("Document", 26), Column("Supplier"), Column("State", 11))
_DETAILS = {"field": "Detail", "value": "Value", "note": "Note"}
_FIGURES = {"quantity": "Quantity", "unit_price": "Unit price", "amount": "Amount"}
_LINES = {"item": "Item", "description": "Description", **_FIGURES}


class PapersView(QWidget):
    def __init__(self, clerk: Clerk, actions: Actions) -> None:
        super().__init__()
        self._clerk, self._actions, context = clerk, actions, clerk.context
        self._ledger: Ledger | None = None
        self._wanted: str | None = None  # the paper to choose once the list is there
        self._listing: Job | None = None
        self._opening: Job | None = None
        self._file: FileRef | None = None  # the one in view
        self.filed: Filed | None = None
        self.search = search_box("Search the documents", "Kind, number, supplier or state")
        self.list = Grid[str]("Documents", _COLUMNS, "Every order, delivery note and invoice will be listed here.")
        self.more = button(tr("Actions ▾"), look="link")
        self.tables, self.source = TablesCard([self.more], compares=False), SourcePane(context.jobs)
        self.note = label(look="aside", wrap=True)
        self._notice = frame(row(self.note, margins=(12, 5, 8, 5)), "plain")
        listed = column(frame(row(self.search, margins=(8, 8, 8, 8)), "head"), self.list, gap=0, margins=(1, 0, 1, 2))
        page = frame(column(self.source, margins=(1, 0, 1, 3)), "card")
        both = splitter(Qt.Orientation.Vertical, {self.tables: 50, page: 50})
        chosen = column(self._notice, scrolled(both))
        chosen.setStretch(1, 1)
        whole = splitter(Qt.Orientation.Horizontal, {frame(listed, "card"): 42, frame(chosen): 58})
        context.memory.follow("match/papers", whole)
        context.memory.follow("match/paper", both)
        self.setLayout(column(whole))
        self.parts: list[QWidget] = [self.list.view, self.tables.view, self.source.pages, self.source.text]
        self.search.textChanged.connect(self.list.narrow)
        self.search.returnPressed.connect(self.list.setFocus)
        self.list.picked.connect(self._show_chosen)
        self.tables.picked.connect(self._show_cell)
        self.tables.view.doubleClicked.connect(self._correct)
        self.source.correcting.connect(self._correct)
        add_menu(self.more).aboutToShow.connect(self._fill_menu)
        shortcut(self, "F2", self._correct)

    def refresh(self) -> None:
        ledger, context = self._clerk.books.ledger, self._clerk.context
        if self._listing:
            self._listing.drop()
        if ledger is self._ledger:
            self._choose_wanted()
        else:
            self._listing = context.jobs.start(lambda job: _rows(ledger), partial(self._list, ledger), context.complain)

    def open_paper(self, paper: str) -> None:
        self._wanted = paper
        self.search.clear()
        self.refresh()

    def _list(self, ledger: Ledger, rows: list[GridRow[str]]) -> None:
        self._ledger = ledger
        self.list.show_rows(rows)
        self._choose_wanted()

    def _choose_wanted(self) -> None:
        if self._wanted:
            self.list.choose(self._wanted)
            self.tables.view.setFocus()
        self._wanted = None

    def _show_chosen(self) -> None:
        ledger, before, spot = self._clerk.books.ledger, self.filed, self.tables.current()
        self.filed = filed = ledger.papers.get(self.list.current or "")
        notes = [*map(said, ledger.about(filed.id)), *map(_doubt, to_check(filed))] if filed else []
        self.note.setText(shorten_lines("\n".join(notes), 3))
        self._notice.setVisible(bool(notes))
        self.more.setVisible(filed is not None)
        if filed is None:
            self._file = None
            self.tables.show_tables({})
            self.source.show_nothing("", "")
            return
        self.tables.show_tables(_tables(filed))
        is_same = before and before.id == filed.id and spot and spot.cell.places
        number = Place(document=0, field="number")
        if spot := self.tables.spot_of(spot.cell.places[0] if is_same and spot else number):
            self.tables.select(spot)
        self._point(spot.cell.places if spot else [])

    def _show_cell(self, spot: Spot) -> None:
        self._point(spot.cell.places or [place for cell in spot.row.cells.values() for place in cell.places])

    def _point(self, places: list[Place]) -> None:
        if (filed := self.filed) is None:
            return
        if self._opening:
            self._opening.drop()
        file, context = filed.files[_file_of(filed, places)], self._clerk.context
        mark = partial(self.source.point_at, [span for place in places for span in place.spans], places)

        def show(document: Document) -> None:
            self._file = file
            self.source.show_document(document, partial(context.service.page_image, file.run, file.document))
            mark()

        if file == self._file:
            mark()
            return
        self._file = None
        self.source.show_nothing(file.name, "")
        load, fail = partial(context.service.document, file.run), partial(self.source.show_nothing, file.name)
        self._opening = context.jobs.start(lambda job: load(file.document), show, fail)

    def _correct(self) -> None:
        if self.filed and self.source.places:
            correct_filed(self._clerk, self, self.filed, self.source.places)

    def _fill_menu(self) -> None:
        menu, clerk, filed, spot = self.more.menu(), self._clerk, self.filed, self.tables.current()
        menu.clear()
        if filed is None:
            return
        new = Place(document=0, field="description", line=len(filed.paper.lines))
        add_choice(menu, tr("Add a line that was missed…"), partial(correct_filed, clerk, self, filed, [new]))
        if spot and spot.table == "lines" and (places := spot.row.cells["item"].places):
            line = places[0].line or 0
            add_choice(menu, tr(f"Remove line {line + 1}…"), partial(self._actions.remove_line, filed, line))
        if has_columns(filed.paper):
            add_choice(menu, tr("Say what a column means…"), partial(explain_column, clerk, self, filed.paper))
        menu.addSeparator()
        self._actions.add_choices(menu, filed)


def _doubt(why: str) -> str:
    return f"{tr('To check:')} {tr(why)}"


def _rows(ledger: Ledger) -> list[GridRow[str]]:
    rows = []
    for filed in sorted(ledger.papers.values(), key=lambda filed: -filed.batch):
        state = _state(ledger, filed)
        cells = (capital(tr(filed.paper.name)), text_of(filed.paper.fields, "seller"), tr(state, "paper"))
        rows.append(GridRow(filed.id, cells, "warn" if state == "To check" else ""))
    return rows


def _state(ledger: Ledger, filed: Filed) -> str:
    states = {
        "Void": ledger.mark(filed.id, "void"),
        "Paid": ledger.mark(filed.id, "paid"),
        "To check": to_check(filed),
        "Accepted": filed.is_accepted,
        "Corrected": filed.is_corrected,
        "Checked": filed.is_checked,
    }
    return next((word for word, applies in states.items() if applies), "")


def _tables(filed: Filed) -> dict[str, Table]:
    rows = paper_rows([filed.paper])
    has_notes = any(each.cells["note"].text for each in rows["details"])
    details = {name: heading for name, heading in _DETAILS.items() if name != "note" or has_notes}
    tables = {
        "details": Table(title="Details", columns=details, rows=rows["details"]),
        "lines": Table(title="Lines", columns=_LINES, figures=list(_FIGURES), rows=rows["lines"]),
    }
    return {name: translated_table(EXTRACT, name, table) for name, table in tables.items()}


def _file_of(filed: Filed, places: list[Place]) -> int:
    """An accepted confirmation has some values from the order's file and some from its own."""
    values = (value for part in (filed.paper.fields, *filed.paper.lines) for value in part.values())
    spans = places[0].spans if places else []
    return next((q.document for value in values for q in value.quotes if (q.start, q.end) in spans), 0)
