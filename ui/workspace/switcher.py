"""The open workspace, and the way to another."""

from PySide6.QtWidgets import QWidget

from ui.context import Context


class Switcher(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
