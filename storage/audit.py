"""The hash-chained log: each event's hash covers the event before it."""

import contextlib
import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection, Executable, Row, insert, select

from storage.errors import StorageError
from storage.schema import events

STARTED, FINISHED, DECIDED = "run started", "run finished", "finding decided"  # kinds of event
_LAST = select(events.c.number, events.c.hash).order_by(events.c.number.desc()).limit(1)
_LINKED = "SELECT document, key FROM json_each(?) CROSS JOIN content_documents ON digest = value"
_before = events.alias()
_PREVIOUS = select(_before.c.hash).where(_before.c.number == events.c.number - 1).scalar_subquery()
CHAINED = select(events, _PREVIOUS.label("previous"))  # gives rows for `is_altered`


@dataclass(frozen=True)
class Event:
    at: str
    user: str
    kind: str
    run: str
    facts: Mapping[str, Any]  # "content" in it maps names to the digests of stored content


@dataclass(frozen=True)
class Stamp:
    """How far the log went at some moment. Kept elsewhere, it shows whether the log still leads to that point."""

    records: int
    head: str


@dataclass(frozen=True)
class Restore:
    """A backup took the place of the history."""

    record: int  # the one that says so. Those before it are the backup's.
    at: str
    user: str
    replaced: int | None  # how many records the history had until then, if there was one that could be read


@dataclass(frozen=True)
class Verification:
    events: int  # those that are sound, from the first on
    head: str
    problem: str | None
    record: int | None = None  # the first bad one, where the problem belongs to a record
    run: str | None = None
    fault: str | None = None  # the part in which the problem lies
    held: Stamp | None = None  # the earlier head that the log was found to lead to
    erased: int = 0  # pieces of content that the log says were deleted
    unchecked: tuple[str, ...] = ()
    restores: tuple[Restore, ...] = ()

    def as_json(self) -> dict[str, Any]:
        return {"ok": self.problem is None, **asdict(self)}


def append(connection: Connection, event: Event) -> None:
    last, facts = stamp(connection), dict(event.facts)
    if facts.get("content"):
        facts["links"] = _links(connection, facts["content"])
    row = {"number": last.records + 1, **vars(event), "facts": json.dumps(facts, sort_keys=True)}
    connection.execute(insert(events).values(**row, hash=hash_of(last.head, row)))


def stamp(connection: Connection) -> Stamp:
    last = connection.execute(_LAST).first()
    return Stamp(last.number, last.hash) if last else Stamp(0, "")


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
    """The chain and its content, in one go. The service's `verify` also checks all that lies beside them."""
    from storage.walk import FlawError, Walk

    with contextlib.closing(Walk()) as walk:
        try:
            walk.catch_up(connection)
        except FlawError as flaw:
            return walk.result(flaw)
        return walk.result(None)


def hash_of(previous: str, row: Mapping[str, Any]) -> str:
    fields = [previous, *(row[name] for name in ("number", "at", "user", "kind", "run", "facts"))]
    return hashlib.sha256(json.dumps(fields, default=repr).encode()).hexdigest()


def is_altered(row: Row[Any]) -> bool:
    """Where the record before it is lost, the fault is not this one's."""
    is_checkable = row.previous is not None or row.number == 1
    return is_checkable and str(row.hash) != hash_of(row.previous or "", row._asdict())


def require_unaltered(connection: Connection, run: str) -> None:
    """An edited record could point a run at another's result, whose content is sound."""
    tolerate_bad_text(connection)
    if altered := next(filter(is_altered, connection.execute(CHAINED.where(events.c.run == run)).all()), None):
        raise StorageError(f"Record {altered.number} of the log, on this run, was altered. Run `tickclause verify`.")


def tolerate_bad_text(connection: Connection) -> None:
    """Until the transaction ends, a value that is no UTF-8 fails only the check of its own row."""
    driver: Any = connection.connection.driver_connection
    driver.text_factory = lambda data: data.decode(errors="backslashreplace")


def facts_in(text: str) -> dict[str, Any]:
    """Empty if they are garbled."""
    try:
        facts = dict(json.loads(text))
        return facts | {"content": {str(name): str(digest) for name, digest in dict(facts["content"]).items()}}
    except (KeyError, TypeError, ValueError):
        return {}


def _links(connection: Connection, attached: Mapping[str, str]) -> dict[str, list[int]]:
    """Each document that the content tells of, with the places of that content among the sorted names.

    Deleting a document goes by these links, so the chain must cover them.
    """
    found: dict[str, list[int]] = {}
    digests = json.dumps([digest for _, digest in sorted(attached.items())])
    for document, place in connection.exec_driver_sql(_LINKED, (digests,)):
        found.setdefault(str(document), []).append(place)
    return found


def _events(connection: Connection, wanted: Executable) -> list[Event]:
    return [_event(row) for row in connection.execute(wanted)]


def _event(row: Row[Any]) -> Event:
    if not (facts := facts_in(row.facts)):
        raise StorageError("The log of this run was altered. Run `tickclause verify`.")
    return Event(row.at, row.user, row.kind, row.run, facts)
