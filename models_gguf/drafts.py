"""Writes a file of the library so that another program never sees it half written."""

import os
from pathlib import Path


def write_whole(file: Path, *parts: bytes | memoryview) -> None:
    draft = file.with_suffix(f".{os.getpid()}")
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        with draft.open("wb") as stream:
            stream.writelines(parts)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
