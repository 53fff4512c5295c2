"""The alerts and the measures, for people."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType

from app.output.terminal import grid, indented, print_parts, text
from pipelines.health.charts import CHARTS
from pipelines.health.checkup import LEVELS, period
from pipelines.health.report import Alert, Figures, Health

MOST_IDS, MOST_DAYS = 20, 31
_STYLES = {1: "bold red", 2: "bold yellow", 3: "bold"}
_HEADINGS = {
    "finished": "Done", "audit_coverage": "Audit", "equal_summaries": "Equal", "rule_hits": "Hits", "seconds": "Time",
    "corrections": "Fixes", "fallbacks": "Fallb.", "cache_hits": "Cache", "tokens": "Tokens",
}  # fmt: skip


def print_health(health: Health) -> None:
    style = _STYLES[health.alerts[0].level] if health.alerts else "bold green" if health.total.runs else "bold"
    parts: list[RenderableType] = [text(health.headline, style)]
    for alert in health.alerts:
        parts += _alert(alert)
    if health.total.runs:
        parts += _measures(health)
    else:
        parts.append(
            text("Once there are runs, this shows how they went: how many finished, how fast, and what they found.")
        )
    print_parts(parts)


def _alert(alert: Alert) -> Iterator[RenderableType]:
    yield text("")
    yield text(f"{LEVELS[alert.level]} (level {alert.level}). {alert.title}", _STYLES[alert.level])
    yield from (indented(text(words)) for words in (alert.detail, alert.action))
    if alert.run_ids:
        more = len(alert.run_ids) - MOST_IDS
        rest = f" and {more:,} more, which --json lists" if more > 0 else ""
        yield indented(text(f"Runs, for `tickclause show`: {' '.join(alert.run_ids[:MOST_IDS])}{rest}", "dim"))


def _measures(health: Health) -> Iterator[RenderableType]:
    total = health.total
    figures = ((chart, total.measures[chart.name]) for chart in CHARTS)
    rows = ((c.title, _HEADINGS[c.name], c.shown(figure.value), c.explained(figure)) for c, figure in figures)
    yield from (text(""), text(f"{total.title}: {period(health)}", "bold"))
    yield grid(("Measure", "Short", "Figure", "Counted from"), rows, figures=[2])
    if not total.task:
        yield from _table("Task", [(task.task or "", task) for task in health.tasks])
    yield from _table("Day", [(day.day.isoformat(), day) for day in total.days[-MOST_DAYS:]])
    earlier = f" Only the last {MOST_DAYS} days with runs are listed, and --json has all." * (
        len(total.days) > MOST_DAYS
    )
    yield text(f"A dash is no data.{earlier}", "dim")


def _table(heading: str, rows: Sequence[tuple[str, Figures]]) -> Iterator[RenderableType]:
    cells = ((name, f"{figures.runs:,}", *_cells(figures)) for name, figures in rows)
    yield text("")
    yield grid((heading, "Runs", *(_HEADINGS[chart.name] for chart in CHARTS)), cells, range(1, len(CHARTS) + 2))


def _cells(figures: Figures) -> list[str]:
    values = ((chart, figures.measures[chart.name].value) for chart in CHARTS)
    return ["-" if value is None else chart.shown(value) for chart, value in values]
