"""Whether a contract renews by itself, and for how long."""

import re
from typing import Literal

from pipelines.contracts.clauses.sentences import is_heading
from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.cues import Said, located, sentences_with
from pipelines.contracts.terms.durations import MONTHS_IN
from pipelines.contracts.terms.model import FIGURES_DISAGREE, Reading, Term, Terms, agreed
from pipelines.contracts.terms.renewal_notice import (
    NOTICE,
    SOMETHING_ELSE,
    durations_in,
    is_notice,
    renewal_notice,
)

Way = Literal["automatic", "never", "by agreement"]

_CUES = (
    "renew", "exten", "prolong", "roll", "evergreen", "successive", "further ", "another ", "a new ", "to year",
    "to month", "to-year", "to-month", "automatic", "thereafter", "after that", "additional term", "additional period",
    "subsequent ", "续", "續", "顺延", "延长", "延期", "延展", "verläng", "reconduc", "reconduit", "renouvel",
)  # fmt: skip
_ITSELF = (
    r"\b(?:agreement|contract|term|subscriptions?|nda|it|(?:initial|subscription) period|appointment"
    r"|engagement|vertrag\w*"
    r"|laufzeit|contrat|er|il)\b|合同|协议|期满|届满|到期|有效期"
)
_AS_OBJECT = r"\b(?:of|under|in|by|to|with|for|during|from|throughout) (?:(?:this|the|such|any|that|a) )?(?:\w+ )?$"
_RENEW = r"(?:renew(?:s|ed|ing)?|extend(?:s|ed)?|prolonged|roll(?:s|ed)?[\s-]?(?:over|on|forward|into))\b"
_FURTHER = r"(?:successive|further|additional|another|subsequent|consecutive|new|renewal|like|fresh)"
_YEARLY = r"(?:year|month)[\s-]to[\s-](?:year|month)"
_SELF_ACTING = (
    rf"(?:automatic(?:ally)?|tacitly),? (?:and \w+ )?(?:be |is |shall |will )*(?:{_RENEW}|renewable|continue)"
    rf"|(?:{_RENEW}|continues?|renewable)(?: itself| thereafter)?,? (?:automatically|tacitly|(?:by|of) itself)"
    r"|(?:subject to|with) (?:an )?automatic (?:[\w-]+ ){0,3}(?:renewal|extension)|renewal (?:is|\w+ be) automatic"
    r"|\bis evergreen|(?:auto|self)-?\s?renew(?:s|ed|ing)?\b"
    r"|自[动動行](?:续|續|顺延|延[长期续展]|展期)|视为(?:同意)?续|verlängert (?:er |es )?sich|tacite(?:ment)? recondu"
    r"|(?:reconduit|renouvelé) (?:tacitement|automatiquement)|se renouvelle"
)
_UNLESS_STOPPED = (
    rf"\b(?:(?:shall|will|is|(?:deemed|treated) (?:to|as)),? (?:(?:then|thereafter|be|deemed|to|have|been) )*{_RENEW}"
    r"|renews\b|extends\b|rolls (?:over|on|forward|into))"
    r"|\b(?:continu\w+|remains?|carr\w+ on|runs?|goes on|effective)\b[^.;]{0,60}?"
    rf"(?:\b(?<!any\s){_FURTHER}\b[^.;]{{0,40}}?(?:term|period|year|month)s?|{_YEARLY})"
    rf"|\b(?:an? {_FURTHER}|another) (?:[\w-]+ ){{0,3}}(?:term|period|year)\b[^.;,]{{0,40}}?"
    r"\b(?:begin|start|commence|follow|run)s?\b"
    r"|\b(?:thereafter|after that)(?: indefinitely)?,? (?:unless and )?until (?:\w+ ){0,2}terminat"
    rf"|\bthereafter,? (?:for {_FURTHER}|from year)|顺延|续[期展约]|延[长续]"
)
_REACHES = r" (?:to|until|through|beyond|by (?:the|such)|for (?:the|a period equal|so long|as long))\b"
_CONDITION = (
    r"\b(?:unless|until|absent|absence|failing|except|without notice|if (?:neither|no|nobody|not))\b|\bfails? to"
    r"|\b(?:does|do|has|is) not (?:giv|notif|provid|object|cancel|terminat)|\bneither party"
    r"|除非|[无未没][^。；，]{0,16}(?:提出|书面|异议|通知)"
)
_BY_CHOICE = (
    r"\b(?:may|can|option|right|entitled|elects?)\b[^.;]{0,70}?\b(?:renew|exten[ds])|\brenewable\b"
    r"|可以?[^。；，]{0,10}(?:续|延长)|另行[^。；]{0,6}[签续]|重新签"
)
_NEEDS = (
    r"\b(?:any|no|a) (?:renewal|extension)|(?:renewal|extension)s? (?:requires?|needs?|must|is subject)"
    r"|unless (?:\w+ ){0,8}(?:renew|extend)|(?:renew|extend)\w* (?:only|if)|续[签约期]"
)
_BY_AGREEMENT = (
    r"\bmutual|\b(?:written|signed|express|new|separate) (?:\w+ )?(?:agreement|amendment|addendum|contract)"
    r"|agreed? (?:(?:up)?on |to )?in writing|by (?:agreement|amendment)|(?:parties"
    r"|both)\b[^.;]{0,24}\b(?:agree|sign)s?\b"
    r"|(?:agreement|consent) of (?:the parties|both)|协商|另行|重新签|双方[^。；]{0,4}同意"
)
_NO_OTHER_WAY = r"\b(?:only|unless|must|requires?)\b|期满|到期"
_DENIED = (
    r"(?:\b(?:not|never|nor)|n't|cannot),? (?:(?:be|automatically|tacitly|subject|to|capable|of|it|will|shall) )*"
    r"(?:(?:auto-?\s?)?renew(?:s|ed|able|al)?\b|roll over|automatic (?:renewal|extension)|extend(?:ed)? automatically"
    r"|(?<=ly\s)extend)|\bnon-?renewable|\bno automatic extension|renewal (?:is|\w+) not (?:be )?automatic"
    r"|\b(?:no|without(?: any)?) (?:(?:automatic|tacit|implied|right|of|to|or) )*(?:auto-?)?renew(?:al)?s?\b"
    r"(?! (?:notice|fee|term|appl))|\b(?:nothing|in no event)\b[^.;]{0,60}"
    r"(?:renew\w* automatically|automatically renew)"
    r"|(?:expires?|ends?|terminates?)\b[^.;]{0,60}(?:will|shall) not be extended"
    r"|不[再会予得可]?(?:自[动動行])?(?:续[期约签展]|續|顺延|延续)|不[再会]?自动延"
    r"|verlängert sich nicht|keine (?:automatische|stillschweigende) verläng|(?:sans|pas de|pas par) (?:tacite )?recond"
)
_SUPPOSED = (
    r"\b(?:if|unless|event|noti[cf]\w+|inten\w*|elect\w*|desires?|wish\w*|deci[ds]\w+|determines?|chooses?|whether"
    r"|request\w*|that|where|when|should|provided|right|option|may|obliga\w+|reasons?)\b|除非|如|若|通知|提出|决定"
)
_NEGATED = r"(?:\bnot|\bno|never|n't|不会?|sans|pas (?:de|par))\s*(?:be )?$|\b(?:nothing|neither this|in no event)\b"
_LEADS_LENGTH = (
    rf"(?:\b(?:for|by|of|on|um|pour|de|automatic|{_FURTHER})\b[^.;]{{0,24}}|续[期约签展]?|顺延|延[长期续展]|为)$"
)


def read_renewal(contract: Contract, lifetime: Terms) -> Terms:
    about = [said for said in sentences_with(contract, _CUES) if _is_about_renewal(said)]
    ways = [(said, *found) for said in about if (found := _way(said))]
    renewing = [said for said, way, _ in ways if way == "automatic"]
    is_fixed = any(term and term.value for term in lifetime.values())
    # The parties can always agree to go on, so saying so counts only beside a fixed end and nothing automatic.
    renews = agreed(
        [
            reading
            for said, way, reading in ways
            if way != "by agreement" or (not renewing and (is_fixed or said.search(_NO_OTHER_WAY)))
        ]
    )
    if renews and renews.value is False:
        return {"auto_renews": renews, "renewal_months": None, "renewal_notice_days": None}
    unread = [*located(contract, "renewal_term"), *(said for said in about if said.search(r"\brenew|续[期约签]"))]
    if unread and not renews:
        renews = unread[0].unread("It speaks of renewal, but whether that is automatic could not be read.")
    return {
        "auto_renews": renews,
        "renewal_months": _length(renewing, lifetime["term_months"]),
        "renewal_notice_days": renewal_notice(contract, renewing),
    }


def renewal_starts(said: Said) -> int:
    """Where a sentence turns from the first term to its renewal."""
    found = said.search(
        r"\b(?:renew|roll|thereafter,? \w|automatic|successive|further|additional|be extended)|续|顺延|verläng"
    )
    return found.start() if found else said.end


def _is_about_renewal(said: Said) -> bool:
    if said.search(SOMETHING_ELSE):
        return bool(said.search(r"\b(?:this agreement|the (?:initial )?term)\b[^.;,]{0,30}renew|本合同[^。，]{0,8}续"))
    return bool(said.search(_ITSELF) or said.search(r"\brenewal|any extension (?!of)")) and not is_heading(said.words)


def _way(said: Said) -> tuple[Way, Reading] | None:
    automatic = said.search(_SELF_ACTING)
    agreement, denial = said.search(_BY_AGREEMENT), said.search(_DENIED)
    if denial and _is_plain_denial(said, denial, automatic):
        return "never", said.reading(False, *denial.span())
    if automatic and not said.before(automatic.start(), 60).search(_NEGATED) and _renews_the_term(said, automatic):
        if not _needs_agreement(said, automatic):
            return "automatic", said.reading(True, *automatic.span())
        return None
    chosen, verb = said.search(_BY_CHOICE), said.search(_UNLESS_STOPPED)
    if verb and not (chosen and chosen.start() < verb.end()) and _goes_on_by_itself(said, verb):
        return "automatic", said.reading(True, *verb.span())
    needs = chosen or said.search(_NEEDS)
    is_the_term = said.search(
        r"renew|续|any extension (?!of)|(?:agreement|term|\bit)\b[^.;]{0,60}\bexten|exten\w+ (?:of )?(?:the term|this)"
    )
    if needs and agreement and is_the_term and not automatic:
        start, end = min(needs.start(), agreement.start()), max(needs.end(), agreement.end())
        return "by agreement", said.reading(False, start, end)
    return None


def _is_plain_denial(said: Said, denial: re.Match[str], automatic: re.Match[str] | None) -> bool:
    """Not "notice that it will not renew", nor "shall not renew if either party objects"."""
    rest = said.after(denial.end())
    is_conditional = rest.search(r"\b(?:if|where|when|event|beyond|more than|after the \w+ renewal)\b")
    return (
        not said.before(denial.start(), 200).search(rf"(?:{_SUPPOSED})[^;；]*$")
        and not (automatic and automatic.end() <= denial.start())
        and not (is_conditional and not rest.search(_BY_AGREEMENT))
    )


def _renews_the_term(said: Said, verb: re.Match[str]) -> bool:
    """Periods of all kinds are "extended", and duties "extend to" things."""
    if not re.search(r"exten|continu|remain|run|effective", verb[0]):
        return True
    if "extend" in verb[0] and said.after(verb.end()).opens_with(_REACHES):
        return False
    subjects = said.before(verb.end()).matches(_ITSELF)
    return said.search(r"\bterm\b") is not None or any(
        not said.before(item.start(), 30).search(_AS_OBJECT) for item in subjects
    )


def _needs_agreement(said: Said, verb: re.Match[str]) -> bool:
    """As in "renews only if both parties agree"."""
    condition = said.after(verb.end(), 90).search(r"\b(?:only|if|upon|subject to|provided)\b[^.;]*")
    is_stoppable = said.search(_CONDITION)
    return bool(condition and not is_stoppable and said.after(condition.start()).search(_BY_AGREEMENT))


def _goes_on_by_itself(said: Said, verb: re.Match[str]) -> bool:
    if said.before(verb.start(), 12).search(r"(?:\bnot |不再?)$") or not _renews_the_term(said, verb):
        return False
    if said.search(r"\bonly\b|(?:its|their|'s?) (?:option|right)|unless[^.;]{0,60}(?<!not\s)to (?:renew|ext)"):
        return False
    is_further = said.search(
        rf"renew|roll|\b{_FURTHER}\b|{_YEARLY}|thereafter|after that|at a time|(?:each|every) (?:year|time|anniv)"
        r"|extended|[续延]"
    )
    if is_further and said.search(_CONDITION) and said.search(NOTICE):
        return True
    is_recurring = said.search(rf"successive|{_YEARLY}|annually|(?:each|every) (?:year|anniv)")
    return bool(is_recurring) and not said.search(r"\b(?:if|provided|upon)\b") and not said.search(_BY_AGREEMENT)


def _length(renewing: list[Said], term: Term | None) -> Term | None:
    for said in renewing:
        turn = renewal_starts(said)
        for item in durations_in(said.after(turn) if turn < said.end else said):
            lead = said.before(item.start, 40)
            is_first_term = said.before(item.start, 24).search(r"initial|first|original")
            if (
                item.unit in MONTHS_IN
                and not is_notice(said, item)
                and lead.search(_LEADS_LENGTH)
                and not is_first_term
            ):
                doubt = FIGURES_DISAGREE if item.is_doubtful else None
                return said.term(item.count * MONTHS_IN[item.unit], item.start, item.end, doubt)
        yearly = r"year[\s-]to[\s-]year|annual(?:ly)?|yearly|(?:each|every|another|additional|further) year"
        if each := said.search(rf"{yearly}|(month[\s-]to[\s-]month|monthly (?:periods|terms|basis)|additional month)"):
            return said.term(1 if each[1] else 12, *each.span())
        same = said.search(r"(?:equal|same|like|equivalent) (?:length|duration|period)s?|like terms?|相同期限")
        if same and term and term.value and term.evidence:
            return said.term(term.value, *same.span(), term.doubt).model_copy(update={"continued": [term.evidence]})
    return renewing[0].unread("The length of a renewal could not be read.") if renewing else None
