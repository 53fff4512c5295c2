"""One measure, day by day. A day without data has no mark, and a zero has one."""

import itertools
import math
from collections.abc import Mapping, Sequence
from datetime import date

from PySide6.QtCore import QDate, QEvent, QLocale, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QFont, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from pipelines.health.charts import Chart
from pipelines.health.report import Day
from pipelines.language.words import language, tr
from ui.theme import colours

LEAST_HEIGHT, WIDEST_BAR, MARGIN = 72, 22, 6
_Align = Qt.AlignmentFlag
_WHOLE = _Align.AlignVCenter | Qt.TextFlag.TextDontClip  # a Chinese line is taller than the font says
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Home: -(10**6), Qt.Key.Key_End: 10**6}


def round_top(highest: float) -> float:
    """The end of an axis: a round figure that is no less."""
    power = 10.0 ** math.floor(math.log10(highest)) if highest > 0 else 1
    return next(step * power for step in (1, 2, 3, 4, 5, 6, 8, 10) if step * power >= highest or step == 10)


def day_as(day: date, form: str) -> str:
    """`form` is one of Qt's, in the English order."""
    return QLocale(language()).toString(QDate(day.year, day.month, day.day), tr(form, "format"))


class Plot(QWidget):
    pointed = Signal()  # the day under the pointer or the keyboard has changed
    chosen = Signal(date)

    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self.chart = chart
        self.dates: Sequence[date] = ()
        self.days: Mapping[date, Day] = {}
        self.at: date | None = None
        self.listed: date | None = None  # the day whose runs are in view
        self._values: dict[int, float] = {}  # by their place in `dates`
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(LEAST_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_days(self, dates: Sequence[date], days: Mapping[date, Day]) -> None:
        self.dates, self.days = dates, days
        values = ((place, days[day].measures[self.chart.name].value) for place, day in enumerate(dates) if day in days)
        self._values = {place: value for place, value in values if value is not None}
        self._point(self.at if self.at in days else None)

    def shown(self, value: float | None) -> str:
        return tr(self.chart.shown(value))

    def centre_of(self, day: date) -> QPointF:
        return QPointF(self._x(self.dates.index(day)), self._area().center().y())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (day := self._day_at(event.position().x())) != self.at:
            self._point(day)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._point(self._day_at(event.position().x()))
            self._choose()

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            self._point(self.listed or max(self.days, default=None))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        days, key = sorted(self.days), Qt.Key(event.key())
        if key in _STEPS and days:
            place = days.index(self.at) if self.at in days else len(days)
            self._point(days[min(max(place + _STEPS[key], 0), len(days) - 1)])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.dates:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._small())
            self._paint_days(painter)
            self._paint_axes(painter)
            self._paint_dates(painter)
            if self.chart.form == "share":
                self._paint_line(painter)
            else:
                self._paint_bars(painter)

    def _point(self, day: date | None) -> None:
        self.at = day
        self.setCursor(Qt.CursorShape.PointingHandCursor if day in self.days else Qt.CursorShape.ArrowCursor)
        self.update()
        self.pointed.emit()

    def _choose(self) -> None:
        if self.at in self.days:
            self.chosen.emit(self.at)

    def _small(self) -> QFont:
        font = self.font()
        font.setPointSizeF(font.pointSizeF() - 1.5)
        return font

    def _top(self) -> float:
        highest = max(self._values.values(), default=0)
        return 1 if self.chart.form == "share" else round_top(highest)

    def _area(self) -> QRectF:
        metrics = QFontMetricsF(self._small())
        left = (
            max(map(metrics.horizontalAdvance, ("100%", *map(self.shown, (self._top(), self._top() / 2))))) + MARGIN + 1
        )
        return QRectF(self.rect()).adjusted(left, MARGIN + 4, -3, -metrics.height() - MARGIN)

    def _x(self, place: int) -> float:
        area = self._area()
        return area.left() + (place + 0.5) * area.width() / len(self.dates)

    def _bar_width(self) -> float:
        return min(self._area().width() / len(self.dates) * 0.62, WIDEST_BAR)

    def _day_at(self, x: float) -> date | None:
        area = self._area()
        place = math.floor((x - area.left()) / area.width() * len(self.dates))
        return self.dates[place] if 0 <= place < len(self.dates) else None

    def _points(self) -> dict[int, QPointF]:
        area, top = self._area(), self._top()
        step = area.width() / len(self.dates)
        return {
            place: QPointF(area.left() + (place + 0.5) * step, area.bottom() - value / top * area.height())
            for place, value in self._values.items()
        }

    def _paint_days(self, painter: QPainter) -> None:
        area, theme = self._area(), colours()
        width = max(area.width() / len(self.dates), 6)
        for day in (day for day in (self.listed, self.at) if day and day in self.dates):
            band = QRectF(self._x(self.dates.index(day)) - width / 2, 3, width, area.bottom() + MARGIN - 5)
            painter.setPen(QPen(QColor(theme.accent), 1) if day == self.at and self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.chosen if day == self.at else theme.plain_ground))
            painter.drawRoundedRect(band, 3, 3)

    def _paint_axes(self, painter: QPainter) -> None:
        area, theme, line = self._area(), colours(), painter.fontMetrics().height()
        top = self._top()
        half = "" if (self.chart.form == "sum" and top % 2) or area.height() < 4 * line else self.shown(top / 2)
        levels = {area.top(): self.shown(top), area.center().y(): half, area.bottom(): "0"}
        for y, words in levels.items() if self._values else [(area.bottom(), "")]:
            painter.setPen(QColor(theme.edge if y == area.bottom() else theme.line))
            painter.drawLine(QPointF(area.left(), int(y) + 0.5), QPointF(area.right(), int(y) + 0.5))
            painter.setPen(QColor(theme.muted))
            painter.drawText(QRectF(0, y - line / 2, area.left() - MARGIN, line), _Align.AlignRight | _WHOLE, words)
        if not self._values:
            painter.drawText(area, _Align.AlignCenter | Qt.TextFlag.TextWordWrap, tr(self.chart.without))

    def _paint_dates(self, painter: QPainter) -> None:
        area, line = self._area(), painter.fontMetrics().height()
        foot, middle = QRectF(area.left(), area.bottom() + MARGIN - 1, area.width(), line), len(self.dates) // 2
        painter.setPen(QColor(colours().muted))
        names = [day_as(day, "ddd") for day in self.dates[:7]]
        if area.width() / len(self.dates) > max(map(painter.fontMetrics().horizontalAdvance, names)) + 2:
            for place in range(len(self.dates)):
                shifted = foot.translated(self._x(place) - foot.center().x(), 0)
                painter.drawText(shifted, _Align.AlignHCenter | _WHOLE, names[place % 7])
            return
        painter.drawText(foot, _Align.AlignLeft | _WHOLE, day_as(self.dates[0], "d MMM"))
        painter.drawText(foot, _Align.AlignRight | _WHOLE, tr("Today"))
        if area.width() > 12 * line:
            foot.translate(self._x(middle) - foot.center().x(), 0)
            painter.drawText(foot, _Align.AlignHCenter | _WHOLE, day_as(self.dates[middle], "d MMM"))

    def _paint_line(self, painter: QPainter) -> None:
        """Dotted across the days that have no data."""
        points, ink = self._points(), QColor(colours().accent)
        area, ground = self._area(), QColor(ink)
        ground.setAlphaF(0.13)
        width = self._bar_width()
        for point in points.values():
            painter.fillRect(QRectF(point.x() - width / 2, point.y(), width, area.bottom() - point.y()), ground)
        for one, other in itertools.pairwise(points):
            is_next = other == one + 1
            painter.setPen(QPen(ink, 1.5) if is_next else QPen(QColor(colours().edge), 1.2, Qt.PenStyle.DotLine))
            painter.drawLine(points[one], points[other])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        radius = min(max(width / 2.2, 1.5), 3)
        for place, point in points.items():
            size = radius + 1.5 * (self.dates[place] == self.at)
            painter.drawEllipse(point, size, size)

    def _paint_bars(self, painter: QPainter) -> None:
        area, ink = self._area(), QColor(colours().accent)
        width = self._bar_width()
        painter.setPen(Qt.PenStyle.NoPen)
        for place, point in self._points().items():
            ink.setAlphaF(1 if self.dates[place] == self.at else 0.7)
            painter.setBrush(ink)
            height = max(area.bottom() - point.y(), 1.5)
            painter.drawRoundedRect(QRectF(point.x() - width / 2, area.bottom() - height, width, height), 1.5, 1.5)
