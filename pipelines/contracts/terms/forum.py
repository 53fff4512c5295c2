"""Whether a contract's disputes go to the courts or to arbitration, and where."""

import re
from collections.abc import Iterator

from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.cues import Said, in_small, labelled, located, pattern, sentences_with
from pipelines.contracts.terms.model import Reading, Term, agreed
from pipelines.contracts.terms.places import narrowest, places_in
from pipelines.values.text import one_line

_LABELS = ("courts", "chosen courts", "jurisdiction", "forum", "venue")
_ARBITRATES = (
    r"(?:settled|resolved|determined|decided|submit(?:ted)?|refer(?:red)?|resolve|subject|go(?:es)? to)\b[^.;]{0,90}?"
    r"\b(arbitration|arbitrators?)|((?:binding|final) arbitration|(?:shall|will|must) be arbitrated"
    r"|(?:申请|提交|提请)[^。；]{0,40}?仲裁(?!委|院|中心)|仲裁解决|schiedsgericht)"
)
_LITIGATES = (
    r"(?:jurisdiction|venue|forum|brought|bring|litigated|filed|instituted|heard|tried|submitted|resolved|settled"
    r"|referred|decided)\b[^.;]{0,120}?\b(courts?)\b|\b(courts?)\b[^.;]{0,140}?\b(?:have|has|be the)\b[^.;]{0,30}"
    r"(?:jurisdiction|venue|forum)|(法院)[^。；]{0,6}(?:起诉|诉讼|管辖|解决|裁决)|(gerichtsstand|tribuna(?:l de|ux))"
)
_SIDE_ISSUE = (
    r"injuncti|equitable|interim|provisional|judgment (?:up)?on|\baward\b|unenforceable|invalid|subpoena"
    r"|bankrupt|disclos"
    r"|保全"
)
_INSTITUTION = (
    r"american arbitration association|international chamber of commerce|london court of international arbitration"
    r"|(?:china|hong kong|singapore|beijing|shanghai) [a-z\s]{0,40}arbitration (?:commission|cent(?:re|er))"
    r"|international cent(?:re|er) for dispute resolution|\b(?:jams|lcia|icc|siac|hkiac|cietac|aaa|icdr)\b"
)
_SEAT = (
    r"(?:arbitrat\w+|held|conducted|take place|seated) in "
    r"|(?:seat|place|venue)(?: of (?:the )?arbitration)? (?:shall be|will be|is) (?:in )?"
)
_IN_CHINESE = r"(?:提交|提请|向|由)至?([^，。；向由{}_【】]{2,30}?(?:仲裁委员会|仲裁院|仲裁中心|法院))"
_SITS_IN = (
    r"gerichtsstand[^.]{0,80}? ist "
    r"|\w+ (?:(?:of|for|in|at|de|the|competent|jurisdiction|located|sitting|situated|within|and|having|state|city) )+"
)
_NAME = r"[A-Z][a-zà-ÿ]\w*(?:,? (?:(?:of|and|the|in) ){0,2}[A-Z][a-zà-ÿ]\w*){0,7}"
_NO_PLACE = ("Competent", "Chancery", "Common", "Law", "Record", "Governing", "Designated", "Chosen", "Jurisdiction")
Choice = tuple[Said, re.Match[str]]


def disputes(contract: Contract) -> tuple[Term | None, Term | None]:
    """The method and the forum. Beside arbitration, courts usually keep only urgent relief and enforcement."""
    arbitration = next(_choosing(contract, ("arbitra", "仲裁", "schiedsger"), _ARBITRATES), None)
    litigation = _choosing(contract, ("court", "法院", "gerichtsstand", "tribuna"), _LITIGATES)
    courts = [choice for choice in litigation if _hears_disputes(*choice)]
    if arbitration:
        rivals = [item for item in courts if not item[0].search(rf"{_SIDE_ISSUE}|arbitra|subject to|except")]
        method = agreed([_method(*arbitration, "arbitration"), *(_method(*item, "courts") for item in rivals[:1])])
        return method, _arbitrators(arbitration[0]) if method and method.value else None
    if courts:
        return agreed([_method(*courts[0], "courts")]), next(filter(None, (_court(*item) for item in courts)), None)
    for entry in labelled(contract, _LABELS):
        if entry.search(r"[\[{]|__"):
            return None, entry.unread("The forum was left blank.")
        if entry.end - entry.start < 150 and not entry.search("arbitra"):
            span = entry.start, entry.end
            return entry.term("courts", *span), entry.term(one_line(entry.words).rstrip("."), *span)
    found = located(contract, "disputes")
    return found[0].unread("Neither courts nor arbitration could be read from these words.") if found else None, None


def _choosing(contract: Contract, cues: tuple[str, ...], form: str) -> Iterator[Choice]:
    for said in sentences_with(contract, cues):
        match = said.search(form)
        if match and not said.before(match.end(), len(match[0]) + 14).search(r"\bnot (?:be )?(?:sub|ref|res)|不得"):
            yield said, match


def _hears_disputes(said: Said, match: re.Match[str]) -> bool:
    if said.search(r"court of (?:international )?arbitration"):
        return False
    if said.search(r"exclusive\w* (?:\w+ )?(?:jurisdiction|venue)"):
        return True
    return not said.search(_SIDE_ISSUE) and bool(said.search(r"dispute|争议|纠纷|协商|起诉") or _court(said, match))


def _method(said: Said, match: re.Match[str], method: str) -> Reading:
    return said.reading(method, *match.span(match.lastindex or 0))


def _in_chinese(said: Said) -> Term | None:
    named = said.search(_IN_CHINESE)
    return said.term(named[1], *named.span(1)) if named else None


def _court(said: Said, match: re.Match[str]) -> Term | None:
    if "法院" in match[0]:
        return _in_chinese(said)
    text, at = said.contract.document.text, match.start(match.lastindex or 0)
    link = said.after(at).opens_with(_SITS_IN)
    name = pattern(_NAME).match(text, link.end(), said.end) if link else None
    if name and not name[0].startswith(_NO_PLACE):
        return said.term(one_line(name[0]), at, name.end())
    places = [
        place
        for place in places_in(in_small(text), max(said.start, at - 45), min(said.end, at + 110))
        if not said.before(place.start, 30).search(r"\blaws? of\b") and not said.after(place.end).opens_with(" law")
    ]
    place = narrowest(places) if places else None
    return said.term(place.name, place.start, place.end) if place else None


def _arbitrators(said: Said) -> Term | None:
    if said.search("仲裁"):
        return _in_chinese(said)
    text = said.contract.document.text
    clause = said._replace(end=min(said.end + 600, len(text)))
    names = (pattern(_NAME).match(text, seat.end(), clause.end) for seat in clause.matches(_SEAT))
    place = next((name for name in names if name and not name[0].startswith(("English", "Chinese", "Accord"))), None)
    spans = [item.span() for item in (clause.search(_INSTITUTION), place) if item]
    if not spans:
        return None
    term = said.term(", ".join(one_line(text[start:end]) for start, end in spans), *spans[0])
    return term.model_copy(update={"continued": [said.contract.quote(*span) for span in spans[1:]]})
