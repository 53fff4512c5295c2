"""A list that can be filled anew under the user's eyes: the chosen row and the place in view stay."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSignalBlocker, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QWidget

from ui.parts.buttoned_list import GAP, PAD_X, ButtonedList
from ui.parts.list_model import ListModel
from ui.parts.styled import Piece, badge_width, draw, draw_badge, sag, typeset
from ui.parts.widgets import Index
from ui.review.items import Badge
from ui.theme import Colours, colours

PAD_Y = 8
KEPT_LAYOUTS = 200
_Role = Qt.ItemDataRole


class Look(NamedTuple):
    title: Sequence[Piece]
    body: Sequence[Piece] = ()
    badge: Badge | None = None


class Row(NamedTuple):
    id: str
    look: Callable[[bool], Look]  # told whether the row is the chosen one; called when painting, for the colours


class _Layout:
    def __init__(self, look: Look, font: QFont, width: int) -> None:
        self._badge, self._font, width = look.badge, font, width - 2 * PAD_X
        self._indent = badge_width(font, look.badge[0]) + 7 if look.badge else 0
        self._title = typeset(look.title, font, max(width - self._indent, 40))
        self._body = typeset(look.body, font, width) if look.body else None
        self._below = math.ceil(self._title.size().height()) + (GAP if look.badge else 1)
        body = self._below + self._body.size().height() if self._body else self._title.size().height()
        self.height = math.ceil(body) + 2 * PAD_Y

    def paint(self, painter: QPainter, area: QRect) -> None:
        left, top = area.left() + PAD_X, area.top() + PAD_Y
        if self._badge:
            draw_badge(painter, self._font, QPoint(left, top), *self._badge)
        draw(painter, self._title, left + self._indent, top - sag(self._title))
        if self._body:
            draw(painter, self._body, left, top + self._below)


class _Rows(ListModel[Row]):
    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if role not in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return None
        look = self.rows[index.row()].look(False)
        title, body = ("".join(piece.text for piece in pieces) for pieces in (look.title, look.body))
        return "\n".join(filter(None, (look.badge[0] if look.badge else "", title, body))).replace("\u2060", "")


class RowList(ButtonedList):
    def __init__(self, name: str, buttons: QWidget) -> None:
        model = _Rows()
        super().__init__(name, buttons, model)
        self._model = model
        self._laid_out = functools.lru_cache(KEPT_LAYOUTS)(self._lay_out)

    @property
    def ids(self) -> list[str]:
        return [row.id for row in self._model.rows]

    @property
    def current(self) -> str | None:
        index = self.currentIndex()
        return self._model.rows[index.row()].id if index.isValid() else None

    def show_rows(self, rows: Sequence[Row]) -> None:
        """Tells nobody: the user has picked nothing new."""
        # A list at its top stays there, or what arrives above would go unseen.
        chosen, tops = self.current, self._tops_in_view() if self.verticalScrollBar().value() else {}
        with QSignalBlocker(self):
            self._laid_out.cache_clear()
            self._model.load(rows)
            ids = self.ids
            if chosen in ids:
                self.setAutoScroll(False)
                self.setCurrentIndex(self._model.index(ids.index(chosen), 0))
                self.setAutoScroll(True)
        self.doItemsLayout()
        bar = self.verticalScrollBar()
        if anchor := next((name for name in (chosen, *tops) if name in tops and name in ids), None):
            bar.setValue(bar.value() + self.visualRect(self._model.index(ids.index(anchor), 0)).top() - tops[anchor])

    def choose(self, name: str) -> None:
        if name in (ids := self.ids):
            self.setCurrentIndex(self._model.index(ids.index(name), 0))
            self.scrollTo(self.currentIndex())

    def choose_first(self) -> None:
        """And tells so, even if Qt has chosen it already, as it does when the keyboard comes to a list."""
        if self._model.rows:
            self.setCurrentIndex(self._model.index(0, 0))
            self.scrollToTop()
            self.picked.emit()

    def step(self, by: int) -> None:
        if ids := self.ids:
            self.choose(ids[(self.currentIndex().row() + by) % len(ids)])

    def lay_out(self, row: int, is_current: bool) -> _Layout:
        return self._laid_out(row, is_current, self.viewport().width(), colours())

    def keyboardSearch(self, search: str) -> None:
        """Letters are commands here."""

    def _lay_out(self, row: int, is_current: bool, width: int, theme: Colours) -> _Layout:
        """`theme` is only a key: Qt asks for a row many times over, and its type is set in the colours of the day."""
        return _Layout(self._model.rows[row].look(is_current), self.font(), width)

    def _tops_in_view(self) -> dict[str, int]:
        areas = ((row.id, self.visualRect(self._model.index(at, 0))) for at, row in enumerate(self._model.rows))
        return {name: area.top() for name, area in areas if area.bottom() > 0 and area.top() < self.viewport().height()}
