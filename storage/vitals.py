"""What the Health page asks of the log. Runs are fetched in batches, so that no query holds the database for long."""

import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, fields
from typing import Any

from sqlalchemy import Column, Connection, Row, Select, func, select

from storage.audit import CHAINED, FINISHED, STARTED, Event, facts_in, is_altered, stamp, tolerate_bad_text
from storage.content import ERASED, ONLY_NOTES
from storage.schema import contents, events, replies, runs
from storage.store import Listing

_MOST_VALUES = 900  # in one query


@dataclass
class Trail:
    """What the log has of one run."""

    run: str
    started: str
    task: str = ""
    events: dict[str, Event] = field(default_factory=dict)  # the last of each kind
    digests: set[str] = field(default_factory=set)  # of all its content, decisions too
    is_altered: bool = False  # one of its events is not as it was written, or the list gives it another outcome

    @property
    def last(self) -> Event | None:
        """The one that holds its record."""
        return next((self.events[kind] for kind in (ERASED, FINISHED, STARTED) if kind in self.events), None)


def trails_since(connection: Connection, since: str) -> list[Trail]:
    """Newest first, and still without their events. A run that the log has lost is found through the list of runs."""
    tolerate_bad_text(connection)
    logged = select(events.c.run, events.c.at).where(events.c.kind.in_((STARTED, FINISHED)), events.c.at >= since)
    found: dict[str, Trail] = {}
    for run, at in connection.execute(logged.order_by(events.c.number)):
        found.setdefault(str(run), Trail(str(run), str(at)))
    listed = select(runs.c.id, runs.c.started, runs.c.task).where(runs.c.started >= since)
    for run, started, task in connection.execute(listed):
        found.setdefault(str(run), Trail(str(run), str(started))).task = str(task)
    return sorted(found.values(), key=lambda trail: trail.started)[::-1]


def follow(connection: Connection, trails: Collection[Trail]) -> None:
    """Fills in their events, and holds the list of runs against them."""
    tolerate_bad_text(connection)
    by_run = {trail.run: trail for trail in trails}
    for row in _among(connection, CHAINED.order_by(events.c.number), events.c.run, by_run):
        trail, facts = by_run[row.run], facts_in(row.facts)
        trail.is_altered |= not facts or is_altered(row)
        trail.digests.update(facts.get("content", {}).values())
        if facts and row.kind in (STARTED, FINISHED, ERASED) and not facts.get(ONLY_NOTES):
            trail.events[row.kind] = Event(row.at, row.user, row.kind, row.run, facts)
            trail.started, trail.task = min(trail.started, str(row.at)), str(facts.get("task", trail.task))
    listed = {row.id: row.outcome for row in _among(connection, select(runs.c.id, runs.c.outcome), runs.c.id, by_run)}
    for trail in trails:
        trail.is_altered |= trail.last is None or trail.last.facts.get("outcome") != listed.get(trail.run)


def is_log_whole(connection: Connection, newest: int) -> bool:
    """No record is missing before the last, and the `newest` ones are unaltered."""
    tolerate_bad_text(connection)
    rows = connection.execute(CHAINED.order_by(events.c.number.desc()).limit(newest)).all()
    count = connection.scalar(select(func.count()).select_from(events))
    return count == stamp(connection).records and not any(map(is_altered, rows))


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
