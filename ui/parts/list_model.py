"""The base of the flat Qt models, which show a sequence and replace it whole."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject

from ui.parts.widgets import ROOT, Index

Row = TypeVar("Row")


class ListModel(QAbstractTableModel, Generic[Row]):
    """Serves a list view, or with `columns` a table. A subclass adds `data`."""

    def __init__(self, parent: QObject | None = None, columns: int = 1) -> None:
        super().__init__(parent)
        self.rows: Sequence[Row] = ()
        self._columns = columns

    def load(self, rows: Sequence[Row]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def index(self, row: int, column: int = 0, parent: Index = ROOT) -> QModelIndex:
        return super().index(row, column, parent)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._columns
