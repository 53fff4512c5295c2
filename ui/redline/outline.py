"""The clause outline, as a list to jump by."""

import bisect
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QHeaderView, QLineEdit, QTreeView, QWidget

from pipelines.contracts.redline.marked import NEW, OLD
from pipelines.documents.model import Block
from pipelines.language.words import tr
from pipelines.values.text import counted, shorten
from ui.parts.list_model import ListModel
from ui.parts.widgets import Index, column
from ui.redline.bands import Bands
from ui.redline.entries import WORDING
from ui.redline.phrases import captioned
from ui.redline.prose import Stretch, readable
from ui.theme import colours

SIZE = (460, 440)
_Role, _Key = Qt.ItemDataRole, Qt.Key
_MOVES = (_Key.Key_Up, _Key.Key_Down, _Key.Key_PageUp, _Key.Key_PageDown)


class Heading(NamedTuple):
    band: int
    place: Stretch
    level: int
    clause: str
    words: str
    changes: int = 0  # of wording, in it and below it


def headings(bands: Bands) -> list[Heading]:
    """The new version's headings, clauses and notes, with the headings that were deleted."""
    old, new = bands.marked.documents
    wording = [change for change in bands.marked.changes if change.type in WORDING]
    deleted = (change.old for change in wording if change.type == "delete" and change.old)
    gone = (
        block
        for span in deleted
        for block in old.blocks[old.block_at(span.start) : old.block_at(span.end) + 1]
        if block.is_heading and span.start <= block.start + block.label + 1 and block.end <= span.end
    )
    kept = (
        block
        for before, block in pairwise([Block(), *new.blocks])
        if (block.name != before.name if block.name else block.is_heading or (block.label and block.level))
    )
    found = sorted([*(_heading(bands, OLD, block) for block in gone), *(_heading(bands, NEW, block) for block in kept)])
    changed = sorted(
        bands.at(NEW, change.new.start) if change.new else bands.at(OLD, change.old.start if change.old else 0)
        for change in wording
    )
    return [
        item._replace(changes=bisect.bisect_left(changed, end) - bisect.bisect_left(changed, item.band))
        for item, end in zip(found, _ends(found, len(bands)), strict=True)
    ]


def _heading(bands: Bands, side: int, block: Block) -> Heading:
    words = shorten(readable(bands.marked.documents[side], block.start, min(block.end, block.start + 200)), 90)
    if block.name or side == OLD:
        words = captioned(tr(block.name or "Deleted"), words)
    place = Stretch(side, block.start, block.end)
    return Heading(bands.at(side, block.start), place, max(block.level, 1), block.clause, words)


def _ends(found: Sequence[Heading], last: int) -> list[int]:
    """The band at which each one gives way to another of its depth or above."""
    ends, open_ones = [last] * len(found), list[int]()
    for number, item in enumerate(found):
        while open_ones and found[open_ones[-1]].level >= item.level:
            ends[open_ones.pop()] = item.band
        open_ones.append(number)
    return ends


class _Headings(ListModel[Heading]):
    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | QColor | QFont | None:
        item = self.rows[index.row()]
        if index.column():
            if role == _Role.ForegroundRole:
                return QColor(colours().muted)
            return tr(counted(item.changes, "change")) if role == _Role.DisplayRole and item.changes else None
        if role == _Role.FontRole and item.level == 1:
            font = QApplication.font()
            font.setWeight(QFont.Weight.DemiBold)
            return font
        return "\u2003" * min(item.level - 1, 5) + item.words if role == _Role.DisplayRole else None


class Outline(QFrame):
    picked = Signal(object)  # a Stretch

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self._bands: Bands | None = None
        self._all: list[Heading] = []
        self.field, self.list, self.headings = QLineEdit(), QTreeView(), _Headings(self, columns=2)
        self.field.setPlaceholderText(tr("Type a clause's number or heading"))
        self.field.setAccessibleName(tr("Go to a clause"))
        self.list.setAccessibleName(tr("Outline"))
        self.list.setModel(self.headings)
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        self.list.setAllColumnsShowFocus(True)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setProperty("look", "popup")
        self.setLayout(column(self.field, self.list, margins=(8, 8, 8, 8)))
        self.field.textChanged.connect(self._narrow)
        self.field.returnPressed.connect(self._go)
        self.list.clicked.connect(self._go)
        self.list.activated.connect(self._go)

    def open(self, bands: Bands, band: int, corner: QPoint) -> None:
        """At the clause that holds `band`, with its top right at `corner`."""
        if bands is not self._bands:
            self._bands, self._all = bands, headings(bands)
        self.field.clear()
        self._narrow()
        self.setGeometry(corner.x() - SIZE[0], corner.y(), *SIZE)
        self.show()
        here = self.headings.index(max(bisect.bisect_right(self._all, band, key=lambda item: item.band) - 1, 0), 0)
        self.list.setCurrentIndex(here)
        self.list.scrollTo(here, QTreeView.ScrollHint.PositionAtCenter)
        self.field.setFocus()
        if not self._all:
            self.field.setPlaceholderText(tr("This contract has no headings or numbered clauses"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVES:
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _narrow(self) -> None:
        self.field.setPlaceholderText(tr("Type a clause's number or heading"))
        query = self.field.text().strip().casefold()
        shown = [item for item in self._all if item.clause.casefold().startswith(query)]
        self.headings.load(shown or [item for item in self._all if query in item.words.casefold()])
        self.list.setCurrentIndex(self.headings.index(0, 0))

    def _go(self) -> None:
        if self.isVisible() and (index := self.list.currentIndex()).isValid():
            self.hide()
            self.picked.emit(self.headings.rows[index.row()].place)
