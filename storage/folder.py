"""The files of a workspace, and the one way in which its history is replaced by another."""

import contextlib
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from storage import cipher, privacy
from storage.errors import ReadOnlyError, StorageError, explained, read_only
from storage.lock import locked

FILE_NAME = "history.sqlite"
JOURNAL = f"{FILE_NAME}-journal"
SYSTEM = "win32" if sys.platform == "win32" else "unix"  # SQLite's name for its way to files
_LOCK = "history.lock"  # every transaction shares it, and whoever replaces the history holds it alone
STAMP = "history.id"  # changes when the history is replaced, and shows that there has been one
_DRAFT = ".draft"
BACKUP_DRAFT, BACKUP_SUFFIX = ".backup-", ".tickclause-backup"
PLAIN_CHOICES = "(appearance|order|steps|view|zoom)"  # what an encrypted workspace lets window.ini keep, with sizes
_SIGNS_OF_USE = (STAMP, "ledger.lock", "window.ini", "backups", "exports", "packs")


def make(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"The workspace {folder} cannot be made ({error.strerror}). Choose another.") from error
    if not os.access(folder, os.X_OK) or not (os.access(folder / FILE_NAME, os.R_OK) or is_missing(folder)):
        raise StorageError(f"You may not open the workspace {folder}. Ask its owner to share it, or choose another.")


def is_missing(folder: Path) -> bool:
    return not os.path.lexists(folder / FILE_NAME)


def is_new(folder: Path) -> bool:
    """Packs may be put into a workspace before its first use, but no empty file comes with them."""
    if is_missing(folder):
        return not (folder / STAMP).exists()
    return not size(folder) and not any((folder / name).exists() for name in _SIGNS_OF_USE)


def size(folder: Path) -> int:
    return (folder / FILE_NAME).stat().st_size if (folder / FILE_NAME).is_file() else 0


def is_encrypted(folder: Path) -> bool:
    return cipher.salt_of(folder / FILE_NAME) is not None


def beside(folder: Path) -> Path:
    """Where an encrypted workspace puts what cannot be encrypted, such as exports."""
    folder = folder.resolve()
    return folder.parent / f"{folder.name}-unencrypted"


def write_refusal(folder: Path) -> ReadOnlyError | None:
    paths = (folder, folder / FILE_NAME, folder / _LOCK)
    return None if all(os.access(path, os.W_OK) or not path.exists() for path in paths) else read_only(folder)


def stamp(folder: Path) -> bytes:
    try:
        return (folder / STAMP).read_bytes()
    except OSError:
        return b""


def note_use(folder: Path) -> None:
    with contextlib.suppress(OSError):  # a workspace that cannot be written can still be read
        privacy.make_file(folder / _LOCK)
        privacy.make_file(folder / STAMP)
    privacy.guard(folder)


@contextlib.contextmanager
def held(folder: Path, wait: float = cipher.WAIT_SECONDS, alone: bool = False) -> Iterator[None]:
    """The history is not replaced meanwhile. Held `alone`, nobody else reads or writes it either."""
    if alone and (refusal := write_refusal(folder)):
        raise refusal
    with locked(folder / _LOCK, wait, is_shared=not alone) as is_ours:
        if not is_ours:
            raise StorageError(f"{folder} is locked by another Tickclause. Try again when that has finished.")
        yield


@contextlib.contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """Holds the workspace alone, and gives an empty one inside it in which to prepare the new history."""
    draft = folder / _DRAFT
    with held(folder, alone=True):
        try:
            shutil.rmtree(draft, ignore_errors=True)  # of one that was killed
            privacy.make_file(privacy.make_folder(draft) / FILE_NAME)
            yield draft
        except OSError as error:
            raise explained(error, folder / FILE_NAME) from error
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def put_in_place(folder: Path, draft: Path, old: cipher.Handle | None = None) -> None:
    """One rename, so a kill leaves the whole old history or the whole new. `old` holds the old one's write lock."""
    if not is_missing(folder):  # else a kill would leave the sign of a history, and no history
        renew_stamp(folder)
    (folder / JOURNAL).unlink(missing_ok=True)  # it has pages of the old one
    if old and sys.platform == "win32":
        old.close()  # Windows replaces no open file
    move(draft / FILE_NAME, folder / FILE_NAME)
    note_use(folder)


def renew_stamp(folder: Path) -> None:
    """Tells every Tickclause that has this workspace open to open it again."""
    privacy.make_file(folder / STAMP).write_bytes(secrets.token_hex(8).encode())


def move(source: Path, target: Path) -> None:
    """The new name outlasts a power cut."""
    source.replace(target)
    if sys.platform != "win32":
        with contextlib.suppress(OSError):  # not every disk can
            descriptor = os.open(target.parent, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
