import getpass
import logging
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

import pytest

from app.commands.window import CONTRACT_SAMPLES
from pipelines.service.service import Service
from pipelines.service.workspace_list import WorkspaceList
from storage import cipher, folder
from storage.schema import REVISION
from tests.app.shell import ORDER, Shell
from ui.memory import Memory

PASSPHRASE = "TICKCLAUSE_PASSPHRASE"
FIRST_FORMAT = Path(__file__).parents[1] / "storage" / "formats" / "0001.zip"


@pytest.fixture(autouse=True)
def quick_keys(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(cipher, "_ROUNDS", 2)


def workspace() -> Path:
    return Path(os.environ["TICKCLAUSE_WORKSPACE"])


def readable(data: bytes) -> Iterator[bytes]:
    """The bytes, and whatever begins to unpack anywhere in them."""
    yield data
    for start in re.finditer(rb"\x78[\x01\x9c]", data):
        try:
            yield zlib.decompressobj().decompress(data[start.start() : start.start() + 300])
        except zlib.error:
            continue


def holders(word: str, *folders: Path) -> list[str]:
    files = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return sorted(
        path.name for path in files if any(word.encode() in data.lower() for data in readable(path.read_bytes()))
    )


def test_after_encrypting_no_planted_word_lies_in_the_clear(
    shell: Shell, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr(tempfile, "tempdir", None)
    Path("quokka.csv").write_text(ORDER + "Q-1,Quokka feed,1,2.00,2.00\n", encoding="utf-8")
    Path("deal.txt").write_text("1. Quokka Ltd shall pay within 30 days.\n2. English law governs.", encoding="utf-8")

    def say(command: str, words: str) -> list[dict[str, object]]:
        monkeypatch.setattr(sys, "stdin", StringIO(words))
        return shell(f"ask {command} --json").objects

    def work(example: str) -> Path:
        assert shell.json("review deal.txt")["outcome"] != "failed"
        assert shell.json("match quokka.csv")["outcome"] != "failed"
        say("--teach history", example)
        said = say("--with order.csv --with quokka.csv", "compare order.csv with quokka.csv\nexport it as html")
        memory = Memory(workspace())
        memory.add_recent([Path("quokka.csv")])
        memory.keep("appearance", "dark")
        memory.save()
        assert memory.recent()[0].name == "quokka.csv"
        assert shell(f"backup {workspace()}").status == 0
        return Path(str(said[-1]["speak"]).removeprefix("Saved as ").partition(". Audit log at export")[0])

    first = work("quokka bygones")
    assert {"history.sqlite", "own.yaml", "window.ini", first.name} < set(holders("quokka", workspace()))
    monkeypatch.setenv(PASSPHRASE, "it's 合同")
    assert "were moved to" in shell("workspace encrypt").out
    assert holders("quokka", workspace(), temporary) == []
    second = work("quokka yesteryear")
    assert holders("quokka", workspace(), temporary) == []
    assert holders("quokka", second.parent) == sorted([first.name, second.name])
    assert [reply["intent"] for reply in say("", "quokka bygones\nquokka yesteryear")] == ["history"] * 2
    assert Memory(workspace()).text("appearance") == "dark" and shell("verify").status == 0
    assert shell("delete quokka.csv deal.txt --yes --reason asked").status == 0
    assert say("", "quokka bygones")[0]["intent"] != "history" and shell("verify").status == 0


def test_a_fault_quotes_nothing_and_workers_inherit_no_passphrase(
    shell: Shell, monkeypatch: pytest.MonkeyPatch
) -> None:
    inherited, secret = [], "Quokka"

    def fail(*arguments: object, **named: object) -> None:
        inherited.append(os.environ.get(PASSPHRASE))
        logging.lastResort.handle(logging.makeLogRecord({"msg": secret, "levelno": logging.ERROR}))
        raise ValueError(secret)

    monkeypatch.setenv(PASSPHRASE, "one")
    monkeypatch.setattr(Service, "compare", fail)
    answer = shell(f"compare {' '.join(map(str, CONTRACT_SAMPLES))}")
    assert (answer.status, inherited) == (2, [None])
    assert "ValueError" in answer.err and "in fail" in answer.err and secret not in answer.err


def test_the_passphrase_comes_from_the_environment_or_a_terminal(shell: Shell, monkeypatch: pytest.MonkeyPatch) -> None:
    run = shell.compared()
    assert PASSPHRASE in shell("workspace encrypt").err
    with monkeypatch.context() as terminal:
        typed = iter(["one", "eno", "one", "one", "one", "two", "two"])
        terminal.setattr(sys.stderr, "isatty", lambda: True, raising=False)
        terminal.setattr(getpass, "getpass", lambda prompt: next(typed))
        assert "differ" in shell("workspace encrypt").err
        assert shell.json("workspace encrypt")["encrypted"] and shell("workspace passphrase").status == 0
    assert "needs its passphrase" in shell("history").err
    monkeypatch.setenv(PASSPHRASE, "one")
    assert shell("history") == (2, "", f"That is not the passphrase of the workspace {workspace()}.\n")
    monkeypatch.setenv(PASSPHRASE, "two")
    assert shell.json("backup copy")["encrypted"] and shell.json("restore copy --workspace other")["encrypted"]
    assert shell.json("history --workspace other")["id"] == run


def test_each_client_has_a_workspace_and_the_choice_is_remembered(
    shell: Shell, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.delenv("TICKCLAUSE_WORKSPACE")
    place = shell.json("workspace new 'Acme / 合同'")["folder"]
    run = shell.compared()
    assert shell("history --workspace scratch --json").objects == []
    assert shell("workspace new 'acme / 合同'").status == shell("workspace use nobody").status == 2
    listed = shell.json("workspace list")["workspaces"]
    assert [(item["name"], item["in_use"]) for item in listed] == [("Main", False), ("Acme / 合同", True)]
    shell("workspace use main")
    assert shell("history --json").objects == []
    shell("workspace forget 'Acme / 合同'")
    shell(f"workspace use '{place}'")
    assert shell.json("history")["id"] == run
    shutil.rmtree(place)
    assert "Connect its drive" in shell("history").err and not Path(place).exists()


def test_a_terminal_and_a_restore_name_the_client(shell: Shell, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("TICKCLAUSE_WORKSPACE")
    for name in ("Acme", "Birch"):
        shell(f"workspace new {name}")
        shell.compared()
        shell(f"backup {name}.copy")
    assert shell.json("restore Birch.copy")["notes"] == []
    words = shell("restore Acme.copy").out
    assert "into “Birch”" in words and "made of another workspace" in words
    assert shell("history").err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True, raising=False)
    assert shell("history").err == "Workspace: Birch\n"


def test_a_mistyped_folder_is_not_backed_up(shell: Shell) -> None:
    answer = shell("backup copy --workspace mistyped")
    assert answer.status == 2 and "no workspace" in answer.err
    assert not Path("copy").exists() and not Path("mistyped").exists()


def test_who_deletes_the_history_is_told_how_to_start_afresh(shell: Shell) -> None:
    shell("history")
    (workspace() / "history.sqlite").unlink()
    assert "To start afresh, delete history.id" in shell("history").err
    assert shell(f"workspace use '{workspace()}'").status == 0  # so that it can be restored
    (workspace() / "history.id").unlink()
    assert shell("history").status == 0


def test_the_ask_bar_exports_though_nothing_may_lie_beside_an_encrypted_workspace(
    shell: Shell, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv(PASSPHRASE, "one")
    shell.compared()
    folder.beside(workspace()).symlink_to("nowhere")
    monkeypatch.setattr(sys, "stdin", StringIO("export the last comparison as html\n"))
    saved = Path(shell.json("ask")["saved"])
    assert saved.is_file() and saved.parent.parent == WorkspaceList().home


def test_an_older_format_is_backed_up_before_it_is_migrated(shell: Shell) -> None:
    with zipfile.ZipFile(FIRST_FORMAT) as archive:
        archive.extractall(workspace())
    runs = shell("history --json").objects
    (kept,) = shell.json("workspace show")["backups"]
    assert f"before-format-{REVISION}" in kept and runs
    assert shell(f"restore {kept} --workspace other").status == shell("verify --workspace other").status == 0
    assert shell("history --json --workspace other").objects == runs
    assert Path("other/packs/compare-orders/tolerances.yaml").is_file()


@pytest.mark.skipif(not shutil.which("unshare"), reason="needs Linux")
def test_a_workspace_on_a_read_only_disk_is_read_and_starts_no_run(shell: Shell) -> None:
    def mounted(script: str) -> subprocess.CompletedProcess[str]:
        mount = 'mount --bind -o ro "$TICKCLAUSE_WORKSPACE" "$TICKCLAUSE_WORKSPACE"'
        command = ["unshare", "-rm", "sh", "-c", f'{mount} && "$0" -c "$1"', sys.executable, script]
        return subprocess.run(command, capture_output=True, text=True)

    with zipfile.ZipFile(FIRST_FORMAT) as archive:
        archive.extractall(workspace())
    if mounted("").returncode:
        pytest.skip("needs a mount namespace")
    commands = ["history", "verify", "backup copy", "match order.csv", "compare order.csv reply.csv", "ask"]
    done = mounted(f"from app.main import main; print([main(line.split()) for line in {commands}])")
    assert done.stdout.endswith("[0, 0, 0, 2, 2, 2]\n") and "cannot be written" in done.stderr, done.stderr
    assert shell("history").lines[2] in [" ".join(line.split()) for line in done.stdout.splitlines()]
