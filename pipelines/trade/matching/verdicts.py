"""A verdict as the result gives it. Other files are cited only here, so a record holds no more than it shows."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import Literal

from pipelines.chain.record import Finding
from pipelines.trade.ledger.citing import Citing
from pipelines.trade.ledger.entries import Filed
from pipelines.trade.ledger.wording import flag_line
from pipelines.trade.matching.bills import Bill
from pipelines.trade.matching.book import Book
from pipelines.trade.matching.intake import Arrival
from pipelines.trade.matching.judging import Judgement, Raised
from pipelines.trade.matching.points import READING
from pipelines.trade.matching.result import Matched, Related
from pipelines.trade.matching.rows import Rows
from pipelines.trade.matching.stated import ZERO
from pipelines.trade.order import figure, text_of
from pipelines.values.numbers import cents
from pipelines.values.text import counted

Role = Literal["order", "delivery", "invoice", "credit", "earlier"]
MOST_RELATED = 20  # of each role, for a blanket order
MOST_QUOTES = 24


class Publisher:
    def __init__(self, book: Book, citing: Citing) -> None:
        self._book, self._citing, self._ids = book, citing, Counter[str]()

    def finding(self, raised: Raised) -> Finding:
        quotes = (quote for filed, own in raised.point.cites for quote in self._citing.quotes(filed, own))
        evidence = list({(quote.document, quote.start, quote.end): quote for quote in quotes}.values())
        raised.finding.evidence = evidence[:MOST_QUOTES]
        return self.numbered(raised.finding)

    def numbered(self, finding: Finding) -> Finding:
        """Two suppliers may use one invoice number."""
        self._ids[finding.id] += 1
        if (count := self._ids[finding.id]) > 1:
            finding.id += f" ({count})"
        return finding

    def matched(self, judgement: Judgement, arrival: Arrival | None) -> Matched:
        bill, filed = judgement.bill, judgement.bill.filed
        for raised in judgement.raised:
            if raised.point.risk is None and bill.total:
                raised.finding.amount = str(cents(abs(bill.total)))
        currency = bill.said("currency") or next((o.currency.value for o in bill.filing.orders if o.currency), None)
        return Matched(
            id=filed.id,
            file=arrival.file if arrival else filed.files[-1].name,
            document=arrival.document if arrival else self._citing.document(filed),
            kind="credit_note" if bill.is_credit else "invoice",
            number=bill.said("number"),
            date=bill.said("date"),
            due_date=bill.said("due_date"),
            supplier=bill.said("seller") or next((order.seller for order in bill.filing.orders), None),
            currency=currency,
            total=bill.total,
            payable=_payable(bill),
            orders=order_numbers(bill),
            bank_account=bill.account,
            account_status=bill.account_status,
            decision=judgement.decision,
            state=judgement.state,
            reasons=judgement.reasons,
            amount_at_risk=judgement.risk,
            summary=_summary(judgement),
            points=[self.finding(raised) for raised in judgement.raised],
            grounds=[raised.ground for raised in judgement.raised],
            unchecked=list(dict.fromkeys(one.point.paper for one in judgement.raised if one.point.kind in READING)),
            queries=judgement.queries,
            related=[self._related(role, other) for role, other in _shown(judgement, self._book)],
            rows=Rows(judgement, self._citing, self._book.pack).rows(),
            flag=judgement.flag,
            corrections=judgement.corrections,
            countersigned_by=judgement.countersigned_by,
        )

    def _related(self, role: Role, filed: Filed) -> Related:
        number, last = text_of(filed.paper.fields, "number"), len(filed.files) - 1
        document = self._citing.document(filed, last)
        return Related(role=role, paper=filed.id, number=number, file=filed.files[last].name, document=document)


def is_unchanged(judgement: Judgement, book: Book) -> bool:
    bill = judgement.bill
    if not (judged := book.ledger.judged.get(bill.filed.id)):
        return False
    last = judged.matched
    return (
        (last.decision, last.state, last.amount_at_risk) == (judgement.decision, judgement.state, judgement.risk)
        and (last.reasons, last.queries) == (judgement.reasons, judgement.queries)
        and (last.account_status, last.orders) == (bill.account_status, order_numbers(bill))
        and (last.flag, last.corrections) == (judgement.flag, judgement.corrections)
        and last.grounds == [raised.ground for raised in judgement.raised]
        and [other.paper for other in last.related if other.role != "delivery"]
        == [filed.id for role, filed in _shown(judgement, book) if role != "delivery"]
        and [point.message for point in last.points] == [raised.finding.message for raised in judgement.raised]
    )


def related(bill: Bill, book: Book) -> Iterator[tuple[Role, Filed]]:
    orders = bill.filing.orders or ([] if bill.is_credit or bill.closed else book.propose(bill.filed.id)[:1])
    if other := bill.earlier or bill.lookalike or bill.account_origin:
        yield "earlier", other.filed
    if bill.invoice:
        yield "invoice", bill.invoice.filed
    yield from (("order", filed) for order in orders[:MOST_RELATED] for filed in reversed(order.current))
    lines = (line for claim in bill.claims for line in claim.item.arrived[-MOST_RELATED:])
    delivered = [line.filed for line in lines] or [filed for order in bill.filing.orders for filed in order.deliveries]
    yield from (("delivery", filed) for filed in list({f.id: f for f in delivered}.values())[-MOST_RELATED:])
    yield from (("credit", credit.filed) for credit in bill.credits)


def _shown(judgement: Judgement, book: Book) -> list[tuple[Role, Filed]]:
    """With the papers that its corrections tell of, such as a duplicate that is void now."""
    shown = list(related(judgement.bill, book))
    known = {judgement.bill.filed.id, *(filed.id for _, filed in shown)}
    told = dict.fromkeys(each.paper or "" for each in judgement.corrections if each.paper not in known)
    return shown + [("earlier", book.ledger.papers[paper]) for paper in told if paper in book.ledger.papers]


def order_numbers(bill: Bill) -> list[str]:
    return [order.number for order in bill.filing.orders or (bill.invoice.filing.orders if bill.invoice else [])]


def _payable(bill: Bill) -> Decimal | None:
    total, due = bill.total, figure(bill.filed.paper.fields, "amount_due")
    if total is None or bill.is_credit:
        return None if total is None else ZERO - total
    return total if due is None or total < 0 else min(total, due)


def _summary(judgement: Judgement) -> str:
    bill, still = judgement.bill, judgement.open
    if bill.closed:
        return "It is already paid." if bill.closed == "paid" else "It is void."
    if still:
        more = f" {counted(len(still) - 1, 'more point')}." if still[1:] else ""
        return f"{still[0].finding.title.rstrip('.')}{'' if still[0].finding.title.endswith('?') else '.'}{more}"
    if judgement.raised:
        words = [f"It is released, in spite of {counted(len(judgement.raised), 'point')}."]
    elif bill.invoice:
        words = [f"It is to be set off against {bill.invoice.filed.paper.name}."]
    else:
        words = [f"It agrees with the order{' and the deliveries' * (bill.terms.matching == 'three-way')}."]
    words += [f"Pay it less {' and '.join(c.filed.paper.name for c in bill.credits)}."] if bill.credits else []
    words += [f"It is {flag_line(judgement.flag, judgement.corrections, judgement.countersigned_by)}."] * bool(
        judgement.flag
    )
    return " ".join(words + ["Nobody has verified its bank account."] * (bill.account_status == "unverified"))
