"""What the history keeps of a run's circumstances: its packs, its options, people's changes, and the ledger."""

import re
from collections.abc import Callable, Iterable
from datetime import date, datetime

from models_gguf.library import QuestionCheck
from pipelines.chain.phrases import NO_PARTY, WE_ACT_FOR
from pipelines.chain.record import Basis, Briefing, RunRecord
from pipelines.contracts.redline.changes import TASK as REDLINE
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.service.again.joining import Output, joined
from pipelines.service.history import History
from pipelines.service.ledger_book import LEDGER, PAPERS_AND_VERDICTS, digests_in, entries_at
from pipelines.service.matching import MATCH
from pipelines.trade.ledger.entries import AnyEntry
from pipelines.trade.ledger.ledger import Ledger
from rules.pack import Pack
from storage.audit import Event
from storage.store import Store

# Earlier releases kept these only in the trace.
_ACTING = re.compile(rf"(?:{WE_ACT_FOR} (.+?)|{NO_PARTY})(?:, as the (.+?))?, under the playbook “(.+)”")
_WORKED_OUT = re.compile(r", worked out on (\d{4}-\d\d-\d\d): ")


class Past:
    def __init__(self, store: Store, history: History) -> None:
        self._store, self._history = store, history
        self.has_gaps = False  # part of the ledger that was asked for has been deleted

    def packs(self, record: RunRecord) -> dict[str, Pack]:
        snapshots = (self._history.attached(record.id, f"pack {pack.name}") for pack in record.packs)
        return {pack.name: pack for pack in map(Pack.of_snapshot, filter(None, snapshots))}

    def reading_of(self, record: RunRecord) -> RunRecord:
        """The run that read the files. A correction of orders, papers or a task starts from its parent's values."""
        while record.parent and record.task not in (REVIEW, REDLINE, MATCH):
            record = self._history.record(record.parent)
        return record

    def with_corrections(self, record: RunRecord, fresh: Output) -> Output:
        """`fresh`, with all that people changed on the way to this run. Raises a ClashError."""
        first = self.reading_of(record)
        if first.rereads:
            fresh = self.with_corrections(self._history.record(first.rereads), fresh)
        return joined(first.step("extract").output, record.step("extract").output, fresh)

    def ledger_before(self, run: str, only_said: bool = False) -> Ledger:
        """As the run found it. With `only_said`, without papers and verdicts, which is quicker."""
        began = self._store.events_after(0, run=run)[0][0]
        events = (event for number, event in self._store.events_after(0, run=LEDGER) if number < began)
        return Ledger(self._entries(events, PAPERS_AND_VERDICTS if only_said else ()))

    def files_given(self, run: str) -> int:
        """How many of a match's files were handed in. The rest were the ledger's own, to be read afresh."""
        return int(self._store.events(run)[0].facts["files"])

    def entries_by(self, run: str) -> list[AnyEntry]:
        """Those that the run added to the ledger, but for its verdicts."""
        began = self._store.events_after(0, run=run)[0][0]
        events = (event for _, event in self._store.events_after(began, run=LEDGER) if event.facts.get("by") == run)
        return self._entries(events, ("judged",))

    def _entries(self, events: Iterable[Event], left_out: tuple[str, ...]) -> list[AnyEntry]:
        digests = digests_in(events, left_out)
        with self._store.database.reading() as connection:
            kept = entries_at(connection, digests)
        self.has_gaps |= [digest for digest, _ in kept] != digests
        return [entry for _, entry in kept]


def basis_of(record: RunRecord, thresholds: Callable[[str], dict[str, QuestionCheck]]) -> Basis:
    """For a run of an earlier release, as far as its trace tells. `thresholds` gives a model's, by its hash."""
    if record.basis:
        return record.basis.model_copy(deep=True)
    trace = [line for step in record.steps for line in step.trace]
    day = next(filter(None, map(_WORKED_OUT.search, trace)), None)
    basis = Basis(
        as_order=True,  # it only skips a refusal, and this run was not refused
        today=date.fromisoformat(day[1]) if day else datetime.fromisoformat(record.started).astimezone().date(),
        thresholds=thresholds(record.model.sha256) if record.model else {},
    )
    if acting := next(filter(None, map(_ACTING.fullmatch, trace)), None):
        party, side, basis.playbook = acting.groups()
        source = record.step("align").output.get("source", basis.playbook)
        basis.brief = Briefing(party=party, playbook=source, side=side, is_lenient=True)
    return basis
