"""Small building blocks. Qt guesses at rich text and eats ampersands: these show text as it is."""

import html
from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QSplitter,
    QStackedLayout,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from pipelines.values.text import one_line

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
STRETCH = None
GAP = 8
MOST_TIP_CHARACTERS = 1500
LEAST_ASIDE = 10  # characters: an aside that is cut shorter says nothing
Margins = tuple[int, int, int, int]


def tip(text: str) -> str:
    """A tooltip that shows exactly this text."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text[:MOST_TIP_CHARACTERS])}</p>" if text else ""


def literal(text: str) -> str:
    """For buttons and menus, where an ampersand marks a key and a tab starts a shortcut."""
    return one_line(text).replace("&", "&&")


def set_look(widget: QWidget, look: str) -> None:
    """Pick one of the looks in the style sheet."""
    widget.setProperty("look", look)
    widget.style().unpolish(widget)
    widget.style().polish(widget)


def label(text: str = "", look: str = "", wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("look", look)
    made.setWordWrap(wrap)
    if wrap:
        made.setMinimumWidth(1)  # or one long file name would widen the window
        made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


class ShortLabel(QLabel):
    """One line that gives way when room is short. Its tooltip has all of it."""

    def __init__(self, look: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("look", look)

    def setText(self, text: str) -> None:
        super().setText(one_line(text))
        self.setToolTip(tip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(40, self.sizeHint().width()), super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideMiddle, self.width() + 1)
        if self.property("look") == "muted" and len(shown) < min(len(self.text()), LEAST_ASIDE):
            return
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


def button(text: str, pressed: Callable[[], object] | None = None, look: str = "", name: str = "") -> QPushButton:
    made = QPushButton(literal(text))
    made.setProperty("look", look)
    made.setAccessibleName(name or text.rstrip("…▾ "))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAutoDefault(True)  # Enter presses the button that has the focus
    if pressed:
        made.clicked.connect(lambda: pressed())
    return made


def add_menu(owner: QPushButton) -> QMenu:
    menu = QMenu(owner)
    owner.setMenu(menu)
    return menu


def add_choice(menu: QMenu, text: str, chosen: Callable[[], object]) -> None:
    menu.addAction(literal(text)).triggered.connect(lambda: chosen())


def shortcut(owner: QWidget, keys: str, pressed: Callable[[], object], needs_focus: bool = False) -> None:
    """Works while `owner` is in view or, with `needs_focus`, while the keyboard is in it."""
    made = QShortcut(QKeySequence(keys), owner)
    if needs_focus:
        made.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    made.activated.connect(pressed)


def focus_next(parts: Sequence[QWidget]) -> None:
    usable = [part for part in parts if part.isVisible() and part.isEnabled()]
    current = next((index for index, part in enumerate(usable) if part.hasFocus()), -1)
    usable[(current + 1) % len(usable)].setFocus(Qt.FocusReason.TabFocusReason)


def give_key(target: QPushButton, keys: str) -> None:
    target.setShortcut(QKeySequence(keys))
    target.setToolTip(
        tip(f"{target.accessibleName()} ({target.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
    )


def for_reading(view: QTextEdit | QPlainTextEdit, name: str) -> None:
    view.setReadOnly(True)
    view.setUndoRedoEnabled(False)
    view.setTextInteractionFlags(
        Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
    )
    view.setTabChangesFocus(True)
    view.setAcceptDrops(False)  # a dropped file belongs to the window
    view.setAccessibleName(name)


def row(*parts: QWidget | QLayout | None, gap: int = GAP, margins: Margins = (0, 0, 0, 0)) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margins)


def column(*parts: QWidget | QLayout | None, gap: int = GAP, margins: Margins = (0, 0, 0, 0)) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margins)


def stack(owner: QWidget, *parts: QWidget) -> QStackedLayout:
    """A stack shows its first part at once. Without an owner, that would flash up as a window and take the keys."""
    made = QStackedLayout()
    for part in parts:
        part.setParent(owner)
        made.addWidget(part)
    return made


def frame(layout: QLayout, look: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("look", look)
    made.setLayout(layout)
    return made


def head(*parts: QWidget | None, left: int = 12) -> QFrame:
    """The strip at the top of a card."""
    made = frame(row(*parts, margins=(left, 0, 8, 0)), "head")
    made.setFixedHeight(made.fontMetrics().height() + 19)
    return made


def splitter(orientation: Qt.Orientation, parts: dict[QWidget, int], ruled: bool = False) -> QSplitter:
    """Each part comes with its share of the room."""
    made = QSplitter(orientation)
    made.setChildrenCollapsible(False)
    made.setHandleWidth(1 if ruled else GAP)
    made.setProperty("look", "ruled" if ruled else "")
    for part in parts:
        made.addWidget(part)
    made.setSizes([share * 100 for share in parts.values()])
    return made


def _filled(layout: QBoxLayout, parts: tuple[QWidget | QLayout | None, ...], gap: int, margins: Margins) -> QBoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(*margins)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        elif part is not None:
            layout.addWidget(part)
    return layout
