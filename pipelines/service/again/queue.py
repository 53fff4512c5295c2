"""The runs that were made without the model, and wait to be read again. It all follows from the log."""

from collections.abc import Sequence

from pipelines.contracts.redline.changes import TASK as REDLINE
from pipelines.service.identity import now, user
from pipelines.service.matching import MATCH
from pipelines.values.text import counted
from storage.audit import STARTED, Event
from storage.content import ERASED, ONLY_NOTES
from storage.store import Listing, Store

REREADS = "rereads"  # stands in the log where a run's id would
BEGUN, DECLINED = "reread started", "reread declined"

# Each subquery is served by an index. The plus sign keeps SQLite from the index of kinds, where the run's is better.
_WAITING = f"""
    FROM runs WHERE mode = 'fallback' AND outcome != 'failed' AND task != '{REDLINE}'
    AND id NOT IN (SELECT run FROM events WHERE kind = '{ERASED}' AND json_extract(facts, '$.{ONLY_NOTES}') IS NULL)
    AND id NOT IN (SELECT parent FROM runs WHERE parent > '' AND outcome != 'failed')
    AND id NOT IN (
        SELECT old.value FROM events, json_each(facts, '$.of') AS old WHERE run = '{REREADS}' AND (
            kind = '{DECLINED}'
            OR (SELECT new.outcome FROM runs AS new WHERE new.id = json_extract(facts, '$.by')) != 'failed'))
    AND (task != '{MATCH}' OR EXISTS (
        SELECT 1 FROM events WHERE run = runs.id AND +kind = '{STARTED}' AND json_array_length(facts, '$.inputs')))
"""
_LISTED = "SELECT id, started, user, task, parent, outcome, mode, title, headline"
_CHILD = "SELECT id FROM runs WHERE parent = ? AND outcome != 'failed' ORDER BY number DESC LIMIT 1"
_REREAD = f"""
    SELECT runs.id FROM events JOIN runs ON runs.id = json_extract(facts, '$.by')
    WHERE run = '{REREADS}' AND json_extract(facts, '$.of[0]') = ? AND outcome != 'failed'
"""


class Queue:
    """Of a run and its corrections it holds the last. A run leaves it when a reread has finished, in whatever mode."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def count(self) -> int:
        with self._store.database.reading() as connection:
            return int(connection.exec_driver_sql(f"SELECT count(*) {_WAITING}").scalar_one())

    def listings(self, limit: int | None = None) -> list[Listing]:
        """Oldest first."""
        with self._store.database.reading() as connection:
            rows = connection.exec_driver_sql(f"{_LISTED} {_WAITING} ORDER BY number LIMIT ?", (limit or -1,))
            return [Listing(*row) for row in rows]

    def holds(self, run: str) -> bool:
        return self._first(f"SELECT id {_WAITING} AND id = ?", run) is not None

    def last_correction(self, run: str) -> str:
        while child := self._first(_CHILD, run):
            run = child
        return run

    def reread_as(self, run: str) -> str | None:
        return self._first(_REREAD, run)

    def begin(self, old: str, new: str) -> None:
        """Before the new run starts, so that no kill can leave both of them waiting."""
        self._store.record(Event(now(), user(), BEGUN, REREADS, {"of": [old], "by": new}), {})

    def decline(self, runs: Sequence[str]) -> None:
        self._store.record(Event(now(), user(), DECLINED, REREADS, {"of": list(runs)}), {})

    def _first(self, query: str, run: str) -> str | None:
        with self._store.database.reading() as connection:
            found: str | None = connection.exec_driver_sql(query, (run,)).scalar()
            return found


def waiting_words(count: int) -> str:
    if not count:
        return "No run is waiting to be read again."
    return f"{counted(count, 'run')} {'was' if count == 1 else 'were'} made without the model, and can be read again."
