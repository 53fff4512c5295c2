import threading
from collections.abc import Iterator

import pytest
from PySide6.QtCore import QObject

from pipelines.errors import InputError
from ui.jobs import CANCELLED, Jobs


@pytest.fixture
def jobs(qapp) -> Iterator[Jobs]:
    owner = QObject()
    made = Jobs(owner)
    yield made
    made.close()


def test_work_runs_elsewhere_and_its_result_arrives_in_the_windows_thread(qtbot, jobs):
    heard = []
    jobs.start(
        lambda job: threading.current_thread(), lambda ran: heard.extend([ran, threading.current_thread()]), print
    )
    qtbot.waitUntil(lambda: jobs.is_idle)
    assert [thread is threading.main_thread() for thread in heard] == [False, True]


@pytest.mark.parametrize(
    ("error", "sentence"),
    [(InputError("Ask for a new copy."), "Ask for a new copy."), (KeyError("x"), "Tickclause met")],
)
def test_a_failure_arrives_as_a_sentence(qtbot, jobs, error, sentence):
    def fail(job):
        raise error

    heard = []
    jobs.start(fail, print, heard.append)
    qtbot.waitUntil(lambda: jobs.is_idle)
    assert heard[0].startswith(sentence)


def test_work_pauses_while_what_it_shows_is_painted(qtbot, jobs, monkeypatch):
    monkeypatch.setattr("ui.jobs._PAINTING_SECONDS", 60)
    heard = []
    jobs.start(lambda job: [job.show(lambda: heard.append("shown")), heard.append("went on")], len, print)
    qtbot.waitUntil(lambda: jobs.is_idle)
    assert heard == ["shown", "went on"]


def test_a_dropped_job_is_not_heard_even_if_it_had_finished(qtbot, jobs):
    heard = []
    job = jobs.start(lambda job: job.post(lambda: heard.append("news")), heard.append, heard.append)
    job.future.result()
    job.drop()
    qtbot.waitUntil(lambda: jobs.is_idle)
    assert heard == []


def test_a_job_that_waits_its_turn_is_cancelled_without_waiting(qtbot, jobs):
    heard = []
    jobs.start(lambda job: job.cancel.wait(), print, print, in_turn=True)
    jobs.start(lambda job: "ran", heard.append, heard.append, in_turn=True).stop()
    qtbot.waitUntil(lambda: heard == [CANCELLED])
    assert jobs.is_turn_taken


def test_what_a_job_holds_ends_in_the_windows_thread(qtbot, jobs):
    class Held:
        def __call__(self, *given):
            pass

        def __del__(self):
            ended_in.append(threading.current_thread())

    ended_in = []
    for _ in range(20):
        jobs.start(Held(), Held(), Held())
    qtbot.waitUntil(lambda: jobs.is_idle)
    assert ended_in == [threading.main_thread()] * 60
