"""Credit notes: which invoice each is for, and what it takes off that invoice."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from pipelines.trade.matching.bills import Bill, Claim, Part
from pipelines.trade.matching.orders import Order, arrival_order
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.pairing import Catalogue
from pipelines.trade.matching.placing import Placer
from pipelines.trade.matching.reading import is_in_doubt, same_currency
from pipelines.trade.matching.references import NumberIndex, look_up_all
from pipelines.trade.matching.stated import CENT, ZERO, Stated, body_of, names_of
from pipelines.trade.matching.units import times
from pipelines.trade.order import figure
from pipelines.trade.papers.sums import paper_sums


def attach_credits(bills: Sequence[Bill]) -> None:
    """For one supplier. A credit note that is itself in question clears nothing, until a person approves it."""
    numbered, by_order = NumberIndex[Bill](), dict[Order, list[Bill]]()
    credits = [bill for bill in bills if bill.is_credit]
    for bill in (bill for bill in bills if credits and not bill.is_credit):
        numbered.add(bill.said("number") or "", bill)
        for order in bill.filing.orders if bill.counts else []:
            by_order.setdefault(order, []).append(bill)
    for credit in credits:
        if reference := credit.said("invoice_reference"):
            named = _by_number(credit, reference, numbered)
        else:
            named = _by_goods(credit, [bill for order in credit.filing.orders for bill in by_order.get(order, [])])
        if not (invoice := next(iter(named), None)):
            continue
        credit.invoice, credit.credited_before = invoice, credited(invoice)
        if credit.counts and invoice.counts and (credit.is_approved or _is_sound(credit, invoice)):
            invoice.credits.append(credit)


def credited(invoice: Bill) -> Decimal:
    return sum((credit.total or ZERO for credit in invoice.credits), ZERO)


def _by_number(credit: Bill, reference: str, numbered: NumberIndex[Bill]) -> list[Bill]:
    """A duplicate is meant only if the credit note spells the number its way."""
    named = look_up_all(credit.filed.paper.fields.get("invoice_reference"), numbered.find)
    return sorted(named, key=lambda bill: (bill.is_void, bill.said("number") != reference, not bill.counts))


def _by_goods(credit: Bill, invoices: list[Bill]) -> list[Bill]:
    """The last invoice for its goods comes first, since that is the one which takes any excess."""
    names = {name for line in credit.filed.paper.lines for name in names_of(line)}

    def fit(invoice: Bill) -> tuple[object, ...]:
        is_before = (invoice.said("date") or "") <= (credit.said("date") or "9999")
        has_goods = any(names & names_of(line) for line in invoice.filed.paper.lines)
        return is_before, has_goods, invoice.total == credit.total, arrival_order(invoice.filed)

    return sorted(invoices, key=fit, reverse=True)


def _is_sound(credit: Bill, invoice: Bill) -> bool:
    rounding = credit.terms.rounding
    if credit.total is None or invoice.total is None or credit.lookalike or is_in_doubt(credit.filed):
        return False
    gaps = [
        credit.credited_before + credit.total - invoice.total,
        *(abs(s.amount or ZERO) for s in paper_sums(credit.filed.paper, "")),
    ]
    currencies = (bill.filed.paper.fields.get("currency") for bill in (credit, invoice))
    return same_currency(*currencies) and (rounding is None or max(gaps) <= rounding)


def apply_credits(bill: Bill, refunds: list[Stated], placer: Placer, pack: MatchPack) -> None:
    """The invoice's own negative lines and its credit notes, line by line."""
    for line, parts in _paired(bill, refunds, placer, pack):
        if parts:
            _credit(line, parts, pack)
        else:
            bill.discounts.append(Part(line, amount=line.amount))
    for credit in bill.credits:
        body = body_of(credit.filed, pack)
        lines = [line for line in (*body.lines, *body.charges) if line.amount is not None]
        unnamed = ZERO if lines else (credit.total or ZERO) - (figure(credit.filed.paper.fields, "tax_total") or ZERO)
        for line, parts in _paired(bill, [line for line in lines if (line.amount or 0) > 0], placer, pack):
            if parts:
                _credit(line, parts, pack)
            elif "sku" not in line.values:  # other goods are no credit for these
                unnamed += line.amount or ZERO
        bill.unspent += max(unnamed + sum((min(line.amount or ZERO, ZERO) for line in lines), ZERO), ZERO)


def _paired(bill: Bill, lines: list[Stated], placer: Placer, pack: MatchPack) -> Iterator[tuple[Stated, list[Part]]]:
    if not lines:
        return
    goods: dict[object, list[Part]] = {}
    for part in bill.parts:
        goods.setdefault(frozenset(names_of(part.line.values)), []).append(part)
    groups = list(goods.values())
    catalogue = Catalogue([parts[0].line.values for parts in groups], pack.vocabulary)
    found = catalogue.pair([line.values for line in lines], placer.pairings(lines[0].filed.id, bill.supplier))
    for line, partner in zip(lines, found, strict=True):
        charges = [part for charged in bill.charges for part in charged.parts if part.line.charge == line.charge]
        yield line, charges or (groups[partner.index] if partner and partner.is_sure else [])


def _credit(line: Stated, parts: list[Part], pack: MatchPack) -> None:
    """At the invoice's price it takes goods back. At any other it mends the price."""
    amount = abs(line.amount or ZERO)
    ranked = sorted(parts, key=lambda part: (not _price_fits(line, part, pack), -(part.rise or 0)))
    for part in ranked:
        share = min(amount, max(part.net_amount, ZERO))
        if share and (price := _price_fits(line, part, pack)):
            part.credited += min(round(share / price, 6), part.net_quantity)
        elif share and share >= part.net_amount - CENT:
            part.credited = part.quantity or ZERO
        part.credited_amount += share
        amount -= share


def _price_fits(line: Stated, part: Part, pack: MatchPack) -> Decimal | None:
    """The credit's price for one of the order's unit, if it is the price that was billed or ordered."""
    if not (line.quantity and line.amount and part.quantity and part.line.quantity and part.price):
        return None
    if not (factor := pack.units.factor(line.unit, part.line.unit)):
        return None
    scale = part.price / part.line.price if part.line.price else 1
    price = abs(line.amount / times(line.quantity, factor)) * scale
    is_difference = part.agreed is not None and _is_near(price, part.price - part.agreed)
    is_agreed = part.agreed is not None and _is_near(price, part.agreed) and not is_difference
    # At the order's price, a credit for all the goods would leave a sum for none.
    return (
        price if _is_near(price, part.price) or (is_agreed and abs(line.amount) < price * part.net_quantity) else None
    )


def _is_near(price: Decimal, other: Decimal) -> bool:
    return abs(price - other) * 200 <= abs(other)


def spend_rest(bill: Bill) -> None:
    """A credit that gives an amount and no quantity still clears the excess that it is equal to."""
    for claim in bill.claims:
        _free_excess(claim)
    if not bill.unspent:
        return
    debts = sorted(_debts(bill), key=lambda debt: (abs(debt[0] - bill.unspent) > CENT, -debt[0]))
    for amount, quantity, part in debts:
        if amount <= bill.unspent + CENT or not quantity:
            part.credited_amount += (share := min(amount, bill.unspent + CENT * (amount <= bill.unspent + CENT)))
            part.credited += quantity
            bill.unspent = max(bill.unspent - share, ZERO)


def _free_excess(claim: Claim) -> None:
    """Money off a line that was billed at the right price can only be for the goods that did not come."""
    for part in claim.parts:
        if claim.excess and part.price and part.agreed is not None and part.credited_amount:
            spare = part.net_quantity * min(part.price, part.agreed) - part.net_amount
            wanted = min(claim.excess, part.net_quantity)
            if spare + CENT >= wanted * min(part.price, part.agreed):
                part.credited += wanted


def _debts(bill: Bill) -> Iterator[tuple[Decimal, Decimal, Part]]:
    """What is billed too much: the amount, any quantity that goes with it, and where."""
    for claim in bill.claims:
        excess = claim.excess
        for part in reversed(claim.parts):
            quantity = min(excess, part.net_quantity)
            excess -= quantity
            if quantity > 0 and part.net_price:
                yield quantity * part.net_price, quantity, part
            if (rise := part.rise) and rise > 0:
                yield rise * (part.net_quantity - quantity), ZERO, part
        if claim.item.is_lump_sum and (over := claim.before_amount + claim.amount - (claim.item.amount or 0)) > 0:
            yield min(over, claim.parts[-1].net_amount), ZERO, claim.parts[-1]
    yield from ((part.net_amount, ZERO, part) for part in bill.parts if not part.item and part.net_amount > 0)
    yield from ((min(c.excess, c.parts[0].net_amount), ZERO, c.parts[0]) for c in bill.charges if c.excess > 0)
