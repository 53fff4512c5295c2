"""The Settings card for the workspace: where it lies, its passphrase, its backups and who may open it."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from pipelines.language.words import tr
from pipelines.service.people import CHANGING_PASSPHRASE, ENCRYPTING, RESTORING, SHARING, Duty
from pipelines.service.safekeeping import OLD_BACKUPS, Backup, restored_words
from pipelines.service.workspace_list import WorkspaceList
from ui.context import Context
from ui.jobs import Job, Result
from ui.parts.dialogs import Form, choose_target
from ui.parts.message_bar import announce
from ui.parts.widgets import STRETCH, button, column, head, label, row, set_look
from ui.words import BUSY
from ui.workspace import keyring
from ui.workspace.forms import Field, NewPassphrase, RestoreForm, choose_backup, shown_name

if TYPE_CHECKING:
    from storage.replacing import Restored

_PLAIN = "Not encrypted: whoever gets hold of this folder can read the documents in it."
_ENCRYPTED = "Encrypted, with its backups. Exports and your rule packs are not."
_ABOUT_ENCRYPTING = (
    "The history, the ledger and the backups inside the workspace then open only with the passphrase. "
    "Your original files, exports and rule packs are not encrypted."
)
_ABOUT_SHARING = (
    "The members of this group of the system may open the workspace, and their roles say what each may do. "
    "Leave it empty to keep the workspace to its owner."
)


class WorkspaceCard(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._service = context, context.service
        self._group: str | None = None
        self.place, self.state, self.news = label(wrap=True), label(look="muted", wrap=True), label(wrap=True)
        self.problem = label(look="error", wrap=True)
        self.back_up = button(tr("Back up…"), self._choose_target)
        self.restore = button(tr("Restore…"), partial(self._begin, RESTORING, self._choose_backup))
        if self._service.is_encrypted:
            self.encrypt = button(
                tr("Change the passphrase…"), partial(self._begin, CHANGING_PASSPHRASE, self._encrypt)
            )
        else:
            self.encrypt = button(tr("Encrypt…"), partial(self._begin, ENCRYPTING, self._encrypt))
        self.share = button(tr("Share…"), partial(self._begin, SHARING, self._share))
        buttons = row(self.back_up, self.restore, self.encrypt, self.share, STRETCH)
        body = column(self.place, self.state, self.problem, buttons, self.news, margins=(12, 10, 12, 12))
        self.setProperty("look", "card")
        self.setLayout(column(head(label(tr("Workspace"), "strong")), body, gap=0))
        self.share.setHidden(sys.platform == "win32")
        self.problem.hide()
        self.news.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        service = self._service

        def look(job: Job) -> tuple[str, str | None, str | None]:
            """The folder and the system's groups may both lie on a slow network."""
            return WorkspaceList().name_of(service.workspace), service.shared_with(), service.write_problem()

        self._context.jobs.start(look, lambda found: self._show(*found), self._fail)

    def _show(self, name: str, group: str | None, problem: str | None) -> None:
        service, self._group = self._service, group
        self.place.setText(tr(f"“{shown_name(name)}” lies in {service.workspace}"))
        shared = f" Shared with the group {group}." if group else ""
        self.state.setText(tr((_ENCRYPTED if service.is_encrypted else _PLAIN) + shared))
        self.problem.setText(tr(problem or ""))
        self.problem.setVisible(bool(problem))
        for each in (self.encrypt, self.restore, self.share):
            each.setDisabled(bool(problem))

    def back_up_to(self, path: Path) -> None:
        def done(made: Backup) -> None:
            self._say(made.words if made.problem else f"✓ {made.words}", "error" if made.problem else "")

        self._say("Backing up…")
        self._context.jobs.start(lambda job: self._service.back_up(path), done, self._fail)

    def restore_from(self, source: Path) -> None:
        service = self._service

        def done(restored: "Restored") -> None:
            keyring.hand_on(service.workspace, restored.passphrase)
            self._context.reopen(service.workspace, restored_words(service.workspace, restored))

        if self._is_free():
            RestoreForm(self, self._context.jobs, service.workspace, service.passphrase, source, done).open()

    def _begin(self, duty: Duty, open_form: Callable[[], None]) -> None:
        """So that no form is filled in for nothing. The service has the last word."""

        def go_on(refusal: str | None) -> None:
            if refusal:
                self._fail(refusal)
            elif self._is_free():
                open_form()

        self._context.jobs.start(lambda job: self._service.people.staff().refusal(*duty), go_on, self._fail)

    def _choose_target(self) -> None:
        name = self._service.backup_name()
        choose_target(self, self._context.memory, name, "Backups", self.back_up_to, "Save the backup")

    def _choose_backup(self) -> None:
        choose_backup(self, Path(self._context.memory.text("folder", str(Path.home()))), self.restore_from)

    def _encrypt(self) -> None:
        service, new, present = self._service, NewPassphrase(), Field("Present passphrase")
        if service.is_encrypted:
            form = Form(self, "Change the passphrase", OLD_BACKUPS, "Change it", present, new)
            work, words = service.change_passphrase, "The passphrase is changed."
        else:
            form = Form(self, "Encrypt this workspace", _ABOUT_ENCRYPTING, "Encrypt", new)
            work, words = service.encrypt, "This workspace is encrypted."

        def submit() -> None:
            is_wrong = service.is_encrypted and present.text != service.passphrase
            if problem := "That is not the present passphrase." if is_wrong else new.problem:
                form.refuse(problem)
                return
            passphrase = new.first.text
            self._context.memory.save()
            self._perform(form, lambda: work(passphrase), lambda notes: self._reopen(" ".join([words, *notes])))

        form.submitted.connect(submit)
        form.open()
        (present if service.is_encrypted else new).setFocus()

    def _share(self) -> None:
        group = Field("Group", is_secret=False)
        group.box.setText(self._group or "")
        form = Form(self, "Share this workspace", _ABOUT_SHARING, "Save", group)

        def submit() -> None:
            name = group.text.strip() or None
            self._perform(form, lambda: self._service.share(name), lambda _: self.refresh())

        form.submitted.connect(submit)
        form.open()

    def _perform(self, form: Form, work: Callable[[], Result], done: Callable[[Result], object]) -> None:
        def finish(result: Result) -> None:
            form.accept()
            done(result)

        self._context.jobs.start(lambda job: work(), finish, form.refuse, in_turn=True)

    def _reopen(self, words: str) -> None:
        self._context.reopen(self._service.workspace, words)

    def _is_free(self) -> bool:
        if is_taken := self._context.jobs.is_turn_taken:
            self._fail(BUSY)
        return not is_taken

    def _fail(self, sentence: str) -> None:
        self._say(sentence, "error")

    def _say(self, sentence: str, look: str = "") -> None:
        self.news.setText(tr(sentence))
        set_look(self.news, look)
        self.news.show()
        announce(self, self.news.text())
