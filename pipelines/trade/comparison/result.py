"""The run record's `result`, and the synthesize step's words."""

from collections.abc import Iterator
from typing import Any

from pipelines.chain.checks import TEMPLATES
from pipelines.chain.record import Finding
from pipelines.chain.runner import Conclusion, Trace, headline_of, outcome_of
from pipelines.chain.tables import ReportLayout
from pipelines.trade.comparison.alignment import Alignment, Match
from pipelines.trade.comparison.money import totals
from pipelines.trade.order import Orders, line_figures

_FOLLOWING = ("amount", "net_total", "tax_total", "total")  # they change with the figures that they are made of


def result(alignment: Alignment, orders: Orders) -> dict[str, Any]:
    matches = alignment.matches
    changed = sorted((m for m in matches if m.relation == "different"), key=lambda m: m.field in _FOLLOWING)
    return {
        "differences": [*_whole_lines(alignment), *map(_entry, changed)],
        "to_check": [{**_entry(m), "why": m.doubt} for m in matches if m.doubt],
        "one_sided": [_entry(m) for m in matches if m.relation == "one_sided"],
        "set_aside": [{**_entry(m), "why": m.why} for m in matches if m.relation == "spelling"],
        "other_text": [
            {
                "old": item.old and item.old.words,
                "new": item.new and item.new.words,
                "sets_terms": {"sets_terms": True, "none": False}.get(item.effect),
                "evidence": [quote.model_dump() for quote in item.quotes],
            }
            for item in alignment.wording
        ],
        "money": totals(alignment).model_dump(mode="json"),
        "orders": [order.model_dump(mode="json", include={"fields", "lines", "charges"}) for order in orders.orders],
    }


def conclude(
    alignment: Alignment, findings: list[Finding], is_unread: bool, layout: ReportLayout, trace: Trace
) -> Conclusion:
    is_doubtful = (
        is_unread
        or not alignment.pairs
        or any(found.doubt for found in alignment.matches)
        or any(pair.doubt or pair.standing == "unmentioned" for pair in alignment.pairs)
        or any(item.effect in ("unclear", "dropped") for item in alignment.wording)
    )
    outcome, money = outcome_of(findings, is_doubtful), totals(alignment)
    facts = {
        **money.model_dump(),
        "outcome": outcome,
        "percent": money.change / abs(money.old) * 100 if money.change and money.old else None,
        "differences": sum(m.relation == "different" for m in alignment.matches) + len(list(_whole_lines(alignment))),
        "lines": len(alignment.pairs),
        "first": findings[0].title if findings else "",
    }
    headline = headline_of(findings, outcome, trace)
    if money.change is not None:
        trace.say(f"Money at stake: {money.new:,} − {money.old:,} = {money.change:+,}")
    summary, action = (
        " ".join(TEMPLATES.fill(t, facts, "report.yaml").split()) for t in (layout.summary, layout.action)
    )
    return Conclusion(outcome=outcome, headline=headline, summary=summary, action=action)


def _entry(found: Match) -> dict[str, Any]:
    old, new = (value.shown if value else None for value in (found.old, found.new))
    entry = {"field": found.field, "line": found.line, "old": old, "new": new}
    return (
        entry | ({"label": found.label} if found.label else {}) | {"evidence": [q.model_dump() for q in found.quotes]}
    )


def _whole_lines(alignment: Alignment) -> Iterator[dict[str, Any]]:
    for pair in alignment.pairs:
        if pair.standing in ("added", "removed") and (item := pair.old or pair.new):
            figures, is_added = line_figures(item.values) or pair.name, pair.standing == "added"
            yield {
                "field": f"line_{pair.standing}",
                "line": pair.name,
                "old": None if is_added else figures,
                "new": figures if is_added else None,
                "evidence": [quote.model_dump() for quote in pair.quotes],
            }
