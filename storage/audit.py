"""The hash-chained log: each event's hash covers the event before it."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Executable, Row, insert, select

from storage import content
from storage.errors import StorageError
from storage.schema import events


@dataclass(frozen=True)
class Event:
    at: str
    user: str
    kind: str
    run: str
    facts: Mapping[str, Any]  # "content" in it maps names to the digests of stored content


@dataclass(frozen=True)
class Verification:
    events: int
    head: str
    problem: str | None


def append(connection: Connection, event: Event) -> None:
    last = connection.execute(select(events.c.number, events.c.hash).order_by(events.c.number.desc()).limit(1)).first()
    number, previous = (last.number + 1, last.hash) if last else (1, "")
    row = {"number": number, **vars(event), "facts": json.dumps(event.facts, sort_keys=True)}
    connection.execute(insert(events).values(**row, hash=_hash(previous, row)))


def events_of(connection: Connection, run: str) -> list[Event]:
    return _events(connection, select(events).where(events.c.run == run).order_by(events.c.number))


def events_after(connection: Connection, number: int, run: str | None, kind: str | None) -> list[tuple[int, Event]]:
    wanted = select(events).where(events.c.number > number).order_by(events.c.number)
    for column, value in ((events.c.run, run), (events.c.kind, kind)):
        wanted = wanted.where(column == value) if value else wanted
    return [(row.number, _event(row)) for row in connection.execute(wanted)]


def events_naming(connection: Connection, kind: str, words: str) -> list[Event]:
    """Newest first."""
    wanted = select(events).where(events.c.kind == kind, events.c.facts.contains(words, autoescape=True))
    return _events(connection, wanted.order_by(events.c.number.desc()))


def verify(connection: Connection) -> Verification:
    count, head, sound = 0, "", set[str]()
    for row in connection.execute(select(events).order_by(events.c.number)).mappings():
        if row["number"] != count + 1:
            return Verification(count, head, f"Record {count + 1} is missing.")
        if row["hash"] != _hash(head, dict(row)):
            return Verification(count, head, f"Record {count + 1} (run {row['run']}) was altered.")
        for name, digest in _facts(row["facts"])["content"].items():
            if digest not in sound and content.find(connection, digest) is None:
                problem = f"The content “{name}” of record {count + 1} (run {row['run']}) is missing or was altered."
                return Verification(count, head, problem)
            sound.add(digest)
        count, head = count + 1, row["hash"]
    return Verification(count, head, None)


def _events(connection: Connection, wanted: Executable) -> list[Event]:
    return [_event(row) for row in connection.execute(wanted)]


def _event(row: Row[Any]) -> Event:
    return Event(row.at, row.user, row.kind, row.run, _facts(row.facts))


def _facts(text: str) -> dict[str, Any]:
    try:
        facts = dict(json.loads(text))
        return facts | {"content": dict(facts["content"])}
    except (KeyError, TypeError, ValueError) as error:
        raise StorageError("The log of this run was altered. Run `tickclause verify`.") from error


def _hash(previous: str, row: Mapping[str, Any]) -> str:
    fields = [previous, *(row[name] for name in ("number", "at", "user", "kind", "run", "facts"))]
    return hashlib.sha256(json.dumps(fields, default=repr).encode()).hexdigest()
