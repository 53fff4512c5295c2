"""Follows the chain from its first record, and notes what the other tables must hold if the log is true."""

import hashlib
import json
import re
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import Connection

from storage.audit import Event, Verification, hash_of
from storage.content import DELETED, DELETIONS, ERASED

_LOWEST = -(2**63)  # of SQLite's whole numbers: a forged row may have any
_SALT_BYTES = 16
_CHUNK = 1 << 20
_NOTES = """
PRAGMA journal_mode = OFF;
CREATE TABLE pieces (digest PRIMARY KEY, number, run, name, state, is_sealed);
CREATE INDEX absent ON pieces (number) WHERE state = 'absent';
CREATE TABLE links (digest, document, PRIMARY KEY (digest, document)) WITHOUT ROWID;
CREATE INDEX documents ON links (document);
"""
# What stands in the log where a run's id would. Any other word is said as it is.
_PLACES = {"ledger": "the ledger", "ask": "requests", "packs": "the packs", "cache": "the reply cache"}


class FlawError(Exception):
    """Something that the log does not bear out. The message is a sentence for the user."""

    def __init__(self, fault: str, words: str, record: int | None = None, run: str | None = None) -> None:
        super().__init__(words)
        self.fault, self.record, self.run = fault, record, run


class Walk:
    """Its notes hold only hashes, and spill into a temporary file, so that memory does not grow with the log."""

    def __init__(self) -> None:
        self.count, self.head, self.erased = 0, "", 0
        self.is_sealed = True  # no record is from a release that left the links out of the log
        self.notes = sqlite3.connect("")
        self.notes.executescript(_NOTES)

    def close(self) -> None:
        self.notes.close()

    def catch_up(self, connection: Connection) -> None:
        for _ in self.steps(connection):
            pass

    def steps(self, connection: Connection) -> Iterator[None]:
        """Yields after each new record, where the caller may stop and go on in another transaction."""
        while row := self._next(connection):
            try:
                self._follow(connection, row)
            except FlawError as flaw:
                # Absent content comes first, unless the record of its deletion may be what was damaged.
                raise (flaw if self._may_hide_deletion(connection, row) else self._absent() or flaw) from None
            self.count, self.head = self.count + 1, row["hash"]
            yield
        if absent := self._absent():
            raise absent

    def result(self, flaw: FlawError | None) -> Verification:
        if flaw is None:
            return Verification(self.count, self.head, None, erased=self.erased)
        return Verification(self.count, self.head, str(flaw), flaw.record, flaw.run, flaw.fault, erased=self.erased)

    def note(self, connection: Connection, number: int, event: Event) -> None:
        """For subclasses: the record and its content are sound, or the content is absent."""

    def expect_link(self, digest: str, document: str) -> None:
        self.notes.execute("INSERT OR IGNORE INTO links VALUES (?, ?)", (digest, document))

    def _next(self, connection: Connection) -> dict[str, Any] | None:
        wanted = "SELECT * FROM events WHERE number >= ? ORDER BY number LIMIT 1"
        row = connection.exec_driver_sql(wanted, (self.count + 1 if self.count else _LOWEST,)).mappings().first()
        return dict(row) if row else None

    def _follow(self, connection: Connection, row: dict[str, Any]) -> None:
        number, run = self.count + 1, str(row["run"])
        if row["number"] > number:
            raise FlawError("chain", f"Record {number} is missing.", number)
        if row["number"] < number or row["hash"] != hash_of(self.head, row):
            raise FlawError("chain", f"Record {number} ({place_of(run)}) was altered.", number, run)
        try:
            event = Event(row["at"], row["user"], row["kind"], row["run"], json.loads(row["facts"]))
            self._note_content(connection, number, event)
            if event.kind == DELETED:
                self._note_deletion(event.facts)
            self.note(connection, number, event)
        except (AttributeError, LookupError, RecursionError, TypeError, ValueError, sqlite3.ProgrammingError) as error:
            words = f"Record {number} ({place_of(run)}) is not as Tickclause writes one."
            raise FlawError("chain", words, number, run) from error

    def _note_content(self, connection: Connection, number: int, event: Event) -> None:
        attached, is_sealed = sorted(event.facts["content"].items()), "links" in event.facts
        self.is_sealed &= is_sealed or not attached
        for name, digest in attached:
            known = self.notes.execute("SELECT state FROM pieces WHERE digest = ?", (digest,)).fetchone()
            if known and known[0] != "erased":
                self.notes.execute("UPDATE pieces SET is_sealed = ? WHERE digest = ?", (is_sealed, digest))
                continue
            state = state_of(connection, digest)
            if state == "altered":
                raise content_flaw(name, number, event.run, "was altered")
            piece = (digest, number, event.run, name, state, is_sealed)
            self.notes.execute("INSERT OR REPLACE INTO pieces VALUES (?, ?, ?, ?, ?, ?)", piece)
        for document, places in event.facts.get("links", {}).items():
            for place in places:
                self.expect_link(attached[place][1], document)

    def _note_deletion(self, facts: Mapping[str, Any]) -> None:
        erased = [(digest,) for digest in facts["erased"]]
        self.notes.executemany("UPDATE pieces SET state = 'erased' WHERE digest = ?", erased)
        self.notes.executemany("DELETE FROM links WHERE digest = ?", erased)
        self.notes.execute("DELETE FROM links WHERE document = ?", (facts["document"],))
        self.erased += len(erased)

    def _absent(self) -> FlawError | None:
        wanted = "SELECT name, number, run FROM pieces WHERE state = 'absent' ORDER BY number LIMIT 1"
        found = self.notes.execute(wanted).fetchone()
        return content_flaw(found[0], found[1], found[2], "is missing") if found else None

    def _may_hide_deletion(self, connection: Connection, row: dict[str, Any]) -> bool:
        wanted = "SELECT 1 FROM events WHERE run = ? AND number > ?"
        later = connection.exec_driver_sql(wanted, (DELETIONS, self.count)).first()
        return bool(later) or row["kind"] in (DELETED, ERASED) or row["number"] != self.count + 1


def state_of(connection: Connection, digest: str) -> str:
    """Sound, absent or altered. It is unpacked piece by piece, as forged data may unpack to any size."""
    row = connection.exec_driver_sql(
        "SELECT salt, plain_sha256, data FROM contents WHERE digest = ?", (digest,)
    ).first()
    if row is None:
        return "absent"
    salt, plain_sha256, data = row
    if not (isinstance(salt, bytes) and isinstance(data, bytes) and len(salt) == _SALT_BYTES):
        return "altered"
    salted, plain, unpacker = hashlib.sha256(salt), hashlib.sha256(), zlib.decompressobj()
    try:
        while part := unpacker.decompress(data, _CHUNK):
            salted.update(part)
            plain.update(part)
            data = unpacker.unconsumed_tail
    except zlib.error:
        return "altered"
    is_whole = unpacker.eof and not unpacker.unused_data
    return "sound" if is_whole and (salted.hexdigest(), plain.hexdigest()) == (digest, plain_sha256) else "altered"


def place_of(run: str) -> str:
    return _PLACES.get(run) or (run if re.fullmatch("[a-z]{6,11}", run) else f"run {run[:40]}")


def content_flaw(name: str, number: int, run: str, what: str, fault: str = "content") -> FlawError:
    subject = "A stored reply" if run == "cache" else f"The content “{name}”"
    return FlawError(fault, f"{subject} of record {number} ({place_of(run)}) {what}.", number, run)
