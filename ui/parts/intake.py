"""What the pages have in common while they wait for a document."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QListWidget, QListWidgetItem, QWidget

from pipelines.documents.reader import Source
from ui.parts.widgets import STRETCH, column, frame, label, row, tip


class RecentFiles(QFrame):
    picked = Signal(object)  # a Path

    def __init__(self) -> None:
        super().__init__()
        self._paths: list[Path] = []
        self.list = QListWidget()
        self.list.setAccessibleName("Recent files")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.list.itemActivated.connect(lambda item: self.picked.emit(self._paths[self.list.row(item)]))
        self.setProperty("look", "card")
        self.setLayout(column(label("Recent files", "strong"), self.list, margins=(12, 10, 12, 6)))
        self.setMaximumHeight(220)

    def show_files(self, paths: list[Path]) -> None:
        self._paths = paths
        self.list.clear()
        for path in paths:
            item = QListWidgetItem(f"{Source.file(path).name}   in {Source.file(path.parent).name}", self.list)
            item.setToolTip(tip(str(path)))
        self.setVisible(bool(paths))


def centred(text: QLabel) -> QLabel:
    text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return text


def in_the_middle(*parts: QWidget | QLayout) -> QLayout:
    middle = frame(column(STRETCH, *parts, STRETCH, gap=16))
    middle.setMaximumWidth(860)
    layout = row(STRETCH, middle, STRETCH)
    layout.setStretch(1, 100)
    return layout
