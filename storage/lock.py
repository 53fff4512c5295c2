"""Locks across programs, for what a transaction cannot cover. They end with their holder, even after a crash.

SQLite's own locking works on every system, so a lock is an empty database.
"""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from storage import privacy
from storage.cipher import Handle, driver, uri_of
from storage.errors import explained


@contextlib.contextmanager
def locked(path: Path, wait: float, is_shared: bool = False) -> Iterator[bool]:
    """Yields whether it got the lock within `wait` seconds. Many may hold a shared one, but then none the other."""
    with contextlib.ExitStack() as stack:
        try:
            # Who cannot write the workspace changes nothing, and need not keep others out.
            is_shared = is_shared or not os.access(path.parent, os.W_OK)
            if not is_shared:
                privacy.make_file(path)
            is_ours = True
            if not is_shared or os.access(path, os.R_OK):
                if path.stat().st_size:  # something else wrote into it
                    os.truncate(path, 0)
                handle = driver.connect(uri_of(path), timeout=wait, isolation_level=None, uri=True)
                is_ours = _take(stack.enter_context(contextlib.closing(handle)), is_shared)
        except (driver.Error, OSError) as error:
            raise explained(error, path) from error
        yield is_ours


def _take(handle: Handle, is_shared: bool) -> bool:
    try:
        handle.executescript(
            "BEGIN; PRAGMA user_version" if is_shared else "PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE"
        )
    except driver.Error as error:
        if error.sqlite_errorname == "SQLITE_BUSY":
            return False
        raise
    return True
