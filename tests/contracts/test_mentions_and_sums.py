"""The parties, sums and percentages that a stretch of text names."""

from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.contracts.contract import Party
from pipelines.contracts.terms.commerce.sums import find_percentages, find_sums
from pipelines.contracts.terms.mentions import Names

ENGLISH = [Party(name="Alder Works Ltd", called="Supplier"), Party(name="Birch Retail Inc.", called="Customer")]
CHINESE = [Party(name="青松有限公司", called="甲方", aliases=["买方"]), Party(name="白杨有限公司", called="乙方")]


def test_mentions() -> None:
    text = "Neither party may give Customer Data to the Supplier's customers or the other party."
    found = [(text[item.start : item.end], item.kind) for item in Names(ENGLISH).find(text)]
    assert found == [("Neither party", "neither"), ("the Supplier", "named"), ("the other party", "other")]
    assert Names(CHINESE).named_in("买方应通知另一方") == ["甲方"]
    assert Names([Party(name="Alder", called="we")]).named_in("our fees in US dollars") == ["we"]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(1, 10**9), st.integers(1, 9999))
def test_sums_and_percentages_come_back(amount: int, hundredths: int) -> None:
    assert [(item.value, item.currency) for item in find_sums(f"up to £{amount:,} in all")] == [(amount, "GBP")]
    rate = Decimal(hundredths) / 100
    assert [item.value for item in find_percentages(f"at {rate}% a year")] == [rate]
