"""How far the reading of a paper can be relied on."""

from collections.abc import Collection, Iterator
from decimal import Decimal

from pipelines.chain.evidence import Value
from pipelines.trade.ledger.entries import Filed
from pipelines.trade.matching.stated import ZERO
from pipelines.trade.order import Doubt, line_quotes
from pipelines.trade.papers.doubts import doubts_of
from pipelines.trade.papers.sums import paper_sums

# What an invoice is checked against. A doubt about anything else on an order or a delivery cannot change its verdict.
_USED_FIELDS = {
    "order": {"number", "order_reference", "seller", "currency"},
    "delivery_note": {"number", "order_reference", "delivery_reference", "seller"},
}
_NAMING = {"sku", "other_sku", "description", "quantity", "unit", "order_reference", "order_line"}
_USED_IN_LINES = {
    "order": _NAMING | {"unit_price", "price_per", "discount", "amount", "note", "cancelled"},
    "delivery_note": _NAMING,
}


def is_in_doubt(filed: Filed) -> bool:
    return not filed.is_checked and (bool(filed.unread) or any(doubts_of(filed.paper)))


def bearing_doubts(filed: Filed, idle_lines: Collection[int], needs_date: bool) -> Iterator[Doubt]:
    """Those of an order or a delivery that may bear on an invoice, which has no use for `idle_lines`."""
    paper = filed.paper
    if filed.is_checked or not (doubts := list(doubts_of(paper))):
        return
    used = _USED_FIELDS[paper.kind] | ({"date"} if needs_date else set())
    values = [(name in used, value) for name, value in paper.fields.items()]
    for index, line in enumerate(paper.lines):
        values += [(index not in idle_lines and name in _USED_IN_LINES[paper.kind], v) for name, v in line.items()]
    needed, idle = ({(q.start, q.end) for is_used, v in values if is_used == side for q in v.quotes} for side in (1, 0))
    for doubt in doubts:
        if not doubt.evidence or not all((quote.start, quote.end) in idle - needed for quote in doubt.evidence):
            yield doubt


def misadded(filed: Filed, lines: Collection[int], rounding: Decimal | None) -> Iterator[Doubt]:
    """An order line that does not add up was misread, or leaves open what was agreed."""
    if filed.is_checked or rounding is None:
        return
    used = {quote.start for index in lines for quote in line_quotes(filed.paper.lines[index])}
    for subject in paper_sums(filed.paper, filed.paper.name):
        if subject.kind == "line_sum" and abs(subject.amount or ZERO) > rounding:
            facts, is_used = subject.facts, any(quote.start in used for quote in subject.evidence)
            message = f"A line says {facts['stated']:,}, but {facts['sum']} is {facts['expected']:,}."
            yield from [Doubt(message=message, evidence=subject.evidence)] * is_used


def same_currency(one: Value | None, other: Value | None) -> bool:
    """A sign such as $ stands for several."""
    if not (one and one.value and other and other.value):
        return True
    return bool({one.value, *one.options} & {other.value, *other.options})
