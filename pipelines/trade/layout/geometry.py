"""Finds a table from the rows themselves, for where headings are missing, unknown, or not above their figures."""

import itertools
import re
from collections.abc import Iterator

from pipelines.documents.model import Cell, Row
from pipelines.trade.layout.cells import Placed, with_figures_apart, with_signs
from pipelines.trade.layout.headings import Column, Heading, heading_at, multiplies
from pipelines.trade.layout.meanings import kind_of
from pipelines.trade.layout.products import gives_net, net_prices
from pipelines.trade.sheet import Sheet, gap, joined, overlap, part, split_words
from pipelines.values.currencies import find_currency
from pipelines.values.numbers import NUMBER
from pipelines.values.text import one_line, trim

MOST_SHAPES = 3
MOST_LISTS = 8
SAMPLE_ROWS = 60
ROWS_TO_HEADING = 8
TIMES = re.compile(
    rf"(?<![\w.,])(?P<quantity>{NUMBER}) ?(?P<unit>[^\W\d_x]{{1,6}}\.?)? ?[x×@*àX] ?"
    rf"[^\w\s]?(?:[A-Z]{{3}})? ?(?P<price>{NUMBER})"
)
# A till's tax class may follow the sum.
_LAST_SUM = re.compile(
    r"(?<![\d.,])(-?[$€£¥￥]? ?-?\d[\d.,']*[.,]\d\d-?(?: ?(?:[$€£]|[A-Z]{3}))?)(?: ?[A-Z*]{1,2}| \d)?$"
)


def tables_by_shape(sheet: Sheet, headings: list[Heading]) -> Iterator[Heading]:
    """Rows whose figures multiply, and whose last figures stand below each other, give the columns."""
    shapes: list[list[tuple[int, list[Cell]]]] = []
    found = ((index, cells) for index, row in enumerate(sheet.rows) if (cells := _multiplying(sheet, row)))
    for index, cells in itertools.islice(found, SAMPLE_ROWS):
        is_loose = not sheet.rows[index].page and not sheet.rows[index].in_grid
        like = (s for s in shapes if overlap(s[0][1][-1], cells[-1]) > 0 or (is_loose and index - s[-1][0] < 4))
        if shape := next(like, None):
            shape.append((index, cells))
        else:
            shapes.append([(index, cells)])
    for shape in sorted(shapes, key=len, reverse=True)[:MOST_SHAPES]:
        columns = _columns([cells for _, cells in shape], bool(sheet.rows[shape[0][0]].page))
        yield _headed(sheet, columns, shape[0][0], headings)


def _multiplying(sheet: Sheet, row: Row) -> list[Cell] | None:
    cells = row.cells if row.in_grid else with_signs(sheet, row.cells)
    if len(cells) > (2 if sheet.stands_alone else 3) and _is_product(sheet, cells):
        return cells
    if not sheet.stands_alone or row.in_grid or TIMES.search(sheet.row_text(row)):
        return None
    cells = with_figures_apart(sheet, cells)
    return cells if len(cells) > 3 and _is_product(sheet, cells) else None


def _is_product(sheet: Sheet, cells: list[Cell]) -> bool:
    numbers = [number for cell in cells[-7:] if (number := sheet.number(cell))]
    if len(numbers) < 3 or set(numbers) == {1}:
        return False
    return multiplies(sheet, cells) or any(
        gives_net(quantity, net, amount)
        for first, second, discount, amount in itertools.combinations(numbers, 4)
        for quantity, price in ((first, second), (second, first))
        for net in net_prices(quantity, price, discount)
    )


def _columns(rows: list[list[Cell]], is_exact: bool) -> list[Column]:
    """The commonest row's cells, widened by the other rows, with any column that it leaves empty."""
    counts = [len(cells) for cells in rows]
    places = list(max(rows, key=lambda cells: (counts.count(len(cells)), len(cells))))
    for cell in itertools.chain.from_iterable(rows):
        under = [index for index, place in enumerate(places) if overlap(place, cell) > 0]
        if len(under) == 1:
            place = places[under[0]]
            places[under[0]] = place._replace(left=min(place.left, cell.left), right=max(place.right, cell.right))
        elif not under and (is_exact or cell.right - cell.left == 1):
            places.append(cell)
    return [Column("", place) for place in sorted(places, key=lambda place: place.left)]


def _headed(sheet: Sheet, columns: list[Column], first: int, headings: list[Heading]) -> Heading:
    above = range(first - 1, max(first - ROWS_TO_HEADING, 0) - 1, -1)
    near = [heading for heading in headings if heading.end - 1 in above]
    unknown = (heading_at(sheet, index) for index in above if sheet.rows[index].page == sheet.rows[first].page)
    found = next((h for h in itertools.chain(reversed(near), unknown) if h and len(h.columns) * 2 > len(columns)), None)
    if not found or found.end > first:
        while first and gap(sheet.rows[first - 1], sheet.rows[first]) < 1.5 and _may_be_item(sheet, first - 1, columns):
            first -= 1
        return Heading(first, first, columns)
    for index, old in enumerate(found.columns):
        for label in old.labels:
            if len(found.columns) == len(columns):
                columns[index].labels.append(label)
            else:
                _name(sheet, columns, label)
    for column in columns:
        column.heading = one_line(" ".join(map(sheet.words, column.labels)))
    return Heading(found.first, found.end, columns)


def _may_be_item(sheet: Sheet, index: int, columns: list[Column]) -> bool:
    """The first item's name may stand above its figures, and its figures may not multiply."""
    cells = sheet.rows[index].cells
    if len(cells) == 1:
        return False
    return overlap(cells[-1], columns[-1].cell) > 0 and is_money(sheet, cells[-1])


def _name(sheet: Sheet, columns: list[Column], label: Cell) -> None:
    def nearest(cell: Cell) -> int:
        return max(range(len(columns)), key=lambda index: overlap(columns[index].cell, cell))

    is_across = sum(overlap(column.cell, label) > 0 for column in columns) > 1
    for index, words in itertools.groupby(split_words(sheet, label) if is_across else [label], nearest):
        piece = joined(list(words))
        # A heading far from every column is that of a column which these rows leave empty.
        if -overlap(columns[index].cell, piece) < piece.right - piece.left:
            columns[index].labels.append(piece)


def is_money(sheet: Sheet, cell: Cell) -> bool:
    text = sheet.words(cell)
    has_form = cell.typed or find_currency(text) or re.search(r"[.,](?:\d\d(?!\d)|-)", text)
    return bool(has_form and sheet.figure(cell)) and "%" not in text


def place_in_list(sheet: Sheet, row: Row) -> Placed:
    """Words under 0, and under 1 the sum of money that ends the row."""
    cells = list(row.cells if row.in_grid else with_signs(sheet, row.cells))
    if len(cells) > 2 and len(sheet.words(cells[-1])) == 1 and is_money(sheet, cells[-2]):
        cells.pop()
    last, text = cells[-1], sheet.row_text(row)
    if any(
        not re.search(r"\d", text[found.end() :]) and sheet.figure(_word_at(row, found))
        for found in TIMES.finditer(text)
    ):
        return {0: [joined(cells)]}  # "2 x 1.99" is the working of a line, not its amount
    if is_money(sheet, last):
        return {0: cells[:-1], 1: [last]} if cells[:-1] else {1: [last]}
    if (found := _LAST_SUM.search(sheet.words(last))) and found.start():
        words = part(last, *trim(sheet.text, last.start, last.start + found.start(), "."))
        amount = part(last, *trim(sheet.text, last.start + found.start(1), last.start + found.end(1)))
        return {0: [*cells[:-1], words], 1: [amount]}
    return {0: cells}


def _word_at(row: Row, found: re.Match[str]) -> Cell:
    start = row.cells[0].start
    return Cell(start + found.start("price"), start + found.end("price"), 0, 0)


def lists(sheet: Sheet) -> Iterator[Heading]:
    """Each run of rows that end in a sum of money could be the lines."""
    last, count, is_summed = -9, 0, False
    for index, row in enumerate(sheet.rows):
        placed = place_in_list(sheet, row)
        if len(placed) < 2 or not sheet.figure(placed[1][0]):
            continue
        label = sheet.words(placed[0][-1])
        is_total = sheet.vocabulary.totals.exact(label) or sheet.vocabulary.has_word("total", label)
        kind = kind_of(sheet, label)  # a payment may equal the total, but is no line
        is_total = is_total or kind == "earlier" or (is_summed and kind == "paid")
        is_summed |= bool(is_total)
        if index - last > 1 and not is_total and (count := count + 1) <= MOST_LISTS:
            columns = [Column("", joined(placed[0]), "description"), Column("", placed[1][0], "amount")]
            is_below_its_name = TIMES.search(sheet.row_text(row)) or TIMES.search(sheet.row_text(sheet.rows[index - 1]))
            first = index - 1 if index and is_below_its_name and last < index - 1 else index
            yield Heading(first, first, columns, is_list=True)
        last = -9 if is_total else index
