"""A past run, done again from the history alone."""

import datetime
import json

import pytest

from app.commands.window import CONTRACT_SAMPLES
from app.main import main
from models_gguf.errors import CancelledError, ModelError, ReplyError
from models_gguf.library import QuestionCheck
from models_gguf.runtime import Runtime
from pipelines.chain.runner import Control
from pipelines.documents.reader import Reader, Source
from pipelines.errors import InputError
from pipelines.service import review_run
from pipelines.service.history import History
from pipelines.trade.pack import OrderPack
from rules.pack import load_pack
from tests.service import papers
from tests.service.quick_model import checked as checked
from tests.trade.orders import BEARING, GLOVES, HOSE, mail, order, source

DEARER = source(order()), source(order(BEARING.replace("12.50", "13.60"), HOSE, GLOVES))
WORDY = source(order()), source(mail("Of M-310 we hold 35, or 38 at a pinch.\nOur yard is being tarred at present."))
RENEWING = Source(
    "lease.txt",
    b'This Agreement is made between Norvale Systems Ltd (the "Supplier") and Eldersby Works Ltd (the "Customer").\n\n'
    b"1. Term. This Agreement expires on 31 December 2020. It renews automatically for successive periods of 12 months "
    b"unless either party gives 90 days' written notice of non-renewal.\n",
)


def agreed(service, record):
    found = service.replay(record.id)
    assert (found.status, found.agrees, found.is_identical, found.unanswered) == ("agree", True, True, []), found
    return found


def altered(monkeypatch, change):
    """As if the history held another record."""
    read = History.record

    def record(history, run):
        change(found := read(history, run))
        return found

    monkeypatch.setattr(History, "record", record)


def test_a_run_keeps_its_own_packs_and_a_replay_writes_nothing(service):
    record = service.compare(*DEARER)
    rules = service.rules.pack("compare-orders").files["rules.yaml"]
    service.rules.save("compare-orders", {"rules.yaml": rules.replace("PO-201", "PO-299")})
    assert [item.rule for item in service.compare(*DEARER).findings] == ["PO-299"]
    before = service.verify()
    rows = [(pair.about[:6], pair.then, pair.now) for pair in agreed(service, record).verdicts]
    assert rows == [("Outcom", "exceptions", "exceptions"), ("PO-201", *["failed, high, 220.00"] * 2)]
    assert service.verify() == before


def test_a_reader_that_has_changed_is_a_disagreement(service, monkeypatch, capsys):
    record, read = service.compare(*DEARER), Reader.read
    corrected = service.correct(record.id, 1, "quantity", 1, "41")
    arguments = ["replay", record.id[:6], "--workspace", str(service.workspace)]
    assert (main(arguments), agreed(service, corrected).verdicts[2].about[:3]) == (0, "PO-")
    monkeypatch.setattr(Reader, "read", lambda self, n, data, c: read(self, n, data.replace(b"13.60", b"12.50"), c))
    capsys.readouterr()
    assert main([*arguments, "--json"]) == 1
    found = json.loads(capsys.readouterr().out)
    assert (found["verdicts"][0]["then"], found["verdicts"][0]["now"]) == ("exceptions", "clear")
    assert not found["agrees"] and "read otherwise" in found["notes"][0]
    # The person's quantity stays, and the price is read afresh.
    assert [pair.agrees for pair in service.replay(corrected.id).verdicts] == [True, False, True]


def test_a_failed_or_erased_run_says_why_it_cannot_be_replayed(service):
    failed, erased = service.extract(Source("empty.csv", b"")), service.compare(*DEARER)
    (control := Control()).cancel.set()
    with pytest.raises(CancelledError):
        service.replay(erased.id, control)
    service.delete_document(DEARER[1], "Sent in error.")
    assert "gave no verdicts" in service.replay(failed.id).words and "was deleted" in service.replay(erased.id).words
    assert main(["replay", failed.id, "--workspace", str(service.workspace)]) == 2


def test_a_review_keeps_its_day_its_playbook_and_its_corrections(service, monkeypatch, tmp_path):
    (file := tmp_path / "ours.yaml").write_text(load_pack("playbook-commercial").files["playbook.yaml"], "utf-8")
    record = service.review(RENEWING, "Customer", str(file))
    corrected = service.correct_term(record.id, "payment_days", "90")
    turned = service.compare(*map(Source.file, CONTRACT_SAMPLES), party="Customer", playbook=str(file))
    assert record.result["terms"]["notice_deadline"] and turned.result["turned"]
    file.unlink()
    monkeypatch.setattr(review_run, "date", type("Later", (), {"today": lambda: datetime.date(2099, 1, 1)}))
    for run in (record, corrected, turned):
        agreed(service, run)
    altered(monkeypatch, lambda found: setattr(found, "basis", None))  # as an earlier release wrote it
    assert service.replay(record.id).agrees and service.replay(turned.id).agrees


def test_the_ledger_and_the_habits_are_those_of_that_time(service):
    invoice = papers.invoice("RE-1", 100, date="03/04/2026")
    unclear = service.extract(invoice)
    typed = service.correct_paper(service.extract(papers.order()).id, 0, "number", None, "PO-7002")
    runs = [
        unclear,
        typed,
        service.match([papers.order(), papers.invoice("RE-2", 110, order="PO-7002"), Source("bad.pdf", b"%PDF")]),
    ]
    runs += [service.release("RE-2", "Seen in the yard."), service.remember_date_order(papers.SUPPLIER, "month first")]
    runs += [service.extract(invoice), service.match([papers.delivery("DN-1", 100, "PO-7002"), invoice])]
    runs += [service.correct_filed("RE-1", "number", None, "RE-9"), service.mark_paid(["RE-2"])]
    assert unclear.result["fields"]["date"]["value"] != runs[5].result["fields"]["date"]["value"]
    before = service.verify()
    found = [agreed(service, record) for record in runs]
    assert [pair.then[:4] for pair in found[2].verdicts if "RE-2 (" in pair.about] == ["hold"]
    assert service.verify() == before


def test_a_task_keeps_a_persons_value(service):
    record = service.run_pack("loan", [Source.pasted("Applicant: Ann Lee\nMonthly income: 900\nTotal debt: 100")])
    corrected = service.correct_task(record.id, 0, "total_debt", None, "9000")
    assert agreed(service, record).verdicts[0].now != "exceptions" == agreed(service, corrected).verdicts[0].now


def test_replies_and_thresholds_come_from_the_run_and_no_model_starts(open_service, checked, monkeypatch):
    service = open_service(checked)
    library, questions = service.models.library, OrderPack(load_pack("compare-orders")).questions
    trusted = {item.check_name(name): QuestionCheck(right=1, cases=1, threshold=0) for name, item in questions.items()}
    library.save_checks(model := library.find(str(checked)), trusted)
    complete, faults = Runtime.complete, iter([ReplyError("Cut short."), None, ModelError("The model stopped.")])

    def failing(runtime, *given):
        if fault := next(faults, None):
            raise fault
        return complete(runtime, *given)

    with monkeypatch.context() as patch:
        patch.setattr(Runtime, "complete", failing)
        more = source(mail("Of M-310 we hold 35, or 38 at a pinch.\nOur gate is being painted.\nOur van is in repair."))
        broken = service.compare(WORDY[0], more)
    record = service.compare(*WORDY)
    assert [item.cause for item in broken.basis.unanswered] == ["reply", "model"]
    library.save_checks(model, {})
    monkeypatch.setattr(Runtime, "__init__", None)
    assert agreed(service, record).replies == len(record.step("extract").calls) > 1
    assert agreed(service, broken).replies == 1
    with monkeypatch.context() as patch:
        altered(patch, lambda found: found.step("extract").calls.pop())
        assert service.replay(record.id).unanswered == [record.step("extract").calls[-1].prompt]
    altered(monkeypatch, lambda found: setattr(found, "basis", None))
    assert all(old.agrees and "thresholds" in old.notes[-1] for old in map(service.replay, (record.id, broken.id)))


def test_an_unknown_run_is_refused(service):
    with pytest.raises(InputError, match="no run"):
        service.replay("abc")
