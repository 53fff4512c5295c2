"""Damage that a library passes over, and files that once made a reader fail."""

import zlib

import pytest
from lxml import etree

from benchmarks.damage import harm
from benchmarks.damage.samples import all_samples
from pipelines.contracts.tracked.parts import next_id
from pipelines.documents.pdf_damage import DAMAGED_PDF, has_broken_stream
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from tests.documents.making import docx, edited, shown, zipped
from tests.trade import e_papers

SAMPLES = {sample.name: sample for sample in all_samples()}
CONTRACT, HYBRID = SAMPLES["contract.pdf"].data, SAMPLES["hybrid.pdf"].data
WORDS = zlib.compress(shown("20 bolts", 50, 700).encode())


def flipped(data: bytes, at: int) -> bytes:
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


@pytest.mark.parametrize(
    "data",
    [
        flipped(CONTRACT, harm.streams(CONTRACT)[1].end(1) - 20),
        CONTRACT.replace(b"/Contents", b"/Cont", 1),
        CONTRACT + b"12 0 obj\n<</Type/Pa",
        HYBRID.replace(b"/EmbeddedFiles", b"/EmbeddedFilez"),
    ],
    ids=["a flipped bit in a page", "dropped bytes", "an update cut short", "a lost e-invoice"],
)
def test_a_pdf_that_opens_despite_damage_says_so(reader, data):
    assert DAMAGED_PDF in reader.read("a.pdf", data).unread
    assert DAMAGED_PDF in reader.read_contract("a.pdf", data).unread


def test_a_whole_pdf_says_nothing(reader):
    assert reader.read("a.pdf", HYBRID).unread == reader.read_contract("a.pdf", CONTRACT).unread == []


@pytest.mark.parametrize(
    ("packed", "is_broken"), [(WORDS, False), (WORDS[:-4], False), (WORDS[:-9], True), (flipped(WORDS, 9), True)]
)
def test_a_stream_may_lack_its_checksum_but_not_its_end(packed, is_broken):
    assert has_broken_stream(b"1 0 obj<</Filter/FlateDecode>>stream\n" + packed + b"\nendstream") == is_broken


def test_files_do_not_vanish_from_a_damaged_directory(reader):
    data = zipped({"a.txt": "A", "b.txt": "B"})
    at = data.index(b"PK\x01\x02") + 33  # the first entry's comment now covers the second entry
    with pytest.raises(InputError, match="damaged"):
        reader.unpack(Source("a.zip", flipped(data, at)))


def test_notes_do_not_vanish_with_their_name(read):
    data = docx("<w:p><w:r><w:t>20 bolts</w:t></w:r></w:p>", footnotes="")
    with pytest.raises(InputError, match="damaged"):
        read("a.docx", flipped(data, data.rindex(b"footnotes")))


def test_a_zip_of_an_unknown_version_is_refused(read):
    data = bytearray(docx(""))
    data[data.index(b"PK\x01\x02") + 6] = 0xFF
    with pytest.raises(InputError, match="damaged"):
        read("a.docx", bytes(data))


def test_half_a_character_shows_as_unreadable(read):
    document = read("a.eml", b"Subject: PO\nContent-Type: text/plain; charset=utf-7\n\n20 +2AA- bolts")
    assert "20 \ufffd bolts" in document.text
    assert "could not be read" in document.unread[0]


def test_a_workbook_whose_link_has_no_target_is_refused(read):
    with pytest.raises(InputError, match="it is damaged"):
        read("a.xlsx", edited(SAMPLES["order.xlsx"].data, 'Target="worksheets', 'Aim="worksheets'))


def test_a_misspelt_heading_of_a_list_is_doubted(read):
    whole = SAMPLES["open orders.csv"].data
    assert not e_papers.troubles(e_papers.papers(read("a.csv", whole))[0])
    paper = e_papers.papers(read("a.csv", whole.replace(b"Unit price", b"Unit yrice")))[0]
    assert e_papers.troubles(paper) == ["The column “Unit yrice” was not read. Its heading may be misspelt."]


def test_headings_that_have_shifted_are_doubted(read):
    data = SAMPLES["open orders.csv"].data.replace(b"Unit price,C", b"Unit price,Cuit,Unit price,C")
    assert "columns may have shifted" in e_papers.troubles(e_papers.papers(read("a.csv", data))[0])[0]


def test_an_account_that_is_read_only_in_part_is_doubted(read):
    paper = e_papers.papers(read("a.csv", SAMPLES["invoice.csv"].data.replace(b"7654", b"76c4")))[0]
    assert any("runs on" in message for message in e_papers.troubles(paper))


def test_two_values_under_one_label_are_doubted(read):
    data = SAMPLES["invoice.txt"].data.replace(b"Number: ", b"Number: INV-8\nNumber: ", 1)
    assert any("in the next line" in message for message in e_papers.troubles(e_papers.papers(read("a.txt", data))[0]))


@pytest.mark.parametrize(
    ("whole", "damaged", "words"),
    [(b",Unit,", b",Uxy,", "“Uxy” was not read"), (b',"Work gloves', b'"Work gloves', "a separator may be missing")],
)
def test_a_list_that_lost_its_units_or_a_separator_is_doubted(read, whole, damaged, words):
    last = e_papers.papers(read("a.csv", SAMPLES["open orders.csv"].data.replace(whole, damaged)))[-1]
    assert [words in trouble for trouble in e_papers.troubles(last)] == [True]


def test_a_message_that_runs_into_its_header_is_named(read):
    assert read("a.eml", b"Subject: PO\n\nK-220: 200 pieces\nThank you").unread == []
    assert "header is damaged" in read("a.eml", b"Subject: PO\nK-220: 200 pieces\nThank you").unread[0]


def test_the_firm_beside_a_label_counts_before_one_below_it(read):
    data = SAMPLES["invoice.csv"].data.replace(b"Tools Ltd\n", b"Tools Ltd\nQuarry Holdings Ltd\n")
    assert e_papers.papers(read("a.csv", data))[0].fields["seller"].value == "Tarnwick Tools Ltd"


def test_a_list_whose_dates_have_an_unknown_heading_is_doubted(read):
    paper = e_papers.papers(read("a.csv", SAMPLES["open orders.csv"].data.replace(b"Order date", b"Ordate")))[0]
    assert ["“Ordate” was not read" in trouble for trouble in e_papers.troubles(paper)] == [True]


def test_a_cell_of_no_known_type_is_named(read):
    data = edited(SAMPLES["invoice.ods"].data, "'string'><text:p>GBP", "'strin'><text:p>GBP")
    assert ["no known type" in note for note in read("a.ods", data).unread] == [True]


def test_an_invoice_that_lost_its_title_is_not_taken_for_its_order(read):
    (paper,) = e_papers.papers(read("a.txt", SAMPLES["invoice.txt"].data.replace(b"INVOICE", b"")))
    assert paper.kind == "invoice" and "check its kind" in paper.kind_doubt


def test_a_broken_address_costs_nothing_else(read):
    assert "20 bolts" in read("a.eml", b"From: a: b; c\nSubject: PO\n\n20 bolts").text


def test_a_new_id_passes_over_broken_ones():
    root = etree.fromstring("<a><b id='7'/><b id=''/><b/><b id='-1'/></a>")
    assert next_id(root, "id") == "8"


def test_an_account_that_is_cut_by_a_stray_sign_is_doubted(read):
    (paper,) = e_papers.papers(read("a.csv", SAMPLES["invoice.csv"].data.replace(b"5698 7654", b"5698$7654")))
    assert any("runs on in characters" in doubt.message for doubt in paper.doubts)
