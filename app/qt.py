"""Starting Qt: its ways of not starting are put into sentences."""

import builtins
import contextlib
import os
import sys
from collections.abc import Iterator

from app.options import FAILED
from pipelines.errors import InputError

_INSTEAD = "Start Tickclause on a desktop, or use `tickclause compare OLD NEW`, which needs no window."


@contextlib.contextmanager
def qt_libraries(wanted: str) -> Iterator[None]:
    """Goes around an import of Qt, which on Linux needs libraries that pip does not bring."""
    try:
        yield
    except ImportError as error:
        raise InputError(f"{wanted} needs Qt, which cannot be loaded ({error}). Install what it names.") from error


def spare_imports() -> None:
    """After PySide's own import. It reads the source of every later module, for a `__feature__` that none uses."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def require_display() -> None:
    is_named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    if sys.platform not in ("win32", "darwin") and not is_named:
        raise InputError(f"There is no display to open the window on. {_INSTEAD}")


def explain_unusable_display() -> None:
    """Qt aborts the process when the display does not answer, and advises reinstalling."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    def log(kind: QtMsgType, context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg and "platform plugin" in message:
            print(f"The window cannot open on this display. {_INSTEAD}", file=sys.stderr, flush=True)
            os._exit(FAILED)  # Qt would abort as soon as this returns
        print(message, file=sys.stderr)

    qInstallMessageHandler(log)
