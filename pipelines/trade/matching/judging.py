"""Puts an invoice's points before the pack's rules, and reaches its verdict."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from pipelines.chain.checks import Subject, run_checks
from pipelines.chain.record import SEVERITIES, Finding, Step
from pipelines.chain.runner import Control, Trace
from pipelines.trade.matching.bills import Bill
from pipelines.trade.matching.book import Book
from pipelines.trade.matching.pack import LIMITS, MatchPack
from pipelines.trade.matching.paper_points import points_of
from pipelines.trade.matching.points import BINDING, BINDING_WORDS, READING, Point, field_cite
from pipelines.trade.matching.result import Correction, Flag, Query, State, Verdict
from pipelines.trade.matching.stated import ZERO
from pipelines.trade.slim import slim
from pipelines.values.numbers import cents
from pipelines.values.text import shorten

NOTHING = Decimal("0.00")
_TOPICS = {"proposed_order": "no_order", "conversion": "unit", "pairing": "pairing", "unread": "unread"}
_TOPICS |= {"unread_file": "unread", "unsound_account": "bank_account", "mailed_account": "bank_account"}


@dataclass
class Raised:
    """A finding that did not pass."""

    point: Point
    finding: Finding
    ground: str = ""
    is_released: bool = False


@dataclass
class Judgement:
    bill: Bill
    decision: Verdict
    state: State
    raised: list[Raised]
    passed: list[Finding] = field(default_factory=list)
    risk: Decimal = NOTHING
    flag: Flag | None = None
    corrections: list[Correction] = field(default_factory=list)
    countersigned_by: str | None = None

    @property
    def open(self) -> list[Raised]:
        return [raised for raised in self.raised if not raised.is_released]

    @property
    def reasons(self) -> list[str]:
        closed = self.bill.closed
        return [closed] if closed else list(dict.fromkeys(raised.finding.topic for raised in self.raised))

    @property
    def queries(self) -> list[Query]:
        queries = (query for raised in self.open for query in raised.point.queries)
        return list({(query.kind, query.paper, query.question): query for query in queries}.values())


def judge(bill: Bill, book: Book, is_handed_in: bool) -> Judgement:
    if bill.closed:
        points = [Point(bill.closed, "state", {}, [field_cite(bill.filed, "number")], ZERO)] * is_handed_in
        return Judgement(bill, "hold", bill.closed, *check(points, bill_facts(bill), book.pack))
    raised, passed = check(points_of(bill, book), bill_facts(bill), book.pack)
    for one in raised:
        one.ground = _ground(one, bill)
        one.is_released = one.point.kind not in READING and _is_covered(one.ground, bill.released or [])
    raised.sort(key=lambda one: (one.is_released, *urgency(one.finding)))
    if still := [one for one in raised if not one.is_released]:
        decision: Verdict = "hold" if still[0].finding.status == "failed" else "review"
        return Judgement(bill, decision, "open", raised, passed, _risk([one.point for one in still], bill))
    return Judgement(bill, "pay", "open" if bill.released is None else "released", raised, passed)


def bill_facts(bill: Bill) -> dict[str, object]:
    name = shorten(bill.filed.paper.name, 80)
    limits = {limit: getattr(bill.terms, limit) for limit in LIMITS}
    known = {limit: Decimal("Infinity") if most is None else most for limit, most in limits.items()}
    return {"invoice": name[0].upper() + name[1:], "currency": bill.said("currency") or "", **known}


def check(points: Iterable[Point], facts: Mapping[str, object], pack: MatchPack) -> tuple[list[Raised], list[Finding]]:
    """Quietly: only the invoices that the run lists go into its trace. Evidence is added when they do."""
    raised, passed, trace = [], list[Finding](), Trace(Step(name="validate"), Control())
    for point in points:
        about = f"{facts['invoice']}, {shorten(point.about, 60)}" if facts else point.about
        subject = Subject(point.kind, about, {**facts, **point.facts}, amount=point.risk, doubt=point.doubt)
        checks = run_checks([subject], pack.rules, trace)
        passed += map(slim, checks.passed)
        for finding in checks.findings or [_binding(point, about)] * (point.kind in BINDING):
            finding.message = " ".join(finding.message.split())
            if point.is_tentative:
                finding.status = "unknown"
            raised.append(Raised(point, finding))
    return raised, passed


def urgency(finding: Finding) -> tuple[bool, int, Decimal]:
    return finding.status != "failed", SEVERITIES.index(finding.severity), -Decimal(finding.amount or 0)


def _binding(point: Point, about: str) -> Finding:
    why = str(point.facts.get("why") or BINDING_WORDS.get(point.kind, ""))
    return Finding(
        id=f"MT-500 {about}",
        rule="MT-500",
        topic=_TOPICS.get(point.kind, "doubt"),
        status="unknown",
        severity="medium",
        title=f"Check {about}",
        message=why,
        working=f"MT-500 {about}: {why.rstrip('.')} → unknown",
    )


def _ground(raised: Raised, bill: Bill) -> str:
    point, finding = raised.point, raised.finding
    says = f"{finding.rule} {point.about} {'' if point.is_cumulative else finding.message}"
    risk = abs(bill.total or ZERO) if point.risk is None else point.risk
    return f"{point.kind}:{hashlib.sha256(says.encode()).hexdigest()[:16]}:{cents(risk)}"


def _is_covered(ground: str, released: list[str]) -> bool:
    """A release stands while no more money hangs on the point than the person saw."""
    name, _, risk = ground.rpartition(":")
    seen = (other.rpartition(":") for other in released)
    return any(other == name and Decimal(amount) >= Decimal(risk) for other, _, amount in seen)


def _risk(points: list[Point], bill: Bill) -> Decimal:
    """Goods that are both too many and too dear count once, and so does one slip that upsets several sums."""
    billed = sum((part.amount or ZERO for part in bill.parts), ZERO)
    whole = cents(abs(billed if bill.total is None else bill.total))
    if any(point.risk is None for point in points):
        return whole
    groups: dict[object, dict[int, Point]] = {}
    for point in points:
        groups.setdefault(point.subject, {})[id(point)] = point
    risk = ZERO
    for group in (list(group.values()) for group in groups.values()):
        has_quantity = any(point.kind == "quantity" for point in group)
        added = (p for p in group if p.kind in ("price", "quantity", "line_sum"))
        parts = sum(((point.risk or ZERO) - point.shared * has_quantity for point in added), ZERO)
        risk += max(parts, *(point.risk or ZERO for point in group), ZERO)
    return min(cents(risk), whole) if whole else cents(risk)
