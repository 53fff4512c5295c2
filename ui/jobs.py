"""The one job runner: work happens in other threads, and its news arrives in the window's."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from pipelines.service.errors import USER_ERRORS

Result = TypeVar("Result")
CANCELLED = "Cancelled."
_PAINTING_SECONDS = 0.15  # work waits no longer for the window
_QUIET_MILLISECONDS = 4
_log = logging.getLogger(__name__)


class Job:
    def __init__(self, send: Callable[["Job", Callable[[], object]], None], failed: Callable[[str], object]) -> None:
        self.cancel = threading.Event()
        self.is_dropped = False
        self.future: Future[None] | None = None
        self._send, self._failed = send, failed
        self._task: Callable[[], None] = lambda: None

    def post(self, call: Callable[[], object]) -> None:
        """Have the window's thread make this call, unless the job is dropped by then."""
        self._send(self, call)

    def show(self, call: Callable[[], object]) -> None:
        """`post`, for a call that fills a page. The work pauses until that is painted."""
        painted = threading.Event()
        self.post(call)
        self.post(partial(_set_after_paint, painted))
        _await_paint(painted)

    def stop(self) -> None:
        """Ask the work to end. Its result or failure still arrives."""
        self.cancel.set()
        if self.future and not self.future.done() and self.future.cancel():
            self.fail(CANCELLED)

    def drop(self) -> None:
        """Stop the work, and hear no more of it: its view was replaced."""
        self.is_dropped = True
        self.stop()

    def fail(self, sentence: str) -> None:
        self.post(partial(self._failed, sentence))

    def _run(self) -> None:
        self._task()

    def _let_go(self) -> None:
        """Its calls may hold the last reference to a widget, whose end in another thread can crash the program."""
        self._task, self._failed = lambda: None, lambda sentence: None


class Jobs(QObject):
    ended = Signal()  # after each job's last news
    _sent = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # The service lets only one thread at a time start runs or manage models.
        self._in_turn = ThreadPoolExecutor(1, "run")
        self._beside = ThreadPoolExecutor(3, "read")
        self._open: dict[Job, bool] = {}  # and whether it waits its turn
        self._last_write: Future[None] | None = None
        self._is_closed = False
        self._sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_idle(self) -> bool:
        return not self._open

    @property
    def is_turn_taken(self) -> bool:
        return any(in_turn and job.future and not job.future.done() for job, in_turn in self._open.items())

    def start(
        self,
        work: Callable[[Job], Result],
        done: Callable[[Result], object],
        failed: Callable[[str], object],
        in_turn: bool = False,
    ) -> Job:
        """`failed` gets a sentence for the user. Runs and work on models must wait their turn."""
        job = Job(self._sent.emit, failed)
        if not self._is_closed:
            self._open[job] = in_turn
            _set_after_paint(painted := threading.Event())  # what starts work also changes the view
            job._task = partial(_perform, job, work, done, self._last_write, painted)
            job.future = (self._in_turn if in_turn else self._beside).submit(job._run)
            job.future.add_done_callback(lambda _: self._sent.emit(job, None))
        return job

    def write(
        self, work: Callable[[Job], Result], done: Callable[[Result], object], failed: Callable[[str], object]
    ) -> None:
        """All later work waits for this, so marks reach the history in order and a report has every one."""
        self._last_write = self.start(work, done, failed).future

    def close(self) -> None:
        """Cancel all work and wait for it, so that a cancelled run or a decision still reaches the history."""
        self._is_closed = True
        for job in self._open:
            job.is_dropped = True
            job.cancel.set()
        self._in_turn.shutdown()
        self._beside.shutdown()

    def _deliver(self, job: Job, call: Callable[[], object] | None) -> None:
        if call is None:
            del self._open[job]
            job._let_go()
            self.ended.emit()
        elif not job.is_dropped:
            call()


def _set_after_paint(painted: threading.Event) -> None:
    """Painting beside a busy thread takes thrice as long, so work waits for this.

    A closed dialog or a new message can be painted some turns later. A timer that is on time shows that all is done.
    """
    due = time.perf_counter() + 2 * _QUIET_MILLISECONDS / 1000

    def look() -> None:
        if time.perf_counter() < due:
            painted.set()
        elif not painted.is_set():
            _set_after_paint(painted)

    QTimer.singleShot(_QUIET_MILLISECONDS, look)


def _await_paint(painted: threading.Event) -> None:
    painted.wait(_PAINTING_SECONDS)
    painted.set()  # ends the looking


def _perform(
    job: Job,
    work: Callable[[Job], Result],
    done: Callable[[Result], object],
    after: Future[None] | None,
    painted: threading.Event,
) -> None:
    _await_paint(painted)
    wait([after] if after else [])
    try:
        result = work(job)
    except USER_ERRORS as error:
        job.fail(str(error))
    except Exception as error:
        if job.cancel.is_set():
            job.fail(CANCELLED)
        else:
            _log.exception("A job failed")
            job.fail(f"Tickclause met a fault of its own ({type(error).__name__}: {error}). Your files are unchanged.")
    else:
        job.post(partial(done, result))
