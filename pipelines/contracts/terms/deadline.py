"""The dates that follow from other terms: when the first term ends, and the last day to stop its renewal."""

import calendar
from datetime import date, timedelta

from pipelines.contracts.terms.durations import MONTHS_IN, find_durations
from pipelines.contracts.terms.model import BUSINESS_DAYS, Term, Terms

_DAY = timedelta(days=1)
_HOLIDAYS = "Weekends were left out, but public holidays are not known: the day may be earlier."
_FROM_ITS_DATE = "No start date was read, so the term is counted from the contract's date."
_MOST_DAYS = 3660


def derived_terms(terms: Terms, today: date) -> Terms:
    """None where a date can't be derived, or no longer. A stated or corrected date is left out, so it stays."""
    derived: Terms = {}
    try:
        if _is_open(terms.get("expiry_date")):
            derived["expiry_date"] = _expiry(terms)
        if _is_open(terms.get("notice_deadline")):
            derived["notice_deadline"] = _deadline(terms | derived, today)
    except (ValueError, OverflowError):  # beyond the calendar
        return {key: derived.get(key) for key in ("expiry_date", "notice_deadline") if _is_open(terms.get(key))}
    return derived


def last_day(start: date, months: int) -> date:
    """A year from 1 January ends on 31 December, and a month from 31 January with February."""
    same = _months_on(start, months)
    return same if same.day < start.day else same - _DAY


def _is_open(term: Term | None) -> bool:
    return term is None or term.read_by == "derived"


def _expiry(terms: Terms) -> Term | None:
    length, starts = terms.get("term_months"), terms.get("effective_date")
    start = starts or terms.get("agreement_date")
    if not (start and isinstance(start.value, str) and length and isinstance(length.value, int) and length.value > 0):
        return None
    return _derived(
        last_day(date.fromisoformat(start.value), length.value), [length, start], None if starts else _FROM_ITS_DATE
    )


def _deadline(terms: Terms, today: date) -> Term | None:
    renews, expiry, notice, length = (
        terms.get(key) for key in ("auto_renews", "expiry_date", "renewal_notice_days", "renewal_months")
    )
    if not (renews and renews.value is True and expiry and isinstance(expiry.value, str) and notice):
        return None
    if not isinstance(notice.value, int) or not 0 <= notice.value <= _MOST_DAYS:
        return None
    first_end = date.fromisoformat(expiry.value)
    day, inputs = _notice_day(first_end, notice, notice.value), [notice, expiry, renews]
    if day < today:
        if not (length and isinstance(length.value, int) and length.value > 0):
            return None
        inputs.append(length)
        renewals = max(0, (today - first_end).days // (31 * length.value))
        while day < today:
            renewals += 1
            day = _notice_day(last_day(first_end + _DAY, renewals * length.value), notice, notice.value)
    return _derived(day, inputs, _HOLIDAYS if notice.unit == BUSINESS_DAYS else None)


def _notice_day(end: date, notice: Term, days: int) -> date:
    if months := _months_of(notice):
        return _months_on(end + _DAY, -months) - _DAY
    if notice.unit != BUSINESS_DAYS:
        return end - days * _DAY
    while days:
        end -= _DAY
        days -= end.weekday() < calendar.SATURDAY
    return end


def _months_of(notice: Term) -> int:
    """Playbooks compare notice in days, but a contract that says "three months" means those of the calendar."""
    for item in find_durations(notice.evidence.quote) if notice.evidence and notice.read_by != "person" else ():
        if (item.unit, notice.value) in (("months", 30 * item.count), ("years", 365 * item.count)):
            return item.count * MONTHS_IN[item.unit]
    return 0


def _months_on(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def _derived(day: date, inputs: list[Term], doubt: str | None) -> Term:
    doubts = dict.fromkeys(filter(None, [*(term.doubt for term in inputs), doubt]))
    quotes = [quote for term in inputs for quote in term.quotes]
    return Term(
        value=day.isoformat(),
        read_by="derived",
        evidence=next(iter(quotes), None),
        continued=quotes[1:],
        doubt=" ".join(doubts) or None,
    )
