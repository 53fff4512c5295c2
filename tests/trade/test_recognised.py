import pytest

from pipelines.chain.evidence import Value, quote
from pipelines.documents.model import Document
from pipelines.trade.paper import Paper
from pipelines.trade.papers.recognised import doubt_unsure

READ = {"number": "A-77", "quantity": "20", "unit_price": "1.55", "amount": "31.00", "total": "31.0"}


def doubts(unsure: str, derived: str = "", **changed: str) -> dict[str, str]:
    """With the last character of one value unsure."""
    words = READ | changed
    document, values, start = Document(text=" ".join(words.values()), rows=[]), {}, 0
    for name, text in words.items():
        evidence = quote(document, 0, start, start + len(text))
        values[name] = Value(value=text, read_by="derived" if name == derived else "layout", evidence=evidence)
        start = evidence.end + 1
    document.unsure = [(values[unsure].evidence.end - 1, values[unsure].evidence.end)]
    fields = {name: values.pop(name) for name in ("number", "total")}
    paper = Paper(kind="invoice", form="table", fields=fields, lines=[values])
    doubt_unsure(paper, document)
    return {name: value.doubt for name, value in (paper.fields | paper.lines[0]).items() if value.doubt}


def test_an_unsure_character_makes_its_value_one_to_check():
    assert doubts("number") == {"number": "Text recognition was not sure of “7” in “A-77”. Check it against the page."}


@pytest.mark.parametrize("name", ["quantity", "unit_price", "amount", "total"])
def test_a_figure_that_the_sums_bear_out_is_not_doubted(name):
    assert doubts(name) == {}


def test_a_sum_that_is_a_cent_out_bears_nothing_out():
    assert list(doubts("amount", amount="31.01")) == ["amount"]


def test_nor_does_a_sum_that_any_figure_would_fit():
    assert list(doubts("quantity", unit_price="0.00", amount="0.00", total="0.00")) == ["quantity"]


def test_nor_does_a_figure_that_was_worked_out_from_it():
    assert list(doubts("quantity", derived="amount", total="99.00")) == ["quantity"]
