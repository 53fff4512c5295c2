"""Each document's own sums, as things for the rules to check."""

from collections.abc import Iterator
from decimal import Decimal

from pipelines.chain.checks import Subject
from pipelines.chain.evidence import Evidence
from pipelines.trade.layout.products import leeway, printed_price
from pipelines.trade.order import TOTALS, Line, Order, figure, line_amount, line_name, lines_total
from pipelines.values.numbers import cents, grouped


def own_sums(order: Order, document: str) -> Iterator[Subject]:
    for line in order.lines:
        if subject := line_sum(line, document):
            yield subject
    net, tax, total = (figure(order.fields, name) for name in TOTALS)
    goods = lines_total(order.lines) if order.form == "table" and not order.only_changes else None
    charges = sum((Decimal(charge.amount.value or 0) for charge in order.charges), Decimal(0))
    if net is not None and goods is not None:
        sums = {**_with_charges("the lines", goods, order), "the lines less tax": goods - (tax or 0)}
        yield nearest_sum("net_sum", f"net total of {document}", document, net, sums, order.fields["net_total"].quotes)
    base = net if net is not None else goods
    if total is not None and base is not None and order.form == "table":
        name = "the net total" if net is not None else "the lines"
        if goods is not None and net is not None and abs(goods - net) * 50 <= 1:
            sums = {f"{name}{' and charges' * bool(charges)}": base + charges}
        else:
            sums = _with_charges(name, base, order)
        if tax is not None:
            sums = {f"{words} and tax": amount + tax for words, amount in sums.items()} | {
                "the lines with their tax": goods or base
            }
        elif (taxes := _tax_of_lines(order.lines)) is not None:
            sums |= {f"{words} and tax": amount + taxes for words, amount in sums.items()}
        yield nearest_sum("total_sum", f"total of {document}", document, total, sums, order.fields["total"].quotes)


def tax_percent(order: Order) -> Decimal | None:
    net, tax, total = (figure(order.fields, name) for name in TOTALS)
    base = total - tax if total is not None and tax is not None else net or lines_total(order.lines)
    return round(tax / base * 100, 1) if tax is not None and base else None


def line_sum(line: Line, document: str, usual_rate: Decimal | None = None) -> Subject | None:
    """`usual_rate` is the tax rate of a line that states none."""
    expected, stated, quantity = line_amount(line), figure(line, "amount"), figure(line, "quantity")
    if expected is None or stated is None or quantity is None:
        return None
    per = figure(line, "price_per") or Decimal(1)
    words = f"{grouped(quantity)} × {grouped(line['unit_price'].shown, 2)}" + f" ÷ {grouped(per)}" * (per != 1)
    if stated < 0 < expected:  # a refund may show its minus at the amount only
        words, expected = f"{words}, given back", -expected
    sums = {words: expected}
    if (off := figure(line, "discount")) and line["unit_price"].read_by != "derived":
        sums[f"{words} {'less' if off > 0 else 'plus'} {grouped(abs(off), 2)}"] = expected - off * (
            1 if expected > 0 else -1
        )
        sums[f"{words} less {grouped(off)}%"] = expected * (1 - off / 100)
    if rate := figure(line, "tax_rate") or usual_rate:
        sums[f"{words} with tax"] = expected * (1 + rate / 100)
        sums[f"{words} without its tax"] = expected / (1 + rate / 100)
    if tax := figure(line, "tax_amount"):
        sums[f"{words} with tax of {grouped(tax, 2)}"] = expected + tax
    if abs(expected - stated) <= leeway(quantity, printed_price(line), per):
        sums[f"{words}, before these were rounded"] = stated
    quotes = [quote for name in ("amount", "quantity", "unit_price") for quote in line[name].quotes]
    return nearest_sum("line_sum", f"{line_name(line)} in {document}", document, stated, sums, quotes)


def _with_charges(name: str, amount: Decimal, order: Order) -> dict[str, Decimal]:
    """A subtotal may stand above, between or below the charges."""
    charges = [Decimal(charge.amount.value or 0) for charge in order.charges]
    sums = {f"{name} and charges": amount + sum(charges)} if charges else {}
    for count in range(1, len(charges)):
        sums[f"{name} and the first {count} charges"] = amount + sum(charges[:count])
        sums[f"{name} and the last {count} charges"] = amount + sum(charges[-count:])
    return {**sums, name: amount}


def _tax_of_lines(lines: list[Line]) -> Decimal | None:
    taxes = [(line_amount(line) or 0) * rate / 100 for line in lines if (rate := figure(line, "tax_rate"))]
    return sum(taxes, Decimal(0)) if taxes else None


def nearest_sum(
    kind: str, about: str, document: str, stated: Decimal, sums: dict[str, Decimal], quotes: list[Evidence]
) -> Subject:
    """Of the ways in which documents add up, the one that fits exactly; else the first, which is the usual one."""
    words = next((words for words, amount in sums.items() if abs(cents(amount) - stated) * 50 <= 1), next(iter(sums)))
    expected = cents(sums[words])
    facts = {"document": document, "sum": words, "stated": stated, "expected": expected, "gap": abs(stated - expected)}
    return Subject(kind, about, facts, quotes, stated - expected)
