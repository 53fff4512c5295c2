"""How long there is to cure a breach."""

import re

from pipelines.contracts.terms.commerce.statements import Statement, Wording
from pipelines.contracts.terms.commerce.tally import Figure, in_days, settled
from pipelines.contracts.terms.model import Term

_CURE = (
    r"\b(?:(?:un)?(?:cured?|remedied|rectified|corrected)|curing|remedying|rectify|(?:to|not|and|shall|must|will) "
    r"(?:remedy|correct|fix)|(?:remedies|cures) (?:it|the|such)|put (?:it )?right|made? good|continu(?:es|ing|e) "
    r"(?=for|un|more|beyond))|纠正|改正|补救|整改|补正"
)
_NO_CHANCE = (
    r"(?:cannot|incapable of|not capable of) (?:be |being )?|(?:proceedings?|bankruptcy|insolvency|event) (?:\w+ ){0,2}"
)
_BREACH = r"breach|default|violat|failure|non.?complian|cure period|违约|违反"
_CURE_LEAD = (
    r"\b(?:within|for|of|after|in|than|has|have|beyond|following|given|allowed|least|is|be)(?: (?:a|the|such))?"
    r"(?: (?:further |cure |grace )?period of)? "
)


def read_cure_days(wording: Wording) -> Term | None:
    figures: list[Figure] = []
    unsure = []
    for statement in wording.statements(
        "cure|curing|remed|rectif|correct|right|good|continu|纠正|改正|补救|整改|补正",
        "breach|default|violat|fail|complian|cure period|违|催告|通知",
    ):
        cures = [item for item in statement.find_all(_CURE) if not statement.before(_NO_CHANCE, item.start(), 80)]
        ends = statement.find(
            r"(?:terminate|cancel|\bend)\b(?! the (?!agreement|contract|term))|terminat(?:ed|ion)|解除|终止"
        )
        if (
            not cures
            or not (statement.find(_BREACH) or (ends and statement.is_chinese))
            or statement.find("force majeure")
        ):
            continue
        if not ends and not statement.find(r"\b(?:un)?cure|material|default|违约"):
            continue
        places = dict.fromkeys(place for cure in cures if (place := _cure_period(statement, cure)) is not None)
        for place in places:
            start, end = statement.part(place, "[;；¶]")
            is_payment = statement.find(r"\bpay|monetary|付款", start, end) and not statement.find(
                "material|other than|non-monetary", start, end
            )
            doubt = "This period may be only for a failure to pay." if is_payment else None
            figures += in_days(
                wording, statement.durations[place], (0 if ends else 1) + (2 if is_payment else 0), doubt
            )
        if not places and ends and statement.find(r"#|\bdays\b"):
            unsure.append(statement.sentence)
    return settled(wording, figures, unsure)


def _cure_period(statement: Statement, cure: re.Match[str]) -> int | None:
    start, end = statement.part(cure.start(), "[;；¶]")
    later = [place for place in statement.durations if cure.end() <= place < min(end, cure.end() + 110)]
    earlier = [place for place in statement.durations if max(start, cure.start() - 170) <= place < cure.start()]
    if statement.is_chinese:
        is_before = earlier and cure.start() - earlier[-1] < 14
        return earlier[-1] if is_before else next((place for place in later if place - cure.end() < 8), None)
    if (
        earlier
        and statement.at(
            r"[ -](?:cure|grace|remedy)|[^,;#]{0,90}?(?:to|which to) (?:cure|remedy|rectify|correct|fix|put)",
            earlier[-1] + 1,
        )
        and statement.before(r"(?:has|have|given|allowed|a|the|of|least|than) ", earlier[-1])
    ):
        return earlier[-1]
    if later and not statement.find("terminat|dismiss|insolv|bankrupt", cure.end(), later[0]):
        is_led = statement.before(_CURE_LEAD, later[0]) or statement.at(" (?:after|from|following|of)", later[0] + 1)
        return later[0] if is_led else None
    is_referred_to = statement.at(r"[^;#]{0,60}\b(?:that|such|the|said|this) (?:\w+ )?(?:period|time)", cure.end())
    return (
        earlier[-1]
        if earlier and (is_referred_to or statement.before(r"within (?:a period of )?", earlier[-1]))
        else None
    )
