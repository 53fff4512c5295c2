"""Verdicts and money, in a clerk's words and the window's language."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from decimal import Decimal

from pipelines.chain.record import Finding
from pipelines.language.words import ENGLISH, language, tr, tr_list
from pipelines.trade.ledger.wording import correctors
from pipelines.trade.matching.result import Matched
from pipelines.trade.paper import KINDS
from pipelines.values.text import counted

_BADGES = {"hold": ("Hold", "bad"), "review": ("Review", "warn"), "pay": ("Pay", "good")}
_CLOSED = {"paid": ("Paid", "plain"), "void": ("Void", "plain")}
MOST_CURRENCIES = 3


def is_open(invoice: Matched) -> bool:
    return invoice.state not in _CLOSED


def is_approved(invoice: Matched) -> bool:
    return is_open(invoice) and invoice.decision == "pay"


def is_to_do(invoice: Matched) -> bool:
    return is_open(invoice) and invoice.decision != "pay"


FILTERS: dict[str, Callable[[Matched], bool]] = {
    "Unpaid": is_open,
    "To do": is_to_do,
    "Pay": is_approved,
    "Paid": lambda invoice: invoice.state == "paid",
    "Void": lambda invoice: invoice.state == "void",
}


def badge(invoice: Matched) -> tuple[str, str]:
    """A word and its tone."""
    word, tone = _CLOSED.get(invoice.state) or _BADGES[invoice.decision]
    return tr(word, "decision"), tone


def rank(invoice: Matched) -> tuple[Decimal, int, Decimal]:
    return -invoice.amount_at_risk, list(_BADGES).index(invoice.decision), -abs(invoice.total or Decimal(0))


def title(invoice: Matched) -> str:
    return numbered(KINDS[invoice.kind].capitalize(), invoice.number)


def numbered(kind: str, number: str | None) -> str:
    if number:
        return f"{tr(kind, 'paper')} {number}"
    whole = f"{kind} without a number"  # as the rules name it, where they do
    return words if (words := tr(whole)) != whole else f"{tr(kind, 'paper')} {tr('without a number')}"


def points_of(invoice: Matched) -> list[Finding]:
    """The most money first. Beside the invoice's own name, their titles need not repeat it."""
    ranked = sorted(invoice.points, key=_by_money)
    return [point.model_copy(update={"title": _short_title(invoice, point)}) for point in ranked]


def _by_money(point: Finding) -> Decimal:
    return -abs(Decimal(point.amount or 0))


def _short_title(invoice: Matched, point: Finding) -> str:
    words = tr(point.title)
    return capital(words.removeprefix(title(invoice)).lstrip(":： ").removeprefix("的") or words)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def why(invoice: Matched) -> str:
    """In one short line."""
    if invoice.flag == "waiting":
        return f"⚑ {tr('Needs a second person')}"
    if is_to_do(invoice):
        if not invoice.points:
            return tr(invoice.summary)
        first, others = _short_title(invoice, min(invoice.points, key=_by_money)), len(invoice.points) - 1
        return first + tr(f", and {others} more") if others else first
    notes = ["⚑ " + tr(f"Corrected by {' and '.join(correctors(invoice.corrections))}")] if invoice.flag else []
    notes += [tr("Countersigned")] if invoice.flag == "countersigned" else []
    notes += [tr("Released")] if invoice.state == "released" else []
    notes += [tr("Unverified account")] if is_open(invoice) and invoice.account_status == "unverified" else []
    return " · ".join(notes) or (numbered("Order", ", ".join(invoice.orders)) if invoice.orders else invoice.file)


def payable(invoice: Matched) -> Decimal | None:
    return invoice.total if invoice.payable is None else invoice.payable


def money(amount: Decimal | None, currency: str | None = None) -> str:
    return "" if amount is None else f"{currency or ''} {amount:,.2f}".replace("-", "−").strip()


def sums(invoices: Iterable[Matched], amount: Callable[[Matched], Decimal | None]) -> str:
    """Currencies are never added to each other."""
    totals: dict[str | None, Decimal] = defaultdict(Decimal)
    for invoice in invoices:
        totals[invoice.currency] += amount(invoice) or 0
    parts = [money(total, currency) for currency, total in sorted(totals.items(), key=lambda pair: -pair[1]) if total]
    return " + ".join(parts[:MOST_CURRENCIES] + [tr("other currencies")] * (len(parts) > MOST_CURRENCIES))


def day(stamp: str) -> str:
    try:
        when = date.fromisoformat(stamp)
    except ValueError:
        return stamp
    return f"{when.day} {when:%b %Y}" if language() == ENGLISH else f"{when.year}年{when.month}月{when.day}日"


def overview(invoices: Sequence[Matched], unread: int) -> tuple[str, str, str]:
    """The tone, the headline and the summary of a whole queue."""
    tally = Counter[str](invoice.decision for invoice in invoices if is_open(invoice))
    sign, tone = ("!", "bad") if tally["hold"] else ("?", "warn") if tally["review"] or unread else ("✓", "good")
    headline = ", ".join(f"{tally[word]:,} to {word}" for word in ("hold", "review", "pay") if tally[word])
    risk = sums(filter(is_to_do, invoices), lambda invoice: invoice.amount_at_risk)
    approved = sums(filter(is_approved, invoices), payable)
    sentences = [risk and f"{risk} is at risk.", approved and f"{approved} is approved."]
    sentences += [f"{counted(unread, 'file')} could not be read."] if unread else []
    sentences += [] if invoices else ["Orders and deliveries wait in the ledger for their invoices."]
    nothing = "Nothing is unpaid" if invoices else "No invoices yet"
    return tone, f"{sign}  {tr_list(headline or nothing)}", tr(" ".join(filter(None, sentences)))
