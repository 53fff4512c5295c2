"""Opens a workspace's SQLite file, and hands out transactions."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, event, inspect
from sqlalchemy.exc import DatabaseError, IntegrityError, ProgrammingError

from storage.errors import StorageError
from storage.schema import REVISION

FILE_NAME = "history.sqlite"
WAIT_SECONDS = 30  # for another Tickclause that is writing


class Database:
    """Safe to use from several threads: each transaction has a connection of its own."""

    def __init__(self, folder: Path, passphrase: str | None = None) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"The workspace {folder} cannot be made ({error.strerror}). Choose another.") from error
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.path)), poolclass=NullPool, connect_args={"timeout": WAIT_SECONDS}
        )
        event.listen(self._engine, "connect", _prepare)
        with self.reading() as connection:
            revision = _revision(connection)
        if revision != REVISION:
            self._migrate()

    def reading(self) -> contextlib.AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> contextlib.AbstractContextManager[Connection]:
        """Takes the write lock first, so that two writers can never extend the log from the same event."""
        return self._transaction("BEGIN IMMEDIATE")

    @contextlib.contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except (IntegrityError, ProgrammingError):
            raise  # our own bug, not the user's disk
        except DatabaseError as error:
            raise StorageError(
                f"The history in {self.path} cannot be used: {error.orig}. "
                "Check the disk and its permissions, or choose another workspace."
            ) from error

    def _migrate(self) -> None:
        # Alembic is slow to import, and most starts do not need it.
        from alembic import command
        from alembic.config import Config

        config = Config()
        config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
        with self.writing() as connection:
            if (_revision(connection) or "") > REVISION:
                raise StorageError(f"{self.path} was written by a newer Tickclause. Update this one to open it.")
            config.attributes["connection"] = connection
            command.upgrade(config, REVISION)


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # we say BEGIN ourselves, which also covers changes to the schema
    connection.execute("PRAGMA foreign_keys = ON")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
