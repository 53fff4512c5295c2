"""The queue of fallback runs, reading them again, and the token budget. The model is the real 135M."""

import json

import pytest

from app.main import main
from models_gguf.errors import ModelError
from models_gguf.runtime import Runtime
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.extraction.questions import Question
from pipelines.service import paper_run
from pipelines.service.again.joining import ClashError, joined
from rules.pack import PackError, load_pack
from tests.service import papers
from tests.service.quick_model import checked as checked
from tests.service.test_replay import DEARER, RENEWING, WORDY, agreed
from tests.trade.orders import mail, order, source


def stopping(*given):
    raise ModelError("The model stopped.")


def waiting(service):
    runs = [item.id for item in service.fallback_runs()]
    assert service.fallback_count() == len(runs)
    return runs


def test_the_queue_holds_only_what_a_model_could_add_to(service, capsys):
    first, match = service.compare(*DEARER), service.match([papers.order(), papers.invoice("RE-1", 5)])
    redline = service.compare(RENEWING, RENEWING, as_contract=True)
    service.extract(Source("empty.csv", b""))
    service.release("RE-1", "Seen in the yard.")
    service.extract(erased := papers.invoice("RE-2", 5))
    service.delete_document(erased, "Sent in error.")
    corrected = service.correct(first.id, 1, "quantity", 1, "41")
    assert waiting(service) == [match.id, corrected.id]
    for run, words in ((first, "needs a model"), (redline, "No model takes part")):
        with pytest.raises(InputError, match=words):
            service.reread(run.id)
    here = ["--workspace", str(service.workspace), "--no-model", "--json"]
    assert main(["reread", first.id, "--leave", *here]) == main(["reread", *here]) == 0
    assert [json.loads(line).get("id") for line in capsys.readouterr().out.splitlines()] == [None, match.id]
    assert main(["reread", "--all", *here]) == main(["reread", first.id, "--leave", *here]) == 2
    assert (service.leave_as_read(), waiting(service), service.verify().problem) == (1, [], None)


def test_what_people_did_outlasts_a_reread_that_fails_and_one_that_works(open_service, checked, monkeypatch):
    service = open_service()
    old = service.correct(service.compare(*WORDY).id, 0, "unit_price", 0, "11.00")
    for finding in old.findings:
        service.decide(old.id, finding.id, "disputed", "Not agreed.")
    review = service.correct_term(service.review(RENEWING, "Customer").id, "payment_days", "90")
    service.mark(review.id, review.findings[0].id, "accepted", "Agreed by phone.")
    service = open_service(checked)
    with monkeypatch.context() as patch:
        patch.setattr(Runtime, "complete", stopping)
        (fallen,) = service.reread_each()
    assert (fallen.mode, fallen.rereads, waiting(service)) == ("fallback", old.id, [review.id, fallen.id])
    assert service.decisions(fallen.id) == service.decisions(old.id)
    again, new = service.reread_each()
    assert (new.mode, new.rereads, new.parent, waiting(service)) == ("model", fallen.id, None, [])
    price = new.result["orders"][0]["lines"][0]["unit_price"]
    assert (price["value"], price["read_by"]) == ("11.00", "person") and new.step("extract").calls
    assert len(service.decisions(new.id)) < len(old.findings) and f"stay with the run {fallen.id}" in new.notices[-1]
    assert again.result["terms"]["payment_days"]["value"] == 90 and service.decisions(again.id)
    agreed(service, new)
    with pytest.raises(InputError, match=fallen.id):
        service.reread(old.id)


def test_a_match_is_read_again_without_counting_twice_or_undoing_anything(open_service, checked):
    service, typed = open_service(), papers.invoice("RE-3", 10, date="2026-03-09")
    service.correct_paper(service.extract(typed).id, 0, "number", None, "RE-33")
    files = [papers.order(), papers.delivery("DN-1", 60), papers.invoice("RE-1", 50), papers.invoice("RE-2", 20), typed]
    old = service.match(files)
    service.mark_paid(["RE-1"])
    service.correct_filed("RE-2", "number", None, "RE-22")
    before = papers.queued(service), service.balances()
    new = (service := open_service(checked)).reread(old.id)
    assert (new.rereads, new.mode, (papers.queued(service), service.balances())) == (old.id, "model", before)
    assert [filed.files[0].run == new.id for filed in service.papers()] == [True, True, False, False, False]
    agreed(service, new)


def value(text, start, by="layout"):
    return {"value": text, "read_by": by, "evidence": {"start": start, "end": start + 1}}


def reading(*lines, **more):
    return {"orders": [{"lines": list(lines), "doubts": [], **more}]}


def test_a_correction_finds_its_line_among_more_lines_or_clashes():
    one, two, extra = (
        {"sku": value(name, at), "quantity": value("1", at + 1)} for name, at in zip("ABC", (0, 10, 20), strict=True)
    )
    typed, new = two | {"quantity": value("7", 11, "person")}, {"sku": {"value": "N", "evidence": None}}
    assert joined(reading(one, two), reading(typed), reading(extra, one, two)) == reading(extra, typed)
    for changed, fresh in ((reading(one, typed), reading(one)), (reading(one, two, new), reading(one, two, extra))):
        with pytest.raises(ClashError):
            joined(reading(one, two), changed, fresh)


def test_over_its_budget_a_run_drops_optional_readings_and_names_them(open_service, checked):
    service = open_service(checked)
    with pytest.raises(PackError, match="budget"):
        service.rules.save("compare-orders", {"budget.yaml": "tokens: none"})
    service.rules.save("compare-orders", {"budget.yaml": "tokens: 1"})
    record = service.compare(source(order()), source(mail("Our gate is being painted.\nOur van is in repair.")))
    assert "budget of 1 ran out" in record.notices[0] and "sets terms (“Our van is in repair.”)" in record.notices[0]
    assert any(record.notices[0] in finding.message for finding in record.findings)
    agreed(service, record)


def test_a_review_names_the_terms_that_its_allowance_left_unread(open_service, checked, monkeypatch):
    monkeypatch.setattr("pipelines.contracts.terms.second_reading.LEAST_ALLOWANCE", 1)
    service = open_service(checked)
    record = service.review(Source("lease.txt", RENEWING.load() + b"\n2. Law. We look to Scots law.\n"), "Customer")
    assert "ran out, so only patterns read 1 sentence about: governing law." in record.notices[0]
    agreed(service, record)


def test_an_invoice_with_a_dropped_reading_is_not_paid(open_service, checked, monkeypatch):
    read = paper_run.read_papers

    def asking_twice(document, index, pack, asker, *more):
        for label in ("Ref", "Our mark") if "RE-2" in document.text else ():
            asker.ask("paper_label", {"paper": "invoice", "label": label, "value": "7"})
        return read(document, index, pack, asker, *more)

    monkeypatch.setattr(paper_run, "read_papers", asking_twice)
    service = open_service(checked)
    service.rules.save("extract-documents", {"budget.yaml": "tokens: 1"})
    bills = [papers.invoice("RE-2", 30, date="2026-03-20"), papers.invoice("RE-1", 50)]
    record = service.match([papers.order(), papers.delivery("DN-1", 100), *bills])
    assert {number: verdict[0] for number, verdict in papers.verdicts(record).items()} == {
        "RE-1": "pay",
        "RE-2": "review",
    }
    assert record.notices[0].startswith("RE-2.csv: ") and "“Our mark”" in record.notices[0]
    agreed(service, record)
    assert papers.verdicts(service.match([]))["RE-2"][0] == "review"


def test_marking_a_question_as_required_keeps_a_models_threshold():
    question = load_pack("compare-orders").read("questions.yaml", dict[str, Question])["column"]
    assert question.required and question.check_name("column") == "column f16b078c859b"  # as it was released
