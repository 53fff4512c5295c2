"""Who may end the contract without cause, and on what notice."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipelines.contracts.terms.commerce.actors import GROUP, actor_of, agent_of, is_passive_denied
from pipelines.contracts.terms.commerce.statements import Statement, Wording
from pipelines.contracts.terms.commerce.tally import Figure, Tally, in_days, settled
from pipelines.contracts.terms.model import Terms

_CUES = "terminat|terminab|cancel| end |ended|exit|withdraw|walk away|convenience|解除|终止|解约"
_THIS = (
    r"(?:this|the|these) (?:\w+ ){0,3}?(?:agreement|contract|terms|engagement|subscription|relationship|arrangement"
    r"|msa|lease)\b"
)
_A_PART = r"(?:the|any|an?) (?:services|order(?: form)?|statement of work|sow)\b"
_ACTIVE = (
    rf"\b(?:terminate|cancel|walk away|give (?:# )?(?:\w+ ){{0,2}}notice (?:of termination|terminating))\b"
    r"|(?<=right of )termination|(?<=until @ )terminates"
    rf"|\b(?:end|exit|withdraw from|discontinue)(?= {_THIS}| it\b)|\bbring(?= {_THIS} to an end)"
)
_PASSIVE = (
    r"\b(?:(?:(?:may|can|cannot|can't|shall not|will not)(?:,[^,;]{1,80},)?(?: not| only| also)* be"
    r"|until(?=(?: it is)? terminated by (?:either )?@)(?: it is)?) (?:\w+ly )?(?P<verb>terminated|cancell?ed|ended"
    r"|brought to an end)|(?:is|be)(?: not| only)? (?P<able>terminable|cancell?able))\b"
)
_OBJECT = (
    rf",? (?:(?:[^;]{{0,50}}? )?{_THIS}|{_A_PART}|(?:it|for|at|on|upon|by|with|without|early|only|if|in|before|during"
    r"|whenever|except|unless|other than|after|from|\w+ly|¶)\b)|[.;:]|, (?:but|and)|$| ¶"
)
_FREELY = (
    r"\bconvenience\b|\bwithout (?:\w+ ){0,2}cause\b|\bat will\b|\bfor (?:any|no|whatever)(?: reason)?"
    r"(?: or(?: for)? (?:no|any))? (?:reason|cause)"
    r"|\b(?:without|not|no)(?: \w+){0,5} (?:reasons?|justification|explanation|grounds?)\b(?! to believe| of)"
    r"|\bwhenever (?:it|they|@) (?:wish|choose|like|want|please|see|so )"
    r"|\beven (?:if|where|though) [^;]{0,30}\bnot? [^;]{0,20}(?:breach|default)|\bwithout [^;,]{0,30}\b(?:breach"
    r"|fault|default)"
    r"|\bno.fault\b|\bwhether or not [^;]{0,30}(?:breach|default|cause)|regardless of (?:cause|fault|breach)"
    r"|随时|无需?任何理由|无理由|无故|无[需须](?:说明|提供|给出)?(?:任何)?(?:理由|原因)|任意|无因|任何(?:理由|原因)"
)
_ANY_TIME = r"\bat any (?:time|point)\b|\bsimply by\b|\b(?:in|at) (?:its|their) (?:\w+ ){0,3}discretion\b"
_CAUSE = (
    r"\b(?:if|unless|where|when|whenever|should|once|because|due to|in (?:the |such |that |which |either )?(?:event"
    r"|case)|on the grounds?|by reason|as a result"
    r"|for (?:\w+ )?cause|with cause|breach\w*|default\w*|insolven\w+|bankrupt\w*|fail\w*|force majeure|following"
    r"|occurrence|change (?:of|in) control|violat\w+"
    r"|pursuant to|in accordance with (?:section|clause|article)|(?:under|provided in|set (?:out|forth) in) "
    r"(?:section|clause|article)|non.?payment|after (?:a|an|any|receiv\w+|learning|becoming)|to comply|determin\w+"
    r"|object\w*|otherwise|within #"
    r"|upon (?:the|a|any|such) (?!giving|provision|delivery|expiry of #))\b"
    r"|如|若|因|违约|违反|逾期|破产|情形|不可抗力|的[，,]|否则|未能|未按|一旦|[时后][，,]"
)
_NOT_A_CAUSE = (
    r"(?:(?<=notice )|(?<=given ))(?:in accordance with|pursuant to|under)|because it (?:wishes|wants)"
    r"|\b(?:if|provided|so long as|as long as)(?: that)? (?:it|they|@) (?:first )?(?:gives?|provides?|serves?"
    r"|has given|so \w+|wishes|chooses)|\bfollowing (?:#|the (?:first|initial|effective))|in which (?:case|event)"
    r"|如需|如欲"
)
_BY_AGREEMENT = r"\bmutual|\bby (?:written )?agreement|\bconsent\b|\bagree in writing|协商|一致|同意"
_AT_TERMS_END = (
    r"\b(?:(?:at|to|before|on|of|from|upon) the (?:end|expir\w+|close|conclusion|anniversary|start|commencement) of "
    r"(?!#|the notice|such notice|a calendar|any calendar|a month|any month)|renewal date|non.?renewal)|期满|届满"
    r"|到期"
)
_ONLY = r"\b(?:only|solely|except|other than|save)\b|仅|只有|只能|除非|除[^，]{1,30}外"
_EARLY = r"\b(?:early|before|prior to|during|unilaterally)\b|擅自|单方|提前|中途"
_FOR_A_TIME = (
    r"\b(?:except (?:as|under)|save as|first|initial|until|anniversary|minimum|without (?:\w+ ){0,3}(?:#|notice))|#"
)
_NO_RIGHT = (
    r"^(?:early )?termination (?:requires (?:\w+ )?cause|is (?:only )?(?:permitted|allowed|possible) only)"
    r"|\bno (?:right|option)s? (?:of|to) (?:early )?(?:terminat|cancel)\w*[^;]{0,40}(?:convenience|without cause|early"
    r"|at will)|\bno (?:early )?termination (?:for convenience|without cause)"
    r"|\btermination (?:for convenience|without cause) (?:is|shall) (?:not|excluded|prohibited)"
    r"|(?:agreement|contract) is non.?(?:cancell?able|terminable)"
    r"|\bwaives? [^;]{0,30}right to terminate[^;]{0,30}(?:convenience|without cause|early)"
    r"|\b(?:nothing in|does not (?:allow|permit|give|provide))[^;]{0,70}terminat\w+[^;]{0,30}(?:convenience"
    r"|without cause|at will)"
)
_IS_OPEN_TO = (
    r"termination (?:for convenience|without cause) is (?:only )?(?:available|open|reserved|permitted) (?:only )?"
    rf"(?:to|for|by) {GROUP}"
)
_BELONGS_TO = (
    r"^the right to terminate[^;@]{0,20} (?:for convenience|without cause) (?:belongs to|is reserved to"
    rf"|rests with) {GROUP}|^{GROUP} (?:does not need a|needs no) reason to (?:terminate|end)"
)
_NOTICE_AFTER = (
    r"(?:,? (?:or more|prior|advance|in advance|written|previous|clear|of|such|and|express))* (?:notice|notification"
    r"|warning)| (?:in advance|beforehand|ahead)|[^，；]{0,16}(?:通知|告知)"
)
_NOTICE_BEFORE = r"\b(?:notice|notif\w+|notify\w*)\b[^#;]{0,70}|提前|通知[^，；]{0,6}"


class _Right(NamedTuple):
    parties: tuple[str, ...]
    is_denied: bool
    start: int
    verb: re.Match[str]
    is_role: bool = False


def read_termination(wording: Wording) -> Terms:
    tally = Tally(wording)
    notices: list[Figure] = []
    for statement in wording.statements(_CUES):
        rights = list(_rights(wording, statement))
        for index, right in enumerate(rights):
            start = 0 if not index else right.start
            later = [item.start for item in rights[index + 1 :] if item.start > right.verb.start()]
            end = later[0] if later else len(statement.shape)
            if (place := _weigh(tally, statement, right, start, end)) is not None:
                notices += _notice(wording, statement, place, start, end)
        if not rights and statement.find(_NO_RIGHT):
            tally.deny(statement.parties_in(0, len(statement.shape)) or wording.names.everyone, statement)
        elif found := statement.find(f"{_IS_OPEN_TO}|{_BELONGS_TO}"):
            tally.say(statement.parties_in(*found.span()), statement)
        elif (
            not rights
            and statement.mentions
            and statement.find(r"\b(?:may|right|can)\b.*(?:convenience|without cause|at will)")
        ):
            tally.unsure.append(statement.sentence)
    unsure = [span for _, span in tally.said] + tally.unsure
    unsure = [span for span in unsure if re.search(r"days|month|week|[日天月]", wording.words(span))]
    return {"may_terminate_freely": tally.term(), "termination_notice_days": settled(wording, notices, unsure)}


def _rights(wording: Wording, statement: Statement) -> Iterator[_Right]:
    if statement.is_chinese:
        for verb in statement.find_all("(?:解除|终止)(?=本?[合协]|[。；，]|$)|解约"):
            actor = actor_of(statement, verb.start())
            start = statement.part(verb.start())[0]
            if actor and statement.find("有权|可|不得|无权|不能", start, verb.start()):
                parties = actor.parties or (wording.names.everyone if actor.is_denied else ())
                yield _Right(parties, actor.is_denied, actor.start, verb, actor.is_role)
        return
    for verb in statement.find_all(f"{_ACTIVE}|{_PASSIVE}"):
        start, end = statement.part(verb.start())
        if verb["verb"] or verb["able"]:
            if statement.find(rf"{_THIS}|\bit $", start, verb.start()):
                is_denied = is_passive_denied(statement, verb.start("verb" if verb["verb"] else "able"), start)
                agent = agent_of(statement, verb.end(), end)
                is_general = is_denied or statement.find(_ONLY, verb.start(), end)
                parties = wording.names.everyone if agent is None and is_general else agent or ()
                yield _Right(parties, is_denied, start, verb)
        elif statement.at(_OBJECT, verb.end()) and (actor := actor_of(statement, verb.start())):
            permission = r"\b(?:may|can|cannot|can't|right|option|entitled|free|permitted|allowed|liberty|able)\b"
            if actor.is_denied or verb[0] == "terminates" or statement.find(permission, actor.start, verb.start()):
                yield _Right(actor.parties, actor.is_denied, actor.start, verb, actor.is_role)


def _weigh(tally: Tally, statement: Statement, right: _Right, start: int, end: int) -> int | None:
    """Enters one right in the tally. If it is free of cause, gives the place of the words that say so."""
    freely = statement.find(_FREELY, start, end)
    causes = [item for item in statement.find_all(_CAUSE, start, end) if not statement.at(_NOT_A_CAUSE, item.start())]
    causes = [item for item in causes if not freely or not freely.start() <= item.start() < freely.end()]
    is_agreed = statement.find(_BY_AGREEMENT, start, end)
    if right.is_denied or (freely and statement.before(r"\b(?:not|never) (?:for )?", freely.start())):
        _say_otherwise(tally, statement, right)
        if freely or statement.find(f"{_ONLY}|{_EARLY}|unless", start, end) or not causes:
            tally.deny(right.parties, statement, in_part=bool(statement.find(_FOR_A_TIME, start, end)) or not freely)
        return None
    if not freely and (causes or is_agreed):
        reason = next((item for item in causes if item.start() > right.start), is_agreed or right.verb)
        if statement.find(
            _ONLY, start if statement.is_chinese else right.start + 1, min(reason.end() + 5, right.verb.end() + 90)
        ):
            tally.deny(right.parties, statement, in_part=True)
        return None
    if right.is_role or (freely and _is_for_cause(statement, freely, causes)):
        return None
    return _say(tally, statement, right, freely, (start, end), causes)


def _say_otherwise(tally: Tally, statement: Statement, right: _Right) -> None:
    """Reads the second half of "Customer may not terminate at will, but Supplier may"."""
    following = map(tally.wording.statement, tally.wording.neighbours(statement.sentence, 0, 1))
    for item, start in ((statement, right.verb.end()), *((item, 0) for item in following)):
        found = item.find(r"(?:^|(?:\bbut|whereas|while|;) )(@) (?:may|can)(?:[.;]| do so)", start)
        if found and not item.find(rf"{_CAUSE}|\bonly\b", found.end()):
            tally.say(item.parties_in(*found.span(1)), item)


def _is_for_cause(statement: Statement, freely: re.Match[str], causes: list[re.Match[str]]) -> bool:
    """As in "if for any reason it fails" and 违约的，可随时解除."""
    is_weak = not re.search("convenience|cause|at will|no reason|理由", freely[0])
    return is_weak and any(item.start() < freely.start() or statement.is_chinese for item in causes)


def _say(
    tally: Tally,
    statement: Statement,
    right: _Right,
    freely: re.Match[str] | None,
    stretch: tuple[int, int],
    causes: list[re.Match[str]],
) -> int | None:
    any_time = statement.find(_ANY_TIME, *stretch)
    if not freely and not any_time and statement.find(_AT_TERMS_END, *stretch):
        return None
    has_notice = any(_is_notice(statement, place) for place in statement.durations if stretch[0] <= place < stretch[1])
    if not freely and (
        statement.find(r"[:：]\s*$|\bsuch\b|\bthen\b|@ (?:may|shall) also") or not (any_time or has_notice)
    ):
        return None
    is_conditional = any(
        item[0] in ("if", "in the event", "where", "should") and item.start() < right.start for item in causes
    )
    if freely and statement.at(
        r"[^;,¶]{0,60}?(?<!even )(?<! or )(?<!immediately )\bif (?!it gives|it so)", freely.end()
    ):
        is_conditional = is_conditional or not statement.at(r"[^;,¶]{0,60}\bor\b[^;,¶]{0,60}\bif\b", freely.end())
    parties = right.parties
    if freely and (right.verb.re.groups and (right.verb["verb"] or right.verb["able"])):
        parties = agent_of(statement, *statement.part(freely.start(), "[;¶]")) or parties
    doubt = "The right depends on a condition." if is_conditional else None
    if statement.at(f" {_A_PART}(?! or th)", right.verb.end()):
        doubt = "The right may cover only a part of the contract."
    tally.say(parties, statement, doubt)
    return (freely or any_time or right.verb).start()


def _is_notice(statement: Statement, place: int) -> bool:
    if statement.before(r"\b(?:first|initial|within|after|for) (?:the )?", place) and not statement.at(
        " (?:\\w+ ){0,2}notice", place + 1
    ):
        return False
    return bool(statement.at(_NOTICE_AFTER, place + 1) or statement.before(_NOTICE_BEFORE, place, 90))


def _notice(wording: Wording, statement: Statement, place: int, start: int, end: int) -> list[Figure]:
    """The notice in the same item of a list, else the one that the items share."""
    item = statement.part(place, r"[;；¶]|,? or (?:immediately|for cause|(?:up)?on #)")
    first_item = statement.find("[¶:]", start, place)
    for low, high in (item, (start, first_item.start()) if first_item else statement.part(place)):
        places = [
            at for at in statement.durations if max(low, start) <= at < min(high, end) and _is_notice(statement, at)
        ]
        places = [at for at in places if statement.at(_NOTICE_AFTER, at + 1)] or places
        if places:
            return [figure for at in places for figure in in_days(wording, statement.durations[at])]
    return []
