"""An invoice's lines beside those of its order and its deliveries."""

from collections.abc import Iterable
from decimal import Decimal

from pipelines.chain.tables import Mark, Place, TableCell, TableRow
from pipelines.trade.ledger.citing import Citing
from pipelines.trade.matching.bills import Claim, Part
from pipelines.trade.matching.judging import Judgement
from pipelines.trade.matching.orders import Item
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.points import tidy
from pipelines.trade.matching.stated import Stated, body_of
from pipelines.trade.order import figure, text_of
from pipelines.values.numbers import cents, grouped

MOST_PLACES = 10
COLUMNS = ("item", "description", "ordered", "received", "billed_before", "billed", "order_price", "price", "amount")
# The cell that a point of each kind marks.
_MARKED = {"price": "price", "quantity": "billed", "pairing": "item", "conversion": "billed", "unordered": "item"}
_MARKED |= dict.fromkeys(("lump_sum", "billed_sum", "charge"), "amount") | {"open_point": "price"}


class Rows:
    def __init__(self, judgement: Judgement, citing: Citing, pack: MatchPack) -> None:
        self._bill, self._citing, self._pack = judgement.bill, citing, pack
        self._raised = judgement.raised
        self._claims = {claim.item: claim for claim in self._bill.claims}

    def rows(self) -> list[TableRow]:
        bill = self._bill
        parts = [*bill.parts, *(part for charged in bill.charges for part in charged.parts), *bill.discounts]
        shown = {(part.line.is_line, part.line.index) for part in parts}
        if bill.is_credit or len(shown) < len(bill.filed.paper.lines) + len(bill.filed.paper.charges):
            body = body_of(bill.filed, self._pack)
            rest = (line for line in (*body.lines, *body.charges) if (line.is_line, line.index) not in shown)
            parts += [Part(line, None, line.quantity, line.price, line.amount) for line in rest]
        return [self._row(part) for part in sorted(parts, key=lambda part: (not part.line.is_line, part.line.index))]

    def _row(self, part: Part) -> TableRow:
        line, item = part.line, part.item
        own, per = [line, *(item.lines if item else [])], figure((item or line).values, "price_per") or Decimal(1)
        is_ours = item and part.quantity is not None
        quantity, unit = (part.quantity, item.unit) if item and is_ours else (line.quantity, line.unit)
        price = part.price if is_ours else line.price
        cells = dict.fromkeys(COLUMNS, TableCell()) | {
            "item": self._cell(text_of(line.values, "sku") or (item and text_of(item.values, "sku")) or "", own, "sku"),
            "description": self._cell(text_of(line.values, "description") or "", own, "description"),
            "billed": self._cell(_count(quantity, unit or line.unit), [line], "quantity"),
            "price": self._cell(_price(price, per) if line.is_line else "", [line], "unit_price"),
            "amount": self._cell("" if part.amount is None else grouped(cents(part.amount), 2), [line], "amount"),
        }
        if item:
            cells |= self._ordered(item, self._claims[item], part, per)
        notes = [*self._mark(cells, part), *_remarks(part)]
        return TableRow(cells=cells | {"note": TableCell(text="; ".join(dict.fromkeys(notes)).capitalize())})

    def _ordered(self, item: Item, claim: Claim, part: Part, per: Decimal) -> dict[str, TableCell]:
        if item.is_lump_sum:
            ordered, before = (grouped(cents(amount or Decimal(0)), 2) for amount in (item.amount, claim.before_amount))
            received = "yes" if item.arrived else "no"
        else:
            ordered, before, received = _count(item.ordered, item.unit), _count(claim.before), _count(item.received)
        return {
            "ordered": self._cell(ordered, item.lines, "amount" if item.is_lump_sum else "quantity"),
            "received": self._cell(received if claim.needs_receipt or item.arrived else "", item.arrived, "quantity"),
            "billed_before": TableCell(text=before),
            "order_price": self._cell(_price(part.agreed, per), item.lines, "unit_price"),
        }

    def _mark(self, cells: dict[str, TableCell], part: Part) -> Iterable[str]:
        for raised in self._raised:
            point, mark = raised.point, _mark_of(raised.finding.status, raised.point.kind)
            is_own = point.subject is not None and point.subject in (part, part.item, part.line)
            if is_own and point.kind == "price":
                is_own = point.cites[0][1] == part.line.quotes_of("unit_price", "amount")
            column = _MARKED.get(point.kind) if is_own else None
            if point.kind == "line_sum" and set(map(id, part.line.quotes_of("amount"))) & set(
                map(id, point.cites[0][1])
            ):
                column = "amount"
            if column:
                column = "description" if column == "item" and not cells["item"].text else column
                cells[column] = cells[column].model_copy(update={"mark": mark})
                yield self._pack.reason(raised.finding.topic) + " (released)" * raised.is_released

    def _cell(self, text: str, lines: list[Stated], name: str) -> TableCell:
        places = [self._place(line, name) for line in lines[-MOST_PLACES:] if line.is_line or name == "amount"]
        is_doubted = any(name in x.values and x.values[name].doubt and not x.filed.is_checked for x in lines[:1])
        return TableCell(text=text, places=places, mark="doubt" if is_doubted else "same")

    def _place(self, line: Stated, name: str) -> Place:
        value = line.values.get(name)
        quotes = value.quotes if value else []
        file = quotes[0].document if quotes else 0
        place = Place(document=self._citing.document(line.filed, file), line=line.index)
        place.field = name if line.is_line else "charge"
        if value:
            place.spans = [(quote.start, quote.end) for quote in quotes if quote.document == file]
            place.read_by, place.text, place.options = value.read_by, value.shown, value.options
        return place


def _mark_of(status: str, kind: str) -> Mark:
    return "doubt" if status == "unknown" else "added" if kind == "unordered" else "changed"


def _remarks(part: Part) -> Iterable[str]:
    line = part.line
    if part.credited_amount:
        goods = f"{_count(part.credited)} for " if part.credited else ""
        yield f"{goods}{grouped(cents(part.credited_amount), 2)} credited"
    if part.item and line.quantity is not None and part.quantity not in (None, line.quantity):
        yield f"from {_count(line.quantity, line.unit)}"


def _count(quantity: Decimal | None, unit: str = "") -> str:
    return "" if quantity is None else f"{grouped(tidy(quantity))} {unit}".strip()


def _price(price: Decimal | None, per: Decimal) -> str:
    return "" if price is None else grouped(tidy(price * per), 2) + ("" if per == 1 else f" per {grouped(per)}")
