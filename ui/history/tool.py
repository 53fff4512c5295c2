"""What the History page asks of the tools that stand around its list."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QDialog, QWidget

from storage.store import Listing
from ui.context import Context


class Tool(QWidget):
    changed = Signal()  # the list of runs is out of date
    run_wanted = Signal(str, str)  # a run's id and task

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def select(self, run: Listing | None) -> None:
        """The run that is chosen in the list."""

    def refresh(self) -> None:
        """The page has come into view, or the runs have changed."""


def size_within_screen(dialog: QDialog, width: int, height: int) -> None:
    """With room for its title bar, or its buttons would lie below a small screen."""
    dialog.resize(QSize(width, height).boundedTo(dialog.screen().availableSize() - QSize(24, 48)))
