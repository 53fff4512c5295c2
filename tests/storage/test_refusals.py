"""Histories that cannot be opened or written, and who may open the files."""

import contextlib
import os
import sqlite3
import stat
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pytest

from storage import cipher, privacy
from storage.audit import Event
from storage.database import FILE_NAME, Database
from storage.errors import DiskFullError, PassphraseError, StorageError, UnreadableError
from storage.folder import held
from storage.store import Content, Store

EVENT = Event("2026-01-01T00:00:00+00:00", "ann", "noted", "run", {})
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")


def flip(data: bytes, place: int) -> bytes:
    return data[:place] + bytes([data[place] ^ 0xFF]) + data[place + 1 :]


DAMAGE: dict[str, Callable[[bytes], bytes]] = {
    "emptied": lambda data: b"",
    "noise": lambda data: bytes(range(256)) * 64,
    "half": lambda data: data[: len(data) // 8192 * 4096],
    "last bytes": lambda data: data[:-100],
    "first page": lambda data: flip(data, 100),
    "a page within": lambda data: data[: 3 * 4096] + b"\xee" * 4096 + data[4 * 4096 :],
}


@pytest.mark.parametrize("passphrase", [None, "open sesame"])
def test_a_damaged_history_is_called_so_and_never_written(tmp_path: Path, passphrase: str | None) -> None:
    file = Database(tmp_path, passphrase).path
    whole = file.read_bytes()
    for name, damage in DAMAGE.items():
        file.write_bytes(damaged := damage(whole))
        with pytest.raises(UnreadableError, match="left as it is"):
            Store(tmp_path, passphrase).record(EVENT, {})
        assert file.read_bytes() == damaged, name


def test_a_lost_history_is_not_replaced_by_an_empty_one(tmp_path: Path) -> None:
    Database(tmp_path).path.unlink()
    with pytest.raises(UnreadableError, match="is missing"):
        Database(tmp_path)
    assert not (tmp_path / FILE_NAME).exists()


def test_another_programs_database_is_left_alone(tmp_path: Path) -> None:
    with contextlib.closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.executescript("CREATE TABLE visits (url); CREATE TABLE alembic_version (version_num)")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(UnreadableError, match="another program's"):
        Database(tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_a_passphrase_may_hold_anything_and_is_sqlciphers_own(tmp_path: Path) -> None:
    words = 'it\'s "合同"; --'
    file = Database(tmp_path, words).path
    for wrong, sentence in ((None, "needs its passphrase"), ("it", "not the passphrase")):
        with pytest.raises(PassphraseError, match=sentence):
            Database(tmp_path, wrong)
    with contextlib.closing(cipher.driver.connect(file)) as stock:
        stock.execute("PRAGMA key = '{}'".format(words.replace("'", "''")))
        assert stock.execute("SELECT count(*) FROM events").fetchone() == (0,)


def test_a_full_disk_has_its_own_sentence_and_loses_nothing(tmp_path: Path) -> None:
    store = Store(tmp_path)
    store.record(EVENT, {"kept": Content(b"small")})
    with pytest.raises(DiskFullError, match="is full"), store.database.writing() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")  # SQLite's own way to have no room
        connection.exec_driver_sql("INSERT INTO contents VALUES ('a', x'00', 'b', zeroblob(1000000))")
    assert (store.verify().events, store.verify().problem) == (1, None)


def test_nothing_is_replaced_under_a_transaction(tmp_path: Path) -> None:
    database = Database(tmp_path)
    with database.reading(), pytest.raises(StorageError, match="locked"), held(tmp_path, 0, alone=True):
        pass


def test_looking_at_a_workspace_keeps_this_programs_locks(tmp_path: Path) -> None:
    other = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"
    with Database(tmp_path).writing():
        Database(tmp_path)
        tried = subprocess.run([sys.executable, "-S", "-c", other, tmp_path / FILE_NAME], capture_output=True)
    assert b"locked" in tried.stderr


def modes(folder: Path) -> set[int]:
    return {stat.S_IMODE(path.stat().st_mode) for path in (folder, *folder.rglob("*"))}


@posix
def test_an_open_workspace_is_closed_unless_it_is_shared_on_purpose(tmp_path: Path) -> None:
    Database(tmp_path)
    (tmp_path / "packs" / "mine").mkdir(parents=True)
    (tmp_path / "packs" / "mine" / "pack.yaml").touch()
    for path in (tmp_path, *tmp_path.rglob("*")):
        path.chmod(0o775 if path.is_dir() else 0o664)
    with Database(tmp_path).writing() as connection:
        connection.exec_driver_sql("INSERT INTO contents VALUES ('a', x'00', 'b', x'00')")
        assert (tmp_path / f"{FILE_NAME}-journal").exists() and modes(tmp_path) == {0o700, 0o600}
    privacy.share(tmp_path, str(os.getgid()))
    Database(tmp_path)
    assert modes(tmp_path) == {0o2770, 0o660} and privacy.group_of(tmp_path)
    privacy.share(tmp_path, None)
    assert modes(tmp_path) == {0o700, 0o600}


@posix
def test_a_folder_with_other_things_keeps_its_mode_and_theirs(tmp_path: Path) -> None:
    tmp_path.chmod(0o755)
    (tmp_path / "letter.txt").touch()
    (tmp_path / "letter.txt").chmod(0o644)
    Database(tmp_path)
    assert modes(tmp_path) == {0o755, 0o644, 0o600}
    with pytest.raises(StorageError, match="more than a workspace"):
        privacy.share(tmp_path, str(os.getgid()))
