"""Lines whose quantity is itself worked out: days times people, pieces times length, or hours and minutes."""

import itertools
import math
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from pipelines.chain.evidence import Value
from pipelines.documents.model import Cell
from pipelines.trade.layout.figures import adds_up
from pipelines.trade.layout.products import gives_net
from pipelines.trade.order import Line, figure, line_name, line_quotes
from pipelines.trade.sheet import Sheet, part
from pipelines.trade.vocabulary import says
from pipelines.values.numbers import NUMBER, plain_number
from pipelines.values.text import is_chinese, shorten

MOST_COUNTS = 4
LONGEST = 300  # of the words that are searched
_COUNT = rf"(?<![\d.,/:A-Za-z-])({NUMBER}) ?([^\W\d_]{{1,12}}[²³]?)?( ?[x×*] ?(?=[\d$€£¥￥]))?"
_SUM = rf"(?<![\d.,])(?:[$€£¥￥] ?({NUMBER})|({NUMBER})(?:(?<=[.,]\d\d)(?![\d.,]\d)(?: ?[$€£元])?| ?[$€£元]))"
_BEFORE_RATE = r"(?:(?<!\w)(?:at|à|zu|je|x)|[@×*]|每\D{1,4}|单价)[ :：]?(?:[A-Z]{3} ?)?$"
_AFTER_RATE = r" ?(?:[A-Z]{3} ?)?(?:/ ?[^\W\d]|(?:per|each|par|pro|je|por)\b)"
_PERIODS = (
    ["hour", "hours", "hr", "hrs", "stunde*", "std", "heure*", "小时"],
    ["day", "days", "tag", "tage", "jour", "jours", "天"],
    ["week", "weeks", "woche*", "semaine*", "周"],
    ["month", "months", "monat", "monate", "mois", "个月", "每月"],
    ["year", "years", "annum", "jahr", "jahre", "每年"],
)
_CLOCK = r"(\d{1,3}):([0-5]\d)(?: ?h)?"


def multiply(sheet: Sheet, line: Line, factors: Sequence[Cell], index: int) -> None:
    """Its unit was that of one factor only. An empty cell counts as one."""
    values = [line["quantity"]] if figure(line, "quantity") is not None else []
    values += [sheet.value("quantity", [cell], sheet.read_by(index)) for cell in factors if sheet.figure(cell)]
    if values:
        line["quantity"] = _product(values)
    if values[1:]:
        line.pop("unit", None)


def find_factor(sheet: Sheet, line: Line, cells: list[Cell], index: int) -> None:
    """As in "2 x 3" under the quantity, or "3 days" among the words. The amount must prove it."""
    if adds_up(line) or not all(figure(line, name) for name in ("quantity", "unit_price", "amount")):
        return
    own = {quote.start for quote in line["quantity"].quotes}
    for cell in (count for count in _counts(sheet, cells) if count.start not in own):
        tried = dict(line)
        multiply(sheet, tried, [cell], index)
        if _is_exact(tried):
            multiply(sheet, line, [cell], index)
            return


def read_duration(sheet: Sheet, line: Line, cells: list[Cell]) -> None:
    """1:30 is an hour and a half. Beside a price that is the amount, it may be the time of day."""
    price, amount = figure(line, "unit_price"), figure(line, "amount")
    found = [(cell, match) for cell in cells if (match := re.fullmatch(_CLOCK, sheet.words(cell)))]
    if figure(line, "quantity") is None and price and amount and len(found) == 1:
        cell, match = found[0]
        hours = round(int(match[1]) + Decimal(match[2]) / 60, 4)
        if price != amount or hours == 1:
            line["quantity"] = Value(value=plain_number(hours), read_by="derived", evidence=sheet.quote(cell[:2]))


def read_rate(sheet: Sheet, line: Line, cells: list[Cell]) -> None:
    """As in "3 days x 2 people at 450.00". It is a doubt if that is not the amount, and nothing says why."""
    sums = [found for cell in cells for found in _sums(sheet, cell)]
    rates, amount = [cell for cell, is_rate in sums if is_rate], figure(line, "amount")
    if len(rates) != 1 or not amount:
        return
    counts = [count for count in _counts(sheet, cells) if all(count.start != cell.start for cell, _ in sums)]
    price = sheet.value_at("unit_price", rates[0][:2], "pattern")
    for chosen in (chosen for size in (3, 2, 1) for chosen in itertools.combinations(counts, size)):
        quantity = _product([sheet.value_at("quantity", cell[:2], "pattern") for cell in chosen])
        if adds_up(line | {"quantity": quantity, "unit_price": price}):
            line |= {"quantity": quantity, "unit_price": price}
            sheet.use(rates[0][:2])
            return
    has_more = len(sums) > 1 or any("%" in sheet.words(cell) for cell in cells) or line.keys() & {"discount", "note"}
    is_counted = any(count.start < rates[0].start for count in counts)
    if is_counted and not has_more and not _is_pro_rata(sheet, cells) and sheet.number(rates[0]) != abs(amount):
        name = shorten(line_name(line), 60)
        spans = [(quote.start, quote.end) for quote in line_quotes(line)]
        sheet.doubt(f"The count and the price in the words of “{name}” do not give its amount.", spans)


def _is_pro_rata(sheet: Sheet, cells: list[Cell]) -> bool:
    """As in "15 days at 400.00 a month". How many of the one make the other is a matter of the contract."""
    text = " ".join(sheet.words(cell)[:LONGEST] for cell in cells)
    return sum(says(names, text) for names in _PERIODS) > 1


def _is_exact(line: Line) -> bool:
    quantity, price, amount = (figure(line, name) or Decimal(0) for name in ("quantity", "unit_price", "amount"))
    return gives_net(quantity, price, amount, figure(line, "price_per") or Decimal(1))


def _product(values: list[Value]) -> Value:
    if len(values) == 1:
        return values[0]
    first, *further = (quote for value in values for quote in value.quotes)
    number = math.prod((Decimal(value.value or 0) for value in values), start=Decimal(1))
    doubt = next((value.doubt for value in values if value.doubt), None)
    return Value(value=plain_number(number), read_by="derived", evidence=first, continued=further, doubt=doubt)


def _counts(sheet: Sheet, cells: list[Cell]) -> list[Cell]:
    """Figures with a known unit, or with a sign of multiplication on either side."""
    counts = []
    for cell in cells:
        after_times = -1
        for found in re.finditer(_COUNT, sheet.words(cell)[:LONGEST]):
            word = found[2] or ""
            units = [word[:size] for size in (1, 2, 3)] if is_chinese(word) else [word]
            if found[3] or word == "x" or found.start() == after_times or any(map(sheet.vocabulary.unit, units)):
                counts.append(part(cell, cell.start + found.start(1), cell.start + found.end(1)))
            after_times = found.end() + (word == "x" and not found[3]) if found[3] or word == "x" else -1
    return counts[:MOST_COUNTS]


def _sums(sheet: Sheet, cell: Cell) -> Iterator[tuple[Cell, bool]]:
    """The sums of money among the words, and whether each is a price for one."""
    text = sheet.words(cell)[:LONGEST]
    for found in re.finditer(_SUM, text):
        start, end = found.span(found.lastindex or 0)
        has_unit = sheet.vocabulary.unit("".join(text[found.end() :].split()[:1]))
        if found[0] != text[start:end] or not has_unit:  # "2.50 hours" is a count
            is_rate = re.search(_BEFORE_RATE, text[: found.start()]) or re.match(_AFTER_RATE, text[found.end() :])
            yield part(cell, cell.start + start, cell.start + end), bool(is_rate)
