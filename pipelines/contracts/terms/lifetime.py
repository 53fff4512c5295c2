"""How long a contract's first term runs, and the day on which it ends."""

from collections.abc import Iterator

from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.cues import Said, labelled, located, sentences_with
from pipelines.contracts.terms.days import day_term, days_in
from pipelines.contracts.terms.deadline import last_day
from pipelines.contracts.terms.durations import MONTHS_IN
from pipelines.contracts.terms.model import FIGURES_DISAGREE, Term, Terms
from pipelines.contracts.terms.renewal import renewal_starts
from pipelines.contracts.terms.renewal_notice import durations_in, is_notice
from pipelines.contracts.terms.spelling import ORDINALS

_TERM_LABELS = (
    "term", "initial term", "nda term", "term of nda", "contract term", "subscription period", "subscription term",
    "合同期限", "有效期", "laufzeit",
)  # fmt: skip
_END_LABELS = ("expiry date", "expiration date", "end date", "到期日", "终止日期")
_CUES = (
    "term ", 'term"', "term”", "expire", "continue", "remain", " run", " last", " end", "valid", "in force",
    "in effect", "terminate", "duration", "有效期", "期限", "为期", "laufzeit", "läuft", "durée",
)  # fmt: skip
_DOCUMENT = r"(?:[\w-]+ ){0,2}?(?:agreement|contract|nda|lease|appointment)"
_SUBJECT = (
    r"(?:(?:^|\b(?:the|its) [\"“]?|[\"“])(?:(?:initial|original|minimum|contract|effective|subscription) )?"
    rf"(?:term|duration)\b[\"”]?(?: (?:of|for) (?:this|the) {_DOCUMENT}| hereof)?|\b(?:this|the) {_DOCUMENT}|^it)"
    r"(?: \([^()]*\))?(?:,[^,;]{1,90},| and (?:all|the) [^,;]{1,50}?)? "
    r"(?:shall|will|is|has|means|be|runs|lasts|ends|expires|continues|remains|takes|comes|becomes|begins"
    r"|commences|starts)\b"
    r"|\bfor an initial (?=term|period)"
    r"|(?:合同|协议|服务|合作|租赁)的?(?:有效期限?|期限)|有效期(?=[为自至])|为期|laufzeit|vertrag läuft"
    r"|durée (?:initiale )?(?=d)"
)
_AS_OBJECT = r"\b(?:of|under|in|by|to|with|for|during|from|throughout|if|that|after|whether|while|until|when) $"
_AFTERWARDS = r"surviv|warrant|insur|breach|force majeure|\bcure|\bmeans the\b|终止后|保密|质保|保修|报价"
_LEADS_LENGTH = (
    r"(?:(?:\b(?:for|after|until|be|is|means|lasts?|runs?|ends?|expires?|terminates?)|(?:date|day) (?:that"
    r"|which) is|^)\s*"
    r"(?:(?:an?|the|initial|minimum|fixed|original|period|term|duration|of|at|least|full) |\([^()]*\) )*"
    r"|(?:term|period|duration) of |(?:beträgt|von|für|de) |d'|[为期限起计共，：（])$"
)
_LEADS_END = (
    r"(?:\b(?:until|through|thru|to|ending|bis(?: zum)?|endet am|jusqu'au)"
    r"|\b(?:expir|end|terminat|conclud|laps)\w*(?:(?: \w+)? (?:on|at|as of)(?: [\w:.]+ (?:\w+ )?on)?)?|至|到)"
    r"(?: and including)?\s*(?:the )?$"
)
_OWN_START = (
    r"effective date|commencement date|start date|date (?:hereof|of (?:this|exec|sign|the last)|first|set"
    r"|above)|execution"
    r"|sign(?:ing|ature)|(?:that|such) date|生效|签[订署字]"
)
_NTH = ORDINALS[:10]
_ANOTHER_DAY = "It may end on another day: read the clause."


def read_lifetime(contract: Contract, starts: Term | None) -> Terms:
    entered = (day_term(entry, day) for entry in labelled(contract, _END_LABELS) for day in days_in(entry))
    end = next(entered, None)
    for said in _stating(contract):
        length, stated = _length(said), _end(said)
        if length or stated:
            return {"term_months": length, "expiry_date": end or stated or _end_by_another_start(said, length, starts)}
    found = located(contract, "expiration_date")
    unread = found[0].unread("No fixed term could be read from these words.") if found and not end else None
    return {"term_months": unread, "expiry_date": end}


def _stating(contract: Contract) -> Iterator[Said]:
    """What is said of the contract itself, from its subject up to any renewal."""
    yield from (entry for entry in labelled(contract, _TERM_LABELS) if entry.end - entry.start < 90)
    for said in [*located(contract, "expiration_date"), *sentences_with(contract, _CUES)]:
        if not said.search(r"year|month|anniv|\d\d|[年月]|jahr|monat|mois|\bans?\b"):
            continue
        subjects = (item for item in said.matches(_SUBJECT) if not said.before(item.start(), 12).search(_AS_OBJECT))
        if subject := next(subjects, None):
            rest = said.after(subject.end())
            first_term = Said(contract, subject.start(), renewal_starts(rest))
            if not said.before(first_term.end).search(_AFTERWARDS) and not said.before(subject.start()).search(
                "renew|续"
            ):
                yield first_term


def _length(said: Said) -> Term | None:
    doubt = _doubt(said)
    for item in durations_in(said):
        is_afterwards = said.after(item.end).opens_with(r"[^.;,]{0,30}(?:termination|expir\w+|the end) (?:of|or)\b")
        is_led = said.before(item.start, 70).search(_LEADS_LENGTH)
        if item.unit in MONTHS_IN and is_led and not is_notice(said, item) and not is_afterwards:
            months = item.count * MONTHS_IN[item.unit]
            return said.term(months, item.start, item.end, FIGURES_DISAGREE if item.is_doubtful else doubt)
    nth = said.search(rf"\b(?:({'|'.join(_NTH)})(?: \(\w+\))?|(\d\d?)(?:st|nd|rd|th)\)?) anniversary")
    if nth and said.before(nth.start(), 40).search(r"\b(?:on|until|upon|of|through) the (?:\w+ \()?$"):
        return said.term(12 * (_NTH.index(nth[1]) + 1 if nth[1] else int(nth[2])), *nth.span(), doubt)
    return None


def _end(said: Said) -> Term | None:
    for day in days_in(said):
        if said.before(day.start, 50).search(_LEADS_END):
            term = day_term(said, day)
            return term.model_copy(update={"doubt": term.doubt or _doubt(said)})
    return None


def _doubt(said: Said) -> str | None:
    either = said.search(r"(?:earlier|later|earliest|first) (?:of|to occur)|whichever|have elapsed")
    return _ANOTHER_DAY if either else None


def _end_by_another_start(said: Said, length: Term | None, starts: Term | None) -> Term | None:
    """The term may run from another day than the contract's first, and then its end can't be derived from that."""
    if not length or not length.evidence or not isinstance(length.value, int):
        return None
    days = [day.readings[0] for day in days_in(said) if len(day.readings) == 1]
    if days and (not starts or starts.value != days[0].isoformat()):
        return said.term(last_day(days[0], length.value).isoformat(), said.start, said.end, length.doubt)
    origin = said.after(length.evidence.end).opens_with(r"[^.;]{0,30}?\b(?:from|after|following|of|since)\b[^.;]{0,45}")
    origin = origin or said.search(r"(?:commenc|begin|start)\w* (?:up)?on\b[^.;]{0,45}|[自从][^，。]{2,20}起")
    if origin and not days_in(said) and not Said(said.contract, *origin.span()).search(_OWN_START):
        return said.unread("The term runs from an event whose date is not given.")
    return None
