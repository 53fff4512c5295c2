"""An order as read from one document: the extract step's output."""

from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

from pipelines.chain.evidence import Evidence, Value
from pipelines.values.numbers import cents, grouped
from pipelines.values.text import one_line

FIELDS = {
    "number": "number",
    "date": "date",
    "order_reference": "order reference",
    "seller": "supplier",
    "buyer": "buyer",
    "currency": "currency",
    "delivery_date": "delivery date",
    "payment_terms": "payment terms",
    "ship_to": "delivery address",
    "bank_account": "bank account",
    "net_total": "net total",
    "tax_total": "tax",
    "total": "total",
}
LINE_FIELDS = {
    "sku": "item number",
    "other_sku": "second item number",
    "description": "description",
    "quantity": "quantity",
    "unit": "unit",
    "unit_price": "unit price",
    "price_per": "price basis",
    "discount": "discount",
    "amount": "amount",
    "delivery_date": "delivery date",
    "tax_rate": "tax rate",
    "note": "note",
}
CANCELLED = "cancelled"  # in a line: the words that take it off the order
BESIDE_A_CHANGE = "It gives a change, and says more."  # such a passage matters if the change is within tolerance
UNPLACED = "It holds a figure or a date that was not placed."  # so a line that seems missing may be in it
DATES = ("date", "delivery_date", "due_date")
TOTALS = ("net_total", "tax_total", "total")
MONEY = (*TOTALS, "unit_price", "amount", "amount_due", "tax_amount")
FIGURES = (*MONEY, "quantity", "price_per", "discount", "tax_rate")

Kind = Literal["order", "delivery_note", "invoice", "credit_note"]
Line = dict[str, Value]


class Charge(BaseModel):
    """Freight, a surcharge or, below zero, a discount on the whole order."""

    kind: str
    label: str
    amount: Value


class Passage(BaseModel):
    """Words outside the fields and the table."""

    evidence: Evidence
    continued: list[Evidence] = []  # the further lines of a wrapped value
    topic: str | None = None  # what its label says it is about
    sets_terms: bool | None = None  # None: not known
    why: str = ""

    @property
    def text(self) -> str:
        return one_line(" ".join(item.quote for item in (self.evidence, *self.continued)))

    @property
    def words(self) -> str:
        return one_line(f"{self.topic}: {self.text}" if self.topic else self.text)


class Doubt(BaseModel):
    message: str
    evidence: list[Evidence] = []


class Order(BaseModel):
    kind: Kind = "order"
    form: Literal["table", "prose"] = "prose"
    fields: dict[str, Value] = {}
    lines: list[Line] = []
    charges: list[Charge] = []
    other_text: list[Passage] = []
    only_changes: Evidence | None = None  # the words that say that the rest is as ordered
    doubts: list[Doubt] = []
    decimal_mark: str = "."


class Orders(BaseModel):
    orders: list[Order]
    pinned: list[tuple[int | None, int | None]] = []  # old and new lines that a person paired, or set alone


def text_of(values: dict[str, Value], name: str) -> str | None:
    return values[name].value if name in values else None


def figure(values: dict[str, Value], name: str) -> Decimal | None:
    text = text_of(values, name)
    return None if text is None else Decimal(text)


def line_name(line: Line) -> str:
    return text_of(line, "sku") or text_of(line, "description") or "a line without a name"


def line_quotes(line: Line) -> list[Evidence]:
    return [quote for value in line.values() for quote in value.quotes]


def shown(name: str, value: Value) -> str:
    """For people: 1,234.50."""
    is_figure = name in FIGURES and value.value is not None
    return grouped(value.shown, 2 * (name in MONEY)) if is_figure else one_line(value.shown)


def line_figures(line: Line) -> str:
    product = " × ".join(shown(name, line[name]) for name in ("quantity", "unit_price") if name in line)
    return product or (shown("amount", line["amount"]) if "amount" in line else "")


def price_of_one(line: Line) -> Decimal | None:
    price = figure(line, "unit_price")
    return None if price is None else price / (figure(line, "price_per") or 1)


def line_amount(line: Line) -> Decimal | None:
    """Quantity times price, whatever amount the line states."""
    quantity, price = figure(line, "quantity"), price_of_one(line)
    return None if quantity is None or price is None else quantity * price


def lines_total(lines: list[Line]) -> Decimal | None:
    """The sum of the stated amounts; a line that states none counts with its quantity times its price."""
    total = Decimal(0)
    for line in lines:
        amount = figure(line, "amount") if text_of(line, "amount") else line_amount(line)
        if amount is None:
            return None
        total += cents(amount)
    return total if lines else None
