"""The list of findings. The chosen one carries the buttons."""

import math

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QTextDocument
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ui.parts.findings_model import Entry, FindingsModel
from ui.parts.styled import Piece, badge_width, draw, draw_badge, draw_focus, draw_ground, typeset
from ui.parts.widgets import Index
from ui.theme import colours

PAD_X, PAD_Y, GAP = 12, 9, 4


class _EntryLayout:
    """A badge, a title and the money on the first line; the message and any decision below."""

    def __init__(self, entry: Entry, font: QFont, width: int) -> None:
        self._entry, self._font, self._width = entry, font, width - 2 * PAD_X
        self._money = typeset([Piece(entry.money, bold=True)], font)
        room = self._width - badge_width(font, entry.badge) - self._money.idealWidth() - 4 * GAP
        self._title = typeset([Piece(entry.title, bold=True)], font, max(room, 40))
        self._body = _body(entry, font, self._width)
        self.height = math.ceil(self._title.size().height() + self._body.size().height()) + GAP + 2 * PAD_Y

    def paint(self, painter: QPainter, area: QRect) -> None:
        left, top = area.left() + PAD_X, area.top() + PAD_Y
        badge = draw_badge(painter, self._font, QPoint(left, top), self._entry.badge, self._entry.tone)
        draw(painter, self._title, left + badge + 2 * GAP - 1, top)
        draw(painter, self._money, left + self._width - math.ceil(self._money.idealWidth()), top)
        draw(painter, self._body, left, top + self._title.size().height() + GAP)


def _body(entry: Entry, font: QFont, width: int) -> QTextDocument:
    theme = colours()
    if entry.finding is None:
        return typeset([Piece(entry.message, theme.muted)], font, width)
    # A word joiner keeps a rule's number on one line.
    pieces = [Piece(entry.message), Piece(" " + entry.finding.rule.replace("-", "-\u2060"), theme.muted)]
    if entry.decision:
        sign, ink = ("✓", theme.good) if entry.decision.decision == "accepted" else ("✕", theme.bad)
        pieces.append(Piece(f"\n{sign} {entry.decided}", ink))
    return typeset(pieces, font, width)


class _EntryPainter(QStyledItemDelegate):
    def __init__(self, view: "FindingsList") -> None:
        super().__init__(view)
        self._view = view
        self.heights: dict[tuple[int, int], int] = {}  # by row and width: every move lays the whole list out again

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        is_current = index.row() == self._view.currentIndex().row()
        painter.save()
        draw_ground(painter, option.rect, is_current)
        if is_current and self._view.hasFocus():
            draw_focus(painter, option.rect)
        self._layout(index).paint(painter, option.rect)
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view = self._view
        key = (index.row(), view.viewport().width())
        if key not in self.heights:
            self.heights[key] = self._layout(index).height
        extra = view.buttons.sizeHint().height() + GAP if index.row() == view.currentIndex().row() else 0
        return QSize(1, self.heights[key] + extra)

    def _layout(self, index: Index) -> _EntryLayout:
        view = self._view
        return _EntryLayout(view.entries.entries[index.row()], view.font(), view.viewport().width())


class FindingsList(QListView):
    picked = Signal()

    def __init__(self, buttons: QWidget) -> None:
        super().__init__()
        self.buttons, self.entries, self._painter = buttons, FindingsModel(self), _EntryPainter(self)
        buttons.setParent(self.viewport())
        buttons.hide()
        self.setModel(self.entries)
        self.setItemDelegate(self._painter)
        self.setAccessibleName("Findings")
        self.setWordWrap(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.entries.modelReset.connect(self._painter.heights.clear)
        self.clicked.connect(self.picked)

    def current(self) -> Entry | None:
        index = self.currentIndex()
        return self.entries.entries[index.row()] if index.isValid() else None

    def currentChanged(self, current: Index, previous: Index) -> None:
        self.picked.emit()
        self.doItemsLayout()
        super().currentChanged(current, previous)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(self.fontMetrics().height())
        area, height = self.visualRect(self.currentIndex()), self.buttons.sizeHint().height()
        self.buttons.setGeometry(PAD_X, area.bottom() - PAD_Y - height + 2, self.viewport().width() - PAD_X, height)
        self.buttons.setVisible(area.isValid())
