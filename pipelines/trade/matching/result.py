"""The verdict on one invoice or credit note, and what a person needs to act on it."""

from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

from pipelines.chain.record import Finding
from pipelines.chain.tables import TableRow

TASK = "match-invoices"
Verdict = Literal["pay", "hold", "review"]
State = Literal["open", "released", "paid", "void"]
Flag = Literal["flagged", "waiting", "countersigned"]  # "waiting" for a second person, and so not to be paid yet


class Correction(BaseModel):
    """A person's change that bears on a verdict."""

    id: str
    user: str
    at: str
    what: str  # it follows the user's name: "voided the invoice 4711"
    paper: str | None = None  # None: it holds for all of a supplier's papers
    supplier: str | None = None


class Query(BaseModel):
    """Something that only a person can settle."""

    kind: Literal["order", "pairing", "conversion", "account"]
    question: str
    # order: the proposed numbers. pairing: the order's items. account: the new one. Best first.
    options: list[str] = []
    item: str = ""  # pairing: as the supplier names it. conversion: as the order does.
    unit: str = ""  # conversion: how many `base` make one of this?
    base: str = ""
    paper: str = ""  # the paper that raised it, which may be a delivery note


class Related(BaseModel):
    # "earlier": the one that it duplicates, or that gave the known bank account
    role: Literal["order", "delivery", "invoice", "credit", "earlier"]
    paper: str
    number: str | None
    file: str
    document: int


class Matched(BaseModel):
    id: str  # the paper's, in the ledger
    file: str
    document: int
    kind: Literal["invoice", "credit_note"]
    number: str | None
    date: str | None
    due_date: str | None = None
    supplier: str | None
    currency: str | None
    total: Decimal | None
    payable: Decimal | None = None  # its total less prepayments; below zero for a credit note
    orders: list[str] = []
    bank_account: str | None = None
    account_status: Literal["verified", "unverified", "changed"] | None = None
    decision: Verdict  # a paid or void one is "hold", so that it is never paid again
    state: State = "open"
    reasons: list[str] = []  # the topics of its points, or "paid" or "void"
    amount_at_risk: Decimal = Decimal("0.00")
    summary: str = ""
    points: list[Finding] = []  # the rules that failed or are unknown, released ones too
    grounds: list[str] = []  # one per point: the same for as long as the point says the same
    unchecked: list[str] = []  # papers whose reading a person must confirm first: no release does that
    queries: list[Query] = []
    related: list[Related] = []
    rows: list[TableRow] = []  # its lines beside the order's and the deliveries'
    flag: Flag | None = None  # set for good once corrections have turned its hold into pay
    corrections: list[Correction] = []  # those that took a ground of its hold away, oldest first
    countersigned_by: str | None = None


class Unread(BaseModel):
    file: str
    document: int
    problem: str


class Other(BaseModel):
    """An order or a delivery that was handed in, and what became of it."""

    id: str
    file: str
    document: int
    name: str
    orders: list[str]
    note: str


class Result(BaseModel):
    invoices: list[Matched]  # most money at risk first
    unread: list[Unread]
    others: list[Other]


class LineBalance(BaseModel):
    """One order line's account, in the order's unit."""

    supplier: str
    order: str
    item: str
    description: str
    unit: str
    currency: str
    unit_price: Decimal | None
    ordered: Decimal | None
    received: Decimal
    billed: Decimal
    credited: Decimal
    billed_amount: Decimal
    credited_amount: Decimal
