"""What a request is understood as, and what is said back."""

from datetime import date
from typing import Any, Literal

from pydantic import BaseModel, Field

from pipelines.chain.evidence import Evidence, Value
from pipelines.documents.model import Document
from storage.store import Listing

State = Literal["empty", "collecting", "confirming", "querying", "rendering"]
UNKNOWN, RUN = "unknown", "run"


class Period(BaseModel):
    first: date
    last: date


class Slots(BaseModel):
    documents: list[str] = []  # names of open files, in the order named
    pack: str | None = None
    question: str | None = None
    topic: str | None = None
    finding: str | None = None
    run: str | None = None
    export: str | None = None  # "redline", "approved" or "exceptions", if not the report
    format: str | None = None
    path: str | None = None
    invoice: str | None = None  # its id in the ledger
    reason: str | None = None
    period: Period | None = None
    task: str | None = None
    outcome: str | None = None
    decision: str | None = None
    words: str | None = None

    def given(self, **values: object) -> "Slots":
        """New values overwrite, and what is not mentioned carries over."""
        return self.model_copy(update={name: value for name, value in values.items() if value})

    def fit(self, title: str) -> bool:
        """Whether a run of this title had every one of the documents."""
        return {*self.documents} <= {*title.split(" → ")}


class Packet(BaseModel):
    intent: str
    confidence: float = 1
    slots: Slots = Slots()
    missing_slots: list[str] = []

    @property
    def label(self) -> str:
        """The intent, or "run:" and the task pack's name."""
        return f"{RUN}:{self.slots.pack}" if self.intent == RUN else self.intent


class Choice(BaseModel):
    label: str
    text: str  # what to `say` when it is clicked


class ListedInvoice(BaseModel):
    label: str
    id: str
    number: str | None
    supplier: str | None
    file: str
    decision: str
    summary: str
    run: str


class Shown(BaseModel):
    """A file that a reply quotes. Evidence counts documents in the reply's list of these."""

    document: Document
    data: bytes


class Reply(BaseModel):
    """An executor sets what to say, the slots and the next state. The dialogue adds the rest."""

    intent: str = UNKNOWN
    confidence: float = 1
    slots: Slots = Slots()
    missing_slots: list[str] = []
    state: State = "empty"
    speak: str
    answer: Value | None = None
    run: str | None = None
    model_calls: int = 0  # only those spent on understanding the request
    choices: list[Choice] = []
    passages: list[Evidence] = []  # the nearest, if there is no answer; or what a finding rests on
    runs: list[Listing] = []
    invoices: list[ListedInvoice] = []
    saved: str | None = None  # the file that was written
    by_model: bool = False  # the model worded `speak`
    failed: bool = False
    sources: list[Shown] = []

    @property
    def has_deleted(self) -> bool:
        return isinstance(self, Deleted)

    def as_json(self) -> dict[str, Any]:
        slots = self.slots.model_dump(mode="json", exclude_none=True)
        sources = [{"name": item.document.name, "sha256": item.document.sha256} for item in self.sources]
        return self.model_dump(mode="json", exclude={"sources"}) | {"slots": slots, "sources": sources}


class Deleted(Reply):
    """Documents were deleted, so the talk and the window must let go of them."""

    hashes: list[str] = Field(exclude=True)


def asking(slots: Slots, missing: str, speak: str, choices: list[Choice] | None = None) -> Reply:
    return Reply(slots=slots, missing_slots=[missing], state="collecting", speak=speak, choices=choices or [])


def confirming(slots: Slots, speak: str) -> Reply:
    choices = [Choice(label="Yes", text="yes"), Choice(label="No", text="no")]
    return Reply(slots=slots, state="confirming", speak=f"{speak} Say yes or no.", choices=choices)


def plain_choices(texts: list[str]) -> list[Choice]:
    return [Choice(label=text, text=text) for text in texts]
