"""The firms that a paper names without a label, and how much speaks for each having written it."""

import re
from dataclasses import dataclass, field

from pipelines.trade.addresses import CONTACT
from pipelines.trade.heads.face import Face, Spot
from pipelines.trade.heads.names import has_postcode, is_address, is_addressed, is_salutation, legal_end, name_at
from pipelines.trade.heads.words import letters
from pipelines.trade.vocabulary import says
from pipelines.values.text import Span

MOST_LINES = 300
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
        if "legal form" in found.signs - known.signs or (
            "address" in found.signs - known.signs
            and len(found.key) > len(known.key)
            and "legal form" not in known.signs
        ):
            known.spot, known.span = found.spot, found.span
        known.signs |= found.signs
    domains = {letters(domain) for domain in _DOMAIN.findall(face.sheet.own_text)}
    for firm in firms:
        first = letters(face.text(firm.span).split()[0])
        if any(same_firm(domain, firm.key) or (len(first) > 3 and first in domain) for domain in domains):
            firm.signs.add("web or e-mail address")
    return firms


def _firm(face: Face, spot: Spot, span: Span, is_in_head: bool, taken: set[Spot]) -> Firm | None:
    over, left = face.above(spot), face.left(spot)
    has_form, rest = legal_end(face, face.text(span)), face.text((span[1], spot.span[1]))
    is_one_line = is_address(face, rest)
    is_value = left and left.is_bare_label and left.lead and not left.lead.has("invoice", "order", "credit_note")
    is_value = is_value and (not spot.page or (left and spot.left - left.right < 12 * spot.height))
    if is_value or (not is_in_head and says(face.words.banks, face.text(span))):
        return None
    lines = [] if is_one_line else _block(face, spot)
    addressed = [spot, *lines[:2]]
    names = [
        line for line in lines[:2] if not has_form and (name := name_at(face, line)) and legal_end(face, line.text)
    ]
    if names and not any(is_address(face, line.text) for line in lines[: lines.index(names[0])]):
        if spot.height <= 1.3 * names[0].height:
            spot, span, has_form = names[0], name_at(face, names[0]) or span, True  # a person came before the firm
    address = [line for line in lines[:4] if not line.is_label and is_address(face, line.text)]
    address += [line for line in lines[:3] if line.lead and line.lead.only("address")]
    is_large = is_in_head and spot.height > 1.3 * face.usual_height and len(face.sheet.rows[spot.row].cells) < 4
    is_written_to = any(
        is_addressed(face, line.text) or (line.lead and line.lead.only("attention")) for line in addressed
    )
    is_written_to |= bool(over and (is_salutation(face, over.text) or _is_return_line(face, over)))
    is_opening = is_in_head and spot.row == 0
    if not (has_form or address or is_one_line or is_large or is_opening or (is_written_to and is_in_head)):
        return None
    if not has_form and not is_one_line and not is_in_head and not _is_in_footer(face, spot):
        return None
    taken.update(lines if address else [spot])
    signs = {
        "return address": is_in_head and _is_return_line(face, spot),
        "in the footer": _is_in_footer(face, spot),
        "after the table": not is_in_head,
        "contact details": any(_is_contact(line) for line in [*lines, *([spot] if is_one_line else [])]),
        "large letters": is_large,
        "at the very top": is_in_head and (spot.top < 0.11 * _page_height(face, spot) if spot.page else spot.row < 2),
        "in one line": is_one_line,
        "legal form": has_form,
        "address": address or is_one_line,
        "written to": is_written_to and is_in_head and not is_one_line,
    }
    return Firm(spot, span, firm_key(face, face.text(span)), {sign for sign in signs if signs[sign]}, is_in_head)


def _block(face: Face, first: Spot) -> list[Spot]:
    """The lines under a name, until the next name starts after its address."""
    lines: list[Spot] = []
    is_complete = False
    for spot in face.column(first, 10, 1.1 if first.page else 0.9):
        under = face.below(spot)
        starts_anew = is_salutation(face, spot.text) or (
            name_at(face, spot)
            and (legal_end(face, spot.text) or (under and not under.is_label and is_address(face, under.text)))
        )
        is_apart = lines and spot.top - lines[-1].top > 1.6 * spot.height
        if (
            spot in face.owners
            or _is_return_line(face, spot)
            or (starts_anew and (is_complete or (is_apart and lines[1:])))
        ):
            break
        lines.append(spot)
        is_complete |= has_postcode(spot.text) or (spot.text.count(",") > 1 and is_address(face, spot.text))
    return lines


def _is_return_line(face: Face, spot: Spot) -> bool:
    """The sender's name and address in one line, above the address in the envelope's window."""
    span = name_at(face, spot)
    under = face.below(spot, 2.5) if span and is_address(face, face.text((span[1], spot.span[1]))) else None
    return bool(
        under
        and abs(under.left - spot.left) < 2 * spot.height
        and re.search(r"\d", face.text((span[1], spot.span[1])) if span else "")
        and (is_salutation(face, under.text) or (name_at(face, under) and not is_address(face, under.text)))
        and not (has_postcode(under.text) or face.below(under) is None)
    )


def _is_contact(spot: Spot) -> bool:
    is_ours = bool(spot.lead and spot.lead.has("tax_id", "bank_account") and not spot.lead.has("yours", "buyer"))
    return (
        bool(CONTACT.search(spot.text) and not spot.lead)
        or is_ours
        or bool(re.match(r"(?i)t[eé]l|ph|fax|e-?mail", spot.text))
    )


def _is_in_footer(face: Face, spot: Spot) -> bool:
    if not spot.page:
        return bool(face.sheet.table_rows) and spot.row > max(face.sheet.table_rows)
    return spot.top > 0.8 * _page_height(face, spot)


def _page_height(face: Face, spot: Spot) -> float:
    pages = face.sheet.document.pages
    return pages[spot.page - 1][1] if 0 < spot.page <= len(pages) else 842
