"""The part of the service that lists the history a page at a time."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from pipelines.chain.phrases import CHECKED_AGAIN, OTHER_BRIEF, OTHER_VERSION, amendment_in
from pipelines.service.again.queue import BEGUN
from pipelines.service.matching import MATCH
from pipelines.service.workspace import Workspace
from storage.audit import STARTED
from storage.errors import StorageError
from storage.store import Listing

_NO_CORRECTIONS = {CHECKED_AGAIN: "checked again", OTHER_VERSION: "checked again", OTHER_BRIEF: "judged again"}
# The plus sign keeps SQLite from the index of kinds, where the run's is better.
_ACTS = f"""
    SELECT run, json_array_length(facts, '$.inputs') FROM events WHERE run IN (SELECT value FROM json_each(?))
    AND +kind = '{STARTED}' AND CASE WHEN json_valid(facts) THEN json_extract(facts, '$.files') = 0 END
"""


class HistoryPart(NamedTuple):
    runs: list[Listing]
    notes: dict[str, str]  # by id: "corrected", "resumed", "checked again", "judged again", "read again" or "erased"
    has_more: bool
    total: int  # of the whole history, whatever was sought


class Browsing(Workspace):
    def history_part(self, query: str, size: int | None, before: str | None = None) -> HistoryPart:
        """Newest first, and older than the run `before`."""
        found = self._store.listings(query, size and size + 1, before=before and self._history.find(before))
        runs = list(map(self._legible, found[:size]))
        marked = {event.facts["by"]: "read again" for _, event in self._store.events_after(0, kind=BEGUN)}
        marked |= dict.fromkeys(self._store.erased_runs(), "erased")
        notes = {run.id: marked.get(run.id) or self._descent(run) for run in runs if run.parent or run.id in marked}
        return HistoryPart(runs, notes, len(found) > len(runs), self._store.run_count())

    def ledger_acts(self, runs: Sequence[Listing]) -> dict[str, bool]:
        """The matches among `runs` that were given no file, by id, and whether each read stored files again."""
        matches = json.dumps([run.id for run in runs if run.task == MATCH])
        with self._store.database.reading() as connection:
            return {run: bool(inputs) for run, inputs in connection.exec_driver_sql(_ACTS, (matches,))}

    def _descent(self, run: Listing) -> str:
        if run.task == MATCH:
            return "resumed"
        try:
            trace = self._history.record(run.id).step("extract").trace
        except StorageError:  # the list must still show, so that the damage can be looked into
            return "damaged"
        act = amendment_in(trace, run.user, run.parent)
        return _NO_CORRECTIONS.get(act, "corrected") if act else ""
