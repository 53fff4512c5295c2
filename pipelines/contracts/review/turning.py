"""Says which playbook verdicts a new version of a contract turned."""

from collections.abc import Iterator, Sequence

from pipelines.chain.record import Finding
from pipelines.contracts.redline.changes import Turn
from pipelines.contracts.review.result import Verdict

_POSITIONS = ("preferred", "fallback", "beyond fallback", "walk-away")


def turns(old: Sequence[Verdict], new: Sequence[Verdict]) -> Iterator[tuple[Turn, Finding]]:
    """The worse ones first. The verdicts quote the earlier and the new version as document 0."""
    earlier = {verdict.rule: verdict for verdict in old}
    pairs = [(earlier[item.rule], item) for item in new if item.rule in earlier]
    for before, after in sorted(pairs, key=lambda pair: _standing(pair[0]) - _standing(pair[1])):
        if _said(before) != _said(after):
            is_worse = _standing(after) > _standing(before)
            message = f"Was: {_said(before)}. Now: {_said(after)}. {after.message}"
            turn = Turn(
                rule=after.rule,
                subject=after.subject,
                before=_said(before),
                after=_said(after),
                is_worse=is_worse,
                message=message,
            )
            yield turn, _finding(turn, before, after)


def _said(verdict: Verdict) -> str:
    return f"departs ({verdict.position})" if verdict.answer == "departs" and verdict.position else verdict.answer


def _standing(verdict: Verdict) -> int:
    if verdict.status != "failed":
        return int(verdict.status == "unknown")
    return 2 + _POSITIONS.index(verdict.position or "beyond fallback")


def _finding(turn: Turn, before: Verdict, after: Verdict) -> Finding:
    change = "worse" if turn.is_worse else "better" if _standing(after) < _standing(before) else "different"
    is_failed = turn.is_worse and after.status == "failed"
    return Finding(
        id=f"turned {turn.rule}",
        rule=turn.rule,
        topic="playbook",
        status="failed" if is_failed else "unknown",
        severity=after.severity if turn.is_worse else "low",
        title=f"{turn.subject}: now {change}",
        message=turn.message,
        working=f"{turn.rule} {turn.subject}: {turn.before} → {turn.after}",
        evidence=[*before.evidence, *(item.model_copy(update={"document": 1}) for item in after.evidence)],
    )
