"""A paper's dates and its payment terms."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from pipelines.trade.heads.claims import Claim, best_claims, settle
from pipelines.trade.heads.face import Face, Spot
from pipelines.trade.heads.labels import PAPERS, Label
from pipelines.trade.heads.origin import usual_date_order
from pipelines.trade.heads.references import is_by_title, is_title, own_roles
from pipelines.trade.parsing import parse
from pipelines.trade.vocabulary import pattern, says
from pipelines.values.dates import DateOrder, FoundDate, bare_date, date_order, find_dates
from pipelines.values.periods import find_periods, parse_payment_terms
from pipelines.values.text import Span, one_line, plain

USUAL_TERMS = (7, 10, 14, 15, 20, 21, 28, 30, 31, 45, 60, 90)  # days
_ORDERS: tuple[DateOrder, DateOrder] = ("day_first", "month_first")
_PLACE_BEFORE = re.compile(
    r"(?:[^\d,:]{2,30},(?: (?:den|le|il|am|op|a|dnia|dne))?|(?:[\w ]+ )?(?:le|den|dne))? ?", re.I
)
_TIME_OR_INITIALS = re.compile(r"\W*\d\d?[:.]\d\d| ?/ ?[^\W\d]{2,4}$")
_LINK = re.compile(r"[ ,(/]*(?:du|del|of|von|van|de|am|od|af|av)?[ :]*", re.IGNORECASE)


def settle_date_order(face: Face) -> None:
    """A person's word, then a date that has one reading, then the days until payment, then the country."""
    sheet = face.sheet
    order = sheet.habits.date_order or date_order(sheet.own_text)
    sheet.conventions.date_order = order
    open_dates = [] if order else [f for spot in face.spots for f in find_dates(spot.text) if f.readings[1:]]
    if open_dates:
        sheet.conventions.date_order = _by_terms(face) or usual_date_order(sheet, face.words)


def _by_terms(face: Face) -> DateOrder | None:
    """The one order in which the due date lies a usual or a stated number of days after the paper's date."""
    claims = [claim for spot, label in face.labelled() for claim in _claims(face, spot, label)]
    written, due = best_claims(claims, "date"), best_claims(claims, "due_date")
    if not written or not due:
        return None
    stated = {days for spot in face.head for _, days in find_periods(spot.text)}
    apart = {}
    for index, order in enumerate(_ORDERS):
        start, end = (date.fromisoformat(c.options[index] if c.options else c.text) for c in (written[0], due[0]))
        apart[order] = (end - start).days
    # Within one month the other reading is whole months apart, which are usual terms too: so these must be stated.
    for fits in (lambda days: days in stated, lambda days: days >= 0, lambda days: days in USUAL_TERMS):
        if len(fitting := [order for order in _ORDERS if fits(apart[order])]) == 1:
            return fitting[0]
    return None


def read_days(face: Face) -> None:
    claims = [claim for spot, label in face.labelled() for claim in _claims(face, spot, label)]
    claims += _after_number(face)
    claims += _unlabelled(face, claims)
    if face.paper.kind == "delivery_note" and not any(c.name == "date" and c.weight >= 1 for c in claims):
        claims += [replace(c, name="date") for c in best_claims(claims, "delivery_date")]
    claims += _due_in_sentences(face)
    for name in ("date", "delivery_date", "due_date"):
        settle(face, claims, name, may_be_several=name != "date")
    settle(face, list(itertools.islice(_terms(face), 1)), "payment_terms")


def date_claim(face: Face, name: str, weight: float, spot: Spot, span: Span) -> Claim | None:
    """An ambiguous date keeps its doubt and both readings. Its value is the likelier."""
    parsed = parse("date", face.text(span), face.sheet.conventions)
    if not parsed.value and not parsed.options:
        return None
    text = parsed.value or parsed.options[face.is_in_dollars]
    return Claim(name, weight, text, spot, span, parsed.doubt, parsed.options)


def dates_in(face: Face, span: Span) -> list[Span]:
    text, conventions = face.text(span), face.sheet.conventions
    found: list[FoundDate] = find_dates(text, conventions.date_order, conventions.near)
    return [(span[0] + item.span[0], span[0] + item.span[1]) for item in found if item.readings]


def _claims(face: Face, spot: Spot, label: Label) -> Iterator[Claim]:
    meaning = _meaning(face, spot, label)
    for place, span in face.places(spot, label) if meaning else ():
        is_bare = label.has("date") and bare_date(face.text(span)) and (len(face.text(span)) == 8 or not place.page)
        found = [span] if is_bare and not label.has("number") else dates_in(face, span)
        lead = face.text((span[0], found[0][0])) if found else ""
        # A weekday may come first, or the number of "Invoice no./date"; after a title's number, a word such as "du".
        if label.roles & PAPERS and not label.has("date", "issue"):
            fits = bool(_LINK.fullmatch(re.sub(r"^.*\d\w*", "", lead)))
            fits = fits and (place is spot or not label.has("number"))
        else:
            fits = len(lead) < (30 if label.has("number") else 12) and (
                label.has("number") or not re.search(r"\d", lead)
            )
        if meaning and found and fits and (claim := date_claim(face, *meaning, place, found[0])):
            yield claim
            return


def _meaning(face: Face, spot: Spot, label: Label) -> tuple[str, float] | None:
    about, paper = label.roles & PAPERS, face.paper
    is_theirs = label.has("yours") and not is_title(face, spot, label)
    if paper.kind == "delivery_note" and label.has("shipping") and label.only("shipping", "other", "date"):
        return "date", 1.3
    if is_theirs or label.has("other", "earlier", "tax_id", "ship_to", "bill_to", "address"):
        return ("due_date", 1) if label.has("due") and label.has("other") and not label.has("delivery") else None
    if label.has("due") or (label.has("payment") and label.has("terms")) or label.only("terms"):
        is_delivery = label.has("delivery") or (paper.kind == "order" and not label.has("payment", "terms"))
        return "delivery_date" if is_delivery else "due_date", 1.5 if label.is_qualified else 2
    if label.has("delivery") and not label.has("number") and not about & own_roles(face):
        return "delivery_date", 1.5 if label.is_qualified else 2
    if about & own_roles(face):
        return None if label.is_qualified and not label.has("date") else ("date", 4 if label.has("date") else 2.5)
    if about:
        is_form = (paper.kind == "credit_note" and about == {"invoice"}) or (paper.kind == "order" and "order" in about)
        return ("date", 1.5) if is_form and label.has("date") else None
    if label.has("issue") and label.only("issue", "date", "dated"):
        return "date", 2 if label.is_qualified else 3.5
    if label.only("date", "dated", "number") and label.has("date", "dated"):
        return _bare_date(face, spot, label)
    return None


def _bare_date(face: Face, spot: Spot, label: Label) -> tuple[str, float] | None:
    """ "Dated" speaks of the paper that was last named before it."""
    earlier = [other for other in spot.labels if other.end <= label.start and other.roles & PAPERS]
    left = face.left(spot) if label.has("dated") and not earlier else None
    for neighbour in filter(None, (left, left and face.left(left))):
        earlier = earlier or [other for other in neighbour.labels if other.roles & PAPERS]
    if earlier:
        is_own = earlier[-1].roles & own_roles(face) and not earlier[-1].is_qualified
        return (
            ("date", 3.5)
            if is_own and not earlier[-1].has("earlier") and not earlier[-1].roles >= {"yours", "order"}
            else None
        )
    if label.is_qualified:
        return None
    if label.has("dated"):
        return "date", 3.5 if is_by_title(face, spot) else 1
    # The first is the paper's; a later one stands beside a signature or a payment.
    return "date", 3 - min(spot.row, 900) / 1000


def _after_number(face: Face) -> Iterator[Claim]:
    """ "No. 17 of 4 March", whatever label the number has."""
    number = face.paper.fields.get("number")
    end = number.evidence.end if number and number.evidence and not number.doubt else -1
    for spot in (spot for spot in face.head if spot.start < end < spot.span[1]):
        for span in dates_in(face, (end, spot.span[1]))[:1]:
            if _LINK.fullmatch(face.text((end, span[0]))) and (claim := date_claim(face, "date", 2.7, spot, span)):
                yield claim


def _unlabelled(face: Face, claims: list[Claim]) -> Iterator[Claim]:
    """A date alone in its line or after a place, as a letter or a till receipt has it."""
    taken, found = {claim.span for claim in claims}, []
    for spot in face.head if not best_claims(claims, "date") else ():
        for span in dates_in(face, spot.span)[:1]:
            before, after = face.text((spot.start, span[0])), face.text((span[1], spot.span[1]))
            left, over = face.left(spot), face.above(spot)
            has_label = not before and (
                (
                    left
                    and not re.search(r"\d", left.text)
                    and (left.is_label or spot.left - left.right < 8 * spot.height)
                )
                or (over and over.is_bare_label)
            )
            is_alone = _PLACE_BEFORE.fullmatch(before) and (len(after) < 4 or _TIME_OR_INITIALS.match(after))
            if span not in taken and is_alone and (not has_label or is_by_title(face, spot)):
                found.append(date_claim(face, "date", 1.2, spot, span))
    yield from filter(None, found)


def _due_in_sentences(face: Face) -> Iterator[Claim]:
    for spot in face.head if face.paper.kind == "invoice" else ():
        if re.search(r"\d", spot.text) and says(face.words.paying, spot.text):
            days = [
                date_claim(face, "due_date", 1, spot, span)
                for span in dates_in(face, spot.span)
                if pattern(face.words.until).search(plain(face.text((max(spot.start, span[0] - 20), span[0]))))
            ]
            # An earlier day is that of a discount.
            yield from sorted(filter(None, days), key=lambda claim: claim.text)[-1:]


def _terms(face: Face) -> Iterator[Claim]:
    for spot, label in face.labelled():
        if label.has("terms", "payment") and label.only("terms", "payment") and label is spot.lead:
            for place, span in face.places(spot, label):
                text = one_line(face.text(span))
                is_date = dates_in(face, span) == [span]
                is_announced = label.has("terms") or label.has_colon  # "Payment 500.00" is one that was made
                is_stated = parse_payment_terms(text).days is not None or (is_announced and re.search(r"\d", text))
                if not is_date and not place.in_table and (is_stated or (label.has("terms") and place.row == spot.row)):
                    yield Claim("payment_terms", 2, text, place, span)
    for spot in face.head:
        is_about_paying = says(face.words.paying, spot.text) and find_periods(spot.text)
        if is_about_paying and not says(face.sheet.vocabulary.words.delivery, spot.text):
            yield Claim("payment_terms", 1, one_line(spot.text), spot, spot.span)
