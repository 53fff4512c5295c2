"""Chooses a line's quantity, price and amount among the figures in its rows, and finds what makes them add up."""

import itertools
import re
from collections.abc import Iterator
from decimal import Decimal

from pipelines.chain.evidence import ReadBy, Value
from pipelines.documents.model import Cell
from pipelines.trade.layout.products import (
    CENT,
    HUNDRED,
    SUM,
    UNPRINTED_BASES,
    gives,
    gives_net,
    net_prices,
    printed_price,
)
from pipelines.trade.order import Line, figure, text_of
from pipelines.trade.sheet import Sheet, part
from pipelines.values.numbers import NUMBER, cents, parse_number, plain_number
from pipelines.values.periods import PERCENT

MOST_STACKED = 4
MOST_ADJUSTMENTS = 8
_TAGGED = re.compile(r"(?:\(\w{1,3}\)|[=@x×à]|[^\W\d]{1,12}\.?:) ?(?=.*\d)")
_BEFORE_WORDS = re.compile(rf"-?{NUMBER} [^\W\d]+(?=\D*$)")  # "15 boxes of twelve"
_PACK = re.compile(r"(?<![\d.,])(\d+) ?([^\W\d]+)")
_SUM_OF_MONEY = re.compile(r"(?:(?P<sign>[-−–+]) ?)?[$€£]?(?<![\d.,])(?P<number>\d[\d.,']*[.,]\d\d)(?![\d%]|[.,]\d| %)")


def stack(sheet: Sheet, cells: list[Cell]) -> list[Cell]:
    """The figures among these, without a tag such as "(A)" or "=" in front."""
    found = []
    for cell in cells:
        tag = None if sheet.figure(cell) else _TAGGED.match(sheet.words(cell))
        bare = part(cell, cell.start + tag.end(), cell.end) if tag else cell
        if "%" in sheet.words(cell):
            continue
        if sheet.figure(bare):
            found.append(bare)
        elif sheet.stands_alone and not found and (first := _BEFORE_WORDS.match(sheet.words(cell))):
            found.append(part(cell, cell.start, cell.start + first.end()))
    return found[:MOST_STACKED]


def choose(sheet: Sheet, stacks: dict[str, list[Cell]], per: Decimal) -> tuple[dict[str, Cell], str]:
    """One figure of each stack, and the decimal mark. The last price of a stack is the net one."""
    own = sheet.conventions.mark
    triples = list(itertools.product(*(reversed(stacks.get(role, [])) for role in SUM)))
    for mark, triple in itertools.product(dict.fromkeys((own, ".", ",")), triples):
        quantity, price, amount = (sheet.number(cell, mark) or Decimal(0) for cell in triple)
        if gives(quantity, price, amount, per):
            return dict(zip(SUM, triple, strict=True)), mark
    chosen = {role: cells[0] for role, cells in stacks.items() if cells}
    results = [cell for cell in stacks.get("unit_price", []) if "=" in sheet.text[max(cell.start - 2, 0) : cell.start]]
    return chosen | ({"unit_price": results[-1]} if results else {}), own


def adds_up(line: Line) -> bool:
    quantity, price, amount = (figure(line, name) for name in SUM)
    if quantity is None or price is None or amount is None:
        return False
    return gives(quantity, printed_price(line), amount, figure(line, "price_per") or Decimal(1))


def apply_discount(sheet: Sheet, line: Line, cells: list[Cell]) -> None:
    """The unit price is the net price. The line's amount tells a discount in percent from one in money."""
    quantity, price, amount = (figure(line, name) for name in SUM)
    steps = [
        parse_number(text, sheet.conventions.mark) or 0 for c in cells for text in re.findall(NUMBER, sheet.words(c))
    ]
    is_added = any(sheet.words(cell).lstrip().startswith("+") for cell in cells)
    if not price or not any(steps) or is_added or (adds_up(line) and not _is_exact(line, steps)):
        return
    per = figure(line, "price_per") or Decimal(1)
    chained = price
    for step in steps:  # "10+5" is one discount after the other
        chained *= 1 - step / HUNDRED
    nets = [net for step in steps for net in net_prices(quantity or Decimal(0), price, Decimal(step), per)]
    nets = [chained, *nets] if max(steps) <= HUNDRED else nets
    if not nets:
        return
    fitting = (
        n
        for n in nets
        for basis in (per, *UNPRINTED_BASES)
        if quantity and amount is not None and gives_net(quantity, n, amount, basis)
    )
    net = next(fitting, nets[0])
    if (
        quantity
        and amount is not None
        and abs(abs(quantity * net / per) - abs(amount)) > CENT
        and gives_net(quantity, net, amount, per)
    ):
        net = round(net, 2)
    elif sheet.stands_alone and abs(net) >= 1 and price == round(price, 2) and amount is not None:
        net = cents(net)  # as the supplier would print it; the amount stays exact
    quotes = [sheet.quote((cell.start, cell.end)) for cell in cells]
    if figure(line, "discount") is None:
        share = plain_number(round((1 - net / price) * HUNDRED, 4))
        line["discount"] = Value(value=share, read_by="derived", evidence=quotes[0])
    update = {"value": plain_number(round(net, 6), 2), "read_by": "derived", "continued": quotes}
    line["unit_price"] = line["unit_price"].model_copy(update=update)


def _is_exact(line: Line, steps: list[Decimal | int]) -> bool:
    """A small discount can hide within the rounding of the price."""
    quantity, price, amount = (figure(line, name) or Decimal(0) for name in SUM)
    per = figure(line, "price_per") or Decimal(1)
    nets = net_prices(quantity, price, Decimal(steps[0]), per)
    return not gives_net(quantity, price, amount, per) and any(gives_net(quantity, net, amount, per) for net in nets)


def explain(sheet: Sheet, line: Line, beside: list[Cell], read_by: ReadBy) -> list[Cell]:
    """Looks in a line's other words for a price basis, a discount or a surcharge. Returns the cells that gave it."""
    quantity, price, amount = (figure(line, name) for name in SUM)
    if not quantity or not price or not amount or adds_up(line):
        return []
    if "price_per" not in line:
        for cell in _bases(sheet, line, beside):
            per = sheet.number(cell)
            if per and per > 1 and not per % 1 and gives_net(quantity, price, amount, per):
                line["price_per"] = sheet.value("price_per", [cell], read_by)
                return [cell]
        if per := next((per for per in UNPRINTED_BASES if gives(quantity, price, amount, per)), None):
            line["price_per"] = Value(value=plain_number(per), read_by="derived")
            return []
    if figure(line, "discount"):
        return []
    return _percent_off(sheet, line, beside) or _money_off(sheet, line, beside)


def _bases(sheet: Sheet, line: Line, beside: list[Cell]) -> Iterator[Cell]:
    """Figures that stand alone, and those in the line's own unit, as in "(3 kg)"."""
    unit = sheet.vocabulary.unit(text_of(line, "unit") or "")
    for cell in beside:
        if "%" not in sheet.words(cell):
            yield cell
        packs = (
            found for found in _PACK.finditer(sheet.words(cell)) if unit and sheet.vocabulary.unit(found[2]) == unit
        )
        yield from (part(cell, cell.start + found.start(1), cell.start + found.end(1)) for found in packs)


def _percent_off(sheet: Sheet, line: Line, beside: list[Cell]) -> list[Cell]:
    for cell in beside:
        for found in PERCENT.finditer(sheet.words(cell)):
            quantity, price, amount = (figure(line, name) or Decimal(0) for name in SUM)
            net = price * (1 - (parse_number(found[1], ".") or 0) / HUNDRED)
            if gives_net(quantity, net, amount, figure(line, "price_per") or Decimal(1)):
                apply_discount(sheet, line, [part(cell, cell.start + found.start(1), cell.start + found.end(1))])
                return [cell]
    return []


def _money_off(sheet: Sheet, line: Line, beside: list[Cell]) -> list[Cell]:
    """Sums that are taken off the line, or added to it, leave its price as it is. Their balance is its discount."""
    quantity, price, amount = (figure(line, name) or Decimal(0) for name in SUM)
    off = abs(quantity * price / (figure(line, "price_per") or 1)) - abs(amount)
    sums = list(itertools.islice(_sums_of_money(sheet, beside), MOST_ADJUSTMENTS))
    for chosen in (chosen for count in (1, 2, 3) for chosen in itertools.combinations(sums, count)):
        if any(abs(sum(signed) + off) <= CENT for signed in itertools.product(*(signs for _, signs in chosen))):
            first, *further = (sheet.quote((cell.start, cell.end)) for cell, _ in chosen)
            line["discount"] = Value(
                value=plain_number(round(off, 2), 2), read_by="derived", evidence=first, continued=further
            )
            return [cell for cell, _ in chosen]
    return []


def _sums_of_money(sheet: Sheet, cells: list[Cell]) -> Iterator[tuple[Cell, tuple[Decimal, ...]]]:
    """Each with the signs that it may have. One without a sign counts only at a row's end, near a charge's name."""
    has_charge = any(sheet.vocabulary.charge(sheet.words(cell)) for cell in cells)
    for cell in cells:
        for found in _SUM_OF_MONEY.finditer(sheet.words(cell)):
            number = parse_number(found["number"], sheet.conventions.mark)
            ends_row = sheet.text[cell.start + found.end() : cell.end + 1].strip(" €$£EUR").startswith("\n")
            if number and (found["sign"] or (has_charge and ends_row)):
                signs = (number,) if found["sign"] == "+" else (-number,) if found["sign"] else (-number, number)
                yield part(cell, cell.start + found.start(), cell.start + found.end()), signs


def take_rebate(sheet: Sheet, line: Line, index: int) -> bool:
    """A row such as "less 10%  -2.00" is this line's own if that is the share of it, and other lines follow."""
    row, amount, price = sheet.rows[index], figure(line, "amount"), figure(line, "unit_price")
    text = sheet.row_text(row)
    share, off = PERCENT.search(text), abs(sheet.number(row.cells[-1]) or Decimal(0))
    if not (share and off and amount and price) or sheet.vocabulary.charge(text) != "discount":
        return False
    if abs(off / amount * HUNDRED - (parse_number(share[1], ".") or 0)) * 20 > 1 + HUNDRED / abs(amount) / 10:
        return False
    quotes = [sheet.quote((row.cells[-1].start, row.cells[-1].end))]
    for name, net in (("amount", amount - off), ("unit_price", round(price * (1 - off / amount), 6))):
        line[name] = line[name].model_copy(
            update={"value": plain_number(net, 2), "read_by": "derived", "continued": quotes}
        )
    return True
