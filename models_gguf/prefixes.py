"""Keeps the model's state after a prompt's fixed text on disk. A lost file only makes the next start slower."""

import contextlib
import mmap
from pathlib import Path

import numpy as np

from models_gguf.drafts import write_whole

KEPT_PREFIXES = 48  # every built-in question, with room for those of a user
_WORD = 8


def load(file: Path) -> memoryview | None:
    """None unless the file is whole: llama.cpp aborts on a short state, and would misread with a damaged one."""
    try:
        with file.open("rb") as stream:
            # Nothing is copied, as nothing is written. But ctypes takes only memory that could be.
            mapped = memoryview(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_COPY))
    except (OSError, ValueError):
        return None
    with contextlib.suppress(OSError):
        file.touch()  # the least recently used are the ones to go
    checksum, state = mapped[:_WORD], mapped[_WORD:]
    return state if state and checksum == _checksum(state) else None


def save(file: Path, state: memoryview) -> None:
    with contextlib.suppress(OSError):
        write_whole(file, _checksum(state), state)
        for stale in sorted(file.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-KEPT_PREFIXES]:
            stale.unlink()


def _checksum(state: memoryview) -> bytes:
    """A plain sum. A state is some 100 MB, and a CRC of it would take a twentieth of the call."""
    words = np.frombuffer(state, np.uint64, len(state) // _WORD)
    total = int(words.sum()) + int.from_bytes(state[words.nbytes :]) + len(state)
    return (total % (1 << 8 * _WORD)).to_bytes(_WORD)
