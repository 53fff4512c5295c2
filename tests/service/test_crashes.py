"""A parser that crashes, and files that are damaged or absurd, cost one file only."""

import os
import signal
import subprocess
import sys
import threading

import pytest

from benchmarks.damage import witness
from benchmarks.damage.process import Trial
from benchmarks.damage.samples import all_samples, renderings
from benchmarks.damaged_files import FAULTS, cases
from pipelines.documents.reader import Source
from tests.service.papers import delivery, invoice, order, verdicts

SAMPLES = {sample.name: sample for sample in all_samples()}


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("name", ["invoice.pdf", "invoice.docx", "invoice.xml"])
def test_a_segmentation_fault_fails_one_file_of_a_match(service, monkeypatch, name):
    worker, calls = service._reader._worker, []
    receive = worker._receive

    def crashing(deadline: float, cancel: threading.Event | None):
        """The worker is running, and has been sent the second file."""
        calls.append(worker.pid)
        if len(calls) == 2:
            os.kill(worker.pid, signal.SIGSEGV)
        return receive(deadline, cancel)

    monkeypatch.setattr(worker, "_receive", crashing)
    order, delivery = SAMPLES[name].beside
    invoices = [Source(name, SAMPLES[name].data) for name in (name, "invoice.eml")]
    record = service.match([Source("order.xlsx", renderings(order)["xlsx"]), *invoices, delivery])
    assert (verdicts(record), record.outcome) == ({"INV-81": ("pay",)}, "needs_review")
    [unread] = service.unread_files()
    assert unread.problem.startswith(f"{name} cannot be read: its reader stopped unexpectedly")
    assert calls[0] == calls[1] != calls[2]


def test_no_native_parser_is_loaded_in_the_apps_own_process(tmp_path):
    for name in ("invoice.docx", "invoice.xml", "cover.eml", "cover.msg", "nested.zip", "invoice.csv"):
        (tmp_path / name).write_bytes(SAMPLES[name].data)
    (tmp_path / "old.txt").write_bytes("20 Stück à 4 €".encode("cp1252"))
    script = """
import sys, pathlib
from pipelines.documents.reader import Reader
from pipelines.service.gathering import gather
reader = Reader()
texts = [reader.read(one.name, one.load()).text for one in gather([pathlib.Path(sys.argv[1])], None, reader)]
print(len(texts), sorted(sys.modules.keys() & {"lxml", "PIL", "pypdfium2", "python_calamine", "chardet"}))
"""
    done = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True, check=True)
    assert done.stdout == "7 []\n"


def test_a_sentence_without_end_is_compared_as_wording(service):
    longer = Source("new.csv", order().load() + b"\n\nAlso " + b"1" * 100_000)
    record = service.compare(order(), longer, as_order=True)
    assert (record.outcome, record.result["differences"]) == ("needs_review", [])


def test_runs_share_one_vocabulary(service):
    """Each one that is built stays in memory."""
    from pipelines.trade.layout.meanings import _kind

    service.match([order(), delivery("DN-1", 100), invoice("INV-1", 100)])
    service.extract(invoice("INV-2", 100))
    known = _kind.cache_info().currsize
    service.extract(invoice("INV-2", 100))
    assert _kind.cache_info().currsize == known > 0


def test_a_few_damaged_files_show_no_fault(tmp_path):
    trial = Trial(tmp_path)
    try:
        found = [item for case in list(cases(20, 1))[10:] for item in trial.verdicts(*case[1:])]
    finally:
        trial.service.close()
    assert len(found) == 10
    assert not [item for item in found if item[0] in FAULTS]


def test_the_witness_catches_a_reader_that_misses_the_damage(service):
    sample = SAMPLES["invoice.csv"]
    whole, changed = service.extract(Source("a.csv", sample.data)), sample.data.replace(b"4.25", b"4.75")
    misread = service.extract(Source("a.csv", changed))
    assert witness.falsehood(sample, "flipped bytes", changed, "compare", whole, whole) == "“4.25” differs"
    assert witness.falsehood(sample, "flipped bytes", sample.data, "extract", whole, misread) == "“4.75” is not there"
    assert witness.falsehood(sample, "flipped bytes", changed, "extract", whole, misread) == ""


def test_a_task_names_its_limit(service):
    record = service.run_pack("minutes", [Source("a.txt", b"Ann will call.\n" * 14_000)])
    assert "more than 200,000 characters" in record.error
