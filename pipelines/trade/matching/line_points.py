"""What is checked on an invoice's lines and charges."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from pipelines.trade.comparison.descriptions import likeness
from pipelines.trade.matching.bills import Bill, Charged, Claim, Part
from pipelines.trade.matching.orders import Item
from pipelines.trade.matching.points import Point, limit_words, line_cites, percent_of, tidy
from pipelines.trade.matching.result import Query
from pipelines.trade.matching.stated import ZERO, Stated, label_of, names_of
from pipelines.trade.order import figure, text_of
from pipelines.values.numbers import cents, grouped

MOST_OPTIONS, MOST_CITED = 10, 6


def line_points(bill: Bill, in_one_currency: bool) -> Iterator[Point]:
    for claim in bill.claims:
        questions = list(_questions(bill, claim))
        yield from questions
        is_guessed = any(not part.is_sure for part in claim.parts)
        if any(not part.is_converted for part in claim.parts):
            continue
        if in_one_currency:
            yield from (replace(point, is_tentative=is_guessed) for point in _money(bill, claim))
        if bill.counts:
            # Where nothing came at all, one point says so, and the quantity is held against the order alone.
            own = claim if claim.item.order.delivery_count else replace(claim, needs_receipt=False)
            yield from (replace(point, is_tentative=bool(questions)) for point in _quantity(bill, own))
    for part in bill.parts:
        if not part.item and bill.filing.of_line(part.line.index):
            yield _unordered(bill, part)
    if in_one_currency and bill.filing.orders:
        yield from (_charge(bill, charged) for charged in bill.charges if bill.counts or not charged.ordered)
        yield from _discount(bill)


def order_numbers(bill: Bill) -> str:
    return ", ".join(order.number for order in bill.filing.orders)


def _questions(bill: Bill, claim: Claim) -> Iterator[Point]:
    item = claim.item
    unsure = [part.line for part in claim.parts if not part.is_sure] + (item.unsure if claim.needs_receipt else [])
    unconverted = [part.line for part in claim.parts if part.is_sure and not part.is_converted] + claim.unconverted
    for kind, lines in (("pairing", unsure), ("conversion", unconverted)):
        for line in {(line.filed.id, line.name, line.unit): line for line in reversed(lines)}.values():
            source = "this invoice" if line.filed is bill.filed else line.filed.paper.name
            facts = {"source": source, "order": item.order.number, "line": label_of(line.values), "item": item.label}
            facts |= {"unit": line.unit, "base": item.unit}
            query = _pairing(line, [item, *item.order.items]) if kind == "pairing" else _conversion(line, item)
            cites = line_cites([line, *item.lines], *(("unit",) if kind == "conversion" else ("sku", "description")))
            about = f"{line.name} on {source}"
            yield Point(kind, about, facts, cites, max(claim.amount, ZERO), item, queries=[query])


def _pairing(line: Stated, items: list[Item]) -> Query:
    options = list(dict.fromkeys(item.name for item in items))[:MOST_OPTIONS]
    question = f"Which item of the order is {label_of(line.values)} on the {line.filed.paper.name}?"
    return Query(kind="pairing", question=question, options=options, item=line.name, paper=line.filed.id)


def _conversion(line: Stated, item: Item) -> Query:
    question = f"How many “{item.unit}” make one “{line.unit}” of {item.label}?"
    return Query(
        kind="conversion", question=question, item=item.name, unit=line.unit, base=item.unit, paper=line.filed.id
    )


def _money(bill: Bill, claim: Claim) -> Iterator[Point]:
    item, terms = claim.item, bill.terms
    if not item.is_lump_sum:
        beyond = claim.excess  # the last lines are the ones too many
        for part in (part for part in reversed(claim.parts) if part.amount is None or part.net_amount > 0):
            yield _price(bill, part, item, min(beyond, part.net_quantity))
            beyond -= min(beyond, part.net_quantity)
    limits = terms.billed_percent, terms.billed_amount
    if item.is_lump_sum and limits == (None, None):
        yield _above("lump_sum", bill, claim, limit_words(terms.price_percent, terms.price_amount))
    elif limits != (None, None):
        yield _above("billed_sum", bill, claim, limit_words(*limits))


def _price(bill: Bill, part: Part, item: Item, beyond: Decimal) -> Point:
    per, price, rise = figure(item.values, "price_per") or Decimal(1), part.net_price, part.rise
    facts: dict[str, object] = {"order": item.order.number, "line": item.label}
    cites = line_cites([part.line], "unit_price", "amount") + line_cites(item.lines, "unit_price")
    if price is None or part.agreed is None or rise is None:
        lacking = f"Order {item.order.number}" if part.agreed is None else "This invoice"
        why = f"{lacking} gives no price for {item.label} that can be compared. Please confirm the agreed price."
        facts = {"source": f"the price of {item.name}", "why": why}
        return Point("open_point", f"price of {item.name}", facts, cites, part.amount, item)
    excess = max(rise * part.net_quantity, ZERO)
    facts |= {"price": tidy(price * per), "order_price": tidy(part.agreed * per), "rise": tidy(rise * per)}
    facts |= {"per": "" if per == 1 else f" per {grouped(per)}", "percent": percent_of(rise, part.agreed)}
    facts |= {"excess": cents(excess), "limit": limit_words(bill.terms.price_percent, bill.terms.price_amount)}
    return Point("price", f"price of {item.name}", facts, cites, excess, item, max(rise * beyond, ZERO))


def _above(kind: str, bill: Bill, claim: Claim, limit: str) -> Point:
    item, billed = claim.item, cents(claim.amount)
    before = cents(claim.before_amount) if bill.counts else ZERO
    facts: dict[str, object] = {"order": item.order.number, "line": item.label, "billed": billed, "before": before}
    excess = None
    if (ordered := item.amount) is not None:
        excess = before + billed - cents(ordered) if billed > 0 else ZERO
        facts |= {"ordered": cents(ordered), "excess": excess, "percent": percent_of(excess, ordered), "limit": limit}
    cites = line_cites([*(part.line for part in claim.parts), *item.lines], "amount", "unit_price")
    risk = billed if excess is None else min(excess, billed)
    return Point(kind, f"sum billed for {item.name}", facts, cites, risk, item, is_cumulative=True)


def _quantity(bill: Bill, claim: Claim) -> Iterator[Point]:
    item, left = claim.item, claim.left
    if item.is_lump_sum:
        if claim.needs_receipt and claim.amount > 0:
            yield _lump_receipt(claim)
        return
    if any(part.quantity is None for part in claim.parts):
        return  # its price cannot be checked either, and that point says so
    facts: dict[str, object] = {"order": item.order.number, "line": item.label, "unit": f" {item.unit}".rstrip()}
    worth = claim.worth(claim.excess)
    if left is not None:
        figures = {"billed": claim.quantity, "before": claim.before, "received": item.received, "left": left}
        facts |= {name: tidy(count) for name, count in figures.items()} | {"ordered": item.ordered}
        facts |= {"excess": claim.excess, "percent": percent_of(claim.excess, left), "is_short": claim.is_short}
        facts |= {"worth": cents(worth), "limit": limit_words(bill.terms.quantity_percent)}
    counted = item.arrived[-MOST_CITED:] if claim.is_short else []
    cites = line_cites([*(part.line for part in claim.parts), *counted, *item.lines], "quantity")
    asked = item.order.unplaced if claim.is_short and claim.excess else []
    queries = [_pairing(line, [item, *item.order.items]) for line in asked[:MOST_CITED]]
    risk = claim.amount if left is None else worth
    yield Point("quantity", f"quantity of {item.name}", facts, cites, risk, item, is_cumulative=True, queries=queries)


def _lump_receipt(claim: Claim) -> Point:
    """A service that has no quantity is received once a receipt names it, and up to any amount that it gives."""
    item = claim.item
    amounts = [line.amount for line in item.arrived]
    received = sum(filter(None, amounts), ZERO) if None not in amounts else None
    is_covered = received is None or bool(amounts and claim.before_amount + claim.amount - received <= Decimal("0.05"))
    facts = {"order": f"{item.order.number} that covers {item.label}", "deliveries": Decimal(is_covered)}
    cites = line_cites([*(part.line for part in claim.parts), *item.arrived[-MOST_CITED:]], "amount")
    return Point("receipt", f"delivery of {item.name}", facts, cites)


def _unordered(bill: Bill, part: Part) -> Point:
    line, orders = part.line, bill.filing.of_line(part.line.index)
    amount = None if part.amount is None else cents(part.net_amount)
    facts = {"order": ", ".join(order.number for order in orders), "line": label_of(line.values), "amount": amount}
    point = Point("unordered", line.name, facts, line_cites([line]), amount, part)
    billed, words = {claim.item for claim in bill.claims}, text_of(line.values, "description") or line.name
    if amount and names_of(line.values):
        items = [item for order in orders for item in order.items[: 20 * MOST_OPTIONS] if item not in billed]
        items.sort(key=lambda item: -likeness(words, text_of(item.values, "description") or item.name))
        point.queries = [_pairing(line, items)] if items else []
    return point


def _charge(bill: Bill, charged: Charged) -> Point:
    line, terms, excess = charged.parts[0].line, bill.terms, cents(charged.excess)
    facts: dict[str, object] = {"order": order_numbers(bill), "line": line.name, "billed": cents(charged.amount)}
    facts |= {"before": cents(charged.before), "ordered": cents(charged.ordered), "excess": excess}
    facts |= {"percent": percent_of(excess, charged.ordered)}
    facts |= {"limit": limit_words(terms.price_percent, terms.price_amount)}
    if any(part.amount is None for part in charged.parts):
        del facts["excess"]
    allowed = (charge for order in bill.filing.orders for charge in order.charges if charge.charge == line.charge)
    cites = line_cites([*(part.line for part in charged.parts), *allowed], "amount")
    return Point("charge", line.name, facts, cites, min(excess, charged.amount), line, is_cumulative=True)


def _discount(bill: Bill) -> Iterator[Point]:
    """A discount on the whole order is due on each invoice, in its share. Lower prices grant it too."""
    agreed, lines = ZERO, []
    for order in bill.filing.orders:
        own = [charge for charge in order.charges if (charge.amount or 0) < 0 and charge.charge != "prepayment"]
        if own and (goods := sum((item.amount or ZERO for item in order.items), ZERO)):
            parts = (part for part in bill.parts if part.item and part.item.order is order)
            billed = sum((part.net_amount - (part.rise or 0) * part.net_quantity for part in parts), ZERO)
            agreed -= sum((charge.amount or ZERO for charge in own), ZERO) * min(billed / goods, Decimal(1))
            lines += own
    if agreed > 0:
        saved = (min(part.rise or ZERO, ZERO) * part.net_quantity for part in bill.parts)
        granted = bill.unspent - sum(saved, ZERO) - sum((part.net_amount for part in bill.discounts), ZERO)
        excess = cents(agreed - granted)
        facts = {"order": order_numbers(bill), "agreed": cents(agreed), "granted": cents(granted), "excess": excess}
        cites = line_cites([*(part.line for part in bill.discounts), *lines], "amount")
        yield Point("discount", "discount", facts, cites, excess, "discount")
