"""A paper's own sums, as things for the rules to check."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from pipelines.chain.checks import Subject
from pipelines.trade.comparison.arithmetic import line_sum, nearest_sum
from pipelines.trade.order import TOTALS, Line, figure, lines_total
from pipelines.trade.paper import Paper

MOST_CHARGES = 8  # beyond these, a subtotal is taken to hold all of them or none
ZERO = Decimal(0)


def paper_sums(paper: Paper, name: str) -> Iterator[Subject]:
    """Of the kinds "line_sum", "net_sum" and "total_sum", with the facts document, sum, stated, expected and gap."""
    net, tax, total = (figure(paper.fields, field) for field in TOTALS)
    goods = lines_total(paper.lines) if paper.lines or not paper.charges else ZERO
    charges = [Decimal(charge.amount.value or 0) for charge in paper.charges]
    is_added = bool(tax and goods and total and abs(goods + sum(charges) + tax - total) * 20 <= 1)
    for line in paper.lines:
        # A price of zero beside an amount says that the line has no price. Only the total can check it then.
        is_unpriced = figure(line, "unit_price") == 0 and bool(figure(line, "amount")) and (net, total) != (None, None)
        if not is_unpriced and (subject := _line_sum(line, name, _rate(net, tax), is_added)):
            yield subject
    doubt = "A line has no amount, so the lines could not be added up." if goods is None and paper.lines else None
    if net is not None and (goods is not None or doubt) and paper.kind != "delivery_note":
        sums = _net_sums(paper, goods, charges, tax or ZERO) if goods is not None else {"the lines": net}
        quotes = paper.fields["net_total"].quotes
        yield replace(nearest_sum("net_sum", f"net total of {name}", name, net, sums, quotes), doubt=doubt)
    if total is not None and (goods is not None or net is not None or doubt) and paper.kind != "delivery_note":
        sums = _total_sums(paper, goods, charges, net) or {"the lines": total}
        quotes = paper.fields["total"].quotes
        subject = nearest_sum("total_sum", f"total of {name}", name, total, sums, quotes)
        yield replace(subject, doubt=doubt if net is None else None)


def _line_sum(line: Line, name: str, rate: Decimal | None, is_tax_added: bool) -> Subject | None:
    """Where the tax is added to the lines, an amount that holds it already is taxed twice."""
    subject = line_sum(line, name, rate)
    if subject and is_tax_added and "with tax" in str(subject.facts["sum"]):
        return line_sum({field: value for field, value in line.items() if not field.startswith("tax_")}, name)
    return subject


def _rate(net: Decimal | None, tax: Decimal | None) -> Decimal | None:
    return round(tax / net * 100, 1) if net and tax else None


def _partial_sums(charges: list[Decimal]) -> list[Decimal]:
    """Any of the charges may stand above the subtotal. All of them come first, and none last."""
    counts = range(len(charges), -1, -1) if len(charges) <= MOST_CHARGES else (len(charges), 0)
    return [sum(chosen, ZERO) for count in counts for chosen in itertools.combinations(charges, count)]


def _net_sums(paper: Paper, goods: Decimal, charges: list[Decimal], tax: Decimal) -> dict[str, Decimal]:
    less = " less tax" if paper.prices_include_tax else ""
    sums: dict[str, Decimal] = {}
    for added in _partial_sums(charges):
        sums.setdefault(
            f"the lines{f' and charges of {added:,}' if added else ''}{less}", goods + added - (tax if less else 0)
        )
    if not less and _amounts_have_tax(paper):
        sums["the lines less tax"] = goods - tax
    return sums


def _amounts_have_tax(paper: Paper) -> bool:
    """Prices without tax, and amounts with it."""
    return any("with tax" in str(s.facts["sum"]) for line in paper.lines if (s := line_sum(line, "")))


def _total_sums(paper: Paper, goods: Decimal | None, charges: list[Decimal], net: Decimal | None) -> dict[str, Decimal]:
    """Every charge counts exactly once: in the net total, or after it."""
    tax, added = figure(paper.fields, "tax_total"), sum(charges, ZERO)
    and_tax, taxed = (" and tax", tax) if tax is not None else ("", ZERO)
    if net is None:
        if goods is None:
            return {}
        words = f"the lines{' and charges' * bool(charges)}"
        return {words: goods + added} if paper.prices_include_tax else {words + and_tax: goods + added + taxed}
    base = None if goods is None else goods - (taxed if paper.prices_include_tax else 0)
    within = [part for part in _partial_sums(charges) if base is not None and abs(base + part - net) * 20 <= 1]
    after = [added - part for part in within or _partial_sums(charges)]
    return {
        f"the net total{f' and charges of {rest:,}' if rest else ''}{and_tax}": net + rest + taxed for rest in after
    }
