"""Reads a table in one of the ways that its rows allow, on a draft of the sheet."""

from dataclasses import dataclass, field, replace
from decimal import Decimal

from pipelines.documents.model import Cell
from pipelines.trade.layout.blocks import Blocks
from pipelines.trade.layout.cells import Placed, is_total, place
from pipelines.trade.layout.columns import FIELD, Contents, name_by_heading
from pipelines.trade.layout.figures import adds_up
from pipelines.trade.layout.geometry import is_money
from pipelines.trade.layout.headings import COUNTING, NAMING, Column, Heading, known_roles
from pipelines.trade.layout.items import Items, Way
from pipelines.trade.layout.lines import add_line
from pipelines.trade.layout.names import find_order_number, name_above
from pipelines.trade.layout.products import SUM
from pipelines.trade.layout.records import record_columns
from pipelines.trade.layout.rows import Item
from pipelines.trade.layout.totals import read_totals
from pipelines.trade.order import FIELDS, Line, figure
from pipelines.trade.paper import PAPER_LINE_FIELDS
from pipelines.trade.sheet import Sheet
from pipelines.values.currencies import find_currencies, find_currency
from pipelines.values.text import key


@dataclass
class Reading:
    sheet: Sheet  # a draft
    parts: list[Heading]
    way: Way
    would_ask: bool = False
    is_confirmed: bool = False  # the lines come to a stated total
    has_known_total: bool = False
    has_lump_sums: bool = False
    has_charges: bool = False
    has_groups: bool = False
    wrong: list[int] = field(default_factory=list)  # the rows of lines that do not multiply
    strays: list[int] = field(default_factory=list)  # rows with figures, which matter unless the total is confirmed
    left_out: list[int] = field(default_factory=list)  # rows with figures, which matter in any case

    @property
    def right(self) -> int:
        """Under unknown headings, a basis that is not printed proves nothing: a tax summary has one too."""
        lines = [line for line in self.sheet.order.lines if adds_up(line) and figure(line, "amount")]
        return (
            len(lines)
            if self.is_known
            else sum("price_per" not in ln or bool(ln["price_per"].evidence) for ln in lines)
        )

    @property
    def is_perfect(self) -> bool:
        lines = self.sheet.order.lines
        is_named = all(line.keys() & {"description", "sku"} for line in lines)
        shapes = ({"quantity"}, {"quantity", "unit_price"}, *([{"amount"}] if self.right else []))
        is_whole = all(adds_up(line) or line.keys() & set(SUM) in shapes for line in lines)
        if not any("amount" in line for line in lines):
            # A paper's amounts may stand in a column that the headings do not show.
            return bool(lines) and is_named and self.is_known and not self.would_ask and not self.sheet.stands_alone
        return is_named and is_whole and not self.left_out and self.is_confirmed

    @property
    def is_known(self) -> bool:
        roles = known_roles(self.sheet, self.parts[0]) if self.parts else NAMING | COUNTING
        return bool(roles & NAMING and roles & COUNTING)

    def merit(self) -> tuple[int, ...]:
        """Lines that multiply come first, so that a table with a wrong total is never given up for one that fits."""
        lines, is_known = self.sheet.order.lines, self.is_known
        return (
            self.is_confirmed and self.right > 0,
            self.right,
            -sum(line.keys() >= set(SUM) and not adds_up(line) for line in lines) if self.right else 0,
            self.is_confirmed and is_known,
            is_known and any("quantity" in line for line in lines),
            self.is_confirmed,
            is_known,
            -len(self.left_out),
            sum(line.keys() >= {"description"} for line in lines) if self.is_confirmed else 0,
        )


def read_as(sheet: Sheet, parts: list[Heading], headings: list[Heading], way: Way, may_ask: bool = False) -> Reading:
    reading, settled = Reading(sheet.draft(), parts, way), dict[tuple[str, ...], list[Column]]()
    breaks = {heading.first for heading in headings if known_roles(sheet, heading) or len(heading.columns) > 3}
    for part, end in zip(parts, [*(later.first for later in parts[1:]), len(sheet.rows)], strict=False):
        known = settled.get(part.names, part.columns)
        columns = [replace(old, cell=new.cell, labels=new.labels) for old, new in zip(known, part.columns, strict=True)]
        heading = replace(part, columns=columns)
        if part.names not in settled and not part.is_list:
            reading.would_ask |= _settle_columns(reading.sheet, heading, end, breaks, may_ask)
        if _read_part(reading, heading, end, breaks) and part.names not in settled:
            settled[part.names] = columns
            _report_columns(reading.sheet, heading)
    return _checked(reading)


def read_records(sheet: Sheet, items: list[Item]) -> Reading:
    """Lines that stand in no table."""
    reading = Reading(sheet.draft(), [], Way())
    for item in items:
        add_line(reading.sheet, record_columns(), item.cells, item.row, item)
        reading.sheet.table_rows.update(item.rows)
    return _checked(reading)


def _checked(reading: Reading) -> Reading:
    if reading.sheet.order.lines:
        reading.sheet.order.form = "table"
        trial = reading.sheet.draft()
        found = read_totals(trial)
        reading.is_confirmed, reading.has_charges = found.is_confirmed, bool(found.charges)
        reading.has_known_total = any(entry and entry.kind for entry in (found.total, found.net))
        rows = trial.rows
        reading.left_out = [
            i
            for i in reading.left_out
            if i in trial.table_rows or not trial.is_used((rows[i].cells[0].start, rows[i].cells[-1].end))
        ]
    return reading


def _settle_columns(sheet: Sheet, heading: Heading, end: int, breaks: set[int], may_ask: bool) -> bool:
    """Returns whether a column stays open that the model could be asked about."""
    columns, rows = heading.columns, list[tuple[int, Placed]]()
    name_by_heading(sheet, columns)
    for index in range(heading.end, end):
        row = place(sheet, sheet.rows[index], columns)
        count = sum(bool(sheet.figure(cells[0])) for cells in row.values())
        sums_up = is_total(sheet, row, columns) and (count < 3 or bool(rows))
        if len(rows) == 60 or (rows and (index in breaks or (sums_up and count))):
            break
        if len(row) > 1 and count and not sums_up:
            rows.append((count, row))
    # Remarks and totals hold fewer figures than items do.
    most = max((count for count, _ in rows), default=0)
    full = [row for count, row in rows if count * 2 > most and len(row) > max(1, len(columns) // 2)]
    contents = Contents(sheet, columns, full or [row for count, row in rows if count * 2 > most])
    contents.settle(may_ask)
    return contents.would_ask


def _read_part(reading: Reading, heading: Heading, end: int, breaks: set[int]) -> bool:
    sheet = reading.sheet
    found = Items(sheet, heading, end, breaks, reading.way)
    if not found.items:
        return False
    Blocks(sheet, heading, found).fill()
    is_nameless = sheet.stands_alone and all(column.role != "description" for column in heading.columns)
    if is_nameless and len(found.items) == 1 and (name := name_above(sheet, heading.first)):
        found.items[0].beside.append(name)
    lines = [(item, add_line(sheet, heading.columns, item.cells, item.row, item)) for item in found.items]
    first, last = found.items[0].rows[0], found.items[-1].row
    taken = {index for item in found.items for index in item.rows} | found.parts
    sheet.table_rows |= (
        taken
        | {*range(heading.first, heading.end)}
        | {at for at in found.totals if first < at < last and found.figures(at)}
    )
    cells = found.by_role(last) | found.items[-1].figures
    sheet.money_columns = {role: cells[role] for role in ("amount", "tax_amount", "gross_amount") if role in cells}
    if sheet.stands_alone and (converted := _converted(sheet, heading, found.placed[last])):
        sheet.money_columns["converted"] = converted
    if sheet.stands_alone and sheet.order.kind != "order":
        _cite_orders(sheet, heading, [(item, line) for item, line in lines if line is not None], len(reading.parts) > 1)
    reading.has_lump_sums |= any("unit_price" not in item.figures for item in found.items) and not heading.is_list
    reading.left_out += found.passed_over
    reading.has_groups |= found.has_groups
    for cell in found.wrong_subtotals() if sheet.stands_alone and heading.first == reading.parts[0].first else ():
        sheet.doubt(f"The sum “{sheet.words(cell)}” is not that of the rows above it.", [cell[:2]])
    if known_roles(sheet, heading) & COUNTING:
        priced = ((item, line) for item, line in lines if line and "unit_price" in line)
        reading.wrong += [item.row for item, line in priced if not adds_up(line)]
    if heading.is_list:
        reading.left_out += [item.row for item, line in lines if line and _has_more_figures(sheet, item, line)]
    own = {cell.start for item in found.items for cells in item.cells.values() for cell in cells}
    reading.strays += [index for index in range(first, max(taken) + 1) if _is_stray(sheet, found, index, own)]
    return True


def _converted(sheet: Sheet, heading: Heading, row: Placed) -> Cell | None:
    """The row's amount in a second currency, under a heading that names it."""
    named = [(at, c.role, found.codes) for at, c in enumerate(heading.columns) if (found := find_currency(c.heading))]
    own = {code for _, role, codes in named if role == "amount" for code in codes}
    return next((row[at][0] for at, _, codes in reversed(named) if own and own.isdisjoint(codes) and at in row), None)


def _has_more_figures(sheet: Sheet, item: Item, line: Line) -> bool:
    """Whether a row that was read as words and a sum may hold a quantity or a price too."""
    cells = [cell for cell in sheet.rows[item.row].cells[:-1] if cell.start < item.figures["amount"].start]
    numbers = [sheet.number(cell) for cell in cells if "%" not in sheet.words(cell)]
    return "quantity" not in line and any(number and number != 1 and number < Decimal(100_000) for number in numbers)


def _is_stray(sheet: Sheet, found: Items, index: int, own: set[int]) -> bool:
    row = sheet.rows[index]
    if (
        index in found.totals
        or index in found.parts
        or len(row.cells) < 3
        or any(c.start in own for c in row.cells if sheet.figure(c))
    ):
        return False
    if row.page:
        figures = found.figures(index).values()
        return len(figures) > 1 or (index not in sheet.table_rows and any(is_money(sheet, cell) for cell in figures))
    return index not in {item.row for item in found.items} and any(map(sheet.figure, row.cells))


def _cite_orders(sheet: Sheet, heading: Heading, lines: list[tuple[Item, Line]], is_one_of_several: bool) -> None:
    """An order number above the first item heads a group, as the later ones then do. Otherwise it is its item's."""

    def number_in(rows: range | list[int]) -> tuple[int, int] | None:
        spans = (find_order_number(sheet, sheet.rows[at].cells[0].start, sheet.rows[at].cells[-1].end) for at in rows)
        return next(filter(None, spans), None)

    group, start = None, heading.end
    is_grouped = bool(lines and number_in(range(start, lines[0][0].row)))
    if not is_grouped and is_one_of_several and heading.first and len(sheet.rows[heading.first - 1].cells) < 3:
        group = number_in([heading.first - 1])
    for item, line in lines:
        group = (number_in(range(start, item.row)) if is_grouped else None) or group
        start = item.row + 1
        if span := number_in([item.row] if is_grouped else item.rows) or group:
            line.setdefault("order_reference", sheet.value_at("order_reference", span, "pattern"))


def _report_columns(sheet: Sheet, heading: Heading) -> None:
    names = {**PAPER_LINE_FIELDS, **{FIELD + name: words for name, words in FIELDS.items()}}
    for column in heading.columns:
        if column.heading:
            sheet.order.columns[column.heading] = column.role if column.role in PAPER_LINE_FIELDS else None
        if column.heading and column.role in names and key(column.heading) != key(names[column.role]):
            by = ", says the model" if column.by_model else ", as you said" if column.by_person else ""
            sheet.say(f"the column “{column.heading}” holds the {names[column.role]}{by}")
    for row in sheet.rows[heading.first : heading.end]:
        start = row.cells[0].start
        sheet.currency_signs += [(start + c.span[0], start + c.span[1]) for c in find_currencies(sheet.row_text(row))]
