"""Finds a quantity and a price among the words of a line that has no columns for them."""

import itertools
import re
from collections.abc import Iterator

from pipelines.chain.evidence import Value
from pipelines.documents.model import Cell
from pipelines.trade.layout.figures import adds_up
from pipelines.trade.layout.geometry import TIMES
from pipelines.trade.order import Line, figure
from pipelines.trade.sheet import Sheet
from pipelines.values.currencies import find_currency
from pipelines.values.numbers import NUMBER
from pipelines.values.text import LETTER, Span

MOST_NUMBERS = 8
_LONE_NUMBER = re.compile(rf"(?<![\w.,/-])(?:{NUMBER})(?![\d-]|[.,/]\d| ?%)")
_IN_CENTS = re.compile(r" ?(?:p|ct|¢)(?!\w)")
_COUNTS = (re.compile(rf"^(\d{{1,5}}) ?[x×] (?={LETTER})"), re.compile(r"(?<=[^\d\s]) ×\s?(\d{1,5})$"))


def read_working(sheet: Sheet, line: Line, rows: range) -> Span | None:
    """Takes "2 x 1.99" in these rows for the quantity and price, if that gives the line's amount."""
    amount = figure(line, "amount")
    for row in sheet.rows[max(rows.start, 0) : rows.stop] if amount else ():
        start = row.cells[0].start
        for found in TIMES.finditer(re.sub(r"\s", " ", sheet.row_text(row))):
            quantity, price, unit = (_moved(found.span(name), start) for name in ("quantity", "price", "unit"))
            is_turned = _is_price(sheet, quantity) and not _is_price(sheet, price)  # "€45 x 2 nights"
            if _take(sheet, line, *((price, quantity) if is_turned else (quantity, price))):
                line |= {"unit": sheet.value_at("unit", unit, "pattern")} if found["unit"] and not is_turned else {}
                return _moved(found.span(), start)
    return None


def read_factors(sheet: Sheet, line: Line, cells: list[Cell]) -> None:
    """As in "4 hours on site at 62.50": a count and a sum of money, anywhere in the words, that give the amount."""
    spans = list(itertools.islice(_numbers(sheet, cells), MOST_NUMBERS))
    for quantity, price in itertools.permutations(spans, 2) if figure(line, "amount") else ():
        # Any sum times one is itself, so that proves nothing.
        if _is_price(sheet, price) and sheet.text[slice(*quantity)] != "1" and _take(sheet, line, quantity, price):
            return


def read_count(sheet: Sheet, line: Line, name: Cell) -> Span | None:
    """As in "4 x Mug" and "Mug × 4"."""
    found = next(filter(None, (pattern.search(sheet.words(name)) for pattern in _COUNTS)), None)
    if not found:
        return None
    line["quantity"] = sheet.value_at("quantity", _moved(found.span(1), name.start), "pattern")
    return _moved(found.span(), name.start)


def wrong_workings(sheet: Sheet) -> Iterator[int]:
    """Rows of the table that say "2 x 1.99" and no more, though that gave no line's amount."""
    if not sheet.stands_alone or all("quantity" in line for line in sheet.order.lines):
        return
    for index in sorted(sheet.table_rows):
        row = sheet.rows[index]
        if found := TIMES.fullmatch(re.sub(r"\s", " ", sheet.row_text(row))):
            price = _moved(found.span("price"), row.cells[0].start)
            if _is_price(sheet, price) and not sheet.is_used(_moved(found.span(), row.cells[0].start)):
                yield index


def _moved(span: Span, start: int) -> Span:
    return start + span[0], start + span[1]


def _numbers(sheet: Sheet, cells: list[Cell]) -> Iterator[Span]:
    """Bare figures that stand apart are a table's columns, and are read as those."""
    cells = [cell for cell in cells if not sheet.figure(cell) or sheet.vocabulary.unit(sheet.words(cell).split()[-1])]
    return (_moved(found.span(), cell.start) for cell in cells for found in _LONE_NUMBER.finditer(sheet.words(cell)))


def _is_price(sheet: Sheet, span: Span) -> bool:
    before = sheet.text[max(span[0] - 4, 0) : span[0]].split()[-1:]
    return bool(re.search(r"[.,]\d\d+$", sheet.text[slice(*span)]) or any(find_currency(f"{w} 1") for w in before))


def _take(sheet: Sheet, line: Line, quantity: Span, price: Span) -> bool:
    tried = {"quantity": sheet.value_at("quantity", quantity, "pattern")}
    tried["unit_price"] = sheet.value_at("unit_price", price, "pattern")
    if _IN_CENTS.match(sheet.text, price[1]):
        tried["price_per"] = Value(value="100", read_by="derived")  # 24p for one is £24 for a hundred
    if not adds_up(line | tried) or sheet.is_used(price):
        return False
    line |= tried
    sheet.use(price)
    return True
