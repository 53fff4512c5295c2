"""A number or a date under a label that the pack does not know. The model is asked only if the field is missing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pipelines.trade.addresses import CONTACT
from pipelines.trade.heads.claims import Claim, settle
from pipelines.trade.heads.days import date_claim, dates_in
from pipelines.trade.heads.face import Face, Spot
from pipelines.trade.heads.references import find_code
from pipelines.trade.heads.words import letters
from pipelines.trade.paper import KINDS, PAPER_FIELDS
from pipelines.values.text import Span, trim

MOST_ASKED = 3  # for each field
MOST_LINES = 80
_LABEL = re.compile(r"(?P<label>[^\d:：]{2,40}?)(?:\s*[:：]\s*|$|\s+(?=\S*\d\S*$))")
_MEANS = {"number": "document number", "date": "date of issue"}
_CHOICES = {
    "number": ["document number", "customer number", "tax number", "phone number"],
    "date": ["date of issue", "due date", "delivery date"],
}


@dataclass(frozen=True)
class Pair:
    label: str
    claim: Claim


def read_unknown(face: Face) -> None:
    missing = [name for name in _MEANS if name not in face.paper.fields]
    # An order or a delivery note may well have no number.
    needed = [name for name in missing if name == "date" or face.paper.kind in ("invoice", "credit_note")]
    pairs = list(_pairs(face)) if missing else []
    for name in missing:
        found = sorted((pair for pair in pairs if pair.claim.name == name), key=lambda pair: _unlikeliness(face, pair))
        if found and not _ask(face, name, found) and name in needed:
            _take(face, found[0], is_sure=False)
    delivered = face.paper.fields.get("delivery_date")
    if "date" not in face.paper.fields and delivered and face.paper.kind == "invoice":
        doubt = "It has no date of its own, so the day of delivery was taken."
        face.sheet.set_field("date", delivered.model_copy(update={"doubt": doubt}))
    if "date" not in face.paper.fields and face.paper.kind in ("invoice", "credit_note"):
        _take_any_date(face)


def _take_any_date(face: Face) -> None:
    """The first with a label, such as "Date paid" on a receipt."""
    for spot, label in face.labelled():
        for place, span in face.places(spot, label)[:1] if label.has("date") and not label.has("due") else ():
            if (claim := _claim(face, place, span)) and claim.name == "date":
                _take(face, Pair(spot.text[label.start : label.end], claim), is_sure=False)
                return


def _ask(face: Face, name: str, pairs: list[Pair]) -> bool:
    asker = face.sheet.asker
    for pair in pairs[:MOST_ASKED] if asker.is_worth_asking("paper_label") else ():
        given = {"paper": KINDS[face.paper.kind], "label": pair.label, "value": face.text(pair.claim.span)}
        answer = asker.ask("paper_label", given, {"means": _CHOICES[name]})
        if answer is None:
            break
        if answer.values["means"] == _MEANS[name] and not answer.doubt:
            _take(face, pair, is_sure=pair is pairs[0], by_model=True)
            return True
    return False


def _take(face: Face, pair: Pair, is_sure: bool, by_model: bool = False) -> None:
    name = pair.claim.name
    doubt = None if is_sure else f"“{pair.label}” was taken to mean the {PAPER_FIELDS[name]}."
    value = settle(face, [replace(pair.claim, doubt=pair.claim.doubt or doubt)], name)
    if value and by_model:
        value.read_by = "model"


def _unlikeliness(face: Face, pair: Pair) -> tuple[bool, str]:
    """A label that repeats the title comes first. Of dates, the paper's own is mostly the earliest."""
    title = letters(face.paper.title.quote)[:4] if face.paper.title else "?"
    return title not in letters(pair.label), pair.claim.text if pair.claim.name == "date" else ""


def _pairs(face: Face) -> Iterator[Pair]:
    for spot in face.head[:MOST_LINES]:
        found = _LABEL.match(spot.text)
        is_known = spot.lead and not spot.lead.only("number", "reference", "date")
        if (
            not found
            or is_known
            or (spot in face.owners and not spot.is_label)
            or len(found["label"].split()) > 4
            or len(letters(found["label"])) < 2
        ):
            continue
        if any(label.has("other", "tax_id", "buyer", "seller", "due", "order") for label in spot.labels):
            continue
        if found.end() < len(spot.text):
            places = [(spot, trim(face.sheet.text, spot.start + found.end(), spot.span[1]))]
        else:
            places = [(other, other.span) for other in (face.right(spot), face.below(spot)) if other]
        claims = (_claim(face, *place) for place in places)
        if claim := next(filter(None, claims), None):
            yield Pair(found["label"].strip(), claim)


def _claim(face: Face, spot: Spot, span: Span) -> Claim | None:
    if face.sheet.is_used(span):
        return None
    if dates := dates_in(face, span):
        return date_claim(face, "date", 1, spot, dates[0]) if dates[0][0] == span[0] and not dates[1:] else None
    code, text = find_code(face, span), face.text(span)
    is_code = code and code[1] == span[1] and sum(map(str.isdigit, text)) > 3 and not CONTACT.fullmatch(text)
    is_code = is_code and not re.fullmatch(r"20\d\d", text)  # the year of "Invoice for March 2026"
    return Claim("number", 1, face.text(code), spot, code) if code and is_code else None
