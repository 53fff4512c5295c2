"""The part of the service that encrypts, shares, backs up and restores a workspace."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from pipelines.errors import InputError
from pipelines.service.identity import now, user
from pipelines.service.pack_book import PackBook
from pipelines.service.people import CHANGING_PASSPHRASE, ENCRYPTING, RESTORING, SHARING, Duty, People
from pipelines.service.workspace import Workspace
from pipelines.service.workspace_list import WorkspaceList
from rules.pack import PackError
from storage import cipher, privacy
from storage import folder as files
from storage.audit import Event
from storage.database import Database
from storage.errors import BackupPassphraseError as BackupPassphraseError
from storage.errors import PassphraseError as PassphraseError
from storage.errors import UnreadableError
from storage.errors import UnsoundBackupError as UnsoundBackupError
from storage.store import Store

if TYPE_CHECKING:
    from storage.replacing import Restored

WORKSPACE = "workspace"  # stands in the log where a run's id would
ENCRYPTED, REKEYED = "workspace encrypted", "passphrase changed"
RESTORED, SHARED = "workspace restored", "sharing changed"
BACKUP_SUFFIX = files.BACKUP_SUFFIX
NO_WAY_BACK = "Keep the passphrase safe: without it, nobody can open this workspace or its backups."
OLD_BACKUPS = "Backups that lie outside the workspace keep the old one."


@dataclass(frozen=True)
class Backup:
    path: Path
    is_encrypted: bool
    problem: str | None  # with the log, which was backed up as it is

    @property
    def words(self) -> str:
        state = "It opens with the workspace's present passphrase." if self.is_encrypted else "It is not encrypted."
        flaw = f" But the log in it does not verify. {self.problem}" if self.problem else ""
        return f"The history and your packs are backed up in {self.path}. {state}{flaw}"


class Safekeeping(Workspace):
    @property
    def passphrase(self) -> str | None:
        """None unless the workspace is encrypted."""
        key = self._store.database.key
        return key.passphrase if key else None

    @property
    def is_encrypted(self) -> bool:
        return self._store.database.is_encrypted

    @property
    def is_replaced(self) -> bool:
        """It was restored or encrypted since this service opened it, so it must be opened again."""
        return self._store.database.is_replaced

    def write_problem(self) -> str | None:
        return self._store.database.write_problem()

    def encrypt(self, passphrase: str) -> list[str]:
        """Returns what the user must be told."""
        if self.is_encrypted:
            raise InputError("This workspace is encrypted already. Its passphrase can be changed.")
        return self._encrypt(passphrase, ENCRYPTING, ENCRYPTED)

    def change_passphrase(self, passphrase: str) -> list[str]:
        if not self.is_encrypted:
            raise InputError("This workspace has no passphrase. Encrypt it first.")
        return self._encrypt(passphrase, CHANGING_PASSPHRASE, REKEYED)

    def shared_with(self) -> str | None:
        """The system's group that may open it, if any."""
        return privacy.group_of(self.workspace)

    def share(self, group: str | None) -> None:
        """With None, it is its owner's alone again."""
        self.people.require(*SHARING)
        self._store.database.require_writable()
        privacy.share(self.workspace, group)
        self._store.record(Event(now(), user(), SHARED, WORKSPACE, {"group": group}), {})

    def guard_files(self) -> None:
        """Gives the files that were made since the opening their permissions."""
        privacy.guard(self.workspace)

    def backups(self) -> list[Path]:
        """Those that lie inside the workspace, oldest first."""
        from storage import backup

        return backup.inside(self.workspace)

    def backup_name(self) -> str:
        return f"{self.workspace.name}-{datetime.now():%Y-%m-%d-%H%M%S}{BACKUP_SUFFIX}"

    def back_up(self, path: Path) -> Backup:
        """Others may go on working. Given a folder, it makes a dated file there."""
        from storage import backup

        database, path = self._store.database, backup.target_for(self.workspace, path, self.backup_name())
        problem = self._store.verify().problem
        with files.held(self.workspace):
            database.require_same()
            backup.write(self.workspace, database.key, path)
        return Backup(path, database.is_encrypted, problem)

    def close(self) -> None:
        super().close()
        self.guard_files()

    def _encrypt(self, passphrase: str, duty: Duty, kind: str) -> list[str]:
        from storage import replacing

        self.people.require(*duty)
        key = cipher.new_key(passphrase)
        self._store.database.require_writable()
        notes = _seal_examples(self._store, self._pack_book)
        return notes + replacing.encrypt(self._store.database, key, Event(now(), user(), kind, WORKSPACE, {}))


def restore(
    folder: Path,
    source: Path,
    passphrase: str | None = None,
    backup_passphrase: str | None = None,
    is_unverified: bool = False,
) -> Restored:
    """Needs no service, since the workspace may be damaged or missing. One that is open must be opened again.

    An encrypted workspace keeps its passphrase. Any other takes the backup's, if that has one.
    """
    from storage import backup, replacing

    source = source.absolute()
    source_key = backup.key_of(source, backup_passphrase, passphrase)
    present = _readable(folder, passphrase)
    key = (present.key if present else None) or source_key
    if not (key or present) and passphrase:
        key = cipher.new_key(passphrase)
    if not key and files.is_encrypted(folder):
        raise PassphraseError(f"The workspace {folder} is encrypted, and needs its passphrase.")
    event = Event(now(), user(), RESTORED, WORKSPACE, {})
    restored = replacing.restore(folder, present, source, (source_key, key), event, is_unverified)
    if key and not source_key:
        store = Store(folder, key.passphrase)
        with contextlib.closing(PackBook(store, folder / "packs")) as packs:
            restored.notes.extend(_seal_examples(store, packs))
    return restored


def restored_words(folder: Path, restored: Restored) -> str:
    done = f"The backup is restored into “{WorkspaceList().name_of(folder)}”, up to its record {restored.records:,}."
    kept = [f"What it replaced is kept in {restored.replaced}."] if restored.replaced else []
    return " ".join([done, *kept, *restored.notes])


def _seal_examples(store: Store, packs: PackBook) -> list[str]:
    """Returns what the user must be told."""
    from pipelines.assistant.pack import OWN_EXAMPLES, PACK

    if (path := packs.folder / PACK / OWN_EXAMPLES).exists():
        from pipelines.service.sealed_examples import seal_examples  # slow to import

        with contextlib.suppress(InputError, PackError):
            seal_examples(store, packs)
    return [f"Your examples in {path} could not be taken in, and are not encrypted."] if path.exists() else []


def _readable(folder: Path, passphrase: str | None) -> Database | None:
    files.make(folder)
    if files.is_new(folder):
        return None
    try:
        store = Store(folder, passphrase)
        People(store).require(*RESTORING)
    except UnreadableError:
        return None
    return store.database
