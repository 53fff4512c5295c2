"""Finds lines that are set as forms, where each value has its label beside it, as viewers of e-invoices do."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipelines.documents.model import Cell
from pipelines.trade.layout.cells import with_signs
from pipelines.trade.layout.figures import stack
from pipelines.trade.layout.headings import WITHOUT_TAX, Column
from pipelines.trade.layout.names import is_name
from pipelines.trade.layout.products import SUM
from pipelines.trade.layout.rows import Item
from pipelines.trade.sheet import Sheet, gap, joined, part
from pipelines.values.text import LETTER, trim

ROLES = ("sku", "description", "quantity", "unit", "unit_price", "price_per", "discount", "tax_rate", "amount")
ROWS_APART = 6  # the most between two labels of one line
_FIGURES = (*SUM, "price_per", "discount", "tax_rate")
_INLINE = re.compile(r"([^:：]{1,40})[:：]\s*(?=\S)")
_COUNTED = re.compile(
    rf"(?:[-•*]\s)?(?P<quantity>\d{{1,5}}(?:[.,]\d+)?)\s*(?P<unit>×|[^\W\d]+\.?)\s+(?P<description>.*{LETTER}{{3}}.*)"
)
_POSITION = re.compile(r"(?:\d{1,3}[.)] )?")


class Pair(NamedTuple):
    role: str
    value: Cell
    row: int
    label: str = ""


def record_columns() -> list[Column]:
    return [Column("", Cell(0, 0, 0, 0), role) for role in ROLES]


def find_records(sheet: Sheet) -> list[Item]:
    """Their cells are placed under `record_columns`."""
    items: list[Item] = []
    for pairs in _groups(sheet):
        roles = {pair.role for pair in pairs}
        if "quantity" not in roles or not roles & {"unit_price", "amount", "description", "sku"}:
            continue
        if items and "amount" not in items[0].figures:  # the paper's total is not its last line's amount
            pairs = [pair for pair in pairs if pair.role != "amount"]
        free = items[-1].rows[-1] + 1 if items else 0
        if "description" not in roles and (name := _title(sheet, pairs[0], free)):
            pairs = [name, *pairs]
        figures = {pair.role: pair.value for pair in pairs if pair.role in SUM}
        item = Item(pairs[0].row, figures, list(range(pairs[0].row, pairs[-1].row + 1)))
        for pair in pairs:
            cells = item.cells.setdefault(ROLES.index(pair.role), [])
            cells += [pair.value] if not cells or pair.role == "unit_price" else []
        items.append(item)
    return items


def find_counted(sheet: Sheet) -> list[Item]:
    """Rows such as "4 x Gloves" or "10 boxes of nails", for a paper that has no prices and no headings."""
    items = []
    for index, row in enumerate(sheet.rows):
        whole, found = joined(row.cells), _COUNTED.fullmatch(sheet.row_text(row))
        if found and (found["unit"] in ("x", "×") or sheet.vocabulary.unit(found["unit"])):
            roles = ["quantity", "description", *(["unit"] if sheet.vocabulary.unit(found["unit"]) else [])]
            cells = {role: part(whole, *(whole.start + at for at in found.span(role))) for role in roles}
            placed = {ROLES.index(role): [cell] for role, cell in cells.items()}
            items.append(Item(index, {"quantity": cells["quantity"]}, [index], placed))
    return items


def _groups(sheet: Sheet) -> Iterator[list[Pair]]:
    """A label that comes again starts the next line. Only a price may be given twice, as a list and a net price."""
    group: list[Pair] = []
    for pair in (pair for index in range(len(sheet.rows)) for pair in _pairs(sheet, index)):
        known = [other.role for other in group]
        is_again = pair.role in known and (pair.role in ("description", "quantity", "amount") or pair.role == known[0])
        if group and (pair.row - group[-1].row > ROWS_APART or (is_again and not _is_same(sheet, group, pair))):
            yield group
            group = []
        group.append(pair)
    yield group


def _is_same(sheet: Sheet, group: list[Pair], pair: Pair) -> bool:
    """A name and a longer description, or two item numbers, stand together under different labels."""
    is_new = pair.role not in SUM and all(other.label != pair.label for other in group)
    is_next = pair.row - group[-1].row < 2 and gap(sheet.rows[pair.row - 1], sheet.rows[pair.row]) < 1
    return is_new and is_next


def _pairs(sheet: Sheet, index: int) -> Iterator[Pair]:
    cells = with_signs(sheet, sheet.rows[index].cells)
    while cells:
        label = cells.pop(0)
        if found := _INLINE.match(sheet.words(label)):
            text, value = found[1], part(label, label.start + found.end(), label.end)
        elif cells:
            text, value = sheet.words(label), cells[0]
        else:
            return
        if role := _role(sheet, text, value):
            cells = cells if found else cells[1:]
            yield Pair(role, value, index, text)


def _role(sheet: Sheet, label: str, value: Cell) -> str | None:
    columns = sheet.vocabulary.columns
    role = columns.within(label) if len(label.split()) < 6 and not re.search(r"\d", label) else None
    role = WITHOUT_TAX.get(role, role) if role == "gross_price" else role
    if role == "price_per" and not columns.exact(label):
        role = "unit_price"  # "Price per piece"
    if role == "item":
        role = "description" if " " in sheet.words(value) or not re.search(r"\d", sheet.words(value)) else "sku"
    if role in _FIGURES:
        return role if sheet.figure(value) or stack(sheet, [value]) else None
    is_heading = columns.exact(sheet.words(value)) not in (None, "quantity", "item", "description")
    return role if role in ROLES and not is_heading else None


def _title(sheet: Sheet, first: Pair, free: int) -> Pair | None:
    """A name without a label stands before the first label, or in the row above it."""
    for index in (first.row, first.row - 1):
        cells = sheet.rows[index].cells if index >= free else []
        for cell in (cell for cell in cells if cell.end < first.value.start):
            text = sheet.words(cell)
            if is_name(sheet, cell) and not _role(sheet, text, first.value):
                number = _POSITION.match(text)
                start = cell.start + (number.end() if number else 0)
                return Pair("description", part(cell, *trim(sheet.text, start, cell.end)), index)
    return None
