"""What a paper's lines and totals add to the kind that its title gave."""

from decimal import Decimal

from pipelines.chain.evidence import Value
from pipelines.trade.heads.face import Face, Spot
from pipelines.trade.heads.labels import Label
from pipelines.trade.heads.names import is_address, legal_end
from pipelines.trade.heads.references import is_title
from pipelines.trade.heads.titles import NOT_A_PAPER
from pipelines.trade.heads.words import letters
from pipelines.trade.order import TOTALS, Kind, figure
from pipelines.trade.paper import KINDS, Paper
from pipelines.trade.vocabulary import pattern, says
from pipelines.values.number_words import find_capital_amounts
from pipelines.values.numbers import plain_number
from pipelines.values.text import plain, shorten

MOST_LINES = 400
_ANSWERS: dict[str, Kind] = {
    "invoice": "invoice",
    "credit note": "credit_note",
    "purchase order": "order",
    "delivery note": "delivery_note",
}
CORRECTS = (
    "It corrects an earlier invoice, and its total is above zero. "
    "Check whether it replaces that invoice, adds to it or gives money back."
)


def settle_kind(face: Face) -> None:
    paper = face.paper
    if paper.title is None and paper.kind_doubt:
        _without_title(face)
    elif paper.kind in ("order", "delivery_note") and _has_label_for_title(face) and _asks_for_money(face):
        paper.kind, paper.variant, paper.title = "invoice", None, None
        paper.kind_doubt = (
            "No title says what this is. It asks for money, so it was taken for an invoice: check its kind."
        )
    _read_capital_total(face)
    total = figure(paper.fields, "total") or figure(paper.fields, "net_total") or 0
    if paper.kind in ("invoice", "credit_note") and total < 0:
        face.sheet.say("Its total is below zero, so it is a credit note")
        paper.kind = "credit_note"
        turn_signs(paper)
    elif paper.kind == "invoice" and _title_says_corrective(face):
        paper.kind_doubt = paper.kind_doubt or CORRECTS
        if any(says(face.words.refunding, spot.text) for spot in face.head[:MOST_LINES]):
            paper.kind = "credit_note"


def _title_labels(face: Face) -> list[Label]:
    return [label for spot in face.spots[:MOST_LINES] for label in spot.labels if is_title(face, spot, label)]


def _title_says_corrective(face: Face) -> bool:
    return any(label.has("corrective", "change") for label in _title_labels(face))


def _has_label_for_title(face: Face) -> bool:
    """An invoice whose title is a picture still has the label "Order no."."""
    return any(label.has("number", "date") for label in _title_labels(face))


def _asks_for_money(face: Face) -> bool:
    labels = [label for spot, label in face.labelled() if label is spot.lead]
    asks = any(label.has("payee") or (label.has("due") and label.has("payment", "other")) for label in labels)
    # A buyer's letterhead has an account too, but an order has no second number of its own.
    asks |= any(label.only("number") for label in labels) and any(label.has("bank_account") for label in labels)
    return (
        "amount_due" in face.paper.fields or asks or (face.paper.kind != "order" and "tax_total" in face.paper.fields)
    )


def _without_title(face: Face) -> None:
    """Its figures suggest a kind. That stays a doubt unless the model, reading the likeliest title, is sure of it."""
    paper = face.paper
    is_priced = any("amount" in line or "unit_price" in line for line in paper.lines)
    if "total" in paper.fields and len(set(pattern(face.words.till_words).findall(plain(face.sheet.own_text)))) > 1:
        face.sheet.say("It is a till receipt, which counts as an invoice")
        paper.kind_doubt = None
        return
    if paper.lines:
        paper.kind = "invoice" if is_priced else "delivery_note"
        paper.kind_doubt = f"No title says what this is. It was taken for {_a(paper.kind)}: check its kind."
    spot = _likeliest_title(face)
    asker = face.sheet.asker
    if not (spot and paper.lines and asker.is_worth_asking("paper_kind")):
        return
    if answer := asker.ask("paper_kind", {"title": shorten(spot.text, 50)}):
        said, paper.title = answer.values["kind"] or "", face.sheet.quote(spot.span)
        if said not in _ANSWERS:
            paper.kind_doubt = f"“{shorten(spot.text, 50)}” may make this a {said}, {NOT_A_PAPER}"
        elif not answer.doubt and _ANSWERS[said] == paper.kind:
            paper.kind_doubt = None
        elif is_priced and not answer.doubt:
            paper.kind = _ANSWERS[said]
            paper.kind_doubt = f"“{shorten(spot.text, 50)}” was taken to mean {_a(paper.kind)}: check its kind."


def _likeliest_title(face: Face) -> Spot | None:
    found = [
        spot
        for spot in face.head[:40]
        if len(spot.text.split()) <= 4 and len(letters(spot.text)) >= 2 and not spot.is_label and "@" not in spot.text
        if not legal_end(face, spot.text) and not is_address(face, spot.text)
        if spot.height > 1.15 * face.usual_height or spot.text.isupper() or spot.row == 0
    ]
    return max(found, key=lambda spot: (round(spot.height), spot.text.isupper()), default=None)


def _read_capital_total(face: Face) -> None:
    """A Chinese paper spells its total out, so that it cannot be altered."""
    fields = face.paper.fields
    for spot in face.spots:
        for (start, end), amount in find_capital_amounts(spot.text) if not spot.text.isascii() else ():
            span = (spot.start + start, spot.start + end)
            stated = [figure(fields, name) for name in (*TOTALS, "amount_due")]
            if "total" not in fields:
                face.sheet.set_field("total", face.value(plain_number(amount, 2), spot, span))
            elif all(other is None or abs(other) != abs(amount) for other in stated):
                face.sheet.doubt(f"The total in words comes to {amount:,}, unlike the one in figures.", [span])
            return


def turn_signs(paper: Paper) -> None:
    values = [paper.fields[name] for name in (*TOTALS, "amount_due") if name in paper.fields]
    values += [charge.amount for charge in paper.charges]
    for line in paper.lines:
        factor = "unit_price" if (figure(line, "unit_price") or 0) < 0 else "quantity"
        values += [line[name] for name in (factor, "amount", "tax_amount") if name in line]
    for value in values:
        _turn(value)


def _turn(value: Value) -> None:
    if value.value and Decimal(value.value):
        value.value = value.value[1:] if value.value.startswith("-") else f"-{value.value}"


def _a(kind: Kind) -> str:
    return f"{'an' if kind in ('order', 'invoice') else 'a'} {KINDS[kind]}"
