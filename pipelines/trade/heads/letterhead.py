"""The firms that a paper names without a label, and how much speaks for each having written it."""

import re
from dataclasses import dataclass, field

from pipelines.trade.addresses import CONTACT
from pipelines.trade.heads.face import Face, Spot
from pipelines.trade.heads.labels import PAPERS
from pipelines.trade.heads.names import (
    firmness,
    has_postcode,
    has_street,
    is_address,
    is_addressed,
    is_salutation,
    legal_end,
    name_at,
)
from pipelines.trade.heads.words import letters
from pipelines.trade.vocabulary import says
from pipelines.values.dates import find_dates
from pipelines.values.text import Span

MOST_LINES = 300
WINDOW = 2.5  # the most white space, in lines, inside the address in an envelope's window
_DOMAIN = re.compile(r"(?:@|www\.|://(?:www\.)?)([\w-]+)\.")
WEIGHTS = {
    "return address": 4,
    "in the footer": 2,
    "web or e-mail address": 2,
    "contact details": 1.5,
    "large letters": 1.5,
    "first on the page": 1,
    "at the very top": 1,
    "after the table": 1,
    "in one line": 1,
    "legal form": 0.5,
    "address": 0.5,
    "written to": -4,
}


@dataclass
class Firm:
    spot: Spot
    span: Span
    key: str
    signs: set[str] = field(default_factory=set)
    is_in_head: bool = False
    heading: Spot | None = None  # unknown words above it
    lines: list[Spot] = field(default_factory=list)

    @property
    def weight(self) -> float:
        return sum(WEIGHTS[sign] for sign in self.signs)


def firm_key(face: Face, name: str) -> str:
    return "".join(word for word in map(letters, name.split()) if word not in face.words.legal_keys) or letters(name)


def same_firm(one: str, other: str) -> bool:
    """Of two keys. A logo often gives only the first word."""
    return one == other or (min(len(one), len(other)) > 3 and (one.startswith(other) or other.startswith(one)))


def find_firms(face: Face) -> list[Firm]:
    """In the order of the page."""
    firms: list[Firm] = []
    table = min(face.sheet.table_rows, default=len(face.sheet.rows) * 2 // 3)
    spots = face.head if len(face.head) <= 2 * MOST_LINES else face.head[:MOST_LINES] + face.head[-MOST_LINES:]
    taken: set[Spot] = set()
    for spot in spots:
        span = None if spot in face.owners or spot in taken else name_at(face, spot)
        is_in_head = spot.row < table and spot.page == face.first_page and not _is_in_footer(face, spot)
        found = span and _firm(face, spot, span, is_in_head, taken)
        if not found:
            continue
        if is_in_head and not firms:
            found.signs.add("first on the page")
        known = next((firm for firm in firms if same_firm(firm.key, found.key)), None)
        if known is None:
            firms.append(found)
            continue
        if _fullness(found) > _fullness(known):
            known.spot, known.span = found.spot, found.span
        known.signs |= found.signs
    domains = {letters(domain) for domain in _DOMAIN.findall(face.sheet.own_text)}
    footer = [firm_key(face, spot.text) for spot in spots if _is_in_footer(face, spot) and spot not in face.owners]
    for firm in firms:
        if firm.is_in_head and firm.key in footer:
            firm.signs.add("in the footer")
        first = letters(face.text(firm.span).split()[0])
        if any(same_firm(domain, firm.key) or (len(first) > 3 and first in domain) for domain in domains):
            firm.signs.add("web or e-mail address")
    # Beside two addresses, large letters alone are a logo's or a slogan's.
    if sum(firm.is_in_head and "address" in firm.signs for firm in firms) > 1:
        return [firm for firm in firms if firm.signs & {"address", "legal form", "web or e-mail address"}]
    return firms


def _fullness(firm: Firm) -> tuple[bool, bool]:
    """Of two spellings, a logo's is the poorer."""
    return "legal form" in firm.signs, "address" in firm.signs and "legal form" not in firm.signs


def _firm(face: Face, spot: Spot, span: Span, is_in_head: bool, taken: set[Spot]) -> Firm | None:
    """None unless more than its spelling shows that this line names a firm."""
    if _is_value(face, spot) or _goes_on(face, spot, span):
        return None
    is_one_line = is_address(face, face.text((span[1], spot.span[1])))
    lines, over = [] if is_one_line else _block(face, spot), face.above(spot)
    heading = over if over and over.is_bare_label and not over.lead else None
    signs = _signs_of_place(face, spot, is_in_head)
    if is_in_head and not is_one_line and _is_written_to(face, face.above(spot, WINDOW), [spot, *lines[:2]]):
        signs.add("written to")
    if firm := _firm_under(face, spot, span, lines):
        heading, (spot, span) = heading or spot, firm
    has_address = is_one_line or any(_is_address_line(face, line) for line in lines[:4])
    holds = {
        "legal form": legal_end(face, face.text(span)),
        "address": has_address,
        "in one line": is_one_line,
        "return address": is_in_head and _is_return_line(face, spot),
        "contact details": any(map(_is_contact, lines or [spot])),
    }
    signs |= {sign for sign, is_so in holds.items() if is_so}
    if is_in_head:
        is_slogan = sum(word.islower() for word in spot.text.split()) > 1
        is_logo = ("large letters" in signs or (spot.row < 4 and not taken)) and not is_slogan
        is_firm = bool(signs & {"legal form", "address", "written to"}) or is_logo
    else:
        is_firm = bool(signs & {"legal form", "in one line"}) or signs >= {"address", "in the footer"}
        is_firm = is_firm and not says(face.words.banks, face.text(span))
    if not is_firm:
        return None
    taken.update(lines if has_address else [spot])
    return Firm(spot, span, firm_key(face, face.text(span)), signs, is_in_head, heading, lines)


def _signs_of_place(face: Face, spot: Spot, is_in_head: bool) -> set[str]:
    is_large = spot.height > 1.3 * face.usual_height and len(face.sheet.rows[spot.row].cells) < 4
    is_at_top = spot.top < 0.11 * _page_height(face, spot) if spot.page else spot.row < 2
    holds = {
        "in the footer": _is_in_footer(face, spot),
        "after the table": not is_in_head,
        "large letters": is_in_head and is_large,
        "at the very top": is_in_head and is_at_top,
    }
    return {sign for sign, is_so in holds.items() if is_so}


def _is_value(face: Face, spot: Spot) -> bool:
    """It stands beside a label such as "Carrier:"."""
    left = face.left(spot)
    if not left or not left.is_bare_label:
        return False
    if left.lead and (left.lead.only("name") or (left.lead.roles & PAPERS and not left.lead.has_colon)):
        return False
    is_near = not spot.page or spot.left - left.right < 12 * spot.height
    return is_near and bool(left.lead or not legal_end(face, spot.text))


def _goes_on(face: Face, spot: Spot, span: Span) -> bool:
    """A town under a street, or a building under the firm that it houses, only looks like a name."""
    over = face.above(spot)
    if over is None or over.is_label or legal_end(face, face.text(span)) or _is_return_line(face, over):
        return False
    if is_address(face, over.text):
        return not has_postcode(over.text) and over.text.count(",") < 2 and abs(over.left - spot.left) < spot.height
    name = name_at(face, over) if span[1] < spot.span[1] else None
    return bool(name and not same_firm(firm_key(face, face.text(name)), firm_key(face, face.text(span))))


def _firm_under(face: Face, spot: Spot, span: Span, lines: list[Spot]) -> tuple[Spot, Span] | None:
    """A person, a department or an unknown heading may come before the firm."""
    over = face.above(spot)
    is_person = is_addressed(face, spot.text) or (over and is_salutation(face, over.text))
    for line in () if legal_end(face, face.text(span)) else lines[:2]:
        name = name_at(face, line)
        is_employer = is_person and len(lines) > 2 and not has_street(face, line.text)
        is_firmer = firmness(face, line.text) > firmness(face, face.text(span))
        is_slogan = not legal_end(face, line.text) and (spot.row < 3 or spot.height > 1.05 * line.height)
        if name and ((is_firmer and not is_slogan) or is_employer) and spot.height <= 1.3 * line.height:
            return line, name
        if is_address(face, line.text):
            break
    return None


def _is_written_to(face: Face, over: Spot | None, lines: list[Spot]) -> bool:
    if over and (is_salutation(face, over.text) or _is_return_line(face, over)) and not _is_return_line(face, lines[0]):
        return True
    lines = [over, *lines] if over and over.is_bare_label else lines
    labels = [label for line in lines for label in line.labels[:1] if label.start == 0]
    return any(is_addressed(face, line.text) for line in lines) or any(label.only("attention") for label in labels)


def _is_address_line(face: Face, line: Spot) -> bool:
    if line.lead and line.lead.only("other") and has_street(face, line.text[: line.lead.end]):
        return True  # "PO Box" and "Via" are labels too
    return line.lead.only("address") if line.lead else not line.is_label and is_address(face, line.text)


def _block(face: Face, first: Spot) -> list[Spot]:
    """The lines under a name, until the next name starts after its address."""
    lines: list[Spot] = []
    is_complete = False
    for spot in face.column(first, 10, 0.9 if not first.page else 1.6 if first.lead else 1.1):
        under = face.below(spot)
        opens_address = under and _is_address_line(face, under) and not under.lead
        is_name = name_at(face, spot) and (legal_end(face, spot.text) or opens_address)
        is_apart = lines[1:] and spot.top - lines[-1].top > 1.6 * spot.height
        starts_anew = (is_name or is_salutation(face, spot.text)) and (is_complete or is_apart)
        if spot in face.owners or starts_anew or _is_return_line(face, spot):
            break
        lines.append(spot)
        is_complete |= has_postcode(spot.text) or (spot.text.count(",") > 1 and is_address(face, spot.text))
    return lines


def _is_return_line(face: Face, spot: Spot) -> bool:
    """The sender's name and address in one line, above the address in the envelope's window."""
    span = name_at(face, spot)
    rest = face.text((span[1], spot.span[1])) if span else ""
    if not span or len(rest.split()) < 3 or not is_address(face, rest) or _goes_on(face, spot, span):
        return False
    under = face.below(spot, WINDOW)
    if under is None or abs(under.left - spot.left) > 5 * spot.height or face.below(under, WINDOW) is None:
        return False
    return is_salutation(face, under.text) or bool(name_at(face, under) and not is_address(face, under.text))


def _is_contact(spot: Spot) -> bool:
    if spot.lead and spot.lead.has("tax_id", "bank_account"):
        return not spot.lead.has("yours", "buyer")
    return (
        bool(CONTACT.search(spot.text)) and not find_dates(spot.text) and not (spot.lead and spot.lead.roles & PAPERS)
    )


def _is_in_footer(face: Face, spot: Spot) -> bool:
    if not spot.page:
        return bool(face.sheet.table_rows) and spot.row > max(face.sheet.table_rows)
    return spot.top > 0.8 * _page_height(face, spot)


def _page_height(face: Face, spot: Spot) -> float:
    pages = face.sheet.document.pages
    return pages[spot.page - 1][1] if 0 < spot.page <= len(pages) else 842
