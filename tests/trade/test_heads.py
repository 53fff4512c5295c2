"""A paper's kind, references, dates, currency and accounts."""

import pytest

from pipelines.documents.model import Document
from pipelines.trade.paper import Habits
from pipelines.trade.papers.doubts import doubts_of
from pipelines.trade.papers.recognised import doubt_unsure
from tests.trade.heads import facts, read

PARTIES = "Supplier: Harwick Tools Ltd\nCustomer: Pellmont Farms Ltd\n"
INVOICE = f"^Invoice\n{PARTIES}Invoice no.: 5501\nDate: 2026-03-04\n"
OURS, OTHER = "DE89 3704 0044 0532 0130 00", "GB29 NWBK 6016 1331 9268 19"


@pytest.mark.parametrize(
    ("title", "kind", "variant"),
    [
        ("Schlussrechnung", "invoice", None),
        ("Pro-forma invoice", "invoice", "proforma"),
        ("Invoice / Delivery note", "invoice", None),
        ("Facture d'avoir", "credit_note", None),
        ("Storno-Rechnung", "credit_note", None),
        ("Gutschrift", "credit_note", None),
        ("Gutschrift (self-billing)", "invoice", None),
        ("Dodací list", "delivery_note", None),
        ("Goods Received Note", "delivery_note", "receipt"),
        ("Orden de compra", "order", None),
        ("Auftragsbestätigung", "order", "confirmation"),
        ("Confirmation de commande", "order", "confirmation"),
        ("Purchase order amendment", "order", "change"),
        ("Order cancellation", "order", "cancellation"),
    ],
)
def test_the_title_gives_the_kind(title: str, kind: str, variant: str | None) -> None:
    paper = read(f"^{title}\n{PARTIES}Order no.: 77120\n[table]")
    assert (paper.kind, paper.variant, paper.kind_doubt) == (kind, variant, None)


@pytest.mark.parametrize("size", ["^", ""])
@pytest.mark.parametrize(
    "title",
    [
        "Statement of account",
        "Payment reminder",
        "Reminder: invoice 5501",
        "2. Mahnung",
        "Overdue invoice reminder",
        "Quotation",
        "Devis n° 12",
        "Remittance advice",
        "Service Agreement",
    ],
)
def test_another_kind_of_paper_never_passes_as_an_invoice(title: str, size: str) -> None:
    assert read(f"{size}{title}\n{PARTIES}Invoice no.: 5501\nInvoice date: 2026-03-04\n[table]").kind_doubt


def test_a_letter_about_an_invoice_is_no_invoice() -> None:
    paper = read("Dear customer,\nwe have not yet received payment of our invoice no. 5501 of 4 March 2026.\nRegards")
    assert paper.kind_doubt


def test_an_order_number_alone_does_not_make_an_order_of_a_bill() -> None:
    paper = read(f"{PARTIES}Order no.: 77120\n[table]Amount due   96.00")
    assert (paper.kind, bool(paper.kind_doubt)) == ("invoice", True)


def test_an_invoice_below_zero_is_a_credit_note() -> None:
    table = "Description     Qty    Unit price    Amount\nBracket          -4         12.50    -50.00\n"
    paper = read(f"{INVOICE}\n{table}                            Total    -50.00")
    assert (paper.kind, facts(paper, "number total")) == ("credit_note", "5501 | 50.00")
    assert [paper.lines[0][name].value for name in ("quantity", "amount")] == ["4", "50.00"]


def test_a_correction_above_zero_is_left_to_a_person() -> None:
    assert "corrects an earlier invoice" in (read(f"^Corrected invoice 12\n{PARTIES}[table]").kind_doubt or "")


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("^Purchase order\nOrder no.: 77120", "77120 | 77120 | - | -"),
        ("^Invoice 5501\nOrder no.: 77120\nDelivery note: D-18", "5501 | 77120 | - | D-18"),
        ("^Invoice 5501\nSales order no.: 3300\nCustomer PO: 77120", "5501 | 77120 | - | -"),
        ("^Invoice 5501\nOur order no.: 3300\nCustomer no.: 1200", "5501 | - | - | -"),
        ("^Credit note\nCredit note no.: C-9\nInvoice no.: 5501", "C-9 | - | 5501 | -"),
        ("^Credit note C-9\nThis credits invoice 5501 in full.", "C-9 | - | 5501 | -"),
        ("^Gutschrift Nr. 812 zur Rechnung Nr. 5501", "812 | - | 5501 | -"),
        ("^Goods receipt\nGRN no.: 31\nDelivery note no.: D-18\nOur order: 77120", "31 | 77120 | - | D-18"),
        ("^Order confirmation\nOur order no.: 3300\nYour order: 77120", "3300 | 77120 | - | -"),
        ("^Auftragsbestätigung\nAuftragsnr.: 3300\nBestellnr./Datum: 77120 / 02.03.2026", "3300 | 77120 | - | -"),
        ("^Invoice\nInvoice no.: 5501\nInvoice no.: 5502", "5501? | - | - | -"),
        ("^Ihre Rechnung\nKd.-Nr.: 1200\nRe-Nr.: 5501\nAuftragsnr.: 3300\nBest.-Nr.: 77120", "5501 | 77120 | - | -"),
        ("^Invoice\nP.O. BOX 4410\nInvoice no. Order no.\n5501        77120", "5501 | 77120 | - | -"),
        ("^Credit note for invoice 5501\nNumber: C-9", "C-9 | - | 5501 | -"),
        ("^Gutschrift zur Rechnung 5501\nBeleg-Nr.: 812", "812 | - | 5501 | -"),
        ("^Invoice for order 77120\nNumber: 5501", "5501 | 77120 | - | -"),
        ("^Invoice\nVoucher: 5501", "5501? | - | - | -"),
    ],
)
def test_a_label_means_what_the_kind_makes_it(head: str, expected: str) -> None:
    paper = read(f"{head}\n{PARTIES}[table]")
    assert facts(paper, "number order_reference invoice_reference delivery_reference") == expected


def test_several_orders_are_all_given() -> None:
    value = read(f"{INVOICE}Your orders: 77120, 77121 and 77134\n[table]").fields["order_reference"]
    assert (value.value, value.options, value.doubt) == ("77120", ["77120", "77121", "77134"], None)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("Due date: 18/04/2026", "2026-04-03"),
        ("Due date: 04/03/2026\nTerms: Net 30", "2026-03-04"),
        ("Reno, NV 89502\nCurrency: USD", "2026-03-04"),
        ("Currency: GBP", "2026-04-03"),
        ("Reno, NV 89502\nYork YO1 7HH\nCurrency: USD", "2026-03-04?"),
        ("Currency: USD", "2026-03-04?"),
    ],
)
def test_the_paper_decides_the_order_of_day_and_month(lines: str, expected: str) -> None:
    assert facts(read(f"^Invoice 5501\n{PARTIES}Date: 03/04/2026\n{lines}\n[table]"), "date") == expected


def test_an_open_date_offers_both_readings_until_a_person_has_said_which() -> None:
    picture = f"^Invoice 5501\n{PARTIES}Date: 03/04/2026\n[table]"
    assert read(picture).fields["date"].options == ["2026-04-03", "2026-03-04"]
    assert facts(read(picture, Habits(date_order="month_first")), "date") == "2026-03-04"


def test_a_doubt_about_the_due_date_does_not_hold_a_paper_up() -> None:
    paper = read(f"{INVOICE}Due date: 05/06/2026\n[table]")
    assert paper.fields["due_date"].doubt
    assert list(doubts_of(paper)) == []


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("Paid $0.00", "USD"),
        ("Paid $0.00\nToronto ON M5V 2T6", "CAD"),
        ("Paid $0.00\nToronto ON M5V 2T6\nReno, NV 89502", "USD?"),
        ("Paid $0.00\nAll amounts are in NZD", "NZD"),
        ("Paid kr 0,00\nOslo", "NOK"),
        ("Paid kr 0,00", "SEK?"),
        ("Currency: GBP\nThe tax equals 18.40 EUR", "GBP"),
        ("Thank you", "-"),
    ],
)
def test_a_shared_sign_is_told_by_the_addresses(lines: str, expected: str) -> None:
    assert facts(read(f"{INVOICE}[table]\n{lines}"), "currency") == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (f"IBAN {OURS} BIC COBADEFFXXX", [OURS]),
        (f"Please note {OURS.lower()} for this one", [OURS.lower()]),
        (f"IBAN: {OURS}\n\nFrom today please use our new account {OTHER}.", [OTHER, OURS]),
        (f"Konto-Nr.: 532013000   BLZ: 37040044   IBAN: {OURS}", [OURS]),
        ("Please transfer the sum to DE89 3704 0044\n0532 0130 00 within 30 days", [OURS]),
        (f"We will collect this by direct debit from\nyour account {OTHER}.\n~~~\nIBAN: {OURS}", [OURS]),
        (f"Der Betrag wird von Ihrem Konto {OTHER} abgebucht.", []),
        (f"Direct debit is not possible, so pay to {OTHER}", [OTHER]),
        (f"We no longer offer direct debit\nIBAN: {OTHER}", [OTHER]),
        ("Sort code: 60-16-13\nAccount number: 31926819", ["31926819"]),
        (f"IBAN: {OURS}\nOr use our new bank account 55019822", ["55019822", OURS]),
        ("Account number: 31926819", []),
        ("Card DE89 XXXX XXXX XXXX XX30 00", []),
    ],
)
def test_every_account_of_the_seller_is_found(lines: str, expected: list[str]) -> None:
    value = read(f"{INVOICE}[table]\n{lines}").fields.get("bank_account")
    assert ((value.options or [value.value]) if value else []) == expected
    assert not (value and value.doubt)


def test_an_account_that_could_be_either_sides_is_a_doubt() -> None:
    paper = read(f"{INVOICE}[table]\nPayment by direct debit\nIBAN: {OTHER}")
    assert "bank_account" not in paper.fields
    assert ["yours or the supplier's" in doubt.message for doubt in doubts_of(paper)] == [True]


def test_wrong_check_digits_are_a_doubt_only_on_a_scan() -> None:
    paper = read(f"{INVOICE}[table]\nIBAN: DE89 3704 0044 0532 0130 01")
    assert ("check digits" in (paper.fields["bank_account"].doubt or ""), list(doubts_of(paper))) == (True, [])
    doubt_unsure(paper, Document(text="", rows=[], recognised=[1]))
    assert ["check digits" in doubt.message for doubt in doubts_of(paper)] == [True]


def test_the_account_in_an_orders_footer_is_the_buyers() -> None:
    assert "bank_account" not in read(f"^Purchase order 7\n{PARTIES}[table]\n~~~\nIBAN: {OURS}").fields


def test_two_bare_addresses_side_by_side_are_a_doubt() -> None:
    names = "Harwick Tools Ltd        Pellmont Farms Ltd\n18 Foundry Lane          4 Orchard Road"
    seller = read(f"^Invoice 5501\n\n\n\n{names}\n[table]").fields["seller"]
    assert seller.doubt
    assert seller.options == ["Harwick Tools Ltd", "Pellmont Farms Ltd"]


def test_the_sellers_tax_number_is_not_the_buyers() -> None:
    paper = read(f"{INVOICE}Your VAT no.: GB999888777\n[table]\n~~~\nVAT Reg. No. GB 123 4567 89")
    assert facts(paper, "seller_tax_id") == "GB 123 4567 89"


def test_a_total_in_capitals_must_agree_with_the_figures() -> None:
    assert any("total in words" in doubt.message for doubt in read(f"{INVOICE}[table]\n大写：陆拾玖元整").doubts)
