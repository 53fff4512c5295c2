"""Keeps the ledger in the audit log: each change is one event, with its entries as content."""

import contextlib
import threading
from collections.abc import Iterable, Iterator, Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection

from pipelines.errors import InputError
from pipelines.service.identity import now, user
from pipelines.trade.ledger.entries import AnyEntry, Filed, Judged
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.slim import slim_throughout
from storage import audit, content
from storage.audit import Event
from storage.lock import locked
from storage.store import Content, Store, Writing

LEDGER = "ledger"  # in place of a run's id
WAIT_SECONDS = 10
PAPERS_AND_VERDICTS = ("paper", "judged")  # types of entry
_ENTRY: TypeAdapter[AnyEntry] = TypeAdapter(AnyEntry)


class LedgerBook:
    def __init__(self, store: Store) -> None:
        self._store, self._ledger, self._guard = store, Ledger(), threading.Lock()
        self._lock = store.database.path.with_name("ledger.lock")
        self.last_event = self._deletion = 0

    def current(self) -> Ledger:
        """It never changes under its reader: new entries give a new one."""
        with self._guard, self._store.database.reading() as connection:
            if (deletion := content.last_deletion(connection)) != self._deletion:
                self._ledger, self.last_event, self._deletion = Ledger(), 0, deletion
            if events := audit.events_after(connection, self.last_event, LEDGER, None):
                digests = digests_in(event for _, event in events)
                self._ledger = self._ledger.extended(entry for _, entry in entries_at(connection, digests))
                self.last_event = events[-1][0]
            return self._ledger

    def without_papers(self) -> Ledger:
        """Only what people said, which is quick to load."""
        digests = digests_in(self._store.events(LEDGER), PAPERS_AND_VERDICTS)
        with self._store.database.reading() as connection:
            return Ledger(entry for _, entry in entries_at(connection, digests))

    @contextlib.contextmanager
    def changing(self) -> Iterator[Ledger]:
        """One at a time, or two matches could each approve the same goods."""
        with locked(self._lock, WAIT_SECONDS) as is_ours:
            if not is_ours:
                raise InputError("Another Tickclause is matching in this workspace. Try again when it has finished.")
            yield self.current()

    def is_changing(self) -> bool:
        with locked(self._lock, 0) as is_ours:
            return not is_ours


def digests_in(events: Iterable[Event], left_out: tuple[str, ...] = ()) -> list[str]:
    """Of their entries in order, but for those of some types."""
    named = (item for event in events for item in sorted(event.facts["content"].items()))
    return [digest for name, digest in named if name.partition(" ")[2] not in left_out]


def entries_at(connection: Connection, digests: Sequence[str]) -> list[tuple[str, AnyEntry]]:
    """With their digests, and without those that went with a deleted document."""
    stored = content.remaining(connection, digests)
    return [(digest, slim_throughout(_ENTRY.validate_json(data))) for digest, data in stored]


def writing_of(run: str, entries: Sequence[AnyEntry], ledger: Ledger) -> Writing:
    """`ledger` already holds the entries."""
    attached = {f"{number:06} {entry.type}": content_of(entry, ledger) for number, entry in enumerate(entries)}
    return Writing(Event(now(), user(), "ledger changed", LEDGER, {"by": run}), attached)


def content_of(entry: AnyEntry, ledger: Ledger) -> Content:
    return Content(entry.model_dump_json().encode(), _told_of(entry, ledger))


def _told_of(entry: AnyEntry, ledger: Ledger) -> list[str]:
    if isinstance(entry, Judged):
        papers = [entry.matched.id, *(related.paper for related in entry.matched.related)]
    else:
        papers = [entry.id if isinstance(entry, Filed) else getattr(entry, "paper", None) or ""]
    return sorted({file.sha256 for paper in papers if paper in ledger.papers for file in ledger.papers[paper].files})
