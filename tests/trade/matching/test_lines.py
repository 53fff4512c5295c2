"""Prices, quantities, units and charges."""

from decimal import Decimal

import pytest

from pipelines.trade.ledger.entries import Conversion, ItemPairing
from tests.trade.matching.desk import (
    SUPPLIER,
    Desk,
    Line,
    bolts,
    delivery,
    hoses,
    invoice,
    judged,
    order,
    verdict,
)

PAY = ("pay",)


def test_only_the_third_invoice_passes_the_sum_billed_so_far() -> None:
    desk = Desk()
    desk.terms(matching="two-way", price_percent=10, billed_percent=15, billed_amount=500, quantity_percent="none")
    bills = [
        invoice(bolts(n, "10.80"), number=f"INV-{i}0", date=f"2026-04-0{i}") for i, n in enumerate((800, 100, 200), 1)
    ]
    desk.match(order(bolts(1000)), *reversed(bills))
    assert [verdict(desk[f"INV-{i}0"]) for i in (1, 2, 3)] == [PAY, PAY, ("hold", "over_billed")]
    assert desk["INV-30"].amount_at_risk == Decimal("1880.00")
    assert "1,880.00 or 18.8% more, and the limit is 15% or 500.00" in desk["INV-30"].points[0].message


@pytest.mark.parametrize(
    ("billed", "expected", "risk"),
    [
        (bolts(100, "10.20"), PAY, 0),
        (bolts(100, "5.00"), PAY, 0),
        (bolts(40), PAY, 0),
        (bolts(100, "10.21"), ("hold", "price"), 21),
        (bolts(101), ("hold", "quantity"), 10),
        (bolts(110, "11.00"), ("hold", "price", "quantity"), 210),
        (bolts(100, "1000.00", price_per=100), PAY, 0),
        (bolts(100, "1100.00", price_per=100), ("hold", "price"), 100),
        (bolts(100, "0", amount="1000.00"), PAY, 0),
        (bolts(100, "0", amount="1100.00"), ("hold", "price"), 100),
        (bolts(None, None, amount="500.00"), PAY, 0),
        (bolts(None, None, amount="1100.00"), ("hold", "price"), 100),
        (bolts(100, amount="1100.00"), ("hold", "arithmetic"), 100),
        (bolts(unit="Stk"), PAY, 0),
        (bolts(5, "120.00", unit="dozen"), PAY, 0),
        (bolts(9, "120.00", unit="dozen"), ("hold", "quantity"), 80),
        (bolts(sku=None), PAY, 0),
        (bolts(sku="a 100", description="Sechskantschraube M8x40"), PAY, 0),
        (bolts(sku="THEIRS-1", description="BOLT, HEX, M8X40"), PAY, 0),
        (bolts(sku=None, description="Hex bolt M8x50"), ("hold", "not_ordered"), 1000),
        (bolts(description="Hex bolt M8x50"), ("review", "pairing"), 1000),
        (bolts(sku=None, description="Fixings"), ("review", "pairing"), 1000),
    ],
)
def test_one_line(billed: Line, expected: tuple[str, ...], risk: int) -> None:
    matched = judged(order(), delivery(), invoice(billed))
    assert (verdict(matched), matched.amount_at_risk) == (expected, risk)


def test_either_limit_on_the_price_fails() -> None:
    desk = Desk()
    desk.match(order(), delivery(), invoice(bolts(100, "10.15")))
    assert verdict(desk.terms(price_amount="0.10")[0]) == ("hold", "price")
    assert verdict(desk.terms(price_percent="none", price_amount="0.15")[0]) == PAY


def test_a_dispute_gives_the_figures_the_limit_and_what_we_ask() -> None:
    matched = judged(order(), delivery(bolts(90)), invoice(bolts(100, "10.80")))
    quantity, price = matched.points
    assert price.title == "Invoice INV-701: price of A-100 (Hex bolt M8x40)"
    assert price.message.endswith("0.80 or 8% more, and the limit is 2%. Please credit EUR 80.00 before tax.")
    assert "We received 90 pcs on order PO-4410. That is 10 too many" in quantity.message
    assert [quote.quote for quote in quantity.evidence] == ["100", "90", "100"]
    cells = matched.rows[0].cells
    columns = "ordered", "received", "billed_before", "billed", "order_price", "price"
    assert [cells[name].text for name in columns] == ["100 pcs", "90", "0", "100 pcs", "10.00", "10.80"]
    assert [name for name, cell in cells.items() if cell.mark == "changed"] == ["billed", "price"]
    assert [cells[name].places[0].document for name in ("ordered", "received", "billed")] == [0, 1, 2]


def test_more_than_was_ordered_is_held_even_if_it_came() -> None:
    assert verdict(judged(order(), delivery(bolts(110)), invoice(bolts(110)))) == ("hold", "quantity")


def test_sizes_are_not_swapped_for_the_sake_of_their_prices() -> None:
    short, long = bolts(sku=None), bolts(100, "12.00", sku=None, description="Hex bolt M8x50")
    swapped = invoice(long | {"unit_price": "10.00"}, short | {"unit_price": "12.00"})
    matched = judged(order(short, long), delivery(short, long), swapped)
    assert (verdict(matched), "M8x40" in matched.points[0].title) == (("hold", "price"), True)


def test_words_that_fit_two_sizes_are_asked_about() -> None:
    lines = bolts(sku=None), bolts(sku=None, description="Hex bolt M8x50")
    matched = judged(order(*lines), delivery(*lines), invoice(bolts(sku=None, description="Hex bolt")))
    assert (verdict(matched), len(matched.queries[0].options)) == (("review", "pairing"), 2)


def test_the_parts_of_a_split_line_add_up_and_each_price_counts() -> None:
    assert verdict(judged(order(), delivery(bolts(30), bolts(70)), invoice(bolts(60), bolts(40)))) == PAY
    assert verdict(judged(order(), delivery(), invoice(bolts(60), bolts(60)))) == ("hold", "quantity")
    matched = judged(order(), delivery(), invoice(bolts(90, "9.00"), bolts(10, "12.00")))
    assert [row.cells["price"].mark for row in matched.rows] == ["same", "changed"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ((bolts(50, "12.00"), bolts(100)), PAY),
        ((bolts(50, "12.00"),), PAY),
        ((bolts(150, "12.00"),), ("hold", "price")),
    ],
)
def test_one_item_at_two_prices(lines: tuple[Line, ...], expected: tuple[str, ...]) -> None:
    assert verdict(judged(order(bolts(), bolts(50, "12.00")), delivery(bolts(150)), invoice(*lines))) == expected


def test_a_weak_pairing_cannot_fail_until_a_person_settles_it() -> None:
    desk = Desk()
    desk.match(order(), delivery(), invoice(bolts(100, "11.00", description="Hex bolt M8x50")))
    query = desk["INV-701"].queries[0]
    assert (verdict(desk["INV-701"]), query.item, query.options) == (("review", "pairing", "price"), "A-100", ["A-100"])
    assert verdict(desk.say(ItemPairing(supplier=SUPPLIER, theirs="A-100", ours="A-100"))[0]) == ("hold", "price")


def test_a_pairing_may_hold_for_one_paper_only() -> None:
    desk, theirs = Desk(), bolts(30, "9.00", sku="Z-9", description="Fixings")
    first = invoice(theirs)
    desk.match(order(), delivery(), first, invoice(theirs, number="INV-702", date="2026-03-13"))
    desk.say(ItemPairing(supplier=SUPPLIER, theirs="Z-9", ours="A-100", paper=first.id))
    assert (verdict(desk["INV-701"]), verdict(desk["INV-702"])) == (PAY, ("hold", "not_ordered"))


def test_weights_convert_by_themselves() -> None:
    ordered = order(bolts(2, "800.00", unit="t"))
    assert verdict(judged(ordered, delivery(bolts(2000, unit="kg")), invoice(bolts(2000, "0.80", unit="KGM")))) == PAY


@pytest.mark.parametrize("is_on_invoice", [True, False])
def test_an_unknown_unit_is_asked_and_then_remembered(is_on_invoice: bool) -> None:
    desk, boxes = Desk(), bolts(4, "250.00", unit="boxes")
    papers = (delivery(), invoice(boxes)) if is_on_invoice else (delivery(boxes), invoice())
    matched = desk.match(order(), *papers)[0]
    assert matched.decision == "review"
    assert [(q.kind, q.item, q.unit, q.base, q.paper) for q in matched.queries] == [
        ("conversion", "A-100", "boxes", "pcs", papers[is_on_invoice].id)
    ]
    said = {"supplier": SUPPLIER, "item": "A-100", "unit": "box", "base": "pcs"}
    assert desk.say(Conversion(**said, factor=Decimal(20)))[0].decision == "hold"
    assert verdict(desk.say(Conversion(**said, factor=Decimal(25)))[0]) == PAY


@pytest.mark.parametrize(("price", "expected"), [("11.90", PAY), ("12.50", ("hold", "price"))])
def test_prices_with_tax_are_compared_without_it(price: str, expected: tuple[str, ...]) -> None:
    total = Decimal(price) * 100
    billed = invoice(bolts(100, price), total=total, tax_total=round(total * 19 / 119, 2)).but(prices_include_tax=True)
    assert verdict(judged(order(), delivery(), billed)) == expected


def test_an_order_with_tax_in_its_prices_allows_no_higher_net_price() -> None:
    ordered = order(bolts(100, "11.90"), total="1190.00", tax_total="190.00")
    assert verdict(judged(ordered, delivery(), invoice(bolts(100, "11.90")))) == ("hold", "price")


def test_prices_with_tax_at_no_known_rate_are_not_passed() -> None:
    assert judged(order(), delivery(), invoice().but(prices_include_tax=True)).decision == "review"


def test_tax_far_above_the_orders() -> None:
    matched = judged(order(tax_total="70.00"), delivery(), invoice(tax_total="190.00"))
    assert (verdict(matched), matched.amount_at_risk) == (("hold", "tax"), 120)
    assert verdict(judged(order(), delivery(), invoice(tax_total="190.00"))) == PAY
    assert verdict(judged(order(), delivery(), invoice(tax_total="900.00"))) == ("review", "tax")


def test_a_service_without_a_quantity_is_billed_up_to_its_amount() -> None:
    def service(amount: str) -> Line:
        return {"description": "Roof repair", "amount": amount}

    desk = Desk()
    desk.terms(matching="two-way")
    desk.match(order(service("900.00")), invoice(service("600.00")), invoice(service("400.00"), number="INV-702"))
    assert (verdict(desk["INV-701"]), verdict(desk["INV-702"])) == (PAY, ("hold", "price"))
    assert desk["INV-702"].amount_at_risk == 100
    ordered = order(bolts(), service("900.00"))
    assert verdict(judged(ordered, delivery(), invoice(service("900.00")))) == ("hold", "no_receipt")


def test_a_negative_line_comes_off_its_item() -> None:
    assert verdict(judged(order(), delivery(bolts(90)), invoice(bolts(100), bolts(-10)))) == PAY
    assert verdict(judged(order(), delivery(), invoice(bolts(), hoses(-1)))) == PAY
    assert verdict(judged(order(), delivery(), invoice(bolts(110), hoses(-9)))) == ("hold", "quantity")


def test_an_unordered_line_is_held_unless_it_is_free() -> None:
    matched = judged(order(), delivery(), invoice(bolts(), hoses()))
    assert (verdict(matched), matched.amount_at_risk) == (("hold", "not_ordered"), 310)
    assert matched.rows[1].cells["item"].mark == "added"
    assert verdict(judged(order(), delivery(), invoice(bolts(), hoses(1, "0.00")))) == PAY


def test_freight_is_held_against_the_orders_over_all_invoices() -> None:
    assert verdict(judged(order(), delivery(), invoice(charges={"freight": "25.00"}))) == ("hold", "not_ordered")
    desk, as_line = Desk(), {"description": "Freight costs", "quantity": 1, "unit_price": "30.00"}
    second = invoice(bolts(50), number="INV-702", charges={"freight": "30.00"}, date="2026-03-13")
    desk.match(order(charges={"freight": "40.00"}), delivery(), invoice(bolts(50), as_line), second)
    assert (verdict(desk["INV-701"]), verdict(desk["INV-702"])) == (PAY, ("hold", "not_ordered"))
    assert desk["INV-702"].amount_at_risk == 20


def test_a_discount_on_the_order_is_due_in_its_share() -> None:
    papers = order(charges={"discount": "-100.00"}), delivery()
    matched = judged(*papers, invoice(bolts(50)))
    assert (verdict(matched), matched.amount_at_risk) == (("hold", "price"), 50)
    assert verdict(judged(*papers, invoice(bolts(50), charges={"discount": "-50.00"}))) == PAY
    assert verdict(judged(*papers, invoice(bolts(50, "9.00")))) == PAY


@pytest.mark.parametrize(("total", "expected"), [("1000.05", PAY), ("1000.06", ("hold", "arithmetic"))])
def test_rounding_on_the_total(total: str, expected: tuple[str, ...]) -> None:
    assert verdict(judged(order(), delivery(), invoice(total=total))) == expected


def test_an_order_without_prices_approves_none() -> None:
    assert judged(order(bolts(100, None)), delivery(), invoice()).decision == "review"
