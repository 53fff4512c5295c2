"""Replaying a run, and reading fallback runs again."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QProgressBar

from pipelines.chain.record import StepName
from pipelines.chain.runner import Control
from pipelines.language.words import tr
from pipelines.values.text import counted
from storage.store import Listing
from ui.context import Context
from ui.history.again_dialogs import QueueDialog, ReplayDialog
from ui.history.listed import as_shown
from ui.history.tool import Tool
from ui.jobs import CANCELLED, Job
from ui.parts.widgets import STRETCH, ShortLabel, button, frame, row, tip
from ui.words import BUSY

if TYPE_CHECKING:
    from pipelines.service.again.verdicts import Replay

MOST_LISTED = 2000


class ReplayTool(Tool):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._run: Listing | None = None
        self.replay = button(tr("Replay"), self._start)
        self.replay.setToolTip(tip(tr("Do this run again from what the history keeps, and see if the verdicts agree.")))
        self.setLayout(row(self.replay))
        self.select(None)

    def select(self, run: Listing | None) -> None:
        self._run = run
        self.replay.setEnabled(run is not None)

    def _start(self) -> None:
        context, run = self.context, self._run
        if run is None:
            return
        if context.jobs.is_turn_taken:
            context.complain(BUSY)
            return
        dialog = ReplayDialog(self, run)

        def work(job: Job) -> Replay:
            def watch(step: StepName, news: object) -> None:
                if news is None:
                    job.post(partial(dialog.show_step, step))

            return context.service.replay(run.id, Control(watch, job.cancel))

        dialog.finished.connect(context.jobs.start(work, dialog.show_replay, dialog.show_problem, in_turn=True).drop)
        dialog.open()


class _Reread(NamedTuple):
    run: str
    task: str
    is_done: bool  # it finished, with the model
    has_changed: bool
    problem: str


class FallbackTool(Tool):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._job: Job | None = None
        self._count, self._has_model = 0, False
        self.words, self.bar = ShortLabel(), QProgressBar(textVisible=False)
        self.bar.setFixedWidth(160)
        self.bar.setAccessibleName(tr("Reading again"))
        self.show_them = button(tr("Show them…"), self._list, "link")
        self.read = button(tr("Read them again"), self._start, "small")
        self.cancel = button(tr("Cancel"), self._stop, "small", tr("Cancel reading again"))
        parts = (self.words, STRETCH, self.bar, self.show_them, self.read, self.cancel)
        self.setLayout(row(frame(row(*parts, margins=(12, 5, 8, 5)), "plain")))
        self.hide()

    def refresh(self) -> None:
        service = self.context.service

        def look(job: Job) -> tuple[int, bool]:
            standing = service.models.standing()
            return service.fallback_count(), bool(standing.stand_in if standing.retry_at else standing.model)

        self.context.jobs.start(look, lambda found: self._show(*found), self.context.complain)

    def _show(self, count: int, has_model: bool) -> None:
        self._count, self._has_model = count, has_model
        is_working, them = self._job is not None, "it" if count == 1 else "them"
        for part in (self.bar, self.cancel):
            part.setVisible(is_working)
        self.show_them.setVisible(not is_working)
        self.read.setVisible(has_model and not is_working)
        for control, words in ((self.read, f"Read {them} again"), (self.show_them, f"Show {them}…")):
            control.setText(tr(words))
            control.setAccessibleName(control.text().rstrip("…"))
        if not is_working:
            later = "" if has_model else f" Once a model works (see Settings), you can read {them} again."
            self.words.setText(
                tr(f"{counted(count, 'run')} {'was' if count == 1 else 'were'} made without the model.{later}")
            )
        self.setVisible(is_working or count > 0)

    def _list(self) -> None:
        context = self.context
        service = context.service
        context.jobs.start(
            lambda job: as_shown(service, service.fallback_runs(MOST_LISTED)), self._offer, context.complain
        )

    def _offer(self, runs: list[Listing]) -> None:
        dialog = QueueDialog(self, runs, self._count, self._has_model)
        dialog.run_wanted.connect(self.run_wanted)
        dialog.reread_wanted.connect(lambda run: self._start([run]))
        dialog.left.connect(self._leave)
        dialog.open()

    def _leave(self, runs: list[str] | None) -> None:
        context = self.context
        context.jobs.write(lambda job: context.service.leave_as_read(runs), lambda _: self.refresh(), context.complain)

    def _start(self, runs: Sequence[str] | None = None) -> None:
        context, done = self.context, list[_Reread]()
        if context.jobs.is_turn_taken:
            context.complain(BUSY)
            return

        def work(job: Job) -> bool:
            def progress(doing: str, number: int, total: int) -> None:
                job.post(partial(self._progress, doing, number, total))

            for new in context.service.reread_each(runs, Control(cancel=job.cancel), progress):
                old = context.service.run(new.rereads or "")
                is_done = new.mode == "model" and new.outcome != "failed"
                problem = "" if is_done or new.cancelled else new.error or "The model failed again."
                done.append(_Reread(new.id, new.task, is_done, is_done and new.headline != old.headline, problem))
            return job.cancel.is_set()

        def ended(is_cancelled: bool) -> None:
            self._end(done, CANCELLED * is_cancelled)

        self._job = context.jobs.start(work, ended, partial(self._end, done), in_turn=True)
        self._progress("Starting the model", 0, 0)
        self._show(self._count, self._has_model)
        self.cancel.setFocus()

    def _stop(self) -> None:
        if self._job:
            self._job.stop()

    def _progress(self, doing: str, done: int, total: int) -> None:
        self.words.setText(f"{tr(doing)} ({tr(f'{done + 1:,} of {total:,}')})…" if total > 1 else f"{tr(doing)}…")
        self.bar.setRange(0, total if total > 1 else 0)
        self.bar.setValue(done)

    def _end(self, rereads: list[_Reread], problem: str) -> None:
        self._job = None
        self.changed.emit()
        done, changed = [item for item in rereads if item.is_done], [item for item in rereads if item.has_changed]
        problem = problem or next((item.problem for item in rereads if item.problem), "")
        if not done:
            (self.context.messages.tell if problem == CANCELLED else self.context.complain)(problem or CANCELLED)
            return
        result = f"{len(changed):,} with another result" if changed else "with the same result"
        first = (changed or done)[0]
        self.context.messages.tell(
            f"{counted(len(done), 'run')} read again, {result}. {problem}".strip(),
            ("Open the first" if done[1:] else "Open it", lambda: self.run_wanted.emit(first.run, first.task)),
            "warn" if problem else "plain",
        )
