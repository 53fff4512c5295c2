"""What a clerk does about an invoice, and what is remembered of it."""

from PySide6.QtCore import Qt

from tests.ui.payer import OTHER_ACCOUNT, SUPPLIER, Payer, invoice, order
from ui.parts.dialogs import Form


def remembered(payer):
    payer.turn_to("Suppliers")
    return [row.cells[1] for row in payer.views.suppliers.remembered.shown]


def test_a_release_needs_a_reason_and_can_be_undone(payer):
    payer.week(bill=invoice(price="11.00"))
    payer.desk.press(Qt.Key.Key_R)
    assert "Give a reason" in payer.submit().problem.text()
    payer.submit("Agreed by telephone")
    assert payer.listed == {"R-501": "pay"} and "Agreed by telephone" in payer.card.note.text()
    payer.take_offer("Undo")
    assert payer.listed == {"R-501": "hold"}


def test_several_are_marked_paid_but_never_a_held_one_among_them(payer):
    payer.week(a=invoice("R-501", 20), b=invoice("R-622", 30), c=invoice("R-743", 40, "12.00"))
    payer.queue.list.selectAll()
    assert payer.card.paid.text() == "Mark 2 paid…"
    payer.desk.click(payer.card.paid)
    payer.submit()
    assert payer.listed == {"R-743": "hold"}
    payer.desk.click(payer.queue.chips["Paid"])
    assert payer.listed == {"R-501": "paid", "R-622": "paid"}
    payer.turn_to("Ledger")
    assert payer.views.balances.list.shown[0].cells[4:6] == (100, 100)


def test_an_invoice_is_replaced_by_its_successor(payer):
    payer.week(bill=invoice(price="11.00"))
    payer.add(new=invoice("R-640", Date="2026-11-23"))
    payer.choose("R-501")
    payer.desk.pick(payer.card.more, "Replace")
    assert "Choose" in payer.submit().problem.text()
    payer.desk.dialog(Form).options.setCurrentRow(0)
    payer.submit()
    assert payer.listed == {"R-640": "pay"}


def test_a_misread_price_is_corrected_on_the_order(payer):
    payer.week(bill=invoice(price="11.00"), order=order().replace("1000.00", "1100.00"))
    payer.click_cell("order_price")
    payer.desk.click(payer.sides[0].correct)
    payer.submit("11.00")
    assert payer.listed == {"R-501": "pay"}


def test_a_unit_is_converted_remembered_and_forgotten(payer):
    payer.week(bill=invoice(quantity=4, price="250.00", unit="box"))
    payer.desk.click(payer.card.answer)
    payer.submit("25")
    assert payer.listed == {"R-501": "pay"} and "is 25" in remembered(payer)[0]
    payer.desk.click(payer.views.suppliers.forget)
    assert remembered(payer) == [] and payer.listed["R-501"] != "pay"


def test_an_order_and_an_item_are_chosen(payer):
    payer.week(bill=invoice(item="77-Z,Fixing", Order_no="PO-4401"))
    payer.desk.click(payer.card.answer)
    assert payer.desk.dialog(Form).number.text() == "PO-4410"
    payer.submit()
    payer.desk.click(payer.card.answer)
    payer.desk.dialog(Form).remember.setChecked(True)
    payer.submit()
    assert payer.listed == {"R-501": "pay"} and remembered(payer) == ["Their “77-Z” is our “A-100”"]


def test_an_imported_account_shows_a_changed_one_until_it_is_verified(payer):
    desk = payer.desk
    desk.pick(payer.views.add, "Import bank accounts")
    desk.name_file(desk.write("accounts.csv", f"Supplier,IBAN\n{SUPPLIER},{OTHER_ACCOUNT}\n"))
    payer.week(bill=invoice())
    assert payer.listed == {"R-501": "hold"} and payer.card.account.text() == "Changed account"
    desk.click(payer.card.answer)
    payer.submit("Rang their accounts office")
    assert payer.listed == {"R-501": "pay"} and not payer.card.account.isVisible()


def test_a_blank_limit_is_refused_and_none_is_no_limit(payer):
    payer.week(bill=invoice(price="11.00"))
    payer.turn_to("Suppliers")
    terms = payer.views.suppliers
    terms.limits["price_percent"].clear()
    payer.desk.click(terms.save)
    assert "blank" in payer.desk.message and payer.listed == {"R-501": "hold"}
    terms.limits["price_percent"].setText("none")
    payer.desk.click(terms.save)
    assert payer.listed == {"R-501": "pay"}


def test_a_corrected_date_offers_its_order_and_a_column_is_explained(payer):
    desk, papers = payer.desk, payer.views.papers
    payer.week(bill=invoice(Date="03/04/2027"))
    desk.pick(payer.card.more, "all its values")
    desk.settle()
    spot = next(spot for spot in papers.tables._spots() if any(at.field == "date" for at in spot.cell.places))
    papers.tables.picked.emit(spot)
    desk.click(papers.source.correct)
    payer.submit("2027-03-04")
    payer.take_offer("Remember that")
    desk.pick(papers.more, "what a column means")
    payer.submit()
    assert remembered(payer) == ["The column “Item no” holds the item number", "Dates have the month first"]


def test_the_lists_and_a_dispute_note_are_saved(payer):
    desk = payer.desk
    payer.week(a=invoice("R-501", 20), b=invoice("R-743", 40, "12.00"))
    saved = {"Approved": "pay.csv", "Exceptions": "held.xlsx", "Dispute": "note.pdf", "in HTML": "run.html"}
    for words, name in saved.items():
        desk.pick(payer.views.export, words)
        desk.name_file(desk.folder / name)
        assert desk.message.startswith("Saved as") and (desk.folder / name).stat().st_size
    approved = (desk.folder / "pay.csv").read_text("utf-8")
    assert "R-501" in approved and "R-743" not in approved


def test_one_document_is_read_corrected_and_reopened_without_the_ledger(payer):
    desk, reading = payer.desk, payer.page.reading
    desk.click(payer.views.intake.single)
    desk.name_file(desk.write("bill.csv", invoice().replace("10.00", "19.00")))
    assert reading.record.outcome == "exceptions"
    spot = next(spot for spot in reading.view.tables._spots() if spot.column == "unit_price")
    reading.view.tables.picked.emit(spot)
    desk.click(reading.view.sources[0].correct)
    payer.submit("10.00")
    assert reading.record.outcome == "clear" and desk.service.papers() == []
    desk.click(reading.back)
    desk.click(desk.window.sidebar.buttons[1])
    desk.click(desk.window.history.open)
    assert reading.isVisible() and reading.record.parent


def test_a_confirmation_that_is_accepted_in_compare_is_what_invoices_are_held_against(desk):
    desk.compare(order(), order().replace("10.00", "11.00").replace("1000.00", "1100.00"))
    desk.click(desk.result.accept)
    desk.click(desk.dialog(Form).submit)
    assert "current version" in desk.message
    payer = Payer(desk)
    payer.week(bill=invoice(price="11.00"))
    assert payer.listed == {"R-501": "pay"}
