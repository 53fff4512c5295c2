"""Files that hold several papers, lists, and covering mail."""

from typing import Any

import pytest

from pipelines.chain.record import Step
from pipelines.documents.mail import read_mail
from pipelines.documents.model import Document
from pipelines.documents.pdf import read_pdf
from pipelines.documents.separated import read_csv
from pipelines.documents.sheets import read_workbook
from pipelines.documents.word import read_word
from pipelines.errors import InputError
from pipelines.trade.paper import Habits, Paper
from pipelines.trade.papers.list_columns import find_listings
from tests.documents.making import docx, pdf, shown, xlsx
from tests.trade.e_papers import IBAN, pack, papers, texts, troubles

HEADINGS = "Item no|Description|Quantity|Unit price|Amount"


def page(number: str, title: str = "INVOICE", foot: str = "|||Total|100.00", firm: str = "Orla Tools Ltd") -> str:
    label = title.capitalize()
    return f"{firm}\n{title}\n{label} no: {number}\nDate: 2 March 2026\n{HEADINGS}\nH-1|Hinge|40|2.50|100.00\n{foot}"


def printed(*pages: str) -> list[Paper]:
    def content(text: str) -> str:
        rows = enumerate(row.split("|") for row in text.split("\n"))
        return "".join(shown(cell, 30 + 110 * x, 750 - 20 * y) for y, row in rows for x, cell in enumerate(row) if cell)

    return papers(read_pdf(pdf(*map(content, pages))))


def outline(found: list[Paper]) -> list[tuple[str, int]]:
    return [(paper.name, len(paper.lines)) for paper in found]


def test_a_pdf_with_several_papers_is_split_by_title_and_number() -> None:
    terms = "Terms of sale\nAn invoice is due in 30 days."
    found = printed(page("A-71"), terms, page("A-72"), page("D-15", "DELIVERY NOTE", ""))
    assert outline(found) == [("invoice A-71", 1), ("invoice A-72", 1), ("delivery note D-15", 1)]
    assert [paper.pages for paper in found] == [[1, 2], [3], [4]]


@pytest.mark.parametrize(
    "pages",
    [
        (page("A-71", foot=""), page("A-71", foot="|||Total|200.00").replace("H-1|Hinge", "B-2|Bolt")),
        (page("A-71", foot="Page 1 of 2"), page("A-17", foot="|||Total|200.00\nPage 2 of 2")),
        (page("A-71", foot=""), page("D-15", "DELIVERY NOTE", "|||Total|200.00")),
    ],
)
def test_an_invoice_of_two_pages_stays_whole(pages: tuple[str, str]) -> None:
    (paper,) = printed(*pages)
    assert (len(paper.lines), paper.pages) == (2, [])


def test_a_copy_is_neither_a_second_invoice_nor_more_lines() -> None:
    assert outline(printed(page("A-71"), page("A-71") + "\nCopy 2")) == [("invoice A-71", 1)]
    assert outline(printed(page("A-71"), page("A-72"), page("A-71"))) == [("invoice A-71", 1), ("invoice A-72", 1)]


def workbook(*sheets: str) -> Document:
    def fill(book: Any, first: Any) -> None:
        first.write_row("B2", ["", ""], book.add_format())
        for index, text in enumerate(sheets):
            sheet = book.add_worksheet() if index else first
            for row, cells in enumerate(text.split("\n")):
                sheet.write_row(row + 2, 0, cells.split("|"))

    return read_workbook(xlsx(fill)).model_copy(update={"format": "workbook"})


def word(*pages: str) -> Document:
    def row(text: str) -> str:
        cells = [f"<w:p><w:r><w:t>{cell}</w:t></w:r></w:p>" for cell in text.split("|")]
        return f"<w:tbl><w:tr><w:tc>{'</w:tc><w:tc>'.join(cells)}</w:tc></w:tr></w:tbl>" if cells[1:] else cells[0]

    body = "".join(map(row, "\n".join(pages).split("\n")))
    return read_word(docx(body)).model_copy(update={"format": "word"})


@pytest.mark.parametrize("make", [workbook, word])
def test_sheets_and_word_pages_keep_their_own_letterheads(make: Any) -> None:
    first = page("A-71", foot=f"|||Total|100.00\nIBAN {IBAN}")
    found = papers(make(first, page("B-9", firm="Vesk Metals Ltd")))
    assert [texts(paper.fields, "number", "seller", "bank_account") for paper in found] == [
        ("A-71", "Orla Tools Ltd", IBAN),
        ("B-9", "Vesk Metals Ltd", None),
    ]


def csv(text: str) -> Document:
    return read_csv(text.encode()).model_copy(update={"format": "csv", "name": "export.csv"})


ORDERS = """Order no,Order date,Supplier,Currency,Item,Description,Qty,Unit price,Amount,Plant
PO-1,2026-03-02,Orla Tools,EUR,H-1,Hinge,40,2.50,100.00,North
PO-2,2026-03-03,Vesk Metals,USD,T-3,Total care kit,2,5.00,10.00,North
PO-1,2026-03-02,Orla Tools,EUR,B-2,Bolt,10,0.20,2.00,North
"""


def test_a_list_gives_a_paper_for_each_number() -> None:
    first, second = papers(csv(ORDERS))
    assert outline([first, second]) == [("order PO-1", 2), ("order PO-2", 1)]
    assert texts(second.fields, "date", "seller", "currency") == ("2026-03-03", "Vesk Metals", "USD")
    assert texts(first.lines[1], "sku", "quantity", "unit_price") == ("B-2", "10", "0.20")
    assert troubles(first) == troubles(second) == []


GROUPED = """Offene Bestellungen März 2026
Bestellnummer: 4501 bis 4503

Lieferant;Bestell-Nr.;Bestelldatum;Artikel-Nr.;Bezeichnung;Menge;Preis;Betrag (EUR)
Orla GmbH;4501;02.03.2026;H-1;Scharnier;1.000;2,50;2.500,00
;;;B-2;Bolzen;10;0,20;2,00
;Summe 4501;;;;;;2.502,00
;4502;03.03.2026;B-2;Bolzen;5;0,20;1,00
Summe Orla GmbH;;;;;;;2.503,00
Vesk AG;4503;04.03.2026;L-9;Lampe;1;9,00;9,00
;;;;Gesamtsumme;;;2.512,00
Seite 1
"""


def test_a_list_with_a_title_subtotals_and_values_on_first_rows_only() -> None:
    found = papers(csv(GROUPED))
    assert outline(found) == [("order 4501", 2), ("order 4502", 1), ("order 4503", 1)]
    assert texts(found[1].fields, "seller", "date", "currency") == ("Orla GmbH", "2026-03-03", "EUR")
    assert found[0].lines[0]["quantity"].value == "1000"
    assert [troubles(paper) for paper in found] == [[], [], []]


def test_a_row_of_units_and_a_row_that_sums_every_column_are_no_lines() -> None:
    text = ORDERS.replace("Plant\n", "Plant\n,,,,,,pcs,EUR,EUR,\n") + "Total,,,,,,52,7.70,112.00,\n"
    found = papers(csv(text))
    assert (outline(found), troubles(found[0])) == ([("order PO-1", 2), ("order PO-2", 1)], [])


RECEIPTS = """GRN no|Date|Supplier|PO no|Item no|Qty ordered|Qty received|Qty rejected
G-1|2026-03-05|Orla Tools|PO-1|H-1|40|30|2
G-1|2026-03-05|Orla Tools|PO-3|B-2|10|10|0"""


def test_a_workbook_with_a_list_of_orders_and_one_of_receipts() -> None:
    *orders, receipt = papers(workbook(ORDERS.replace(",", "|").strip(), RECEIPTS))
    assert outline([*orders, receipt]) == [("order PO-1", 2), ("order PO-2", 1), ("goods receipt G-1", 2)]
    assert [texts(line, "order_reference", "quantity") for line in receipt.lines] == [("PO-1", "28"), ("PO-3", "10")]


def test_a_list_of_invoices_has_totals_if_it_gives_the_tax() -> None:
    head = "Invoice no,Invoice date,Vendor,PO,Description,Qty,Price,Amount,VAT amount\n"
    rows = "7,2026-03-09,Orla,PO-1,Hinge,4,2.50,10.00,1.90\n7,2026-03-09,Vesk,PO-2,Kit,-1,5.00,-5.00,-0.95\n"
    found = papers(csv(head + rows))
    assert [(paper.kind, paper.fields["total"].value, troubles(paper)) for paper in found] == [
        ("invoice", "11.90", []),
        ("credit_note", "5.95", []),
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (GROUPED.replace("2.502,00", "2.602,00"), "is not that of the rows above"),
        (ORDERS.replace("02,Orla Tools,EUR,B", "02,Orla Tools,USD,B"), "Another row gives it as “USD”"),
        (ORDERS.replace("Hinge", "Hinge, brass"), "more cells than there are headings"),
        (ORDERS.replace("Plant", "Status").replace("North", "Cancelled", 1), "marked “Cancelled”"),
        (ORDERS.replace("2.50,100.00", ",100.00"), "has no unit price"),
        (ORDERS.replace("PO-2", "4.5E+09"), "rounded it"),
        (ORDERS + ",2026-03-04,Orla Tools,EUR,N-4,Nut,1,1.00,1.00,North\n", "have no number"),
        (RECEIPTS.replace("|30|", "|1.500|"), "could be 1.5 or 1500"),
    ],
)
def test_what_is_odd_in_a_list_is_doubted(text: str, said: str) -> None:
    assert said in " ".join(trouble for paper in papers(csv(text)) for trouble in troubles(paper))


@pytest.mark.parametrize(
    "text",
    [
        ORDERS.replace("PO-2", "PO-1"),
        "Invoice no:,A-71\n" + ORDERS,
        "Bestellung\nBestell-Nr.;Bezeichnung;Menge;Preis\nH-1;Scharnier;4;2,50\nB-2;Bolzen;1;0,20\n",
        "Date,Invoice no,Description,Amount,Balance\n2026-03-02,7,Goods,5.00,5.00\n2026-03-03,8,Goods,1.00,6.00\n",
    ],
)
def test_what_is_no_list(text: str) -> None:
    assert find_listings(csv(text), pack(), Habits()) == []


def test_a_long_list_leaves_a_short_trace() -> None:
    rows = "".join(f"PO-{n // 2},2026-03-02,Orla Tools,EUR,H-{n},Hinge,4,2.50,10.00,North\n" for n in range(600))
    step = Step(name="extract")
    assert len(papers(csv(ORDERS.partition("\n")[0] + "\n" + rows), step)) == 300
    assert len(step.trace) < 5


def mail(body: str) -> Document:
    return read_mail(f"From: ar@orla.example\nSubject: Invoice A-71\n\n{body}".encode()).model_copy(
        update={"format": "mail"}
    )


def test_a_covering_mail_that_names_an_account_is_reported_and_is_no_invoice() -> None:
    with pytest.raises(InputError, match=f"names the bank account {IBAN}"):
        papers(mail(f"Here is invoice A-71 for 100.00. Please pay to our new account {IBAN}."))


def test_an_invoice_typed_in_a_mail_is_read() -> None:
    (paper,) = papers(mail(page("A-71").replace("|", "\t") + f"\nIBAN {IBAN}"))
    assert (outline([paper]), paper.fields["bank_account"].value) == ([("invoice A-71", 1)], IBAN)
