"""The stretch of past days that a request names: "in March", "last week", "since 2025-01-31"."""

import calendar
import re
from collections.abc import Callable, Mapping
from datetime import date, timedelta

from pipelines.assistant.pack import first_of
from pipelines.assistant.packet import Period

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_COUNTS = "a two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_CHINESE = ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二"]
_UNIT_DAYS = {"day": 1, "week": 7, "month": 30, "year": 365, "天": 1, "周": 7, "个月": 30, "年": 365}
_COUNT = rf"(\d{{1,3}}|{'|'.join(_COUNTS)}|十?[一二两三四五六七八九十])"
_UNIT = f"({'|'.join(_UNIT_DAYS)})s?"
_YEAR = r"((?:19|20)\d\d)"
# "May" is a month only after a word that says so.
_MONTH = "|".join([*(f"{name[:3]}(?:{name[3:]})?" for name in _MONTHS if name != "may"), "sept"]) + "".join(
    f"|(?<={word} )may" for word in ("in", "of", "since", "from", "during", "for", "about", "last", "and", "to")
)
_SINCE = re.compile(r"\b(?:since|after)\b|以来")
_BEFORE = re.compile(r"\b(?:before|until)\s*\0")
_TO = re.compile(r"\0\s*(?:and|to|until|through|-|到|至)\s*\0")


def find_period(small: str, named: Mapping[str, list[str]], today: date) -> tuple[Period | None, str]:
    """The period, and the text without it. A month without its year is the latest that has begun."""
    found: list[Period] = []
    for pattern, read in _FORMS:
        for match in re.finditer(pattern, small):
            try:
                found.append(read(match, today))
            except (ValueError, OverflowError):  # no such day
                continue
            small = small.replace(match[0], "\0", 1)
    name, small = first_of(named, small)
    if name and (period := _named(name, today)):
        # In 去年三月 or "March last year", the year places the month.
        is_year = bool(found) and name.endswith("year")
        found = [_months(period.first.year, found[0].first.month, 1)] if is_year else [*found, period]
    if not found:
        return None, small
    first, last = min(item.first for item in found), max(item.last for item in found)
    if _SINCE.search(small) and not _TO.search(small):
        last = today
    elif _BEFORE.search(small) and not _TO.search(small):
        first, last = date.min, first - timedelta(1)
    return Period(first=first, last=last), _SINCE.sub(" ", small).replace("\0", " ")


def _named(name: str, today: date) -> Period | None:
    back, unit = name.startswith("last "), name.split()[-1]
    if unit in ("today", "yesterday"):
        return _days(today - timedelta(unit == "yesterday"), 1)
    if unit == "week":
        return _days(today - timedelta(today.weekday() + 7 * back), 7)
    size = {"month": 1, "quarter": 3, "year": 12}.get(unit)
    return _months(today.year, today.month - (today.month - 1) % size - size * back, size) if size else None


def _days(first: date, count: int) -> Period:
    return Period(first=first, last=first + timedelta(count - 1))


def _months(year: int, month: int, count: int) -> Period:
    (year, month), (end_year, end) = (divmod(12 * year + month - 1 + more, 12) for more in (0, count - 1))
    return Period(
        first=date(year, month + 1, 1), last=date(end_year, end + 1, calendar.monthrange(end_year, end + 1)[1])
    )


def _latest(year: str | None, month: int, count: int, today: date, day: str | None = None) -> Period:
    start = date(int(year) if year else today.year - (month > today.month), month, int(day or 1))
    return _days(start, 1) if day else _months(start.year, month, count)


def _count(words: str) -> int:
    words = words.replace("两", "二")
    return int(words) if words.isdecimal() else (_COUNTS if words.isascii() else _CHINESE).index(words) + 1


def _span(match: re.Match[str], today: date) -> Period:
    return Period(first=today - timedelta(_count(match[1]) * _UNIT_DAYS[match[2]]), last=today)


def _ago(match: re.Match[str], today: date) -> Period:
    size = _UNIT_DAYS[match[2]]
    return _days(today - timedelta(_count(match[1]) * size + size // 2), size)


def _month(match: re.Match[str], today: date) -> Period:
    month = [name[:3] for name in _MONTHS].index(match[2][:3]) + 1
    return _latest(match[4], month, 1, today, match[1] or match[3])


def _weekday(match: re.Match[str], today: date) -> Period:
    back = (today.weekday() - _DAYS.index(match[2])) % 7
    return _days(today - timedelta(back or 7 * bool(match[1])), 1)


_DAY = r"(\d\d?)(?:st|nd|rd|th)?"
_FORMS: list[tuple[str, Callable[[re.Match[str], date], Period]]] = [
    (rf"(?<![\w-]){_YEAR}-(\d\d)(?:-(\d\d))?(?![\w-])", lambda m, today: _latest(m[1], int(m[2]), 1, today, m[3])),
    (rf"(?:\b(?:last|past) |最近|过去|近){_COUNT} ?{_UNIT}", _span),
    (rf"{_COUNT} ?{_UNIT}(?: ago|前)", _ago),
    (rf"\b(?:{_DAY} (?:of )?)?({_MONTH}|(?<=\d )may)\b(?: {_DAY}\b,?)?(?: {_YEAR})?", _month),
    (
        rf"(?:{_YEAR}年)?(\d\d?|十[一二]?|[一二三四五六七八九])月份?(?:(\d\d?)[日号])?",
        lambda m, today: _latest(m[1], _count(m[2]), 1, today, m[3]),
    ),
    (rf"\bq([1-4])\b(?: {_YEAR})?", lambda m, today: _latest(m[2], 3 * int(m[1]) - 2, 3, today)),
    (rf"\b(last )?({'|'.join(_DAYS)})", _weekday),
    (rf"(?<![a-z0-9/-]){_YEAR}(?![a-z0-9/-])年?", lambda m, today: _months(int(m[1]), 1, 12)),
]
