"""The log cannot tell a run that goes on from one that was killed, but a lock ends with its holder."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from storage.errors import StorageError
from storage.lock import locked


@contextlib.contextmanager
def alive(workspace: Path, run: str) -> Iterator[None]:
    sign = _sign(workspace, run)
    try:
        with contextlib.ExitStack() as held:
            with contextlib.suppress(StorageError):  # the run is about to meet the same fault, and says it better
                held.enter_context(locked(sign, 0))
            yield
    finally:
        with contextlib.suppress(OSError):
            sign.unlink()


def is_alive(workspace: Path, run: str) -> bool:
    """It clears away the sign of a killed run."""
    with contextlib.suppress(StorageError, OSError):
        if run.isalnum() and (sign := _sign(workspace, run)).exists():
            with locked(sign, 0) as is_free:
                if not is_free:
                    return True
            sign.unlink()
    return False


def _sign(workspace: Path, run: str) -> Path:
    return workspace / f"run-{run}.lock"
