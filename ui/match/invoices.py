"""The queue beside the chosen invoice and its documents."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from pipelines.chain.record import RunRecord
from pipelines.chain.tables import Place
from pipelines.language.words import tr
from pipelines.trade.ledger.entries import Filed, Judged
from pipelines.trade.matching.result import Matched, Related
from pipelines.values.text import shorten
from ui.jobs import Job
from ui.match.actions import Actions, said
from ui.match.clerk import Clerk
from ui.match.corrections import correct_filed
from ui.match.invoice_card import InvoiceCard
from ui.match.queue import QueueCard
from ui.match.scrolled import scrolled
from ui.match.side_by_side import Exhibit, SideBySide
from ui.match.verdicts import is_open, is_to_do
from ui.parts.intake import centred
from ui.parts.widgets import add_choice, column, frame, label, shortcut, splitter, stack, tip

KEPT_RUNS = 3
_ANSWERS = {
    "order": "Choose the order…",
    "pairing": "Pair the item…",
    "conversion": "Convert the unit…",
    "account": "Verify the account…",
}


class InvoicesView(QWidget):
    run_shown = Signal(object)  # the RunRecord that judged the chosen invoice
    explaining = Signal(str)  # a line of its trace
    opening = Signal(str)  # a paper's id
    disputing = Signal(object)  # a Matched

    def __init__(self, clerk: Clerk, actions: Actions) -> None:
        super().__init__()
        self._clerk, self._actions, memory = clerk, actions, clerk.context.memory
        self._record_of = lru_cache(KEPT_RUNS)(clerk.service.run)
        self._job: Job | None = None
        self._is_past = False
        self.judged: Judged | None = None
        self.record: RunRecord | None = None
        self.queue, self.card, self.documents = QueueCard(), InvoiceCard(), SideBySide(clerk.context)
        chosen = splitter(Qt.Orientation.Vertical, {self.card: 52, self.documents: 48})
        nothing = frame(column(centred(label(tr("No invoice is in this list."), "muted"))), "card")
        self._body = stack(self, nothing, scrolled(chosen))
        whole = splitter(Qt.Orientation.Horizontal, {self.queue: 25, frame(self._body): 75})
        memory.follow("match/chosen", chosen)
        memory.follow("match/queue", whole)
        self.setLayout(column(whole))
        self.search = self.queue.search
        self._connect()

    @property
    def parts(self) -> list[QWidget]:
        return [self.queue.list, self.card.points, self.card.lines, *self.documents.readers]

    def show_queue(self, queue: Sequence[Judged], is_past: bool = False) -> None:
        """An earlier run's verdicts may no longer stand, so nothing is done from them."""
        self._is_past = is_past
        self.queue.show_queue(queue)

    def _connect(self) -> None:
        card, queue, documents = self.card, self.queue, self.documents
        queue.picked.connect(self._show_chosen)
        card.pointed.connect(documents.point)
        card.answer.clicked.connect(self._answer)
        card.release.clicked.connect(lambda: self._actions.release(queue.chosen[0]))
        card.countersign.clicked.connect(lambda: self._actions.countersign(queue.chosen[0]))
        card.paid.clicked.connect(lambda: self._actions.mark_paid(queue.chosen))
        card.dispute.clicked.connect(self._dispute)
        card.why.clicked.connect(lambda: self.explaining.emit(card.point.working if card.point else ""))
        card.more.menu().aboutToShow.connect(self._fill_menu)
        card.lines.doubleClicked.connect(lambda: documents.correct(card.place))
        documents.correcting.connect(self._correct)
        documents.opening.connect(self.opening)
        keys = {"A": card.answer, "R": card.release, "P": card.paid, "M": card.more, "W": card.why}
        keys |= {"C": card.countersign, "D": card.dispute}
        for key, target in keys.items():
            target.setToolTip(tip(tr(f"Key: {key}")))
            # The dispute note is sometimes under More, and keeps its key there.
            press = _if_shown(card.release, self._dispute) if key == "D" else _if_shown(target, target.click)
            for owner in (queue.list, card):
                shortcut(owner, key, press, needs_focus=True)
        shortcut(self, "F2", lambda: documents.correct(card.place))
        shortcut(self, "Alt+Down", partial(queue.step, 1))
        shortcut(self, "Alt+Up", partial(queue.step, -1))
        shortcut(self, "Ctrl+B", lambda: queue.setVisible(queue.isHidden()))

    def _dispute(self) -> None:
        self.disputing.emit(self.queue.chosen[0])

    def _show_chosen(self) -> None:
        chosen = [] if self._is_past else self.queue.chosen
        self.card.offer_actions(chosen)
        if chosen and chosen[0].queries:
            self.card.answer.setText(words := tr(_ANSWERS[chosen[0].queries[0].kind]))
            self.card.answer.setAccessibleName(words.rstrip("…"))
        if (judged := self.queue.current) == self.judged:
            return
        if self._job:
            self._job.drop()
        self.judged = judged
        self._body.setCurrentIndex(judged is not None)
        if judged is None:
            return
        self.card.show_invoice(judged.matched)
        if not self._is_past:
            self.card.show_notes([said(entry) for entry in self._clerk.books.ledger.about(judged.matched.id)])
        if self.record and self.record.id == judged.run:
            self._show_documents(judged, self.record)
        else:
            self.documents.show_nothing()
            show, context = partial(self._show_documents, judged), self._clerk.context
            self._job = context.jobs.start(lambda job: self._record_of(judged.run), show, context.complain)

    def _show_documents(self, judged: Judged, record: RunRecord) -> None:
        self.record, invoice, papers = record, judged.matched, self._clerk.books.ledger.papers
        indexes = {document.sha256: at for at, document in reversed(list(enumerate(record.documents)))}

        def exhibit(related: Related) -> Exhibit:
            cited = (indexes[file.sha256] for file in papers[related.paper].files if file.sha256 in indexes)
            return Exhibit(related, papers[related.paper], {related.document, *cited})

        self.run_shown.emit(record)
        if invoice.id in papers:
            others = [exhibit(related) for related in invoice.related if related.paper in papers]
            self.documents.show_papers(record.id, exhibit(_itself(invoice)), others)
            self.card.point_again()

    def _correct(self, filed: Filed, places: Sequence[Place]) -> None:
        if self._is_past:
            self._clerk.context.messages.tell("This is an earlier run. Go back to the queue to correct a value.")
        else:
            correct_filed(self._clerk, self, filed, places)

    def _answer(self) -> None:
        invoice = self.queue.chosen[0]
        self._actions.answer(invoice, invoice.queries[0])

    def _fill_menu(self) -> None:
        menu, invoice = self.card.more.menu(), self.queue.chosen[0]
        menu.clear()
        if is_open(invoice):
            for query in invoice.queries[1:]:
                add_choice(menu, shorten(tr(query.question), 80), partial(self._actions.answer, invoice, query))
            if invoice.account_status in ("unverified", "changed"):
                add_choice(menu, tr("Verify the bank account…"), partial(self._actions.vouch, invoice))
            if invoice.flag == "flagged" and self._clerk.books.staff.roles:
                add_choice(menu, tr("Countersign its corrections…"), partial(self._actions.countersign, invoice))
        if is_to_do(invoice):
            add_choice(menu, tr("Save a dispute note…"), partial(self.disputing.emit, invoice))
            add_choice(menu, tr("It was paid all the same…"), partial(self._actions.mark_paid, [invoice]))
        add_choice(menu, tr("Show or correct all its values"), partial(self.opening.emit, invoice.id))
        menu.addSeparator()
        self._actions.add_choices(menu, self._clerk.books.ledger.papers[invoice.id])


def _itself(invoice: Matched) -> Related:
    place = {"paper": invoice.id, "number": invoice.number, "file": invoice.file, "document": invoice.document}
    return Related.model_validate(place | {"role": "invoice" if invoice.kind == "invoice" else "credit"})


def _if_shown(target: QWidget, press: Callable[[], object]) -> Callable[[], object]:
    return lambda: target.isVisible() and press()
