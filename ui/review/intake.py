"""The empty Review page: a place for the contract, the sample, and recent files."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pipelines.contracts.review.result import DISCLAIMER
from pipelines.language.words import tr
from ui.parts.intake import RecentFiles, centred, in_the_middle
from ui.parts.widgets import STRETCH, button, column, frame, label, row
from ui.review.picker import Picker

_ABOUT = (
    "Get its key terms, where it departs from your playbook, and wording to send back. Nothing leaves this computer."
)
_SEVERAL = "Word, PDF, a scan or text. Several files, or a folder, give one table of terms."


class Intake(QWidget):
    sample_wanted = Signal()

    def __init__(self, picker: Picker) -> None:
        super().__init__()
        self.choose = button(tr("Choose files…"), picker.choose)
        self.folder = button(tr("Choose a folder…"), picker.choose_folder)
        self.paste = button(tr("Paste text…"), picker.paste)
        self.sample = button(tr("Try it on a sample contract"), self.sample_wanted.emit, "primary")
        self.recent = RecentFiles()
        self.recent.picked.connect(lambda path: picker.picked.emit([path]))
        words = (centred(label(tr("Drop a contract here"), "headline")), centred(label(tr(_SEVERAL), wrap=True)))
        buttons = row(STRETCH, self.choose, self.folder, self.paste, STRETCH)
        slot = frame(column(STRETCH, *words, buttons, STRETCH, gap=12, margins=(16, 16, 16, 16)), "slot")
        slot.setMinimumHeight(130)
        self.setLayout(
            in_the_middle(
                centred(label(tr("Review a contract from your side"), "title")),
                centred(label(tr(_ABOUT), "muted", wrap=True)),
                slot,
                centred(label(tr(DISCLAIMER), "muted", wrap=True)),
                row(STRETCH, self.sample, STRETCH),
                self.recent,
            )
        )
