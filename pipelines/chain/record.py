"""The run record: everything that one run read, did and found."""

from datetime import date
from typing import Any, Literal, get_args

from pydantic import BaseModel

from models_gguf.library import QuestionCheck
from pipelines.chain.evidence import Evidence

StepName = Literal["extract", "align", "validate", "transform", "synthesize"]
STEP_NAMES: tuple[StepName, ...] = get_args(StepName)
Outcome = Literal["clear", "exceptions", "needs_review", "failed"]
Severity = Literal["high", "medium", "low"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)  # the weightiest first
Standing = Literal["accepted", "disputed", "to discuss", "open", "dismissed", "proposed"]


class ModelCall(BaseModel):
    question: str
    instruction: str
    examples: list[tuple[str, str]]
    prompt: str
    reply: str
    probabilities: dict[str, float]
    tokens: int
    cached: bool
    probability: float | None = None  # the least of them, unrounded, as it was held against the threshold


class Step(BaseModel):
    name: StepName
    status: Literal["ok", "failed", "skipped"] = "skipped"
    output: dict[str, Any] = {}
    trace: list[str] = []
    seconds: float = 0
    model_calls: int = 0
    tokens: int = 0
    calls: list[ModelCall] = []  # with those answered from the cache, which `model_calls` leaves out
    note: str = ""  # the step's result in a few words


class Finding(BaseModel):
    """What one rule said about one thing."""

    id: str  # the same in a corrected run, as long as it is about the same thing
    rule: str
    topic: str
    status: Literal["passed", "failed", "unknown"]
    severity: Severity
    title: str
    message: str
    working: str  # the line that the rule wrote in the trace
    amount: str | None = None  # money at stake; above zero, it costs the user more
    evidence: list[Evidence] = []


class DocumentRecord(BaseModel):
    name: str
    sha256: str = ""
    text: str = ""
    unread: list[str] = []


class Version(BaseModel):
    name: str
    version: str = ""
    sha256: str


class Unanswered(BaseModel):
    """A question that got no usable reply."""

    question: str
    prompt: str
    after: int  # how many of the run's calls came before it
    cause: Literal["reply", "model", "budget"]  # a bad reply, a model that failed, or no tokens left
    error: str = ""


class Briefing(BaseModel):
    party: str | None = None
    playbook: str | None = None
    side: str | None = None
    is_lenient: bool = False


class Basis(BaseModel):
    """What the verdicts rested on, beside the files, the packs and the model's replies. A replay needs it."""

    as_order: bool = False
    brief: Briefing | None = None
    playbook: str | None = None  # the name or file of the one that was applied
    today: date | None = None
    thresholds: dict[str, QuestionCheck] = {}  # those that the run looked up, by the question's `check_name`
    unanswered: list[Unanswered] = []


class RunRecord(BaseModel):
    format: int = 1
    id: str
    task: str
    outcome: Outcome = "failed"
    mode: Literal["model", "fallback"] = "fallback"
    headline: str = ""
    summary: str = ""
    action: str = ""
    notices: list[str] = []  # how the run was limited, such as a model that failed
    documents: list[DocumentRecord] = []
    steps: list[Step] = [Step(name=name) for name in STEP_NAMES]
    findings: list[Finding] = []
    result: dict[str, Any] = {}
    error: str | None = None
    cancelled: bool = False
    started: str
    user: str
    model: Version | None = None
    packs: list[Version] = []
    parent: str | None = None  # the run that this one corrects or resumes
    subject: str = ""  # what it was about, where the documents' names would not say
    rereads: str | None = None  # the fallback run that this one reads again
    basis: Basis | None = None  # runs of earlier releases have none

    @property
    def title(self) -> str:
        return self.subject or " → ".join(document.name for document in self.documents)

    def step(self, name: StepName) -> Step:
        return self.steps[STEP_NAMES.index(name)]


class Decision(BaseModel):
    finding: str  # or a redline's change
    decision: Standing
    reason: str
    user: str
    at: str
    wording: str | None = None  # if proposed: what is to stand in the contract
    comment: str | None = None  # and what the other side is told. `reason` is never sent to them.
