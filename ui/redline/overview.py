"""A strip that shows where in the contract the changes lie. The higher the rank, the longer the tick."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from pipelines.language.words import tr
from ui.parts.widgets import tip
from ui.redline.entries import Entry
from ui.redline.phrases import place_words
from ui.theme import colours

WIDTH, PAD, REACH = 22, 4, 4
_LENGTHS = (12, 16, 10, 5, 3)  # by an entry's weight


class Overview(QWidget):
    picked = Signal(object)  # an Entry
    dragged = Signal(float)  # to a depth, from 0 to 1

    def __init__(self) -> None:
        super().__init__()
        self._ticks: list[tuple[float, Entry]] = []
        self._seen: tuple[float, float] = (0, 1)
        self._chosen: float | None = None
        self._picture: QPixmap | None = None  # scrolling must not draw a thousand ticks again
        self.setFixedWidth(WIDTH)
        self.setAccessibleName(tr("Overview of the changes"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_ticks(self, ticks: Sequence[tuple[float, Entry]]) -> None:
        self._ticks, self._picture = sorted(ticks, key=lambda tick: -tick[1].weight), None
        self.update()

    def show_seen(self, top: float, bottom: float) -> None:
        self._seen = (top, bottom)
        self.update()

    def show_chosen(self, depth: float | None) -> None:
        self._chosen = depth
        self.update()

    def y_of(self, depth: float) -> int:
        return PAD + round(depth * (self.height() - 2 * PAD))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.PaletteChange:
            self._picture = None
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            entry = self._near(event.y())
            words = f"{entry.headline}\n{place_words(entry.where)}" if entry else tr("Where the changes lie")
            QToolTip.showText(event.globalPos(), tip(words.strip()), self)
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._picture = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if entry := self._near(event.position().y()):
            self.picked.emit(entry)
        else:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.dragged.emit(min(max((event.position().y() - PAD) / max(self.height() - 2 * PAD, 1), 0), 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, (top, bottom) = colours(), map(self.y_of, self._seen)
        self._picture = self._picture or self._draw_ticks()
        with QPainter(self) as painter:
            painter.fillRect(0, 0, 1, self.height(), QColor(theme.line))
            painter.fillRect(1, top - 2, WIDTH, max(bottom - top, 2) + 4, QColor(theme.plain_ground))
            painter.drawPixmap(0, 0, self._picture)
            painter.setPen(QColor(theme.muted))
            painter.drawRect(QRect(1, top - 2, WIDTH - 2, max(bottom - top, 2) + 3))
            if self._chosen is not None:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QColor(theme.card))
                painter.setBrush(QColor(theme.accent))
                painter.drawEllipse(QPointF(WIDTH - 6, self.y_of(self._chosen) + 0.5), 4.5, 4.5)

    def _draw_ticks(self) -> QPixmap:
        picture, theme = QPixmap(self.size() * self.devicePixelRatio()), colours()
        picture.setDevicePixelRatio(self.devicePixelRatio())
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            for depth, entry in self._ticks:
                ink = QColor(theme.tone(entry.badge[1])[0])
                painter.fillRect(3, self.y_of(depth) - 1, _LENGTHS[entry.weight], 3, ink)
        return picture

    def _near(self, y: float) -> Entry | None:
        """The nearest tick or, of several at one height, the weightiest."""
        near = [
            (abs(self.y_of(depth) - y), entry) for depth, entry in self._ticks if abs(self.y_of(depth) - y) <= REACH
        ]
        return min(near, key=lambda tick: (tick[0] // 2, tick[1].weight))[1] if near else None
