"""For each term that the model helps with: its question, what it may choose from, and what a choice means."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.durations import DAYS_IN
from pipelines.contracts.terms.excerpts import Excerpt
from pipelines.contracts.terms.mentions import lowered
from pipelines.contracts.terms.model import Reading, Stated, kind_of_days
from pipelines.contracts.terms.places import Place, places_in

Values = Mapping[str, str | None]
Candidates = dict[str, list[str]]
BOTH = "both parties"
_DAYS_IN = {unit: days for unit, days in DAYS_IN.items() if unit != "years"}
_LAW = re.compile(
    r"\b(?:laws?|legal (?:system|order)|rules|statutes?|legislation|govern\w*|droit)\b|recht|法", re.IGNORECASE
)
# A small model takes a duty to obey some country's law for a choice of that law.
_OBEYS = re.compile(r"\b(?:compl[yi]|meets?\b|obey|observ|satisf|conform|violat|abide)", re.IGNORECASE)
_AFTERMATH = re.compile(
    r"\b(?:(?:up)?on|after|following|event of|date of) (?:(?:any|such|the|expir\w+ or) )*termination|\bis terminated",
    re.IGNORECASE,
)
_OTHER_MONEY = re.compile(r"\b(?:refund|rebate|(?:over|under)pa|discrepanc|audit|terminat)", re.IGNORECASE)
_FOR_CAUSE = re.compile(r"\b(?:breach|default|fail|insolven|bankrupt|automatic|in the event|for cause)", re.IGNORECASE)
# A small model takes "lasts two years unless ended sooner" for renewal, so there must be a word of something more.
_RECURS = re.compile(
    r"\b(?:renew(?!able energ)|exten[ds]|prolong|roll|another|further|additional|succe|a?fresh|a?new\b|again|each|"
    r"every|next|evergreen|re(?:peat|start|cur)|tacit|thereafter|after that|then|beyond|follow|carr\w+ on|go\w* on|"
    r"keep|\w+[ -]to[ -](?:year|month)|at a time|verl[aä]nger|recondu)",
    re.IGNORECASE,
)
_BY_CHOICE = re.compile(
    r"\b(?:mutual|option|(?:may|can) (?:be )?(?:renew|extend)|(?:if|provid\w+|subject to) [^,;.]{0,40}\bagree\b)",
    re.IGNORECASE,
)
# A time limit on claims is no cap.
_MONEY = re.compile(
    r"[$£€¥%]|\d,\d{3}|\b(?:fee|price|sum|amount|charge|pa(?:id|y)|value|cost|rent|royalt|commission|fund|money|revenue|"
    r"receiv|freight|premium|million|thousand|dollar|pound|euro|insur)",
    re.IGNORECASE,
)
# The one party that such a sentence names may be the one that is paid, and a small model would still choose it.
_IS_PAID = re.compile(
    r"\b(?:remed(?:y|ies)|recover|recourse|collect|entitled|receive|claims? by|"
    r"be (?:\w+ )?(?:held|kept|made|indemnified|protected|compensated|reimbursed|defended|covered))",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Enquiry:
    question: str  # its name in the pack
    candidates: Callable[[Excerpt], Candidates | None]  # None where the sentence cannot hold an answer
    read: Callable[[Contract, Excerpt, Values], Reading | None]
    between: str = ""  # the question for a sentence that names both parties, if that is another

    def question_for(self, excerpt: Excerpt) -> str:
        """Trust is earned apart for each language, and for each kind of sentence that is harder."""
        question = self.between if self.between and len(excerpt.parties) > 1 else self.question
        return f"{question}_in_chinese" if excerpt.is_chinese else question


def _period(question: str, field: str, unless: re.Pattern[str] | None = None) -> Enquiry:
    def candidates(excerpt: Excerpt) -> Candidates | None:
        if unless and unless.search(excerpt.text):
            return None
        periods = {words: item for words, item in excerpt.durations.items() if item.unit in _DAYS_IN}
        # Where words and figure disagree, no choice of the model's could settle it.
        if not periods or any(item.is_doubtful for item in periods.values()):
            return None
        return {field: sorted(periods, key=lambda words: periods[words].start)}

    def read(contract: Contract, excerpt: Excerpt, values: Values) -> Reading | None:
        if not (period := excerpt.durations.get(values.get(field) or "")):
            return None
        return Reading(
            value=period.count * _DAYS_IN[period.unit],
            unit=kind_of_days(period.unit),
            read_by="model",
            evidence=contract.quote(period.start, period.end),
        )

    return Enquiry(question, candidates, read)


def _parties(field: str, pays: bool = False) -> Callable[[Excerpt], Candidates | None]:
    def candidates(excerpt: Excerpt) -> Candidates | None:
        may_be_all = excerpt.is_about_all or len(excerpt.parties) != 1
        if pays and not may_be_all and _IS_PAID.search(excerpt.text):
            return None
        return {field: [*excerpt.parties, *[BOTH] * may_be_all]}

    return candidates


def _stated(contract: Contract, excerpt: Excerpt, value: Stated | None) -> Reading | None:
    return None if value is None else Reading(value=value, read_by="model", evidence=contract.quote(*excerpt.sentence))


def _chosen(contract: Contract, choice: str | None) -> list[str] | None:
    if choice == BOTH:
        return list(dict.fromkeys(party.called for party in contract.parties))
    return [choice] if choice else None


def _renewal(contract: Contract, excerpt: Excerpt, values: Values) -> Reading | None:
    meaning = values.get("the contract")
    may_recur = excerpt.is_chinese or (_RECURS.search(excerpt.text) and not _BY_CHOICE.search(excerpt.text))
    if meaning == "keeps renewing until someone stops it" and may_recur:
        return _stated(contract, excerpt, True)
    return _stated(contract, excerpt, False if meaning == "ends unless someone chooses to extend it" else None)


def _leaving(contract: Contract, excerpt: Excerpt, values: Values) -> Reading | None:
    when = values.get("early exit")
    if when == "forbidden" and len(excerpt.parties) != 1:
        return _stated(contract, excerpt, [])
    is_free = when == "at will" and not _FOR_CAUSE.search(excerpt.text)
    return _stated(contract, excerpt, _chosen(contract, values.get("open to")) if is_free else None)


def _leavers(excerpt: Excerpt) -> Candidates | None:
    return None if _AFTERMATH.search(excerpt.text) else _parties("open to")(excerpt)


def _cap(contract: Contract, excerpt: Excerpt, values: Values) -> Reading | None:
    damages, whose = values.get("damages"), values.get("liable party")
    if damages == "are unlimited" and whose == BOTH:  # said of one party, it leaves open whether the other has a cap
        return _stated(contract, excerpt, [])
    is_capped = damages == "have a maximum" and (excerpt.is_chinese or _MONEY.search(excerpt.text))
    return _stated(contract, excerpt, _chosen(contract, whose) if is_capped else None)


def _indemnity(contract: Contract, excerpt: Excerpt, values: Values) -> Reading | None:
    clause = values.get("clause")
    if clause == "no indemnity" and len(excerpt.parties) != 1:
        return _stated(contract, excerpt, [])
    payers = _chosen(contract, values.get("paid by")) if clause == "promise to cover losses" else None
    return _stated(contract, excerpt, payers)


def _law(contract: Contract, excerpt: Excerpt, values: Values) -> Reading | None:
    chosen, start = _places(excerpt.text).get(values.get("place") or ""), excerpt.sentence.start
    if chosen and values.get("topic") == "which law applies":
        for place in _places(contract.words(excerpt.sentence)).values():
            if place.name == chosen.name:
                evidence = contract.quote(start + place.start, start + place.end)
                return Reading(value=place.name, read_by="model", evidence=evidence)
    return None


def _places(text: str) -> dict[str, Place]:
    return {text[place.start : place.end]: place for place in places_in(lowered(text), 0, len(text))}


def _named_places(excerpt: Excerpt) -> Candidates | None:
    places = list(_places(excerpt.text))
    return {"place": places} if places and _LAW.search(excerpt.text) and not _OBEYS.search(excerpt.text) else None


_NOTICE = _period("notice_period", "advance notice")
# The most useful first: what the model reads well for few tokens. A notice period follows the right that it belongs to.
ENQUIRIES = {
    "payment_days": _period("time_to_pay", "time to pay", _OTHER_MONEY),
    "auto_renews": Enquiry("kind_of_renewal", lambda excerpt: {}, _renewal),
    "renewal_notice_days": _NOTICE,
    "governing_law": Enquiry("whose_law", _named_places, _law),
    "liability_capped_for": Enquiry("whose_cap", _parties("liable party", pays=True), _cap),
    "may_terminate_freely": Enquiry("who_may_leave", _leavers, _leaving),
    "termination_notice_days": _NOTICE,
    "indemnifies": Enquiry("who_indemnifies", _parties("paid by", pays=True), _indemnity, "who_indemnifies_whom"),
}
