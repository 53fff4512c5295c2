"""For each term that the model helps with: its question, what it may choose from, and what a choice means."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.excerpts import Excerpt
from pipelines.contracts.terms.mentions import lowered
from pipelines.contracts.terms.model import BUSINESS_DAYS, CALENDAR_DAYS, Reading, Stated
from pipelines.contracts.terms.places import places_in
from pipelines.values.periods import DAYS_IN_A_MONTH

Values = Mapping[str, str | None]
Candidates = dict[str, list[str]]
BOTH, NEITHER = "both parties", "neither party"
_DAYS_IN = {"days": 1, "business days": 1, "weeks": 7, "months": DAYS_IN_A_MONTH}


@dataclass(frozen=True)
class Enquiry:
    question: str  # its name in the pack
    candidates: Callable[[Excerpt], Candidates | None]  # None where the sentence cannot hold an answer
    read: Callable[[Contract, Excerpt, Values], Reading | None]


def _period(question: str, field: str) -> Enquiry:
    def candidates(excerpt: Excerpt) -> Candidates | None:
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
            unit=BUSINESS_DAYS if period.unit == BUSINESS_DAYS else CALENDAR_DAYS,
            read_by="model",
            evidence=contract.quote(period.start, period.end),
        )

    return Enquiry(question, candidates, read)


def _parties(field: str, *further: str) -> Callable[[Excerpt], Candidates]:
    def candidates(excerpt: Excerpt) -> Candidates:
        may_be_all = excerpt.is_about_all or len(excerpt.parties) != 1
        return {field: [*excerpt.parties, *[BOTH] * may_be_all, *further]}

    return candidates


def _stated(contract: Contract, excerpt: Excerpt, value: Stated | None) -> Reading | None:
    return None if value is None else Reading(value=value, read_by="model", evidence=contract.quote(*excerpt.sentence))


def _chosen(contract: Contract, excerpt: Excerpt, choice: str | None) -> list[str] | None:
    if choice == BOTH:
        everyone = list(dict.fromkeys(party.called for party in contract.parties))
        return excerpt.parties if excerpt.parties and not excerpt.is_about_all else everyone
    return [] if choice == NEITHER else [choice] if choice else None


def _renewal(contract: Contract, excerpt: Excerpt, values: Values) -> Reading | None:
    return _stated(contract, excerpt, {"automatic": True, "optional": False}.get(values.get("renewal") or ""))


def _leaving(contract: Contract, excerpt: Excerpt, values: Values) -> Reading | None:
    if values.get("reason needed") != "none":
        return None
    return _stated(contract, excerpt, _chosen(contract, excerpt, values.get("who may end it")))


def _cap(contract: Contract, excerpt: Excerpt, values: Values) -> Reading | None:
    damages, whose = values.get("damages"), values.get("liable party")
    if damages == "are unlimited" and whose == BOTH:  # said of one party, it leaves open whether the other has a cap
        return _stated(contract, excerpt, [])
    return _stated(contract, excerpt, _chosen(contract, excerpt, whose) if damages == "have a maximum" else None)


def _indemnity(contract: Contract, excerpt: Excerpt, values: Values) -> Reading | None:
    clause = values.get("clause")
    if clause == "no indemnity" and len(excerpt.parties) != 1:
        return _stated(contract, excerpt, [])
    payers = _chosen(contract, excerpt, values.get("paid by")) if clause == "promise to cover losses" else None
    return _stated(contract, excerpt, payers)


def _law(contract: Contract, excerpt: Excerpt, values: Values) -> Reading | None:
    quoted, start = lowered(values.get("law of") or "").strip(" .,;"), excerpt.sentence.start
    words = contract.words(excerpt.sentence)
    small = lowered(words)
    if not quoted or (at := small.find(quoted)) < 0:
        return None
    end = at + len(quoted)
    # A place that the quote only touches counts whole: "Mexico" may be the end of "New Mexico".
    places = [place for place in places_in(small, 0, len(small)) if place.start < end and at < place.end]
    if len(places) != 1:
        return None
    evidence = contract.quote(start + places[0].start, start + places[0].end)
    return Reading(value=places[0].name, read_by="model", evidence=evidence)


def _names_a_place(excerpt: Excerpt) -> Candidates | None:
    return {} if any(places_in(lowered(excerpt.text), 0, len(excerpt.text))) else None


_NOTICE = _period("notice_period", "advance notice")
# The most useful first: what the model reads well for few tokens. A notice period follows the right that it belongs to.
ENQUIRIES = {
    "payment_days": _period("time_to_pay", "time to pay"),
    "auto_renews": Enquiry("kind_of_renewal", lambda excerpt: {}, _renewal),
    "renewal_notice_days": _NOTICE,
    "governing_law": Enquiry("whose_law", _names_a_place, _law),
    "liability_capped_for": Enquiry("whose_cap", _parties("liable party"), _cap),
    "may_terminate_freely": Enquiry("who_may_leave", _parties("who may end it", NEITHER), _leaving),
    "termination_notice_days": _NOTICE,
    "indemnifies": Enquiry("who_indemnifies", _parties("paid by"), _indemnity),
}
