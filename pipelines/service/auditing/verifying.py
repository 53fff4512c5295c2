"""Verifies a whole workspace in short transactions, so that others can go on writing to it."""

import contextlib
import dataclasses
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from models_gguf.errors import CancelledError
from pipelines.service.auditing.expected import Expected
from pipelines.service.auditing.tables import Scan, Tables
from pipelines.service.models import Progress
from pipelines.values.text import counted
from storage import audit
from storage.audit import Stamp, Verification
from storage.database import Database
from storage.errors import StorageError
from storage.walk import FlawError

SLICE_SECONDS = 0.2
LONGEST_SECONDS = 10  # for one of SQLite's own checks, which cannot be split. A writer waits for 30.
WHOLE_FILE_BYTES = 200_000_000  # a larger file is checked table by table
_PAGE, _MOST_FLAWS = 500, 1000
_NO_DAMAGE = ("locked", "i/o error", "unable to open", "is full", "readonly", "interrupted")  # in SQLite's messages
_OLD_REPLIES = "The reply cache is from an earlier release. The log takes it in when the next reply is kept."


def verify(database: Database, against: Stamp | None, progress: Progress, cancel: threading.Event) -> Verification:
    try:
        with contextlib.closing(Expected()) as log:
            return _Verifier(database, log, progress, cancel).verify(against)
    except sqlite3.OperationalError as error:
        raise StorageError(f"The check has no room for its notes ({error}). Free some disk space.") from error


class _Verifier:
    def __init__(self, database: Database, log: Expected, progress: Progress, cancel: threading.Event) -> None:
        self._database, self._log, self._progress, self._cancel = database, log, progress, cancel
        self._flaws: list[FlawError] = []
        self._unchecked: list[str] = []

    def verify(self, against: Stamp | None) -> Verification:
        held, tables = None, Tables(self._log)
        try:
            self._follow_chain()
            held = against and self._hold(against)
            for scan in tables.scans():
                self._scan(scan)
            self._check_file()
        except FlawError as flaw:
            self._flaws.append(flaw)
        self._unchecked += [_OLD_REPLIES] * tables.has_unlogged_replies
        first = min(self._flaws, key=lambda flaw: flaw.record or self._log.count + 2, default=None)
        unchecked, restores = tuple(self._unchecked), tuple(self._log.restores)
        return dataclasses.replace(self._log.result(first), held=held, unchecked=unchecked, restores=restores)

    def _follow_chain(self) -> None:
        is_done = False
        while not is_done:
            with self._reading(is_in_chain=True) as connection:
                self._progress("Checking the log", self._log.count, audit.stamp(connection).records)
                end = time.monotonic() + SLICE_SECONDS
                is_done = not any(time.monotonic() > end for _ in self._log.steps(connection))

    def _hold(self, earlier: Stamp) -> Stamp:
        """Without a count, the head may be any record's."""
        with self._reading() as connection:
            wanted = "SELECT number FROM events WHERE hash = ?"
            number = connection.exec_driver_sql(wanted, (earlier.head,)).scalar()
        if number and earlier.records in (0, number):
            return Stamp(number, earlier.head)
        raise self._mismatch(earlier, number)

    def _mismatch(self, earlier: Stamp, number: int | None) -> FlawError:
        """`number` is that of the record that has the head, if any."""
        count, since, record = self._log.count, "or the head is mistyped or from another workspace", earlier.records
        if number:
            words = f"That head is the hash of record {number}, not of record {record}. Check the number."
        elif undone := [item for item in self._log.restores if item.record <= record <= (item.replaced or record)]:
            words = (
                f"A backup was restored, which took the place of record {undone[-1].record} and all after it. "
                f"That export may be from the history that it replaced, {since}."
            )
            record = undone[-1].record
        elif record > count:
            words = (
                f"The log had {counted(record, 'record')}, and now has {count:,}. Its end was removed, "
                f"an older copy was put in its place, {since}."
            )
            record = count + 1
        elif record:
            words = f"Record {record} no longer has that hash. The log was rewritten at or before it, {since}."
        else:
            words = f"No record has that hash. The log was cut short or rewritten, {since}."
        return FlawError("head", words, record or None)

    def _scan(self, scan: Scan) -> None:
        after: tuple[object, ...] = ()
        done, total, most = 0, 0, len(self._flaws) + _MOST_FLAWS
        while len(self._flaws) < most:
            with self._reading() as connection:
                self._log.catch_up(connection)  # so that the notes are of the same moment as the tables
                ask: Callable[..., Any] = self._log.notes.execute if scan.is_in_notes else connection.exec_driver_sql
                total = total or ask(f"SELECT count(*) FROM {scan.source}").fetchone()[0]
                rest = f"WHERE {scan.key} > ?" if after else ""
                wanted = (
                    f"SELECT DISTINCT {scan.key}, {scan.columns} FROM {scan.source} {rest} ORDER BY 1 LIMIT {_PAGE}"
                )
                rows, end = ask(wanted, after).fetchall(), time.monotonic() + SLICE_SECONDS
                if not rows:
                    return
                for row in rows:
                    self._flaws += filter(None, [scan.check(connection, *row)])
                    after, done = (row[0],), done + 1
                    if time.monotonic() > end:
                        break
            self._progress(scan.doing, min(done, total), total)

    def _check_file(self) -> None:
        self._progress("Checking the file", 0, 0)
        with self._reading() as connection:
            parts = connection.exec_driver_sql("SELECT type, name FROM sqlite_master").all()
        if added := [f"{kind} “{name!s:.40}”" for kind, name in parts if kind not in ("table", "index")]:
            raise FlawError("file", f"The database was given a {added[0]}, which is not Tickclause's.")
        tables = ["sqlite_master", *(name for kind, name in parts if kind == "table")]
        for table in [None] if self._database.path.stat().st_size < WHOLE_FILE_BYTES else tables:
            with (
                self._reading() as connection,
                self._limited(connection, f"the table {table}" if table else "the file"),
            ):
                said = connection.exec_driver_sql("SELECT * FROM pragma_integrity_check(?)", (table,)).scalar()
                if said != "ok":
                    raise _damage(said)

    @contextlib.contextmanager
    def _limited(self, connection: Connection, what: str) -> Iterator[None]:
        driver: Any = connection.connection.driver_connection
        end = time.monotonic() + LONGEST_SECONDS
        driver.set_progress_handler(lambda: self._cancel.is_set() or time.monotonic() > end, 1000)
        try:
            yield
        except DBAPIError as error:
            if self._cancel.is_set():
                raise CancelledError from error
            if "interrupted" not in str(error.orig):
                raise
            self._unchecked.append(f"SQLite's own check of {what} was stopped, so as not to keep writers waiting.")
        finally:
            driver.set_progress_handler(None, 0)

    @contextlib.contextmanager
    def _reading(self, is_in_chain: bool = False) -> Iterator[Connection]:
        if self._cancel.is_set():
            raise CancelledError
        with self._database.reading() as connection:
            audit.tolerate_bad_text(connection)
            try:
                yield connection
            except DBAPIError as error:
                if any(words in str(error.orig).lower() for words in _NO_DAMAGE):
                    raise
                raise _damage(error.orig, self._log.count + 1 if is_in_chain else None) from error


def _damage(said: object, record: int | None = None) -> FlawError:
    where = f", so record {record} cannot be read" if record else ""
    return FlawError("file", f"The database is damaged{where}: {' '.join(str(said).split())[:200]}.", record)
