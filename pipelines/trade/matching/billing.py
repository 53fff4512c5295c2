"""Sets one invoice against its orders as they stand, and takes up what it bills."""

from collections.abc import Iterator
from decimal import Decimal

from pipelines.trade.matching.bills import Bill, Charged, Claim, Part
from pipelines.trade.matching.credits import apply_credits, spend_rest
from pipelines.trade.matching.orders import Item, Lot, Order
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.placing import Placer, Placing
from pipelines.trade.matching.stated import CENT, ZERO, Stated, body_of
from pipelines.trade.matching.units import times
from pipelines.trade.order import text_of


def work_out(bill: Bill, placer: Placer, pack: MatchPack) -> None:
    body, orders = body_of(bill.filed, pack, bill.terms.rounding), bill.filing.orders
    refunds = [line for line in body.lines if (line.amount or 0) < 0]
    lines = [line for line in body.lines if (line.amount or 0) >= 0]
    charges = [_whole(line) for line in body.charges]
    claimed: dict[Item, Decimal] = {}
    for line, placings in zip(lines, placer.place(lines, bill.filing, bill.supplier), strict=True):
        if placings:
            bill.parts += _parts(line, placings, claimed, bill)
        else:
            line.charge = _ordered_charge(line, orders, pack)
            (charges if line.charge else bill.parts).append(_whole(line))
    bill.discounts = [part for part in charges if part.net_amount < 0]
    bill.charges = list(_charged([part for part in charges if part.net_amount >= 0], orders))
    bill.claims = _claims(bill)
    for claim in bill.claims:
        _price(claim, is_final=False)
    apply_credits(bill, refunds, placer, pack)
    spend_rest(bill)
    for claim in bill.claims:
        _price(claim, is_final=bill.counts)
    if bill.counts:
        _take_up(bill)


def take_back(credit: Bill, placer: Placer, pack: MatchPack) -> None:
    """An approved credit note whose invoice is older than the ledger goes straight to the order."""
    lines = body_of(credit.filed, pack).lines
    for line, placings in zip(lines, placer.place(lines, credit.filing, credit.supplier), strict=True):
        if placings and placings[0].is_sure and (factor := placings[0].factor) and (line.amount or 0) > 0:
            item, quantity = placings[0].item, times(line.quantity or ZERO, factor)
            item.credited_amount += line.amount or ZERO
            if quantity and item.price and (line.amount or ZERO) / quantity * 100 >= item.price * 98:
                item.credited += min(quantity, item.net_billed)


def _whole(line: Stated) -> Part:
    return Part(line, None, line.quantity, line.price, line.amount, line.slack)


def _ordered_charge(line: Stated, orders: list[Order], pack: MatchPack) -> str | None:
    """A line such as "Freight to Leeds" is the order's freight, if it has any."""
    kind = pack.vocabulary.charge(text_of(line.values, "description") or "")
    return kind if any(charge.charge == kind for order in orders for charge in order.charges) else None


def _parts(line: Stated, placings: list[Placing], claimed: dict[Item, Decimal], bill: Bill) -> Iterator[Part]:
    """Goods that several of its orders have go to the one at this price with room for them, and then to the next."""

    def room(part: Part) -> Decimal:
        item = part.item
        assert item is not None
        most = min(item.received, item.ordered or item.received) if _needs_receipt(bill) else item.ordered
        return max((most or ZERO) - item.net_billed - claimed.get(item, ZERO), ZERO)

    def misfit(part: Part) -> tuple[bool, bool, bool]:
        return not room(part), not part.item or part.price != part.item.price, room(part) != part.quantity

    options = sorted((_converted(line, placing, claimed) for placing in placings), key=misfit)
    options = [part for part in options if room(part)] or options[:1]
    rest = Decimal(1)  # of the line
    for part in options:
        share = min(rest, room(part) / part.quantity) if part.quantity and part is not options[-1] else rest
        if share != 1:
            part.quantity, part.amount = (
                None if x is None else round(x * share, 9) for x in (part.quantity, part.amount)
            )
        if part.item:
            claimed[part.item] = claimed.get(part.item, ZERO) + (part.quantity or ZERO)
        yield part
        if not (rest := rest - share):
            return


def _converted(line: Stated, placing: Placing, claimed: dict[Item, Decimal]) -> Part:
    part, item, factor = _whole(line), placing.item, placing.factor
    part.item, part.is_sure, part.is_converted = item, placing.is_sure, factor is not None
    if factor is None or item.is_lump_sum:
        part.quantity = part.price = None
    elif part.quantity is not None:
        part.quantity, part.slack = times(part.quantity, factor), times(part.slack, 1 / factor)
        part.price = None if part.price is None else times(part.price, 1 / factor)
    _level_tax(part, item)
    if part.quantity is None and part.amount is not None and item.price and factor:
        # An amount alone buys what the order's price gives for it. Beyond the order, it is the price that rose.
        unbilled = (item.ordered or ZERO) - item.net_billed - claimed.get(item, ZERO)
        part.quantity = round(min(part.amount / item.price, unbilled) if unbilled > 0 else part.amount / item.price, 6)
        part.price = part.amount / part.quantity if part.quantity else item.price
        part.slack = CENT / part.quantity if part.quantity else ZERO
    part.slack += max((own.slack for own in item.lines), default=ZERO)
    return part


def _level_tax(part: Part, item: Item) -> None:
    """Where only one of the papers includes tax and gives no rate, the other's rate brings them level."""
    ordered = next(iter(item.lines), None)
    if part.line.is_gross == bool(ordered and ordered.is_gross):
        return
    rate = (ordered.tax_rate if ordered else None) if part.line.is_gross else part.line.tax_rate
    if rate is None or rate < 0:
        part.price = None
        return
    scale = 1 / (1 + rate / 100) if part.line.is_gross else 1 + rate / 100
    part.price, part.amount = (None if figure is None else figure * scale for figure in (part.price, part.amount))
    part.slack += CENT / 2


def _needs_receipt(bill: Bill) -> bool:
    return bill.terms.matching == "three-way"


def _claims(bill: Bill) -> list[Claim]:
    claims: dict[Item, Claim] = {}
    for part in bill.parts:
        if item := part.item:
            before = item.net_billed, item.billed_amount - item.credited_amount
            # What came in a delivery does not matter to a two-way match, and an earlier invoice always does.
            lines = [own for own in item.unconverted if _needs_receipt(bill) or own.filed.paper.kind == "invoice"]
            claims.setdefault(item, Claim(item, [], *before, _needs_receipt(bill), lines)).parts.append(part)
    return list(claims.values())


def _price(claim: Claim, is_final: bool) -> None:
    """Of an item's order lines, each part takes first what is left at its own price."""
    lots = claim.item.lots
    taken = {lot: lot.taken for lot in lots}
    for part in claim.parts:
        rest, shares = part.net_quantity, list[tuple[Lot, Decimal]]()
        ranked = _nearest(lots, part.price or ZERO)
        for lot in ranked:
            if (share := min(rest, (lot.quantity or ZERO) - taken[lot])) > 0:
                shares.append((lot, share))
                rest, taken[lot] = rest - share, taken[lot] + share
        shares += [(ranked[0], rest)] if rest > 0 or not shares else []
        prices = {lot.price for lot, _ in shares}
        if len(prices) == 1 or None in prices:
            part.agreed = None if None in prices else prices.pop()
        else:
            part.agreed = sum(((lot.price or ZERO) * share for lot, share in shares), ZERO) / part.net_quantity
    for lot in lots if is_final else []:
        lot.taken = taken[lot]


def _nearest(lots: list[Lot], price: Decimal) -> list[Lot]:
    return sorted(lots, key=lambda lot: abs((lot.price or ZERO) - price))


def _charged(parts: list[Part], orders: list[Order]) -> Iterator[Charged]:
    kinds: dict[str, list[Part]] = {}
    for part in parts:
        kinds.setdefault(part.line.charge or "", []).append(part)
    for kind, own in kinds.items():
        before = sum((order.charged.get(kind, ZERO) for order in orders), ZERO)
        yield Charged(own, sum((allowed(order, kind) for order in orders), ZERO), before)


def allowed(order: Order, kind: str) -> Decimal:
    return sum((max(charge.amount or ZERO, ZERO) for charge in order.charges if charge.charge == kind), ZERO)


def _take_up(bill: Bill) -> None:
    for part in bill.parts:
        if item := part.item:
            item.billed += part.quantity or ZERO
            item.billed_amount += part.amount or ZERO
            item.credited += part.credited
            item.credited_amount += part.credited_amount
            if part.is_sure and not part.is_converted:
                item.unconverted.append(part.line)
    for charged in bill.charges:
        kind, rest = charged.parts[0].line.charge or "", charged.amount
        for order in bill.filing.orders:
            share = min(rest, max(allowed(order, kind) - order.charged.get(kind, ZERO), ZERO))
            order.charged[kind], rest = order.charged.get(kind, ZERO) + share, rest - share
