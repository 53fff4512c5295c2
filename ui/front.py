"""What the window shows before its workspace is open. It imports nothing heavy, so that it is painted at once."""

import os
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import QKeySequence, QPaintEvent, QShortcut
from PySide6.QtWidgets import QMainWindow, QPushButton, QSizePolicy, QStackedWidget, QWidget

from pipelines.language.words import tr
from pipelines.service.workspace_list import MAIN, WorkspaceList
from ui.ask.bar import KEY, AskBar
from ui.compare.intake import Intake
from ui.memory import Memory
from ui.parts.message_bar import MessageBar
from ui.parts.widgets import button, column, frame, row, shortcut
from ui.sidebar import Sidebar
from ui.theme import Theme

if TYPE_CHECKING:
    from ui.in_view import InView

FIRST_SIZE = (1440, 860)
# In the order of their Ctrl+number keys, so a new page goes last.
TITLES = ("Compare", "History", "Settings", "Review", "Match", "Other tasks", "Rules", "Health")
SIDEBAR = ("Compare", "Review", "Match", "Other tasks", None, "History", "Rules", "Health", "Settings")


class Pages(QStackedWidget):
    """Only the page in view is measured. The others would slow every layout, and could push the window off a screen."""

    def __init__(self) -> None:
        super().__init__()
        self.currentChanged.connect(lambda: self.updateGeometry())

    def minimumSizeHint(self) -> QSize:
        page = self.currentWidget()
        return page.minimumSizeHint() if page else QSize()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()  # it is given all the room that is left

    def hasHeightForWidth(self) -> bool:
        return False


class Front(QMainWindow):
    """The sidebar, the ask bar and the empty Compare page. What the user asks of them is held until `_release`."""

    painted = Signal()

    def __init__(self, workspace: Path, in_view: Callable[[], "InView"]) -> None:
        super().__init__()
        # Only read: a folder that may yet be refused gets no file of ours.
        memory = Memory(workspace) if os.path.exists(workspace / "window.ini") else None  # noqa: PTH110 - never raises
        self.is_ready = False
        self._held: dict[Hashable, Callable[[], object]] = {}
        self._early_keys: list[QShortcut] = []
        self._theme = Theme(memory.text("appearance", "system") if memory else "system", self)
        name = WorkspaceList().name_of(workspace)
        name = tr(name, "workspace") if name == MAIN else name
        self._nameplate = _nameplate(name)
        self._switching = frame(column(self._nameplate, margins=(0, 0, 0, 8)))
        order = [None if title is None else TITLES.index(title) for title in SIDEBAR]
        self.sidebar, self.pages = Sidebar(TITLES, order, self._switching), Pages()
        self.ask, self._messages, self._intake = AskBar(None, in_view, self.pages), MessageBar(), Intake()
        body = column(self.ask, self.pages, self._messages, gap=6, margins=(12, 8, 12, 8))
        body.setStretch(1, 1)
        self.setCentralWidget(frame(row(self.sidebar, body, gap=0)))
        self.pages.addWidget(self._intake)
        self._intake.show_state([None, None], memory.recent() if memory else [])
        self._intake.slots[0].choose.setFocus()
        self.sidebar.mark(0)
        self.sidebar.state.setText(tr("Starting…", "program"))
        self.ask.show_example(TITLES[0])
        self.setWindowTitle(f"{name} – Tickclause")
        self.setAcceptDrops(True)
        self._hold_requests()
        shortcut(self, KEY, self.ask.take_focus)
        shortcut(self, "Ctrl+Q", self.close)
        if not self.restoreGeometry(memory.state("geometry") if memory else QByteArray()):
            room = self.screen().availableGeometry()
            self.resize(min(FIRST_SIZE[0], room.width()), min(FIRST_SIZE[1], room.height() - 32))  # less a title bar

    @property
    def is_pressed(self) -> bool:
        return any(each.isDown() for each in self.findChildren(QPushButton))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.is_ready:
            self.painted.emit()

    def _when_ready(self, act: Callable[[], object], kind: Hashable | None = None) -> None:
        """Of several acts of one `kind` the last counts, so that impatient clicks open one dialog."""
        if self.is_ready:
            act()
        else:
            self._held.pop(kind, None)
            self._held[act if kind is None else kind] = act
            self.setCursor(Qt.CursorShape.BusyCursor)

    def _early_key(self, keys: str, pressed: Callable[[], object], focus: QWidget | None = None) -> None:
        """A shortcut that ends with the wait."""
        made = QShortcut(QKeySequence(keys), focus or self)
        made.setContext(Qt.ShortcutContext.WidgetShortcut if focus else Qt.ShortcutContext.WindowShortcut)
        made.activated.connect(pressed)
        self._early_keys.append(made)

    def _hold_requests(self) -> None:
        def hold(signal: SignalInstance, kind: str | None) -> None:
            def heard(*details: object) -> None:
                if not self.is_ready:
                    self._when_ready(partial(signal.emit, *details), kind)

            signal.connect(heard)

        intake = self._intake
        hold(self.sidebar.chosen, "page")
        hold(intake.file_wanted, "dialog")
        hold(intake.text_wanted, "dialog")
        hold(intake.recent_wanted, None)
        hold(intake.sample_wanted, "sample")
        hold(intake.contract_sample_wanted, "sample")
        self.sidebar.chosen.connect(self.sidebar.mark)
        self.ask.seen.setEnabled(False)
        for keys in ("Return", "Enter"):
            self._early_key(keys, partial(self._when_ready, self.ask.field.returnPressed.emit, "ask"), self.ask.field)

    def _put_switcher(self, switcher: QWidget, its_button: QWidget) -> None:
        layout = self._switching.layout()
        assert layout
        layout.addWidget(switcher)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setTabOrder(self._nameplate, its_button)
        if self.focusWidget() is self._nameplate:
            its_button.setFocus()
        self._nameplate.hide()
        self._nameplate.deleteLater()

    def _release(self) -> None:
        self.is_ready = True
        for key in self._early_keys:
            key.setEnabled(False)
        self.ask.seen.setEnabled(True)
        self.unsetCursor()
        held, self._held = self._held, {}
        for act in held.values():
            act()


def _nameplate(name: str) -> QPushButton:
    """Keeps the place of the switcher, which needs the service."""
    made = button(f"{name} ▾", name=f"{tr('Workspace')}: {name}")
    made.setStyleSheet("QPushButton:!focus { border-color: #33435e; }")
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return made
