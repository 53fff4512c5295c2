"""Who sells, who buys, and where the goods go."""

import re

from pipelines.chain.evidence import Value
from pipelines.trade.heads.blocks import Block, Line, find_blocks
from pipelines.trade.heads.claims import Claim, best_claims, settle
from pipelines.trade.heads.face import Face, Spot
from pipelines.trade.heads.letterhead import Firm, find_firms, firm_key, same_firm
from pipelines.trade.heads.names import firmness, whole_name
from pipelines.trade.heads.titles import is_self_billed
from pipelines.trade.heads.words import Role
from pipelines.trade.paper import KINDS, PAPER_FIELDS
from pipelines.values.text import Span, one_line, shorten

LEAD = 1.5  # by which the signs for one firm must outweigh those for the next
MOST_ADDRESS_LINES = 6
_LOOKS = {"large letters", "first on the page", "at the very top"}
_TAX_ID = re.compile(r"(?:[A-Z]{1,4}[ -]?)?(?=[A-Z]*\d)[A-Z\d]+(?:[ ./-]{1,2}(?=[A-Z]?\d)[A-Z\d]+)*(?![a-z%]|[.,]\d)")


def writer(face: Face) -> str:
    """The party whose letterhead this is."""
    paper = face.paper
    is_buyers = (paper.kind == "order" and paper.variant != "confirmation") or paper.variant == "receipt"
    return "buyer" if is_buyers or (paper.kind == "invoice" and is_self_billed(face)) else "seller"


def read_parties(face: Face) -> None:
    blocks = find_blocks(face)
    firms = find_firms(face)
    own = writer(face)
    other = "seller" if own == "buyer" else "buyer"
    headings: dict[str, list[Role]] = {"seller": ["seller"], "buyer": ["buyer", "bill_to"]}
    named = {
        own: _named(face, blocks, [*headings[own], "sender"]),
        other: _named(face, blocks, [*headings[other], "addressee"]),
    }
    if addressee := named[other]:
        _set(face, other, *_line(addressee))
        firms = [firm for firm in firms if firm.key != _key(face, addressee)]
    author = _read_writer(face, own, named[own], firms, blocks, is_other_known=bool(addressee))
    if not addressee:
        _read_addressee(face, other, [firm for firm in firms if not same_firm(firm.key, author)], blocks)
    _read_ship_to(face, blocks)
    _read_tax_id(face, own)


def _named(face: Face, blocks: list[Block], roles: list[Role]) -> Block | None:
    """A name alone under "Buyer" may be the clerk's, so a firm or an address under a later heading comes first."""
    found = [block for role in roles for block in blocks if block.role == role and block.name]
    return next((block for block in found if _is_firm(face, block)), next(iter(found), None))


def _is_firm(face: Face, block: Block) -> bool:
    return len(block.lines) > 1 or firmness(face, face.text(_line(block)[1])) > 0


def _read_writer(
    face: Face, name: str, block: Block | None, firms: list[Firm], blocks: list[Block], is_other_known: bool
) -> str:
    """Returns the firm's key."""
    ranked = sorted((firm for firm in firms if firm.weight > 0), key=lambda firm: -firm.weight)
    if is_other_known and any(firm.is_in_head and firm.signs >= {"legal form", "address"} for firm in ranked):
        ranked = [firm for firm in ranked if not firm.signs <= _LOOKS]  # a logo, a slogan or an unknown title
    payee = _named(face, blocks, ["payee"]) if name == "seller" else None
    if payee:
        ranked.sort(key=lambda firm: -firm.weight - 2 * same_firm(firm.key[:5], _key(face, payee)))
    has_letterhead = bool(ranked) and firmness(face, face.text(ranked[0].span)) > 0 and ranked[0].weight >= 3
    if block and (_is_firm(face, block) or not has_letterhead):
        _set(face, name, *_line(block))
        return _key(face, block)
    if payee and (not ranked or ranked[0].weight < 2):
        _set(face, name, *_line(payee))
        return _key(face, payee)
    if not ranked:
        return ""
    best, *rivals = ranked
    is_named_payee = bool(payee and same_firm(best.key[:5], _key(face, payee)))
    lead = best.weight - (rivals[0].weight if rivals else 0) + 2 * is_named_payee
    has_counterpart = is_other_known or len(firms) > 1
    is_sure = lead >= LEAD and (has_counterpart or best.weight >= 3)
    if not is_sure and (told := _by_heading(face, name, ranked[:2])):
        _set(face, name, told.spot, told.span).read_by = "model"
        return told.key
    value = _set(face, name, best.spot, best.span)
    face.sheet.say(f"The {PAPER_FIELDS[name]} has no label, and was told by: {', '.join(sorted(best.signs))}")
    if not is_sure:
        value.options = [one_line(face.text(firm.span)) for firm in ranked[:3]] if rivals else []
        value.doubt = f"No label says that “{shorten(value.shown, 60)}” is the {PAPER_FIELDS[name]}. Check it."
    return best.key


def _by_heading(face: Face, name: str, firms: list[Firm]) -> Firm | None:
    """Of two firms under unknown headings, the one that the model is sure of, if it gives the other the other side."""
    asker, sides = face.sheet.asker, {}
    if len(firms) < 2 or not asker.is_worth_asking("paper_party") or not asker.may_trust("paper_party"):
        return None
    for firm in firms:
        given = firm.heading and {
            "paper": KINDS[face.paper.kind],
            "heading": shorten(firm.heading.text.strip(":："), 40),
        }
        answer = asker.ask("paper_party", given) if given else None
        if answer is None or answer.doubt:
            return None
        sides[answer.values["side"]] = firm
    return sides["supplier" if name == "seller" else "customer"] if len(sides) == 2 else None


def _read_addressee(face: Face, name: str, firms: list[Firm], blocks: list[Block]) -> None:
    found = [firm for firm in firms if firm.is_in_head and firm.signs & {"address", "written to", "legal form"}]
    found.sort(key=lambda firm: ("written to" not in firm.signs, "address" not in firm.signs, firm.weight > 2.5))
    # "Mr …" without an address may be the writer's own clerk.
    found.sort(key=lambda firm: not firm.signs & {"address", "legal form"})
    if found:
        value = _set(face, name, found[0].spot, found[0].span)
        author = face.paper.fields.get("seller" if name == "buyer" else "buyer")
        has_rival = found[1:] and "written to" not in found[0].signs and "address" in found[1].signs
        if has_rival or not author or author.doubt:
            value.options = [one_line(face.text(firm.span)) for firm in found[:3]] if found[1:] else []
            value.doubt = f"No label says that “{shorten(value.shown, 60)}” is the {PAPER_FIELDS[name]}. Check it."
    elif name == "buyer" and (place := _named(face, blocks, ["ship_to"])):
        _set(face, name, *_line(place)).doubt = "Only the delivery address gives this name."


def _read_ship_to(face: Face, blocks: list[Block]) -> None:
    block = next((block for block in blocks if block.role == "ship_to"), None)
    if block and "ship_to" not in face.paper.fields:
        lines = list(dict.fromkeys(block.lines))[:MOST_ADDRESS_LINES]
        value = face.value(", ".join(one_line(face.text(span)).strip(",") for _, span in lines), *lines[0])
        value.continued = [face.sheet.quote(span) for _, span in lines[1:]]
        face.sheet.set_field("ship_to", value)


def _read_tax_id(face: Face, own: str) -> None:
    claims = []
    for spot, label in face.labelled():
        if not label.has("tax_id") or label.has("buyer", "bill_to", "ship_to", "date"):
            continue
        owner = face.owners.get(spot)
        said = label.has("seller", "ours" if own == "seller" else "yours")
        is_sellers = said or owner in ("seller", "sender" if own == "seller" else "addressee")
        if not is_sellers and (owner or own != "seller" or label.has("yours")):
            continue
        for place, span in face.places(spot, label)[:1]:
            if text := _tax_id(face, span):
                weight = 1 + is_sellers + 0.5 * text[:2].isalpha()  # a VAT number before a local one
                claims.append(Claim("seller_tax_id", weight, text, place, (span[0], span[0] + len(text))))
    settle(face, best_claims(claims, "seller_tax_id")[:1], "seller_tax_id")


def _tax_id(face: Face, span: Span) -> str | None:
    """Not an amount of tax, which has the same label."""
    found = _TAX_ID.match(face.text(span))
    if not found or face.sheet.is_used(span) or re.fullmatch(r"\d+\.\d\d?", found[0]):
        return None
    return found[0] if 7 <= len(re.sub(r"\W", "", found[0])) <= 20 else None


def _line(block: Block) -> Line:
    return block.name or block.lines[0]


def _key(face: Face, block: Block) -> str:
    return firm_key(face, face.text(_line(block)[1]))


def _set(face: Face, name: str, spot: Spot, span: Span) -> Value:
    first, *rest = spans = whole_name(face, spot, span)
    value = face.value(one_line(" ".join(map(face.text, spans))), spot, first)
    value.continued = [face.sheet.quote(part) for part in rest]
    face.sheet.set_field(name, value)
    return value
