"""The part of the service that reads trade papers."""

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Control
from pipelines.documents.reader import Source
from pipelines.service.history import new_record
from pipelines.service.workspace import Workspace


class Payables(Workspace):
    def extract(self, source: Source, control: Control | None = None) -> RunRecord:
        from pipelines.service.paper_run import PaperRun
        from pipelines.trade.paper import Habits
        from pipelines.trade.papers.pack import TASK

        run = PaperRun(new_record(TASK), self.workspace / "packs")
        run.take([source])
        task = run.task(
            lambda trace: run.extract(
                self._reader, self.models.at_hand(self._cache, trace.cancel), lambda paper: Habits(), trace
            )
        )
        return self._run(run, task, control)
