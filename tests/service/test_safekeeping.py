import contextlib
import shutil
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.service import people, safekeeping
from pipelines.service.safekeeping import BackupPassphraseError, PassphraseError, UnsoundBackupError, restore
from pipelines.service.service import Service
from storage import cipher, folder
from storage.audit import Event
from storage.errors import ReplacedError, StorageError
from storage.folder import FILE_NAME
from storage.store import Store
from tests.trade.orders import SAVED_ORDER

Opener = Callable[..., Service]


@pytest.fixture
def opened(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Opener]:
    monkeypatch.setattr(cipher, "_ROUNDS", 2)
    with contextlib.ExitStack() as stack:
        yield lambda passphrase=None, name="workspace": stack.enter_context(
            contextlib.closing(Service(tmp_path / name, "none", passphrase))
        )


def compare(service: Service) -> str:
    return service.compare(*[Source("order.csv", SAVED_ORDER.encode())] * 2).id


def runs(service: Service) -> list[str]:
    assert service.verify().problem is None
    return [item.id for item in service.history()]


def logged(service: Service) -> list[str]:
    return [event.kind for event in service._store.events(safekeeping.WORKSPACE)]


def test_encrypting_and_a_new_passphrase_keep_the_history_and_are_logged(opened: Opener) -> None:
    service = opened()
    run = compare(service)
    inside = service.back_up(service.workspace / "kept").path
    service.encrypt("one")
    later = compare(service)
    service.change_passphrase("two")
    with pytest.raises(PassphraseError):
        opened("one")
    assert runs(opened("two")) == [later, run]
    assert logged(service) == ["workspace encrypted", "passphrase changed"]
    restore(service.workspace.with_name("other"), inside, "two")
    assert runs(opened("two", "other")) == [run]


def test_a_second_instance_loses_nothing_that_it_was_told_is_saved(opened: Opener) -> None:
    service, saved, refusals, going = opened(), [], [], threading.Event()
    other = Store(service.workspace)

    def write() -> None:
        try:
            while True:
                other.record(Event("2026-01-01T00:00:00+00:00", "ann", "noted", "notes", {}), {})
                saved.append(1)
                going.set()
        except StorageError as error:
            refusals.append(error)

    writer = threading.Thread(target=write, daemon=True)
    writer.start()
    going.wait()
    copy = service.back_up(service.workspace.with_name("copy"))
    service.encrypt("one")
    writer.join()
    assert copy.problem is None and isinstance(refusals[0], ReplacedError)
    assert len(Store(service.workspace, "one").events("notes")) == len(saved)


def test_a_kill_around_any_rename_leaves_the_whole_old_or_new_history(
    opened: Opener, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    service, left, move = opened(), [], folder.move
    run = compare(service)
    service.back_up(service.workspace / "kept")

    def watched(source: Path, target: Path) -> None:
        left.append(shutil.copytree(service.workspace, tmp_path / f"killed {len(left)}"))
        move(source, target)
        left.append(shutil.copytree(service.workspace, tmp_path / f"killed {len(left)}"))

    with monkeypatch.context() as patch:
        patch.setattr(folder, "move", watched)
        service.encrypt("one")
    assert [folder.is_encrypted(path) for path in left] == [False, False, False, True]
    assert all(runs(opened("one", path.name)) == [run] for path in left)
    opened(None, left[0].name).encrypt("one")
    assert not [path for path in left[0].rglob("*") if path.is_file() and path.read_bytes().startswith(b"SQLite")]


def test_a_restore_brings_back_runs_and_packs_and_can_be_undone(opened: Opener, tmp_path: Path) -> None:
    service = opened()
    first, note = compare(service), service.workspace / "packs" / "notes.txt"
    note.parent.mkdir(exist_ok=True)
    note.write_text("before")
    made = service.back_up(tmp_path).path
    note.write_text("after")
    second = compare(service)
    restored = restore(service.workspace, made)
    with pytest.raises(ReplacedError):
        compare(service)
    assert (runs(opened()), note.read_text(), logged(opened())) == ([first], "before", ["workspace restored"])
    restore(service.workspace, restored.replaced)
    assert (runs(opened()), note.read_text()) == ([second, first], "after")


@pytest.mark.parametrize("passphrase", [None, "one"])
def test_a_restore_needs_no_readable_history_and_keeps_the_ruin(
    opened: Opener, tmp_path: Path, passphrase: str | None
) -> None:
    service = opened(passphrase)
    run, made, file = compare(service), service.back_up(tmp_path).path, service.workspace / FILE_NAME
    file.write_bytes(ruin := file.read_bytes()[:8192] + b"\xee" * (file.stat().st_size - 8192))
    assert (restore(service.workspace, made, passphrase).replaced / FILE_NAME).read_bytes() == ruin
    file.unlink()
    restore(service.workspace, made, passphrase)
    assert runs(opened(passphrase)) == [run] and folder.is_encrypted(service.workspace) == bool(passphrase)


def test_a_restore_never_takes_the_encryption_off(opened: Opener, tmp_path: Path) -> None:
    service = opened()
    plain = service.back_up(tmp_path / "plain").path
    service.encrypt("one")
    old = service.back_up(tmp_path / "old").path
    service.change_passphrase("two")
    with pytest.raises(BackupPassphraseError):
        restore(service.workspace, old, "two")
    with pytest.raises(PassphraseError, match="of the workspace"):
        restore(service.workspace, old, "one")
    assert restore(service.workspace, old, "two", "one").passphrase == "two"
    assert restore(service.workspace, plain, "two").passphrase == "two"
    assert opened("two").is_encrypted


def test_a_bad_backup_replaces_nothing(opened: Opener, tmp_path: Path) -> None:
    service = opened()
    compare(service)
    whole, bad = service.back_up(tmp_path).path.read_bytes(), tmp_path / "bad"
    with service._store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE events SET user = 'someone'")
    altered, before = service.back_up(tmp_path / "altered"), (service.workspace / FILE_NAME).read_bytes()
    for data in (b"", whole[:-1], whole[4096:], whole.replace(b"order.csv", b"other.csv"), before):
        bad.write_bytes(data)
        with pytest.raises(StorageError, match="no Tickclause backup, or is damaged"):
            restore(service.workspace, bad)
    with pytest.raises(UnsoundBackupError):
        restore(service.workspace, altered.path)
    assert altered.problem and (service.workspace / FILE_NAME).read_bytes() == before
    assert restore(service.workspace, altered.path, is_unverified=True).replaced


def test_a_backup_replaces_only_a_backup(opened: Opener, tmp_path: Path) -> None:
    service, letter = opened(), tmp_path / "letter.txt"
    letter.write_text("Dear Sir")
    for target in (letter, service.workspace / FILE_NAME, service.workspace / "window.ini", tmp_path / "no" / "such"):
        with pytest.raises(StorageError):
            service.back_up(target)
    assert letter.read_text() == "Dear Sir"
    assert service.back_up(tmp_path / "daily") == service.back_up(tmp_path / "daily")


def test_only_an_admin_encrypts_shares_or_restores(
    opened: Opener, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    service, locked = opened(), opened("one", "locked")
    made = service.back_up(tmp_path).path
    for each in (service, locked):
        each.people.grant("clerk", "reviewer", is_elsewhere=True)
    monkeypatch.setattr(people, "user", lambda: "clerk")
    for act in (
        lambda: service.encrypt("one"),
        lambda: locked.change_passphrase("two"),
        lambda: service.share("0"),
        lambda: restore(service.workspace, made),
    ):
        with pytest.raises(InputError, match="admin"):
            act()
