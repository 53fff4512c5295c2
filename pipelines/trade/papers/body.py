"""Reads a paper's lines, charges and totals."""

import re
from decimal import Decimal

from pipelines.chain.evidence import Value
from pipelines.trade.layout.figures import adds_up
from pipelines.trade.layout.table import read_table
from pipelines.trade.layout.totals import doubt_rates, read_totals
from pipelines.trade.order import figure, line_amount, line_name
from pipelines.trade.sheet import Sheet
from pipelines.values.numbers import cents, plain_number
from pipelines.values.text import shorten

ROWS_TO_COUNT = 8
_WHOLE_SUM = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?![\d/]|[.,]\d)")
_WITH_MILLS = re.compile(r"\b(?:KWD|BHD|OMR|JOD|TND|LYD|IQD)\b")  # their sums have three decimal places


def read_body(sheet: Sheet) -> None:
    sheet.stands_alone = True
    _settle_mark(sheet)
    read_table(sheet)
    if (found := read_totals(sheet)).is_confirmed:
        _take_as_confirmed(sheet)
        _count_items(sheet)
        doubt_rates(sheet, found)
    _doubt_idle_discounts(sheet)


def _settle_mark(sheet: Sheet) -> None:
    """Where no sum has cents, 12.100 is far more often twelve thousand than a sum with three decimal places."""
    marks = (
        set() if sheet.voted_mark or sheet.order.kind == "delivery_note" else set(_WHOLE_SUM.findall(sheet.own_text))
    )
    if len(marks) == 1:
        is_decimal = bool(_WITH_MILLS.search(sheet.own_text))
        sheet.conventions.mark = sheet.order.decimal_mark = "." if (marks == {"."}) == is_decimal else ","


def _take_as_confirmed(sheet: Sheet) -> None:
    """The lines come to the total, so their amounts were read right, whatever the column is called."""
    for line in sheet.order.lines:
        if "amount" in line and line["amount"].value is not None and not line["amount"].options:
            line["amount"].doubt = None
        elif "amount" not in line and (amount := line_amount(line)) is not None:
            line["amount"] = Value(value=plain_number(cents(amount), 2), read_by="derived")


def _doubt_idle_discounts(sheet: Sheet) -> None:
    """A price may be printed after its discount, but not where the other lines print theirs before it."""
    priced = [line for line in sheet.order.lines if figure(line, "discount") and adds_up(line)]
    idle = [line for line in priced if line["unit_price"].read_by != "derived" and figure(line, "amount")]
    for line in idle if any(line["unit_price"].read_by == "derived" for line in priced) else ():
        quotes = [quote for name in ("discount", "unit_price", "amount") for quote in line[name].quotes]
        message = f"The discount on “{shorten(line_name(line), 60)}” was not taken off its amount."
        sheet.doubt(message, [(quote.start, quote.end) for quote in quotes])


def _count_items(sheet: Sheet) -> None:
    """A till prints no quantity for one piece. Its count of all the items shows where that is so."""
    lines = sheet.order.lines
    if all("quantity" in line for line in lines) or "quantity" in sheet.order.columns.values():
        return
    count, below = sum(figure(line, "quantity") or Decimal(1) for line in lines), max(sheet.table_rows) + 1
    for cells in (row.cells for row in sheet.rows[below : below + ROWS_TO_COUNT] if len(row.cells) == 2):
        if sheet.number(cells[1]) == count and sheet.vocabulary.has_word("count", sheet.words(cells[0])):
            evidence = sheet.quote((cells[0].start, cells[1].end))
            for line in lines:
                line.setdefault("quantity", Value(value="1", read_by="derived", evidence=evidence))
