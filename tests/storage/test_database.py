import subprocess
import sys
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from storage import database
from storage.database import FILE_NAME, Database
from storage.errors import StorageError
from storage.schema import REVISION, metadata
from storage.store import Store


def test_the_migrations_build_the_declared_schema(tmp_path: Path) -> None:
    def is_ours(name: str | None, kind: str, parents: object) -> bool:
        return not (kind == "table" and str(name).startswith("search_pieces"))  # SQLite makes the full-text tables

    with Database(tmp_path).reading() as connection:
        context = MigrationContext.configure(connection, opts={"include_name": is_ours})
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == REVISION


def test_a_current_workspace_opens_without_alembic(tmp_path: Path) -> None:
    Database(tmp_path)
    code = "import sys, pathlib, storage.store as s; s.Store(pathlib.Path('.')); print('alembic' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).strip() == "False"


def test_any_folder_name_will_do(tmp_path: Path) -> None:
    assert Database(tmp_path / "订单 100% #1").path.is_file()


def test_a_newer_database_is_left_alone(tmp_path: Path) -> None:
    with Database(tmp_path).writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match="newer Tickclause"):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize("damage", [lambda data: b"not a database" * 50, lambda data: data[:5000]], ids=["junk", "cut"])
def test_a_damaged_database_is_named_and_left_alone(tmp_path: Path, damage) -> None:
    file = Database(tmp_path).path
    damaged = damage(file.read_bytes())
    file.write_bytes(damaged)
    with pytest.raises(StorageError, match=FILE_NAME):
        Store(tmp_path).verify()
    assert file.read_bytes() == damaged


def test_a_file_cannot_be_a_workspace(tmp_path: Path) -> None:
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="Choose another"):
        Database(tmp_path / "file")


def test_a_writer_that_never_finishes_gives_a_sentence(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.05)
    first, second = Database(tmp_path), Database(tmp_path)
    with first.writing(), pytest.raises(StorageError, match="locked"), second.writing():
        pass
