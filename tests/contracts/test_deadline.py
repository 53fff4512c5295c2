from datetime import date

import pytest

from pipelines.chain.evidence import Evidence
from pipelines.contracts.terms.deadline import derived_terms, last_day
from pipelines.contracts.terms.model import BUSINESS_DAYS, Stated, Term, Terms


def stated(value: Stated | None, words: str = "words", unit: str | None = None, doubt: str | None = None) -> Term:
    evidence = Evidence(document=0, start=0, end=len(words), quote=words)
    return Term(value=value, read_by="pattern", evidence=evidence, unit=unit, doubt=doubt)


TERMS: Terms = {
    "effective_date": stated("2027-01-01"),
    "term_months": stated(12),
    "auto_renews": stated(True),
    "renewal_months": stated(12),
    "renewal_notice_days": stated(90),
}


def deadline(today: date = date(2027, 1, 1), **changes: Term | None) -> Term | None:
    return derived_terms(TERMS | changes, today)["notice_deadline"]


@pytest.mark.parametrize(
    ("today", "wanted"),
    [(date(2027, 10, 2), "2027-10-02"), (date(2027, 10, 3), "2028-10-02"), (date(2040, 1, 1), "2040-10-02")],
)
def test_the_deadline_rolls_through_renewals(today: date, wanted: str) -> None:
    found = deadline(today)
    assert found and (found.value, found.read_by, found.doubt) == (wanted, "derived", None)


def test_a_term_ends_on_the_eve_of_its_anniversary() -> None:
    assert last_day(date(2027, 1, 1), 12) == date(2027, 12, 31)
    assert last_day(date(2028, 2, 29), 12) == date(2029, 2, 28)


def test_months_of_notice_are_those_of_the_calendar() -> None:
    found = deadline(renewal_notice_days=stated(90, "three (3) months"))
    assert found and found.value == "2027-09-30"


def test_business_days_skip_weekends_and_warn_of_holidays() -> None:
    found = deadline(renewal_notice_days=stated(10, unit=BUSINESS_DAYS))
    assert found and found.value == "2027-12-17" and "holidays" in str(found.doubt)


def test_doubts_carry_over() -> None:
    found = deadline(effective_date=stated("2027-01-01", doubt="Either way round."))
    assert found and found.doubt == "Either way round."


def test_nothing_is_derived_from_what_is_unknown() -> None:
    assert deadline(auto_renews=stated(False)) is None
    assert deadline(effective_date=stated(None), agreement_date=stated("2027-01-01")) is None
    assert deadline(date(2028, 1, 1), renewal_months=None) is None
    assert deadline(term_months=stated(10**9)) is None


def test_a_stated_end_stays_and_a_derived_one_follows_a_correction() -> None:
    today = date(2027, 1, 1)
    assert "expiry_date" not in derived_terms(TERMS | {"expiry_date": stated("2027-06-30")}, today)
    corrected = TERMS | derived_terms(TERMS, today) | {"term_months": Term(value=24, read_by="person")}
    assert [term and term.value for term in derived_terms(corrected, today).values()] == ["2028-12-31", "2028-10-02"]
