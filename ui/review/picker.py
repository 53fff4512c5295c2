"""The ways to hand in contracts for review: files, a folder, pasted text, or a recent file."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from pipelines.documents.reader import Source
from pipelines.language.words import tr
from pipelines.values.text import shorten
from ui.memory import Memory
from ui.parts.dialogs import ask_for_text, choose_files, file_kinds
from ui.parts.widgets import add_choice

_SUFFIXES = (".docx", ".pdf", ".txt", ".md", ".png", ".jpg", ".jpeg", ".tif", ".tiff")


def pasted(text: str) -> Source:
    return Source("pasted contract.txt", Source.pasted(text).content)


class Picker(QObject):
    picked = Signal(object)  # a list of Paths
    typed = Signal(object)  # a Source

    def __init__(self, memory: Memory, owner: QWidget) -> None:
        super().__init__(owner)
        self._memory, self._owner = memory, owner

    def choose(self) -> None:
        kinds, mode = file_kinds("Contracts", _SUFFIXES), QFileDialog.FileMode.ExistingFiles
        choose_files(self._owner, self._memory, "Choose one or more contracts", kinds, mode, self.picked.emit)

    def choose_folder(self) -> None:
        mode = QFileDialog.FileMode.Directory
        choose_files(self._owner, self._memory, "Choose a folder of contracts", "", mode, self.picked.emit)

    def paste(self) -> None:
        about = "Paste the whole contract, with its parties and its clause numbers."
        ask_for_text(self._owner, "a contract", lambda text: self.typed.emit(pasted(text)), about)

    def fill_menu(self, menu: QMenu) -> None:
        menu.clear()
        add_choice(menu, tr("Choose other files…"), self.choose)
        add_choice(menu, tr("Choose a folder…"), self.choose_folder)
        add_choice(menu, tr("Paste text…"), self.paste)
        menu.addSeparator()
        for path in self._memory.recent():
            add_choice(menu, shorten(Source.file(path).name, 60), partial(self.picked.emit, [path]))
