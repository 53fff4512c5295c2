import textwrap

from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.documents.flow.markdown import read_markdown_flow
from pipelines.documents.flow.paragraphs import paragraphs_of
from pipelines.documents.flow.text import read_text_flow
from pipelines.documents.model import OBJECT, Stretch

QUICK = settings(max_examples=80, deadline=None, derandomize=True, database=None)
SENTENCES = [
    "The Buyer shall pay each invoice within thirty (30) days of the day on which it is received.",
    "Interest runs at 2.5 percent a year, as Section 5 of the Act allows for late payment.",
    "The licence is non-exclusive and may not be passed on to anyone without written consent.",
    "Either party may (a) end this agreement on notice, or (b) suspend the work until it is paid.",
    "Notices go to A. Smith at the address that is given for the purpose in Schedule 2.",
]


def read(text: str) -> list[str]:
    return [paragraph.text for paragraph in paragraphs_of(read_text_flow(text.encode()))]


@QUICK
@given(st.text("ab A.1(2)#*-|>=条，\u200e\n\n\r\f\t", max_size=200))
def test_no_character_is_lost(text: str) -> None:
    text = "The agreement 合同\n" + text
    assert "".join("".join(read(text)).split()) == "".join(text.split())


@QUICK
@given(
    st.lists(st.lists(st.sampled_from(SENTENCES), min_size=2, max_size=4), min_size=3, max_size=6),
    st.integers(40, 110),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["\n", "\n\n"]),
    st.sampled_from(["", "    "]),
)
def test_wrapping_changes_nothing(bodies: list[list[str]], width: int, newline: str, gap: str, indent: str) -> None:
    opening = "Unless the parties agree otherwise in writing " * 3  # lines that all end with a stop are not wrapped
    paragraphs = [f"{number}. {opening}{' '.join(body)}" for number, body in enumerate(bodies, 1)]
    wrapped = gap.join(textwrap.fill(text, width, subsequent_indent=indent) for text in paragraphs)
    assert read(wrapped.replace("\n", newline)) == read(gap.join(paragraphs)) == paragraphs


def test_a_file_with_a_paragraph_on_each_line_keeps_them() -> None:
    lines = ["Supply terms", *SENTENCES, "Name: Jo Doe", "Title: Director", "- one", "- two"]
    assert read("\n".join(lines)) == lines


def test_chinese_lines_are_rejoined_without_a_space() -> None:
    texts = [f"第{number}条 " + "买方应当在收到发票之后三十日内支付全部价款，不得扣减。" * 3 for number in "一二"]
    assert read("\n".join(text[at : at + 25] for text in texts for at in range(0, len(text), 25))) == texts


def test_headings_and_pages() -> None:
    document = read_text_flow(b"# Terms\nThe Buyer shall pay every invoice\n\fwithin ten days.\n\nFees\n----\nNone.")
    assert [(block.is_heading, block.page) for block in document.blocks[:3]] == [(True, 1), (False, 1), (True, 2)]
    assert document.page_at(document.text.index("within")) == 2


def test_markdown_reads_as_it_is_rendered() -> None:
    source = "# Terms\n\n1. **Fees** are\n   <span id=a>*fixed*</span> &amp; [due](x).\n"
    source += "   1. Now\n1. <Buyer> pays\n   - cash\n"
    document = read_markdown_flow(source.encode())
    assert document.text == "Terms\n1. Fees are fixed & due.\n1. Now\n2. <Buyer> pays\n• cash\n"
    assert [block.clause for block in document.blocks] == ["", "1", "1.1", "2", "2"]
    assert document.blocks[0].is_heading
    assert document.blocks[1].styles == (Stretch(3, 7, "bold"), Stretch(12, 17, "italic"))


def test_markdown_tables_html_and_pictures() -> None:
    source = "|Item|Price|\n|-|-|\n||1.5|\n\n<div><p>One</p><!-- x --><p>Two</p></div>\n\n![Site plan](plan.png)"
    document = read_markdown_flow(source.encode())
    assert document.text.split("\n") == ["Item", "Price", "1.5", "One", "Two", OBJECT, ""]
    assert [block.cell for block in document.blocks[:4]] == [(0, 0, 0), (0, 0, 1), (0, 1, 1), None]
    assert "Site plan" in document.unread[0]
