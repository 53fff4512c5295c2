"""One look at a workspace, from which the report on any task and any part of the period follows at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from pipelines.chain.task_names import TASK_NAMES, task_name
from pipelines.health.alerts import damage_alerts, grouped
from pipelines.health.charts import CHARTS
from pipelines.health.measures import Run
from pipelines.health.report import Alert, Day, Figures, Health, TaskHealth
from pipelines.values.text import counted

LEVELS = {1: "Down", 2: "Warning", 3: "Notice"}


@dataclass(frozen=True)
class Checkup:
    today: date
    runs: list[Run]  # newest first
    alerts: list[Alert]
    is_log_whole: bool

    def report(self, task: str | None, days: int) -> Health:
        """Alerts are about now, so that a shorter period hides none. What stops every task stands for each."""
        first = self.today - timedelta(days - 1)
        own = [run for run in self.runs if task in (None, run.task)]
        alerts = [alert for alert in self.alerts if not task or alert.task in (None, task)]
        alerts += damage_alerts(own, self.is_log_whole)
        alerts.sort(key=lambda alert: alert.level)
        shown = [run for run in own if run.day >= first]
        tasks = grouped(shown, lambda run: run.task)
        return Health(
            ok=all(alert.level == 3 for alert in alerts),
            headline=_headline(alerts, bool(shown), days),
            alerts=alerts,
            first_day=first,
            last_day=self.today,
            total=_task_health(task, shown),
            tasks=[
                _task_health(name, tasks[name])
                for name in (*TASK_NAMES, *sorted(tasks.keys() - TASK_NAMES))
                if name in tasks
            ],
        )


def day_name(day: date) -> str:
    return f"{day.day} {day:%b}"


def _dated(day: date, with_year: bool) -> str:
    return day_name(day) + f" {day.year}" * with_year


def period(health: Health, dated: Callable[[date, bool], str] = _dated) -> str:
    """As in "214 runs from 2 Dec to 31 Dec 2026 (3 cancelled)". `dated` names a day, with or without its year."""
    total, last = health.total, dated(health.last_day, True)
    first = dated(health.first_day, health.first_day.year != health.last_day.year)
    days = f"on {last}" if health.first_day == health.last_day else f"from {first} to {last}"
    aside = [
        f"{count:,} {words}"
        for count, words in ((total.cancelled, "cancelled"), (total.running, "still going"))
        if count
    ]
    return f"{counted(total.runs, 'run')} {days}" + f" ({', '.join(aside)})" * bool(aside)


def _headline(alerts: Sequence[Alert], has_runs: bool, days: int) -> str:
    if alerts:
        return counted(len(alerts), "alert")
    return "All is well" if has_runs else "No runs today" if days == 1 else f"No runs in the last {days:,} days"


def _task_health(task: str | None, runs: Sequence[Run]) -> TaskHealth:
    days = [
        Day(**dict(_figures(own)), day=day, run_ids=[run.id for run in own])
        for day, own in sorted(grouped(runs, lambda run: run.day).items())
    ]
    return TaskHealth(**dict(_figures(runs)), task=task, title=task_name(task) if task else "All tasks", days=days)


def _figures(runs: Sequence[Run]) -> Figures:
    return Figures(
        runs=len(runs),
        cancelled=sum(run.state == "cancelled" for run in runs),
        running=sum(run.state == "running" for run in runs),
        measures={chart.name: chart.figure(runs) for chart in CHARTS},
    )
