"""One window at a time, each with a service of its own, and the way from one workspace to the next."""

import contextlib
import gc
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer, Signal

from pipelines.service.errors import USER_ERRORS
from pipelines.service.safekeeping import PassphraseError
from pipelines.service.service import Service
from pipelines.service.workspace_list import WorkspaceList, is_workspace
from ui.jobs import Job, Jobs
from ui.language import speak_as_chosen
from ui.parts.dialogs import ChoiceDialog
from ui.theme import Theme
from ui.window import Window
from ui.workspace import keyring
from ui.workspace.door import Door
from ui.workspace.forms import shown_name

Opener = Callable[[Path, str | None], Service]
_CLICK_MILLISECONDS = 30
_RUNNING = "Tickclause is still working in this workspace. If you go on, that work is cancelled, and recorded as such."
_REPLACED = "This workspace was restored, encrypted or given a new passphrase elsewhere."


class Session(QObject):
    ended = Signal()
    shown = Signal(object)  # each Window, once it has its service

    def __init__(self, opener: Opener, make_window: Callable[[Service], Window]) -> None:
        super().__init__()
        self.window: Window | None = None
        self.door: Door | None = None
        self.jobs = Jobs(self)
        self._opener, self._make_window = opener, make_window
        self._early: Window | None = None  # is in view, and waits for its service
        self._files: list[Path] = []  # that were named at the start
        self._next: tuple[Service, str] | None = None  # waits for the present window to close
        self._waiting: str | None = None  # the words of a reopening that waits for the work in hand
        self._is_renewing = False  # the present window has been asked to make way for a fresh one
        self._folder = Path()  # the last one opened, or the one to start with

    def start(self, service: Service | Path, passphrase: str | None = None, files: Sequence[Path] = ()) -> None:
        self._files, self._folder = list(files), service if isinstance(service, Path) else service.workspace
        try:
            opened = self._opener(service, passphrase) if isinstance(service, Path) else service
        except USER_ERRORS as error:
            Theme("system", self.jobs).deleteLater()  # it only has to dress the dialog
            self._refuse(self._folder, passphrase, "", error)
        else:
            self._show(opened, "")

    def take_over(self, window: Window, service: Service | Path, passphrase: str | None = None) -> None:
        """Like `start`, for a window that is in view already. The workspace is opened beside its thread."""
        self._early, self._folder = window, service if isinstance(service, Path) else service.workspace
        if isinstance(service, Path):
            self._open(service, passphrase, "")
        else:
            self._show(service, "")

    def reopen(self, folder: Path, words: str = "") -> None:
        assert self.window
        context = self.window.context
        if folder == context.service.workspace:
            self._waiting, self._is_renewing = words, True
            later = " The window is renewed when the work in hand has ended." * context.jobs.is_turn_taken
            if sentence := (words + later).strip():
                context.messages.tell(sentence)
            self._go_on()
        elif context.jobs.is_turn_taken:
            choices = {"Cancel the work and go on": partial(self._choose, folder, words)}
            ChoiceDialog(self.window, "Leave this workspace?", _RUNNING, choices).open()
        else:
            self._choose(folder, words)

    def close(self) -> None:
        self.jobs.close()
        self._drop_next()
        if self.window:
            self.window.removeEventFilter(self)
            self.window.context.jobs.close()
            self.window.context.service.close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():  # else it is only minimised
            QTimer.singleShot(0, self, self._after_closing)
        elif event.type() == QEvent.Type.WindowActivate:
            QTimer.singleShot(0, self, self._notice_replacement)
        return False

    def _notice_replacement(self) -> None:
        """Once for each window: its user may decline, as when the new passphrase is not at hand."""
        if not (self.window and self.window.isVisible()) or self._is_renewing or self.door or not self.jobs.is_idle:
            return
        context = self.window.context
        # While its own restore is at work, that will do the asking. An unplugged drive must not get an empty workspace.
        if context.jobs.is_idle and context.service.is_replaced and is_workspace(context.service.workspace):
            self.reopen(context.service.workspace, _REPLACED)

    def _go_on(self) -> None:
        if self.window and self._waiting is not None and not self.window.context.jobs.is_turn_taken:
            service, words, self._waiting = self.window.context.service, self._waiting, None
            self._open(service.workspace, keyring.take(service.workspace) or service.passphrase, words)

    def _choose(self, folder: Path, words: str = "") -> None:
        self._open(folder, keyring.take(folder), words)

    def _open(self, folder: Path, passphrase: str | None, words: str) -> None:
        """The present window stays until the other workspace is open."""

        def work(job: Job) -> Service | Exception:
            try:
                return self._opener(folder, passphrase)
            except USER_ERRORS as error:
                return error

        def done(result: Service | Exception) -> None:
            if isinstance(result, Exception):
                self._refuse(folder, passphrase, words, result)
            else:
                self._enter(result, words)

        self.jobs.start(work, done, lambda sentence: done(RuntimeError(sentence)), in_turn=True)

    def _refuse(self, folder: Path, passphrase: str | None, words: str, error: Exception) -> None:
        was_given = passphrase and (self.door or not self.window)  # else it is the one that the window had
        if self.door is None:
            self.door = Door(self.window, self.jobs)
            if self._early:  # it stands over that window, but there is still nothing to go back to
                self.door.setParent(self._early, self.door.windowFlags())
            self.door.wanted.connect(self._choose)
            self.door.rejected.connect(self._turn_back)
            self.door.open()
        is_locked = isinstance(error, PassphraseError)
        self.door.show_problem(folder, "" if is_locked and not was_given else str(error), is_locked, passphrase, words)

    def _turn_back(self) -> None:
        self.door = None
        if self.window is None:
            self.ended.emit()

    def _enter(self, service: Service, words: str) -> None:
        if door := self.door:
            self.door = None
            door.accept()
        if self.window is None:
            self._show(service, words)
            return
        self._drop_next()
        self._next = service, words
        if not self.window.close():  # a page asks about changes that are not saved
            for question in self.window.findChildren(ChoiceDialog):
                question.rejected.connect(self._drop_next)

    def _drop_next(self) -> None:
        if self._next:
            self._next[0].close()
        self._next = None

    def _after_closing(self) -> None:
        if (old := self.window) is None or old.isVisible():
            return
        old.removeEventFilter(self)
        old.context.service.close()
        following, self._next, self._waiting, self.window = self._next, None, None, None
        if following:
            gc.unfreeze()  # the first window was frozen with the code, and its documents must not stay in memory
            self._show(*following, before=old)
        else:
            self.ended.emit()
        old.deleteLater()

    def _show(self, service: Service, words: str, before: Window | None = None) -> None:
        if self._early and self._early.is_pressed:  # its buttons are about to be moved, which would lose the click
            QTimer.singleShot(_CLICK_MILLISECONDS, self, partial(self._show, service, words))
            return
        speak_as_chosen()
        self.window = window = self._early or self._make_window(service)
        self._early = None
        self._is_renewing = False
        if service.workspace != self._folder:  # the user's choice, which the next start keeps
            self._folder = service.workspace
            with contextlib.suppress(*USER_ERRORS):  # it is open all the same
                WorkspaceList().use(service.workspace)
        if before:
            window.restoreGeometry(before.saveGeometry())
            if before.context.service.workspace == service.workspace:
                page = next(index for index, each in enumerate(before.sidebar.buttons) if each.isChecked())
                window.sidebar.chosen.emit(page)
        window.setWindowTitle(f"{shown_name(WorkspaceList().name_of(service.workspace))} – Tickclause")
        window.reopen_wanted.connect(self.reopen)
        if window.is_ready:
            window.show()
            window.activateWindow()
        else:
            window.attach(service)
        window.installEventFilter(self)
        window.context.jobs.ended.connect(self._go_on)
        window.context.jobs.ended.connect(self._notice_replacement)
        window.context.jobs.ended.connect(service.guard_files)
        if files := self._files:
            self._files = []
            window.open_files(files)
        if (problem := service.write_problem()) or words:
            window.context.messages.tell(f"{words} {problem or ''}".strip(), look="warn" if problem else "plain")
        self.shown.emit(window)
