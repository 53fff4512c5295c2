"""The dialogs for passphrases, for a new workspace and for restoring. They also serve before there is a window."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QFileDialog, QLineEdit, QWidget

from pipelines.language.words import tr
from pipelines.service import safekeeping
from pipelines.service.safekeeping import BACKUP_SUFFIX, NO_WAY_BACK, BackupPassphraseError, PassphraseError
from pipelines.service.workspace_list import MAIN, WorkspaceList, is_workspace
from ui.jobs import Job, Jobs
from ui.parts.dialogs import Form, chosen_paths, file_kinds
from ui.parts.widgets import ShortLabel, button, column, label, row

if TYPE_CHECKING:
    from storage.replacing import Restored

_ABOUT_NEW = "A workspace has its own history, ledger, rules and people. Keep one for each client or matter."
_ABOUT_RESTORING = (
    "The history, the ledger, the roles and the packs of “{name}” are replaced by those in “{backup}”. Documents that "
    "were deleted since then come back. What is here now is kept inside the workspace."
)


def shown_name(name: str) -> str:
    """Every workspace but the first was named by a person."""
    return tr(name, "workspace") if name == MAIN else name


class Field(QWidget):
    def __init__(self, name: str, is_secret: bool = True) -> None:
        super().__init__()
        self.box, name = QLineEdit(), tr(name, "workspace")
        self.box.setAccessibleName(name)
        line = row(self.box)
        if is_secret:
            # Hidden text turns input methods off, and without one nobody can type Chinese.
            self._reveal = button(tr("Show"), self._toggle, "link", tr(f"Show or hide: {name}"))
            line.addWidget(self._reveal)
            self._toggle()
        self.setLayout(column(label(name), line, gap=3))
        self.setFocusProxy(self.box)

    @property
    def text(self) -> str:
        return self.box.text()

    def offer_again(self) -> None:
        self.show()
        self.box.selectAll()
        self.box.setFocus()

    def _toggle(self) -> None:
        is_shown = self.box.echoMode() == QLineEdit.EchoMode.Normal
        self.box.setEchoMode(QLineEdit.EchoMode.Password if is_shown else QLineEdit.EchoMode.Normal)
        self._reveal.setText(tr("Show") if is_shown else tr("Hide"))


class NewPassphrase(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.first, self.second = Field("New passphrase"), Field("The same again")
        advice = label(tr(f"Several unrelated words make a good one. {NO_WAY_BACK}"), "strong", wrap=True)
        self.setLayout(column(self.first, self.second, advice))
        self.setFocusProxy(self.first)

    @property
    def problem(self) -> str | None:
        if not self.first.text.strip():
            return "Type a passphrase."
        return None if self.first.text == self.second.text else "The two passphrases differ. Type them again."


class NewWorkspaceForm(Form):
    def __init__(self, parent: QWidget, jobs: Jobs, made: Callable[[Path, str | None], object]) -> None:
        name, place, passphrase = Field("Name", is_secret=False), ShortLabel("muted"), NewPassphrase()
        encrypt, where = QCheckBox(tr("Encrypt it with a passphrase")), QWidget()
        choose = button(tr("Choose a folder…"), look="link")
        where.setLayout(row(place, choose))
        place.setSizePolicy(name.box.sizePolicy())
        super().__init__(parent, "New workspace", _ABOUT_NEW, "Make it", name, where, encrypt, passphrase)
        self.name, self.encrypt, self.passphrase, self._place = name, encrypt, passphrase, place
        self._jobs, self._made, self._known = jobs, made, WorkspaceList()
        self._folder: Path | None = None
        passphrase.hide()
        encrypt.toggled.connect(passphrase.setVisible)
        encrypt.toggled.connect(self.adjustSize)
        choose.clicked.connect(lambda: choose_folder(self, "Where shall the workspace lie?", self.keep_in))
        name.box.textChanged.connect(self._show_place)
        self.submitted.connect(self._make)
        self._show_place()
        name.setFocus()

    def keep_in(self, folder: Path) -> None:
        self._folder = folder
        self._show_place()

    def _target(self) -> Path:
        return self._known.place_for(self.name.text, self._folder)

    def _show_place(self) -> None:
        self._place.setText(f"{tr('In', 'workspace')} {self._target()}")

    def _make(self) -> None:
        if self.encrypt.isChecked() and self.passphrase.problem:
            self.refuse(self.passphrase.problem)
            return
        name, target = self.name.text, self._target()
        passphrase = self.passphrase.first.text if self.encrypt.isChecked() else None

        def done(folder: Path) -> None:
            self.accept()
            self._made(folder, passphrase)

        self._jobs.start(lambda job: self._known.create(name, target, passphrase).folder, done, self.refuse)


class RestoreForm(Form):
    """Asks for a passphrase only when one turns out to be needed."""

    def __init__(
        self,
        parent: QWidget,
        jobs: Jobs,
        folder: Path,
        passphrase: str | None,
        source: Path,
        restored: Callable[["Restored"], object],
    ) -> None:
        own, backups = Field("Passphrase of the workspace"), Field("Passphrase of the backup")
        unverified = QCheckBox(tr("Restore it although its log does not verify"))
        about = _ABOUT_RESTORING.format(name=shown_name(WorkspaceList().name_of(folder)), backup=source.name)
        super().__init__(parent, "Restore this backup?", about, "Restore", own, backups, unverified)
        self.own, self.backups, self.unverified = own, backups, unverified
        self._jobs, self._folder, self._source, self._restored = jobs, folder, source, restored
        self._passphrase = passphrase
        for part in (own, backups, unverified):
            part.hide()
        self.submitted.connect(self._restore)

    def _restore(self) -> None:
        backups, is_unverified = self.backups.text, self.unverified.isChecked()
        own = self.own.text or self._passphrase or backups

        def work(job: Job) -> "Restored":
            try:
                return safekeeping.restore(self._folder, self._source, own, backups, is_unverified)
            except PassphraseError as error:
                job.post((self.backups if isinstance(error, BackupPassphraseError) else self.own).offer_again)
                raise
            except safekeeping.UnsoundBackupError:
                job.post(self.unverified.show)
                raise

        def done(restored: "Restored") -> None:
            self.accept()
            self._restored(restored)

        self._jobs.start(work, done, self.refuse, in_turn=True)


def choose_folder(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> None:
    dialog = QFileDialog(parent, tr(title), str(Path.home()))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    _open(dialog, chosen)


def choose_workspace(parent: QWidget, chosen: Callable[[Path], object], complain: Callable[[str], object]) -> None:
    def check(folder: Path) -> None:
        if is_workspace(folder):
            chosen(folder)
        else:
            complain(f"{folder} is no workspace. To start one there, choose “New workspace”.")

    choose_folder(parent, "Open a workspace's folder", check)


def choose_backup(parent: QWidget, start: Path, chosen: Callable[[Path], object]) -> None:
    dialog = QFileDialog(parent, tr("Restore a backup"), str(start), file_kinds("Backups", [BACKUP_SUFFIX]))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    _open(dialog, chosen)


def _open(dialog: QFileDialog, chosen: Callable[[Path], object]) -> None:
    dialog.accepted.connect(lambda: chosen(chosen_paths(dialog)[0]))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
