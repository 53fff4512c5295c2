"""What the pages have in common while they wait for a document."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QListWidget, QListWidgetItem, QWidget

from pipelines.language.words import tr
from ui.parts.widgets import STRETCH, ShortLabel, button, column, frame, label, row, set_look, tip

if TYPE_CHECKING:  # slow to import
    from pipelines.documents.reader import Source


class RecentFiles(QFrame):
    picked = Signal(object)  # a Path

    def __init__(self) -> None:
        super().__init__()
        self._paths: list[Path] = []
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Recent files"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.list.itemActivated.connect(lambda item: self.picked.emit(self._paths[self.list.row(item)]))
        self.setProperty("look", "card")
        self.setLayout(column(label(tr("Recent files"), "strong"), self.list, margins=(12, 10, 12, 6)))
        self.list.setMinimumHeight(self.fontMetrics().height() * 2)  # it gives way on a low screen
        self.setMaximumHeight(240)

    def show_files(self, paths: list[Path]) -> None:
        self._paths = paths
        self.list.clear()
        for path in paths:
            item = QListWidgetItem(f"{name_of(path)}   {tr('in', 'folder')} {name_of(path.parent)}", self.list)
            item.setToolTip(tip(str(path)))
        self.setVisible(bool(paths))


class Slot(QFrame):
    """The place for one document."""

    def __init__(self, choose: Callable[[], object], paste: Callable[[], object], remove: Callable[[], object]) -> None:
        super().__init__()
        self._title, self._example = centred(label(look="headline")), centred(label(wrap=True))
        self.name = centred(ShortLabel("muted"))
        self.choose, self.paste = button(tr("Choose a file…"), choose), button(tr("Paste text…"), paste)
        self._remove = button(tr("Remove"), remove)
        parts = (self._title, self._example, self.name, row(STRETCH, self.choose, self.paste, self._remove, STRETCH))
        self.setLayout(column(STRETCH, *parts, STRETCH, gap=12, margins=(16, 10, 16, 10)))
        self.setMinimumHeight(170)

    def describe(self, title: str, example: str) -> None:
        """Takes English, or words that are translated already."""
        title = tr(title)
        self._title.setText(title)
        self._example.setText(tr(example))
        self._example.setVisible(bool(example))
        for each, words in ((self.choose, "Choose a file:"), (self.paste, "Paste text:"), (self._remove, "Remove")):
            each.setAccessibleName(f"{tr(words)} {title.lower()}")

    def hold(self, source: "Source | None") -> None:
        self.name.setText(f"✓ {source.name}" if source else tr("Drop a file here"))
        set_look(self.name, "strong" if source else "muted")
        set_look(self, "filled" if source else "slot")
        self._remove.setVisible(source is not None)


def name_of(path: Path) -> str:
    """As `Source.file` names it."""
    return path.name.encode(errors="replace").decode() or str(path)


def slot_at(slots: Sequence[Slot], point: QPoint) -> int | None:
    """The slot under a point on the screen."""
    hits = (at for at, slot in enumerate(slots) if slot.isVisible() and slot.rect().contains(slot.mapFromGlobal(point)))
    return next(hits, None)


def centred(text: QLabel) -> QLabel:
    text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return text


def in_the_middle(*parts: QWidget | QLayout) -> QLayout:
    middle = frame(column(STRETCH, *parts, STRETCH, gap=14))
    middle.setMaximumWidth(860)
    layout = row(STRETCH, middle, STRETCH)
    layout.setStretch(1, 100)
    return layout
