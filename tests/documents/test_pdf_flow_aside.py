"""What a page carries besides its wording: heads, numbers, watermarks, notes and pictures."""

import textwrap

import pytest

from pipelines.documents.flow.pdf import read_pdf_flow
from pipelines.documents.model import OBJECT
from pipelines.errors import InputError
from tests.documents.making import pdf, shown
from tests.documents.pdf_making import FIRST, SECOND, THIRD, column, fonts, line, lines, read, sized, texts

CLAUSES = [FIRST, SECOND, THIRD]
PAGES = [column(text, 72, 715) for text in CLAUSES]


def picture(pixel, x=100, y=400, width=200, height=100):
    return f"q {width} 0 0 {height} {x} {y} cm BI /W 1 /H 1 /BPC 8 /CS /G ID {pixel} EI Q "


def with_note(text, number, x, y, size=10, rest=""):
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj /F 6 Tf 4 Ts ({number}) Tj /F {size} Tf 0 Ts ({rest}) Tj ET "


def test_heads_and_feet_are_set_aside_once():
    foot = "Version 2 of 2024 | Page {} of 3"
    pages = [
        shown("Supply Agreement", 72, 765) + page + shown(foot.format(at), 72, 30) for at, page in enumerate(PAGES, 1)
    ]
    document = read(*pages)
    assert texts(document) == CLAUSES
    assert document.aside == [("header", "Supply Agreement"), ("footer", "Version 2 of 2024 | Page # of #")]


def test_a_head_that_differs_on_one_page_is_listed_too():
    heads = ["Confidential - 1", "Public - 2", "Confidential - 3"]
    document = read(*(shown(head, 72, 750) + page for head, page in zip(heads, PAGES, strict=True)))
    assert (texts(document), document.aside) == (CLAUSES, [("header", "Confidential - #"), ("header", "Public - #")])


@pytest.mark.parametrize(
    ("number", "form"),
    [("1", "#"), ("- 1 -", "- # -"), ("Page 1 of 1", "Page # of #"), ("Seite 4", "Seite #"), ("1/1", "#/#")],
)
def test_a_single_page_loses_its_number(number, form):
    document = read(PAGES[0] + shown(number, 290, 40))
    assert (texts(document), document.aside) == ([FIRST], [("page number", form)])


@pytest.mark.parametrize("numbers", [["i", "ii", "1"], ["", "1", "2"], ["17", "18", "19"]])
def test_page_numbers_need_not_start_at_one(numbers):
    document = read(*(page + shown(number, 290, 40) for number, page in zip(numbers, PAGES, strict=True)))
    assert (texts(document), document.aside) == (CLAUSES, [("page number", "#")])


@pytest.mark.parametrize(
    "wording",
    [
        lambda at: shown("This schedule is subject to the general terms.", 72, 80),
        lambda at: shown("Signed for the buyer", 72, 104) + shown("Name:", 72, 92) + shown("Date:", 72, 80),
        lambda at: shown("Licences", 72, 92) + shown("7", 400, 92) + shown("Servers", 72, 80) + shown(str(at), 400, 80),
        lambda at: shown("Total", 72, 60) + shown(str(250 * at), 400, 60),
        lambda at: shown(f"Schedule {at}", 270, 720),
        lambda at: shown("Intentionally omitted.", 72, 720),
    ],
)
@pytest.mark.parametrize("count", [1, 2, 3])
def test_wording_near_an_edge_stays_although_it_repeats(wording, count):
    document = read(*(column(text, 72, 680) + wording(at) for at, text in enumerate(CLAUSES[:count], 1)))
    assert document.aside == []


def test_a_page_number_leaves_the_figure_above_it():
    table = shown("Servers", 72, 92) + shown("4", 300, 92) + shown("1", 300, 80)
    document = read(PAGES[0] + table + shown("1", 300, 30))
    assert (document.text.split()[-3:], document.aside) == (["Servers", "4", "1"], [("page number", "#")])


@pytest.mark.parametrize("every", [1, 5])
@pytest.mark.parametrize("x", [40, 560])
def test_line_numbers_are_set_aside(every, x):
    text = " ".join(CLAUSES * 2)
    wrapped = textwrap.wrap(text, 70)
    numbers = range(every, len(wrapped) + 1, every)
    document = read(lines(wrapped, 72, 700) + "".join(shown(str(at), x, 712 - 12 * at) for at in numbers))
    assert (texts(document), document.aside) == ([text], [("line number", " ".join(map(str, numbers)))])


def test_bare_clause_numbers_and_a_tables_numbers_are_not_line_numbers():
    clauses = "".join(shown(str(at), 40, 750 - 45 * at) + column(FIRST, 72, 750 - 45 * at) for at in range(1, 9))
    table = "".join(
        shown(text, x, 700 - 14 * at) for at in range(1, 13) for text, x in ((str(at), 40), ("bolt", 72), ("9", 300))
    )
    assert read(clauses).aside == read(table).aside == []


@pytest.mark.parametrize(
    "stamp",
    [
        "BT /F 40 Tf 0.7 0.7 -0.7 0.7 100 600 Tm (DRAFT COPY) Tj ET ",
        "q 0.85 g BT /F 60 Tf 100 690 Td (DRAFT COPY) Tj ET Q ",
        "q /T gs BT /F 60 Tf 100 690 Td (DRAFT COPY) Tj ET Q ",
        shown("DRAFT COPY", 20, 400, "0 1 -1 0"),
    ],
)
def test_a_watermark_is_set_aside(stamp):
    resources = fonts(F="Helvetica")[:-2] + "/ExtGState<</T<</ca 0.2>>>>>>"
    document = read_pdf_flow(pdf(*(stamp + page for page in PAGES), page=resources))
    assert (texts(document), document.aside) == (CLAUSES, [("watermark", "DRAFT COPY")])


def test_a_huge_black_title_is_wording():
    assert texts(read(sized("LEASE", 100, 500, 60) + column(FIRST, 72, 400))) == ["LEASE", FIRST]


def test_a_footnote_moves_to_the_end_and_cuts_no_sentence():
    opening, rest = "The buyer pays a yearly fee of 100", " for each of the users that it names in the order, and"
    note = line(72, 110, 200, 110) + with_note("", 3, 72, 96, 8, " Tax is extra.")
    document = read(with_note(opening, 3, 72, 130, rest=rest) + note, shown("pays it in advance.", 72, 715))
    assert texts(document) == [f"{opening}³{rest} pays it in advance.", "³ Tax is extra."]
    body, footnote = document.blocks
    assert body.counters == ((len(opening), len(opening) + 1, "note"),)
    assert (footnote.part, footnote.name, footnote.label, footnote.page) == ("footnote", "Footnote 3", 1, 1)


def test_a_long_footnote_goes_on_under_the_next_pages_line():
    start = "Tax is extra, and is due at the rate that applies on the day of"
    first = PAGES[0] + with_note("Fees are due.", 1, 72, 600) + line(72, 95, 200, 95) + sized(f"1 {start}", 72, 82, 8)
    second = PAGES[1] + line(72, 95, 200, 95) + sized("the invoice.", 72, 82, 8)
    assert texts(read(first, second)) == [FIRST, "Fees are due.¹", SECOND, f"¹ {start} the invoice."]


def test_a_square_metre_and_an_ordinal_are_no_notes():
    document = read(with_note("It has 90 m", 2, 72, 700, rest=".") + with_note("From 1", "st", 72, 670, rest=" May."))
    assert texts(document) == ["It has 90 m2.", "From 1st May."]


def test_a_picture_stands_in_its_place_and_is_told_by_its_content():
    def with_picture(pixel):
        return read(PAGES[0] + column(SECOND, 72, 300) + picture(pixel))

    document = with_picture("x")
    assert texts(document) == [FIRST, OBJECT, SECOND]
    assert document.unread == ["Page 1 holds a picture, which was not read. Look at it yourself."]
    assert document.blocks[1].objects[0].value.startswith("picture:")
    assert with_picture("x").blocks[1].objects == document.blocks[1].objects != with_picture("A").blocks[1].objects


def test_a_logo_is_no_part_of_the_text():
    document = read(*(picture("x", 480, 740, 60, 40) + page for page in PAGES))
    assert (texts(document), document.unread) == (CLAUSES, [])


def test_a_page_without_text_is_named_and_told_by_how_it_looks():
    document, other = (read(PAGES[0], picture(pixel), "", PAGES[1]) for pixel in "xA")
    assert texts(document) == [FIRST, OBJECT, SECOND]
    assert document.unread == ["Page 2 has no text to read. Look at it yourself."]
    assert document.blocks[1].objects[0].value.startswith("page:")
    assert document.blocks[1].objects != other.blocks[1].objects


def test_a_scan_is_refused_even_with_a_stamp():
    for page in (picture("x"), picture("x") + shown("COPY", 100, 300, "0.7 0.7 -0.7 0.7")):
        with pytest.raises(InputError, match="scan"):
            read(page)


@pytest.mark.parametrize(("y", "is_struck"), [(718, True), (713, False)])
def test_struck_words_are_named_but_underlined_ones_are_not(y, is_struck):
    assert any("struck" in note for note in read(PAGES[0] + line(100, y, 180, y)).unread) == is_struck


def test_a_comment_is_named():
    note = "/Annots[<</Type/Annot/Subtype/Text/Rect[10 10 30 30]/Contents(Too long)>>]"
    (unread,) = read_pdf_flow(pdf(PAGES[0], page=note)).unread
    assert "Too long" in unread
