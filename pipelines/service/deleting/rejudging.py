"""Judges the ledger as it will stand after a deletion, so that both can be written in one transaction."""

import contextlib
import secrets
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import localcontext
from fractions import Fraction

from pipelines.chain.record import Decision, RunRecord
from pipelines.errors import InputError
from pipelines.service.deleting.ledger_loss import LedgerLoss
from pipelines.service.history import History
from pipelines.service.ledger_book import LedgerBook
from pipelines.service.matching import Change
from pipelines.trade.ledger.entries import AnyEntry, Balance, Filed
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.matching.book import PRECISION, Book
from pipelines.trade.matching.orders import Item
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.result import Matched
from pipelines.trade.matching.stated import ZERO, name_key
from pipelines.trade.matching.units import times
from pipelines.trade.order import Doubt
from storage.store import Store, Writing

KEPT = "Billed by an approved invoice that was deleted."
FREED = (
    "A document that stood in the way of this one was deleted. Make sure that it is not paid twice, and that its "
    "bank account is right."
)
_WORDS = "had the invoices judged again, after deleting a document"


class Draft(History):
    """Keeps what a run would write."""

    def __init__(self, store: Store, erased: Collection[str]) -> None:
        super().__init__(store)
        self.writings: list[Writing] = []
        self._erased = erased

    def decisions(self, run: str) -> list[Decision]:
        return [] if run in self._erased else super().decisions(run)

    def _save(self, writings: Sequence[Writing]) -> None:
        self.writings += writings


class Foreseen(LedgerBook):
    """The ledger after the deletion. Whoever deletes holds the lock already."""

    def __init__(self, store: Store, ledger: Ledger, last_event: int) -> None:
        super().__init__(store)
        self._ledger, self.last_event = ledger, last_event

    def current(self) -> Ledger:
        return self._ledger

    @contextlib.contextmanager
    def changing(self) -> Iterator[Ledger]:
        yield self._ledger


@dataclass
class Rejudged:
    run: str | None = None
    writings: list[Writing] = field(default_factory=list)
    balances: list[Balance] = field(default_factory=list)
    turned: list[tuple[Matched, Matched]] = field(default_factory=list)  # before and after


def rejudged(
    loss: LedgerLoss, erased: Collection[str], pack: MatchPack, match: Callable[[Change], tuple[RunRecord, Draft]]
) -> Rejudged:
    """Every verdict that is lost, or whose run is erased, is made anew. A deletion never frees an invoice."""
    old = {name: judged.matched for name, judged in loss.after.judged.items()}
    touched = sorted({*loss.unjudged, *(name for name, judged in loss.after.judged.items() if judged.run in erased)})
    balances = kept_balances(loss, pack)
    if not (balances or touched or (old and loss.digests)):
        return Rejudged()
    entries: list[AnyEntry] = list(balances)
    while True:
        record, draft = match(Change(_WORDS, entries, touched, is_everything=True))
        if record.error:
            raise InputError(f"Nothing was deleted, as the other invoices could not be judged again. {record.error}")
        verdicts = [Matched.model_validate(item) for item in record.result["invoices"] if item["id"] in old]
        turned = [(old[new.id], new) for new in verdicts if new.decision != old[new.id].decision]
        doubted = {entry.id for entry in entries}
        if not (freed := [new.id for new in verdicts if _is_freed(old[new.id], new) and new.id not in doubted]):
            return Rejudged(record.id, draft.writings, balances, turned)
        entries += [_in_doubt(loss.after.papers[name]) for name in freed]


def kept_balances(loss: LedgerLoss, pack: MatchPack) -> list[Balance]:
    """What the lost invoices that are paid or released took of each order line. The words are the order's own."""
    if not any(loss.before.is_marked(name) for name in loss.papers):
        return []
    with localcontext(prec=PRECISION):
        book = Book(loss.before, pack)
        lost = (bill for name, bill in book.bills.items() if name in loss.papers and not bill.is_credit)
        book.settle(bills := [bill for bill in lost if bill.is_approved and bill.counts])
        kept: dict[Item, Balance] = {}
        for part in (part for bill in bills for part in bill.parts):
            if (item := part.item) and (
                item.order.balances or {f.id for f in item.order.versions} - loss.papers.keys()
            ):
                balance = kept.setdefault(item, _balance_of(item, pack))
                balance.billed += times(
                    part.quantity or ZERO, pack.units.factor(item.unit, balance.unit) or Fraction(1)
                )
                balance.billed_amount = (balance.billed_amount or ZERO) + (part.amount or ZERO)
        return list(kept.values())


def _balance_of(item: Item, pack: MatchPack) -> Balance:
    """A line's last balance is the one that counts, so this one starts from that."""
    order, own = item.order, {"id": secrets.token_hex(5), "reason": KEPT}
    if not (earlier := next((each for each in order.balances if name_key(each.item) == name_key(item.name)), None)):
        return Balance.model_validate(
            {"supplier": order.seller, "order": order.number, "item": item.name, "unit": item.unit} | own
        )
    worth = times(earlier.billed, pack.units.factor(earlier.unit, item.unit) or Fraction(1)) * (item.price or 0)
    return earlier.model_copy(
        update={"billed_amount": worth if earlier.billed_amount is None else earlier.billed_amount} | own
    )


def _is_freed(old: Matched, new: Matched) -> bool:
    """Also if something else holds it for now: the next delivery may lift that."""
    is_eased = new.state == "open" and bool({"duplicate", "bank_account"} & {*old.reasons} - {*new.reasons})
    return is_eased or (new.decision == "pay" and old.decision != "pay")


def _in_doubt(filed: Filed) -> Filed:
    """As it counts as corrected, no fresh reading of its file takes the doubt away."""
    paper = filed.paper.model_copy(update={"doubts": [*filed.paper.doubts, Doubt(message=FREED)]})
    return filed.model_copy(update={"paper": paper, "is_checked": False, "is_corrected": True})
