"""The Match page: takes a week's files into the ledger, or reads one file alone."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QStackedWidget

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Control
from pipelines.documents.reader import Source
from pipelines.language.words import tr
from pipelines.service.people import BALANCING, VOUCHING, Duty
from pipelines.trade.ledger.entries import Judged
from pipelines.trade.matching.result import TASK, Matched
from pipelines.values.text import counted
from ui.context import Context
from ui.in_view import InView, Stored
from ui.jobs import Job
from ui.match.clerk import Books, Clerk, Match
from ui.match.desk import Desk, Lists
from ui.match.intake import Picker
from ui.match.reading import Reading, load_reading
from ui.match.sample import Sample
from ui.parts.run_view import OpenRun
from ui.parts.widgets import add_choice, shortcut
from ui.words import NO_LINKS

_BALANCES = "Opening balances: a list with the columns Supplier, Order, Item, Received and Billed"
_ACCOUNTS = "Bank accounts: a list with the columns Supplier and Account"


class MatchPage(QStackedWidget):
    finished = Signal(object)  # the RunRecord of a match or a reading that was just made

    def __init__(self, context: Context, sample: Path | None = None, lists: Lists | None = None) -> None:
        super().__init__()
        self._context, self._service, self._sample = context, context.service, Sample(sample)
        self.clerk, self.picker = lists.clerk if lists else Clerk(context, self), Picker(context.memory, self)
        self.desk = Desk(self.clerk, self.picker, self._sample, lists)
        self.addWidget(self.desk)
        self._connect()

    @cached_property
    def reading(self) -> Reading:
        """Built on first use, so that the page opens without a stall."""
        self.addWidget(reading := Reading(self.clerk))
        reading.back.clicked.connect(self._go_back)
        reading.another.clicked.connect(self.picker.choose_single)
        reading.finished.connect(self.finished)
        return reading

    def showEvent(self, event: QShowEvent) -> None:
        """Compare and the command line change the ledger too."""
        if not event.spontaneous():
            self.clerk.refresh()
            self.desk.take_focus()

    def in_view(self) -> InView:
        """In the queue, that is the chosen invoice with its order and deliveries."""
        if self.currentWidget() is not self.desk:
            return InView.of(self.reading.record)
        desk, papers = self.desk, self.clerk.books.ledger.papers
        judged = desk.invoices.judged if desk.invoices.isVisible() else None
        ids = [judged.matched.id, *(each.paper for each in judged.matched.related)] if judged else []
        ids += [desk.papers.filed.id] if desk.papers.isVisible() and desk.papers.filed else []
        files = (file for paper in dict.fromkeys(ids) if paper in papers for file in papers[paper].files)
        return InView(judged.run if judged else None, [Stored(**file.model_dump()) for file in files])

    def show_queue(self, invoice: str | None = None) -> None:
        """As the ledger now stands, after a change that was made elsewhere."""

        def show(books: Books) -> None:
            self.clerk.books = books
            self.setCurrentWidget(self.desk)
            self.desk.show_today()
            if invoice:
                self.desk.invoices.queue.show_invoice(invoice)
            self.desk.take_focus()

        self._context.jobs.start(lambda job: Books.load(self._service), show, self._context.complain)

    def take(self, paths: Sequence[Path]) -> None:
        self._match(lambda control, progress: self._service.match(self._service.unpack(paths), control, progress))

    def take_dropped(self, data: QMimeData | None) -> None:
        """Pasted text is only read, and so is one file that is dropped on a reading."""
        if data is None:
            return
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if self.currentWidget() is not self.desk and len(paths) == 1 and paths[0].suffix.lower() not in ("", ".zip"):
            self.read(Source.file(paths[0]))
        elif paths:
            self.take(paths)
        elif data.hasUrls():
            self._context.complain(NO_LINKS)
        elif data.text().strip():
            self.read(Source.pasted(data.text()))

    def read(self, source: Source) -> None:
        self._context.messages.hide()
        self.setCurrentWidget(self.reading)
        self.reading.read(source)

    def open_run(self, run: str, shown: Callable[[], object] = lambda: None) -> None:
        def load(job: Job) -> OpenRun | tuple[RunRecord, list[Judged], Books]:
            if (record := self._service.run(run)).task != TASK:
                return load_reading(self._service, record)
            invoices = map(Matched.model_validate, record.result.get("invoices", []))
            return record, [Judged(run=record.id, matched=each) for each in invoices], Books.load(self._service)

        def show(loaded: OpenRun | tuple[RunRecord, list[Judged], Books]) -> None:
            self.setCurrentWidget(self.reading if isinstance(loaded, OpenRun) else self.desk)
            shown()
            if isinstance(loaded, OpenRun):
                self.reading.show_run(loaded)
            else:
                record, queue, self.clerk.books = loaded
                self.desk.show_past(record, queue)

        self._context.jobs.start(load, show, self._context.complain)

    def _connect(self) -> None:
        desk, picker, service = self.desk, self.picker, self._service
        balances = partial(self._choose_list, BALANCING, _BALANCES, service.import_balances)
        accounts = partial(self._choose_list, VOUCHING, _ACCOUNTS, service.import_accounts)
        groups: list[dict[str, Callable[[], object]]] = [
            {"Choose a folder…": picker.choose_folder, "Choose files…": picker.choose},
            {"Import opening balances…": balances, "Import bank accounts…": accounts},
            {"Only read one document…": picker.choose_single, "Judge the unpaid invoices again": self._judge_again},
        ]
        for group in groups:
            desk.add.menu().addSeparator()
            for words, chosen in group.items():
                add_choice(desk.add.menu(), tr(words), chosen)
        picker.picked.connect(self.take)
        picker.single.connect(self.read)
        desk.suppliers.balances_wanted.connect(balances)
        desk.suppliers.accounts_wanted.connect(accounts)
        desk.intake.sample.clicked.connect(lambda: self._match(partial(self._sample.add, service)))
        desk.resume.clicked.connect(lambda: self._match(service.resume))
        desk.void_sample.clicked.connect(self._void_sample)
        shortcut(self, "Ctrl+V", lambda: self.take_dropped(QApplication.clipboard().mimeData()))

    def _go_back(self) -> None:
        self.setCurrentWidget(self.desk)
        self.desk.take_focus()

    def _match(self, work: Match) -> None:
        self.setCurrentWidget(self.desk)
        self.desk.tabs.setCurrentIndex(0)
        self.clerk.match(work, self._finish)

    def _finish(self, record: RunRecord) -> None:
        self.finished.emit(record)
        if record.outcome == "failed":
            if not record.cancelled:
                self._context.complain(f"The match did not finish, and the ledger is unchanged. {record.error}")
            return
        self.desk.invoices.queue.start_over()
        self.desk.take_focus()
        arrivals = record.step("extract").output.get("arrivals", [])
        known = sum(bool(each["is_known"] or each["copy_of"]) for each in arrivals)
        if known:
            self._context.messages.tell(f"Already in the ledger, and not counted again: {counted(known, 'file')}.")

    def _judge_again(self) -> None:
        self.clerk.change(partial(self._service.match, []), then=lambda record: self._context.messages.hide())

    def _choose_list(self, duty: Duty, title: str, take: Callable[[Source, Control], RunRecord]) -> None:
        if self.clerk.may(duty):
            self.picker.choose_list(title, lambda source: self.clerk.change(partial(take, source)))

    def _void_sample(self) -> None:
        def tell(record: RunRecord) -> None:
            self._context.messages.tell("✓ The sample is void. It counts for nothing now.")
            self.desk.take_focus()

        self.clerk.change(partial(self._sample.void, self._service), then=tell)
