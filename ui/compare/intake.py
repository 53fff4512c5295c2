"""The empty page: a place for each document, the sample, and recent files."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QWidget

from pipelines.language.words import tr
from ui.parts.intake import RecentFiles, Slot, centred, in_the_middle, slot_at
from ui.parts.widgets import STRETCH, button, label, row

if TYPE_CHECKING:  # this page is painted before they are imported
    from pipelines.documents.reader import Source
    from ui.compare.picker import Picker

SIDES = ("The earlier version", "The new version")
_ABOUT = "See every change, tracked or not, and which ones matter. Nothing leaves this computer."
_EXAMPLES = ("The draft that you sent, or your order", "The draft that came back, or the supplier's confirmation")
_FORMATS = "Contracts: Word, PDF, scans, pictures or text. Orders: also Excel, OpenDocument, CSV, XML or e-mail."


class Intake(QWidget):
    sample_wanted = Signal()
    contract_sample_wanted = Signal()
    file_wanted = Signal(int)  # for this side
    text_wanted = Signal(int)
    emptied = Signal(int)
    recent_wanted = Signal(object)  # a Path

    def __init__(self, picker: "Picker | None" = None) -> None:
        super().__init__()
        ways = (self.file_wanted.emit, self.text_wanted.emit, self.emptied.emit)
        self.slots = [Slot(*(partial(way, side) for way in ways)) for side in range(len(SIDES))]
        for slot, title, example in zip(self.slots, SIDES, _EXAMPLES, strict=True):
            slot.describe(title, example)
        self.sample = button(tr("Try it on a sample order"), self.sample_wanted.emit, "primary")
        self.contract_sample = button(tr("Try it on a sample contract"), self.contract_sample_wanted.emit, "primary")
        self._recent_card = RecentFiles()
        self._recent_card.picked.connect(self.recent_wanted)
        self.recent = self._recent_card.list
        slots = row(*self.slots, gap=16)
        slots.setStretch(0, 1)
        slots.setStretch(1, 1)
        parts = (
            centred(label(tr("Compare two versions of a contract or an order"), "title")),
            centred(label(tr(_ABOUT), "muted", wrap=True)),
            slots,
            centred(label(tr(_FORMATS), "muted", wrap=True)),
            row(STRETCH, self.sample, self.contract_sample, STRETCH),
            self._recent_card,
        )
        self.setLayout(in_the_middle(*parts))
        if picker:
            self.use(picker)

    def use(self, picker: "Picker") -> None:
        self.file_wanted.connect(picker.choose)
        self.text_wanted.connect(picker.paste)
        self.recent_wanted.connect(lambda path: picker.take([path]))

    def show_state(self, sources: Sequence["Source | None"], recent: list[Path]) -> None:
        for slot, source in zip(self.slots, sources, strict=True):
            slot.hold(source)
        self._recent_card.show_files(recent)

    def side_at(self, point: QPoint) -> int | None:
        return slot_at(self.slots, point)
