"""The Settings card for roles."""

from PySide6.QtWidgets import QWidget

from ui.context import Context


class PeopleCard(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
