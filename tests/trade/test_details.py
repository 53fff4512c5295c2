"""What an order says outside its table: details, wording, and replies in prose."""

import pytest

from tests.trade.orders import COLUMNS, LINES, change, differences, fields, findings, mail, order

ADDRESS = "Unit 4, 18 Kiln Road, Derby DE1 3QT"


@pytest.mark.parametrize(
    ("label", "old", "new", "field", "rule"),
    [
        ("Currency", "EUR", "USD", "currency", "PO-101"),
        ("Supplier", "Norvale Systems Ltd", "Quarry Tools Ltd", "seller", "PO-102"),
        ("Supplier", "Norvale Systems Ltd", "Norvale Systems GmbH", "seller", "PO-102"),
        ("Payment terms", "Net 30", "Net 14", "payment_terms", "PO-110"),
        ("Payment terms", "2% 10 days, net 30", "Net 30", "payment_terms", "PO-110"),
        ("Delivery date", "14 May 2026", "2026-05-21", "delivery_date", "PO-120"),
        ("Ship to", ADDRESS, ADDRESS.replace("18", "81"), "ship_to", "PO-130"),
        ("Ship to", "Dock A, 18 Kiln Road, Derby", "Dock D, 18 Kiln Road, Derby", "ship_to", "PO-130"),
        ("IBAN", "DE02120300000000202051", "DE02500105170137075030", "bank_account", "PO-140"),
    ],
)
def test_a_changed_detail(compare, label, old, new, field, rule):
    record = compare(order(head=f"{label};{old}"), order(head=f"{label};{new}"))
    assert (record.outcome, fields(record), findings(record)) == ("exceptions", {(field, None)}, [(rule, None)])


@pytest.mark.parametrize(
    ("label", "old", "new"),
    [
        ("Currency", "EUR", "Euro"),
        ("Supplier", "Norvale Systems Ltd", "NORVALE SYSTEMS LIMITED"),
        ("Supplier", "Müller & Söhne GmbH", "Mueller und Soehne"),
        ("Payment terms", "Net 30", "30 days net"),
        ("Delivery date", "14 May 2026", "14.05.2026"),
        ("Order date", "2026-04-20", "2026-04-22"),
        ("Ship to", ADDRESS, "Unit 4, 18 Kiln Rd., Derby, DE1 3QT, UK"),
        ("Ship to", f"{ADDRESS}, United Kingdom", f"{ADDRESS}, GB"),
        ("Ship to", "Hafenstraße 3, 26122 Oldenburg", "Hafenstr. 3, D-26122 Oldenburg"),
        ("IBAN", "DE02120300000000202051", "DE02 1203 0000 0000 2020 51"),
    ],
)
def test_another_spelling_of_a_detail(compare, label, old, new):
    record = compare(order(head=f"{label};{old}"), order(head=f"{label};{new}"))
    assert (record.outcome, differences(record), record.result["one_sided"]) == ("clear", set(), [])


def test_moved_digits_are_another_address(compare):
    old, new = (order(head=f"Ship to;Unit {text} Kiln Road, Derby") for text in ("1, 23", "12, 3"))
    assert compare(old, new).outcome != "clear"


@pytest.mark.parametrize(
    ("number", "outcome"),
    [
        ("4410", "clear"),
        ("PO-4410 rev B", "clear"),
        ("PO-4410-2", "clear"),
        ("SO-771205", "clear"),
        ("PO-4411", "exceptions"),
        ("PO-44100", "exceptions"),
        ("PO-441", "exceptions"),
    ],
)
def test_order_numbers(compare, number, outcome):
    assert compare(order(), order(number=number)).outcome == outcome


def test_a_detail_that_one_document_omits_is_one_sided(compare):
    record = compare(order(head="Payment terms;Net 30"), order())
    assert (record.outcome, fields(record, "one_sided")) == ("clear", {("payment_terms", None)})


def test_new_payment_in_advance_is_not_merely_one_sided(compare):
    assert compare(order(), order(head="Payment terms;Payment in advance")).outcome == "needs_review"


def test_a_date_with_two_readings_is_not_guessed(compare):
    record = compare(
        order(head="Order date;2026-02-20\nDelivery date;2026-04-03"), order(head="Delivery date;03/04/2026")
    )
    assert (record.outcome, differences(record)) == ("needs_review", set())
    assert "3 April 2026 or 4 March 2026" in record.findings[0].message


@pytest.mark.parametrize(("dated", "outcome"), [("25/02/2026", "clear"), ("02/25/2026", "exceptions")])
def test_another_date_in_the_document_settles_the_reading(compare, dated, outcome):
    new = order(head=f"Order date;{dated}\nDelivery date;03/04/2026")
    assert compare(order(head="Delivery date;2026-04-03"), new).outcome == outcome


@pytest.mark.parametrize(("last", "outcome"), [("14", "clear"), ("28", "needs_review")])
def test_dates_on_the_lines_are_held_against_the_date_of_the_whole_order(compare, last, outcome):
    lines = (f"{line};2026-05-{day}" for line, day in zip(LINES, ("14", "14", last), strict=True))
    new = order(*lines, columns=f"{COLUMNS};Delivery date")
    assert compare(order(head="Delivery date;2026-05-14"), new).outcome == outcome


@pytest.mark.parametrize(
    ("words", "outcome"),
    [
        ("Thank you for your order.", "clear"),
        ("Our terms of sale apply.", "exceptions"),
        ("Pallets stay with the driver.", "needs_review"),
    ],
)
def test_added_wording(compare, words, outcome):
    record = compare(order(), order(foot=words))
    assert (record.outcome, differences(record)) == (outcome, set())
    assert words in [item["new"] for item in record.result["other_text"]]


PENALTY = "Late goods incur a penalty of one percent a week."
SMALL_PRINT = "Goods must be packed on sound pallets.\nDrivers must report to the gatehouse first.\n"


@pytest.mark.parametrize("kept", [SMALL_PRINT, ""], ids=["among others", "alone"])
def test_a_copy_that_drops_a_sentence_needs_review(compare, kept):
    assert findings(compare(order(foot=kept + PENALTY), order(foot=kept))) == [("PO-403", None)]


def test_a_reply_need_not_repeat_the_small_print(compare):
    old = order(foot=SMALL_PRINT + PENALTY)
    assert compare(old, order().replace("Purchase order", "Order confirmation")).outcome == "clear"
    assert compare(old, mail("Thank you. Everything is as ordered.")).outcome == "clear"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (PENALTY, PENALTY.replace("one", "half a")),
        ("No partial deliveries accepted.", "Partial deliveries accepted."),
        ("Prices cover unloading and assembly on site.", "Prices cover unloading."),
    ],
)
def test_changed_or_shortened_wording_is_never_clear(compare, old, new):
    record = compare(order(foot=old), order(foot=new).replace("Purchase order", "Order confirmation"))
    assert record.outcome != "clear"
    assert (old, new) in [(item["old"], item["new"]) for item in record.result["other_text"]]


def test_a_mail_that_gives_only_the_changes(compare):
    record = compare(order(), mail("K-220: 200 at 13.60 each. The other items are as ordered."))
    assert (differences(record), change(record)) == ({("unit_price", "K-220", "12.50", "13.60")}, "220.00")


def test_lines_that_a_mail_does_not_mention_are_neither_removed_nor_clear(compare):
    record = compare(order(), mail("K-220: 200 at 13.60 each."))
    assert (fields(record), change(record)) == ({("unit_price", "K-220")}, "220.00")
    assert ("PO-208", None) in findings(record)


def test_free_wording_without_a_model_is_left_to_a_person(compare):
    record = compare(order(), mail("The maker has stopped M-310, sorry. The other items are as ordered."))
    assert (record.outcome, record.mode) == ("needs_review", "fallback")


def test_quoted_history_is_not_the_new_order(compare):
    history = "\n\nOn 3 May 2026, Ada Brook wrote:\n> K-220: 200 at {} each.\n> Our terms of sale apply."
    assert compare(order(), mail("Everything is as ordered." + history.format("99.00"))).outcome == "clear"
    reply = mail("K-220: 200 at 13.60 each. The other items are as ordered." + history.format("12.50"))
    assert differences(compare(order(), reply)) == {("unit_price", "K-220", "12.50", "13.60")}


def test_a_column_that_was_not_understood_prevents_clear(compare):
    new = order(
        *(f"{line};{n}" for line, n in zip(LINES, ("7.1", "0.3", "22.8"), strict=True)), columns=f"{COLUMNS};Zorp"
    )
    assert compare(order(), new).outcome == "needs_review"


def test_an_unreadable_figure_prevents_clear(compare):
    record = compare(order(), order().replace("12.50", "on request"))
    assert (record.outcome, fields(record, "to_check")) == ("needs_review", {("unit_price", "K-220")})


def test_stray_figures_that_repeat_a_line_are_not_clear(compare):
    lines, columns = ("K-220;Ball bearing;200;pcs;12.50;2500.00",), "Item no;Description;Qty;Unit;Unit price;Amount"
    whole = order(*lines, columns=columns, foot=";;;;Total;2500.00")
    stray = order(*lines, columns=columns, foot=";;;;Total;2500.00;pcs;12.50;2500.00")
    assert (compare(whole, whole).outcome, compare(whole, stray).outcome) == ("clear", "needs_review")


def test_a_broken_row_with_an_item_number_is_not_clear(compare):
    broken = order("K-220;;Quantity;Unit price", *LINES)
    assert (compare(order(), broken).outcome, compare(broken, broken).outcome) == ("needs_review", "clear")
