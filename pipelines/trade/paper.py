"""A paper: one order, delivery note, invoice or credit note, as read. A file may hold several."""

from typing import Literal

from pydantic import BaseModel

from pipelines.chain.evidence import Evidence
from pipelines.trade.order import FIELDS, LINE_FIELDS, Kind, Order, text_of
from pipelines.values.dates import DateOrder

# An order's "change" comes from the buyer and its "confirmation" from the seller. A "receipt" is the buyer's own count.
Variant = Literal["change", "confirmation", "cancellation", "receipt", "proforma"]
KINDS: dict[Kind, str] = {
    "order": "order",
    "delivery_note": "delivery note",
    "invoice": "invoice",
    "credit_note": "credit note",
}
ATTACHED = "Attached file"
PAPER_FIELDS = FIELDS | {
    "invoice_reference": "invoice referred to",
    "delivery_reference": "delivery note referred to",
    "due_date": "due date",
    "seller_tax_id": "supplier's tax number",
    "amount_due": "amount due",
}
PAPER_LINE_FIELDS = LINE_FIELDS | {
    "order_reference": "order number",
    "order_line": "order line",
    "tax_amount": "tax",
}


class Habits(BaseModel):
    """What a person has said about how one supplier writes."""

    columns: dict[str, str] = {}  # a heading's `key`, and the line field that it holds or "ignored"
    date_order: DateOrder | None = None


class Paper(Order):
    """A credit note's figures are above zero for what it gives back, however it prints them."""

    variant: Variant | None = None
    title: Evidence | None = None  # the words that show its kind
    kind_doubt: str | None = None
    prices_include_tax: bool = False
    columns: dict[str, str | None] = {}  # each heading of its table, and the line field that it was read as
    pages: list[int] = []  # set if the file holds other papers too

    @property
    def is_cover(self) -> bool:
        """It is no paper, but the note of a mail that brought some."""
        return any(passage.topic == ATTACHED for passage in self.other_text)

    @property
    def name(self) -> str:
        """For messages: "invoice 4711"."""
        if self.is_cover:
            return "covering mail"
        kind = "goods receipt" if self.variant == "receipt" else KINDS[self.kind]
        return f"{kind} {text_of(self.fields, 'number') or 'without a number'}"


class Papers(BaseModel):
    """The extract step's output."""

    papers: list[Paper]
