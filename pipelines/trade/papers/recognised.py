"""Doubts about values that text recognition read."""

import bisect
from decimal import Decimal

from pipelines.chain.evidence import Value
from pipelines.documents.model import Document
from pipelines.trade.order import FIGURES, Line
from pipelines.trade.paper import Paper
from pipelines.trade.papers.doubts import fails_check_digits
from pipelines.trade.papers.sums import paper_sums
from pipelines.values.text import shorten

UNSURE = "Text recognition was not sure of {} in “{}”. Check it against the page."
MISREAD = "“{}” has wrong check digits, so text recognition may have misread it. Check it against the page."
NAMED_CHARACTERS = 3
MOST_TRIED_LINES = 500  # of a longer paper, only each line's own sum is tried


def doubt_unsure(paper: Paper, document: Document) -> None:
    """Makes each value with doubtful characters a value to check, unless the paper's sums bear that figure out."""
    account = paper.fields.get("bank_account")
    if account and fails_check_digits(account) and any(quote.page in document.recognised for quote in account.quotes):
        account.doubt = MISREAD.format(account.shown)
    if not document.unsure:
        return
    values: list[tuple[bool, Value, Line | None]] = [
        *((name in FIGURES, value, None) for name, value in paper.fields.items()),
        *((name in FIGURES, value, line) for line in paper.lines for name, value in line.items()),
        *((True, charge.amount, None) for charge in paper.charges),
    ]
    for is_figure, value, line in values:
        unsure = [] if value.doubt or value.read_by == "person" else _unsure_in(value, document)
        if unsure and not (is_figure and _is_borne_out(value, line, paper)):
            named = " and ".join(f"“{one}”" for one in unsure)
            words = shorten(" ".join(quote.quote for quote in value.quotes), 60)
            value.doubt = UNSURE.format("several characters" if unsure[NAMED_CHARACTERS:] else named, words)


def _unsure_in(value: Value, document: Document) -> list[str]:
    found: list[str] = []
    for quote in value.quotes:
        first = bisect.bisect_right(document.unsure, quote.start, key=lambda span: span[1])
        last = bisect.bisect_left(document.unsure, quote.end, key=lambda span: span[0])
        found += (document.text[start:end] for start, end in document.unsure[first:last])
    return list(dict.fromkeys(found))


def _is_borne_out(value: Value, line: Line | None, paper: Paper) -> bool:
    """Whether some sum comes out exactly with this figure, and no longer would if its last digit were another."""
    if value.value is None or value.read_by == "derived":
        return False
    alone = [paper.model_copy(update={"lines": [line], "fields": {}, "charges": []})] if line else []
    whole = [paper] if len(paper.lines) <= MOST_TRIED_LINES else []
    figure = Decimal(value.value)
    step = Decimal(1).scaleb(int(figure.as_tuple().exponent))
    other = value.model_copy(update={"value": str(figure + step)})
    return any(_exact_sums(part, value, value) > _exact_sums(part, value, other) for part in alone + whole)


def _exact_sums(paper: Paper, value: Value, instead: Value) -> int:
    """A figure that was worked out from the others fits them in any case, so it is left out."""

    def tried(values: dict[str, Value]) -> dict[str, Value]:
        return {name: instead if one is value else one for name, one in values.items() if one.read_by != "derived"}

    charges = [one.model_copy(update={"amount": instead}) if one.amount is value else one for one in paper.charges]
    parts = {"fields": tried(paper.fields), "lines": [tried(line) for line in paper.lines], "charges": charges}
    return sum(subject.facts["gap"] == 0 for subject in paper_sums(paper.model_copy(update=parts), ""))
