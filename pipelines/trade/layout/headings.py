"""Finds the heading rows of a table."""

import itertools
import re
from dataclasses import dataclass, field

from pipelines.documents.model import Cell
from pipelines.trade.sheet import Sheet, gap, joined, overlap, split_words
from pipelines.values.currencies import find_currency
from pipelines.values.numbers import readings
from pipelines.values.text import is_chinese, one_line

NAMING = {"item", "sku", "description"}
COUNTING = {"quantity", "unit_price", "amount"}
WITHOUT_TAX = {"gross_price": "unit_price", "gross_amount": "amount"}
LONGEST_HEADING = 50
ROWS_TO_FIRST_ITEM = 5
MOST_ROWS_BESIDE = 4  # of one heading, above or below its first full row
# Two labels in one cell are mostly one heading, as "Qty ordered" and "Item ref" are. These pairs are two.
_NEIGHBOURS = {
    *(("position", role) for role in (*NAMING, "quantity")),
    *(("quantity", role) for role in ("unit", "unit_price", "description")),
    *(("tax_rate", role) for role in WITHOUT_TAX),
    *(("unit", "quantity"), ("unit_price", "quantity"), ("description", "quantity"), ("sku", "position")),
}


@dataclass
class Column:
    heading: str
    cell: Cell  # where it stands
    role: str | None = None
    doubt: str | None = None
    by_model: bool = False
    labels: list[Cell] = field(default_factory=list)  # the heading's lines
    by_person: bool = False


@dataclass
class Heading:
    first: int
    end: int  # the first row after it
    columns: list[Column]
    is_list: bool = False  # words and a sum of money, without columns

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(column.heading for column in self.columns)


def find_headings(sheet: Sheet) -> list[Heading]:
    """A heading that is repeated on the next page starts a new part of the table."""
    found: list[Heading] = []
    for index in range(len(sheet.rows)):
        free = found[-1].end if found else 0
        if index >= free and (heading := heading_at(sheet, index, free)) and _heads_a_table(sheet, heading):
            found.append(heading)
    return found


def known_roles(sheet: Sheet, heading: Heading) -> set[str]:
    roles = filter(None, (sheet.vocabulary.columns.within(column.heading) for column in heading.columns))
    return {WITHOUT_TAX.get(role, role) for role in roles}


def multiplies(sheet: Sheet, cells: list[Cell]) -> bool:
    """Whether two of the figures give a later one, as a quantity and a price give an amount."""
    figures = [set(readings(found.text).values()) for cell in cells[-8:] if (found := sheet.figure(cell))]
    return any(
        c and abs(a * b - c) * 100 <= 1
        for triple in itertools.combinations(figures, 3)
        for a, b, c in itertools.product(*triple)
    )


def heading_at(sheet: Sheet, index: int, free: int = 0) -> Heading | None:
    """This row as headings, with the rows around it that hold the rest of them. None lie above the row `free`."""
    cells, exact = sheet.rows[index].cells, sheet.vocabulary.columns.exact
    if any(map(sheet.figure, cells)) or _is_position(sheet, cells[0]):
        return None
    has_colon = any(re.search(r"[:：]($|.*\d)", sheet.words(cell)) for cell in cells)
    if has_colon and (len(cells) < 3 or not all(exact(sheet.words(cell)) for cell in cells)):
        return None
    if not sheet.rows[index].in_grid:
        cells = [label for cell in unspaced(sheet, cells) for label in _labels_in(sheet, cell)]
    if len(cells) < 2 or any(cell.end - cell.start > LONGEST_HEADING for cell in cells):
        return None
    heading = Heading(index, index + 1, [Column(one_line(sheet.words(cell)), cell, labels=[cell]) for cell in cells])
    while heading.first > max(free, index - MOST_ROWS_BESIDE) and _attach(sheet, heading, heading.first - 1):
        heading.first -= 1
    while heading.end < min(index + 1 + MOST_ROWS_BESIDE, len(sheet.rows)) and _attach(sheet, heading, heading.end):
        heading.end += 1
    if heading.end < len(sheet.rows) and _numbers_columns(sheet, sheet.rows[heading.end].cells):
        heading.end += 1
    return heading


def _is_position(sheet: Sheet, cell: Cell) -> bool:
    """As in "Line 2"."""
    label, _, number = sheet.words(cell).rpartition(" ")
    return number.isdigit() and sheet.vocabulary.columns.exact(label) == "position"


def _numbers_columns(sheet: Sheet, cells: list[Cell]) -> bool:
    """Official forms number their columns below the headings: 1, 2, 3, 4, "5 (3x4)"."""
    numbers = [re.split(r"[ =(]", sheet.words(cell).strip("()"))[0] for cell in cells]
    return len(cells) > 3 and any(numbers == [str(n + start) for n in range(len(cells))] for start in (0, 1))


def unspaced(sheet: Sheet, cells: list[Cell]) -> list[Cell]:
    """Chinese forms set the two characters of a label far apart."""
    kept: list[Cell] = []
    for cell in cells:
        pair = sheet.words(kept[-1]) + sheet.words(cell) if kept else ""
        labels = sheet.vocabulary.columns, sheet.vocabulary.totals
        if len(pair) == 2 and is_chinese(pair) and any(known.exact(pair) for known in labels):
            kept[-1] = joined([kept[-1], cell])
        else:
            kept.append(cell)
    return kept


def _labels_in(sheet: Sheet, cell: Cell) -> list[Cell]:
    """Headings that stand so close that they came as one cell."""
    exact, words = sheet.vocabulary.columns.exact, split_words(sheet, cell)
    if exact(sheet.words(cell)) or not 1 < len(words) < 20:
        return [cell]
    labels: list[Cell] = []
    while words:
        count = next((n for n in range(min(4, len(words)), 0, -1) if exact(sheet.words(joined(words[:n])))), 0)
        if not count:
            rest = joined(words)
            is_unit_and_price = len(labels) == 1 and exact(sheet.words(labels[0])) == "unit" and len(words) > 1
            return (
                [*labels, rest] if is_unit_and_price and sheet.vocabulary.columns.within(sheet.words(rest)) else [cell]
            )
        labels.append(joined(words[:count]))
        words = words[count:]
    roles = tuple(exact(sheet.words(label)) for label in labels)
    is_rate_first = roles[0] in ("tax_rate", "discount") and sheet.words(labels[0]).endswith("%")
    return labels if len(set(roles)) > 2 or roles in _NEIGHBOURS or is_rate_first else [cell]


def _attach(sheet: Sheet, heading: Heading, index: int) -> bool:
    """Add a row above or below, if it holds the rest of wrapped headings."""
    row, is_above = sheet.rows[index], index < heading.first
    space = gap(row, sheet.rows[heading.first]) if is_above else gap(sheet.rows[index - 1], row)
    if space > 0.6 or any(sheet.figure(cell) or ":" in sheet.words(cell) for cell in row.cells):
        return False
    joins: list[tuple[Column | None, Cell, str]] = []
    cells = row.cells if row.in_grid else [label for cell in row.cells for label in _labels_in(sheet, cell)]
    for cell in cells:
        column, text = max(heading.columns, key=lambda column: overlap(column.cell, cell)), one_line(sheet.words(cell))
        if overlap(column.cell, cell) <= 0 or (not is_above and _is_staggered(sheet, column, text)):
            joins.append((None, cell, text))
        else:
            joins.append((column, cell, f"{text} {column.heading}" if is_above else f"{column.heading} {text}"))
    if not _goes_on(sheet, joins, space, is_above) or (row.in_grid and _is_other_row(sheet, heading, joins, is_above)):
        return False
    for found, cell, whole in joins:
        if found:
            found.heading = whole
            found.labels.insert(0 if is_above else len(found.labels), cell)
        else:
            heading.columns.append(Column(whole, cell, labels=[cell]))
    heading.columns.sort(key=lambda column: column.cell.left)
    return True


def _is_other_row(sheet: Sheet, heading: Heading, joins: list[tuple[Column | None, Cell, str]], is_above: bool) -> bool:
    """A spreadsheet leaves no gap between its headings and a short row above them, such as a label and its value."""
    upper, lower = (len(joins), len(heading.columns)) if is_above else (len(heading.columns), len(joins))
    exact = sheet.vocabulary.columns.exact
    continued = (column and exact(whole) for column, _, whole in joins)
    return upper * 2 <= lower and not all(continued)


def _is_staggered(sheet: Sheet, column: Column, below: str) -> bool:
    """Where an item has its name on one row and its figures on the next, so have the headings."""
    exact = sheet.vocabulary.columns.exact
    return exact(column.heading) in NAMING and exact(below) == "quantity" and not exact(f"{column.heading} {below}")


def _goes_on(sheet: Sheet, joins: list[tuple[Column | None, Cell, str]], space: float, is_above: bool) -> bool:
    labels, texts = sheet.vocabulary.columns, [sheet.words(cell) for _, cell, _ in joins]
    is_plain = not any(re.search(r"[2-9]", text) or len(text) > LONGEST_HEADING + 10 for text in texts)
    if space < -0.2 and is_plain:
        return True  # headings of two lines beside headings of one, each centred in its box
    under = [labels.within(column.heading) if column else "item" for column, _, _ in joins]
    if not is_above and is_plain and space < 0.4 and not NAMING & set(under) and max(map(len, texts)) < 16:
        return all(column for column, _, _ in joins) and any(under)  # an item's words would stand under its name
    fitting = [
        labels.exact(whole) or labels.exact(text) or find_currency(text)
        for (_, _, whole), text in zip(joins, texts, strict=True)
    ]
    is_joined = any(column and labels.exact(whole) for column, _, whole in joins)
    is_stacked = space < 0.2 and all(column for column, _, _ in joins) and all(fitting)
    return sum(map(bool, fitting)) * 2 >= len(joins) and (not is_above or is_joined or is_stacked)


def _heads_a_table(sheet: Sheet, heading: Heading) -> bool:
    vocabulary, columns = sheet.vocabulary, heading.columns
    below = sheet.rows[heading.end : heading.end + ROWS_TO_FIRST_ITEM]
    roles = known_roles(sheet, heading)
    exact = {vocabulary.columns.exact(sheet.words(label)) for column in columns for label in column.labels}
    exact |= {vocabulary.columns.exact(column.heading) for column in columns}
    enough = COUNTING if sheet.stands_alone else COUNTING - {"amount"}
    if exact & (NAMING | COUNTING) and (len(roles & COUNTING) > 1 or (roles & NAMING and roles & enough)):
        return any(char.isdigit() for row in below for char in sheet.row_text(row))
    if len(columns) < 3 or not below or any(char.isdigit() for column in columns for char in column.heading):
        return False
    # Unfamiliar headings, unless they are labels of the order's details that stand above their values.
    cells = below[0].cells
    is_details = sum(bool(vocabulary.fields.exact(column.heading)) for column in columns) * 2 >= len(columns)
    has_figures = sum(bool(sheet.figure(cell)) for cell in cells) > 1 and abs(len(cells) - len(columns)) < 2
    return multiplies(sheet, cells) or (has_figures and not is_details)
