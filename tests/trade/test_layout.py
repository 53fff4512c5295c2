"""Tables and labels as different systems lay them out, read without a model."""

from types import SimpleNamespace

import pytest

from pipelines.trade.sheet import gap
from tests.trade.orders import BEARING, COLUMNS, HOSE, LINES, differences, fields, order

DATED = "Order date;2026-04-20\nDelivery date;2026-05-14"


@pytest.mark.parametrize(
    "columns",
    [
        "Artikel-Nr.;Bezeichnung;Menge;Einzelpreis",
        "Réf. article;Désignation;Qté;PU HT",
        "物料编码;品名;数量;单价（元）",
        "PART #;DESC;QTY;UNIT COST",
        "Art.-Nr.;Bez.;Anz.;Einzelpr.",
        "Item no;Descripton;Quantity;Unit price",
    ],
)
def test_other_headings_give_the_same_lines(compare, columns):
    record = compare(order(), order(columns=columns).replace("31.00", "32.00"))
    assert differences(record) == {("unit_price", "M-310", "31.00", "32.00")}


def test_unknown_headings_are_told_by_the_other_orders_figures(compare):
    record = compare(order(), order(columns="Key;Thing;Wanted;Asking").replace(";40;", ";44;"))
    assert differences(record) == {("quantity", "M-310", "40", "44")}


def test_a_title_and_empty_rows_change_nothing(compare):
    new = "\n".join(["Order confirmation;;;", ";;;", COLUMNS, ";;;", *LINES, ";;;"])
    assert compare(order(), new).outcome == "clear"


def test_labels_may_stand_in_a_row_above_their_values(compare):
    new = order(head="Order date;Delivery date;Payment terms\n2026-04-20;2026-05-21;Net 30")
    assert differences(compare(order(head=DATED), new)) == {("delivery_date", None, "2026-05-14", "2026-05-21")}


def test_a_shortened_label(compare):
    new = order(head="Order date;2026-04-20\nDeliv. date;2026-05-21")
    assert fields(compare(order(head=DATED), new)) == {("delivery_date", None)}


def test_a_currency_sign_in_a_cell_of_its_own(compare):
    new = order(f"{BEARING};€", "M-310;Hydraulic hose;40;33.00;€", columns=f"{COLUMNS};")
    record = compare(order(BEARING, HOSE, head="Currency;EUR"), new)
    assert differences(record) == {("unit_price", "M-310", "31.00", "33.00")}


def test_a_changed_lead_time_is_not_clear(compare):
    old, new = (order(f"{BEARING};{time}", columns=f"{COLUMNS};Delivery time") for time in ("2 weeks", "9 weeks"))
    record = compare(old, new)
    assert (record.outcome, fields(record, "to_check")) == ("needs_review", {("note", "K-220")})


def test_a_lone_date_with_two_readings_does_not_vouch_for_itself(compare):
    record = compare(order(head="Delivery date;2026-05-06"), order(head="Delivery date;05/06/2026"))
    assert (record.outcome, fields(record, "to_check")) == ("needs_review", {("delivery_date", None)})


def test_a_heading_known_by_one_word_yields_to_its_contents(compare):
    prices = order(columns="Item no;Description;Quantity;Net tag").replace("31.00", "32.00")
    amounts = order(f"{BEARING};2500.00", f"{HOSE};1240.00", columns=f"{COLUMNS};Goods worth")
    assert fields(compare(order(), prices)) == {("unit_price", "M-310")}
    assert compare(order(BEARING, HOSE), amounts).outcome == "clear"


@pytest.mark.parametrize(
    "label",
    [
        "Ship-to Pty;9 Alder Way, Reno, NV 89502",
        "Tip Point;Northern Depot",
        "Tip Point: Northern Depot",
        "Tip Point;Goods In, Gate 4, Block C, The Old Mill Estate, 18 Kiln Road, Little Eaton, Derby DE21 5AB",
    ],
)
def test_another_place_under_an_unknown_label_is_never_clear(compare, label):
    assert compare(order(head="Ship to;7 Tanner Lane, Hull"), order(head=label)).outcome != "clear"


def test_the_buyers_name_under_an_unknown_label_is_clear(compare):
    assert compare(order(head="Buyer;Marlby Foods"), order(head="Acct holder;Marlby Foods")).outcome == "clear"


def test_a_labelled_charge_right_below_the_lines(compare):
    record = compare(order(), order(*LINES, "Freight to site:;;48.00;"))
    assert differences(record) == {("charges", None, None, "48.00")}


@pytest.mark.parametrize("head", ["Remittance due;30 days from invoice", "Invoice terms;Net 30"])
def test_payment_terms_do_not_make_it_an_invoice(compare, head):
    new = order(head=head).replace("Purchase order\nOrder number;PO-4410\n", "")
    assert differences(compare(order(), new)) == set()


@pytest.mark.parametrize(
    ("head", "found"), [("FRT_AMT;85.00", {("charges", None)}), ("Free freight from;500.00", set())]
)
def test_a_charge_above_the_lines(compare, head, found):
    assert fields(compare(order(), order(head=head))) == found


def test_rows_without_height_have_a_gap():
    flat = SimpleNamespace(page=1, top=10, height=0)
    assert gap(flat, SimpleNamespace(page=1, top=30, height=10)) == 20
