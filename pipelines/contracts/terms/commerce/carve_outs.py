"""What stands outside a cap on liability."""

import re
from collections.abc import Iterator

from pipelines.contracts.terms.commerce.liability import Cap
from pipelines.contracts.terms.commerce.references import clauses_named, definition_in, openings
from pipelines.contracts.terms.commerce.statements import Statement, Wording
from pipelines.contracts.terms.commerce.tally import unread
from pipelines.contracts.terms.model import CARVE_OUTS, Term
from pipelines.values.text import Span

_TOPICS = {
    "death or injury": r"\bdeath|(?:personal|bodily) injur|人身|死亡|伤亡",
    "fraud": r"\bfraud|\bdeceit|欺诈",
    "wilful misconduct": r"\b(?:will?ful|intentional|deliberate)(?:ly)?\b|故意",
    "gross negligence": r"\bgross(?:ly)? negligen|重大过失",
    "confidentiality": r"confidential|non-?disclosure|保密",
    "data protection": r"data (?:protection|privacy|security|breach|processing)|personal (?:data|information)|\bprivacy"
    r"|security (?:breach|incident)|\bgdpr|个人信息|数据(?:保护|安全|泄露)",
    "indemnities": r"indemni|第三[方人]索赔",
    "intellectual property": r"intellectual property|infring|misappropriat|\bipr?\b|proprietary rights|知识产权",
    "fees": r"(?:obligations?|liability|failure|duty) to pay|payment obligations?"
    r"|payment of (?:\w+ ){0,2}(?:fees|charges)"
    r"|(?:fees|charges|amounts|sums) (?:\w+ )?(?:due|owed|owing)|unpaid|non-?payment|^(?:fees|payment|charges)\b"
    r"|付款义务|支付[^，；]{0,6}(?:费用|价款|货款)",
}
_EXCEPT = (
    r"\b(?:except(?:ing)?|excluding|other than|save (?:for|in|as)|with the exception of|apart from|aside from"
    r"|subject to(?= (?:sections?|clauses?))|but not)\b|除(?=[^；]{2,90}外)|但"
)
_MAIN_CLAUSE = (
    r"\b(?:in no (?:event|case)|under no circ|neither @(?:'s)? (?:shall|will|is|total|aggregate|liab))"
    r"|(?:@'?s?|the) (?:(?:total|aggregate|entire|maximum|cumulative),? )+liability|, (?:@'?s? |the )liability"
    r"|外[，,]"
)
_LIMIT = r"(?:limit(?:s|ations?)?|caps?|exclusions?|foregoing|above|sections?|clauses?|articles?|paragraphs?)"
_OUTSIDE = (
    rf"\b{_LIMIT}\b[^;]{{0,160}}?\b(?:not|never|n't) (?:apply|limit|extend|cover|restrict|affect|exclude)"
    rf"|\b(?:none of|no) (?:the |these )?(?:\w+ )?{_LIMIT}\b[^;]{{0,80}}?appl"
    r"|\b(?:nothing|no (?:provision|term|part))\b[^;]{0,110}?\b(?:limit|exclud|restrict|cap)\w*(?=[^;]{0,90}liab)"
    r"|\b(?:neither @|@ (?:does|do) not) (?:\w+ ){0,3}(?:limit|exclude)s?\b(?=[^;]{0,50}liab)"
    r"|(?P<fronted>\b(?:is|are|be|remains?) (?:unlimited|uncapped|not (?:limited(?! to)|capped"
    r"|subject to (?:the|this|any) (?:\w+ )?(?:cap|limit))|(?:outside|excluded from) (?:the|this) (?:\w+ )?(?:cap"
    r"|limit))"
    r"|不受[^，；]{0,12}限制|不适用(?:前述|上述|本条|该)|不在此限|除外)|\b(?:unlimited|uncapped) liability"
    r"|(?:限制|上限|限额)[^，；]{0,6}不适用|不(?:限制|免除|排除)"
)
_OF_THE_CAP = r"liability|\bcaps?\b|责任|赔偿"


def read_carve_outs(wording: Wording, caps: list[Cap]) -> Term | None:
    stretches = [span for cap in caps for span in _excepted(wording.statement(cap.statement.sentence, True), cap)]
    near = {item for cap in caps for item in wording.neighbours(cap.statement.sentence, 2, 4)}
    cues = "apply|applies|nothing|limit|exclud|uncapped|capped|outside|不受|不适用|此限|除外|不限制|不免除"
    for sentence in wording.sentences_with(cues):
        if sentence in near or re.search(_OF_THE_CAP, wording.words(sentence)):
            stretches += _outside(wording.statement(sentence, asides=True), sentence in near)
    topics: dict[str, Span] = {}
    unfollowed = []
    for stretch in stretches:
        sources, is_complete = _sources(wording, stretch)
        unfollowed += [] if is_complete else [stretch]
        for source in sources:
            topics |= {name: source for name in _topics(wording.words(source)) if name not in topics}
    if not topics:
        return unread(wording, unfollowed) if caps else None
    spans = dict.fromkeys([*topics.values(), *unfollowed])
    first, *others = (wording.contract.quote(*span) for span in spans)
    doubt = "It also refers to clauses whose subject could not be told." if unfollowed else None
    named = [name for name in CARVE_OUTS if name in topics]
    return Term(value=named, read_by="pattern", evidence=first, continued=others, doubt=doubt)


def _topics(words: str) -> list[str]:
    """ "Indemnity for infringement" is one matter, and an exception to an exception is none."""
    words = re.sub(r"\b(?:excluding|other than|but not) (?:breach|claim|those)[^;()]*", "", words)
    words = re.sub(
        r"(indemni\w+)(?: obligations?)? (?:for|against) (?:third.party )?(?:ip|intellectual property)?"
        r"(?: ?infringement)?",
        r"\1 ",
        words,
    )
    return [name for name, pattern in _TOPICS.items() if re.search(pattern, words)]


def _excepted(statement: Statement, cap: Cap) -> Iterator[Span]:
    """The exceptions in the cap's own sentence."""
    size = next((place for place, start in enumerate(statement.starts) if start >= cap.size[0]), len(statement.shape))
    for found in statement.find_all(_EXCEPT):
        if found.start() > size and statement.at("excluding", found.start()):
            continue  # of the fees that make up the cap
        end = len(statement.shape)
        if found.start() < size:
            main = statement.find(_MAIN_CLAUSE, found.end() + 8, size)
            end = main.start() if main else size
        if end > found.start():
            yield statement.span(found.start(), end)


def _outside(statement: Statement, is_near: bool) -> list[Span]:
    found = statement.find(_OUTSIDE)
    if not found or statement.find(r"insurance|limited liability (?:company|partnership)"):
        return []
    if statement.find("indirect|consequential", *found.span()) and not statement.find(
        r"\bcaps?\b|limit", *found.span()
    ):
        return []
    if not is_near and not statement.find(
        r"(?:limit|exclud)\w*[^;]{0,70}liab|liab[^;]{0,200}(?:unlimited|uncapped|not (?:limited(?! to)|capped))"
        r"|(?:unlimited|uncapped) liab|\bcaps?\b|[上此]限|限[额制]"
    ):
        return []
    start, end = statement.part(found.start())
    if found["fronted"]:
        start = statement.part(found.start(), "[;；]|但|, but ")[0]
        return [statement.span(start, end)]
    if found[0].startswith(("nothing", "neither")):
        return [statement.span(found.start(), len(statement.shape))]
    return [statement.span(found.end(), len(statement.shape))] if found.end() < len(statement.shape) else []


def _sources(wording: Wording, stretch: Span) -> tuple[list[Span], bool]:
    """These words and those that they refer to, and whether every reference could be followed."""
    sources, is_complete = [stretch], True
    for name in re.finditer(r"[^,]+?(?: or | and |,|$)", wording.contract.document.text[stretch[0] : stretch[1]]):
        if definition := definition_in(wording, (stretch[0] + name.start(), stretch[0] + name.end())):
            sources.append(definition)
    words = wording.words(stretch)
    for number in clauses_named(words):
        if re.search(rf"{re.escape(number)} ?[(\[][a-z ;,&/-]{{5,}}", words):
            continue  # its heading is given beside it
        found = openings(wording, number)
        headings = [span for span in found if span[1] - span[0] <= 70 and _topics(wording.words(span))]
        promises = [
            span
            for span in found[:1]
            if re.search(r"(?:shall|will) (?:defend,? (?:and )?)?indemnify", wording.words(span))
        ]
        sources += headings[:1] or [_only(wording, span, "indemnify") for span in promises]
        is_read_anyway = any(re.search("liab", wording.words(span)) for span in found)
        is_complete &= bool(headings or promises or is_read_anyway)
    return sources, is_complete


def _only(wording: Wording, span: Span, word: str) -> Span:
    return span[0], wording.small.index(word, *span) + len(word)
