"""Reading order, paragraphs and hyphens."""

import textwrap

import pytest

from pipelines.documents.flow.pdf import read_pdf_flow
from tests.documents.making import pdf, shown
from tests.documents.pdf_making import FIRST, SECOND, THIRD, column, fonts, line, lines, read, sized, texts


def across(*columns):
    """The same page, but written line by line across its columns."""
    placed = [(-y, x, text) for column in columns for text, x, y in column]
    return "".join(shown(text, x, -y) for y, x, text in sorted(placed))


def down(*columns):
    return "".join(shown(*placed) for column in columns for placed in column)


def backwards(*columns):
    return down(*reversed(columns))


def placed(text, x, y, width):
    return [(words, x, y - 12 * at) for at, words in enumerate(textwrap.wrap(text, width))]


def test_lines_become_paragraphs():
    assert texts(read(column(FIRST, 50, 700) + column(SECOND, 50, 640))) == [FIRST, SECOND]


def test_a_short_line_or_an_indent_ends_a_paragraph_without_spacing():
    full = "The buyer pays the price within thirty days of the day on which it is invoiced."
    page = lines([full, "That is all.", full, full], 50, 700) + shown(full[:-5], 75, 652) + shown("as agreed.", 50, 640)
    assert texts(read(page)) == [f"{full} That is all.", f"{full} {full}", f"{full[:-5]} as agreed."]


@pytest.mark.parametrize("written", [down, across, backwards])
@pytest.mark.parametrize(("count", "width"), [(2, 48), (3, 30)])
def test_columns_are_read_one_after_the_other(written, count, width):
    text = f"{FIRST} {SECOND} {THIRD}"
    wrapped = textwrap.wrap(text, width)
    height = -(-len(wrapped) // count)
    columns = [
        [(words, 50 + 510 // count * at, 660 - 12 * row) for row, words in enumerate(wrapped[at * height :][:height])]
        for at in range(count)
    ]
    document = read(sized("General Terms and Conditions", 170, 700, 18) + written(*columns))
    assert texts(document) == ["General Terms and Conditions", text]
    assert [(block.is_heading, block.cell) for block in document.blocks] == [(True, None), (False, None)]


@pytest.mark.parametrize("written", [down, across])
def test_a_title_between_columns_starts_them_again(written):
    title = "Part Two applies to every order that is placed after the first of January"
    page = written(placed(FIRST, 50, 700, 45), placed(SECOND, 310, 700, 45)) + shown(title, 130, 600)
    page += written(placed(THIRD, 50, 570, 45), placed(FIRST, 310, 570, 45))
    assert read(page).text.split() == f"{FIRST} {SECOND} {title} {THIRD} {FIRST}".split()


COVER = [("Governing law and the courts", FIRST), ("Fees", SECOND), ("Term", "One year")]


@pytest.mark.parametrize("is_ruled", [True, False])
@pytest.mark.parametrize("order", ["cells", "lines", "columns"])
def test_a_cover_page_is_read_row_by_row(order, is_ruled):
    cells = [
        placed(text, x, 700 - 60 * row, width)
        for row, pair in enumerate(COVER)
        for text, x, width in zip(pair, (50, 180), (18, 75), strict=True)
    ]
    page = {"cells": down(*cells), "lines": across(*cells), "columns": down(*cells[::2], *cells[1::2])}[order]
    document = read(page + "".join(line(45, y, 550, y) for y in (714, 654, 594, 534)) * is_ruled)
    assert texts(document) == [text for pair in COVER for text in pair]
    assert [block.cell[1:] for block in document.blocks] == [(row, at) for row in range(3) for at in range(2)]


def test_two_languages_side_by_side_are_read_clause_by_clause():
    rows = [(FIRST, SECOND), (THIRD, FIRST), (SECOND, THIRD)]
    page = "".join(
        column(a, 50, 700 - 80 * at, 45) + column(b, 310, 700 - 80 * at, 45) for at, (a, b) in enumerate(rows)
    )
    assert texts(read(page)) == [text for row in rows for text in row]


def test_a_border_parts_cells_that_nearly_touch():
    page = shown("Bolt", 50, 700) + shown("20", 71, 700) + line(69, 690, 69, 712)
    assert texts(read(page)) == ["Bolt", "20"]


def test_a_repeated_heading_row_is_read_once_and_a_split_row_is_one():
    def row(left, right, y):
        return lines(left, 50, y) + lines(right, 200, y) + line(45, y + 13, 500, y + 13)

    heading = (["Service"], ["Level"])
    first = column(FIRST, 50, 720) + row(*heading, 190) + row(["Hosting"], ["Always on"], 160)
    first += row(
        ["Support for all of the named"], ["The supplier answers each call within one hour and mends the"], 130
    )
    second = row(*heading, 720) + row(["users"], ["fault within a day"], 690) + row(["Backup"], ["Daily"], 660)
    third = row(*heading, 720) + row(["Audit"], ["Yearly"], 690)
    document = read(first, second, third)
    assert texts(document)[1:] == [
        *("Service", "Level", "Hosting", "Always on", "Support for all of the named users"),
        "The supplier answers each call within one hour and mends the fault within a day",
        *("Backup", "Daily", "Audit", "Yearly"),
    ]
    assert document.aside == []
    assert len({block.cell[0] for block in document.blocks[1:]}) == 1


def test_hanging_numbers_join_their_paragraphs():
    numbers = shown("8.1", 50, 700) + shown("8.2", 50, 650) + shown("\\(a\\)", 50, 600)
    document = read(column(FIRST, 90, 700) + column(SECOND, 90, 650) + column(THIRD, 90, 600) + numbers)
    assert texts(document) == [f"8.1 {FIRST}", f"8.2 {SECOND}", f"(a) {THIRD}"]
    assert not any(block.cell for block in document.blocks)


def test_a_reference_at_a_lines_start_opens_no_clause():
    wrapped = ["The buyer may end this agreement at any time and for any reason under clause", "8.2 by written notice."]
    assert texts(read(lines(wrapped, 50, 700))) == [" ".join(wrapped)]


def test_a_paragraph_runs_on_over_pages():
    wrapped = textwrap.wrap(FIRST, 60)
    document = read(lines(wrapped[:2], 50, 100), lines(wrapped[2:], 50, 700))
    assert texts(document) == [FIRST]
    turn = document.text.index(wrapped[2])
    assert (document.page_at(turn - 2), document.page_at(turn)) == (1, 2)


def test_wide_spaces_in_justified_lines_make_no_columns():
    spaced = "BT /F 10 Tf 30 Tw 50 700 Td (supplier delivers goods) Tj 0 -12 Td (promptly whenever ordered) Tj ET "
    assert read(spaced).text.split() == ["supplier", "delivers", "goods", "promptly", "whenever", "ordered"]


@pytest.mark.parametrize(
    "drawn",
    [
        "4 Tc (GENERAL TERMS) Tj",
        "[" + " -400 ".join(f"({letter})" for letter in "GENERAL TERMS") + "] TJ",
        "["
        + " -300 ".join(f"({letter})" for letter in "GENERAL")
        + " -900 (T) -300 (E) -300 (R) -300 (M) -300 (S)] TJ",
    ],
)
def test_a_letter_spaced_heading_is_read_as_words(drawn):
    assert texts(read(f"BT /F 10 Tf 200 700 Td {drawn} ET")) == ["GENERAL TERMS"]


@pytest.mark.parametrize(
    ("end", "start", "elsewhere", "joined"),
    [
        ("inter-", "national", "", "international"),
        ("non-", "exclusive", "", "non-exclusive"),
        ("third-", "party", "", "third-party"),
        ("sub-", "processor", "Each sub-processor is named.", "sub-processor"),
        ("sub-", "processor", "Each subprocessor is named.", "subprocessor"),
        ("non-", "exclusive", "It is nonexclusive.", "nonexclusive"),
        ("pre-", "and post-closing", "", "pre- and post-closing"),
        ("Anglo-", "Saxon", "", "Anglo-Saxon"),
        ("30-", "day", "", "30-day"),
        ("and/", "or", "", "and/or"),
        ("price -", "less", "", "price - less"),
    ],
)
def test_a_hyphen_at_a_lines_end(end, start, elsewhere, joined):
    opening = "The supplier grants to the buyer and to each of its group companies the"
    page = lines([f"{opening} {end}", f"{start} rights."], 50, 700) + shown(elsewhere, 50, 650)
    assert texts(read(page))[0] == f"{opening} {joined} rights."


def test_a_document_that_never_hyphenates_keeps_every_hyphen():
    wrapped = [
        *textwrap.wrap(f"{FIRST} " * 12, 50)[:-1],
        "and the supplier is to keep all of the data de-",
        "identified.",
    ]
    assert "de-identified" in read(lines(wrapped, 50, 720)).text


def mapped(text, *contents):
    """A file whose capital letters from A stand for these characters."""
    pairs = "".join(f"<{65 + at:02x}><{letter.encode('utf-16-be').hex()}>" for at, letter in enumerate(text))
    table = f"1 begincodespacerange <00><ff> endcodespacerange {len(text)} beginbfchar {pairs} endbfchar"
    stream = f"<</Length {len(table)}>>stream\n{table}\nendstream"
    return read_pdf_flow(pdf(*contents, page=fonts(F="Courier/ToUnicode 3 0 R"), extra=stream))


def test_chinese_lines_join_without_a_space():
    document = mapped("甲方应当支付款。", lines(["ABCDEFGABCDEFGABCDEFGAB", "CDEFGH"], 50, 700))
    assert texts(document) == ["甲方应当支付款" * 4 + "。"]


def test_ligatures_bullets_and_rare_characters():
    page = shown("A", 50, 700) + shown("conBdential", 70, 700) + shown("A", 50, 688) + shown("C", 70, 688)
    assert texts(mapped("\uf0b7\ufb01𠮷", page)) == ["• confidential", "• 𠮷"]


def test_styles_and_headings_come_from_the_fonts():
    page = "BT /B 10 Tf 50 700 Td (Payment) Tj /F 10 Tf 0 -20 Td (Pay ) Tj "
    page += "/I 10 Tf (at once) Tj /F 10 Tf ( in full.) Tj ET"
    resources = fonts(F="Helvetica", B="Helvetica-Bold", I="Helvetica-BoldOblique")
    heading, body = read_pdf_flow(pdf(page, page=resources)).blocks
    assert (heading.is_heading, heading.styles) == (True, ((0, 7, "bold"),))
    assert (body.is_heading, body.styles) == (False, ((4, 11, "bold; italic"),))


def test_a_turned_page_is_read_upright():
    assert texts(read("0 1 -1 0 800 0 cm 1 0 0 1 0 100 cm " + column(FIRST, 50, 600))) == [FIRST]


def test_a_symbol_within_a_line_is_no_bullet():
    assert texts(mapped("\uf0b3", shown("uptime A 99", 50, 700))) == ["uptime \uf0b3 99"]


def test_a_form_that_comes_again_on_the_next_page_is_no_heading_row():
    def form(name):
        rows = [("Name:", "________"), ("Title:", "________"), ("For:", name)]
        return "".join(shown(a, 50, 600 - 24 * at) + shown(b, 200, 600 - 24 * at) for at, (a, b) in enumerate(rows))

    assert read(form("Buyer"), form("Seller")).text.count("Name:") == 2


def test_a_table_within_a_column_stays_in_that_column():
    cells = [("Bolts", "20"), ("Nuts", "30"), ("Washers", "40")]
    table = "".join(shown(a, 50, 610 - 20 * at) + shown(b, 200, 610 - 20 * at) for at, (a, b) in enumerate(cells))
    rules = "".join(line(45, y, 270, y) for y in (624, 604, 584, 564))
    document = read(column(FIRST, 50, 700, 45) + table + rules + column(f"{SECOND} {THIRD} {FIRST}", 310, 700, 45))
    assert texts(document) == [FIRST, *(text for pair in cells for text in pair), f"{SECOND} {THIRD} {FIRST}"]
