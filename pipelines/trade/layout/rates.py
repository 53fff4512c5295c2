"""Holds the tax, and each charge, against the percentage that the paper gives for it."""

import itertools
import re
from collections.abc import Iterator
from decimal import Decimal

from pipelines.trade.layout.accounting import NEAR, ZERO, Reckoning
from pipelines.trade.layout.entries import Entry
from pipelines.trade.order import Line, figure, lines_total
from pipelines.trade.sheet import Sheet
from pipelines.values.numbers import cents, grouped, parse_number, plain_number
from pipelines.values.periods import PERCENT
from pipelines.values.text import shorten

MOST_PARTS = 12  # among more, some would come to any sum by chance
HALF_CENT = Decimal("0.005")
UNSAID = "The tax was taken as included in the prices, but nothing on the paper shows that."
SAID_WITHOUT = "The prices are said to be without tax, but the total does not add it."


def stated_rate(sheet: Sheet, entry: Entry) -> Decimal | None:
    """The one percentage between its label's start and its figure. "10+5%" is two."""
    text = sheet.text[entry.start : entry.cell.start]
    rates = PERCENT.findall(text)
    return parse_number(rates[0], ".") if len(rates) == 1 and not re.search(r"\d ?[+/] ?\d", text) else None


def doubts_of_rates(sheet: Sheet, found: Reckoning) -> Iterator[tuple[str, list[Entry]]]:
    """For sums that add up. Each doubt comes with the entries that it is about."""
    if not found.total or not found.is_confirmed:
        return
    shares = _Shares(sheet, found, found.total.amount)
    taxes = [] if shares.taxes_cover_all() else found.taxes
    for entry in (*taxes, *(entry for entry, _ in found.charges if shares.has_own_rate(entry))):
        rate = stated_rate(sheet, entry)
        if rate is not None and entry.amount and not shares.is_share(entry, rate):
            label, amount = shorten(entry.label, 60), grouped(entry.amount, 2)
            yield f"“{label}”, {amount}, is not {plain_number(rate)}% of the lines, or of any of them.", [entry]
            return
    if found.taxes and (expected := shares.other_tax_of_lines()) is not None:
        message = f"The tax is {grouped(found.tax, 2)}, but the rates of the lines give {grouped(expected, 2)}."
        yield message, [*found.taxes]
    elif found.includes_tax and (why := shares.against_inclusion()):
        yield why, [*found.taxes]


class _Shares:
    def __init__(self, sheet: Sheet, found: Reckoning, total: Decimal) -> None:
        self._sheet, self._found, self._total, self._lines = sheet, found, abs(total), sheet.order.lines
        self._net = self._total - abs(found.tax)
        self._charges = [amount for _, amount in found.charges]

    def _slack(self, amount: Decimal) -> Decimal:
        """Each line's share may have been rounded, and some countries round to five cents or to whole units."""
        step = min(Decimal(1), abs(amount) / 20) if not amount % 1 else HALF_CENT * 10 if not amount * 20 % 1 else NEAR
        return step + HALF_CENT * len(self._lines)

    def taxes_cover_all(self) -> bool:
        """Whether the sums that the taxes are their rates of come to the net total, however that is shared out."""
        pairs = [(tax.amount, rate) for tax in self._found.taxes if (rate := stated_rate(self._sheet, tax))]
        off = abs(sum((amount * 100 / rate for amount, rate in pairs), ZERO)) - self._net
        return bool(pairs) and abs(off) <= sum(self._slack(amount) * 100 / rate for amount, rate in pairs)

    def has_own_rate(self, charge: Entry) -> bool:
        """The percentage beside a charge may be that of the tax on it."""
        taxed = {ZERO, *(stated_rate(self._sheet, tax) for tax in self._found.taxes)}
        taxed |= {figure(line, "tax_rate") for line in self._lines}
        is_named = PERCENT.search(charge.label) and not self._sheet.vocabulary.has_word("tax", charge.label)
        return bool(is_named) and stated_rate(self._sheet, charge) not in taxed

    def is_share(self, entry: Entry, rate: Decimal) -> bool:
        """Of a printed sum, or of some lines and charges: tax may be due on a part only."""
        amount, is_tax = abs(entry.amount), entry in self._found.taxes
        is_within = is_tax and self._found.includes_tax
        parts = [lines_total([line]) or ZERO for line in self._lines]
        others = [sum_ for other, sum_ in self._found.charges if other is not entry]
        others += [tax.amount for tax in self._found.taxes if tax is not entry and not self._found.includes_tax]
        wholes = {sum(parts, ZERO) + added for added in _partial_sums(others[:MOST_PARTS])}
        is_spread = len(parts) + len(others) > MOST_PARTS or (is_tax and self._has_discount())
        if is_spread and rate and amount <= max(map(abs, wholes)) * rate / 100:
            return True
        bases = wholes if is_spread else _partial_sums(parts + others)
        shares = [base * rate / (100 + rate * is_within) for base in bases]
        shares += [base * rate / 100 for base in (self._net, *self._printed(is_tax))]
        shares += [] if is_tax else [self._total * rate / 100]
        return any(abs(abs(share) - amount) <= self._slack(amount) for share in shares)

    def _printed(self, is_tax: bool) -> Iterator[Decimal]:
        """A charge may be a share of a sum that is not billed, such as a contract's."""
        amounts = [*self._charges, *(lines_total([line]) or ZERO for line in self._lines)]
        most = self._net + sum((abs(amount) for amount in amounts), ZERO) * 2
        return (sum_ for sum_ in self._sheet.sums if not is_tax or (sum_ <= most and sum_ != self._total))

    def _has_discount(self) -> bool:
        """It may lower what is taxed by a sum that is not printed."""
        is_offered = self._sheet.vocabulary.has_word("early_payment", self._sheet.own_text)
        return is_offered or any(amount < 0 for amount in self._charges)

    def other_tax_of_lines(self) -> Decimal | None:
        """What their rates give, if that is not the tax. Charges may bear any of the rates."""
        rates = [self._percent(line) for line in self._lines]
        pairs = [(lines_total([ln]) or ZERO, r) for ln, r in zip(self._lines, rates, strict=True) if r is not None]
        is_headed = "tax_rate" in map(self._sheet.vocabulary.columns.within, self._sheet.order.columns)
        if not pairs or len(pairs) < len(rates) or not is_headed:
            return None
        if not self._found.tax and self._sheet.vocabulary.has_word("reverse_charge", self._sheet.own_text):
            return None  # the rates are those that the buyer accounts for
        expected = sum((amount * r / (100 + r * self._found.includes_tax) for amount, r in pairs), ZERO)
        slack = self._slack(self._found.tax) + sum(map(abs, self._charges)) * Decimal("0.3")
        slack += abs(expected) / 20 if self._has_discount() else 0
        stated = (self._found.tax, *(tax.amount for tax in self._found.taxes))  # two taxes may each have the rate
        return None if any(abs(abs(tax) - abs(expected)) <= slack for tax in stated) else cents(expected)

    def _percent(self, line: Line) -> Decimal | None:
        """A bare figure may be a tax code."""
        quote = line["tax_rate"].evidence if "tax_rate" in line else None
        return figure(line, "tax_rate") if quote and "%" in self._sheet.text[quote.start : quote.end + 2] else None

    def against_inclusion(self) -> str | None:
        sheet, found = self._sheet, self._found
        has = sheet.vocabulary.has_word
        headings = [heading for heading, role in sheet.order.columns.items() if role == "amount"]
        if any(has("without", heading) and not has("including", heading) for heading in headings):
            return SAID_WITHOUT
        rows = (sheet.row_text(row) for row in sheet.rows)
        is_said = any(has("including", text) and has("tax", text) for text in rows)
        has_rates = all(stated_rate(sheet, tax) for tax in found.taxes) or any("tax_rate" in ln for ln in self._lines)
        rate = abs(found.tax) / (self._net or 1) * 100
        is_round = abs(round(rate * 2) * self._net / 200 - abs(found.tax)) <= NEAR
        return None if is_said or has_rates or is_round or self._net in sheet.sums else UNSAID


def _partial_sums(amounts: list[Decimal]) -> set[Decimal]:
    sizes = range(len(amounts) + 1)
    return {sum(chosen, ZERO) for size in sizes for chosen in itertools.combinations(amounts, size)}
