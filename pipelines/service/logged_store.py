"""A store whose reply cache is in the log too. A key that was pointed at another reply would mislead later runs."""

import hashlib
from collections.abc import Mapping

from sqlalchemy import Connection

from pipelines.service.identity import now, user
from storage import audit, content
from storage.store import Content, Store

CACHE, KEPT = "cache", "replies kept"  # the first stands in the log where a run's id would
_ENTRIES = "SELECT key, salt, digest FROM replies JOIN contents USING (digest)"


def entry_name(key: object, salt: object) -> str:
    """A key is the hash of a passage. With its reply's salt, it confirms no guess once that reply is deleted."""
    return hashlib.sha256(repr((key, salt)).encode()).hexdigest()[:32]


class LoggedStore(Store):
    def keep_replies(self, kept: Mapping[str, Content]) -> None:
        with self.database.writing() as connection:
            is_first = not connection.exec_driver_sql("SELECT 1 FROM events WHERE run = ?", (CACHE,)).first()
            changed, replaced = dict[str, str](), list[str]()
            for key, reply in kept.items():
                before, changes = _entries(connection, key), _changes(connection)
                digest = content.put(connection, reply.data, reply.documents)
                if digest not in before.values():
                    connection.exec_driver_sql("INSERT OR REPLACE INTO replies VALUES (?, ?)", (key, digest))
                    replaced += before
                if _changes(connection) != changes:  # a new reply, or a known one for a new document
                    changed |= _entries(connection, key)
            if changed:
                # The first such record also takes in what an earlier release kept.
                facts = {"content": _entries(connection) if is_first else changed, "replaced": replaced}
                audit.append(connection, audit.Event(now(), user(), KEPT, CACHE, facts))


def _entries(connection: Connection, key: str | None = None) -> dict[str, str]:
    wanted, values = (_ENTRIES, ()) if key is None else (f"{_ENTRIES} WHERE key = ?", (key,))
    return {entry_name(row.key, row.salt): row.digest for row in connection.exec_driver_sql(wanted, values)}


def _changes(connection: Connection) -> int:
    return int(connection.exec_driver_sql("SELECT total_changes()").scalar_one())
