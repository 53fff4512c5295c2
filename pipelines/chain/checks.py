"""The validate step of any task: puts each thing to be checked before the pack's rules."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from pydantic import BaseModel

from pipelines.chain.evidence import Evidence
from pipelines.chain.record import SEVERITIES, Finding
from pipelines.chain.runner import Trace
from pipelines.values.numbers import cents, grouped
from pipelines.values.text import counted, shorten
from rules.engine import RuleSet
from rules.templates import Templates

TEMPLATES = Templates(
    {
        "number": grouped,
        "money": lambda amount: grouped(amount, 2),
        "rounded": lambda share: grouped(round(share, 1) or round(share, 4)),
        "counted": counted,
        "shorten": shorten,
    }
)


@dataclass(frozen=True)
class Subject:
    """One thing to check. `kind` picks the rules, and `about` names it for people."""

    kind: str
    about: str
    facts: Mapping[str, object]
    evidence: list[Evidence] = field(default_factory=list)
    amount: Decimal | None = None
    doubt: str | None = None


class Checks(BaseModel):
    findings: list[Finding]
    passed: list[Finding]


def run_checks(subjects: Iterable[Subject], rules: RuleSet, trace: Trace) -> Checks:
    checks, seen = Checks(findings=[], passed=[]), Counter[str]()
    for subject in subjects:
        for verdict in rules.judge(subject.kind, subject.about, subject.facts, subject.doubt):
            name = f"{verdict.rule.id} {subject.about}"
            seen[name] += 1
            finding = Finding(
                id=name if seen[name] == 1 else f"{name} ({seen[name]})",
                rule=verdict.rule.id,
                topic=verdict.rule.topic,
                status=verdict.status,
                severity=verdict.severity,
                title=verdict.title,
                message=verdict.message,
                working=f"{name}: {verdict.working} → {verdict.status}",
                amount=str(cents(subject.amount)) if subject.amount else None,
                evidence=[] if verdict.status == "passed" else subject.evidence,
            )
            trace.say(finding.working)
            (checks.passed if finding.status == "passed" else checks.findings).append(finding)
    checks.findings.sort(key=_urgency)
    trace.note(counted(len(checks.findings) + len(checks.passed), "check"))
    return checks


def _urgency(finding: Finding) -> tuple[bool, int, Decimal]:
    return finding.status != "failed", SEVERITIES.index(finding.severity), -abs(Decimal(finding.amount or 0))
