"""Collects garbage in the window's thread only. Python would do it in any, and Qt's objects must end in their own."""

import gc

from PySide6.QtCore import QObject, QTimer

_MILLISECONDS = 50
# A collection stops every thread, so the young ones are small and the full ones rare.
_NEW_OBJECTS, _YOUNG_PER_FULL = 10_000, 200


def collect_here(owner: QObject) -> None:
    gc.disable()
    timer = QTimer(owner, interval=_MILLISECONDS)
    timer.timeout.connect(_collect)
    timer.start()


def _collect() -> None:
    new, _, young = gc.get_count()
    if new > _NEW_OBJECTS:
        gc.collect(2 if young > _YOUNG_PER_FULL else 1)
