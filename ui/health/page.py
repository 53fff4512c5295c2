"""The Health page: the verdict, nine charts, and the runs behind either."""

import itertools
import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QScrollArea, QWidget

from pipelines.chain.task_names import task_name
from pipelines.health.charts import CHARTS
from pipelines.health.checkup import Checkup, period
from pipelines.health.measures import Run
from pipelines.health.notes import alert_note, chart_note
from pipelines.health.report import Alert, Health
from pipelines.language.words import CHINESE, language, tr
from pipelines.values.text import counted, one_line
from ui.context import Context
from ui.health.card import COLUMNS as COLUMNS
from ui.health.card import ChartCard, ChartGrid
from ui.health.plot import day_as
from ui.health.runs import Entry, RunsPanel, entry_of
from ui.health.verdict import SIGNS, TONES, AlertList
from ui.history.listed import as_shown
from ui.jobs import Job
from ui.parts.banner import Banner
from ui.parts.widgets import STRETCH, ShortLabel, button, column, frame, give_key, label, row

PERIODS = (7, 30, 90)
QUIET_SECONDS = 0.7  # a shorter wait shows no progress
_WELL = "Nothing is down, and no run calls for an alert."
_GRAVEST = {
    1: "Something is down, and needs to be put right.",
    2: "Nothing is down, but some runs need a look.",
    3: "Nothing is down. Some runs were slow.",
}
_TO_COME = (
    "After a comparison, a review or a match, charts appear here, by task and by day: how many runs finished, "
    "what the rules found, how long they took, and whether the log has all of them.\n\n"
    "An alert appears when the model or a pack is down, files cannot be read, or a rule fires unusually often."
)


class HealthPage(QWidget):
    run_wanted = Signal(str, str)  # a run's id and task

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._job: Job | None = None
        self._listing: Job | None = None
        self._checkup: Checkup | None = None
        self._is_current = False  # no later look was asked for
        self._load_runs: Callable[[], None] = lambda: None
        self._opener: QWidget | None = None  # gets the keyboard back when the list of runs closes
        self.banner, self.alerts, self.runs = Banner(), AlertList(), RunsPanel()
        self.cards = {chart.name: ChartCard(chart) for chart in CHARTS}
        self.task, self.periods, self._period = QComboBox(), QButtonGroup(self), ShortLabel("muted")
        self._refresh = button(tr("Refresh"), self.refresh, "small")
        self._charts, self.nothing = ChartGrid(list(self.cards.values())), label(tr(_TO_COME), "muted", wrap=True)
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.nothing.setFixedWidth(520)
        self._empty = frame(column(STRETCH, row(STRETCH, self.nothing, STRETCH), STRETCH), "card")
        self.setLayout(column(self._title(), self.banner, row(self._body(), self.runs)))
        self.banner.cancelled.connect(lambda: self._job and self._job.stop())
        self.alerts.runs_wanted.connect(self._list_alert)
        self.alerts.unfolded.connect(self._set_tab_order)
        self.runs.run_wanted.connect(self.run_wanted)
        self.runs.closed.connect(self._hide_runs)
        self.task.activated.connect(self._choose_task)
        self.periods.idClicked.connect(self._choose_period)
        for card in self.cards.values():
            card.plot.chosen.connect(partial(self._list_day, card))
        give_key(self._refresh, "F5")

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()
            self.task.setFocus()
            if self.runs.isVisible():
                self._load_runs()  # a document may have been deleted since, and its name with it

    def hideEvent(self, event: QHideEvent) -> None:
        if self._job and not event.spontaneous():
            self._job.drop()

    def refresh(self, known: Checkup | None = None) -> None:
        """`known` spares a new look at the runs."""
        service, days, task = self._context.service, self.periods.checkedId(), self.task.currentData()
        began, self._is_current = time.monotonic(), bool(known)

        def look(job: Job) -> tuple[Checkup, Health]:
            def progress(doing: str, done: int, total: int) -> None:
                if time.monotonic() - began > QUIET_SECONDS:
                    job.post(partial(self._show_progress, doing, done, total))

            checkup = known or service.checkup(days, progress, job.cancel)
            return checkup, checkup.report(task, days)

        if self._checkup is None:
            self._show_progress("", 0, 0)
        if self._job:
            self._job.drop()
        failed = partial(self.banner.show_failure, "The runs were not looked through")
        self._job = self._context.jobs.start(look, lambda found: self._show(*found), failed)

    def _title(self) -> QWidget:
        self.task.setAccessibleName(tr("Task"))
        self.task.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.task.addItem(tr("All tasks"), None)
        for days in PERIODS:
            self.periods.addButton(
                chip := button(tr(f"{days} days"), look="chip", name=tr(f"The last {days} days")), days
            )
            chip.setCheckable(True)
        kept = self._context.memory.text("health days")
        self.periods.button(int(kept) if kept in map(str, PERIODS) else 30).setChecked(True)
        chips = row(*self.periods.buttons(), gap=4)
        return frame(row(label(tr("Health"), "title"), self._period, STRETCH, self.task, chips, self._refresh, gap=10))

    def _body(self) -> QScrollArea:
        layout, area = column(self.alerts, self._charts, self._empty), QScrollArea()
        for part in (self._charts, self._empty):
            layout.setStretchFactor(part, 1)
            part.hide()
        area.setWidget(inside := frame(layout))
        inside.setAutoFillBackground(False)
        area.setWidgetResizable(True)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return area

    def _show_progress(self, doing: str, done: int, total: int) -> None:
        if not self.banner.cancel.isVisible():
            self.banner.show_work("Checking")
        self.banner.show_doing(doing, done, total)

    def _choose_period(self, days: int) -> None:
        self._context.memory.keep("health days", str(days))
        self._hide_runs()
        self.refresh()

    def _choose_task(self) -> None:
        self._hide_runs()
        self.refresh(self._checkup if self._is_current else None)

    def _show(self, checkup: Checkup, health: Health) -> None:
        self._checkup, self._is_current, has_runs = checkup, True, bool(health.total.runs)
        self._offer_tasks({run.task for run in checkup.runs})
        self._period.setText(tr(period(health, _dated)) if has_runs else "")
        if health.alerts:
            level = health.alerts[0].level
            self.banner.show_words(TONES[level], f"{SIGNS[level]}  {health.headline}".lstrip(), _GRAVEST[level])
        elif has_runs:
            self.banner.show_words("good", f"✓  {health.headline}", _WELL)
        else:
            self.banner.show_words("plain", health.headline, "Nothing is down.")
        self.alerts.show_alerts(health.alerts)
        for card in self.cards.values():
            card.show_health(health)
        self._charts.setVisible(has_runs)
        self._empty.setHidden(has_runs)
        self._set_tab_order()

    def _offer_tasks(self, tasks: set[str]) -> None:
        for task in sorted(tasks, key=task_name):
            if task and self.task.findData(task) < 0:
                self.task.addItem(one_line(tr(task_name(task))), task)

    def _set_tab_order(self) -> None:
        """Alerts are made after the charts, and stand before them."""
        plots = (card.plot for card in self.cards.values())
        for one, other in itertools.pairwise([self._refresh, *self.alerts.buttons, *plots, self.runs.list]):
            QWidget.setTabOrder(one, other)

    def _list_alert(self, alert: Alert) -> None:
        runs = self._runs_of(alert.run_ids)
        about = tr(f"{counted(len(runs), 'run')} behind this alert")
        self._list(tr(alert.title), about, runs, partial(alert_note, alert=alert))
        self._mark(None)

    def _list_day(self, card: ChartCard, day: date) -> None:
        runs = sorted(self._runs_of(card.plot.days[day].run_ids), key=card.chart.rank)
        about = f"{tr(counted(len(runs), 'run'))} · {tr(card.chart.title)}"
        self._list(day_as(day, "dddd d MMMM"), about, runs, partial(chart_note, chart=card.chart.name))
        self._mark(day)

    def _runs_of(self, ids: Sequence[str]) -> list[Run]:
        wanted = set(ids)
        return [run for run in self._checkup.runs if run.id in wanted] if self._checkup else []

    def _list(self, title: str, about: str, runs: Sequence[Run], note: Callable[[Run], str]) -> None:
        context = self._context

        def load(job: Job) -> list[Entry]:
            found = context.service.listings_of([run.id for run in runs])
            listings = {each.id: each for each in as_shown(context.service, list(found.values()))}
            return [entry_of(run, listings.get(run.id), note(run)) for run in runs]

        def start() -> None:
            if self._listing:
                self._listing.drop()
            self._listing = context.jobs.start(load, partial(self.runs.show_runs, title, about), context.complain)

        self._opener, self._load_runs = self.focusWidget(), start
        start()

    def _hide_runs(self) -> None:
        if self._listing:
            self._listing.drop()
        if self.runs.isAncestorOf(self.focusWidget() or self):
            stops = (*self.alerts.buttons, *(card.plot for card in self.cards.values()))
            next((stop for stop in stops if stop is self._opener), self.task).setFocus()
        self.runs.hide()
        self._mark(None)

    def _mark(self, day: date | None) -> None:
        for card in self.cards.values():
            card.plot.listed = day
            card.plot.update()


def _dated(day: date, with_year: bool) -> str:
    """In Chinese the year comes first, so the start of a period cannot borrow that of its end."""
    return day_as(day, "d MMM yyyy" if with_year or language() == CHINESE else "d MMM")
