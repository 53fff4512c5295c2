"""The interest on late payment, in per cent a year."""

from collections.abc import Iterator

from pipelines.contracts.terms.commerce.statements import Statement, Wording
from pipelines.contracts.terms.commerce.sums import Number, find_percentages
from pipelines.contracts.terms.commerce.tally import Figure, settled
from pipelines.contracts.terms.model import Reading, Term
from pipelines.values.numbers import plain_number

_CHARGE = (
    r"(?<!and )(?<!best )(?<!security )(?<!ownership )\binterest\b(?! in\b| of @)|\band interest (?:at|shall|will|on)\b"
    r"|\b(?:late|finance|service|delinquency)[ -](?:payment )?(?:charge|fee|penalt)|late payments? [^;]{0,40}"
    r"(?:charge|fee|bear|accrue|incur)"
    r"|(?:overdue|past.due|unpaid) [^;]{0,50}(?:charge|bear|accrue|incur|attract|carr)|利息|违约金|滞纳金|利率|罚息"
)
_LATE = (
    r"\b(?:late|overdue|past.due|unpaid|not (?:\w+ ){0,2}(?:paid|made|received|pay)|delinquen\w+|arrears|due date"
    r"|when due|date due"
    r"|fail\w* to (?:\w+ ){0,2}pay\w*|default interest|outstanding (?:amount|balance|sum|invoice)s?)\b"
    r"|(?:逾期|迟延|延迟|延期|拖延)(?:支付|付款|未付|未支付|付清|款|利息|金额|部分)|未[^，；]{0,16}(?:支付|付款|付清)"
    r"|拖欠|欠款|应付未付|未付"
)
_LATE_DELIVERY = r"late deliver|delay(?:ed)? (?:in )?deliver|(?:逾期|迟延|延迟|延期)(?:交|完|供|发货|提供)"
_PERIODS = {
    r"annum|annual|year|p\.a\b|\bapr\b|年": 1,
    r"month|mensem|月": 12,
    r"week|周": 52,
    r"\bday|daily|diem|日|天": 365,
}
_PER = (
    r"(?: (?:percent|interest|simple interest|late \w+|(?:of|on) [^,;%]{1,50}?))?,? ?(?:\(|/ ?"
    r"|(?:per|a|an|each|every|for each|for every) )?(?:calendar |full )?"
)
_BASE_RATE = (
    r"\b(?:base|prime|reference|bank|discount|statutory|cash|refinancing|funds|lending) rate|\bprime\b|libor|euribor"
    r"|sofr|sonia"
    r"|lpr|贷款市场报价|基准利率|贷款利率"
)


def read_late_interest(wording: Wording) -> Term | None:
    figures: list[Figure] = []
    unsure = []
    cues = (
        "interest|late |late-|overdue|past due|past-due|unpaid|finance charge|service charge|利息|违约金|滞纳金|利率"
        "|罚息"
    )
    for statement in wording.statements(
        cues, "due|late|paid|pay|arrears|delinq|default|outstanding|付|欠|款", asides=True
    ):
        for start, end in dict.fromkeys(statement.part(item.start()) for item in statement.find_all(_CHARGE)):
            if statement.find(_LATE, 0, end) and not statement.find(_LATE_DELIVERY, start, end):
                found = list(_rates(wording, statement, start, end))
                figures += found
                if not found and statement.find(r"\brate\b|%|percent|\bact\b|statutory|利率|分之", start, end):
                    unsure.append(statement.sentence)
    return settled(wording, figures, unsure)


def _rates(wording: Wording, statement: Statement, start: int, end: int) -> Iterator[Figure]:
    is_margin = bool(statement.find(_BASE_RATE, start, end))
    for rate in find_percentages(statement.shape[:end]):
        if rate.start < start or statement.before("(?:不超过|不得超过|上限为|最高)[^，；]{0,12}", rate.start):
            continue
        times, stop = _times_a_year(statement, rate, is_margin)
        is_multiple = statement.at(r" of (?:the )?(?:\w+ ){0,3}(?:rate|prime)", rate.end) or statement.find("上浮|倍")
        if times and not (is_margin and is_multiple):
            reading = Reading(
                value=plain_number(rate.value * times),
                read_by="pattern" if times == 1 else "derived",
                evidence=wording.contract.quote(*statement.span(rate.start, stop)),
            )
            yield Figure(reading, 0, "This is a margin: a base rate comes on top of it." if is_margin else None)


def _times_a_year(statement: Statement, rate: Number, is_margin: bool) -> tuple[int | None, int]:
    """How often the rate is charged, and where the words that say so end."""
    for period, times in _PERIODS.items():
        if found := statement.at(rf"{_PER}(?:{period})[a-z]*", rate.end):
            return times, found.end()
    if statement.is_chinese:
        stated = statement.find_all(
            "(?:每|按|[按以]照?每?)[^，；]{0,4}?[年月周日天#]|[年月日](?:利率|息|化|万分|千分)", 0, rate.end
        )
        words = stated[-1] if stated else None
    else:
        words = statement.before(
            r"(?:annual|yearly|monthly|daily|weekly|per annum|per month) (?:\w+ ){0,3}(?:of|to|is) [a-z -]*\(?",
            rate.start,
            90,
        )
    if not words:
        return 1 if is_margin else None, rate.end
    if words[0].endswith("#"):
        duration = statement.durations[words.end() - 1]
        return {"days": 365, "months": 12}.get(duration.unit) if duration.count == 1 else None, rate.end
    named = (times for period, times in _PERIODS.items() if statement.find(period, *words.span()))
    return next(named, 1 if is_margin else None), rate.end
