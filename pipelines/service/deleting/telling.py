"""Tells the person who deletes what goes, what it does to the ledger, and what stays."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pipelines.chain.erased import GONE, Deletion
from pipelines.service.deleting.plan import Plan
from pipelines.service.deleting.rejudging import Rejudged
from pipelines.service.matching import MATCH
from pipelines.trade.ledger.entries import Filed, Link, Mark, Remembered
from pipelines.trade.ledger.wording import describe
from pipelines.values.text import counted

_MOST = 8  # of a kind that are named
_VERDICTS = {"pay": "“to pay”", "hold": "“on hold”", "review": "“to review”"}


def deletion_of(plan: Plan, rejudged: Rejudged, backups: Sequence[Path], exports: Path) -> Deletion:
    return Deletion(
        documents=plan.documents,
        companions=list(plan.companions),
        runs=list(plan.records),
        goes=list(_goes(plan)),
        ledger=list(_ledger(plan, rejudged)),
        stays=list(_stays(plan, backups, exports)),
    )


def _goes(plan: Plan) -> Iterator[str]:
    files = [", ".join(filter(None, (item.label, plan.companions.get(item.sha256)))) for item in plan.documents]
    yield from _some([f"{file}." for file in files], "file")
    yield "The stored copy, its text and name, the model's replies, its words in the search, and recent files."
    if plan.records:
        notes = f", with {counted(len(plan.notes.lost), 'decision')}" * bool(plan.notes.lost)
        yield f"The values and findings of {counted(len(plan.records), 'run')}{notes}."
    if quoting := len(plan.records.keys() - {run for item in plan.documents for run in item.runs}):
        yield f"That includes {counted(quoting, 'run')} that only quoted it or judged it again."
    if plan.notes.stand_ins:
        yield f"Its words in {counted(len(plan.notes.stand_ins), 'note')} that a later version's review took over."
    if plan.talk.turns:
        yield f"The words of {counted(len(plan.talk.turns), 'request')} to the assistant, and of its replies."
    yield from _some([f"Your example “{example}”." for example in plan.talk.examples], "example")


def _ledger(plan: Plan, rejudged: Rejudged) -> Iterator[str]:
    loss = plan.ledger
    yield from _some([_leaving(filed, plan) for filed in loss.papers.values()], "document")
    if rejudged.balances:
        yield (
            f"What was billed stays on {counted(len(rejudged.balances), 'order line')} as an opening balance, so no "
            "more can be paid than was ordered and received."
        )
    if loss.approved():
        check = "is held only if it bills more than is left" if rejudged.balances else "can be paid a second time"
        yield f"If the same file comes again, a person must confirm it. Any other copy of the invoice {check}."
    forgotten = [entry for entry in loss.forgotten if isinstance(entry, Remembered | Link | Mark)]
    yield from _some([f"This is forgotten: {describe(entry, loss.before)}." for entry in forgotten], "thing")
    if rejudged.run and loss.after.judged:
        yield (
            "The other invoices keep their marks, and are judged again"
            + ", to the same decisions" * (not rejudged.turned)
            + "."
        )
    turns = (
        f"The {loss.after.papers[new.id].paper.name} goes from {_VERDICTS[old.decision]} to {_VERDICTS[new.decision]}."
        for old, new in rejudged.turned
    )
    yield from _some(list(turns), "verdict")


def _leaving(filed: Filed, plan: Plan) -> str:
    ledger, name = plan.ledger.before, "accepted version of the " * filed.is_accepted + filed.paper.name
    judged = ledger.judged.get(filed.id)
    if judged and judged.matched.state != "open":
        return f"The {name}, which is {judged.matched.state}, leaves the ledger."
    if judged and judged.matched.decision == "pay":
        advice = "If it was paid, mark it so first, or its goods can be billed again."
        return f"The {name} leaves the ledger. It is approved, but not marked as paid. {advice}"
    return f"The {name} leaves the ledger."


def _stays(plan: Plan, backups: Sequence[Path], exports: Path) -> Iterator[str]:
    doomed = {item.sha256 for item in plan.documents}
    compared = (item for record in plan.records.values() if record.task != MATCH for item in record.documents)
    others = dict.fromkeys(item.name for item in compared if item.sha256 not in ("", *doomed) and item.name != GONE)
    if others:
        yield f"{_listed(list(others))}, which it was compared with, may hold the same words."
    if plan.ledger.papers and plan.ledger.after.papers:
        yield "The ledger's other documents may name the same supplier, goods and numbers."
    if backups:
        count, paths = counted(len(backups), "backup"), _listed(list(map(str, backups)))
        yield f"The workspace has {count} that may hold it: {paths}."
    if saved := sum(path.is_file() for path in exports.rglob("*")):
        yield f"The folder {exports} has {counted(saved, 'exported file')} that may quote it."
    yield "Your own file, and any report, redline, audit pack or backup that was saved elsewhere."
    yield "The log keeps the file's hash, your name, the time and your reason, and each run's task and outcome."


def _some(lines: list[str], noun: str) -> list[str]:
    return lines if len(lines) <= _MOST + 1 else [*lines[:_MOST], f"And {counted(len(lines) - _MOST, f'more {noun}')}."]


def _listed(names: list[str]) -> str:
    return ", ".join(names[:_MOST]) + f" and {len(names) - _MOST:,} more" * (len(names) > _MOST)
