import io

import pypdfium2 as pdfium
import pytest

from pipelines.errors import InputError
from tests.documents.making import cells, pdf, shown

TABLE = shown("20", 300, 680) + shown("Item", 50, 700) + shown("Qty", 300, 700) + shown("Hex bolt", 50, 680)
ROWS = [["Item", "Qty"], ["Hex bolt", "20"]]
PICTURE = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q "


def test_words_are_arranged_by_where_they_stand(read):
    document = read("order.pdf", pdf(TABLE, shown("Thanks", 50, 700)))
    assert (cells(document), document.unread) == ([*ROWS, ["Thanks"]], [])
    assert document.page_at(document.text.index("Thanks")) == 2
    box = next(box for box in document.boxes if document.text[box.start : box.end] == "Qty")
    assert box.left == 300
    assert box.top < 100 < box.bottom


@pytest.mark.parametrize(
    ("turn", "page", "size"),
    [
        ("", "/Rotate 90", (600, 800)),
        ("0 1 -1 0 800 0 cm 1 0 0 1 0 100 cm ", "", (800, 600)),
        ("0 -1 1 0 -200 800 cm ", "/Rotate 180", (800, 600)),
    ],
)
def test_a_turned_page_is_read_and_shown_upright(read, reader, turn, page, size):
    data = pdf(turn + TABLE, page=page)
    document = read("order.pdf", data)
    assert (cells(document), document.pages) == (ROWS, [size])
    assert reader.page_image(data, 1, 1)[:2] == size


@pytest.mark.parametrize("turn", ["0 1 -1 0", "0.7 0.7 -0.7 0.7"])
def test_a_stamp_stays_out_of_the_rows(read, turn):
    assert cells(read("order.pdf", pdf(TABLE + shown("DRAFT 2", 200, 670, turn)))) == [*ROWS, ["DRAFT 2"]]


def test_a_forms_entries_are_read_in_place(read):
    entry = "<</Type/Annot/Subtype/Widget/FT/Tx/T(price)/V(1.50)/F 4/DA(/Helv 10 Tf)/Rect[400 676 460 690]>>"
    data = pdf(TABLE, page="/Annots[3 0 R]", catalog="/AcroForm<</Fields[3 0 R]>>", extra=entry)
    document = read("order.pdf", data)
    assert (cells(document)[1], document.unread) == (["Hex bolt", "20", "1.50"], [])


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (pdf(TABLE, PICTURE), "Page 2 has no text"),
        (pdf(TABLE + PICTURE, *[""] * 100), "Page 1 holds a large picture"),
        (pdf(TABLE, page="/Annots[<</Subtype/Text/Contents(Only 10 left)/Rect[1 1 9 9]>>]"), "Only 10 left"),
    ],
    ids=["scanned page", "picture in a long file", "comment"],
)
def test_what_is_not_read_is_named(read, data, named):
    [note] = read("order.pdf", data).unread
    assert named in note


def test_an_attachment_is_named(read):
    file = io.BytesIO()
    with pdfium.PdfDocument(pdf(TABLE)) as document:
        document.new_attachment("terms.txt").set_data(b"Our terms apply")
        document.save(file)
    assert "“terms.txt” was not read" in read("order.pdf", file.getvalue()).unread[0]


def test_a_pdf_is_known_without_its_ending(read):
    assert cells(read("download", pdf(TABLE))) == ROWS


LOCK = f"<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>"


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (pdf(PICTURE), "is a scan"),
        (pdf(TABLE)[:60], "damaged"),
        (pdf(TABLE, trailer="/Encrypt 3 0 R/ID[(a)(a)]", extra=LOCK), "without the password"),
        (pdf(*[""] * 2001), "more than 2,000 pages"),
    ],
    ids=["scan", "cut short", "password", "too long"],
)
def test_refusals(read, data, advice):
    with pytest.raises(InputError, match=advice):
        read("order.pdf", data)
