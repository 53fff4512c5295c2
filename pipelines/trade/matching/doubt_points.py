"""Whatever is in doubt on an invoice, or on the papers that its verdict rests on."""

from collections.abc import Iterable, Iterator

from pipelines.trade.ledger.entries import Filed
from pipelines.trade.matching.bills import Bill
from pipelines.trade.matching.book import Book
from pipelines.trade.matching.orders import Item, Order
from pipelines.trade.matching.points import Cite, Point, field_cite
from pipelines.trade.matching.reading import bearing_doubts, misadded
from pipelines.trade.matching.remarks import says_it_is_paid
from pipelines.trade.matching.result import Query
from pipelines.trade.matching.stated import Stated, name_key
from pipelines.trade.order import Doubt, line_name, price_of_one
from pipelines.trade.papers.doubts import doubts_of
from pipelines.values.text import shorten

MOST_DOUBTS = 10  # of one paper. Any of them prevents `pay`, and one look at the page settles them all.


def doubt_points(bill: Bill, book: Book) -> Iterator[Point]:
    filed = bill.filed
    own = list(_reading(filed, doubts_of(filed.paper), "its reading"))
    yield from own
    if not own and bill.total is None:
        yield open_point("its total", "It gives no total. Please send a document that does.", [])
    if not own and not bill.is_credit and not (bill.parts or bill.charges or bill.discounts):
        yield open_point("its lines", "It has no lines to hold against the order. Please send one that lists them.", [])
    if not bill.is_credit and says_it_is_paid(bill, book.pack):
        why = f"It says “{shorten(bill.said('payment_terms') or '', 80)}”. If it is paid, mark it so."
        yield open_point("whether it is paid", why, [field_cite(filed, "payment_terms")])
    for order in [] if bill.is_credit else bill.filing.orders:
        items = {claim.item for claim in bill.claims if claim.item.order is order}
        yield from _order(bill, order, items)
        for deposit in (other for other in book.deposits.get(order, []) if items and other is not bill):
            why = f"The {deposit.filed.paper.name} was for a deposit on order {order.number}, which is not taken off."
            yield open_point("the deposit", why, [field_cite(one.filed, "number", "total") for one in (bill, deposit)])
        if bill.terms.matching == "three-way":
            yield from _deliveries(bill, order, items, book)


def open_point(source: str, why: str, cites: list[Cite], queries: Iterable[Query] = ()) -> Point:
    return Point("open_point", source, {"source": source, "why": why}, cites, queries=list(queries))


def stray_queries(order: Order, book: Book) -> list[Query]:
    return [_which_order(filed, book) for filed in book.strays.get(order, [])[:MOST_DOUBTS]]


def _which_order(filed: Filed, book: Book) -> Query:
    options = [order.number for order in book.propose(filed.id)]
    return Query(kind="order", question=f"Which order is the {filed.paper.name} for?", options=options, paper=filed.id)


def _reading(filed: Filed, doubts: Iterable[Doubt], source: str) -> Iterator[Point]:
    if filed.is_checked:
        return
    for part in filed.unread[:MOST_DOUBTS]:
        name = "it" if source == "its reading" else source
        yield Point("unread", f"unread part of {name}", {"source": name, "why": part}, paper=filed.id)
    for doubt, _ in zip(doubts, range(MOST_DOUBTS), strict=False):
        yield Point(
            "doubt", source, {"source": source, "why": doubt.message}, [(filed, doubt.evidence)], paper=filed.id
        )


def _order(bill: Bill, order: Order, items: set[Item]) -> Iterator[Point]:
    name = f"order {order.number}"
    has_stray_line = any(not part.item for part in bill.parts)
    for filed in order.current:
        used = _indexes(filed, (line for item in items for line in item.lines))
        idle = set() if has_stray_line else _indexes(filed, (x for item in order.items for x in item.lines)) - used
        doubts = (*bearing_doubts(filed, idle, bool(order.versions[1:])), *misadded(filed, used, bill.terms.rounding))
        yield from _reading(filed, (*doubts, *_raised_prices(filed, order, used)), name)
    if order.rival:
        why = f"We have two orders with the number {order.number}, and they differ. Void the one that does not hold."
        yield open_point(name, why, [field_cite(filed, "number", "total") for filed in (order.rival, *order.current)])
    for line in order.unclear[:MOST_DOUBTS]:
        why = f"A change to {name} lists “{shorten(line.name, 60)}”, and it is not certain which line that is."
        yield open_point(name, f"{why} Type in its item number.", [(line.filed, line.quotes)])
    for item in (item for item in order.items if item in items and item.left_out_by):
        why = f"A change to {name} leaves out {item.label}, and does not say whether it is still ordered."
        yield open_point(name, why, [field_cite(filed, "number") for filed in order.current])
    if not order.supplier and not bill.filing.is_linked:
        why = f"No supplier was found on {name}. Type it in, or link this invoice to the order."
        yield open_point(name, why, [field_cite(filed, "number") for filed in order.current])


def _raised_prices(filed: Filed, order: Order, used: set[int]) -> Iterator[Doubt]:
    """Anyone can send a paper headed "order change", so one that costs us more needs a person's word."""
    if filed.paper.variant != "change":
        return
    agreed = (version for version in order.versions if version.is_accepted or version.paper.variant is None)
    prices = {name_key(line_name(line)): price_of_one(line) for version in agreed for line in version.paper.lines}
    for line in (filed.paper.lines[index] for index in sorted(used)):
        before = prices.get(name_key(line_name(line)))
        if before is not None and (price_of_one(line) or 0) > before:
            why = f"A change raises the price of {shorten(line_name(line), 60)}. If it is ours, confirm it."
            yield Doubt(message=why, evidence=line["unit_price"].quotes)


def _deliveries(bill: Bill, order: Order, items: set[Item], book: Book) -> Iterator[Point]:
    relied = {line.filed.id for item in items for line in item.arrived} if order.doubtful else set()
    is_short = any(claim.excess for claim in bill.claims)
    for filed in order.doubtful:
        # A receipt that seems to be for other goods may still have replaced a delivery note.
        if filed.id in relied or is_short or filed.paper.variant == "receipt":
            others = (line for item in order.items if item not in items for line in item.arrived)
            yield from _reading(filed, bearing_doubts(filed, _indexes(filed, others), False), filed.paper.name)
    yield from _remarks(items)
    for first, second in order.twins if items else []:
        why = f"The {first.paper.name} and the {second.paper.name} have the same date and goods under different titles."
        cites = [field_cite(filed, "number", "date") for filed in (first, second)]
        yield open_point(second.paper.name, f"{why} If they are for one delivery, void one.", cites)
    for first, second in order.clashes:
        why = f"We have {first.paper.name} twice, and the two differ. Void the one that does not hold."
        yield open_point(first.paper.name, why, [field_cite(filed, "number") for filed in (first, second)])
    for filed in book.strays.get(order, []) if items else []:
        if filed.paper.variant == "receipt" and order.deliveries:
            why = f"The {filed.paper.name} has no order, and may be for {order.number}. Link it to its order."
            yield open_point(filed.paper.name, why, [field_cite(filed, "number")], [_which_order(filed, book)])


def _remarks(items: set[Item]) -> Iterator[Point]:
    found = {(line.filed.id, doubt.message): (line.filed, doubt) for item in items for line, doubt in item.remarks}
    for _, (filed, doubt) in sorted(found.items(), key=lambda pair: pair[0])[:MOST_DOUBTS]:
        facts = {"source": filed.paper.name, "why": doubt.message}
        yield Point("doubt", filed.paper.name, facts, [(filed, doubt.evidence)], paper=filed.id)


def _indexes(filed: Filed, lines: Iterable[Stated]) -> set[int]:
    return {line.index for line in lines if line.filed is filed}
