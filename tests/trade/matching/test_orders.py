"""Which order and which deliveries an invoice is held against."""

from decimal import Decimal

import pytest

from pipelines.chain.evidence import Evidence
from pipelines.trade.ledger.entries import Balance, Link, Mark
from pipelines.trade.matching.balances import line_balances
from pipelines.trade.matching.suppliers import same_supplier
from tests.trade.matching.desk import (
    PACK,
    SUPPLIER,
    Desk,
    Draft,
    bolts,
    credit,
    delivery,
    hoses,
    invoice,
    judged,
    order,
    receipt,
    verdict,
)

PAY, SHORT = ("pay",), ("hold", "quantity")


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("Tarnwick Fasteners Ltd", "TARNWICK FASTENERS", True),
        ("Tarnwick Fasteners Ltd.", "Tarnwick Fasteners Co., Limited", True),
        ("Tarnwick Ltd, 4 Quay Road", "Tarnwick", True),
        ("Müller & Söhne GmbH", "Mueller und Soehne", True),
        ("SARL Duval", "Duval S.A.R.L.", True),
        ("苏州青禾五金有限公司", "苏州青禾五金", True),
        ("Talbach GmbH", "Talbach AG", False),
        ("Tarnwick Ltd", "Tarnwick Logistics Ltd", False),
        ("Bauer GmbH", "Baur GmbH", False),
        ("", "", False),
    ],
)
def test_same_supplier(one: str, other: str, is_same: bool) -> None:
    assert same_supplier(one, other, PACK.vocabulary) == same_supplier(other, one, PACK.vocabulary) == is_same


@pytest.mark.parametrize("written", ["po 4410", "PO004410", "4410", "Order PO-4410", "PO-4410 of 01.03.2026"])
def test_an_order_number_in_any_spelling(written: str) -> None:
    matched = judged(order(), delivery(), invoice(order_reference=written))
    assert (verdict(matched), matched.orders) == (PAY, ["PO-4410"])


@pytest.mark.parametrize("written", ["PO-4401", "SO-4410", "PO-9999", None])
def test_a_missing_or_mistyped_number_gets_a_proposal(written: str | None) -> None:
    desk, billed = Desk(), invoice(order_reference=written)
    matched = desk.match(order(), order(hoses(), number="PO-4411"), delivery(), billed)[0]
    assert (verdict(matched), matched.queries[0].options) == (("review", "no_order"), ["PO-4410"])
    assert verdict(desk.say(Link(paper=billed.id, order="PO-4410"))[0]) == PAY


def test_no_candidate_is_a_hold() -> None:
    matched = judged(order(hoses()), invoice(order_reference="PO-9999"))
    assert (verdict(matched), matched.amount_at_risk, matched.queries) == (("hold", "no_order"), 1000, [])


def test_another_suppliers_order_is_no_match() -> None:
    matched = judged(order(), delivery(), invoice(seller="Talbach GmbH"))
    assert (verdict(matched), "another supplier" in matched.points[0].message) == (("hold", "no_order"), True)
    assert verdict(judged(order(), delivery(), invoice(seller="Tarnwick"))) == ("review", "no_order")
    assert judged(order(seller=None), delivery(), invoice()).decision == "review"


def test_a_tax_number_joins_names_that_are_alike_and_no_others() -> None:
    papers = order(seller_tax_id="GB123456789"), delivery()
    assert verdict(judged(*papers, invoice(seller="Tarnwick", seller_tax_id="123 456 789"))) == PAY
    assert judged(*papers, invoice(seller="Talbach GmbH", seller_tax_id="GB123456789")).decision == "hold"
    assert verdict(judged(*papers, invoice(seller_tax_id="GB987654321"))) == ("review", "supplier")


def test_several_orders_on_one_invoice() -> None:
    second = order(bolts(50, "12.00"), hoses(), number="PO-4420")
    papers = order(), second, delivery(bolts(150), hoses(), order_reference="PO-4410, PO-4420")
    own = bolts(order_reference="PO-4410"), bolts(50, "12.00", order_reference="PO-4420")
    assert verdict(judged(*papers, invoice(*own, order_reference=None))) == PAY
    both = {"order_reference": "PO-4410 and PO-4420"}
    assert verdict(judged(*papers, invoice(bolts(50, "12.00"), hoses(), bolts(), **both))) == PAY
    assert verdict(judged(*papers, invoice(bolts(150), **both))) == PAY
    assert verdict(judged(*papers, invoice(bolts(151), **both))) == SHORT
    assert "no_order" in judged(*papers, invoice(order_reference="PO-4410, PO-7777")).reasons


def test_an_order_is_found_through_the_delivery_note() -> None:
    assert verdict(judged(order(), delivery(), invoice(order_reference=None, delivery_reference="DN 501"))) == PAY
    assert verdict(judged(order(), delivery(order_reference=None), invoice(delivery_reference="DN-501"))) == PAY


def test_a_delivery_without_an_order_is_proposed_and_not_counted() -> None:
    desk, note = Desk(), delivery(order_reference="PO-4401")
    matched = desk.match(order(), note, invoice())[0]
    assert (verdict(matched), [q.paper for q in matched.queries]) == (("hold", "no_receipt"), [note.id])
    assert verdict(desk.say(Link(paper=note.id, order="PO-4410"))[0]) == PAY


def test_a_receipt_without_an_order_puts_its_delivery_note_in_doubt() -> None:
    assert judged(order(), delivery(), receipt(bolts(90), order_reference=None), invoice()).decision == "review"


def dearer(variant: str | None, date: str = "2026-03-05", **fields: str) -> Draft:
    return order(bolts(100, "11.00"), date=date, **fields).but(variant=variant)


def test_which_version_of_an_order_is_current() -> None:
    def with_version(version: Draft) -> tuple[str, ...]:
        return verdict(judged(version, order(), delivery(), invoice(bolts(100, "11.00"))))

    accepted = dearer(None)
    accepted.is_accepted = True
    confirmed = dearer("change")
    confirmed.is_checked = True
    assert with_version(accepted) == with_version(confirmed) == PAY
    assert with_version(dearer("change")) == ("review", "doubt")
    assert with_version(dearer("confirmation", number="AB-77", order_reference="PO-4410")) == ("hold", "price")
    assert with_version(dearer("change", date="2026-02-01")) == ("hold", "price")
    assert with_version(dearer("cancellation")) == ("hold", "no_order")
    assert with_version(dearer(None)) == ("review", "doubt")
    assert verdict(judged(dearer("confirmation"), delivery(), invoice())) == ("hold", "no_order")


def test_a_change_of_one_line_leaves_the_others() -> None:
    words = Evidence(document=0, start=0, end=5, quote="order")
    change = order(bolts(120, None), date="2026-03-05").but(variant="change", only_changes=words)
    lines = bolts(120), hoses()
    assert verdict(judged(order(bolts(), hoses()), change, delivery(*lines), invoice(*lines))) == PAY


def test_an_order_in_two_files_is_one_order() -> None:
    assert verdict(judged(order(), order(buyer="Eldersby"), delivery(), invoice(bolts(101)))) == SHORT


def test_voiding_one_of_two_orders_settles_the_doubt() -> None:
    desk, wrong = Desk(), dearer(None)
    desk.match(order(), wrong, delivery(), invoice())
    assert verdict(desk.say(Mark(paper=wrong.id, mark="void"))[0]) == PAY


@pytest.mark.parametrize(
    ("deliveries", "received"),
    [
        ((delivery(bolts(40)), delivery(bolts(50), number="DN-502")), 90),
        ((delivery(bolts(40)), delivery(bolts(40), number="dn 0501")), 40),
        ((delivery(bolts(40), number=None), delivery(bolts(40), number=None, buyer="Eldersby")), 40),
        ((delivery(), receipt(bolts(90), delivery_reference="DN-501")), 90),
        ((delivery(), receipt(bolts(90), delivery_reference="DN-501", order_reference=None, seller=None)), 90),
        ((delivery(), receipt(bolts(90))), 90),
        ((delivery(), receipt(bolts(0))), 0),
        ((delivery(), receipt(bolts(90), date="2026-03-08")), 90),
        ((delivery(), receipt(bolts(50)), receipt(bolts(30), number="GR-802")), 80),
        ((delivery(bolts(40)), delivery(bolts(50), number="DN-502"), receipt(bolts(85))), 85),
        ((delivery(bolts(40)), receipt(bolts(35)), delivery(bolts(50), number="DN-502", date="2026-04-01")), 85),
        ((receipt(bolts(60)),), 60),
    ],
)
def test_what_counts_as_received(deliveries: tuple[Draft, ...], received: int) -> None:
    desk = Desk()
    assert verdict(desk.match(order(), *deliveries, invoice())[0]) == SHORT
    assert line_balances(desk.ledger, PACK)[0].received == received


def test_one_delivery_number_with_two_counts_is_a_doubt() -> None:
    assert judged(order(), delivery(), delivery(bolts(90), date="2026-03-11"), invoice()).decision == "review"


def test_two_way_needs_no_delivery() -> None:
    desk = Desk()
    assert verdict(desk.match(order(), invoice())[0]) == ("hold", "no_receipt")
    assert verdict(desk.terms(matching="two-way")[0]) == PAY


def test_without_a_delivery_the_order_still_limits_the_quantity() -> None:
    assert verdict(judged(order(), invoice(bolts(150)))) == ("hold", "no_receipt", "quantity")


def test_another_currency() -> None:
    matched = judged(order(), delivery(), invoice(bolts(100, "12.00"), currency="USD"))
    assert (verdict(matched), matched.amount_at_risk) == (("hold", "currency"), 1200)
    assert judged(order(), delivery(), invoice(currency=None)).decision == "review"


def test_an_opening_balance_adds_to_an_order_line() -> None:
    desk = Desk()
    desk.say(
        Balance(supplier="Tarnwick Fasteners", order="4410", item="a100", received=Decimal(70), billed=Decimal(60))
    )
    assert verdict(desk.match(order(), delivery(bolts(30)), invoice(bolts(40)))[0]) == PAY
    assert verdict(desk.match(invoice(bolts(1), number="INV-702"))[0]) == SHORT


def test_an_opening_balance_stands_in_for_the_order() -> None:
    desk, figures = Desk(), {"ordered": Decimal(100), "unit_price": Decimal(10), "received": Decimal(100)}
    desk.say(Balance(supplier=SUPPLIER, order="PO-4410", item="A-100", billed=Decimal(60), **figures))
    desk.match(invoice(bolts(50)))
    assert (verdict(desk["INV-701"]), desk["INV-701"].amount_at_risk) == (SHORT, 100)
    desk.match(credit(bolts(10)))
    [line] = line_balances(desk.ledger, PACK)
    assert (line.ordered, line.received, line.billed, line.credited) == (100, 100, 110, 10)
    assert (line.billed_amount, line.credited_amount, verdict(desk["INV-701"])) == (1100, 100, PAY)
