"""Words that disagree with their figure: "thirty (60) days", "$5,000 (six thousand dollars)", 大写 against 小写."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from pipelines.contracts.contract import Contract
from pipelines.contracts.drafting.slips import Slip
from pipelines.contracts.terms.cues import in_small, pattern
from pipelines.contracts.terms.spelling import CHINESE_NUMERALS, SCALES, chinese_number, number_in, spelt_before
from pipelines.values.numbers import grouped, readings
from pipelines.values.text import is_chinese, one_line, trim

_BRACKET = r"[(（]([^()（）]{1,170})[)）]"
_NUMBER = r"(?P<figure>\d(?:[\d,.]{0,18}\d)?|\.\d{1,4})(?:\s?(?P<scale>million|billion|万|亿))?"
_SIGN = r"(?:us|u\.s\.|usd|eur|gbp|chf|rmb|cny|cad|aud|hk|人民币)?\s?[$€£¥￥]?\s?"
_UNIT_WORDS = (
    r"dollars?|euros?|pounds?|sterling|francs|yuan|u\.?s\.?d?|united states|canadian|eur|gbp|per\s?cent\.?|prozent"
    r"|pour cent|only|business|working|calendar|days?|weeks?|months?|years?|hours?|tagen?|monaten?|jours|mois"
    r"|and (?:no|00|xx)/100(?:ths)?"
)
_LAST_UNIT = rf"(?:(?<![a-z])(?:{_UNIT_WORDS})|[%％€]|个?工作日|个月|[日天年]|\.-)$"
_PART = (
    r"(?:dollars?|euros?|pounds?),? and (?P<cents>[a-z\s-]+) (?:cents|pence)$| point (?P<tenths>[a-z]+)$"
    r"| and (?P<count>a|one|three)[\s-](?P<fraction>half|quarter)s?$"
)
# Before the words, these show that the number began earlier, or is no count.
_PART_OF_MORE = (
    r"(?:\b(?:point|half|halves|thirds?|quarters?|[a-z]+ths?|percent) of|\b(?:point|hundred|thousand|lakhs?|crores?"
    r"|fourty|ninty|section|article|clause|phase|schedule|year|tier|part)|(?:dollars?|cents?) and|[第点之分])[\s,-]*$"
)
_CAPITALS = "零壹贰叁肆伍陆柒捌玖拾佰仟万亿貳參叄陸萬億"
_NUMERAL = f"[{CHINESE_NUMERALS}]"
_SUM = rf"({_NUMERAL}{{1,30}})[元圆圓]零?(?:({_NUMERAL})角)?零?(?:({_NUMERAL})分(?![别期批]))?[整正]?"
_BETWEEN_SUMS = r"(?:[\s（）()：:，,；_¥￥元整即]|人民币|[大小]写|金额|为|rmb|cny)*"
_SHARE = rf"百分之(?P<whole>{_NUMERAL}{{1,5}})(?:点(?P<tenths>{_NUMERAL}))?"
_REACH = 170


class Pair(NamedTuple):
    start: int
    end: int
    spelt: Decimal
    figures: list[Decimal]  # 1.500 has two readings


def figure_mismatches(contract: Contract) -> Iterator[Slip]:
    text = contract.document.text
    small = in_small(text)
    pairs = [*_bracketed(small), *(_chinese_sums(small) if is_chinese(text) else ()), *_chinese_shares(small)]
    for start, end, spelt, figures in sorted(pairs):
        if figures and spelt not in figures:
            words = one_line(text[start:end])
            message = f"The words say {grouped(spelt)} and the figure says {grouped(figures[0])}. Ask which is meant."
            yield Slip(f"“{words}”", f"Words and figure disagree: “{words}”", message, [(start, end)])


def _bracketed(small: str) -> Iterator[Pair]:
    for bracket in pattern(_BRACKET).finditer(small):
        start, end = trim(small, *bracket.span(1))
        if any(map(str.isdigit, small[start : start + 8])):
            pair = _figure_after_words(small, bracket, start, end)
        elif any(map(str.isdigit, small[max(0, bracket.start() - 18) : bracket.start()])):
            pair = (
                _words_after_figure(small, bracket, start, end) if end - start > 2 or not bracket[1].isascii() else None
            )
        else:
            continue
        if pair:
            yield pair


def _figure_after_words(small: str, bracket: re.Match[str], start: int, end: int) -> Pair | None:
    figure = pattern(_SIGN + _NUMBER).fullmatch(small, start, _before_units(small, start, end))
    spelt = _spelt(small, max(0, bracket.start() - _REACH), bracket.start()) if figure else None
    if not figure or not spelt:
        return None
    pair = Pair(spelt[0], bracket.end(), spelt[1], _values(figure))
    if pair.spelt in pair.figures or _is_led_by(_PART_OF_MORE, small, pair.start):
        return None
    is_small = len(bracket[1]) == 1  # "within ten days (1) pay, and (2) deliver"
    is_item = is_small and _is_led_by(
        rf"(?:{_UNIT_WORDS}|[日天年月]|(?:any|each|this|no) one)\s*$", small, bracket.start()
    )
    return None if is_item else pair


def _words_after_figure(small: str, bracket: re.Match[str], start: int, end: int) -> Pair | None:
    floor = max(0, bracket.start() - 40)
    spelt = _spelt(small, start, end)
    if not spelt or not pattern(r"(?:in words|in worten|say|usd?|euros?|[:,\s])*").fullmatch(small, start, spelt[0]):
        return None
    figure = pattern(rf"(?<![\d.,/:-]){_NUMBER}$").search(small, floor, _before_units(small, floor, bracket.start()))
    if not figure or _is_led_by(r"(?:section|clause|article|schedule|paragraph|第)\s*$", small, figure.start()):
        return None
    if is_chinese(bracket[1]) and not pattern("[个日天年%]").match(small, bracket.end()):
        return None
    outer, inner = (
        re.findall("day|week|month|year|hour", words) for words in (small[figure.end() : start], bracket[1])
    )
    is_conversion = inner and inner != outer  # "12 months (one year)"
    return None if is_conversion else Pair(figure.start(), bracket.end(), spelt[1], _values(figure))


def _spelt(small: str, floor: int, end: int) -> tuple[int, Decimal] | None:
    """The number that ends here, with its cents or its fraction, whatever unit follows it."""
    end = _before_units(small, floor, end)
    head = small[max(floor, end - 50) : end]
    part = pattern(_PART).search(head) if re.search("cents|pence|point|half|quarter", head) else None
    if not part:
        whole = None if head.endswith((" cents", " cent")) else spelt_before(small, floor, end)
        return (whole[0], Decimal(whole[1])) if whole else None
    count = 1 if part["count"] == "a" else number_in(part["cents"] or part["tenths"] or part["count"])
    whole = spelt_before(small, floor, _before_units(small, floor, end - len(part[0])))
    if count is None or not whole:
        return None
    parts = {"half": 2, "quarter": 4}.get(part["fraction"], 100 if part["cents"] or count > 9 else 10)
    return whole[0], whole[1] + Decimal(count) / parts


def _before_units(small: str, floor: int, end: int) -> int:
    while True:
        end = floor + len(small[floor:end].rstrip(" "))
        unit = pattern(_LAST_UNIT).search(small, max(floor, end - 18), end)
        if not unit:
            return floor + len(small[floor:end].rstrip(" -"))
        end = unit.start()


def _is_led_by(form: str, small: str, start: int) -> bool:
    return bool(pattern(form).search(small, max(0, start - 20), start))


def _values(figure: re.Match[str]) -> list[Decimal]:
    return [value * SCALES.get(figure["scale"], 1) for value in readings(figure["figure"]).values()]


def _chinese_sums(small: str) -> Iterator[Pair]:
    for words in pattern(_SUM).finditer(small):
        whole, (start, end) = chinese_number(words[1]), words.span()
        if whole is None:
            continue
        jiao, fen = (chinese_number(digit or "") or 0 for digit in words.groups()[1:])
        spelt = whole + Decimal(10 * jiao + fen) / 100
        before = pattern(rf"(?<![\d.,]){_NUMBER}{_BETWEEN_SUMS}$").search(small, max(0, start - 45), start)
        after = pattern(rf"{_BETWEEN_SUMS}{_NUMBER}(?![\d.,]*[\d%％、年月日个台件套])元?").match(small, end, end + 45)
        figures = [item for item in (before, after) if item and re.search("[¥￥元]|[大小]写|rmb|人民币", item[0])]
        is_restated = not words[1].strip(_CAPITALS) or any(re.search("[（(]|[大小]写", item[0]) for item in figures)
        if figures and is_restated and not any(spelt in _values(item) for item in figures):
            yield Pair(min(start, figures[0].start()), max(end, figures[0].end()), spelt, _values(figures[0]))


def _chinese_shares(small: str) -> Iterator[Pair]:
    forms = (rf"{_SHARE}\s?[（(]{_NUMBER}\s?[%％][）)]", rf"{_NUMBER}\s?[%％]\s?[（(]{_SHARE}[）)]")
    for form in forms if "百分之" in small else ():
        for share in pattern(form).finditer(small):
            if (whole := chinese_number(share["whole"])) is not None:
                tenths = Decimal(chinese_number(share["tenths"] or "") or 0)
                yield Pair(*share.span(), whole + tenths / 10, _values(share))
