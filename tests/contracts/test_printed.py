from pathlib import Path

import lxml.html
import pypdfium2
import pytest

from pipelines.chain.record import DocumentRecord, RunRecord
from pipelines.contracts.redline.changes import Change, Redline, Span
from pipelines.contracts.redline.printed import redline_html
from pipelines.documents.flow.markdown import read_markdown_flow
from pipelines.documents.flow.paragraphs import Paragraph, assemble, paragraphs_of
from pipelines.documents.model import Block
from ui.printer import print_pdf

OLD = """# Supply terms
1. **Payment.** The Buyer shall not pay within 30 days.
2. Notices are in writing.
3. Risk passes on delivery of `<b>goods</b>`.

|Item|Price|
|-|-|
|Hosting|100|
|Support|200|
|Travel|300|
"""
NEW = """# Supply terms
1. **Payment.** The Buyer shall pay within 60 days.
2. Risk passes on delivery of `<b>goods</b>`.
3. Notices are in writing.

|Item|Price|
|-|-|
|Hosting|100|
|Travel|300|
"""


def printed() -> str:
    comment = Paragraph("We could live with 45.", Block(part="comment"))
    old = assemble([*paragraphs_of(read_markdown_flow(OLD.encode())), comment])
    new = read_markdown_flow(NEW.encode())
    edits = [
        ("delete", "not", "", " pay"),
        ("replace", "30", "60", "60"),
        ("move", "2. Notices are in writing.", "3. Notices are in writing.", "2. Risk"),
        ("delete", "Support\n200", "", "Travel"),
        ("delete", comment.text, "", "300"),
    ]
    changes = []
    for number, (kind, before, after, anchor) in enumerate(edits, 1):
        spans = [
            Span(start=text.index(words), end=text.index(words) + len(words)) if words else None
            for text, words in ((old.text, before), (new.text, after))
        ]
        places = {"old": spans[0], "new": spans[1], "old_at": spans[0].start, "new_at": new.text.index(anchor)}
        words = {"clause": None, "where": "", "title": "", "why": [], "rules": [], "reason": ""}
        ranks = {"materiality": "high" if number < 3 else "low", "tracked": number != 2}
        changes.append(Change(id=f"C{number}", type=kind, **places, **words, **ranks))
    rows = [(0, 0), (1, 1), (2, 2), (3, 2), (4, 3), (4, 4), (8, 8), (10, 8), (12, 10), (13, 10)]
    record = RunRecord(id="1", task="compare-contracts", started="2027-01-05T09:30:00+00:00", user="ana")
    record.documents = [DocumentRecord(name="ours.md", unread=["Page 4 is a scan."]), DocumentRecord(name="<theirs>")]
    record.result = Redline(changes=changes, rows=rows).model_dump()
    return redline_html(record, [old, new])


@pytest.fixture(scope="module")
def page() -> lxml.html.HtmlElement:
    return lxml.html.fromstring(printed())


def texts(page: lxml.html.HtmlElement, path: str) -> list[str]:
    return [" ".join(element.text_content().split()) for element in page.xpath(path)]


def test_changes_are_marked_in_the_whole_text(page) -> None:
    assert texts(page, "//td[@class='text']") == [
        "Supply terms",
        "1. Payment. The Buyer shall not pay within 30 60 days.",
        "[moved to Clause 3: 2. Notices are in writing.]",
        "2. Risk passes on delivery of <b>goods</b>.",
        "[moved from old Clause 2: 3. Notices are in writing.]",
    ]
    assert texts(page, "//p/s[@class='deleted']") == ["not", "30", "Support", "200"]
    assert texts(page, "//p/u[@class='inserted']") == ["60"]
    assert texts(page, "//*[@class='heading' or @class='bold']") == ["Supply terms", "Payment."]
    assert texts(page, "//td[@class='margin barred']")[0] == "C1 HighC2 High Not tracked"


def test_a_deleted_row_keeps_its_place_in_the_table(page) -> None:
    rows = [texts(row, "td[@class='cell']") for row in page.xpath("//table[@class='grid']/tr")]
    assert rows == [["Item", "Price"], ["Hosting", "100"], ["Support", "200"], ["Travel", "300"]]


def test_the_head_says_what_is_left_out_and_no_comment_is_printed(page) -> None:
    (head,) = texts(page, "//table[@class='head']")
    for words in ("<theirs>", "4 to the wording: 2 deleted", "ours.md: Page 4 is a scan.", "Comments in the"):
        assert words in head
    assert "live with" not in page.text_content()
    assert list(page.iterlinks()) == []


@pytest.mark.usefixtures("qapp")
def test_it_prints(tmp_path: Path) -> None:
    print_pdf(printed(), tmp_path / "redline.pdf")
    with pypdfium2.PdfDocument(tmp_path / "redline.pdf") as pdf:
        assert "Risk passes on delivery of <b>goods</b>." in pdf[0].get_textpage().get_text_bounded()
