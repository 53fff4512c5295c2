"""Dates in the languages of Europe and East Asia. A date with two readings keeps both."""

import contextlib
import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from babel.dates import get_month_names

from pipelines.values.text import LETTER, Span, plain

DateOrder = Literal["day_first", "month_first"]

_MONTH = rf"(?P<name>{LETTER}{{3,12}})(?!{LETTER})\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|er|\.?[º°]|\.)?"
_NUMERAL = "[一二三四五六七八九十]{1,3}"
_FORMS = [
    re.compile(rf"(?:(?<![\d./-])|(?<=[./]20\d\d-))(?<!{LETTER}){form}(?!\d)", re.IGNORECASE)
    for form in (
        r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d{1,2})(?P=mark)(?P<day>\d{1,2})",
        r"(?P<year>20\d{2})(?P<mark>[-/.] | [-/] )(?P<month>\d{1,2})(?P=mark)(?P<day>\d{1,2})",
        r"(?P<era>令和|平成)\s*(?P<year>\d{1,2}|元)\s*年\s*(?P<month>\d{1,2})\s*月\s*(?P<day>\d{1,2})\s*日",
        r"(?:(?P<year>\d{4})\s*[年년]\s*)?(?P<month>\d{1,2})\s*[月월]\s*(?P<day>\d{1,2})\s*[日号일]?",
        rf"(?P<year>[一二][〇○零一二三四五六七八九]{{3}})年(?P<month>{_NUMERAL})月(?P<day>{_NUMERAL})[日号]",
        r"(?P<first>\d{1,2}) (?P<mark>[-/]) (?P<second>\d{1,2}) (?P=mark) (?P<year>20\d{2})",
        rf"{_DAY}(?:\s+de\s+|/){_MONTH}(?:,?\s+(?:del?\s+)?|/)(?P<year>(?:19|20)\d{{2}}|(?<=/)\d{{2}})",
        rf"(?P<year>20\d{{2}})(?:-|\. ){_MONTH}[- ](?P<day>\d{{1,2}})",
        rf"{_MONTH}[-/]?{_DAY}(?:[-/]| ?, ?)(?P<year>(?:19|20)\d{{2}})",
        r"(?P<first>\d{1,2})(?P<mark>[-/.]) ?(?P<second>\d{1,2})(?P=mark) ?(?P<year>\d{4}|\d{2})"
        r"(?:(?![./-]\d)|(?=-\d\d?[./]\d\d?[./]\d{4}))",
        rf"{_DAY}(?:\s+of\s+|\s*|-){_MONTH}"
        r"(?:(?: ?,\s*|\s*|-)(?P<year>20\d{2}|19\d{2}|(?<=-)\d{2}|(?<= )\d{2}$))?",
        rf"{_MONTH}\s+(?:the\s+)?{_DAY}(?![,.]\d{{1,3}}\b)(?:(?: ?,)?\s*(?P<year>20\d{{2}}|19\d{{2}}))?",
        r"(?:(?<=am )|(?<=zum )|(?<=bis )|(?<=den )|(?<=vom ))(?P<day>\d{1,2})\.(?P<month>\d{1,2})\.",
    )
]
_COMPACT = re.compile(r"(?P<year>20\d{2})(?P<month>\d{2})(?P<day>\d{2})")
_HAS_FIGURE = re.compile(r"[\d年]")
_NUMERALS = str.maketrans("〇○零元一二三四五六七八九", "0001123456789")
_ERAS = {"令和": 2018, "平成": 1988}  # the year before each one's first
_FURTHER_LANGUAGES = ("es", "it", "pt", "nl", "cs", "sk", "pl", "sv", "da", "nb", "fi", "hu", "ro", "tr")
_SPREADSHEET_DAYS = range(36526, 73051)  # the years 2000 to 2099


@dataclass(frozen=True)
class FoundDate:
    span: Span
    readings: tuple[date, ...]
    order: DateOrder | None = None  # what its spelling proves about the document's other dates


def find_dates(text: str, order: DateOrder | None = None, near: date | None = None) -> list[FoundDate]:
    """A date without a year is the one nearest to `near`. Without `near` it has no reading."""
    found: list[FoundDate] = []
    taken = bytearray(len(text))
    for form in _FORMS if _HAS_FIGURE.search(text) else ():
        for match in form.finditer(text):
            if not any(taken[slice(*match.span())]) and (read := _read(match, order, near)):
                taken[slice(*match.span())] = b"\1" * len(match[0])
                found.append(read)
    return sorted(found, key=lambda item: item.span)


def bare_date(text: str) -> date | None:
    """Digits that are a date only because a label says so: 20260718, or a spreadsheet's count of days."""
    if match := _COMPACT.fullmatch(text):
        return next(_valid([int(match["year"])], int(match["month"]), int(match["day"])), None)
    if re.fullmatch(r"\d{5}", text) and int(text) in _SPREADSHEET_DAYS:
        return date(1899, 12, 30) + timedelta(days=int(text))
    return None


def date_order(text: str) -> DateOrder | None:
    orders = {found.order for line in text.split("\n") for found in find_dates(line) if found.order}
    return orders.pop() if len(orders) == 1 else None


def _read(match: re.Match[str], order: DateOrder | None, near: date | None) -> FoundDate | None:
    parts = match.groupdict()
    if parts.get("first"):
        return _read_figures(match, order)
    month = _month(plain(parts["name"]), parts["year"]) if parts.get("name") else _count(parts["month"])
    # "May 20 pieces" and "2 sept cartons" are not dates; a year or a capital tells them apart.
    if not month or (parts.get("name") in ("may", "mar", "sept") and not parts.get("year")):
        return None
    if parts.get("year"):
        year = _ERAS[parts["era"]] + _count(parts["year"]) if parts.get("era") else _year(parts["year"])
        return FoundDate(match.span(), tuple(_valid([year], month, _count(parts["day"]))))
    if not near:
        return FoundDate(match.span(), ())
    options = _valid([near.year - 1, near.year, near.year + 1], month, int(parts["day"]))
    return FoundDate(match.span(), tuple(sorted(options, key=lambda option: abs(option - near))[:1]))


def _read_figures(match: re.Match[str], order: DateOrder | None) -> FoundDate | None:
    year, first, second = [_year(match["year"])], int(match["first"]), int(match["second"])
    options: dict[DateOrder, date] = {}
    for option in _valid(year, second, first):
        options["day_first"] = option
    for option in _valid(year, first, second):
        options["month_first"] = option
    if len(options) < 2:
        return FoundDate(match.span(), tuple(options.values()), next(iter(options))) if options else None
    chosen = "day_first" if match["mark"] == "." else order
    return FoundDate(match.span(), (options[chosen],) if chosen else tuple(dict.fromkeys(options.values())))


def _year(digits: str) -> int:
    return _count(digits) + (2000 if len(digits) == 2 else 0)


def _count(digits: str) -> int:
    """Also in Chinese numerals: 二〇二六, 十二, 二十一."""
    tens, ten, ones = digits.translate(_NUMERALS).partition("十")
    return int(tens or 1) * 10 + int(ones.replace("十", "") or 0) if ten else int(tens)


def _month(name: str, year: str | None) -> int | None:
    """Many short names of other languages are English words, such as "set" and "out", so these need a whole year."""
    return _months(("en", "de", "fr")).get(name) or (
        _months(_FURTHER_LANGUAGES).get(name) if year and len(year) == 4 else None
    )


def _valid(years: list[int], month: int, day: int) -> Iterator[date]:
    for year in years:
        with contextlib.suppress(ValueError):
            yield date(year, month, day)


@functools.cache
def _months(languages: tuple[str, ...]) -> dict[str, int]:
    names = {"mrz": 3, "maerz": 3, "janner": 1, "fev": 2}
    for language in languages:
        for found in (
            get_month_names("wide", locale=language),
            get_month_names("wide", "stand-alone", locale=language),
            get_month_names("abbreviated", locale=language),
        ):
            names |= {plain(name).rstrip("."): number for number, name in found.items()}
    return names
