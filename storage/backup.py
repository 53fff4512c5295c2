"""A backup is one file: a copy of the history with the user's packs in it, followed by a checksum of the whole.

That of an encrypted workspace is encrypted in the same way.
"""

import contextlib
import hashlib
import os
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from storage import cipher, privacy
from storage import folder as files
from storage.cipher import Handle, Key
from storage.errors import BackupPassphraseError, StorageError, explained
from storage.folder import BACKUP_SUFFIX as SUFFIX

BACKUPS, PACKS = "backups", "packs"
_END = b"Tickclause backup 1 sha256 "
_TAIL = len(_END) + 32


def write(folder: Path, key: Key | None, target: Path) -> None:
    """For a holder of the workspace. `target` appears whole or not at all."""
    with _draft_of(target) as draft:
        cipher.copy(folder / files.FILE_NAME, key, draft, key)
        with cipher.opened(draft, key) as handle:
            handle.executescript("BEGIN; CREATE TABLE backup_packs (path BLOB NOT NULL, data BLOB NOT NULL)")
            handle.executemany("INSERT INTO backup_packs VALUES (?, ?)", _pack_files(folder / PACKS))
            handle.execute("COMMIT")
    privacy.guard(folder)


def target_for(folder: Path, given: Path, name: str) -> Path:
    """Raises unless a backup may be written there. Only a backup is ever replaced."""
    path = (given / name if os.path.isdir(given) else given).absolute()  # noqa: PTH112 - pathlib raises for a long name
    if not os.path.isdir(path.parent):  # noqa: PTH112
        raise StorageError(f"The folder {path.parent} does not exist. Make it, or save the backup elsewhere.")
    if os.path.lexists(path) and not is_backup(path):
        raise StorageError(f"{path} exists, and is no backup. Give the backup another name.")
    parent, own = path.parent.resolve(), folder.resolve()
    if parent.is_relative_to(own / PACKS) or (parent == own and privacy.is_own_name(path.name)):
        raise StorageError(f"The workspace needs {path} for itself. Save the backup elsewhere.")
    return path


def keep(folder: Path, key: Key | None, why: str) -> Path:
    """A backup inside the workspace."""
    target = place_for(folder, why, SUFFIX)
    write(folder, key, target)
    return target


def place_for(folder: Path, why: str, suffix: str = "") -> Path:
    try:
        return unused(privacy.make_folder(folder / BACKUPS) / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}-{why}{suffix}")
    except OSError as error:
        raise explained(error, folder / BACKUPS) from error


def unused(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-{number}") for number in range(2, 10**6))
    return next(name for name in names if not os.path.lexists(name)) if os.path.lexists(path) else path


def inside(folder: Path) -> list[Path]:
    """The backups in a workspace, and the unreadable histories that a restore set aside. Oldest first."""
    found = [path for path in (*folder.glob("*"), *folder.glob(f"{BACKUPS}/*")) if is_backup(path)]
    return sorted([*found, *folder.glob(f"{BACKUPS}/*/{files.FILE_NAME}")], key=lambda path: path.stat().st_mtime)


def is_backup(path: Path) -> bool:
    """By its looks. It may be damaged."""
    if os.path.realpath(path).endswith((files.FILE_NAME, ".lock")):  # opening one of these would drop our locks on it
        return False
    with contextlib.suppress(OSError):
        return path.is_file() and (path.suffix == SUFFIX or _tail(path).startswith(_END))
    return False


def key_of(path: Path, *passphrases: str | None) -> Key | None:
    """Raises unless this is a whole backup, and one of these opens it."""
    try:
        is_whole = is_backup(path) and _tail(path) == _END + _checksum(path, path.stat().st_size - _TAIL)
        path.stat()
    except OSError as error:
        raise StorageError(f"The backup {path} cannot be read ({error.strerror}). Check its name.") from error
    if not is_whole:
        raise StorageError(f"{path} is no Tickclause backup, or is damaged. Nothing was changed.")
    if (salt := cipher.salt_of(path)) is None:
        return None
    given = [Key(passphrase, salt) for passphrase in dict.fromkeys(passphrases) if passphrase]
    if key := next((key for key in given if cipher.opens(path, key)), None):
        return key
    if given:
        raise BackupPassphraseError(f"That is not the passphrase of the backup {path}. It has the one of its day.")
    raise BackupPassphraseError(f"The backup {path} is encrypted, and needs its passphrase.")


def encrypt(path: Path, key: Key | None, new: Key) -> None:
    made = path.stat()
    with _draft_of(path) as draft:
        cipher.copy(path, key, draft, new)
    os.utime(path, ns=(made.st_atime_ns, made.st_mtime_ns))


def take_packs(handle: Handle, target: Path) -> None:
    """Out of a copy of a backup, which is then a plain history."""
    for name, data in handle.execute("SELECT path, data FROM backup_packs").fetchall():
        path = target / os.fsdecode(name)
        if not path.resolve().is_relative_to(target.resolve()):
            raise StorageError("This backup names a file outside its packs. Nothing was changed.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    handle.execute("DROP TABLE backup_packs")


@contextlib.contextmanager
def _draft_of(target: Path) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=files.BACKUP_DRAFT) as aside:
            draft = privacy.make_file(Path(aside, target.name))
            yield draft
            with draft.open("ab") as stream:
                stream.write(_END + _checksum(draft, draft.stat().st_size))
                stream.flush()
                os.fsync(stream.fileno())
            files.move(draft, target)
    except OSError as error:
        raise explained(error, target) from error


def _pack_files(packs: Path) -> list[tuple[bytes, bytes]]:
    """A pack may be a link to a folder that is kept elsewhere."""
    paths = (path for pack in packs.glob("*") for path in (pack, *pack.rglob("*")))
    try:
        return [
            (os.fsencode(path.relative_to(packs).as_posix()), path.read_bytes()) for path in paths if path.is_file()
        ]
    except OSError as error:
        raise StorageError(f"{error.filename} cannot be read ({error.strerror}), so no backup was made.") from error


def _tail(path: Path) -> bytes:
    with path.open("rb") as stream:
        stream.seek(max(0, path.stat().st_size - _TAIL))
        return stream.read()


def _checksum(path: Path, length: int) -> bytes:
    digest = hashlib.sha256()
    with path.open("rb") as stream:
        for start in range(0, length, 2**20):
            digest.update(stream.read(min(2**20, length - start)))
    return digest.digest()
