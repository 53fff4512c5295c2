"""Health, on runs that the service really made."""

import contextlib
import sqlite3
import subprocess
import sys
import threading
import time
from datetime import date, datetime

import pytest

from app.commands.window import REVIEW_SAMPLE
from pipelines.chain.runner import Control
from pipelines.documents.reader import Source
from pipelines.health import survey
from pipelines.service import order_run
from storage.database import Database
from tests.health.clock import Clock
from tests.service.papers import delivery, invoice
from tests.service.papers import order as ordered
from tests.service.quick_model import checked as checked
from tests.trade.orders import GLOVES, HOSE, mail, order, source

SAME = source(order()), source(order(), "reply")
DEARER = source(order()), source(order("K-220;Ball bearing;200;13.60", HOSE, GLOVES), "dearer")
BROKEN = source(order()), Source("reply.xyz", b"\0\1\2")
KILLED = """
import os, sys
from pipelines.chain.runner import Control
from pipelines.service.service import Service
from pipelines.documents.reader import Source
text, killing = Source("a.txt", b"a"), Control(lambda step, news: os._exit(9))
Service(sys.argv[1], "none").compare(text, text, killing, as_contract=True)
"""


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def keeping(monkeypatch):
    """As in a large workspace: measures are kept, and these runs are not among the newest."""
    monkeypatch.setattr(survey, "WORTH_KEEPING", 1)
    monkeypatch.setattr(survey, "REREAD_RUNS", 0)


def counts(service, *names, task=None):
    measures = service.health(task).total.measures
    return [(measures[name].count, measures[name].of) for name in names]


def edit(service, statement, *values):
    with contextlib.closing(sqlite3.connect(service.workspace / "history.sqlite")) as connection, connection:
        assert connection.execute(statement, values).rowcount


def digest(service, run, name):
    return service._history.attachments(run)[name]


def test_an_empty_workspace_has_no_data_and_no_alert(service):
    found = service.health()
    assert (found.ok, found.alerts, found.tasks, found.headline) == (True, [], [], "No runs in the last 30 days")
    assert {figure.value for figure in found.total.measures.values()} == {None}


def test_each_measure_counts_its_own_runs(service):
    cancelled = Control()
    cancelled.cancel.set()
    first = service.compare(*DEARER)
    service.compare(*DEARER), service.compare(*SAME), service.compare(*SAME, cancelled)
    service.correct(first.id, 1, "quantity", 1, "38"), service.recheck_orders(first.id)
    failed, head = service.compare(*BROKEN), service.verify().head
    names = "finished", "audit_coverage", "equal_summaries", "rule_hits", "corrections", "fallbacks"
    assert counts(service, *names) == [(5, 6), (7, 7), (1, 1), (2, 3), (1, 5), (3, 3)]
    found = service.health()
    assert found.total.cancelled == 1 and found.total.measures["seconds"].value > 0
    assert found.total.measures["cache_hits"].value is found.total.measures["tokens"].value is None
    (alert,) = found.alerts
    assert (alert.run_ids, found.ok) == ([failed.id], False) and "1 of 4 runs" in alert.detail
    assert service.verify().head == head and not list(service.workspace.glob("run-*"))


def test_a_summary_that_changes_for_equal_input_is_noticed(service, monkeypatch):
    service.compare(*SAME)
    real = order_run.compare_orders
    monkeypatch.setattr(order_run, "compare_orders", lambda *given: real(*given).model_copy(update={"summary": "Odd."}))
    service.compare(*SAME)
    assert counts(service, "equal_summaries") == [(0, 1)]


def test_another_party_is_other_input(service):
    for party in ("Customer", None, "Customer"):
        service.review(Source.file(REVIEW_SAMPLE), party)
    assert counts(service, "equal_summaries", "audit_coverage") == [(1, 1), (3, 3)]


def test_a_match_counts_its_files_and_acts_on_the_ledger_read_nothing(service):
    files = [ordered(), delivery("DN-1", 4), invoice("RE-1", 5), BROKEN[1]]
    first = service.match(files)
    service.correct_filed("RE-1", "number", None, "RE-2"), service.correct_filed("RE-2", "currency", None, "")
    service.link("RE-2", "PO-7001"), service.pair_item("RE-2", "X-1", "T-10", True)
    service.void(["RE-2"], "Sent in error"), service.match([])
    assert counts(service, "finished", "audit_coverage", "corrections") == [(7, 7), (7, 7), (4, 7)]
    assert counts(service, "rule_hits")[0][1] == 1
    (alert,) = service.health().alerts
    assert "1 of 4 files" in alert.detail and alert.run_ids == [first.id]
    service.match(files)
    assert counts(service, "equal_summaries") == [(0, 0)]


def test_the_model_s_cache_and_tokens_are_counted_and_a_reread_is_no_correction(open_service, checked):
    files = SAME[0], source(mail("Of M-310 we hold 35, or 38 at a pinch."))
    fallback, service = open_service().compare(*files), open_service(checked)
    asked = service.reread(fallback.id).step("extract")
    service.compare(*files)
    calls, names = len(asked.calls), ("cache_hits", "tokens", "fallbacks", "corrections")
    assert counts(service, *names) == [(calls, 2 * calls), (asked.tokens, 2), (1, 3), (0, 3)]
    assert service.verify().problem is None


def test_a_rule_that_starts_to_fire_raises_an_alert(service, clock):
    for back in (3, 3, 2, 2, 1, 1, 1):
        clock.go_back(back)
        service.compare(*SAME)
    clock.go_back(0)
    odd = [service.compare(*DEARER).id for _ in range(3)]
    (alert,) = service.health(days=1).alerts
    assert (alert.level, alert.rule, alert.run_ids) == (2, "PO-201", odd[::-1])
    assert [day.runs for day in service.health(days=3).total.days] == [2, 3, 3]
    assert service.health("match-invoices").alerts == []


@pytest.mark.skipif(sys.platform == "win32", reason="the time zone cannot be set there")
def test_days_are_the_user_s_own(service, clock):
    with pytest.MonkeyPatch.context() as zone:
        zone.setenv("TZ", "XXX-13")
        time.tzset()
        for stamp in ("2027-03-16T10:59:00Z", "2027-03-16T11:00:00Z"):
            clock.at = datetime.fromisoformat(stamp)
            service.compare(*SAME)
        days = [[day.day for day in service.health(days=count).total.days] for count in (1, 2)]
    time.tzset()
    assert days == [[date(2027, 3, 17)], [date(2027, 3, 16), date(2027, 3, 17)]]


def test_a_running_run_is_not_a_killed_one(service, open_service):
    other, seen = open_service(), []
    watch = Control(lambda step, news: seen.append(other.health().total) if step == "align" and not news else None)
    service.compare(*SAME, watch), service.match([ordered()], watch)
    assert [(total.running, total.measures["finished"].value) for total in seen] == [(1, None), (1, 1)]
    assert subprocess.run([sys.executable, "-c", KILLED, service.workspace], check=False).returncode == 9
    assert counts(service, "finished", "audit_coverage") == [(2, 3), (2, 3)]
    assert service.health().alerts == [] and not list(service.workspace.glob("run-*"))


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM contents WHERE digest = :document",
        "UPDATE contents SET data = x'00' WHERE digest = :record",
        "DELETE FROM events WHERE run = :run AND kind = 'run started'",
        "DELETE FROM events WHERE run = :run AND kind = 'run finished'",
        "DELETE FROM events WHERE run = :run",
        "UPDATE events SET user = 'someone' WHERE run = :run",
        "UPDATE events SET facts = CAST(x'ff' AS TEXT) WHERE run = :run",
        "UPDATE contents SET data = x'00' WHERE digest = :decision",
        "UPDATE runs SET outcome = 'clear' WHERE id = :run",
    ],
)
def test_audit_coverage_falls_even_after_the_measures_were_kept(service, keeping, statement):
    service.compare(*SAME)
    run = (record := service.compare(*DEARER)).id
    service.decide(run, record.findings[0].id, "accepted", "Agreed")
    assert counts(service, "audit_coverage") == [(2, 2)]
    names = {"run": run, "document": digest(service, run, "document 1"), "record": digest(service, run, "record")}
    names |= service._store.events(run)[-1].facts["content"]
    ((name, value),) = ((name, value) for name, value in names.items() if f":{name}" in statement)
    edit(service, statement.replace(f":{name}", "?"), value)
    assert counts(service, "audit_coverage") == [(1, 2)]
    assert [(alert.kind, alert.run_ids) for alert in service.health().alerts] == [("audit", [run])]


@pytest.mark.parametrize(
    "statement", ["UPDATE events SET user = 'someone' WHERE number = 1", "DELETE FROM events WHERE number = 1"]
)
def test_a_record_of_no_run_raises_an_alert_too(service, tmp_path, statement):
    service.exports.log(tmp_path / "one.csv", "list"), service.exports.log(tmp_path / "other.csv", "list")
    edit(service, statement)
    assert [alert.title for alert in service.health("loan").alerts] == ["The log is not whole"]


def test_an_edit_of_equal_size_is_found_among_the_newest_and_remembered(service, keeping, monkeypatch):
    run = service.compare(*SAME).id
    service.health()
    edit(service, "UPDATE contents SET salt = zeroblob(16) WHERE digest = ?", digest(service, run, "input 0"))
    for newest in (1, 0):
        monkeypatch.setattr(survey, "REREAD_RUNS", newest)
        assert counts(service, "audit_coverage") == [(0, 1)]


def test_a_step_without_a_trace_is_a_gap(service, monkeypatch):
    real = order_run.compare_orders

    def silent(chain, *given):
        conclusion = real(chain, *given)
        chain.record.step("align").trace, chain.record.step("align").note = [], ""
        return conclusion

    monkeypatch.setattr(order_run, "compare_orders", silent)
    service.compare(*SAME)
    assert counts(service, "audit_coverage", "finished") == [(0, 1), (1, 1)]


def test_measures_are_kept_without_document_text_and_go_with_the_document(service, keeping, monkeypatch):
    service.compare(*DEARER), service.compare(*SAME)
    before = service.health()
    kept = service._store.reply(f"health 1 {digest(service, before.total.days[0].run_ids[1], 'record')}")
    assert b"PO-201" in kept and not any(words in kept for words in (b"K-220", b"13.60", b"dearer"))
    with monkeypatch.context() as patch:
        patch.delattr(survey, "measures_of")
        assert service.health() == before
    service.delete_document("dearer.csv", "Asked to")
    assert counts(service, "finished", "audit_coverage", "rule_hits") == [(2, 2), (2, 2), (0, 1)]
    assert service.health().alerts == [] and service.verify().problem is None


def test_an_erased_run_that_was_cancelled_is_still_no_failure(service):
    service.compare(*DEARER, Control(cancel=(cancel := threading.Event()), watch=lambda step, news: cancel.set()))
    service.delete_document("dearer.csv", "Asked to")
    assert counts(service, "finished", "audit_coverage") == [(0, 0), (1, 1)]


def test_a_model_that_is_down_alarms_and_having_none_does_not(open_service, tmp_path):
    assert open_service().compare(*SAME).mode == "fallback" and open_service().health().ok
    service = open_service(tmp_path / "gone.gguf")
    run = service.compare(*SAME).id
    (alert,) = service.health("loan").alerts
    assert (alert.level, alert.kind, alert.run_ids[0]) == (1, "model", run)


def test_a_broken_pack_alarms_until_it_is_mended(service):
    (folder := service.workspace / "packs" / "compare-orders").mkdir(parents=True)
    (folder / "rules.yaml").write_text("- id: [", encoding="utf-8")
    run = service.compare(*SAME).id
    alert = service.health().alerts[0]
    assert (alert.level, alert.kind, alert.run_ids) == (1, "pack", [run]) and "rules.yaml, line 1" in alert.detail
    (folder / "rules.yaml").unlink()
    assert "pack" not in [alert.kind for alert in service.health().alerts]


def test_a_workspace_that_cannot_be_written_alarms_and_is_still_measured(service, keeping, monkeypatch):
    service.compare(*SAME)
    monkeypatch.setattr(Database, "write_problem", lambda self: "The disk is full.")
    monkeypatch.delattr(Database, "writing")
    found = service.health()
    assert [(alert.level, alert.detail) for alert in found.alerts] == [(1, "The disk is full.")]
    assert found.total.measures["finished"].value == 1
