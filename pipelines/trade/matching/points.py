"""One thing to check on an invoice, with what hangs on it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from pipelines.chain.evidence import Evidence
from pipelines.trade.ledger.entries import Filed
from pipelines.trade.matching.result import Query
from pipelines.trade.matching.stated import ZERO, Stated
from pipelines.values.numbers import grouped

Cite = tuple[Filed, list[Evidence]]
READING = ("doubt", "unread")  # only holding the paper against its page settles these, and no release
# These prevent `pay` even if the pack has no rule for them, or one that passes.
_ACCOUNTS = ("unsound_account", "mailed_account")
BINDING = (*READING, *_ACCOUNTS, "open_point", "pairing", "conversion", "proposed_order", "unread_file", "other_paper")
BINDING_WORDS = {
    "unsound_account": "Its IBAN fails the test of its check digits.",
    "mailed_account": "The mail that brought it names another bank account.",
    "pairing": "It is not certain which item of the order this is.",
    "conversion": "Its unit is not the order's, and no conversion is known.",
}


@dataclass
class Point:
    kind: str
    about: str  # with the invoice's name before it, it names the finding
    facts: Mapping[str, object]
    cites: list[Cite] = field(default_factory=list)
    risk: Decimal | None = None  # None: all of the invoice
    subject: object = None  # points about the same item or sum put the same money at risk
    shared: Decimal = ZERO  # of a price's risk: the share that lies on too many goods
    is_cumulative: bool = False  # its words depend on other invoices, so a release knows it by `about` and `risk`
    is_tentative: bool = False  # it rests on a guess, and so cannot fail
    queries: list[Query] = field(default_factory=list)
    doubt: str | None = None
    paper: str = ""  # whose reading is in question


def field_cite(filed: Filed, *names: str) -> Cite:
    fields = filed.paper.fields
    return filed, [quote for name in names if name in fields for quote in fields[name].quotes]


def line_cites(lines: Iterable[Stated], *names: str) -> list[Cite]:
    return [(line.filed, line.quotes_of(*names)) for line in lines]


def limit_words(percent: Decimal | None, amount: Decimal | None = None) -> str:
    """As in "15% or 500.00"."""
    parts = [f"{grouped(percent)}%"] if percent is not None else []
    return " or ".join([*parts, grouped(amount, 2)] if amount is not None else parts) or "none"


def percent_of(part: Decimal, whole: Decimal) -> Decimal:
    """Anything is far above nothing."""
    return round(part / whole * 100, 6) if whole > 0 else Decimal(10**6 if part > 0 else 0)


def tidy(figure: Decimal) -> Decimal:
    """Without the endless decimals that a division leaves."""
    return round(figure, 6)
