"""Whole files of every format, from the app's samples and the tests' makers."""

import io
import re
import struct
from dataclasses import dataclass
from email.message import EmailMessage
from pathlib import Path

import pypdfium2 as pdfium
import xlsxwriter

from benchmarks.damage.harm import parts, zipped
from pipelines.documents.reader import Source
from tests.documents import making, outlook_making, pdf_making, scan_making, word_making
from tests.service import papers
from tests.trade import e_papers

SAMPLES = Path(__file__).parents[2] / "app/samples"
LINES = [("T-10", 100, "4.25"), ("W-22", 35, "12.60"), ("K-7", 48, "31.90")]
# What a comparison of orders must notice in the tables that are made here.
ITEMS = tuple(str(cell) for line in LINES for cell in line)
CLAUSES = [
    "This Supply Agreement is made on 2 March 2026 between Tarnwick Tools Ltd (the Supplier) and Eldersby Works Ltd "
    "(the Customer).",
    f"1. Delivery. {pdf_making.FIRST}",
    "2. Payment. The Customer shall pay each invoice within 30 days of receipt.",
    f"3. Termination. {pdf_making.SECOND}",
    f"4. Force majeure. {pdf_making.THIRD}",
    "5. Liability. Each party's total liability under this Agreement is limited to GBP 50,000.",
    "6. Governing law. This Agreement is governed by the laws of England.",
]


@dataclass(frozen=True)
class Sample:
    label: str
    name: str
    data: bytes
    tasks: tuple[str, ...]
    items: tuple[str, ...] = ITEMS
    beside: tuple[Source, ...] = ()  # the order and delivery that make a match say `pay`


def all_samples() -> list[Sample]:
    ours = (papers.order(lines=LINES), papers.paper("DELIVERY NOTE", "DN-5", "2026-03-04", _counts(), "PO-7001"))
    invoices = renderings(papers.paper("INVOICE", "INV-81", "2026-03-05", LINES, "PO-7001", papers.ACCOUNT))
    # Without the item number in the description, which would count as a second mention of it.
    orders = renderings(Source(ours[0].name, re.sub(rb"Part \S+?,", b"Spare part,", ours[0].load())))
    week = tuple(Source.file(SAMPLES / "week" / name) for name in ("open orders.csv", "goods receipts.csv"))
    paid, redlined = ("extract", "match"), ("redline", "review")
    csv, hybrid = invoices["csv"], _hybrid(invoices["pdf"], _ubl())
    return [
        *(Sample(end.upper(), f"invoice.{end}", data, paid, beside=ours) for end, data in invoices.items()),
        *(Sample(end.upper(), f"order.{end}", data, ("compare",)) for end, data in orders.items()),
        *(Sample(end.upper(), f"contract.{end}", data, redlined) for end, data in _contracts().items()),
        Sample("XML", "invoice.xml", _ubl(), paid, beside=ours),
        Sample("hybrid PDF", "hybrid.pdf", hybrid, paid, beside=ours),
        Sample(
            "ZIP", "post.zip", zipped({"a/invoice.csv": csv, "a/order.csv": ours[0].load()}), ("match",), beside=ours
        ),
        Sample("ZIP", "nested.zip", zipped({"in.zip": zipped({"invoice.pdf": hybrid})}), ("match",), beside=ours),
        Sample("EML", "cover.eml", _mail("The invoice is attached.", invoices["xlsx"]), ("match",), beside=ours),
        Sample("MSG", "cover.msg", _outlook("The invoice is attached.", ("i.pdf", hybrid)), ("match",), beside=ours),
        Sample("XML", *_own("week/invoice MP-60214.xml"), paid, beside=week),
        Sample("PDF", *_own("week/invoice QH-1188.pdf"), paid, beside=week),
        Sample("PDF", "our order.pdf", _own("order.pdf")[1], ("extract", "compare"), ("BV-250", "120", "18.40")),
        Sample("CSV", *_own("week/open orders.csv"), ("extract",)),
        Sample("DOCX", *_own("agreement-v2.docx"), redlined),
    ]


def pictures() -> list[Sample]:
    rows = [["Purchase order PO-7001"], ["Item", "Qty", "Price"], *([str(cell) for cell in line] for line in LINES)]
    image = scan_making.drawn(_placed(rows, (40, 190, 250), 22))
    kinds = {"png": "PNG", "jpg": "JPEG", "tif": "TIFF", "bmp": "BMP", "webp": "WEBP"}
    return [Sample("picture", f"scan.{end}", scan_making.saved(image, kinds[end]), ("compare",)) for end in kinds]


def _counts() -> list[tuple[str, int]]:
    return [line[:2] for line in LINES]


def _own(path: str) -> tuple[str, bytes]:
    return Path(path).name, (SAMPLES / path).read_bytes()


def renderings(paper: Source) -> dict[str, bytes]:
    rows = [line.split(",") for line in paper.load().decode().splitlines()]
    head, table = rows[: rows.index([""], 2) + 1], rows[rows.index([""], 2) + 1 :]
    labelled = [": ".join(row) for row in head]
    text = "\n".join([*labelled, *("".join(f"{cell:14}" for cell in row) for row in table)])
    barred = [f"| {' | '.join(row)} |" for row in (table[0], ["---"] * 6, *table[1:])]
    html = "".join(f"<p>{line}</p>\n" for line in labelled) + _tagged(table, "<tr>{}</tr>\n", "<td>{}</td>", "table")
    cell = "<table:table-cell office:value-type='string'><text:p>{}</text:p></table:table-cell>"
    page = _placed([[line] for line in labelled] + table, (40, 120, 240, 300, 370, 470), 18)
    return {
        "csv": paper.load(),
        "txt": text.encode(),
        "md": "\n".join([*labelled, *barred]).encode(),
        "eml": _mail(html, kind="html"),
        "msg": _outlook(text),
        "pdf": _packed(making.pdf(page)),
        "docx": _repacked(word_making.word(*map(word_making.p, labelled), word_making.table(*table))),
        "xlsx": _xlsx(rows),
        "xls": _xls(rows),
        "ods": _repacked(making.ods(_tagged(rows, "<table:table-row>{}</table:table-row>", cell))),
    }


def _contracts() -> dict[str, bytes]:
    pages = [
        "".join(pdf_making.column(clause, 60, 700 - 70 * at) for at, clause in enumerate(CLAUSES[start : start + 3]))
        for start in (0, 3, 6)
    ]
    noted = word_making.p(CLAUSES[-1], word_making.cite(2))
    return {
        "txt": "\n\n".join(CLAUSES).encode(),
        "md": "\n\n".join(["# Supply Agreement", *CLAUSES]).encode(),
        "pdf": _packed(making.pdf(*pages)),
        "docx": _repacked(
            word_making.word(*map(word_making.p, CLAUSES[:-1]), noted, footnotes=word_making.note(2, "And of Wales."))
        ),
    }


def _placed(rows: list[list[str]], lefts: tuple[int, ...], step: int) -> str:
    cells = ((text, lefts[x], 770 - step * y) for y, row in enumerate(rows) for x, text in enumerate(row) if text)
    return "".join(making.shown(*cell) for cell in cells)


def _tagged(rows: list[list[str]], row: str, cell: str, around: str = "") -> str:
    inner = "".join(row.format("".join(map(cell.format, cells))) for cells in rows)
    return f"<{around}>{inner}</{around}>" if around else inner


def _packed(data: bytes) -> bytes:
    return _hybrid(data, b"")


def _hybrid(data: bytes, xml: bytes) -> bytes:
    """Saving packs its streams, as nearly every program does."""
    with pdfium.PdfDocument(data) as pdf:
        if xml:
            pdf.new_attachment("factur-x.xml").set_data(xml)
        pdf.save(file := io.BytesIO())
    undated = re.sub(rb"D:\d{14}", b"D:20260305090000", file.getvalue())
    return re.sub(rb"<[0-9A-F]{32}>", b"<" + b"0" * 32 + b">", undated)  # PDFium draws the file's ID by chance


def _ubl() -> bytes:
    tag, amounts = e_papers.tag, [f"{count * float(price):.2f}" for _, count, price in LINES]
    total = f"{sum(map(float, amounts)):.2f}"
    lines = (
        tag("InvoiceLine", e_papers.figures(str(count), price, amount), _item(sku))
        for (sku, count, price), amount in zip(LINES, amounts, strict=True)
    )
    head = (tag("OrderReference/ID", "PO-7001"), e_papers.account(papers.ACCOUNT), e_papers.totals(total, "0", total))
    text = e_papers.ubl("Invoice", *head, *lines, number="INV-81").replace("EUR", "GBP").replace("-03-02", "-03-05")
    return text.replace("Orla Tools Ltd", papers.SUPPLIER).replace("Brück &amp; Co", "Eldersby Works Ltd").encode()


def _item(sku: str) -> str:
    return e_papers.item(sku).replace(f"B{sku}", sku).replace("Hinge", f"Part {sku}")


def _mail(body: str, attached: bytes = b"", kind: str = "plain") -> bytes:
    message = EmailMessage()
    message["From"], message["Subject"] = "ar@tarnwick.example", "Our papers"
    message.set_content(body, subtype=kind, cte="8bit")
    if attached:
        message.add_attachment(attached, maintype="application", subtype="octet-stream", filename="invoice.xlsx")
        message.set_boundary("=_parts_=")
    return message.as_bytes()


def _outlook(body: str, *attached: tuple[str, bytes]) -> bytes:
    return outlook_making.compound_file(outlook_making.message("Our papers", body, *attached))


def _xlsx(rows: list[list[str]]) -> bytes:
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True, "strings_to_numbers": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return _repacked(file.getvalue())


def _xls(rows: list[list[str]]) -> bytes:
    """The fewest records of MS-XLS that make a workbook. Each cell is a Label."""

    def record(kind: int, body: bytes = b"") -> bytes:
        return struct.pack("<HH", kind, len(body)) + body

    def head(start: int) -> bytes:
        sheet = record(0x85, struct.pack("<IHBB", start, 0, 5, 0) + b"Sheet")
        return record(0x809, struct.pack("<HH12x", 0x600, 5)) + sheet + record(0x0A)

    cells = b"".join(
        record(0x204, struct.pack("<4HB", y, x, 0, len(text), 0) + text.encode())
        for y, row in enumerate(rows)
        for x, text in enumerate(row)
        if text
    )
    stream = head(len(head(0))) + record(0x809, struct.pack("<HH12x", 0x600, 0x10)) + cells + record(0x0A)
    return outlook_making.compound_file({"Workbook": stream})


def _repacked(data: bytes) -> bytes:
    """Without the time of making, so that a seed gives the same files."""
    return zipped({name: part for name, part in parts(data).items() if name != "docProps/core.xml"})
