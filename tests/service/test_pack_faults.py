from pathlib import Path

import pytest

from rules.pack import BUILT_IN, load_pack, pack_files
from storage.errors import StorageError
from storage.store import Store

MATCH = "match-invoices"
SHIPPED = pack_files(BUILT_IN / MATCH)


def version(mark):
    return {file: f"{SHIPPED[file]}# {mark}\n" for file in ("tolerances.yaml", "units.yaml")}


class Killed(BaseException):
    """No handler of ours catches it, as none would see a kill."""


def save_until_killed(service, monkeypatch, owner, name, calls):
    real, left = getattr(owner, name), iter(range(calls))

    def dying(*given):
        if next(left, None) is None:
            raise Killed
        return real(*given)

    with monkeypatch.context() as patch:
        patch.setattr(owner, name, dying)
        with pytest.raises(Killed):
            service.rules.save(MATCH, version("new"))


@pytest.mark.parametrize(
    ("owner", "name", "calls", "kept"),
    [(Store, "record", 0, "old"), (Path, "replace", 0, "new"), (Path, "replace", 1, "new")],
)
def test_a_save_that_is_killed_leaves_one_whole_version(open_service, monkeypatch, owner, name, calls, kept):
    (service := open_service()).rules.save(MATCH, version("old"))
    save_until_killed(service, monkeypatch, owner, name, calls)
    service = open_service()
    assert service.rules.versions(MATCH)[-1].files == service.rules.version(MATCH).files == version(kept)
    assert pack_files(service.workspace / "packs" / MATCH) == version(kept)
    assert [path.name for path in (service.workspace / "packs").rglob(".*")] == []


def test_an_edit_after_the_kill_is_kept_as_a_version(service, monkeypatch):
    save_until_killed(service, monkeypatch, Path, "replace", 1)
    (service.workspace / "packs" / MATCH / "units.yaml").write_text(version("edit")["units.yaml"], "utf-8")
    assert service.rules.version(MATCH).files == version("new")
    assert service.rules.versions(MATCH)[-1].files["units.yaml"].endswith("# edit\n")


def test_a_workspace_that_cannot_be_written_lists_whole_packs(service, monkeypatch):
    def full(*given):
        raise StorageError("The disk is full.")

    save_until_killed(service, monkeypatch, Path, "replace", 1)
    (loan := service.workspace / "packs" / "credit").mkdir()
    (loan / "task.yaml").write_bytes((BUILT_IN / "loan" / "task.yaml").read_bytes())
    monkeypatch.setattr(Store, "record", full)
    assert {pack.name: pack.version for pack in service.rules.packs()}[MATCH] == 1
    assert "credit" in [task.name for task in service.task_packs()]
    assert load_pack(MATCH, service._packs()).files == SHIPPED | version("new")
