"""Edits a workspace behind Tickclause's back."""

import contextlib
import sqlite3

from pipelines.service.service import Service
from storage.audit import hash_of
from storage.database import FILE_NAME


def sql(service: Service, script: str) -> None:
    with contextlib.closing(sqlite3.connect(service.workspace / FILE_NAME)) as database:
        database.executescript(script)


def rechain(service: Service) -> None:
    """What anyone can do who knows the method."""
    with contextlib.closing(sqlite3.connect(service.workspace / FILE_NAME)) as database, database:
        database.row_factory, head = sqlite3.Row, ""
        for row in database.execute("SELECT * FROM events ORDER BY number").fetchall():
            head = hash_of(head, dict(row))
            database.execute("UPDATE events SET hash = ? WHERE number = ?", (head, row["number"]))
