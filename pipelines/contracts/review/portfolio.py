"""Many reviewed contracts as one table of terms."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from pipelines.chain.record import RunRecord
from pipelines.contracts.review.result import Label, Review
from pipelines.contracts.terms.model import Kind, Stated, Term
from pipelines.contracts.terms.wording import shown

Order = tuple[int, Decimal, str]  # values first, then what is unknown, then what was not found


class Cell(NamedTuple):
    text: str
    order: Order
    value: Stated | None = None
    kind: Kind = "text"
    is_doubtful: bool = False
    unit: str | None = None


class TermsTable(NamedTuple):
    headings: list[str]
    rows: list[list[Cell]]
    runs: list[str]


def terms_table(records: Sequence[RunRecord]) -> TermsTable:
    """A term that no contract has gets no column. A file that could not be read keeps its row."""
    reviews = [None if record.outcome == "failed" else Review.of(record) for record in records]
    read = [review for review in reviews if review]
    labels = {name: label for review in read for name, label in review.labels.items()}
    labels = {name: label for name, label in labels.items() if any(review.terms.get(name) for review in read)}
    rows = [
        [
            _text(record.documents[0].name),
            _result(record, review),
            _text("; ".join(party.name for party in review.parties) if review else ""),
            *(_term(review.terms.get(name), label) if review else _text("") for name, label in labels.items()),
        ]
        for record, review in zip(records, reviews, strict=True)
    ]
    headings = ["Contract", "Result", "Parties", *(label.text for label in labels.values())]
    return TermsTable(headings, rows, [record.id for record in records])


def _text(text: str) -> Cell:
    return Cell(text, (0 if text else 2, Decimal(0), text.casefold()))


def _result(record: RunRecord, review: Review | None) -> Cell:
    if review is None:
        return Cell(record.summary, (1, Decimal(0), ""), is_doubtful=True)
    return Cell(record.headline, (0, Decimal(sum(item.status == "failed" for item in record.findings)), ""))


def _term(term: Term | None, label: Label) -> Cell:
    text = shown(term, label.kind)
    if term is None or term.value is None:
        return Cell(text, (1 if term else 2, Decimal(0), text), is_doubtful=term is not None)
    value, is_figure = term.value, label.kind in ("days", "hours", "months", "percent", "amount")
    order = (
        (0, Decimal(str(value)), "")
        if is_figure
        else (0, Decimal(0), str(value) if label.kind == "date" else text.casefold())
    )
    return Cell(text + " (to check)" * bool(term.doubt), order, value, label.kind, bool(term.doubt), term.unit)
