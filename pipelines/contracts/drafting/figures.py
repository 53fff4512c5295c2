"""Words that disagree with their figure: "thirty (60) days", "$5,000 (six thousand dollars)", 大写 against 小写."""

import re
from collections.abc import Iterator
from decimal import Decimal

from pipelines.contracts.contract import Contract
from pipelines.contracts.drafting.slips import Slip
from pipelines.contracts.terms.cues import in_small, pattern
from pipelines.contracts.terms.spelling import CHINESE_NUMERALS, chinese_number, number_in, spelt_before
from pipelines.values.numbers import grouped, readings
from pipelines.values.text import is_chinese, one_line

_BRACKET = r"[(（]\s*([^()（）]{1,170}?)\s*[)）]"
_SIGN = r"(?:(?:us|u\.s\.|usd|eur|gbp|chf|rmb|cny|cad|aud|hk|人民币)?\s?[$€£¥￥]?\s?)"
_NUMBER = r"(?P<figure>\d(?:[\d,.]{0,18}\d)?|\.\d+)(?:\s?(?P<scale>million|billion|万|亿))?"
_UNIT_WORDS = (
    r"dollars?|euros?|pounds?|sterling|francs|yuan|u\.?s\.?d?|united states|canadian|eur|gbp|per\s?cent|prozent|pour cent"
    r"|only|business|working|calendar|days?|weeks?|months?|years?|hours?|tagen?|monaten?|jours|mois|and (?:no|00|xx)/100(?:ths)?"
)
_UNITS = rf"(?:[\s-]*(?:(?<![a-z])(?:{_UNIT_WORDS})(?![a-z])|[%％€]|个?工作日|个月|[日天年])){{0,4}}"
_FIGURE = rf"{_SIGN}{_NUMBER}(?:\.-)?{_UNITS}"
_ENDS_FIGURE = rf"(?<![\d.,/:-]){_NUMBER}{_UNITS}\s*$"
_FRACTIONS = {"half": Decimal("0.5"), "quarter": Decimal("0.25"), "quarters": Decimal("0.25")}
# Before the words, these show that the number began earlier, or is no count.
_PART_OF_MORE = (
    r"(?:\d|\b(?:point|half|halves|thirds?|quarters?|[a-z]+ths?|percent) of|\b(?:point|hundred|thousand|lakhs?|crores?|fourty|ninty"
    r"|section|article|clause|phase|schedule|year|tier|part)|(?:dollars?|cents?) and|[第点之分])[\s,-]*$"
)
_CAPITALS = "零壹贰叁肆伍陆柒捌玖拾佰仟万亿貳參叄陸萬億"
_SUM = rf"([{CHINESE_NUMERALS}]+)[元圆圓]零?(?:([{CHINESE_NUMERALS}])角)?零?(?:([{CHINESE_NUMERALS}])分(?![别期批]))?[整正]?"
_BETWEEN_SUMS = r"(?:[\s（）()：:，,；_¥￥元整即]|人民币|[大小]写|金额|为|rmb|cny)*"


def figure_mismatches(contract: Contract) -> Iterator[Slip]:
    text = contract.document.text
    small = in_small(text)
    pairs = [*_bracketed(small), *(_chinese_sums(small) if is_chinese(text) else ())]
    for start, end, spelt, figures in sorted(pairs, key=lambda pair: pair[0]):
        if figures and spelt not in figures:
            words = one_line(text[start:end])
            message = f"The words say {grouped(spelt)} and the figure says {grouped(figures[0])}. Ask which is meant."
            yield Slip(f"“{words}”", f"Words and figure disagree: “{words}”", message, [(start, end)])


def _bracketed(small: str) -> Iterator[tuple[int, int, Decimal, list[Decimal]]]:
    for bracket in pattern(_BRACKET).finditer(small):
        floor = max(0, bracket.start() - 170)
        if figure := pattern(_FIGURE).fullmatch(bracket[1]):
            spelt = _spelt(small, floor, bracket.start())
            if (
                spelt
                and not pattern(_PART_OF_MORE).search(small, max(0, spelt[0] - 20), spelt[0])
                and not _is_item(small, bracket)
            ):
                yield spelt[0], bracket.end(), spelt[1], _values(figure)
        elif len(bracket[1]) > 2 or is_chinese(bracket[1]):
            figure = pattern(_ENDS_FIGURE).search(small, max(0, bracket.start() - 40), bracket.start())
            spelt = _spelt(small, *bracket.span(1)) if figure else None
            if (
                figure
                and spelt
                and pattern(r"(?:in words|in worten|say|us|usd|euros?|[:,\s])*").fullmatch(
                    small, bracket.start(1), spelt[0]
                )
                and _is_restated(small, figure, bracket)
            ):
                yield figure.start(), bracket.end(), spelt[1], _values(figure)


def _is_item(small: str, bracket: re.Match[str]) -> bool:
    """As in "within ten days (1) pay, and (2) deliver"."""
    if not bracket[1].isdigit() or int(bracket[1]) > 9:
        return False
    lead = small[max(0, bracket.start() - 12) : bracket.start()]
    return bool(pattern(rf"(?:{_UNIT_WORDS}|[日天年月]|(?:any|each|this|no|which) one)\s*$").search(lead))


def _is_restated(small: str, figure: re.Match[str], bracket: re.Match[str]) -> bool:
    """ "12 months (one year)" is a conversion, and 第3（一）条 a clause."""
    units = [set(re.findall(r"day|week|month|year|hour|[日天月年]", words)) for words in (figure[0], bracket[1])]
    if is_chinese(bracket[1]) and not pattern(r"个|[日天年%]").match(small, bracket.end()):
        return False
    is_cited = pattern(r"(?:section|clause|article|schedule|paragraph|第)\s*$").search(
        small, max(0, figure.start() - 12), figure.start()
    )
    return not is_cited and (
        not units[1]
        or units[0] == units[1]
        or (
            not units[0]
            and bool(
                pattern(r"(?:within|of|for|least|than|upon|on) $").search(
                    small, max(0, figure.start() - 9), figure.start()
                )
            )
        )
    )


def _spelt(small: str, floor: int, end: int) -> tuple[int, Decimal] | None:
    """The number that ends here, with its cents or its fraction, whatever unit follows it."""
    end = _before_units(small, floor, end)
    head = small[max(floor, end - 50) : end]
    part = None
    if "cent" in head or "point" in head or "half" in head or "quarter" in head:
        part = pattern(
            r"(?<=[a-z])(?:(?<=dollars)|(?<=dollar)|(?<=euros)),? and ([a-z\s-]+) cents$| point ([a-z]+)$| and (a|one|three)[\s-](half|quarters?)$"
        ).search(head)
    if not part:
        whole = (
            None
            if head.endswith(("cents", "cent")) and "euro" not in small[end : end + 8]
            else spelt_before(small, floor, end)
        )
        return (whole[0], Decimal(whole[1])) if whole else None
    count = number_in("one" if part[3] == "a" else part[1] or part[2] or part[3])
    whole = spelt_before(small, floor, _before_units(small, floor, end - len(part[0])))
    if count is None or not whole:
        return None
    return whole[0], whole[1] + count * (
        _FRACTIONS[part[4]] if part[4] else Decimal("0.01" if part[1] or count > 9 else "0.1")
    )


def _before_units(small: str, floor: int, end: int) -> int:
    units = pattern(rf"{_UNITS}[\s-]*$").search(small, max(floor, end - 45), end)
    return units.start() if units else end


def _values(figure: re.Match[str]) -> list[Decimal]:
    scale = {"million": 10**6, "billion": 10**9, "万": 10**4, "亿": 10**8}.get(figure["scale"], 1)
    return [value * scale for value in readings(figure["figure"]).values()]


def _chinese_sums(small: str) -> Iterator[tuple[int, int, Decimal, list[Decimal]]]:
    for words in pattern(_SUM).finditer(small):
        whole = chinese_number(words[1])
        if whole is None or small[words.start() - 1 : words.start()].isdigit():
            continue
        spelt = (
            whole + Decimal(10 * (chinese_number(words[2] or "") or 0) + (chinese_number(words[3] or "") or 0)) / 100
        )
        after = pattern(_BETWEEN_SUMS + _NUMBER + r"元?(?![\d.]*[%％、年月日个台件套])").match(
            small, words.end(), words.end() + 45
        )
        before = pattern(rf"(?<![\d.,]){_NUMBER}{_BETWEEN_SUMS}$").search(
            small, max(0, words.start() - 45), words.start()
        )
        figures = [item for item in (before, after) if item and re.search(r"[¥￥元]|小写|rmb|人民币", item[0])]
        is_formal = all(sign in _CAPITALS for sign in words[1]) or any(
            re.search("[（(]|[大小]写", item[0]) for item in figures
        )
        if figures and is_formal and not any(spelt in _values(item) for item in figures):
            yield min(words.start(), figures[0].start()), max(words.end(), figures[0].end()), spelt, _values(figures[0])
    for share in pattern(rf"百分之([{CHINESE_NUMERALS}]+)(?:点(.))?\s*[（(]{_NUMBER}\s*[%％][）)]").finditer(small):
        if (whole := chinese_number(share[1])) is not None:
            yield *share.span(), whole + Decimal(chinese_number(share[2] or "") or 0) / 10, _values(share)
    for share in pattern(rf"{_NUMBER}\s*[%％]\s*[（(]百分之([{CHINESE_NUMERALS}]+)[）)]").finditer(small):
        if (whole := chinese_number(share[3])) is not None:
            yield *share.span(), Decimal(whole), _values(share)
