"""Who is bound to deal with nobody else."""

from pipelines.contracts.terms.commerce.actors import actor_of
from pipelines.contracts.terms.commerce.statements import Statement, Wording
from pipelines.contracts.terms.commerce.tally import Tally
from pipelines.contracts.terms.model import Term

_EXCLUSIVE = r"(?<!non-)(?<!non )(?<!non- )(?<!co-)(?<!not )\b(?:exclusive|sole)\b"
_ROLE = (
    r"(?:supplier|provider|distributor|reseller|agent|vendor|source|partner|dealer|manufacturer|licensee"
    r"|representative|sponsor|customer|purchaser|carrier|contractor)"
)
_IN_A_ROLE = rf"{_EXCLUSIVE}(?:,? [\w-]+){{0,4}}? {_ROLE}\b"
# Each of these binds its subject.
_PROMISES = (
    rf"\b(?:appoints?|engages?|designates?|retains?|names?|uses?)\b(?=[^;]{{0,110}}?(?:{_IN_A_ROLE}"
    r"|on an exclusive basis|@ exclusively))"
    r"|\bgrants?\b(?! of)(?=[^;]{0,130}?(?<!non-)(?<!non )(?<!non- )(?<!co-)\b(?:exclusive\b[^;]{0,90}?\b"
    r"(?:licen[cs]e|rights?)\b|exclusivity))"
    r"|\b(?:purchase|buy|obtain|procure|source|order|sell|supply|provide|deal|work|manufacture|distribute)s?\b"
    r"(?=[^;]{0,110}?(?:\b(?:exclusively|solely|only) (?:from|to|with|through) @(?!'s)|exclusively for @"
    r"|(?:from|to|with) @ (?:exclusively|alone|only)"
    r"|(?:all|100%) (?:of )?(?:its|their|@'s) (?:\w+ ){0,2}(?:requirements|needs)[^;]{0,80}from @))"
    r"|(?<=exclusively )(?:purchase|buy|sell|supply|use|source)\b"
)
_FORBIDDEN = (
    r"\b(?:purchase|buy|obtain|procure|source|appoint|engage|sell|supply|provide|distribute|market|promote)\b"
    r"(?=[^;]{0,110}?"
    rf"(?:\b(?:any other|another) (?:\w+ )?{_ROLE}|\bcompetitors? of @|@'s competitors"
    r"|(?:anyone|any (?:\w+ ){1,3})\s?(?:other than|but|except) @"
    r"|(?:similar|competing|competitive|equivalent|the same) (?:\w+ )?(?:products|goods|services)[^;]{0,40}\b(?:from"
    r"|to|for) any|from any(?:one else| third party)))"
)
_HOLDS = (
    r"\b(?:be|is|act as|acts as|serve as|remain)\b(?= (?:appointed (?:as )?)?(?:the|@'s|@) "
    rf"(?:sole and )?{_IN_A_ROLE})|\b(?:have|has)(?= the (?:sole and )?exclusive right to (?:sell|market|distribute"
    r"|supply|provide|promote))"
)
_NONE = (
    r"\b(?:agreement|contract|relationship|arrangement|appointment|engagement)(?: between @)? (?:is|shall be"
    r"|will be) (?:non-? ?|not (?:an )?)exclusive"
    r"|\bnothing in [^;]{0,90}\b(?:exclusivity|exclusive (?:relationship|arrangement|dealing|basis))|\bno exclusivity"
    r"|\bneither @ [^;]{0,50}exclusivity|(?:not|no) [^;]{0,25}exclusive (?:relationship|arrangement)"
    r"|(?:合同|协议|合作)[^，；]{0,8}(?:非独家|非排他|不具有?排他)"
)
_NOT_EXCLUSIVE = r"\bappoints?\b(?=[^;]{0,90}non-? ?exclusive)"
_ABOUT_SOMETHING_ELSE = r"confidential information|jurisdiction|\bremed|\bdefen[cs]e|prosecut|\boption\b"
_GRANTS_ZH = (
    "(?:授予|授权|指定|委托|委任|任命)(?=[^；]{0,30}(?<!非)(?:独家|唯一|排他|独占))|(?:仅|只能|只|独家)(?:向|从)@"
)
_FORBIDDEN_ZH = (
    "(?:向|从|与|委托|授权|指定)(?:任何)?(?:其他|第三)[^，；]{0,14}(?:采购|购买|销售|供应|代理|经销|同类|类似)"
)


def read_exclusivity_binds(wording: Wording) -> Term | None:
    tally = Tally(wording, is_often_one_sided=True)
    cues = (
        "exclusiv|sole |solely|only from|only to|requirements|any other|another|anyone|competi|独家|唯一|排他|独占"
        "|采购|购买|同类|代理"
    )
    verbs = "exclusiv|sole |purchase|buy|obtain|procure|source|appoint|engage|sell|suppl|provide|distribut|方"
    for statement in wording.statements(cues, verbs):
        if statement.find(_NONE):
            tally.deny(wording.names.everyone, statement, in_part=True)
        elif not statement.find(_ABOUT_SOMETHING_ELSE):
            _weigh(tally, statement)
    return tally.term()


def _weigh(tally: Tally, statement: Statement) -> None:
    promises, forbidden = (_GRANTS_ZH, _FORBIDDEN_ZH) if statement.is_chinese else (_PROMISES, _FORBIDDEN)
    for pattern, when_denied in ((promises, False), (forbidden, True)):
        for verb in statement.find_all(pattern):
            actor = actor_of(statement, verb.start())
            is_optional = actor and not when_denied and statement.find(r"\bmay\b|right to", actor.start, verb.start())
            if actor and actor.is_denied == when_denied and not is_optional and (actor.parties or not when_denied):
                tally.say(actor.parties, statement)
    holds = "[为是](?=[^，；]{0,24}(?<!非)(?:独家|唯一)[^，；]{0,6}(?:商|代理))" if statement.is_chinese else _HOLDS
    for verb in statement.find_all(holds):
        actor = actor_of(statement, verb.start())
        is_said = any(span == statement.sentence for _, span in tally.said)
        if actor and actor.parties and not actor.is_denied and not is_said:
            others = tally.wording.names.others(actor.parties)
            tally.say(others if len(others) == 1 else (), statement)
    for verb in statement.find_all(_NOT_EXCLUSIVE):
        if actor := actor_of(statement, verb.start()):
            tally.deny(actor.parties, statement, in_part=True)
