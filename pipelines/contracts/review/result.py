"""What a review finds, as the run record holds it."""

from typing import Literal

from pydantic import BaseModel

from pipelines.chain.evidence import Evidence
from pipelines.chain.record import RunRecord, Severity
from pipelines.contracts.contract import Party
from pipelines.contracts.terms.model import Kind, Terms
from pipelines.reports.advice import DISCLAIMER as DISCLAIMER

TASK = "review-contracts"
# "to check": it would comply, but something else in the contract, or a side that is not known, may change that.
Answer = Literal["complies", "departs", "not found", "could not read", "to check"]


class Clause(BaseModel):
    type: str
    score: float
    evidence: Evidence
    is_marked: bool = False  # by a person


class Stance(BaseModel):
    """Whom we act for. Parties go by their `called` name."""

    us: str | None = None
    them: list[str] = []
    side: str | None = None  # one of the playbook's


class Proposal(BaseModel):
    """Wording to stand in place of whole sentences, or, if `start` is `end`, as a new paragraph after that point."""

    start: int
    end: int
    wording: str
    comment: str  # for the other side, so it never names a fallback


class Verdict(BaseModel):
    """What one playbook rule said. Its finding, if it has one, has the rule's id as its own."""

    rule: str
    topic: str
    subject: str  # "Payment period"
    answer: Answer
    status: Literal["passed", "failed", "unknown"]
    severity: Severity
    position: Literal["preferred", "fallback", "beyond fallback", "walk-away"] | None = None
    title: str  # "Payment in 14 days"
    message: str
    working: str
    reason: str
    positions: dict[str, str]  # preferred, fallback and walk-away, in words
    evidence: list[Evidence] = []
    closest: Evidence | None = None  # if it was not found
    proposal: Proposal | None = None
    awaits_side: bool = False  # it was not tried, since the party or the side is still to be chosen


class Label(BaseModel):
    text: str
    kind: Kind


class Review(BaseModel):
    """A run's `result`."""

    parties: list[Party]
    terms: Terms
    clauses: list[Clause]  # best first
    playbook: str
    sides: list[str]
    stance: Stance
    verdicts: list[Verdict]
    labels: dict[str, Label]  # of the terms, in the order in which they are shown
    clause_labels: dict[str, str]  # of every type of clause that was looked for

    @classmethod
    def of(cls, record: RunRecord) -> "Review":
        return cls.model_validate(record.result)
