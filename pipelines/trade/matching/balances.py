"""What was ordered, received, billed and credited, order line by order line."""

from decimal import Decimal, localcontext

from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.matching.book import PRECISION, Book
from pipelines.trade.matching.orders import Item
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.result import LineBalance
from pipelines.trade.order import text_of
from pipelines.values.numbers import cents, plain_number


def line_balances(ledger: Ledger, pack: MatchPack) -> list[LineBalance]:
    """Lines of one order for the same goods share a row. A cancelled order has none."""
    with localcontext(prec=PRECISION):
        book = Book(ledger, pack)
        orders = [order for order in book.register.orders if not order.cancelled_by]
        book.settle([], orders)
        orders.sort(key=lambda order: (order.supplier, order.number))
        return [_balance(item) for order in orders for item in order.items]


def _balance(item: Item) -> LineBalance:
    order, price, ordered = item.order, item.price, item.ordered
    return LineBalance(
        supplier=order.seller,
        order=order.number,
        item=item.name,
        description=text_of(item.values, "description") or "",
        unit=item.unit,
        currency=(order.currency and order.currency.value) or "",
        unit_price=None if price is None else _tidy(price, 2),
        ordered=None if ordered is None else _tidy(ordered),
        received=_tidy(item.received),
        billed=_tidy(item.billed),
        credited=_tidy(item.credited),
        billed_amount=cents(item.billed_amount),
        credited_amount=cents(item.credited_amount),
    )


def _tidy(figure: Decimal, places: int = 0) -> Decimal:
    return Decimal(plain_number(round(figure, 6), places))
