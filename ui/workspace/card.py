"""The Settings card for the workspace."""

from PySide6.QtWidgets import QWidget

from ui.context import Context


class WorkspaceCard(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
