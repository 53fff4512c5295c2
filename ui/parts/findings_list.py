"""The list of findings. The chosen one carries the buttons."""

import math

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QFont, QPainter, QTextDocument
from PySide6.QtWidgets import QWidget

from ui.parts.buttoned_list import GAP, PAD_X, PAD_Y, ButtonedList
from ui.parts.findings_model import Entry, FindingsModel
from ui.parts.styled import Piece, badge_width, draw, draw_badge, sag, typeset
from ui.theme import colours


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
        draw(painter, self._money, left + self._width - math.ceil(self._money.idealWidth()), top + sag(self._title))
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


class FindingsList(ButtonedList):
    def __init__(self, buttons: QWidget) -> None:
        entries = FindingsModel(buttons)
        super().__init__("Findings", buttons, entries)
        self.entries = entries

    def current(self) -> Entry | None:
        index = self.currentIndex()
        return self.entries.entries[index.row()] if index.isValid() else None

    def lay_out(self, row: int, is_current: bool) -> _EntryLayout:
        return _EntryLayout(self.entries.entries[row].translated, self.font(), self.viewport().width())
