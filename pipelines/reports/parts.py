"""The parts of a report, in the words that every format prints."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, BeforeValidator

from pipelines.chain.record import Outcome
from pipelines.chain.tables import Mark
from pipelines.language.words import tr

# XML forbids most of these, and the direction overrides would turn the words around them backwards.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202d\u202e\ud800-\udfff\ufffe\uffff]")
_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")


def printable(text: str) -> str:
    return text if text.isprintable() else _UNPRINTABLE.sub("\ufffd", _LINE_BREAK.sub("\n", text))


Text = Annotated[str, BeforeValidator(printable)]
Side = Literal["before", "after", ""]
Pairs = list[tuple[Text, Text]]  # a label and its text

# Ink and background, by outcome, by a finding's tone and by a cell's mark.
_RED, _AMBER, _GREEN, _GREY = (
    ("#B42318", "#FEF0EE"),
    ("#8A5A00", "#FFF6E0"),
    ("#146C37", "#E9F7EE"),
    ("#475467", "#EEF1F5"),
)
COLOURS = {
    **dict.fromkeys(("exceptions", "high", "removed"), _RED),
    **dict.fromkeys(("needs_review", "medium", "doubt"), _AMBER),
    **dict.fromkeys(("clear", "added", "changed"), _GREEN),
    **dict.fromkeys(("failed", "low", "check"), _GREY),
}


class Entry(BaseModel):
    """A finding, with its evidence and what people decided about it."""

    number: int  # among all of the run's findings, from 1
    tone: str
    label: Text
    title: Text
    message: Text
    rule: Text
    money: Text
    quotes: Pairs
    decisions: Pairs


class Cell(BaseModel):
    text: Text
    before: Text | None
    mark: Mark
    plain: Text  # for where nothing can be struck through, and the row's status says what was added or removed


class Row(BaseModel):
    cells: list[Cell]
    is_total: bool
    marks: Text  # what differs in this row, in words


class Grid(BaseModel):
    title: Text
    headings: list[Text]
    figures: list[bool]
    rows: list[Row]

    @property
    def has_status(self) -> bool:
        return any(row.marks for row in self.rows)


class Words(BaseModel):
    """A cell in the table of changes, with the unchanged words before and after it."""

    lead: Text = ""
    text: Text
    tail: Text = ""
    side: Side = ""  # if these words were taken out or put in

    @property
    def is_excerpt(self) -> bool:
        """Only then are the words struck or underlined: a whole clause reads better without."""
        return bool(self.lead or self.tail)


class Column(NamedTuple):
    name: str
    heading: Text
    share: float  # of the page's width, in per cent


class Item(BaseModel):
    about: str
    tone: str
    cells: dict[str, Words]  # in the order of the columns


class Register(BaseModel):
    """A table whose rows people mark."""

    title: Text
    columns: list[Column]
    items: list[Item]


class Stage(BaseModel):
    """One of the five steps. Each exchange with the model is a heading over labelled texts."""

    title: Text
    status: Text
    trace: list[Text]
    exchanges: list[tuple[Text, Pairs]]


class Outline(BaseModel):
    title: Text
    subject: Text
    run: Text
    stamp: Text
    outcome: Outcome
    headline: Text
    summary: Text
    remarks: Pairs
    findings: list[Entry]
    tables: list[Grid]
    facts: Pairs
    steps: list[Stage]
    registers: list[Register] = []
    is_contract: bool = False

    @property
    def findings_title(self) -> str:
        return tr("Points to check" if self.is_contract else "Findings")

    @property
    def shows_steps(self) -> bool:
        """A table of changes goes to a client, who has no use for the trace."""
        return not self.is_contract or self.outcome == "failed"

    @property
    def money_share(self) -> int:
        """The percentage of the page's width in which every finding's money fits on one line."""
        return max([13, *(4 + len(finding.money) * 4 // 3 for finding in self.findings)])
