"""The blocks of name and address that stand under a heading such as "Bill to"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pipelines.trade.addresses import CONTACT
from pipelines.trade.heads.face import Face, Spot
from pipelines.trade.heads.labels import PAPERS, PARTIES, Label
from pipelines.trade.heads.names import firmness, is_address, is_salutation, legal_end, name_in
from pipelines.trade.heads.words import Role
from pipelines.values.ibans import is_iban
from pipelines.values.text import Span

MOST_LINES = 14
_PRECEDENCE: tuple[Role, ...] = ("ship_to", "bill_to", "payee", "buyer", "seller", "addressee", "sender")
_PARTY_NUMBER = re.compile(r"[A-Z]{0,3}-?\d{3,}")
Line = tuple[Spot, Span]


@dataclass
class Block:
    role: Role
    name: Line | None
    lines: list[Line]  # the name and the address
    spots: list[Spot]  # with its heading, telephone numbers and so on


def find_blocks(face: Face) -> list[Block]:
    """Also notes in `face.owners` whose each line is."""
    blocks = []
    for spot, label in face.labelled():
        if _is_heading(spot, label):
            role = next(role for role in _PRECEDENCE if role in label.roles)
            blocks.append(block := _block(face, role, spot, label))
            for line in block.spots if block.lines else ():
                face.owners.setdefault(line, role)
    return [block for block in blocks if block.lines]


def _is_heading(spot: Spot, label: Label) -> bool:
    if not label.roles & PARTIES or not label.roles <= PARTIES | {"name", "address", "ours", "yours"}:
        return False
    if label.is_qualified:
        return label.has_colon and ":" in spot.text[: label.start] and not label.only("sender", "addressee")
    is_phrase = label.has("bill_to", "ship_to", "payee") and label.start == 0  # these are never part of a name
    return label.has_colon or (label is spot.lead and spot.is_bare_label) or is_phrase


def _block(face: Face, role: Role, heading: Spot, label: Label) -> Block:
    block = Block(role, None, [], [heading])
    first = _first(face, heading, label)
    named = face.right(first[0]) if first and _PARTY_NUMBER.fullmatch(face.text(first[1])) else None
    if named and not named.is_label:
        first = named, named.span
    if first:
        _add(face, block, *first)
    start = first[0] if first else heading
    for spot in _lines(face, start, is_beside=start is not heading, is_open=not block.lines):
        lead, right = spot.lead, face.right(spot)
        if lead and (lead.roles & PAPERS or _is_heading(spot, lead)) and not legal_end(face, spot.text):
            break
        block.spots.append(spot)
        if not spot.is_label:
            _add(face, block, spot, spot.span)
            continue
        if right and spot.is_bare_label and not right.is_label:
            block.spots.append(right)
        if lead and lead.only("number") and not block.lines:
            face.owners[spot] = "number"  # the party's, not the paper's
        elif lead and (lead.only("name", "address") or (lead.only("attention") and not block.lines)):
            for place, span in face.places(spot, lead)[:1]:
                _add(face, block, place, span, may_name=not lead.only("address"))
                further = _lines(face, place, is_beside=True, is_open=False) if place is right else ()
                for line in further:
                    block.spots.append(line)
                    block.lines += [] if line.is_label else [(line, line.span)]
    return block


def _first(face: Face, heading: Spot, label: Label) -> Line | None:
    """A value in the heading's own line or beside it. None if the block starts under the heading."""
    if heading.value_start(label) < len(heading.text):
        return heading, heading.after(label)
    right, below, left = face.right(heading), face.below(heading), face.left(heading)
    if right and right.lead and right.lead.only("name") and not right.is_bare_label:
        return right, right.after(right.lead)
    if right is None or right.is_label:
        return None
    # In a list of "Seller's name", "Seller's town" and so on, the next label may be half unknown.
    if below and not below.is_label and not (label.has("name") and any(one.roles & PARTIES for one in below.labels)):
        beside = face.right(below)
        is_far = bool(heading.page) and right.left - heading.right > 7 * heading.height
        is_firm = legal_end(face, right.text) and not (beside and legal_end(face, below.text))
        is_list = beside and abs(beside.left - right.left) < 1 and not legal_end(face, below.text) and not is_far
        is_in_row = left and left.is_bare_label
        if is_in_row or not ((is_firm and not is_far) or is_list or (not is_far and not name_in(face, below.span))):
            return None
    return right, (right.span[1] - len(right.text.lstrip(":： ")), right.span[1])


def _lines(face: Face, start: Spot, is_beside: bool, is_open: bool) -> Iterator[Spot]:
    """A block may start after an empty line. Beside its heading it ends where the next label stands."""
    first = face.below(start, 1.6 if is_open else 1.2 if start.page else 0.9)
    if first is None or first.in_table:
        return
    for spot in (first, *face.column(first, MOST_LINES, 1.6 if start.page else 0.9)):
        left = face.left(spot)
        if (
            is_beside
            and left
            and (
                left.is_bare_label
                or _PARTY_NUMBER.fullmatch(left.text)
                or (face.sheet.rows[spot.row].in_grid and left.top == spot.top)
            )
        ):
            return
        if len(spot.text.split()) > 12 and not spot.is_label:
            return
        yield spot


def _add(face: Face, block: Block, spot: Spot, span: Span, may_name: bool = True) -> None:
    text = face.text(span)
    if spot not in block.spots:
        block.spots.append(spot)
    if not block.lines and (is_salutation(face, text) or is_iban(text) or not re.search(r"[^\W\d]{2}", text)):
        return
    last = block.lines[-1][0] if block.lines else None
    if last and (
        spot.top - last.top > 3.2 * spot.height
        or (CONTACT.search(text) and not is_address(face, CONTACT.sub("", text)))
    ):
        return
    name = name_in(face, span, is_labelled=True) if may_name else None
    has_address = any(is_address(face, face.text(line)) for _, line in block.lines if line != (block.name or (0, 0))[1])
    # A person or a department may come before the firm.
    is_firm = name and block.name and firmness(face, text) > firmness(face, face.text(block.name[1]))
    if name and not has_address and (not block.lines or (is_firm and len(block.lines) < 3 and len(text.split()) > 1)):
        block.name = spot, name
    if block.lines or name or is_address(face, text):
        block.lines.append((spot, span))
