"""A run at work or finished, under its verdict and its tools. A subclass says how a value is corrected."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pipelines.chain.record import RunRecord, StepName
from pipelines.chain.runner import Control
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.language.words import tr
from ui.context import Context
from ui.jobs import CANCELLED, Job
from ui.parts.banner import Banner
from ui.parts.dialogs import Form
from ui.parts.export_button import ExportButton
from ui.parts.run_view import OpenRun, RunView
from ui.parts.steps_panel import News
from ui.parts.widgets import STRETCH, ShortLabel, button, column, give_key, row, shortcut
from ui.words import BUSY, moment


class RunSheet(QWidget):
    finished = Signal(object)  # the RunRecord of a run that was just made

    def __init__(self, context: Context, page: str, view: RunView, banner: Banner, *tools: QWidget) -> None:
        """`page` is where its back button leads."""
        super().__init__()
        self._context, self._service = context, context.service
        self._job: Job | None = None
        self._inputs: list[Path] = []  # no export may replace one
        self.back = button(f"← {tr(page)}", name=tr(f"Back to {page}"))
        give_key(self.back, "Alt+Left")
        self._name, self._stamp, self.export = ShortLabel("strong"), ShortLabel("muted"), ExportButton(context)
        self.banner, self.view = banner, view
        self.original = button(tr("Open the earlier run"), self._open_parent, "link")
        banner.add_offer(self.original)
        layout = column(row(self.back, self._name, STRETCH, self._stamp, *tools, self.export), banner, view)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        view.decided.connect(self._show_verdict)
        banner.cancelled.connect(self._cancel)
        shortcut(self, "Esc", self._cancel)

    @property
    def record(self) -> RunRecord | None:
        return self.view.run.record if self.view.run else None

    def load(self, record: RunRecord) -> OpenRun:
        """Outside the window's thread."""
        return OpenRun.load(self._service, record)

    def start(self, words: str, sources: Sequence[Source], make: Callable[[Job, Control], RunRecord]) -> None:
        def work(job: Job) -> OpenRun:
            control = Control(lambda step, news: job.post(partial(self._hear, step, news)), job.cancel)
            return self.load(make(job, control))

        self._drop_job()
        self._inputs += [source.content for source in sources if isinstance(source.content, Path)]
        names = [source.name for source in sources[: len(self.view.sources)]]
        self._name.setText(" → ".join(names))
        self._stamp.setText("")
        self.export.offer(None)
        self.banner.show_work(words, "Waiting for the work before it to end")
        self.view.begin(names)
        self._job = self._context.jobs.start(work, self._finish, self._fail, in_turn=True)

    def show_run(self, run: OpenRun) -> None:
        self._drop_job()
        self._name.setText(self._title(run.record))
        self._stamp.setText(f"{moment(run.record.started)} · {run.record.user}")
        self.export.offer(run.record, self._inputs)
        self.view.show_run(run)
        self._show_verdict(run)
        if self.isVisible():
            (self.view.findings.list if run.record.findings else self.view.tables.view).setFocus()

    def open_run(self, run: str, shown: Callable[[], object] = lambda: None) -> None:
        def show(opened: OpenRun) -> None:
            self.show_run(opened)
            shown()

        self._context.jobs.start(lambda job: self.load(self._service.run(run)), show, self._context.complain)

    def _amend(self, form: Form, change: Callable[[], RunRecord], then: Callable[[RunRecord], object]) -> None:
        """A change that fails leaves the run as it was, and the form open."""

        def work(job: Job) -> OpenRun:
            if (record := change()).outcome == "failed":
                raise InputError(record.error or record.summary)
            return self.load(record)

        def show(run: OpenRun) -> None:
            form.accept()
            self._context.messages.hide()
            self._finish(run)
            then(run.record)

        if self._context.jobs.is_turn_taken:
            form.refuse(BUSY)
        else:
            self._context.jobs.start(work, show, form.refuse, in_turn=True)

    def _title(self, record: RunRecord) -> str:
        return " → ".join(document.name for document in record.documents)

    def _hear(self, step: StepName, news: News) -> None:
        self.view.steps.hear(step, news)
        if news is None or isinstance(news, str):
            self.banner.show_doing(news or f"{step.capitalize()}…")

    def _finish(self, run: OpenRun) -> None:
        self.show_run(run)
        self.finished.emit(run.record)

    def _fail(self, sentence: str) -> None:
        self.banner.show_failure("Could not finish", "You cancelled it." if sentence == CANCELLED else sentence)

    def _show_verdict(self, run: OpenRun) -> None:
        self.banner.show_record(run.record, run.decisions)
        self.original.setVisible(run.record.parent is not None)

    def _drop_job(self) -> None:
        if self._job:
            self._job.drop()
        self._job = None

    def _cancel(self) -> None:
        if self._job:
            self._job.stop()

    def _open_parent(self) -> None:
        if (record := self.record) and record.parent:
            messages = self._context.messages
            back = ("Back to the corrected run", partial(self.open_run, record.id, messages.hide))
            self.open_run(record.parent, partial(messages.tell, "This is the earlier run.", back))
