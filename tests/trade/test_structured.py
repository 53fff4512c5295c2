from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from pipelines.documents.model import ATTACHMENT_UNREAD
from pipelines.documents.pdf import read_pdf
from pipelines.documents.reader import Source
from pipelines.documents.xml import read_xml, with_xml
from pipelines.errors import InputError
from pipelines.service.service import Service
from pipelines.trade.paper import Paper
from pipelines.trade.structured.standards import UNITS
from tests.documents.making import pdf, shown
from tests.trade.e_papers import (
    IBAN,
    OTHER_IBAN,
    account,
    figures,
    invoice,
    item,
    pack,
    papers,
    tag,
    texts,
    totals,
    troubles,
    ubl,
)
from tests.trade.orders import differences, misplaced_quotes, order, source

LINE = ("sku", "other_sku", "description", "quantity", "unit", "unit_price", "amount")
HINGES = ("H-1", "BH-1", "Hinge", "40", "piece", "2.50", "100.00")


def read(xml: str) -> Paper:
    (paper,) = papers(read_xml(xml.encode()))
    return paper


def change(amount: str, adds: str = "false", reason: str = "") -> str:
    return tag(
        "AllowanceCharge", tag("ChargeIndicator", adds), tag("AllowanceChargeReason", reason), tag("Amount", amount)
    )


def test_an_invoice_is_read_by_its_structure_and_shown_as_labelled_rows() -> None:
    xml = invoice(tag("OrderReference/ID", "PO-1"), account("DE89 3704 0044 0532 0130 00"), account(OTHER_IBAN))
    paper = read(xml)
    names = ("number", "date", "seller", "buyer", "currency", "order_reference", "total")
    assert texts(paper.fields, *names) == (
        "INV-7",
        "2026-03-02",
        "Orla Tools Ltd",
        "Brück & Co",
        "EUR",
        "PO-1",
        "119.00",
    )
    assert paper.fields["bank_account"].options == [IBAN, OTHER_IBAN]
    assert (texts(paper.lines[0], *LINE), troubles(paper)) == (HINGES, [])
    assert {value.read_by for value in paper.fields.values()} == {"structure"}
    assert "\nInvoice line\nInvoiced quantity\t40\tH87\n" in read_xml(xml.encode()).text


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf\n<?xml version='1.0'?><!-- by hand -->" + invoice().encode(),
        ("<?xml version='1.0' encoding='UTF-16'?>" + invoice()).encode("utf-16"),
        ("<?xml version='1.0' encoding='ISO-8859-1'?>" + invoice()).encode("latin-1"),
        invoice().replace("Brück &amp; Co", "<![CDATA[Brück &]]><!-- x -->\n Co").encode(),
        invoice().replace("<", "<u:").replace("<u:/", "</u:").replace("xmlns", "xmlns:u").encode(),
        tag("StandardBusinessDocument", tag("StandardBusinessDocumentHeader/Type", "Invoice"), invoice()).encode(),
    ],
)
def test_any_spelling_of_the_same_xml(data: bytes) -> None:
    (paper,) = papers(read_xml(data))
    assert (paper.fields["buyer"].value, texts(paper.lines[0], *LINE)) == ("Brück & Co", HINGES)


@pytest.mark.parametrize(
    ("xml", "said"),
    [
        ("<!DOCTYPE Invoice [<!ENTITY a 'b'>]>" + invoice(), "entities"),
        ("<!DOCTYPE Invoice SYSTEM 'none.dtd'>" + invoice(tag("Note", "&a;")), "entities"),
        (tag("Invoice/Number", "7"), "no invoice, order or delivery in UBL"),
        (invoice()[:-20], "damaged in line 1"),
    ],
)
def test_other_xml_is_refused(xml: str, said: str) -> None:
    with pytest.raises(InputError, match=said):
        read_xml(xml.encode())


def test_a_file_that_an_entity_names_is_never_read(tmp_path: Path) -> None:
    (own := tmp_path / "own.txt").write_text("<private")
    xml = f"<!DOCTYPE Invoice [<!ENTITY a SYSTEM '{own.as_uri()}'>]>" + invoice(tag("Note", "&a;"))
    with pytest.raises(InputError, match="entities") as refusal:
        read_xml(xml.encode())
    assert refusal.value.__cause__ is None  # parsing its text would have failed


def test_base_quantity_allowances_charges_and_prepayment() -> None:
    line = figures("3000", "12.00", "350.00").replace("</Price>", tag("BaseQuantity", "100") + "</Price>")
    due = tag("PrepaidAmount", "100") + tag("PayableAmount", "328.40")
    sums = totals("360.00", "68.40", "428.40", due) + tag("TaxTotal/TaxAmount currencyID='SEK'", "700")
    charges = change("15", "true", "Freight") + change("5")
    paper = read(ubl("Invoice", charges, sums, tag("InvoiceLine", line, change("10"), item())))
    assert texts(paper.lines[0], "unit_price", "price_per") == ("11.6667", "100")
    assert [(charge.kind, charge.amount.value) for charge in paper.charges] == [
        ("freight", "15.00"),
        ("discount", "-5.00"),
    ]
    assert (texts(paper.fields, "tax_total", "amount_due"), troubles(paper)) == (("68.40", "328.40"), [])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (">2.50<", ">2,50<", "cannot be read as a figure"),
        (">2.50<", ">NaN<", "cannot be read as a figure"),
        ("2026-03-02", "02.03.2026", "cannot be read as a date"),
        ("<LineExtensionAmount currencyID='EUR'", "<LineExtensionAmount currencyID='USD'", "given in USD"),
        ("</LegalMonetaryTotal>", "<PayableAmount>191</PayableAmount></LegalMonetaryTotal>", "not 191"),
        ("<TaxTotal>", "<InvoiceTypeCode>389</InvoiceTypeCode><TaxTotal>", "self-billed"),
        ("<TaxTotal>", "<EmbeddedDocumentBinaryObject>QQ==</EmbeddedDocumentBinaryObject><TaxTotal>", "attachment"),
    ],
)
def test_what_is_odd_is_doubted(old: str, new: str, said: str) -> None:
    document = read_xml(invoice().replace(old, new).encode())
    assert said in " ".join(troubles(papers(document)[0]) + document.unread)


def test_a_credit_note_gives_back_above_zero_however_it_is_written() -> None:
    negative = ubl("Invoice", totals("-100", "-19", "-119"), tag("InvoiceLine", figures("-40", amount="-100"), item()))
    own = ubl("CreditNote", totals(), tag("CreditNoteLine", figures(name="CreditedQuantity"), item()))
    for paper in map(read, (negative, own, invoice(tag("InvoiceTypeCode", "381")))):
        assert (paper.kind, paper.fields["total"].value, troubles(paper)) == ("credit_note", "119.00", [])
        assert texts(paper.lines[0], *LINE) == HINGES


def test_a_receipt_counts_what_was_kept() -> None:
    counts = tag("ReceivedQuantity", "90") + tag("ShortQuantity", "10") + tag("RejectedQuantity", "5")
    link = tag("OrderLineReference", tag("LineID", "2"), tag("OrderReference/ID", "PO-1"))
    paper = read(
        ubl("ReceiptAdvice", tag("DespatchDocumentReference/ID", "D-1"), tag("ReceiptLine", counts, link, item()))
    )
    assert (paper.kind, paper.variant) == ("delivery_note", "receipt")
    assert texts(paper.fields, "order_reference", "delivery_reference") == ("PO-1", "D-1")
    assert texts(paper.lines[0], "quantity", "order_line", "order_reference") == ("85", "2", "PO-1")


def test_the_usual_unit_codes_are_known_units() -> None:
    known = [pack().vocabulary.unit(UNITS[code]) for code in ("C62", "KGM", "MTK", "XBX", "HUR", "XPX")]
    assert known == ["piece", "kilogram", "square metre", "box", "hour", "pallet"]


def cii(root: str, code: str, *lines: str, old: bool = False, total: str = "119") -> str:
    head, line = ("SupplyChain", "SupplyChain") if old else ("Header", "Line")
    day = tag("IssueDateTime/DateTimeString format='102'", "20260302")
    sums = tag("TaxBasisTotalAmount", "100") + tag("TaxTotalAmount", "19") + tag("GrandTotalAmount", total)
    settled = tag(f"SpecifiedTradeSettlement{'' if old else head}MonetarySummation", sums) if total else ""
    trade = tag(f"Applicable{head}TradeAgreement/SellerTradeParty/Name", "Orla Tools Ltd")
    trade += tag(f"Applicable{head}TradeSettlement", tag("InvoiceCurrencyCode", "EUR"), settled)
    return tag(
        root,
        tag("Header" * old + "ExchangedDocument", tag("ID", "INV-7"), tag("TypeCode", code), day),
        tag("Specified" * old + "SupplyChainTradeTransaction", trade, *(x.replace("#", line) for x in lines)),
    )


def cii_line(quantities: str, price: str = "2.5", sku: str = "H-1", status: str = "") -> str:
    return tag(
        "IncludedSupplyChainTradeLineItem",
        tag("AssociatedDocumentLineDocument/LineStatusCode", status),
        tag("SpecifiedTradeProduct", tag("SellerAssignedID", sku), tag("Name", "Hinge")),
        tag("Specified#TradeAgreement/NetPriceProductTradePrice/ChargeAmount", price),
        tag("Specified#TradeDelivery", quantities),
    )


@pytest.mark.parametrize("root", ["CrossIndustryInvoice", "CrossIndustryDocument"])
def test_cii_and_the_first_zugferd(root: str) -> None:
    paper = read(cii(root, "380", cii_line(tag("BilledQuantity unitCode='KGM'", "40.00")), old="Document" in root))
    assert texts(paper.fields, "date", "seller", "total") == ("2026-03-02", "Orla Tools Ltd", "119.00")
    assert (texts(paper.lines[0], "quantity", "unit", "unit_price"), troubles(paper)) == (("40", "kg", "2.50"), [])


def test_two_e_orders_are_compared(shared_service: Service) -> None:
    root, asked = "SCRDMCCBDACIOMessageStructure", tag("RequestedQuantity", "5")
    old = cii(root, "220", *(cii_line(asked, sku=sku) for sku in ("A-1", "B-2", "C-3")), total="")
    answers = cii_line(asked + tag("AgreedQuantity", "4"), "2.6", "A-1", "6"), cii_line(asked, sku="B-2", status="7")
    new = cii(root, "231", *answers, total="")
    record = shared_service.compare(Source("a.xml", old.encode()), Source("b.xml", new.encode()))
    assert {found[:2] for found in differences(record)} == {
        ("quantity", "A-1"),
        ("unit_price", "A-1"),
        ("line_removed", "B-2"),
    }
    assert misplaced_quotes(record) == []


@pytest.mark.parametrize(("accepted", "outcome"), [("true", "clear"), ("false", "exceptions")])
def test_an_order_against_a_simple_answer(shared_service: Service, accepted: str, outcome: str) -> None:
    old = ubl("Order", tag("OrderLine/LineItem", figures(name="Quantity"), item()), number="PO-1")
    new = ubl("OrderResponseSimple", tag("AcceptedIndicator", accepted), tag("OrderReference/ID", "PO-1"))
    assert shared_service.compare(Source("a.xml", old.encode()), Source("b.xml", new.encode())).outcome == outcome


def test_an_e_invoice_is_no_order(shared_service: Service) -> None:
    record = shared_service.compare(source(order()), Source("b.xml", invoice().encode()))
    assert "electronic invoice, not an order" in (record.error or "")


PAGE = """Orla Tools Limited
INVOICE
Invoice no: INV 7|Date: 2 March 2026
Bill to: BRUCK & CO
Item no|Description|Quantity|Unit price|Amount
H-1|Hinge|40|2,50|100,00
|||Net total|100,00
|||VAT|19,00
|||Total|119,00
Please pay to IBAN DE89 3704 0044 0532 0130 00"""


def hybrid(page: str, xml: str) -> Paper:
    cells = [(text, x, y) for y, row in enumerate(page.split("\n")) for x, text in enumerate(row.split("|")) if text]
    document = read_pdf(pdf("".join(shown(text, 30 + 110 * x, 750 - 20 * y) for text, x, y in cells)))
    document.unread = [ATTACHMENT_UNREAD.format(name) for name in ("other.xml", "data.xml")]
    both = with_xml(document, [("other.xml", b"<a/>"), ("data.xml", xml.encode())])
    assert both.unread == document.unread[:1]
    (paper,) = papers(both)
    return paper


def test_a_page_that_agrees_in_another_spelling_gives_the_evidence() -> None:
    paper = hybrid(PAGE, invoice(account(IBAN)))
    values = [paper.fields["date"], paper.fields["total"], paper.lines[0]["unit_price"]]
    assert [(value.quotes[0].quote, value.quotes[0].page) for value in values] == [
        ("2 March 2026", 1),
        ("119,00", 1),
        ("2,50", 1),
    ]
    assert troubles(paper) == []


@pytest.mark.parametrize(
    ("old", "new", "quoted"),
    [
        ("INV 7", "INV 71", ("INV 71", "INV-7")),
        ("2 March", "9 March", ("2026-03-09", "2026-03-02")),
        ("119,00", "191,00", ("191.00", "119.00")),
        ("Orla Tools Limited", "Vesk Metals Limited", ("Vesk Metals", "Orla Tools")),
        ("DE89 3704 0044 0532 0130 00", OTHER_IBAN, (OTHER_IBAN, IBAN)),
        ("40|2,50", "20|5,00", ("20 × 5.00", "40 × 2.50")),
        ("H-1|Hinge", "L-9|Lamp", ("L-9", "H-1")),
    ],
)
def test_a_page_that_disagrees_is_quoted_beside_the_xml(old: str, new: str, quoted: tuple[str, str]) -> None:
    (doubt,) = hybrid(PAGE.replace(old, new), invoice(account(IBAN))).doubts
    assert all(words in doubt.message for words in quoted)
    assert {evidence.page for evidence in doubt.evidence} == {1, None}


def test_a_profile_without_lines_takes_them_and_the_account_from_the_page() -> None:
    paper = hybrid(PAGE, cii("CrossIndustryInvoice", "380"))
    assert (texts(paper.lines[0], "sku", "quantity"), troubles(paper)) == (("H-1", "40"), [])
    assert paper.fields["bank_account"].shown.replace(" ", "") == IBAN


@seed(1)
@settings(max_examples=60, deadline=None, database=None)
@given(
    st.lists(
        st.sampled_from(["0", "-0", "1e9", ".", "9" * 15, "0." + "0" * 19 + "1", "", "x", "-3"]), min_size=7, max_size=7
    )
)
def test_no_figure_crashes_the_reader(given: list[str]) -> None:
    line = figures(*given[:3]).replace("</Price>", tag("BaseQuantity", given[3]) + "</Price>")
    paper = read(ubl("Invoice", totals(*given[4:]), tag("InvoiceLine", line, change(given[4]), item())))
    assert paper.fields["number"].value == "INV-7"
