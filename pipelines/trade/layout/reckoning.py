"""Works out which of the sums outside the table are the net total, the tax, the charges and the total.

Labels say what each may be, and arithmetic chooses. It never passes over a labelled sum to make a paper add up.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from pipelines.trade.layout.accounting import (
    HIGHEST_RATE,
    MOST_TRIED,
    NEAR,
    ROUNDED,
    ZERO,
    Reckoning,
    Signed,
    Sums,
    added_up,
    signed,
    subsets,
)
from pipelines.trade.layout.entries import Entry
from pipelines.trade.layout.geometry import is_money
from pipelines.values.numbers import parse_number
from pipelines.values.periods import PERCENT


def is_round_rate(tax: Decimal, base: Decimal) -> bool:
    rate = tax / base * 100 if base else ZERO
    return 2 <= rate <= HIGHEST_RATE and abs(round(rate * 2) / Decimal(200) * base - tax) <= (NEAR if tax % 1 else 1)


class Reckoner(Sums):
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
        for due, chosen in itertools.product(dues, itertools.islice(subsets(others), 1, None)):
            amount = due.amount + sum(abs(e.amount) if e.kind == "paid" else -e.amount for e in chosen)
            self._unprinted.append(replace(due, amount=amount, made_of=(due, *chosen)))
        return bool(self._unprinted)

    def _best(self, base: Decimal) -> Reckoning | None:
        return max(
            (fit for fit in self._fits(base) if not self._is_outranked(fit, base)), key=self._merit, default=None
        )

    def _fits(self, base: Decimal) -> Iterator[Reckoning]:
        totals = self._of("total", "amount_due")[-MOST_TRIED * 2 :] + [e for e in self._unknown if e.row > self._end]
        for total in totals + self._unprinted:
            for fit in self._with_taxes(total):
                added = total.amount - base - (0 if fit.includes_tax else fit.tax)
                if added and added == -fit.tax and abs(added) <= ROUNDED:
                    continue  # a tax of a few cents would hide within the rounding
                for charges in self._charges_for(added, fit):
                    yield Reckoning(total, fit.taxes, charges, None, fit.includes_tax, fit.tax_of_lines)

    def _with_taxes(self, total: Entry) -> Iterator[Reckoning]:
        labelled = [tax for tax in self._taxes if tax.amount]
        labelled = sorted(labelled, key=lambda tax: not tax.is_main)[:MOST_TRIED]
        stated = [tax for tax in labelled if tax.is_main and self._is_outside(tax)]
        if not any(is_money(self._sheet, tax.cell) or self._is_in_block(tax, total, 3) for tax in stated):
            yield Reckoning(total, [tax for tax in self._taxes if not tax.amount][-1:])
        for chosen in itertools.islice(subsets(labelled, 5), 1, None):
            if added_up(chosen) * total.amount > 0 and abs(added_up(chosen)) * 2 < abs(total.amount):
                yield Reckoning(total, chosen)
                if self._is_included(chosen, total):
                    yield Reckoning(total, chosen, includes_tax=True)
        unknown = [e for e in self._unknown if e.start < total.cell.start and e is not total and total.row - e.row < 8]
        for chosen in itertools.islice(subsets(unknown[-6:], 3), 1, None):
            if self._could_be_tax(chosen, total):
                yield Reckoning(total, chosen)
        for tax in self._line_taxes if not labelled else ():
            yield Reckoning(total, tax_of_lines=tax)

    def _rate(self, entry: Entry) -> Decimal | None:
        found = PERCENT.search(self._sheet.row_text(self._sheet.rows[entry.row]))
        return parse_number(found[1], ".") if found else None

    def _could_be_tax(self, chosen: Sequence[Entry], total: Entry) -> bool:
        tax = added_up(chosen)
        if not 0 < tax / (total.amount or 1) * 100 < HIGHEST_RATE or any(e.amount * tax < 0 for e in chosen):
            return False
        is_in_tax_row = all(any(t.row == e.row for t in self._taxes) for e in chosen)
        if any(t.amount and t.is_main for t in self._taxes) and not is_in_tax_row:
            return False
        is_round = len(chosen) == 1 and is_round_rate(tax, total.amount - tax) and tax * 21 >= total.amount
        is_between = (
            len(chosen) == 1
            and tax * 50 > total.amount
            and any(e.amount == total.amount - tax and e.start < chosen[0].start for e in self._unknown)
        )
        return is_in_tax_row or is_round or (is_between and not total.kind) or all(map(self._rate, chosen))

    def _is_included(self, taxes: Sequence[Entry], total: Entry) -> bool:
        """A total that leaves out its tax by mistake must not pass for one that includes it."""
        sheet, tax = self._sheet, added_up(taxes)
        net = total.amount - tax
        if any(abs(entry.amount - net) <= NEAR for entry in self._entries):
            return True
        rate = self._rate(taxes[0]) if len(taxes) == 1 else None
        if rate and abs(total.amount * rate / 100 - tax) <= NEAR < abs(tax) / 50:
            return False
        if rate and abs(net * rate / 100 - tax) <= NEAR:
            return True
        if abs(tax) > abs(net) * (rate or HIGHEST_RATE) / 100 + 1:
            return False
        is_said = any(sheet.vocabulary.has_word("including", entry.label) for entry in (*taxes, total))
        is_below = all(entry.row > total.row for entry in taxes) and not is_round_rate(tax, total.amount)
        return is_said or is_below or (is_round_rate(tax, net) and not is_round_rate(tax, total.amount))

    def _charges_for(self, added: Decimal, fit: Reckoning) -> Iterator[Signed]:
        """Labelled charges that come to this sum, or else with one or two sums whose labels are unknown."""
        added = round(added, 2)
        # Among many charges, some would come near any sum by chance.
        slips = (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5)
        near = (
            (cents, chosen) for cents in slips for chosen in self._by_sum.get(added + Decimal(cents) / 100, [])[:20]
        )
        found = [chosen for cents, chosen in near if not cents or not chosen or len(self._charges) < 4]
        yield from found
        total = fit.total
        if found or not total:
            return
        free = [e for e in self._unknown if e.is_main and e.label and e is not total and e not in fit.taxes]
        free += [
            e for e in self._of("paid") if total.kind == "total" and e.row < total.row
        ]  # a deposit that it takes off
        free = [e for e in free if e.row > self._end and self._is_alone(e)]
        for chosen in subsets([e for e in free if self._is_in_block(e, total)][:5], 2):
            for amounts in itertools.product(*(dict.fromkeys((e.amount, -abs(e.amount))) for e in chosen)):
                for known in self._by_sum.get(round(added - sum(amounts), 2), [])[:5] if chosen else ():
                    yield (*known, *zip(chosen, amounts, strict=True))

    def _is_outranked(self, fit: Reckoning, base: Decimal) -> bool:
        """A sum that happens to fit must not replace the total that the paper states."""
        total = fit.total
        if total is None:
            return True
        stated = [e for e in self._of("total") if e.is_main and e is not total and self._is_outside(e)]
        others = [e for e in stated if not self._is_explained(e, fit, base) and self._is_same_currency(e, total)]
        if total.kind is None:
            return any(is_money(self._sheet, e.cell) or self._is_in_block(e, total, 9) for e in others)
        if total.kind != "total":
            return any(self._is_in_block(e, total, 9) for e in others if e.is_exact or total.made_of)
        return any(
            e.is_exact and e.row > total.row and abs(e.amount) > abs(total.amount) and self._is_in_block(e, total, 4)
            for e in others
        )

    def _merit(self, fit: Reckoning) -> tuple[float, ...]:
        total = fit.total
        assert total is not None
        merit = {"total": 6.0 if total.is_exact else 5.0, "amount_due": 4.0}.get(total.kind or "", 2.0) - (
            not total.is_main
        ) / 2
        if fit.tax:
            merit += 4 if fit.includes_tax or fit.tax_of_lines else 6 if fit.taxes[0].kind else 5
        if fit.tax and any(abs(total.amount - fit.tax - e.amount) <= NEAR for e in self._of("net_total", None)):
            merit += 2
        merit += fit.includes_tax and self._share_out(fit.taxes, total)
        weights = [
            0.5 if not e.is_charge else 3 * (self._must_count(e, total) and e.kind != "withholding")
            for e, _ in fit.charges
        ]
        merit -= sum(not entry.is_charge for entry, _ in fit.charges) if fit.tax else 0
        merit += max(weights, default=0) - 3 * len(self._passed_over(fit))
        summaries = sum(self._sheet.vocabulary.has_word("total", entry.label) for entry, _ in fit.charges)
        is_main = all(tax.is_main for tax in fit.taxes)
        return (
            merit,
            -len(fit.taxes),
            is_main,
            -summaries,
            -len(fit.charges),
            total.row,
            -sum(abs(t.row - total.row) for t in fit.taxes),
        )

    def _share_out(self, taxes: Sequence[Entry], total: Entry) -> bool:
        """Whether several included taxes, each at its own rate, have room in the total beside each other."""
        rates = [rate for tax in taxes if (rate := self._rate(tax))]
        if len(set(rates)) < max(len(taxes), 2):
            return False
        gross = sum((tax.amount * (100 + rate) / rate for tax, rate in zip(taxes, rates, strict=True)), ZERO)
        return abs(gross) <= abs(total.amount) + sum((NEAR * 100 / rate for rate in rates), ZERO)

    def _as_labelled(self) -> Reckoning:
        """Where nothing adds up, or there is nothing to add up."""
        totals = self._of("total", "amount_due")
        total = max(
            totals, key=lambda e: (e.is_main, e.kind == "total" or not e.is_exact, e.is_exact, e.row), default=None
        )
        taxes = [tax for tax in self._taxes if tax.is_main] or self._taxes
        if total and total.kind == "total" and taxes and taxes[-1].row > total.row:
            total = next((e for e in totals if e.kind == "amount_due" and e.row > taxes[-1].row), total)
        summing = [tax for tax in taxes if abs(added_up(taxes) - 2 * tax.amount) <= NEAR]
        taxes = summing[-1:] if summing and len({tax.label for tax in taxes}) + len(taxes) > 2 else taxes
        charges = [
            e
            for e in self._entries
            if e.is_charge and (not self._sheet.stands_alone or (not total and e.is_main and e.row > self._first))
        ]
        return Reckoning(total, taxes, tuple((entry, signed(entry)) for entry in charges))

    def _before_net(self, fit: Reckoning) -> Signed:
        """The charges that lead from the lines to a stated net total."""
        for net in reversed(self._of("net_total")) if self._goods is not None else ():
            for chosen in self._by_sum.get(round(net.amount - (self._goods or ZERO), 2), []):
                return tuple(pair for pair in chosen if pair not in fit.charges)
        return ()

    def _net(self, fit: Reckoning) -> Entry | None:
        labelled = self._of("net_total")
        used = (fit.total, *fit.taxes, *(entry for entry, _ in fit.charges))
        others = [
            e for e in self._of("total", None) if e not in used and (fit.tax or fit.charges) and e.row > self._first
        ]
        wanted = fit.total.amount - fit.tax if fit.total else None
        exact = [e for e in (*others, *labelled) if wanted is not None and abs(e.amount - wanted) <= ROUNDED]
        steps = [] if fit.includes_tax else [e for e in (*others, *labelled) if self._is_subtotal(e, fit)]
        fitting = [e for e in (*steps, *exact) if e.kind == "net_total"]
        if fitting:
            return max(reversed(fitting), key=lambda e: (e in exact, e.is_main))
        wrong = [e for e in labelled if e.is_main and not self._is_subtotal(e, fit) and not self._is_before_lines(e)]
        wrong = [
            e
            for e in wrong
            if not fit.is_confirmed or (fit.total and self._is_in_block(e, fit.total) and e.row > self._end)
        ]
        if not wrong and not exact and fit.total and fit.taxes:  # "Total", then the tax, then "Total" again
            first = [
                e for e in others if e.is_exact and e.is_main and self._end < e.row < fit.taxes[0].row < fit.total.row
            ]
            wrong = [
                e for e in first if self._is_in_block(e, fit.total) and not self._is_explained(e, fit, self._goods)
            ]
        return next(iter(wrong[-1:] or exact[-1:] or steps[-1:]), None)
