"""What the Health page asks of the log. Runs are fetched in batches, so that no query holds the database for long."""

import json
import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, fields
from typing import Any

from sqlalchemy import Column, Connection, Row, Select, func, select

from storage.audit import Event, hash_of
from storage.content import ERASED, ONLY_NOTES
from storage.schema import contents, events, replies, runs
from storage.store import Listing

STARTED, FINISHED = "run started", "run finished"
_MOST_VALUES = 900  # in one query


@dataclass
class Trail:
    """What the log has of one run."""

    run: str
    started: str
    task: str = ""
    events: dict[str, Event] = field(default_factory=dict)  # the last of each kind
    has_verdict: bool = False  # in the list of runs, so that it must have an end
    is_altered: bool = False  # one of its events is not as it was written

    @property
    def digests(self) -> set[str]:
        return {digest for event in self.events.values() for digest in event.facts["content"].values()}


def trails_since(connection: Connection, since: str) -> list[Trail]:
    """Newest first, and still without their events. A run that the log has lost is found through the list of runs."""
    logged = select(events.c.run, events.c.at).where(events.c.kind.in_((STARTED, FINISHED)), events.c.at >= since)
    found: dict[str, Trail] = {}
    for run, at in connection.execute(logged.order_by(events.c.number)):
        found.setdefault(run, Trail(run, str(at)))
    listed = select(runs.c.id, runs.c.started, runs.c.task, runs.c.outcome).where(runs.c.started >= since)
    for run, started, task, outcome in connection.execute(listed):
        trail = found.setdefault(run, Trail(run, str(started)))
        trail.task, trail.has_verdict = str(task), outcome != "failed"
    return sorted(found.values(), key=lambda trail: trail.started)[::-1]


def follow(connection: Connection, trails: Collection[Trail]) -> None:
    """Fills in their events."""
    by_run = {trail.run: trail for trail in trails}
    before = events.alias()
    previous = select(before.c.hash).where(before.c.number == events.c.number - 1).scalar_subquery().label("previous")
    for row in _among(connection, select(events, previous).order_by(events.c.number), events.c.run, by_run):
        trail, facts = by_run[row.run], _facts(row.facts)
        # Where the record before it is lost, the fault is not this run's.
        is_checkable = row.previous is not None or row.number == 1
        trail.is_altered |= facts is None or (is_checkable and row.hash != hash_of(row.previous or "", row._asdict()))
        if facts and row.kind in (STARTED, FINISHED, ERASED) and not facts.get(ONLY_NOTES):
            trail.events[row.kind] = Event(row.at, row.user, row.kind, row.run, facts)
            trail.started, trail.task = min(trail.started, str(row.at)), str(facts.get("task", trail.task))


def stored_sizes(connection: Connection, digests: Collection[str]) -> dict[str, int]:
    """Of those that are there. SQLite knows a size without reading the content."""
    wanted = select(contents.c.digest, func.length(contents.c.data).label("size"))
    return {row.digest: row.size for row in _among(connection, wanted, contents.c.digest, digests)}


def kept(connection: Connection, keys: Collection[str]) -> Iterator[tuple[str, bytes]]:
    """As `Store.reply`, for many keys at once. What is damaged is left out."""
    wanted = select(replies.c.key, contents.c.data).join_from(replies, contents, replies.c.digest == contents.c.digest)
    for row in _among(connection, wanted, replies.c.key, keys):
        try:
            yield row.key, zlib.decompress(row.data)
        except (zlib.error, TypeError):
            continue


def listings_of(connection: Connection, ids: Collection[str]) -> dict[str, Listing]:
    wanted = select(*(runs.c[part.name] for part in fields(Listing)))
    return {row.id: Listing(**row._asdict()) for row in _among(connection, wanted, runs.c.id, ids)}


def _among(
    connection: Connection, wanted: Select[Any], column: Column[str], values: Collection[str]
) -> Iterator[Row[Any]]:
    listed = list(values)
    for start in range(0, len(listed), _MOST_VALUES):
        yield from connection.execute(wanted.where(column.in_(listed[start : start + _MOST_VALUES]))).all()


def _facts(text: str) -> dict[str, Any] | None:
    try:
        facts = dict(json.loads(text))
        return facts | {"content": {name: str(digest) for name, digest in dict(facts["content"]).items()}}
    except (KeyError, TypeError, ValueError):
        return None
