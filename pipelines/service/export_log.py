"""Each export is a record in the log, and carries the log's count and head out of the workspace."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from pipelines.service.identity import now, user
from pipelines.values.text import counted
from storage import audit
from storage.audit import Event, Stamp
from storage.errors import StorageError
from storage.store import Store, Writing, write

EXPORTS, EXPORTED = "exports", "exported"  # the first stands in the log where a run's id would


class ExportLog:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._words: dict[Path, str] = {}

    def log(self, path: Path, what: str, runs: Sequence[str] = (), more: Mapping[str, object] | None = None) -> Stamp:
        """The stamp includes this export's own record, so a `verify` straight afterwards prints the same."""
        facts = {"what": what, "format": path.suffix.lower(), "runs": list(runs), **(more or {})}
        unlogged = ""
        try:
            with self._store.database.writing() as connection:
                write(connection, Writing(Event(now(), user(), EXPORTED, EXPORTS, facts), {}))
                stamp = audit.stamp(connection)
        except StorageError:  # that is just when people need to get their work out
            unlogged = "\nThe workspace cannot be written, so this export is not in the log."
            with self._store.database.reading() as connection:
                stamp = audit.stamp(connection)
        head = f", head hash {stamp.head}" if stamp.records else "."
        self._words[path] = f"Audit log at export: {counted(stamp.records, 'record')}{head}{unlogged}"
        return stamp

    def words(self, path: Path) -> str:
        """What to tell the user of the log as it was when this file was saved."""
        return self._words.get(path, "")
