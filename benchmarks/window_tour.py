"""The child process of `speed_window`: does every task in the real window, and prints each one's longest stall.

Its arguments are the folder of documents that `speed_window` writes, and those of `tickclause`.
"""

import json
import os
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPushButton

from app.main import main as tickclause
from ui.front import TITLES
from ui.window import Window

TICK_MILLISECONDS = 2
QUIET_SECONDS = 0.15  # a page may go on in a timer after its work
PREPARING_SECONDS = 2.0  # about what a user takes to find a file
Act = tuple[str, Callable[[], object]]


class Tour(QObject):
    """Takes the next act whenever the window has come to rest."""

    def __init__(self, window: Window, acts: Iterator[Act]) -> None:
        super().__init__(window)
        self.stalls: dict[str, float] = {}
        self.task, self._window, self._acts = "Start: loading", window, acts
        self._last = time.perf_counter()
        self._rest_at = self._last + PREPARING_SECONDS
        self._timer = QTimer(self, interval=TICK_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        window.painted.connect(self._begin, Qt.ConnectionType.QueuedConnection)

    def note(self, seconds: float) -> None:
        self.stalls[self.task] = max(seconds, self.stalls.get(self.task, 0))

    def _begin(self) -> None:
        if not self._timer.isActive():
            self._last = time.perf_counter()
            self._timer.start()

    def _tick(self) -> None:
        now = time.perf_counter()
        self.note(now - self._last)
        self._last = now
        if not self._window.is_ready:
            self._rest_at = now + PREPARING_SECONDS
        elif not self._window.context.jobs.is_idle:
            self._rest_at = max(self._rest_at, now + QUIET_SECONDS)
        elif now > self._rest_at:
            self._go_on()

    def _go_on(self) -> None:
        try:
            self.task, act = next(self._acts, (self.task, self._end))
            act()
        except Exception:  # Qt would print it and carry on
            traceback.print_exc()
            os._exit(1)
        self._rest_at = time.perf_counter() + QUIET_SECONDS

    def _end(self) -> None:
        self._timer.stop()
        print(json.dumps(self.stalls))
        self._window.close()


def acts(window: Window, folder: Path) -> Iterator[Act]:
    def visit(title: str) -> Callable[[], object]:
        return window.sidebar.buttons[TITLES.index(title)].click

    for title in (*TITLES[1:], TITLES[0]):
        yield f"First visit: {title}", visit(title)
    yield from _comparisons(window, folder)
    yield "Review", visit("Review")
    yield from _reviews(window, folder)
    yield "Match: the sample week", visit("Match")
    yield from _matches(window, folder)
    yield "Other tasks", visit("Other tasks")
    for row in range(window.tasks.intake.list.count()):
        yield "Other tasks", partial(window.tasks.intake.list.setCurrentRow, row)
        yield "Other tasks", window.tasks.intake.sample.click
        assert window.tasks.record and window.tasks.record.outcome != "failed"
        yield "Other tasks", partial(window.tasks.setCurrentWidget, window.tasks.intake)
    yield "History", visit("History")
    yield "Verify the log", window.history.verify.click
    yield "Health", visit("Health")


def _comparisons(window: Window, folder: Path) -> Iterator[Act]:
    page = window.compare
    for task, act in (
        ("Compare orders", page.intake.sample.click),
        ("Redline", page.intake.contract_sample.click),
        ("Redline of 40,000 words", partial(window.open_files, [folder / "old.docx", folder / "new.docx"])),
    ):
        yield task, page.clear
        yield task, act
        assert page.record and page.record.outcome != "failed", task
        yield from _exports(f"{task}: exports", window, page.result.export, folder)


def _reviews(window: Window, folder: Path) -> Iterator[Act]:
    page = window.review
    yield "Review", page.intake.sample.click
    assert page.record and page.record.outcome != "failed"
    yield from _exports("Review: exports", window, page.result.export, folder)
    yield from _requests(window, "what is the governing law?", "what can you do?")
    yield "Review of a folder", partial(page.take, [folder / "contracts"])
    assert page.portfolio.isVisible()


def _matches(window: Window, folder: Path) -> Iterator[Act]:
    page = window.match
    yield "Match: the sample week", page.desk.intake.sample.click
    assert (before := len(page.clerk.books.queue))
    yield from _exports("Match: exports", window, page.desk.export, folder)
    yield "Match: 200 documents", partial(page.take, [folder / "week"])
    assert len(page.clerk.books.queue) > before
    yield from _exports("Match: exports", window, page.desk.export, folder, 2)
    yield from _requests(window, "which invoices are on hold?")


def _requests(window: Window, *requests: str) -> Iterator[Act]:
    for request in requests:
        window.ask.field.setText(request)
        yield "Ask", window.ask.field.returnPressed.emit
    yield "Ask", window.ask.escape


def _exports(task: str, window: Window, owner: QPushButton, folder: Path, most: int = 99) -> Iterator[Act]:
    """The choices in the button's menu."""
    yield task, owner.menu().aboutToShow.emit
    for choice in owner.menu().actions()[:most]:
        if choice.isEnabled() and not choice.isSeparator():
            yield task, choice.trigger
            dialog = next(each for each in window.findChildren(QFileDialog) if each.isVisible())
            target = folder / f"export {time.time_ns()}.{dialog.defaultSuffix()}"
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(target))
            yield task, dialog.accept
            assert target.exists(), (choice.text(), window.context.messages.sentence.text())


def main() -> None:
    folder, run = Path(sys.argv[1]), QApplication.exec

    def toured_run() -> int:
        window = next(each for each in QApplication.topLevelWidgets() if isinstance(each, Window))
        Tour(window, acts(window, folder))
        return run()

    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)  # the system's cannot be filled in
    QApplication.exec = staticmethod(toured_run)
    sys.exit(tickclause(sys.argv[2:]))


if __name__ == "__main__":
    main()
