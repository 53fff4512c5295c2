"""A lock across programs, for work that is too long for a transaction. It ends with its holder, even after a crash."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from storage.errors import StorageError


@contextlib.contextmanager
def locked(path: Path, wait: float) -> Iterator[bool]:
    """Yields whether it got the lock within `wait` seconds. SQLite's own locking works on every system."""
    try:
        connection = sqlite3.connect(path, timeout=wait, isolation_level=None)
    except sqlite3.Error as error:
        raise StorageError(f"{path} cannot be made: {error}. Check the disk and its permissions.") from error
    with contextlib.closing(connection):
        yield _take(connection, path)


def _take(connection: sqlite3.Connection, path: Path) -> bool:
    try:
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return False
        raise StorageError(f"{path} cannot be used: {error}. Check the disk and its permissions.") from error
    return True
