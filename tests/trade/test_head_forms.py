"""Heads as accounting systems, shops and viewers of e-invoices print them."""

import pytest

from pipelines.documents.model import Box
from pipelines.trade.heads.face import Face
from tests.trade.heads import facts, pack, page, read, sheet_of

PARTIES = "Supplier: Tarnwick Fixings Ltd\nCustomer: Pellmont Farms Ltd\n"
FIELDS = f"Invoice no.: 5501\nInvoice date: 2026-03-04\n{PARTIES}"
LETTERHEAD = "^Harwick Tools\n18 Foundry Lane\nDayton, OH 45402\n(937) 555-0142\n\n"


@pytest.mark.parametrize(
    ("stated", "kind"),
    [
        ("Rechnungsart:    381", "credit_note"),
        ("Type de document    Avoir (381)", "credit_note"),
        ("Document type: Credit note", "credit_note"),
        ("Invoice type code    380 (Commercial invoice)", "invoice"),
        ("Invoice type: Original", "invoice"),
        ("Invoice type: 381-77", "invoice"),
    ],
)
def test_a_stated_type_counts_for_more_than_the_title(stated: str, kind: str) -> None:
    paper = read(f"^Invoice\n{stated}\n{FIELDS}[table]")
    assert (paper.kind, paper.kind_doubt, facts(paper, "number")) == (kind, None, "5501")


def test_a_reminder_that_gives_a_type_stays_a_reminder() -> None:
    assert read(f"^Payment reminder\nDocument type: Invoice\n{FIELDS}[table]").kind_doubt


def test_a_correction_that_refunds_is_likely_a_credit_note() -> None:
    paper = read(f"^Corrected invoice 12\n{PARTIES}[table]We will refund this amount.")
    assert (paper.kind, bool(paper.kind_doubt)) == ("credit_note", True)


def test_the_customers_order_is_no_title() -> None:
    paper = read(f"{PARTIES}Customer PO     77120\n[table]")
    assert (paper.kind, facts(paper, "order_reference")) == ("invoice", "77120")


@pytest.mark.parametrize(
    ("block", "buyer"),
    [
        ("Contact Name\nPellmont Dental Group", "Pellmont Dental Group"),
        ("Pellmont Dental Group\nContact Name", "Pellmont Dental Group"),
        ("Accounts Payable\nPellmont", "Pellmont"),
        ("Pellmont Farms and\nOrchards Ltd", "Pellmont Farms and Orchards Ltd"),
        ("Pellmont Verpackungen\nGmbH & Co. KG", "Pellmont Verpackungen GmbH & Co. KG"),
        ("Vereinigte Papierwerke\nPellmont GmbH", "Vereinigte Papierwerke Pellmont GmbH"),
        ("Some Body\nPellmont Ltd", "Pellmont Ltd"),
    ],
)
def test_the_firm_is_found_whole_among_the_lines_of_its_address(block: str, buyer: str) -> None:
    paper = read(f"{LETTERHEAD}Invoice 5501\n\nBill to:\n{block}\n4 Orchard Road\nXenia, OH 45385\n\n[table]")
    assert facts(paper, "seller buyer") == f"Harwick Tools | {buyer}"


def test_parties_in_a_list_of_labels_and_values() -> None:
    paper = read("""
^Rechnung 5501
Name des Verkäufers (BT-27)                 Elbe Datentechnik
Kennung des Verkäufers (BT-29)              549910

Accounting customer party
Endpoint ID                                 0088:5798000000001
Registration name                           Landkreis Auental
[table]""")
    assert facts(paper, "seller buyer") == "Elbe Datentechnik | Landkreis Auental"


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("Facture n°FR4122 du 1 mars 2026", "FR4122 | 2026-03-01"),
        ("^Votre facture du 18/01/2026\nn° 220018", "220018 | 2026-01-18"),
        ("^Lieferschein\nBelegnummer     LS 88213", "LS 88213 | -"),
        ("^Invoice\nNumber/Date\n900381 / 23.05.2026", "900381 | 2026-05-23"),
        ("^Packing list\nShip date     Shipment #\n6/27/2026     PS-309", "PS-309 | 2026-06-27"),
        ("^Documento di trasporto\nD.P.R. 472 del 14/08/1996\nN. 412 del 17/10/2026", "412 | 2026-10-17"),
        ("^Purchase order\n(New)\n4500210098", "4500210098? | -"),
        ("^Invoice for March 2026", "- | -"),
    ],
)
def test_number_and_date(head: str, expected: str) -> None:
    assert facts(read(f"{head}\n\n{PARTIES}[table]"), "number date") == expected


@pytest.mark.parametrize(("second", "expected"), [("77120", "77120"), ("77121", "-")])
def test_an_order_that_every_line_cites_is_the_papers(second: str, expected: str) -> None:
    table = f"""
Description       PO no.      Qty     Unit price      Amount
Shelf bracket     77120         4          12.50       50.00
Wall anchor       {second}        10           3.00       30.00
                                           Total       80.00"""
    assert facts(read(f"^Invoice\n{FIELDS}{table}"), "order_reference") == expected


def test_a_payment_that_was_made_is_no_term() -> None:
    assert facts(read(f"^Invoice\n{FIELDS}[table]Payment received 20 Feb"), "payment_terms") == "-"


def test_large_letters_keep_their_size_beside_small_ones() -> None:
    document = page("Harwick      Page")
    document.boxes = [Box(0, 7, 1, 40, 30, 75, 50), Box(13, 17, 1, 105, 40, 125, 50)]
    assert [spot.height for spot in Face(sheet_of(document), pack().heads).spots] == [20, 10]


@pytest.mark.parametrize(
    ("title", "kind", "variant"),
    [
        ("^CREDIT\n^NOTE", "credit_note", None),
        ("^Order\n^confirmation", "order", "confirmation"),
        ("^Tax Invoice / Statement", "invoice", None),
        ("^Auftrag Nr. 771\nHiermit bestellen wir:", "order", None),
        ("^Auftrag Nr. 771", "order", "confirmation"),
    ],
)
def test_titles(title: str, kind: str, variant: str | None) -> None:
    paper = read(f"{title}\n\n{PARTIES}[table]")
    assert (paper.kind, paper.variant, paper.kind_doubt) == (kind, variant, None)


def test_labels_with_a_translation_that_is_unknown() -> None:
    paper = read("""
^Sąskaita / Invoice
Invoice no. / Sąskaitos eilė: 5501
Išrašyta / Date: 2026-03-04

Pardavėjas / Seller             Buyer / Pirkėjas
Tarnwick                         Pellmont
[table]""")
    assert facts(paper, "number date seller buyer") == "5501 | 2026-03-04 | Tarnwick | Pellmont"


def test_an_unknown_title_is_not_the_supplier() -> None:
    paper = read("""
^Refund                             Outfield Sports Ltd
                                    4 Park Lane, Derby DE1 2AA

Credit memo no. 5512
Customer: Pellmont Farms Ltd
Date paid: 2026-03-04
[table]""")
    assert facts(paper, "seller date") == "Outfield Sports Ltd | 2026-03-04?"


def test_the_supplier_of_a_swiss_payment_slip() -> None:
    slip = "Konto / Zahlbar an\nCH93 0076 2011 6238 5295 7\nAlpina Treuhand AG\nBahnhofstrasse 1\n8001 Zürich"
    paper = read(f"^Rechnung 5501\nZürich, 30.09.2026 / mk\n[table]\n{slip}")
    assert facts(paper, "seller date") == "Alpina Treuhand AG | 2026-09-30"


@pytest.mark.parametrize("title", ["DRAFT PURCHASE ORDER", "RETURN NOTE"])
def test_a_draft_or_a_return_is_no_order(title: str) -> None:
    assert read(f"^{title}\nPO number: 5501\nDate: 2026-03-04\n{PARTIES}").kind_doubt


def test_a_currency_label_that_every_figure_contradicts_is_a_doubt() -> None:
    paper = read(f"^INVOICE\n{FIELDS}Currency: EUR\n\nSubtotal    £10.00\nTotal    £12.00")
    assert facts(paper, "currency") == "EUR?"
