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
from tests.service.papers import delivery, invoice, order, queued, verdicts
from tests.service.quick_model import checked as checked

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
    talk.say("what did I do today?")  # before the teaching, after which the examples would be indexed afresh
    service.teach("juggle the quorzibel pineapple", "review")
    service.teach("give it the zebra treatment", "review")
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
    assert [run.id for run in service.fallback_runs()] == [kept.id] and service.replay(kept.id).agrees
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


def test_the_models_replies_go_in_every_instance(open_service, checked):
    service, other = open_service(checked), open_service()
    reply = Source("vexillum.txt", b"Thank you for order PO-7001. We will send Quorzibel 90 of T-10 at 4.20 each.")
    assert service.compare(order(), reply, as_order=True).step("extract").model_calls
    assert not service.compare(order(), reply, as_order=True).step("extract").model_calls
    other.delete_document(reply, "Not ours")
    gone(other)
    assert service.compare(order(), reply, as_order=True).step("extract").model_calls
