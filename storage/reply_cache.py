"""Writes the reply cache, and its record in the log: a key pointed at another reply would mislead later runs."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection

from storage import audit, content

CACHE, KEPT = "cache", "replies kept"  # the first stands in the log where a run's id would
_ENTRIES = "SELECT key, salt, digest FROM replies JOIN contents USING (digest)"


def entry_name(key: object, salt: object) -> str:
    """A key is the hash of a passage. With its reply's salt, it confirms no guess once that reply is deleted."""
    return hashlib.sha256(repr((key, salt)).encode()).hexdigest()[:32]


@dataclass
class Keeping:
    """What one transaction does to the cache."""

    connection: Connection
    changed: dict[str, str] = field(default_factory=dict)
    replaced: list[str] = field(default_factory=list)

    def keep(self, key: str, data: bytes, documents: Sequence[str]) -> None:
        before, changes = self._entries(key), self._changes()
        digest = content.put(self.connection, data, documents)
        if digest not in before.values():
            self.connection.exec_driver_sql("INSERT OR REPLACE INTO replies VALUES (?, ?)", (key, digest))
            self.replaced += before
        if self._changes() != changes:  # a new reply, or a known one for a new document
            self.changed |= self._entries(key)

    def log(self, at: str, user: str) -> None:
        """The first such record also takes in what an earlier release kept."""
        if self.changed:
            is_first = not self.connection.exec_driver_sql("SELECT 1 FROM events WHERE run = ?", (CACHE,)).first()
            facts = {"content": self._entries() if is_first else self.changed, "replaced": self.replaced}
            audit.append(self.connection, audit.Event(at, user, KEPT, CACHE, facts))

    def _entries(self, key: str | None = None) -> dict[str, str]:
        wanted, values = (_ENTRIES, ()) if key is None else (f"{_ENTRIES} WHERE key = ?", (key,))
        return {entry_name(row.key, row.salt): row.digest for row in self.connection.exec_driver_sql(wanted, values)}

    def _changes(self) -> int:
        return int(self.connection.exec_driver_sql("SELECT total_changes()").scalar_one())
