"""The Rules page. It is built when it is first shown, so that the window opens as quickly as without it."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ui.context import Context
from ui.parts.widgets import column

if TYPE_CHECKING:
    from ui.rules.desk import Desk


class RulesPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._column = context, column()
        self.setLayout(self._column)

    @cached_property
    def desk(self) -> "Desk":
        from ui.rules.desk import Desk

        self._column.addWidget(desk := Desk(self._context))
        self.setFocusProxy(desk.packs)
        return desk

    def open_pack(self, name: str) -> None:
        self.desk.refresh(name)
        self.desk.packs.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        """The command line and the packs folder change packs too."""
        if not event.spontaneous():
            self.desk.show()
            self.desk.refresh()
            self.desk.packs.setFocus()
