"""The law that governs a contract, and where its disputes go."""

import re
from collections.abc import Iterator

from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.cues import Said, in_small, labelled, located, pattern, sentences_with
from pipelines.contracts.terms.model import Reading, Term, agreed
from pipelines.contracts.terms.places import Place, places_in

_LAW_LABELS = ("governing law", "applicable law", "choice of law", "适用法律", "管辖法律")
_FORUM_LABELS = ("courts", "chosen courts", "jurisdiction", "forum", "venue")
_GOVERNS = (
    r"govern(?:s|ed|ing law)?\b|construed|interpreted|(?:law|laws)\b[^.;]{0,60}\b(?:shall |will )?(?:appl(?:y|ies)|control)\b"
    r"|(?:is|be|are) subject to|适用|管辖|解释|unterliegt|\bgilt\b|anwendung|\brégi|soumis"
)
_CHOOSES = r"govern(?:s|ed|ing law)?\b|construed|interpreted|适用|unterliegt|\brégi"
_THE_CONTRACT = r"\b(?:this|the|these) (?:[\w-]+ ){0,4}?(?:agreement|contract|amendment|addendum|terms|nda|letter|lease)\b|hereof|本合同|本协议|vertrag|contrat"
_LAW_OF = r"\b(?:laws?|recht|droit|lois?)\b(?:,? (?:\([^()]*\)|and|regulations|rules|decisions|statutes|in|force|effect|applicable|prevailing|of|the|der|des|de|la|du))*"
_KIND_OF_PLACE = r"[\s,]*(?:(?:the|state|states|commonwealth|province|republic|federal|kingdom|of|grand|duchy|bundesrepublik|mainland|u\.s\.) )*"
_NOT_A_CHOICE = r"(?:organi[sz]ed|incorporated|existing|formed|registered|established|standing|constituted|licensed|created|chartered)\b[^.;]{0,40}$"
_ARBITRATES = (
    r"(?:settled|resolved|determined|decided|submitted|referred|submit|refer|resolve|subject)\b[^.;]{0,90}?\b(arbitration|arbitrators?)"
    r"|((?:binding|final) arbitration|(?:shall|will|must) be arbitrated|(?:申请|提交|提请)[^。；]{0,40}?仲裁(?!委|院|中心)|仲裁解决|schiedsgericht)"
)
_LITIGATES = (
    r"(?:jurisdiction|venue|forum|brought|litigated|filed|instituted|heard|tried|submitted|resolved|settled|referred)\b[^.;]{0,120}?\b(courts?)\b"
    r"|\b(courts?)\b[^.;]{0,140}?\b(?:have|has|be the)\b[^.;]{0,30}(?:jurisdiction|venue|forum)"
    r"|(法院)[^。；]{0,6}(?:起诉|诉讼|管辖|解决|裁决)|(gerichtsstand|tribuna(?:l de|ux))"
)
_SIDE_ISSUE = r"injuncti|equitable|interim|provisional|judgment (?:up)?on|enforce\w* (?:of )?(?:the|any|an|such) (?:\w+ )?award|unenforceable|invalid|subpoena|bankrupt|disclos|保全"
_INSTITUTION = (
    r"american arbitration association|international chamber of commerce|london court of international arbitration"
    r"|(?:china|hong kong|singapore|beijing|shanghai) [a-z\s]{0,40}arbitration (?:commission|cent(?:re|er))"
    r"|international cent(?:re|er) for dispute resolution|\b(?:jams|lcia|icc|siac|hkiac|cietac|aaa|icdr)\b"
)
_CHINESE_FORUM = r"(?:提交|提请|向|由)至?([^，。；向由{}_【】]{2,30}?(?:仲裁委员会|仲裁院|仲裁中心|法院))"
_NAMED_PLACE = r"(?:[A-Z][\w'.-]*(?:,? (?:(?:of|and|the|in) ){0,2}(?=[A-Z])|(?<!\.)|(?=\s))){1,9}"


def governing_law(contract: Contract) -> Term | None:
    small = in_small(contract.document.text)
    for entry in labelled(contract, _LAW_LABELS):
        places = list(places_in(small, entry.start, entry.end))
        if places and entry.end - entry.start < 80:
            return entry.term(_narrowest(places).name, *_narrowest(places)[:2])
    ranked: dict[int, list[Reading]] = {}
    found = located(contract, "governing_law")
    for said in sentences_with(contract, ("law", "法律", "国法", "recht", "droit", " loi")):
        is_located = any(said.start == item.start for item in found)
        if (said.search(_GOVERNS) or is_located) and (places := list(_laws_in(said))):
            rank = 2 * bool(said.search(_CHOOSES)) + bool(said.search(_THE_CONTRACT)) + is_located
            place = _narrowest(places)
            ranked.setdefault(min(rank, 3), []).append(said.reading(place.name, place.start, place.end))
    best = max(ranked, default=0)
    if best:
        return agreed(
            _in_main_part(contract, ranked[best]), "Check that this law governs the contract." if best < 2 else None
        )
    unread = [*labelled(contract, _LAW_LABELS), *found]
    return unread[0].unread("No place could be read from these words.") if unread else None


def disputes(contract: Contract) -> tuple[Term | None, Term | None]:
    """The method and the forum. Beside arbitration, courts usually keep only urgent relief and enforcement."""
    arbitration = list(_choosing(contract, ("arbitra", "仲裁", "schiedsger"), _ARBITRATES))
    courts = [
        (said, match)
        for said, match in _choosing(contract, ("court", "法院", "gerichtsstand", "tribuna"), _LITIGATES)
        if not said.search(_SIDE_ISSUE) or said.search(r"exclusive\w* (?:\w+ )?(?:jurisdiction|venue)")
        if not said.search(r"court of (?:international )?arbitration")
        if _court(said, match) or said.search(r"dispute|exclusive|争议|纠纷|协商|起诉")
    ]
    if arbitration:
        said, match = arbitration[0]
        rivals = [item for item in courts if not item[0].search(rf"{_SIDE_ISSUE}|arbitra|subject to|except")]
        readings = [_method(said, match, "arbitration"), *(_method(*item, "courts") for item in rivals[:1])]
        method = agreed(readings)
        return method, _arbitrators(said) if method and method.value else None
    if courts:
        named = (_court(*item) for item in courts)
        return agreed([_method(*courts[0], "courts")]), next(filter(None, named), None)
    for entry in labelled(contract, _FORUM_LABELS):
        if entry.search(r"[\[{]|__"):
            return None, entry.unread("The forum was left blank.")
        if entry.end - entry.start < 150 and not entry.search("arbitra"):
            return entry.term("courts", entry.start, entry.end), entry.term(
                entry.words.rstrip("."), entry.start, entry.end
            )
    found = located(contract, "disputes")
    return (found[0].unread("Neither courts nor arbitration could be read from these words.") if found else None), None


def _laws_in(said: Said) -> Iterator[Place]:
    text = said.contract.document.text
    for place in places_in(in_small(text), said.start, said.end):
        lead = said.before(place.start, 110)
        law = lead.search(rf"{_LAW_OF}{_KIND_OF_PLACE}$")
        is_law = law or said.after(place.end).opens_with(
            r" (?:state |substantive |internal )?(?:laws?|recht)\b|[^，。；《》]{0,12}法律|法(?!院)"
        )
        start = law.start() if law else place.start
        if (
            is_law
            and not said.before(start, 70).search(_NOT_A_CHOICE)
            and not lead.search(r"(?:不含|不包括|除|《)[^，。]{0,12}$")
        ):
            yield place
    for law in said.matches(
        r"\blaws? of (?:the )?(?:(?:state|commonwealth|republic|kingdom|province|canton) of (?:the )?)?"
    ):
        name = pattern(r"[A-Z][a-z]+(?: [A-Z][a-z]+){0,2}").match(text, law.end(), said.end)
        is_plain = name and not re.search(
            r"State|Territor|Countr|Jurisdiction|Part|Govern|Republic|Common|Provin", name[0]
        )
        if (
            name
            and is_plain
            and not text.startswith(("'s", "’s"), name.end())
            and not said.before(law.start(), 70).search(_NOT_A_CHOICE)
        ):
            is_unlisted = not any(places_in(in_small(text), name.start(), min(said.end, name.end() + 24)))
            if is_unlisted and not any(name[0] in (party.called, *party.aliases) for party in said.contract.parties):
                yield Place(*name.span(), name[0])


def _narrowest(places: list[Place]) -> Place:
    """The laws "of the United States and the State of Ohio" are Ohio's."""
    is_federal = places[0].name in (
        "United States",
        "Canada",
        "Australia",
        "United Kingdom",
        "People's Republic of China",
    )
    return next((place for place in places if is_federal and place.is_part_of_a_country), places[0])


def _in_main_part(contract: Contract, readings: list[Reading]) -> list[Reading]:
    """A form that is attached after the signatures may have a law of its own."""
    first = readings[0].evidence.end if readings[0].evidence else 0
    signed = pattern(r"in witness where|\bby:|/s/").search(in_small(contract.document.text), first)
    main = [item for item in readings if not signed or (item.evidence and item.evidence.start < signed.start())]
    names = {item.value for item in main}
    return main[:1] if names == {"England", "England and Wales"} else main


def _choosing(contract: Contract, cues: tuple[str, ...], form: str) -> Iterator[tuple[Said, re.Match[str]]]:
    for said in sentences_with(contract, cues):
        if (match := said.search(form)) and not said.before(match.end(), len(match[0]) + 14).search(
            r"\bnot be (?:sub|ref|res)|不得"
        ):
            yield said, match


def _method(said: Said, match: re.Match[str], method: str) -> Reading:
    return said.reading(method, *match.span(match.lastindex or 0))


def _court(said: Said, match: re.Match[str]) -> Term | None:
    text, at = said.contract.document.text, match.start(match.lastindex or 0)
    if "法院" in match[0]:
        named = said.search(_CHINESE_FORUM)
        return said.term(named[1], *named.span(1)) if named else None
    link = said.after(at).opens_with(
        r"gerichtsstand[^.]{0,80}? ist |\w+ (?:(?:of|for|in|at|de|the|competent|jurisdiction|located|sitting|situated|within|and|having|state|county|city) )+"
    )
    name = pattern(_NAMED_PLACE).match(text, link.end(), said.end) if link else None
    if name and not name[0].lower().startswith("competent"):
        end = name.start() + len(name[0].rstrip(" ,.\n"))
        end = (
            min(end, cut.start())
            if (
                cut := said.after(name.start()).search(
                    r",? (?:for|to|and (?:each|the part|waive)|in (?:any|conn)|with)\b"
                )
            )
            else end
        )
        return said.term(" ".join(text[name.start() : end].split()), at, end) if end > name.start() else None
    places = list(places_in(in_small(text), max(said.start, at - 45), min(said.end, at + 90)))
    places = [
        place
        for place in places
        if not said.before(place.start, 40).search(r"\blaws? of\b") and not said.after(place.end).opens_with(" law")
    ]
    return said.term(_narrowest(places).name, *_narrowest(places)[:2]) if places else None


def _arbitrators(said: Said) -> Term | None:
    clause = Said(said.contract, said.start, min(said.end + 600, len(said.contract.document.text)))
    if said.search("仲裁"):
        named = said.search(_CHINESE_FORUM)
        return said.term(named[1], *named.span(1)) if named else None
    text = said.contract.document.text
    seat = clause.search(
        r"(?:arbitrat\w+|held|conducted|take place|seated) in |(?:seat|place|venue) of (?:the )?arbitration (?:shall be|will be|is) (?:in )?"
    )
    place = pattern(r"[A-Z][a-z]+(?:,? [A-Z][a-z]+){0,3}").match(text, seat.end(), clause.end) if seat else None
    spans = [
        item.span() for item in (clause.search(_INSTITUTION), place) if item and item[0] not in ("English", "Chinese")
    ]
    if not spans:
        return None
    term = said.term(", ".join(" ".join(text[start:end].split()) for start, end in spans), *spans[0])
    return term.model_copy(update={"continued": [said.contract.quote(*span) for span in spans[1:]]})
