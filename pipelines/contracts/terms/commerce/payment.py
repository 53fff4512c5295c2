"""How many days there are to pay."""

import re
from collections.abc import Iterator

from pipelines.contracts.terms.commerce.statements import Statement, Wording
from pipelines.contracts.terms.commerce.tally import Figure, in_days, settled
from pipelines.contracts.terms.durations import Duration, find_durations
from pipelines.contracts.terms.model import Term

_CUES = "打入|打款|pay|paid|due|settle|remit|net |net-|net3|net6|credit|invoice|bill|付|结清|结算|账期|帐期|月结|汇"
_MONEY = (
    r"\b(?:invoic|fees?\b|amounts?\b|payments?\b|charges?\b|prices?\b|sums?\b|bills?\b|balance|rent\b|compensation"
    r"|accounts?\b|mon(?:ey|ies)|remuneration|consideration)"
)
_HELPER = (
    r"\b(?:shall|will|must|should|may|(?:agrees?|undertakes?|is|are|has|have|needs?)(?: required| obliged"
    r"| expected)? to|is|are|has|have|becomes?|falls?)"
)
_PAYS = (
    r"(?:,[^,;]{1,80},)?(?: (?:be|become|fall|also|then|each|all|\w+ly))* (?:pay|paid|payable|(?P<due>due)|settled?"
    r"|remit(?:ted)?"
    r"|(?:transfer|wire)(?= [^;#]{0,20}(?:amount|fee|sum|price))|clear(?:ed)?|discharged?|(?:make|effect|send|submit"
    r"|issue|render|tender) (?:[\w-]+ ){0,3}payments?|(?P<made>made|received?|effected|required|expected|reach))\b"
)
_PREDICATE = (
    rf"{_HELPER}\b|\b(?:if|unless|where|when|fails?)\b|@ (?=pays|settles|remits)|\b(?:please|to)(?= pay\b| be paid\b)"
    r"|(?:\band|,)(?= (?:be )?(?:pay|paid|payable|due|settled?|notify|deliver|submit|provide|send|issue|raise"
    r"|report)\b)"
    r"|\b(?:payments?|invoices?|fees|balance|amounts?)(?= (?:due|payable) (?:with)?in | (?:due|payable) #)"
)
_PAYMENT_WITHIN = (
    r"(?:^|[,;:.] |\band )(?:payment|settlement)(?: of [\w ]{1,30}?)?(?: follows| takes place| occurs)? within "
)
_RELATIVE = r"\b(?:that|which|as|it|they)(?: @)? "
_WITHIN = (
    r"\b(?:within|inside|at|later than|more than|before|in|due|payable|paid|pay|net|by|of|allowed|has|have)"
    r"(?: (?:a|the|an) (?:\w+ )?(?:period|term|maximum) of| the)? "
)
_FROM = r"(?: period)? (?:after|from|of|following|net|end of)\b"
_LABELLED = (
    r"\b(?:(?:payment|credit|settlement) (?:terms?|period|deadline|window|due date)|terms? of payment|due date"
    r"|(?:time|deadline|period|date) (?:for|to) pay\w*|invoices? matures?|payment(?=:)|terms(?= are net| of))"
    r"(?:[^#;,]{0,45}?(?: is| are| be| of| means| falls|:))? ?[:-]? ?(?:within |net |strictly )?|\bnet "
)
_LABEL_AFTER = (
    r"[ -](?:(?:payment|credit) (?:terms?|period)|credit\b|terms\b|net\b)|[^;#]{0,70}? (?:in which "
    r"|within which )?to (?:pay|settle|remit|make payment)\b"
)
_NOT_FROM_THE_BILL = (
    r"(?: period)? (?:(?:prior|before|in advance|notice|written notice|overdue|late|past)\b"
    r"|(?:after|from|of|following) (?:\w+'?s? ){0,4}?"
    r"(?:terminat|expir|due date|becom|demand|judg|award|resol|determin))"
)
_ASIDE_FROM_THE_PRICE = (
    r"\b(?:refund|damages|breach|prior to the terminat|service credit|audit|underpa|overpa|deficienc|shortfall|indemn"
    r"|penalt|rebate|true.up"
    r"|subcontractors|"
    r"(?:upon|on|after|following) (?:the |any |such )?(?:terminat|expir)|disputed amount|insurance|severance)"
)
_SECONDARY = r"\b(?:expenses|taxes|deposit|advance payment|royalt|commission|costs|interest|shared?\b|quarter)"
_MONTHS_END = (
    r"end of (?:the |each |that )?(?:calendar )?(?:month|quarter)|month.end|each (?:calendar )?(?:month|quarter)\b"
    r"(?! in advance)|\beom\b|月结|月底"
)
_NET = (
    r"\bnet[ -]?(?=\d|[a-z]+ty|ten\b|fifteen|seven|fourteen)(?P<count>\d{1,3}(?![\d%]|[.,]\d)"
    r"|[a-z]+(?:[ -](?:five|one))?(?: ?\(\d+\))?)"
)
_NTH_DAY = (
    r"(?:(?P<count>\d{1,3})(?:st|nd|rd|th)\)?|(?P<word>[a-z-]+th)) (?P<kind>business |working |calendar )?day"
    r"(?= (?:after|following|from))"
)
_ON_RECEIPT = (
    r"\b(?:invoices?|fees|payments?) (?:is|are|shall be|will be) (?:due|payable)(?: and payable)? (?:immediately )?"
    r"(?P<words>(?:up)?on (?:receipt|presentation))"
)
_PAYS_ZH = "(?<![交预垫])付(?:款|清|给|讫|至|全|货款)|支付|结清|结算|汇入|汇至|打入|打款|缴纳|给付"
_OTHER_ZH = "开具|提供|交付|交货|发货|提出|通知|退还|返还|提交|完成|验收|核对|确认|异议"
_LABELLED_ZH = "(?:(?:付款|支付|结算)(?:期限|周期|期|条件|方式|时间)|[账帐]期|月结)[^#，；]{0,20}"
_SIDE_ZH = "违约金|赔偿|退还|返还|滞纳金|利息|逾期|未能?(?:在|按|于)|解除|终止"
_SOME_OTHER_PAYMENT = 3  # a rank
_ORDINALS = {
    "tenth": 10,
    "fourteenth": 14,
    "fifteenth": 15,
    "twentieth": 20,
    "thirtieth": 30,
    "forty-fifth": 45,
    "sixtieth": 60,
    "ninetieth": 90,
}


def read_payment_days(wording: Wording) -> Term | None:
    figures: list[Figure] = []
    unsure = []
    for sentence in wording.sentences_with(_CUES, "day|net|month|week|receipt|presentation|日|天|月|周"):
        statement = wording.statement(sentence)
        found = list(_chinese(wording, statement) if statement.is_chinese else _english(wording, statement))
        figures += [item for item in found if item.rank < _SOME_OTHER_PAYMENT]
        if not found and _seems_to_say(statement):
            unsure.append(sentence)
    # A period for some other payment must not stand in for an unreadable one for invoices.
    return settled(wording, [item for item in figures if item.rank < 2 or not unsure], unsure)


def _seems_to_say(statement: Statement) -> bool:
    if statement.is_chinese:
        return bool(statement.find(_PAYS_ZH) and statement.find("[#日天]之?内") and not statement.find(_SIDE_ZH))
    return bool(
        statement.find(r"\b(?:pay|paid|payable|payments?|due|settle\w*|remit\w*|funds)\b")
        and statement.find(r"invoic|\bbill|payment terms")
        and statement.find(r"#|\bdays?\b")
        and not statement.find(rf"{_ASIDE_FROM_THE_PRICE}|\b(?:interest|terminate|suspend|dispute)\b")
    )


def _english(wording: Wording, statement: Statement) -> Iterator[Figure]:
    doubt = "It runs from the end of a month or a quarter." if statement.find(_MONTHS_END) else None
    for place, duration in [*statement.durations.items(), *_nth_days(statement)]:
        start, end = statement.part(place, "[;]|, (?:and|but) (?!\\w+ (?:with)?in #)")
        is_labelled = statement.before(_LABELLED, place, 90) or (
            (after := statement.at(_LABEL_AFTER, place + 1))
            and statement.find(r"pay|invoic|credit|settle", start, end)
            and (
                len(after[0]) < 7
                or " to " not in after[0]
                or statement.before(r"(?:has|have|allowed|given|(?:allows?|gives?|grants?) @) ", place)
            )
        )
        if statement.at(_NOT_FROM_THE_BILL, place + 1) or statement.find(_ASIDE_FROM_THE_PRICE, start, end):
            continue
        if duration.unit != "years" and (is_labelled or _is_time_to_pay(statement, place)):
            rank = _rank(statement, start, end, bool(is_labelled))
            yield from in_days(wording, duration, rank, doubt if statement.find(_MONTHS_END, place, end) else None)
    for net in statement.find_all(_NET):
        if statement.find(r"pay|invoic|terms|due|bill|fees|^net") and (days := find_durations(f"{net['count']} days")):
            start, end = statement.span(*net.span())
            yield from in_days(wording, days[0]._replace(start=start, end=end), 0, doubt)
    if (found := statement.find(_ON_RECEIPT)) and not statement.durations:
        yield from in_days(wording, Duration(*statement.span(*found.span("words")), 0, "days"), 1)


def _nth_days(statement: Statement) -> Iterator[tuple[int, Duration]]:
    for found in statement.find_all(_NTH_DAY):
        is_business = found["kind"] in ("business ", "working ")
        span = statement.span(*found.span())
        if count := int(found["count"] or _ORDINALS.get(found["word"], 0)):
            yield found.end() - 1, Duration(*span, count, "business days" if is_business else "days")


def _rank(statement: Statement, start: int, end: int, is_labelled: bool) -> int:
    if statement.find(_SECONDARY, start, end) and not statement.find(r"\b(?:fees|price|charges|all|each invoice)\b"):
        return _SOME_OTHER_PAYMENT
    if is_labelled or statement.find(r"invoic|\bbill"):
        return 0
    return 2 if statement.find(rf"{_MONEY}|\bpay\b", start, end) else _SOME_OTHER_PAYMENT


def _is_time_to_pay(statement: Statement, place: int) -> bool:
    """Whether the verb that this period belongs to is one of paying."""
    if not statement.before(_WITHIN, place) and not statement.at(_FROM, place + 1):
        return False
    if statement.before(_PAYMENT_WITHIN, place, 80):
        return True
    start, end = statement.part(place)
    verbs = [verb for verb in statement.find_all(_PREDICATE, start, end) if not _is_subordinate(statement, verb)]
    earlier = [verb for verb in verbs if verb.start() < place]
    is_fronted = statement.before(r"(?:^|[,;:] |\band )(?:within|no later than|not later than) ", place)
    later = [verb for verb in verbs if verb.start() > place and not statement.at("and|,", verb.start())]
    opens = is_fronted or statement.before("^|, ", place)
    if later and opens and (not earlier or statement.before("@ ", later[0].start())):
        return _pays(statement, later[0], start)
    return bool(earlier) and _pays(statement, earlier[-1], start) and not _is_supposed(statement, earlier)


def _is_subordinate(statement: Statement, verb: re.Match[str]) -> bool:
    if statement.before(r"\b(?:before|after|until|once) (?:the |such )?\w+ ", verb.start(), 40) and verb[0] in (
        "is",
        "are",
    ):
        return True
    is_relative = statement.before(_RELATIVE, verb.start(), 12) and not statement.before(
        "that @ |that it ", verb.start()
    )
    return bool(is_relative and not statement.at(_PAYS, verb.end())) or bool(
        statement.before("shall |will ", verb.start())
    )


def _is_supposed(statement: Statement, earlier: list[re.Match[str]]) -> bool:
    """As in "a discount applies if the invoice is paid within 10 days"."""
    return any(
        word[0] in ("if", "unless", "fail", "fails") and not statement.find(",", word.end(), earlier[-1].start())
        for word in earlier[-2:-1]
    )


def _pays(statement: Statement, verb: re.Match[str], start: int) -> bool:
    if verb[0] == "@ ":
        return True
    found = statement.at(_PAYS, verb.end())
    if not found or verb[0] in ("if", "unless", "where", "when", "may"):
        return False
    if found["made"]:
        return bool(
            statement.find(
                r"(?<! of )\b(?:payments?|settlement|remittance|funds|fees(?= must reach))\b(?! disput)",
                max(start, verb.start() - 70),
                found.end() + 15,
            )
            and not statement.find(r"disput(?:e|es)\b|claim|object|notice|request|quer", start, verb.start())
        )
    is_money = statement.find(_MONEY, start, verb.end()) or (verb[0] in ("and", ",") and statement.find(_MONEY))
    is_paper = statement.find(
        r"\b(?:reports?|statements?|notices?|disputes|objections?|queries)\b", start, verb.start()
    )
    return not found["due"] or bool(is_money and (not is_paper or statement.before(rf"{_MONEY}\w* ", verb.start())))


def _chinese(wording: Wording, statement: Statement) -> Iterator[Figure]:
    for place, duration in statement.durations.items():
        start, end = statement.part(place)
        ahead = statement.find(f"(?P<pays>{_PAYS_ZH})|{_OTHER_ZH}|#", place + 1, end)
        is_paid = statement.at("[之以]?[内后]", place + 1) and ahead and ahead["pays"]
        is_paid = is_paid or statement.at("[之以]?内(?:完成|办理|安排)(?:付款|支付|结算)|的?[账帐]期", place + 1)
        is_side = statement.find(_SIDE_ZH, start, statement.part(ahead.start() if ahead else place, "[;；，]")[1])
        if (is_paid or statement.before(_LABELLED_ZH, place)) and not is_side and duration.unit != "years":
            is_secondary = statement.find("预付|定金|订金|保证金|质保金|押金", *statement.part(place, "[;；，]"))
            doubt = "It runs from the end of a month." if statement.find(_MONTHS_END, start, end) else None
            yield from in_days(wording, duration, 1 if is_secondary else 0, doubt)
