"""What a contract refers to but doesn't hold: a schedule, an order form, or terms on a website."""

import re
from collections.abc import Iterator

from pipelines.chain.evidence import Evidence
from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.cues import in_small, offsets_of, pattern, sentences_with
from pipelines.contracts.terms.spelling import chinese_number
from pipelines.values.text import Span

_KINDS = "Schedule|Exhibit|Annex|Appendix|Attachment|Anlage|Anhang|Annexe"
_ATTACHMENT = (
    rf"({_KINDS}|{_KINDS.upper()})[sS]? (?:No\. )?[\"“]?((?:\d{{1,2}}(?:\.\d{{1,3}})*|[IVX]{{1,4}}"
    r"|[A-Z]))(?:-\d)?(?!\w)"
    r"|(附[件录表])\s?(\d{1,2}|[一二三四五六七八九十]{1,2}|[A-Z])(?![份式])"
)
_FORMS = (
    "order form", "statement of work", "cover page", "service level agreement", "data processing agreement",
    "data processing addendum", "data protection addendum", "acceptable use policy",
)  # fmt: skip
_LINK = r"(?:https?://|www\.)[^\s)）”\"，。]*[^\s)）”\"，。.,;]"
_INCORPORATES = r"incorporat|subject to|governed|bound by|comply with|forms? part|\bappl(?:y|ies)\b|遵守|适用|组成部分"
_LEFT_OUT = r"(?i)omitted|to (?:be (?:attached|added|provided|agreed)|follow|come)|另附"
_LONGEST_TITLE = 80
_TOP = 300  # characters within which a document names itself


def missing_attachments(contract: Contract) -> list[Evidence]:
    """Every such reference, in order."""
    text = contract.document.text
    return [contract.quote(*span) for span in sorted([*_schedules(text), *_forms(text), *_online(contract)])]


def _schedules(text: str) -> Iterator[Span]:
    mentions = list(pattern(_ATTACHMENT).finditer(text))
    supplied, cited = set[tuple[str, str]](), list[tuple[tuple[str, str], Span]]()
    for match, end in zip(mentions, [*(item.start() for item in mentions[1:]), len(text)], strict=False):
        key = (match[1] or match[3]).lower(), match[2] or str(chinese_number(match[4]) or match[4])
        if not _is_heading(text, match):
            is_anothers = pattern(r" (?:of|to) (?:the|that) (?!Agreement|Contract)[A-Z]").match(text, match.end())
            is_own_name = key[0] == "exhibit" and "." in key[1] and match.start() < _TOP
            cited += [] if is_anothers or is_own_name else [(key, match.span())]
        elif _has_content(text[match.end() : end]) and (cited or not _TOP < match.start() < len(text) // 3):
            supplied.add(key)  # else it is in a list of the attachments, or in the table of contents
    yield from (span for key, span in cited if key not in supplied)


def _is_heading(text: str, match: re.Match[str]) -> bool:
    before = text[max(0, match.start() - 30) : match.start()]
    opens_a_line = not before.rpartition("\n")[2].strip(" \t#*")
    stands_out = match[0].isupper() and not _is_in_a_sentence(before) and match[1] is not None
    return (opens_a_line or stands_out) and not pattern(r" (?!to\b)[a-z]|[,)）的中所]").match(text, match.end())


def _is_in_a_sentence(before: str) -> bool:
    return bool(pattern(r"\b(?:[a-z]+|IN|ON|OF|TO|AND),? $").search(before))


def _has_content(words: str) -> bool:
    if len(words) < 200 and pattern(_LEFT_OUT).search(words):
        return False
    title, has_more_lines, rest = words.lstrip(" ").partition("\n")
    names_another = (
        not has_more_lines and len(title) < _LONGEST_TITLE // 2 and title.endswith(" ")
    )  # "Annex 1 to Annex A"
    return bool(rest.strip()) or len(title) > _LONGEST_TITLE or names_another


def _forms(text: str) -> Iterator[Span]:
    small = in_small(text)
    for name in _FORMS:
        starts = list(offsets_of(small, [name]))
        if starts and f"this {name}" not in small and not any(_is_title(text, at, at + len(name)) for at in starts):
            yield from ((at, at + len(name)) for at in starts if text[at].isupper())


def _is_title(text: str, start: int, end: int) -> bool:
    before, after = text[max(0, start - 40) : start].rpartition("\n")[2], text[end : end + 40].partition("\n")[0]
    return bool(pattern(r"\W*(?:[A-Z]\w* (?:\w\W+)?){0,2}").fullmatch(before)) and len(after) < 12 and "." not in after


def _online(contract: Contract) -> Iterator[Span]:
    for said in sentences_with(contract, ("http", "www.")):
        if said.search(r"terms|polic|conditions|addendum|条款|规则|政策") and said.search(_INCORPORATES):
            yield from (link.span() for link in said.matches(_LINK))
