"""Folders as they reach a payables desk, read and matched."""

from email.message import EmailMessage

import pytest

from pipelines.documents.containers import unpack
from pipelines.documents.reader import Source
from tests.service.papers import ACCOUNT, OTHER_ACCOUNT, delivery, invoice, order, paper, queued, verdicts
from tests.trade import e_papers
from tests.trade.e_papers import figures, item, tag, totals, ubl

ORDER, DELIVERY, INVOICE = order(), delivery("DN-1", 100), invoice("RE-101", 100)
NO_IBAN = "GB82 WEST 1234 5698 7654 33"
FOR_ORDER = tag("OrderReference/ID", "PO-1")


def edited(source, old, new):
    assert old.encode() in source.content
    return Source(source.name, source.content.replace(old.encode(), new.encode()))


def mailed(body, *attached):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "ar@tarnwick.example", "Your papers"
    mail.set_content(body)
    for source in attached:
        mail.add_attachment(source.content, maintype="application", subtype="octet-stream", filename=source.name)
    return unpack(Source("m.eml", mail.as_bytes()))


def xml(root, number, *inside):
    return Source(f"{number}.xml", ubl(root, *inside, number=number).encode())


def ordered(position, quantity, status="NoStatus", sku="H-1"):
    own = tag("ID", position) + tag("LineStatusCode", status)
    return tag(
        "OrderLine/LineItem", own, figures(str(quantity), amount=f"{quantity * 2.5:.2f}", name="Quantity"), item(sku)
    )


def despatch(root, number, quantity, *more):
    name, count = ("DespatchLine", "Delivered") if root == "DespatchAdvice" else ("ReceiptLine", "Received")
    return xml(root, number, FOR_ORDER, *more, tag(name, tag(f"{count}Quantity", str(quantity)), item()))


def e_invoice(*more):
    return Source("INV-7.xml", e_papers.invoice(FOR_ORDER, *more).encode())


def test_a_mails_footer_with_the_invoices_account_makes_no_noise(service):
    record = service.match([ORDER, DELIVERY, *mailed(f"IBAN {ACCOUNT}\nAccount no 98765432", INVOICE)])
    assert (record.outcome, verdicts(record)) == ("clear", {"RE-101": ("pay",)})


def test_another_account_in_a_mail_stops_its_invoice_until_someone_acts(open_service):
    service = open_service()
    service.match([ORDER, DELIVERY, INVOICE])
    record = service.match(mailed(f"We have a new bank: {OTHER_ACCOUNT}", INVOICE))
    assert [quote.quote for quote in record.findings[0].evidence] == [OTHER_ACCOUNT, ACCOUNT]
    service = open_service()
    assert verdicts(service.match([])) == {"RE-101": ("review", "bank_account")}
    service.void(["m (covering mail).xml"], "They know nothing of it.")
    assert queued(service) == {"RE-101": ("pay",)}


@pytest.mark.parametrize(("account", "outcome"), [(ACCOUNT, "clear"), (OTHER_ACCOUNT, "needs_review")])
def test_a_mail_that_brings_no_invoice_is_held_against_the_known_account(service, account, outcome):
    service.match([ORDER, DELIVERY, INVOICE])
    assert service.match(mailed(f"IBAN {account}", DELIVERY)).outcome == outcome


def test_a_changed_account_shows_the_invoice_that_gave_the_known_one(service):
    service.match([ORDER, DELIVERY, invoice("RE-101", 40)])
    (matched,) = service.match([invoice("RE-102", 60, account=OTHER_ACCOUNT)]).result["invoices"]
    assert [other["number"] for other in matched["related"] if other["role"] == "earlier"] == ["RE-101"]


def test_wrong_check_digits_are_read_clearly_but_not_paid(service):
    wrong = invoice("RE-101", 100, account=NO_IBAN)
    record = service.extract(wrong)
    assert (record.outcome, "check digits" in record.result["fields"]["bank_account"]["doubt"]) == ("clear", True)
    service.match([ORDER, DELIVERY, wrong])
    service.confirm_reading("RE-101")
    assert queued(service) == {"RE-101": ("review", "bank_account")}


def test_an_e_invoices_iban_is_checked_too(service):
    papers = [xml("Order", "PO-1", ordered("1", 40)), despatch("DespatchAdvice", "D-1", 40)]
    assert verdicts(service.match([*papers, e_invoice(e_papers.account(NO_IBAN))])) == {
        "INV-7": ("review", "bank_account")
    }


def test_an_e_order_is_answered_changed_line_by_line_and_cancelled(service):
    answer = xml("OrderResponseSimple", "R-1", FOR_ORDER, tag("AcceptedIndicator", "true"))
    first = xml("Order", "PO-1", ordered("1", 40), ordered("2", 10))
    assert service.match([first, answer, despatch("DespatchAdvice", "D-1", 50), e_invoice()]).outcome == "clear"
    service.match([xml("OrderChange", "C-1", FOR_ORDER, ordered("2", 10, "Cancelled"))])
    assert (queued(service), service.balances()[0].ordered) == ({"INV-7": ("pay",)}, 40)
    service.match([xml("OrderChange", "C-2", FOR_ORDER, ordered("1", 40, "Cancelled"))])
    assert queued(service) == {"INV-7": ("hold", "quantity")}
    record = service.match([xml("OrderCancellation", "K-1", FOR_ORDER)])
    assert [finding.topic for finding in record.findings] == ["no_order"]


def test_a_cancelled_line_that_fits_no_item_leaves_nothing_to_be_paid_unseen(service):
    change = xml("OrderChange", "C-1", FOR_ORDER, ordered("1", 40, "Cancelled", "Z-9").replace("Hinge", "Fitting"))
    papers = [xml("Order", "PO-1", ordered("1", 40)), change, despatch("DespatchAdvice", "D-1", 40), e_invoice()]
    assert verdicts(service.match(papers)) == {"INV-7": ("review", "doubt")}


def test_a_change_without_a_total_may_leave_the_other_lines_as_they_were(service):
    whole = order(lines=(("T-10", 100, "4.00"), ("T-20", 10, "9.00")))
    change = edited(paper("ORDER CHANGE", "PO-7001", "2026-03-03", [("T-20", 5, "9.00")]), ",,,,Total,45.00", "")
    assert verdicts(service.match([whole, change, DELIVERY, INVOICE])) == {"RE-101": ("review", "doubt")}


def test_a_receipt_replaces_every_note_that_it_names(service):
    notes = [despatch("DespatchAdvice", number, 30) for number in ("D-1", "D-2")]
    named = (tag("DespatchDocumentReference/ID", number) for number in ("D-1", "D-2"))
    service.match([xml("Order", "PO-1", ordered("1", 60)), *notes, despatch("ReceiptAdvice", "G-1", 25, *named)])
    assert service.balances()[0].received == 25


def test_a_credit_note_may_name_its_invoice_on_a_line(service):
    named = tag("BillingReference/InvoiceDocumentReference/ID", "INV-7")
    credit = xml("CreditNote", "CN-1", totals(), tag("CreditNoteLine", figures(name="CreditedQuantity"), named, item()))
    assert service.extract(credit).result["fields"]["invoice_reference"]["value"] == "INV-7"


@pytest.mark.parametrize(("less", "decision"), [([], "review"), ([("Deposit", -1, "120.00")], "pay")])
def test_a_deposit_that_was_paid_must_come_off_the_final_invoice(service, less, decision):
    service.match([ORDER, DELIVERY, invoice("RE-90", 1, "120.00", item="Deposit", date="2026-03-03")])
    service.mark_paid(["RE-90"], "Agreed with the order.")
    final = paper("INVOICE", "RE-101", "2026-03-05", [("T-10", 100, "4.00"), *less], "PO-7001")
    assert verdicts(service.match([final]))["RE-101"][0] == decision


def test_what_was_paid_without_an_order_is_not_paid_again_with_one(service):
    service.match([invoice("RE-101", 100, order=None)])
    service.mark_paid(["RE-101"], "It was urgent.")
    again = invoice("RE-250", 100, date="2026-03-20")
    assert verdicts(service.match([ORDER, DELIVERY, again])) == {"RE-250": ("review", "duplicate")}


def test_a_reminder_never_makes_its_invoice_a_duplicate(service):
    service.match([ORDER, DELIVERY, edited(INVOICE, "INVOICE", "PAYMENT REMINDER")])
    service.match([INVOICE])
    assert sorted(item.matched.decision for item in service.queue()) == ["hold", "pay"]


def test_one_delivery_billed_under_two_numbers_is_a_question(service):
    bills = [invoice("RE-101", 50), invoice("RE-177", 50, date="2026-03-19")]
    bills = [edited(bill, "Currency", "Delivery note no,DN-1\nCurrency") for bill in bills]
    record = service.match([ORDER, delivery("DN-1", 50), delivery("DN-2", 50, date="2026-03-18"), *bills])
    assert verdicts(record) == {"RE-101": ("pay",), "RE-177": ("review", "duplicate")}
    assert "same delivery note DN-1" in record.findings[0].message


@pytest.mark.parametrize(("title", "decision"), [("PACKING LIST", "review"), ("DELIVERY NOTE", "pay")])
def test_a_packing_list_is_not_silently_a_second_delivery(service, title, decision):
    second = edited(delivery("PL-77", 50), "DELIVERY NOTE", title)
    assert verdicts(service.match([ORDER, delivery("DN-1", 50), second, INVOICE]))["RE-101"][0] == decision


@pytest.mark.parametrize(
    ("heading", "cell", "decision"),
    [
        ("Remarks", "20 damaged", "review"),
        ("Remarks", "cancelled", "review"),
        ("Qty rejected", "20", "review"),
        ("Remarks", "on two pallets", "pay"),
    ],
)
def test_goods_that_were_not_kept_are_not_paid_unseen(service, heading, cell, decision):
    noted = edited(edited(DELIVERY, "Qty,Unit", f"Qty,Unit,{heading}"), "100,pcs", f"100,pcs,{cell}")
    assert verdicts(service.match([ORDER, noted, INVOICE]))["RE-101"][0] == decision
    service.confirm_reading("DN-1")
    assert queued(service) == {"RE-101": ("pay",)}


@pytest.mark.parametrize(("terms", "decision"), [("Paid by credit card", "review"), ("To be paid in 30 days", "pay")])
def test_an_invoice_that_says_it_is_paid_is_not_paid_again(service, terms, decision):
    noted = edited(INVOICE, "Currency", f"Payment terms,{terms}\nCurrency")
    assert verdicts(service.match([ORDER, DELIVERY, noted]))["RE-101"][0] == decision


def test_our_own_exports_in_a_folder_are_not_taken_for_invoices(service, tmp_path):
    service.match([order(), delivery("DN-1", 100), invoice("INV-1", 100)])
    before = verdicts(service.match([]))
    service.export_approved(tmp_path / "pay.csv")
    service.export_exceptions(tmp_path / "held.xlsx")
    service.export(service.history()[0].id, tmp_path / "report.docx")
    service.match([Source.file(tmp_path / name) for name in ("pay.csv", "held.xlsx", "report.docx")])
    assert ["Tickclause saved" in file.problem for file in service.unread_files()] == [True] * 3
    assert (len(service.papers()), verdicts(service.match([]))) == (3, before)
