import struct
import threading
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw

from models_gguf.errors import CancelledError
from pipelines.documents import reader as module
from pipelines.documents.model import pages_named, recognition_notices
from pipelines.documents.ocr.engine import Letter
from pipelines.documents.ocr.pictures import frames_of, pixels_of
from pipelines.documents.ocr.words import spelt
from pipelines.errors import InputError
from tests.documents.making import cells, pdf, shown
from tests.documents.pdf_making import FIRST, SECOND, column, line, texts
from tests.documents.scan_making import ROWS, TABLE, drawn, placed, saved


def assert_boxes_lie_on_ink(reader, data, document):
    image = reader.page_image(data, 1, 1)
    assert (image.width, image.height) == tuple(map(round, document.pages[0]))
    ink = np.frombuffer(image.pixels, np.uint8).reshape(image.height, image.stride)[:, ::3] < 110
    assert ink.any()
    for box in document.boxes:
        ink[round(box.top) - 1 : round(box.bottom) + 2, round(box.left) - 1 : round(box.right) + 2] = False
    assert ink.sum() < 10


@pytest.mark.parametrize(("turn", "kind"), [(0, "PNG"), (94, "JPEG"), (178, "WEBP")])
def test_a_turned_scan_is_read_and_shown_level(read, reader, turn, kind):
    data = saved(drawn().rotate(turn, Image.Resampling.BICUBIC, expand=True, fillcolor="white"), kind)
    document = read("download", data)
    assert (cells(document), document.unread) == (ROWS, [])
    assert (document.format, document.recognised) == ("picture", [1])
    assert_boxes_lie_on_ink(reader, data, document)


def test_a_photograph_in_perspective_gives_level_rows(read):
    grid = "".join(line(35, y, 290, y) for y in (760, 740, 718, 696))
    grid += "".join(line(x, 760, x, 696) for x in (35, 185, 245, 290))
    corners = (-20, -40, 10, 370, 700, 325, 730, 5)
    photo = drawn(TABLE + grid).transform((704, 330), Image.Transform.QUAD, corners, Image.BICUBIC, fillcolor="white")
    assert cells(read("photo.jpg", saved(photo, "JPEG"))) == ROWS


def test_a_dark_heading_and_ruled_lines_part_the_cells(read):
    heading = "0.2 g 35 742 260 16 re f 1 g " + shown("Item", 40, 747) + shown("Quantity", 190, 747) + "0 g "
    row = shown("Hex bolt", 146, 725) + line(186, 742, 186, 705) + shown("20", 189, 725)
    assert cells(read("scan.png", saved(drawn(heading + row)))) == [["Item", "Quantity"], ["Hex bolt", "20"]]


def test_a_blot_is_named_and_a_struck_figure_is_unsure(read):
    image = drawn(TABLE + line(246, 707, 300, 707))
    ImageDraw.Draw(image).ellipse((300, 190, 380, 240), "black")
    document = read("scan.png", saved(image))
    assert "mark that could not be read" in document.unread[0]
    assert "".join(document.text[start:end] for start, end in document.unsure) == "12.00"


def test_each_page_of_a_tiff_is_read_and_a_blank_one_is_no_gap(read):
    pages = [Image.new("1", (200, 90), 1), drawn(scale=3).convert("1", dither=None)]
    document = read("fax.tif", saved(pages[0], "TIFF", save_all=True, append_images=pages[1:], compression="group4"))
    assert (cells(document), document.recognised, document.unread, len(document.pages)) == (ROWS, [2], [], 2)


def test_the_scanned_page_of_a_mixed_pdf_is_read(read):
    document = read("order.pdf", pdf(shown("Thanks", 50, 700), placed(drawn())))
    assert (cells(document), document.recognised, document.unread) == ([["Thanks"], *ROWS], [2], [])


def test_a_hidden_text_layer_is_read_afresh(read, reader):
    data = pdf(placed(drawn().rotate(1, fillcolor="white")) + "3 Tr " + TABLE.replace("12.00", "72.00"))
    document = read("order.pdf", data)
    assert (cells(document), document.recognised) == (ROWS, [1])
    assert_boxes_lie_on_ink(reader, data, document)
    contract = reader.read_contract("contract.pdf", data)
    assert contract.recognised == [1]
    assert "a scanner's own reading" in contract.unread[0]


def test_a_letterhead_is_read_if_it_has_words_and_passed_over_if_not(read, reader):
    plain = pdf(placed(drawn("0.8 g 0 780 600 20 re f")) + TABLE)
    for document in (read("order.pdf", plain), reader.read_contract("contract.pdf", plain)):
        assert (document.recognised, document.unread) == ([], [])
    worded = read("order.pdf", pdf(placed(drawn(shown("Pay within 10 days", 40, 670))) + TABLE))
    assert (cells(worded), worded.recognised, worded.unread) == ([*ROWS, ["Pay within 10 days"]], [1], [])


def test_a_scanned_contract_is_running_text_and_its_unsure_words_are_named(reader):
    page = column(FIRST, 30, 775, 65) + column(SECOND, 30, 725, 65) + shown("The fee is 1,5O0.00 a year.", 30, 675)
    document = reader.read_contract("contract.png", saved(drawn(page + line(76, 678, 125, 678), 360)))
    assert texts(document)[:2] == [FIRST, SECOND]
    [note] = document.unread
    assert "not sure of some words on page 1: “1,5" in note
    assert document.unsure[0][0] > document.blocks[2].start
    assert not any(block.styles for block in document.blocks)
    assert "read by text recognition on page 1" in recognition_notices(document)[0]


@pytest.mark.parametrize(
    ("text", "unsure"), [("1O0.50", {1}), ("l2", {0}), ("4S6", {1}), ("PO123", set()), ("B456", set()), ("Oil", set())]
)
def test_a_letter_among_digits_is_unsure(text, unsure):
    assert spelt([Letter(letter, 0, 1) for letter in text]) == (text, unsure)


def test_pictures_are_set_as_they_are_meant_to_be_seen():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert pixels_of(saved(Image.new("RGB", (40, 20)), "JPEG", exif=exif), 0).shape == (40, 20, 3)
    assert pixels_of(saved(Image.new("1", (40, 20)), "TIFF", dpi=(200, 100)), 0).shape == (40, 40, 3)
    assert pixels_of(saved(Image.new("RGBA", (4, 4))), 0).min() == 255
    assert pixels_of(saved(Image.fromarray(np.array([[9000, 60000]], np.uint16))), 0)[0, 0, 0] < 50
    assert frames_of(saved(Image.new("RGB", (4, 4)), "BMP")) == [0]


def claiming(width, height):
    data, header = saved(Image.new("1", (1, 1))), b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


DOT = Image.new("L", (1, 1), 255)


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (claiming(10_000, 9_000), "80 million pixels"),
        (claiming(90_000, 90_000), "80 million pixels"),
        (saved(DOT, "TIFF", save_all=True, append_images=[DOT] * 100), "more than 100 scanned pages"),
        (pdf(*["0 0 9 9 re f"] * 101), "more than 100 scanned pages"),
        (saved(DOT), "no text could be recognised"),
        (saved(Image.new("L", (3000, 1))), "no text could be recognised"),
        (saved(Image.effect_noise((50, 50), 50))[:200], "damaged"),
    ],
    ids=["large", "vast", "long TIFF", "long PDF", "blank", "thread", "cut short"],
)
def test_refusals(read, data, advice):
    with pytest.raises(InputError, match=advice):
        read("scan.png", data)


def test_the_time_limit_grows_with_the_pages_and_recognition_can_be_cancelled(reader, monkeypatch):
    limits, cancel, call = [], threading.Event(), reader._worker.call

    def cancelling(request, seconds, event):
        limits.append(seconds)
        if limits[1:]:
            cancel.set()
        return call(request, seconds, event)

    monkeypatch.setattr(reader._worker, "call", cancelling)
    with pytest.raises(CancelledError):
        reader.read("scan.tif", saved(DOT, "TIFF", save_all=True, append_images=[DOT] * 2), cancel)
    assert limits[1] == limits[0] + 3 * module.SECONDS_PER_SCANNED_PAGE


def test_pages_are_named_in_runs():
    assert (pages_named([2]), pages_named([7, 1, 2, 3, 3, 8])) == ("page 2", "pages 1 to 3, 7, 8")
