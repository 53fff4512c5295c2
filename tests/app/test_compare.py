import io
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from app.commands.window import SAMPLES
from pipelines.chain.runner import Trace
from pipelines.service.service import Service
from tests.app.shell import ORDER, REPLY


def in_a_process(code: str) -> subprocess.CompletedProcess[bytes]:
    root = str(Path(__file__).parents[2])
    start = f"import sys; sys.path.insert(0, {root!r}); from app.main import main; "
    return subprocess.run([sys.executable, "-c", start + code], capture_output=True, check=False)


@pytest.mark.parametrize(
    ("new", "outcome", "status"), [("order.csv", "clear", 0), ("reply.csv", "exceptions", 1), ("gone.csv", "failed", 2)]
)
def test_json_is_one_record_and_the_status_follows_its_outcome(shell, new, outcome, status):
    answer = shell(f"compare order.csv {new} --json")
    (record,) = answer.objects
    assert (record["outcome"], answer.status, answer.err) == (outcome, status, "")
    assert [step["name"] for step in record["steps"]] == ["extract", "align", "validate", "transform", "synthesize"]


def test_people_get_the_verdict_the_findings_and_the_rows_that_changed(shell):
    answer = shell("compare order.csv reply.csv")
    assert answer.lines[1].startswith("[EXCEPTIONS]")
    assert "reply.csv: “13.60”" in answer.lines
    assert "K-220 Ball bearing 6204 200 12.50 → 13.60 2,500.00 → 2,720.00 +220.00 changed" in answer.lines
    assert "Payment terms 30 days 14 days changed" in answer.lines
    assert "A-100" not in answer.out and "as they need no attention: Lines 1," in answer.out


def test_the_sample_has_exceptions(shell):
    record = shell.json(f"compare '{SAMPLES[0]}' '{SAMPLES[1]}'")
    assert {"unit_price", "line_added"} <= {item["field"] for item in record["result"]["differences"]}


def test_one_side_can_come_from_standard_input(shell, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(REPLY.replace(",", "\t").encode("utf-16"))))
    assert shell.json("compare order.csv -")["result"]["money"]["change"] == "220.00"


def test_another_kind_of_document_needs_as_order(shell):
    Path("bill.csv").write_text(REPLY.replace("Purchase Order\nOrder number", "Invoice\nInvoice number"))
    assert shell("compare order.csv bill.csv").status == 2
    assert shell("compare order.csv bill.csv --as order").status == 1


@pytest.mark.parametrize(
    ("command", "sentence"),
    [
        ("compare order.csv", "Missing argument"),
        ("compare - -", "Only one document"),
        ("compare order.csv reply.csv --as invoice", "Use `--as order` or `--as contract`"),
        ("compare order.csv reply.csv --model a --no-model", "not both"),
        ("compare order.csv reply.csv --report out.txt", "names no kind of report"),
        ("compare order.csv reply.csv --report no/out.md", "does not exist"),
        ("compare order.csv reply.csv --workspace order.csv", "order.csv"),
        ("compare order.csv sheet.xlsx --report sheet.xlsx", "one of the compared documents"),
        ("compar order.csv reply.csv", "Did you mean `tickclause compare`?"),
        ("order.csv gone.csv", "There is no file gone.csv"),
    ],
)
def test_a_wrong_call_gets_a_sentence_and_starts_no_run(shell, command, sentence):
    answer = shell(f"{command} --json")
    assert (answer.status, answer.out) == (2, "") and sentence in answer.err
    assert shell("history --json").objects == []


def test_a_report_is_announced_apart_from_the_json(shell):
    answer = shell("--report out.md compare order.csv reply.csv --json")
    assert answer.objects[0]["id"] in Path("out.md").read_text(encoding="utf-8")
    assert "out.md" in answer.err


def test_a_missing_model_gives_a_fallback_run_that_says_so(shell):
    record = shell.json("compare order.csv reply.csv --model gone.gguf")
    assert (record["mode"], record["outcome"]) == ("fallback", "exceptions")
    assert "gone.gguf" in record["notices"][0]


def test_a_document_cannot_steer_the_terminal(shell):
    Path("reply.csv").write_text(ORDER + "Z-900,[bold]Crate[/bold] \x1b[2J :smile:,2,45.00,90.00\n")
    out = shell("compare order.csv reply.csv").out
    assert "[bold]Crate[/bold]" in out and ":smile:" in out and "\x1b" not in out


def test_ctrl_c_leaves_a_cancelled_run(shell, monkeypatch):
    monkeypatch.setattr(Trace, "note", lambda trace, words: signal.raise_signal(signal.SIGINT))
    answer = shell("compare order.csv reply.csv --json")
    assert answer.status == 2 and answer.objects[0]["cancelled"]
    assert shell.json("history")["headline"] == "Cancelled"


def test_a_fault_of_our_own_is_no_verdict(shell, monkeypatch):
    monkeypatch.setattr(Service, "compare", lambda *given, **named: 1 / 0)
    answer = shell("compare order.csv reply.csv")
    assert answer.status == 2 and "fault of its own" in answer.err


def test_a_comparison_loads_no_qt_and_prints_on_an_ascii_console(shell, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = in_a_process("main(['compare', 'order.csv', 'reply.csv']); sys.exit('PySide6' in sys.modules)")
    assert done.returncode == 0 and b"12.50 -> 13.60" in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="the others always have a display")
def test_without_a_display_the_window_points_to_the_command(shell, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    answer = shell("order.csv reply.csv")
    assert answer.status == 2 and "tickclause compare OLD NEW" in answer.err
