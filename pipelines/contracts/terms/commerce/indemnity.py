"""Who gives an indemnity."""

import re

from pipelines.contracts.terms.commerce.actors import GROUP, actor_of, agent_of, is_passive_denied
from pipelines.contracts.terms.commerce.liability import payers_to
from pipelines.contracts.terms.commerce.statements import Statement, Wording
from pipelines.contracts.terms.commerce.tally import Tally
from pipelines.contracts.terms.model import Term

_ACTIVE = (
    r"\bindemnif(?:y|ies)\b|(?<=responsible for )indemnifying|\b(?:holds?|saves?|keeps?)"
    r"(?= [^;]{0,160}?\b(?:harmless|indemnified)\b)"
    r"|\b(?:gives?|provides?|grants?|offers?|owes?)(?= (?:@ (?:with )?)?(?:an?|no|any|the following|full|mutual"
    r"|reciprocal) (?:\w+ )?indemni(?:ty|ties|fication)\b)"
)
_IN_OTHER_WORDS = (
    r"\b(?:defends?|reimburses?|compensates?|protects?|covers?|makes? good|make @ whole|bears?|pays?|meets?"
    r"|(?:be|is) (?:solely |fully )?(?:responsible|liable)|answers? for)\b"
)
_OUTSIDE_CLAIM = (
    r"third.part(?:y|ies)'? (?:\w+ ){0,3}(?:claim|action|suit|demand|proceeding)"
    r"|(?:claim|action|suit|proceeding)s? [^;]{0,40}(?:by|from|of) (?:a |any )?third.part"
    r"|(?:claim|action|suit|proceeding)s? [^;]{0,30}against @|defends? @|(?:claim|allegation)s? [^;]{0,60}infring"
    r"|third party (?:sues|claims|brings)|@ is sued"
)
_PASSIVE = r"\b(?:be|is|are)(?: \w+ly| kept| defended(?:,| and))* (?P<verb>indemnified|held harmless|saved harmless)\b"
_ENTITLED = (
    r"(?:(?:is|are|be) entitled to|claim|receives?|benefits? (?:of|from)|has|have) (?:an? |full )?indemni(?:ty"
    r"|fication) "
    rf"(?:from|by) ({GROUP})"
)
_IS_GIVEN = (
    r"(?:indemni(?:ty|fication) (?:is|shall be) (?:given|provided)|@ (?:shall|will) be (?:reimbursed"
    rf"|compensated)) by ({GROUP})"
)
_NONE = (
    r"\bno indemnit(?:y|ies)(?: \w+)? (?:is|are|shall be|will be|appl)|\b(?:contains|includes|creates"
    r"|there (?:is|are)) no indemni"
    r"|\bnothing in [^;]{0,70}(?:to indemnify|an indemnity|any indemni)"
)
_IN_PART = (
    r"\b(?:for|if|to the extent|unless|where|with respect|in respect|except|under (?:this )?(?:section|clause)"
    r"|arising|against|from)\b"
)
_BY_ROLE = r"indemnif(?:y|ied)\b.*\b(?:against|from)\b|@'s indemnity|indemni\w+ [^;]{0,30}(?:by|from) @|reimbursed by @"
_ACTIVE_ZH = "赔偿|补偿|免受|免于|免遭|不受损害|抗辩|承担|负责"
_OUTSIDE_CLAIM_ZH = (
    "第三[方人][^。；]{0,30}(?:索赔|主张|诉讼|起诉|请求|指控|追索)|(?:侵犯|侵害)第三[方人]|免受[^。；]{0,12}(?:损|索赔)"
)


def read_indemnifies(wording: Wording) -> Term | None:
    tally, by_role = Tally(wording), []
    for statement in wording.statements("indemni|harmless|defend|third|sued|infring|第三|免受"):
        if statement.is_chinese:
            _chinese(tally, statement)
        elif statement.find(_NONE):
            tally.deny(wording.names.everyone, statement, in_part=bool(statement.find(_IN_PART)))
        elif not _active(tally, statement) | _passive(tally, statement) and not _in_other_words(tally, statement):
            by_role += [statement.sentence] if statement.find(_BY_ROLE) else []
    tally.unsure += [] if tally.said else by_role
    return tally.term()


def _active(tally: Tally, statement: Statement) -> bool:
    """Whether it was understood."""
    is_read = False
    for verb in statement.find_all(_ACTIVE):
        actor = actor_of(statement, verb.start())
        if actor is None or actor.is_role or _is_supposed(statement, actor.start):
            continue
        if actor.is_denied or statement.at(" (?:@ )?no ", verb.end()):
            in_part = statement.find(_IN_PART, verb.end()) or statement.find(r"except|\bif\b", 0, verb.start())
            if not in_part or actor.parties == tally.wording.names.everyone:
                tally.deny(actor.parties, statement, in_part=bool(in_part))
        elif actor.parties or not is_read:
            tally.say(actor.parties, statement)
        is_read = True
    return is_read


def _is_supposed(statement: Statement, subject: int) -> bool:
    return bool(statement.before(r"\b(?:if|which|whether|where|when|extent|extent that) ", subject))


def _passive(tally: Tally, statement: Statement) -> bool:
    is_read = False
    for verb in statement.find_all(_PASSIVE):
        start, end = statement.part(verb.start())
        agent = agent_of(statement, verb.end(), end)
        if agent is None or (
            statement.before(r"\b(?:to|which|who) (?:\w+ )?", verb.start()) and not _is_owed(statement, verb)
        ):
            continue
        if is_passive_denied(statement, verb.start("verb"), start):
            continue
        if not agent and _is_mutual(statement, verb):
            agent = payers_to(tally.wording, statement.parties_in(start, verb.start()))
        tally.say(agent, statement)
        is_read = True
    for found in statement.find_all(_IS_GIVEN):
        if not statement.find(r"\b(?:no|not|if|unless)\b", 0, found.end()) and statement.find(
            f"indemni|{_OUTSIDE_CLAIM}"
        ):
            tally.say(statement.parties_in(*found.span(1)), statement)
            is_read = True
    for found in statement.find_all(_ENTITLED):
        if (actor := actor_of(statement, found.start())) and not actor.is_denied and not actor.is_role:
            is_mutual = actor.parties == tally.wording.names.everyone
            tally.say(statement.parties_in(*found.span(1)) or (actor.parties if is_mutual else ()), statement)
            is_read = True
    return is_read


def _is_owed(statement: Statement, verb: re.Match[str]) -> bool:
    return bool(statement.before(r"@ (?:is|are|shall be|will be|has)(?: entitled| the right)? to ", verb.start()))


def _is_mutual(statement: Statement, verb: re.Match[str]) -> bool:
    return any(item.kind == "other" for item in statement.mentions_in(verb.end(), verb.end() + 40))


def _in_other_words(tally: Tally, statement: Statement) -> bool:
    """A promise to meet another's losses from a third party's claim is an indemnity by any name."""
    if not statement.find(_OUTSIDE_CLAIM) or statement.find(
        r"\b(?:may|right to|option|insurance|indemni\w+|own counsel)\b"
    ):
        return False
    for verb in statement.find_all(_IN_OTHER_WORDS):
        actor = actor_of(statement, verb.start())
        if actor and actor.parties and not actor.is_denied and not _is_supposed(statement, actor.start):
            is_plain = statement.find(
                r"\b(?:defends?|reimburses?|compensates?|protects?|covers?|make) @|against @|@'s (?:loss|cost)"
                r"|@ (?:suffers|incurs)|(?:suffered|incurred) by @"
            )
            if is_plain and statement.find(
                r"loss|damages|costs|award|judgment|settlement|defends? @|protects? @|@ whole"
            ):
                tally.say(actor.parties, statement, "The word “indemnify” is not used.")
            elif not tally.said:
                tally.unsure.append(statement.sentence)
            return True
    return False


def _chinese(tally: Tally, statement: Statement) -> None:
    if not statement.find(_OUTSIDE_CLAIM_ZH):
        return
    for verb in statement.find_all(_ACTIVE_ZH):
        actor = actor_of(statement, verb.start())
        is_promised = actor and statement.find("应|须|由@|同意|承诺|保证|负责|将", actor.start - 1, verb.end())
        if actor and is_promised and not actor.is_denied and not statement.before("要求|请求|主张|提出", verb.start()):
            is_demanded = statement.find("有权", actor.start, verb.start())
            tally.say(() if is_demanded else actor.parties, statement)
