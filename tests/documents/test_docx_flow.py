import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipelines.documents.docx.reader import read_word_flow
from pipelines.documents.model import OBJECT, OLD_OFFICE, Aside, Document
from pipelines.documents.reader import Reader
from pipelines.errors import InputError
from tests.documents import word_making as w
from tests.documents.making import W, edited, zipped
from tests.documents.word_making import p, run, table, tracked, word


def lines(document: Document) -> list[str]:
    return [document.text[block.start : block.end] for block in document.blocks]


def both_ways(data: bytes) -> tuple[list[str], list[str]]:
    """With every change accepted, and with every change rejected."""
    return lines(read_word_flow(data)), lines(read_word_flow(data, lambda revision: True))


def test_every_part_is_read_and_named():
    document = read_word_flow(
        word(
            p(w.commented(1, "Pay 100"), w.cite(7), w.box("In a box"), w.cite(2, "endnote")),
            table(["Item", "Price"]),
            header=p("Draft"),
            footer=p("Page ", w.field("PAGE \\* MERGEFORMAT", "3")),
            footnotes=w.note(7, " Net."),
            endnotes=w.note(2, " See the order.", kind="endnote"),
            comments=w.comment(1, "Too high?"),
        )
    )
    assert [(block.name, line) for block, line in zip(document.blocks, lines(document), strict=True)] == [
        ("Header", "Draft"),
        ("", "Pay 100¹ⁱ"),
        ("Text box", "In a box"),
        ("", "Item"),
        ("", "Price"),
        ("Footnote 1", "¹ Net."),
        ("Endnote i", "ⁱ See the order."),
        ("Footer", "Page #"),
        ("Comment by Ann", "Too high?"),
    ]
    assert document.blocks[4].cell == (0, 0, 1) and not document.unread


def test_notes_are_numbered_in_the_order_of_citing():
    data = word(p("A", w.cite(9), " B", w.cite(3)), footnotes=w.note(3, " Second") + w.note(9, " First"))
    assert lines(read_word_flow(data)) == ["A¹ B²", "¹ First", "² Second"]


def test_fields_links_and_controls_give_what_they_show():
    simple = f'<w:fldSimple w:instr="DOCPROPERTY Client">{run("Norvale")}</w:fldSimple>'
    inline = p("See ", w.field("REF _Ref1 \\r \\h", "4.2"), ", ", simple, " and ", w.control(w.link("a", "the site")))
    data = word(inline, w.control(table([w.control(p("Deep"))])), links={"a": "https://example.com"})
    assert lines(read_word_flow(data)) == ["See 4.2, Norvale and the site", "Deep"]


def test_tick_boxes_tabs_and_hyphens():
    tick = '<w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData></w:fldChar>'
    pieces = [tick, '<w:fldChar w:fldCharType="end"/>', "<w:tab/>", "non", "<w:noBreakHyphen/>", "stop", "<w:br/>"]
    data = word(p(*map(run, pieces), run('<w:sym w:font="Wingdings" w:char="F0A8"/>')))
    assert lines(read_word_flow(data)) == ["☒\tnon-stop\n☐"]


def test_a_text_box_is_read_once_though_it_is_saved_twice():
    inner = w.box("Once").removeprefix("<w:r>").removesuffix("</w:r>")
    both = f'<mc:Choice Requires="wps">{inner}</mc:Choice><mc:Fallback>{inner}</mc:Fallback>'
    assert lines(read_word_flow(word(p(run(f"<mc:AlternateContent>{both}</mc:AlternateContent>"))))) == ["Once"]


def test_a_formula_keeps_its_structure():
    a, b, two = (f"<m:r><m:t>{text}</m:t></m:r>" for text in ("a+1", "b", "2"))
    power = f"<m:sSup><m:e><m:d><m:e>{b}</m:e></m:d></m:e><m:sup>{two}</m:sup></m:sSup>"
    data = word(p(w.formula(f"<m:f><m:num>{a}</m:num><m:den>{b}</m:den></m:f>"), " or ", w.formula(power)))
    assert lines(read_word_flow(data)) == ["(a+1)/b or (b)^2"]


@pytest.mark.parametrize(
    ("thing", "named"),
    [
        (w.picture("x"), "A picture"),
        (w.drawing('<c:chart r:id="x"/>'), "A chart"),
        (run('<w:object><o:OLEObject r:id="x"/></w:object>'), "An embedded object"),
    ],
)
def test_what_cannot_be_read_is_named_with_its_clause(thing, named):
    document = read_word_flow(word(w.item("Prices: ", thing), numbering=w.CLAUSES, links={"x": "bytes"}))
    assert lines(document) == [f"1. Prices: {OBJECT}"]
    assert document.unread == [f"{named} was not read (Clause 1). Look at it yourself."]


def test_a_watermark_is_set_aside():
    document = read_word_flow(word("Terms", header=p(w.watermark("DRAFT"))))
    assert (lines(document), document.aside) == (["Terms"], [Aside("watermark", "DRAFT")])


def test_hidden_words_are_read_and_pointed_out():
    document = read_word_flow(word(p("It is ", run("not ", "<w:vanish/>"), "due.")))
    assert lines(document) == ["It is not due."] and "hidden" in document.unread[0]


def test_tracked_words_and_their_authors():
    data = word(p("Pay in ", tracked("del", "30"), tracked("ins", "60", tracked("del", "0", author="Bo")), " days."))
    assert both_ways(data) == (["Pay in 60 days."], ["Pay in 30 days."])
    assert [(item.kind, item.author) for item in read_word_flow(data).revisions] == [
        ("deleted", "Ann"),
        ("inserted", "Ann"),
        ("deleted", "Bo"),
    ]


def test_tracked_paragraph_marks_join_and_split():
    marks = (f"<w:rPr>{tracked(kind)}</w:rPr>" for kind in ("del", "ins"))
    data = word(*(p(text, layout=mark) for text, mark in zip(("One ", "two "), marks, strict=True)), "three")
    assert both_ways(data) == (["One two", "three"], ["One", "two three"])


def test_tracked_moves_rows_and_notes():
    rows = table(["Kept"], ["Dropped"]).replace("</w:tr><w:tr>", f"</w:tr><w:tr><w:trPr>{tracked('del')}</w:trPr>")
    body = p(tracked("moveFrom", "B "), "A", tracked("moveTo", " B"), tracked("del", w.cite(1)), w.cite(2))
    data = word(rows, body, footnotes=w.note(1, " Old") + w.note(2, " Other"))
    assert both_ways(data) == (["Kept", "A B¹", "¹ Other"], ["Kept", "Dropped", "B A¹²", "¹ Old", "² Other"])


def test_a_comment_outlives_the_words_that_it_was_about():
    data = word(p("Stays", tracked("del", w.commented(1, " goes"))), comments=w.comment(1, "Why?"))
    assert lines(read_word_flow(data)) == ["Stays", "Why?"]


@pytest.mark.parametrize(
    ("name", "data", "advice"),
    [
        ("a.doc", OLD_OFFICE + b"text", "save it as .docx"),
        ("a.docx", OLD_OFFICE + b"text", "save it as .docx"),
        ("a.docx", b"plain words", "is not a Word file"),
        ("a.docx", word("Terms")[:-40], "damaged"),
        ("a.docx", zipped({"xl/workbook.xml": "<workbook/>"}), "is not a Word file"),
        ("a.docx", word("<w:p>"), "damaged"),
        ("a.docx", edited(word("Terms"), W, "http://purl.oclc.org/ooxml/wordprocessingml/main"), "save it as"),
        ("a.docx", word("Terms", numbering=w.CLAUSES.replace('ilvl="0"', 'ilvl="x"')), "damaged"),
        ("a.docx", word(p()), "holds no text"),
    ],
    ids=["doc", "renamed doc", "text", "cut short", "workbook", "broken XML", "strict", "bad level", "empty"],
)
def test_a_file_that_cannot_be_read_gets_advice(name, data, advice):
    with pytest.raises(InputError, match=advice):
        Reader().read_contract(name, data)


@given(st.lists(st.tuples(st.integers(-700, -1), st.integers(0, 255)), min_size=1, max_size=8))
def test_damage_to_the_archive_is_never_a_crash(damage):
    data = bytearray(word(w.item("Terms", w.cite(1)), numbering=w.CLAUSES, footnotes=w.note(1, "Note")))
    for at, byte in damage:
        data[at] = byte
    try:
        assert "Terms" in Reader().read_contract("a.docx", bytes(data)).text
    except InputError as error:
        assert str(error).startswith("a.docx cannot be read")
