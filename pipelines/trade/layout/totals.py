"""Reads what stands beside the lines: subtotal, charges, tax, total and the amount due."""

import itertools
from collections.abc import Sequence
from decimal import Decimal

from pipelines.chain.evidence import Value
from pipelines.trade.layout.accounting import ROUNDED, Reckoning
from pipelines.trade.layout.entries import Entry, find_entries
from pipelines.trade.layout.meanings import SUMMING
from pipelines.trade.layout.rates import doubts_of_rates
from pipelines.trade.layout.reckoning import Reckoner
from pipelines.trade.order import Charge, Line, figure, lines_total
from pipelines.trade.sheet import Sheet
from pipelines.values.currencies import find_currency
from pipelines.values.numbers import cents, grouped, plain_number
from pipelines.values.text import shorten

MOST_ENTRIES = 150


def read_totals(sheet: Sheet) -> Reckoning:
    order, entries = sheet.order, find_entries(sheet)
    entries = (
        entries if len(entries) <= MOST_ENTRIES else entries[: MOST_ENTRIES // 3] + entries[-MOST_ENTRIES * 2 // 3 :]
    )
    if order.kind == "credit_note":
        _turn_signs(sheet, entries)
    goods = lines_total(order.lines)
    if goods is not None:
        goods += sum(Decimal(charge.amount.value or 0) for charge in order.charges)
    for entry in entries:
        entry.is_reversed = goods is not None and goods < 0
    found = Reckoner(sheet, entries, goods, _line_taxes(order.lines) if sheet.stands_alone else []).reckon()
    charged = [entry for entry, _ in found.charges]
    for entry in entries:
        if (
            entry.kind in SUMMING
            or entry in (found.total, found.net, *found.taxes, *charged)
            or (entry.is_charge and not entry.amount)
        ):
            _use(sheet, entry)
    for entry, amount in found.charges:
        value = _value(sheet, entry, amount)
        order.charges.append(
            Charge(kind=str(entry.kind) if entry.is_charge else "other", label=entry.label, amount=value)
        )
        sheet.say(f"{entry.label}: {value.value}, a charge")
    _set_totals(sheet, found)
    if sheet.stands_alone:
        _complete(sheet, found, entries)
    return found


def doubt_rates(sheet: Sheet, found: Reckoning) -> None:
    for message, entries in doubts_of_rates(sheet, found):
        sheet.doubt(message, [(quote.start, quote.end) for entry in entries for quote in _value(sheet, entry).quotes])


def _turn_signs(sheet: Sheet, entries: list[Entry]) -> None:
    """A credit note's figures are above zero for what it gives back. Lines or totals may be printed below."""
    if (lines_total(sheet.order.lines) or 0) < 0:
        sheet.order.lines = [_turned(line) for line in sheet.order.lines]
    totals = [entry.amount for entry in entries if entry.kind in ("total", "amount_due", "net_total")]
    amounts = [entry.amount for entry in entries if entry.kind in SUMMING] or [entry.amount for entry in entries]
    if sum(amount < 0 for amount in amounts) * 2 > sum(map(bool, amounts)):
        for entry in entries:
            entry.amount = -entry.amount
    elif any(amount < 0 for amount in totals):
        for entry in entries:
            entry.amount = abs(entry.amount) if entry.kind in ("total", "amount_due") else entry.amount


def _turned(line: Line) -> Line:
    quantity, price = figure(line, "quantity"), figure(line, "unit_price")
    factor = "unit_price" if price and price < 0 < (quantity or 1) else "quantity"
    is_printed_plus = (figure(line, "amount") or 0) < 0 < (quantity or 0) * (price or 1)
    names = ("amount", "tax_amount", *([] if is_printed_plus else [factor]))
    numbers = {name: number for name in names if (number := figure(line, name))}
    places = {name: 0 if name == "quantity" else 2 for name in numbers}
    return line | {
        name: line[name].model_copy(update={"value": plain_number(-n, places[name])}) for name, n in numbers.items()
    }


def _line_taxes(lines: list[Line]) -> list[Decimal]:
    stated = sum((figure(line, "tax_amount") or 0 for line in lines), Decimal(0))
    by_rate = sum(((figure(line, "amount") or 0) * (figure(line, "tax_rate") or 0) for line in lines), Decimal(0)) / 100
    return [cents(Decimal(tax)) for tax in (stated, by_rate) if tax]


def _use(sheet: Sheet, entry: Entry) -> None:
    sheet.use(entry.span)
    if currency := find_currency(sheet.text[slice(*entry.span)]):
        sheet.currency_signs.append((entry.start + currency.span[0], entry.start + currency.span[1]))


def _value(sheet: Sheet, entry: Entry, amount: Decimal | None = None) -> Value:
    value = sheet.value("total", [entry.cell], sheet.read_by(entry.row))
    value.value = plain_number(entry.amount if amount is None else amount, 2)
    return value


def _derived(sheet: Sheet, amount: Decimal, entries: Sequence[Entry]) -> Value:
    quotes = [quote for entry in entries for quote in _value(sheet, entry).quotes]
    return Value(
        value=plain_number(amount, 2), read_by="derived", evidence=next(iter(quotes), None), continued=quotes[1:]
    )


def _set_totals(sheet: Sheet, found: Reckoning) -> None:
    if found.net:
        sheet.set_field("net_total", _value(sheet, found.net))
    if len(found.taxes) == 1:
        sheet.set_field("tax_total", _value(sheet, found.taxes[0]))
    elif found.tax or found.taxes:
        sheet.set_field("tax_total", _derived(sheet, found.tax, found.taxes))
    if found.total and found.total.made_of:
        sheet.set_field("total", _derived(sheet, found.total.amount, found.total.made_of))
    elif found.total:
        sheet.set_field("total", _value(sheet, found.total))


def _complete(sheet: Sheet, found: Reckoning, entries: list[Entry]) -> None:
    """What only a paper has: whether its prices include tax, the amount due, and doubts about sums left over."""
    fields, total = sheet.order.fields, found.total
    sheet.order.prices_include_tax = found.includes_tax
    if total and found.is_confirmed and "tax_total" in fields and not found.net:
        sheet.set_field("net_total", _derived(sheet, total.amount - found.tax, [total, *found.taxes]))
    for entry in found.unexplained:
        sheet.doubt(
            f"“{shorten(entry.label, 60)}”, {grouped(entry.amount, 2)}, is no part of the total that was read.",
            [entry.span],
        )
    if total:
        _set_amount_due(sheet, found, total, entries)


def _set_amount_due(sheet: Sheet, found: Reckoning, total: Entry, entries: list[Entry]) -> None:
    dues = [entry for entry in entries if entry.kind == "amount_due" and entry.is_main]
    counted = (found.net, *found.taxes, *(entry for entry, _ in found.charges))
    others = [e for e in entries if e.amount and e.kind not in SUMMING and e not in counted]
    others = sorted(others, key=lambda e: (e.kind not in ("paid", "earlier"), abs(e.row - total.row)))[:6]
    steps = {
        abs(sum(signed, Decimal(0)))
        for count in range(4)
        for chosen in itertools.combinations(others, count)
        for signed in itertools.product(*((e.amount, -e.amount) for e in chosen))
    }
    fitting = [due for due in dues if any(abs(abs(due.amount - total.amount) - step) <= ROUNDED for step in steps)]
    unknown = [due for due in dues if due not in fitting and due.is_exact and due.amount]
    if due := next(iter(unknown[-1:] or fitting[-1:] or [due for due in dues if not due.amount]), None):
        value = _value(sheet, due)
        if unknown and not fitting:
            value.doubt = (
                f"It is not the total, {grouped(total.amount, 2)}, and no payment or earlier balance explains that."
            )
        sheet.set_field("amount_due", _value(sheet, fitting[-1]) if fitting else value)
