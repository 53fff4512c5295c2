import base64
import io
import zipfile
from email.message import EmailMessage

import pypdfium2
import pytest

from app.commands.window import WEEK_SAMPLE
from pipelines.chain.erased import is_erased
from pipelines.chain.runner import Control
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.service.deleting import plan, sweeping
from pipelines.service.service import Service
from storage.content import DeletedError
from storage.errors import StorageError
from tests.service.hunting import places_with
from tests.service.papers import ACCOUNT, OTHER_ACCOUNT, SUPPLIER, delivery, invoice, order, queued, verdicts

CONTRACT = """SERVICES AGREEMENT

This Agreement is made between {} Ltd (the "Supplier") and Eldersby Works Ltd (the "Customer").

1. Payment. The Customer shall pay each invoice within {} days of receipt.
2. Liability. The Supplier's liability shall not exceed the fees paid.
3. Governing law. This Agreement is governed by the laws of England.
"""
FIRST = Source("vexillum.txt", CONTRACT.format("Quorzibel", 90).encode())
SECOND = Source("second.txt", CONTRACT.format("Norvale", 60).encode())
PLANTED = ("quorzibel", "vexillum", "quorzi")


def planted(source, name="vexillum.csv"):
    return Source(name, source.load().replace(b"Eldersby Works", b"Quorzibel Works"))


def gone(service, *words):
    assert places_with(service, *(words or PLANTED)) == set()
    assert service.verify().problem is None


def billed(service):
    return [line.billed for line in service.balances()]


def test_a_contract_leaves_every_run_and_request(tmp_path):
    service, other = (Service(tmp_path, "none") for _ in range(2))
    review = service.review(FIRST, "Customer")
    service.mark(review.id, review.findings[0].id, "dismissed", "Quorzibel agreed by phone")
    corrected = service.correct_term(review.id, "payment_days", "45")
    redline, kept = service.compare(FIRST, SECOND), service.review(SECOND, "Customer")
    failed = service.review(Source.file(tmp_path / "nowhere" / FIRST.name))
    service.dialogue([FIRST]).say("who are the parties in vexillum.txt?")
    talk = service.dialogue()
    for request in (f"explain run {review.id}", "find the runs about Quorzibel", "juggle the quorzibel pineapple"):
        talk.say(request)
    service.teach("juggle the quorzibel pineapple", "review")
    service.teach("give it the zebra treatment", "review")
    talk.say("what did I do today?")
    assert other.run(review.id) == review
    assert {"contents", "runs", "own.yaml"} <= {place for place, _ in places_with(service, *PLANTED)}

    preview = service.preview_deletion(FIRST.name)
    assert preview.runs == [review.id, corrected.id, redline.id, failed.id]
    assert "second.txt" in preview.stays[0]
    assert service.run(review.id) == review
    service.delete_document(FIRST.name, "The client asked us to destroy vexillum.txt")

    gone(service)
    for one in (service, other):
        left = one.run(review.id)
        assert (left.user, left.started, left.outcome) == (review.user, review.started, review.outcome)
        assert is_erased(left) and not left.findings and not one.decisions(left.id)
        assert f"{review.user} deleted a document" in left.summary
    assert service.run(kept.id) == service.last_review(kept.documents[0].sha256) == kept
    assert [decision.reason for decision in service.decisions(kept.id)] == ["[deleted] agreed by phone"]
    assert service.document(redline.id, 1).text == redline.documents[1].text
    assert service.run(redline.id).title == "[deleted] → second.txt"
    assert "zebra" in (tmp_path / "packs" / "assistant" / "own.yaml").read_text(encoding="utf-8")
    for refused in (
        lambda: service.correct_term(review.id, "payment_days", "10"),
        lambda: service.export_redline(redline.id, tmp_path / "out.docx"),
        lambda: service.sources(review.id),
    ):
        with pytest.raises(DeletedError, match="deleted a document"):
            refused()
    again = other.review(FIRST, "Customer")
    assert again.findings == review.findings and not other.decisions(again.id)
    assert other.unplaced_requests() == []
    service.delete_document([FIRST, SECOND], "Again")
    gone(service, *PLANTED, "norvale")
    assert service.run(redline.id).summary.count("deleted a document") == 2
    assert service.stored_documents() == []
    service.close(), other.close()


def test_a_name_is_never_guessed(service, tmp_path):
    service.extract(order())
    service.extract(order(lines=[("T-11", 5, "2.00")]))
    hashes = [item.sha256 for item in service.stored_documents()]
    with pytest.raises(InputError, match=f"several documents.*{hashes[0][:12]}"):
        service.delete_document("PO-7001.csv", "Old")
    with pytest.raises(InputError, match="Give the hash of one with that name"):
        service.delete_document(order(lines=[("T-12", 5, "2.00")]), "Old")
    for given, reason, words in (
        ("x.pdf", "Old", "no document"),
        (hashes[0], " ", "Give a reason"),
        ([], "Old", "Name"),
    ):
        with pytest.raises(InputError, match=words):
            service.delete_document(given, reason)
    service.delete_document(hashes[0][:8].upper(), "Old")
    assert [item.sha256 for item in service.stored_documents()] == hashes[1:]


def test_orders_readings_and_tasks(service):
    ours, reply = order(), planted(order(lines=[("T-10", 100, "4.90")]))
    compared = service.compare(ours, reply, as_order=True)
    for finding in compared.findings:
        service.decide(compared.id, finding.id, "accepted", "Fine")
    service.correct_paper(service.extract(reply).id, 0, "buyer", None, "Quorzibel Group")
    task = service.run_pack("minutes", [reply])
    assert verdicts(service.match([ours, delivery("DN-1", 9), invoice("RE-1", 9, "4.90")])) == {"RE-1": ("pay",)}
    deletion = service.delete_document(reply, "Not ours")
    gone(service)
    assert queued(service) == {"RE-1": ("hold", "price")}
    assert "The invoice RE-1 goes from “to pay” to “on hold”." in deletion.ledger
    for refused in (
        lambda: service.correct(compared.id, 0, "number", None, "X"),
        lambda: service.accept_version(compared.id),
        lambda: service.correct_task(task.id, 0, "owner", 0, "X"),
        lambda: service.decide(compared.id, compared.findings[0].id, "disputed", "No"),
    ):
        with pytest.raises(DeletedError, match="deleted a document"):
            refused()
    assert service.match([reply]).result["unread"] == []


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
    assert "cannot be paid twice" in deletion.ledger[1]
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
    assert verdicts(service.match([doomed]))["ZX-77113"] == ("hold", "quantity")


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


def test_files_that_hold_a_copy_go_too(service, tmp_path):
    doomed, sibling = planted(invoice("RE-1", 40)), delivery("DN-1", 40)
    mail, archive = EmailMessage(), io.BytesIO()
    mail["From"], mail["Subject"] = "sales@tarnwick.example", "Papers"
    mail.set_content("Please find our papers attached.")
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for file in (doomed, sibling):
            mail.add_attachment(file.load(), "application", "octet-stream", filename=file.name)
            packed.writestr(file.name, file.load())
    wrapped = b"<Invoice><EmbeddedDocumentBinaryObject>%s</EmbeddedDocumentBinaryObject></Invoice>"
    holders = {
        "mail.eml": bytes(mail),
        "all.zip": archive.getvalue(),
        "e.xml": wrapped % base64.encodebytes(doomed.load()),
    }
    for name, data in holders.items():
        service.extract(Source(name, data))
    service.match([doomed, sibling])
    assert {item.name for item in service.delete_document(doomed.name, "Old").documents} == {doomed.name, *holders}
    gone(service)
    assert [item.name for item in service.stored_documents()] == [sibling.name]
    service.delete_document(Source("all.zip", archive.getvalue()), "The archive, which is no longer stored")
    assert service.stored_documents() == []


def test_a_pdf_goes_with_the_e_invoice_inside_it(service):
    inner, hybrid = Source.file(WEEK_SAMPLE / "invoice MP-60214.xml"), io.BytesIO()
    with pypdfium2.PdfDocument(WEEK_SAMPLE / "invoice SW-3052.pdf") as document:
        document.new_attachment("factur-x.xml").set_data(inner.load())
        document.save(hybrid)
    for source in (inner, Source("hybrid.pdf", hybrid.getvalue())):
        service.extract(source)
    assert "hybrid.pdf" in service.delete_document(inner, "Old").goes[1]
    gone(service, "MP-60214")


def test_a_fault_leaves_all_or_nothing(open_service, monkeypatch):
    def fail(*arguments):
        raise StorageError("The disk is full.")

    service = open_service()
    week = service.match([order(), delivery("DN-1", 40), planted(invoice("RE-1", 40))])
    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(plan, "_erasing", fail)
        service.delete_document("vexillum.csv", "Old")
    assert service.run(week.id) == week and service.verify().problem is None
    with monkeypatch.context() as patch:
        patch.setattr(sweeping, "sweep", fail)
        assert "clean-up" in service.delete_document("vexillum.csv", "Old").summary
    assert (service.workspace / "clean-up-due.json").exists()
    open_service().close()
    assert not (service.workspace / "clean-up-due.json").exists()
    gone(service)


def test_a_run_in_another_instance_cannot_bring_it_back(service, open_service):
    def watch(step, news):
        if (step, news) == ("align", None):
            open_service().delete_document("vexillum.csv", "At once")

    with pytest.raises(DeletedError):
        service.extract(planted(order()), Control(watch))
    gone(service)


def test_the_models_replies_go_in_every_instance(open_service, gguf):
    service, other = open_service(gguf), open_service()
    reply = Source("vexillum.txt", b"Thank you for order PO-7001. We will send Quorzibel 90 of T-10 at 4.20 each.")
    assert service.compare(order(), reply, as_order=True).step("extract").model_calls
    assert not service.compare(order(), reply, as_order=True).step("extract").model_calls
    other.delete_document(reply, "Not ours")
    gone(other)
    assert service.compare(order(), reply, as_order=True).step("extract").model_calls
