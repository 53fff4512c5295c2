"""Loads what the window needs after its first paint, in pieces so small that it goes on taking input."""

import contextlib
import importlib
import threading
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from pipelines.language.words import tr_list

if TYPE_CHECKING:
    from ui.window import Window

Step = Callable[[], object]
# These take long, and are imported in another thread. They must not use Qt, whose classes are made on first use.
FIRST_BESIDE = ("pipelines.service.service", "pipelines.trade.order", "pipelines.trade.paper")
LATER_BESIDE = (
    "pipelines.service.approvals",
    "pipelines.service.pack_forms",
    "pipelines.service.rulebook",
    "pipelines.trade.papers.doubts",
    "pipelines.trade.slim",
    "pipelines.health.report",
)
# Each is a step in the window's thread.
FIRST = ("ui.parts.run_view", "ui.redline.view", "ui.compare.page", "ui.workspace.session")
LATER = (
    "ui.history_page",
    "ui.review.view",
    "ui.review.page",
    "ui.settings_page",
    "ui.match.forms",
    "ui.match.actions",
    "ui.match.invoices",
    "ui.match.page",
    "ui.tasks.page",
    "ui.rules.form",
    "ui.rules.desk",
    "ui.health.page",
    "ui.ask.talk",
)
_PAUSE_MILLISECONDS = 5  # with none, a step could come before the input that waits


class Loading(QObject):
    """Imports the modules `beside` in a thread, then takes one step in each turn of the event loop."""

    failed = Signal(object)  # the exception
    _imported = Signal()

    def __init__(
        self, parent: QObject, beside: Iterable[str], steps: Iterable[Step], is_busy: Callable[[], bool] = bool
    ) -> None:
        super().__init__(parent)
        self._beside, self._steps, self._is_busy = list(beside), iter(steps), is_busy
        self._has_begun = False
        self._timer = QTimer(self, interval=_PAUSE_MILLISECONDS)
        self._timer.timeout.connect(self._step)
        self._imported.connect(self._timer.start, Qt.ConnectionType.QueuedConnection)

    def begin(self) -> None:
        if not self._has_begun:
            self._has_begun = True
            threading.Thread(target=self._import, name="load").start()

    def _import(self) -> None:
        with contextlib.suppress(Exception):  # the step that needs the module meets it again
            for name in self._beside:
                importlib.import_module(name)
            tr_list("")  # reads the translation, of which the first paint needed only a few words
        with contextlib.suppress(RuntimeError):  # the window was closed meanwhile
            self._imported.emit()

    def _step(self) -> None:
        if self._is_busy():
            return
        try:
            next(self._steps, self._timer.stop)()
        except Exception as error:
            self._timer.stop()
            self.failed.emit(error)


def imports(names: Iterable[str]) -> Iterator[Step]:
    return (partial(importlib.import_module, name) for name in names)


def prepare_pages(window: "Window") -> None:
    """So that no page is slow on its first visit. It waits while there is work, which would slow each step.

    A step that fails ends this quietly: the page's first visit meets the same fault, and tells of it.
    """
    steps = chain(imports(LATER), window.preparations())
    Loading(window, LATER_BESIDE, steps, lambda: not window.context.jobs.is_idle).begin()
