"""The parties as a contract's opening words list them: "between A Ltd, of … ("Supplier") and B Inc. …"."""

import heapq
import re
from collections.abc import Iterator
from typing import NamedTuple

from pipelines.contracts.terms.cues import pattern
from pipelines.contracts.terms.parties_names import (
    Name,
    has_quoted_name,
    is_a_form,
    is_a_kind,
    is_a_name,
    name_at,
    names_given,
)
from pipelines.contracts.terms.places import is_place

_FRONT = 3000
_OPENING = 30_000  # a table of contents may come first
_LONGEST_LIST, _LONGEST_DESCRIPTION = 2500, 700
_LONGEST_ADDRESS, _MOST_LINES = 300, 3
_COMPARED = r"(?i)(?:conflicts?|inconsistenc\w+|differences?|discrepanc\w+|disputes?)(?: \w+)? $"
_OPENER = (
    r"(?:\b(?:[Bb]etween|BETWEEN|[Aa]mong(?:st)?|AMONG(?:ST)?|[Zz]wischen|[Ee]ntre|ENTRE|(?:into|made) by(?! and))\b"
    r"|B E T W E E N|(?<![^\n])(?:THE )?(?:PARTIES|Parties)(?=:?\n|:? \(1\)))"
    r"(?:[^:\n.(\"“]{0,60}:|\s(?:the )?(?:following|undersigned)(?: parties)?,?)?"
)
_MADE_BY = r"(?i)\b(?:made|entered|executed|dated|effective)\b[^\n]{0,160}?\sby\b(?! (?:and|&|between|among))"
_ITEM = r"\(?(?:\d|[a-cA-C]|i{1,3})[.)]"
_LEAD = rf"(?:[\s:,;–—-]|{_ITEM}(?=\s)|[●•]|on the (?:one|other) hand|(?:the|der|la société)(?=\s))*"
_LABEL = r"(?:Party [A-D]|PARTY [A-D]|You|(?:Sell|Buy|Suppli|Custom|Purchas|Provid)er|Licens(?:or|ee)|Client|Vendor)"
_CALLING = r"(?!(?:its|their|each|any|all|such|us|you|them|this|that|those)\b)(?:[a-z]{3,} ){0,2}[a-z]{3,},? (?=[A-Z])"
_SENTENCE_START = r"(?:^|\n|(?<=[a-z)\d]{2})\. )(?:[Tt]he )?(?=[A-Z])"
_AGREEING = r"(?<![Pp]arties)(?<!hereto),? (?:hereby |have |mutually )*(?:agree|enter(?:ed)? into)\b"
_LIST_END = (
    r"WHEREAS|Whereas|W\s?I\s?T\s?N\s?E\s?S\s?S|R\s?E\s?C\s?I\s?T\s?A\s?L|Recitals|Witnesseth|BACKGROUND|Background"
    r"|NOW,? THERE|Now,? [Tt]here|TABLE OF|Table of|IT IS (?:HEREBY )?AGREED|AGREED TERMS|Präambel|\n§"
    r"|\bthat certain\b|(?:IN|[Ii]n) (?i:consideration of)|\n[\"“][^\"”\n]{1,40}[\"”] (?:means|shall mean)"
    r"|\bT(?:his|HIS) (?:[A-Z][\w-]+ ){0,6}A(?:greement|GREEMENT)"
    r"|(?:[)\"”]|[a-z\d]{4})\. (?![\s(]*(?:and|AND|And|Herein|\d\)|[-–]|[2-9]\. .{0,200}\((?:the )?[\"“]))"
    r"(?=\d\.|[A-Z][\w-]*,? [a-z]|The |In |Each |[A-Z]{5,}\n)"
)
_SEPARATOR = r"\b(?:and|AND|And|und|et|ET)\b|(?<=[)\"”])\s?[,;&]?|[;\n]|(?<=[a-zA-Z.]),"
_DESCRIBED = (
    r",?\s*(?:\(\s*(?:the |[\"“]|herein|nachfolgend|ci-après)|(?i:an?) (?:[\w.-]+ ){0,5}(?i:corporation|company"
    r"|partnership|individual|trust|bank|association|entity|resident|organi[sz]ation|citizen)|having|whose"
    r"|with (?:its|an?|offices|principal|registered)|located|residing|(?i:herein)|of \d|party of the|on the other"
    r"|(?i:d/?b/?a|f/k/a|doing business|trading as)\b|an? (?:[\w-]+ ){0,2}(?:division|subsidiary) of)"
)
_IN_QUOTES = (  # as in Russia and its neighbours
    r"(?:OOO|LLC|LLP|[OCP]?JSC|[OZ]AO) [\"“«][A-Z][^\"”»\n]{1,60}[\"”»]"
    r"|[\"“«][A-Z][^\"”»\n]{1,60}[\"”»],? (?:LLC|LLP|Ltd|Limited|Inc|[OCP]?JSC)\b\.?"
)
_A_BODY = r",? an? (?:[\w.-]+ ){0,6}(?i:corporation|company|partnership|trust|institution|organi[sz]ation)\b"
_WHOLE_NAME = (
    r"(?!(?i:and|und|et|or)\b)\w[^\n,;:()\"“]{1,70}?"
    r"(?:(?P<form>,? (?:Inc|INC|LLC|Ltd|LTD|Limited|LIMITED|GmbH|Corporation|CORPORATION)\b\.?)"
    rf"|(?={_A_BODY}))"
)
_NOT_IN_A_NAME = (
    r"\b(?:an?|with|having|located|is|are|at|its|whose|in|to|as|by|means|between|each|parties|among|(?i:dba|fka|aka)|\d{3,})\b"
    r"|[a-z]{4}\. |\b[a-z]+ of "
)
_JOINED = rf"(?i)\b(?:and|und|et)\b{_LEAD}(?:{_LABEL}[:,] )?$"
_CLOSED = rf"(?i)(?:^|[)\"”,;\n\d])[\s.,;:–—-]*(?:and|und|et)?{_LEAD}(?:{_LABEL}[:,] )?$"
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
    yield from heapq.merge(_opened(text), _made_by(text), _agreeing(text), key=lambda found: found[0].name.start)


def _opened(text: str) -> Iterator[list[Listed]]:
    for opener in pattern(_OPENER).finditer(text, 0, _OPENING):
        limit = min(len(text), opener.end() + _LONGEST_LIST)
        start = _past_lead(text, opener.end(), limit)
        first = _name_in_list(text, start, limit) or _name_after_calling(text, start, limit)
        if first and not pattern(_COMPARED).search(text, max(0, opener.start() - 30), opener.start()):
            yield _list(text, first, _list_end(text, first, limit))


def _made_by(text: str) -> Iterator[list[Listed]]:
    """The word "by" opens much else, so each must be a full name that is given a short one."""
    for opener in pattern(_MADE_BY).finditer(text, 0, _FRONT):
        limit = min(len(text), opener.end() + _LONGEST_LIST)
        first = _name_in_list(text, _past_lead(text, opener.end(), limit), limit)
        found = _list(text, first, _list_end(text, first, limit)) if first else []
        if len(found) > 1 and all(item.own and " " in text[item.name.start : item.name.end] for item in found):
            yield found


def _agreeing(text: str) -> Iterator[list[Listed]]:
    """With no "between": "A Ltd ("Seller") and B ("Buyer") agree as follows"."""
    for start in pattern(_SENTENCE_START).finditer(text, 0, _FRONT):
        limit = min(len(text), start.end() + _LONGEST_LIST)
        first = name_at(text, start.end(), limit)
        if not first or not is_a_name(text[first.start : first.end]):
            continue
        if not (first.is_company or pattern(_DESCRIBED).match(text, first.end)):
            continue
        verb = pattern(_AGREEING).search(text, first.end, _list_end(text, first, limit))
        if verb and not pattern(rf"\n|{_OPENER}").search(text, first.start, verb.start()):
            found = _list(text, first, verb.start())
            if len(found) > 1 and all(item.own or item.name.is_company for item in found):
                yield found


def _list_end(text: str, first: Name, limit: int) -> int:
    ending = pattern(_LIST_END).search(text, max(first.start, first.end - 4), limit)
    return max(first.end, ending.start() + _kept(ending[0])) if ending else limit


def _list(text: str, first: Name, end: int) -> list[Listed]:
    names = [
        name._replace(is_company=True) if pattern(_A_BODY).match(text, name.end, end) else name
        for name in _names(text, first, end)
    ]
    found = [listed(text, *pair) for pair in zip(names, [*(name.start for name in names[1:]), end], strict=True)]
    for item in found:
        label = pattern(rf"\b({_LABEL})[:,] $").search(text, max(0, item.name.start - 15), item.name.start)
        if label and not item.own:
            item.own.append(label[1].title())
    return found


def _name_after_calling(text: str, start: int, end: int) -> Name | None:
    """As in "between the racing driver Mara Quill ("Driver")"."""
    calling = pattern(_CALLING).match(text, start, end)
    name = calling and name_at(text, calling.end(), end)
    is_named = name and pattern(r",? \((?:the |herein|[\"“])").match(text, name.end, end)
    return name if calling and is_named and not pattern(r"\b(?:and|for|with|parties)\b").search(calling[0]) else None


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
    if quoted := pattern(_IN_QUOTES).match(text, start, end):
        return Name(start, quoted.end(), is_company=True)
    if label := pattern(rf"{_LABEL}([:,]) ").match(text, start, end):
        named = name_at(text, label.end(), end)
        if named and (named.is_company or label[1] == ":"):
            return named
    name = _over_the_line(text, name_at(text, start, end), end)
    if name and not name.is_company and (office := pattern(_ACTING_FOR).match(text, name.end, end)):
        name = name_at(text, start := office.end(), end) or name
    whole = None if name and (name.is_company or name.is_blank) else pattern(_WHOLE_NAME).match(text, start, end)
    if not whole or pattern(_NOT_IN_A_NAME).search(whole[0]) or (name and name.end >= whole.end()):
        return name
    is_last = not pattern(r"[^()]{0,300}\([^()]{1,80}\)[,;]? (?i:and)\b").match(text, whole.end(), end)
    if " and " in whole[0].lower() and (is_last or whole["form"]):
        return name
    return Name(start, whole.end(), is_company=True)


def _over_the_line(text: str, name: Name | None, end: int) -> Name | None:
    """A name that has not reached its "Ltd" may go on below."""
    gap = name and not (name.is_company or name.is_blank) and pattern(r"[^\S\n]*\n\s*(?=[A-Z])").match(text, name.end)
    rest = name_at(text, gap.end(), end) if gap else None
    if not name or not rest or pattern(r"(?i)and\b").match(text, rest.start):
        return name
    is_in_prose = text[name.start - 1 : name.start] == " " and pattern(r", an? |,?[^\S\n]\(").match(text, rest.end)
    return Name(name.start, rest.end, rest.is_company) if rest.is_company or is_in_prose else name


def _kept(ending: str) -> int:
    """The last word of a sentence still belongs to it."""
    return len(ending.rstrip()) if ending.rstrip().endswith(".") else 0


def _names(text: str, first: Name, end: int) -> list[Name]:
    names, likely = [first], None
    for separator in pattern(_SEPARATOR).finditer(text, first.end, end):
        since = text[names[-1].end : separator.end()]
        if separator.end() <= names[-1].end or _is_in_brackets(since):
            continue
        name = _name_in_list(text, _past_lead(text, separator.end(), end), end)
        if name and _is_next_party(text, name, text[names[-1].end : name.start], end):
            names.append(name)
        elif name and len(names) == 1:
            likely = likely or (name if _follows_an_address(text, name, first) else None)
    return [first, likely] if likely and len(names) == 1 else names


def _follows_an_address(text: str, name: Name, first: Name) -> bool:
    """A list needs a second party, though nothing describes it: "… of Provo, Utah and Mara Quill"."""
    since, words = text[first.end : name.start], text[name.start : name.end]
    last = pattern(r"(\d{4}|(?<=,\s)[A-Z][\w. ]{1,25}?),? (?i:and) $").search(since[-50:])
    is_after = last and (last[1][-4:].isdigit() or is_place(last[1])) and len(since) < _LONGEST_ADDRESS
    return bool(is_after) and " " in words and not is_place(words) and not text.startswith(":", name.end)


def _is_in_brackets(since: str) -> bool:
    outer = pattern(r"\([^()]{0,12}\)").sub("", since)  # "(a subsidiary of Acme (UK) Ltd)"
    return outer.rfind("(") > outer.rfind(")")


def _is_next_party(text: str, name: Name, since: str, end: int) -> bool:
    """Else it belongs to the last party's address or description."""
    words = text[name.start : name.end]
    if is_place(words) or is_a_form(words) or text.startswith((":", "："), name.end):
        return False
    is_joined, is_closed = bool(pattern(_JOINED).search(since[-40:])), bool(pattern(_CLOSED).search(since[-60:]))
    if name.is_blank:
        return is_joined and is_closed
    if pattern(r", [A-Z]{2} \d{5}").match(text, name.end - 4):  # NV is also Nevada
        return False
    if not is_joined and (is_a_kind(words) or pattern(r"\ban? $").search(since[-6:])):
        return False
    is_named, is_described = any(names_given(since)), bool(pattern(_DESCRIBED).match(text, name.end, end))
    is_numbered = bool(pattern(r"\(\d\)\s*$").search(since[-8:]))
    if is_joined:
        is_subject = pattern(r" (?:are|is|may|shall)\b").match(text, name.end)
        is_marked = is_numbered or pattern(r"(?:AND|And):\s*$|(?:corporation|company),? and $").search(since[-30:])
        is_last = len(since) < 12 or bool(is_marked) or (is_named and is_closed and not is_subject)
        return name.is_company or is_last or (is_described and (is_closed or " " in words))
    if name.is_company:
        return is_named or is_described or is_numbered or len(since) < 4
    return is_named and is_described and bool(pattern(rf"[)\"”]{_LEAD}$").search(since[-20:]))


def _past_lead(text: str, start: int, end: int) -> int:
    lead = pattern(_LEAD).match(text, start, end)
    return lead.end() if lead else start
