"""Keeps the model's state after a prompt's fixed text on disk. A lost file only makes the next start slower."""

import contextlib
import os
import zlib
from pathlib import Path

KEPT_PREFIXES = 48  # every built-in question, with room for those of a user


def load(file: Path) -> bytes | None:
    """None unless the file is whole: llama.cpp aborts on a short state, and would misread with a damaged one."""
    try:
        with file.open("rb", buffering=0) as stream:
            checksum, state = stream.read(4), stream.readall()
    except OSError:
        return None
    with contextlib.suppress(OSError):
        file.touch()  # the least recently used are the ones to go
    return state if state and checksum == _checksum(state) else None


def save(file: Path, state: memoryview) -> None:
    draft = file.with_suffix(f".{os.getpid()}")
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as stream:
                stream.writelines((_checksum(state), state))
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
        for stale in sorted(file.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-KEPT_PREFIXES]:
            stale.unlink()


def _checksum(state: bytes | memoryview) -> bytes:
    return zlib.crc32(state).to_bytes(4)
