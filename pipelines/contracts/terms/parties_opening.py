"""The parties as a contract's opening words list them: "between A Ltd, of … ("Supplier") and B Inc. …"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipelines.contracts.terms.cues import pattern
from pipelines.contracts.terms.parties_names import Name, name_at, names_given
from pipelines.contracts.terms.places import is_place

OPENING = 30_000  # a table of contents may come first
_LONGEST_LIST = 2500
_OPENER = (
    r"(?:\b(?:[Bb]etween|BETWEEN|[Aa]mong(?:st)?|AMONG(?:ST)?|[Zz]wischen|[Ee]ntre|ENTRE|(?:into|made) by(?! and))\b"
    r"|B E T W E E N|(?<![^\n])(?:THE )?(?:PARTIES|Parties)(?=:?\n))"
    r"(?:[^:\n.(\"“]{0,60}:|\s*(?:the )?(?:following|undersigned)(?: parties)?,?)?"
)
_LEAD = r"(?:[\s:,;–—-]|\(?(?:\d|[a-cA-C]|i{1,3})[.)](?=\s)|on the one hand|(?:the|der|la société)(?=\s))*"
_LIST_END = (
    r"WHEREAS|Whereas|W\s?I\s?T\s?N\s?E\s?S\s?S|R\s?E\s?C\s?I\s?T\s?A\s?L|Recitals|Witnesseth|BACKGROUND|Background|NOW,? THERE"
    r"|Now,? [Tt]here|TABLE OF|Table of|IT IS (?:HEREBY )?AGREED|AGREED TERMS|Präambel|\bT(?:his|HIS) (?:[A-Z][\w-]+ ){0,6}A(?:greement|GREEMENT)"
    r"|(?:[)\"”]|[a-z\d]{4})\.\s+(?![\s(]*(?:and|AND|And|\d\)|[-–]|\d\.\s+.{0,200}[(]\s*(?:the )?[\"“]))(?=\n|\d\.|[A-Z][\w-]*,? [a-z]|The |In |Each )"
)
_SEPARATOR = r"\b(?:and|AND|And|und|et|ET)\b|(?<=[)\"”])\s*[,;]?|[;\n]|(?<=[a-zA-Z.]),|&(?<=\)\s&)"
_DESCRIBED = (
    r",?\s*(?:\(\s*(?:the |[\"“]|herein)|(?:an?|An?) (?:[\w.-]+ ){0,5}(?i:corporation|company|partnership|individual|trust|"
    r"bank|association|entity|resident|organi[sz]ation|citizen)|having|whose|with (?:its|an?|offices)|located|residing|herein)"
)


class Listed(NamedTuple):
    name: Name
    own: list[str]  # what it is called
    shared: list[str]  # and with others
    end: int


def lists_of_parties(text: str) -> Iterator[list[Listed]]:
    """A cover page, the opening words and a recital may each hold one."""
    for opener in pattern(_OPENER).finditer(text, 0, OPENING):
        limit = min(len(text), opener.end() + _LONGEST_LIST)
        start = _past_lead(text, opener.end(), limit)
        if first := name_at(text, start, limit):
            ending = pattern(_LIST_END).search(text, first.end, limit)
            end = ending.start() + (ending[0][0] in ')"”') if ending else limit
            names = _names(text, first, end)
            ends = [*(name.start for name in names[1:]), end]
            yield [listed(text, name, stop) for name, stop in zip(names, ends, strict=True)]


def listed(text: str, name: Name, end: int) -> Listed:
    words = text[name.end : min(end, name.end + 700)]
    own, shared = list[str](), list[str]()
    for part in re.split(r"(?<=\))", words):
        more, more_shared = names_given(part)
        if own and not pattern(r"(?i)(?:[\s,(]|or|also|the|as)*[\"“]|.*herein").match(part):
            more = []  # a later bracket names something else, such as its products
        own, shared = own + more, shared + more_shared
    return Listed(name, own, shared, end)


def _names(text: str, first: Name, end: int) -> list[Name]:
    names = [first]
    for separator in pattern(_SEPARATOR).finditer(text, first.end, end):
        since = text[names[-1].end : separator.end()]
        if separator.end() <= names[-1].end or since.rfind("(") > since.rfind(")"):
            continue
        name = name_at(text, _past_lead(text, separator.end(), end), end)
        if name and _is_next_party(text, name, text[names[-1].end : name.start], end):
            names.append(name)
    return names


def _is_next_party(text: str, name: Name, since: str, end: int) -> bool:
    """Else it belongs to the last party's address or description."""
    words = text[name.start : name.end]
    is_joined = bool(
        pattern(r"(?i)\b(?:and|und|et)\b[\s:,–—-]*(?:\(?\w{1,3}[.)]\s*)?(?:the |der |la société )?$").search(
            since[-40:]
        )
    )
    is_named = any(names_given(since))
    is_closed = bool(
        pattern(r"(?i)(?:^|[)\"”,;\n]|\d)[\s.,;:–—-]*(?:and|und|et)?\W*(?:\(?\w{1,3}[.)]\s*)?(?:the )?$").search(
            since[-60:]
        )
    )
    is_described = bool(pattern(_DESCRIBED).match(text, name.end, end))
    if is_place(words) or text.startswith((":", "："), name.end):
        return False
    if name.is_blank:
        return is_joined and is_closed
    if is_joined:
        is_last = len(since) < 12 or (
            is_named and is_closed and not pattern(r" (?:are|is|may|shall)\b").match(text, name.end)
        )
        return name.is_company or (is_described and (is_closed or " " in words)) or is_last
    if name.is_company:
        return is_named or is_described or len(since) < 4 or bool(pattern(r"\(?\d[.)]\s*$").search(since))
    return is_named and is_described and bool(pattern(r"[)\"”][\s,;]*(?:\(?\w[.)]\s*)?$").search(since))


def _past_lead(text: str, start: int, end: int) -> int:
    lead = pattern(_LEAD).match(text, start, end)
    return lead.end() if lead else start
