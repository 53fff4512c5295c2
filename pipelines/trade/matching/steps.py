"""The four steps that follow the reading of a match's files."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import localcontext

from pydantic import BaseModel

from models_gguf.errors import CancelledError
from pipelines.chain.checks import Checks
from pipelines.chain.record import Finding
from pipelines.chain.runner import Chain, Conclusion, Trace
from pipelines.chain.tables import fill_report
from pipelines.trade.ledger.citing import Citing
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.ledger.wording import flag_words
from pipelines.trade.matching.bills import Bill
from pipelines.trade.matching.book import PRECISION, Book
from pipelines.trade.matching.flags import Flags
from pipelines.trade.matching.intake import Arrival, Intake
from pipelines.trade.matching.judging import Judgement, bill_facts, check, judge, urgency
from pipelines.trade.matching.others import other_points, others_of, unread_of
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.points import Point, field_cite
from pipelines.trade.matching.report import conclude, report_rows
from pipelines.trade.matching.result import Matched, Other, Result
from pipelines.trade.matching.stated import ZERO
from pipelines.trade.matching.verdicts import Publisher, is_unchanged, order_numbers
from pipelines.trade.slim import slim_throughout
from pipelines.values.numbers import cents
from pipelines.values.text import counted

MOST_TRACED = 20  # with more invoices than this, the trace leaves the rules that passed to the step's output


class Groups(BaseModel):
    """The align step's output."""

    orders: dict[str, list[str]]  # for each invoice and credit note that is judged, by id
    others: list[Other]


def match_invoices(chain: Chain, intake: Intake, ledger: Ledger, citing: Citing, pack: MatchPack) -> Conclusion:
    with localcontext(prec=PRECISION):
        return _run(chain, _Match(intake, ledger, citing, pack))


def _run(chain: Chain, match: "_Match") -> Conclusion:
    intake, pack = match.intake, match.pack
    groups = chain.step("align", match.align)
    findings = chain.step("validate", match.validate).findings
    invoices, unread = match.invoices, unread_of(intake)
    chain.step(
        "transform", lambda trace: fill_report(pack.report, report_rows(invoices, groups.others, unread, pack), trace)
    )
    chain.record.findings = findings
    chain.record.result = Result(invoices=invoices, unread=unread, others=groups.others).model_dump(mode="json")
    return chain.step(
        "synthesize", lambda trace: conclude(invoices, groups.others, unread, findings, pack.report, trace)
    )


@dataclass
class _Match:
    intake: Intake
    ledger: Ledger
    citing: Citing
    pack: MatchPack
    book: Book = field(init=False)
    arrived: dict[str, Arrival] = field(default_factory=dict)
    bills: list[Bill] = field(default_factory=list)
    invoices: list[Matched] = field(default_factory=list)

    def align(self, trace: Trace) -> Groups:
        firsts = [arrival for arrival in self.intake.arrivals if not arrival.copy_of]
        self.arrived = {paper: arrival for arrival in reversed(firsts) for paper in arrival.papers}
        book = self.book = Book(self.ledger, self.pack)
        self.bills = list(self._concerned())
        filings = (book.register.filings.get(paper) for paper in self.arrived)
        book.settle(self.bills, (o for filing in filings if filing for o in filing.orders), lambda: _heed_cancel(trace))
        others = others_of(firsts, book)
        for bill in (bill for bill in self.bills if self._is_asked(bill)):
            numbers, paired = ", ".join(order_numbers(bill)), sum(bool(part.item) for part in bill.parts)
            lines = f", {paired} of {counted(len(bill.parts), 'line')} paired" if bill.parts else ""
            trace.say(f"The {bill.filed.paper.name}: " + (f"order {numbers}{lines}" if numbers else "no order"))
        trace.say(f"{counted(len(self.bills), 'invoice')} to judge, and {counted(len(others), 'other document')} filed")
        trace.note(counted(len({order for bill in self.bills for order in bill.filing.orders}), "order"))
        return Groups(orders={bill.filed.id: order_numbers(bill) for bill in self.bills}, others=others)

    def validate(self, trace: Trace) -> Checks:
        checks, publisher = Checks(findings=[], passed=[]), Publisher(self.book, self.citing)
        judgements, flags = [], Flags(self.book, self.bills, self.intake.corrections, lambda: _heed_cancel(trace))
        for bill in self.bills:
            _heed_cancel(trace)
            judgement = judge(bill, self.book, bill.filed.id in self.arrived)
            judgement = flags.apply(judgement) if self.intake.flags_corrections else judgement
            if self._is_asked(bill) or not is_unchanged(judgement, self.book):
                judgements.append(judgement)
        for judgement in judgements:
            matched = publisher.matched(judgement, self.arrived.get(judgement.bill.filed.id))
            self.invoices.append(slim_throughout(matched))
            checks.passed += map(publisher.numbered, judgement.passed)
            checks.findings += [raised.finding for raised in judgement.open]
            _trace(judgement, len(judgements) <= MOST_TRACED, trace)
        reported = {paper for matched in self.invoices for paper in matched.unchecked}
        raised, _ = check(other_points(self.intake, self.book, reported), {}, self.pack)
        for finding in (*self._copies(publisher), *map(publisher.finding, raised)):
            trace.say(finding.working)
            checks.findings.append(finding)
        checks.findings.sort(key=urgency)
        self.invoices.sort(key=lambda one: (-one.amount_at_risk, one.decision == "pay", one.date or "", one.file))
        trace.note(counted(len(checks.findings) + len(checks.passed), "check"))
        return checks

    def _is_asked(self, bill: Bill) -> bool:
        paper = bill.filed.id
        is_open = self.intake.is_everything and not bill.closed
        return is_open or paper in self.arrived or paper in self.intake.touched or paper not in self.ledger.judged

    def _concerned(self) -> Iterator[Bill]:
        """Those that were asked for, and the open ones that a change to these papers may reach."""
        book, judged = self.book, self.ledger.judged
        asked = {paper for paper, bill in book.bills.items() if self._is_asked(bill)}
        changed = {*asked, *self.arrived, *self.intake.touched} & self.ledger.papers.keys()
        names = [*self.intake.suppliers, *(judged[paper].matched.supplier for paper in changed if paper in judged)]
        suppliers = {*map(book.suppliers.key, names), *(book.register.supplier(self.ledger.papers[p]) for p in changed)}
        filings = (filing for paper in changed if (filing := book.register.filings.get(paper)))
        orders = {order for filing in filings for order in filing.orders}
        orders |= {book.register.order_of[paper] for paper in changed & book.register.order_of.keys()}
        suppliers |= {order.supplier for order in orders}
        for paper, bill in book.bills.items():
            if paper in asked:
                yield bill
            elif not bill.closed:
                last = judged[paper].matched
                is_near = bill.supplier in suppliers or any(o.supplier in suppliers for o in bill.filing.orders)
                if is_near or last.decision != "pay" or any(other.paper in changed for other in last.related):
                    yield bill

    def _copies(self, publisher: Publisher) -> Iterator[Finding]:
        """A file that came twice is listed twice, so that each name has its answer. The second counts for nothing."""
        first = {matched.id: matched for matched in self.invoices}
        papers = {arrival.file: arrival.papers for arrival in reversed(self.intake.arrivals) if not arrival.copy_of}
        for arrival in (arrival for arrival in self.intake.arrivals if arrival.copy_of):
            for matched in filter(None, map(first.get, arrival.papers or papers.get(arrival.copy_of or "", []))):
                bill, facts = self.book.bills[matched.id], {"file": arrival.file, "original": arrival.copy_of}
                point = Point("copy", arrival.file, facts, [field_cite(bill.filed, "number")])
                findings = [publisher.finding(raised) for raised in check([point], bill_facts(bill), self.pack)[0]]
                self.invoices.append(_copy(matched, arrival, findings))
                yield from findings


def _copy(matched: Matched, arrival: Arrival, findings: list[Finding]) -> Matched:
    kept = {"kind", "number", "date", "supplier", "currency", "total", "orders"}
    return Matched(
        **matched.model_dump(include=kept),
        id="",
        file=arrival.file,
        document=arrival.document,
        decision="hold",
        reasons=["duplicate"],
        amount_at_risk=cents(abs(matched.total or ZERO)),
        summary=f"It is the same file as {arrival.copy_of}.",
        points=findings,
        grounds=["copy"] * len(findings),
    )


def _heed_cancel(trace: Trace) -> None:
    if trace.cancel.is_set():
        raise CancelledError


def _trace(judgement: Judgement, in_full: bool, trace: Trace) -> None:
    for finding in judgement.passed if in_full else []:
        trace.say(finding.working)
    for raised in judgement.raised:
        trace.say(raised.finding.working + ", released" * raised.is_released)
    if judgement.flag not in (None, "waiting"):
        trace.say(" ".join(flag_words(judgement.flag, judgement.corrections, judgement.countersigned_by)))
    checks = counted(len(judgement.passed) + len(judgement.raised), "check")
    trace.say(f"The {judgement.bill.filed.paper.name}: {checks} → {judgement.bill.closed or judgement.decision}")
