"""A step's structured output as a tree, whose branches are built only when they are opened."""

import json
from functools import cached_property
from typing import Any, overload

from pydantic import ValidationError
from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtWidgets import QTreeView

from pipelines.chain.evidence import Evidence
from pipelines.language.words import tr
from pipelines.values.text import shorten
from ui.parts.widgets import ROOT, Index, tip
from ui.theme import fixed_font

_TELLING = ("value", "title", "quote", "text", "message", "sku", "description", "name", "label", "field", "kind")
MOST_TO_OPEN = 2  # with more entries than this, an opened first one would push the rest out of sight


class _Node:
    def __init__(self, name: str, value: Any, parent: "_Node | None" = None, row: int = 0) -> None:
        self.name, self.value, self.parent, self.row = name, value, parent, row

    @property
    def size(self) -> int:
        return len(self.value) if isinstance(self.value, dict | list) else 0

    @cached_property
    def children(self) -> list["_Node"]:
        items = self.value.items() if isinstance(self.value, dict) else enumerate(self.value)
        return [_Node(str(name), value, self, row) for row, (name, value) in enumerate(items)]

    def evidence(self) -> Evidence | None:
        """The quote that this entry, or the nearest one around it, rests on."""
        if isinstance(self.value, dict):
            found = self.value.get("evidence") or self.value
            try:
                return Evidence.model_validate(found[0] if isinstance(found, list) else found)
            except ValidationError:
                pass
        return self.parent.evidence() if self.parent else None


def preview(value: Any) -> str:
    if isinstance(value, list):
        return f"[{len(value)}]"
    if isinstance(value, dict):
        return next((preview(value[name]) for name in _TELLING if value.get(name)), f"{{{len(value)}}}")
    return value if isinstance(value, str) else json.dumps(value)


class _OutputModel(QAbstractItemModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._root = _Node("", {})

    def load(self, output: dict[str, Any]) -> None:
        self.beginResetModel()
        replaced, self._root = self._root, _Node("", output)
        self.endResetModel()
        del replaced  # Qt points into it until the reset has ended

    def node(self, index: Index) -> _Node:
        node: _Node = index.internalPointer() if index.isValid() else self._root
        return node

    def index(self, row: int, column: int, parent: Index = ROOT) -> QModelIndex:
        node = self.node(parent)
        return self.createIndex(row, column, node.children[row]) if 0 <= row < node.size else QModelIndex()

    @overload
    def parent(self) -> QObject | None: ...
    @overload
    def parent(self, child: Index) -> QModelIndex: ...
    def parent(self, child: Index | None = None) -> QObject | QModelIndex | None:
        if child is None:
            return QObject.parent(self)
        above = self.node(child).parent
        return self.createIndex(above.row, 0, above) if above and above.parent else QModelIndex()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.column() > 0 else self.node(parent).size

    def columnCount(self, parent: Index = ROOT) -> int:
        return 2

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        node = self.node(index)
        if role == Qt.ItemDataRole.DisplayRole:
            return shorten(preview(node.value), 300) if index.column() else node.name
        return tip(node.value) if role == Qt.ItemDataRole.ToolTipRole and isinstance(node.value, str) else None


class OutputTree(QTreeView):
    quoted = Signal(object)  # the Evidence of the chosen entry

    def __init__(self) -> None:
        super().__init__()
        self._output = _OutputModel(self)
        self.setModel(self._output)
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(14)
        self.setFont(fixed_font())
        self.setColumnWidth(0, self.fontMetrics().horizontalAdvance("0" * 26))
        self.setAccessibleName(tr("Structured output"))

    def show_output(self, output: dict[str, Any]) -> None:
        self._output.load(output)
        first = self._output.index(0, 0)
        self.expand(first)
        if self._output.rowCount(first) <= MOST_TO_OPEN:
            self.expand(self._output.index(0, 0, first))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if evidence := self._output.node(current).evidence():
            self.quoted.emit(evidence)
