"""What was received on an order. A goods receipt is the buyer's own count, and replaces its delivery note."""

import functools
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from pipelines.trade.ledger.entries import Filed
from pipelines.trade.matching.orders import Item, Order
from pipelines.trade.matching.placing import Placing
from pipelines.trade.matching.references import NumberIndex, look_up_all
from pipelines.trade.matching.stated import ZERO, Stated
from pipelines.trade.matching.units import times
from pipelines.trade.order import CANCELLED, text_of

DAYS_LATE = 7  # a delivery note may be dated this long after the goods were counted


@dataclass(eq=False)
class Delivery:
    """One delivery note or goods receipt, as far as it is for one order."""

    filed: Filed
    lines: list[tuple[Stated, Placing, Decimal]] = field(default_factory=list)  # with the quantity in the order's unit
    unplaced: list[Stated] = field(default_factory=list)

    @property
    def is_receipt(self) -> bool:
        return self.filed.paper.variant == "receipt"

    @functools.cached_property
    def day(self) -> int | None:
        return date.fromisoformat(text).toordinal() if (text := self.said("date")) else None

    @property
    def counts(self) -> dict[Item, Decimal]:
        counts: dict[Item, Decimal] = {}
        for _, placing, quantity in self.lines:
            counts[placing.item] = counts.get(placing.item, ZERO) + quantity
        return counts

    def said(self, name: str) -> str:
        return text_of(self.filed.paper.fields, name) or ""


def split_delivery(
    filed: Filed, lines: list[Stated], placings: list[list[Placing]], orders: list[Order], sent: dict[Item, Decimal]
) -> dict[Order, Delivery]:
    """Goods that several of its orders have fill one after the other. `sent` is what earlier ones brought."""
    parts = {order: Delivery(filed) for order in orders}
    for line, found in zip(lines, placings, strict=True):
        if CANCELLED in line.values:
            continue
        if not found:
            for part in parts.values():
                part.unplaced.append(line)
        rest = line.quantity or ZERO
        for placing in found:
            item = placing.item
            quantity = times(rest, placing.factor) if placing.factor else ZERO
            if line.quantity is None and line.amount and item.price:
                quantity, rest = line.amount / item.price, ZERO
            elif placing is not found[-1] and placing.factor and item.ordered is not None:
                quantity = min(quantity, max(item.ordered - item.received - sent.get(item, ZERO), ZERO))
                rest -= times(quantity, 1 / placing.factor)
                if not quantity:
                    continue
            else:
                rest = ZERO
            sent[item] = sent.get(item, ZERO) + quantity
            parts[item.order].lines.append((line, placing, quantity))
            if not rest:
                break
    return parts


def receive(order: Order, deliveries: list[Delivery]) -> dict[str, str]:
    """Counts them on the order's items. Returns, for each that does not count, the id of the one that does."""
    single, replaced = _without_copies(order, deliveries)
    notes, receipts = ([found for found in single if found.is_receipt == wanted] for wanted in (False, True))
    replaced |= _replaced(notes, receipts)
    for delivery in (delivery for delivery in single if delivery.filed.id not in replaced):
        order.deliveries.append(delivery.filed)
        order.unplaced += delivery.unplaced
        for line, placing, quantity in delivery.lines:
            item = placing.item
            item.received += quantity
            item.arrived.append(line)
            if not placing.is_sure:
                item.unsure.append(line)
            elif placing.factor is None:
                item.unconverted.append(line)
    return replaced


def _without_copies(order: Order, deliveries: list[Delivery]) -> tuple[list[Delivery], dict[str, str]]:
    """One paper in two files has one number, or, without a number, one date and the same goods."""
    single: list[Delivery] = []
    numbered = {is_receipt: NumberIndex[Delivery]() for is_receipt in (False, True)}
    unnumbered, copies = dict[object, Delivery](), dict[str, str]()
    for delivery in deliveries:
        content = delivery.is_receipt, delivery.said("date"), frozenset(delivery.counts.items())
        number, known = delivery.said("number"), numbered[delivery.is_receipt]
        first = next(iter(known.find(number)), None) if number else unnumbered.get(content)
        if first is None or first.filed.files[0].sha256 == delivery.filed.files[0].sha256:
            single.append(delivery)
            known.add(number, delivery)
            unnumbered[content] = delivery
            continue
        copies[delivery.filed.id] = first.filed.id
        if first.counts != delivery.counts:
            order.clashes.append((first.filed, delivery.filed))
    return single, copies


def _replaced(notes: list[Delivery], receipts: list[Delivery]) -> dict[str, str]:
    numbered, replaced = NumberIndex[Delivery](), dict[str, str]()
    for note in notes if receipts else []:
        numbered.add(note.said("number"), note)
    left = {note: note.counts for note in notes} if receipts else {}  # what no receipt has accounted for
    loose = []
    for receipt in receipts:
        named = look_up_all(receipt.filed.paper.fields.get("delivery_reference"), numbered.find)
        named = named or numbered.same(receipt.said("number"))
        for note in named:
            replaced[note.filed.id] = receipt.filed.id
            left.pop(note, None)
        loose += [] if named else [receipt]
    for receipt in loose:
        counts = receipt.counts
        for note in _likeliest(receipt, left):
            for item in counts.keys() & left[note].keys():
                if counts[item] > 0 or (not receipt.counts[item] and note.filed.id not in replaced):
                    taken = min(counts[item], left[note][item])
                    counts[item], left[note][item] = counts[item] - taken, left[note][item] - taken
                    replaced.setdefault(note.filed.id, receipt.filed.id)
            if note.filed.id in replaced and not any(left[note].values()):
                del left[note]
            if not any(count > 0 for count in counts.values()):
                break
    return replaced


def _likeliest(receipt: Delivery, left: dict[Delivery, dict[Item, Decimal]]) -> list[Delivery]:
    """The notes that a receipt which names none may be for: one with the same goods, then the last before it."""
    counts, day = receipt.counts, receipt.day
    ages = {note: day - note.day if day and note.day else 0 for note in left}
    near = (note for note, age in ages.items() if age >= -DAYS_LATE and not counts.keys().isdisjoint(left[note]))
    return sorted(near, key=lambda note: (ages[note] < 0, left[note] != counts, abs(ages[note])))
