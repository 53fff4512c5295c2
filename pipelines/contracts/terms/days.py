"""Dates as contracts write them.

`values.dates` reads those of orders by other rules: it knows no "first day of" and no date typed into a blank, and
takes 3.2.10 for a date and 99 for 2099.
"""

import contextlib
import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from pipelines.contracts.terms.cues import Said, in_small, pattern
from pipelines.contracts.terms.model import Term
from pipelines.contracts.terms.spelling import ORDINALS, chinese_number

_MONTH_NAMES = (
    "january jan januar jänner janvier,february feb februar février,march mar märz mars,april apr avril,may mai,"
    "june jun juni juin,july jul juli juillet,august aug août,september sept sep septembre,october oct oktober octobre,"
    "november nov novembre,december dec dezember décembre"
)
_MONTHS = {name: number for number, names in enumerate(_MONTH_NAMES.split(","), 1) for name in names.split()}
_ORDINALS = {name: number for number, name in enumerate(ORDINALS, 1)} | {"thirtieth": 30}
_TH = r"\s?(?:s\s?t|n\s?d|r\s?d|t\s?h|er)?"
_YEAR = r"[\s,._-]{1,16}(?:of )?(?P<year>(?:19|20)\d\d)(?!\d)"
_IN_WORDS = (
    rf"(?:(?<![\d.])(?P<day>\d\d?){_TH}|\b(?P<nth>(?:t[a-z]+ty[\s-])?[a-z]+(?:st|nd|rd|th))(?: \(\w+\))?)"
    rf"[\s._-]{{0,6}}(?:day )?(?:of[\s_-]+)?(?P<month>[a-zäéû]{{3,9}}){_YEAR}",
    rf"(?<![a-z])(?P<month>[a-zäéû]{{3,9}})[\s._]{{1,4}}(?:the )?(?P<day>\d\d?){_TH}{_YEAR}",
)
_IN_FIGURES = r"(?<![\d./-])(\d{4}|\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d?)(?![./-]?\d)"
_IN_CHINESE = (
    r"(\d{4}|[〇○零一二三四五六七八九]{4})[\s_]*年[\s_]*(\d\d?|[一二三四五六七八九十]{1,2})[\s_]*月"
    r"[\s_]*(\d\d?|[一二三四五六七八九十]{1,3})[\s_]*[日号]"
)
_TWO_READINGS = "The day and the month could be either way round."


class Day(NamedTuple):
    start: int
    end: int
    readings: tuple[date, ...]  # the day first, then the month first


def find_days(text: str, start: int, end: int) -> list[Day]:
    small, found = in_small(text), list[Day]()
    for year in pattern(r"(?:19|20)\d\d|\d[./-]\d\d?[./-]\d\d|年").finditer(small, start, end):
        if not found or year.start() >= found[-1].end:
            floor = max(found[-1].end if found else start, year.start() - 50)
            near = _days_near(small, floor, min(end, year.end() + 20))
            found += [day for day in near if day.start <= year.start() < day.end and day.readings][:1]
    return found


def days_in(said: Said) -> list[Day]:
    return find_days(said.contract.document.text, said.start, said.end)


def day_term(said: Said, day: Day) -> Term:
    """Of two readings, the document's other dates decide. Its language only suggests one."""
    if len(day.readings) == 1:
        return said.term(day.readings[0].isoformat(), day.start, day.end)
    small = in_small(said.contract.document.text)
    orders = set(_proven_orders(small))
    is_american = any(word in small for word in ("state of", "inc.", "llc")) and "england" not in small
    is_day_first = next(iter(orders)) if len(orders) == 1 else not is_american
    chosen = day.readings[0 if is_day_first else 1]
    return said.term(chosen.isoformat(), day.start, day.end, None if len(orders) == 1 else _TWO_READINGS)


def _proven_orders(small: str) -> Iterator[bool]:
    """For each date that has only one reading, whether its day comes first."""
    for match in pattern(_IN_FIGURES).finditer(small):
        if len(match[1]) < 4 and max(int(match[1]), int(match[3])) > 12 and _in_figures(match).readings:
            yield int(match[1]) > 12


def _days_near(small: str, start: int, end: int) -> Iterator[Day]:
    if "年" in small[start:end]:
        for match in pattern(_IN_CHINESE).finditer(small, start, end):
            year = match[1] if match[1].isdigit() else "".join(str(chinese_number(sign) or 0) for sign in match[1])
            month, day = (int(part) if part.isdigit() else chinese_number(part) or 0 for part in match.groups()[1:])
            yield Day(*match.span(), _valid((int(year), month, day)))
    for form in _IN_WORDS:
        for match in pattern(form).finditer(small, start, end):
            day = int(match["day"]) if match["day"] else _ordinal(match["nth"])
            yield Day(*match.span(), _valid((int(match["year"]), _MONTHS.get(match["month"], 0), day)))
    yield from map(_in_figures, pattern(_IN_FIGURES).finditer(small, start, end))


def _in_figures(match: re.Match[str]) -> Day:
    first, second, last = int(match[1]), int(match[3]), int(match[4])
    if len(match[1]) == 4:
        return Day(*match.span(), _valid((first, second, last)))
    if len(match[4]) < (4 if match[2] == "." else 2):  # 3.2.10 is a clause
        return Day(*match.span(), ())
    year = last if last > 99 else last + (1900 if last > 69 else 2000)
    readings = _valid((year, second, first), (year, first, second))
    return Day(*match.span(), readings[:1] if match[2] == "." else readings)


def _ordinal(words: str) -> int:
    tens = 20 if words.startswith("twenty") else 30 if words.startswith("thirty") else 0
    return tens + _ORDINALS.get(words[7:] if tens else words, -tens)


def _valid(*options: tuple[int, int, int]) -> tuple[date, ...]:
    found = []
    for option in options:
        with contextlib.suppress(ValueError):
            found.append(date(*option))
    return tuple(dict.fromkeys(day for day in found if 1900 <= day.year < 2200))
