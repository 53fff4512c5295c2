"""Figures as people write them, read strictly into `Decimal`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from pipelines.values.currencies import find_currency
from pipelines.values.text import Span

NUMBER = (
    r"(?:[1-9]\d{0,2}(?:[ \xa0\u202f\u2009'’]\d{3})+(?!\d)(?:[.,]\d+)?"
    r"|\d+(?:[.,．]\d+|(?<=[０-９])，\d+)*|(?<![\w.])\.\d+)"
)
MOST_DIGITS = 18

_GROUPED = {
    # The last form is India's: 12,34,567.
    ".": re.compile(r"(\d*|[1-9]\d{0,2}(?:([, '])\d{3})(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?"),
    ",": re.compile(r"(\d+|[1-9]\d{0,2}(?:([. '])\d{3})(?:\2\d{3})*)(?:,(\d+))?"),
}
_CELL = re.compile(
    rf"(?P<open>\()?(?P<lead>[-−–+▲△])?\s*(?:(?P<before>[^\d\s().,+\-−–]{{1,4}})(?:(?<=[a-z]{{2}})\.)?)?"
    rf"\s*(?P<sign>[-−–])?\s*(?P<number>{NUMBER})"
    r"(?:[.,][-–—]+|(?P<trail>-(?!\w))|\.(?!\d))?\s*(?P<after>[^\d()]{0,20}?(?:[23]|(?<=[a-z])\([a-z]{1,2}\))?)"
    r"(?:\s*(?:/|per |pro |je |par |les )\s*(?P<per>1[ .,']?0+)\s*[^\d()]{0,12})?\s*(?(open)\))",
    re.IGNORECASE,
)
_UNIT_IN_BRACKETS = re.compile(r"([\d.,]+ )\(([^\W\d]{2,10})\)")
_SIGN_AND_BRACKETS = re.compile(r"([^\d\s(]{1,3} ?)\(([\d.,' ]+)\)")


@dataclass(frozen=True)
class Figure:
    """A figure that stands alone in a cell or after a label, with the unit or currency beside it."""

    text: str
    span: Span
    negative: bool
    after: Span
    per: Span | None


def readings(text: str) -> dict[str, Decimal]:
    """What the digits mean with each decimal mark that they allow. `1.500` has two readings, `1.5.0` none."""
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    found = {}
    for mark, pattern in _GROUPED.items():
        if (match := pattern.fullmatch(text)) and 0 < sum(map(str.isdigit, text)) <= MOST_DIGITS:
            whole = re.sub(r"\D", "", match[1]) or "0"
            found[mark] = Decimal(f"{whole}.{match[3]}" if match[3] else whole)
    return found


def is_ambiguous(text: str) -> bool:
    return len(set(readings(text).values())) > 1


def parse_number(text: str, mark: str) -> Decimal | None:
    """`mark` settles only a figure that has two readings."""
    found = readings(text)
    return found.get(mark, next(iter(found.values()), None))


def decimal_mark(figures: Iterable[str]) -> str | None:
    """The mark that the figures with only one reading favour."""
    votes = Counter(next(iter(found)) for found in map(readings, figures) if len(found) == 1)
    return None if votes["."] == votes[","] else max(votes, key=lambda mark: votes[mark])


def lone_figure(text: str) -> Figure | None:
    if inner := _SIGN_AND_BRACKETS.fullmatch(text):
        text = f"({inner[1]}{inner[2]})"  # the digits keep their place
    if unit := _UNIT_IN_BRACKETS.fullmatch(text):
        text = f"{unit[1]} {unit[2]} "
    match = _CELL.fullmatch(text) if len(text) < 60 else None
    if not match or not readings(match["number"]):
        return None
    if match["before"] and not (find_currency(match["before"]) or find_currency(f"{match['before']} 1")):
        return None  # "Rs" is a currency only before a figure
    if match["open"] and re.search(r"[a-z]{3}", match["after"]) and not find_currency(match["after"]):
        return None  # "(15.00 incl.)" is a remark, not a sum below zero
    if re.fullmatch(r"[eE][-+]\d", match["after"]):
        return None  # 1.2E+3 is not 1.2 of something
    negative = bool(match["open"] or match["sign"] or match["trail"] or (match["lead"] or "+") != "+")
    negative |= match["after"].strip().upper() in ("CR", "-") or match["after"].endswith(("€-", "€ -"))
    per = match.span("per") if match["per"] else None
    return Figure(match["number"], match.span("number"), negative, match.span("after"), per)


def cents(amount: Decimal) -> Decimal:
    return Decimal(f"{(amount * 100).to_integral_value(ROUND_HALF_UP) / 100:.2f}") + 0


def plain_number(number: Decimal, places: int = 0) -> str:
    """With a point, no exponent, and no zeros at the end beyond `places`."""
    exponent = number.normalize().as_tuple().exponent
    return f"{number + 0:.{max(places, -int(exponent))}f}"


def grouped(number: Decimal | str, places: int = 0) -> str:
    """For people: 1,234.50."""
    return f"{Decimal(plain_number(Decimal(number), places)):,f}"
