"""Flags an invoice that corrections have turned from hold into pay, and makes it wait for a second person.

Two tests find such corrections. A change that takes a ground of a hold away is noted with the invoice, and stays. And
an approved invoice is judged once more without corrections, which finds those that were made before it came.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from pipelines.chain.record import Finding
from pipelines.trade.ledger.entries import Conversion, Filed, ItemPairing, SecondPerson
from pipelines.trade.ledger.wording import correctors, flag_words
from pipelines.trade.matching.bills import Bill
from pipelines.trade.matching.book import Book
from pipelines.trade.matching.corrections import Said, standing_corrections, without
from pipelines.trade.matching.judging import Judgement, Raised, judge
from pipelines.trade.matching.points import Point, field_cite
from pipelines.trade.matching.result import Correction, Matched
from pipelines.trade.matching.stated import ZERO, name_key, names_of
from pipelines.trade.matching.verdicts import related
from pipelines.trade.order import text_of
from pipelines.values.numbers import cents

RULE, TOPIC = "MT-600", "second_person"


class Flags:
    def __init__(
        self, book: Book, bills: Sequence[Bill], fresh: Sequence[Correction], tick: Callable[[], None]
    ) -> None:
        """`fresh` are the corrections that this run makes."""
        self._book, self._ledger, self._tick = book, book.ledger, tick
        self._needs_second = bool(book.ledger.remembered(SecondPerson))
        self._fresh = [(each, self._firms_of(each)) for each in fresh]
        self._made = list(standing_corrections(book.ledger))
        self._reach = [self._firms_of(each) for each, _ in self._made]
        firms = set[str]().union(*self._reach)
        self._reached = {bill.filed.id for bill in bills if firms and not bill.closed and firms & _firms(bill)}
        self._books: dict[str | None, Book] = {}

    def apply(self, judgement: Judgement) -> Judgement:
        bill = judgement.bill
        last = judged.matched if (judged := self._ledger.judged.get(bill.filed.id)) else None
        found = [*last.corrections, *self._eased(judgement, last)] if last else []
        if judgement.decision == "pay" and bill.filed.id in self._reached:
            found += self._relied_on(judgement)
        if judged and judged.matched.state == "void":  # no verdict showed what the corrections since then changed
            since = self._bearing(bill, _near(bill, self._book, False))
            found += [each for each in since if each.at >= judged.at and each.paper != bill.filed.id]
        judgement.corrections = sorted({each.id: each for each in found}.values(), key=lambda each: each.at)
        if not found or not (judgement.decision == "pay" or (last and last.flag)):
            return judgement
        mark = self._ledger.mark(bill.filed.id, "countersigned")
        if mark and {each.id for each in found} <= set(mark.grounds):
            judgement.flag, judgement.countersigned_by = "countersigned", mark.user
        elif self._needs_second and judgement.decision == "pay":
            _make_wait(judgement)
        else:
            judgement.flag = "flagged"
        return judgement

    def _eased(self, judgement: Judgement, last: Matched) -> list[Correction]:
        """This run's corrections, if they took a point off an invoice that is held, or was before a correction."""
        bill, is_held = judgement.bill, last.decision == "hold"
        was_held = last.state == "open" and (is_held or bool(last.corrections))
        if not self._fresh or bill.closed or not was_held:
            return []
        before = _tally(point for point in last.points if point.rule != RULE and not _is_minor(point, last))
        is_eased = before - _tally(raised.finding for raised in judgement.raised)
        if not (is_eased or (is_held and judgement.decision != "hold")):
            return []
        papers, firms = {bill.filed.id, *(other.paper for other in last.related)}, _firms(bill)
        return [each for each, own in self._fresh if each.paper in papers or own & firms]

    def _relied_on(self, judgement: Judgement) -> list[Correction]:
        bill = judgement.bill
        if not (failed := self._failures(judgement, None)):
            return []
        bare = self._without(None)
        is_shared = any(raised.point.is_cumulative for raised in failed)
        near = [*_near(bill, self._book, is_shared), *_near(bare.bills[bill.filed.id], bare, is_shared)]
        found = self._bearing(bill, near) or [each for each, _ in self._akin(bill)]
        # Whoever is named may not countersign, so leave out those whose changes made no difference.
        users = correctors(found)
        needed = [user for user in users if users[1:] and self._failures(judgement, user)]
        return [each for each in found if not needed or each.user in needed]

    def _bearing(self, bill: Bill, near: list[Filed]) -> list[Correction]:
        papers = {filed.id for filed in near}
        names = {name for filed in near for line in filed.paper.lines for name in names_of(line)}
        return [each for each, entry in self._akin(bill) if _bears(entry, papers, names)]

    def _akin(self, bill: Bill) -> list[tuple[Correction, Filed | Said]]:
        return [made for made, firms in zip(self._made, self._reach, strict=True) if firms & _firms(bill)]

    def _failures(self, judgement: Judgement, user: str | None) -> list[Raised]:
        """What would hold it without this user's corrections, or anyone's. What a release answers for is left out."""
        book = self._without(user)
        if (bill := book.bills.get(judgement.bill.filed.id)) is None:
            return []
        released = {raised.finding.rule for raised in judgement.raised}
        still = judge(bill, book, False).open
        return [one for one in still if one.finding.status == "failed" and one.finding.rule not in released]

    def _without(self, user: str | None) -> Book:
        if user not in self._books:
            book = Book(without(self._ledger, self._made, lambda other: user in (None, other)), self._book.pack)
            book.settle([bill for paper, bill in book.bills.items() if paper in self._reached], (), self._tick)
            self._books[user] = book
        return self._books[user]

    def _firms_of(self, made: Correction) -> set[str]:
        """The suppliers whose invoices it may reach."""
        book = self._book
        if not (filed := self._ledger.papers.get(made.paper or "")):
            return {book.suppliers.key(made.supplier)}
        filing, as_read = book.register.filings.get(filed.id), filed.as_read or filed.paper
        firms = {book.register.supplier(filed), book.suppliers.key(text_of(as_read.fields, "seller"))}
        return firms | {order.supplier for order in (filing.orders if filing else [])}


def _firms(bill: Bill) -> set[str]:
    return {bill.supplier, *(order.supplier for order in bill.filing.orders)}


def _tally(points: Iterable[Finding]) -> Counter[tuple[str, str]]:
    return Counter((point.rule, point.status) for point in points)


def _is_minor(point: Finding, last: Matched) -> bool:
    """Settling a doubt frees nothing, unless a correction has put the doubt in the place of a hold."""
    return point.status != "failed" and not last.corrections


def _near(bill: Bill, book: Book, is_shared: bool) -> list[Filed]:
    """The papers that its verdict rests on. With `is_shared`, also the invoices that draw on the same orders."""
    orders = bill.filing.orders
    papers = [bill.filed, *(filed for _, filed in related(bill, book))]
    papers += [filed for order in orders for filed in (*order.versions, *order.deliveries)]
    others = (other for order in orders for other in book.bills_of(order)) if is_shared else ()
    return papers + [filed for other in others for filed in (other.filed, *(each.filed for each in other.credits))]


def _bears(entry: Filed | Said, papers: set[str], names: set[str]) -> bool:
    if isinstance(entry, Conversion):
        return name_key(entry.item) in names
    if isinstance(entry, ItemPairing) and not entry.paper:
        return name_key(entry.theirs) in names
    return (entry.id if isinstance(entry, Filed) else getattr(entry, "paper", None)) in papers


def _make_wait(judgement: Judgement) -> None:
    """This is no rule of the pack, so no edit to the pack and no release gets round it."""
    bill, why = judgement.bill, " ".join(flag_words("waiting", judgement.corrections, None))
    finding = Finding(
        id=f"{RULE} {bill.filed.paper.name}",
        rule=RULE,
        topic=TOPIC,
        status="unknown",
        severity="high",
        title="A correction needs a second person",
        message=why,
        working=f"{RULE} {bill.filed.paper.name}: {why.rstrip('.')} → unknown",
    )
    point = Point(TOPIC, "corrections", {}, [field_cite(bill.filed, "number")])
    judgement.raised.insert(0, Raised(point, finding, f"{TOPIC}::0"))
    judgement.decision, judgement.state, judgement.flag = "review", "open", "waiting"
    judgement.risk = cents(abs(bill.total or ZERO))
