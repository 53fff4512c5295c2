"""The open workspace, and the way to another."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from pipelines.language.words import tr
from pipelines.service.errors import USER_ERRORS
from pipelines.service.workspace_list import MAIN, Entry, WorkspaceList, is_encrypted
from ui.context import Context
from ui.jobs import Jobs
from ui.parts.widgets import add_choice, add_menu, button, column, label, literal, tip
from ui.workspace import keyring
from ui.workspace.forms import NewWorkspaceForm, choose_workspace, shown_name

KEY = "Ctrl+Shift+O"
_LIGHT, _AMBER = "#c9d1de", "#f2c86b"  # the sidebar is dark in both looks
_FRAME = "QPushButton:!focus { border-color: #33435e; }"
_WORD = re.compile(r"[^\s\u2e80-\u9fff]+\s*|\S\s*")  # Chinese may break after any character
_visited: dict[Path, None] = {}  # so that there is a way back to one that is on no list


class Switcher(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._service = service = context.service
        _visited[service.workspace] = None
        self.name = shown_name(WorkspaceList().name_of(service.workspace))
        about = tr(f"Workspace: {self.name}{', encrypted' * service.is_encrypted}")
        self.button, self.state = button("", name=about), label(tr("Cannot be written"))
        self.button.setShortcut(KEY)
        self.button.setToolTip(tip(f"{about} ({KEY})\n{service.workspace}"))
        self.button.setStyleSheet(_FRAME)
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if service.is_encrypted:
            self.button.setIcon(_lock())
        self.state.setStyleSheet(f"color: {_AMBER}; padding-left: 7px")
        menu = add_menu(self.button)
        menu.aboutToShow.connect(
            lambda: fill_menu(menu, self.window(), context.jobs, service.workspace, context.reopen, context.complain)
        )
        self.setLayout(column(self.button, self.state, gap=3, margins=(0, 0, 0, 8)))
        context.jobs.ended.connect(self._show_state)
        self._show_state()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On two lines if need be: matters for one client often differ only at the end."""
        room, metrics = self.width() - 30 - 12 * self._service.is_encrypted, self.button.fontMetrics()
        ends = [word.end() for word in _WORD.finditer(self.name)] or [0]
        cut = max((end for end in ends if metrics.horizontalAdvance(self.name[:end].rstrip()) <= room), default=ends[0])
        lines = filter(None, (self.name[:cut].strip(), self.name[cut:]))
        shown = (literal(metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, room)) for line in lines)
        indent = "" if self._service.is_encrypted else "  "  # Qt drops the padding of a button with a menu
        self.button.setText("\n".join(indent + line for line in shown) + " ▾")
        self.button.setShortcut(KEY)  # a new text takes it away

    def _show_state(self) -> None:
        problem = self._service.write_problem()
        self.state.setHidden(not problem)
        self.state.setToolTip(tip(tr(problem or "")))


def fill_menu(
    menu: QMenu,
    parent: QWidget,
    jobs: Jobs,
    present: Path,
    go: Callable[[Path, str], object],
    complain: Callable[[str], object],
) -> None:
    menu.clear()
    for stale in menu.findChildren(QMenu):
        stale.deleteLater()
    known = WorkspaceList()
    try:
        listed, in_use = known.entries(), known.at(present)
        unlisted = (Entry(folder.name, folder) for folder in _visited if not known.at(folder))
        entries = [*listed, *(entry for entry in unlisted if entry.is_there)]
    except USER_ERRORS as error:
        listed, entries, in_use = [], [], None
        complain(str(error))
    for entry in entries:
        state = "(encrypted)" if is_encrypted(entry.folder) else "" if entry.is_there else "(not found)"
        is_present = entry == in_use or entry.folder == present
        add_choice(
            menu, f"{shown_name(entry.name)} {tr(state)}", partial(go, present if is_present else entry.folder, "")
        )
        menu.actions()[-1].setCheckable(is_present)
        menu.actions()[-1].setChecked(is_present)
    menu.addSeparator()

    def made(folder: Path, passphrase: str | None) -> None:
        keyring.hand_on(folder, passphrase)
        go(folder, f"This is the new workspace, in {folder}.")

    add_choice(menu, tr("New workspace…"), lambda: NewWorkspaceForm(parent, jobs, made).open())
    add_choice(menu, tr("Open a folder…"), lambda: choose_workspace(parent, lambda folder: go(folder, ""), complain))

    def forget(entry: Entry) -> None:
        _visited.pop(entry.folder, None)
        try:
            known.forget(entry.name)
        except USER_ERRORS as error:
            complain(str(error))

    if others := [entry for entry in listed if entry.name != MAIN and entry != in_use]:
        offered = menu.addMenu(tr("Take off this list (its files stay)"))
        for entry in others:
            add_choice(offered, entry.name, partial(forget, entry))


def _lock() -> QIcon:
    picture = QPixmap(64, 64)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(_LIGHT), 7))
        painter.drawRoundedRect(QRectF(28, 11, 22, 36), 11, 11)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_LIGHT))
        painter.drawRoundedRect(QRectF(18, 28, 42, 30), 6, 6)
    return QIcon(picture)
