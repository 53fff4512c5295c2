import json
import subprocess
import sys
import threading
import zipfile
from datetime import date, timedelta

import pytest

from app.main import main
from models_gguf.errors import CancelledError
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.reports.stamps import stamp_text, typed_stamp
from storage.audit import Stamp
from storage.errors import StorageError
from tests.audit.tampering import sql
from tests.service import papers
from tests.service.test_deleting import FIRST, SECOND
from ui.printer import print_pdf

HEAD = "0123456789abcdef" * 4


def now(service):
    found = service.verify()
    return Stamp(found.events, found.head)


def checked(pack, folder):
    """By the pack's own script, in a Python that has nothing but its standard library."""
    if not folder.exists():
        with zipfile.ZipFile(pack) as archive:
            archive.extractall(folder)
    done = subprocess.run([sys.executable, "-I", "-S", folder / "check.py"], capture_output=True, text=True)
    return done.stdout + done.stderr


@pytest.mark.parametrize("ending", [".pdf", ".html", ".md", ".docx", ".xlsx"])
def test_each_report_prints_the_head_and_is_logged(service, made, tmp_path, qapp, ending):
    service.export(made.compared, path := tmp_path / f"secret name{ending}", print_pdf)
    assert service.stamp_in(path) == now(service) and now(service).records == made.stamp.records + 1
    (event,) = service._store.events("exports")
    assert event.facts["runs"] == [made.compared] and "secret" not in str(event)


def test_lists_and_notes_print_it_or_tell_it(service, tmp_path):
    service.export_exceptions(held := tmp_path / "held.xlsx")
    assert service.stamp_in(held) == now(service)
    service.export_dispute("RE-1", note := tmp_path / "note.html")
    assert service.stamp_in(note) == now(service)
    service.export_approved(approved := tmp_path / "approved.csv")
    assert now(service).head in service.exports.words(approved)
    with pytest.raises(InputError, match="no record count"):
        service.stamp_in(approved)


def test_an_export_needs_no_writing(service, made, tmp_path, monkeypatch):
    def refuse():
        raise StorageError("The workspace is read-only.")

    monkeypatch.setattr(service._store.database, "writing", refuse)
    service.export(made.compared, path := tmp_path / "report.html")
    assert service.stamp_in(path) == made.stamp and "not in the log" in service.exports.words(path)


def test_a_head_that_a_document_quotes_is_not_taken_for_the_export_s(service, made, tmp_path):
    (path := tmp_path / "report.md").write_text(stamp_text(Stamp(1, HEAD)) + stamp_text(made.stamp), encoding="utf-8")
    with pytest.raises(InputError, match="more than one"):
        service.stamp_in(path)


def test_a_typed_head_may_have_any_case_and_spaces():
    assert typed_stamp(" 1,204 ", f" {HEAD[:30].upper()} \n{HEAD[30:]}") == Stamp(1204, HEAD)
    for records, head in (("3", HEAD[:-1]), ("0", HEAD), ("-1", HEAD), ("three", HEAD), ("9" * 30, HEAD)):
        with pytest.raises(InputError):
            typed_stamp(records, head)


def test_an_auditor_checks_a_pack_without_tickclause(service, made, tmp_path):
    service.extract(Source("../../up:side.csv", papers.order("PO-2").load()))
    service.delete_document("DN-1.csv", "Asked for by the carrier.")
    pack = service.export_audit_pack(service.sample_runs(9, "7"), path := tmp_path / "pack.zip")
    assert pack.stamp == service.stamp_in(path) == now(service)
    assert (pack.replays[made.compared], pack.replays[made.matched]) == ("agree", "cannot")
    folder = tmp_path / "unpacked"
    assert "The pack is sound" in checked(path, folder)
    run = folder / "runs" / made.compared
    assert "Agreed by telephone." in (run / "report.html").read_text(encoding="utf-8")
    manifest = json.loads((folder / "manifest.json").read_bytes())
    assert not any(".." in name or ":" in name for name in manifest["content"])
    first = min((run / "inputs").iterdir())
    assert first.read_bytes() == service.sources(made.compared)[0].load()
    first.write_bytes(b"forged")
    assert "was changed" in checked(path, folder)
    (folder / "SHA256SUMS").write_bytes(b"")
    assert "is not what was logged" in checked(path, folder)


def test_a_decision_that_lost_words_to_a_deletion_is_still_in_the_pack(service, tmp_path):
    first = service.review(FIRST, "Customer")
    service.mark(first.id, first.findings[0].id, "accepted", "Quorzibel agreed by phone")
    service.compare(FIRST, SECOND)
    kept = service.review(SECOND, "Customer")
    service.delete_document(FIRST.name, "Asked for by the client.")
    service.export_audit_pack(service.chosen_runs([kept.id]), path := tmp_path / "pack.zip")
    assert "The pack is sound" in checked(path, tmp_path / "unpacked")
    run = tmp_path / "unpacked" / "runs" / kept.id
    assert "[deleted] agreed by phone" in (run / "report.html").read_text(encoding="utf-8")
    assert not (run / "record erased.json").exists()


def test_a_sample_follows_its_seed_period_and_task(service, made):
    assert {service.sample_runs(1, str(seed)).runs[0] for seed in range(30)} == {made.compared, made.matched}
    drawn = service.sample_runs(1)
    assert service.sample_runs(1, drawn.draw.seed) == drawn and drawn.draw.population == 2
    yesterday, tomorrow = (date.today() + timedelta(days) for days in (-1, 1))
    assert service.sample_runs(5, "1", "match", yesterday, tomorrow).runs == [made.matched]
    for wrong in ({"since": tomorrow}, {"until": yesterday - timedelta(1)}, {"task": "loan"}, {"since": date.min}):
        with pytest.raises(InputError):
            service.sample_runs(5, **wrong)


def test_a_pack_of_an_altered_history_says_so(service, made, tmp_path):
    sql(service, "UPDATE events SET facts = CAST(x'ff' AS TEXT) WHERE number = 2")
    pack = service.export_audit_pack(service.chosen_runs([made.compared[:8]]), path := tmp_path / "pack.zip")
    assert pack.needs_attention and "record 2 was altered" in checked(path, tmp_path / "unpacked")
    assert "not intact" in (tmp_path / "unpacked" / "index.html").read_text(encoding="utf-8")


def test_a_cancelled_pack_leaves_no_file(service, tmp_path):
    (folder := tmp_path / "out").mkdir()
    cancel = threading.Event()
    with pytest.raises(CancelledError):
        service.export_audit_pack(
            service.sample_runs(2), folder / "p.zip", lambda d, *_: "Pack" in d and cancel.set(), cancel
        )
    assert list(folder.iterdir()) == []


def test_the_commands(service, made, tmp_path, capsys):
    def call(*arguments):
        return main([*map(str, arguments), "--workspace", str(service.workspace), "--no-model"]), *capsys.readouterr()

    status, out, err = call("audit-pack", path := tmp_path / "pack.zip", "--sample", 1, "--seed", 5, "--json")
    pack = json.loads(out)
    assert (status, pack["draw"]["seed"], len(pack["runs"])) == (0, "5", 1) and "in the clear" in err
    assert f"record {pack['records']}" in call("verify", "--against", path)[1]
    assert call("verify", "--records", pack["records"], "--head", pack["head"].upper())[0] == 0
    status, out, _ = call("verify", "--records", 99, "--head", HEAD, "--json")
    assert (status, json.loads(out)["fault"]) == (1, "head")
    assert call("verify", "--records", 3)[0] == call("verify", "--against", tmp_path / "none.pdf")[0] == 2
    assert "head hash" in call("show", made.compared, "--report", tmp_path / "report.md")[2]
