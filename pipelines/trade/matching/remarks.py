"""What a delivery or an invoice says beside its figures, and that they do not show."""

from collections.abc import Iterator

from pipelines.trade.comparison.items import is_cancelled
from pipelines.trade.ledger.entries import Filed
from pipelines.trade.matching.bills import Bill
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.stated import NEARLY, ZERO, Stated, label_of
from pipelines.trade.order import Doubt, figure
from pipelines.trade.vocabulary import pattern, says
from pipelines.values.text import plain, shorten


def refusals(line: Stated, pack: MatchPack) -> Iterator[Doubt]:
    """Signs that not all of a delivered line was kept."""
    paper, note = line.filed.paper, line.values.get("note")
    if note and (_is_refusal(note.shown, pack) or is_cancelled(line.values, pack.vocabulary)):
        message = f"It says “{shorten(note.shown, 80)}” of {label_of(line.values)}. Check the quantity that was kept."
        yield Doubt(message=message, evidence=note.quotes)
    for heading, meaning in paper.columns.items():
        if meaning is None and _is_refusal(heading, pack):
            message = f"Its column “{shorten(heading, 40)}” was not taken off. Check the quantities that were kept."
            yield Doubt(message=message, evidence=[paper.title] if paper.title else [])


def _is_refusal(text: str, pack: MatchPack) -> bool:
    return bool(pack.refused_words) and says(pack.refused_words, text)


def says_it_is_paid(bill: Bill, pack: MatchPack) -> bool:
    """ "Paid by card", but not "To be paid by Friday". One that gives its amount due needs no such words."""
    fields, terms = bill.filed.paper.fields, plain(bill.said("payment_terms") or "")
    is_all_due = figure(fields, "amount_due") in (None, bill.total)
    return bool(pack.paid_words and pattern(pack.paid_words).match(terms)) and is_all_due


def open_deposits(bills: list[Bill], pack: MatchPack) -> list[Bill]:
    """Of one order's invoices, the approved ones for a deposit, unless the others take as much off."""
    deposits, owed = [], ZERO
    for bill in (bill for bill in bills if bill.counts and not bill.is_credit and pack.deposit_words):
        names = ((part, label_of(part.line.values)) for part in bill.parts if bill.is_approved and not part.item)
        paid = sum((part.net_amount for part, name in names if says(pack.deposit_words, name)), ZERO)
        due = figure(bill.filed.paper.fields, "amount_due")
        prepaid = ZERO if paid or due is None or bill.total is None else max(bill.total - due, ZERO)
        owed += paid - prepaid + sum((part.net_amount for part in bill.discounts), ZERO)
        deposits += [bill] * (paid > 0)
    return deposits if owed > NEARLY else []


def twins(deliveries: list[Filed]) -> Iterator[tuple[Filed, Filed]]:
    """A packing list beside its delivery note: another title and number, but the same day and goods."""
    first: dict[object, Filed] = {}
    for filed in deliveries:
        paper = filed.paper
        if paper.title and "date" in paper.fields:
            counts = tuple(sorted(figure(line, "quantity") or 0 for line in paper.lines))
            names = frozenset(label_of(line).casefold() for line in paper.lines)
            other = first.setdefault((paper.variant, paper.fields["date"].value, counts, names), filed)
            if other.paper.title and plain(other.paper.title.quote) != plain(paper.title.quote):
                yield other, filed
