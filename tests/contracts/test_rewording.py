from hypothesis import given
from hypothesis import strategies as st

from pipelines.contracts.review.result import Proposal
from pipelines.contracts.review.rewording import reworded
from pipelines.documents.flow.paragraphs import Paragraph, assemble

SENTENCE = "The buyer pays within ten days, and late sums bear interest at 9% a year."
DOCUMENT = assemble([Paragraph(f"Fees. {SENTENCE} Taxes are extra."), Paragraph("Signed by both.")])
WORDS = st.lists(st.sampled_from(["the", "buyer", "pays", "ten", "days", "interest", "付款", "not,", "9%"]), min_size=1)


def instead(wording):
    return Proposal(start=6, end=6 + len(SENTENCE), wording=wording, comment="")


def test_two_wordings_for_one_sentence_are_merged():
    result = reworded(DOCUMENT, [instead(SENTENCE.replace("ten", "sixty")), instead(SENTENCE.replace("9%", "4%"))])
    assert "within sixty days, and late sums bear interest at 4% a year. Taxes" in result.document.text
    assert result.left_out == []


def test_a_wording_that_changes_the_same_words_is_left_out():
    result = reworded(DOCUMENT, [instead(SENTENCE.replace("ten", "sixty")), instead(SENTENCE.replace("ten", "five"))])
    assert "sixty days" in result.document.text
    assert result.left_out == [1]


def test_a_missing_clause_becomes_a_paragraph_after_its_place():
    at = DOCUMENT.blocks[0].end
    result = reworded(DOCUMENT, [Proposal(start=at, end=at, wording="Insurance. The seller insures.", comment="")])
    assert result.document.text.splitlines()[1:] == ["Insurance. The seller insures.", "Signed by both."]


@given(WORDS)
def test_any_wording_stands_in_place_of_its_sentence(words):
    text = reworded(DOCUMENT, [instead(" ".join(words))]).document.text
    assert "".join(text.split()) == "".join(["Fees.", *words, "Taxesareextra.Signedbyboth."])


def test_a_new_clause_takes_the_next_number_only_if_that_is_free():
    document = assemble([Paragraph(text) for text in ("1. Fees are due.", "2. Law applies.", "Signed by both.")])
    proposals = [
        Proposal(start=block.end, end=block.end, wording="New words.", comment="") for block in document.blocks[:2]
    ]
    assert reworded(document, proposals).document.text.splitlines()[1:4] == [
        "New words.",
        "2. Law applies.",
        "3. New words.",
    ]
