"""One file, read without matching it: its details and lines beside the page."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pipelines.chain.record import RunRecord, StepName
from pipelines.chain.runner import Control
from pipelines.chain.tables import Place, Table, TableCell
from pipelines.documents.reader import Source
from pipelines.service.service import Service
from pipelines.trade.paper import Paper
from ui.jobs import Job
from ui.match.clerk import Clerk, finished
from ui.match.corrections import correction_form, offer_date_order
from ui.parts.banner import Banner
from ui.parts.export_button import ExportButton
from ui.parts.run_view import OpenRun, RunView
from ui.parts.steps_panel import News
from ui.parts.widgets import STRETCH, ShortLabel, button, column, give_key, row, shortcut
from ui.words import BUSY, moment


class Reading(QWidget):
    finished = Signal(object)  # the RunRecord of a reading that was just made

    def __init__(self, clerk: Clerk) -> None:
        super().__init__()
        context = clerk.context
        self._clerk, self._context, self._service = clerk, context, context.service
        self._job: Job | None = None
        self._inputs: list[Path] = []  # no export may replace one
        self.back, self.another = button("← Match", name="Back to Match"), button("Read another…")
        give_key(self.back, "Alt+Left")
        self._name, self._stamp, self.export = ShortLabel("strong"), ShortLabel("muted"), ExportButton(context)
        self.banner, self.view = Banner(), RunView(context, "reading", is_single=True)
        self.original = button("Open the earlier run", self._open_parent, "link")
        self.banner.add_offer(self.original)
        tools = row(self.back, self._name, STRETCH, self._stamp, self.another, self.export)
        layout = column(tools, self.banner, self.view)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.view.correcting.connect(self._correct)
        self.view.decided.connect(self._show_verdict)
        self.banner.cancelled.connect(self._cancel)
        shortcut(self, "Esc", self._cancel)

    @property
    def record(self) -> RunRecord | None:
        return self.view.run.record if self.view.run else None

    def read(self, source: Source) -> None:
        def work(job: Job) -> OpenRun:
            control = Control(lambda step, news: job.post(partial(self._hear, step, news)), job.cancel)
            return load_reading(self._service, self._service.extract(source, control))

        self._drop_job()
        self._inputs += [source.content] if isinstance(source.content, Path) else []
        self._name.setText(source.name)
        self._stamp.setText("")
        self.export.offer(None)
        self.banner.show_work("Reading…", "Waiting for the work before it to end")
        self.view.begin([source.name])
        fail = partial(self.banner.show_failure, "Could not finish")
        self._job = self._context.jobs.start(work, self._finish, fail, in_turn=True)

    def show_run(self, run: OpenRun) -> None:
        self._drop_job()
        self._name.setText(run.record.documents[0].name)
        self._stamp.setText(f"{moment(run.record.started)} · {run.record.user}")
        self.export.offer(run.record, self._inputs)
        self.view.show_run(run)
        self._show_verdict(run)
        if self.isVisible():
            (self.view.findings.list if run.record.findings else self.view.tables.view).setFocus()

    def _hear(self, step: StepName, news: News) -> None:
        self.view.steps.hear(step, news)
        if news is None or isinstance(news, str):
            self.banner.show_doing(news or f"{step.capitalize()}…")

    def _finish(self, run: OpenRun) -> None:
        self.show_run(run)
        self.finished.emit(run.record)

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

    def _open(self, run: str, shown: Callable[[], object]) -> None:
        def show(opened: OpenRun) -> None:
            self.show_run(opened)
            shown()

        service = self._service
        self._context.jobs.start(lambda job: load_reading(service, service.run(run)), show, self._context.complain)

    def _open_parent(self) -> None:
        if (record := self.record) and record.parent:
            messages = self._context.messages
            back = ("Back to the corrected run", partial(self._open, record.id, messages.hide))
            self._open(record.parent, partial(messages.tell, "This is the earlier run.", back))

    def _correct(self, places: Sequence[Place]) -> None:
        if (run := self.view.run) is None:
            return
        record, part, service = run.record, _part_of(run, places[0]), self._service
        form = correction_form(self._clerk, self, _paper(record, part), places, record.documents[0].name, self._reread)

        def work(place: Place, text: str, job: Job) -> OpenRun:
            corrected = service.correct_paper(record.id, part, place.field or "", place.line, text)
            return load_reading(service, finished(corrected))

        def show(place: Place, corrected: OpenRun) -> None:
            form.accept()
            self._context.messages.hide()
            self._finish(corrected)
            if not part:  # a place does not say which of several papers it is in
                self.view.show_place(place)
            offer_date_order(self._clerk, _paper(corrected.record, part), place)

        def submit() -> None:
            if self._context.jobs.is_turn_taken:
                form.refuse(BUSY)
            else:
                change = partial(work, form.place, form.value.text())
                self._context.jobs.start(change, partial(show, form.place), form.refuse, in_turn=True)

        form.submitted.connect(submit)
        form.open()

    def _reread(self, change: RunRecord) -> None:
        if record := self.record:
            self._context.jobs.start(lambda job: self._service.sources(record.id)[0], self.read, self._context.complain)


def _paper(record: RunRecord, part: int) -> Paper:
    return Paper.model_validate(record.step("extract").output["papers"][part])


def load_reading(service: Service, record: RunRecord) -> OpenRun:
    run = OpenRun.load(service, record)
    if not ((papers := run.tables.get("papers")) and papers.rows):
        return run
    names = [f"{at}: {each.cells['number'].text}".rstrip(": ") for at, each in enumerate(papers.rows, 1)]
    tables = {name: table if table is papers else _with_paper(table, names) for name, table in run.tables.items()}
    return replace(run, tables=tables)


def _with_paper(table: Table, names: list[str]) -> Table:
    """In a file of several papers, each row says whose it is."""
    cells = [TableCell(text=name) for name in names]
    rows = [each.model_copy(update={"cells": each.cells | {"paper": cells[each.part or 0]}}) for each in table.rows]
    return table.model_copy(update={"columns": {"paper": "Document", **table.columns}, "rows": rows})


def _part_of(run: OpenRun, place: Place) -> int:
    """By identity: a missing value has an equal place in every paper."""
    rows = (each for table in run.tables.values() for each in table.rows)
    holding = (each for each in rows if any(own is place for cell in each.cells.values() for own in cell.places))
    return next(holding).part or 0
