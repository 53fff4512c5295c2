from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from pipelines.values.dates import find_dates
from pipelines.values.ibans import find_ibans, is_iban
from pipelines.values.number_words import find_capital_amounts


@pytest.mark.parametrize(
    "text",
    [
        "5 de marzo de 2026",
        "5. března 2026",
        "5 marca 2026",
        "5 maart 2026",
        "5º de março de 2026",
        "March 5 , 2026",
        "March5,2026",
        "05MAR2026",
        "Mar-05-2026",
        "2026. 03. 05",
        "二〇二六年三月五日",
        "令和8年3月5日",
        "2026년 3월 5일",
    ],
)
def test_dates_of_further_languages(text: str) -> None:
    assert [(found.span, found.readings) for found in find_dates(text)] == [((0, len(text)), (date(2026, 3, 5),))]


def test_a_foreign_month_needs_its_year() -> None:
    assert find_dates("12 set and 3 out") == []


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("壹仟贰佰叁拾肆圆伍角陆分", "1234.56"),
        ("人民币拾万零伍元整", "100005"),
        ("壹萬元零柒分", "10000.07"),
        ("负伍角", "-0.5"),
    ],
)
def test_amounts_in_capitals(text: str, amount: str) -> None:
    assert [found for _, found in find_capital_amounts(text)] == [Decimal(amount)]


@seed(5)
@settings(max_examples=50, deadline=None)
@given(st.text("0123456789", min_size=18, max_size=18), st.integers(0, 17))
def test_an_iban_is_found_and_one_wrong_digit_is_seen(digits: str, place: int) -> None:
    iban = f"DE{98 - int(f'{digits}131400') % 97:02}{digits}"
    grouped = " ".join(iban[start : start + 4] for start in range(0, 22, 4))
    assert list(find_ibans(f"to {grouped} BIC X")) == [(3, 3 + len(grouped))]
    assert is_iban(grouped)
    assert not is_iban(f"{iban[: 4 + place]}{(int(digits[place]) + 1) % 10}{iban[5 + place :]}")


@seed(5)
@settings(max_examples=200, deadline=None)
@given(st.text("0129 /.-年月日十二〇元壹拾万角DE", max_size=30))
def test_what_is_found_lies_inside_the_text(text: str) -> None:
    spans = [found.span for found in find_dates(text)] + [span for span, _ in find_capital_amounts(text)]
    assert all(0 <= start < end <= len(text) for start, end in [*spans, *find_ibans(text)])
