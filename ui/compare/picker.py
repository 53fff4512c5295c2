"""The ways to hand in one side of a comparison: a file, pasted text, or a recent file."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from pipelines.documents.reader import FORMATS, Source
from pipelines.language.words import tr
from pipelines.values.text import shorten
from ui.compare.intake import SIDES as SIDES
from ui.memory import Memory
from ui.parts.dialogs import ask_for_text, choose_files, file_kinds
from ui.parts.widgets import add_choice

_PASTED_NAMES = ("pasted earlier version.txt", "pasted new version.txt")


def pasted(text: str, side: int) -> Source:
    return Source(_PASTED_NAMES[side], Source.pasted(text).content)


class Picker(QObject):
    picked = Signal(object, object)  # a list of Sources, and the side that they are meant for or None

    def __init__(self, memory: Memory, owner: QWidget) -> None:
        super().__init__(owner)
        self._memory, self._owner = memory, owner

    def choose(self, side: int | None = None) -> None:
        title = "Choose one or two files" if side is None else f"Choose {SIDES[side].lower()}"
        kinds, mode = file_kinds("Documents", FORMATS), QFileDialog.FileMode.ExistingFiles
        choose_files(self._owner, self._memory, title, kinds, mode, lambda paths: self.take(paths, side))

    def take(self, paths: list[Path], side: int | None = None) -> None:
        self._memory.add_recent(paths[:2])
        self.picked.emit([Source.file(path) for path in paths], side)

    def paste(self, side: int) -> None:
        ask_for_text(self._owner, SIDES[side].lower(), lambda text: self.picked.emit([pasted(text, side)], side))

    def fill_menu(self, menu: QMenu, side: int) -> None:
        menu.clear()
        add_choice(menu, tr("Choose another file…"), partial(self.choose, side))
        add_choice(menu, tr("Paste text…"), partial(self.paste, side))
        menu.addSeparator()
        for path in self._memory.recent():
            add_choice(menu, shorten(Source.file(path).name, 60), partial(self.take, [path], side))
