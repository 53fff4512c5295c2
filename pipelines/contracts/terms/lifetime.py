"""How long a contract's first term runs, and the day on which it ends."""

from collections.abc import Iterator
from datetime import date

from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.cues import Said, labelled, located, sentences_with
from pipelines.contracts.terms.dating import day_term, days_in
from pipelines.contracts.terms.deadline import last_day
from pipelines.contracts.terms.durations import Duration
from pipelines.contracts.terms.model import Term, Terms
from pipelines.contracts.terms.renewal import FIGURES_DISAGREE, MONTHS_IN, durations_in, is_notice, renewal_starts

_TERM_LABELS = (
    "term",
    "initial term",
    "nda term",
    "term of nda",
    "contract term",
    "subscription period",
    "合同期限",
    "有效期",
    "laufzeit",
)
_END_LABELS = ("expiry date", "expiration date", "end date", "到期日", "终止日期")
_CUES = (
    "term ",
    'term"',
    "term”",
    "expire",
    "continue",
    "remain",
    " run",
    " last",
    " end",
    "valid",
    "in force",
    "in effect",
    "terminate on",
    "duration",
    "有效期",
    "期限",
    "为期",
    "laufzeit",
    "durée",
)
_RUNS = (
    r"(?:\b(?:this|the) (?:[\w-]+ ){0,3}?(?:agreement|contract|nda|lease)\b|\bit\b(?=\s(?:shall|will|runs|lasts|ends|expires|cont)))(?:(?!\bmay\b)[^;]){0,170}?"
    r"\b(?:continu(?:es?|ing)|remains?|runs?|lasts?|expires?|ends?|terminates?|valid|in (?:full )?(?:force|effect)|effective (?=for|until|through)|(?:term|period) (?=of))"
    r"|(?:^|\b(?:the|an?) |[\"“])(?:initial |original |minimum |contract |effective )?(?:term|duration)\b[\"”]?(?: of (?:this|the) (?:\w+ ){0,2}?(?:agreement|contract|nda)| hereof)?(?: \([^()]*\))? (?:shall|will|is|means|of(?=\s\w+\s(?:\(|year|month))|begins|commences|starts|runs)"
    r"|(?:合同|协议|服务|合作|租赁)的?(?:有效期|期限)|有效期(?=[为自至])|为期|laufzeit|durée (?:initiale )?d"
)
_AFTERWARDS = r"surviv|(?:after|following|from|upon) (?:the |any |such )?(?:date of )?(?:termination|expir)|warrant|insur|breach|force majeure|\bcure|obligations? (?:of|under|in)|终止后|保密|质保|保修|报价"
_LEADS_END = r"(?:until|through|thru|to|(?:expir|end|terminat|conclud)\w*(?: \w+)? (?:on|at|as of)(?: [\w:.]+ (?:\w+ )?on)?|ending|expir\w+|至|到|bis(?: zum)?|jusqu'au)(?: and including)?\s*(?:the )?$"
_OWN_START = r"effective date|commencement date|start date|date (?:hereof|of (?:this|exec|sign|the last)|first|set|above)|execution|sign(?:ing|ature)|生效|签[订署字]"
_NTH = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def read_lifetime(contract: Contract, starts: Term | None) -> Terms:
    length, end = None, None
    for entry in labelled(contract, _END_LABELS):
        end = end or next((day_term(entry, day) for day in days_in(entry)), None)
    for said in _stating(contract):
        length, stated = _length(said), _end(said)
        if length or stated:
            return {"term_months": length, "expiry_date": end or stated or _end_by_another_start(said, length, starts)}
    found = located(contract, "expiration_date")
    unread = found[0].unread("No fixed term could be read from these words.") if found and not end else None
    return {"term_months": unread, "expiry_date": end}


def _stating(contract: Contract) -> Iterator[Said]:
    yield from (entry for entry in labelled(contract, _TERM_LABELS) if entry.end - entry.start < 90)
    found = located(contract, "expiration_date")
    for said in [*found, *sentences_with(contract, _CUES)]:
        runs = said.search(_RUNS)
        first_term = said.before(renewal_starts(said)) if not runs or renewal_starts(said) > runs.start() else None
        if runs and first_term and not first_term.search(_AFTERWARDS):
            rest = said.after(runs.end())
            yield said._replace(end=renewal_starts(rest))


def _length(said: Said) -> Term | None:
    either = (
        "It may end on another day: read the clause."
        if said.search(r"(?:earlier|later|earliest|first) (?:of|to occur)|whichever")
        else None
    )
    for item in durations_in(said):
        if item.unit in MONTHS_IN and not is_notice(said, item) and _is_the_term(said, item):
            return said.term(
                item.count * MONTHS_IN[item.unit],
                item.start,
                item.end,
                FIGURES_DISAGREE if item.is_doubtful else either,
            )
    if nth := said.search(rf"\b(?:({'|'.join(_NTH)})(?: \(\w+\))?|(\d\d?)(?:st|nd|rd|th)\)?) anniversary"):
        return said.term(12 * (_NTH.index(nth[1]) + 1 if nth[1] else int(nth[2])), *nth.span(), either)
    return None


def _is_the_term(said: Said, item: Duration) -> bool:
    return not said.before(item.start, 20).search(r"(?:within|every|each|per|last|least) $") or bool(
        said.before(item.start, 20).search("for at least $")
    )


def _end(said: Said) -> Term | None:
    return next((day_term(said, day) for day in days_in(said) if said.before(day.start, 50).search(_LEADS_END)), None)


def _end_by_another_start(said: Said, length: Term | None, starts: Term | None) -> Term | None:
    """The term may run from another day than the contract's first, and then its end can't be derived from that."""
    if not length or not length.evidence or not isinstance(length.value, int):
        return None
    days = days_in(said)
    if days and len(days[0].readings) == 1 and (not starts or starts.value != days[0].readings[0].isoformat()):
        end: date = last_day(days[0].readings[0], length.value)
        return said.term(end.isoformat(), said.start, said.end, length.doubt)
    origin = said.after(length.evidence.end).opens_with(
        r"[^.;]{0,30}?\b(?:from|after|following|of)\b[^.;]{0,45}"
    ) or said.search(r"(?:commenc|begin|start)\w* (?:up)?on\b[^.;]{0,45}|[自从][^，。]{2,20}起")
    if origin and not days and not Said(said.contract, *origin.span()).search(rf"{_OWN_START}|that date|such date"):
        return said.unread("The term runs from an event whose date is not given.")
    return None
