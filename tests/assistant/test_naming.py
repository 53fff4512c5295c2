"""Naming files loosely, and periods in words."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipelines.assistant.naming import Names
from pipelines.assistant.pack import PACK, AssistantPack
from pipelines.assistant.periods import find_period
from pipelines.values.text import plain
from rules.pack import load_pack

WORDS = AssistantPack(load_pack(PACK)).words
KINDS = {
    "lease_v2.docx": "contract",
    "lease_v1.docx": "contract",
    "po-a.csv": "order",
    "po-b.csv": "order",
    "Kestrel invoice 8812.pdf": "invoice",
    "华东送货单.xlsx": "delivery_note",
}
V2, V1, A, B, INVOICE, NOTE = KINDS
NAMES = Names(list(KINDS), KINDS.get, WORDS, {"compare", "invoice", "lease", "with"})
TODAY = date(2025, 2, 12)  # a Wednesday


@pytest.mark.parametrize(
    ("request_", "files"),
    [
        ("compare PO-B.CSV with po a", [B, A]),
        ("compare the two POs", [A, B]),
        ("compare order a and b", [A, B]),
        ("v1 against version two", [V1, V2]),
        ("compare lease v1 with the new one", [V1, V2]),
        ("the old contract and the new one", [V1, V2]),
        ("the second order", [B]),
        ("read the kestrel one", [INVOICE]),
        ("look at 8812", [INVOICE]),
        ("read the invoice", [INVOICE]),
        ("比较po-a和po-b", [A, B]),
        ("华东那份", [NOTE]),
        ("laese_v1", [V1]),
        ("compare po-a with the order", [A]),
        ("the new one", []),
        ("the contract", []),
        ("is it New York law, and when are invoices due?", []),
        ("po-c", []),
    ],
)
def test_files_are_named_loosely(request_: str, files: list[str]) -> None:
    assert NAMES.find(plain(request_)).files(2) == files


@given(st.lists(st.sampled_from(["po", "-", "a", "v1", " ", "the ", "new", "one", ".pdf", "合同", "\0", "(", "9"])))
def test_only_open_files_are_named(pieces: list[str]) -> None:
    assert {*NAMES.find("".join(pieces)).files(2)} <= KINDS.keys()


@pytest.mark.parametrize(
    ("request_", "first", "last"),
    [
        ("held in march", "2024-03-01", "2024-03-31"),
        ("in may 2023", "2023-05-01", "2023-05-31"),
        ("last month", "2025-01-01", "2025-01-31"),
        ("last week", "2025-02-03", "2025-02-09"),
        ("last quarter", "2024-10-01", "2024-12-31"),
        ("since monday", "2025-02-10", "2025-02-12"),
        ("the past 10 days", "2025-02-02", "2025-02-12"),
        ("on 3 february", "2025-02-03", "2025-02-03"),
        ("from 2024-11-05 to 2024-12-01", "2024-11-05", "2024-12-01"),
        ("去年一月", "2024-01-01", "2024-01-31"),
    ],
)
def test_periods(request_: str, first: str, last: str) -> None:
    period = find_period(request_, WORDS.periods, TODAY)[0]
    assert period
    assert (str(period.first), str(period.last)) == (first, last)


def test_a_code_or_a_verb_is_no_period() -> None:
    assert find_period("may i see inv-2024", WORDS.periods, TODAY)[0] is None


@given(
    st.lists(st.sampled_from(["31", " ", "february", "2024", "-13", "月", "0", "since ", "q4", "last ", "999 years"]))
)
def test_a_period_never_ends_before_it_begins(pieces: list[str]) -> None:
    period = find_period("".join(pieces), WORDS.periods, TODAY)[0]
    assert period is None or period.first <= period.last
