"""The approved list, for a payment run, and the exceptions, for whoever chases them."""

import csv
import io
from collections.abc import Sequence
from decimal import Decimal

import xlsxwriter

from pipelines.language.words import for_reports, tr
from pipelines.reports.excel_sheet import BOLD, FIGURE, Sheet, Style, tinted
from pipelines.reports.parts import printable
from pipelines.reports.stamps import stamp_rows
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.ledger.own_exports import APPROVED_COLUMNS
from pipelines.trade.ledger.wording import flag_words
from pipelines.trade.matching.result import Matched
from pipelines.trade.paper import KINDS
from pipelines.values.numbers import grouped
from pipelines.values.text import one_line
from storage.audit import Stamp

_INVOICES = {
    "Decision": 11, "At risk": 14, "Currency": 10, "Supplier": 28, "Number": 18, "Date": 13, "Total": 14, "Orders": 16,
    "Why": 60, "File": 24,
}  # fmt: skip
_POINTS = {
    "Supplier": 28,
    "Number": 18,
    "Status": 11,
    "Rule": 10,
    "Point": 34,
    "Details": 60,
    "At stake": 14,
    "Quotes": 40,
}
_FIGURES = ("At risk", "Total", "At stake")


def approved_csv(approved: Sequence[Matched], ledger: Ledger) -> bytes:
    """UTF-8 with the mark by which Excel knows it. A credit note's amount is below zero."""
    stream = io.StringIO()
    writer = csv.writer(stream)
    writer.writerow(APPROVED_COLUMNS)
    for item in sorted(approved, key=lambda item: ((item.supplier or "").casefold(), item.date or "")):
        release = ledger.mark(item.id, "released") if item.state == "released" else None
        before = (item.supplier, KINDS[item.kind], item.number, item.date, item.due_date, item.currency)
        after = (item.bank_account, item.account_status, "; ".join(item.orders))
        why = (release.user, release.reason) if release else ("", "")
        amount = "" if item.payable is None else grouped(item.payable, 2).replace(",", "")
        flag = " ".join(flag_words(item.flag, item.corrections, item.countersigned_by))
        writer.writerow([*map(_inert, before), amount, *map(_inert, (*after, *why, item.file, item.id, flag))])
    return stream.getvalue().encode("utf-8-sig")


def exceptions_workbook(
    held: Sequence[Matched], unread: Sequence[tuple[str, str]], stamp: Stamp | None = None
) -> bytes:
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book, for_reports():
        _sheet(book, "Exceptions", _INVOICES, [_invoice_row(item) for item in held])
        _sheet(book, "Points", _POINTS, [row for item in held for row in _point_rows(item)])
        if unread:
            _sheet(
                book, "Not read", {"File": 36, "Cause": 100}, [[(file, {}), (tr(cause), {})] for file, cause in unread]
            )
        for label, text in stamp_rows(stamp):
            Sheet(book, tr("About", "sheet"), [20, 100]).add([(label, BOLD), (text, {})])
    return stream.getvalue()


def _inert(text: str | None) -> str:
    """A spreadsheet would run text that starts like a formula."""
    text = one_line(printable(text or ""))
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def _sheet(book: xlsxwriter.Workbook, title: str, widths: dict[str, int], rows: list[list[tuple[str, Style]]]) -> None:
    sheet = Sheet(book, tr(title, "sheet"), list(widths.values()))
    sheet.head([tr(heading, "heading") for heading in widths], [heading in _FIGURES for heading in widths])
    for row in rows:
        sheet.add([(printable(text), style) for text, style in row])
    sheet.add_filter()


def _money(amount: Decimal | str | None) -> tuple[str, Style]:
    return "" if amount is None else grouped(amount, 2), FIGURE


def _invoice_row(item: Matched) -> list[tuple[str, Style]]:
    tone = tinted("high" if item.decision == "hold" else "medium") | BOLD
    named = [(text or "", Style()) for text in (item.currency, item.supplier, item.number, item.date)]
    why = "\n".join(tr(point.title) for point in item.points) or tr(item.summary)
    more = [(text, Style()) for text in (", ".join(item.orders), why, item.file)]
    return [
        (tr(item.decision.capitalize(), "decision"), tone),
        _money(item.amount_at_risk),
        *named,
        _money(item.total),
        *more,
    ]


def _point_rows(item: Matched) -> list[list[tuple[str, Style]]]:
    rows = []
    for point in item.points:
        status = (
            (tr("Failed", "check"), tinted("high")) if point.status == "failed" else (tr("To check"), tinted("medium"))
        )
        quotes = ", ".join(dict.fromkeys(f"“{one_line(quote.quote)}”" for quote in point.evidence))
        named = [(text or "", Style()) for text in (item.supplier, item.number)]
        told = [(text, Style()) for text in (point.rule, tr(point.title), tr(point.message))]
        rows.append([*named, status, *told, _money(point.amount), (quotes, {})])
    return rows
