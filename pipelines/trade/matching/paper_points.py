"""What is checked on an invoice or a credit note as a whole."""

from collections.abc import Iterator
from decimal import Decimal

from pipelines.trade.comparison.arithmetic import tax_percent
from pipelines.trade.matching.accounts import accounts_of, is_unsound, strange_accounts
from pipelines.trade.matching.bills import Bill
from pipelines.trade.matching.book import Book
from pipelines.trade.matching.credits import credited
from pipelines.trade.matching.doubt_points import doubt_points, open_point, stray_queries
from pipelines.trade.matching.duplicates import shared_delivery
from pipelines.trade.matching.line_points import line_points, order_numbers
from pipelines.trade.matching.orders import Order
from pipelines.trade.matching.points import Point, field_cite
from pipelines.trade.matching.reading import same_currency
from pipelines.trade.matching.result import Query
from pipelines.trade.matching.stated import ZERO
from pipelines.trade.matching.suppliers import tax_key
from pipelines.trade.order import figure
from pipelines.trade.papers.sums import paper_sums
from pipelines.values.numbers import cents, grouped
from pipelines.values.text import shorten


def points_of(bill: Bill, book: Book) -> Iterator[Point]:
    if bill.filed.paper.variant == "proforma":
        yield Point("proforma", "kind", {}, [(bill.filed, list(filter(None, [bill.filed.paper.title])))])
    yield from _duplicate(bill)
    if bill.is_credit:
        yield from _credit(bill)
    else:
        yield from _payee(bill)
        yield from _against_orders(bill, book)
    yield from _sums(bill)
    yield from doubt_points(bill, book)


def _sums(bill: Bill) -> Iterator[Point]:
    paper = bill.filed.paper
    for subject in paper_sums(paper, paper.name):
        about = subject.about.removesuffix(f" in {paper.name}").removesuffix(f" of {paper.name}")
        cites, gap = [(bill.filed, subject.evidence)], None if subject.doubt else abs(subject.amount or ZERO)
        yield Point(subject.kind, about, subject.facts, cites, gap, "sums", doubt=subject.doubt)
    if (due := figure(paper.fields, "amount_due")) is not None and (total := bill.total) is not None:
        cites = [field_cite(bill.filed, "amount_due", "total")]
        yield Point("amount_due", "amount due", {"due": due, "total": abs(total)}, cites, due - abs(total), "due")


def _duplicate(bill: Bill) -> Iterator[Point]:
    other = bill.earlier or bill.lookalike
    if not other or (not bill.earlier and other.total and credited(other) >= other.total):  # it was issued anew
        yield Point("duplicate", "number", {"found": False})
        return
    facts = {
        "found": True,
        "earlier": other.filed.paper.name,
        "earlier_date": other.said("date") or "",
        "earlier_total": "" if other.total is None else grouped(other.total, 2),
        "is_earlier_paid": other.closed == "paid",
        "is_same_total": other.total == bill.total,
        "delivery": shared_delivery(bill, other),
    }
    cites = [field_cite(one.filed, "number", "date", "total") for one in (bill, other)]
    about = f"number beside {other.filed.paper.name}"
    yield Point("duplicate" if bill.earlier else "lookalike", about, facts, cites, is_cumulative=True)


def _credit(bill: Bill) -> Iterator[Point]:
    invoice, named = bill.invoice, bill.said("invoice_reference") or ""
    if not invoice:
        why = f"It names invoice {named}, which we do not have." if named else "It names no invoice that we have."
    elif invoice.counts:
        why = ""
    else:
        why = f"It is for {invoice.filed.paper.name}, which we do not pay."
    facts = {"named": invoice.filed.paper.name if invoice else named, "found": not why, "why": why}
    yield Point("credited_invoice", "invoice", facts, [field_cite(bill.filed, "invoice_reference")])
    if not invoice or why:
        return
    currencies = [one.filed.paper.fields.get("currency") for one in (bill, invoice)]
    if not same_currency(*currencies):
        facts = {"order": invoice.filed.paper.name, "order_currency": invoice.said("currency"), "changed": True}
        yield Point("currency", "currency", facts, [field_cite(one.filed, "currency") for one in (bill, invoice)])
    elif bill.counts and bill.total is not None:
        excess = None if invoice.total is None else bill.credited_before + bill.total - invoice.total
        figures = {"credited": bill.total, "before": bill.credited_before, "invoice_total": invoice.total}
        facts = {**figures, "excess": excess, "credited_invoice": invoice.filed.paper.name}
        cites = [field_cite(one.filed, "total") for one in (bill, invoice)]
        yield Point("credit", "total", facts, cites, excess, is_cumulative=True)


def _payee(bill: Bill) -> Iterator[Point]:
    cites, known = [field_cite(bill.filed, "bank_account")], " and ".join(bill.known_accounts[:3])
    if bill.account:
        facts = {"account": bill.account, "known": known, "status": bill.account_status}
        earlier = [field_cite(bill.account_origin.filed, "bank_account")] if bill.account_origin else []
        yield Point("bank_account", "bank account", facts, cites + earlier, queries=[_account(bill, [bill.account])])
    if is_unsound(bill):
        yield Point("unsound_account", "check digits", {"account": bill.account}, cites)
    for cover in bill.covers:
        if named := strange_accounts(cover, (*bill.known_accounts, *accounts_of(bill.filed))):
            facts = {"account": " and ".join(named[:3]), "known": bill.account or known}
            places = [field_cite(cover, "bank_account"), *cites]
            yield Point("mailed_account", "covering mail", facts, places, queries=[_account(bill, named)])
    if added := bill.added_accounts:
        facts = {"account": " and ".join(added), "known": bill.account}
        yield Point("added_account", "further bank account", facts, cites, queries=[_account(bill, added)])
    value = bill.filed.paper.fields.get("seller_tax_id")
    if value and value.value and not value.doubt:
        ordered = (filed.paper.fields.get("seller_tax_id") for order in bill.filing.orders for filed in order.current)
        own, others = tax_key(value.value), [other.value for other in ordered if other and not other.doubt]
        if tax_id := next((other for other in (*others, bill.known_tax_id) if len(tax_key(other)) == len(own)), None):
            numbers = {"stated": value.value, "known": tax_id, "changed": tax_key(tax_id) != own}
            yield Point("tax_number", "tax number", numbers, [field_cite(bill.filed, "seller_tax_id")])


def _account(bill: Bill, accounts: list[str]) -> Query:
    question = f"Has {bill.said('seller') or 'the supplier'} confirmed {accounts[0]}, on a number that you already had?"
    return Query(kind="account", question=question, options=accounts, paper=bill.filed.id)


def _against_orders(bill: Bill, book: Book) -> Iterator[Point]:
    yield _order(bill, book)
    orders, own = bill.filing.orders, bill.filed.paper.fields.get("currency")
    in_one_currency = all(same_currency(own, order.currency) for order in orders)
    for order in (order for order in orders if order.currency and order.currency.value):
        theirs = order.currency.shown if order.currency else ""
        cites = [field_cite(filed, "currency") for filed in (bill.filed, *order.current)]
        if not own or not own.value:
            why = f"It names no currency, and order {order.number} is in {theirs}. Please confirm the currency."
            yield open_point("its currency", why, cites)
            break
        changed = not same_currency(own, order.currency)
        facts = {"order": f"order {order.number}", "order_currency": theirs, "changed": changed}
        yield Point("currency", "currency", facts, cites)
    yield from _receipts(bill, book)
    yield from line_points(bill, in_one_currency)
    if orders:
        yield from _tax(bill)


def _order(bill: Bill, book: Book) -> Point:
    filing, lines = bill.filing, bill.filed.paper.lines
    quotes = [quote for i, found in filing.by_line.items() if not found for quote in lines[i]["order_reference"].quotes]
    cites = [field_cite(bill.filed, "order_reference"), (bill.filed, quotes)]
    if filing.orders and not filing.missing:
        return Point("order", "order", {"named": order_numbers(bill), "found": True, "why": ""}, cites)
    named = shorten(", ".join(filing.missing), 80)
    why = " ".join(_why_not(number, bill, book) for number in filing.missing[:3]) or "It names no order."
    if not (proposed := [order.number for order in book.propose(bill.filed.id)]):
        return Point("order", "order", {"named": named, "found": False, "why": why}, cites)
    question = f"Which order is the {bill.filed.paper.name} for?"
    query = Query(kind="order", question=question, options=proposed, paper=bill.filed.id)
    facts = {"named": named, "proposed": proposed[0], "why": why}
    return Point("proposed_order", "order", facts, cites, queries=[query])


def _why_not(number: str, bill: Bill, book: Book) -> str:
    found, named = book.register.numbers.find(number), f"It names order {shorten(number, 60)}"
    if own := next((order for order in found if order.supplier in (bill.supplier, "")), None):
        if own.cancelled_by:
            return f"{named}, which was cancelled."
        if not own.is_in_force:
            lacks = "only a confirmation that we have not accepted" if own.versions else "no ordered quantities"
            return f"{named}, of which we have {lacks}."
    return f"{named}, which we placed with another supplier." if found else f"{named}, which we do not have."


def _receipts(bill: Bill, book: Book) -> Iterator[Point]:
    claimed: dict[Order, None] = {c.item.order: None for c in bill.claims if c.needs_receipt and c.amount > 0}
    for order in claimed:
        facts, queries = (
            {"order": order.number, "deliveries": Decimal(order.delivery_count)},
            stray_queries(order, book),
        )
        cites = [field_cite(bill.filed, "order_reference")]
        yield Point("receipt", f"delivery on {order.number}", facts, cites, queries=queries)


def _tax(bill: Bill) -> Iterator[Point]:
    paper, tax = bill.filed.paper, figure(bill.filed.paper.fields, "tax_total")
    own = [rate for line in paper.lines if (rate := figure(line, "tax_rate"))]
    if not (rate := tax_percent(paper) if tax is not None else max(own, default=None)):
        return
    rates = [line.tax_rate for claim in bill.claims for line in claim.item.lines if line.tax_rate is not None]
    cites = [field_cite(filed, "tax_total") for order in bill.filing.orders for filed in (bill.filed, *order.current)]
    if not rates or not max(rates):  # many orders leave the tax to the invoice
        yield Point("tax_alone", "tax", {"rate": rate}, cites, tax, "tax")
        return
    net = sum((part.net_amount for part in bill.parts), ZERO)
    excess = cents((net * rate / 100 if tax is None else tax) * (1 - max(rates) / rate))
    facts = {"rate": rate, "order_rate": max(rates), "order": order_numbers(bill), "excess": excess}
    yield Point("tax", "tax", facts, cites, excess, "tax")
