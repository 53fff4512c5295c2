"""A chart with its title and its figure: the period's, or that of the day that is pointed at."""

from collections.abc import Sequence
from datetime import date, timedelta

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy

from pipelines.health.charts import Chart
from pipelines.health.report import Figure, Health
from pipelines.language.words import tr
from pipelines.values.text import counted
from ui.health.plot import Plot, day_as
from ui.parts.message_bar import announce
from ui.parts.widgets import GAP, ShortLabel, column, label, row, set_look, tip

COLUMNS, LEAST_FIGURES = 3, 30  # fewer, where a narrower card would cut its title
_KEYS = "The left and right arrows go through the days, and Enter lists a day's runs."


def day_words(day: date) -> str:
    return day_as(day, "ddd d MMM")


class ChartCard(QFrame):
    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self.chart, self.plot = chart, Plot(chart)
        self.figure, self.basis, title = label(look="headline"), ShortLabel("muted"), ShortLabel("aside")
        self._whole = Figure(value=None, count=0, of=0)
        title.setText(tr(chart.title))
        title.setToolTip(tip(tr(chart.about)))
        for part in (title, self.basis):  # or the grid's columns would shift with the words
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.figure.setMinimumHeight(round(self.fontMetrics().height() * 1.4))  # the same with and without data
        figures = row(self.figure, self.basis)
        figures.setStretch(1, 1)
        self.setLayout(column(title, figures, self.plot, gap=3, margins=(12, 9, 12, 6)))
        self.setProperty("look", "card")
        self.plot.setAccessibleName(title.text())
        self.plot.pointed.connect(self._read_out)

    def show_health(self, health: Health) -> None:
        count = (health.last_day - health.first_day).days + 1
        self._whole = health.total.measures[self.chart.name]
        dates = [health.first_day + timedelta(place) for place in range(count)]
        self.plot.show_days(dates, {day.day: day for day in health.total.days})
        values = [value for day in health.total.days if (value := day.measures[self.chart.name].value) is not None]
        shown = self.plot.shown
        span = f"By day, from {shown(min(values))} to {shown(max(values))}. " if values else ""
        whole = f"{shown(self._whole.value)}, {tr(self.chart.explained(self._whole).rstrip('.'))}"
        self.plot.setAccessibleDescription(f"{whole}. " + tr(f"{span}{self.chart.about} {_KEYS}"))

    def _read_out(self) -> None:
        at, figure = self.plot.at, self._whole
        if at is None:
            words = tr(self.chart.explained(figure)) if figure.of else ""  # the empty plot says why
        elif day := self.plot.days.get(at):
            figure = day.measures[self.chart.name]
            basis = f"{figure.count:,.0f} of {figure.of:,}" if self.chart.form == "share" else counted(figure.of, "run")
            words = day_words(at) + f": {tr(basis)}" * bool(figure.of)
        else:
            figure, words = Figure(value=None, count=0, of=0), f"{day_words(at)}: {tr('no runs')}"
        self.figure.setText(self.plot.shown(figure.value))
        set_look(self.figure, "headline" if figure.of else "muted")
        self.basis.setText(words)
        if at and self.plot.hasFocus():
            announce(self.plot, f"{self.figure.text()}. {words}")


class ChartGrid(QFrame):
    """Has fewer columns where room is short."""

    def __init__(self, cards: Sequence[ChartCard]) -> None:
        super().__init__()
        self._cards, self._grid, self._columns = cards, QGridLayout(self), 0
        self._grid.setSpacing(GAP)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.setMinimumWidth(1)
        self._arrange(COLUMNS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = self.width() // self.fontMetrics().horizontalAdvance("0" * LEAST_FIGURES)
        if (columns := min(max(fitting, 1), COLUMNS)) != self._columns:
            self._arrange(columns)

    def _arrange(self, columns: int) -> None:
        self._columns = columns
        for place, card in enumerate(self._cards):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(place, columns))
        for place in range(COLUMNS):
            self._grid.setColumnStretch(place, place < columns)
