"""A card around a contract's text, with the tools that any reading needs: the outline, the search and the zoom."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFrame

from pipelines.language.words import tr
from ui.memory import Memory
from ui.parts.widgets import button, shortcut, tip
from ui.redline.outline import Outline
from ui.redline.reader import Reader
from ui.redline.search import SearchBar

ZOOMS = range(-2, 11)  # points above the window's type


class ReaderCard(QFrame):
    def __init__(self, memory: Memory, reader: Reader, searched: str = "both versions") -> None:
        super().__init__()
        self._memory, self.reader = memory, reader
        self.outline, self.search = Outline(self), SearchBar(reader, searched)
        self.outliner = button(tr("Outline ▾"), self._open_outline, "link")
        self.finder = button(tr("Find"), self.search.open, "link")
        for tool, keys in ((self.outliner, "Ctrl+G"), (self.finder, "Ctrl+F")):
            # A button's own key acts a moment late, and the first letters typed would mark a change.
            shortcut(self, keys, tool.click)
            tool.setToolTip(tip(f"{tool.accessibleName()} ({keys})"))
        self.setProperty("look", "card")
        self.search.closed.connect(reader.setFocus)
        self.outline.picked.connect(partial(reader.reveal, at_top=True))
        reader.zoomed.connect(self.zoom)
        for keys, by in (("F3", 1), ("Shift+F3", -1)):
            shortcut(self, keys, partial(self.search.step, by))
        for keys, by in (("Ctrl++", 1), ("Ctrl+=", 1), ("Ctrl+-", -1)):
            shortcut(self, keys, partial(self.zoom, by))
        self.zoom(0)

    def zoom(self, by: int) -> None:
        kept = self._memory.text("redline/zoom")
        size = next((step for step in ZOOMS if str(step) == kept), 0)
        size = size + by if size + by in ZOOMS else size
        if by:
            self._memory.keep("redline/zoom", str(size))
        self.reader.set_points(self.font().pointSizeF() + size)

    def _open_outline(self) -> None:
        if bands := self.reader.bands:
            corner = self.finder.mapToGlobal(QPoint(self.finder.width(), self.finder.height() + 4))
            self.outline.open(bands, self.reader.top.band, corner)
