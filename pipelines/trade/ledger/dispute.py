"""A note to the supplier on why an invoice is held, with the rows of each document that show it."""

import functools
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import NamedTuple

from pipelines.chain.record import Finding
from pipelines.documents.model import Document
from pipelines.errors import InputError
from pipelines.language.words import for_reports, tr
from pipelines.reports.markup import fill_html
from pipelines.reports.parts import printable
from pipelines.reports.stamps import stamp_rows
from pipelines.reports.typography import comma
from pipelines.trade.ledger.entries import Judged
from pipelines.trade.matching.result import Matched
from pipelines.trade.order import text_of
from pipelines.trade.paper import KINDS, Paper
from pipelines.values.numbers import grouped
from storage.audit import Stamp

MOST_EXCERPTS = 12  # of one point
AROUND = 110  # characters of its row on each side of a quote
# Whoever changed a bank account may be the one who reads the reply.
_KEPT_BACK = ("bank_account",)
_ROLES = {"order": "Order", "delivery": "Delivery", "credit": "Credit note", "earlier": "Earlier invoice"}


class Excerpt(NamedTuple):
    source: str
    parts: list[tuple[str, bool]]  # the row's words, and whether they are the quoted ones


def dispute_html(
    judged: Judged, paper: Paper, document: Callable[[int], Document], stamp: Callable[[], Stamp] | None = None
) -> str:
    """`stamp` is called only if there is something to dispute."""
    matched, document = judged.matched, functools.cache(document)
    failed = [point for point in matched.points if point.status == "failed"]
    points = [point for point in failed if point.topic not in _KEPT_BACK]
    if not points:
        why = (
            "Only its bank account is in question. Confirm that by a telephone number that you already have."
            if failed
            else "No rule failed on it."
        )
        raise InputError(f"There is nothing to dispute in the {paper.name}. {why}")
    with for_reports():
        return fill_html(
            "dispute.html.j2",
            title=printable(tr(f"Query on your {paper.name}")),
            facts=[(tr(label, "letter"), printable(text)) for label, text in _facts(judged, paper) if text],
            kind=KINDS[matched.kind],
            points=[
                (printable(tr(point.title)), printable(tr(point.message)), list(_excerpts(point, matched, document)))
                for point in points
            ],
            run=judged.run,
            stamp=stamp_rows(stamp() if stamp else None),
        )


def _facts(judged: Judged, paper: Paper) -> Iterator[tuple[str, str | None]]:
    matched = judged.matched
    money = f"{matched.currency or ''} {{}}".strip().format
    yield "To", matched.supplier
    yield "From", text_of(paper.fields, "buyer")
    yield "Date", f"{datetime.now().astimezone():%Y-%m-%d}"
    yield f"Your {KINDS[matched.kind]}", tr(" of ", "letter").join(filter(None, (matched.number, matched.date)))
    yield "Our order", ", ".join(matched.orders)
    yield "Its total", None if matched.total is None else money(grouped(matched.total, 2))
    if matched.amount_at_risk and all(p.status == "failed" and p.topic not in _KEPT_BACK for p in matched.points):
        yield "In dispute", money(grouped(matched.amount_at_risk, 2))


def _excerpts(point: Finding, matched: Matched, document: Callable[[int], Document]) -> Iterator[Excerpt]:
    rows: dict[tuple[int, int, int | None], set[tuple[int, int]]] = {}
    for quote in point.evidence:
        row = document(quote.document).text.rfind("\n", 0, quote.start) + 1
        rows.setdefault((quote.document, row, quote.page), set()).add((quote.start, quote.end))
    for (index, row, page), spans in list(rows.items())[:MOST_EXCERPTS]:
        source = _source(matched, index, document(index).name) + (comma() + tr(f"page {page}") if page else "")
        yield Excerpt(printable(source), _parts(document(index).text, row, sorted(spans)))


def _source(matched: Matched, index: int, file: str) -> str:
    if index == matched.document:
        return tr(f"Your {KINDS[matched.kind]}", "letter")
    related = [item for item in matched.related if item.document == index and item.number]
    return f"{tr(_ROLES.get(related[0].role, 'Invoice'), 'letter')} {related[0].number}" if len(related) == 1 else file


def _parts(text: str, row: int, spans: list[tuple[int, int]]) -> list[tuple[str, bool]]:
    parts, at = [], max(row, spans[0][0] - AROUND)
    for start, end in spans:
        if end > at:
            parts += [(text[at : max(at, start)], False), (text[max(at, start) : end], True)]
            at = end
    parts.append((text[at : at + AROUND].partition("\n")[0], False))
    return [(printable(words).replace("\t", "  ·  "), is_quoted) for words, is_quoted in parts]
