"""Tells which of the sums outside the table a reckoning accounts for, and which it passes over."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from pipelines.trade.layout.entries import Entry
from pipelines.trade.order import figure
from pipelines.trade.sheet import Sheet, overlap
from pipelines.values.currencies import find_currency

NEAR = Decimal("0.02")
ROUNDED = Decimal("0.05")
HIGHEST_RATE = 30
MOST_TRIED = 8  # of each kind of entry
TAKEN_OFF = ("discount", "withholding")
Signed = tuple[tuple[Entry, Decimal], ...]
ZERO = Decimal(0)


@dataclass
class Reckoning:
    total: Entry | None = None
    taxes: Sequence[Entry] = ()
    charges: Signed = ()
    net: Entry | None = None
    includes_tax: bool = False  # the lines do
    tax_of_lines: Decimal | None = None  # where only the lines state their tax
    is_confirmed: bool = False
    unexplained: list[Entry] = field(default_factory=list)

    @property
    def tax(self) -> Decimal:
        return added_up(self.taxes) if self.tax_of_lines is None else self.tax_of_lines


def signed(entry: Entry) -> Decimal:
    if entry.kind not in TAKEN_OFF:
        return entry.amount
    return abs(entry.amount) if entry.is_reversed else -abs(entry.amount)


def added_up(entries: Sequence[Entry]) -> Decimal:
    return sum((entry.amount for entry in entries), ZERO)


def subsets(entries: Sequence[Entry], most: int = MOST_TRIED) -> Iterator[tuple[Entry, ...]]:
    return (chosen for count in range(most + 1) for chosen in itertools.combinations(entries, count))


class Sums:
    """The entries by kind, and where they stand in relation to the table."""

    def __init__(self, sheet: Sheet, entries: list[Entry], goods: Decimal | None, line_taxes: list[Decimal]) -> None:
        self._sheet, self._entries, self._goods, self._line_taxes = sheet, entries, goods, line_taxes
        self._first, self._end = min(sheet.table_rows, default=-1), max(sheet.table_rows, default=-1)
        self._taxes = self._of("tax_total")
        self._charges = sorted(
            (e for e in entries if e.is_charge and e.amount), key=lambda e: (not e.is_main, e.row < self._first)
        )[: MOST_TRIED + 2]
        unknown = [entry for entry in entries if entry.kind is None and entry.amount]
        self._unknown = sorted(unknown, key=lambda e: (e.row < self._end, abs(e.row - self._end)))[: MOST_TRIED * 3]
        self._unprinted: list[Entry] = []
        self._by_sum: dict[Decimal, list[Signed]] = {}
        for chosen in subsets(self._charges, 6):
            self._by_sum.setdefault(round(sum(map(signed, chosen), ZERO), 2), []).append(
                tuple((e, signed(e)) for e in chosen)
            )

    def _of(self, *kinds: str | None) -> list[Entry]:
        return [entry for entry in self._entries if entry.kind in kinds]

    def _is_outside(self, entry: Entry) -> bool:
        return not self._first <= entry.row <= self._end

    def _is_alone(self, entry: Entry) -> bool:
        """With further figures beside it, it is more likely a line that was missed."""
        cells = [cell for cell in self._sheet.rows[entry.row].cells if entry.start <= cell.start < entry.cell.start]
        return not any(self._sheet.figure(cell) and "%" not in self._sheet.words(cell) for cell in cells)

    def _is_in_block(self, entry: Entry, total: Entry, below: int = 0) -> bool:
        """Whether it stands in the column of sums that ends with the total."""
        rows = self._sheet.rows
        start = self._first if total.row > self._first else total.row - MOST_TRIED
        is_under = not rows[entry.row].page or overlap(entry.cell, total.cell) > -rows[entry.row].height
        return is_under and start < entry.row <= total.row + below

    def _is_same_currency(self, one: Entry, other: Entry) -> bool:
        first, second = (find_currency(self._sheet.row_text(self._sheet.rows[e.row])) for e in (one, other))
        if first and not second:  # only another currency among the sums makes this one foreign
            signs = (find_currency(self._sheet.row_text(self._sheet.rows[e.row])) for e in self._entries if e.kind)
            return all({*first.codes} & {*sign.codes} for sign in signs if sign)
        return not first or not second or bool({*first.codes} & {*second.codes})

    def _steps(self, fit: Reckoning, base: Decimal | None) -> set[Decimal]:
        """The sums on the way from the lines to the total."""
        amounts = [amount for _, amount in fit.charges][:MOST_TRIED]
        partial = {sum(chosen, ZERO) for n in range(len(amounts) + 1) for chosen in itertools.combinations(amounts, n)}
        return set() if base is None else {base + added for added in partial}

    def _is_explained(self, entry: Entry, fit: Reckoning, base: Decimal | None) -> bool:
        steps = self._steps(fit, base)
        total = fit.total.amount if fit.total else ZERO
        known = {total, total - fit.tax, fit.tax, *steps, *(step + fit.tax for step in steps)}
        known |= {abs(amount) for _, amount in fit.charges} | {tax.amount for tax in fit.taxes}
        known |= {
            total + sign * e.amount
            for e in self._entries
            if e.kind in ("paid", "earlier") or e.is_charge
            for sign in (1, -1)
        }
        return any(abs(abs(entry.amount) - abs(amount)) <= ROUNDED for amount in known)

    def _must_count(self, entry: Entry, total: Entry) -> bool:
        vocabulary = self._sheet.vocabulary
        is_aside = entry.is_charge and any(
            vocabulary.has_word(kind, entry.label) for kind in ("early_payment", "including")
        )
        is_brief = len(entry.label.split()) < 7
        return (
            entry.is_main and is_brief and not is_aside and entry.kind != "rounding" and self._is_in_block(entry, total)
        )

    def _passed_over(self, fit: Reckoning) -> list[Entry]:
        """Charges and taxes that stand above the total, but are neither in it nor said twice."""
        if fit.total is None:
            return []
        used = [*fit.taxes, *(entry for entry, _ in fit.charges)]
        left = [
            e for e in (*self._charges, *self._taxes) if e.amount and e not in used and self._must_count(e, fit.total)
        ]
        left = [e for e in left if self._is_same_currency(e, fit.total) or e.is_charge][:MOST_TRIED]
        if not left:
            return []
        added = {abs(step) for step in self._steps(fit, ZERO)} | {abs(fit.tax)} | {abs(tax.amount) for tax in fit.taxes}
        repeated = {e for chosen in subsets(left, 5) if abs(sum(map(signed, chosen))) in added for e in chosen}
        return [entry for entry in left if entry not in repeated and not self._is_in_lines(entry)]

    def _is_in_lines(self, entry: Entry) -> bool:
        """The sum of the lines' own discounts, or freight that is a line too."""
        lines, goods = self._sheet.order.lines, self._goods or ZERO
        if not entry.is_charge:
            return False
        is_line = any("amount" in line and Decimal(line["amount"].value or 0) == signed(entry) for line in lines)
        is_before = any(
            abs(other.amount + signed(entry) - goods) <= NEAR for other in self._entries if other is not entry
        )
        is_named = any(
            self._sheet.vocabulary.charge(line["description"].shown) for line in lines if "description" in line
        )
        return (
            is_before
            or (is_line and is_named)
            or (entry.kind == "discount" and any("discount" in line for line in lines))
        )

    def _is_subtotal(self, entry: Entry, fit: Reckoning) -> bool:
        return any(abs(entry.amount - step) <= ROUNDED for step in self._steps(fit, self._goods))

    def _is_before_lines(self, net: Entry) -> bool:
        """A subtotal before the lines' own discounts, or one of several that make up the lines."""
        nets = [entry for entry in self._of("net_total") if entry.is_main]
        sums = [net.amount + signed(charge) for charge in self._charges]
        sums += [added_up(chosen) for chosen in subsets(nets[:MOST_TRIED], 4) if net in chosen]
        return self._goods is not None and any(abs(amount - self._goods) <= NEAR for amount in sums)

    def _unexplained(self, fit: Reckoning) -> list[Entry]:
        """Sums near the total that it does not account for, where they cast doubt on it."""
        total = fit.total
        if not total or not fit.is_confirmed:
            return []
        near = [
            e for e in self._unknown if e.is_main and e.label and e.row > self._end and self._is_in_block(e, total, 3)
        ]
        near = [e for e in near if not self._is_explained(e, fit, self._goods)]
        doubtful = [
            e
            for e in near
            if total.kind is None
            or (e.row > total.row and abs(e.amount) > abs(total.amount) and not self._is_balanced(e, total))
        ]
        if total.kind is None and not fit.tax:  # it may be the net total
            higher = (
                e
                for e in self._unknown
                if e.start > total.start and 1 < e.amount / total.amount < 1 + Decimal(HIGHEST_RATE) / 100
            )
            doubtful += [entry for entry in itertools.islice(higher, 1) if entry not in doubtful]
        nets = [e for e in self._of("net_total") if e.is_main and e is not fit.net and self._is_outside(e)]
        nets = [e for e in nets if self._is_in_block(e, total) and not self._is_before_lines(e)]
        doubtful += [e for e in nets if not self._is_explained(e, fit, self._goods) and not self._is_group_sum(e)]
        return [entry for entry in self._passed_over(fit) if not entry.is_charge] + doubtful

    def _is_group_sum(self, entry: Entry) -> bool:
        """The subtotal of the last few lines, or of those with one tax rate."""
        lines = self._sheet.order.lines
        sums = set(itertools.accumulate(figure(line, "amount") or ZERO for line in reversed(lines)))
        for rate in {figure(line, "tax_rate") for line in lines}:
            sums.add(sum((figure(line, "amount") or ZERO for line in lines if figure(line, "tax_rate") == rate), ZERO))
        return entry.amount in sums

    def _is_balanced(self, entry: Entry, total: Entry) -> bool:
        """As the cash that was handed over is by the change."""
        return any(
            abs(entry.amount - total.amount) == abs(other.amount) for other in self._entries if other.row > total.row
        )
