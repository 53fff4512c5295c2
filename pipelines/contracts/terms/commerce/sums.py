"""Percentages and sums of money, as contracts write them."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from pipelines.contracts.terms.spelling import SCALES
from pipelines.values.currencies import find_currencies
from pipelines.values.number_words import find_number_words, spelt_number
from pipelines.values.numbers import is_ambiguous, parse_number

_SIGN = r" ?(?:%|per ?cent(?:um)?\b|percentage points?)"
_IN_FIGURES = (
    r"(?<![\d.,/])(?P<whole>\d{1,3}(?:[.,]\d{1,4})?|\.\d+)(?:[ -]?(?P<half>1/2|½))?\)?"
    rf"(?:{_SIGN}|(?P<mille>‰)|(?P<myriad>‱| basis points))\)?"
)
_IN_WORDS = rf"\b(?P<words>(?:[a-z]+ty[ -])?[a-z]+)(?P<half> and (?:one|a)[ -]half)?{_SIGN}"
_FRACTION = r"(?:half|quarters?|point|tenths?)(?: of)? $"
_PARTS_ZH = r"(?P<of>[百千万])分之(?P<count>[\d.]{1,6}|[零一二三四五六七八九十点]{1,8})"
_PER_ZH = {"百": 1, "千": 10, "万": 100}
_FIGURE = r"\d{1,3}(?:[,. ]\d{3}){1,4}(?:[.,]\d\d)?(?!\d)|\d{1,12}(?:\.\d{1,2})?"
_SUM = rf"(?<![\d.,])(?P<figure>{_FIGURE})(?: ?(?P<scale>(?:million|billion|thousand|mn|m|k)\b|万|亿))?"
_SUM_ZH = (
    "[一二两三四五六七八九十壹贰叁肆伍陆柒捌玖拾][零一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟]{0,20}"
    "(?=[美欧港日]?[元圆])"
)


class Number(NamedTuple):
    start: int
    end: int
    value: Decimal
    currency: str | None = None


def find_percentages(small: str) -> list[Number]:
    """In text of small letters. 万分之五 is 0.05."""
    found = []
    for match in re.finditer(_IN_FIGURES, small):
        value = Decimal(match["whole"].replace(",", ".")) + (Decimal("0.5") if match["half"] else 0)
        found.append(Number(*match.span(), value / (10 if match["mille"] else 100 if match["myriad"] else 1)))
    for match in re.finditer(_PARTS_ZH, small):
        if count := _chinese(match["count"]):
            found.append(Number(*match.span(), count / _PER_ZH[match["of"]]))
    for match in () if found else re.finditer(_IN_WORDS, small):
        if (whole := spelt_number(match["words"])) and not re.search(_FRACTION, small[: match.start()]):
            found.append(Number(*match.span(), whole + Decimal("0.5" if match["half"] else 0)))
    return sorted(found)


def find_sums(text: str) -> list[Number]:
    """Only those beside a currency. A sum in both words and figures is given twice."""
    currencies, found = list(find_currencies(text)), []
    for start, end, value in _numbers(text) if currencies else ():
        before = [item for item in currencies if 0 <= start - item.span[1] <= 1]
        after = [item for item in currencies if 0 <= item.span[0] - end <= 1 and not _opens_a_sum(text, item.span[1])]
        if beside := before + after:
            currency = min(beside, key=lambda item: len(item.codes))
            span = min(start, beside[0].span[0]), max(end, beside[-1].span[1])
            found.append(Number(*span, value, currency.codes[0]))
    return sorted(found)


def _opens_a_sum(text: str, place: int) -> bool:
    return text[place : place + 1].isdigit()


def _numbers(text: str) -> Iterator[tuple[int, int, Decimal]]:
    small = text.lower() if len(text.lower()) == len(text) else text
    for match in re.finditer(_SUM, small):
        figure = match["figure"]
        mark = "," if is_ambiguous(figure) and "." in figure and not match["scale"] else "."
        if (value := parse_number(figure, mark)) is not None:
            yield *match.span(), value * SCALES.get(match["scale"], 1)
    for match in re.finditer(_SUM_ZH, small):
        if value := _chinese(match[0]):
            yield *match.span(), value
    for match in re.finditer(r"\b(one|two|three|four|five|six|seven|eight|nine|ten|twenty|fifty) million\b", small):
        yield *match.span(), Decimal(next(find_number_words(match[1]))[1] * 10**6)
    for (start, end), count in find_number_words(small) if "thousand" in small or "hundred" in small else ():
        yield start, end, Decimal(count)


def _chinese(words: str) -> Decimal | None:
    if re.fullmatch(r"\d+(?:\.\d+)?", words):
        return Decimal(words)
    import cn2an  # slow to import

    try:
        return Decimal(str(cn2an.cn2an(words, "smart")))
    except (ValueError, KeyError):
        return None
