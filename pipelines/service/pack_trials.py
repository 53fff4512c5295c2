"""Tries a version of a pack on past runs. Nothing is written to the history or the ledger."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pipelines.chain.erased import is_erased
from pipelines.chain.record import Finding, RunRecord
from pipelines.chain.runner import Control
from pipelines.contracts.redline.changes import TASK as REDLINE
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.service.matching import EXTRACT, MATCH
from pipelines.service.models import Progress
from pipelines.service.pack_book import PLAYBOOK
from pipelines.service.tasks import is_task_run
from pipelines.tasks.checked import SHARED
from pipelines.trade.matching.result import Matched
from pipelines.trade.pack import TASK as COMPARE
from storage.store import Listing

if TYPE_CHECKING:
    from pipelines.service.service import Service

MOST_LOOKED_AT = 200  # runs, in search of those that used the pack


@dataclass(frozen=True)
class Trial:
    """One past run, or one open invoice, under the current pack and under the other version."""

    run: str
    title: str
    before: str  # the outcome, or an invoice's decision
    after: str
    gained: list[str]  # findings
    lost: list[str]

    @property
    def differs(self) -> bool:
        return self.before != self.after or bool(self.gained or self.lost)


def on_past_runs(
    current: Service, other: Service, pack: str, limit: int, control: Control, progress: Progress
) -> Iterator[Trial]:
    """Both are dry services. Each run is judged again by both, so that only the pack makes the difference."""
    if pack == MATCH:
        yield from _on_open_invoices(current, other, control)
        return
    records = list(itertools.islice(_using(current, pack), limit))
    for done, record in enumerate(records):
        progress(f"Trying {record.title}", done, len(records))
        before, after = (_again(service, record)(control) for service in (current, other))
        if control.cancel.is_set():
            return
        gained, lost = _changes(before.findings, after.findings)
        yield Trial(
            record.id, record.title, before.outcome, after.outcome, [after.error] if after.error else gained, lost
        )


def _using(service: Service, pack: str) -> Iterator[RunRecord]:
    for listing in itertools.islice(_last_runs(service, pack), MOST_LOOKED_AT):
        record = service.run(listing.id)
        if not is_erased(record) and any(used.name == pack for used in record.packs):
            yield record


def _last_runs(service: Service, pack: str) -> Iterator[Listing]:
    """Newest first. Of a run and its finished corrections, only the last."""
    corrected = set[str | None]()
    task = None if pack == SHARED else REVIEW if pack.startswith(PLAYBOOK) else pack
    for listing in service.each_run(task=task):
        if listing.outcome != "failed" and listing.task != MATCH:
            corrected.add(listing.parent)
            if listing.id not in corrected:
                yield listing


def _again(service: Service, record: RunRecord) -> Callable[[Control], RunRecord]:
    if is_task_run(record):
        return lambda control: service.replay_task(record.id, record.task, control)
    if record.task == REVIEW:
        chosen = record.step("align").output
        stance = chosen["stance"]
        return lambda control: service.rejudge(record.id, stance["us"], chosen["source"], stance["side"], control)
    if record.task == REDLINE:
        old, new = service.sources(record.id)
        return lambda control: service.compare(old, new, control, as_contract=True)
    return lambda control: {COMPARE: service.recheck_orders, EXTRACT: service.recheck_papers}[record.task](
        record.id, control
    )


def _on_open_invoices(current: Service, other: Service, control: Control) -> Iterator[Trial]:
    records = [service.match([], control) for service in (current, other)]
    if control.cancel.is_set():
        return
    if error := records[0].error or records[1].error:
        yield Trial("", "All open invoices", records[0].outcome, records[1].outcome, [error], [])
        return
    before, after = ({item["id"]: Matched.model_validate(item) for item in r.result["invoices"]} for r in records)
    judged = current.ledger().judged
    for paper, old in before.items():
        new = after.get(paper, old)
        title = f"{old.number or old.file}, {old.supplier or 'no supplier'}"
        run = judged[paper].run if paper in judged else ""
        yield Trial(run, title, old.decision, new.decision, *_changes(old.points, new.points))


def _changes(before: list[Finding], after: list[Finding]) -> tuple[list[str], list[str]]:
    old, new = ({(item.id, item.status, item.severity): item for item in findings} for findings in (before, after))
    return [_told(new[k]) for k in new if k not in old], [_told(old[k]) for k in old if k not in new]


def _told(finding: Finding) -> str:
    return f"{finding.title} ({finding.rule}, {finding.severity if finding.status == 'failed' else 'to check'})"
