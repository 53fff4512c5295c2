"""The alerts that follow from the runs. Each task is held against its own past."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from datetime import date, timedelta
from statistics import fmean, median, pstdev, stdev
from typing import TypeVar

from pipelines.chain.task_names import task_name
from pipelines.health.charts import amount, duration, percent
from pipelines.health.measures import MATCH, Measures, Run
from pipelines.health.report import Alert
from pipelines.values.text import counted

WEEK, MONTH = 7, 30  # in days: how long an alert looks back, and how far back "usual" reaches
MOST_UNREAD = 0.05
DEVIATIONS = 3
FEWEST_DAYS, FEWEST_BEFORE, FEWEST_ODD = 3, 7, 3  # a rule is not judged on fewer days, earlier runs or odd runs
SLOW_TIMES, SLOW_SECONDS, FEWEST_TIMED = 3, 5, 5
Key = TypeVar("Key", bound=Hashable)
Read = tuple[Run, Measures]


def grouped(runs: Iterable[Run], key: Callable[[Run], Key]) -> dict[Key, list[Run]]:
    groups = defaultdict(list)
    for run in runs:
        groups[key(run)].append(run)
    return dict(groups)


def alerts_of(runs: Sequence[Run], today: date) -> Iterator[Alert]:
    """`runs` are newest first."""
    month = [run for run in runs if (today - run.day).days < MONTH]
    for task, own in grouped(month, lambda run: run.task).items():
        yield from _unread(task, [run for run in own if (today - run.day).days < WEEK])
        yield from _drifting(task, own, today)
        yield from _slow(task, own, today)


def damage_alerts(runs: Sequence[Run], is_log_whole: bool) -> Iterator[Alert]:
    """A run without an end was only stopped. Any other gap means that the history was changed."""
    damaged = [run.id for run in runs if run.gap in ("damaged", "no start")]
    if damaged or not is_log_whole:
        yield Alert(
            level=2,
            kind="audit",
            title=f"The history of {counted(len(damaged), 'run')} is not whole" if damaged else "The log is not whole",
            detail="Part of what was recorded is missing or was altered.",
            action="Run `tickclause verify`. That names the first bad record. Then restore a backup.",
            run_ids=damaged,
        )


def _unread(task: str, week: list[Run]) -> Iterator[Alert]:
    tried, failed = sum(run.files for run in week), sum(run.unread for run in week if run.files)
    if failed > MOST_UNREAD * tried:
        what = (
            f"{counted(tried, 'file')} could not be read"
            if task == MATCH
            else f"{counted(tried, 'run')} stopped while reading"
        )
        yield Alert(
            level=2,
            kind="extraction",
            task=task,
            title=f"{task_name(task)}: {percent(failed / tried)} of extractions failed",
            detail=f"In the last {WEEK} days, {failed:,} of {what}. The limit is {percent(MOST_UNREAD)}.",
            action="Open the runs: each says why. If a file is damaged or locked, ask for another copy.",
            run_ids=[run.id for run in week if run.files and run.unread],
        )


def _drifting(task: str, runs: list[Run], today: date) -> Iterator[Alert]:
    """Judges today, or yesterday until today has enough runs."""
    days = {day: _readings(own) for day, own in grouped(runs, lambda run: run.day).items()}
    day = today if len(days.get(today, ())) >= FEWEST_ODD else today - timedelta(1)
    before = [read for other, read in days.items() if read and 0 < (day - other).days <= WEEK]
    if not days.get(day) or len(before) < FEWEST_DAYS or sum(map(len, before)) < FEWEST_BEFORE:
        return
    topics = {rule: topic for read in (*before, days[day]) for _, item in read for rule, topic in item.topics.items()}
    for rule, topic in sorted(topics.items()):
        hits = [item.hits.get(rule, 0) for _, item in days[day]]
        usual, deviation = _usual([[item.hits.get(rule, 0) for _, item in read] for read in before], len(hits))
        change = fmean(hits) - usual
        odd = [run.id for (run, _), own in zip(days[day], hits, strict=True) if (own - usual) * change > 0]
        if abs(change) > DEVIATIONS * deviation and len(odd) >= FEWEST_ODD and abs(change) * len(hits) >= FEWEST_ODD:
            spread = f"{abs(change) / deviation:.1f} standard deviations away" if deviation else "and it never varied"
            yield Alert(
                level=2,
                kind="rule",
                task=task,
                rule=rule,
                title=f"{task_name(task)}: the rule {rule} ({topic.replace('_', ' ')}) fires far "
                f"{'more' if change > 0 else 'less'} often than usual",
                detail=f"{'Today' if day == today else 'Yesterday'} it fired {counted(sum(hits), 'time')} in "
                f"{counted(len(hits), 'run')}, or {amount(fmean(hits))} a run. In the {WEEK} days before, it was "
                f"{amount(usual)} a run, {spread}.",
                action="Open the runs. If the findings are wrong, see whether the rule or the files have changed.",
                run_ids=odd,
            )


def _usual(days: list[list[int]], count: int) -> tuple[float, float]:
    """Hits per run, and the deviation between days. That is no less than chance gives a day of `count` runs."""
    every = [hits for day in days for hits in day]
    return fmean(every), max(stdev(map(fmean, days)), pstdev(every) / math.sqrt(count))


def _slow(task: str, runs: list[Run], today: date) -> Iterator[Alert]:
    slow: dict[str, tuple[float, float]] = {}  # its time, and what was to be expected
    for alike in map(_readings, grouped(runs, _manner).values()):
        earlier = [item for run, item in alike if (today - run.day).days >= WEEK]
        basis = earlier if len(earlier) >= FEWEST_TIMED else [item for _, item in alike]
        if len(basis) < FEWEST_TIMED:
            continue
        seconds = median(item.seconds for item in basis)
        size, tokens = median(item.characters for item in basis), median(item.tokens for item in basis)
        for run, item in alike:
            expected = seconds * max(1, item.characters / (size or 1), item.tokens / (tokens or 1))
            if (today - run.day).days < WEEK and item.seconds > max(SLOW_TIMES * expected, expected + SLOW_SECONDS):
                slow[run.id] = item.seconds, expected
    if slow:
        longest, expected = max(slow.values())
        yield Alert(
            level=3,
            kind="slow",
            task=task,
            title=f"{task_name(task)}: {counted(len(slow), 'slow run')} in the last {WEEK} days",
            detail=f"{'The longest' if len(slow) > 1 else 'It'} took {duration(longest)}, "
            f"where {duration(expected)} is usual for its size.",
            action="Open a run to see which step took the time. Other programs may have kept the computer busy.",
            run_ids=[run.id for run in runs if run.id in slow],
        )


def _manner(run: Run) -> tuple[bool, ...]:
    """Asking the model and recognising a scan each take far longer than all the rest."""
    return (read.is_fallback, read.tokens > 0, read.is_scan) if (read := run.reading) else ()


def _readings(runs: Iterable[Run]) -> list[Read]:
    return [(run, read) for run in runs if (read := run.reading)]
