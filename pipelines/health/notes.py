"""What a list of runs says of each one, in view of the chart or the alert that it stands behind."""

from pipelines.health.charts import duration
from pipelines.health.measures import MATCH, Run
from pipelines.health.report import Alert
from pipelines.values.text import counted

_GAPS = {
    "no start": "its start is not in the log",
    "no end": "its end is not in the log",
    "damaged": "missing or altered",
    "no trace": "a step has no trace",
    None: "",
}


def chart_note(run: Run, chart: str) -> str:
    """Empty for a run that has nothing to show in this chart."""
    notes = {
        "finished": "stopped while reading" if run.is_unread else "stopped part of the way" * (run.state == "failed"),
        "audit_coverage": _GAPS[run.gap],
        "equal_summaries": {True: "the same as before", False: "differs from before", None: ""}[run.is_repeatable],
        "corrections": "a correction" * run.is_correction,
        "fallbacks": "without a model" * run.has_fallen_back,
    }
    if read := run.reading:
        notes |= {"rule_hits": counted(sum(read.hits.values()), "hit"), "seconds": duration(read.seconds)}
    if read and read.calls:
        notes |= {"cache_hits": f"{read.cached:,} of {read.calls:,} cached", "tokens": counted(read.tokens, "token")}
    return notes.get(chart, "")


def alert_note(run: Run, alert: Alert) -> str:
    if alert.rule and run.measures:
        return f"{alert.rule} fired {counted(run.measures.hits.get(alert.rule, 0), 'time')}"
    if alert.kind == "extraction" and run.task == MATCH:
        return f"{run.unread:,} of {counted(run.files, 'file')} unread"
    charts = {"model": "fallbacks", "extraction": "finished", "audit": "audit_coverage", "slow": "seconds"}
    return chart_note(run, charts.get(alert.kind, ""))
