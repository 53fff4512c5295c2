"""Groups the ledger's papers by order number."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pipelines.trade.ledger.entries import Balance, Filed
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.matching.orders import Order, arrival_order, choose_version
from pipelines.trade.matching.references import NumberIndex, listed, look_up, look_up_all, number_of
from pipelines.trade.matching.stated import name_key
from pipelines.trade.matching.suppliers import Suppliers, are_akin
from pipelines.trade.order import text_of
from pipelines.trade.structured.covers import covered_files
from pipelines.trade.vocabulary import Vocabulary


@dataclass
class Filing:
    """Where a delivery, an invoice or a credit note belongs."""

    orders: list[Order] = field(default_factory=list)
    by_line: dict[int, list[Order]] = field(default_factory=dict)  # for the lines that name their own
    missing: list[str] = field(default_factory=list)  # numbers that it names, and that are no order in force
    is_linked: bool = False

    def of_line(self, index: int) -> list[Order]:
        return self.by_line.get(index, self.orders)


class Register:
    """All orders, and the papers that belong to each."""

    def __init__(self, ledger: Ledger, suppliers: Suppliers, vocabulary: Vocabulary) -> None:
        self._ledger, self._suppliers, self._vocabulary = ledger, suppliers, vocabulary
        self.orders: list[Order] = []
        self.numbers = NumberIndex[Order]()
        self.order_of: dict[str, Order] = {}  # by the id of one of its versions
        self.filings: dict[str, Filing] = {}
        self.deliveries: dict[Order, list[Filed]] = {}
        self._notes = NumberIndex[Filed]()
        papers = sorted(ledger.papers.values(), key=arrival_order)
        orders = [filed for filed in papers if filed.paper.kind == "order" and self._counts(filed)]
        self.covers = [filed for filed in orders if covered_files(filed.paper)]
        self._add_orders([filed for filed in orders if not covered_files(filed.paper)])
        for filed in (filed for filed in papers if filed.paper.kind != "order"):
            self.filings[filed.id] = self._file(filed)
        notes = [filed for filed in papers if filed.paper.kind == "delivery_note" and self._counts(filed)]
        for filed in notes:
            self._notes.add(text_of(filed.paper.fields, "number") or "", filed)
        self._follow_notes(filed for filed in papers if filed.paper.kind != "order")
        for filed in notes:
            for order in self.filings[filed.id].orders:
                self.deliveries.setdefault(order, []).append(filed)
        self.strays = [filed for filed in notes if not self.filings[filed.id].orders]

    def supplier(self, filed: Filed) -> str:
        """A paper that names no supplier has its order's."""
        if named := self._suppliers.key(_seller(filed)):
            return named
        orders = self.filings[filed.id].orders if filed.id in self.filings else []
        order = self.order_of.get(filed.id) or next(iter(orders), None)
        return order.supplier if order else ""

    def _counts(self, filed: Filed) -> bool:
        return not self._ledger.mark(filed.id, "void")

    def _add_orders(self, papers: list[Filed]) -> None:
        # Those that name their supplier come first, so that the others have an order to join.
        for filed in sorted(papers, key=lambda filed: (not _seller(filed), filed.paper.variant is not None)):
            link, own = self._ledger.link(filed.id), text_of(filed.paper.fields, "number")
            reference = text_of(filed.paper.fields, "order_reference")
            named = [reference, own] if filed.paper.variant else [own or reference]
            numbers = [link.order] if link else list(filter(None, named))
            order = self._order(numbers, _seller(filed), is_exact=filed.paper.variant is None and not link)
            order.versions.append(filed)
            self.order_of[filed.id] = order
            if own and filed.paper.variant == "confirmation" and not self.numbers.same(own):
                self.numbers.add(own, order)  # an invoice may quote the seller's number for it
        last = {
            (self._suppliers.key(balance.supplier), number_of(balance.order), name_key(balance.item)): balance
            for balance in self._ledger.remembered(Balance)
        }
        for balance in last.values():
            self._order([balance.order], balance.supplier, is_exact=False).balances.append(balance)
        for order in self.orders:
            choose_version(order)

    def _order(self, numbers: list[str], seller: str | None, is_exact: bool) -> Order:
        supplier = self._suppliers.key(seller)
        for number in numbers:
            found = self.numbers.same(number) if is_exact else self.numbers.find(number)
            if len(own := [order for order in found if order.supplier == supplier or not supplier]) == 1:
                return own[0]
        order = Order(numbers[0] if numbers else "", supplier, seller or "")
        self.orders.append(order)
        self.numbers.add(order.number, order)
        return order

    def _file(self, filed: Filed) -> Filing:
        filing = Filing()
        for reference in listed(filed.paper.fields.get("order_reference")):
            self._add(filing, filed, reference)
        for index, line in enumerate(filed.paper.lines):
            if own := text_of(line, "order_reference"):
                filing.by_line[index] = self._add(filing, filed, own)
        if link := self._ledger.link(filed.id):
            linked, missing = look_up(link.order, lambda number: self._find(number, filed, is_linked=True))
            # Beside numbers that were found, a link stands for the one that was not.
            kept = {index: orders for index, orders in filing.by_line.items() if orders and filing.missing}
            by_line = dict.fromkeys(filing.by_line, linked) | kept
            filing = Filing([*(filing.orders if filing.missing else []), *linked], by_line, missing, True)
        filing.orders, filing.missing = list(dict.fromkeys(filing.orders)), list(dict.fromkeys(filing.missing))
        return filing

    def _add(self, filing: Filing, filed: Filed, reference: str) -> list[Order]:
        orders, missing = look_up(reference, lambda number: self._find(number, filed))
        filing.orders += orders
        filing.missing += missing
        return orders

    def _find(self, number: str, filed: Filed, is_linked: bool = False) -> list[Order]:
        """One order at most."""
        supplier = self._suppliers.key(_seller(filed))
        if found := self.numbers.find(number, lambda order: order.supplier == supplier):
            return found[:1] if found[0].is_in_force else []
        found = self.numbers.find(number, lambda order: is_linked or self._may_be_for(filed, order))
        return found if len(found) == 1 and found[0].is_in_force else []

    def _may_be_for(self, filed: Filed, order: Order) -> bool:
        """Nothing is paid to the name on a delivery note, so one that is much like the supplier's will do."""
        seller = _seller(filed)
        if not seller or not order.supplier:
            return True
        return filed.paper.kind == "delivery_note" and are_akin(seller, order.seller, self._vocabulary)

    def _follow_notes(self, papers: Iterable[Filed]) -> None:
        """A paper that quotes a delivery note shares its order, whichever of the two names it."""
        quoting = [(filed, notes) for filed in papers if (notes := self._quoted_notes(filed))]
        for filed, notes in quoting:
            for note in notes:
                theirs = self.filings[note.id]
                if not (theirs.orders or theirs.missing) and self._counts(filed):
                    theirs.orders = list(self.filings[filed.id].orders)
        for filed, notes in quoting:
            filing = self.filings[filed.id]
            if not (filing.orders or filing.missing):
                orders = (order for note in notes for order in self.filings[note.id].orders)
                filing.orders = [order for order in dict.fromkeys(orders) if self._is_supplier(filed, order)]

    def _is_supplier(self, filed: Filed, order: Order) -> bool:
        return self._suppliers.key(_seller(filed)) == order.supplier or self._may_be_for(filed, order)

    def _quoted_notes(self, filed: Filed) -> list[Filed]:
        def fits(note: Filed) -> bool:
            sellers = self._suppliers.key(_seller(note)), self._suppliers.key(_seller(filed))
            return note is not filed and (sellers[0] == sellers[1] or not all(sellers))

        return look_up_all(filed.paper.fields.get("delivery_reference"), lambda number: self._notes.find(number, fits))


def _seller(filed: Filed) -> str | None:
    return text_of(filed.paper.fields, "seller")
