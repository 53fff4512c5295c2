"""Lengths of time as contracts write them: "thirty (30) days", "one-year", 十五个工作日."""

import re
from decimal import Decimal
from typing import Literal, NamedTuple

from pipelines.contracts.terms.spelling import CHINESE_NUMERALS, number_in, spelt_before

Unit = Literal["hours", "days", "business days", "weeks", "months", "years"]

_UNITS: dict[Unit, str] = {
    "business days": r"(?:business|working|work|banking|trading)[\s-]*days?|weekdays?|(?:werk|(?:bank)?arbeits)tage?n?"
    r"|jours?\s+(?:ouvr[ée]s?|ouvrables?)|工作[日天]|[营營][业業]日|交易日",
    "days": r"days?|(?:kalender)?tag(?:e[ns]?)?|jours?|(?:自然|日历|日曆|公历)?[日天]",
    "hours": r"(?:(?:business|working)\s+)?hours?|stunden?|heures?|小[时時]",
    "weeks": r"weeks?|wochen?|semaines?|周(?![年岁])|星期",
    "months": r"months?|(?:kalender)?monat(?:e[ns]?|s)?|mois|(?:自然|日历)?月",
    "years": r"years?|(?:kalender)?jahr(?:e[ns]?)?|ans?|ann[ée]es?|周?年(?!度)",
}
_UNIT = re.compile(
    rf"(?=[abdhjkmstwy工营營交自日公天小周星月年])(?:{'|'.join(f'({form})' for form in _UNITS.values())})"
    r"(?:(?<![a-z])|(?![a-zäöüé]))(?:\(s\))?",
    re.IGNORECASE,
)
_KINDS = list(_UNITS)
# What may stand between the count and its unit, read from the unit backwards.
_ADJECTIVES = (
    "calendar consecutive full clear whole additional further successive subsequent more contract continuous complete "
    "natural volle vollen weitere weiteren weiteres 个 個 整"
)
_GAP = re.compile(
    rf"[\s\-‐‑–_]*(?:(?:{'|'.join(word[::-1] for word in _ADJECTIVES.split())})(?![a-z])[\s\-_]*){{0,3}}", re.IGNORECASE
)
_BRACKET = re.compile(r"[(（\[【]\s*([^()（）\[\]【】]{1,40}?)\s*[)）\]】]$")
_FIGURE = re.compile(r"(?<![\d.,/:$£€])(?:\d,\d{3}|\d{1,4}(?:[.,]\d{1,2})?)$")
_FIGURE_AFTER = re.compile(r" ?[(（](\d{1,3})(?: ?(?:days|months|years))?[)）]")
_ARTICLE = re.compile(r"\b(?:(?:for|of|within|than|least|by|after) (an?)|(half an?))$", re.IGNORECASE)
_AND_A_HALF = re.compile(r"半| and a half\b")
_FINER: dict[Unit, tuple[Unit, int]] = {"years": ("months", 12), "months": ("days", 30), "days": ("hours", 24)}
_IN_A_DATE = re.compile(rf"\s*(?:\d{{1,2}}|[{CHINESE_NUMERALS}]{{1,2}}|[_\s]+)\s*月")
_REACH = 60
_MOST_YEARS = 150

DAYS_IN = {"days": 1, "business days": 1, "weeks": 7, "months": 30, "years": 365}
MONTHS_IN = {"months": 1, "years": 12}


class Duration(NamedTuple):
    start: int
    end: int
    count: int  # type: ignore[assignment]  # hides the tuple's method
    unit: Unit
    is_doubtful: bool = False  # its words and its figure disagree; `count` is that of the words


class _Count(NamedTuple):
    start: int
    value: Decimal
    is_doubtful: bool = False


def find_durations(text: str, start: int = 0, end: int | None = None) -> list[Duration]:
    end = len(text) if end is None else end
    found: list[Duration] = []
    for match in _UNIT.finditer(text, start, end):
        floor = max(found[-1].end if found else start, match.start() - _REACH)
        if duration := _duration(text, floor, match, end):
            found.append(duration)
    return found


def _duration(text: str, floor: int, match: re.Match[str], ceiling: int) -> Duration | None:
    unit, end = _KINDS[(match.lastindex or 0) - 1], match.end()
    gap = _GAP.match(text[floor : match.start()][::-1])
    count_end = match.start() - (gap.end() if gap else 0)
    if count_end == match.start() and match[0].isascii() and text[floor:count_end][-1:].isalpha():
        return None  # the end of a longer word
    count = _count(text, floor, count_end)
    if not count or _is_something_else(text, count, match, unit):
        return None
    value, is_doubtful = count.value, count.is_doubtful
    if half := _AND_A_HALF.match(text, end, ceiling):
        value, end = value + Decimal("0.5"), half.end()
    elif text[count_end - 1].isalpha() and (after := _FIGURE_AFTER.match(text, end, ceiling)):
        is_item = int(after[1]) < 10 and int(after[1]) != value  # "within ten days (2) the other party"
        end, is_doubtful = (end, False) if is_item else (after.end(), int(after[1]) != value)
    if value % 1 and unit in _FINER:
        unit, value = _FINER[unit][0], value * _FINER[unit][1]
    return None if value % 1 else Duration(count.start, end, int(value), unit, is_doubtful)


def _count(text: str, floor: int, end: int) -> _Count | None:
    bracket = _BRACKET.search(text, floor, end)
    if not bracket:
        return _bare_count(text, floor, end)
    inner = _bare_count(text, bracket.start(1), bracket.end(1))
    if not inner or inner.start != bracket.start(1):
        return None
    outer = _bare_count(text, floor, floor + len(text[floor : bracket.start()].rstrip(" \t\n-")))
    if not outer or _ARTICLE.search(text, floor, bracket.start() - 1):
        return _Count(bracket.start(), inner.value)
    if (is_spelt := number_in(bracket[1]) is not None) == (not text[outer.start].isdigit()):
        return _Count(bracket.start(), inner.value)  # two figures, as in "clause 4 (30) days"
    return _Count(outer.start, inner.value if is_spelt else outer.value, inner.value != outer.value)


def _bare_count(text: str, floor: int, end: int) -> _Count | None:
    if figure := _FIGURE.search(text, max(floor, end - 8), end):
        digits = figure[0].replace(",", "" if re.fullmatch(r"\d,\d{3}", figure[0]) else ".")
        return _Count(figure.start(), Decimal(digits))
    if text.endswith("半", floor, end):
        whole = _bare_count(text, floor, end - 2) if text.endswith("个半", floor, end) else None
        return _Count(whole.start, whole.value + Decimal("0.5")) if whole else _Count(end - 1, Decimal("0.5"))
    if spelt := spelt_before(text, floor, end):
        return _Count(spelt[0], Decimal(spelt[1]))
    if text[floor:end].lower().endswith(("one-half", "one half", "a half")):
        joint = re.search(r"\s+and\s+(?:a|one)[\s-]half$", text[floor:end], re.IGNORECASE)
        spelt = spelt_before(text, floor, floor + joint.start()) if joint else None
        return _Count(spelt[0], spelt[1] + Decimal("0.5")) if spelt else None
    if article := _ARTICLE.search(text, max(floor, end - 12), end):
        return _Count(article.start(article.lastindex or 0), Decimal(1 if article[1] else "0.5"))
    return None


def _is_something_else(text: str, count: _Count, match: re.Match[str], unit: Unit) -> bool:
    """A date, an ordinal, or English "an" after a clause's number."""
    before, name = text[max(0, count.start - 9) : count.start].rstrip(), match[0].lower()
    if name == "an":
        return count.value != 1 or not before.endswith(("de", "pour", "pendant", "d'", "d’"))
    if name == "月":
        return text[match.start() - 1] not in "个個" and not text.startswith(("内", "內"), match.end())
    if name == "年" and (_IN_A_DATE.match(text, match.end()) or before.endswith(("上", "下"))):
        return True
    return before.endswith(("第", "月")) or (unit == "years" and count.value > _MOST_YEARS)
