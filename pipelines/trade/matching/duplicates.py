"""Finds the invoices and credit notes that one supplier has sent before."""

from collections.abc import Iterator, Sequence
from datetime import date

from pipelines.trade.matching.bills import Bill
from pipelines.trade.matching.references import FEWEST_DIGITS, Number, NumberIndex, listed, number_of

MOST_TRIED = 20  # of the earlier ones that share a key
NEW_SERIES_DAYS = 180  # some suppliers begin to count anew each year
NEXT_IN_SERIES = 50


def find_duplicates(bills: Sequence[Bill]) -> None:
    """The first of `bills` to have a number is the original."""
    numbered = NumberIndex[Bill]()
    keyed: dict[tuple[object, ...], list[Bill]] = {}
    for bill in (bill for bill in bills if bill.filed.paper.variant != "proforma" and not bill.is_void):
        text = bill.said("number") or ""
        found = [other for _, other in numbered.near(text)[-MOST_TRIED:]]
        found += [other for key in _keys(bill, is_asking=True) for other in keyed.get(key, [])[-MOST_TRIED:]]
        found = [other for other in found if other.is_credit == bill.is_credit]
        bill.earlier = next((other for other in found if _is_duplicate(bill, other)), None)
        if not bill.earlier:
            bill.lookalike = next((other for other in found if _may_be_duplicate(bill, other)), None)
        if bill.counts:
            numbered.add(text, bill)
            for key in _keys(bill, is_asking=False):
                keyed.setdefault(key, []).append(bill)


def _keys(bill: Bill, is_asking: bool) -> Iterator[tuple[object, ...]]:
    """A number that has gained a prefix or a suffix is found by its core, and the other way round."""
    number = _number(bill)
    yield "day", bill.said("date"), bill.total
    if is_asking or _is_loose(bill):
        yield "loose", bill.total
    yield from (("delivery", note, bill.total) for note in _deliveries(bill))
    yield ("core" if is_asking else "whole"), number.rest, bill.total
    yield from ((("whole" if is_asking else "core"), core, bill.total) for core in _cores(number))
    if number.rest:
        is_lettered = number.rest[-1].isalpha()
        yield "letters", is_lettered == is_asking, number.rest[:-1] if is_lettered else number.rest


def shared_delivery(bill: Bill, other: Bill) -> str:
    """A delivery note that both bill, with the same total."""
    notes, theirs = _deliveries(bill), _deliveries(other)
    is_same = bool(bill.total) and bill.total == other.total and not _are_for_other_orders(bill, other)
    return next((text for note, text in notes.items() if is_same and note in theirs), "")


def _is_loose(bill: Bill) -> bool:
    """Approved without an order, it has used up no quantity, so nothing else stops it from being billed again."""
    return bill.is_approved and not bill.is_credit and not bill.filing.orders


def _deliveries(bill: Bill) -> dict[tuple[str, ...], str]:
    named = listed(bill.filed.paper.fields.get("delivery_reference"))
    return {number.rest: text for text in named if (number := number_of(text)).rest}


def _number(bill: Bill) -> Number:
    return number_of(bill.said("number") or "")


def _cores(number: Number) -> set[tuple[str, ...]]:
    rest = number.rest
    cores = (rest[start : len(rest) - cut] for start in range(3) for cut in range(3) if start + cut)
    return {core for core in cores if core and core[0].isdigit() and len("".join(core)) >= FEWEST_DIGITS - 1}


def _is_duplicate(bill: Bill, other: Bill) -> bool:
    own, theirs = _number(bill), _number(other)
    if not (own.prefix or own.rest):
        return False
    is_same_total = bill.total is not None and bill.total == other.total
    if own.is_same(theirs):
        return is_same_total or _days_apart(bill, other) < NEW_SERIES_DAYS
    if not is_same_total:
        return False
    is_extended = own.rest in _cores(theirs) or theirs.rest in _cores(own)
    return (bool(own.rest) and own.has_body_of(theirs)) or (is_extended and not _are_for_other_orders(bill, other))


def _may_be_duplicate(bill: Bill, other: Bill) -> bool:
    own, theirs = _number(bill), _number(other)
    is_repeat = bool(bill.total and bill.filing.orders) and bill.total == other.total and _is_loose(other)
    if shared_delivery(bill, other) or (is_repeat and _days_apart(bill, other) < NEW_SERIES_DAYS):
        return True
    if bill.total and bill.total == other.total and bill.said("date") == other.said("date"):
        return not (_are_for_other_orders(bill, other) and _follows(own, theirs))
    short, long = sorted((own.rest, theirs.rest), key=len)
    is_revised = bool(short) and long[:-1] == short and long[-1].isalpha() and own.prefix == theirs.prefix
    is_near = is_revised or (own.is_short_for(theirs) and not own.is_same(theirs))
    return is_near and _days_apart(bill, other) < NEW_SERIES_DAYS and not _are_for_other_orders(bill, other)


def _follows(own: Number, theirs: Number) -> bool:
    if own.prefix != theirs.prefix or len(own.rest) != len(theirs.rest):
        return False
    changed = [(a, b) for a, b in zip(own.rest, theirs.rest, strict=True) if a != b]
    return (
        len(changed) == 1
        and all(t.isdecimal() and len(t) < 30 for t in changed[0])
        and (abs(int(changed[0][0]) - int(changed[0][1])) <= NEXT_IN_SERIES)
    )


def _are_for_other_orders(bill: Bill, other: Bill) -> bool:
    own, theirs = bill.filing.orders, other.filing.orders
    return bool(own and theirs) and set(own).isdisjoint(theirs)


def _days_apart(bill: Bill, other: Bill) -> int:
    first, second = bill.said("date"), other.said("date")
    return abs((date.fromisoformat(first) - date.fromisoformat(second)).days) if first and second else 0
