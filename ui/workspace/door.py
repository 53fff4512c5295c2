"""Stands before a workspace that is locked or cannot be opened: its passphrase, a backup, or another workspace."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from pipelines.language.words import tr
from pipelines.service.safekeeping import restored_words
from pipelines.service.workspace_list import WorkspaceList
from ui.jobs import Jobs
from ui.parts.message_bar import announce
from ui.parts.widgets import STRETCH, add_menu, button, column, label, row
from ui.workspace import keyring
from ui.workspace.forms import Field, RestoreForm, choose_backup, shown_name
from ui.workspace.switcher import fill_menu

if TYPE_CHECKING:
    from storage.replacing import Restored


class Door(QDialog):
    wanted = Signal(Path, str)  # with words for the window's message bar

    def __init__(self, parent: QWidget | None, jobs: Jobs) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Tickclause")
        self._jobs, self._folder, self._words = jobs, Path(), ""
        self._passphrase: str | None = None
        self.title, self.about = label(look="headline", wrap=True), label(wrap=True)
        self.passphrase, self.problem = Field("Passphrase"), label(look="error", wrap=True)
        self.others = button(tr("Another workspace ▾"))
        menu = add_menu(self.others)
        menu.aboutToShow.connect(lambda: fill_menu(menu, self, jobs, self._folder, self._go, self._complain))
        self.restore = button(tr("Restore a backup…"), self._choose_backup)
        self.submit = button(tr("Open"), self._try, "primary")
        buttons = row(
            self.others, self.restore, STRETCH, button(tr("Cancel") if parent else tr("Quit"), self.reject), self.submit
        )
        parts = (self.title, self.about, self.passphrase, self.problem, buttons)
        self.setLayout(column(*parts, gap=10, margins=(18, 16, 18, 16)))
        self.setMinimumWidth(560)
        self.submit.setDefault(True)

    def show_problem(self, folder: Path, sentence: str, is_locked: bool, passphrase: str | None, words: str) -> None:
        if folder != self._folder:
            self.passphrase.box.clear()
        self._folder, self._passphrase, self._words = folder, None if is_locked else passphrase, words
        name = shown_name(WorkspaceList().name_of(folder))
        self.title.setText(tr(f"“{name}” is encrypted") if is_locked else tr(f"“{name}” cannot be opened"))
        self.about.setText(tr("Type its passphrase to open it." if is_locked else sentence))
        self.passphrase.setVisible(is_locked)
        self.restore.setVisible(not is_locked)
        self.submit.setText(tr("Open") if is_locked else tr("Try again"))
        self.submit.setAccessibleName(self.submit.text())
        self.submit.setEnabled(True)
        self._complain("That is not its passphrase." if is_locked and sentence else "")
        if is_locked:
            self.passphrase.offer_again()
        else:
            self.submit.setFocus()

    def reject(self) -> None:
        if self._jobs.is_idle:  # else the workspace is being opened, and its answer needs this dialog
            super().reject()

    def _complain(self, sentence: str) -> None:
        self.problem.setText(tr(sentence))
        self.problem.setVisible(bool(sentence))
        self.resize(self.width(), self.heightForWidth(self.width()))
        announce(self, self.problem.text() or self.about.text())

    def _try(self) -> None:
        keyring.hand_on(self._folder, self.passphrase.text or self._passphrase)
        self._go(self._folder, self._words)

    def _go(self, folder: Path, words: str) -> None:
        self.submit.setEnabled(False)
        self.wanted.emit(folder, words)

    def _choose_backup(self) -> None:
        start = self._folder / "backups"
        choose_backup(self, start if start.is_dir() else Path.home(), self.restore_from)

    def restore_from(self, source: Path) -> None:
        done = partial(self._restored, self._folder)
        RestoreForm(self, self._jobs, self._folder, self._passphrase, source, done).open()

    def _restored(self, folder: Path, restored: "Restored") -> None:
        keyring.hand_on(folder, restored.passphrase)
        self._go(folder, restored_words(folder, restored))
