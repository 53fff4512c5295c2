"""Tells a paper's kind from its title, or failing that from the label of its number."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pipelines.trade.heads.face import Face, Spot
from pipelines.trade.heads.labels import PAPERS, STRANGERS, Label, find_labels
from pipelines.trade.heads.names import legal_end
from pipelines.trade.heads.words import Role, letters
from pipelines.trade.order import Kind
from pipelines.trade.paper import Variant
from pipelines.trade.structured.standards import TYPES
from pipelines.trade.vocabulary import says
from pipelines.values.text import Span, shorten

# Of several words in one title, the first here decides: an "invoice reminder" is a reminder.
MEANINGS: dict[Role, tuple[Kind, Variant | None]] = {
    "reminder": ("invoice", None),
    "statement": ("invoice", None),
    "remittance": ("invoice", None),
    "self_billing": ("invoice", None),
    "credit_note": ("credit_note", None),
    "corrective": ("invoice", None),
    "proforma": ("invoice", "proforma"),
    "invoice": ("invoice", None),
    "quotation": ("invoice", None),
    "receipt": ("delivery_note", "receipt"),
    "delivery_note": ("delivery_note", None),
    "confirmation": ("order", "confirmation"),
    "order": ("order", None),
    "sales_order": ("order", "confirmation"),
    "till": ("invoice", None),
    "contract": ("invoice", None),
}
STRANGER_NAMES = {
    "reminder": "a reminder",
    "statement": "a statement of account",
    "remittance": "a remittance advice",
    "quotation": "a quotation or a request for one",
    "contract": "a contract",
}
NOT_A_PAPER = "not an order, delivery note, invoice or credit note. Check it, and set its kind if it is one of them."
_TYPE_CODE = re.compile(r"^\d{2,3}(?=$| [-–(]| [^\W\d]{4})|(?<=\()\d{2,3}(?=\))")  # 381 Credit note, Avoir (381)
ENOUGH = 1.5  # the weight from which words show a kind
_IN_TITLES = PAPERS | {"change", "cancellation", "number", "dated", "tax_id", "earlier", "buyer", "seller", "yours"}
# Without a title: a credit note cites an invoice, which cites a delivery, which cites an order, and not the reverse.
_CITING: dict[Role, float] = {"credit_note": 0.6, "corrective": 0.5, "proforma": 0.5, "invoice": 0.4, "receipt": 0.3}
_CITING |= {"delivery_note": 0.2, "confirmation": 0.1, "contract": -0.5, "quotation": -0.1, "sales_order": -0.1}


@dataclass(frozen=True)
class Title:
    role: Role
    weight: float
    spot: Spot
    label: Label

    @property
    def span(self) -> Span:
        return self.spot.start + self.label.start, self.spot.start + self.label.end


def find_title(face: Face) -> Title | None:
    titles = [title for place, spot in enumerate(face.spots) for title in _titles(face, spot, place)]
    titles += filter(None, (_wrapped_title(face, spot) for spot in face.spots))
    return max(titles, key=lambda title: title.weight, default=None)


def take_title(face: Face, title: Title | None) -> None:
    paper = face.paper
    if title is None or title.weight < ENOUGH:
        paper.kind, paper.kind_doubt = "invoice", f"No title was found, so this may be a letter and {NOT_A_PAPER}"
        return
    paper.kind, paper.variant = MEANINGS[title.role]
    paper.title = face.sheet.quote(title.span)
    roles = {role for label in (title.label, *title.spot.labels) for role in label.roles}
    if title.role in STRANGERS:
        paper.kind_doubt = f"“{shorten(title.spot.text, 60)}” makes this {STRANGER_NAMES[title.role]}, {NOT_A_PAPER}"
    elif "cancellation" in roles and paper.kind == "invoice":
        paper.kind = "credit_note"
    elif "cancellation" in roles and paper.kind == "order":
        paper.variant = "cancellation"
    elif "change" in roles and paper.kind == "order" and not paper.variant:
        paper.variant = "change"
    elif title.role == "sales_order" and any(says(face.words.ordering, spot.text) for spot in face.spots):
        paper.variant = None
    elif "proforma" in roles and paper.kind == "invoice":
        paper.variant = "proforma"
    elif paper.kind == "credit_note" and is_self_billed(face):
        paper.kind = "invoice"
    face.sheet.say(f"“{shorten(title.spot.text, 60)}” gives its kind")
    if paper.kind != "credit_note":
        _doubt_unless_binding(face, title)


def _doubt_unless_binding(face: Face, title: Title) -> None:
    """A draft order allows nothing, and a return note is no delivery."""
    tops = (spot for spot in face.spots[:3] if len(spot.text) < 30 and not legal_end(face, spot.text))
    if spot := next((spot for spot in (title.spot, *tops) if says(face.words.not_binding, spot.text)), None):
        face.paper.kind_doubt = f"“{shorten(spot.text, 60)}” may mean that this does not count. Check its kind."


def take_stated_type(face: Face) -> None:
    """A rendering of an e-invoice is headed "Invoice" whatever it holds, and gives its type among the fields."""
    paper = face.paper
    if paper.title and paper.kind_doubt:
        return
    for spot, span in _stated_types(face):
        code = _TYPE_CODE.search(face.text(span))
        roles = {role for label in spot.labels if spot.start + label.start >= span[0] for role in label.roles}
        named = (sort for role, sort in MEANINGS.items() if role in roles - STRANGERS)
        if sort := (code and TYPES.get(code[0])) or next(named, None):
            is_self_bill = sort[0] == "credit_note" and not code and is_self_billed(face)
            if (sort[0] != paper.kind and not is_self_bill) or not paper.title:
                (paper.kind, paper.variant), paper.kind_doubt = sort, None
                paper.title = face.sheet.quote(span)
                face.sheet.say(f"Its type is given as “{shorten(face.text(span), 60)}”")
            return


def _stated_types(face: Face) -> Iterator[tuple[Spot, Span]]:
    known = set(map(letters, face.words.type_labels))
    for spot in face.spots:
        words, _, rest = spot.text.partition(":")
        if len(words) > 40 or letters(words) not in known or _is_heading(face, spot):
            continue
        if rest.strip():
            yield spot, (spot.span[1] - len(rest.lstrip()), spot.span[1])
            continue
        for other in filter(None, (face.right(spot), face.below(spot))):
            if not other.lead or (other.is_bare_label and other.lead.roles <= PAPERS and not other.lead.has_colon):
                yield other, other.span


def is_self_billed(face: Face) -> bool:
    """The buyer wrote the invoice. In German it is then titled like a credit note."""
    return any(label.has("self_billing") for spot in face.head[:60] for label in spot.labels)


def _titles(face: Face, spot: Spot, place: int) -> Iterator[Title]:
    label = next((label for label in spot.labels if label.roles & (PAPERS - {"document"})), None)
    if label is None or label.has("ours") or (label.has("yours") and not label.has("invoice", "credit_note")):
        return
    role = next(role for role in MEANINGS if role in label.roles)
    if role == "invoice" and any(other.has("credit_note") for other in spot.labels) and len(spot.text) < 24:
        role = "credit_note"  # 增值税专用发票（红字）
    if role == "statement" and label.has("invoice") and "/" in spot.text[label.start : label.end]:
        role = "invoice"  # it is both, as a supplier of power or water sends it
    weight = _form(face, spot, label, role)
    if weight:
        size = spot.height / face.usual_height
        weight += min(2.5 * (size - 1), 3) if size > 1.2 and label.roles <= _IN_TITLES else 0
        weight += 0.4 * (spot.row < 3 and weight > 2) - place / 1000 - 1.5 * (spot.page != face.first_page)
        yield Title(role, weight, spot, label)


def _wrapped_title(face: Face, spot: Spot) -> Title | None:
    """Large letters in two lines: "Credit" above "note"."""
    size = spot.height / face.usual_height
    under = face.below(spot) if size > 1.2 and spot.page == face.first_page else None
    if under is None or abs(under.height - spot.height) > 1:
        return None
    text = f"{spot.text} {under.text}"
    for label in find_labels(text, spot.lexicon)[:1]:
        role = next((role for role in MEANINGS if role in label.roles), None)
        if role and (label.start, label.end) == (0, len(text)) and label.roles <= PAPERS | {"change", "cancellation"}:
            return Title(role, 4.5 + min(2.5 * (size - 1), 3), spot, replace(label, end=len(spot.text)))
    return None


def _form(face: Face, spot: Spot, label: Label, role: Role) -> float:
    """How much the words look like a title, whatever their size."""
    before, after = spot.text[: label.start], spot.text[spot.value_start(label) :]
    words = spot.text[label.start : label.end]
    is_field = label.has("number", "date") and not label.has("other")
    if len(letters(words)) <= 3 and words.isascii() and not is_field:
        return 0
    right = face.right(spot)
    has_value = bool(right and not right.is_label and right.text[:1] != "(" and re.search(r"\d", right.text))
    is_small = spot.height < 1.2 * face.usual_height
    if label.has("earlier", "buyer", "seller") and (is_field or after or label.has_colon or (has_value and is_small)):
        return 0
    if role in ("reminder", "statement", "contract") and _opens_a_letter(spot, label, role):
        return 2.9  # more than the label of an invoice that it cites
    if not label.roles <= _IN_TITLES | {"date"} or _is_heading(face, spot):
        return 0
    field = ENOUGH + 0.3 + _CITING.get(role, 0) - 0.1 * label.has("date")
    if not letters(before) and not label.is_qualified:
        if not after and not is_field and not label.has_colon:
            return field + 0.6 if has_value else 3 + 0.3 * words.isupper() + _CITING.get(role, 0) / 2
        if is_field or label.has_colon or re.match(r"\S*\s?\S*\d", after):
            return field + 0.5 * bool(after and not label.has_colon) + 0.2 * words.isupper()
    is_brief = (
        len(re.findall(r"\S\S+", spot.text)) <= 6
        and len(spot.text) < 50
        and not spot.text.endswith((".", "。", ",", ":"))
    )
    if is_brief and (words[0].isupper() or not words.isascii() or not before) and not re.search(r"\d[.,]\d\d\b", after):
        return (2.9 if not letters(before) and role != "contract" else 1.2) + 0.5 * words.isupper()
    return field if is_field and label.has_colon else 0


def _opens_a_letter(spot: Spot, label: Label, role: Role) -> bool:
    """A subject line such as "Overdue invoice reminder". A contract's must come first: invoices cite contracts."""
    is_brief = len(spot.text.split()) <= 7 and not spot.text[0].islower() and not spot.text.endswith((".", "。"))
    is_first = spot.row == 0 and label.end == len(spot.text)
    return (
        is_brief
        and not label.has("number", "date")
        and (is_first if role == "contract" else spot.row < 20 and not label.has("other"))
    )


def _is_heading(face: Face, spot: Spot) -> bool:
    """One of a row of column headings, such as "Order" or "Invoice" in a list."""
    cells = face.sheet.rows[spot.row].cells
    headings = [cell for cell in cells[:30] if face.sheet.vocabulary.columns.exact(face.sheet.words(cell))]
    return len(cells) > 3 and len(headings) > 1 and not any(one.has("number", "date") for one in spot.labels[:1])
