"""A workspace's history. Each change and its event are written in one transaction."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import delete, func, select
from sqlalchemy.dialects.sqlite import insert

from storage import audit, content
from storage.audit import Event, Verification
from storage.database import Database
from storage.schema import replies, runs, search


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


class Store:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)

    def record(
        self, event: Event, attached: Mapping[str, Content], listing: Listing | None = None, words: str = ""
    ) -> None:
        """Log an event with its content. `listing` replaces the run's entry, and `words` become searchable."""
        with self.database.writing() as connection:
            digests = {name: content.put(connection, item.data, item.documents) for name, item in attached.items()}
            audit.append(connection, dataclasses.replace(event, facts={**event.facts, "content": digests}))
            if listing:
                row = dataclasses.asdict(listing)
                connection.execute(insert(runs).values(row).on_conflict_do_update(index_elements=["id"], set_=row))
            if words:
                connection.execute(insert(search).values(run=event.run, words=_searchable(words)))

    def listings(self, query: str = "", limit: int | None = None) -> list[Listing]:
        """Newest first. Every word of `query` must occur somewhere in the run."""
        wanted = select(*(runs.c[field.name] for field in dataclasses.fields(Listing)))
        for word in _searchable(query).split()[:20]:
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

    def finished_with(self, document: str) -> list[Event]:
        """The ends of the runs that had a document with this hash, newest first."""
        with self.database.reading() as connection:
            return audit.events_naming(connection, "run finished", document)

    def content(self, digest: str) -> bytes:
        with self.database.reading() as connection:
            return content.get(connection, digest)

    def reply(self, key: str) -> bytes | None:
        with self.database.reading() as connection:
            digest = connection.scalar(select(replies.c.digest).where(replies.c.key == key))
            return content.find(connection, digest) if digest else None

    def keep_reply(self, key: str, reply: Content) -> None:
        with self.database.writing() as connection:
            digest = content.put(connection, reply.data, reply.documents)
            connection.execute(delete(replies).where(replies.c.key == key))
            connection.execute(insert(replies).values(key=key, digest=digest))

    def verify(self) -> Verification:
        with self.database.reading() as connection:
            return audit.verify(connection)


def _searchable(text: str) -> str:
    return text.replace("\0", " ").casefold().encode(errors="replace").decode()
