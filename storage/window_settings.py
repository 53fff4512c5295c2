"""Takes names and paths out of the window's settings. It works without Qt, which the command line does not load."""

import re
from collections.abc import Callable
from pathlib import Path

from storage.folder import PLAIN_CHOICES

_PATHS = re.compile(rb"(recent|folder)=")
_LAYOUT = re.compile(rf'\[\w+\]|(\w+\\)*{PLAIN_CHOICES}=\w*|[\w\\]+="?@ByteArray\(.*'.encode())


def forget_recent_files(workspace: Path) -> None:
    _keep(workspace, lambda line: not _PATHS.match(line))


def keep_layout_only(workspace: Path) -> None:
    _keep(workspace, _LAYOUT.fullmatch)


def _keep(workspace: Path, may_stay: Callable[[bytes], object]) -> None:
    path = workspace / "window.ini"
    lines = path.read_bytes().splitlines() if path.is_file() else []
    if (kept := list(filter(may_stay, lines))) != lines:
        path.write_bytes(b"".join(line + b"\n" for line in kept))
