"""The sentences that are regular enough to be read without a model."""

from types import SimpleNamespace

import pytest

from pipelines.trade.prose.references import _is_singled_out
from tests.trade.orders import change, differences, fields, mail, order

REST = "The other items are as ordered."


@pytest.mark.parametrize(
    ("sentence", "difference"),
    [
        ("K-220: 180 at 12.50 each.", ("quantity", "K-220", "200", "180")),
        ("The price of M-310 is now 33.40.", ("unit_price", "M-310", "31.00", "33.40")),
        ("M-310: 40 Stück zu 33,40 €.", ("unit_price", "M-310", "31.00", "33.40")),
        ("M-310：40个，单价33.40元。", ("unit_price", "M-310", "31.00", "33.40")),
    ],
)
def test_a_regular_sentence(compare, sentence, difference):
    assert differences(compare(order(), mail(f"{sentence}\n\n{REST}"))) == {difference}


@pytest.mark.parametrize(
    ("sentence", "price"), [("The price of M-310 goes up by 10%.", "34.10"), ("M-310 is 1.50 cheaper.", "29.50")]
)
def test_a_relative_change_is_worked_out_and_marked(compare, sentence, price):
    record = compare(order(), mail(f"{sentence} {REST}"))
    assert differences(record) == {("unit_price", "M-310", "31.00", price)}
    assert fields(record, "to_check") == {("unit_price", "M-310")}


def test_freight_beside_an_item_is_not_its_price(compare):
    record = compare(order(), mail(f"M-310: 40 at 31.00 each, plus freight of 45.00. {REST}"))
    assert (fields(record), change(record)) == ({("charges", None)}, "45.00")


def test_a_price_that_stays_is_not_replaced_by_one_that_is_only_mentioned(compare):
    record = compare(order(), mail(f"The list price of M-310 is 35.00, but yours stays at 31.00. {REST}"))
    assert (differences(record), record.outcome) == (set(), "needs_review")


@pytest.mark.parametrize(
    ("sentence", "found"),
    [("G-75 is cancelled.", {("line_removed", "G-75")}), ("G-75 is not cancelled.", set()), ("Cancel G-75?", set())],
)
def test_a_cancellation(compare, sentence, found):
    record = compare(order(), mail(f"{sentence} {REST}"))
    assert fields(record) == found
    assert record.outcome != "clear"


def test_a_condition_in_the_sentence_of_a_change_is_still_seen(compare):
    record = compare(order(), mail(f"K-220: 180 at 12.50 each, subject to our terms of sale. {REST}"))
    assert {finding.rule for finding in record.findings} == {"PO-202", "PO-401"}


@pytest.mark.parametrize(
    "letter",
    ["22 April 2026\n\nDear Sirs,\n\n{}\n", "Lyon, le 22 avril 2026\n\n{}\n", "{}\n\nNorvale Ltd\n2026年4月22日\n"],
)
def test_the_date_of_a_letter_is_no_delivery_date(compare, letter):
    record = compare(
        order(head="Delivery date;2026-05-14"),
        mail(letter.format(f"Thank you. {REST} We will deliver them all on 14 May 2026.")),
    )
    read = record.result["orders"][1]["fields"]
    assert (read["date"]["value"], read["delivery_date"]["value"]) == ("2026-04-22", "2026-05-14")


@pytest.mark.parametrize("lead", ["We have had to move the order to:", "It will have to be later than you had asked."])
def test_a_lone_date_in_the_body_is_not_passed_over(compare, lead):
    record = compare(
        order(head="Delivery date;2026-05-14"), mail(f"We confirm all the lines as ordered.\n\n{lead}\n\n2 June 2026")
    )
    assert record.outcome != "clear" and "date" not in record.result["orders"][1]["fields"]


def test_a_size_is_no_quantity(compare):
    record = compare(order(), mail(f"M-310 (2-wire) price: 33.40. {REST}"))
    assert fields(record) == {("unit_price", "M-310")}


@pytest.mark.parametrize(("line", "words"), [("Shipping carton", "90 cartons"), ("Kupferrohr 15 mm", "90 Stück Rohr")])
def test_goods_named_by_a_unit_or_the_end_of_a_compound_are_found(compare, line, words):
    record = compare(order(f"C-12;{line};90;1.20"), mail(f"We confirm {words} at 1.20."))
    assert [read["quantity"]["value"] for read in record.result["orders"][1]["lines"]] == ["90"]


def test_a_wrapped_line_may_start_with_a_german_date(compare):
    reply = mail(f"Vielen Dank für Ihre Bestellung, die Lieferung erfolgt am\n9. Juni 2026.\n\n{REST}")
    assert fields(compare(order(head="Delivery date;2026-05-14"), reply)) == {("delivery_date", None)}


def test_an_ordinal_is_no_quantity(compare):
    assert differences(compare(order(), mail(f"M-310 at 31.00 leaves on the 21st. {REST}"))) == set()


@pytest.mark.parametrize(
    ("words", "sku", "quantity"), [("two dozen jugs", "J-2", "24"), ("six of the 24 kg weights", "W-24", "6")]
)
def test_figures_in_a_name_are_told_from_the_count(compare, words, sku, quantity):
    old = order("J-2;Two-handled jug;24;3.30", "W-16;Iron weight 16 kg;6;3.30", "W-24;Iron weight 24 kg;6;3.30")
    (line,) = compare(old, mail(f"We confirm {words} at 3.30.")).result["orders"][1]["lines"]
    assert (line["sku"]["value"], line["quantity"]["value"]) == (sku, quantity)


@pytest.mark.parametrize(("words", "is_borne_out"), [("the steel ones", False), ("the steel washers", True)])
def test_an_unsure_guess_at_an_item_needs_a_word_that_no_other_item_has(words, is_borne_out):
    names = ["Steel washers", "Steel bolts"]
    assert _is_singled_out(SimpleNamespace(left=words), names[0], names) == is_borne_out
