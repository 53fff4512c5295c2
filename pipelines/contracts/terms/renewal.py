"""Whether a contract renews by itself, for how long, and what notice stops it."""

from collections.abc import Iterator

from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.cues import Said, following, located, sentences_with
from pipelines.contracts.terms.durations import Duration, find_durations
from pipelines.contracts.terms.model import BUSINESS_DAYS, CALENDAR_DAYS, Reading, Term, Terms, agreed

DAYS_IN = {"days": 1, "business days": 1, "weeks": 7, "months": 30, "years": 365}
MONTHS_IN = {"months": 1, "years": 12}
FIGURES_DISAGREE = "Its words and its figure disagree."

_CUES = (
    "renew", "exten", "prolong", "roll", "evergreen", "thereafter", "successive", "further", "to year", "to month", "to-year",
    "to-month", "automatic", "anniversary", "续", "續", "顺延", "延长", "延期", "延展", "verläng", "reconduc", "reconduit", "renouvel",
)  # fmt: skip
_ITSELF = r"\b(?:agreement|contract|term|subscriptions?|lease|nda|it|period|appointment|engagement|vertrag\w*|laufzeit|contrat)\b|合同|协议|期满|届满|到期|有效期"
_SOMETHING_ELSE = (
    r"insurance|\bpolic(?:y|ies)\b|letter of credit|warranty|\bpatents?\b|trademark|registration|force majeure|\bcure\b|\bdelay"
    r"|permits?\b|保险|保修|质保|不可抗力|工期|交[货付]期"
)
_RENEW = r"(?:renew(?:s|ed|ing)?|extend(?:s|ed)?|prolonged|roll(?:s|ed)?[\s-](?:over|on|forward))\b"
_FURTHER = r"(?:successive|further|additional|another|subsequent|consecutive|new|renewal|like|fresh)"
_SELF_ACTING = (
    rf"automatic(?:ally)?,? (?:and \w+ )?(?:be |is |shall |will )*(?:{_RENEW}|renewable|continue)|auto-?\s?renew(?:s|ed)?\b"
    rf"|(?:{_RENEW}|continues?|renewable)(?: itself| thereafter)?,? (?:automatically|tacitly|by itself|of its own accord)"
    r"|subject to automatic (?:\w+ )?(?:renewal|extension)|automatic (?:annual )?renewals? (?:for|of|terms?|periods?)\b|\bis evergreen"
    r"|自[动動行](?:续|續|顺延|延[长期续展]|展期)|视为(?:同意)?续|verlängert (?:sich|er sich|es sich)|tacite(?:ment)? reconduc|(?:reconduit|renouvelé) (?:tacitement|automatiquement)|se renouvelle"
)
_UNLESS_STOPPED = (
    rf"\b(?:(?:shall|will|is|to),? (?:(?:then|thereafter|be|deemed|to|have|been) )*{_RENEW}|renews\b|rolls (?:over|on|forward)|extends (?:for|by|itself))"
    rf"|\b(?:continu\w+|remains?|carr\w+ on|runs? on|goes on)\b[^.;]{{0,60}}?(?:\b{_FURTHER}\b[^.;]{{0,40}}?(?:terms?|periods?|years?|months)|(?:year|month)[\s-]to[\s-](?:year|month))"
    rf"|\b(?:an? {_FURTHER}|another) [^.;,]{{0,40}}?(?:begins|starts|commences|follows|(?:shall|will) (?:begin|start|commence|follow))"
    r"|\bthereafter,? (?:for successive|from year)|顺延|续[期展约]|延[长续]"
)
_CONDITION = r"\bunless\b|\buntil\b|\bif (?:neither|no)\b|\babsen(?:t|ce)\b|\bfail|\b(?:does|do|has) not (?:giv|notif|provid|object|cancel)|\bexcept\b|除非|[无未没]有?(?:提出|书面|异议|通知)"
_BY_CHOICE = r"\b(?:may|can|option|right|entitled|elects?)\b[^.;]{0,70}?\b(?:renew|exten[ds])|\brenewable\b|可以?[^。；，]{0,10}(?:续|延长)|另行[^。；]{0,6}[签续]|重新签"
_BY_AGREEMENT = (
    r"mutual|(?:written|signed|express|new|further|separate) (?:\w+ )?(?:agreement|amendment|consent|contract)|agreed? (?:(?:up)?on |to )?in writing|by agreement"
    r"|(?:parties|both)\b[^.;]{0,24}\b(?:agree|sign)|agreement of (?:the|both)|协商|另行|重新签|双方[^。；]{0,4}同意"
)
_DENIED = (
    rf"(?:\b(?:not|never|nor)|n't|cannot) (?:(?:be|automatically|tacitly|subject|to|capable|of|it|will|shall) )*(?:auto-?\s?)?(?:{_RENEW}|renewable|renewal|automatic (?:renewal|extension))"
    r"|\b(?:no|without(?: any)?) (?:(?:automatic|tacit|implied|right|of|to|or) )*(?:auto-?)?renew(?:al)?s?\b(?! (?:notice|fee|term))|\bno automatic extension|\bnon-?renewable"
    r"|不[再会予得可]?(?:自[动動行])?(?:续[期约签展]|續|顺延|延续)|不[再会]?自动延|verlängert sich nicht|keine (?:automatische|stillschweigende) verläng|(?:sans|pas de|pas par) (?:tacite )?reconduction"
)
_SUPPOSED = r"\b(?:if|unless|event|notice|notif\w+|intent\w*|elect\w*|desires?|wish\w*|decid\w+|decision|chooses?|whether|request\w*|that|where|when|should|provided)\b|除非|如|若|通知|提出|决定"
_NOTICE = r"noti[cf]|object|cancel|terminat|\btells?\b|inform|advise|opts? out|in writing|通知|提出|异议|告知|kündig|préavis|dénonc"
_STOPS_RENEWAL = (
    r"non-?\s?renewal|not (?:to |wish to |be |want to |intend to |like to )?(?:renew|extend)|(?:prevent|stop|avoid|cancel|opt out of)\w* (?:\w+ ){0,2}renewal"
    r"|(?:before|prior to|preceding|in advance of|at) (?:the )?(?:[\w-]+ ){0,3}(?:end|expir\w+|renewal|anniversary|conclusion)\b|不再?续|[期届]满前|到期前"
)
_IS_NOTICE = (
    r"['\s)]*s?\s*(?:(?:of|prior|advance|advanced|previous|written|or more),? )*(?:notice|notification|prior|before|in advance|ahead|preceding|earlier"
    r"|vor\b|zum\b|avant)|[之以]?前"
)
_LEADS_NOTICE = r"(?:notice(?: period)?(?: of| is| shall be)?(?: at least| not less than| no less than)?|frist von|préavis d[e'](?:au moins)?)\s*$|(?:提前|[满期]前|满之?日?前)(?:至少|不少于|的)?$"
_LEADS_LENGTH = rf"(?:\b(?:for|by|of|on|um|pour|de|{_FURTHER})\b[^.;]{{0,24}}|续[期约签展]?|顺延|延[长期续展]|为)$"


def read_renewal(contract: Contract, term: Term | None) -> Terms:
    found = located(contract, "renewal_term")
    about = [said for said in sentences_with(contract, _CUES) if _is_about_renewal(said)]
    answers = [(said, reading) for said in about if (reading := _renews(said))]
    renewing = [said for said, reading in answers if reading.value]
    renews = agreed([reading for _, reading in answers])
    if not renews and (unread := [*found, *(said for said in about if said.search(r"\brenew|续[期约签]"))]):
        renews = unread[0].unread("It speaks of renewal, but whether that is automatic could not be read.")
    if renews and renews.value is False:
        return {"auto_renews": renews, "renewal_months": None, "renewal_notice_days": None}
    return {
        "auto_renews": renews,
        "renewal_months": _length(renewing, term),
        "renewal_notice_days": _notice(contract, renewing),
    }


def durations_in(said: Said) -> list[Duration]:
    return find_durations(said.contract.document.text, said.start, said.end)


def is_notice(said: Said, duration: Duration) -> bool:
    return bool(
        said.after(duration.end).opens_with(_IS_NOTICE) or said.before(duration.start, 40).search(_LEADS_NOTICE)
    )


def renewal_starts(said: Said) -> int:
    """Where a sentence turns from the first term to its renewal."""
    found = said.search(rf"{_SELF_ACTING}|{_RENEW}|\bthereafter\b|\b{_FURTHER}\b|续")
    return found.start() if found else said.end


def _is_about_renewal(said: Said) -> bool:
    own = said.search(
        r"\b(?:this (?:\w+ )?(?:agreement|contract)|the (?:initial )?term)\b[^.;,]{0,30}(?:renew|automatic)|本合同[^。，]{0,8}续"
    )
    return bool(
        own
        or (
            (said.search(_ITSELF) or said.search(r"auto\w*[\s-]?renew|renew\w* auto"))
            and not said.search(_SOMETHING_ELSE)
        )
    )


def _renews(said: Said) -> Reading | None:
    denial = said.search(_DENIED)
    if denial and not said.before(denial.start(), 110).search(rf"(?:{_SUPPOSED})[^;；]*$"):
        is_conditional = said.after(denial.end()).search(
            r"\b(?:if|where|when|beyond|more than|after the \w+ renewal)\b"
        )
        is_plain = not is_conditional or said.after(denial.end()).search(_BY_AGREEMENT)
        if is_plain and not said.before(denial.start()).search(_SELF_ACTING):
            return said.reading(False, *denial.span())
    automatic = said.search(_SELF_ACTING)
    if automatic and not said.before(automatic.start(), 60).search(
        r"(?:\bnot|\bno|never|n't|不会?)\s*(?:be )?$|\b(?:nothing|neither this|in no event)\b"
    ):
        return said.reading(True, *automatic.span())
    chosen, verb = said.search(_BY_CHOICE), said.search(_UNLESS_STOPPED)
    agreement = said.search(_BY_AGREEMENT)
    if verb and not (chosen and chosen.start() < verb.end()) and not _is_denied(said, verb.start()):
        is_stoppable = said.search(_CONDITION) and said.search(_NOTICE)
        is_recurring = said.search(
            r"successive|(?:year|month)[\s-]to[\s-](?:year|month)|annually|each (?:year|anniv)"
        ) and not said.search(r"\b(?:if|provided|upon|only)\b")
        if (is_stoppable and not (agreement and said.search(r"\bonly\b"))) or (is_recurring and not agreement):
            return said.reading(True, *verb.span())
    needs_consent = chosen or said.search(
        r"\b(?:any|no) (?:renewal|extension)|unless (?:\w+ ){0,5}(?:renew|extend)|(?:renew|extend)\w* only|续[签约期]"
    )
    if needs_consent and agreement and not automatic and _is_of_the_term(said):
        return said.reading(
            False, min(needs_consent.start(), agreement.start()), max(needs_consent.end(), agreement.end())
        )
    return None


def _is_denied(said: Said, offset: int) -> bool:
    return bool(said.before(offset, 12).search(r"(?:\bnot |不再?)$"))


def _is_of_the_term(said: Said) -> bool:
    return bool(
        said.search(r"renew|续|(?:agreement|term|\bit)\b[^.;]{0,60}\bextended|extend (?:the term|this agreement)")
    )


def _length(renewing: list[Said], term: Term | None) -> Term | None:
    for said in renewing:
        rest = said.after(renewal_starts(said))
        for item in durations_in(rest):
            if (
                item.unit in MONTHS_IN
                and not is_notice(said, item)
                and said.before(item.start, 40).search(_LEADS_LENGTH)
                and not said.before(item.start, 24).search(r"initial|first|original")
            ):
                return said.term(
                    item.count * MONTHS_IN[item.unit],
                    item.start,
                    item.end,
                    FIGURES_DISAGREE if item.is_doubtful else None,
                )
        if each := said.search(
            r"year[\s-]to[\s-]year|annual(?:ly)?|yearly|(?:each|another|additional|further) year|(month[\s-]to[\s-]month|monthly (?:periods|terms|basis))"
        ):
            return said.term(1 if each[1] else 12, *each.span())
        same = said.search(r"(?:equal|same|like|equivalent) (?:length|duration|term|period)s?|相同期限")
        if same and term and term.value and term.evidence:
            return said.term(term.value, *same.span(), term.doubt).model_copy(update={"continued": [term.evidence]})
    return renewing[0].unread("The length of a renewal could not be read.") if renewing else None


def _notice(contract: Contract, renewing: list[Said]) -> Term | None:
    found = located(contract, "notice_period_to_terminate_renewal")
    nearby = [item for said in renewing for item in following(said, 2)]
    elsewhere = sentences_with(contract, ("renew", "不续", "不再续"))
    groups = (
        renewing,
        [said for said in nearby if said.search(_STOPS_RENEWAL) or said.search(r"such notice|the notice|kündig")],
        [
            said
            for said in (*found, *elsewhere)
            if said.search(_STOPS_RENEWAL) and not said.search(_SOMETHING_ELSE) and (renewing or said in found)
        ],
    )
    for group in groups:
        notices = [item for said in group if said.search(_NOTICE) for item in _notices_in(said)]
        if notices:
            return agreed([reading for reading, _ in notices], next((doubt for _, doubt in notices if doubt), None))
    unread = [*found, *(said for said in renewing if said.search(_NOTICE))]
    return unread[0].unread("No period of notice could be read from these words.") if unread else None


def _notices_in(said: Said) -> Iterator[tuple[Reading, str | None]]:
    """Of "not more than 120 nor less than 90 days", the last day is the one that counts."""
    if said.search(
        r"\b(?:price|fee|rate)s? (?:increase|change|adjust)|(?:increase|change|adjust) (?:\w+ ){0,2}(?:price|fee|rate)"
    ) and not said.search(rf"{_CONDITION}|non-?renewal"):
        return
    periods = [item for item in durations_in(said) if item.unit in DAYS_IN]
    notices = [item for item in periods if is_notice(said, item)]
    for index, item in enumerate(periods):
        lead = said.before(item.start, 36)
        is_paired = (
            index + 1 < len(periods)
            and periods[index + 1] in notices
            and periods[index + 1].start - item.end < 32
            and lead.search(r"(?:least|less than|later than|between) $")
        )
        if item not in notices and not is_paired:
            continue
        if len(periods) > 1 and lead.search(r"(?:(?:not?|nor) (?:more|earlier|sooner|greater) than|at most) $"):
            continue
        doubt = (
            "Notice is due within this period, not before it."
            if lead.search(r"within (?:the )?$") or said.after(item.end).opens_with("内")
            else None
        )
        unit = BUSINESS_DAYS if item.unit == "business days" else CALENDAR_DAYS
        yield (
            said.reading(item.count * DAYS_IN[item.unit], item.start, item.end, unit),
            FIGURES_DISAGREE if item.is_doubtful else doubt,
        )
