"""Reads a paper's lines, charges and totals."""

import re

from pipelines.chain.evidence import Value
from pipelines.trade.layout.table import read_table
from pipelines.trade.layout.totals import read_totals
from pipelines.trade.order import line_amount
from pipelines.trade.sheet import Sheet
from pipelines.values.numbers import cents, plain_number

_WHOLE_SUM = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?![\d/]|[.,]\d)")
_WITH_MILLS = re.compile(r"\b(?:KWD|BHD|OMR|JOD|TND|LYD|IQD)\b")  # their sums have three decimal places


def read_body(sheet: Sheet) -> None:
    sheet.stands_alone = True
    _settle_mark(sheet)
    read_table(sheet)
    if read_totals(sheet):
        _take_as_confirmed(sheet)
    _settle_orders(sheet)


def _settle_mark(sheet: Sheet) -> None:
    """Where no sum has cents, 12.100 is far more often twelve thousand than a sum with three decimal places."""
    marks = set() if sheet.voted_mark or sheet.order.kind == "delivery_note" else set(_WHOLE_SUM.findall(sheet.own_text))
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


def _settle_orders(sheet: Sheet) -> None:
    """Lines that all cite one order give the paper its order reference."""
    cited = [line.get("order_reference") for line in sheet.order.lines]
    if cited and (first := cited[0]) and all(value and value.value == first.value for value in cited):
        sheet.order.fields.setdefault("order_reference", first.model_copy())
