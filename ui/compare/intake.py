"""The empty page: a place for each document, the sample, and recent files."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QListWidget, QListWidgetItem, QWidget

from pipelines.documents.reader import Source
from ui.compare.picker import SIDES, Picker
from ui.parts.widgets import STRETCH, ShortLabel, button, column, frame, label, row, set_look, tip

_ABOUT = "See every change, tracked or not, and which ones matter. Nothing leaves this computer."
_EXAMPLES = ("The draft that you sent, or your order", "The draft that came back, or the supplier's confirmation")
_FORMATS = "Contracts: Word, PDF or text. Orders: also Excel, OpenDocument, CSV or e-mail."


class _Slot(QFrame):
    def __init__(self, side: int, picker: Picker, emptied: "partial[None]") -> None:
        super().__init__()
        what = SIDES[side].lower()
        self.name = _centred(ShortLabel("muted"))
        self.choose = button("Choose a file…", partial(picker.choose, side), name=f"Choose a file: {what}")
        paste = button("Paste text…", partial(picker.paste, side), name=f"Paste text: {what}")
        self._remove = button("Remove", emptied, name=f"Remove {what}")
        buttons = row(STRETCH, self.choose, paste, self._remove, STRETCH)
        title = _centred(label(SIDES[side], "headline"))
        example = _centred(label(_EXAMPLES[side], wrap=True))
        self.setLayout(column(STRETCH, title, example, self.name, buttons, STRETCH, gap=12, margins=(16, 16, 16, 16)))
        self.setMinimumHeight(180)

    def hold(self, source: Source | None) -> None:
        self.name.setText(f"✓ {source.name}" if source else "Drop a file here")
        set_look(self.name, "strong" if source else "muted")
        set_look(self, "filled" if source else "slot")
        self._remove.setVisible(source is not None)


class Intake(QWidget):
    sample_wanted = Signal()
    contract_sample_wanted = Signal()
    emptied = Signal(int)

    def __init__(self, picker: Picker) -> None:
        super().__init__()
        self._picker = picker
        self._paths: list[Path] = []
        self.slots = [_Slot(side, picker, partial(self.emptied.emit, side)) for side in range(len(SIDES))]
        self.sample = button("Try it on a sample order", self.sample_wanted.emit, "primary")
        self.contract_sample = button("Try it on a sample contract", self.contract_sample_wanted.emit, "primary")
        self.recent = QListWidget()
        self.recent.setAccessibleName("Recent files")
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.recent.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.recent.itemActivated.connect(self._take_recent)
        self._recent_card = frame(column(label("Recent files", "strong"), self.recent, margins=(12, 10, 12, 6)), "card")
        self._recent_card.setMaximumHeight(220)
        slots = row(*self.slots, gap=16)
        slots.setStretch(0, 1)
        slots.setStretch(1, 1)
        parts = (
            _centred(label("Compare two versions of a contract or an order", "title")),
            _centred(label(_ABOUT, "muted", wrap=True)),
            slots,
            _centred(label(_FORMATS, "muted", wrap=True)),
            row(STRETCH, self.sample, self.contract_sample, STRETCH),
            self._recent_card,
        )
        middle = frame(column(STRETCH, *parts, STRETCH, gap=16))
        middle.setMaximumWidth(860)
        layout = row(STRETCH, middle, STRETCH)
        layout.setStretch(1, 100)
        self.setLayout(layout)

    def show_state(self, sources: Sequence[Source | None], recent: list[Path]) -> None:
        for slot, source in zip(self.slots, sources, strict=True):
            slot.hold(source)
        self._paths = recent
        self.recent.clear()
        for path in recent:
            item = QListWidgetItem(f"{Source.file(path).name}   in {Source.file(path.parent).name}", self.recent)
            item.setToolTip(tip(str(path)))
        self._recent_card.setVisible(bool(recent))

    def side_at(self, point: QPoint) -> int | None:
        """The slot under a point on the screen."""
        hits = (side for side, slot in enumerate(self.slots) if slot.rect().contains(slot.mapFromGlobal(point)))
        return next(hits, None) if self.isVisible() else None

    def _take_recent(self, item: QListWidgetItem) -> None:
        self._picker.take([self._paths[self.recent.row(item)]])


def _centred(text: QLabel) -> QLabel:
    text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return text
