"""What a contract refers to but doesn't hold: a schedule, an order form, or terms on a website."""

from collections.abc import Iterator

from pipelines.chain.evidence import Evidence
from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.cues import in_small, pattern, sentences_with
from pipelines.values.text import Span

_KINDS = "Schedule|Exhibit|Annex|Appendix|Attachment|Anlage|Anhang|Annexe"
_MARK = r"(?:\d{1,2}(?:\.\d{1,2})*|[IVX]{1,4}|[A-Z])(?:-\d)?(?!\w)"
_ATTACHMENT = rf"\b({_KINDS}|{_KINDS.upper()})[sS]? (?:No\. )?[\"“]?({_MARK})|(附[件录表])\s*(\d{{1,2}}|[一二三四五六七八九十]{{1,2}}|[A-Z])(?![份式])"
_FORMS = (
    "order form",
    "statement of work",
    "cover page",
    "service level agreement",
    "data processing agreement",
    "data processing addendum",
    "data protection addendum",
    "acceptable use policy",
)
_ONLINE = r"(?:https?://|www\.)[^\s)）”\"，。]*[^\s)）”\"，。.,;]"
_INCORPORATES = (
    r"incorporat|subject to|governed|bound by|comply with|form(?:s)? part|\bappl(?:y|ies)\b|遵守|适用|组成部分"
)
_CHINESE_MARKS = {sign: str(value) for value, sign in enumerate("一二三四五六七八九十", 1)}
_LEAST_CONTENT = 40  # characters under a heading: a list of attachments has fewer
_TITLE_REACH = 300


def missing_attachments(contract: Contract) -> list[Evidence]:
    """Every such reference, in order."""
    spans = [*_schedules(contract.document.text), *_forms(contract), *_online(contract)]
    return [contract.quote(*span) for span in sorted(spans)]


def _schedules(text: str) -> Iterator[Span]:
    mentions = list(pattern(_ATTACHMENT).finditer(text))
    supplied, cited = set[tuple[str, str]](), list[tuple[tuple[str, str], Span]]()
    for match, following in zip(mentions, [*(item.start() for item in mentions[1:]), len(text)], strict=False):
        key = (match[1] or match[3]).lower(), match[2] or _CHINESE_MARKS.get(match[4], match[4])
        before, after = text[max(0, match.start() - 30) : match.start()], text[match.end() : match.end() + 30]
        opens = not before.rpartition("\n")[2].strip(" \t#*") or (
            match[0].isupper() and not pattern(r"\b(?:[a-z]+|IN|ON|OF|TO|AND),? $").search(before)
        )
        if not opens or pattern(r" (?!to\b)[a-z]|[,)）的中所]").match(after):
            is_elsewhere = pattern(r" (?:of|to) (?:the|that) (?!Agreement|Contract)[A-Z]").match(after)
            if (
                not is_elsewhere
                and match.start() > 20
                and not (key[0] == "exhibit" and "." in key[1] and match.start() < _TITLE_REACH)
            ):
                cited.append((key, match.span()))
        elif _has_content(text[match.end() : following], text[following : following + 1]) and (
            cited or match.start() < _TITLE_REACH or match.start() > len(text) // 3
        ):
            supplied.add(key)
    yield from (span for key, span in cited if key not in supplied)


def _has_content(words: str, following: str) -> bool:
    if (
        pattern(r"(?i)omitted|to (?:be (?:attached|provided|agreed)|follow|come)|另附").search(words[:120])
        and len(words) < 200
    ):
        return False
    title, _, rest = words.strip().partition("\n")
    return (
        bool(rest.strip())
        or len(title) > 2 * _LEAST_CONTENT
        or (bool(following) and not words.endswith("\n") and len(title) < _LEAST_CONTENT)
    )


def _forms(contract: Contract) -> Iterator[Span]:
    text = contract.document.text
    small = in_small(text)
    for name in (name for name in _FORMS if name in small):
        found = list(pattern(name).finditer(small))
        titles = (text[max(0, item.start() - 30) : item.end() + 30] for item in found)
        is_here = (
            f"this {name}" in small
            or any(pattern(rf"(?i)\n\W*(?:\w+ \w\W+)?{name}[^\S\n]*(?:\(\w+\))?\n").search(title) for title in titles)
            or found[0].start() < 40
        )
        if not is_here:
            yield from (item.span() for item in found if text[item.start()].isupper())


def _online(contract: Contract) -> Iterator[Span]:
    for said in sentences_with(contract, ("http", "www.")):
        if said.search(r"terms|polic|conditions|addendum|条款|规则|政策") and said.search(_INCORPORATES):
            yield from (link.span() for link in said.matches(_ONLINE))
