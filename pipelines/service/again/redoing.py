"""Sets up a fresh run of a past one's files, for the tasks whose values people correct: orders, papers and packs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Chain, Conclusion, Trace
from pipelines.documents.reader import Reader, Source
from pipelines.extraction.asker import ModelAtHand
from pipelines.service.again.joining import Output
from pipelines.service.matching import EXTRACT
from pipelines.service.order_run import OrderRun
from pipelines.service.paper_run import PaperRun
from pipelines.service.task_run import TaskRun
from pipelines.service.tasks import is_task_run
from pipelines.trade.ledger.filing import habit_entries, habits_of
from pipelines.trade.ledger.ledger import Ledger
from rules.pack import Pack

AnyRun = OrderRun | PaperRun | TaskRun


@dataclass(frozen=True)
class Means:
    """What a run reads with."""

    reader: Reader
    model: Callable[[Trace], ModelAtHand]
    said: Callable[[], Ledger]  # for the suppliers' habits
    as_order: bool


def run_like(old: RunRecord, record: RunRecord, packs: Mapping[str, Pack], today: Path | None = None) -> AnyRun:
    """Under `packs`, which are the old run's, or under those in the folder `today`. A task keeps its own pack."""
    folder, pinned = (today, None) if today else (Path(), packs)
    if is_task_run(old):
        return TaskRun(record, folder, pinned=pinned, pack=packs[old.task])
    return (PaperRun if old.task == EXTRACT else OrderRun)(record, folder, pinned=pinned)


def task_of(
    reading: AnyRun, judging: AnyRun, sources: Sequence[Source], means: Means, settle: Callable[[Output], Output]
) -> Callable[[Chain], Conclusion]:
    """`reading` does the first step, and `judging` the rest. Between them, `settle` may change what was read."""
    reading.take(sources)
    judging.documents = reading.documents

    def extract(trace: Trace) -> Any:
        read = _read(reading, means, trace)
        return read.model_validate(settle(read.model_dump(mode="json")))

    return judging.task(extract)


def _read(run: AnyRun, means: Means, trace: Trace) -> Any:
    model = means.model(trace)
    if isinstance(run, OrderRun):
        return run.extract(means.reader, model, means.as_order, trace)
    if isinstance(run, TaskRun):
        return run.extract(means.reader, model, trace)
    said = habit_entries(means.said())
    return run.extract(means.reader, model, lambda paper: habits_of(paper, said, run.pack().vocabulary), trace)
