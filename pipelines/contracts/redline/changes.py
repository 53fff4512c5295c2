"""What a comparison of two contracts finds, as the run record holds it."""

from typing import Literal

from pydantic import BaseModel

from pipelines.chain.record import RunRecord, Severity

TASK = "compare-contracts"
ChangeType = Literal["insert", "delete", "replace", "move", "renumber", "format"]


class Span(BaseModel):
    start: int
    end: int

    def words(self, text: str) -> str:
        return text[self.start : self.end]


class Edit(BaseModel):
    """`old_at` is where the new words would stand in the old text, and `new_at` where the old would in the new."""

    type: ChangeType
    old: Span | None
    new: Span | None
    old_at: int
    new_at: int
    detail: str = ""  # what the words cannot show: "bold → not bold"
    edits: list["Edit"] = []  # inside a move


class Change(Edit):
    """Only a `format` change may overlap another."""

    id: str  # "C1" is the first
    clause: str | None
    where: str  # for people: "Clause 8.2" or "Footnote 3"
    materiality: Severity
    title: str
    why: list[str]  # the topics of the rules that apply, the weightiest first
    rules: list[str]
    reason: str
    tracked: bool | None = None  # None unless the new file has tracked changes and this changes the wording


class Turn(BaseModel):
    """A playbook's verdict that the new version changed."""

    rule: str
    subject: str
    before: str
    after: str
    is_worse: bool
    message: str


class Redline(BaseModel):
    """A run's `result`."""

    changes: list[Change]
    # The first old and new block of each row, when the versions stand side by side. The last pair ends the last row.
    rows: list[tuple[int, int]]
    turned: list[Turn] | None = None  # None if no playbook was applied

    @classmethod
    def of(cls, record: RunRecord) -> "Redline":
        return cls.model_validate(record.result)


def quoted(span: Span | None, text: str) -> str:
    return span.words(text) if span else ""
