"""Periods in days, and what payment terms mean whatever their wording."""

import functools
import re
from dataclasses import dataclass
from decimal import Decimal

from pipelines.values.number_words import find_number_words
from pipelines.values.numbers import plain_number
from pipelines.values.text import LETTER, Span, phrase_pattern, plain

DAYS_IN_A_MONTH = 30  # as trade counts credit

_UNIT = (
    r"[\s-]*(?:(?:business|working|calendar)\s+)?"
    r"(?:(?:days?|(?:werk|arbeits|kalender)?tag(?:en?)?|jours?|j|d|(?P<weeks>weeks?|wochen?|semaines?))"
    rf"(?!{LETTER})|天|个?(?:工作|自然)?日|(?P<zhou>周|个?星期))"
)
_IN_FIGURES = re.compile(rf"(?<![\d.,月])(?P<count>\d{{1,3}})\)?{_UNIT}", re.IGNORECASE)
_AFTER_WORDS = re.compile(_UNIT, re.IGNORECASE)
_NET = re.compile(
    rf"(?<!{LETTER})(?:net(?:to)?[ -]?|n/?)(\d{{1,3}})(?![\d%]|[.,]\d)"
    rf"|(?<![\d.,/])(\d{{1,3}}) net(?:to)?(?!{LETTER})|^(\d{{1,3}})$",
    re.IGNORECASE,
)
_MONTHS = re.compile(rf"[\s)-]*(?:(?:months?|monat(?:en?)?|mois)(?!{LETTER})|个月)", re.IGNORECASE)
_SHORT_DISCOUNT = re.compile(r"(?<![\d/])(\d(?:[.,]\d+)?) ?%?/ ?(\d{1,2})(?![\d/])")
PERCENT = re.compile(r"(\d{1,3}(?:[.,]\d+)?)\s*(?:[%％]|percent|per cent|prozent|pour cent)", re.IGNORECASE)
_CONDITIONS = {
    "from the month's end": ["end of month", "end of the month", "month end", "eom", "monatsende", "ende des monats",
                             "fin de mois", "fdm", "月结", "月底"],
    "in advance": ["advance", "prepay*", "prepaid", "upfront", "up front", "with order", "deposit", "down payment",
                   "before shipment", "before dispatch", "before delivery", "pro forma", "vorkasse", "voraus*",
                   "anzahlung", "avance", "acompte", "a la commande", "预付", "款到发货", "定金", "发货前"],
    "from delivery": ["after delivery", "from delivery", "on delivery", "of delivery", "cod", "receipt of goods",
                      "nach lieferung", "bei lieferung", "wareneingang", "nachnahme", "apres livraison",
                      "a la livraison", "货到", "到货后"],
    "in working days": ["business day*", "working day*", "werktag*", "arbeitstag*", "ouvr*", "工作日"],
    "by letter of credit": ["letter of credit", "akkreditiv", "credit documentaire", "信用证"],
    "at once": ["immediate*", "on receipt", "upon receipt", "sofort*", "comptant", "a reception", "立即", "现结"],
}  # fmt: skip


@dataclass(frozen=True)
class PaymentTerms:
    """Equal for "Net 30" and "30 days after the invoice"."""

    periods: tuple[int, ...]
    percentages: tuple[str, ...]
    conditions: frozenset[str]

    @property
    def days(self) -> int | None:
        if self.periods:
            return max(self.periods)
        return 0 if self.conditions & {"in advance", "from delivery", "at once"} else None


def find_periods(text: str) -> list[tuple[Span, int]]:
    found = [(match.span(), int(match["count"]) * _days(match)) for match in _IN_FIGURES.finditer(text)]
    for (start, end), count in find_number_words(text):
        if unit := _AFTER_WORDS.match(text, end):
            found.append(((start, unit.end()), count * _days(unit)))
    for match in _NET.finditer(text):
        if all(match.end() <= start or end <= match.start() for (start, end), _ in found):
            found.append((match.span(), int(match[match.lastindex or 0])))
    return sorted(found)


def parse_payment_terms(text: str) -> PaymentTerms:
    periods = {days for _, days in find_periods(text)} | {DAYS_IN_A_MONTH * count for count in _months(text)}
    percentages = {match[1] for match in PERCENT.finditer(text)} - {"100"}
    for match in _SHORT_DISCOUNT.finditer(text):
        percentages.add(match[1])
        periods.add(int(match[2]))
    conditions = {name for name, pattern in _condition_patterns().items() if pattern.search(plain(text))}
    if periods:
        conditions.discard("at once")  # "30 days upon receipt of the invoice"
    rates = sorted({plain_number(Decimal(rate.replace(",", "."))) for rate in percentages})
    return PaymentTerms(tuple(sorted(periods)), tuple(rates), frozenset(conditions))


def _months(text: str) -> list[int]:
    counts = [(match.end(), int(match[0])) for match in re.finditer(r"(?<![\d.,])\d{1,2}", text)]
    counts += [(end, count) for (_, end), count in find_number_words(text)]
    return [count for end, count in counts if _MONTHS.match(text, end)]


def _days(match: re.Match[str]) -> int:
    return 7 if match["weeks"] or match["zhou"] else 1


@functools.cache
def _condition_patterns() -> dict[str, re.Pattern[str]]:
    """Slow to compile, and most runs compare no terms."""
    return {name: phrase_pattern(phrases) for name, phrases in _CONDITIONS.items()}
