import contextlib
import sqlite3
import threading
import zipfile
from pathlib import Path

import pytest

from benchmarks import tamper
from models_gguf.errors import CancelledError
from pipelines.service import safekeeping
from pipelines.service.auditing import verifying
from pipelines.service.audits import fault_words, remarks_on
from pipelines.service.history import new_record
from pipelines.service.service import Service
from storage.audit import Stamp
from storage.database import FILE_NAME
from storage.errors import StorageError
from storage.store import Content
from tests.audit.tampering import rechain, sql
from tests.service import papers

DECISION = "digest = (SELECT json_extract(facts, '$.content.decision') FROM events WHERE number = 3)"
YES = "(SELECT digest FROM replies WHERE key = 'yes')"


@pytest.mark.parametrize(
    ("edit", "fault", "record"),
    [
        ("UPDATE events SET user = CAST(x'ff' AS TEXT) WHERE number = 2", "chain", 2),
        ("UPDATE events SET facts = CAST(facts AS BLOB) WHERE number = 2", "chain", 2),
        ("UPDATE events SET number = -4 WHERE number = 1", "chain", 1),
        ("DELETE FROM events WHERE number = 3", "chain", 3),
        (f"DELETE FROM contents WHERE {DECISION}", "content", 3),
        (f"UPDATE contents SET data = CAST(data || x'00' AS BLOB) WHERE {DECISION}", "content", 3),
        (f"UPDATE contents SET salt = 7 WHERE {DECISION}", "content", 3),
        (f"UPDATE contents SET plain_sha256 = 'other' WHERE {DECISION}", "content", 3),
        ("INSERT INTO contents VALUES ('new', x'00', 'new', x'00')", "content", None),
        ("UPDATE runs SET outcome = 'clear' WHERE number = 1", "list", 2),
        ("UPDATE runs SET title = CAST(title AS BLOB) WHERE number = 1", "list", 2),
        ("UPDATE runs SET number = 9 WHERE number = 1", "list", 2),
        ("DELETE FROM runs WHERE number = 1", "list", 2),
        ("INSERT INTO runs VALUES (0, 'new', '', '', '', NULL, '', '', '', '')", "list", None),
        ("DELETE FROM run_inputs WHERE event = 2", "list", 2),
        ("INSERT INTO run_inputs VALUES ('new', 2)", "list", None),
        ("UPDATE search SET words = 'disputed' WHERE number = 3", "search", 3),
        ("UPDATE search SET words = x'ff' WHERE number = 1", "search", 1),
        ("INSERT INTO search (run, words) VALUES ('new', 'words')", "search", None),
        ("INSERT INTO search_pieces (search_pieces) VALUES ('delete-all')", "search", 2),
        (f"DELETE FROM content_documents WHERE {DECISION}", "links", 3),
        (f"INSERT INTO content_documents SELECT digest, 'new' FROM contents WHERE {DECISION}", "links", 3),
        (f"DELETE FROM content_documents WHERE digest = {YES}", "links", 4),
        (f"UPDATE replies SET digest = {YES} WHERE key = 'no'", "cache", 4),
        ("DELETE FROM replies WHERE key = 'no'", "cache", 4),
        (f"INSERT INTO replies VALUES ('new', {YES})", "cache", None),
        ("CREATE TRIGGER quiet BEFORE INSERT ON events BEGIN SELECT RAISE(IGNORE); END", "file", None),
        ("DROP TABLE runs", "file", None),
    ],
)
def test_an_edit_is_caught_and_its_record_named(service, made, edit, fault, record):
    sql(service, edit)
    found = service.verify()
    assert (found.fault, found.record) == (fault, record), found.problem
    if record:
        assert f"record {record}" in found.problem.lower()
        assert found.run in (made.compared, "cache") or "missing" in found.problem


def test_a_damaged_index_page_is_caught(service):
    path = service.workspace / FILE_NAME
    with contextlib.closing(sqlite3.connect(path)) as database:
        wanted = "SELECT rootpage * page_size FROM sqlite_master, pragma_page_size WHERE name = 'ix_events_at'"
        (end,) = database.execute(wanted).fetchone()
    with path.open("r+b") as file:
        file.seek(end - 5)
        file.write(b"9")
    assert "ix_events_at" in service.verify().problem


def test_a_forged_record_of_any_shape_is_no_crash(service):
    sql(service, """UPDATE events SET facts = '{"content": {"decision": [1]}}' WHERE number = 3""")
    rechain(service)
    assert service.verify().record == 3


def test_only_an_earlier_head_shows_a_removed_end_or_a_rewritten_log(service, made, tmp_path):
    service.export(made.compared, report := tmp_path / "report.md")
    stamp = service.stamp_in(report)
    assert service.verify(stamp).held == service.verify(Stamp(0, stamp.head)).held == stamp
    assert "not of record 2" in service.verify(Stamp(2, stamp.head)).problem
    sql(service, f"DELETE FROM events WHERE number = {stamp.records}")
    assert service.verify(made.stamp).problem is None
    assert "end was removed" in service.verify(stamp).problem
    sql(service, "UPDATE events SET at = '2020-01-01T00:00:00+00:00' WHERE number = 3")
    rechain(service)
    assert service.verify().problem is None
    assert "rewritten" in service.verify(made.stamp).problem


def test_a_restore_is_told_and_explains_a_later_export(service, made, tmp_path):
    backup = service.back_up(tmp_path).path
    service.export(made.compared, report := tmp_path / "report.md")
    safekeeping.restore(service.workspace, backup)
    with contextlib.closing(Service(service.workspace, "none")) as restored:
        found, later = restored.verify(made.stamp), restored.verify(restored.stamp_in(report))
    count = made.stamp.records
    assert found.problem is None
    assert f"a backup of {count} records, in place of a history of {count + 1}." in remarks_on(found)[-1]
    assert (later.fault, later.record) == ("head", count + 1)
    assert fault_words(later).startswith("The history does not match that export. A backup was restored")


def test_a_run_that_was_pointed_at_another_s_result_is_neither_shown_nor_exported(service, made, tmp_path):
    own, other = (service._history.attachments(run)["record"] for run in (made.compared, made.matched))
    sql(service, f"UPDATE events SET facts = replace(facts, '{own}', '{other}')")
    for use in (service.run, service.decisions, lambda run: service.export(run, tmp_path / "report.md")):
        with pytest.raises(StorageError, match="Record 2 "):
            use(made.compared)
    assert service.run(made.matched).id == made.matched


@pytest.mark.parametrize("edit", ["outcome = 'other'", "started = 'then'", "title = x'ff'"])
def test_a_garbled_entry_is_listed_as_such(service, made, edit):
    sql(service, f"UPDATE runs SET {edit} WHERE number = 1")
    matched, compared = service.history()
    assert (compared.outcome, "altered" in compared.headline, "altered" in matched.headline) == ("exceptions", 1, 0)
    assert service.history_part("", None).runs[1] == service.listings_of([made.compared])[made.compared] == compared


def test_killed_runs_replaced_replies_and_writers_raise_no_alarm(service, monkeypatch):
    monkeypatch.setattr(verifying, "SLICE_SECONDS", 0)
    stages = set()

    def write(doing, done, total):
        if doing not in stages and doing != "Checking the log":
            stages.add(doing)
            service._history.start(new_record("loan"), [])
            service._store.keep_replies({"yes": Content(doing.encode(), []), "no": Content(b"no", [doing])})
            service.extract(papers.order(f"PO-{len(stages)}"))

    assert service.verify(progress=write).problem is None and len(stages) == 5
    assert service.verify().problem is None


def test_a_reply_that_is_used_again_adds_no_record(service, made):
    service._store.keep_reply("yes", Content(b"yes", ["a file"]))
    assert service.verify().events == made.stamp.records


def test_deleted_content_must_be_gone_and_no_other(service, made):
    def delete_meanwhile(doing, done, total):
        if doing == "Checking the list of runs" and not deleted:
            deleted.append(service.delete_document("RE-1.csv", "Asked for by the supplier."))

    deleted = []
    assert service.verify(made.stamp, delete_meanwhile).problem is None and deleted
    found = service.verify(made.stamp)
    assert found.problem is None and found.erased
    sql(service, "DELETE FROM run_inputs WHERE document IN (SELECT json_extract(facts, '$.document') FROM events)")
    assert "index of files" in service.verify().problem
    old = made.folder / FILE_NAME
    back = (f"INSERT OR IGNORE INTO {table} SELECT * FROM old.{table}" for table in ("contents", "run_inputs"))
    sql(service, f"ATTACH '{old}' AS old; {'; '.join(back)}")
    assert "stored again" in service.verify().problem
    sql(service, "UPDATE events SET facts = '{}' WHERE kind = 'document deleted'")
    assert service.verify().record == made.stamp.records + 1


def test_a_released_workspace_verifies_and_its_links_are_derived(tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "storage" / "formats" / "0001.zip") as archive:
        archive.extractall(tmp_path / "old")
    with contextlib.closing(Service(next((tmp_path / "old").rglob(FILE_NAME)).parent, "none")) as service:
        assert service.verify().problem is None
        service._store.keep_reply("new", Content(b"new"))
        assert (service.verify().problem, service.verify().unchecked) == (None, ())
        sql(service, "DELETE FROM content_documents WHERE rowid = 1")
        assert (service.verify().fault, service.verify().record) == ("links", 1)


def test_it_can_be_cancelled_and_changes_nothing(service):
    before, cancel = (service.workspace / FILE_NAME).read_bytes(), threading.Event()
    with pytest.raises(CancelledError):
        service.verify(None, lambda *news: cancel.set(), cancel)
    assert service.verify().problem is None and (service.workspace / FILE_NAME).read_bytes() == before


def test_the_benchmark_s_edits_are_caught(service, made):
    assert all(trial.problem for trial in tamper.trials(service.workspace, made.stamp, 5, seed=1))
