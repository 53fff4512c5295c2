"""A file past a limit is refused with the limit's name. Those on sizes, pages and pixels are tested by format."""

import json
import struct
import sys
import zipfile
import zlib
from pathlib import Path

import pytest

from benchmarks.damage import harm
from pipelines.documents import model, outlook, pdf_damage, xml, zips
from pipelines.documents import reader as reading
from pipelines.documents.reader import Source
from pipelines.documents.worker import MOST_MEMORY
from pipelines.errors import InputError
from pipelines.service import gathering
from pipelines.trade.papers import reading as papers
from rules.pack import Pack, PackError
from rules.sharing import parse_pack_file
from tests.documents import outlook_making
from tests.documents.making import docx, pdf, shown
from tests.trade import e_papers

HTML = b"Subject: PO\nContent-Type: text/html\n\n"
PARTS = b"".join(b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n" % (n, n) for n in range(260))


@pytest.mark.parametrize(
    ("name", "data", "limit"),
    [
        ("a.txt", b"a" * 10_000_001, "10,000,000 characters"),
        ("a.csv", b"a," * 1001, "1,000 cells"),
        ("a.xml", b"<a>" * 300 + b"</a>" * 300, "256 levels"),
        ("a.docx", docx("<w:tbl><w:tr><w:tc>" * 90 + "</w:tc></w:tr></w:tbl>" * 90), "256 levels"),
        ("a.eml", HTML + b"<p>20 bolts</p>" + b"<div>" * 300 + b"cancelled", "256 levels"),
        ("a.eml", b"Subject: PO\n" + PARTS + b"\n20 bolts", "256 levels"),
        ("a.docx", docx("") + b"PK\x01\x02" * 20_001, "20,000 parts"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_message_names_the_limit(read, name, data, limit):
    with pytest.raises(InputError, match=f"more than {limit}"):
        read(name, data)


def test_markdown_is_not_cut_off_where_it_lies_deep(reader):
    with pytest.raises(InputError, match="more than 100 levels"):
        reader.read_contract("a.md", b"> " * 120 + b"Not liable.\n\nSigned.", is_rendered=True)


def test_messages_inside_messages_have_an_end():
    message = outlook_making.message("PO", "20 bolts", header=24)
    for _ in range(outlook.MOST_DEPTH + 1):
        message = outlook_making.message("Fwd", "", ("inner", message), header=24)
    with pytest.raises(InputError, match="more than 8"):
        outlook.read_msg(outlook_making.compound_file(message))


def test_a_zip_that_lies_about_its_size_is_stopped_while_it_unpacks(monkeypatch):
    data = bytearray(harm.zipped({"word/document.xml": bytes(5 * 2**20)}))
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 24, 10)
    with pytest.raises(zipfile.BadZipFile, match="another size"):
        zips.parts_of(bytes(data))
    monkeypatch.setattr(zips, "MOST_UNPACKED_BYTES", 1000)
    with pytest.raises(InputError, match="unpacks to more than 200 MB"):
        zips.parts_of(bytes(data))


def test_a_stream_in_a_pdf_is_stopped_too(monkeypatch):
    monkeypatch.setattr(pdf_damage, "MOST_UNPACKED_BYTES", 1000)
    with pytest.raises(InputError, match="unpacks to more than 200 MB"):
        pdf_damage.has_broken_stream(b"<</Filter/FlateDecode>>stream\n%sendstream" % zlib.compress(bytes(2000)))


def test_xml_is_limited(monkeypatch):
    monkeypatch.setattr(xml, "MOST_XML_BYTES", 2**20)
    with pytest.raises(InputError, match="larger than 1 MB"):
        xml.read_xml(bytes(2**20 + 1))


@pytest.mark.parametrize(("rows", "limit"), [(20_001, "20,000"), (60_001, "60,000")])
def test_papers_and_lists_are_limited(rows, limit):
    row = model.Row([model.Cell(0, 1, 0, 1)], False, 0)
    assert papers.MOST_LIST_ROWS > 50_000
    with pytest.raises(InputError, match=f"more than {limit} rows"):
        e_papers.papers(model.Document(text="a", rows=[]).model_copy(update={"rows": [row] * rows}))


def test_a_folder_is_limited(tmp_path, monkeypatch):
    monkeypatch.setattr(gathering, "MOST_FILES", 1)
    for name in "ab":
        (tmp_path / name).touch()
    with pytest.raises(InputError, match="more than 1 files"):
        gathering.gather([tmp_path], tmp_path / "workspace")


def test_time_is_limited(reader, monkeypatch):
    monkeypatch.setattr(reading, "TIMEOUT_SECONDS", 0)
    with pytest.raises(InputError, match="takes more than 0 seconds"):
        reader.unpack(Source("a.eml", HTML))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_memory_is_limited(reader):
    import resource

    reader.read("a.eml", HTML + b"20 bolts")
    pid = reader._worker.pid
    assert resource.prlimit(pid, resource.RLIMIT_DATA)[0] == MOST_MEMORY
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    resource.prlimit(
        pid, resource.RLIMIT_DATA, (int(status.split("VmData:")[1].split()[0]) * 1024 + 2**24, MOST_MEMORY)
    )
    try:
        with pytest.raises(InputError, match="more than 4 GB of memory"):
            reader.read("a.docx", harm.zipped({"word/document.xml": bytes(2**27)}))
    finally:
        reader.close()
    assert reader.read("a.pdf", pdf(shown("20 bolts", 50, 700))).rows


@pytest.mark.parametrize(
    ("files", "limit"),
    [({f"{n}.yaml": "" for n in range(21)}, "at most 20 files"), ({"a.yaml": "#" * (2**20 + 1)}, "larger than 1 MB")],
    ids=["files", "size"],
)
def test_a_shared_pack_is_limited(files, limit):
    with pytest.raises(PackError, match=limit):
        parse_pack_file(json.dumps({"name": "a", "files": files}).encode(), "a.tickpack")


@pytest.mark.parametrize(
    ("text", "limit"),
    [("[" * 41 + "]" * 41, "more than 40 levels"), (f"- &a {'x' * 5000}\n" + "- *a\n" * 1000, "more than 4 MB")],
    ids=["depth", "aliases"],
)
def test_yaml_is_limited(text, limit):
    with pytest.raises(PackError, match=limit):
        Pack("a", {"a.yaml": text}).read("a.yaml", list)
