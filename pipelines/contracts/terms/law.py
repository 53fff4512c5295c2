"""The law that governs a contract."""

import re
from collections.abc import Iterator

from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.cues import Said, in_small, labelled, located, pattern, sentences_with
from pipelines.contracts.terms.model import Reading, Term, agreed
from pipelines.contracts.terms.places import Place, narrowest, places_in
from pipelines.values.text import one_line

_LABELS = ("governing law", "applicable law", "choice of law", "适用法律", "管辖法律")
_CUES = ("law", "legislation", "法律", "国法", "recht", "droit", " loi")
_CHOOSES = r"govern(?:s|ed|ing law)?\b|construed|interpret|适用|unterliegt|\bgilt\b|\brégi"
_MAY_CHOOSE = (
    r"\b(?:appl(?:y|ies|ied)|control(?:s|led)?|construction)\b|(?:is|be|are) subject to|管辖|解释|anwendung|soumis"
    r"|(?:determined|decided|resolved|enforced) (?:in accordance|under|according)"
)
_THE_CONTRACT = (
    r"\b(?:this|the|these) (?:[\w-]+ ){0,4}?(?:agreement|contract|amendment|addendum|terms|nda|letter|lease)\b|hereof"
    r"|本合同|本协议|vertrag|contrat"
)
_LAW_OF = (
    r"\b(?:laws?|legislation|recht|droit|lois?)\b"
    r"(?:,? (?:\([^()]*\)|and|regulations|rules|judicial|decisions|statutes|in|force|effect|applicable|prevailing))*"
    r"(?: (?:of|der|des|de|la|du))*[\s,]*(?:(?:the|\w+(?= of)|of|federal|grand|bundesrepublik|mainland|u\.s\.) )*$"
)
_IS_LAW = r" (?:state |substantive |internal )?(?:laws?|recht)\b|[^，。；《》]{0,12}法律|法(?!院)"
_NOT_A_CHOICE = (
    r"\b(?:organi[sz]ed|incorporated|existing|formed|registered|established|standing|constituted|licensed|created"
    r"|chartered)\b(?:(?!govern|constru|subject)[^.;]){0,40}$|\b(?:tax|securities|export|bankruptcy|patent"
    r"|copyright|protection) $"
    r"|\b(?:not|other than|excluding|rather than) (?:by )?(?:the )?$"
)
_ITS_KIND = r"(?:(?:state|commonwealth|republic|kingdom|province|canton) of (?:the )?)?"
_NO_PLACE = r"State|Territor|Countr|Jurisd|Part|Govern|Republic|Common|Provin|Europe|Agree|Contract|Order|Cover|Member"


def governing_law(contract: Contract) -> Term | None:
    small = in_small(contract.document.text)
    entries, found = list(labelled(contract, _LABELS)), located(contract, "governing_law")
    ranked: dict[int, list[Reading]] = {}
    for entry in entries:
        if entry.end - entry.start < 60 and (places := list(places_in(small, entry.start, entry.end))):
            ranked.setdefault(3, []).append(_reading(entry, places))
    for said in sentences_with(contract, _CUES):
        chooses, is_located = bool(said.search(_CHOOSES)), said in found
        if (chooses or is_located or said.search(_MAY_CHOOSE)) and (places := list(_laws_in(said))):
            rank = min(3, 2 * chooses + bool(said.search(_THE_CONTRACT)) + is_located)
            ranked.setdefault(rank, []).append(_reading(said, places))
    if best := max(ranked, default=0):
        doubt = "Check that this law governs the contract." if best < 2 else None
        return agreed(_in_main_part(small, ranked[best]), doubt)
    unread = [*entries, *found]
    return unread[0].unread("No place could be read from these words.") if unread else None


def _reading(said: Said, places: list[Place]) -> Reading:
    place = narrowest(places)
    return said.reading(place.name, place.start, place.end)


def _laws_in(said: Said) -> Iterator[Place]:
    places = list(places_in(in_small(said.contract.document.text), said.start, said.end))
    chosen_until = None
    for place in places:
        lead = said.before(place.start, 110)
        law = lead.search(_LAW_OF)
        is_joined = chosen_until and said.after(chosen_until).before(place.start).opens_with(
            r"[^.;,]{0,14}and (?:\w+ ){0,4}$"
        )
        is_law = law or is_joined or said.after(place.end).opens_with(_IS_LAW)
        is_excluded = lead.search(r"(?:不含|不包括|除|《)[^，。]{0,12}$")
        if (
            is_law
            and not is_excluded
            and not said.before(law.start() if law else place.start, 70).search(_NOT_A_CHOICE)
        ):
            chosen_until = place.end
            yield place
    if chosen_until is None and (back := said.search(r"\blaws? (?:thereof|of (?:that|such|said) \w+)")):
        yield from [place for place in places if place.end < back.start()][-1:]
    if chosen_until is None:
        yield from _unlisted(said, places)


def _unlisted(said: Said, listed: list[Place]) -> Iterator[Place]:
    text = said.contract.document.text
    parties = {name for party in said.contract.parties for name in (party.called, *party.aliases)}
    for law in said.matches(rf"\b(?:laws?|legislation) of (?:the )?{_ITS_KIND}"):
        name = pattern(r"[A-Z][a-z]+(?: [A-Z][a-z]+){0,2}\b(?!['’]s)").match(text, law.end(), said.end)
        if not name or name[0] in parties or re.search(_NO_PLACE, name[0]):
            continue
        is_listed = any(name.start() <= place.start < name.end() for place in listed)
        if not is_listed and not said.before(law.start(), 70).search(_NOT_A_CHOICE):
            yield Place(*name.span(), one_line(name[0]))


def _in_main_part(small: str, readings: list[Reading]) -> list[Reading]:
    """A form that is attached after the signatures may have a law of its own."""
    first = readings[0].evidence.end if readings[0].evidence else 0
    signed = pattern(r"in witness where|\bby:|/s/").search(small, first) if len(readings) > 1 else None
    main = [item for item in readings if not signed or (item.evidence and item.evidence.start < signed.start())]
    return main[:1] if {str(item.value) for item in main} == {"England", "England and Wales"} else main
