"""Reads and changes the ledger for every view of the Match page, outside the window's thread."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Control
from pipelines.errors import InputError
from pipelines.language.words import tr
from pipelines.service.matching import UnreadFile
from pipelines.service.models import Progress
from pipelines.service.people import Duty, Staff
from pipelines.service.service import Service
from pipelines.trade.ledger.entries import Judged
from pipelines.trade.ledger.ledger import Ledger
from pipelines.values.text import counted, shorten
from ui.context import Context
from ui.jobs import Job
from ui.parts.dialogs import Form
from ui.words import BUSY

MOST_UNDONE = 20  # each takes a run of its own
Act = Callable[[Control], RunRecord]
Match = Callable[[Control, Progress], RunRecord]


class Books(NamedTuple):
    ledger: Ledger
    queue: Sequence[Judged] = ()
    unread: Sequence[UnreadFile] = ()
    interrupted: str | None = None
    staff: Staff = Staff()

    @classmethod
    def load(cls, service: Service) -> "Books":
        staff = service.people.staff()
        return cls(service.ledger(), service.queue(), service.unread_files(), service.interrupted(), staff)


class Clerk(QObject):
    began = Signal(str)  # the work, in words
    progressed = Signal(str, int, int)
    heard = Signal(str, object)  # a step's name and its news
    ended = Signal(object)  # the RunRecord, or None. `changed` follows.
    changed = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self.context, self.service = context, context.service
        self.books = Books(Ledger())
        self._working: list[Job] = []
        self._loading: Job | None = None

    @property
    def is_working(self) -> bool:
        return bool(self._working)

    def may(self, duty: Duty) -> bool:
        """If not, it says why, so that no form is filled in for nothing. The service has the last word."""
        if refusal := self.books.staff.refusal(*duty):
            self.context.complain(refusal)
            self.refresh()  # the role may have been granted since
        return not refusal

    def refresh(self) -> None:
        if self._loading:
            self._loading.drop()
        self._loading = self.context.jobs.start(lambda job: Books.load(self.service), self._take, self.context.complain)

    def match(self, work: Match, done: Callable[[RunRecord], object] = lambda record: None) -> None:
        """Files wait their turn, so a second drop is not lost."""
        self.context.messages.hide()
        self._start("Matching…", work, done, self.context.complain)

    def change(self, act: Act, form: Form | None = None, then: Callable[[RunRecord], object] | None = None) -> None:
        """Unless `then` has its own words, it says what was done and offers to undo it."""
        refuse = form.refuse if form else self.context.complain
        before = set(self.books.ledger.standing)

        def done(record: RunRecord) -> None:
            if form:
                form.accept()
            added = [name for name in self.books.ledger.standing if name not in before]
            undo = ("Undo", partial(self.undo, added)) if 0 < len(added) <= MOST_UNDONE else None
            deed = shorten(tr(f"{record.subject.rstrip('.')}."), 300)
            self.context.messages.tell(f"✓ {deed} {tr(_waiting(record))}".rstrip(), undo)
            if then:
                then(record)

        if self.context.jobs.is_turn_taken:
            refuse(BUSY)
        else:
            self._start("Judging again…", lambda control, progress: finished(act(control)), done, refuse)

    def undo(self, entries: Sequence[str]) -> None:
        self.change(lambda control: [finished(self.service.undo(entry, control)) for entry in entries][-1])

    def cancel(self) -> None:
        for job in self._working:
            job.stop()

    def _start(
        self, words: str, work: Match, done: Callable[[RunRecord], object], refuse: Callable[[str], object]
    ) -> None:
        def perform(job: Job) -> RunRecord:
            job.post(partial(self.began.emit, words))
            control = Control(lambda step, news: job.post(partial(self.heard.emit, step, news)), job.cancel)
            record = work(control, lambda *state: job.post(partial(self.progressed.emit, *state)))
            books = Books.load(self.service)
            # In parts, as the whole page at once would hold the window up.
            job.show(partial(self._take, books))
            job.show(partial(finish, record, books))
            return record

        def finish(record: RunRecord, books: Books) -> None:
            self._working.remove(job)
            if self._loading:
                self._loading.drop()
            self.ended.emit(record)
            self._take(books)

        def fail(sentence: str) -> None:
            self._working.remove(job)
            self.ended.emit(None)
            self.refresh()
            refuse(sentence)

        job = self.context.jobs.start(perform, done, fail, in_turn=True)
        self._working.append(job)
        if not self._working[1:]:
            self.began.emit(words)

    def _take(self, books: Books) -> None:
        self.books = books
        self.changed.emit()


def _waiting(record: RunRecord) -> str:
    count = sum(invoice.get("flag") == "waiting" for invoice in record.result.get("invoices", []))
    return f"Waiting for a second person: {counted(count, 'invoice')}." if count else ""


def finished(record: RunRecord) -> RunRecord:
    if record.outcome == "failed":
        raise InputError(record.error or record.summary)
    return record
