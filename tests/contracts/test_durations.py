import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.contracts.terms.durations import find_durations
from pipelines.contracts.terms.spelling import chinese_number, number_in


@pytest.mark.parametrize(
    ("before", "words", "count", "unit"),
    [
        ("within ", "thirty (30) days", 30, "days"),
        ("within ", "30 (thirty) calendar days", 30, "days"),
        ("for two ", "one-year", 1, "years"),
        ("for two (2) ", "one (1)-year", 1, "years"),
        ("on ", "one hundred and eighty (180) days", 180, "days"),
        ("on ", "NINETY DAYS", 90, "days"),
        ("on ", "sixty days (60)", 60, "days"),
        ("in ", "five (5) Business Days", 5, "business days"),
        ("in ", "10 clear working days", 10, "business days"),
        ("for ", "three (3) additional years", 3, "years"),
        ("in ", "twenty-four hours", 24, "hours"),
        ("for ", "1.5 years", 18, "months"),
        ("for ", "two and a half years", 30, "months"),
        ("within ", "a month", 1, "months"),
        ("in ", "[45] days", 45, "days"),
        ("应于", "十五个工作日", 15, "business days"),
        ("应于", "叁拾日", 30, "days"),
        ("提前", "六十（60）天", 60, "days"),
        ("期限为", "两年", 2, "years"),
        ("期限为", "半年", 6, "months"),
        ("提前", "3个月", 3, "months"),
        ("binnen ", "vierzehn Tagen", 14, "days"),
        ("binnen ", "10 Werktagen", 10, "business days"),
        ("von ", "einem Monat", 1, "months"),
        ("sous ", "quinze (15) jours ouvrés", 15, "business days"),
        ("durée d'", "un an", 1, "years"),
    ],
)
def test_a_duration_is_read_with_its_words(before: str, words: str, count: int, unit: str) -> None:
    text = f"{before}{words}."
    assert [(text[item.start : item.end], *item[2:]) for item in find_durations(text, 0, len(text))] == [
        (words, count, unit, False)
    ]


@pytest.mark.parametrize("text", ["thirty (60) days", "60 (thirty) days", "三十（60）日", "thirty days (60)"])
def test_words_and_figure_that_disagree_are_doubtful(text: str) -> None:
    assert [(item.count, item.is_doubtful) for item in find_durations(text)] == [(30, True)]


@pytest.mark.parametrize(
    "text",
    [
        "2026年3月5日",
        "二〇二六年三月五日",
        "每月10日",
        "第三年",
        "1.5% a month",
        "under clause 1 an order",
        "the 5th day",
    ],
)
def test_dates_and_rates_are_no_durations(text: str) -> None:
    assert find_durations(text) == []


def test_large_numbers_are_spelt() -> None:
    assert number_in("two million five hundred thousand and ten") == 2_500_010
    assert number_in("one million six hundred") == 1_000_600
    assert [chinese_number(item) for item in ("壹佰贰拾万零伍佰", "一万五", "一百零五", "二〇二六")] == [
        1_200_500, 15_000, 105, None,
    ]  # fmt: skip


_PIECES = [
    "ten",
    "30",
    "(",
    ")",
    " ",
    "days",
    "年",
    "月",
    "半",
    "十",
    "万",
    "个",
    "an",
    ",",
    ".",
    "half",
    "million",
    "３",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(_PIECES), max_size=12).map("".join), st.integers(0, 5))
def test_durations_stay_within_their_bounds(text: str, start: int) -> None:
    assert all(start <= item.start < item.end <= len(text) for item in find_durations(text, start, len(text)))
