"""Who does not answer for indirect loss."""

import re

from pipelines.contracts.terms.commerce.actors import NEVER, actor_of
from pipelines.contracts.terms.commerce.liability import owner_of, payers_to
from pipelines.contracts.terms.commerce.statements import Statement, Wording
from pipelines.contracts.terms.commerce.tally import Tally
from pipelines.contracts.terms.model import Term

_INDIRECT = (
    r"\b(?:indirect|consequential)\b(?=[^;]{0,200}\b(?:loss|damage))|(?:loss|damage)[^;]{0,40}\b(?:indirect"
    r"|consequential)\b|间接(?:损|的|或|、|经济)"
)
_ANSWERS = (
    r"\b(?:(?:be|is|are)(?: not)?(?: held)? (?:liable|responsible)|(?:have|has|accepts?|assumes?|bears?|incurs?) "
    r"(?:any |no )?(?:liability|responsibility)"
    r"|(?P<drops>excludes?|disclaims?)|(?P<waives>waives?)|(?P<claims>recover|claim|seek|be entitled to))\b"
)
_ARE_EXCLUDED = (
    r"\b(?:is|are|be)(?: \w+ly| hereby)? (?:excluded|disclaimed|waived|not recoverable)|\bno liability\b"
    r"|liability [^;]{0,60}(?:not (?:include|extend|cover)|excludes)|(?:^|, )no [^;]{0,90}recoverable"
)


def read_indirect_loss(wording: Wording) -> Term | None:
    tally = Tally(wording)
    for statement in wording.statements("indirect|consequential|间接"):
        if loss := statement.find(_INDIRECT):
            (_chinese_indirect if statement.is_chinese else _english_indirect)(tally, statement, loss.start())
    return tally.term()


def _english_indirect(tally: Tally, statement: Statement, loss: int) -> None:
    names = tally.wording.names
    verbs = statement.find_all(_ANSWERS, 0, loss)[::-1] + statement.find_all(_ANSWERS, loss)
    for verb in verbs:
        actor = actor_of(statement, verb.start())
        if not actor or (not actor.parties and (verb["drops"] or verb["claims"])):
            continue
        is_denied = actor.is_denied or bool(re.search(r"\bnot?\b", verb[0]))
        if is_denied != bool(verb["drops"] or verb["waives"]):
            is_claimant = verb["waives"] or verb["claims"]
            tally.say(payers_to(tally.wording, actor.parties) if is_claimant else actor.parties, statement)
            return
        if (
            not is_denied
            and statement.find("includ", verb.end(), loss)
            and not statement.find("exclud|except|not ", verb.end(), loss)
        ):
            tally.deny(actor.parties, statement, in_part=True)
            return
    if statement.find(_ARE_EXCLUDED):
        nouns = statement.find_all("liability")
        owner = owner_of(tally.wording, statement, nouns[0]) if nouns else None
        tally.say(
            owner or (() if len(statement.parties_in(0, len(statement.shape))) == 1 else names.everyone), statement
        )
    elif statement.find(rf"(?:\b(?:not|neither|no)\b|{NEVER})[^;]{{0,120}}liab") and not statement.find(
        "not apply|indemnif"
    ):
        tally.unsure.append(statement.sentence)


def _chinese_indirect(tally: Tally, statement: Statement, loss: int) -> None:
    start, end = statement.part(loss)
    if verb := statement.find("不承担|不负|不予?赔偿|不对|不就|不向|无[需须]|概不|不包[括含]", start, end):
        actor = actor_of(statement, verb.start())
        named = statement.parties_in(start, verb.start())
        tally.say((actor.parties if actor else ()) or named or tally.wording.names.everyone, statement)
