"""Each supplier's terms, and everything that is remembered about it."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from pipelines.chain.record import RunRecord
from pipelines.language.words import tr
from pipelines.service.people import SETTING_TERMS
from pipelines.trade.ledger.entries import Remembered, SupplierTerms
from pipelines.trade.ledger.terms import NO_LIMIT, TERM_NAMES, Terms
from pipelines.trade.ledger.wording import describe
from ui.compare.forms import chooser
from ui.jobs import Job
from ui.match.clerk import Clerk
from ui.match.forms import entry
from ui.match.grid import Column, Grid, GridRow, search_box
from ui.match.scrolled import scrolled
from ui.parts.widgets import STRETCH, ShortLabel, button, column, frame, head, label, row, shortcut, splitter
from ui.words import moment

_MATCHING = {"three-way": "Three-way: order, delivery and invoice", "two-way": "Two-way: order and invoice"}
_LIMITS = f"Exceeding any limit holds the invoice. For no limit, write {NO_LIMIT}."
_COLUMNS = (Column("Supplier", 26), Column("What is remembered"), Column("Who and when", 26))
_NOTHING = "Nothing yet. Terms, bank accounts, item pairings, units and the like will be listed here."


class _Known(NamedTuple):
    suppliers: list[GridRow[str]]
    remembered: list[GridRow[str]]


class SuppliersView(QWidget):
    balances_wanted = Signal()
    accounts_wanted = Signal()

    def __init__(self, clerk: Clerk) -> None:
        super().__init__()
        self._clerk, self._service = clerk, clerk.service
        self._listing: Job | None = None
        self._asking: Job | None = None
        self._shown: tuple[str, Terms] | None = None
        self.search = search_box("Search the suppliers", "Search")
        self.list = Grid[str]("Suppliers", [Column("Supplier")], "A supplier is listed with its first document.")
        self.list.view.setHeaderHidden(True)
        self.remembered, self._name = Grid[str]("Remembered", _COLUMNS, _NOTHING, 1), ShortLabel("strong")
        self.remembered.setMinimumHeight(self.fontMetrics().height() * 8)
        self.matching, self.save = chooser("Matching"), button(tr("Save the terms"), self._save, "small")
        for name, words in _MATCHING.items():
            self.matching.addItem(tr(words), name)
        self.limits = {name: entry(words) for name, words in TERM_NAMES.items() if name != "matching"}
        self.forget = button(tr("Forget"), self._forget, "link", tr("Forget the chosen entry"))
        balances = button(tr("Import opening balances…"), self.balances_wanted.emit, "link")
        accounts = button(tr("Import bank accounts…"), self.accounts_wanted.emit, "link")
        self.hint = label(tr(_LIMITS), "muted", True)
        self._terms = frame(column(head(self._name, STRETCH), self._form(), gap=0), "card")
        title = ShortLabel("strong")
        title.setText(tr("Remembered, for all suppliers"))
        top = head(title, STRETCH, balances, accounts, self.forget)
        right = column(self._terms, frame(column(top, self.remembered, gap=0, margins=(1, 0, 1, 2)), "card"))
        right.setStretch(1, 1)
        left = column(frame(row(self.search, margins=(8, 8, 8, 8)), "head"), self.list, gap=0, margins=(1, 0, 1, 2))
        self.setLayout(
            column(splitter(Qt.Orientation.Horizontal, {frame(left, "card"): 26, scrolled(frame(right)): 74}))
        )
        self.parts: list[QWidget] = [self.list.view, self.matching, self.remembered.view]
        for each in (self.list, self.remembered):
            self.search.textChanged.connect(each.narrow)
        self.search.returnPressed.connect(self.list.setFocus)
        self.list.picked.connect(self._ask_terms)
        self.remembered.picked.connect(lambda: self.forget.setEnabled(self.remembered.current is not None))
        shortcut(self.remembered, "Del", self._forget, needs_focus=True)

    def refresh(self) -> None:
        def load(job: Job) -> _Known:
            firms = [GridRow(name, (name,)) for name in self._service.suppliers()]
            return _Known(firms, [_row(each) for each in reversed(self._service.remembered())])

        def show(known: _Known) -> None:
            self.list.show_rows(known.suppliers)
            self.remembered.show_rows(known.remembered)

        refusal = self._clerk.books.staff.refusal(*SETTING_TERMS)
        self.hint.setText(tr(refusal or _LIMITS))
        for control in (self.matching, self.save, *self.limits.values()):
            control.setEnabled(not refusal)
        if self._listing:
            self._listing.drop()
        self._listing = self._clerk.context.jobs.start(load, show, self._clerk.context.complain)

    def _form(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setContentsMargins(12, 10, 12, 10)
        grid.setSpacing(8)
        grid.addLayout(row(self.matching, STRETCH), 0, 0, 1, 4)
        self.matching.setMinimumWidth(self.fontMetrics().horizontalAdvance(tr(_MATCHING["three-way"])) + 40)
        for at, (name, field) in enumerate(self.limits.items()):
            field.setFixedWidth(90)
            field.returnPressed.connect(self._save)
            grid.addWidget(field, 1 + at // 2, at % 2 * 2)
            grid.addWidget(label(tr(TERM_NAMES[name]), wrap=True), 1 + at // 2, at % 2 * 2 + 1)
        foot = row(self.hint, self.save)
        foot.setStretch(0, 1)
        grid.addLayout(foot, grid.rowCount(), 0, 1, 4)
        return grid

    def _ask_terms(self) -> None:
        if self._asking:
            self._asking.drop()
        self._terms.setVisible(self.list.current is not None)
        if supplier := self.list.current:
            context, show = self._clerk.context, partial(self._show_terms, supplier)
            self._asking = context.jobs.start(lambda job: self._service.terms_of(supplier), show, context.complain)

    def _show_terms(self, supplier: str, terms: Terms) -> None:
        if (supplier, terms) == self._shown:
            return  # what was typed and refused stays, to be mended
        self._shown, texts = (supplier, terms), terms.model_dump()
        self._name.setText(tr(f"Terms for {supplier}"))
        self.matching.setCurrentIndex(self.matching.findData(terms.matching))
        for name, field in self.limits.items():
            field.setText(tr(texts[name], "limit"))

    def _save(self) -> None:
        if self._shown is None:
            return
        supplier, typed = self._shown[0], {name: _typed_limit(field.text()) for name, field in self.limits.items()}

        def tell(record: RunRecord) -> None:
            self._clerk.context.messages.tell(f"✓ The terms for {supplier} are saved, and its invoices judged again.")

        act = partial(self._service.set_terms, supplier, typed | {"matching": self.matching.currentData()})
        self._clerk.change(act, then=tell)

    def _forget(self) -> None:
        if name := self.remembered.current:
            self._clerk.undo([name])


def _typed_limit(text: str) -> str:
    return NO_LIMIT if text.strip() == tr(NO_LIMIT, "limit") else text


def _row(kept: Remembered) -> GridRow[str]:
    words = tr(describe(kept))
    if isinstance(kept, SupplierTerms):
        limits = (f"{tr(TERM_NAMES[name])}: {tr(limit, 'limit')}" for name, limit in kept.terms.model_dump().items())
        words = f"{tr('Its own terms.')} {'; '.join(limits)}"
    return GridRow(kept.id, (kept.supplier or tr("All suppliers"), words, f"{kept.user}, {moment(kept.at)}"))
