"""Explaining, exporting, the history, the ledger, the audit log and the user's own examples."""

import contextlib
import io
import json
from datetime import date
from pathlib import Path

import pytest

from app.main import main
from pipelines.assistant.dialogue import Dialogue
from pipelines.assistant.executors import history
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.service import dialogues, identity
from pipelines.service.service import Service
from storage.store import Store

INVOICE = b"""INVOICE
Invoice number,INV-5
Invoice date,2025-03-04
Supplier,Tarn Plant Ltd
Order number,PO-77
Currency,EUR

Item No.,Description,Qty,Unit price,Amount
H-1,Steel hinge,10,2.50,25.00
,,,Total,25.00
"""


def test_a_finding_is_explained_from_its_trace(talk: Dialogue, shared_service: Service) -> None:
    record = shared_service.run(talk.say("compare the two orders").run)
    reply = talk.say("why was the unit price flagged?")
    assert record.findings[0].working in reply.speak
    assert all(reply.sources[q.document].document.text[q.start : q.end] == q.quote for q in reply.passages)
    assert reply.passages


def test_a_review_takes_the_party_from_the_request(talk: Dialogue, shared_service: Service) -> None:
    run = talk.say("review hire-v1, we are the customer").run
    assert shared_service.run(run).result["stance"]["us"] == "Customer"


def test_a_file_is_replaced_only_after_a_yes(talk: Dialogue, tmp_path: Path) -> None:
    talk.folder, target = tmp_path, tmp_path / "Out.md"
    talk.say("compare the two orders")
    assert talk.say("save the report").missing_slots == ["format"]
    assert Path(talk.say("markdown").saved).parent == tmp_path
    target.write_text("mine")
    for answer in ("no", "yes, but not now", "what time is it"):
        assert talk.say("save the report as Out.md").state == "confirming"
        talk.say(answer)
        assert target.read_text() == "mine"
    assert talk.say("yes").saved is None
    talk.say("save the report as Out.md")
    assert talk.say("yes please").saved == str(target)
    assert "po-77" in target.read_text()


def test_a_hold_is_listed_and_released_after_a_reason_and_a_yes(service: Service, files: list[Source]) -> None:
    talk = service.dialogue([files[0], files[2], Source("bill.csv", INVOICE)])
    assert talk.say("can we pay this invoice?").slots.documents == ["po-77.csv", "bill.csv"]
    assert [item.number for item in talk.say("what did we hold this month?").invoices] == ["INV-5"]
    assert talk.say("and last year?").invoices == []
    assert talk.say("which invoices from Brightwell are on hold?").invoices == []
    assert "Working" in talk.say("why is INV-5 on hold?").speak
    assert talk.say("release INV-6").missing_slots == ["invoice"]
    assert talk.say("INV-5").missing_slots == ["reason"]
    assert talk.say("Purchasing agreed the price").state == "confirming"
    assert service.queue()[0].matched.state == "open"
    assert not talk.say("yes").failed
    assert service.queue()[0].matched.state == "released"
    assert talk.say("mark INV-5 as paid").state == "confirming"
    talk.say("no")
    assert service.queue()[0].matched.state == "released"


def test_only_files_that_the_ledger_lacks_need_a_yes(service: Service, files: list[Source]) -> None:
    filed = [files[2], Source("bill.csv", INVOICE)]
    service.match(filed)
    service.release("INV-5", "Agreed")
    talk = service.dialogue([*filed, files[3]])
    talk.confirms_match = True
    reply = talk.say("which of these invoices can be paid")
    assert f"Shall I add {files[3].name} to the ledger" in reply.speak
    assert [item.number for item in reply.invoices] == ["INV-5"]
    talk.files = filed
    reply = talk.say("which of these invoices can be paid")
    assert (reply.state, reply.run, [item.number for item in reply.invoices]) == ("empty", None, ["INV-5"])


def test_the_history_is_filtered_and_cannot_be_deleted(service: Service, files: list[Source]) -> None:
    talk = service.dialogue(files)
    assert talk.say("why was that flagged?").failed
    compared = talk.say("compare the two orders").run
    talk.say("extract po-77.csv")
    assert [run.id for run in talk.say("what did I compare today?").runs] == [compared]
    assert len(talk.say("show the history'; DROP TABLE runs").runs) <= 2
    assert talk.say("delete the last run").missing_slots == ["reason"]
    assert len(service.history()) == 2


def test_a_missing_role_is_told_before_any_question(
    service: Service, files: list[Source], monkeypatch: pytest.MonkeyPatch
) -> None:
    service.match([files[2], Source("bill.csv", INVOICE)])
    service.people.grant("clerk", "reviewer", is_elsewhere=True)
    monkeypatch.setattr(identity, "account", lambda: "clerk")
    talk = service.dialogue()
    for request, role in (("release INV-5", "approver"), ("mark INV-5 as paid", "approver"), ("delete it", "admin")):
        reply = talk.say(request)
        assert (reply.failed, reply.state) == (True, "empty") and reply.speak.startswith(f"It takes the {role} role")
    assert talk.say("void INV-5").missing_slots == ["reason"]


def test_the_history_is_read_by_the_page(
    service: Service, files: list[Source], monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(dialogues, "_PAGE", 1)
    monkeypatch.setattr(history, "MOST_LISTED", 1)
    oldest, _, latest = (service.extract(source).id for source in (files[2], files[3], files[3]))
    talk = service.dialogue(files)
    for request in ("open the audit log", "what did I extract today?"):
        reply = talk.say(request)
        assert reply.speak.startswith("I found 3 runs") and [run.id for run in reply.runs] == [latest]
    assert talk.say("explain the result for po-77.csv").run == oldest
    assert list(service.each_run(since=date.max)) == []


def test_an_encrypted_workspace_gets_its_export_folder_only_with_an_export(files: list[Source], tmp_path: Path) -> None:
    with contextlib.closing(Service(tmp_path / "client", "none")) as service:
        service.encrypt("one two")
        talk, beside = service.dialogue(files), tmp_path.resolve() / "client-unencrypted"
        talk.say("compare the two orders")
        assert talk.say(f'save the report as "{tmp_path / "report.md"}"').saved and not beside.exists()
        assert Path(talk.say("export it as html").saved or "").parent == beside


def test_turns_are_audited_and_unplaced_ones_can_be_taught(service: Service, files: list[Source]) -> None:
    talk, request = service.dialogue(files), "give hire-v1 the zebra treatment with a banana"
    talk.say("tell me a zebra joke")
    assert [item.request for item in service.unplaced_requests()] == ["tell me a zebra joke"]
    service.teach("tell me a zebra joke", "history")
    service.teach(request.replace("hire-v1", "FILE"), "review")
    assert (service.unplaced_requests(), talk.say(request).intent) == ([], "review")
    with pytest.raises(InputError, match="no intent"):
        service.teach("anything", "dance")
    events = Store(service.workspace).events("ask")
    assert [event.facts.get("intent") for event in events] == ["unknown", None, None, "review"]
    assert "zebra" not in repr(events)
    assert service.verify().problem is None


def test_a_new_task_pack_is_understood_without_a_restart(service: Service) -> None:
    talk = service.dialogue([Source("note.txt", b"Order: A-1\nOriginal amount: 10.00\nReturn amount: 12.00\n")])
    talk.say("hello")
    file = service.copy_task("return", "rebate") / "task.yaml"
    file.write_text(file.read_text("utf-8").replace("check this return request", "tot up the rebate claim"), "utf-8")
    reply = talk.say("tot up my rebate claim")
    assert (reply.intent, reply.slots.pack, service.run(reply.run).task) == ("run", "rebate", "rebate")


def test_the_command_prints_one_reply_per_request(
    tmp_path: Path, files: list[Source], monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    (path := tmp_path / files[0].name).write_bytes(files[0].load())
    monkeypatch.setattr("sys.stdin", io.StringIO("适用法律是什么\n\ncompare it\n"))
    assert main(["ask", "--with", str(path), "--json", "--no-model"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert {"intent", "confidence", "slots", "missing_slots", "state", "speak", "answer", "run", "model_calls"} <= {
        *first
    }
    assert (first["answer"]["value"], first["slots"]["topic"]) == ("Scotland", "governing_law")
    assert (second["state"], second["slots"]["documents"]) == ("collecting", [path.name])
    assert main(["ask", "--with", str(tmp_path / "none.txt")]) == 2
