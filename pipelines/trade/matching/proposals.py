"""Proposes an order for a paper that names none, or names it wrongly."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field

from rapidfuzz import process
from rapidfuzz.distance import OSA

from pipelines.trade.ledger.entries import Filed
from pipelines.trade.matching.filing import Register
from pipelines.trade.matching.orders import Order
from pipelines.trade.matching.references import FEWEST_DIGITS, number_of
from pipelines.trade.matching.stated import names_of
from pipelines.trade.matching.suppliers import are_akin
from pipelines.trade.order import Line, figure, lines_total, price_of_one, text_of
from pipelines.trade.vocabulary import Vocabulary

MOST_PROPOSED, MOST_TRIED, MOST_SLIPS = 3, 12, 2


@dataclass
class _Shelf:
    """One supplier's orders."""

    orders: list[Order] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)
    marked: dict[object, list[Order]] = field(default_factory=dict)


class Proposer:
    def __init__(self, register: Register, invoiced: Container[Order], vocabulary: Vocabulary) -> None:
        self._register, self._invoiced, self._vocabulary = register, invoiced, vocabulary
        self._orders: dict[str, list[Order]] = {}
        self._shelves: dict[str, _Shelf] = {}
        for order in (order for order in register.orders if order.is_in_force and order.number):
            self._orders.setdefault(order.supplier, []).append(order)

    def propose(self, filed: Filed) -> list[Order]:
        """Best first."""
        filing, shelf = self._register.filings[filed.id], self._shelf(self._register.supplier(filed))
        if any(order.cancelled_by for text in filing.missing for order in self._register.numbers.same(text)):
            return []
        slips = dict(self._near(filed, filing.missing, shelf))
        marks = (shelf.marked.get(mark, []) for mark in _marks(filed.paper.lines))
        rarest = sorted(filter(None, marks), key=len)[:3]
        tried = dict.fromkeys((*slips, *(order for found in rarest for order in found[-MOST_TRIED:])))
        scores = {order: self._score(filed, order, slips.get(order)) for order in tried if order not in filing.orders}
        return sorted(filter(scores.get, scores), key=lambda order: (-scores[order], order.number))[:MOST_PROPOSED]

    def _shelf(self, supplier: str) -> _Shelf:
        if supplier not in self._shelves:
            orders = self._orders.get(supplier, [])
            shelf = self._shelves[supplier] = _Shelf(orders, [number_of(order.number).run_on for order in orders])
            for order in orders:
                for mark in _marks(_lines(order)):
                    shelf.marked.setdefault(mark, []).append(order)
        return self._shelves[supplier]

    def _near(self, filed: Filed, named: list[str], shelf: _Shelf) -> Iterator[tuple[Order, int]]:
        """With the number of typing slips that it would take."""
        for text in named:
            if len(digits := number_of(text).run_on) >= FEWEST_DIGITS:
                near = process.extract(
                    digits, shelf.numbers, scorer=OSA.distance, score_cutoff=MOST_SLIPS, limit=MOST_TRIED
                )
                yield from ((shelf.orders[index], int(slips)) for _, slips, index in near)
            seller = text_of(filed.paper.fields, "seller") or ""
            for order in self._register.numbers.find(text):
                if order.is_in_force and are_akin(seller, order.seller, self._vocabulary):
                    yield order, 0

    def _score(self, filed: Filed, order: Order, slips: int | None) -> int:
        """Zero for no candidate. Goods that are ordered again and again say little, unless the number is near too."""
        lines, marks = filed.paper.lines, _marks(_lines(order))
        shares = [
            100
            * sum(any((name, *mark(line)) in marks for name in names_of(line)) for line in lines)
            // (len(lines) or 1)
            for mark in _MARKS
        ]
        goods, prices, quantities = shares
        is_same_sum = ("sum", lines_total(lines)) in marks
        is_open = order not in self._invoiced or filed.paper.kind != "invoice"
        is_priced = prices >= 50 or (filed.paper.kind == "delivery_note" and goods == 100)
        if slips is not None:
            fits = slips == 0 or goods >= 50 or is_same_sum or (slips == 1 and not (lines and _lines(order)))
        elif self._register.filings[filed.id].missing:
            fits = is_open and (is_same_sum or (is_priced and quantities >= 50))
        else:
            fits = is_same_sum or is_priced or goods == 100
        nearness = 0 if slips is None else 150 - 50 * slips
        return fits * (1 + goods + prices + quantities + 100 * is_same_sum + 50 * is_open + nearness)


_MARKS = (
    lambda line: (),
    lambda line: ("at", price_of_one(line)),
    lambda line: ("times", figure(line, "quantity")),
)


def _marks(lines: list[Line]) -> dict[object, None]:
    """What an order is known by: its goods, each with its price and its quantity, and its sum."""
    marks: list[object] = [(name, *mark(line)) for line in lines for name in sorted(names_of(line)) for mark in _MARKS]
    return dict.fromkeys([*marks, ("sum", total)] if (total := lines_total(lines)) else marks)


def _lines(order: Order) -> list[Line]:
    return [line for filed in order.current for line in filed.paper.lines]
