"""Draws a sample of runs from the log, in a way that an auditor can repeat without Tickclause."""

import hashlib
import heapq
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any

from pipelines.chain.task_names import task_name
from pipelines.errors import InputError
from storage import audit
from storage.database import Database

USUAL_SIZE, MOST_RUNS = 25, 1000
_PAGE = "SELECT * FROM events WHERE number > ? AND number <= ? ORDER BY number LIMIT 500"


@dataclass(frozen=True)
class Draw:
    """How a sample was drawn: the `size` runs whose SHA-256 of seed, a space and id is lowest."""

    size: int
    seed: str
    tasks: list[str]  # none means all
    since: str  # moments in UTC, both included. Empty means no limit.
    until: str
    records: int  # it was drawn from the runs that had started by this record
    population: int


@dataclass(frozen=True)
class Sample:
    runs: Sequence[str]
    draw: Draw | None = None  # None if a person chose them


def tasks_in(database: Database) -> list[str]:
    with database.reading() as connection:
        return list(connection.exec_driver_sql("SELECT DISTINCT task FROM runs ORDER BY task").scalars())


def drawn(database: Database, size: int, seed: str, task: str | None, since: date | None, until: date | None) -> Sample:
    """The days are those of the user's clock."""
    if not 0 < size <= MOST_RUNS:
        raise InputError(f"A sample has from 1 to {MOST_RUNS:,} runs.")
    if since and until and since > until:
        raise InputError("The period ends before it begins. Check the two dates.")
    seed = "".join(filter(str.isprintable, seed)).strip() or str(secrets.randbelow(900_000) + 100_000)
    tasks = _named(task, tasks_in(database)) if task else []
    first, last = _moment(since, time.min), _moment(until, time.max)
    with database.reading() as connection:
        records, population = audit.stamp(connection).records, 0

    def ranked() -> Iterator[tuple[str, str, str]]:
        nonlocal population
        for run, at, its_task in _starts(database, records):
            if first <= at <= (last or at) and (its_task in tasks or not tasks):
                population += 1
                yield hashlib.sha256(f"{seed} {run}".encode()).hexdigest(), at, run

    chosen = sorted(heapq.nsmallest(size, ranked()), key=lambda item: item[1])
    if not chosen:
        raise InputError("No run fits that period and task." if tasks or first or last else "There are no runs yet.")
    return Sample([run for _, _, run in chosen], Draw(size, seed, tasks, first, last, records, population))


def rows_of_log(database: Database, records: int) -> Iterator[dict[str, Any]]:
    """As they are stored, up to this record, and with no transaction open meanwhile."""
    after = 0
    while True:
        with database.reading() as connection:
            audit.tolerate_bad_text(connection)
            rows = connection.exec_driver_sql(_PAGE, (after, records)).mappings().all()
        if not rows:
            return
        yield from map(dict, rows)
        after = rows[-1]["number"]


def _starts(database: Database, records: int) -> Iterator[tuple[str, str, object]]:
    starts = (row for row in rows_of_log(database, records) if row["kind"] == audit.STARTED)
    return ((str(row["run"]), str(row["at"]), audit.facts_in(row["facts"]).get("task")) for row in starts)


def _named(given: str, tasks: list[str]) -> list[str]:
    """By its name in `history --json` or in the window, or by its command."""
    words = given.strip().casefold()
    exact = [task for task in tasks if words in (task.casefold(), task_name(task).casefold())]
    if found := exact or [task for task in tasks if task.startswith(f"{words}-")]:
        return found
    raise InputError(f"There is no run of a task “{given}”." + f" Choose among {', '.join(tasks)}." * bool(tasks))


def _moment(day: date | None, clock: time) -> str:
    try:
        return datetime.combine(day, clock).astimezone(UTC).isoformat(timespec="seconds") if day else ""
    except (OverflowError, OSError, ValueError) as error:
        raise InputError(f"{day} is too far from today. Leave that date out.") from error
