import hashlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipelines.documents import reader as module
from pipelines.documents.reader import FORMATS, Source
from pipelines.errors import InputError
from tests.documents.making import docx, pdf, shown, xlsx

OLD_OFFICE = b"\xd0\xcf\x11\xe0" + bytes(600)
SAMPLES = {
    "order.docx": docx("<w:p><w:r><w:t>20 bolts</w:t></w:r></w:p>"),
    "order.xlsx": xlsx(lambda book, sheet: None),
    "order.pdf": pdf(shown("20 bolts", 50, 700)),
    "order.eml": b'From: "A" <a@example.org>\nSubject: PO\nContent-Type: text/html; charset=utf-8\n\n<p>20 bolts</p>',
    "order.csv": b'Item,Qty\n"Bolt",20\n',
}


def test_a_document_knows_its_file(read):
    document = read("ORDER.TXT", b"20 bolts")
    assert (document.name, document.format) == ("ORDER.TXT", "text")
    assert document.sha256 == hashlib.sha256(b"20 bolts").hexdigest()


def test_missing_files_and_folders(tmp_path):
    with pytest.raises(InputError, match=r"gone\.pdf was not found"):
        Source.file(tmp_path / "gone.pdf").load()
    with pytest.raises(InputError, match="cannot be opened"):
        Source.file(tmp_path).load()


@pytest.mark.parametrize("suffix", FORMATS)
def test_empty_files_and_noise(read, suffix):
    with pytest.raises(InputError, match="it is empty"):
        read(f"order{suffix}", b"\xef\xbb\xbf\r\n")
    with pytest.raises(InputError, match=r"cannot be read: .+\. [A-Z].+\."):
        read(f"order{suffix}", bytes(range(256)) + bytes(64))


@pytest.mark.parametrize(
    ("name", "data", "advice"),
    [
        ("order.doc", OLD_OFFICE, r"save it as \.docx"),
        ("order.docx", OLD_OFFICE, "older format"),
        ("order.xlsx", OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "without the password"),
        ("order.png", b"picture", "not a picture"),
        ("order.heic", b"picture", "as JPEG"),
        ("order.xyz", b"x", "Save it as PDF"),
        ("order.xls", b"<html><table>", "not a real spreadsheet"),
        ("order.csv", SAMPLES["order.xlsx"], "under another name"),
        ("order.docx", SAMPLES["order.xlsx"], "not a Word file"),
        ("order.xlsx", SAMPLES["order.xlsx"][:900], "damaged"),
        ("order.docx", docx("<w:p><w:object/></w:p>"), "no text. An embedded object"),
        ("order.txt", b"a\n" * 100_002, "more than 100,000 lines"),
        ("order.csv", b"a\n" * 100_002, "more than 100,000 lines"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_says_what_to_do(read, name, data, advice):
    with pytest.raises(InputError, match=advice):
        read(name, data)


@pytest.mark.parametrize(
    ("limit", "name"),
    [("MOST_BYTES", "order.pdf"), ("MOST_TEXT_BYTES", "order.csv"), ("MOST_UNPACKED_BYTES", "order.docx")],
)
def test_sizes_are_limited(read, monkeypatch, limit, name):
    monkeypatch.setattr(module, limit, 10)
    with pytest.raises(InputError, match="Split it"):
        read(name, SAMPLES[name])


@given(st.sampled_from(list(SAMPLES)), st.floats(0, 1), st.binary(min_size=1, max_size=8))
def test_a_damaged_file_is_read_or_refused_by_name(read, name, share, noise):
    data, start = SAMPLES[name], int(share * len(SAMPLES[name]))
    try:
        result = read(name, data[:start] + noise + data[start + len(noise) :]).name
    except InputError as error:
        result = str(error).partition(" cannot be read: ")[0]
    assert result == name
