import csv
import json

import pytest

from app.main import main
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.service.people import NotAllowedError
from tests.service.office import ADMIN, APPROVER, OTHER_APPROVER, REVIEWER, log_in, set_roles
from tests.service.papers import ACCOUNT, OTHER_ACCOUNT, SUPPLIER, delivery, invoice, order, paper, queued

GOODS = (order(), delivery("DN-1", 100))
DEAR = invoice("RE-101", 60, "4.50")


def matched(service, number="RE-101"):
    return next(item.matched for item in service.queue() if item.matched.number == number)


def standing(service, number="RE-101"):
    return matched(service, number).decision, matched(service, number).flag


def told(service, number="RE-101"):
    assert standing(service, number) == ("pay", "flagged")
    return " | ".join(f"{each.user} {each.what}" for each in matched(service, number).corrections)


def raise_the_price(service):
    service.correct_filed("PO-7001", "unit_price", 0, "4.50")
    service.correct_filed("PO-7001", "amount", 0, "450.00")


@pytest.fixture(autouse=True)
def reviewer(monkeypatch):
    log_in(monkeypatch, REVIEWER)


def test_two_steps_through_review_are_flagged_for_good(service, capsys):
    service.match([*GOODS, invoice("RE-101", 60, item="Q-77")])
    assert standing(service) == ("hold", None)
    service.correct_filed("RE-101", "sku", 0, "T-10")
    assert standing(service) == ("review", None)
    service.pair_item("RE-101", "T-10", "T-10")
    assert sorted(told(service).split(" | ")) == [
        f"{REVIEWER} corrected the item number of line 1 from “Q-77” to “T-10” in the invoice RE-101",
        f"{REVIEWER} said that their “T-10” is our “T-10”, on one document",
    ]
    service.match([])
    service.mark_paid(["RE-101"])
    here = ["--workspace", str(service.workspace)]
    main(["ledger", "queue", "--all", "--json", *here])
    assert json.loads(capsys.readouterr().out)["flag"] == "flagged"
    main(["ledger", "show", "RE-101", *here])
    assert f"{REVIEWER} corrected the item number" in capsys.readouterr().out


def test_a_correction_from_before_the_invoice_came_is_flagged(service):
    service.match(GOODS)
    raise_the_price(service)
    service.match([DEAR, invoice("RE-170", 40, date="2026-03-09")])
    assert "unit price of line 1" in told(service)
    assert standing(service, "RE-170") == ("pay", None)


def test_the_approved_list_says_who_freed_an_invoice(service, monkeypatch, tmp_path):
    service.match([*GOODS, DEAR, invoice("RE-170", 40, date="2026-03-09")])
    raise_the_price(service)
    log_in(monkeypatch, APPROVER)
    service.countersign("RE-101")
    service.export_approved(tmp_path / "pay.csv")
    rows = csv.DictReader((tmp_path / "pay.csv").read_text("utf-8-sig").splitlines())
    flags = {row["Number"]: row["Flag"] for row in rows}
    assert flags["RE-170"] == "" and flags["RE-101"].startswith("A correction turned its hold into pay.")
    assert f"{REVIEWER} corrected the unit price" in flags["RE-101"]
    assert flags["RE-101"].endswith(f"{APPROVER} has countersigned it.")


def test_a_correction_in_extract_names_who_made_it(service, monkeypatch):
    file = Source("RE-101.csv", invoice("RE-101", 60).content.replace(b"GBP", b"USD"))
    run = service.correct_paper(service.extract(file).id, 0, "currency", None, "GBP")
    service.correct_paper(service.recheck_papers(run.id).id, 0, "due_date", None, "2026-04-30")
    log_in(monkeypatch, APPROVER)
    service.match([*GOODS, file])
    assert told(service).count(f"{REVIEWER} corrected the") == len(matched(service).corrections) == 2


def test_a_link_is_flagged_though_a_receipt_comes_last(service):
    service.match([order(), invoice("RE-101", 60, order="ZZ-9", item="Q-77")])
    service.link("RE-101", "PO-7001")
    service.pair_item("RE-101", "Q-77", "T-10")
    assert standing(service) == ("hold", None)
    service.match([delivery("DN-1", 60)])
    assert "linked the invoice RE-101" in told(service)
    assert "their “Q-77” is our “T-10”" in told(service)


def test_voiding_one_invoice_flags_the_other_that_it_frees(service):
    service.match([*GOODS, DEAR, invoice("RE 0101", 60, date="2026-03-12")])
    service.void(["RE-101"], "Sent again.")
    assert told(service, "RE 0101") == f"{REVIEWER} voided the invoice RE-101"
    assert "RE-101" in [other.number for other in matched(service, "RE 0101").related]


@pytest.mark.parametrize("is_hidden", [False, True])
def test_a_changed_conversion_is_flagged_also_behind_a_void(service, monkeypatch, is_hidden):
    service.match([*GOODS, invoice("RE-101", 2, "80.00", unit="box")])
    service.convert(SUPPLIER, "T-10", "box", "10", "pcs")
    assert standing(service) == ("hold", None)
    if is_hidden:
        service.void(["RE-101"], "For a moment.")
    service.convert(SUPPLIER, "T-10", "box", "20", "pcs")
    if is_hidden:
        service.undo(service.marks()[0].id)
    assert "1 box of T-10 is 20 pcs" in told(service)


def test_an_accepted_version_names_who_decided(service, monkeypatch):
    reply = paper("ORDER CONFIRMATION", "AB-55", "2026-03-03", [("T-10", 100, "4.50")], "PO-7001")
    compared = service.compare(order(), reply, as_order=True)
    for finding in compared.findings:
        service.decide(compared.id, finding.id, "accepted", "Steel went up.")
    log_in(monkeypatch, APPROVER)
    service.match([*GOODS, DEAR])
    assert told(service) == f"{REVIEWER} accepted AB-55.csv as the current version of the order PO-7001"


def test_a_remembered_column_flags_until_one_invoice_is_paid(service):
    def week(number, day):
        note = delivery(f"DN-{number}", 1, date=f"2026-03-{day}").content.replace(b"Qty,", b"Qty,Zone,")
        bill = invoice(f"RE-{number}", 20, date=f"2026-03-{day}")
        return Source(f"DN-{number}.csv", note.replace(b",1,", b",1,20,")), bill

    service.match([order(), *week(101, 10)])
    assert standing(service) == ("hold", None)
    service.remember_column(SUPPLIER, "Zone", "quantity")
    service.match(week(170, 17))
    assert all("the column “Zone” holds the quantity" in told(service, number) for number in ("RE-101", "RE-170"))
    service.mark_paid(["RE-101", "RE-170"])
    service.match([order("PO-7002"), *(Source(s.name, s.content.replace(b"7001", b"7002")) for s in week(240, 24))])
    assert standing(service, "RE-240") == ("pay", None)


def test_taking_something_back_is_a_correction_too(service):
    service.match([*GOODS, invoice("RE-101", 60)])
    service.vouch_for(SUPPLIER, OTHER_ACCOUNT, "Rang them.")
    service.undo(service.remembered()[0].id)
    assert "took back" in told(service)
    assert matched(service).bank_account.replace(" ", "") == ACCOUNT.replace(" ", "")


def test_a_receipt_a_release_and_a_harmless_correction_flag_nothing(service):
    service.match([order(), invoice("RE-101", 60), invoice("RE-170", 40, "4.50", date="2026-03-09")])
    service.correct_filed("RE-101", "due_date", None, "2026-04-30")
    service.correct_filed("RE-170", "number", None, "RE-171")
    service.match([delivery("DN-1", 100)])
    service.release("RE-171", "Agreed by telephone.")
    assert standing(service) == standing(service, "RE-171") == ("pay", None)


def test_the_corrector_cannot_be_the_second_person(service, monkeypatch, tmp_path):
    set_roles(service, monkeypatch)
    service.set_second_person(True)
    log_in(monkeypatch, OTHER_APPROVER)
    service.match([*GOODS, DEAR])
    service.correct_filed("RE-101", "due_date", None, "2026-04-30")  # harmless, so it does not bar its maker
    log_in(monkeypatch, APPROVER)
    raise_the_price(service)
    assert queued(service) == {"RE-101": ("review", "second_person")}
    assert service.export_approved(tmp_path / "pay.csv") == 0
    for way in (lambda: service.countersign("RE-101"), lambda: service.mark_paid(["RE-101"], "Urgent.")):
        with pytest.raises(NotAllowedError, match=f"other than {APPROVER}\\."):
            way()
    with pytest.raises(InputError, match="waits for a second person"):
        service.release("RE-101", "Urgent.")
    service.correct_filed("PO-7001", "unit_price", 0, "4.00")
    service.correct_filed("PO-7001", "amount", 0, "400.00")
    service.release("RE-101", "Urgent.")
    assert standing(service) == ("review", "waiting")
    log_in(monkeypatch, OTHER_APPROVER)
    service.countersign("RE-101")
    assert (*standing(service), matched(service).countersigned_by) == ("pay", "countersigned", OTHER_APPROVER)
    assert service.export_approved(tmp_path / "pay.csv") == 1
    assert service.verify().problem is None


def test_the_setting_reaches_what_is_flagged_and_a_new_correction_needs_a_new_look(service, monkeypatch):
    service.match([*GOODS, DEAR])
    raise_the_price(service)
    set_roles(service, monkeypatch)
    service.set_second_person(True)
    assert standing(service) == ("review", "waiting")
    log_in(monkeypatch, APPROVER)
    service.countersign("RE-101")
    log_in(monkeypatch, REVIEWER)
    service.correct_filed("RE-101", "bank_account", None, OTHER_ACCOUNT)
    assert standing(service) == ("review", "waiting")
    log_in(monkeypatch, ADMIN)
    service.set_second_person(False)
    assert standing(service) == ("pay", "flagged")
