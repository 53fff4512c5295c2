"""A term's value, as people read it."""

from datetime import date

from pipelines.contracts.terms.model import BUSINESS_DAYS, Kind, Reading, Stated, Term
from pipelines.values.text import counted

_MONTHS = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
    "December",
)  # fmt: skip


def shown(term: Term | Reading | None, kind: Kind) -> str:
    if term is None:
        return "Not found"
    if term.value is not None:
        return in_words(term.value, kind, term.unit)
    readings = dict.fromkeys(shown(item, kind) for item in term.readings) if isinstance(term, Term) else {}
    return f"Unknown: {' or '.join(readings)}" if readings else "Could not read"


def in_words(value: Stated, kind: Kind, unit: str | None = None) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, list):
        return (" and " if kind == "parties" else ", ").join(value) or ("Nobody" if kind == "parties" else "Nothing")
    if isinstance(value, int) and kind == "months":
        return counted(value // 12, "year") if value and not value % 12 else counted(value, "month")
    if isinstance(value, int):
        return counted(value, "business day" if unit == BUSINESS_DAYS else kind.removesuffix("s"))
    if kind == "date":
        day = date.fromisoformat(value)
        return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"
    if kind == "amount":
        whole, point, cents = value.partition(".")
        return f"{unit or ''} {int(whole):,}{point}{cents}".strip()
    return f"{value}%" if kind == "percent" else value
