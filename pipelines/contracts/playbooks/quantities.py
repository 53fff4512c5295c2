"""The figures of one kind in a sentence, each with the words that state it."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from pipelines.contracts.terms.durations import DAYS_IN, MONTHS_IN, Duration, find_durations
from pipelines.contracts.terms.model import BUSINESS_DAYS, Kind
from pipelines.contracts.terms.spelling import SCALES, chinese_number, spelt_before
from pipelines.values.currencies import find_currencies
from pipelines.values.numbers import plain_number

_HOURS = {"hours": 1, "days": 24, "business days": 24, "weeks": 168}
_RATE = re.compile(
    r"(?<![\d.,])(?P<figure>\d{1,3}(?:[.,]\d{1,3})?)\s*(?P<sign>[%％‰‱]|per\s?cent\b)|(?P<spelt>per\s?cent\b)"
    r"|(?P<share>[百千万])分之\s*(?P<count>\d{1,3}(?:\.\d+)?|[零一二两三四五六七八九十百]+(?:点[零一二三四五六七八九])?)",
    re.IGNORECASE,
)
_PER_HUNDRED = {"‰": 10, "千": 10, "‱": 100, "万": 100}
_SUM = r"(\d{1,3}(?:,\d{3})+|\d{1,12})(\.\d{1,2})?(?![\d,.]\d)\s*(million|m\b|k\b|万|亿)?"
_SUM_AFTER, _SUM_BEFORE = re.compile(rf"\s*{_SUM}", re.IGNORECASE), re.compile(rf"(?<![\d,.]){_SUM}\s*$", re.IGNORECASE)
_SPELT_SUM = re.compile(
    r"\b(?:[a-z]+(?:-[a-z]+)?\s+(?:(?:hundred|thousand|million)\s+)+)+(?:U\.?S\.?\s+)?[a-z]+\s*\($", re.IGNORECASE
)
_REACH = 60


class Quantity(NamedTuple):
    start: int
    end: int
    value: int | str
    unit: str | None = None
    is_doubtful: bool = False  # its words and its figure disagree


def quantities_in(text: str, kind: Kind) -> list[Quantity]:
    if kind == "percent":
        return list(_rates(text))
    if kind == "amount":
        return list(_sums(text))
    return [found for duration in find_durations(text) if (found := _period(duration, kind))]


def _period(duration: Duration, kind: Kind) -> Quantity | None:
    factor = {"hours": _HOURS, "days": DAYS_IN, "months": MONTHS_IN}[kind].get(duration.unit)
    count = duration.count * (factor or 0)
    if kind == "days" and duration.unit == "months":
        count += 5 * (duration.count // 12)  # so that twelve months are a year
    if factor is None and kind == "days" and not duration.count % 24:
        count = duration.count // 24
    elif factor is None and kind == "months" and duration.unit == "days" and duration.count >= 180:
        count = round(duration.count / 30.4)
    elif factor is None:
        return None
    unit = BUSINESS_DAYS if duration.unit == "business days" else None
    return Quantity(duration.start, duration.end, count, unit, duration.is_doubtful)


def _rates(text: str) -> Iterator[Quantity]:
    """ "Five per cent (5%)" is one."""
    last = None
    for rate in filter(None, (_rate(text, match) for match in _RATE.finditer(text))):
        if last and text[last.end : rate.start].strip() in ("(", "（") and text[rate.end : rate.end + 1] in (")", "）"):
            last = last._replace(end=rate.end + 1, is_doubtful=last.value != rate.value)
            continue
        yield from [last] if last else []
        last = rate
    yield from [last] if last else []


def _rate(text: str, match: re.Match[str]) -> Quantity | None:
    start, number = match.start(), None
    if match["figure"]:
        number = Decimal(match["figure"].replace(",", "."))
    elif match["share"]:
        whole, _, tenths = match["count"].partition("点")
        counted = Decimal(whole) if whole[0].isdigit() else chinese_number(whole)
        number = None if counted is None else counted + Decimal(chinese_number(tenths) or 0) / 10
    elif not text[:start].rstrip().endswith("half"):
        spelt = spelt_before(text, max(start - _REACH, 0), len(text[:start].rstrip()))
        start, number = (spelt[0], Decimal(spelt[1])) if spelt else (start, None)
    if number is None:
        return None
    return Quantity(start, match.end(), plain_number(number / _PER_HUNDRED.get(match["sign"] or match["share"], 1)))


def _sums(text: str) -> Iterator[Quantity]:
    reached = 0
    for currency in find_currencies(text):
        start, end = currency.span
        figure = _SUM_AFTER.match(text, end) or _SUM_BEFORE.search(text, max(start - 24, reached), start)
        if figure and start >= reached:
            start, reached = min(start, figure.start()), max(end, figure.start() + len(figure[0].rstrip()))
            if (spelt := _SPELT_SUM.search(text, max(start - _REACH, 0), start)) and text.startswith(")", reached):
                start, reached = spelt.start(), reached + 1
            amount = Decimal(figure[1].replace(",", "") + (figure[2] or "")) * SCALES.get((figure[3] or "").lower(), 1)
            yield Quantity(start, reached, plain_number(amount), currency.codes[0])
