"""A review's verdicts and doubts, as the findings of a run."""

from collections.abc import Iterator, Mapping, Sequence

from pipelines.chain.evidence import Evidence
from pipelines.chain.record import SEVERITIES, Finding
from pipelines.contracts.contract import Contract
from pipelines.contracts.review.result import Answer, Label, Verdict
from pipelines.contracts.terms.model import Terms
from pipelines.contracts.terms.wording import shown
from pipelines.values.text import counted

UNREAD, DOUBT, NO_SIDE = "CT-990", "CT-991", "CT-992"
_ANSWERS: tuple[Answer | None, ...] = ("departs", "not found", None, "could not read", "to check")


def finding_of(verdict: Verdict) -> Finding:
    kept = verdict.model_dump(include={"rule", "topic", "status", "severity", "title", "message"})
    working = verdict.working if verdict.working.startswith(verdict.rule) else f"{verdict.rule} {verdict.working}"
    return Finding(id=verdict.rule, working=working, evidence=verdict.evidence, **kept)


def unread_findings(
    contract: Contract, terms: Terms, verdicts: Sequence[Verdict], labels: Mapping[str, Label]
) -> Iterator[Finding]:
    """Doubt counts by itself, so that no playbook can turn it into a pass by having no rule on it."""
    if waiting := [verdict for verdict in verdicts if verdict.awaits_side]:
        yield _point(NO_SIDE, NO_SIDE, "side", f"{counted(len(waiting), 'rule')} not tried", waiting[0].message, [])
    for number, part in enumerate(contract.document.unread, 1):
        yield _point(f"{UNREAD} {number}", UNREAD, "unread", "Not read", part, [])
    shown_already = [item for verdict in verdicts if verdict.status != "passed" for item in verdict.evidence]
    for name, term in terms.items():
        if term and term.doubt and name in labels and not _is_among(term.evidence, shown_already):
            quotes = [item for item in (term.evidence, *(reading.evidence for reading in term.readings)) if item]
            title = f"{labels[name].text}: {shown(term, labels[name].kind)}"
            yield _point(
                f"{DOUBT} {name}",
                DOUBT,
                "doubtful_term",
                title,
                term.doubt,
                list({item.start: item for item in quotes}.values()),
            )
            shown_already += quotes


def urgency(finding: Finding, verdict: Verdict | None) -> tuple[bool, bool, int, int]:
    answer = verdict.answer if verdict else None
    is_waiting, group = bool(verdict and verdict.awaits_side), _ANSWERS.index(answer) if answer in _ANSWERS else 0
    return is_waiting, finding.status != "failed", group, SEVERITIES.index(finding.severity)


def _is_among(evidence: Evidence | None, others: Sequence[Evidence]) -> bool:
    return bool(evidence and any(item.start < evidence.end and evidence.start < item.end for item in others))


def _point(name: str, rule: str, topic: str, title: str, message: str, evidence: list[Evidence]) -> Finding:
    working = f"{name}: {message.rstrip('.')} → unknown"
    return Finding(
        id=name,
        rule=rule,
        topic=topic,
        status="unknown",
        severity="low",
        title=title,
        message=message,
        working=working,
        evidence=evidence,
    )
