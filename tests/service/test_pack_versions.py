import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipelines.chain.runner import Control
from pipelines.documents.reader import Source
from rules.pack import BUILT_IN, PackError
from rules.sharing import differences
from tests.service.papers import delivery, invoice, order, queued

LOAN = (BUILT_IN / "loan" / "task.yaml").read_text("utf-8")
APPLICATION = Source.pasted("Applicant: Ansel Dray\nMonthly income: 1,000.00\nTotal debt: 5,500.00")


def shipped(pack, file, old, new):
    text = (BUILT_IN / pack / file).read_text("utf-8")
    assert old in text
    return {file: text.replace(old, new, 1)}


def looser(percent):
    return shipped("compare-orders", "tolerances.yaml", "price_rise_percent: 0", f"price_rise_percent: {percent}")


def dearer(service):
    return service.compare(order(), order(lines=[("T-10", 100, "4.20")]), as_order=True)


def write(service, pack, files):
    (folder := service.workspace / "packs" / pack).mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def test_a_saved_version_counts_at_once_and_can_be_rolled_back(open_service):
    service = open_service()
    assert service.rules.save("compare-orders", looser(6), "Steel").number == 1
    assert dearer(service).outcome == "clear"
    service = open_service()
    changed = [line for line in service.rules.diff("compare-orders", {}, looser(6)) if line.mark != "same"]
    assert [(line.mark, line.number) for line in changed] == [("removed", 2), ("added", 2)]
    service.rules.use("compare-orders", 0)
    assert dearer(service).outcome == "exceptions"
    assert [(v.note, v.is_current) for v in service.rules.versions("compare-orders")] == [("", True), ("Steel", False)]
    assert service.verify().problem is None


def test_a_broken_version_is_refused_with_its_line(service):
    with pytest.raises(PackError, match=r"tolerances\.yaml, line 2"):
        service.rules.save("compare-orders", looser("plenty"))
    assert not (service.workspace / "packs").exists()


def test_the_last_good_version_stays_when_a_file_is_broken_by_hand(open_service):
    service = open_service()
    write(service, "compare-orders", looser(6))
    assert dearer(service).outcome == "clear"
    write(service, "compare-orders", looser("plenty"))
    record = dearer(service := open_service())
    assert record.outcome == "clear"
    assert "its version 1 was used. tolerances.yaml, line 2" in record.notices[-1]
    service.rules.use("compare-orders", 1)
    assert service.rules.version("compare-orders", 2).files == looser("plenty")
    assert not any("refused" in notice for notice in dearer(service).notices)


def test_a_task_pack_keeps_its_last_good_version(service):
    write(service, "credit", {"task.yaml": LOAN})
    assert service.run_pack("credit", [APPLICATION]).outcome == "exceptions"
    write(service, "credit", {"task.yaml": LOAN + "\n  - ["})
    assert service.run_pack("credit", [APPLICATION]).outcome == "exceptions"
    assert next(pack for pack in service.rules.packs() if pack.name == "credit").problems


def test_a_playbooks_mistake_names_its_line(service):
    text = (BUILT_IN / "playbook-nda" / "playbook.yaml").read_text("utf-8")
    first, second = [line for line in text.splitlines() if "- id:" in line][:2]
    (problem,) = service.rules.check("playbook-nda", {"playbook.yaml": text.replace(second, first)})
    assert problem.line == text.splitlines().index(second) + 1


def test_a_trial_shows_what_would_change_and_keeps_nothing(service):
    dearer(service)
    service.match([order(), delivery("DN-1", 60), invoice("RE-101", 60, "4.20")])
    service.run_pack("loan", [APPLICATION])
    changes = {
        "compare-orders": looser(6),
        "match-invoices": shipped("match-invoices", "tolerances.yaml", "price_percent: 2", "price_percent: 6"),
        "loan": {"task.yaml": LOAN.replace("5.0", "6.0")},
    }
    events = service.verify().events
    trials = [trial for name, files in changes.items() for trial in service.rules.try_on_past_runs(name, files)]
    assert [(t.before, t.after) for t in trials] == [("exceptions", "clear"), ("hold", "pay"), ("exceptions", "clear")]
    assert all(trial.lost and not trial.gained for trial in trials)
    assert service.verify().events == events
    assert queued(service) == {"RE-101": ("hold", "price")}


def test_a_trial_takes_a_runs_last_correction_that_finished(service):
    last = service.recheck_orders(dearer(service).id)
    (control := Control()).cancel.set()
    assert service.recheck_orders(last.id, control).cancelled
    assert [trial.run for trial in service.rules.try_on_past_runs("compare-orders", looser(6))] == [last.id]


def test_a_playbook_is_tried_on_past_reviews(service):
    service.review(Source.pasted("SERVICES AGREEMENT\n\n1. The Customer shall pay each invoice within 10 days."))
    (trial,) = service.rules.try_on_past_runs("playbook-commercial", {})
    assert trial.before == trial.after != "failed"


def test_a_draft_runs_its_cases_beside_the_current_version(service):
    draft = service.rules.save("loan", {"task.yaml": LOAN.replace("5.0", "500")}, make_current=False)
    passed = [sum(case.passed for case in service.rules.run_cases("loan", files)) for files in ({}, draft.files)]
    assert passed[0] > passed[1]
    assert service.rules.version("loan").number == 0


def test_a_pack_travels_as_one_file(service, tmp_path):
    service.rules.export("loan", path := tmp_path / "loan.tickpack")
    assert service.rules.import_file(Source.file(path), "credit")[1].is_current
    assert service.run_pack("credit", [APPLICATION]).findings[0].rule == "R-203"


@pytest.mark.parametrize(
    "shared",
    [
        {"name": "../up", "files": {"task.yaml": LOAN}},
        {"name": "credit", "files": {"../task.yaml": LOAN}},
        {"name": "credit", "files": {"task.yaml": "fields: 3"}},
        {"name": "credit", "files": {"task.yaml": LOAN}, "format": 2},
        {"name": "credit", "files": {}},
        [],
    ],
)
def test_a_bad_pack_file_changes_nothing(service, shared):
    with pytest.raises(PackError):
        service.rules.import_file(Source("x.tickpack", json.dumps(shared).encode()))
    assert not (service.workspace / "packs").exists()


@given(*[st.lists(st.sampled_from("abcd"), max_size=12)] * 2)
def test_a_diff_turns_the_old_lines_into_the_new(old, new):
    lines = differences({"f": "\n".join(old)}, {"f": "\n".join(new)})
    removed = {line.number for line in lines if line.mark == "removed"}
    rebuilt = [text for number, text in enumerate(old, 1) if number not in removed]
    for line in (line for line in lines if line.mark == "added"):
        rebuilt.insert(line.number - 1, line.text)
    assert rebuilt == new


def test_stricter_rules_reach_the_approved_list(service, tmp_path):
    service.match([order(), delivery("DN-1", 60), invoice("RE-101", 60, "4.04")])
    assert service.export_approved(tmp_path / "pay.csv") == 1
    service.rules.save(
        "match-invoices", shipped("match-invoices", "tolerances.yaml", "price_percent: 2", "price_percent: 0")
    )
    assert service.export_approved(tmp_path / "pay.csv") == 0


def test_a_broken_message_is_refused_before_any_run(service):
    (problem,) = service.rules.check(
        "compare-orders", shipped("compare-orders", "rules.yaml", "{{ old }}", "{{ odl }}")
    )
    assert "odl" in problem.message


def test_a_file_that_cannot_be_read_is_not_overwritten(service):
    write(service, "compare-orders", {})
    (file := service.workspace / "packs" / "compare-orders" / "tolerances.yaml").write_bytes(b"# \xe9t\xe9")
    with pytest.raises(PackError, match="would be lost"):
        service.rules.save("compare-orders", looser(6))
    assert file.read_bytes() == b"# \xe9t\xe9"
