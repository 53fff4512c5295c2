"""Terms that are defined twice, or never used."""

from collections.abc import Iterator
from typing import NamedTuple

from pipelines.contracts.contract import Contract
from pipelines.contracts.drafting.numbering import ATTACHED
from pipelines.contracts.drafting.slips import Slip
from pipelines.contracts.terms.cues import in_small, pattern
from pipelines.values.text import one_line

_QUOTED = r"[\"“「]([A-Z\u3400-\u9fff][^\"“”「」\n]{1,48}?)[,.]?[\"”」]"
_MEANS = r"[\s,:]*(?:(?:shall |will )?means?\b(?! (?:as |that term |the meaning))|[：，]?(?:是|系)?指)"
_NAMES = (
    r"[(（](?:the |an? |each,? an? |collectively,? (?:the )?|hereinafter (?:referred to as )?(?:the )?|以下简称|下称)?$"
)
_LOCAL = (
    r"purposes? of this (?!agreement)|(?:in|within) this (?:section|clause|article|paragraph|schedule|exhibit)"
    r"|with respect to|本条"
)
_ALWAYS_NAMED = ("agreement", "party", "parties", "contract", "本合同", "本协议", "双方", "一方", "各方")
_MOST_TERMS = 1000


class Definition(NamedTuple):
    term: str
    start: int
    end: int
    meaning: str  # "" where a bracket names what went before it


def defined_twice(contract: Contract) -> Iterator[Slip]:
    """An attachment may define a term anew, and a list of definitions may repeat what a bracket named."""
    text, firsts = contract.document.text, dict[tuple[str, bool], Definition]()
    small = in_small(text)
    closing = pattern(r"in witness where").search(small, len(text) // 4)
    for item in _definitions(text):
        clause = contract.quote(item.start, item.end).clause or ""
        is_attached = (closing and item.start > closing.start()) or pattern(ATTACHED).match(clause)
        if is_attached or pattern(_LOCAL).search(small, max(0, item.start - 70), item.end + 40):
            continue
        first = firsts.setdefault((item.term, bool(item.meaning)), item)
        if first is not item and item.meaning != first.meaning:
            message = "Keep one definition, so that they cannot be read against each other."
            yield Slip(f"“{item.term}”", f"“{item.term}” is defined twice", message, [first[1:3], item[1:3]])


def unused_terms(contract: Contract) -> Iterator[Slip]:
    text = contract.document.text
    flat = one_line(in_small(text).replace("-", " "))
    definitions = {item.term: item for item in _definitions(text)}
    called = {name for party in contract.parties for name in (party.called, *party.aliases)}
    for term, item in list(definitions.items())[:_MOST_TERMS]:
        stem = pattern(r"\(s\)$|(?:ies|es|s|y)$").sub("", one_line(in_small(term).replace("-", " "))) or term.lower()
        is_used = flat.find(stem, flat.find(stem) + 1) >= 0 or "(" in stem or "/" in stem
        if not is_used and term not in called and term.lower() not in _ALWAYS_NAMED:
            message = "Delete it, or check whether a clause that used it was left out."
            yield Slip(f"“{term}”", f"“{term}” is defined but never used", message, [(item.start, item.end)])


def _definitions(text: str) -> Iterator[Definition]:
    for found in pattern(_QUOTED).finditer(text):
        is_alternative = text.endswith((" or ", " and "), 0, found.start())
        if (means := pattern(_MEANS).match(text, found.end())) and not is_alternative:
            meaning = one_line(text[means.end() : means.end() + 80].partition("\n")[0]).lower()[:50]
            yield Definition(one_line(found[1]), *found.span(1), meaning or ":")
        elif text.startswith((")", "）"), found.end()) and pattern(_NAMES).search(
            text, max(0, found.start() - 40), found.start()
        ):
            yield Definition(one_line(found[1]), *found.span(1), "")
