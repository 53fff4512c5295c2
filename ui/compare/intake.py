"""The empty page: a place for each document, the sample, and recent files."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QFrame, QWidget

from pipelines.documents.reader import Source
from ui.compare.picker import SIDES, Picker
from ui.parts.intake import RecentFiles, centred, in_the_middle
from ui.parts.widgets import STRETCH, ShortLabel, button, column, label, row, set_look

_ABOUT = "See every change, tracked or not, and which ones matter. Nothing leaves this computer."
_EXAMPLES = ("The draft that you sent, or your order", "The draft that came back, or the supplier's confirmation")
_FORMATS = "Contracts: Word, PDF, scans or text. Orders: also Excel, OpenDocument, CSV, XML or e-mail."


class _Slot(QFrame):
    def __init__(self, side: int, picker: Picker, emptied: "partial[None]") -> None:
        super().__init__()
        what = SIDES[side].lower()
        self.name = centred(ShortLabel("muted"))
        self.choose = button("Choose a file…", partial(picker.choose, side), name=f"Choose a file: {what}")
        paste = button("Paste text…", partial(picker.paste, side), name=f"Paste text: {what}")
        self._remove = button("Remove", emptied, name=f"Remove {what}")
        buttons = row(STRETCH, self.choose, paste, self._remove, STRETCH)
        title = centred(label(SIDES[side], "headline"))
        example = centred(label(_EXAMPLES[side], wrap=True))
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
        self.slots = [_Slot(side, picker, partial(self.emptied.emit, side)) for side in range(len(SIDES))]
        self.sample = button("Try it on a sample order", self.sample_wanted.emit, "primary")
        self.contract_sample = button("Try it on a sample contract", self.contract_sample_wanted.emit, "primary")
        self._recent_card = RecentFiles()
        self._recent_card.picked.connect(lambda path: picker.take([path]))
        self.recent = self._recent_card.list
        slots = row(*self.slots, gap=16)
        slots.setStretch(0, 1)
        slots.setStretch(1, 1)
        parts = (
            centred(label("Compare two versions of a contract or an order", "title")),
            centred(label(_ABOUT, "muted", wrap=True)),
            slots,
            centred(label(_FORMATS, "muted", wrap=True)),
            row(STRETCH, self.sample, self.contract_sample, STRETCH),
            self._recent_card,
        )
        self.setLayout(in_the_middle(*parts))

    def show_state(self, sources: Sequence[Source | None], recent: list[Path]) -> None:
        for slot, source in zip(self.slots, sources, strict=True):
            slot.hold(source)
        self._recent_card.show_files(recent)

    def side_at(self, point: QPoint) -> int | None:
        """The slot under a point on the screen."""
        hits = (side for side, slot in enumerate(self.slots) if slot.rect().contains(slot.mapFromGlobal(point)))
        return next(hits, None) if self.isVisible() else None
