"""The parts of a run record that Health looks at. Passing over the rest makes a record four times as quick to read."""

from typing import Any

from pydantic import BaseModel

from pipelines.chain.record import Basis, Version


class Arrival(BaseModel):
    problem: str | None = None


class Output(BaseModel):
    arrivals: list[Arrival] = []  # of a match
    amendments: Any = None  # of a review


class Call(BaseModel):
    cached: bool


class Step(BaseModel):
    status: str
    output: Output
    trace: list[str]
    note: str
    seconds: float
    tokens: int
    calls: list[Call]


class Finding(BaseModel):
    rule: str
    topic: str
    status: str


class Document(BaseModel):
    name: str
    sha256: str
    text: str


class Terms(BaseModel):
    notice_deadline: Any = None


class Result(BaseModel):
    terms: Terms = Terms()


class Skimmed(BaseModel):
    task: str
    outcome: str
    mode: str
    headline: str
    summary: str
    action: str
    notices: list[str]
    documents: list[Document]
    steps: list[Step]
    findings: list[Finding]
    result: Result
    error: str | None
    cancelled: bool
    user: str
    model: Version | None
    packs: list[Version]
    parent: str | None
    subject: str = ""
    basis: Basis | None = None

    @property
    def extract(self) -> Step:
        return self.steps[0]
