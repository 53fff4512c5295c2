"""Encrypting and restoring. Each prepares a whole new history, with its event, and only then puts it in place."""

import dataclasses
import shutil
from dataclasses import dataclass
from pathlib import Path

from storage import audit, backup, cipher, privacy
from storage import folder as files
from storage.audit import Event
from storage.backup import PACKS
from storage.cipher import Key
from storage.database import Database, require_sound, revision_of
from storage.errors import BackupPassphraseError, StorageError, UnreadableError, UnsoundBackupError
from storage.folder import FILE_NAME
from storage.store import Store
from storage.window_settings import keep_layout_only

_FOREIGN = "This backup was made of another workspace. If that was a mistake, restore what it replaced."


@dataclass(frozen=True)
class Restored:
    records: int  # of the backup
    head: str
    replaced: Path | None  # where the history that it replaced is kept
    notes: list[str]
    passphrase: str | None = dataclasses.field(repr=False)  # the workspace's, from now on


def encrypt(database: Database, key: Key, event: Event) -> list[str]:
    """Also changes a passphrase. Returns what the user must be told."""
    folder = database.folder
    with files.drafting(folder) as draft, cipher.opened(database.path, database.key) as old:
        database.require_same()
        old.execute("BEGIN IMMEDIATE")  # an earlier release knows only this lock
        require_sound(old, database.path)
        cipher.copy(database.path, database.key, draft / FILE_NAME, key)
        Store(draft, key.passphrase).record(event, {})
        # First, so that there is no moment with an encrypted history and the same text in the clear beside it.
        notes = _seal(folder, database.key, key)
        files.put_in_place(folder, draft, old)
        database.adopt(key)
    return notes


def restore(
    folder: Path,
    present: Database | None,
    source: Path,
    keys: tuple[Key | None, Key | None],
    event: Event,
    is_unverified: bool = False,
) -> Restored:
    """`present` is None if the workspace cannot be read. The `keys` are the backup's and the new history's."""
    source_key, key = keys
    with files.drafting(folder) as draft:
        store = _unpacked(source, source_key, draft, key)
        if (problem := store.verify().problem) and not is_unverified:
            raise UnsoundBackupError(f"The log in the backup {source} does not verify. {problem} Nothing was changed.")
        with store.database.reading() as connection:
            stamp = audit.stamp(connection)
        was_encrypted = files.is_encrypted(folder)
        replaced, lost = _keep(present) if present else (None, None)
        notes = [_FOREIGN] if present and replaced and _is_foreign(store.database, present) else []
        facts = {"replaced": lost, "verified": not problem}
        store.record(dataclasses.replace(event, facts=facts), {})
        replaced = replaced or _set_aside(folder)
        notes += _seal(folder, None, key) if key and not was_encrypted else []
        files.put_in_place(folder, draft)
        files.renew_stamp(folder)
        _swap_packs(folder, draft)
    privacy.guard(folder)
    if replaced and not replaced.exists():
        replaced = files.beside(folder) / replaced.name
    return Restored(stamp.records, stamp.head, replaced, notes, key.passphrase if key else None)


def _unpacked(source: Path, source_key: Key | None, draft: Path, key: Key | None) -> Store:
    with cipher.opened(source, source_key) as handle:
        revision_of(handle, source)
    cipher.copy(source, source_key, draft / FILE_NAME, key)
    with cipher.opened(draft / FILE_NAME, key) as handle:
        backup.take_packs(handle, draft / PACKS)
    return Store(draft, key.passphrase if key else None)


def _keep(present: Database) -> tuple[Path | None, dict[str, object] | None]:
    """A backup of it, and how far its log went. Neither if it turns out to be damaged."""
    present.require_same()
    try:
        with cipher.opened(present.path, present.key) as handle:
            require_sound(handle, present.path)
            last = handle.execute("SELECT number, CAST(hash AS TEXT) FROM events ORDER BY number DESC").fetchone()
        kept = backup.keep(present.folder, present.key, "before-restore")
    except UnreadableError:
        return None, None
    return kept, dict(zip(("records", "head"), last or (0, ""), strict=True))


def _is_foreign(restored: Database, present: Database) -> bool:
    """Two logs of one workspace begin with the same record."""
    firsts = set()
    for database in (restored, present):
        with cipher.opened(database.path, database.key) as handle:
            firsts.update(handle.execute("SELECT CAST(hash AS BLOB) FROM events ORDER BY number LIMIT 1"))
    return len(firsts) > 1


def _set_aside(folder: Path) -> Path | None:
    """What cannot be read is kept byte for byte, as a workspace of its own."""
    found = [path for name in (FILE_NAME, files.JOURNAL, PACKS) if (path := folder / name).exists()]
    if not found:
        return None
    place = privacy.make_folder(backup.place_for(folder, "unreadable"))
    if not files.is_missing(folder):
        files.renew_stamp(folder)  # or a kill just now would leave what looks like a new workspace
    for path in found:
        files.move(path, place / path.name)
    return place


def _swap_packs(folder: Path, draft: Path) -> None:
    """The old ones are in the backup that was just made."""
    if (folder / PACKS).exists():
        (folder / PACKS).rename(draft / "old packs")
    if (draft / PACKS).exists():
        (draft / PACKS).rename(folder / PACKS)


def _seal(folder: Path, old: Key | None, key: Key) -> list[str]:
    """Encrypts the backups, and takes out of the workspace what cannot be encrypted."""
    for parent in (folder, folder / backup.BACKUPS):
        for killed in parent.glob(f"{files.BACKUP_DRAFT}*"):
            shutil.rmtree(killed)
    notes, outside = [], list(folder.glob("exports/*"))
    for path in backup.inside(folder):
        try:
            own = backup.key_of(path, old.passphrase if old else None, key.passphrase)
        except StorageError as error:
            if isinstance(error, BackupPassphraseError) or cipher.salt_of(path):
                notes.append(f"{path} keeps the passphrase that it had.")
            else:
                outside.append(path.parent if path.name == FILE_NAME else path)
        else:
            backup.encrypt(path, own, key)
    for path in outside:
        files.beside(folder).mkdir(0o700, exist_ok=True)
        shutil.move(path, backup.unused(files.beside(folder) / path.name))
    if outside:
        notes.append(f"Exports and unreadable copies cannot be encrypted. They were moved to {files.beside(folder)}.")
    keep_layout_only(folder)
    return notes
