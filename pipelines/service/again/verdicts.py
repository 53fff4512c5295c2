"""What a replay found: each verdict as it was, beside the one that came out now."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from pipelines.chain.record import Finding, RunRecord, Version
from pipelines.values.numbers import grouped
from pipelines.values.text import shorten

_STATUSES = {"passed": "passed", "failed": "failed", "unknown": "to check"}


class Pair(BaseModel):
    about: str
    then: str | None  # None: that run had no such verdict
    now: str | None
    agrees: bool


class Replay(BaseModel):
    run: str
    task: str
    title: str
    status: Literal["agree", "differ", "cannot"]
    agrees: bool
    words: str  # the result in a sentence or two
    # The outcome, then those that differ, then the rest. A rule that passed both times is left out.
    verdicts: list[Pair] = []
    is_identical: bool = False  # the output of all five steps is the same, to the letter
    replies: int = 0  # how many stored replies were used
    unanswered: list[str] = []  # the prompts for which no reply is stored
    packs: list[Version] = []
    notes: list[str] = []  # what limits this replay

    @property
    def sources(self) -> str:
        packs = ", ".join(f"{pack.name} {pack.version}" for pack in self.packs)
        replies = "1 stored reply" if self.replies == 1 else f"{self.replies:,} stored replies"
        same = " Every step gave the same output, to the letter." * self.is_identical
        said = f", {replies} of the model," * bool(self.replies)
        return f"Replayed from the stored files{said} and the packs of that time ({packs}).{same}"


class _Verdict(NamedTuple):
    key: str
    about: str
    words: str


def cannot(record: RunRecord, why: str) -> Replay:
    words = f"This run cannot be replayed. {why}"
    return Replay(run=record.id, task=record.task, title=record.title, status="cannot", agrees=False, words=words)


def compared(then: RunRecord, now: RunRecord) -> Replay:
    outcome, *pairs = _pairs(then, now)
    pairs = [outcome, *sorted(pairs, key=lambda pair: pair.agrees)]
    differing = sum(not pair.agrees for pair in pairs)
    if differing:
        words = f"The verdicts differ: {differing:,} of {len(pairs):,} came out otherwise than in the run."
    else:
        words = f"The verdicts agree: {len(pairs):,} of {len(pairs):,} came out as in the run."
    return Replay(
        run=then.id,
        task=then.task,
        title=then.title,
        status="differ" if differing else "agree",
        agrees=not differing,
        words=words,
        verdicts=pairs,
        is_identical=all(old.output == new.output for old, new in zip(then.steps, now.steps, strict=True)),
        packs=then.packs,
    )


def _pairs(then: RunRecord, now: RunRecord) -> Iterator[Pair]:
    old, new = _by_key(then), _by_key(now)
    for key, verdict in (old | new | old).items():
        before, after = (side[key].words if key in side else None for side in (old, new))
        if {before, after} - {"passed", None}:
            about = new[key].about if before == "passed" else verdict.about
            yield Pair(about=about, then=before, now=after, agrees=before == after)


def _by_key(record: RunRecord) -> dict[tuple[str, int], _Verdict]:
    seen, verdicts = Counter[str](), {}
    for verdict in _verdicts(record):
        seen[verdict.key] += 1
        verdicts[verdict.key, seen[verdict.key]] = verdict
    return verdicts


def _verdicts(record: RunRecord) -> Iterator[_Verdict]:
    """Wording is no verdict: a later release may put the same finding in other words."""
    yield _Verdict("outcome", "Outcome", record.outcome.replace("_", " "))
    yield from map(_of_bill, record.result.get("invoices", []))
    for finding in record.findings:
        yield _of_finding(finding)
    for change in record.result.get("changes", []):
        spans = [(side["start"], side["end"]) if side else (0, 0) for side in (change["old"], change["new"])]
        old, new = (shorten(item.text[slice(*span)], 30) for item, span in zip(record.documents, spans, strict=True))
        about = f"{change['clause'] or 'Change'}: “{old}” → “{new}”"
        yield _Verdict(f"change {change['type']} {spans}", about, f"{change['type']}, {change['materiality']}")
    for passed in record.step("validate").output.get("passed", []):
        yield _of_finding(Finding.model_validate(passed))


def _of_bill(bill: dict[str, Any]) -> _Verdict:
    words = bill["decision"] + f" ({', '.join(bill['reasons']).replace('_', ' ')})" * bool(bill["reasons"])
    risk = f"{grouped(bill['amount_at_risk'], 2)} at risk" if Decimal(bill["amount_at_risk"]) else None
    about = f"{bill['kind'].replace('_', ' ').capitalize()} {bill['number'] or 'without a number'} ({bill['file']})"
    return _Verdict(
        f"bill {bill['id']} {bill['file']}", about, ", ".join(filter(None, (words, risk, bill.get("flag"))))
    )


def _of_finding(finding: Finding) -> _Verdict:
    words = _STATUSES[finding.status]
    if finding.status != "passed":
        words += f", {finding.severity}" + (f", {grouped(finding.amount, 2)}" if finding.amount else "")
    return _Verdict(f"finding {finding.id}", f"{finding.rule} {finding.title}", words)
