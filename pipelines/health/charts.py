"""The nine measures: which runs each one counts, how it sums them up, and how it is put into words."""

import statistics
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from pipelines.health.measures import Run
from pipelines.health.report import Figure

Part = tuple[float, int] | None  # a run's share of a figure's `count` and `of`. None leaves the run out.
NO_DATA = "No data"
_SHOULD_BE_ALL = ("finished", "audit_coverage", "equal_summaries")
_NOT_READ = "No run read files and finished."
_NOT_ASKED = "No run put a question to a model."


@dataclass(frozen=True)
class Chart:
    name: str
    title: str
    form: Literal["share", "mean", "median", "sum"]
    part: Callable[[Run], Part]
    basis: str  # under the figure, with its {count} and {of}, and {s} for a plural
    about: str
    without: str  # why there may be no data

    def figure(self, runs: Iterable[Run]) -> Figure:
        parts = [part for run in runs if (part := self.part(run))]
        count, of = sum(part[0] for part in parts), sum(part[1] for part in parts)
        if not of:
            return Figure(value=None, count=0, of=0)
        if self.form == "median":
            value = statistics.median(part[0] for part in parts)
        else:
            value = count if self.form == "sum" else count / of
        return Figure(value=round(value, 6), count=round(count, 3), of=of)

    def rank(self, run: Run) -> tuple[bool, float]:
        """For a list of runs: first those that fell short or weigh most, and last those that were left out."""
        part = self.part(run)
        return (False, part[0] if self.name in _SHOULD_BE_ALL else -part[0]) if part else (True, 0)

    def shown(self, value: float | None) -> str:
        if value is None:
            return NO_DATA
        if self.form == "share":
            return percent(value)
        return duration(value) if self.form == "median" else amount(value, self.form == "mean")

    def explained(self, figure: Figure) -> str:
        if figure.value is None:
            return self.without
        return self.basis.format(count=f"{figure.count:,.0f}", of=f"{figure.of:,}", s="s" * (figure.of != 1))


def percent(share: float) -> str:
    """Never 0% or 100% by rounding."""
    if share in (0, 1):
        return f"{share:.0%}"
    return f"{min(max(share, 0.001), 0.999):.1%}".replace(".0%", "%")


def duration(seconds: float) -> str:
    return f"{amount(seconds / 60)} min" if seconds >= 600 else f"{amount(seconds)} s"


def amount(value: float, is_mean: bool = False) -> str:
    """Two digits, or all those before the point."""
    if is_mean and 1 <= value < 10:
        return f"{value:.1f}"
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}" if value >= 0.001 else "0"


def _finished(run: Run) -> Part:
    return None if run.state in ("cancelled", "running") else (run.state == "finished", 1)


def _hits(run: Run) -> Part:
    return (sum(read.hits.values()), 1) if (read := run.reading) else None


def _cached(run: Run) -> Part:
    return (read.cached, read.calls) if (read := run.reading) and read.calls else None


def _equal(run: Run) -> Part:
    return None if run.is_repeatable is None else (run.is_repeatable, 1)


def _covered(run: Run) -> Part:
    return None if run.state == "running" else (run.gap is None, 1)


def _seconds(run: Run) -> Part:
    return (read.seconds, 1) if (read := run.reading) else None


def _tokens(run: Run) -> Part:
    return (read.tokens, 1) if (read := run.reading) and read.calls else None


def _fallbacks(run: Run) -> Part:
    return (run.is_fallback, 1) if run.wants_model else None


def _corrections(run: Run) -> Part:
    return (run.is_correction, 1) if run.state == "finished" else None


CHARTS = (
    Chart(
        "finished", "Finished all five steps", "share", _finished, "{count} of {of} run{s}",
        "Runs that went through all five steps. Those that were cancelled or are still going are left out.",
        "No run has ended.",
    ),
    Chart(
        "audit_coverage", "Audit coverage", "share", _covered, "{count} of {of} run{s}",
        "Runs whose start and end are in the log, whose stored content is whole, and whose steps have their trace.",
        "No run has ended.",
    ),
    Chart(
        "equal_summaries", "Equal summaries for equal input", "share", _equal, "{count} of {of} repeat{s}",
        "Runs that said the same as the last run with the same files, options, packs, model and mode.",
        "No run had the same input as an earlier one.",
    ),
    Chart(
        "rule_hits", "Rule hits per run", "mean", _hits, "from {count} in {of} run{s}",
        "How many rules a run found broken, on average.",
        _NOT_READ,
    ),
    Chart(
        "seconds", "Time per run", "median", _seconds, "the median of {of} run{s}",
        "Half the runs took less than this for their five steps.",
        _NOT_READ,
    ),
    Chart(
        "corrections", "Corrections by users", "sum", _corrections, "among {of} run{s}",
        "Values, pairings and passages that a person put right.",
        "No run has finished.",
    ),
    Chart(
        "fallbacks", "Fallback runs", "share", _fallbacks, "{count} of {of} run{s}",
        "Runs that read their files without a model.",
        "No run had a use for a model.",
    ),
    Chart(
        "cache_hits", "Cache hits", "share", _cached, "{count} of {of} question{s}",
        "Questions that the model had answered before, and was not asked again.",
        _NOT_ASKED,
    ),
    Chart(
        "tokens", "Tokens per run", "mean", _tokens, "from {count} in {of} run{s}",
        "How much the model read and wrote, in the runs that put a question to it.",
        _NOT_ASKED,
    ),
)  # fmt: skip
