"""Opens the window."""

from __future__ import annotations

import contextlib
import gc
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QApplication

from pipelines.language import words
from ui import loading
from ui.garbage import collect_here
from ui.language import take_language
from ui.theme import LIGHT
from ui.window import Window

if TYPE_CHECKING:
    from pipelines.service.service import Service
    from ui.workspace.session import Opener

_SWITCH_SECONDS = 0.00005  # painting calls into Python hundreds of times, and each call waits this long for a busy run
_UNPAINTED_MILLISECONDS = 500  # a window that starts minimised is not painted


def _plain_service(folder: Path, passphrase: str | None) -> Service:
    from pipelines.service.service import Service

    return Service(folder, None, passphrase)


def open_window(
    service: Service | Path,
    files: list[Path],
    samples: tuple[Path, Path],
    contract_samples: tuple[Path, Path] | None = None,
    review_sample: Path | None = None,
    week_sample: Path | None = None,
    opener: Opener = _plain_service,
    passphrase: str | None = None,
    language: str | None = None,
    chinese_samples: tuple[Path, Path] | None = None,
) -> int:
    """Runs until the window is closed, and returns the exit status. Given a folder, `opener` makes its service.

    A Chinese window compares the two contracts of `chinese_samples`, and reviews the second.
    """
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Tickclause")
    take_language(language)
    app.setWindowIcon(_icon())
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would not run inside Qt's loop
    sys.setswitchinterval(_SWITCH_SECONDS)
    collect_here(app)
    app.setQuitOnLastWindowClosed(False)  # another workspace's window may follow

    def make_window(source: Service | Path) -> Window:
        if chinese_samples and words.language() == words.CHINESE:
            return Window(source, samples, chinese_samples, chinese_samples[1], week_sample)
        return Window(source, samples, contract_samples, review_sample, week_sample)

    window = make_window(service if isinstance(service, Path) else service.workspace)
    window.closed_early.connect(partial(app.exit, 0))
    if files:
        window.open_files(files)
    with contextlib.ExitStack() as ending:

        def open_workspace() -> None:
            from ui.workspace.session import Session

            session = ending.enter_context(contextlib.closing(Session(opener, make_window)))
            session.ended.connect(app.quit)
            session.shown.connect(loading.prepare_pages)
            session.take_over(window, service, passphrase)

        return _run(app, window, open_workspace)


def _run(app: QApplication, window: Window, open_workspace: Callable[[], None]) -> int:
    """The window is painted first, and all else is loaded behind it."""
    steps = [*loading.imports(loading.FIRST), gc.freeze, open_workspace]  # no collection need look at the code again
    load, faults = loading.Loading(app, loading.FIRST_BESIDE, steps), list[Exception]()
    load.failed.connect(faults.append)
    load.failed.connect(lambda: app.exit())
    window.painted.connect(load.begin, Qt.ConnectionType.QueuedConnection)
    QTimer.singleShot(_UNPAINTED_MILLISECONDS, load, load.begin)
    window.show()
    window.activateWindow()
    status = app.exec()
    if faults:
        raise faults[0]
    return status


def _icon() -> QIcon:
    picture, tick = QPixmap(128, 128), QPainterPath()
    picture.fill(Qt.GlobalColor.transparent)
    tick.moveTo(34, 68)
    tick.lineTo(55, 89)
    tick.lineTo(95, 42)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(LIGHT.button))
        painter.drawRoundedRect(QRectF(4, 4, 120, 120), 26, 26)
        painter.strokePath(tick, QPen(QColor("white"), 14))
    return QIcon(picture)
