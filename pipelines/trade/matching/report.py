"""The transform and synthesize steps: the report's tables, and its words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal

from pipelines.chain.checks import TEMPLATES
from pipelines.chain.record import Finding
from pipelines.chain.runner import Conclusion, Trace, headline_of, outcome_of
from pipelines.chain.tables import Place, ReportLayout, TableCell, TableRow, text_row
from pipelines.trade.ledger.wording import flag_line
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.result import Matched, Other, Unread
from pipelines.values.numbers import grouped
from pipelines.values.text import shorten


def report_rows(
    invoices: list[Matched], others: list[Other], unread: list[Unread], pack: MatchPack
) -> dict[str, list[TableRow]]:
    papers = (
        {
            "file": one.file,
            "paper": one.name[0].upper() + one.name[1:],
            "order": ", ".join(one.orders),
            "note": one.note,
        }
        for one in others
    )
    return {
        "invoices": [_invoice(matched, pack) for matched in invoices],
        "lines": [row for matched in invoices if matched.decision != "pay" for row in _lines(matched)],
        "papers": list(map(text_row, papers)),
        "unread": [text_row({"file": one.file, "why": one.problem}) for one in unread],
    }


def _invoice(matched: Matched, pack: MatchPack) -> TableRow:
    is_credit, reasons = matched.kind == "credit_note", ", ".join(map(pack.reason, matched.reasons))
    total = -matched.total if is_credit and matched.total else matched.total
    remarks = [
        f"released ({reasons})" if matched.state == "released" and reasons else reasons,
        flag_line(matched.flag, matched.corrections, matched.countersigned_by),
        "account unverified" if matched.decision == "pay" and matched.account_status == "unverified" else "",
    ]
    row = text_row(
        {
            "decision": matched.decision.capitalize(),
            "number": _name(matched) + " (credit)" * is_credit,
            "supplier": matched.supplier or "",
            "date": matched.date or "",
            "order": ", ".join(matched.orders),
            "file": matched.file,
            "total": "" if total is None else _money(matched.currency, total),
            "at_risk": grouped(matched.amount_at_risk, 2) if matched.amount_at_risk else "",
            "reasons": (why := ", ".join(filter(None, remarks)))[:1].upper() + why[1:],
        }
    )
    row.cells["number"].places = [Place(document=matched.document)]
    return row


def _lines(matched: Matched) -> Iterator[TableRow]:
    for row in (row for row in matched.rows if row.differs):
        item = row.cells["item"] if row.cells["item"].text else row.cells["description"]
        own = {
            "invoice": TableCell(text=_name(matched)),
            "item": item.model_copy(update={"text": shorten(item.text, 40)}),
        }
        yield TableRow(cells=row.cells | own)


def _name(matched: Matched) -> str:
    return shorten(matched.number or matched.file, 40)


def conclude(
    invoices: list[Matched],
    others: list[Other],
    unread: list[Unread],
    findings: list[Finding],
    layout: ReportLayout,
    trace: Trace,
) -> Conclusion:
    listed = [matched for matched in invoices if matched.state in ("open", "released")]
    counts = Counter(matched.decision for matched in listed)
    outcome = outcome_of(findings, bool(unread or counts["hold"] or counts["review"]))
    facts = {
        **{decision: counts[decision] for decision in ("pay", "hold", "review")},
        "outcome": outcome,
        "invoices": len(listed),
        "closed": len(invoices) - len(listed),
        "payable": _sums((one.currency, one.payable) for one in listed if one.decision == "pay"),
        "at_risk": _sums((one.currency, one.amount_at_risk) for one in listed),
        "papers": len(others),
        "unread": len(unread),
    }
    parts = ((counts["hold"], "on hold"), (counts["review"], "to review"), (counts["pay"], "to pay"))
    counted = ", ".join(f"{count:,} {words}" for count, words in (*parts, (len(unread), "not read")) if count)
    headline = headline_of(findings, outcome, trace)
    summary, action = (
        " ".join(TEMPLATES.fill(text, facts, "report.yaml").split()) for text in (layout.summary, layout.action)
    )
    return Conclusion(outcome=outcome, headline=counted or headline, summary=summary, action=action)


def _sums(amounts: Iterable[tuple[str | None, Decimal | None]]) -> str:
    """Currencies are never added to each other."""
    sums: dict[str, Decimal] = {}
    for currency, amount in amounts:
        if amount:
            sums[currency or ""] = sums.get(currency or "", Decimal(0)) + amount
    return " and ".join(_money(currency, amount) for currency, amount in sorted(sums.items()))


def _money(currency: str | None, amount: Decimal) -> str:
    return f"{currency or ''} {grouped(amount, 2)}".strip()
