"""Runs through the real 135M model. It is tiny, so these test the mechanics and not its answers."""

import os
import signal
import threading

import pytest

from models_gguf.child import Child
from tests.trade.orders import differences, mail, misplaced_quotes, order, source

ORDERS = source(order()), source(mail("K-220: 200 at 13.60 each. The other items are as ordered."))
OPEN = source(order()), source(mail("Of M-310 we hold 35, or 38 at a pinch. The other items are as ordered."))
DEARER = {("unit_price", "K-220", "12.50", "13.60")}


def test_a_repeated_run_makes_no_model_call_even_after_a_restart(open_service, gguf):
    service = open_service(gguf)
    first = service.compare(*OPEN)
    asked = first.step("extract")
    assert first.mode == "model" and first.model.sha256 and asked.model_calls and asked.tokens
    assert first.outcome != "clear" and misplaced_quotes(first) == []
    for again in (service.compare(*OPEN), open_service(gguf).compare(*OPEN)):
        step = again.step("extract")
        assert (step.model_calls, step.tokens, again.result) == (0, 0, first.result)
        assert [(call.reply, call.cached) for call in step.calls] == [(call.reply, True) for call in asked.calls]


def test_a_check_is_kept_for_the_model_and_the_wording(open_service, gguf):
    service = open_service(gguf)
    (folder := service.workspace / "packs" / "compare-orders").mkdir(parents=True)
    (folder / "questions.yaml").write_text(
        "sky: {instruction: Answer., prompt: '{{ text }}', fields: {is: {choices: [blue]}}, examples: [],"
        " checks: [{given: {text: The sky}, answer: {is: blue}}]}"
    )
    for other in ("review-contracts", "extract-documents", "run-tasks"):
        folder.with_name(other).mkdir()
        (folder.with_name(other) / "questions.yaml").write_text("{}")
    checks = service.models.check(None, lambda *progress: None, threading.Event())
    check = checks["sky"]
    assert (check.right, check.cases) == (1, 1) and check.threshold
    library = open_service(gguf).models.library
    assert list(library.checks(library.find(str(gguf))).values()) == list(checks.values())


@pytest.mark.parametrize("size", [0, 4096, None], ids=["empty", "cut short", "missing"])
def test_a_corrupt_model_gives_a_fallback_run_that_says_so(open_service, gguf, tmp_path, size):
    if size is not None:
        with gguf.open("rb") as file:
            (tmp_path / "broken.gguf").write_bytes(file.read(size))
    record = open_service(tmp_path / "broken.gguf").compare(*ORDERS)
    assert (record.mode, record.outcome, differences(record)) == ("fallback", "exceptions", DEARER)
    assert "fallback run" in record.notices[0] and "No model is in use" not in record.notices[0]


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize(("fate", "words"), [("SIGKILL", "stopped unexpectedly"), ("SIGSTOP", "not answer in time")])
def test_a_killed_or_hung_model_costs_one_run_only(open_service, gguf, monkeypatch, fate, words):
    service, send = open_service(gguf), Child._send

    def send_to_a_failing_worker(child, request):
        if "complete" not in request:
            return send(child, request)
        os.kill(child.pid, signal.SIGSTOP)  # so that it cannot answer first
        send(child, request)
        return os.kill(child.pid, getattr(signal, fate))

    service.models.at_hand(None, threading.Event())  # loaded before the time limit is cut
    with monkeypatch.context() as patch:
        patch.setattr(Child, "_send", send_to_a_failing_worker)
        patch.setattr(service.models.runtime, "timeout", 1)
        record = service.compare(*OPEN)
    assert record.mode == "fallback" and record.outcome in ("exceptions", "needs_review")
    assert words in record.notices[0] and service.models.runtime.worker.pid is None
    assert service.compare(source(order()), source(order())).mode == "model"
