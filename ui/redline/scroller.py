"""Scrolls through bands whose heights are known only once they come into view."""

import bisect
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QScrollBar

MARGIN = 10  # above the first band and below the last
_Key, _Action = Qt.Key, QScrollBar.SliderAction


class Top(NamedTuple):
    band: int
    hidden: float  # pixels of it above the view


class Scroller(QAbstractScrollArea):
    """The place is a band and an offset into it, so nothing jumps when a guessed height proves wrong."""

    scrolled = Signal()

    def __init__(self, height_of: Callable[[int], float]) -> None:
        super().__init__()
        self.top = Top(0, -MARGIN)
        self._height_of = height_of
        self._guesses: Sequence[int] = [0]
        self._is_setting_bar = False
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().actionTriggered.connect(self._step_bar)

    def start(self, guesses: Sequence[int]) -> None:
        """`guesses` are the bands' tops, and the end of the last."""
        self._guesses = guesses
        self.go(0, -MARGIN)

    def in_view(self) -> Iterator[tuple[int, float]]:
        """Each band that shows, with its top edge."""
        band, edge = self.top.band, -round(self.top.hidden)
        while band < len(self._guesses) - 1 and edge < self.viewport().height():
            yield band, edge
            band, edge = band + 1, edge + round(self._height_of(band))

    def depths(self) -> tuple[float, float]:
        """The part that shows, from 0 to 1."""
        if len(self._guesses) < 2:
            return 0, 1
        bottom = self._settled(self.top.band, self.top.hidden + self.viewport().height())
        return self._guessed(self.top) / self._guesses[-1], self._guessed(bottom) / self._guesses[-1]

    def go(self, band: int, hidden: float) -> None:
        self.top = last = Top(0, -MARGIN)
        if (count := len(self._guesses) - 1) > 0:
            last = self._settled(count - 1, self._height_of(count - 1) + MARGIN - self.viewport().height())
            self.top = min(self._settled(min(band, count - 1), hidden), last)
        bar, self._is_setting_bar = self.verticalScrollBar(), True
        bar.setRange(0, max(self._guessed(last), int(last != Top(0, -MARGIN))))
        bar.setPageStep(max(self._guesses[-1] - bar.maximum(), 1))
        bar.setValue(self._guessed(self.top))
        self._is_setting_bar = False
        self.viewport().update()
        self.scrolled.emit()

    def go_to_depth(self, depth: float) -> None:
        """Bring this part of the whole to the middle."""
        if len(self._guesses) > 1:
            band, hidden = self._at(depth * self._guesses[-1])
            self.go(band, hidden - self.viewport().height() / 2)

    def scroll_by(self, pixels: float) -> None:
        self.go(self.top.band, self.top.hidden + pixels)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        bar = self.verticalScrollBar()
        if self._is_setting_bar or len(self._guesses) < 2:
            return
        if bar.value() == bar.maximum():
            self._press(_Key.Key_End)
        else:
            self.go(*self._at(bar.value()) if bar.value() else (0, -MARGIN))

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = event.angleDelta().y() / 120
        self.scroll_by(-(event.pixelDelta().y() or notches * QApplication.wheelScrollLines() * self._line()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._press(event.key()))

    def _press(self, key: int) -> bool:
        line = self._line()
        page = max(self.viewport().height() - 2 * line, line)
        steps: dict[int, int] = {_Key.Key_Up: -line, _Key.Key_Down: line, _Key.Key_PageUp: -page}
        steps |= {_Key.Key_PageDown: page, _Key.Key_Space: page}
        if key in steps:
            self.scroll_by(steps[key])
        elif key == _Key.Key_Home:
            self.go(0, -MARGIN)
        elif key == _Key.Key_End:
            self.go(len(self._guesses), float("inf"))
        return key in (*steps, _Key.Key_Home, _Key.Key_End)

    def _step_bar(self, action: int) -> None:
        """A click on the bar's track moves by a real page, and not by a guessed one."""
        keys = {_Action.SliderPageStepAdd.value: _Key.Key_PageDown, _Action.SliderPageStepSub.value: _Key.Key_PageUp}
        if action in keys:
            self._press(keys[action])

    def _line(self) -> int:
        return self.fontMetrics().height() * 3 // 2

    def _settled(self, band: int, hidden: float) -> Top:
        while hidden < 0 and band > 0:
            band -= 1
            hidden += self._height_of(band)
        while band < len(self._guesses) - 2 and hidden >= (height := self._height_of(band)):
            band, hidden = band + 1, hidden - height
        return Top(band, max(hidden, -MARGIN))

    def _guessed(self, top: Top) -> int:
        if len(self._guesses) < 2:
            return 0
        start, end = self._guesses[top.band : top.band + 2]
        return round(start + (end - start) * min(max(top.hidden, 0) / max(self._height_of(top.band), 1), 1))

    def _at(self, guessed: float) -> Top:
        band = max(min(bisect.bisect_right(self._guesses, guessed), len(self._guesses) - 1) - 1, 0)
        start, end = self._guesses[band : band + 2]
        return Top(band, self._height_of(band) * (guessed - start) / (end - start))
