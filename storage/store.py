"""A workspace's history. Each change and its event are written in one transaction."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, func, select
from sqlalchemy.dialects.sqlite import insert

from storage import audit, content
from storage import search as index
from storage.audit import Event, Verification
from storage.database import Database
from storage.schema import replies, runs, search

_KEEP = insert(replies).prefix_with("OR REPLACE")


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

    def listings(self, query: str = "", limit: int | None = None, task: str | None = None) -> list[Listing]:
        """Newest first. Every word of `query` must occur somewhere in the run."""
        wanted = select(*(runs.c[field.name] for field in dataclasses.fields(Listing)))
        wanted = wanted.where(runs.c.task == task) if task else wanted
        for word in index.searchable(query).split()[:20]:
            # The index needs three characters; shorter words are looked for row by row.
            phrase = '"' + word.replace('"', '""') + '"'
            found = search.c.words.match(phrase) if len(word) > 2 else func.instr(search.c.words, word) > 0
            wanted = wanted.where(runs.c.id.in_(select(search.c.run).where(found)))
        with self.database.reading() as connection:
            return [Listing(*row) for row in connection.execute(wanted.order_by(runs.c.number.desc()).limit(limit))]

    def ids_starting(self, start: str) -> list[str]:
        with self.database.reading() as connection:
            return list(connection.scalars(select(runs.c.id).where(runs.c.id.startswith(start, autoescape=True))))

    def events(self, run: str) -> list[Event]:
        with self.database.reading() as connection:
            return audit.events_of(connection, run)

    def events_after(self, number: int, run: str | None = None, kind: str | None = None) -> list[tuple[int, Event]]:
        """With their numbers, oldest first."""
        with self.database.reading() as connection:
            return audit.events_after(connection, number, run, kind)

    def finished_with(self, document: str) -> list[Event]:
        """The ends of the runs that had a document with this hash, newest first."""
        with self.database.reading() as connection:
            return audit.events_naming(connection, "run finished", document)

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
            for key, reply in kept.items():
                connection.execute(_KEEP, {"key": key, "digest": content.put(connection, reply.data, reply.documents)})

    def verify(self) -> Verification:
        with self.database.reading() as connection:
            return audit.verify(connection)


def write(connection: Connection, writing: Writing) -> None:
    event = writing.event
    digests = {
        name: item if isinstance(item, str) else content.put(connection, item.data, item.documents)
        for name, item in writing.attached.items()
    }
    audit.append(connection, dataclasses.replace(event, facts={**event.facts, "content": digests}))
    if writing.listing:
        row = dataclasses.asdict(writing.listing)
        connection.execute(insert(runs).values(row).on_conflict_do_update(index_elements=["id"], set_=row))
    if writing.words:
        index.add(connection, event.run, writing.words)
