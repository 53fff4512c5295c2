"""A paper's own number, and the numbers of the papers that it cites."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pipelines.trade.addresses import CONTACT
from pipelines.trade.heads.claims import Claim, best_claims, settle
from pipelines.trade.heads.face import Face, Spot
from pipelines.trade.heads.labels import PAPERS, Label
from pipelines.trade.heads.words import Role
from pipelines.trade.order import text_of
from pipelines.values.dates import find_dates
from pipelines.values.text import Span, key

MOST_TABLE_LINES = 600
FORM = 2  # the weight of a plain "Invoice no." on a credit note
_TOKEN = r"(?=[A-Za-z/._-]*\d)[A-Za-z0-9]+(?:[/._–-]{1,2}[A-Za-z0-9]+)*"
_CODE = re.compile(
    rf"(?:(?i:no|nr|n[°º]|n)[.:]+ ?|(?i:no|nr|n[°º]) |[#№] ?)?"
    rf"(?P<code>(?:[A-Z]{{1,5}}(?: [/-] |-? )(?=[A-Z]?\d))?{_TOKEN}(?: ?[/-] \d[\d/-]*(?![\d.,]))*)"
)
_MORE = re.compile(rf" ?(?:[,;&+]|and|und|et|y|en|e|、) ?(?P<code>{_TOKEN})")
_GROUPS = re.compile(r"(?:[A-Z]{1,5} )?[A-Z\d/-]{2,}(?: \d[\d/-]+){1,3}")
_NOT_A_CODE = re.compile(r"[.,]\d{1,2}(?![\d/-])| ?[%€$£]| ?(?:days?|tage?n?|jours?)\b|:\d\d|@", re.IGNORECASE)
_LONG = re.compile(r"^(?!20\d\d$).*\d{4}")  # and no year
_AMOUNT = re.compile(r"\d+\.\d\d")
_PREFIXED = re.compile(r"(?<![\w/-])(?P<kind>PO|INV)[-/]?\d[\d/-]{2,}\d(?![\w.,]\w)")
_ALLOWED = PAPERS | {"number", "reference", "date", "yours", "ours", "earlier", "buyer", "seller", "delivery"}
_ALLOWED |= {"change", "cancellation", "shipping"}
_OWN: dict[tuple[str, str | None], set[Role]] = {
    ("invoice", None): {"invoice", "corrective", "self_billing", "till"},
    ("invoice", "proforma"): {"proforma", "invoice"},
    ("credit_note", None): {"credit_note", "corrective", "cancellation"},
    ("delivery_note", None): {"delivery_note"},
    ("delivery_note", "receipt"): {"receipt", "till"},
    ("order", None): {"order", "sales_order"},
    ("order", "confirmation"): {"confirmation", "sales_order"},
    ("order", "change"): {"change"},
    ("order", "cancellation"): {"cancellation"},
}


def own_roles(face: Face) -> set[Role]:
    """The words by which this paper speaks of itself."""
    return _OWN.get((face.paper.kind, face.paper.variant), set()) | {"document"}


def is_title(face: Face, spot: Spot, label: Label) -> bool:
    return bool(face.paper.title and face.paper.title.start == spot.start + label.start)


def is_by_title(face: Face, spot: Spot) -> bool:
    """In the title's row, or right under it."""
    start, over = face.paper.title.start if face.paper.title else -1, face.above(spot, 1.5)
    cells = face.sheet.rows[spot.row].cells
    return cells[0].start <= start < cells[-1].end or bool(over and over.span[0] <= start < over.span[1])


def read_references(face: Face) -> None:
    claims = [claim for spot, label in face.labelled() for claim in _claims(face, spot, label)]
    for spot in [spot for spot in face.spots if spot.in_table][:MOST_TABLE_LINES]:
        # The table's reader may have taken in a line of the head, such as a heading over all its rows.
        for label in spot.labels if re.search(r"\d{3}", spot.text) else ():
            if label.roles & PAPERS and label.has("number"):
                claims += [replace(c, weight=c.weight / 2) for c in _claims(face, spot, label) if c.spot is spot]
    # In "Order no. PO 17", the abbreviation is part of the number and no label.
    widest = {end: start for start, end in sorted((claim.span for claim in claims), reverse=True)}
    claims = [_from(face, claim, widest[claim.span[1]]) for claim in claims]
    claims += _prefixed(face)
    if face.paper.kind == "credit_note" and not best_claims(claims, "number"):
        # Written on an invoice's form.
        claims += [replace(c, name="number") for c in claims if c.name == "invoice_reference" and c.weight == FORM]
    if face.paper.variant in ("change", "cancellation") and not best_claims(claims, "number"):
        claims += [replace(claim, name="number") for claim in best_claims(claims, "order_reference")[:1]]
    if not best_claims(claims, "number"):
        claims += _by_title(face, {claim.span for claim in claims})
    number = settle(face, claims, "number")
    for name in ("order_reference", "invoice_reference", "delivery_reference"):
        is_own = face.paper.kind == "order" and name == "order_reference"
        cited = [claim for claim in claims if is_own or not number or key(claim.text) != key(number.shown)]
        settle(face, cited, name, may_be_several=True)
    _order_of_lines(face)


def _from(face: Face, claim: Claim, start: int) -> Claim:
    span = start, claim.span[1]
    return replace(claim, text=face.text(span), span=span)


def find_code(face: Face, span: Span, may_be_a_date: bool = False) -> Span | None:
    """The number that opens these words."""
    text = face.text(span)
    found = _CODE.match(text)
    if not found or _NOT_A_CODE.match(text, found.end()) or _AMOUNT.fullmatch(found["code"]):
        return None
    start, end = found.span("code")
    dates = find_dates(text[start : end + 20])
    if dates and dates[0].span[0] == 0 and dates[0].span[1] >= end - start and dates[0].readings and not may_be_a_date:
        return None
    if not dates and _GROUPS.fullmatch(text, start):
        end = len(text)
    return (span[0] + start, span[0] + end) if end - start <= 40 else None


def _claims(face: Face, spot: Spot, label: Label) -> Iterator[Claim]:
    meanings = list(_meanings(face, spot, label)) if label.roles <= _ALLOWED else []
    is_explicit = label.has("number", "reference") or label.has_colon
    if not meanings or (label.has("date") and not label.has("number")):
        return
    for place, span in face.places(spot, label):
        is_beside = place.row == spot.row
        code = find_code(face, span, may_be_a_date=is_beside and label.has("number") and not label.has("date"))
        if code is None:
            continue
        digits, is_whole = sum(map(str.isdigit, face.text(code))), code[1] == span[1]
        is_marked = is_explicit or code[0] > span[0] or (is_whole and place is spot and is_title(face, spot, label))
        if (not is_marked or (label.is_qualified and place is not spot)) and digits < 3:
            continue
        if not is_marked and not is_whole and place is not spot:
            continue
        if not is_beside and not is_whole and not label.has("date") and not label.is_qualified and code[0] == span[0]:
            continue  # a street under a label that has no value
        for name, weight in meanings:
            if label.has("reference") and not label.roles & PAPERS and digits < 3:
                continue
            for each in [code, *(_further(face, code, span) if name != "number" else ())]:
                yield Claim(name, weight, face.text(each), place, each)
        return


def _further(face: Face, code: Span, span: Span) -> Iterator[Span]:
    """ "Orders 4711, 4712 and 4720"."""
    end = code[1]
    while (more := _MORE.match(face.sheet.text, end, span[1])) and find_code(face, (more.start("code"), span[1])):
        if abs(len(more["code"]) - (code[1] - code[0])) > 1:
            return
        yield more.span("code")
        end = more.end()


def _meanings(face: Face, spot: Spot, label: Label) -> Iterator[tuple[str, float]]:
    """The fields that a label may name on this kind of paper, with their weights."""
    paper, about = face.paper, label.roles & (PAPERS | {"change", "cancellation"})
    is_cited_order = paper.kind == "order" and label.has("yours", "seller", "earlier")
    if is_title(face, spot, label) and (about & own_roles(face) or not about & {"order", "invoice"}):
        # What stands beside a bare title may be anything.
        yield "number", 1.8 if spot.is_bare_label and not (label.has("number") or label.has_colon) else 4
    elif not about:
        yield from _without_paper(face, spot, label)
    elif label.has("earlier") and about <= {"invoice", "document"}:
        yield "invoice_reference", 3
    elif about & own_roles(face) and not is_cited_order:
        yield from _of_itself(face, label)
    elif label.has("order", "sales_order") and not label.has("confirmation", "invoice", "delivery_note"):
        yield from _of_an_order(face, label, key(spot.text[label.start : label.end]))
    elif label.has("invoice") and paper.kind in ("credit_note", "invoice"):
        yield "invoice_reference", FORM if label.only("invoice", "number") and not label.is_qualified else 2.5
    elif label.has("delivery_note"):
        yield "delivery_reference", 2


def _of_itself(face: Face, label: Label) -> Iterator[tuple[str, float]]:
    if label.has("buyer") and label.has("sales_order"):
        yield "order_reference", 3
        return
    yield "number", 2 + label.has("number") - 0.5 * label.has("document", "sales_order") - label.is_qualified
    if face.paper.kind == "order" and label.roles == {"order", "number"} and not label.is_qualified:
        yield "order_reference", 1


def _of_an_order(face: Face, label: Label, words: str) -> Iterator[tuple[str, float]]:
    """Only the buyer's order is wanted. A plain "order no." or "Auftrag" may also be the seller's own."""
    is_by_buyer = face.paper.variant in ("receipt", "change", "cancellation")
    if label.has("buyer", "ours" if is_by_buyer else "yours"):
        yield "order_reference", 3 - 0.5 * label.is_qualified
    elif label.has("seller", "yours" if is_by_buyer else "ours"):
        if face.paper.variant == "confirmation":
            yield "number", 2.5
    elif words.startswith(tuple(map(key, face.words.purchases))):
        yield "order_reference", 3 - 0.5 * label.is_qualified
    elif label.has("order") or not words.startswith("s"):
        yield "order_reference", 2 - 0.5 * label.is_qualified if label.has("order") else 1


def _without_paper(face: Face, spot: Spot, label: Label) -> Iterator[tuple[str, float]]:
    paper = face.paper
    if label.is_qualified:
        return
    if label.has("number") and label.only("number", "date") and face.owners.get(spot) != "number":
        is_near = is_by_title(face, spot)
        if (is_near or (label is spot.lead and spot.page == face.first_page)) and not _opens_street(spot):
            yield "number", 2.8 if is_near and label.start == 0 else 1.5
    elif label.roles == {"shipping", "number"} and paper.kind == "delivery_note" and not paper.variant:
        yield "number", 1.6
    elif label.has("delivery") and label.has("number") and not label.has("buyer", "seller"):
        is_own = paper.kind == "delivery_note" and not paper.variant
        yield ("number", 2.5) if is_own else ("delivery_reference", 1.5)
    elif label.has("reference") and label.has("yours", "buyer") and (paper.kind != "order" or paper.variant):
        yield "order_reference", 1.2
    elif label.has("reference") and label.only("reference", "number", "date", "ours"):
        yield "number", 1.4 if is_by_title(face, spot) and paper.title else 0.5


def _opens_street(spot: Spot) -> bool:
    """ "No. 88, Harbour Road"."""
    return bool(re.search(r"\d,? [^\W\d]{3}.* ", spot.text)) and not spot.labels[1:] and not find_dates(spot.text)


def _prefixed(face: Face) -> Iterator[Claim]:
    """Codes that name their own kind."""
    for spot in face.head:
        for found in _PREFIXED.finditer(spot.text):
            kind, span = "order" if found["kind"] == "PO" else "invoice", found.span()
            is_own = face.paper.kind == kind and face.paper.variant in (None, "proforma")
            name = "number" if is_own else f"{kind}_reference"
            yield Claim(name, 1.3, found[0], spot, (spot.start + span[0], spot.start + span[1]))


def _by_title(face: Face, taken: set[Span]) -> list[Claim]:
    """A guess: the first code that ends the title's line, or stands alone just under it."""
    title = next((spot for spot in face.head if any(is_title(face, spot, label) for label in spot.labels)), None)
    for spot in (title, *face.column(title, 2)) if title else ():
        start = spot.span[1] - len(spot.text.split()[-1]) if spot is title else spot.start
        code = None if spot in face.owners else find_code(face, (start, spot.span[1]))
        if code and code[1] == spot.span[1] and code not in taken and _LONG.search(face.text(code)):
            return [] if CONTACT.search(spot.text) else [Claim("number", 0.5, face.text(code), spot, code)]
    return []


def _order_of_lines(face: Face) -> None:
    """Where every line cites the same order, so does the paper."""
    lines = face.paper.lines
    cited = {text_of(line, "order_reference") for line in lines}
    if "order_reference" not in face.paper.fields and len(cited) == 1 and None not in cited:
        face.sheet.set_field("order_reference", lines[0]["order_reference"].model_copy())
