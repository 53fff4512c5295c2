"""Opens the window."""

import contextlib
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QApplication

from pipelines.service.service import Service
from ui.language import take_language
from ui.theme import LIGHT
from ui.window import Window
from ui.workspace.session import Opener, Session


def open_window(
    service: Service | Path,
    files: list[Path],
    samples: tuple[Path, Path],
    contract_samples: tuple[Path, Path] | None = None,
    review_sample: Path | None = None,
    week_sample: Path | None = None,
    opener: Opener = lambda folder, passphrase: Service(folder, None, passphrase),
    passphrase: str | None = None,
    language: str | None = None,
) -> int:
    """Runs until the window is closed, and returns the exit status. Given a folder, `opener` makes its service."""
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Tickclause")
    take_language(language)
    app.setWindowIcon(_icon())
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would not run inside Qt's loop
    sys.setswitchinterval(0.001)  # painting calls into Python often, and must not queue behind a busy run
    app.setQuitOnLastWindowClosed(False)  # another workspace's window may follow
    session = Session(opener, lambda opened: Window(opened, samples, contract_samples, review_sample, week_sample))
    session.ended.connect(app.quit)
    with contextlib.closing(session):
        session.start(service, passphrase, files)
        return app.exec()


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
