"""Takes the bar's requests to the assistant, outside the window's thread, and acts on its replies."""

from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject

from pipelines.chain.evidence import Evidence
from pipelines.chain.record import RunRecord, StepName
from pipelines.chain.runner import Control
from pipelines.documents.reader import Reader, Source
from pipelines.language.words import tr
from ui.ask.files import File
from ui.ask.panel import ReplyPanel
from ui.ask.quote import QuoteDialog
from ui.ask.unplaced import list_unplaced
from ui.in_view import InView, Stored
from ui.jobs import Job
from ui.parts.steps_panel import News
from ui.printer import print_pdf
from ui.words import for_window

if TYPE_CHECKING:  # slow to import
    from pipelines.assistant.dialogue import Dialogue
    from pipelines.assistant.packet import Reply, Shown
    from ui.ask.bar import AskBar

KEPT_FILES = 32
_MAKE_RUNS = ("compare", "review", "extract", "match", "run", "release", "void", "paid")


class _Answered(NamedTuple):
    reply: "Reply"
    record: RunRecord | None  # the run that the request made


class Talk(QObject):
    def __init__(self, bar: "AskBar") -> None:
        super().__init__(bar)
        self._bar, self._context, self._service = bar, bar.context, bar.context.service
        self._job: Job | None = None
        self._view = InView()  # as the last request, or the run that it made, left it
        self._reader = Reader()  # draws the pages of a quoted file, which need not be in the history
        self._copy = lru_cache(KEPT_FILES)(self._read_copy)
        self.reply: Reply | None = None
        self._gave_way = False
        self.panel = panel = ReplyPanel(bar)
        bar.field.paged.connect(panel.turn_page)
        panel.chosen.connect(self.say)
        panel.quoted.connect(self._show_quote)
        panel.escaped.connect(bar.escape)
        panel.left.connect(bar.put_away)
        panel.run_wanted.connect(bar.run_wanted)
        panel.invoice_wanted.connect(bar.invoice_wanted)
        panel.teaching.connect(self.list_unplaced)

    @property
    def is_working(self) -> bool:
        return self._job is not None

    def say(self, text: str, words: str = "") -> None:
        """`words` are shown in place of a choice's text."""
        if self._job:
            return
        view = self._bar.in_view()
        files, has_moved, self._view = self._bar.files.all(view), view != self._view, view
        added = self._bar.files.take_new()
        is_fresh = self.reply is None or (bool(has_moved or added) and self.reply.state == "empty")

        def work(job: Job) -> _Answered:
            job.post(partial(self.panel.show_doing, "Reading your request…"))
            dialogue = self._dialogue
            if is_fresh:
                dialogue.reset()
            if is_fresh or added:
                dialogue.focus = [file.name for file in added or view.files]
            dialogue.files, dialogue.run = [self._source(file) for file in files], view.run or dialogue.run
            reply = dialogue.say(text, Control(lambda *news: job.post(partial(self._hear, *news)), job.cancel))
            return _Answered(reply, self._service.run(reply.run) if reply.run and reply.intent in _MAKE_RUNS else None)

        self._bar.field.setFocus()  # the button that was pressed is about to go
        self.panel.show_work(words or text, "Waiting for the work before it to end")
        self._job = self._context.jobs.start(work, self._finish, self._fail, in_turn=True)

    def show_again(self) -> None:
        """A question that waits for its answer, or a reply about what is still in view."""
        if self.reply and (self.reply.state != "empty" or (self._view == self._bar.in_view() and not self._gave_way)):
            self.panel.show()

    def cancel(self) -> None:
        if self._job:
            self.panel.show_doing("Cancelling")
            self._job.stop()

    def list_unplaced(self) -> None:
        list_unplaced(self._context, self._bar)

    def close(self) -> None:
        self._reader.close()

    @cached_property
    def _dialogue(self) -> "Dialogue":
        dialogue = self._service.dialogue()
        dialogue.print_pdf, dialogue.confirms_match = print_pdf, True
        return dialogue

    def _source(self, file: File) -> Source:
        return self._copy(file) if isinstance(file, Stored) else file

    def _read_copy(self, file: Stored) -> Source:
        return Source(file.name, self._service.quoted(file.run, [file.document])[0][1])

    def _hear(self, step: StepName, news: News) -> None:
        if news is None or isinstance(news, str):
            self.panel.show_doing(news or f"{step.capitalize()}…")

    def _finish(self, answered: _Answered) -> None:
        self._job, (self.reply, record) = None, answered
        self._gave_way = False
        self.panel.show_reply(self.reply)
        if self.reply.has_deleted:
            self._context.reopen(self._service.workspace, self.reply.speak)
        if record and not record.cancelled:
            self._bar.made.emit(record, partial(self._make_way, self.reply, record))

    def _make_way(self, reply: "Reply", record: RunRecord) -> None:
        """The run's page is in view, so a short reply moves to the foot, where it hides no verdict."""
        if reply is not self.reply or self._job:
            return
        self._view = self._bar.in_view()
        lines = [line for line in reply.speak.splitlines() if line not in record.notices]  # the verdict has those
        self._gave_way = not reply.failed and len(lines) == 1
        self.panel.setHidden(self._gave_way)
        if self._gave_way:
            offers = [(each.label, partial(self.say, each.text, tr(each.label))) for each in reply.choices]
            self._context.messages.tell(for_window(lines[0]), offers[0] if offers else None)

    def _fail(self, sentence: str) -> None:
        self._job, self.reply = None, None
        self.panel.show_failure(sentence)

    def _show_quote(self, shown: "Shown", quotes: list[Evidence]) -> None:
        render = partial(self._reader.page_image, shown.data)
        QuoteDialog(self._bar.window(), self._context, shown.document, render, quotes).open()
