"""The Health page."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ui.context import Context


class HealthPage(QWidget):
    run_wanted = Signal(str, str)  # a run's id and task

    def __init__(self, context: Context) -> None:
        super().__init__()
