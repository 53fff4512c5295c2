"""References to clauses that don't exist. Those to a statute or to another document are left alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipelines.contracts.contract import Contract
from pipelines.contracts.drafting.numbering import Number, Numbering, number_of
from pipelines.contracts.drafting.slips import Slip
from pipelines.contracts.terms.cues import in_small, offsets_of, pattern
from pipelines.values.text import Span, is_chinese

_ONE = r"(\d{1,2}(?:\.\d{1,2}){0,4}|[IVXL]{1,6})(?![\w%]|[.,-]\d)((?:\s?\(\w{1,4}\))*)"
_WORD = r"(?:[Ss]ub-?)?(?:[Ss]ection|SECTION|[Cc]lause|CLAUSE|[Aa]rticle|ARTICLE|[Pp]aragraph|PARAGRAPH|Ziffer)[sS]?"
_TITLE = r"(?:\s*\([^()]{3,70}\))?"
_NEXT = rf"{_TITLE}(?:,? (?:and/or|and|or|to|through|AND|OR|und) |, |\s?[-–]\s?)(?:{_WORD} )?(?:{_ONE}|\(\w{{1,4}}\))(?!\s*(?:\(\w+\) )?(?:business |calendar )?(?:day|month|year|week|hour))"
_OURS = r",? (?:(?:of|in|to) (?:this|these)\b|here(?:of|in|to)|above|below|dieses vertrag)"
_THE_AGREEMENT = r",? (?:of|in) the (?:agreement|contract)\b"
_THEIRS = r",? (?:of\b|there(?:of|in|to)|et seq|ff\b|abs\.|de[sr]\b|du\b|de l|(?:in|under|to) (?:the |that |such )?(?:[\w-]+ ){0,4}(?:act|code|agreement|schedule|exhibit|annex|appendix|regulations?|rules)\b)"
_STATUTE = r"\b(?:act|code|regulations?|directive|gdpr|statutes?|u\.?s\.?c|c\.?f\.?r|ucc|convention|ordinance|rules|standard contractual|sccs?|model clauses|iso|far|bylaws)\b[^.;]{0,70}$"
_PLAIN_WORDS = frozenset(
    {
        "this",
        "see",
        "in",
        "under",
        "to",
        "of",
        "and",
        "or",
        "with",
        "by",
        "notwithstanding",
        "if",
        "per",
        "as",
        "for",
        "that",
        "except",
        "then",
        "but",
        "unless",
        "where",
    }
)
_IN_CHINESE = r"第\s*([一二三四五六七八九十百零]{1,5}|\d{1,2}(?:\.\d{1,2}){0,3})\s*[条條](?!件)"
_THEIRS_IN_CHINESE = r"(?:》|法|法典|条例|规定|办法|解释|规则|细则|附件.{0,2}|(?<!本)(?:合同|协议))[）)]?[中的之]?\s*(?:第[^，。；]{1,8}[、和及至或])*(?:第.{1,3}[章编节])?$"
_WORD_ERRORS = (
    "error! reference source not found",
    "error! bookmark not defined",
    "错误!未找到引用源",
    "错误！未找到引用源",
    "fehler! verweisquelle konnte nicht gefunden werden",
    "erreur ! source du renvoi introuvable",
)
_MOST_MISSING = 0.4  # of the numbers cited: with more, it is the reading of the outline that is at fault


class Reference(NamedTuple):
    span: Span
    written: str
    number: Number
    item: str
    is_ours: bool | None  # None where it doesn't say whose clause it is


def broken_references(contract: Contract) -> Iterator[Slip]:
    text = contract.document.text
    for error in _WORD_ERRORS:
        for at in offsets_of(in_small(text), [error]):
            message = "Word lost the clause that it pointed to."
            yield Slip("Word's error", "A cross-reference is broken", message, [(at, at + len(error))])
    cited = [*_references(text), *(_chinese_references(text) if is_chinese(text) else ())]
    if not cited or not (numbering := Numbering(contract.document)).is_outlined:
        return
    foreign = {item.number for item in cited if item.is_ours is False}
    amends = bool(
        pattern(r"\bthis (?:[\w-]+ ){0,2}(?:amendment|addendum)\b|本补充协议").search(in_small(text), 0, 3000)
    )
    own = [
        item
        for item in cited
        if item.span[0] not in numbering.labels
        and (item.is_ours or (item.is_ours is None and not amends and item.number not in foreign))
    ]
    missing = [item for item in own if not numbering.has(item.number)]
    numbers = {item.number for item in missing}
    if len(numbers) > max(4, _MOST_MISSING * len({item.number for item in own})):
        message = "Many cited numbers were not found, so the numbering may have been misread. Check them yourself."
        yield Slip(
            "unchecked", "Cross-references could not be checked", message, [item.span for item in missing], False
        )
        return
    for item in missing:
        yield _slip(item.written, item)
    for item in own:
        if item.item and item.number not in numbers and not numbering.has_item(item.number, item.item):
            yield _slip(f"{item.written}({item.item})", item)


def _slip(written: str, item: Reference) -> Slip:
    name = written if is_chinese(written) else f"Clause {written}"
    return Slip(name, f"{name} does not exist", "", [item.span])


def _references(text: str) -> Iterator[Reference]:
    small, done = in_small(text), 0
    for first in pattern(rf"(?:\b{_WORD} |§\s*){_ONE}").finditer(text):
        if first.start() < done:
            continue
        run = [first]
        while more := pattern(_NEXT).match(text, run[-1].end()):
            run.append(more)
        done = run[-1].end()
        is_ours = _is_ours(text, small, first.start(), done)
        for match in run:
            if match[1] and (match is first or ("." in match[1]) == ("." in first[1]) or re.search(_WORD, match[0])):
                item = re.search(r"\w+", match[2])
                span = (match.start() if match is first else match.start(1), match.end())
                yield Reference(span, match[1], number_of(match[1]), item[0] if item else "", is_ours)


def _is_ours(text: str, small: str, start: int, end: int) -> bool | None:
    title = pattern(rf"{_TITLE}(?:,? inclusive,?)?").match(text, end)
    end = title.end() if title else end
    if pattern(_OURS).match(small, end):
        return not pattern(r",? of this (?:schedule|exhibit|annex|appendix)").match(small, end)
    if pattern(_THE_AGREEMENT).match(small, end):
        return None if "this agreement" in small[:3000] else False
    if pattern(_THEIRS).match(small, end) or pattern(r" (?:UK |EU )?[A-Z][A-Za-z]{0,3}[A-Z]\b(?! [A-Z]{2})").match(
        text, end
    ):
        return False
    lead = pattern(r"([A-Z][\w.]*\w|U\.S\.C\.|(?:Schedule|Exhibit|Annex|Appendix|Attachment) \w+,) $").search(
        text, max(0, start - 30), start
    )
    if (lead and "\n" not in lead[0] and lead[1].lower() not in _PLAIN_WORDS) or pattern(_STATUTE).search(
        small, max(0, start - 90), start
    ):
        return False
    return None


def _chinese_references(text: str) -> Iterator[Reference]:
    for match in pattern(_IN_CHINESE).finditer(text):
        lead = text[max(0, match.start() - 60) : match.start()].rpartition("\n")[2]
        if lead.strip():
            is_theirs = pattern(_THEIRS_IN_CHINESE).search(lead)
            is_ours = False if is_theirs else True if lead.endswith(("本合同", "本协议")) else None
            yield Reference(match.span(), "".join(match[0].split()), number_of(match[1]), "", is_ours)
