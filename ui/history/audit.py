"""Verifying the log, and exporting an audit pack."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QProgressBar

from pipelines.errors import InputError
from pipelines.language.words import tr
from pipelines.reports.stamps import typed_stamp
from pipelines.service.auditing.sampling import Sample
from pipelines.service.audits import IN_THE_CLEAR, AuditPack, fault_words, remarks_on
from pipelines.service.models import Progress
from pipelines.values.text import counted
from storage.audit import Stamp, Verification
from storage.store import Listing
from ui.context import Context
from ui.history.audit_forms import AgainstForm, PackForm
from ui.history.listed import as_shown
from ui.history.tool import Tool
from ui.jobs import CANCELLED, Job
from ui.parts.dialogs import choose_target
from ui.parts.export_button import tell_saved
from ui.parts.widgets import button, frame, label, row, tip

Result = TypeVar("Result")
MOST_LISTED = 500  # runs to tick, beside the one that is chosen in the list


class AuditTool(Tool):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._job: Job | None = None
        self._chosen: list[Listing] = []
        self.verify = button(tr("Verify the log"), self._verify)
        self.verify.setToolTip(tip(tr("Check that no run or decision was altered after it was recorded.")))
        self.against = button(tr("Verify against an export…"), self._ask_for_head)
        self.against.setToolTip(
            tip(tr("Also check that the log was not cut short or rewritten since a file was saved."))
        )
        self.pack = button(tr("Audit pack…"), self._ask_for_runs)
        self.pack.setToolTip(tip(tr("Export a sample of runs for an auditor.")))
        self.doing, self.bar = label(look="muted"), QProgressBar()
        self.bar.setAccessibleName(tr("Progress"))
        self.bar.setTextVisible(False)
        self.bar.setFixedWidth(180)
        self.cancel = button(tr("Cancel"), lambda: self._job.stop() if self._job else None)
        self._idle = frame(row(self.verify, self.against, self.pack))
        self._busy = frame(row(self.doing, self.bar, self.cancel))
        self.setLayout(row(self._idle, self._busy))
        self._busy.hide()

    def select(self, run: Listing | None) -> None:
        self._chosen = [run] if run else []

    def _verify(self, against: Stamp | None = None) -> None:
        service = self.context.service
        self._start(lambda job, progress: service.verify(against, progress, job.cancel), self._report)

    def _report(self, found: Verification) -> None:
        if found.problem:
            self.context.complain(" ".join([f"✕ {fault_words(found)}", *remarks_on(found)]))
        elif found.events:
            told = " ".join([f"✓ The log is intact: {counted(found.events, 'record')} checked.", *remarks_on(found)])
            self.context.messages.tell(f"{told}\nHead hash {found.head}")
        else:
            self.context.messages.tell("The log is empty, so there is nothing to verify yet.")

    def _ask_for_head(self) -> None:
        form = AgainstForm(self.window(), self.context)

        def submit() -> None:
            try:
                stamp = typed_stamp(form.records.text(), form.head.text())
            except InputError as error:
                form.refuse(str(error))
                return
            form.accept()
            self._verify(stamp)

        form.submitted.connect(submit)
        form.open()

    def _ask_for_runs(self) -> None:
        service = self.context.service
        self.context.jobs.start(
            lambda job: (service.tasks_on_record(), as_shown(service, service.history(limit=MOST_LISTED))),
            lambda found: self._offer_runs(*found),
            self.context.complain,
        )

    def _offer_runs(self, tasks: list[str], newest: list[Listing]) -> None:
        if not tasks:
            self.context.messages.tell("There are no runs yet, so there is nothing to put in an audit pack.")
            return
        form = PackForm(self.window(), self.context, tasks, list(dict.fromkeys([*self._chosen, *newest])))

        def drawn(sample: Sample) -> None:
            form.accept()
            name = f"{tr('Audit pack')} {date.today()}.zip"
            choose_target(
                self.window(), self.context.memory, name, "ZIP", partial(self._save, sample), "Save the audit pack"
            )

        def submit() -> None:
            draw = form.wanted()
            self.context.jobs.start(lambda job: draw(), drawn, form.refuse)

        form.submitted.connect(submit)
        form.open()

    def _save(self, sample: Sample, path: Path) -> None:
        def saved(pack: AuditPack) -> None:
            words = " ".join(pack.words)
            remarks, plain = ([words], IN_THE_CLEAR) if pack.needs_attention else ([], f"{words}\n{IN_THE_CLEAR}")
            tell_saved(self.context, path, remarks, plain)

        service = self.context.service
        self._start(lambda job, progress: service.export_audit_pack(sample, path, progress, job.cancel), saved)

    def _start(self, work: Callable[[Job, Progress], Result], done: Callable[[Result], object]) -> None:
        def followed(job: Job) -> Result:
            return work(job, lambda *news: job.post(partial(self._advance, *news)))

        def ended(result: Result) -> None:
            self._set_busy(False)
            done(result)

        def failed(words: str) -> None:
            self._set_busy(False)
            (self.context.messages.tell if words == CANCELLED else self.context.complain)(words)

        self.context.messages.hide()
        self._advance("Checking the log", 0, 0)
        self._set_busy(True)
        self._job = self.context.jobs.start(followed, ended, failed)

    def _advance(self, doing: str, done: int, total: int) -> None:
        self.doing.setText(f"{tr(doing)}…")
        self.bar.setRange(0, 100 * bool(total))
        self.bar.setValue(100 * done // (total or 1))

    def _set_busy(self, is_busy: bool) -> None:
        shown, hidden = (self._busy, self._idle) if is_busy else (self._idle, self._busy)
        focus = self.window().focusWidget()
        shown.show()
        if focus and hidden.isAncestorOf(focus):
            (self.cancel if is_busy else self.verify).setFocus()
        hidden.hide()
