"""The Review page: takes one contract or many, and starts, amends and reopens their runs."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QStackedWidget

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Control
from pipelines.documents.model import Document
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.language.words import CHINESE
from pipelines.service.service import Service
from ui.context import Context
from ui.in_view import InView
from ui.jobs import CANCELLED, Job
from ui.parts.widgets import shortcut
from ui.review.brief import Brief
from ui.review.forms import ClauseForm
from ui.review.intake import Intake
from ui.review.opened import OpenReview
from ui.review.picker import Picker, pasted
from ui.review.portfolio import Portfolio
from ui.review.result import Result
from ui.words import BUSY, NO_LINKS

SAMPLE_BRIEF = Brief("Customer")
_SAMPLE_BRIEFS = {CHINESE: Brief("甲方")}  # by the sample's folder


class _Loaded(NamedTuple):
    record: RunRecord
    run: OpenReview | None  # None if it failed
    source: Source | None
    playbooks: dict[str, str]


class ReviewPage(QStackedWidget):
    finished = Signal(object)  # the RunRecord of a review that was just made

    def __init__(self, context: Context, sample: Path | None = None) -> None:
        super().__init__()
        self._context, self._service = context, context.service
        self._source: Source | None = None
        self._brief = Brief()
        self._inputs: list[Path] = []  # every file reviewed since the window opened: no export may replace one
        self._job: Job | None = None
        self.picker = Picker(context.memory, self)
        self.intake, self.result = Intake(self.picker), Result(context, self.picker)
        self.portfolio = Portfolio(context)
        for part in (self.intake, self.result, self.portfolio):
            self.addWidget(part)
        self.intake.sample.setVisible(sample is not None)
        if sample:
            brief = _SAMPLE_BRIEFS.get(sample.parent.name, SAMPLE_BRIEF)
            self.intake.sample_wanted.connect(partial(self.review, Source.file(sample), brief))
        self._connect()
        self.clear()

    @property
    def record(self) -> RunRecord | None:
        run = self.result.view.run
        return run.record if run and run.is_final and self.currentWidget() is self.result else None

    def in_view(self) -> InView:
        return InView.of(self.record)

    def showEvent(self, event: QShowEvent) -> None:
        """Other pages add to the recent files too."""
        if not event.spontaneous():
            self.intake.recent.show_files(self._context.memory.recent())

    def clear(self) -> None:
        self._leave()
        self.intake.recent.show_files(self._context.memory.recent())
        self.setCurrentWidget(self.intake)

    def take(self, paths: Sequence[Path]) -> None:
        """One file is reviewed. Several, or a folder, give a table."""

        def begin(files: list[Path]) -> None:
            self._inputs += files
            if files == list(paths) and len(files) == 1:
                self._context.memory.add_recent(files)
                self.review(Source.file(files[0]))
            else:
                self._leave()
                self.setCurrentWidget(self.portfolio)
                self.portfolio.review(files)

        self._context.jobs.start(lambda job: self._service.contract_files(paths), begin, self._context.complain)

    def take_dropped(self, data: QMimeData | None) -> None:
        if data is None:
            return
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.take(paths)
        elif data.hasUrls():
            self._context.complain(NO_LINKS)
        elif data.text().strip():
            self.review(pasted(data.text()))

    def review(self, source: Source, brief: Brief | None = None) -> None:
        self._leave()
        self._source = source
        self._inputs += [source.content] if isinstance(source.content, Path) else []
        self.result.begin(source.name)
        self.setCurrentWidget(self.result)
        self._start(brief or Brief())

    def open_run(self, run: str, shown: Callable[[], object] = lambda: None) -> None:
        def show(loaded: _Loaded) -> None:
            self.result.begin(loaded.record.documents[0].name)
            self._brief = Brief()
            self._show(loaded)
            self.result.view.findings.list.setFocus()
            shown()

        service = self._service
        self._context.jobs.start(lambda job: _load(service, service.run(run)), show, self._context.complain)

    def _connect(self) -> None:
        result, portfolio = self.result, self.portfolio
        self.picker.picked.connect(self.take)
        self.picker.typed.connect(self.review)
        for new in (result.new, portfolio.new):
            new.clicked.connect(self.clear)
        result.again.clicked.connect(lambda: self._start(self._brief))
        result.back.clicked.connect(self._go_back)
        result.original.clicked.connect(self._open_parent)
        result.menus.chosen.connect(self._rejudge)
        result.banner.cancelled.connect(self._cancel)
        result.view.terms.corrected.connect(self._correct)
        result.view.contract.marker.clicked.connect(self._mark_passage)
        portfolio.opened.connect(self.open_run)
        shortcut(result, "Esc", self._cancel)
        shortcut(self, "Ctrl+V", lambda: self.take_dropped(QApplication.clipboard().mimeData()))

    def _leave(self) -> None:
        self._drop_job()
        self.portfolio.forget()
        self.result.back.hide()
        self._context.messages.hide()

    def _go_back(self) -> None:
        self.setCurrentWidget(self.portfolio)
        self.portfolio.table.setFocus()

    def _start(self, brief: Brief) -> None:
        if (source := self._source) is None:
            return
        self._drop_job()
        self._brief, service, result = brief, self._service, self.result

        def review(job: Job) -> _Loaded:
            playbooks = service.playbooks()

            def preview(record: RunRecord, document: Document) -> None:
                run = OpenReview.preview(record, document)
                job.show(partial(result.view.show_reading, run))
                job.show(partial(self._show_preview, run, playbooks))

            record = service.review(source, *brief[:2], self._control(job), brief.side, preview, lenient=True)
            return _load(service, record)._replace(source=source)

        result.show_work("Reviewing…")
        self._job = self._context.jobs.start(review, self._finish, self._fail, in_turn=True)

    def _control(self, job: Job) -> Control:
        return Control(lambda step, news: job.post(partial(self.result.hear, step, news)), job.cancel)

    def _drop_job(self) -> None:
        if self._job:
            self._job.drop()
        self._job = None

    def _cancel(self) -> None:
        view = self.result.view
        if view.contract.search.isVisible():
            view.contract.search.shut()
        elif self._job:
            self.result.banner.show_doing("Cancelling")
            self._job.stop()
        else:
            view.terms.stop_editing()

    def _show_preview(self, run: OpenReview, playbooks: dict[str, str]) -> None:
        is_first, self.result.playbooks = self.result.view.run is None, playbooks
        self.result.show_run(run)
        if is_first and self.isVisible():
            self.result.view.findings.list.setFocus()

    def _finish(self, loaded: _Loaded) -> None:
        self._show(loaded)
        self.finished.emit(loaded.record)

    def _fail(self, sentence: str) -> None:
        self._job = None
        self.result.show_failure("You cancelled this run before it began." if sentence == CANCELLED else sentence)

    def _show(self, loaded: _Loaded) -> None:
        self._drop_job()
        self._source, self.result.playbooks = loaded.source, loaded.playbooks
        self.setCurrentWidget(self.result)
        self.result.back.setVisible(self.portfolio.has_files)
        if loaded.run:
            self.result.show_run(loaded.run, self._inputs)
        else:
            self.result.show_failed(loaded.record, loaded.source is not None)

    def _open_parent(self) -> None:
        if (record := self.record) and record.parent:
            back = ("Back to the later run", partial(self.open_run, record.id, self._context.messages.hide))
            self.open_run(record.parent, partial(self._context.messages.tell, "This is the earlier run.", back))

    def _rejudge(self, brief: Brief) -> None:
        if record := self.record:
            self._amend(partial(self._service.rejudge, record.id, *brief), self._context.complain)
        else:
            self._start(brief)  # the model's answers so far are in the cache

    def _correct(self, name: str, text: str) -> None:
        terms = self.result.view.terms

        def refuse(sentence: str) -> None:
            (terms.refuse if terms.field.isVisible() else self._context.complain)(sentence)

        if record := self.record:
            self._amend(partial(self._service.correct_term, record.id, name, text), refuse, terms.stop_editing)

    def _mark_passage(self) -> None:
        view = self.result.view
        if (run := view.run) is None or not run.is_final:
            return
        if (passage := view.contract.passage()) is None:
            self._context.messages.tell("Select the words in the contract first, or go to them with Outline or Find.")
            return
        words, item = run.document.text[passage.start : passage.end], view.findings.current
        form = ClauseForm(self, words, run.review.clause_labels, item.verdict if item else None)

        def submit() -> None:
            if form.chosen is None:
                form.refuse("Choose the type of clause in the list.")
                return
            mark = partial(self._service.mark_passage, run.record.id, form.chosen, passage.start, passage.end)
            self._amend(mark, form.refuse, form.accept)

        form.submitted.connect(submit)
        form.open()

    def _amend(
        self,
        change: Callable[[Control], RunRecord],
        refuse: Callable[[str], None],
        done: Callable[[], object] = lambda: None,
    ) -> None:
        """A change that fails leaves the review as it was."""
        before, service = self.result.view.run, self._service
        assert before

        def work(job: Job) -> _Loaded:
            if (record := change(self._control(job))).outcome == "failed":
                raise InputError(record.error or record.summary)
            return _load(service, record)

        def show(loaded: _Loaded) -> None:
            done()
            self._context.messages.hide()
            self.result.view.contract.text.selection = None
            self.portfolio.replace(before.record.id, loaded.record)
            self._finish(loaded)

        def fail(sentence: str) -> None:
            self._job = None
            self.result.show_run(before, self._inputs)
            refuse(sentence)

        if self._context.jobs.is_turn_taken:
            self.result.show_run(before, self._inputs)
            refuse(BUSY)
            return
        self.result.show_amending(before)
        self._job = self._context.jobs.start(work, show, fail, in_turn=True)


def _load(service: Service, record: RunRecord) -> _Loaded:
    source: Source | None
    try:
        source = service.sources(record.id)[0]
    except InputError:
        source = None
    run = None if record.outcome == "failed" else OpenReview.load(service, record)
    return _Loaded(record, run, source, service.playbooks())
