"""Finds the labels in a line of text. A label is a run of known parts, and means what their roles say together."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from pipelines.trade.heads.words import Lexicon, Role, Roles, folded

STRANGERS: Roles = frozenset({"statement", "reminder", "quotation", "contract", "remittance"})
PAPERS: Roles = STRANGERS | {
    "invoice", "credit_note", "corrective", "self_billing", "proforma", "till", "order", "sales_order", "confirmation",
    "delivery_note", "receipt", "document",
}  # fmt: skip
PARTIES: Roles = frozenset({"seller", "buyer", "bill_to", "ship_to", "payee", "sender", "addressee"})
SHORT = 3  # letters: such a part turns up by chance inside other words
LONGEST_LINE = 400
MOST_PARTS = 8
_COLON = re.compile(r"[\s.]*(?:[(（][^()（）]{1,40}[)）]\s*)?[:：]")
_BREAK = re.compile(r"[\d:：,;|·•(（。，；]| [-–—] ")
_SPACED = re.compile(r"(?<!\S)(?:[^\W\d]\s{1,2}){4,}[^\W\d](?!\S)")  # I N V O I C E
_CODE = re.compile(r"(?=[A-Z/_-]*\d)[A-Z\d/_-]+(?![a-z])")
_BILINGUAL = re.compile(r"([^\d:：/]{3,30})/([^\d:：/]{3,30}?)(?= ?[:：]|$)")
_WORD_BEFORE = re.compile(r"(?<!\S)[^\s\d:：]*[^\W\d_]\.?[ '’/-]?$")


@dataclass(frozen=True)
class Label:
    """Its offsets count from the start of the line."""

    start: int
    end: int
    roles: Roles
    has_colon: bool
    is_qualified: bool  # an unknown word stands before it, as in "posting date", or it is part of a sentence

    def has(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)

    def only(self, *roles: Role) -> bool:
        return self.roles.issubset(roles)


class _Letters:
    """A line's letters in one string, with where each stood and where words begin."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.places: list[int] = []
        self.edges: set[int] = set()
        self.breaks: set[int] = set()  # no label runs across a figure, a colon or a comma
        parts, last = [], -1
        spaced = {place for run in _SPACED.finditer(text) for place in range(run.start() + 1, run.end())}
        for place, character in enumerate(text):
            if part := folded(character):
                if place not in spaced and (last < 0 or place > last + 1 or _starts_word(text, place)):
                    self.edges.add(len(self.places))
                    if _BREAK.search(text, last + 1, place):
                        self.breaks.add(len(self.places))
                parts.append(part)
                self.places += [place] * len(part)
                last = place
        self.key = "".join(parts)
        self.edges.add(len(self.key))


def find_labels(text: str, lexicon: Lexicon) -> list[Label]:
    line = _Letters(text[:LONGEST_LINE])
    found: list[Label] = []
    reached, edges = 0, sorted(line.edges)
    for edge, following in itertools.pairwise(edges):
        if edge < reached or _is_in_code(line, edge, following):
            continue
        end, roles = _longest(line, lexicon, edge, frozenset(), False, 0)
        if not roles and (stem := lexicon.stems.search(line.key, edge + 1, following)):
            end, roles = _longest(line, lexicon, stem.start(), frozenset(), False, 0)
        if roles:
            start, stop = line.places[edge], line.places[end - 1] + 1
            is_qualified = bool(_WORD_BEFORE.search(text, max(0, start - 40), start))
            found.append(Label(start, stop, roles, bool(_COLON.match(text, stop)), is_qualified))
            reached = end
    return [_with_translation(text, found[0])] if len(found) == 1 else found


def _with_translation(text: str, label: Label) -> Label:
    """In "Buyer / Pirkėjas", the unknown half belongs to the label."""
    pair = _BILINGUAL.match(text)
    words = text[label.start : label.end]
    if (
        not pair
        or words not in (half.strip(" .") for half in pair.groups())
        or label.has("other")
        or len(words) <= SHORT
    ):
        return label
    return Label(0, pair.end(), label.roles, bool(_COLON.match(text, pair.end())), False)


def _longest(
    line: _Letters, lexicon: Lexicon, start: int, roles: Roles, after_short: bool, count: int
) -> tuple[int, Roles]:
    """Where the longest label that goes on from here ends, and its roles. Of two as long, that of longer parts."""
    best: tuple[int, Roles] = (0, frozenset())
    if count and (start in line.breaks or count == MOST_PARTS or _starts_value(line, start)):
        return best
    for end in reversed(list(_part_ends(line, lexicon, start))):
        part = line.key[start:end]
        own, is_short = lexicon.roles[part], len(part) <= SHORT and part.isascii()
        if (is_short and after_short and start not in line.edges) or _starts_another(roles, own):
            continue
        if own == {"filler"} and not count and is_short:
            continue
        joined = roles | (own - {"filler", "regarding"})
        if end in line.edges and end > best[0] and joined and (own != {"filler"} or not is_short or part == "s"):
            best = (end, joined)
        further = _longest(line, lexicon, end, joined, is_short and part != "s", count + 1)
        best = further if further[0] > best[0] else best
    return best


def _part_ends(line: _Letters, lexicon: Lexicon, start: int) -> Iterator[int]:
    for end in range(start + 1, len(line.key) + 1):
        part = line.key[start:end]
        if part not in lexicon.starts:
            return
        if part in lexicon.roles:
            yield end
        if end in line.breaks:
            return


def _starts_another(roles: Roles, part: Roles) -> bool:
    """Two labels are in "Invoice no. Order no.", in "Credit note for invoice" and in "Facture de la commande"."""
    if ("invoice" in roles and "order" in part) or (roles & PAPERS and "regarding" in part):
        return True
    if part & PAPERS and roles and roles <= {"sender", "addressee"}:
        return True
    return bool(roles & PAPERS and roles & {"number", "date"} and part & (PAPERS | {"other", "dated"}))


def _starts_value(line: _Letters, start: int) -> bool:
    """In "Order PO-17", "PO" is no longer the label."""
    place = line.places[start] if start < len(line.places) else 0
    return line.text[place - 1 : place].isspace() and bool(_CODE.match(line.text, place))


def _is_in_code(line: _Letters, edge: int, following: int) -> bool:
    """A long word before figures is a label that lost its space; a short one is a code's prefix."""
    place = line.places[edge]
    is_inside = place > 1 and line.text[place - 1] in "-_/@." and line.text[place - 2].isalnum()
    is_inside = (is_inside and line.text[place - 1] != "/") or line.text[place - 1 : place] == "@"
    has_prefix = following - edge < 6 and bool(_CODE.match(line.text, place))
    return has_prefix or (is_inside and not line.text[place - 2].isdigit())


def _starts_word(text: str, place: int) -> bool:
    """Without a space: a capital after a small letter, a sign, or a character of a script that has no spaces."""
    before, here, after = text[place - 1], text[place], text[place + 1 : place + 2]
    if max(before, here) >= "\u3000" or "#" in (before, here) or before in "°º№":
        return True
    return here.isupper() and (before.islower() or after.islower())
