"""The part of the service that says how the runs have been going."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING

from models_gguf.errors import CancelledError
from pipelines.chain.task_names import TASK_NAMES
from pipelines.errors import InputError
from pipelines.service.identity import now
from pipelines.service.matching import MATCH, Matching
from pipelines.service.models import Progress
from pipelines.service.signs_of_life import is_alive
from pipelines.tasks.folders import task_names
from storage.errors import StorageError
from storage.store import Listing

if TYPE_CHECKING:  # most starts have no use for them
    from pipelines.health.checkup import Checkup
    from pipelines.health.report import Health

USUAL_DAYS, MOST_DAYS = 30, 3660


class Vitals(Matching):
    def health(self, task: str | None = None, days: int = USUAL_DAYS) -> Health:
        """Of the last `days` local days, today among them."""
        if task and not self._store.listings(limit=1, task=task):
            known = [*TASK_NAMES, *task_names(self._pack_book.folder)]
            if task not in known:
                raise InputError(f"There is no task “{task}”. Choose among {', '.join(known)}.")
        return self.checkup(days).report(task, days)

    def checkup(
        self, days: int = USUAL_DAYS, progress: Progress | None = None, cancel: threading.Event | None = None
    ) -> Checkup:
        from pipelines.health.alerts import MONTH, alerts_of
        from pipelines.health.checkup import Checkup
        from pipelines.health.survey import Survey, local_day
        from pipelines.service.outages import model_alerts, pack_alerts, workspace_alerts

        def go_on(done: int, total: int) -> None:
            if cancel and cancel.is_set():
                raise CancelledError
            if progress:
                progress("Looking through the runs", done, total)

        if not 1 <= days <= MOST_DAYS:
            raise InputError(f"Give a period of 1 to {MOST_DAYS:,} days.")
        today, problem = local_day(now()), self._store.database.write_problem()
        survey = Survey(self._store, self._is_running, can_keep=problem is None)
        runs = survey.runs(today - timedelta(max(days, MONTH) - 1), today, go_on)
        outages = (
            *workspace_alerts(problem),
            *model_alerts(self.models.standing(), runs),
            *pack_alerts(self._pack_book, runs),
        )
        return Checkup(today, runs, [*outages, *alerts_of(runs, today)], survey.is_log_whole())

    def listings_of(self, runs: Sequence[str]) -> dict[str, Listing]:
        """By id."""
        from storage.vitals import listings_of

        with self._store.database.reading() as connection:
            found = listings_of(connection, runs)
        return {run: self._legible(listing) for run, listing in found.items()}

    def _is_running(self, run: str, task: str) -> bool:
        if task != MATCH:
            return is_alive(self.workspace, run)
        with contextlib.suppress(StorageError, OSError):  # only the last match can hold the ledger's lock
            return run in (last.id for last in self._store.listings(limit=1, task=MATCH)) and self._book.is_changing()
        return False
