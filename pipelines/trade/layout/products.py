"""Whether a quantity times a price gives an amount, for one line and for whole columns."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from pipelines.trade.order import Line, figure

SUM = ("quantity", "unit_price", "amount")
FACTOR = "factor"  # the role of a further column that the quantity is multiplied by
CENT = Decimal("0.01")
HUNDRED = Decimal(100)
# A price that is for 10 must say so: an amount that is ten times off is more often a slip.
UNPRINTED_BASES = tuple(Decimal(10) ** power for power in range(2, 6))
ROUNDING_SHARE = Decimal("0.01")  # the most of an amount that a rounded price may explain
Numbers = list[Decimal | None]


def leeway(quantity: Decimal, price: Decimal, per: Decimal = Decimal(1)) -> Decimal:
    """How far the amount may be off because the price, or a broken quantity, was rounded for printing."""
    off = abs(quantity) * _half_step(price) + (abs(price) * _half_step(quantity) if quantity % 1 else 0)
    return CENT + min(off, abs(quantity * price) * ROUNDING_SHARE) / per


def printed_price(line: Line) -> Decimal:
    """With the zeros that end it on the page, which show how finely it was rounded."""
    value, price = line["unit_price"], figure(line, "unit_price") or Decimal(0)
    places = (
        re.search(r"[.,](\d{4,8})$", value.evidence.quote) if value.evidence and value.read_by != "derived" else None
    )
    return round(price, len(places[1])) if places else price


def gives(quantity: Decimal, price: Decimal, amount: Decimal, per: Decimal = Decimal(1)) -> bool:
    """Signs aside: a refund shows its minus in any of the three places."""
    off = abs(abs(quantity * price / per) - abs(amount))
    return off <= CENT or off <= leeway(quantity, price, per)


def net_prices(quantity: Decimal, price: Decimal, discount: Decimal, per: Decimal = Decimal(1)) -> Iterator[Decimal]:
    """After a discount in percent, in money off the line, and in money off the price."""
    discount = abs(discount)
    if discount <= HUNDRED:
        yield price * (1 - discount / HUNDRED)
    offs = [discount * per / abs(quantity), discount] if quantity else [discount]
    yield from (price - off.copy_sign(price) for off in offs if off <= abs(price))


def gives_net(quantity: Decimal, net: Decimal, amount: Decimal, per: Decimal = Decimal(1)) -> bool:
    """Some systems round the price after the discount, and some don't."""
    return any(abs(abs(quantity * price / per) - abs(amount)) <= CENT for price in (net, round(net, 2)))


def _half_step(number: Decimal) -> Decimal:
    return Decimal(5).scaleb(min(-2, int(number.as_tuple().exponent)) - 1)


class Fit(NamedTuple):
    triple: tuple[int, int, int]  # the columns of quantity, price and amount
    exact: int  # the rows that add up as they are printed
    helper: tuple[int, str] | None  # a further column that it takes, and its role


class Products:
    """A table's figures, column by column."""

    def __init__(self, table: list[Numbers], basis: int | None, discount: int | None, spare: list[int]) -> None:
        self._table, self._basis, self._discount, self._spare = table, basis, discount, spare

    def fit(self, quantity: int, price: int, amount: int, is_named: bool) -> Fit | None:
        """None unless most rows add up. Columns that `is_named` may also hide a price basis or tax."""
        triple = quantity, price, amount
        rows = [at for at in range(len(self._table[amount])) if all(self._table[i][at] for i in triple)]
        best = Fit(triple, self._count(rows, triple, self._basis, self._discount), None)
        for index in (index for index in self._spare if index not in triple and best.exact < len(rows)):
            for role, basis, discount in (("price_per", index, self._discount), ("discount", self._basis, index)):
                is_free = (self._basis if role == "price_per" else self._discount) is None
                if is_free and (count := self._count(rows, triple, basis, discount)) > best.exact:
                    best = Fit(triple, count, (index, role))
        is_enough = best.exact * 2 > len(rows) or (
            is_named and sum(self._is_loose(at, triple) for at in rows) * 2 > len(rows)
        )
        return best if is_enough else None

    def _count(self, rows: list[int], triple: tuple[int, int, int], basis: int | None, discount: int | None) -> int:
        count = 0
        for at in rows:
            quantity, price, amount = (self._table[index][at] or CENT for index in triple)
            per, off = (None if index is None else self._table[index][at] for index in (basis, discount))
            per = per if per and per >= 1 and not per % 1 else Decimal(1)
            nets = net_prices(quantity, price, off, per) if off else ()
            count += gives(quantity, price, amount, per) or any(gives_net(quantity, net, amount, per) for net in nets)
        return count

    def _is_loose(self, at: int, triple: tuple[int, int, int]) -> bool:
        quantity, price, amount = (self._table[index][at] or CENT for index in triple)
        return any(gives(quantity, price, amount, per) for per in (Decimal(1), *UNPRINTED_BASES))
