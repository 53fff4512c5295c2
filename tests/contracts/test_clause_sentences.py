from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.contracts.clauses.sentences import LONGEST, is_heading, sentences_of
from pipelines.documents.model import Block, Document
from pipelines.documents.reader import Reader


def cut(text: str) -> list[str]:
    document = Reader().read_contract("contract.txt", text.encode())
    return [" ".join(document.text[start:end].split()) for start, end in sentences_of(document)]


@pytest.mark.parametrize(
    "sentence",
    [
        "Kestrel Tools, Inc. (the “Seller”) shall supply Order No. 5 to Mr. J. Okafor.",
        "Fees of U.S. $1,200.50 fall due by 5 p.m. on Jan. 3, e.g. by wire.",
        "Harbour Co., Ltd. Shanghai Branch shall comply with Section 4.2 of Schedule 1.",
    ],
)
def test_an_abbreviation_ends_no_sentence(sentence):
    assert cut(f"{sentence} The rest follows.") == [sentence, "The rest follows."]


def test_a_company_or_an_exhibit_can_end_a_sentence():
    assert cut("Pay Kestrel Inc. The prices are in Exhibit A. Buyer has read it.") == [
        "Pay Kestrel Inc.",
        "The prices are in Exhibit A.",
        "Buyer has read it.",
    ]


def test_numbers_are_dropped_and_headings_stand_apart():
    assert cut("1. Payment. Customer shall pay monthly. 1.2 Late Fees Each late sum bears interest.") == [
        "Payment.",
        "Customer shall pay monthly.",
        "Late Fees",
        "Each late sum bears interest.",
    ]


def test_a_sentence_goes_on_over_a_page_number():
    first = "The Supplier shall keep full records of all the work done and shall show"
    (sentence,) = cut(f"{first}\n\n- 7 -\n\nthem to the Customer on request.")
    assert sentence.startswith(first)
    assert sentence.endswith("on request.")


def test_a_list_stays_with_its_opening_words_but_the_next_clause_does_not():
    text = "They agree as follows:\n\n1. Buyer shall not:\n\n(a) copy it; or\n\n(b) sell it.\n\n2. Seller shall ship."
    assert cut(text) == [
        "They agree as follows:",
        "Buyer shall not: (a) copy it; or (b) sell it.",
        "Seller shall ship.",
    ]


def test_chinese():
    text = "第一条 付款\n\n甲方应付款3.5万元。有下列情形的，乙方可解除合同：\n\n（1）甲方逾期；\n\n（2）甲方破产。"
    assert cut(text) == [
        "付款",
        "甲方应付款3.5万元。",
        "有下列情形的，乙方可解除合同： （1）甲方逾期； （2）甲方破产。",
    ]


def test_headers_and_comments_have_no_sentences():
    blocks = [Block(0, 11, "header"), Block(12, 23), Block(24, 35, "comment")]
    assert sentences_of(Document(text="Draft only.\nBuyer pays.\nIs this so?", rows=[], blocks=blocks)) == [(12, 23)]


def test_an_endless_sentence_is_cut_at_semicolons():
    pieces = cut("Buyer shall " + "pay for the goods that it ordered; " * 150)
    assert len(pieces) == 3
    assert all(len(piece) <= LONGEST and piece.endswith(";") for piece in pieces)


@pytest.mark.parametrize("words", ["Limitation of Liability.", "GOVERNING LAW", "Force majeure", "争议解决"])
def test_a_heading(words):
    assert is_heading(words)


@pytest.mark.parametrize("words", ["FEES ARE FINAL.", "Net 30", "English law applies.", "本合同适用中国法律。"])
def test_a_short_clause_is_no_heading(words):
    assert not is_heading(words)


PIECES = ["Inc.", ". ", "\n", "\n\n", "(a) ", "1.2 ", ":", ";", " ", "The ", "pay", "。", "甲", "Fees ", "7", "x" * 900]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_sentences_are_in_order_trimmed_and_short_enough(text):
    sentences = sentences_of(Document(text=text, rows=[]))
    assert all(0 < end - start <= LONGEST and text[start:end] == text[start:end].strip() for start, end in sentences)
    assert all(first.end <= second.start for first, second in pairwise(sentences))
    assert sum(text[start:end].count("pay") for start, end in sentences) == text.count("pay")
