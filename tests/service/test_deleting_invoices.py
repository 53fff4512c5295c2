"""What a deletion does to the ledger."""

from pipelines.chain.erased import is_erased
from pipelines.chain.runner import Control
from pipelines.documents.reader import Source
from pipelines.service.service import Service
from tests.service.papers import ACCOUNT, OTHER_ACCOUNT, SUPPLIER, delivery, invoice, order, queued, verdicts
from tests.service.test_deleting import PLANTED, gone, planted


def billed(service):
    return [line.billed for line in service.balances()]


def test_one_invoice_out_of_a_week(service, open_service):
    doomed = planted(invoice("ZX-77113", 40))
    rest = [invoice("RE-2", 30, date="2026-03-06"), invoice("RE-3", 30, "4.50", date="2026-03-07")]
    week = service.match([order(), delivery("DN-1", 100), doomed, *rest, Source("torn.pdf", b"no")])
    service.mark_paid(["ZX-77113"])
    service.release("RE-3", "As agreed for ZX-77113")
    other, before = open_service(), queued(service)
    assert len(other.queue()) == 3
    deletion = service.delete_document("vexillum.csv", "Sent to us by mistake")
    gone(service, *PLANTED, "ZX-77113")
    assert "as an opening balance" in deletion.ledger[1]
    del before["ZX-77113"]
    assert queued(service) == queued(other) == queued(open_service()) == before
    assert [mark.reason for mark in other.marks()] == ["As agreed for [deleted]"]
    assert [file.file for file in service.unread_files()] == ["torn.pdf"]
    assert is_erased(service.run(week.id))
    for judged in service.queue():
        record = service.run(judged.run)
        assert record.id == deletion.judged_again
        quotes = [quote for point in judged.matched.points for quote in point.evidence]
        assert all(service.document(record.id, q.document).text[q.start : q.end] == q.quote for q in quotes)
    assert billed(service) == [100]
    assert verdicts(service.match([doomed]))["ZX-77113"] == ("hold", "quantity", "doubt")


def test_the_file_of_a_paid_invoice_is_not_paid_again_unseen(service):
    files = [order(), delivery("DN-1", 100), invoice("RE-1", 40)]
    week, _ = service.match(files), service.mark_paid(["RE-1"])
    service.delete_document(files[0], "Too old")
    deletion = service.delete_document(files[2], "Too old")
    assert deletion.ledger[-1].endswith("can be paid a second time.") and "only quoted it" in deletion.goes[3]
    assert service.run(week.id).title == "[deleted], DN-1.csv, [deleted]"
    assert verdicts(again := service.match(files)) == {"RE-1": ("review", "doubt")}
    assert "paid or released" in again.findings[0].message and service.replay(again.id).is_identical
    assert verdicts(service.confirm_reading("RE-1")) == {"RE-1": ("pay",)} and service.verify().problem is None


def test_paid_quantities_add_to_an_opening_balance(service):
    rows = f"Supplier,Order,Item,Received,Billed\n{SUPPLIER},PO-7001,T-10,10,10\n"
    service.match([order(), delivery("DN-1", 50), invoice("RE-1", 20), invoice("RE-2", 25, date="2026-03-06")])
    service.import_balances(Source("balances.csv", rows.encode()))
    service.mark_paid(["RE-1", "RE-2"])
    before = service.balances()
    for name in ("RE-1.csv", "RE-2.csv"):
        service.delete_document(name, "Too old")
        assert service.balances() == before
    service.delete_document(["PO-7001.csv", "DN-1.csv"], "Too old")
    assert not service.papers()
    gone(service, "RE-1", "Eldersby")


def test_a_deletion_frees_no_invoice_and_forgets_what_it_taught(service):
    first, second = planted(invoice("ZX-77113", 40)), invoice("RE-2", 30, date="2026-03-06", account=OTHER_ACCOUNT)
    service.match([order(), delivery("DN-1", 100), first, second, invoice("RE-0", 1, account=None)])
    service.vouch_for(SUPPLIER, ACCOUNT.replace(" ", ""), "By phone")
    service.set_terms(SUPPLIER, {"matching": "two-way"})
    service.void(["RE-0"], "", replaced_by="ZX-77113")
    assert queued(service)["RE-2"] == ("hold", "bank_account")
    deletion = service.delete_document(first, "Not ours")
    gone(service, *PLANTED, "ZX-77113", ACCOUNT, ACCOUNT.replace(" ", ""))
    assert any(line.startswith("This is forgotten: The bank account") for line in deletion.ledger)
    assert queued(service) == {"RE-2": ("review", "doubt"), "RE-0": ("hold", "void")}
    assert [entry.type for entry in service.remembered()] == ["terms"]
    assert verdicts(service.confirm_reading("RE-2"))["RE-2"] == ("pay",)


def test_the_copy_of_a_deleted_invoice_stays_in_doubt(service):
    service.match([order(), delivery("DN-1", 40), invoice("RE-1", 40), invoice("RE-1", 40, name="copy.csv", unit="pc")])
    service.mark_paid(["RE-1.csv"], "Paid early")
    service.delete_document("RE-1.csv", "Too old")
    assert verdicts(service.match([delivery("DN-2", 60, date="2026-03-09")])) == {"RE-1": ("review", "doubt")}


def test_an_unpaid_invoice_can_come_again_as_new_in_an_encrypted_workspace(tmp_path):
    service = Service(tmp_path, "none", "a long enough passphrase")
    files = [order(), delivery("DN-1", 40), invoice("RE-1", 40)]
    service.match(files)
    assert "not marked as paid" in service.delete_document("RE-1.csv", "Wrong workspace").ledger[0]
    assert billed(service) == [0]
    gone(service, "RE-1.csv", "invoice RE-1")
    assert verdicts(service.match(files)) == {"RE-1": ("pay",)}
    service.close()


def test_an_interrupted_match_keeps_no_checkpoint(service):
    control = Control()
    files = [planted(order()), delivery("DN-1", 40), invoice("RE-1", 40)]
    assert service.match(files, control, lambda doing, done, total: done == 2 and control.cancel.set()).cancelled
    service.delete_document(files[0], "Not ours")
    gone(service)
