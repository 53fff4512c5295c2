"""Each workspace in `formats` was written by the Tickclause of that format: see formats/make.py."""

import contextlib
import json
import shutil
import sqlite3
from pathlib import Path

import pytest
from sqlalchemy import create_engine

from pipelines.service.service import Service
from storage import schema, search
from storage.database import FILE_NAME
from storage.store import Store
from tests.storage.formats.make import FILE, PACK, PASSPHRASE

FORMATS = Path(__file__).parent / "formats"
KEPT = sorted(path.stem for path in FORMATS.glob("*.zip"))


def unpacked(name: str, folder: Path) -> Path:
    shutil.unpack_archive(FORMATS / f"{name}.zip", folder)
    return folder


def sql(folder: Path, statement: str) -> list[tuple]:
    with contextlib.closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        return connection.execute(statement).fetchall()


def titles(service: Service, query: str) -> list[str]:
    return [listing.title for listing in service.history(query)]


def test_every_format_has_a_workspace() -> None:
    assert {f"{number:04}" for number in range(1, int(schema.REVISION) + 1)} <= set(KEPT)


@pytest.mark.parametrize("name", KEPT)
def test_it_opens_whole_and_can_be_worked_on(name: str, tmp_path: Path) -> None:
    passphrase = PASSPHRASE if "encrypted" in name else None
    with contextlib.closing(Service(unpacked(name, tmp_path / "old"), "none", passphrase)) as service:
        assert service.verify().problem is None
        listed = service.history()[::-1]
        for listing in listed:
            service.export(listing.id, tmp_path / "report.html")
            assert (service.run(listing.id).headline, listing.user) == (listing.headline, "clerk")
        compared, corrected, chinese, failed, redline, review = listed[:6]
        assert (corrected.parent, failed.outcome) == (compared.id, "failed")
        assert service.decisions(compared.id)[0].reason == "Not agreed by telephone."
        assert titles(service, "轴承") == titles(service, "cg-8 深沟球") == [chinese.title]
        assert titles(service, "INSURER agreement-v2") == [redline.title]
        assert service.last_review(service.run(review.id).documents[0].sha256).id == review.id
        assert "days_late: 3" in service.rules.version(PACK, 1).files[FILE]
        assert bool(service.queue()) == (name > "0001")
        again = service.correct(corrected.id, 1, "unit_price", 0, "9.99")
        assert again.outcome == "exceptions" and "9.99" in json.dumps(again.result)
        assert (service.history(again.id)[0].parent, service.verify().problem) == (corrected.id, None)


def test_a_migration_changes_neither_the_log_nor_the_words(tmp_path: Path) -> None:
    asked = [f"SELECT * FROM {table}" for table in ("events", "contents", "runs")] + ["SELECT run, words FROM search"]
    before = [sql(unpacked("0001", tmp_path), statement) for statement in asked]
    Store(tmp_path)
    assert [sql(tmp_path, statement) for statement in asked] == before


def test_an_interrupted_migration_loses_nothing(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    def interrupt(connection: object) -> None:
        raise KeyboardInterrupt

    asked = ["SELECT * FROM sqlite_master", "SELECT * FROM alembic_version", "SELECT * FROM search"]
    before = [sql(unpacked("0001", tmp_path), statement) for statement in asked]
    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(search, "rebuild", interrupt)  # its last step: the old index is gone by then
        Store(tmp_path)
    assert [sql(tmp_path, statement) for statement in asked] == before
    assert len(Store(tmp_path).listings("轴承")) == 1


def test_an_altered_log_is_migrated_so_that_verify_can_name_the_record(tmp_path: Path) -> None:
    sql(unpacked("0001", tmp_path), "UPDATE events SET facts = '{' WHERE number = 2")
    assert Store(tmp_path).verify().problem.startswith("Record 2 ")


def test_the_migrations_build_what_a_new_workspace_gets(tmp_path: Path) -> None:
    Store(migrated := unpacked("0001", tmp_path / "old"))
    with create_engine(f"sqlite:///{tmp_path / FILE_NAME}").begin() as connection:
        schema.create(connection)
    connection.engine.dispose()
    for statement in (
        "SELECT * FROM alembic_version",
        "SELECT sql FROM sqlite_master WHERE name = 'search_pieces' OR type = 'index' ORDER BY name",
        "SELECT t.name, c.* FROM sqlite_master t, pragma_table_info(t.name) c ORDER BY 1, 2",
    ):
        assert sql(migrated, statement) == sql(tmp_path, statement)
