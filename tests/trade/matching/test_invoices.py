"""Duplicates, bank accounts, credit notes, doubts, and what a person does."""

from dataclasses import replace

import pytest

from pipelines.trade.ledger.entries import Account, Link, Mark
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.result import TASK
from rules.pack import PackError, load_pack
from tests.trade.matching.desk import (
    ACCOUNT,
    OTHER_ACCOUNT,
    PAPERS,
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
    verdict,
)

PAY, SHORT = ("pay",), ("hold", "quantity")
LAX = "- {id: X, topic: doubt, checks: doubt, passes: 'true', severity: low, title: t, message: m, working: w}"


def half(number: str, date: str = "2026-03-12", **fields: str) -> Draft:
    return invoice(bolts(50), number=number, date=date, **fields)


@pytest.mark.parametrize("number", ["INV-701", "inv 000701", "701", "RE701", "INV-701A", "INV-701/1", "2026-701"])
def test_a_duplicate_under_a_reformatted_number(number: str) -> None:
    first = half("INV-701")
    matched = judged(order(), delivery(), first, half(number, "2026-03-19"))
    assert (verdict(matched), matched.amount_at_risk) == (("hold", "duplicate"), 500)
    assert [other.paper for other in matched.related if other.role == "earlier"] == [first.id]


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        (half("INV-702", "2026-03-19"), PAY),
        (half("INV-702", order_reference="PO-4420"), PAY),
        (half("INV-7011", "2026-03-19"), PAY),
        (half("INV-702"), ("review", "duplicate")),
        (half("XK-9", order_reference="PO-4420"), ("review", "duplicate")),
        (invoice(bolts(40), number="INV-701R", date="2026-03-19"), ("review", "duplicate")),
        (invoice(bolts(40), date="2026-03-19"), ("hold", "duplicate")),
        (invoice(bolts(40), date="2027-03-19"), PAY),
    ],
)
def test_what_is_and_is_not_a_duplicate(later: Draft, expected: tuple[str, ...]) -> None:
    desk = Desk()
    desk.match(order(), order(number="PO-4420"), delivery(bolts(200), order_reference="4410, 4420"), half("INV-701"))
    assert [verdict(matched) for matched in desk.match(later)] == [expected]


def test_duplicates_pro_formas_and_void_invoices_take_nothing() -> None:
    desk, wrong = Desk(), half("INV-650", "2026-03-02")
    forecast = half("INV-702", "2026-03-03").but(variant="proforma")
    desk.match(order(), delivery(), wrong, forecast, half("INV-701"), half("701", "2026-03-13"))
    desk.say(Mark(paper=wrong.id, mark="void"))
    assert (verdict(desk["INV-650"]), verdict(desk["INV-702"])) == (("hold", "void"), ("hold", "proforma"))
    assert verdict(desk.match(half("INV-702", "2026-03-20"))[0]) == PAY


def test_another_supplier_may_use_the_same_number() -> None:
    theirs = {"seller": "Talbach GmbH"}
    assert [matched.reasons for matched in Desk().match(invoice(), invoice(**theirs))] == [["no_order"]] * 2


def test_a_file_counts_once_however_often_it_comes() -> None:
    desk, billed = Desk(), invoice()
    listed = desk.match(order(), delivery(), billed, billed)
    assert [(one.file, one.id, verdict(one)) for one in listed] == [
        ("file-3.csv", "", ("hold", "duplicate")),
        ("file-2.csv", billed.id, PAY),
    ]
    assert [(one.file, verdict(one)) for one in desk.match(billed)] == [("file-0.csv", PAY)]
    desk.say(Mark(paper=billed.id, mark="paid"))
    assert desk.record.outcome == "clear"
    assert (verdict(desk.match(billed)[0]), desk.record.outcome) == (("hold", "paid"), "exceptions")


def test_a_changed_account_stays_held_until_a_person_vouches_for_it() -> None:
    desk = Desk()
    desk.match(order(), delivery(), invoice(bolts(10), bank_account=ACCOUNT))
    assert (verdict(desk["INV-701"]), desk["INV-701"].account_status) == (PAY, "unverified")
    desk.say(Mark(paper=desk["INV-701"].id, mark="void"))
    for count in (20, 30):
        [matched] = desk.match(
            invoice(bolts(count), number=f"INV-8{count}", date="2026-01-01", bank_account=OTHER_ACCOUNT)
        )
        assert (verdict(matched), matched.queries[0].options) == (("hold", "bank_account"), [OTHER_ACCOUNT])
    listed = desk.say(Account(supplier="TARNWICK FASTENERS", account=OTHER_ACCOUNT.replace(" ", "")))
    assert [(verdict(one), one.account_status) for one in listed] == [(PAY, "verified")] * 2


def test_a_first_invoice_must_name_the_verified_account() -> None:
    desk, billed = Desk(), invoice(bank_account=OTHER_ACCOUNT)
    desk.say(Account(supplier=SUPPLIER, account=ACCOUNT))
    assert verdict(desk.match(order(), delivery(), billed)[0]) == ("hold", "bank_account")


def test_a_link_under_a_shorter_name_does_not_get_round_the_known_account() -> None:
    desk, billed = Desk(), half("INV-702", "2026-03-13", seller="Tarnwick", bank_account=OTHER_ACCOUNT)
    desk.match(order(), delivery(), half("INV-701", bank_account=ACCOUNT), billed)
    assert verdict(desk.say(Link(paper=billed.id, order="PO-4410"))[0]) == ("hold", "bank_account")
    desk.say(Account(supplier="Tarnwick", account=OTHER_ACCOUNT))
    assert verdict(desk["INV-702"]) == PAY


def test_of_several_printed_accounts_the_known_one_is_paid() -> None:
    desk, billed = Desk(), half("INV-702", "2026-03-13", bank_account=OTHER_ACCOUNT)
    billed.paper.fields["bank_account"].options = [OTHER_ACCOUNT, ACCOUNT]
    desk.match(order(), delivery(), half("INV-701", bank_account=ACCOUNT), billed)
    assert (verdict(desk["INV-702"]), desk["INV-702"].bank_account) == (("review", "bank_account"), ACCOUNT)


@pytest.mark.parametrize(
    ("billed", "note", "decision"),
    [
        (invoice(), credit(bolts(10)), "pay"),
        (invoice(), credit(bolts(10), invoice_reference=None, order_reference="PO-4410"), "pay"),
        (invoice(), credit(bolts(None, None, amount="100.00")), "pay"),
        (invoice(), credit({"description": "Short delivery", "amount": "100.00"}), "pay"),
        (invoice(), credit(bolts(9)), "hold"),
        (invoice(), credit(hoses()), "hold"),
        (invoice(), credit(bolts(10)).doubted("total"), "hold"),
        (invoice(), credit(bolts(10), currency="USD"), "hold"),
        (invoice(bolts(90, "10.80")), credit(bolts(90, "0.80")), "pay"),
        (invoice(bolts(90, "10.80")), credit({"description": "Price correction", "amount": "72.00"}), "pay"),
        (invoice(bolts(90, "10.80")), credit(bolts(90, "0.10")), "hold"),
        (invoice(bolts(100, "10.80")), credit(bolts(10, "10.80"), bolts(90, "0.80")), "pay"),
        (invoice(bolts(100, "10.80")), credit({"description": "As agreed", "amount": "180.00"}), "pay"),
        (invoice(bolts(90), hoses()), credit(hoses()), "pay"),
        (invoice(bolts(90), charges={"freight": "25.00"}), credit(charges={"freight": "25.00"}), "pay"),
    ],
)
def test_a_credit_for_the_excess_clears_the_hold(billed: Draft, note: Draft, decision: str) -> None:
    desk = Desk()
    assert desk.match(order(), delivery(bolts(90)), billed)[0].decision == "hold"
    desk.match(note)
    assert desk["INV-701"].decision == decision


def test_credits_may_not_pass_their_invoice_together() -> None:
    desk = Desk()
    desk.match(order(), delivery(), invoice(), credit(bolts(60)), credit(bolts(50), number="CN-902"))
    assert (verdict(desk["CN-901"]), desk["CN-901"].kind, desk["CN-901"].payable) == (PAY, "credit_note", -600)
    assert (verdict(desk["CN-902"]), desk["CN-902"].amount_at_risk) == (("hold", "credit"), 100)


def test_a_credit_note_counts_once_and_needs_its_invoice() -> None:
    desk = Desk()
    desk.match(
        order(),
        delivery(bolts(80)),
        invoice(),
        credit(bolts(10)),
        credit(bolts(10), number="CN 0901", date="2026-03-21"),
    )
    assert (verdict(desk["CN 0901"]), verdict(desk["INV-701"])) == (("hold", "duplicate"), SHORT)
    assert verdict(judged(credit(bolts(10)))) == ("review", "no_invoice")


def test_a_cancelled_invoice_may_be_issued_anew() -> None:
    assert verdict(judged(order(), delivery(), invoice(), credit(bolts()), invoice(number="INV-702"))) == PAY


def test_a_late_receipt_judges_only_what_it_changes() -> None:
    desk = Desk()
    desk.match(order(), invoice(), invoice(hoses(), number="INV-555", order_reference="PO-1"))
    assert [(one.number, verdict(one)) for one in desk.match(delivery())] == [("INV-701", PAY)]
    assert desk.match(order(hoses(1, "2.00", sku="X-1", description="Clip"), number="PO-8877")) == []


def test_a_latecomer_never_takes_what_an_approved_invoice_used() -> None:
    desk = Desk()
    desk.match(order(), delivery(), invoice())
    assert [verdict(one) for one in desk.match(invoice(bolts(60), number="INV-100", date="2026-01-01"))] == [SHORT]


def test_a_release_stands_until_there_is_a_new_ground() -> None:
    desk = Desk()
    desk.match(order(), delivery(bolts(80)), invoice(bank_account=ACCOUNT))
    [matched] = desk.release("INV-701")
    assert (verdict(matched), matched.state, desk.record.outcome) == (("pay", "quantity"), "released", "clear")
    desk.match(delivery(bolts(10), number="DN-502"))
    assert desk["INV-701"].decision == "pay"
    [matched] = desk.say(Account(supplier=SUPPLIER, account=OTHER_ACCOUNT))
    assert (matched.decision, matched.state) == ("hold", "open")
    assert [finding.topic for finding in desk.record.findings] == ["bank_account"]


def test_releasing_an_excess_does_not_pass_it_to_another_invoice() -> None:
    desk = Desk()
    desk.match(order(), delivery(), invoice(), half("INV-702", "2026-03-13"))
    desk.release("INV-702")
    assert (desk["INV-701"].decision, desk["INV-702"].decision) == ("pay", "pay")


def test_a_released_duplicate_is_checked_like_any_other() -> None:
    desk = Desk()
    desk.match(order(), delivery(), invoice(), invoice(number="701", date="2026-03-13"))
    assert verdict(desk.release("701")[0]) == ("hold", "duplicate", "quantity")


def unread(draft: Draft) -> Draft:
    return replace(draft, unread=["Page 2 is a picture."])


@pytest.mark.parametrize(
    "papers",
    [
        (order(), delivery(), unread(invoice())),
        (order(), delivery(), invoice().doubted("total")),
        (order(), invoice(), unread(delivery())),
        (order(), invoice(), delivery().doubted("quantity", 0)),
        (delivery(), invoice(), unread(order())),
        (delivery(), invoice(), order().doubted("unit_price", 0)),
        (delivery(), invoice(), order(bolts(100, "20.00", amount="1000.00"))),
    ],
)
@pytest.mark.parametrize("rules", [None, LAX])
def test_doubt_prevents_pay_until_the_reading_is_confirmed(papers: tuple[Draft, ...], rules: str | None) -> None:
    desk = Desk(with_files({"rules.yaml": rules})) if rules else Desk()
    [matched] = desk.match(*papers)
    assert (matched.decision, matched.amount_at_risk, matched.unchecked) == ("review", 1000, [papers[-1].id])
    assert desk.release("INV-701")[0].decision == "review"
    assert desk.confirm(papers[-1].id)[0].decision == "pay"


def test_a_doubt_that_cannot_bear_on_the_invoice_keeps_only_the_run_from_clear() -> None:
    desk = Desk()
    [matched] = desk.match(order(bolts(), hoses()).doubted("unit_price", 1).doubted("date"), delivery(), invoice())
    assert (verdict(matched), desk.record.outcome) == (PAY, "needs_review")


def test_a_confirmed_invoice_still_needs_lines() -> None:
    desk, billed = Desk(), invoice().but(lines=[])
    desk.match(order(), delivery(), billed)
    assert desk.confirm(billed.id)[0].decision != "pay"


def test_files_that_are_unread_or_of_no_sure_kind_do_not_vanish() -> None:
    desk, odd = Desk(), order(hoses(), number="X-1").but(kind_doubt="It has no title.")
    [matched] = desk.match(order(), delivery(), invoice(), odd, failed=("broken.pdf",))
    assert (verdict(matched), desk.record.outcome) == (PAY, "needs_review")
    assert [one["file"] for one in desk.record.result["unread"]] == ["broken.pdf"]
    assert [finding.title for finding in desk.record.findings] == ["broken.pdf was not read", "Check file-3.csv"]


def test_the_list_begins_with_the_most_money_at_risk() -> None:
    desk = Desk()
    others = invoice(hoses(), number="INV-555", order_reference=None), invoice(bolts(10, "11.00"), number="INV-702")
    listed = desk.match(order(), delivery(), half("INV-701"), *others)
    assert [one.number for one in listed] == ["INV-555", "INV-702", "INV-701"]
    assert desk.record.headline == "2 on hold, 1 to pay"
    assert desk.record.summary.startswith("1 to pay (EUR 500.00), 2 on hold and 0 to review. At risk: EUR 320.00.")


def with_files(files: dict[str, str]) -> MatchPack:
    pack = load_pack(TASK)
    return MatchPack(replace(pack, files=pack.files | files), PAPERS)


def test_a_blank_limit_is_refused() -> None:
    blank = load_pack(TASK).files["tolerances.yaml"].replace("price_amount: none", "price_amount:")
    with pytest.raises(PackError, match="write none"):
        with_files({"tolerances.yaml": blank})
