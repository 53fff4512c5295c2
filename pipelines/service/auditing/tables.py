"""Holds each table beside the log against what the log says it must hold, row by row."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from pipelines.service.auditing.expected import Expected
from pipelines.service.logged_store import CACHE, entry_name
from storage import search
from storage.schema import runs
from storage.walk import FlawError, content_flaw, state_of

_PROBES = 8  # words of a run by which the search index must find it
_LISTED = "SELECT id, started, user, task, parent, outcome, mode, title, headline FROM runs WHERE number = ?"
_PARTS = ("list of runs", "index of files", "content", "reply cache")
_ORPHAN = "which no record of the log accounts for"


class Scan(NamedTuple):
    """`check` gets the key and the columns of each row of `source`, and returns what is wrong."""

    doing: str
    is_in_notes: bool
    key: str
    columns: str
    source: str
    check: Callable[..., FlawError | None]


class Tables:
    def __init__(self, log: Expected) -> None:
        self._log = log
        self.has_unlogged_replies = False

    def scans(self) -> Iterator[Scan]:
        """From the log to each table, for what is missing or altered, and back, for what was invented."""
        listing, files, linking, caching = (f"Checking the {part}" for part in _PARTS)
        yield Scan(listing, True, "place", "id, number, listing", "runs", self._run)
        yield Scan(listing, False, "number", "id", "runs", self._listed)
        yield Scan(listing, False, "number", "run", "search", self._searched)
        yield Scan(files, True, "rowid", "document, number, run", "inputs", self._input)
        yield Scan(files, False, "document", "0", "run_inputs", self._indexed_input)
        yield Scan(linking, True, "rowid", "digest, number, run, name, state, is_sealed", "pieces", self._piece)
        yield Scan(linking, False, "rowid", "digest", "contents", self._content)
        yield Scan(linking, False, "rowid", "digest", "content_documents", self._link)
        before = self._log.count  # an entry that is logged later may be missed by the next scan
        yield Scan(caching, False, "rowid", "key, digest", "replies", self._reply)
        unseen = f"(SELECT * FROM replies WHERE NOT is_seen AND number <= {before})"
        yield Scan(caching, True, "name", "digest, number", unseen, self._unseen_reply)

    def _run(self, connection: Connection, place: int, run: str, number: int, listing: bytes) -> FlawError | None:
        row, whose = connection.exec_driver_sql(_LISTED, (place,)).first(), f"record {number} (run {run})"
        if row is None or self._log.mark(row) != listing:
            what = "was altered" if row else "is missing"
            return FlawError("list", f"The entry for {whose} in the list of runs {what}.", number, run)
        wanted = self._log.notes.execute("SELECT number, mark FROM words WHERE run = ? ORDER BY 1", (run,)).fetchall()
        stored = search.words_of(connection, run)
        marks = [self._log.mark(words) if isinstance(words, str) else b"" for words in stored]
        if marks != [mark for _, mark in wanted]:
            at = next((at for index, (at, mark) in enumerate(wanted) if marks[index : index + 1] != [mark]), number)
            return FlawError("search", f"The search words of record {at} (run {run}) were altered.", at, run)
        if not _is_found(connection, place, stored):
            return FlawError("search", f"The search index no longer finds {whose}.", number, run)
        return None

    def _listed(self, connection: Connection, place: int, run: Any) -> FlawError | None:
        if self._noted("runs WHERE place = ?", place):
            return None
        return FlawError("list", f"The list of runs has an entry “{run!s:.40}”, {_ORPHAN}.", run=str(run))

    def _searched(self, connection: Connection, number: int, run: Any) -> FlawError | None:
        if number > 0 and self._noted("words WHERE run = ? AND ordinal >= ?", run, number):
            return None
        return FlawError("search", f"The search index has an entry for “{run!s:.40}”, {_ORPHAN}.", run=str(run))

    def _input(self, connection: Connection, key: int, document: str, number: int, run: str) -> FlawError | None:
        if _stored(connection, "run_inputs WHERE document = ? AND event = ?", document, number):
            return None
        return FlawError("list", f"The index of files has lost a file of record {number} (run {run}).", number, run)

    def _indexed_input(self, connection: Connection, document: Any, _: int) -> FlawError | None:
        events = connection.exec_driver_sql("SELECT event FROM run_inputs WHERE document = ?", (document,)).all()
        if events and all(self._noted("inputs WHERE document = ? AND number = ?", document, *at) for at in events):
            return None
        return FlawError("list", f"The index of files has an entry {_ORPHAN}.")

    def _piece(
        self,
        connection: Connection,
        key: int,
        digest: str,
        number: int,
        run: str,
        name: str,
        state: str,
        is_sealed: int,
    ) -> FlawError | None:
        if state == "erased":
            is_back = _stored(connection, "contents WHERE digest = ?", digest)
            return content_flaw(name, number, run, "was deleted, but is stored again") if is_back else None
        linked = "SELECT document FROM content_documents WHERE digest = ?"
        found = set(connection.exec_driver_sql(linked, (digest,)).scalars())
        wanted = {row[0] for row in self._log.notes.execute("SELECT document FROM links WHERE digest = ?", (digest,))}
        if wanted - found:
            what = "has lost its link to a document, and would outlast that document's deletion"
            return content_flaw(name, number, run, what, "links")
        if is_sealed and found - wanted:
            return content_flaw(name, number, run, "was linked to a document that it does not tell of", "links")
        return None

    def _content(self, connection: Connection, key: int, digest: Any) -> FlawError | None:
        if self._noted("pieces WHERE digest = ?", digest):
            return None
        if self._log.is_sealed:
            return FlawError("content", f"The history holds content {_ORPHAN}.")
        # Earlier releases kept replies without a record.
        return None if state_of(connection, digest) == "sound" else FlawError("cache", "A stored reply was altered.")

    def _link(self, connection: Connection, key: int, digest: Any) -> FlawError | None:
        is_stored = _stored(connection, "contents WHERE digest = ?", digest)
        return None if is_stored else FlawError("links", "A document is linked to content that does not exist.")

    def _reply(self, connection: Connection, rowid: int, key: Any, digest: Any) -> FlawError | None:
        salt = connection.exec_driver_sql("SELECT salt FROM contents WHERE digest = ?", (digest,)).scalar()
        if self._log.is_sealed or self._log.has_logged_replies:
            seen = "UPDATE replies SET is_seen = 1 WHERE name = ? AND digest = ?"
            is_sound = bool(self._log.notes.execute(seen, (entry_name(key, salt), digest)).rowcount)
        else:
            self.has_unlogged_replies = True
            is_sound = bool(salt) and not self._noted("pieces WHERE digest = ? AND name NOT LIKE 'document %'", digest)
        return None if is_sound else FlawError("cache", f"The reply cache has an entry {_ORPHAN}.")

    def _unseen_reply(self, connection: Connection, name: str, digest: str, number: int) -> FlawError | None:
        if self._noted("pieces WHERE digest = ? AND state = 'erased'", digest):
            return None
        words = f"An entry of record {number} (the reply cache) was removed, or pointed at other content."
        return FlawError("cache", words, number, CACHE)

    def _noted(self, rows: str, *values: object) -> bool:
        return self._log.notes.execute(f"SELECT 1 FROM {rows}", values).fetchone() is not None


def _stored(connection: Connection, rows: str, *values: object) -> bool:
    return connection.exec_driver_sql(f"SELECT 1 FROM {rows}", values).first() is not None


def _is_found(connection: Connection, place: int, stored: list[str]) -> bool:
    words = [word for word in " ".join(stored).split() if word.isprintable()]
    probes = [word[:6] if word.isascii() else word[0] for word in words[:: 1 + len(words) // _PROBES]]
    wanted, number = search.narrowed(select(runs.c.id), " ".join(probes))
    return connection.execute(wanted.where(number == place)).first() is not None
