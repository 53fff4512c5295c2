import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.documents.flow.outline import outlined
from pipelines.documents.model import Block


def clauses(*texts: str) -> list[str]:
    return [block.clause for block in outlined(texts, [Block()] * len(texts))]


def numbered(numbers: str) -> list[str]:
    return clauses(*(f"{number} The parties agree to this." for number in numbers.split("|")))


@pytest.mark.parametrize(
    ("numbers", "cited"),
    [
        ("7.|8.|8.1|8.2|(a)|(i)|(ii)|(b)|9.", "7|8|8.1|8.2|8.2(a)|8.2(a)(i)|8.2(a)(ii)|8.2(b)|9"),
        ("7.|8.|1.|2.|a.|b.|9.", "7|8|8.1|8.2|8.2(a)|8.2(b)|9"),
        ("1.|2.|1.|2.|3.|3.", "1|2|2.1|2.2|2.3|3"),
        ("1.|(g)|(h)|(i)|(j)", "1|1(g)|1(h)|1(i)|1(j)"),
        ("1.|(g)|(h)|(i)|(ii)|(i)", "1|1(g)|1(h)|1(h)(i)|1(h)(ii)|1(i)"),
        ("(1)|(2)|(A)|(B)|1.|2.", "(1)|(2)|(2)(A)|(2)(B)|1|2"),
        ("A.|1.|2.|B.|1.", "A|A.1|A.2|B|B.1"),
        ("I.|II.|III.|IV.|V.", "I|II|III|IV|V"),
        ("ARTICLE IV|Section 4.1|(a)|ARTICLE V|Section 5.1", "Article IV|4.1|4.1(a)|Article V|5.1"),
        ("§ 1|(1)|(2)|§ 2", "§ 1|§ 1(1)|§ 1(2)|§ 2"),
        ("1|1.1|1.2|2|2.1", "1|1.1|1.2|2|2.1"),
        ("1.|2.|Schedule 2 -|1.|1.1", "1|2|Schedule 2|Schedule 2, 1|Schedule 2, 1.1"),
        ("Exhibit 9 -|1.|2.", "|1|2"),
        ("Annex 1 -|1.|Annex 2 -|1.", "Annex 1|Annex 1, 1|Annex 2|Annex 2, 1"),
        ("第一条|1.|2.|（1）", "第一条|第一条第1款|第一条第2款|第一条第2款(1)"),
        ("2.|2.1|2.2|2.4", "2|2.1|2.2|2.4"),
        ("## 1.|**1.1**|> 1.2|## 2.", "1|1.1|1.2|2"),
    ],
)
def test_clauses_are_cited_as_a_lawyer_would(numbers: str, cited: str) -> None:
    assert numbered(numbers) == cited.split("|")


def test_chinese_clauses() -> None:
    texts = [
        "第一章 总则",
        "第一条 目的",
        "（一）交付货物；",
        "1、按时交付；",
        "2、完好交付。",
        "第二条 价款",
        "附件1 清单",
    ]
    cited = ["第一章", "第一条", "第一条（一）", "第一条（一）1", "第一条（一）2", "第二条", "附件1"]
    assert clauses(*texts) == cited


@pytest.mark.parametrize(
    "text",
    [
        "2.5 percent of the Fees is kept back.",
        "2.5% of the Fees is kept back.",
        "3 days after delivery, it is accepted.",
        "30 Business Days after delivery.",
        "100.00",
        "2.5",
        "2.5 shares for each one held.",
        "30.",
        "3. März 2027",
        "12.03.2027",
        "2027. The term then ends.",
        "Section 3 of the Act applies.",
        "Article 28 GDPR applies.",
        "Schedule 2 sets out the Fees.",
        "(30) days after delivery.",
        "A. Smith",
        "(x) Monthly",
        "■ Monthly",
        "U.S. law applies.",
        "-500",
        "第三条规定的价款不变。",
        "2.5万元",
    ],
)
def test_a_figure_never_passes_for_a_label(text: str) -> None:
    texts = ["1. Scope", "2. Fees", "2.3 Fees are fixed.", "2.4 They are as follows:", text, "3. Term"]
    block = outlined(texts, [Block()] * len(texts))[4]
    assert (block.label, block.clause) == (0, "2.4")


def test_a_number_that_ends_a_broken_sentence_is_no_label() -> None:
    assert clauses("1. The number of seats shall never exceed", "30. The Buyer may ask for fewer.") == ["1", "1"]


def test_only_the_first_column_numbers_a_row() -> None:
    rows = [["1.1", "Hosting", "1.5"], ["1.2", "Support", "1.6"]]
    blocks = [Block(cell=(0, row, column)) for row in range(2) for column in range(3)]
    done = outlined([text for row in rows for text in row], blocks)
    assert [block.label for block in done] == [3, 0, 0, 3, 0, 0]
    assert [block.clause for block in done] == ["1.1"] * 3 + ["1.2"] * 3


def test_bullets_and_plain_paragraphs_belong_to_their_clause_and_notes_to_none() -> None:
    texts = ["1. Fees", "They cover:", "• hosting", "2. See the price list."]
    done = outlined(texts, [Block(), Block(), Block(), Block(part="footnote")])
    assert [(block.label, block.clause) for block in done] == [(2, "1"), (0, "1"), (1, "1"), (0, "")]
    assert [block.is_heading for block in done] == [True, False, False, False]


def test_automatic_numbers_stand() -> None:
    texts = ["8. Fees", "1. days are counted", "Req-7 Uptime"]
    done = outlined(texts, [Block(label=2, level=1), Block(label=2, level=2), Block(label=5, level=3)])
    assert [(block.label, block.clause) for block in done] == [(2, "8"), (2, "8.1"), (5, "8.1.Req-7")]


def test_a_table_of_contents_opens_no_clause() -> None:
    contents = ["1. Scope\t2", "2. Fees\t3", "Schedule 1 Prices", "Schedule 2 Levels"]
    assert clauses(*contents, "The parties agree:", "1. Scope", "2. Fees")[4:] == ["", "1", "2"]


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.text("012.()aiAI 第一条§-*#²٣", min_size=1, max_size=7), st.booleans()), max_size=12))
def test_any_start_of_a_paragraph_is_read(starts: list[tuple[str, bool]]) -> None:
    texts = [f"{start} Fees".strip() for start, _ in starts]
    blocks = [Block(label=len(start.strip()) * is_given) for start, is_given in starts]
    for text, before, block in zip(texts, blocks, outlined(texts, blocks), strict=True):
        assert block.label <= len(text) and before.label in (0, block.label)
