"""The ledger worked out: who supplied what on which order, and what each invoice claims."""

import functools
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal

from pipelines.trade.ledger import entries
from pipelines.trade.ledger.entries import Filed, Mark
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.matching.accounts import check_accounts
from pipelines.trade.matching.billing import take_back, work_out
from pipelines.trade.matching.bills import Bill
from pipelines.trade.matching.credits import attach_credits
from pipelines.trade.matching.deliveries import Delivery, receive, split_delivery
from pipelines.trade.matching.duplicates import find_duplicates
from pipelines.trade.matching.filing import Register
from pipelines.trade.matching.orders import Item, Order, arrival_order, set_out
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.placing import Placer
from pipelines.trade.matching.proposals import Proposer
from pipelines.trade.matching.reading import is_in_doubt
from pipelines.trade.matching.remarks import open_deposits, refusals, twins
from pipelines.trade.matching.stated import body_of
from pipelines.trade.matching.suppliers import Suppliers, are_akin
from pipelines.trade.order import text_of
from pipelines.trade.structured.covers import covered_files

PRECISION = 120  # digits: the product of any figures that can be read is exact
# Released on such a ground, an invoice keeps its turn: going first would only pass the excess on to another.
_BEYOND = ("quantity:", "billed_sum:", "lump_sum:", "charge:", "duplicate:", "lookalike:", "credit:")


class Book:
    """Grouping covers the whole ledger. Lines are paired only for the orders that `settle` is asked about."""

    def __init__(self, ledger: Ledger, pack: MatchPack) -> None:
        self.ledger, self.pack = ledger, pack
        self.suppliers = Suppliers(_names(ledger), pack.vocabulary)
        self.register = Register(ledger, self.suppliers, pack.vocabulary)
        self.replaced: dict[str, str] = {}  # deliveries that do not count, and the one that counts for each
        self._placer = Placer(ledger, self.suppliers, pack)
        self._terms = {self.suppliers.key(e.supplier): e.terms for e in ledger.remembered(entries.SupplierTerms)}
        bills = (self._bill(f) for f in ledger.papers.values() if f.paper.kind in ("invoice", "credit_note"))
        self.bills = {bill.filed.id: bill for bill in sorted(bills, key=self._turn)}
        self._of_order: dict[Order, list[Bill]] = {}
        for bill in self.bills.values():
            for order in bill.filing.orders:
                self._of_order.setdefault(order, []).append(bill)
        self._proposed: dict[str, list[Order]] = {}
        self.accounts: dict[str, list[str]] = {}  # those that are known, by supplier
        self.deposits: dict[Order, list[Bill]] = {}  # approved, and not yet taken off another invoice
        self._compare_bills()
        for cover in self.register.covers:
            for filed in self.brought_by(cover):
                if filed.id in self.bills:
                    self.bills[filed.id].covers.append(cover)

    def brought_by(self, cover: Filed) -> list[Filed]:
        return [filed for digest in covered_files(cover.paper) for filed in self._in_file.get(digest, [])]

    def bills_of(self, order: Order) -> list[Bill]:
        return self._of_order.get(order, [])

    def propose(self, paper: str) -> list[Order]:
        """The orders that a paper without one may be for, best first."""
        if paper not in self._proposed:
            self._proposed[paper] = self._proposer.propose(self.ledger.papers[paper])
        return self._proposed[paper]

    def settle(
        self, bills: Iterable[Bill], orders: Iterable[Order] = (), tick: Callable[[], None] = lambda: None
    ) -> None:
        """Once. Works these out, with all that share an order with them. `tick` is called now and then."""
        wanted, found = self._connected(bills, orders)
        for order in found:
            set_out(order, self.pack)
        self._receive(found, tick)
        for bill in (bill for bill in self.bills.values() if bill in wanted):
            tick()
            if not bill.is_credit:
                work_out(bill, self._placer, self.pack)
            elif bill.counts and bill.is_approved and not bill.invoice:
                take_back(bill, self._placer, self.pack)
        self.deposits = {order: open_deposits(self._of_order.get(order, []), self.pack) for order in found}

    @functools.cached_property
    def strays(self) -> dict[Order, list[Filed]]:
        """The deliveries without an order, by the order that each is likeliest to be for."""
        strays: dict[Order, list[Filed]] = {}
        for filed in self.register.strays:
            for order in self.propose(filed.id)[:1]:
                strays.setdefault(order, []).append(filed)
        return strays

    @functools.cached_property
    def _in_file(self) -> dict[str, list[Filed]]:
        papers: dict[str, list[Filed]] = {}
        for filed in self.ledger.papers.values():
            papers.setdefault(filed.files[-1].sha256, []).append(filed)
        return papers

    @functools.cached_property
    def _proposer(self) -> Proposer:
        return Proposer(self.register, self._of_order, self.pack.vocabulary)

    def _compare_bills(self) -> None:
        """With the others of their supplier. A link to the order of a kindred name gets round none of these checks."""
        linked = (bill for bill in self.bills.values() if bill.filing.is_linked and bill.supplier)
        kin = {
            bill.supplier: order.supplier
            for bill in linked
            for order in bill.filing.orders
            if order.supplier != bill.supplier
            and are_akin(bill.said("seller") or "", order.seller, self.pack.vocabulary)
        }
        groups: dict[str, list[Bill]] = {}
        for bill in self.bills.values():
            groups.setdefault(kin.get(bill.supplier, bill.supplier), []).append(bill)
        verified: dict[str, list[str]] = {}
        for said in self.ledger.remembered(entries.Account):
            supplier = self.suppliers.key(said.supplier)
            verified.setdefault(kin.get(supplier, supplier), []).append(said.account)
        self.accounts = dict(verified)
        for supplier, own in groups.items():
            find_duplicates(own)
            attach_credits(own)
            for group in [own] if supplier else [[bill] for bill in own]:
                self.accounts[supplier] = check_accounts(group, verified.get(supplier, []))

    def _bill(self, filed: Filed) -> Bill:
        marks = [entry for entry in self.ledger.about(filed.id) if isinstance(entry, Mark)]
        said, supplier = {mark.mark for mark in marks}, self.register.supplier(filed)
        return Bill(
            filed,
            supplier,
            self.register.filings[filed.id],
            self._terms.get(supplier, self.pack.terms),
            "paid" if "paid" in said else "void" if "void" in said else None,
            [ground for mark in marks for ground in mark.grounds] if "released" in said else None,
        )

    def _turn(self, bill: Bill) -> tuple[object, ...]:
        """What is paid or approved goes first, so that a latecomer never takes what it used.

        What may be no invoice goes last, or a statement or a reminder would make the real one its duplicate.
        """
        judged = self.ledger.judged.get(bill.filed.id)
        is_beyond = any(ground.startswith(_BEYOND) for ground in bill.released or [])
        was_approved = bill.is_approved or bool(
            judged and (judged.matched.decision == "pay" or judged.matched.flag == "waiting")
        )
        is_other = bool(bill.filed.paper.kind_doubt) and not (bill.filed.is_checked or bill.is_approved)
        return is_other, not bill.is_approved or is_beyond, not was_approved, arrival_order(bill.filed)

    def _connected(self, bills: Iterable[Bill], orders: Iterable[Order]) -> tuple[set[Bill], list[Order]]:
        wanted = {found for bill in bills for found in (bill, bill.invoice) if found}
        waiting, found = [*orders, *(order for bill in wanted for order in bill.filing.orders)], set[Order]()
        while waiting:
            if (order := waiting.pop()) not in found:
                found.add(order)
                wanted.update(own := self._of_order.get(order, []))
                papers = (*(bill.filed for bill in own), *self.register.deliveries.get(order, []))
                waiting += [other for filed in papers for other in self.register.filings[filed.id].orders]
        return wanted, [order for order in self.register.orders if order in found]

    def _receive(self, orders: list[Order], tick: Callable[[], None]) -> None:
        papers = {filed.id: filed for order in orders for filed in self.register.deliveries.get(order, [])}
        parts: dict[Order, list[Delivery]] = {}
        sent: dict[bool, dict[Item, Decimal]] = {False: {}, True: {}}  # by notes, and by receipts
        for filed in sorted(papers.values(), key=arrival_order):
            tick()
            filing, lines = self.register.filings[filed.id], body_of(filed, self.pack).lines
            placings = self._placer.place(lines, filing, self.register.supplier(filed))
            own = sent[filed.paper.variant == "receipt"]
            for order, part in split_delivery(filed, lines, placings, filing.orders, own).items():
                parts.setdefault(order, []).append(part)
        for order, deliveries in parts.items():
            self.replaced |= receive(order, deliveries)
            order.doubtful = list(filter(is_in_doubt, order.deliveries))
            order.twins = list(twins(order.deliveries))
            for item in order.items:
                unchecked = (line for line in item.arrived if not line.filed.is_checked)
                item.remarks = [(line, doubt) for line in unchecked for doubt in refusals(line, self.pack)]


def _names(ledger: Ledger) -> Iterator[tuple[str, str | None]]:
    for filed in ledger.papers.values():
        if seller := text_of(filed.paper.fields, "seller"):
            yield seller, text_of(filed.paper.fields, "seller_tax_id")
    remembered = (entry for entry in ledger.standing.values() if isinstance(entry, entries.Remembered))
    yield from ((entry.supplier, None) for entry in remembered if not isinstance(entry, entries.SecondPerson))
