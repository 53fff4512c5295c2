"""A list whose rows have a title, a word at its right, and perhaps a second line."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from pipelines.values.text import is_chinese, one_line
from ui.parts.styled import draw_focus, draw_ground
from ui.parts.widgets import Index, tip
from ui.theme import colours

PAD_X, PAD_Y, LEADING = 12, 4, 4


class Entry(NamedTuple):
    key: Hashable  # None for a heading
    title: str
    aside: str = ""
    tone: str = ""
    note: str = ""


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "Listing") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        lines = 2 if self._view.entries[index.row()].note else 1
        return QSize(1, lines * (self._view.fontMetrics().height() + LEADING) + 2 * PAD_Y + 1)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, theme = self._view, colours()
        entry, is_current = view.entries[index.row()], index.row() == view.currentRow()
        area, metrics = option.rect.adjusted(PAD_X, PAD_Y, -PAD_X, -PAD_Y), view.fontMetrics()
        # By baselines, as the font that stands in for Chinese has taller lines.
        first = area.top() + LEADING // 2 + metrics.ascent()
        painter.save()
        if is_current or entry.note:
            draw_ground(painter, option.rect, is_current)
        if is_current and view.hasFocus():
            draw_focus(painter, option.rect)
        painter.setPen(QColor(theme.tone(entry.tone)[0] if entry.tone else theme.muted))
        painter.drawText(area.right() - metrics.horizontalAdvance(entry.aside), first, entry.aside)
        painter.setPen(QColor(theme.muted))
        note = metrics.elidedText(one_line(entry.note), Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(area.left(), first + metrics.height() + LEADING, note)
        font, room = QFont(view.font()), area.width() - metrics.horizontalAdvance(entry.aside) - 6
        font.setWeight(QFont.Weight.DemiBold if is_current or entry.key is None else QFont.Weight.Normal)
        title = one_line(entry.title)
        if entry.key is None:
            font.setPointSizeF(font.pointSizeF() - (1 if is_chinese(title) else 2))
            title = title.upper()
        else:
            painter.setPen(QColor(theme.text))
        painter.setFont(font)
        painter.drawText(
            area.left(),
            first + PAD_Y * (entry.key is None),
            QFontMetrics(font).elidedText(title, Qt.TextElideMode.ElideRight, room),
        )
        painter.restore()


class Listing(QListWidget):
    picked = Signal()  # by the user

    def __init__(self, name: str) -> None:
        super().__init__()
        self.entries: Sequence[Entry] = []
        self.setAccessibleName(name)
        self.setItemDelegate(_Painter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(self.picked)

    @property
    def key(self) -> Hashable:
        return self.entries[self.currentRow()].key if self.currentRow() >= 0 else None

    def show_entries(self, entries: Sequence[Entry], key: Hashable) -> None:
        """With that one chosen, or else the first."""
        with QSignalBlocker(self):
            if [entry.key for entry in entries] != [entry.key for entry in self.entries]:
                self.clear()
            self.entries = entries
            for number, entry in enumerate(entries):
                if number == self.count():
                    self.addItem(QListWidgetItem())
                item, words = self.item(number), ", ".join(filter(None, (entry.title, entry.note, entry.aside)))
                item.setText(one_line(words))
                item.setToolTip(tip(words))
                if entry.key is None:
                    item.setFlags(Qt.ItemFlag.NoItemFlags)
            rows = {entry.key: number for number, entry in enumerate(entries) if entry.key is not None}
            self.setCurrentRow(rows.get(key, min(rows.values(), default=-1)))
        self.viewport().update()
