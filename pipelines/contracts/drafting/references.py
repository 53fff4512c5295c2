"""References to clauses that don't exist. Those to a statute or to another document are left alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipelines.contracts.contract import Contract
from pipelines.contracts.drafting.numbering import Number, Numbering, number_of
from pipelines.contracts.drafting.slips import Slip
from pipelines.contracts.terms.cues import in_small, offsets_of, pattern
from pipelines.values.text import Span, is_chinese

_ONE = r"(\d{1,2}(?:\.\d{1,2}){0,4}|[IVXL]{1,6})(?![\w%]|[.,]\d|-\d{3})((?:\s?\((?:[a-z]{1,4}|[A-Z]|\d\d?)\)){0,4})"
_WORD = r"(?:[Ss]ub-?)?(?:[Ss]ection|SECTION|[Cc]lause|CLAUSE|[Aa]rticle|ARTICLE|[Pp]aragraph|PARAGRAPH|Ziffer)[sS]?"
_TITLE = r"(?:\s?\([^()]{3,70}\))?"
_NEXT = (
    rf"{_TITLE}(?:,? (?:and/or|and|or|to|through|AND|OR|und) |, |\s?[-–]\s?)(?:{_WORD} )?(?:{_ONE}|\(\w{{1,4}}\))"
    r"(?!\s*(?:\(\w+\) )?(?:business |calendar )?(?:day|month|year|week|hour))"
)
_OURS = r",? (?:(?:of|in|to) (?:this|these)\b|here(?:of|in|to)|above|below|dieses vertrag)"
_THEIRS = (
    r",? (?:of\b|there(?:of|in|to)|et seq|ff\b|abs\.|de[sr]\b|du\b|de l|(?:in|under|to) (?:the |that |such )?"
    r"(?:(?!this)[\w-]+ ){0,4}(?:act|code|agreement|schedule|exhibit|annex|appendix|regulations?|rules)\b)"
)
_ACRONYM = r" (?:UK |EU )?(?:[A-Z][A-Za-z]{0,3}[A-Z]\b(?! [A-Z]{2})|[A-Z]\.[A-Z]\.|(?:[A-Z][a-z]+ ){1,4}(?:Act|Code)\b)"
_NAMED_BEFORE = r"([A-Z][\w.]*\w|U\.S\.C\.|(?:Schedule|Exhibit|Annex|Appendix|Attachment) \w+,)[^\S\n]$"
_STATUTE = (
    r"\b(?:Act|Code|Regulations?|Directive|GDPR|Statutes?|U\.?S\.?C|C\.?F\.?R|UCC|Convention|Ordinance|Rules|ISO|FAR"
    r"|By-?laws)\b[^.;]{0,70}$"
)
_PLAIN_WORDS = "this|see|in|under|to|of|and|or|with|by|notwithstanding|if|per|as|for|that|except|then|but|unless|where"
_IN_CHINESE = r"第\s?([一二三四五六七八九十百零]{1,5}|\d{1,2}(?:\.\d{1,2}){0,3})\s?[条條](?!件)"
_THEIRS_IN_CHINESE = (
    r"(?:》|(?<!依)法|法典|条例|规定|办法|解释|规则|细则|附件.{0,2}|[原主该](?:合同|协议))[）)]?[中的之]?\s*"
    r"(?:第[^，。；第]{1,8})*$"
)
_WORD_ERRORS = (
    "error! reference source not found", "error! bookmark not defined", "错误!未找到引用源", "错误！未找到引用源",
    "fehler! verweisquelle konnte nicht gefunden werden", "erreur ! source du renvoi introuvable",
)  # fmt: skip
_AMENDS = r"\bthis (?:[\w-]+ ){0,2}(?:amendment|addendum)\b|本补充协议"
_OPENING = 3000
_FEW, _MOST_MISSING = 4, 0.4  # of the numbers cited: with more, the outline itself was probably misread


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
    own = _own_references(text)
    if not own or not (numbering := Numbering(contract.document)).is_outlined:
        return
    own = [item for item in own if item.span[0] not in numbering.label_starts]
    own = [item for item in own if not text.endswith("this ", 0, item.span[0]) or numbering.is_clean]
    cited = {item.number for item in own}
    missing = {number for number in cited if not numbering.has(number)}
    if len(missing) > max(_FEW, _MOST_MISSING * len(cited)):
        message = "Many cited numbers were not found, so the numbering may have been misread. Check them yourself."
        spans = [item.span for item in own if item.number in missing]
        yield Slip("unchecked", "Cross-references could not be checked", message, spans, is_certain=False)
        return
    lost = {pair for pair in {(item.number, item.item) for item in own if item.item} if not numbering.has_item(*pair)}
    for item in own:
        if item.number in missing or (item.number, item.item) in lost:
            written = item.written if item.number in missing else f"{item.written}({item.item})"
            name = written if is_chinese(written) else f"Clause {written}"
            yield Slip(name, f"{name} does not exist", "", [item.span])


def _own_references(text: str) -> list[Reference]:
    """A bare number is another document's if it is cited as such elsewhere, or if this one amends another."""
    cited = [*_references(text), *(_chinese_references(text) if is_chinese(text) else ())]
    foreign = {item.number for item in cited if item.is_ours is False}
    amends = cited and pattern(_AMENDS).search(in_small(text), 0, _OPENING)
    return [item for item in cited if item.is_ours or not (amends or item.number in foreign)]


def _references(text: str) -> Iterator[Reference]:
    done = 0
    for first in pattern(rf"(?:\b{_WORD} |§\s?){_ONE}").finditer(text):
        if first.start() < done:
            continue
        run = [first]
        while more := pattern(_NEXT).match(text, run[-1].end()):
            run.append(more)
        done = run[-1].end()
        is_ours = _is_ours(text, first, done)
        for match in run:
            if "\n" in match[0] and text.startswith("\n", match.end()):
                continue  # a page's number
            if match[1] and (("." in match[1]) == ("." in first[1]) or pattern(_WORD).search(match[0])):
                item = re.search(r"\w+", match[2])
                span = (match.start() if match is first else match.start(1), match.end())
                yield Reference(span, match[1], number_of(match[1]), item[0] if item else "", is_ours)


def _is_ours(text: str, first: re.Match[str], end: int) -> bool | None:
    small, start = in_small(text), first.start()
    aside = pattern(rf"{_TITLE}(?:,? (?:inclusive|respectively))?").match(text, end)
    end = aside.end() if aside else end
    if pattern(_OURS).match(small, end):
        return not pattern(r",? of this (?:schedule|exhibit|annex|appendix)").match(small, end)
    if pattern(r",? (?:of|in) the (?:agreement|contract)\b").match(small, end):
        return None if "this agreement" in small[:_OPENING] or "this contract" in small[:_OPENING] else False
    named = pattern(_NAMED_BEFORE).search(text, max(0, start - 30), start)
    if named and not pattern(_PLAIN_WORDS).fullmatch(named[1].lower()):
        return False
    if first[0].lower().startswith("clause"):  # statutes have none, but the EU's standard clauses do
        source = pattern(r"\bSCCs?\b|Standard Contractual|Model Clauses").search(text, max(0, start - 1000), start)
    else:
        source = pattern(_STATUTE + "|§$").search(text, max(0, start - 90), start)
    return False if source or pattern(_THEIRS).match(small, end) or pattern(_ACRONYM).match(text, end) else None


def _chinese_references(text: str) -> Iterator[Reference]:
    for match in pattern(_IN_CHINESE).finditer(text):
        lead = text[max(0, match.start() - 60) : match.start()].rpartition("\n")[2]
        if lead.strip():
            is_theirs = pattern(_THEIRS_IN_CHINESE).search(lead)
            is_ours = False if is_theirs else (lead.endswith(("本合同", "本协议")) or None)
            yield Reference(match.span(), "".join(match[0].split()), number_of(match[1]), "", is_ours)
