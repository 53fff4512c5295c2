"""One invoice: its verdict and what can be done about it, its points, and its lines beside the order's."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from pipelines.chain.evidence import Evidence
from pipelines.chain.record import Finding
from pipelines.chain.tables import Place, Table, TableRow
from pipelines.language.words import tr
from pipelines.reports.own_words import translated_table
from pipelines.trade.ledger.wording import flag_words
from pipelines.trade.matching.result import TASK, Matched
from ui.match.forms import shorten_lines
from ui.match.verdicts import badge, day, is_approved, is_open, is_to_do, money, points_of, title
from ui.parts.findings_list import FindingsList
from ui.parts.table_view import TableView
from ui.parts.tables_card import is_at
from ui.parts.widgets import STRETCH, ShortLabel, add_menu, button, column, frame, label, row, set_look, tip

MOST_CHANGES = 4
MOST_POINT_LINES = 11
_COLUMNS = {
    "item": "Item",
    "description": "Description",
    "ordered": "Ordered",
    "received": "Received",
    "billed_before": "Billed before",
    "billed": "Billed",
    "order_price": "Order price",
    "price": "Price",
    "amount": "Amount",
    "note": "Note",
}
_FIGURES = ["ordered", "received", "billed_before", "billed", "order_price", "price", "amount"]
_ONLY_IF_FILLED = ("item", "description", "billed_before", "note")
_ALIKE = (("ordered", "received", "billed"), ("order_price", "price"))  # the same thing on each paper
_ACCOUNTS = {"unverified": "Unverified account", "changed": "Changed account"}


class InvoiceCard(QFrame):
    pointed = Signal(object)  # the Places to show, the most telling first

    def __init__(self) -> None:
        super().__init__()
        self.invoice: Matched | None = None
        self.verdict, self.title, self.facts = label(), ShortLabel("strong"), ShortLabel("muted")
        self.account, self.note = label(look="badge"), label(look="aside", wrap=True)
        self.answer, self.release = button(tr("Answer…"), look="small"), button(tr("Release…"), look="small")
        self.paid, self.dispute = button(tr("Mark paid…"), look="small"), button(tr("Dispute note…"), look="small")
        self.more = button(tr("More ▾"), look="small", name=tr("More actions"))
        self.countersign, self.flag = button(tr("Countersign…"), look="small"), label(look="badge")
        self.why = button(tr("Why?"), look="link")
        self.verdict.setObjectName("verdict")
        add_menu(self.more)
        self.points, self.lines = FindingsList(QWidget()), TableView(shows_faults=True)
        self.points.setAccessibleName(tr("Points", "invoice"))
        self.lines.setMinimumHeight(6 * self.fontMetrics().height() + 4)  # the headings and two rows
        actions = (self.answer, self.release, self.dispute, self.countersign, self.paid, self.more)
        top = row(self.verdict, self.title, STRETCH, *actions, gap=6)
        facts = row(self.facts, self.flag, self.account, STRETCH, self.why)
        heading = frame(column(top, facts, self.note, gap=2, margins=(12, 7, 8, 5)), "head")
        layout = column(heading, self.points, frame(column(self.lines), "foot"), gap=0, margins=(1, 0, 1, 2))
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setProperty("look", "card")
        self.setLayout(layout)
        self.points.picked.connect(self._show_point)
        self.lines.picked.connect(self._show_cell)
        self.offer_actions([])  # or all the buttons together would widen the window

    @property
    def point(self) -> Finding | None:
        entry = self.points.current()
        return entry.finding if entry else None

    @property
    def place(self) -> Place | None:
        """In the cell that the user is on."""
        index = self.lines.currentIndex()
        return next(iter(self.lines.rows.cell(index).places), None) if index.isValid() else None

    def show_invoice(self, invoice: Matched) -> None:
        self.invoice, (word, tone) = invoice, badge(invoice)
        self.verdict.setText(word.upper())
        set_look(self.verdict, tone)
        self.title.setText(" · ".join(filter(None, (title(invoice), invoice.supplier))))
        self.facts.setText(_facts(invoice))
        self.account.setText(tr(_ACCOUNTS.get(invoice.account_status or "", "")))
        self.account.setToolTip(tip(f"{invoice.bank_account}\n{tr('Nobody has vouched for this account.')}"))
        self.account.setVisible(bool(self.account.text()))
        self.flag.setText(f"⚑ {tr('Flagged')}" * bool(invoice.flag))
        self.flag.setVisible(bool(invoice.flag))
        self.show_notes([])
        with QSignalBlocker(self.points):
            self.points.entries.load(points_of(invoice), 0, [], "money")
            self.points.setCurrentIndex(self.points.entries.index(0))
        self.points.setVisible(bool(invoice.points))
        self.why.setVisible(bool(invoice.points))
        self.lines.show_table(_table(invoice.rows), False)
        self._fit_points()

    def show_notes(self, notes: Sequence[str]) -> None:
        """What people did about it."""
        assert self.invoice
        invoice = self.invoice
        if invoice.flag and invoice.flag != "waiting":  # one that waits has a point, which says this
            first, *changes = map(tr, flag_words("flagged", invoice.corrections, None))
            notes = [shorten_lines(f"{first} " + "\n".join(changes), MOST_CHANGES), *notes]
        self.note.setText("\n".join(notes or ([] if invoice.points else [tr(invoice.summary)])))
        self.note.setVisible(bool(self.note.text()))

    def offer_actions(self, chosen: Sequence[Matched]) -> None:
        """With nothing chosen, as in an earlier run, there are none."""
        is_alone, approved = len(chosen) == 1, sum(map(is_approved, chosen))
        self.answer.setVisible(is_alone and is_open(chosen[0]) and bool(chosen[0].queries))
        is_waiting = is_alone and chosen[0].flag == "waiting"
        self.release.setVisible(is_alone and is_to_do(chosen[0]) and not is_waiting)
        # While a question is open, its answer comes first, and the note is under More.
        self.dispute.setVisible(not self.release.isHidden() and self.answer.isHidden())
        self.countersign.setVisible(is_waiting)
        self.paid.setVisible(approved > 0)
        self.paid.setText(tr("Mark paid…") if is_alone else tr(f"Mark {approved:,} paid…"))
        self.more.setVisible(is_alone)

    def point_again(self) -> None:
        if self.lines.hasFocus() and self.lines.currentIndex().isValid():
            self._show_cell()
        elif self.point:
            self._show_point()
        else:
            self.pointed.emit(_places_in(self.lines.rows.rows[0], "billed") if self.lines.rows.rows else [])

    def show_evidence(self, evidence: Sequence[Evidence]) -> None:
        model = self.lines.rows
        cells = [model.index(at, name) for at in range(model.rowCount()) for name in range(model.columnCount())]
        cells = [index for index in cells if any(is_at(place, evidence) for place in model.cell(index).places)]
        known = [place for index in cells for place in model.cell(index).places if is_at(place, evidence)]
        others = (quote for quote in evidence if not any(is_at(place, [quote]) for place in known))
        places = known + [Place(document=quote.document, spans=[(quote.start, quote.end)]) for quote in others]
        with QSignalBlocker(self.lines):
            self.lines.clearSelection()
            if cells:
                index = min(cells, key=lambda index: model.cell(index).mark == "same")
                self.lines.setCurrentIndex(index)
                places = _filled_up(places, _places_in(model.rows[index.row()], model.names[index.column()]))
        self.pointed.emit(places)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_points()

    def _fit_points(self) -> None:
        """The first two points need no scrolling, and a short list leaves its room to the lines."""
        self.points.viewport().resize(self.width() - 2, self.points.viewport().height())
        heights = [self.points.lay_out(at, False).height for at in range(min(self.points.entries.rowCount(), 12))]
        self.points.setMinimumHeight(min(sum(heights[:2]) + 1, MOST_POINT_LINES * self.fontMetrics().height()))
        self.points.setMaximumHeight(sum(heights) + 1)

    def _show_point(self) -> None:
        if point := self.point:
            self.show_evidence(point.evidence)

    def _show_cell(self) -> None:
        index, model = self.lines.currentIndex(), self.lines.rows
        if index.isValid():
            self.pointed.emit(_places_in(model.rows[index.row()], model.names[index.column()]))


def _places_in(line: TableRow, name: str) -> list[Place]:
    """The cell's own. Each other paper shows the same thing, or failing that the same line."""
    alike = next((names for names in _ALIKE if name in names), ())
    places: list[Place] = []
    for each in (name, *alike, *line.cells):
        places = _filled_up(places, line.cells[each].places if each in line.cells else [])
    return places


def _filled_up(places: list[Place], more: Sequence[Place]) -> list[Place]:
    documents = {place.document for place in places}
    return places + [place for place in more if place.document not in documents]


def _table(rows: list[TableRow]) -> Table:
    def is_shown(name: str) -> bool:
        return name not in _ONLY_IF_FILLED or any(each.cells[name].text.split()[:1] not in ([], ["0"]) for each in rows)

    columns = {name: heading for name, heading in _COLUMNS.items() if is_shown(name)}
    table = Table(title="Lines beside the order and the deliveries", columns=columns, figures=_FIGURES, rows=rows)
    return translated_table(TASK, "lines", table)


def _facts(invoice: Matched) -> str:
    is_less = invoice.payable is not None and invoice.total is not None and abs(invoice.payable) != invoice.total
    parts = (
        money(invoice.total, invoice.currency),
        is_less and f"{money(invoice.payable)} {tr('to pay', 'amount')}",
        invoice.date and day(invoice.date),
        invoice.due_date and f"{tr('due', 'invoice')} {day(invoice.due_date)}",
        invoice.bank_account,
    )
    return " · ".join(part for part in parts if part)
