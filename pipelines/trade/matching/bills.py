"""An invoice or a credit note, and what it claims of each order line."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from pipelines.trade.ledger.entries import Filed
from pipelines.trade.ledger.terms import Terms
from pipelines.trade.matching.filing import Filing
from pipelines.trade.matching.orders import Item
from pipelines.trade.matching.stated import CENT, ZERO, Stated
from pipelines.trade.order import figure, text_of

AccountStatus = Literal["verified", "unverified", "changed"]


@dataclass(eq=False)
class Part:
    """A line, or the share of it that is for one item. Its figures are in the order's unit."""

    line: Stated
    item: Item | None = None
    quantity: Decimal | None = None
    price: Decimal | None = None
    amount: Decimal | None = None
    slack: Decimal = ZERO
    is_sure: bool = True
    is_converted: bool = True
    agreed: Decimal | None = None  # the order's price for it
    credited: Decimal = ZERO
    credited_amount: Decimal = ZERO

    @property
    def net_quantity(self) -> Decimal:
        return (self.quantity or ZERO) - self.credited

    @property
    def net_amount(self) -> Decimal:
        return (self.amount or ZERO) - self.credited_amount

    @property
    def net_price(self) -> Decimal | None:
        if not self.credited_amount or self.price is None:
            return self.price
        return self.net_amount / self.net_quantity if self.net_quantity > 0 else ZERO

    @property
    def rise(self) -> Decimal | None:
        """Of the price of one, above the order's. What rounding explains is no rise."""
        price = self.net_price
        if price is None or self.agreed is None:
            return None
        slack = self.slack + (CENT / self.net_quantity if self.credited_amount and self.net_quantity > 0 else ZERO)
        return ZERO if abs(price - self.agreed) <= slack else round(price - self.agreed, 9)


@dataclass
class Claim:
    """All that one invoice bills for one item, and how the item's account stood before it."""

    item: Item
    parts: list[Part]
    before: Decimal
    before_amount: Decimal
    needs_receipt: bool
    unconverted: list[Stated]

    @property
    def quantity(self) -> Decimal:
        return sum((part.net_quantity for part in self.parts), ZERO)

    @property
    def amount(self) -> Decimal:
        return sum((part.net_amount for part in self.parts), ZERO)

    @property
    def is_short(self) -> bool:
        """Less was received than ordered, and so the receipt is the limit."""
        ordered = self.item.ordered
        return self.needs_receipt and (ordered is None or self.item.received < ordered)

    @property
    def left(self) -> Decimal | None:
        most = self.item.received if self.is_short else self.item.ordered
        return None if most is None else max(most - self.before, ZERO)

    @property
    def excess(self) -> Decimal:
        return ZERO if self.left is None else max(round(self.quantity - self.left, 6), ZERO)

    def worth(self, quantity: Decimal) -> Decimal:
        return self.amount * quantity / self.quantity if self.quantity else ZERO


@dataclass
class Charged:
    """One kind of charge on an invoice, against what its orders allow."""

    parts: list[Part]
    ordered: Decimal
    before: Decimal

    @property
    def amount(self) -> Decimal:
        return sum((part.net_amount for part in self.parts), ZERO)

    @property
    def excess(self) -> Decimal:
        return self.before + self.amount - self.ordered if self.amount > 0 else ZERO


@dataclass(eq=False)
class Bill:
    filed: Filed
    supplier: str
    filing: Filing
    terms: Terms
    closed: Literal["paid", "void"] | None
    released: list[str] | None  # the grounds that a person saw
    earlier: "Bill | None" = None  # the one that it duplicates
    lookalike: "Bill | None" = None  # one that it may duplicate
    account: str | None = None
    account_status: AccountStatus | None = None
    known_accounts: list[str] = field(default_factory=list)
    added_accounts: list[str] = field(default_factory=list)  # new ones, beside one that is known
    account_origin: "Bill | None" = None  # if its account is changed: the first that gave a known one
    covers: list[Filed] = field(default_factory=list)  # the mails that brought it, and that name an account
    known_tax_id: str | None = None
    invoice: "Bill | None" = None  # of a credit note
    credited_before: Decimal = ZERO  # of a credit note: by the earlier ones on its invoice
    credits: "list[Bill]" = field(default_factory=list)  # of an invoice: those that count
    parts: list[Part] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    charges: list[Charged] = field(default_factory=list)
    discounts: list[Part] = field(default_factory=list)  # and refunds that belong to no line
    unspent: Decimal = ZERO  # of the credits that name no line

    @property
    def is_credit(self) -> bool:
        return self.filed.paper.kind == "credit_note"

    @property
    def is_void(self) -> bool:
        return self.closed == "void"

    @property
    def is_approved(self) -> bool:
        return self.closed == "paid" or self.released is not None

    @property
    def counts(self) -> bool:
        """Whatever a person approves will be paid, so it counts even if it looks like a duplicate."""
        return not self.is_void and (self.is_approved or not (self.earlier or self.filed.paper.variant == "proforma"))

    @property
    def total(self) -> Decimal | None:
        return figure(self.filed.paper.fields, "total")

    def said(self, name: str) -> str | None:
        return text_of(self.filed.paper.fields, name)
