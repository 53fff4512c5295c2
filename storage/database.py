"""Opens a workspace's SQLite file, and hands out transactions."""

import contextlib
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DatabaseError, IntegrityError, ProgrammingError

from storage import cipher
from storage import folder as files
from storage.cipher import Handle, Key, driver
from storage.errors import (
    DiskFullError,
    PassphraseError,
    ReadOnlyError,
    ReplacedError,
    StorageError,
    UnreadableError,
    explained,
    unreadable,
)
from storage.folder import FILE_NAME as FILE_NAME
from storage.schema import REVISION, create

WAIT_SECONDS = cipher.WAIT_SECONDS  # for another Tickclause that is writing
_LEAST_ROOM = 256 * 1024  # bytes: no run fits into less
_CHECKED_UP_TO = 16 * 2**20  # bytes: a larger history would take noticeably long


class Database:
    """Safe to use from several threads: each transaction has a connection of its own."""

    def __init__(self, folder: Path, passphrase: str | None = None) -> None:
        """A new one is encrypted if a `passphrase` is given."""
        self.folder, self.path = folder, folder / FILE_NAME
        self.key: Key | None = None
        self._refusal: StorageError | None = None  # why only a copy in memory could be migrated
        self._is_checked = False
        files.make(folder)
        if files.is_new(folder):
            self._create(passphrase)
        with files.held(folder, WAIT_SECONDS):
            self.adopt(self.key or _key(folder, passphrase))
            with cipher.opened(self.path, self.key) as handle:
                revision = revision_of(handle, self.path)
        files.note_use(folder)
        if revision != REVISION:
            try:
                self._migrate()
            except (ReadOnlyError, DiskFullError) as refusal:
                self._migrate_in_memory()
                self._refusal = refusal if isinstance(refusal, ReadOnlyError) else _no_room_to_migrate(folder)

    @property
    def is_encrypted(self) -> bool:
        return self.key is not None

    @property
    def is_replaced(self) -> bool:
        return files.stamp(self.folder) != self._stamp

    def write_problem(self) -> str | None:
        """Why nothing can be recorded just now, as a sentence for the user."""
        problem = self._refusal or self._replacement() or files.write_refusal(self.folder)
        with contextlib.suppress(OSError):
            room = shutil.disk_usage(self.folder)
            if not problem and room.total and room.free < _LEAST_ROOM:
                return f"The disk that holds {self.folder} is full. Nothing can be run or changed until you make room."
        return str(problem) if problem else None

    def reading(self) -> contextlib.AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    @contextlib.contextmanager
    def writing(self) -> Iterator[Connection]:
        """Takes the write lock first, so that two writers can never extend the log from the same event."""
        self.require_writable()
        with self._transaction("BEGIN IMMEDIATE") as connection:
            if not self._is_checked and files.size(self.folder) <= _CHECKED_UP_TO:
                require_sound(connection.connection.driver_connection, self.path)
            self._is_checked = True
            _refuse_newer(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar(), self.path)
            yield connection

    def require_writable(self) -> None:
        if refusal := self._refusal or files.write_refusal(self.folder):
            raise type(refusal)(*refusal.args)

    def require_same(self) -> None:
        """For a holder of the workspace."""
        if replacement := self._replacement():
            raise replacement

    def adopt(self, key: Key | None) -> None:
        """Go on with the file that is in place now. For a holder of the workspace."""
        self.key, self._stamp = key, files.stamp(self.folder)
        self._engine = _engine(cipher.uri_of(self.path), key)

    def _replacement(self) -> ReplacedError | None:
        if not self.is_replaced:
            return None
        return ReplacedError(
            f"The workspace {self.folder} was restored, encrypted or given a new passphrase after it was opened here. "
            "Open it again."
        )

    @contextlib.contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with files.held(self.folder, WAIT_SECONDS):
            self.require_same()
            with _begun(self._engine, begin, self.path) as connection:
                yield connection

    def _create(self, passphrase: str | None) -> None:
        with files.drafting(self.folder) as draft:
            if files.is_new(self.folder):  # unless another Tickclause was quicker
                self.key = cipher.new_key(passphrase) if passphrase else None
                with _begun(_engine(cipher.uri_of(draft / FILE_NAME), self.key), "BEGIN IMMEDIATE", self.path) as new:
                    create(new)
                self.path.unlink(missing_ok=True)
                files.put_in_place(self.folder, draft)

    def _migrate(self) -> None:
        from storage import backup

        with files.held(self.folder, WAIT_SECONDS, alone=True):
            self.require_same()
            with cipher.opened(self.path, self.key) as handle:
                if revision_of(handle, self.path) == REVISION:  # another Tickclause was quicker
                    return
                require_sound(handle, self.path)
            backup.keep(self.folder, self.key, f"before-format-{REVISION}")
            _upgrade(self._engine, self.path)

    def _migrate_in_memory(self) -> None:
        uri = f"file:/{secrets.token_hex(8)}?vfs=memdb"
        self._memory = cipher.connect(uri, None)  # the copy lasts as long as one connection to it
        # An attached file would be looked for in memory too.
        source = f"{cipher.uri_of(self.path)}&vfs={files.SYSTEM}"
        with files.held(self.folder, WAIT_SECONDS):
            try:
                self._memory.execute("PRAGMA foreign_keys = OFF")
                self._memory.execute("ATTACH ? AS source KEY ?", (source, self.key.raw if self.key else ""))
                self._memory.executescript("BEGIN; SELECT sqlcipher_export('main', 'source'); COMMIT; DETACH source")
            except driver.Error as error:
                raise StorageError(
                    f"{self.path} is of an older format and cannot be updated here ({error}). "
                    "Copy the workspace to a folder that can be written."
                ) from error
        self._engine = _engine(uri, None)
        _upgrade(self._engine, self.path)


def revision_of(handle: Handle, path: Path) -> str:
    """Raises unless this is a history that we can read."""
    tables = {name for (name,) in handle.execute("SELECT name FROM sqlite_master")}
    if not {"alembic_version", "events", "contents"} <= tables:
        raise unreadable(path, "is another program's database, or has lost its tables")
    revision = str(handle.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0] or "")
    _refuse_newer(revision, path)
    if not (len(revision) == len(REVISION) and revision.isdecimal() and int(revision)):
        raise unreadable(path, "is damaged (it names no format)")
    return revision


def require_sound(handle: Handle, path: Path) -> None:
    """Table by table: a check of the whole would build the search index anew to compare it."""
    try:
        for (table,) in handle.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage").fetchall():
            if handle.execute("SELECT * FROM pragma_quick_check(?)", (table,)).fetchone() != ("ok",):
                raise unreadable(path, f"is damaged (in its table “{table}”)")
    except driver.Error as error:
        raise explained(error, path) from error


def _no_room_to_migrate(folder: Path) -> DiskFullError:
    return DiskFullError(
        f"The disk that holds {folder} is too full to back the workspace up and update its format. Its history can "
        "be read. To work in it, make room and open it again."
    )


def _refuse_newer(revision: object, path: Path) -> None:
    if str(revision or "") > REVISION:
        raise UnreadableError(f"{path} was written by a newer Tickclause. Update this one to open it.")


def _key(folder: Path, passphrase: str | None) -> Key | None:
    path, size = folder / FILE_NAME, files.size(folder)
    if files.is_missing(folder):
        raise UnreadableError(
            f"The history in {path} is missing, though this workspace was in use. Put it back, or restore a backup. "
            f"To start afresh, delete {files.STAMP} in that folder too."
        )
    if not size:
        raise unreadable(path, "is empty")
    salt = cipher.salt_of(path)
    # Pages are whole, unless a journal is about to mend the last one.
    if size % (cipher.PAGE if salt else 512) and not (folder / files.JOURNAL).exists():
        raise unreadable(path, "is damaged (it is cut short, or is no database)")
    if salt is None:
        return None
    if not passphrase:
        raise PassphraseError(f"The workspace {folder} is encrypted, and needs its passphrase.")
    if not cipher.opens(path, key := Key(passphrase, salt)):
        if cipher.fits_second_page(path, key):
            raise unreadable(path, "is damaged (at its start)")
        raise PassphraseError(f"That is not the passphrase of the workspace {folder}.")
    return key


def _engine(uri: str, key: Key | None) -> Engine:
    return create_engine(
        "sqlite://",
        module=driver,
        creator=lambda: cipher.connect(uri, key, WAIT_SECONDS),
        poolclass=NullPool,
        hide_parameters=True,  # or an error would quote the documents
    )


@contextlib.contextmanager
def _begun(engine: Engine, begin: str, path: Path) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            connection.exec_driver_sql(begin)
            yield connection
    except (IntegrityError, ProgrammingError):
        raise  # our own bug, not the user's disk
    except DatabaseError as error:
        raise explained(error.orig or error, path) from error


def _upgrade(engine: Engine, path: Path) -> None:
    # Alembic is slow to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    with _begun(engine, "BEGIN IMMEDIATE", path) as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, REVISION)
