"""The figures of a list: each row's line, and each paper's totals."""

import re
from collections.abc import Sequence
from decimal import Decimal

from pipelines.chain.evidence import Value
from pipelines.documents.model import Cell
from pipelines.trade.order import FIGURES, Line, figure, line_amount, lines_total
from pipelines.trade.paper import PAPER_LINE_FIELDS, Paper
from pipelines.trade.sheet import Sheet
from pipelines.trade.slim import slim
from pipelines.trade.structured.reader import turn_signs
from pipelines.trade.structured.tree import derived, number_of, written
from pipelines.values.numbers import cents, decimal_mark, is_ambiguous, lone_figure, plain_number, readings

Cells = dict[str, Cell]  # one row's, by what they hold
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)
_CODES = ("number", "order_reference", "delivery_reference", "invoice_reference", "sku", "other_sku")


class ListValues:
    def __init__(self, sheet: Sheet, rows: Sequence[Cells]) -> None:
        self._sheet = sheet
        typed_in = {sheet.words(c) for row in rows for name, c in row.items() if name in FIGURES and not c.typed}
        self._mark = decimal_mark(found.text for text in typed_in if (found := lone_figure(text)))

    def value(self, name: str, cell: Cell) -> Value:
        text = self._sheet.words(cell)
        if name in _CODES:
            doubt = (
                f"A spreadsheet has rounded it to “{text}”. Export it as text." if _ROUNDED.fullmatch(text) else None
            )
            return slim(Value(value=text, read_by="structure", evidence=self._sheet.quote(cell[:2]), doubt=doubt))
        value = self._sheet.value(name, [cell], "structure", self._mark)
        digits = value.evidence.quote if value.evidence else ""
        if name in FIGURES and not (self._mark or cell.typed) and is_ambiguous(digits):
            value.options = [plain_number(option) for option in sorted(readings(digits).values())]
            value.doubt = f"“{digits}” could be {' or '.join(value.options)}."
        return value

    def line(self, cells: Cells) -> Line:
        line = {name: self.value(name, cell) for name, cell in cells.items() if name in PAPER_LINE_FIELDS}
        for name in ("price_per", "tax_rate"):
            if name in line and line[name].value is None:
                del line[name]  # "per: each", or a tax code
        for name, part in (("quantity", "unit"), ("unit_price", "price_per")):
            if name in cells and part not in line and (found := lone_figure(self._sheet.words(cells[name]))):
                start, end = found.after if part == "unit" else found.per or (0, 0)
                if start < end:
                    cell = cells[name]._replace(start=cells[name].start + start, end=cells[name].start + end)
                    line[part] = self.value(part, cell)
        if (
            "rejected" in cells
            and "quantity" in line
            and (gone := self.value("quantity", cells["rejected"])).value != "0"
        ):
            kept = number_of(line["quantity"]) - abs(number_of(gone))
            line["quantity"] = derived("quantity", kept, line["quantity"], gone)
        _take_discount(line)
        return line


def _take_discount(line: Line) -> None:
    """In percent, unless the amount shows that the price has had it, or that it is money."""
    gross, discount, stated = line_amount(line), figure(line, "discount"), figure(line, "amount")
    if gross and discount and cents(gross) != stated:
        share = abs(discount) / (gross if cents(gross - abs(discount)) == stated else 100)
        price = round(number_of(line["unit_price"]) * (1 - share), 6)
        line["unit_price"] = derived("unit_price", price, line["unit_price"], line["discount"])


def add_totals(paper: Paper, gross: Sequence[Value]) -> None:
    """What is to be paid follows from the lines only if the list gives their tax."""
    net = lines_total(paper.lines)
    if paper.kind not in ("invoice", "credit_note") or net is None:
        return
    taxes = [_tax(line) for line in paper.lines]
    sums = {"net_total": net}
    if len(gross) == len(paper.lines) and all(value.value for value in gross):
        sums["tax_total"] = sum(map(number_of, gross), Decimal(0)) - net
    elif None not in taxes:
        sums["tax_total"] = cents(sum(filter(None, taxes), Decimal(0)))
    elif (total := figure(paper.fields, "total")) is not None:
        sums["tax_total"] = total - net
        if not 0 <= sums["tax_total"] / (net or 1) <= Decimal("0.3"):
            del sums["tax_total"]  # no tax explains it, so the check of the total is left to fail
    if "tax_total" in sums:
        sums["total"] = net + sums["tax_total"]
    for name, amount in sums.items():
        paper.fields.setdefault(name, Value(value=written(name, amount), read_by="derived"))
    if net < 0:
        paper.kind = "credit_note"
        turn_signs(paper)


def _tax(line: Line) -> Decimal | None:
    rate = figure(line, "tax_rate")
    if "tax_amount" in line or rate is None:
        return figure(line, "tax_amount")
    return (lines_total([line]) or Decimal(0)) * rate / 100
