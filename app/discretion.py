"""With an encrypted workspace open, a fault is told without its message, which may quote a document.

A desktop keeps what a program writes to standard error in its own logs.
"""

import contextlib
import logging
import sys
import threading
import traceback
from collections.abc import Iterator

_STATE = {"is_on": False}


class _Bare(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        return bare(error) if error else f"{record.levelname} in {record.name}, line {record.lineno}"


def is_on() -> bool:
    return _STATE["is_on"]


def turn_on() -> None:
    _STATE["is_on"] = True
    if logging.lastResort:  # which prints while no logging is set up
        logging.lastResort.setFormatter(_Bare())
    sys.excepthook = lambda kind, error, trace: tell(error)
    threading.excepthook = lambda raised: tell(raised.exc_value or raised.exc_type())


@contextlib.contextmanager
def for_one_command() -> Iterator[None]:
    hooks = sys.excepthook, threading.excepthook
    try:
        yield
    finally:
        _STATE["is_on"] = False
        sys.excepthook, threading.excepthook = hooks
        if logging.lastResort:
            logging.lastResort.setFormatter(None)


def bare(error: BaseException) -> str:
    places = "".join(traceback.format_tb(error.__traceback__))
    return f"{places}{type(error).__name__} (its message is left out, as the workspace is encrypted)"


def tell(error: BaseException) -> None:
    print(bare(error), file=sys.stderr, flush=True)
