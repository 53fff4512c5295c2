"""What a review's list holds: its findings, and the rules that the contract complies with."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipelines.chain.evidence import Evidence
from pipelines.chain.record import Finding, RunRecord
from pipelines.contracts.review.result import Proposal, Review, Verdict
from pipelines.language.words import tr
from ui.redline.entries import RANKS
from ui.redline.phrases import clause_place

Badge = tuple[str, str]  # its word and its tone
_DOUBTS = {"not found": "plain", "could not read": "moved", "to check": "moved"}  # and their tones
_GROUPS = ("departs", "not found", "drafting", "could not read", "to check", "complies")


@dataclass(frozen=True, eq=False)
class Item:
    """It has a finding, a playbook's verdict, or both."""

    id: str
    rule: str
    group: str
    severity: str
    title: str
    message: str
    working: str
    evidence: Sequence[Evidence]
    finding: Finding | None = None
    verdict: Verdict | None = None

    @property
    def badge(self) -> Badge:
        if self.group == "complies" and self.verdict and self.verdict.answer != "complies":
            return (
                ("Fallback", "warn")
                if self.verdict.answer == "departs"
                else (self.verdict.answer.capitalize(), "plain")
            )
        if self.group == "departs":
            return self.severity.capitalize(), RANKS[self.severity]
        return self.group.capitalize(), {"drafting": "warn", "complies": "good", **_DOUBTS}[self.group]

    @property
    def is_rightly_absent(self) -> bool:
        return self.group == "complies" and self.verdict is not None and self.verdict.answer == "not found"

    @property
    def proposal(self) -> Proposal | None:
        return self.verdict.proposal if self.verdict and self.finding else None

    @property
    def closest(self) -> Evidence | None:
        return self.verdict.closest if self.verdict and not self.evidence else None

    @property
    def passages(self) -> Sequence[Evidence]:
        """What to show in the contract."""
        return self.evidence or ([self.closest] if self.closest else [])


def items_of(record: RunRecord, review: Review) -> list[Item]:
    """The weightiest first."""
    findings = {finding.id: finding for finding in record.findings}
    judged = [(verdict, findings.pop(verdict.rule, None)) for verdict in review.verdicts]
    items = [_verdict_item(verdict, finding) for verdict, finding in judged if not verdict.awaits_side]
    items += [_other_item(finding) for finding in findings.values()]
    return sorted(
        items, key=lambda item: (_GROUPS.index(item.group), item.is_rightly_absent, list(RANKS).index(item.severity))
    )


def by_place(item: Item) -> float:
    """What the contract lacks comes after all that it says."""
    return item.evidence[0].start if item.evidence and item.group != "not found" else float("inf")


def place_of(evidence: Evidence | None) -> str:
    if evidence and evidence.clause:
        return clause_place(evidence.clause)
    return f"page {evidence.page}" if evidence and evidence.page else ""


def place_shown(evidence: Evidence | None) -> str:
    """In the window's language, unless it is the contract's own name for the place."""
    place = place_of(evidence)
    return place if evidence and place == evidence.clause else tr(place)


def _verdict_item(verdict: Verdict, finding: Finding | None) -> Item:
    said = finding or verdict
    words = (said.title, said.message, said.working)
    group = "complies" if verdict.status == "passed" else verdict.answer  # also what is rightly absent
    return Item(verdict.rule, verdict.rule, group, verdict.severity, *words, verdict.evidence, finding, verdict)


def _other_item(finding: Finding) -> Item:
    group = "drafting" if finding.status == "failed" else "could not read" if finding.topic == "unread" else "to check"
    words = (finding.title, finding.message, finding.working)
    return Item(finding.id, finding.rule, group, finding.severity, *words, finding.evidence, finding)
