"""An order as it stands now, with an account of what was received and billed for each of its items."""

from dataclasses import dataclass, field
from decimal import Decimal

from pipelines.chain.evidence import Value
from pipelines.trade.comparison.descriptions import compare_descriptions
from pipelines.trade.comparison.items import is_cancelled
from pipelines.trade.ledger.entries import Balance, Filed
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.pairing import Catalogue
from pipelines.trade.matching.stated import ZERO, Stated, body_of, label_of, name_key, names_of
from pipelines.trade.matching.units import times
from pipelines.trade.order import CANCELLED, TOTALS, Doubt, Line, figure, line_name, price_of_one, text_of
from pipelines.values.text import key


@dataclass(eq=False)
class Lot:
    """One order line. Without a `line`, it comes from an opening balance."""

    line: Stated | None
    quantity: Decimal | None
    price: Decimal | None
    amount: Decimal | None
    taken: Decimal = ZERO


@dataclass(eq=False)
class Item:
    """The order lines for the same goods. Deliveries cannot tell them apart, so they share one account."""

    order: "Order"
    values: Line
    lots: list[Lot]
    received: Decimal = ZERO
    billed: Decimal = ZERO
    credited: Decimal = ZERO
    billed_amount: Decimal = ZERO
    credited_amount: Decimal = ZERO
    arrived: list[Stated] = field(default_factory=list)  # the lines of the deliveries that count
    unsure: list[Stated] = field(default_factory=list)  # those of them that may be other goods
    unconverted: list[Stated] = field(default_factory=list)  # lines in a unit that nobody has explained
    remarks: list[tuple[Stated, Doubt]] = field(default_factory=list)  # that not all of a delivered line was kept
    left_out_by: Filed | None = None  # a change that may list all the lines, or only some

    @property
    def name(self) -> str:
        return line_name(self.values)

    @property
    def label(self) -> str:
        return label_of(self.values)

    @property
    def unit(self) -> str:
        return text_of(self.values, "unit") or ""

    @property
    def lines(self) -> list[Stated]:
        return [lot.line for lot in self.lots if lot.line]

    @property
    def ordered(self) -> Decimal | None:
        return _sum([lot.quantity for lot in self.lots])

    @property
    def amount(self) -> Decimal | None:
        return _sum([lot.amount for lot in self.lots])

    @property
    def price(self) -> Decimal | None:
        """The average, if its lines differ."""
        prices, amount, ordered = {lot.price for lot in self.lots}, self.amount, self.ordered
        return prices.pop() if len(prices) == 1 else amount / ordered if amount is not None and ordered else None

    @property
    def is_lump_sum(self) -> bool:
        return self.ordered is None and self.amount is not None

    @property
    def net_billed(self) -> Decimal:
        return self.billed - self.credited


@dataclass(eq=False)
class Order:
    number: str
    supplier: str  # its key; empty if no version names one
    seller: str
    versions: list[Filed] = field(default_factory=list)
    balances: list[Balance] = field(default_factory=list)
    current: list[Filed] = field(default_factory=list)  # the last whole version, and the changes to it
    rival: Filed | None = None  # another order with this number, which says something else
    cancelled_by: Filed | None = None
    items: list[Item] = field(default_factory=list)
    charges: list[Stated] = field(default_factory=list)
    charged: dict[str, Decimal] = field(default_factory=dict)  # so far, by kind
    deliveries: list[Filed] = field(default_factory=list)  # those that count
    doubtful: list[Filed] = field(default_factory=list)  # those of them that were not read whole
    unplaced: list[Stated] = field(default_factory=list)  # delivered lines that fit none of its items
    clashes: list[tuple[Filed, Filed]] = field(default_factory=list)  # deliveries with one number, which differ
    twins: list[tuple[Filed, Filed]] = field(default_factory=list)  # deliveries that may be one, under two titles
    unclear: list[Stated] = field(default_factory=list)  # changed lines that cannot be told to be one of its items
    catalogue: Catalogue | None = None  # once its items are set out

    @property
    def is_in_force(self) -> bool:
        return not self.cancelled_by and bool(self.current or any(b.ordered is not None for b in self.balances))

    @property
    def delivery_count(self) -> int:
        return len(self.deliveries) + sum(balance.received > 0 for balance in self.balances)

    @property
    def currency(self) -> Value | None:
        stated = (filed.paper.fields.get("currency") for filed in reversed(self.current))
        said = (Value(value=balance.currency, read_by="person") for balance in self.balances if balance.currency)
        return next(filter(None, stated), None) or next(said, None)


def arrival_order(filed: Filed) -> tuple[int, str, int, str, str]:
    """The same whatever the order of a batch's files. Of two numbers of one series, the shorter is the earlier."""
    number = text_of(filed.paper.fields, "number") or ""
    return filed.batch, text_of(filed.paper.fields, "date") or "9999", len(number), number, filed.id


def choose_version(order: Order) -> None:
    """What a person accepted, or the buyer changed later, is current. What the seller confirms is only an offer."""
    plain: Filed | None = None
    for filed in sorted(order.versions, key=lambda filed: (filed.batch, _rank(filed), arrival_order(filed))):
        variant = "accepted" if filed.is_accepted else filed.paper.variant
        if variant is None:
            if plain and _says(plain) != _says(filed):
                order.rival, order.current = plain, [filed]
            elif not order.current or not (plain or _is_whole(order.current[0])):
                order.current.insert(0, filed)
            plain = filed
        elif variant == "accepted" or (variant in ("change", "cancellation") and not _is_outdated(filed, order)):
            order.rival, order.cancelled_by = None, filed if variant == "cancellation" else None
            if not order.cancelled_by:
                order.current = [filed] if _is_whole(filed) else [*order.current, filed]


def _rank(filed: Filed) -> int:
    return 2 if filed.is_accepted else filed.paper.variant is not None


def _is_whole(filed: Filed) -> bool:
    return bool(filed.paper.lines) and not filed.paper.only_changes and not _may_be_partial(filed)


def _may_be_partial(filed: Filed) -> bool:
    """A change without a total, which does not say what becomes of the lines that it lacks."""
    paper = filed.paper
    is_silent = not (paper.only_changes or paper.fields.keys() & set(TOTALS))
    return paper.variant == "change" and not filed.is_accepted and bool(paper.lines) and is_silent


def _is_outdated(filed: Filed, order: Order) -> bool:
    date = text_of(filed.paper.fields, "date")
    last = order.cancelled_by or (order.current[-1] if order.current else None)
    return bool(date and last and date < (text_of(last.paper.fields, "date") or ""))


def _says(filed: Filed) -> object:
    """Two files of one order, such as its PDF and a row of the ERP's list, may word it differently."""
    lines = sorted(
        (name_key(line_name(line)), figure(line, "quantity") or 0, price_of_one(line) or figure(line, "amount") or 0)
        for line in filed.paper.lines
    )
    return lines, sum((Decimal(charge.amount.value or 0) for charge in filed.paper.charges), ZERO)


def set_out(order: Order, pack: MatchPack) -> Catalogue:
    """Makes the order's items, once."""
    if order.catalogue is None:
        for filed in order.current:
            body = body_of(filed, pack)
            kinds = {charge.charge for charge in body.charges}
            order.charges = [charge for charge in order.charges if charge.charge not in kinds] + body.charges
            order.items = _changed(order.items, _items(order, body.lines, pack), pack)
            for item in order.items:
                is_listed = any(line.filed is filed for line in item.lines)
                item.left_out_by = None if is_listed else filed if _may_be_partial(filed) else item.left_out_by
        for balance in order.balances:
            _add_balance(order, balance, pack)
        order.catalogue = Catalogue([item.values for item in order.items], pack.vocabulary)
    return order.catalogue


def _items(order: Order, lines: list[Stated], pack: MatchPack) -> list[Item]:
    alike: dict[tuple[str, str], list[Item]] = {}
    items = []
    for line in lines:
        if (line.amount or 0) < 0:
            line.charge = "discount"
            order.charges.append(line)
            continue
        is_off = CANCELLED in line.values or is_cancelled(line.values, pack.vocabulary, True)
        lot = Lot(line, ZERO, line.price, ZERO) if is_off else Lot(line, line.quantity, line.price, line.amount)
        rivals = alike.setdefault((name_key(line.name), pack.vocabulary.unit(line.unit) or key(line.unit)), [])
        if same := next((item for item in rivals if _is_same(item, line, pack)), None):
            same.lots.append(lot)
        else:
            rivals.append(Item(order, line.values, [lot]))
            items.append(rivals[-1])
    return items


def _is_same(item: Item, line: Stated, pack: MatchPack) -> bool:
    ours, theirs = (text_of(values, "description") or "" for values in (item.values, line.values))
    is_alike = key(ours) == key(theirs) or compare_descriptions(ours, theirs, pack.vocabulary, True) == "spelling"
    return is_alike and bool(names_of(line.values)) and (item.ordered is None) == (line.quantity is None)


def _changed(items: list[Item], changes: list[Item], pack: MatchPack) -> list[Item]:
    """A change that lists only some lines leaves the others, and the figures that it does not give, as they were."""
    if not items:
        return changes
    found = Catalogue([item.values for item in items], pack.vocabulary).pair([c.values for c in changes], {})
    for change, partner in zip(changes, found, strict=True):
        if not partner or not partner.is_sure:
            # Taken for a new line, it would leave the old one to be paid.
            change.order.unclear += change.lines if partner or not change.ordered else []
            items.append(change)
            continue
        item = items[partner.index]
        for lot in change.lots:
            old = next((own for own in item.lots if _position(lot) and _position(own) == _position(lot)), None)
            quantity, price = (old.quantity, old.price) if old else (item.ordered, item.price)
            lot.quantity = quantity if lot.quantity is None else lot.quantity
            lot.price = price if lot.price is None else lot.price
            lot.amount = lot.amount if lot.quantity is None or lot.price is None else lot.quantity * lot.price
        named = set(map(_position, change.lots))
        is_placed = None not in named and named <= set(map(_position, item.lots))
        item.lots = [lot for lot in item.lots if is_placed and _position(lot) not in named] + change.lots
    return items


def _position(lot: Lot) -> str | None:
    """Of several lines for the same goods, a change may name one."""
    return text_of(lot.line.values, "order_line") if lot.line else None


def _add_balance(order: Order, balance: Balance, pack: MatchPack) -> None:
    names = {name_key(balance.item), name_key(balance.description)} - {""}
    named = [item for item in order.items if name_key(balance.item) in names_of(item.values)]
    item = next(iter(named), None) or next((i for i in order.items if i.lines and names & names_of(i.values)), None)
    if item is None:
        said = {"sku": balance.item, "description": balance.description, "unit": balance.unit}
        values = {name: Value(value=text, read_by="person") for name, text in said.items() if text}
        amount = None if balance.ordered is None or balance.unit_price is None else balance.ordered * balance.unit_price
        item = Item(order, values, [Lot(None, balance.ordered, balance.unit_price, amount)])
        order.items.append(item)
    factor = pack.units.factor(balance.unit, item.unit)
    received, billed = (times(count, factor) if factor else count for count in (balance.received, balance.billed))
    item.received += received
    item.billed += billed
    item.billed_amount += billed * (item.price or 0) if balance.billed_amount is None else balance.billed_amount
    for lot in item.lots:
        lot.taken += (share := min(billed, lot.quantity or ZERO))
        billed -= share


def _sum(figures: list[Decimal | None]) -> Decimal | None:
    return None if None in figures else sum(filter(None, figures), ZERO)
