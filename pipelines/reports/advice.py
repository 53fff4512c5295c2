"""What is left to do about a run, once people have decided some of its findings."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from pipelines.chain.record import Decision, RunRecord
from pipelines.values.text import counted

REDLINE_TASK, REVIEW_TASK = "compare-contracts", "review-contracts"
DISCLAIMER = "Tickclause assists a lawyer's review and does not replace it."
_OPEN = "still open"
_STATES = ("proposed", "accepted", "dismissed", "disputed", "to discuss", _OPEN)


def advice(record: RunRecord, decisions: Sequence[Decision]) -> str:
    """The record's own advice asks for decisions, so it gives way to their tally."""
    standing = {decision.finding: decision.decision for decision in decisions}
    standing = {about: state for about, state in standing.items() if state != "open"}
    if not standing:
        return record.action
    findings = {finding.id for finding in record.findings}
    if record.task != REDLINE_TASK:
        return _tally("finding", [finding.id for finding in record.findings], standing)
    # A change of numbering or format is no finding, so it counts only once it is marked.
    changes = [change["id"] for change in record.result.get("changes", [])]
    others = findings.difference(changes)
    tallies = [_tally("change", [about for about in changes if about in findings or about in standing], standing)]
    return " ".join([*tallies, _tally("other point", others, standing)]).strip()


def _tally(noun: str, ids: Collection[str], standing: Mapping[str, str]) -> str:
    tally = Counter(standing.get(about, _OPEN) for about in ids)
    parts = [f"{tally[state]} {state}" for state in _STATES if tally[state]]
    return f"{counted(len(ids), noun)}: {', '.join(parts)}." if ids else ""
