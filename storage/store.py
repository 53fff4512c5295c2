"""A workspace's history. Each change and its event are written in one transaction."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, and_, bindparam, func, select
from sqlalchemy.dialects.sqlite import insert

from storage import audit, content
from storage import search as index
from storage.audit import DECIDED, FINISHED, Event, Verification
from storage.database import Database
from storage.reply_cache import Keeping
from storage.schema import events, replies, run_inputs, runs

_BATCH = 50
# Built once: building a statement costs more than running it.
_NUMBER = select(runs.c.number).where(runs.c.id == bindparam("id"))
_LISTED = select(*(column for column in runs.c if column.name != "number"))
_LIST = insert(runs).on_conflict_do_update(
    index_elements=["id"],
    set_={name: insert(runs).excluded[name] for name in _LISTED.selected_columns.keys()},  # noqa: SIM118
)
_NOTE_INPUT = "INSERT OR IGNORE INTO run_inputs SELECT ?, max(number) FROM events"
_later = events.alias()
# A run that lost only some words of its decisions is still whole.
_ERASED = select(_later.c.run).where(
    _later.c.kind == content.ERASED, func.json_extract(_later.c.facts, f"$.{content.ONLY_NOTES}").is_(None)
)


@dataclass(frozen=True)
class Listing:
    """A run as the history lists it."""

    id: str
    started: str
    user: str
    task: str
    parent: str | None
    outcome: str
    mode: str
    title: str
    headline: str


@dataclass(frozen=True)
class Content:
    data: bytes
    documents: Sequence[str] = ()  # the hashes of the documents that it tells of


@dataclass(frozen=True)
class Writing:
    event: Event
    attached: Mapping[str, Content | str]  # or the digest of content that is stored already
    listing: Listing | None = None
    words: str = ""


class Store:
    def __init__(self, folder: Path, passphrase: str | None = None) -> None:
        self.database = Database(folder, passphrase)

    def record(
        self, event: Event, attached: Mapping[str, Content], listing: Listing | None = None, words: str = ""
    ) -> None:
        """Log an event with its content. `listing` replaces the run's entry, and `words` become searchable."""
        self.record_all([Writing(event, attached, listing, words)])

    def record_all(self, writings: Sequence[Writing]) -> None:
        """All of them, or none."""
        with self.database.writing() as connection:
            for writing in writings:
                write(connection, writing)

    def listings(
        self, query: str = "", limit: int | None = None, task: str | None = None, before: str | None = None
    ) -> list[Listing]:
        """Newest first. Every word of `query` must occur somewhere in the run. `before` is the last page's last id."""
        wanted, number = index.narrowed(_LISTED.where(runs.c.task == task) if task else _LISTED, query)
        with self.database.reading() as connection:
            if before:
                wanted = wanted.where(number < (connection.scalar(_NUMBER, {"id": before}) or 0))
            return [Listing(*row) for row in connection.execute(wanted.order_by(number.desc()).limit(limit))]

    def each_listing(self, task: str | None = None) -> Iterator[Listing]:
        """Newest first, read only as far as they are taken."""
        before = None
        while page := self.listings(limit=_BATCH, task=task, before=before):
            yield from page
            before = page[-1].id

    def run_count(self) -> int:
        with self.database.reading() as connection:
            return connection.scalar(select(func.max(runs.c.number))) or 0  # a run is never taken off the list

    def erased_runs(self) -> set[str]:
        with self.database.reading() as connection:
            return set(connection.scalars(_ERASED))

    def ids_starting(self, start: str) -> list[str]:
        wanted = select(runs.c.id).where(runs.c.id.between(start, start + "\U0010ffff"))
        with self.database.reading() as connection:
            return list(connection.scalars(wanted))

    def corrected_inputs(self, task: str) -> dict[str, str]:
        """The task's last finished correction of each file, by the file's hash."""
        child = and_(runs.c.parent > "", runs.c.task.concat("") == task)  # so that SQLite takes the index of parents
        wanted = select(func.json_extract(events.c.facts, "$.inputs[0]"), runs.c.id, runs.c.number)
        wanted = wanted.join_from(runs, events, events.c.run == runs.c.id).where(child, runs.c.outcome != "failed")
        with self.database.reading() as connection:
            rows = connection.execute(wanted.where(runs.c.id.not_in(_ERASED))).all()
        return {document: run for document, run, _ in sorted(rows, key=lambda row: row.number) if document}

    def decided_after(self, number: int, task: str) -> list[str]:
        """The task's runs, but for erased ones, with a decision later than this event, in the order decided."""
        wanted = select(runs.c.id).join_from(events, runs, events.c.run == runs.c.id).order_by(events.c.number)
        wanted = wanted.where(events.c.kind == DECIDED, events.c.number > number, runs.c.task == task)
        with self.database.reading() as connection:
            return list(dict.fromkeys(connection.scalars(wanted.where(runs.c.id.not_in(_ERASED)))))

    def events(self, run: str) -> list[Event]:
        with self.database.reading() as connection:
            return audit.events_of(connection, run)

    def events_after(self, number: int, run: str | None = None, kind: str | None = None) -> list[tuple[int, Event]]:
        """With their numbers, oldest first."""
        with self.database.reading() as connection:
            return audit.events_after(connection, number, run, kind)

    def finished_with(self, document: str) -> list[Event]:
        """The ends of the runs that had a document with this hash, newest first."""
        wanted = select(events.c.run).join_from(run_inputs, events, events.c.number == run_inputs.c.event)
        wanted = wanted.where(run_inputs.c.document == document).order_by(run_inputs.c.event.desc())
        with self.database.reading() as connection:
            found = dict.fromkeys(connection.scalars(wanted))
            return [event for run in found for event in audit.events_of(connection, run) if event.kind == FINISHED]

    def content(self, digest: str) -> bytes:
        with self.database.reading() as connection:
            return content.get(connection, digest)

    def contents(self, digests: Sequence[str]) -> list[bytes]:
        with self.database.reading() as connection:
            return [content.get(connection, digest) for digest in digests]

    def reply(self, key: str) -> bytes | None:
        with self.database.reading() as connection:
            digest = connection.scalar(select(replies.c.digest).where(replies.c.key == key))
            return content.find(connection, digest) if digest else None

    def keep_reply(self, key: str, reply: Content) -> None:
        self.keep_replies({key: reply})

    def keep_replies(self, kept: Mapping[str, Content]) -> None:
        with self.database.writing() as connection:
            keeping = Keeping(connection)
            for key, reply in kept.items():
                keeping.keep(key, reply.data, reply.documents)
            self._note(keeping)

    def verify(self) -> Verification:
        with self.database.reading() as connection:
            return audit.verify(connection)

    def _note(self, keeping: Keeping) -> None:
        """For a subclass that knows who is acting, and so can log it."""


def write(connection: Connection, writing: Writing) -> None:
    event = writing.event
    digests = {
        name: item if isinstance(item, str) else content.put(connection, item.data, item.documents)
        for name, item in writing.attached.items()
    }
    audit.append(connection, dataclasses.replace(event, facts={**event.facts, "content": digests}))
    if writing.listing:
        connection.execute(_LIST, vars(writing.listing))
    if event.kind == FINISHED and (inputs := event.facts.get("inputs")):
        connection.exec_driver_sql(_NOTE_INPUT, [(document,) for document in inputs])
    if writing.words:
        index.add(connection, event.run, writing.words)
