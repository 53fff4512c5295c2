"""Turns the cells of one item into a line of the order."""

import re
from decimal import Decimal

from pipelines.chain.evidence import Value
from pipelines.documents.model import Cell
from pipelines.trade.layout.cells import Placed, is_free, lines_of
from pipelines.trade.layout.columns import FIELD
from pipelines.trade.layout.factors import find_factor, multiply, read_duration, read_rate
from pipelines.trade.layout.figures import adds_up, apply_discount, choose, explain, stack, take_rebate
from pipelines.trade.layout.headings import Column
from pipelines.trade.layout.names import ByRole, name_from_remarks, sort_names
from pipelines.trade.layout.products import FACTOR, SUM
from pipelines.trade.layout.rows import Item
from pipelines.trade.layout.workings import read_count, read_factors, read_working
from pipelines.trade.order import FIGURES, LINE_FIELDS, Charge, Line, figure, text_of
from pipelines.trade.paper import PAPER_LINE_FIELDS
from pipelines.trade.sheet import Sheet, part
from pipelines.values.currencies import find_currency
from pipelines.values.numbers import is_ambiguous, plain_number, readings
from pipelines.values.periods import PERCENT
from pipelines.values.text import key, trim

_BASIS = re.compile(r"(?<![\d.,])1[ .,']?0{2,}(?:[ .,']000)?(?!\d)")


def add_line(sheet: Sheet, columns: list[Column], row: Placed, index: int, item: Item | None = None) -> Line | None:
    """`item` has the rows around this one. Returns None for a charge."""
    item = item or Item(index, {}, [index], row)
    cells = _by_role(sheet, columns, item)
    basis = _printed_basis(sheet, columns, cells, item.row)
    stacks = {role: stack(sheet, lines_of(sheet, cells[role])) for role in SUM if role in cells}
    chosen, mark = choose(sheet, stacks, Decimal(basis.value or 1) if basis else Decimal(1))
    others = [cell for role in SUM[1:] for cell in stacks.get(role, []) if cell != chosen.get(role)]
    counts = cells.get("quantity", [])
    cells |= {role: [cell] for role, cell in chosen.items()}
    line = _line(sheet, cells, item.row, mark) | ({"price_per": basis} if basis else {})
    _mark_guesses(line, columns)
    if sheet.stands_alone:
        factors = [found[0] for column, found in item.cells.items() if column >= 0 and columns[column].role == FACTOR]
        multiply(sheet, line, factors, item.row)
        read_duration(sheet, line, [found[0] for found in item.cells.values()])
        _bill_by_weight(sheet, line, columns, item)
    unnumbered = (found for at, found in item.cells.items() if at < 0 or columns[at].role not in ("position", FACTOR))
    _make_it_add_up(sheet, line, item, cells, [*others, *(cell for found in unnumbered for cell in found)])
    if sheet.stands_alone:
        find_factor(sheet, line, [*counts, *cells.get("description", []), *cells.get("note", [])], item.row)
    if not adds_up(line) and not sheet.voted_mark:
        _doubt_ambiguous(line, cells)
    charge = _as_charge(sheet, line)
    if charge and (not sheet.stands_alone or ("quantity" not in line and figure(line, "amount") == 0)):
        sheet.order.charges.append(charge)
        return None
    sheet.order.lines.append(line)
    # A paper's total will show whether an amount is all there is. But a price that is not the amount needs a count.
    amount, price = figure(line, "amount"), figure(line, "unit_price")
    is_uncounted = "quantity" not in line and amount and price and abs(amount) >= abs(price) * 2
    is_priced = sheet.stands_alone and "amount" in line and not is_uncounted
    for role in () if is_priced or sheet.order.kind == "delivery_note" else ("quantity", "unit_price"):
        if role not in line and any(column.role == role for column in columns) and line.keys() & set(SUM) != {"amount"}:
            first = sheet.rows[item.row].cells
            sheet.doubt(f"A line has no {LINE_FIELDS[role]}.", [(first[0].start, first[-1].end)])
    return line


def _by_role(sheet: Sheet, columns: list[Column], item: Item) -> ByRole:
    cells: ByRole = {}
    for column, found in sorted(item.cells.items()):
        role = columns[column].role if column >= 0 else "note"
        if all(not key(sheet.words(cell)) for cell in found):
            continue  # a dash
        if sheet.stands_alone and role == "delivery_date" and sheet.words(found[-1]).endswith(":"):
            role = "note"  # a label, whose date stands below it
        if role is None:
            sheet.unread_columns.setdefault(columns[column].heading, []).extend(found)
        elif role == "currency" or role.startswith(FIELD):
            name = role.removeprefix(FIELD)
            sheet.set_field(name, sheet.value(name, found, sheet.read_by(item.row)))
        elif (role := "description" if role == "specification" else role) in (
            PAPER_LINE_FIELDS if sheet.stands_alone else LINE_FIELDS
        ):
            cells.setdefault(role, []).extend(found)
    described = [label for column in columns if column.role == "description" for label in column.labels]
    roles = [sheet.vocabulary.columns.exact(sheet.words(label)) for label in described]
    sort_names(sheet, cells, starts_with_code=len(roles) > 1 and roles[0] == "sku")
    if remarks := [cell for cell in item.beside if key(sheet.words(cell))]:
        cells["note"] = sorted([*cells.get("note", []), *remarks])
    if sheet.stands_alone:
        name_from_remarks(sheet, cells)
    return cells


def _printed_basis(sheet: Sheet, columns: list[Column], cells: ByRole, index: int) -> Value | None:
    """Beside the price, in a column of its own, or in the price's heading."""
    for cell in cells.get("unit_price", []):
        if (found := sheet.figure(cell)) and found.per:
            return _basis(sheet, (cell.start + found.per[0], cell.start + found.per[1]), index)
    own = cells.pop("price_per", [])
    if own and (value := sheet.value("price_per", own[:1], sheet.read_by(index))).value and Decimal(value.value) > 0:
        return value
    for cell in [*own, *(label for column in columns if column.role == "unit_price" for label in column.labels)]:
        if basis := _BASIS.search(sheet.words(cell)):
            return _basis(sheet, (cell.start + basis.start(), cell.start + basis.end()), index)
    return None  # or "per: each"


def _basis(sheet: Sheet, span: tuple[int, int], index: int) -> Value:
    digits = re.sub(r"\D", "", sheet.text[slice(*span)])
    return Value(value=digits, read_by=sheet.read_by(index), evidence=sheet.quote(span))


def _line(sheet: Sheet, cells: ByRole, index: int, mark: str) -> Line:
    read_by = sheet.read_by(index)
    for cell in cells.get("tax_rate", [])[:1]:
        rate = PERCENT.search(sheet.words(cell))
        cells["tax_rate"] = [part(cell, cell.start + rate.start(), cell.start + rate.end()) if rate else cell]
    line = {role: sheet.value(role, found, read_by, mark) for role, found in cells.items()}
    if sheet.stands_alone and is_free(sheet, cells.get("amount", [])):
        line["amount"] = Value(value="0.00", read_by="derived", evidence=line["amount"].evidence)
    # A tax code, or a word such as "lump sum" or "included" in place of a figure.
    worded = ("tax_rate", "tax_amount", "discount", *SUM[:2]) if sheet.stands_alone and text_of(line, "amount") else ()
    for name in ("tax_rate", *worded):
        has_digits = name in SUM and name in line and re.search(r"\d", line[name].shown)
        if name in line and line[name].value is None and not has_digits:
            del line[name]
    if (
        "quantity" in cells
        and (found := sheet.figure(cell := cells["quantity"][0]))
        and found.after[0] < found.after[1]
    ):
        unit = cell.start + found.after[0], cell.start + found.after[1]
        line.setdefault("unit", sheet.value_at("unit", unit, read_by))
    for cell in (cell for role in SUM[1:] for cell in cells.get(role, [])):
        if currency := find_currency(sheet.words(cell)):
            sheet.currency_signs.append((cell.start + currency.span[0], cell.start + currency.span[1]))
    return line


def _mark_guesses(line: Line, columns: list[Column]) -> None:
    for column in columns:
        if column.role in line:
            line[column.role].doubt = line[column.role].doubt or column.doubt
            if column.by_model:
                line[column.role].read_by = "model"


def _bill_by_weight(sheet: Sheet, line: Line, columns: list[Column], item: Item) -> None:
    """Meat and steel are counted in pieces, but their price is for the weight."""
    for index, found in item.cells.items():
        if index >= 0 and sheet.vocabulary.has_word("weight", columns[index].heading) and not adds_up(line):
            weight = {"quantity": sheet.value("quantity", found[:1], sheet.read_by(item.row))}
            if adds_up(line | weight):
                line |= weight
                line.pop("unit", None)


def _make_it_add_up(sheet: Sheet, line: Line, item: Item, cells: ByRole, others: list[Cell]) -> None:
    if sheet.stands_alone and "quantity" not in line and figure(line, "unit_price") is None:
        _read_words(sheet, line, item, cells)
    listed = dict(line)
    apply_discount(sheet, line, cells.get("discount", []))
    if (
        not adds_up(line)
        and "amount" in line
        and "discount" in cells
        and (figure(listed, "discount") is None or line == listed)
    ):
        line.update(listed)  # a column of allowances and charges in money, not of percentages
        line.pop("discount", None)
    read = {cell.end for role in (*SUM, "tax_rate", "tax_amount", "sku") for cell in cells.get(role, [])}
    beside = sorted({cell for cell in (*others, *item.beside) if cell.end not in read})
    explain(sheet, line, beside, sheet.read_by(item.row))
    # Below the last line a discount is the whole paper's, unless the line before had one of its own too.
    is_usual = any("amount" in other and other["amount"].continued for other in sheet.order.lines[-1:])
    if (
        item.offered
        and (is_usual or not item.is_last)
        and adds_up(line)
        and sheet.stands_alone
        and take_rebate(sheet, line, item.offered[0])
    ):
        item.rows.append(item.offered[0])
    offered = [cell for at in item.offered for cell in sheet.rows[at].cells]
    offered = [cell for cell in offered if not re.fullmatch(r"\d", sheet.words(cell))]  # a tax code is no price basis
    if offered and (used := explain(sheet, line, [*beside, *offered], sheet.read_by(item.row))):
        end = max(cell.start for cell in used)
        item.rows += [at for at in item.offered if sheet.rows[at].cells[0].start <= end]


def _read_words(sheet: Sheet, line: Line, item: Item, cells: ByRole) -> None:
    names = cells.get("description", [])
    span = read_working(sheet, line, range(item.rows[0] - 1, item.rows[-1] + 2))
    if not span:
        read_factors(sheet, line, [*names, *cells.get("note", [])])
    if names and "quantity" not in line:
        span = read_count(sheet, line, names[0])
    if "quantity" not in line:
        read_rate(sheet, line, names)
    if span:
        _drop_from_description(sheet, line, cells, span, item.row)


def _drop_from_description(sheet: Sheet, line: Line, cells: ByRole, span: tuple[int, int], index: int) -> None:
    kept = []
    for cell in cells.get("description", []):
        is_hit = cell.start < span[1] and span[0] < cell.end
        sides = (
            [(cell.start, max(span[0], cell.start)), (min(span[1], cell.end), cell.end)]
            if is_hit
            else [(cell.start, cell.end)]
        )
        kept += [
            part(cell, *side)
            for side in (trim(sheet.text, *side) for side in sides)
            if len(key(sheet.text[slice(*side)])) > 3 * is_hit
        ]
    if kept:
        line["description"] = sheet.value("description", kept, sheet.read_by(index))


def _doubt_ambiguous(line: Line, cells: ByRole) -> None:
    """Nothing in the document shows whether 1.500 is one and a half."""
    for name in FIGURES:
        value = line.get(name)
        if (
            value
            and value.evidence
            and name in cells
            and not cells[name][0].typed
            and is_ambiguous(value.evidence.quote)
        ):
            options = sorted(readings(value.evidence.quote).values())
            if Decimal(value.value or 0) == options[0]:
                value.options = [plain_number(option) for option in options]
                value.doubt = f"“{value.evidence.quote}” could be {' or '.join(value.options)}."


def _as_charge(sheet: Sheet, line: Line) -> Charge | None:
    """Freight is no goods, even where it is typed as a line."""
    charge, label = sheet.vocabulary.charge, text_of(line, "description") or text_of(line, "sku") or ""
    amount = line.get("amount") or line.get("unit_price")
    is_goods = figure(line, "quantity") not in (None, 1) or ("sku" in line and not charge(text_of(line, "sku") or ""))
    kind = charge(label)
    if is_goods or not kind or not amount or amount.value is None or (kind == "surcharge" and "unit" in line):
        return None
    return Charge(kind=kind, label=label, amount=amount)
