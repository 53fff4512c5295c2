"""What the fuzzer runs. A target may refuse its input with one of `USER_ERRORS`. Any other exception is a fault."""

import functools
import json
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks.damage import harm, mutation
from benchmarks.damage.samples import all_samples, pictures
from pipelines.contracts.tracked.export import merged_word_files
from pipelines.contracts.tracked.marks import Author
from pipelines.documents import containers, formats
from pipelines.documents.model import Document
from pipelines.documents.ocr.pictures import frames_of, pixels_of
from pipelines.documents.reader import Reader, Source
from pipelines.service.pack_checks import problems_of
from pipelines.service.service import Service
from pipelines.values import currencies, dates, ibans, number_words, numbers, periods
from rules.pack import BUILT_IN, pack_files
from rules.sharing import parse_pack_file
from tests.documents import making
from tests.documents import word_making as w
from tests.trade import e_papers

BENCHMARKS = Path(__file__).parents[1]
VALUES = (
    "1.234,50 EUR|(12.00)|3 March 2026|2026年3月4日|net 30 days, 2% 10|thirty (30) days|人民币壹万贰仟元整|DE89 3704"
)


class Target(NamedTuple):
    run: Callable[[bytes], object]
    seeds: Callable[[], list[bytes]]
    mutator: Callable[..., bytes] | None = None


class InPlace(Reader):
    """Coverage is measured in this process only."""

    def _read(self, kind: str, data: bytes, cancel: threading.Event | None) -> Document:
        def no_recognition(pages: int) -> None:
            raise formats.InputError("it needs recognition.")

        document = formats.parse(kind, data, no_recognition)
        places = [*document.blocks, *document.nodes, *(cell for row in document.rows for cell in row.cells)]
        assert all(0 <= place.start <= place.end <= len(document.text) for place in places)
        return Document.model_validate_json(document.model_dump_json())


READER = InPlace()


@functools.cache
def _service() -> Service:
    folder = Path(tempfile.mkdtemp(prefix="tickclause-fuzz-"))
    service = Service(folder, "none").dry(folder / "packs")
    service._reader = READER
    return service


def _papers(name: str) -> Callable[[bytes], object]:
    return lambda data: [e_papers.troubles(paper) for paper in e_papers.papers(READER.read(name, data))]


def _zipped(run: Callable[[bytes], object]) -> Callable[[bytes], object]:
    return lambda data: run(harm.zipped(mutation.split(data)))


def _word_contract(data: bytes) -> None:
    READER.read_contract("a.docx", data)
    READER._read("word", data, None)
    for pair in ([_rich_word(), data], [data, _rich_word()]):
        merged_word_files(pair, Author("A", "2026-03-02T10:00:00Z"))


def _pdf(content: bytes) -> None:
    data = making.pdf(content.decode("ascii", "ignore"))
    READER.read("a.pdf", data)
    READER.read_contract("a.pdf", data)


def _contract(data: bytes) -> None:
    new = Source("new.md", data)
    READER.read_contract(new.name, data, is_rendered=True)
    old = Source("old.md", _files(".md", "contract")[0])
    for record in (_service().review(new, side="customer"), _service().compare(old, new, as_contract=True)):
        assert "fault of its own" not in (record.error or ""), record.error


def _orders(data: bytes) -> None:
    record = _service().compare(Source("a.csv", _files(".csv", "order")[0]), Source("b.txt", data), as_order=True)
    assert "fault of its own" not in (record.error or ""), record.error


def _values(data: bytes) -> None:
    text = data.decode(errors="ignore")
    for parser in (dates.bare_date, dates.date_order, numbers.readings, numbers.lone_figure, ibans.is_iban):
        parser(text)
    for finder in (currencies.find_currencies, ibans.find_ibans, periods.find_periods):
        list(finder(text))
    _ = [*number_words.find_capital_amounts(text), *number_words.find_number_words(text)]
    dates.find_dates(text, near=dates.bare_date("20260302"))
    _ = periods.parse_payment_terms(text).days, number_words.spelt_number(text)


def _pack(data: bytes) -> None:
    files = {name: text.decode(errors="ignore") for name, text in mutation.split(data).items()}
    name = next(iter(files), "").partition("/")[0]
    _tickpack(
        json.dumps({"name": name, "files": {key.partition("/")[2]: text for key, text in files.items()}}).encode()
    )


def _tickpack(data: bytes) -> None:
    shared = parse_pack_file(data, "a.tickpack")
    problems_of(shared.name, shared.files, _service().workspace / "packs")


def _pack_seeds() -> list[bytes]:
    files = ((folder.name, *file) for folder in sorted(BUILT_IN.iterdir()) for file in pack_files(folder).items())
    return [mutation.joined({f"{pack}/{name}": text.encode()}) for pack, name, text in files if pack != "assistant"]


@functools.cache
def _rich_word() -> bytes:
    return w.word(
        w.item("Price ", w.tracked("ins", "100"), w.tracked("del", "90"), w.cite(2)),
        w.item(w.field("REF a", "1.1"), w.link("site", "terms"), w.commented(1, "net"), level=1),
        w.styled("Head", w.picture("logo"), w.box(w.p("Boxed")), w.formula("x")),
        w.control(w.table(["Item", "Qty"], ["Bolt", w.p(w.run("20", "<w:b/>"))])),
        links={"site": "https://example.org", "logo": "picture"},
        numbering=w.lists(w.level(0, "%1."), w.level(1, "%1.%2", "lowerRoman")),
        styles=w.style("Head", look="<w:sz w:val='28'/>", base="Normal") + w.style("Normal"),
        footnotes=w.note(2, "A note."),
        comments=w.comment(1, "Why?"),
        header=w.p(w.watermark("DRAFT"), w.field("PAGE", "1")),
    )


@functools.cache
def _files(ending: str, start: str = "") -> list[bytes]:
    return [one.data for one in all_samples() if one.name.endswith(ending) and one.name.startswith(start)]


def _unzipped(*files: bytes) -> list[bytes]:
    return [mutation.joined({k: v for k, v in harm.parts(data).items() if "theme" not in k}) for data in files]


def _written(pattern: str) -> list[bytes]:
    return [path.read_bytes() for path in sorted(BENCHMARKS.glob(pattern))[:30]]


def _pdf_contents() -> list[bytes]:
    pdfs = _files(".pdf", "invoice.") + _files(".pdf", "contract")
    return [harm.content(stream) for data in pdfs for stream in harm.streams(data)]


def _container(name: str) -> Target:
    def run(data: bytes) -> None:
        for source in containers.unpack(Source(name, data)):
            READER.read(source.name, source.load())

    return Target(run, lambda: _files(name[1:]))


_IN_XML = mutation.in_one_part(mutation.xml)
TARGETS = {
    "text": Target(_papers("a.txt"), lambda: _files(".txt", "invoice") + _written("orders/practice-2/*.txt")),
    "csv": Target(_papers("a.csv"), lambda: _files(".csv")),
    "orders": Target(_orders, lambda: _written("orders/practice-3/*-new.txt")),
    "contract": Target(_contract, lambda: _files(".md", "contract") + _written("terms/practice/*.txt")),
    "word": Target(_zipped(_word_contract), lambda: _unzipped(_rich_word(), *_files(".docx", "order")), _IN_XML),
    "workbook": Target(
        _zipped(functools.partial(READER.read, "a.xlsx")), lambda: _unzipped(*_files(".xlsx"), *_files(".ods")), _IN_XML
    ),
    "pdf": Target(_pdf, _pdf_contents),
    "picture": Target(lambda data: pixels_of(data, frames_of(data)[0]), lambda: [one.data for one in pictures()]),
    "e-invoice": Target(_papers("a.xml"), lambda: _files(".xml"), mutation.xml),
    "mail": _container("a.eml"),
    "outlook": _container("a.msg"),
    "zip": _container("a.zip"),
    "values": Target(_values, lambda: VALUES.encode().split(b"|")),
    "pack": Target(_pack, _pack_seeds, mutation.in_one_part(mutation.yaml)),
    "tickpack": Target(_tickpack, lambda: [json.dumps({"name": "a", "files": pack_files(BUILT_IN / "loan")}).encode()]),
}
