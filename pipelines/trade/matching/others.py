"""The files of a match that are no invoice. Each is accounted for, so that nothing vanishes."""

from collections.abc import Container, Iterable, Iterator

from pipelines.trade.ledger.entries import Filed
from pipelines.trade.matching.accounts import strange_accounts
from pipelines.trade.matching.book import Book
from pipelines.trade.matching.intake import Arrival, Intake
from pipelines.trade.matching.points import Point, field_cite
from pipelines.trade.matching.result import Other, Unread
from pipelines.trade.papers.doubts import doubts_of
from pipelines.trade.structured.covers import covered_files
from pipelines.values.text import counted, shorten


def unread_of(intake: Intake) -> list[Unread]:
    failed = (arrival for arrival in intake.arrivals if arrival.problem or not (arrival.papers or arrival.copy_of))
    return [
        Unread(file=one.file, document=one.document, problem=one.problem or f"No document was found in {one.file}.")
        for one in failed
    ]


def others_of(arrivals: Iterable[Arrival], book: Book) -> list[Other]:
    return [
        Other(
            id=filed.id,
            file=arrival.file,
            document=arrival.document,
            name="covering mail" if covered_files(filed.paper) else filed.paper.name,
            orders=_orders(filed, book),
            note=_note(filed, book),
        )
        for arrival, filed in _papers(arrivals, book)
    ]


def other_points(intake: Intake, book: Book, reported: Container[str]) -> Iterator[Point]:
    """`reported` are the papers whose doubts an invoice already shows."""
    for unread in unread_of(intake):
        yield Point("unread_file", unread.file, {"file": unread.file, "why": unread.problem})
    for arrival, filed in _papers((arrival for arrival in intake.arrivals if not arrival.copy_of), book):
        if book.ledger.mark(filed.id, "void"):
            continue
        if covered_files(filed.paper):
            yield from _cover(arrival, filed, book)
            continue
        paper, filing = filed.paper, book.register.filings.get(filed.id)
        doubts = [] if filed.is_checked or filed.id in reported else [*doubts_of(paper)]
        if whys := [doubt.message for doubt in doubts] + (
            [] if filed.is_checked or filed.id in reported else filed.unread
        ):
            why = whys[0] + (f" It has {counted(len(whys) - 1, 'more point')} to check." if whys[1:] else "")
            cites = [(filed, doubt.evidence) for doubt in doubts[:1]]
            yield Point("other_paper", arrival.file, {"file": arrival.file, "why": why}, cites)
        elif paper.kind == "order" and not book.register.order_of[filed.id].number:
            why = "No number was found on this order, so no invoice can name it. Type its number in."
            yield Point("other_paper", arrival.file, {"file": arrival.file, "why": why})
        if filing and (filing.missing or not filing.orders) and not paper.kind_doubt:
            proposed = "".join(order.number for order in book.propose(filed.id)[:1])
            facts = {"source": paper.name, "named": shorten(", ".join(filing.missing), 80), "proposed": proposed}
            yield Point("stray_delivery", paper.name, facts, [field_cite(filed, "number", "order_reference")])


def _cover(arrival: Arrival, cover: Filed, book: Book) -> Iterator[Point]:
    """An open invoice shows its mail's account itself. A supplier with no known account has none to change."""
    brought = book.brought_by(cover)
    if any(bill and not bill.is_credit and not bill.closed for bill in (book.bills.get(one.id) for one in brought)):
        return
    suppliers = {book.register.supplier(filed) for filed in brought} - {""}
    known = [account for supplier in suppliers for account in book.accounts.get(supplier, [])]
    if (known or not suppliers) and (named := strange_accounts(cover, known)):
        why = f"This mail names the bank account {' and '.join(named[:3])}, which is not known for its sender."
        why += " Ring the supplier on a number that you already have."
        yield Point(
            "other_paper", arrival.file, {"file": arrival.file, "why": why}, [field_cite(cover, "bank_account")]
        )


def _papers(arrivals: Iterable[Arrival], book: Book) -> Iterator[tuple[Arrival, Filed]]:
    for arrival in arrivals:
        yield from ((arrival, book.ledger.papers[paper]) for paper in arrival.papers if paper not in book.bills)


def _orders(filed: Filed, book: Book) -> list[str]:
    if filing := book.register.filings.get(filed.id):
        return [order.number for order in filing.orders]
    order = book.register.order_of.get(filed.id)
    return [order.number] if order and order.number else []


def _note(filed: Filed, book: Book) -> str:
    if book.ledger.mark(filed.id, "void"):
        return "Void"
    if covered_files(filed.paper):
        return "Its bank account was checked"
    if filed.paper.kind_doubt and not filed.is_checked:
        return "Its kind is in doubt"
    if order := book.register.order_of.get(filed.id):
        if order.cancelled_by or order.rival:
            return "The order is cancelled" if order.cancelled_by else "Another order has this number"
        if any(filed is current for current in order.current):
            return ""
        return "Not accepted in Compare" if filed.paper.variant == "confirmation" else "Another version counts"
    if other := book.replaced.get(filed.id):
        counts = book.ledger.papers[other].paper
        return "Counted once" if counts.variant == filed.paper.variant else f"Replaced by {counts.name}"
    return "" if book.register.filings[filed.id].orders else "No order"
