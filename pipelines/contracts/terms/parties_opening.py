"""The parties as a contract's opening words list them: "between A Ltd, of … ("Supplier") and B Inc. …"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipelines.contracts.terms.cues import pattern
from pipelines.contracts.terms.parties_names import Name, has_quoted_name, name_at, names_given
from pipelines.contracts.terms.places import is_place

_OPENING = 30_000  # a table of contents may come first
_LONGEST_LIST, _LONGEST_DESCRIPTION = 2500, 700
_MOST_LINES = 3
_COMPARED = r"(?i)(?:conflicts?|inconsistenc\w+|differences?|discrepanc\w+|disputes?)(?: \w+)? $"
_OPENER = (
    r"(?:\b(?:[Bb]etween|BETWEEN|[Aa]mong(?:st)?|AMONG(?:ST)?|[Zz]wischen|[Ee]ntre|ENTRE|(?:into|made) by(?! and))\b"
    r"|B E T W E E N|(?<![^\n])(?:THE )?(?:PARTIES|Parties)(?=:?\n|:? \(1\)))"
    r"(?:[^:\n.(\"“]{0,60}:|\s(?:the )?(?:following|undersigned)(?: parties)?,?)?"
)
_ITEM = r"\(?(?:\d|[a-cA-C]|i{1,3})[.)]"
_LEAD = rf"(?:[\s:,;–—-]|{_ITEM}(?=\s)|on the one hand|(?:the|der|la société)(?=\s))*"
_LIST_END = (
    r"WHEREAS|Whereas|W\s?I\s?T\s?N\s?E\s?S\s?S|R\s?E\s?C\s?I\s?T\s?A\s?L|Recitals|Witnesseth|BACKGROUND|Background"
    r"|NOW,? THERE|Now,? [Tt]here|TABLE OF|Table of|IT IS (?:HEREBY )?AGREED|AGREED TERMS|Präambel|\n§"
    r"|\bT(?:his|HIS) (?:[A-Z][\w-]+ ){0,6}A(?:greement|GREEMENT)"
    r"|(?:[)\"”]|[a-z\d]{4})\. (?![\s(]*(?:and|AND|And|Herein|\d\)|[-–]|[2-9]\. .{0,200}\((?:the )?[\"“]))"
    r"(?=\d\.|[A-Z][\w-]*,? [a-z]|The |In |Each |[A-Z]{5,}\n)"
)
_SEPARATOR = r"\b(?:and|AND|And|und|et|ET)\b|(?<=[)\"”])\s?[,;&]?|[;\n]|(?<=[a-zA-Z.]),"
_DESCRIBED = (
    r",?\s*(?:\(\s*(?:the |[\"“]|herein|nachfolgend|ci-après)|(?:an?|An?) (?:[\w.-]+ ){0,5}(?i:corporation|company"
    r"|partnership|individual|trust|bank|association|entity|resident|organi[sz]ation|citizen)|having|whose"
    r"|with (?:its|an?|offices)|located|residing|herein)"
)
_WHOLE_NAME = (
    r"(?!(?i:and|und|et|or)\b)\w[^\n,;:()\"“]{1,70}?"
    r"(?:(?P<form>,? (?:Inc|INC|LLC|Ltd|LTD|Limited|LIMITED|GmbH|Corporation|CORPORATION)\b\.?)"
    r"|(?=, an? (?:[\w.-]+ ){0,6}(?i:corporation|company|partnership|trust|institution|organi[sz]ation)\b))"
)
_NOT_IN_A_NAME = (
    r"\b(?:an?|with|having|located|is|are|at|its|whose|in|to|as|by|means|between|each|parties|\d{3,})\b"
    r"|[a-z]{4}\. |\b[a-z]+ of "
)
_JOINED = rf"(?i)\b(?:and|und|et)\b{_LEAD}$"
_CLOSED = rf"(?i)(?:^|[)\"”,;\n\d])[\s.,;:–—-]*(?:and|und|et)?{_LEAD}$"
_ACTING_FOR = (
    r"(?i),? (?:(?:as |the )?(?:managing )?(?:director|president|owner|ceo) of|(?:for and )?on behalf of) (?:the )?"
)
_ALSO_CALLED = r"(?i)(?:[\s,(]|or|also|the|as)*[\"“]|.*herein"


class Listed(NamedTuple):
    name: Name
    own: list[str]  # what it is called
    shared: list[str]  # and with others


def lists_of_parties(text: str) -> Iterator[list[Listed]]:
    """A cover page, the opening words and a recital may each hold one."""
    for opener in pattern(_OPENER).finditer(text, 0, _OPENING):
        limit = min(len(text), opener.end() + _LONGEST_LIST)
        first = _name_in_list(text, _past_lead(text, opener.end(), limit), limit)
        if first and not pattern(_COMPARED).search(text, max(0, opener.start() - 30), opener.start()):
            ending = pattern(_LIST_END).search(text, max(first.start, first.end - 4), limit)
            end = max(first.end, ending.start() + _kept(ending[0])) if ending else limit
            names = _names(text, first, end)
            ends = [*(name.start for name in names[1:]), end]
            yield [listed(text, name, stop) for name, stop in zip(names, ends, strict=True)]


def listed(text: str, name: Name, end: int) -> Listed:
    own, shared = list[str](), list[str]()
    words = text[name.end : min(end, name.end + _LONGEST_DESCRIPTION)]
    is_quoted = has_quoted_name(words)
    for part in re.split(r"(?<=\))", words):
        if not has_quoted_name(part) and (is_quoted or part.count("\n") > _MOST_LINES):
            continue  # a bare bracket is only an aside then
        more, more_shared = names_given(part)
        if not own or pattern(_ALSO_CALLED).match(part):  # else it names something else, such as the products
            own += more
        shared += more_shared
    return Listed(name, own, shared)


def _name_in_list(text: str, start: int, end: int) -> Name | None:
    """What follows a name shows its end too, whatever its spelling: "e-cars direct, a Utah corporation"."""
    name = name_at(text, start, end)
    if name and not name.is_company and (office := pattern(_ACTING_FOR).match(text, name.end, end)):
        name = name_at(text, start := office.end(), end) or name
    whole = None if name and (name.is_company or name.is_blank) else pattern(_WHOLE_NAME).match(text, start, end)
    if not whole or pattern(_NOT_IN_A_NAME).search(whole[0]) or (name and name.end >= whole.end()):
        return name
    is_last = not pattern(r"[^()]{0,300}\([^()]{1,80}\)[,;]? (?i:and)\b").match(text, whole.end(), end)
    if " and " in whole[0].lower() and (is_last or whole["form"]):
        return name
    return Name(start, whole.end(), is_company=True)


def _kept(ending: str) -> int:
    """The last word of a sentence still belongs to it."""
    return len(ending.rstrip()) if ending.rstrip().endswith(".") else 0


def _names(text: str, first: Name, end: int) -> list[Name]:
    names = [first]
    for separator in pattern(_SEPARATOR).finditer(text, first.end, end):
        since = text[names[-1].end : separator.end()]
        if separator.end() <= names[-1].end or since.rfind("(") > since.rfind(")"):
            continue
        name = _name_in_list(text, _past_lead(text, separator.end(), end), end)
        if name and _is_next_party(text, name, text[names[-1].end : name.start], end):
            names.append(name)
    return names


def _is_next_party(text: str, name: Name, since: str, end: int) -> bool:
    """Else it belongs to the last party's address or description."""
    words = text[name.start : name.end]
    if is_place(words) or text.startswith((":", "："), name.end):
        return False
    is_joined, is_closed = bool(pattern(_JOINED).search(since[-40:])), bool(pattern(_CLOSED).search(since[-60:]))
    if name.is_blank:
        return is_joined and is_closed
    is_named, is_described = any(names_given(since)), bool(pattern(_DESCRIBED).match(text, name.end, end))
    is_numbered = bool(pattern(r"\(\d\)\s*$").search(since[-8:]))
    if is_joined:
        is_subject = pattern(r" (?:are|is|may|shall)\b").match(text, name.end)
        is_last = len(since) < 12 or is_numbered or (is_named and is_closed and not is_subject)
        return name.is_company or is_last or (is_described and (is_closed or " " in words))
    if name.is_company:
        return is_named or is_described or is_numbered or len(since) < 4
    return is_named and is_described and bool(pattern(rf"[)\"”]{_LEAD}$").search(since[-20:]))


def _past_lead(text: str, start: int, end: int) -> int:
    lead = pattern(_LEAD).match(text, start, end)
    return lead.end() if lead else start
