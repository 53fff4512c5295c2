"""The child process of `speed_window`: prints the clock when a window is painted, and when its service is ready.

Its argument is `empty`, or the arguments of `tickclause`. It imports nothing that either would not.
"""

import os
import sys
import time

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow


class Watch(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self._painted)  # by then its parts are painted too
        return False

    def _painted(self) -> None:
        print(time.time(), flush=True)
        self._wait()

    def _wait(self) -> None:
        if getattr(self._window, "is_ready", True):
            print(time.time(), flush=True)
            os._exit(0)
        QTimer.singleShot(5, self._wait)


def main() -> None:
    run = QApplication.exec

    def watched_run() -> int:
        Watch(next(each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)))
        return run()

    QApplication.exec = staticmethod(watched_run)
    if sys.argv[1:] == ["empty"]:
        app, window = QApplication([]), QMainWindow()
        window.show()
        app.exec()
    else:
        from app.main import main as tickclause

        sys.exit(tickclause())


if __name__ == "__main__":
    main()
