"""Whatever keeps a paper from counting as read whole."""

from collections.abc import Iterator

from pipelines.chain.evidence import Value
from pipelines.trade.order import CANCELLED, Doubt, Kind, Line, line_name, line_quotes, text_of
from pipelines.trade.paper import KINDS, PAPER_FIELDS, PAPER_LINE_FIELDS, Paper
from pipelines.trade.structured.covers import covered_files
from pipelines.values.text import shorten

# Without these, a paper cannot be told from another, or be checked.
NEEDED: dict[Kind, tuple[str, ...]] = {
    "order": (),
    "delivery_note": (),
    "invoice": ("number", "date", "seller", "total"),
    "credit_note": ("number", "date", "seller", "total"),
}
# Nothing is paid or refused because of these. A doubt stays on the value, but does not hold the paper up.
INCIDENTAL: dict[Kind, tuple[str, ...]] = {
    "order": ("buyer", "seller_tax_id", "due_date"),
    "delivery_note": ("buyer", "seller_tax_id", "due_date", "delivery_date", "payment_terms", "currency"),
    "invoice": ("buyer", "seller_tax_id", "due_date", "delivery_date", "payment_terms", "ship_to"),
    "credit_note": ("buyer", "seller_tax_id", "due_date", "delivery_date", "payment_terms", "ship_to"),
}
_CHANGES = {"unit_price", "delivery_date"}  # a change may give one of these alone
_WRONG_DIGITS = "fails the test of an IBAN's check digits"


def doubts_of(paper: Paper) -> Iterator[Doubt]:
    if paper.kind_doubt:
        yield Doubt(message=paper.kind_doubt, evidence=[paper.title] if paper.title else [])
    yield from paper.doubts
    said = {(quote.start, quote.end) for doubt in paper.doubts for quote in doubt.evidence}
    for about, value in _values(paper):
        if value.doubt and not any((quote.start, quote.end) in said for quote in value.quotes):
            yield Doubt(message=f"{about[0].upper()}{about[1:]}: {value.doubt}", evidence=value.quotes)
    for name in () if paper.kind_doubt and not paper.lines else NEEDED[paper.kind]:
        if name not in paper.fields:
            yield Doubt(message=f"No {PAPER_FIELDS[name]} was found on this {KINDS[paper.kind]}.")
    if not paper.lines and not paper.charges and _needs_lines(paper):
        yield Doubt(message=f"No lines were found on this {KINDS[paper.kind]}.")
    for line in paper.lines:
        if _lacks_figures(paper, line):
            yield Doubt(
                message=f"The line “{shorten(line_name(line), 60)}” lacks a figure.", evidence=line_quotes(line)
            )


def fails_check_digits(account: Value) -> bool:
    return _WRONG_DIGITS in (account.doubt or "")


def _needs_lines(paper: Paper) -> bool:
    """A cancellation, or an answer that accepts the order as it stands, has none."""
    return paper.kind != "order" or not (paper.variant == "cancellation" or paper.only_changes or covered_files(paper))


def _values(paper: Paper) -> Iterator[tuple[str, Value]]:
    incidental = INCIDENTAL[paper.kind]
    # It was read right, so the fault is the paper's own. A match refuses to pay to it.
    account = paper.fields.get("bank_account")
    if account and fails_check_digits(account):
        incidental += ("bank_account",)
    yield from ((PAPER_FIELDS[name], value) for name, value in paper.fields.items() if name not in incidental)
    for line in paper.lines:
        for name, value in line.items():
            if name not in incidental:
                yield f"{PAPER_LINE_FIELDS.get(name, name)} of {shorten(line_name(line), 60)}", value
    yield from ((charge.label or charge.kind, charge.amount) for charge in paper.charges)


def _lacks_figures(paper: Paper, line: Line) -> bool:
    if paper.kind == "order" and (CANCELLED in line or (paper.only_changes and line.keys() & _CHANGES)):
        return False
    if paper.kind in ("order", "delivery_note"):
        return "quantity" not in line and "amount" not in line
    return "amount" not in line and not (text_of(line, "quantity") and text_of(line, "unit_price"))
