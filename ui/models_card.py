"""Lists, installs, imports, chooses and checks models."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QFrame, QHeaderView, QProgressBar, QTreeWidget, QTreeWidgetItem

from pipelines.language.words import tr
from pipelines.service.errors import USER_ERRORS
from pipelines.service.models import NO_MODEL, ModelEntry, Models, ModelStanding, Progress
from ui.context import Context
from ui.jobs import Job
from ui.parts.dialogs import ChoiceDialog, choose_files
from ui.parts.message_bar import announce
from ui.parts.widgets import STRETCH, add_choice, add_menu, button, column, head, label, row, set_look, tip
from ui.words import for_window, question_name, size

_ABOUT = (
    "The model reads free wording, such as an e-mail, on this computer. Installing one downloads it from Hugging "
    "Face: that is the only time Tickclause uses the network, and none of your documents is sent."
)
_OFFLINE = (
    "The model reads free wording, such as an e-mail, on this computer. Downloads are turned off, so Tickclause "
    "never uses the network. A model can be imported from a disk."
)
_FOR_GOOD = (
    "Tickclause will never use the network for you again, and cannot undo this. Models can still be imported from a "
    "disk. For every user of this computer, an administrator runs “tickclause model forbid-downloads --all-users”."
)
_WITHOUT = ModelEntry(NO_MODEL, "Fallback: tables are read, and labels matched by spelling.", True, False, False, None)
_STEPS = 1000  # a progress bar counts in 32 bits, which is too few for bytes
_MEGABYTE = 1_000_000


class _State(NamedTuple):
    entries: list[ModelEntry]
    in_use: str
    standing: ModelStanding
    may_download: bool
    problem: str = ""

    @classmethod
    def read(cls, models: Models) -> "_State":
        rest = models.standing(), models.downloads_forbidden_by() is None
        try:
            entries, in_use = models.entries(), models.current() or NO_MODEL
        except USER_ERRORS as error:
            return cls([], NO_MODEL, *rest, str(error))
        if in_use not in (NO_MODEL, *(entry.name for entry in entries)):
            entries.append(ModelEntry(in_use, "Named at the start, or no longer there.", True, False, False, None))
        return cls(entries, in_use, *rest)


class ModelsCard(QFrame):
    changed = Signal()
    working = Signal(bool)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._models = context, context.service.models
        self._entries: list[ModelEntry] = []
        self._in_use = NO_MODEL
        self._may_download = True
        self._job: Job | None = None
        self._reading: Job | None = None
        self.list = _make_list()
        self.use, self.install = button(tr("Use this one"), self._use, "primary"), button(tr("Install"), self._install)
        self.check, self.cancel = button(tr("Check", "model"), self._check), button(tr("Cancel"), self._cancel, "small")
        self.check.setToolTip(tip(tr("Try the model on built-in cases, which sets how far its answers are trusted.")))
        self.best = button(tr("Install the best available"), partial(self._install_named, None))
        self.bring = button(tr("Import ▾"))
        menu = add_menu(self.bring)
        kinds = f"{tr('Models')} (*.gguf)"
        add_choice(menu, tr("A .gguf file…"), partial(self._choose, kinds, QFileDialog.FileMode.ExistingFile))
        add_choice(menu, tr("A folder of safetensors…"), partial(self._choose, "", QFileDialog.FileMode.Directory))
        self.news, self.progress = label(wrap=True), QProgressBar()
        self.progress.setTextVisible(False)
        self.progress.setAccessibleName(tr("Progress"))
        self.forbid = button(tr("Turn downloads off…"), self._ask_to_forbid)
        self.trouble, self.retry = label(look="error", wrap=True), button(tr("Try it again now"), self._retry)
        self._about, trouble = label(look="muted", wrap=True), row(self.trouble, self.retry)
        trouble.setStretch(0, 1)
        buttons = row(self.use, self.install, self.check, STRETCH, self.best, self.bring, self.forbid)
        parts = (self._about, trouble, self.list, buttons, self.news, row(self.progress, self.cancel))
        self.setProperty("look", "card")
        self.setLayout(column(head(label(tr("Model"), "strong")), column(*parts, margins=(12, 10, 12, 12)), gap=0))
        self.list.currentItemChanged.connect(self._enable)
        for part in (self.news, self.trouble, self.retry):
            part.hide()
        self._enable()

    def showEvent(self, event: QShowEvent) -> None:
        """The command line and other windows change the models too."""
        self.refresh()

    def refresh(self) -> None:
        if self._reading:
            self._reading.drop()
        failed = partial(self._say, look="error")
        self._reading = self._context.jobs.start(lambda job: _State.read(self._models), self._show, failed)

    def _show(self, state: _State) -> None:
        self._show_standing(state.standing)
        was_in_use, self._in_use, self._may_download = self._in_use, state.in_use, state.may_download
        if state.problem:
            self._say(state.problem, "error")
        # A cancelled install leaves its model chosen, ready for another try.
        chosen = self._entry().name if self._entries and self._in_use == was_in_use else self._in_use
        self.list.clear()
        self._entries = [*state.entries, _WITHOUT]
        for entry in self._entries:
            name = tr("No model") if entry is _WITHOUT else Path(entry.name).name
            item = QTreeWidgetItem(self.list, [name, self._state(entry), tr(entry.about)])
            item.setToolTip(2, tip(item.text(2)))
            if entry.name == chosen:
                self.list.setCurrentItem(item)
        rows = sum(map(self.list.sizeHintForRow, range(min(len(self._entries), 8))))
        self.list.setFixedHeight(self.list.header().sizeHint().height() + rows + 4)
        self._enable()
        self.changed.emit()

    def import_from(self, paths: list[Path]) -> None:
        self._work(lambda progress, cancel: f"✓ {self._models.import_from(paths[0], progress, cancel)} is imported.")

    def _show_standing(self, standing: ModelStanding) -> None:
        self.trouble.setText(f"⚠ {tr(for_window(standing.words))}")
        self.trouble.setVisible(standing.failures > 0)
        self.retry.setVisible(standing.retry_at is not None)

    def _retry(self) -> None:
        self._change(self._models.retry_now, "✓ The next run tries the model again.")

    def _ask_to_forbid(self) -> None:
        forbid = partial(self._change, self._models.forbid_downloads, "✓ Downloads are turned off.")
        ChoiceDialog(self, "Turn downloads off for good?", _FOR_GOOD, {"Turn them off": forbid}).open()

    def _change(self, change: Callable[[], object], words: str) -> None:
        def work(progress: Progress, cancel: threading.Event) -> str:
            change()
            return words

        self._work(work)

    def _state(self, entry: ModelEntry) -> str:
        state = "✓ In use" if entry.name == self._in_use else "Installed" if entry.size else ""
        words = " · ".join(filter(None, (tr(state), size(entry.size) if entry.size else "")))
        return words if entry.installed else tr("Not installed")

    def _entry(self) -> ModelEntry:
        row = self.list.currentIndex().row()
        return self._entries[row] if 0 <= row < len(self._entries) else _WITHOUT

    def _enable(self) -> None:
        entry, is_free = self._entry(), self._job is None
        self.use.setEnabled(is_free and entry.installed and entry.name != self._in_use)
        self.install.setEnabled(is_free and not entry.installed)
        self.check.setEnabled(is_free and entry.installed and entry is not _WITHOUT)
        self.best.setEnabled(is_free)
        may_download = self._may_download
        self._about.setText(tr(_ABOUT if may_download else _OFFLINE))
        self.best.setVisible(may_download and not any(item.size and not item.for_tests_only for item in self._entries))
        self.install.setVisible(may_download)
        self.forbid.setVisible(may_download)
        self.forbid.setEnabled(is_free)
        self.bring.setEnabled(is_free)
        self.progress.setHidden(is_free)
        self.cancel.setHidden(is_free)
        self.working.emit(not is_free)

    def _use(self) -> None:
        name = self._entry().name

        def use(progress: Progress, cancel: threading.Event) -> str:
            self._models.use(name)
            return "✓ Runs now do without a model." if name == NO_MODEL else f"✓ Runs now use {name}."

        self._work(use)

    def _install(self) -> None:
        self._install_named(self._entry().name)

    def _install_named(self, name: str | None) -> None:
        self._work(lambda progress, cancel: f"✓ {self._models.install(name, progress, cancel)} is installed.")

    def _choose(self, kinds: str, mode: QFileDialog.FileMode) -> None:
        choose_files(self, self._context.memory, "Import a model", kinds, mode, self.import_from)

    def _check(self) -> None:
        name = self._entry().name

        def check(progress: Progress, cancel: threading.Event) -> str:
            lines = [f"How {Path(name).name} did on the built-in cases:"]
            for topic, found in self._models.check(name, progress, cancel).items():
                trust = "Its answers are always marked for you to check."
                if found.threshold is not None:
                    trust = f"Trusted when it is at least {found.threshold:.0%} sure."
                lines.append(f"{question_name(topic)}: {found.right} of {found.cases} right. {trust}")
            return "\n".join(lines)

        self._work(check)

    def _work(self, work: Callable[[Progress, threading.Event], str]) -> None:
        def run(job: Job) -> str:
            return work(lambda *news: job.post(partial(self._advance, *news)), job.cancel)

        self._job = self._context.jobs.start(run, self._end, partial(self._end, look="error"), in_turn=True)
        self._advance("Starting", 0, 0)
        self._enable()

    def _advance(self, what: str, done: int, total: int) -> None:
        share = f"{size(done)} of {size(total)}" if total > _MEGABYTE else f"{done / max(total, 1):.0%}"
        self._say(f"{tr(what)}: {tr(share)}" if total else f"{what}…")
        self.progress.setRange(0, _STEPS if total else 0)
        self.progress.setValue(done * _STEPS // max(total, 1))

    def _cancel(self) -> None:
        if self._job:
            self._job.stop()

    def _end(self, sentence: str, look: str = "") -> None:
        self._job = None
        self._say(sentence, look)
        announce(self, self.news.text())
        self._enable()
        self.refresh()

    def _say(self, sentence: str, look: str = "") -> None:
        self.news.setText(tr(for_window(sentence)))
        set_look(self.news, look)
        self.news.show()


def _make_list() -> QTreeWidget:
    view = QTreeWidget()
    view.setProperty("look", "roomy")
    view.setAccessibleName(tr("Models"))
    view.setHeaderLabels([tr("Model"), tr("State"), tr("About", "model")])
    view.setRootIsDecorated(False)
    view.setAllColumnsShowFocus(True)
    view.header().setMinimumSectionSize(150)
    for section in (0, 1):
        view.header().setSectionResizeMode(section, QHeaderView.ResizeMode.ResizeToContents)
    return view
