"""A list whose rows wrap to its width. The chosen one carries the buttons."""

from typing import Protocol

from PySide6.QtCore import QAbstractItemModel, QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from pipelines.language.words import tr
from ui.parts.styled import draw_focus, draw_ground
from ui.parts.widgets import Index

PAD_X, PAD_Y, GAP = 12, 9, 4
MEASURED_ROWS = 15  # on each side of the chosen one; the others are measured when they come into view


class RowLayout(Protocol):
    height: int

    def paint(self, painter: QPainter, area: QRect) -> None: ...


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: "ButtonedList") -> None:
        super().__init__(view)
        self._view = view
        self.heights: dict[tuple[int, int], int] = {}  # by row and width: every move lays the whole list out again

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        is_current = index.row() == self._view.currentIndex().row()
        painter.save()
        draw_ground(painter, option.rect, is_current)
        if is_current and self._view.hasFocus():
            draw_focus(painter, option.rect)
        layout = self._view.lay_out(index.row(), is_current)
        painter.setClipRect(option.rect, Qt.ClipOperation.IntersectClip)
        layout.paint(painter, option.rect)
        painter.restore()
        if not is_current and (key := (index.row(), self._view.viewport().width())) not in self.heights:
            self.heights[key] = layout.height
            self._view.scheduleDelayedItemsLayout()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view = self._view
        if index.row() == view.currentIndex().row():
            buttons = view.buttons_height()
            return QSize(1, view.lay_out(index.row(), True).height + (buttons + GAP if buttons else 0))
        key = (index.row(), view.viewport().width())
        if key not in self.heights and abs(index.row() - view.currentIndex().row()) <= MEASURED_ROWS:
            self.heights[key] = view.lay_out(index.row(), False).height
        return QSize(1, self.heights.get(key) or 3 * option.fontMetrics.height() + GAP + 2 * PAD_Y)


class ButtonedList(QListView):
    picked = Signal()

    def __init__(self, name: str, buttons: QWidget, model: QAbstractItemModel) -> None:
        super().__init__()
        self.buttons, self._painter = buttons, _RowPainter(self)
        buttons.setParent(self.viewport())
        buttons.hide()
        model.setParent(self)
        self.setModel(model)
        self.setItemDelegate(self._painter)
        self.setAccessibleName(tr(name))
        self.setWordWrap(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        model.modelReset.connect(self._painter.heights.clear)
        self.clicked.connect(self.picked)

    def lay_out(self, row: int, is_current: bool) -> RowLayout:
        raise NotImplementedError

    def buttons_height(self) -> int:
        if self.buttons.hasHeightForWidth():
            return max(self.buttons.heightForWidth(self.viewport().width() - PAD_X), 0)
        return max(self.buttons.sizeHint().height(), 0)

    def currentChanged(self, current: Index, previous: Index) -> None:
        self.picked.emit()
        self.doItemsLayout()
        super().currentChanged(current, previous)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(self.fontMetrics().height())
        area, height = self.visualRect(self.currentIndex()), self.buttons_height()
        self.buttons.setGeometry(PAD_X, area.bottom() - PAD_Y - height + 2, self.viewport().width() - PAD_X, height)
        self.buttons.setVisible(area.isValid())
