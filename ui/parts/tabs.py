"""A strip of tabs, each with a sign, a title and a quiet note."""

from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QTabBar

from pipelines.language.words import tr
from ui.parts.styled import Piece, draw, draw_focus, typeset
from ui.parts.widgets import literal, tip
from ui.theme import colours

PADDING = 12
LEAST_NOTE = 12  # widths of a letter: a note that is cut shorter says nothing


class Tab(NamedTuple):
    title: str
    note: str = ""
    sign: str = ""
    tone: str = "plain"
    state: str = ""  # the sign in words


class Tabs(QTabBar):
    def __init__(self, name: str, share_width: bool = False) -> None:
        super().__init__()
        self._tabs: list[Tab] = []
        self._shows_focus = False
        self.setAccessibleName(tr(name))
        self.setDrawBase(False)
        self.setUsesScrollButtons(False)
        self.setExpanding(share_width)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_tabs(self, tabs: list[Tab]) -> None:
        self._tabs = tabs = [tab._replace(title=tr(tab.title), note=tr(tab.note)) for tab in tabs]
        while self.count() > len(tabs):
            self.removeTab(self.count() - 1)
        while self.count() < len(tabs):
            self.addTab("")
        for index, tab in enumerate(tabs):
            words = ", ".join(filter(None, (tab.title, tab.state, tab.note)))
            self.setTabText(index, literal(words))
            self.setTabToolTip(index, tip(words))
        self.update()

    def tabSizeHint(self, index: int) -> QSize:
        height = self.fontMetrics().height() + 18
        if index >= len(self._tabs):
            return QSize(120, height)
        return QSize(int(typeset(_pieces(self._tabs[index]), self.font()).idealWidth()) + 2 * PADDING + 2, height)

    def minimumTabSizeHint(self, index: int) -> QSize:
        return QSize(60, self.fontMetrics().height() + 18)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._shows_focus = event.reason() != Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for index, tab in enumerate(self._tabs):
                area = self.tabRect(index)
                painter.setClipRect(area)
                if index == self.currentIndex():
                    painter.fillRect(area.left(), area.bottom() - 1, area.width(), 2, QColor(colours().accent))
                    if self.hasFocus() and self._shows_focus:
                        draw_focus(painter, area.adjusted(3, 3, -3, -4))
                text = typeset(_pieces(self._fitted(tab, area.width() - 2 * PADDING)), self.font())
                draw(painter, text, area.left() + PADDING, (area.height() - text.size().height()) // 2)

    def _fitted(self, tab: Tab, width: int) -> Tab:
        room = width - int(typeset(_pieces(tab._replace(note="")), self.font()).idealWidth())
        if room < 0:
            bold = QFont(self.font())
            bold.setWeight(QFont.Weight.DemiBold)
            metrics = QFontMetrics(bold)
            width = metrics.horizontalAdvance(tab.title) + room + PADDING  # it may run into the padding
            return tab._replace(title=metrics.elidedText(tab.title, Qt.TextElideMode.ElideRight, width), note="")
        note = self.fontMetrics().elidedText(tab.note, Qt.TextElideMode.ElideRight, room)
        is_telling = note == tab.note or room >= LEAST_NOTE * self.fontMetrics().averageCharWidth()
        return tab._replace(note=note if is_telling else "")


def _pieces(tab: Tab) -> list[Piece]:
    return [
        Piece(f"{tab.sign} " if tab.sign else "", colours().tone(tab.tone)[0]),
        Piece(tab.title, bold=True),
        Piece(f"  {tab.note}" if tab.note else "", colours().muted),
    ]
