"""What the ledger is made of. Entries are only ever added, and each is an event in the audit log."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from pipelines.trade.ledger.terms import Terms
from pipelines.trade.matching.result import Correction, Matched
from pipelines.trade.paper import Paper
from pipelines.values.dates import DateOrder


class Entry(BaseModel):
    id: str = ""
    user: str = ""
    at: str = ""
    reason: str = ""


class FileRef(BaseModel):
    """Where the history keeps a file."""

    name: str
    sha256: str
    run: str
    document: int


class Filed(Entry):
    """A paper in the ledger. A later entry with the same `id` is a corrected or fresh reading of it."""

    type: Literal["paper"] = "paper"
    files: list[FileRef]  # its evidence counts documents in this list. Only an accepted confirmation has two.
    paper: Paper
    batch: int  # papers that came in together share it, and later ones have a higher one
    unread: list[str] = []  # the parts of its file that were not read
    is_accepted: bool = False  # an order as a person accepted it in Compare: the current version
    is_corrected: bool = False
    is_checked: bool = False  # a person held it against the page, which settles its doubts and unread parts
    corrections: list[Correction] = []  # who changed, confirmed or accepted it
    as_read: Paper | None = None  # before they changed it


class Mark(Entry):
    """Any paper may be void. Only an invoice or a credit note is paid, released or countersigned."""

    type: Literal["mark"] = "mark"
    paper: str
    mark: Literal["void", "paid", "released", "countersigned"]
    replaced_by: str | None = None  # void, in favour of this paper
    # Released: the `grounds` of the points that the person saw. Countersigned: the ids of its corrections.
    grounds: list[str] = []  # New ones hold it again.


class Link(Entry):
    """A person says which order a paper belongs to."""

    type: Literal["link"] = "link"
    paper: str
    order: str  # its number


class Judged(Entry):
    """The last verdict on an invoice or a credit note. Its documents count in the record of `run`."""

    type: Literal["judged"] = "judged"
    run: str
    matched: Matched


class Balance(Entry):
    """What had happened to an order line before the ledger began. With `ordered`, it stands in for the order."""

    type: Literal["balance"] = "balance"
    supplier: str
    order: str
    item: str
    description: str = ""
    unit: str = ""
    currency: str = ""
    ordered: Decimal | None = None
    unit_price: Decimal | None = None
    received: Decimal = Decimal(0)
    billed: Decimal = Decimal(0)
    billed_amount: Decimal | None = None  # else the quantity at the order's price


class Account(Entry):
    """A bank account that a person vouches for."""

    type: Literal["account"] = "account"
    supplier: str
    account: str


class SupplierTerms(Entry):
    type: Literal["terms"] = "terms"
    supplier: str
    terms: Terms


class ItemPairing(Entry):
    """The supplier's `theirs` is the order's `ours`. Each is an item number, else a description."""

    type: Literal["pairing"] = "pairing"
    supplier: str
    theirs: str
    ours: str
    paper: str | None = None  # only on this paper, if it is not to be remembered


class Conversion(Entry):
    """One `unit` of the item is `factor` of `base`."""

    type: Literal["conversion"] = "conversion"
    supplier: str
    item: str
    unit: str
    base: str
    factor: Decimal


class ColumnMeaning(Entry):
    type: Literal["column"] = "column"
    supplier: str
    heading: str
    meaning: str


class DateHabit(Entry):
    type: Literal["date order"] = "date order"
    supplier: str
    order: DateOrder


class SecondPerson(Entry):
    """While this stands, an invoice that corrections turned from hold into pay waits for a countersignature."""

    type: Literal["second person"] = "second person"
    id: str = "second-person"
    supplier: str = ""  # it holds for all


class Undo(Entry):
    type: Literal["undo"] = "undo"
    entry: str


Remembered = Balance | Account | SupplierTerms | ItemPairing | Conversion | ColumnMeaning | DateHabit | SecondPerson
AnyEntry = Annotated[Filed | Mark | Link | Judged | Undo | Remembered, Field(discriminator="type")]
