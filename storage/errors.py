"""What can go wrong with a workspace. The message is a sentence for the user."""

import errno
from pathlib import Path


class StorageError(Exception):
    """The workspace cannot be opened, read or written."""


class PassphraseError(StorageError):
    """The passphrase is missing or wrong."""


class BackupPassphraseError(PassphraseError):
    """That of a backup, which may differ from the workspace's."""


class UnreadableError(StorageError):
    """The history is damaged, missing, newer or not ours. It was left as it is."""


class UnsoundBackupError(StorageError):
    """The file is whole, but the log was already altered when it was backed up."""


class DiskFullError(StorageError):
    pass


class ReadOnlyError(StorageError):
    pass


class ReplacedError(StorageError):
    """The history was restored or encrypted since it was opened, so what was read from it no longer holds."""


def unreadable(path: Path, how: str) -> UnreadableError:
    return UnreadableError(
        f"The history in {path} {how}. It was left as it is. Restore a backup, or choose another workspace."
    )


def disk_full(folder: Path) -> DiskFullError:
    return DiskFullError(
        f"The disk that holds {folder} is full, so this was not saved. What was saved before is safe. "
        "Make room, then try again."
    )


def read_only(folder: Path) -> ReadOnlyError:
    return ReadOnlyError(
        f"The workspace {folder} cannot be written. Its history can be read, but nothing can be run or changed, "
        "since that could not be recorded."
    )


def explained(error: BaseException, path: Path) -> StorageError:
    """For what SQLite or the system said of this file."""
    code = str(getattr(error, "sqlite_errorname", ""))
    if code == "SQLITE_FULL" or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
        is_draft = path.parent.name.startswith((".draft", ".backup-"))  # a folder that the user never sees
        return disk_full(path.parent.parent if is_draft else path.parent)
    if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return unreadable(path, f"is damaged ({error})")
    if code.startswith("SQLITE_BUSY"):
        return StorageError(f"{path} is locked by another Tickclause. Try again when that has finished.")
    if code.startswith("SQLITE_IOERR"):
        return StorageError(f"{path} cannot be used: {error}. The disk may be full, failing or disconnected.")
    return StorageError(
        f"{path} cannot be used: {getattr(error, 'strerror', None) or error}. "
        "Check the disk and its permissions, or choose another workspace."
    )
