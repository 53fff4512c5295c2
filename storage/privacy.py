"""A workspace's files are open to their owner alone, or to one group if its folder says so on purpose."""

import contextlib
import os
import re
import shutil
import stat
import sys
from collections.abc import Iterator
from pathlib import Path

from storage.errors import StorageError

_SHARED = stat.S_ISGID | stat.S_IRWXG  # as `chmod 2770` sets: no common umask gives both by accident
_FILES = re.compile(
    r"history\.(sqlite.*|id)|(history|ledger|packs|run-\w+)\.lock|window\.ini.*|clean-up-due\.json|\.(backup|report)-.*"
)
_FOLDERS = ("packs", "backups", "exports", ".draft")
_CLUTTER = (".DS_Store", "desktop.ini", "lost+found", ".tickclause-backup")
_NO_GROUPS = "On Windows, the folder's Security tab says who may open a workspace."


def is_shared(folder: Path) -> bool:
    try:
        return folder.stat().st_mode & _SHARED == _SHARED
    except OSError:
        return False


def group_of(folder: Path) -> str | None:
    """The group that it is shared with."""
    if sys.platform == "win32" or not is_shared(folder):
        return None
    try:
        return folder.group()
    except KeyError:
        return str(folder.stat().st_gid)


def make_file(path: Path) -> Path:
    """Empty, and never open to others for a moment. One that exists is not touched."""
    if not path.exists():
        with contextlib.suppress(FileExistsError):
            path.touch(0o600, exist_ok=False)
        _guard(path, is_shared(path.parent))
    return path


def make_folder(path: Path) -> Path:
    path.mkdir(0o700, exist_ok=True)
    _guard(path, is_shared(path.parent))
    return path


def guard(folder: Path) -> None:
    """Sets the modes that are ours to set. A folder that also holds other things keeps its own."""
    with contextlib.suppress(OSError):
        shared = is_shared(folder)
        if _is_only_ours(folder):
            _guard(folder.resolve(), shared)
        for path in _own(folder):
            _guard(path, shared)


def share(folder: Path, group: str | None) -> None:
    """With None, it is its owner's alone again."""
    if sys.platform == "win32":
        raise StorageError(_NO_GROUPS)
    if not _is_only_ours(folder):
        raise StorageError(f"{folder} holds more than a workspace, so its permissions are left to you.")
    try:
        if group:
            shutil.chown(folder, group=int(group) if group.isdecimal() else group)
            for path in _own(folder):
                if path.lstat().st_gid != (wanted := folder.stat().st_gid):
                    os.lchown(path, -1, wanted)
        folder.chmod(0o700 | _SHARED if group else 0o700)
    except (LookupError, OverflowError) as error:
        raise StorageError(f"This computer has no group “{group}”. Ask its administrator to make one.") from error
    except OSError as error:
        raise StorageError(
            f"Who may open {folder} cannot be changed ({error.strerror}). You must own it and be in the group."
        ) from error
    guard(folder)


def is_own_name(name: str) -> bool:
    return bool(_FILES.fullmatch(name)) or name in _FOLDERS


def _is_only_ours(folder: Path) -> bool:
    paths = (path for path in folder.iterdir() if not path.name.endswith(_CLUTTER))
    return not folder.stat().st_mode & stat.S_ISVTX and all(is_own_name(path.name) for path in paths)


def _own(folder: Path) -> Iterator[Path]:
    is_only_ours = _is_only_ours(folder)
    for path in folder.iterdir():
        if is_own_name(path.name):
            yield path
        # In a folder of the user's, `backups` and `exports` may be theirs too.
        if path.name in _FOLDERS and not path.is_symlink() and (is_only_ours or path.name == "packs"):
            yield from path.rglob("*")


def _guard(path: Path, shared: bool) -> None:
    """The owner's own rights stay, so that what was made read-only remains so."""
    with contextlib.suppress(OSError):  # another user's file, or a disk without modes
        found = path.lstat().st_mode
        mode = found & stat.S_IRWXU
        if shared:
            mode |= mode >> 3 | (stat.S_ISGID if stat.S_ISDIR(found) else 0)
        if sys.platform != "win32" and not stat.S_ISLNK(found) and mode != stat.S_IMODE(found):
            path.chmod(mode)
