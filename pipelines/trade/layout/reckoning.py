"""Works out which of the sums outside the table are the net total, the tax, the charges and the total.

Labels say what each may be, and arithmetic chooses. It never passes over a labelled sum to make a paper add up.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from pipelines.trade.layout.entries import Entry
from pipelines.trade.order import figure
from pipelines.trade.sheet import Sheet, overlap
from pipelines.values.currencies import find_currency
from pipelines.values.numbers import parse_number
from pipelines.values.periods import PERCENT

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
        return _sum(self.taxes) if self.tax_of_lines is None else self.tax_of_lines


def signed(entry: Entry) -> Decimal:
    return -abs(entry.amount) if entry.kind in TAKEN_OFF else entry.amount


def _sum(entries: Sequence[Entry]) -> Decimal:
    return sum((entry.amount for entry in entries), ZERO)


def _subsets(entries: Sequence[Entry], most: int = MOST_TRIED) -> Iterator[tuple[Entry, ...]]:
    return (chosen for count in range(most + 1) for chosen in itertools.combinations(entries, count))


def is_round_rate(tax: Decimal, base: Decimal) -> bool:
    rate = tax / base * 100 if base else ZERO
    return 2 <= rate <= HIGHEST_RATE and abs(round(rate * 2) / Decimal(200) * base - tax) <= (NEAR if tax % 1 else 1)


class Reckoner:
    def __init__(self, sheet: Sheet, entries: list[Entry], goods: Decimal | None, line_taxes: list[Decimal]) -> None:
        self._sheet, self._entries, self._goods, self._line_taxes = sheet, entries, goods, line_taxes
        self._first, self._end = min(sheet.table_rows, default=-1), max(sheet.table_rows, default=-1)
        self._taxes = self._of("tax_total")
        self._charges = sorted((e for e in entries if e.is_charge and e.amount), key=lambda e: (not e.is_main, e.row < self._first))[:MOST_TRIED + 2]
        unknown = [entry for entry in entries if entry.kind is None and entry.amount]
        self._unknown = sorted(unknown, key=lambda e: (e.row < self._end, abs(e.row - self._end)))[: MOST_TRIED * 2]
        self._unprinted: list[Entry] = []
        self._by_sum: dict[Decimal, list[Signed]] = {}
        for chosen in _subsets(self._charges, 6):
            self._by_sum.setdefault(round(sum(map(signed, chosen), ZERO), 2), []).append(tuple((e, signed(e)) for e in chosen))

    def _of(self, *kinds: str | None) -> list[Entry]:
        return [entry for entry in self._entries if entry.kind in kinds]

    def reckon(self) -> Reckoning:
        nets = [entry.amount for entry in reversed(self._of("net_total")) if entry.is_main][:3]
        found = self._best(self._goods) if self._goods is not None else None
        if not found and self._goods is not None and self._add_unprinted_totals():
            found = self._best(self._goods)
        if found:
            found.is_confirmed = True
        else:
            found = next(filter(None, map(self._best, nets)), None) or self._as_labelled()
            found.charges = (*self._before_net(found), *found.charges)
        found.net = self._net(found)
        if found.net and self._goods is not None and found.net.kind == "net_total" and not found.is_confirmed:
            found.is_confirmed = self._is_subtotal(found.net, found)
        left = [entry for entry in self._passed_over(found) if entry.is_charge]
        found.charges = tuple(sorted((*found.charges, *((e, signed(e)) for e in left)), key=lambda pair: pair[0].start))
        found.unexplained = self._unexplained(found)
        return found

    def _add_unprinted_totals(self) -> bool:
        """A paper may go straight to the amount due, less a payment or with an earlier balance."""
        dues, others = self._of("amount_due")[-2:], [e for e in self._of("paid", "earlier") if e.amount][-3:]
        for due, chosen in itertools.product(dues, itertools.islice(_subsets(others), 1, None)):
            amount = due.amount + sum(abs(e.amount) if e.kind == "paid" else -e.amount for e in chosen)
            self._unprinted.append(replace(due, amount=amount, made_of=(due, *chosen)))
        return bool(self._unprinted)

    def _best(self, base: Decimal) -> Reckoning | None:
        return max((fit for fit in self._fits(base) if not self._is_outranked(fit, base)), key=self._merit, default=None)

    def _fits(self, base: Decimal) -> Iterator[Reckoning]:
        totals = self._of("total", "amount_due")[-MOST_TRIED * 2 :] + [e for e in self._unknown if e.row > self._end]
        for total in totals + self._unprinted:
            for fit in self._with_taxes(total):
                added = total.amount - base - (0 if fit.includes_tax else fit.tax)
                for charges in self._charges_for(added, fit):
                    yield Reckoning(total, fit.taxes, charges, None, fit.includes_tax, fit.tax_of_lines)

    def _with_taxes(self, total: Entry) -> Iterator[Reckoning]:
        labelled = [tax for tax in self._taxes if tax.amount]
        labelled = sorted(labelled, key=lambda tax: not tax.is_main)[:MOST_TRIED]
        if not any(tax.is_main and self._is_in_block(tax, total, 3) for tax in labelled):
            yield Reckoning(total, [tax for tax in self._taxes if not tax.amount][-1:])
        for chosen in itertools.islice(_subsets(labelled, 5), 1, None):
            if _sum(chosen) * total.amount > 0 and abs(_sum(chosen)) * 2 < abs(total.amount):
                yield Reckoning(total, chosen)
                if self._is_included(chosen, total):
                    yield Reckoning(total, chosen, includes_tax=True)
        unknown = [e for e in self._unknown if e.start < total.cell.start and e is not total and total.row - e.row < 8]
        for chosen in itertools.islice(_subsets(unknown[:MOST_TRIED], 3), 1, None):
            if self._could_be_tax(chosen, total):
                yield Reckoning(total, chosen)
        for tax in self._line_taxes if not labelled else ():
            yield Reckoning(total, tax_of_lines=tax)

    def _rate(self, entry: Entry) -> Decimal | None:
        found = PERCENT.search(self._sheet.row_text(self._sheet.rows[entry.row]))
        return parse_number(found[1], ".") if found else None

    def _could_be_tax(self, chosen: Sequence[Entry], total: Entry) -> bool:
        tax = _sum(chosen)
        if not 0 < tax / (total.amount or 1) * 100 < HIGHEST_RATE or any(e.amount * tax < 0 for e in chosen):
            return False
        is_in_tax_row = all(any(t.row == e.row for t in self._taxes) for e in chosen)
        if any(t.amount and t.is_main for t in self._taxes) and not is_in_tax_row:
            return False
        is_round = len(chosen) == 1 and is_round_rate(tax, total.amount - tax) and tax * 21 >= total.amount
        return is_in_tax_row or is_round or all(map(self._rate, chosen))

    def _is_included(self, taxes: Sequence[Entry], total: Entry) -> bool:
        """A total that leaves out its tax by mistake must not pass for one that includes it."""
        sheet, tax = self._sheet, _sum(taxes)
        net = total.amount - tax
        if any(abs(entry.amount - net) <= NEAR for entry in self._entries):
            return True
        if len(taxes) == 1 and (rate := self._rate(taxes[0])) and abs(total.amount * rate / 100 - tax) <= NEAR < abs(tax) / 50:
            return False
        is_said = any(sheet.vocabulary.has_word("including", entry.label) for entry in (*taxes, total))
        is_below = all(entry.row > total.row for entry in taxes) and not is_round_rate(tax, total.amount)
        return is_said or is_below or (is_round_rate(tax, net) and not is_round_rate(tax, total.amount))

    def _charges_for(self, added: Decimal, fit: Reckoning) -> Iterator[Signed]:
        """Labelled charges that come to this sum, or else with one or two sums whose labels are unknown."""
        added = round(added, 2)
        # Among many charges, some would come near any sum by chance.
        slips = (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5)
        near = ((cents, chosen) for cents in slips for chosen in self._by_sum.get(added + Decimal(cents) / 100, [])[:20])
        found = [chosen for cents, chosen in near if not cents or not chosen or len(self._charges) < 4]
        yield from found
        total = fit.total
        if found or not total:
            return
        free = [e for e in self._unknown if e.is_main and e.label and e is not total and e not in fit.taxes]
        free += [e for e in self._of("paid") if total.kind == "total" and e.row < total.row]  # a deposit that it takes off
        free = [e for e in free if e.row > self._end and self._is_alone(e)]
        for chosen in _subsets([e for e in free if self._is_in_block(e, total)][:5], 2):
            for amounts in itertools.product(*(dict.fromkeys((e.amount, -abs(e.amount))) for e in chosen)):
                for known in self._by_sum.get(round(added - sum(amounts), 2), [])[:5] if chosen else ():
                    yield (*known, *zip(chosen, amounts, strict=True))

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

    def _is_outranked(self, fit: Reckoning, base: Decimal) -> bool:
        """A sum that happens to fit must not replace the total that the paper states."""
        total = fit.total
        if total is None:
            return True
        stated = [e for e in self._of("total") if e.is_exact and e.is_main and e is not total and e.row > self._end]
        others = [e for e in stated if not self._is_explained(e, fit, base) and self._is_same_currency(e, total)]
        if total.kind != "total":
            return any(self._is_in_block(e, total, 9) for e in others)
        return any(e.row > total.row and abs(e.amount) > abs(total.amount) and self._is_in_block(e, total, 4) for e in others)

    def _is_same_currency(self, one: Entry, other: Entry) -> bool:
        first, second = (find_currency(self._sheet.row_text(self._sheet.rows[e.row])) for e in (one, other))
        return first is None or (second is not None and bool({*first.codes} & {*second.codes}))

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
        known |= {total + sign * e.amount for e in self._entries if e.kind in ("paid", "earlier") or e.is_charge for sign in (1, -1)}
        return any(abs(abs(entry.amount) - abs(amount)) <= ROUNDED for amount in known)

    def _merit(self, fit: Reckoning) -> tuple[float, ...]:
        total = fit.total
        assert total is not None
        merit = {"total": 6.0 if total.is_exact else 5.0, "amount_due": 4.0}.get(total.kind or "", 2.0) - (not total.is_main) / 2
        if fit.tax:
            merit += 4 if fit.includes_tax or fit.tax_of_lines else 6 if fit.taxes[0].kind else 5
        if fit.tax and any(abs(total.amount - fit.tax - e.amount) <= NEAR for e in self._of("net_total")):
            merit += 2
        weights = [0.5 if not e.is_charge else 3 * (self._must_count(e, total) and e.kind != "withholding") for e, _ in fit.charges]
        merit += max(weights, default=0) - 3 * len(self._passed_over(fit))
        summaries = sum(self._sheet.vocabulary.has_word("total", entry.label) for entry, _ in fit.charges)
        is_main = all(tax.is_main for tax in fit.taxes)
        return merit, -len(fit.taxes), is_main, -summaries, -len(fit.charges), total.row, -sum(abs(t.row - total.row) for t in fit.taxes)

    def _must_count(self, entry: Entry, total: Entry) -> bool:
        vocabulary = self._sheet.vocabulary
        is_aside = entry.is_charge and any(vocabulary.has_word(kind, entry.label) for kind in ("early_payment", "including"))
        is_brief = len(entry.label.split()) < 7
        return entry.is_main and is_brief and not is_aside and entry.kind != "rounding" and self._is_in_block(entry, total)

    def _passed_over(self, fit: Reckoning) -> list[Entry]:
        """Charges and taxes that stand above the total, but are neither in it nor said twice."""
        if fit.total is None:
            return []
        used = [*fit.taxes, *(entry for entry, _ in fit.charges)]
        left = [e for e in (*self._charges, *self._taxes) if e.amount and e not in used and self._must_count(e, fit.total)]
        left = [e for e in left if self._is_same_currency(e, fit.total) or e.is_charge][:MOST_TRIED]
        if not left:
            return []
        added = {abs(step) for step in self._steps(fit, ZERO)} | {abs(fit.tax)} | {abs(tax.amount) for tax in fit.taxes}
        repeated = {e for chosen in _subsets(left, 5) if abs(sum(map(signed, chosen))) in added for e in chosen}
        return [entry for entry in left if entry not in repeated and not self._is_in_lines(entry)]

    def _is_in_lines(self, entry: Entry) -> bool:
        """The sum of the lines' own discounts, or freight that is a line too."""
        lines, goods = self._sheet.order.lines, self._goods or ZERO
        if not entry.is_charge:
            return False
        is_line = any("amount" in line and Decimal(line["amount"].value or 0) == signed(entry) for line in lines)
        is_before = any(abs(other.amount + signed(entry) - goods) <= NEAR for other in self._entries if other is not entry)
        is_named = any(self._sheet.vocabulary.charge(line["description"].shown) for line in lines if "description" in line)
        return is_before or (is_line and is_named) or (entry.kind == "discount" and any("discount" in line for line in lines))

    def _as_labelled(self) -> Reckoning:
        """Where nothing adds up, or there is nothing to add up."""
        totals = self._of("total", "amount_due")
        total = max(totals, key=lambda e: (e.is_main, e.kind == "total" or not e.is_exact, e.is_exact, e.row), default=None)
        taxes = [tax for tax in self._taxes if tax.is_main] or self._taxes
        if total and total.kind == "total" and taxes and taxes[-1].row > total.row:
            total = next((e for e in totals if e.kind == "amount_due" and e.row > taxes[-1].row), total)
        summing = [tax for tax in taxes if abs(_sum(taxes) - 2 * tax.amount) <= NEAR]
        taxes = summing[-1:] if summing and len({tax.label for tax in taxes}) + len(taxes) > 2 else taxes
        charges = [e for e in self._entries if e.is_charge and (not self._sheet.stands_alone or (not total and e.is_main and e.row > self._first))]
        return Reckoning(total, taxes, tuple((entry, signed(entry)) for entry in charges))

    def _before_net(self, fit: Reckoning) -> Signed:
        """The charges that lead from the lines to a stated net total."""
        for net in reversed(self._of("net_total")) if self._goods is not None else ():
            for chosen in self._by_sum.get(round(net.amount - (self._goods or ZERO), 2), []):
                return tuple(pair for pair in chosen if pair not in fit.charges)
        return ()

    def _is_subtotal(self, entry: Entry, fit: Reckoning) -> bool:
        return any(abs(entry.amount - step) <= ROUNDED for step in self._steps(fit, self._goods))

    def _net(self, fit: Reckoning) -> Entry | None:
        labelled = self._of("net_total")
        used = (fit.total, *fit.taxes, *(entry for entry, _ in fit.charges))
        others = [e for e in self._of("total", None) if e not in used and (fit.tax or fit.charges) and e.row > self._first]
        wanted = fit.total.amount - fit.tax if fit.total else None
        exact = [e for e in (*others, *labelled) if wanted is not None and abs(e.amount - wanted) <= ROUNDED]
        steps = [] if fit.includes_tax else [e for e in (*others, *labelled) if self._is_subtotal(e, fit)]
        fitting = [e for e in (*steps, *exact) if e.kind == "net_total"]
        if fitting:
            return max(reversed(fitting), key=lambda e: (e in exact, e.is_main))
        wrong = [e for e in labelled if e.is_main and not self._is_subtotal(e, fit) and not self._is_before_lines(e)]
        wrong = [e for e in wrong if not fit.is_confirmed or (fit.total and self._is_in_block(e, fit.total) and e.row > self._end)]
        if not wrong and not exact and fit.total and fit.taxes:  # "Total", then the tax, then "Total" again
            first = [e for e in others if e.is_exact and e.is_main and self._end < e.row < fit.taxes[0].row < fit.total.row]
            wrong = [e for e in first if self._is_in_block(e, fit.total) and not self._is_explained(e, fit, self._goods)]
        return next(iter(wrong[-1:] or exact[-1:] or steps[-1:]), None)

    def _is_before_lines(self, net: Entry) -> bool:
        """A subtotal before the lines' own discounts, or one of several that make up the lines."""
        nets = [entry for entry in self._of("net_total") if entry.is_main]
        sums = [net.amount + signed(charge) for charge in self._charges]
        sums += [_sum(chosen) for chosen in _subsets(nets[:MOST_TRIED], 4) if net in chosen]
        return self._goods is not None and any(abs(amount - self._goods) <= NEAR for amount in sums)

    def _unexplained(self, fit: Reckoning) -> list[Entry]:
        """Sums near the total that it does not account for, where they cast doubt on it."""
        total = fit.total
        if not total or not fit.is_confirmed:
            return []
        near = [e for e in self._unknown if e.is_main and e.label and e.row > self._end and self._is_in_block(e, total, 3)]
        near = [e for e in near if not self._is_explained(e, fit, self._goods)]
        doubtful = [e for e in near if total.kind is None or (e.row > total.row and abs(e.amount) > abs(total.amount) and not self._is_balanced(e, total))]
        nets = [e for e in self._of("net_total") if e.is_main and e.is_exact and e is not fit.net and e.row > self._end]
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
        return any(abs(entry.amount - total.amount) == abs(other.amount) for other in self._entries if other.row > total.row)
