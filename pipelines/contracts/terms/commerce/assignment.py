"""Who may assign the contract without the other's consent."""

from pipelines.contracts.terms.commerce.actors import actor_of, agent_of, is_passive_denied
from pipelines.contracts.terms.commerce.statements import Statement, Wording
from pipelines.contracts.terms.commerce.tally import Tally
from pipelines.contracts.terms.model import Term

_THE_CONTRACT = (
    r"\b(?:this|the) (?:\w+ )?(?:agreement|contract)\b|these terms|\b(?:its|their|any|the|@'?s?) (?:\w+ ){0,3}"
    r"(?:rights|obligations|duties)\b"
    r"(?! (?:in|to|title)\b|,? title)"
)
_OBJECT = rf"(?:[^;]{{0,110}}?(?:{_THE_CONTRACT})| it\b| (?:\w+ly )?(?:without|with|only|freely)\b|[.;])"
_ACTIVE = r"\b(?:assign|novate|transfer(?= (?:this|its rights|any of its rights)))\b"
_PASSIVE = (
    r"\b(?:be|is|are)(?: not| \w+ly)*(?: \w+,| \w+ or)* (?P<verb>assigned|(?:non-?)?assignable|novated|transferred"
    r"|transferable)\b"
)
_NEEDS_CONSENT = (
    r"(?<!without )\b(?:with|subject to|upon|after|requires?|obtain\w*|needs?|unless|if)\b(?:(?!without)[^;]){0,60}\b"
    r"(?:consents?|approv\w+|permission|agrees)\b|(?<![未无不])(?:经|征得|取得)[^，；]{0,12}同意"
)
_ONLY_TO_SOME = (
    r"affiliat|subsidiar|successor|merge|acqui|substantially all|purchaser|group|parent|sale of|reorgani|lender"
    r"|financ|security|collateral|control"
    r"|receivable|right to (?:receive )?payment|\bif\b|in the event|关联|合并|收购|子公司"
)
_TO_ANYONE = (
    r"\bto any(?:one| (?:third party|person|other person))(?![^;]{0,40}\b(?:that|who|which|acquir|owning|succeed))"
    r"|\bfreely\b[^;]*including|任何第三"
)
_ANY_ASSIGNMENT = (
    r"\b(?:any|no) (?:\w+ )?assignment\b[^;]{0,120}(?:consent|approval)|^assignment\b[^;]{0,80}(?:requires|prohibited"
    r"|not permitted)"
)
_CONSENT_FIRST = (
    r"\b(?:obtain|needs?|requires?|have|get)\b[^;]{0,60}(?:consent|approval)[^;]{0,40}(?:before|to|prior to) assign"
)


def read_may_assign_freely(wording: Wording) -> Term | None:
    tally = Tally(wording, is_often_one_sided=True)
    for statement in wording.statements(
        "assign|novat|transfer|转让", "agreement|contract|right|terms|consent|合同|协议|权利"
    ):
        if statement.is_chinese:
            _chinese(tally, statement)
            continue
        _active(tally, statement)
        _passive(tally, statement)
        if (found := statement.find(_CONSENT_FIRST)) and (actor := actor_of(statement, found.start())):
            if not actor.is_denied:
                tally.deny(actor.parties, statement)
        elif (found := statement.find(_ANY_ASSIGNMENT)) and not (tally.said or tally.denied or tally.denied_in_part):
            tally.deny(agent_of(statement, *found.span()) or wording.names.everyone, statement, in_part=True)
    return tally.term()


def _active(tally: Tally, statement: Statement) -> None:
    for verb in statement.find_all(_ACTIVE):
        actor = actor_of(statement, verb.start()) if statement.at(_OBJECT, verb.end()) else None
        if actor is None or actor.is_role:
            continue
        if actor.is_denied:
            tally.deny(
                actor.parties, statement, in_part=bool(statement.find("except|provided|subject to|save|other than"))
            )
        elif statement.find(r"\b(?:may|can|right|entitled|free|permitted)\b", actor.start, verb.start()):
            _permit(tally, statement, actor.parties, actor.start)


def _passive(tally: Tally, statement: Statement) -> None:
    for verb in statement.find_all(_PASSIVE):
        start, end = statement.part(verb.start())
        is_relative = statement.before(r"\b(?:that|which|to|as|as it|the same) (?:\w+ )?", verb.start())
        if is_relative or not statement.find(_THE_CONTRACT, max(start, verb.start() - 200), verb.start()):
            continue
        if verb["verb"].startswith("transfer") and not statement.at(" ?(?:neither )?this ", start):
            continue
        agent = agent_of(statement, verb.end(), end)
        if is_passive_denied(statement, verb.start("verb"), start) or verb["verb"].startswith("non"):
            consenting = statement.find(
                r"(?:consent|approval) of @|@'s (?:\w+ ){0,3}(?:consent|approval)", verb.end(), end
            )
            bound = tally.wording.names.others(statement.parties_in(*consenting.span()) if consenting else ())
            tally.deny(agent or bound or tally.wording.names.everyone, statement, in_part=True)
        elif statement.before("(?:may|can) ", verb.start()) or verb["verb"].endswith("able"):
            is_for_all = agent is None and statement.find("freely|without|consent|successor|affiliate", start, end)
            _permit(tally, statement, tally.wording.names.everyone if is_for_all else agent or (), verb.start())


def _permit(tally: Tally, statement: Statement, parties: tuple[str, ...], place: int) -> None:
    """A right to assign only with consent, or only to an affiliate or a buyer of the business, is no free right."""
    start, end = statement.part(
        place,
        r"[;；](?! (?:provided|however|if))|,? (?:but|while|whereas|and) (?=@ (?:may|shall))"
        r"|(?:except|provided) that (?=@)",
    )
    if statement.is_chinese:
        start, end = statement.part(place, "[;；]|但")
    some = statement.find(_ONLY_TO_SOME, start, end) or statement.find(r"(?<!notice )\bto @(?!'s)", place, end)
    if (
        (some and not statement.find(_TO_ANYONE, place, end))
        or statement.find(_NEEDS_CONSENT, start, end)
        or statement.find(r"[:：] ?$")
    ):
        tally.deny(parties, statement, in_part=True)
    else:
        tally.say(parties, statement)


def _chinese(tally: Tally, statement: Statement) -> None:
    for verb in statement.find_all("转让"):
        start, end = statement.part(verb.start(), "[;；，]")
        actor = actor_of(statement, verb.start())
        if (
            not actor
            or not statement.find("本合同|本协议|合同权利|权利.?义务", start, end)
            or statement.find("知识产权|数据|所有权", start, end)
        ):
            continue
        if actor.is_denied:
            tally.deny(actor.parties or tally.wording.names.everyone, statement, in_part=bool(statement.find("但|除")))
        elif statement.find("有权|可", start, verb.start()) or statement.find(_NEEDS_CONSENT):
            _permit(tally, statement, actor.parties, verb.start())
