"""The notice that stops a contract from renewing."""

from collections.abc import Iterator

from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.cues import Said, following, located, preceding, sentences_with
from pipelines.contracts.terms.durations import DAYS_IN, Duration, find_durations
from pipelines.contracts.terms.model import FIGURES_DISAGREE as FIGURES_DISAGREE
from pipelines.contracts.terms.model import Reading, Term, agreed, kind_of_days

NOTICE = (
    r"noti[cf]|object|cancel|terminat|\btells?\b|inform|advise|opts? out|declin|in writing|\bend(?:s|ed) (?:it|by)"
    r"|通知|提出|异议|告知|kündig|préavis|dénonc"
)
SOMETHING_ELSE = (
    r"insurance|\bpolic(?:y|ies)\b|letter of credit|warranty|\bpatents?\b|trademark|registration|force majeure|\bcure\b"
    r"|\bdelay|\bpermits?\b|保险|保修|质保|不可抗力|工期|交[货付]期"
)

_DECLINES = (
    r"non-?\s?renewal|not (?:to |wish to |be |want to |intend to |like to )?(?:renew|extend)|不再?续"
    r"|(?:prevent|stop|avoid|cancel|decline|opt out of|object to)\w* (?:\w+ ){0,2}(?:renew|extension)"
)
_BEFORE_THE_END = (
    r"(?:before|prior to|preceding|in advance of|ahead of|at|of) (?:the )?(?:[\w-]+ ){0,3}"
    r"(?:end|expir\w+|renewal|anniversary|conclusion)\b|(?:term|period|it) (?:ends|expires)|[期届]满前|到期前"
)
_IS_NOTICE = (
    r"['\s)]*s?\s*(?:(?:of|prior|advance|advanced|previous|written|or more),? )*"
    r"(?:notice|notification|warning|prior|before|in advance|ahead|preceding|earlier|vor\b|zum\b|avant)|[之以]?前"
    r"| (?:of|from) the (?:end|expir|conclusion)"
)
_LEADS_NOTICE = (
    r"(?:notice(?: period)?(?: of| is| shall be)?(?: at least| not? less than)?|frist von"
    r"|préavis d[e'](?:au moins)?)\s*$"
    r"|(?:提前|[满期]前|满之?日?前)(?:至少|不少于|的)?$"
)
_OF_PRICES = (
    r"\b(?:price|fee|rate)s? (?:increase|change|adjust)|(?:increase|change|adjust"
    r"|raise) (?:\w+ ){0,2}(?:price|fee|rate)"
)
_EARLIEST = r"(?:(?:not?|nor|or) (?:more|earlier|sooner|greater) than|at most) $"
_OF_ANOTHER_KIND = r"(?:at any time|for convenience|breach|invoice|remind)[^,;]*$"


def durations_in(said: Said) -> list[Duration]:
    return find_durations(said.contract.document.text, said.start, said.end)


def is_notice(said: Said, duration: Duration) -> bool:
    is_followed = said.after(duration.end).opens_with(_IS_NOTICE)
    return bool(is_followed or said.before(duration.start, 40).search(_LEADS_NOTICE))


def renewal_notice(contract: Contract, renewing: list[Said]) -> Term | None:
    """From the sentences that renew it or follow them. Any that speaks of declining the renewal must agree."""
    found = located(contract, "notice_period_to_terminate_renewal")
    nearby = [item for said in renewing for item in following(said, 2)]
    referring = (said for said in renewing if said.search(r"such notice|so notif|no notice|without noti"))
    nearby += [item for said in referring for item in preceding(said)]
    elsewhere = [*found, *sentences_with(contract, ("renew", "expir", "不续", "不再续") if renewing else ())]
    elsewhere = [said for said in elsewhere if not said.search(SOMETHING_ELSE)]
    declining = [said for said in elsewhere if said.search(_DECLINES)]
    groups = (
        renewing,
        [said for said in nearby if said.search(rf"{_DECLINES}|{_BEFORE_THE_END}|such notice|the notice|kündig")],
        declining,
        [
            said
            for said in elsewhere
            if said.search(_BEFORE_THE_END) and said.search(r"terminat|cancel") and _is_of_the_term(said)
        ],
    )
    for group in groups:
        if notices := [item for said in group for item in _notices_in(said)]:
            overriding = [
                said for said in declining if said not in group and said.search(r"notwithstanding|despite|尽管")
            ]
            notices += [item for said in overriding for item in _notices_in(said)]
            return agreed([reading for reading, _ in notices], next((doubt for _, doubt in notices if doubt), None))
    unread = [*found, *(said for said in renewing if said.search(NOTICE))]
    return unread[0].unread("No period of notice could be read from these words.") if unread else None


def _is_of_the_term(said: Said) -> bool:
    return bool(said.search(r"(?:end|expir\w+) of (?:the|its|any) (?:[\w-]+ ){0,2}term\b"))


def _notices_in(said: Said) -> Iterator[tuple[Reading, str | None]]:
    """Of "not more than 120 nor less than 90 days", the last day is the one that counts."""
    if not said.search(NOTICE):
        return
    periods = [item for item in durations_in(said) if item.unit in DAYS_IN]
    for item, after in zip(periods, [*periods[1:], None], strict=False):
        lead = said.before(item.start, 36)
        opens_a_window = after and after.start - item.end < 32 and is_notice(said, after)
        if not (is_notice(said, item) or (opens_a_window and lead.search(r"(?:least|less than|later than|between) $"))):
            continue
        if (len(periods) > 1 and lead.search(_EARLIEST)) or _is_for_something_else(said.before(item.start, 90)):
            continue
        is_within = lead.search(r"within (?:the )?$") or said.after(item.end).opens_with("内")
        doubt = "Notice is due within this period, not before it." if is_within else None
        reading = said.reading(item.count * DAYS_IN[item.unit], item.start, item.end, kind_of_days(item.unit))
        yield reading, FIGURES_DISAGREE if item.is_doubtful else doubt


def _is_for_something_else(lead: Said) -> bool:
    found = lead.search(_OF_PRICES) or lead.search(_OF_ANOTHER_KIND)
    return bool(found) and not lead.search("unless|until")
