"""The ways to hand in papers, and the Match page while the ledger is empty."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from pipelines.documents.reader import CONTAINERS, FORMATS, Source
from pipelines.language.words import tr
from ui.match.scrolled import scrolled
from ui.memory import Memory
from ui.parts.dialogs import choose_files, file_kinds
from ui.parts.intake import centred, in_the_middle
from ui.parts.widgets import STRETCH, button, column, frame, label, row

_ABOUT = "Get a list to pay, hold or review, with the most money at risk first. Nothing leaves this computer."
_FORMATS = "Orders, delivery notes, invoices and credit notes: PDF, scans, e-invoices, Excel or CSV lists, mail or ZIP."
_SAMPLE = "The sample is added to this workspace's ledger. One click voids it again."
_LISTS = [suffix for suffix, kind in FORMATS.items() if kind in ("csv", "workbook")]
_Mode = QFileDialog.FileMode


class Picker(QObject):
    picked = Signal(object)  # a list of Paths to match
    single = Signal(object)  # a Source to read

    def __init__(self, memory: Memory, owner: QWidget) -> None:
        super().__init__(owner)
        self._memory, self._owner = memory, owner

    def choose(self) -> None:
        kinds = file_kinds("Documents", dict.fromkeys((*FORMATS, *CONTAINERS)))
        choose_files(self._owner, self._memory, "Choose files to match", kinds, _Mode.ExistingFiles, self.picked.emit)

    def choose_folder(self) -> None:
        choose_files(self._owner, self._memory, "Choose a folder to match", "", _Mode.Directory, self.picked.emit)

    def choose_single(self) -> None:
        self._choose_one("Choose a document to read", file_kinds("Documents", FORMATS), self.single.emit)

    def choose_list(self, title: str, chosen: Callable[[Source], object]) -> None:
        self._choose_one(title, file_kinds("Lists", _LISTS), chosen)

    def _choose_one(self, title: str, kinds: str, chosen: Callable[[Source], object]) -> None:
        def take(paths: list[Path]) -> None:
            chosen(Source.file(paths[0]))

        choose_files(self._owner, self._memory, title, kinds, _Mode.ExistingFile, take)


class Intake(QWidget):
    def __init__(self, picker: Picker, has_sample: bool) -> None:
        super().__init__()
        self.folder, self.choose = (
            button(tr("Choose a folder…"), picker.choose_folder),
            button(tr("Choose files…"), picker.choose),
        )
        self.single = button(tr("Only read one document…"), picker.choose_single)
        self.sample = button(tr("Try it on a sample week"), look="primary")
        words = map(centred, (label(tr("Drop this week's folder here"), "headline"), label(tr(_FORMATS), wrap=True)))
        buttons = row(STRETCH, self.folder, self.choose, self.single, STRETCH)
        slot = frame(column(STRETCH, *words, buttons, STRETCH, gap=12, margins=(16, 16, 16, 16)), "slot")
        slot.setMinimumHeight(180)
        sample = frame(column(row(STRETCH, self.sample, STRETCH), centred(label(tr(_SAMPLE), "muted", wrap=True))))
        title = centred(label(tr("Match invoices with their orders and deliveries"), "title"))
        middle = in_the_middle(title, centred(label(tr(_ABOUT), "muted", wrap=True)), slot, sample)
        self.setLayout(column(scrolled(frame(middle))))
        sample.setHidden(not has_sample)
        self.setFocusProxy(self.folder)
