"""Ties a new run to the fallback run that it reads again, and brings people's decisions along."""

from collections.abc import Mapping, Sequence
from typing import Any

from pipelines.chain.record import Decision, RunRecord
from pipelines.contracts.review.carrying import carried
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.documents.model import Document
from pipelines.service.again.queue import Queue
from pipelines.service.history import History
from pipelines.trade.pack import TASK as COMPARE
from pipelines.values.text import counted, shorten
from storage.store import Store

MOST_NAMED = 5


class RereadHistory(History):
    """Each task makes its own record, and they all pass through here."""

    def __init__(self, store: Store, old: RunRecord) -> None:
        super().__init__(store)
        self._old, self._queue = old, Queue(store)
        self.notices = [f"This run reads the fallback run {old.id} again."]

    def start(self, record: RunRecord, inputs: Sequence[bytes | None], facts: Mapping[str, int] | None = None) -> None:
        record.rereads = self._old.id
        self._queue.begin(self._old.id, record.id)
        super().start(record, inputs, facts)

    def finish(self, record: RunRecord, documents: Sequence[Document], *more: Any, **named: Any) -> None:
        kept = [] if record.outcome == "failed" else self._decisions_for(record, documents)
        record.notices += self.notices
        super().finish(record, documents, *more, **named)
        for decision in kept:
            self.decide(record, decision)

    def _decisions_for(self, record: RunRecord, documents: Sequence[Document]) -> list[Decision]:
        """A decision holds for as long as its finding says the same. The others are named."""
        old, made = self._old, self.decisions(self._old.id)
        if made and old.task == REVIEW:
            sides = (old, self.documents(old)[0]), (record, documents[0])
            each = [(decision, next(carried([decision], *sides), None)) for decision in made]
        else:
            before, after = ({(f.id, f.status, f.message) for f in run.findings} for run in (old, record))
            same = {name for name, *_ in before & after}
            each = [(decision, decision if decision.finding in same else None) for decision in made]
        kept = [new for _, new in each if new]
        titles = {finding.id: f"“{shorten(finding.title, 50)}”" for finding in old.findings}
        if left := list(dict.fromkeys(titles.get(item.finding, item.finding) for item, new in each if not new)):
            self.notices.append(
                f"{counted(len(left), 'finding')} that people had decided on changed or went away: "
                f"{', '.join(left[:MOST_NAMED])}{' and more' * (len(left) > MOST_NAMED)}. "
                f"Those decisions stay with the run {old.id}."
            )
        standing = {decision.finding: decision.decision for decision in kept}
        if kept and old.task == COMPARE and all(standing.get(item.id) == "accepted" for item in record.findings):
            # Accepted anew, this version would take the place of any that was agreed since.
            self.notices.append(
                f"All these findings were accepted in the run {old.id}, and that stands. "
                "Accept them here only to make this reading the order's current version."
            )
            return []
        return kept
