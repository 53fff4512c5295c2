from collections.abc import Iterator

import pytest
from PySide6.QtCore import Qt

from pipelines.contracts.redline.marked import NEW
from pipelines.contracts.review.corrections import corrected_term
from pipelines.contracts.review.result import Label, Review, Stance
from pipelines.contracts.terms.model import BUSINESS_DAYS, CALENDAR_DAYS, CARVE_OUTS, Kind, Stated, Term
from pipelines.language.words import CHINESE, ENGLISH, choose, speaking
from tests.ui.counsel import Counsel
from tests.ui.reviewer import CONTRACT, Reviewer
from ui.review.values import for_service, term_words, value_words


@pytest.fixture
def chinese() -> Iterator[None]:
    choose(CHINESE)
    yield
    choose(ENGLISH)


def test_a_change_is_told_in_chinese_and_quoted_as_it_stands(chinese: None, counsel: Counsel) -> None:
    counsel.compare(CONTRACT.replace("greenhouse", "Total"), CONTRACT.replace("greenhouse", "Amount"))
    said = counsel.reader.accessibleDescription()
    assert "第 1.2 条\n改动前：Total\n改动后：Amount" in said and counsel.current.title not in said
    assert "The Amount" in counsel.seen(NEW) and counsel.changes.filters.unmarked.text() == "未标记 1"
    counsel.desk.click(counsel.box.buttons["disputed"])
    assert counsel.box.buttons["disputed"].text() == "✕ 有异议"
    assert counsel.kept() == [("C1", "disputed", "")]


def test_a_review_is_in_chinese_but_for_names_and_proposed_wording(chinese: None, reviewer: Reviewer) -> None:
    reviewer.open()
    item = reviewer.choose_payment()
    said = reviewer.said(reviewer.findings.list, item.id)
    assert "第 2.1 条" in said and item.title not in said
    assert reviewer.said(reviewer.terms.list, "party 0") == "Supplier\nAlder & Co Ltd"
    assert reviewer.said(reviewer.terms.list, "payment_days").endswith("2.1\n7 天")
    look = reviewer.findings.list.model().rows[reviewer.findings.list.currentIndex().row()].look(True)
    assert "shall pay each invoice" in "".join(piece.text for piece in look.body)


def test_a_folder_is_in_chinese_but_for_its_names(chinese: None, reviewer: Reviewer) -> None:
    desk, terms = reviewer.desk, reviewer.page.portfolio.table.terms
    desk.drop(desk.write("Total.txt", CONTRACT), desk.write("b.txt", CONTRACT))
    desk.settle()
    cells = {heading: terms.index(0, at).data() for at, heading in enumerate(terms.table.headings)}
    assert (cells["Payment"], cells["Parties"]) == ("7 天", "Alder & Co Ltd; Birch Ltd")
    assert terms.headerData(terms.table.headings.index("Date"), Qt.Orientation.Horizontal) != "Date"


@pytest.mark.parametrize(
    ("kind", "value", "unit"),
    [
        ("date", "2027-03-01", None),
        ("days", 45, CALENDAR_DAYS),
        ("days", 10, BUSINESS_DAYS),
        ("hours", 48, None),
        ("months", 18, None),
        ("months", 24, None),
        ("amount", "50000", "GBP"),
        ("yes or no", False, None),
        ("parties", [], None),
        ("list", list(CARVE_OUTS), None),
        ("text", "arbitration", None),
        ("text", "Singapore", None),
    ],
)
def test_a_term_shown_in_chinese_is_read_back_the_same(kind: Kind, value: Stated, unit: str | None) -> None:
    nothing = {"parties": [], "terms": {}, "clauses": [], "sides": [], "verdicts": [], "clause_labels": {}}
    review = Review(playbook="", stance=Stance(), labels={"x": Label(text="", kind=kind)}, **nothing)
    with speaking(CHINESE):
        shown = term_words(Term(value=value, unit=unit, read_by="pattern"), kind)
        typed = for_service(shown, kind, value)
    assert not any(letter.islower() for letter in shown)
    term = corrected_term(review, "x", typed)
    assert term and (term.value, term.unit) == (value, unit)


def test_a_value_in_the_contract_s_words_is_not_translated() -> None:
    with speaking(CHINESE):
        assert value_words(["Supplier", "Buyer"], "parties", None) == "Supplier和Buyer"
        assert value_words("Total", "text", None) == "Total"
