"""A match and the ledger, for people."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from rich.console import RenderableType

from app.output.run import footer, heading, labelled, verdict
from app.output.terminal import grid, indented, print_json, print_line, print_parts, text
from app.output.values import values_grid
from pipelines.chain.record import Finding, RunRecord
from pipelines.reports.outline import outline_of
from pipelines.trade.ledger.entries import Filed, Link, Mark, Remembered
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.ledger.terms import TERM_NAMES, Terms
from pipelines.trade.ledger.wording import describe, flag_line, flag_words
from pipelines.trade.matching.result import Matched, Query
from pipelines.trade.order import figure, text_of
from pipelines.trade.papers.doubts import doubts_of
from pipelines.values.numbers import grouped

_COLOURS = {"pay": "green", "hold": "red", "review": "yellow"}
_MONEY = ("total", "unit_price", "billed_amount", "credited_amount")
Facts = Mapping[str, object]


def print_match(record: RunRecord) -> None:
    invoices = [Matched.model_validate(item) for item in record.result["invoices"]]
    parts = [*verdict(outline_of(record, [])), *([text(""), _list(invoices)] if invoices else [])]
    for matched in invoices:
        if matched.decision != "pay" and matched.points and matched.state not in ("paid", "void"):
            parts += [*heading(f"{matched.number or matched.file}: {matched.decision}"), *_points(matched)]
        elif matched.flag and matched.decision == "pay":
            parts += [*heading(f"{matched.number or matched.file}: pay, flagged"), *_flag(matched)]
    told = {point.id for matched in invoices for point in matched.points}
    if others := [finding for finding in record.findings if finding.id not in told and finding.topic != "unread"]:
        parts += [*heading("Other documents"), *(part for finding in others for part in _point(finding))]
    print_parts([*parts, text(""), *footer(record)])


def print_queue(invoices: Sequence[Matched]) -> None:
    if invoices:
        print_parts([_list(invoices), text(""), text("More: tickclause ledger show INVOICE", "dim")])
    else:
        print_line("No invoice is open. `tickclause match FOLDER` brings new ones in.")


def print_paper(filed: Filed, ledger: Ledger) -> None:
    name = filed.paper.name
    parts: list[RenderableType] = [text(f"{name[0].upper()}{name[1:]} ({filed.files[-1].name}, {filed.id})", "bold")]
    if judged := ledger.judged.get(filed.id):
        matched = judged.matched
        parts += [text(f"{_decision(matched)}: {matched.summary}", _COLOURS[matched.decision]), *_points(matched)]
        parts += [labelled(item.role.capitalize(), f"{item.number} ({item.file})") for item in matched.related]
    elif not filed.is_checked:
        parts += [labelled("To check", why) for why in (*filed.unread, *(d.message for d in doubts_of(filed.paper)))]
    for entry in ledger.about(filed.id):
        parts.append(labelled(f"{entry.user}, {entry.at[:10]}", f"{describe(entry, ledger)}. {entry.reason}"))
    print_parts([*parts, *heading("Values"), values_grid(filed.paper)])


def print_terms(terms: Terms, as_json: bool) -> None:
    if as_json:
        print_json(terms.model_dump())
    else:
        rows = ((name, str(limit), TERM_NAMES[name]) for name, limit in terms.model_dump().items())
        print_parts([grid(("Term", "Value", "Meaning"), rows)])


def print_facts(rows: Sequence[Facts], as_json: bool) -> None:
    """A table whose headings are the JSON's keys."""
    if as_json:
        print_json(*({k: f"{v:f}" if isinstance(v, Decimal) else v for k, v in row.items()} for row in rows))
    elif rows:
        figures = [index for index, name in enumerate(rows[0]) if any(isinstance(r[name], Decimal) for r in rows)]
        headings = [name.replace("_", " ").capitalize() for name in rows[0]]
        print_parts([grid(headings, ([_shown(*item) for item in row.items()] for row in rows), figures)])
    else:
        print_line("There is nothing to list yet.")


def paper_facts(filed: Filed, ledger: Ledger) -> Facts:
    fields = filed.paper.fields
    marks = [entry.mark for entry in ledger.about(filed.id) if isinstance(entry, Mark)]
    return {
        "id": filed.id,
        "kind": filed.paper.kind,
        **{name: text_of(fields, name) for name in ("number", "date", "seller", "order_reference")},
        "total": figure(fields, "total"),
        "state": marks[-1] if marks else "accepted" if filed.is_accepted else filed.paper.variant,
        "file": filed.files[-1].name,
    }


def entry_facts(entry: Mark | Link | Remembered, ledger: Ledger) -> Facts:
    supplier = None if isinstance(entry, Mark | Link) else entry.supplier
    said = {"supplier": supplier, "says": describe(entry, ledger), "reason": entry.reason}
    return {"id": entry.id, **said, "user": entry.user, "day": entry.at[:10]}


def _shown(name: str, fact: object) -> str:
    return grouped(fact, 2 * (name in _MONEY)) if isinstance(fact, Decimal) else "" if fact is None else str(fact)


def _decision(matched: Matched) -> str:
    return {"open": matched.decision, "released": f"{matched.decision} (released)"}.get(
        matched.state, matched.state
    ).upper()


def _list(invoices: Sequence[Matched]) -> RenderableType:
    rows = (
        (
            text(_decision(item), "dim" if item.state in ("paid", "void") else f"bold {_COLOURS[item.decision]}"),
            item.number or "",
            item.supplier or "",
            f"{item.currency or ''} {_shown('total', item.total if item.kind == 'invoice' else item.payable)}".strip(),
            grouped(item.amount_at_risk, 2) if item.amount_at_risk else "",
            _why(item),
            item.file,
        )
        for item in invoices
    )
    return grid(("Decision", "Invoice", "Supplier", "Total", "At risk", "Why", "File"), rows, [3, 4])


def _why(matched: Matched) -> str:
    reasons = ", ".join(matched.reasons).replace("_", " ")
    flag = flag_line(matched.flag, matched.corrections, matched.countersigned_by)
    return "; ".join(filter(None, (flag, reasons or "account unverified" * (matched.account_status == "unverified"))))


def _flag(matched: Matched) -> Iterator[RenderableType]:
    if matched.flag == "waiting":  # its point has the rest
        yield indented(labelled("To approve it", f"tickclause ledger countersign {matched.id}"))
    else:
        words = flag_words(matched.flag, matched.corrections, matched.countersigned_by)
        yield from (indented(text(sentence, "" if at else "bold yellow")) for at, sentence in enumerate(words))


def _points(matched: Matched) -> Iterator[RenderableType]:
    yield from (part for point in matched.points for part in _point(point))
    yield from _flag(matched)
    for query in matched.queries:
        yield indented(labelled(query.question, f"tickclause {_answer(query, matched)}"))


def _point(point: Finding) -> Iterator[RenderableType]:
    label, colour = ("Failed", "red") if point.status == "failed" else ("To check", "yellow")
    title = text("").append(text(f"{label}: ", f"bold {colour}")).append(text(point.title, "bold"))
    yield indented(title.append(text(f" ({point.rule})", "dim")))
    yield indented(text(point.message), 4)


def _answer(query: Query, matched: Matched) -> str:
    """The command that answers it. Document text stays out, as it might be pasted into a shell."""
    paper = query.paper or matched.id
    return {
        "order": f"ledger link {paper} ORDER",
        "pairing": f"ledger pair {paper} THEIRS OURS [--remember]",
        "conversion": "supplier unit SUPPLIER ITEM UNIT COUNT BASE",
        "account": "supplier account SUPPLIER ACCOUNT --reason TEXT",
    }[query.kind]
