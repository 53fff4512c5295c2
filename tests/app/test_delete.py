import io
from pathlib import Path

import pytest


class Terminal(io.StringIO):
    def isatty(self):
        return True


def names(shell):
    return sorted(name for item in shell("documents --json").objects for name in item["names"])


def test_nothing_goes_without_a_yes_and_a_reason(shell):
    run = shell.compared()
    shown = shell("delete reply.csv")
    assert shown.status == 1 and "What will go" in shown.lines and "--yes" in shown.err
    assert shell.json(f"delete --run {run}")["is_done"] is False
    assert "Give a reason" in shell("delete reply.csv --yes").err
    assert shell("delete").status == shell(f"delete reply.csv --run {run}").status == 2
    assert names(shell) == ["order.csv", "reply.csv"]

    assert shell.json("delete ./reply.csv --reason 'Not ours' --yes")["runs"] == [run]
    assert Path("reply.csv").exists() and shell("verify").status == 0
    assert shell("documents").lines[-1].endswith(" 1 order.csv")
    left = shell(f"show {run} --report left.md")
    assert left.lines[1].startswith("[ERASED]") and "Reason: “Not ours”" in left.out
    assert "deleted a document" in Path("left.md").read_text(encoding="utf-8")
    assert shell.json("history")["outcome"] == "exceptions"
    assert shell(f"delete --run {run} --reason Done --yes").status == 0
    assert shell("documents").lines == ["No document is stored."]


@pytest.mark.parametrize(("typed", "left"), [("Old\ny\n", 2), ("Old\nyes\n", 1)])
def test_a_terminal_is_asked(shell, monkeypatch, typed, left):
    shell.compared()
    monkeypatch.setattr("sys.stdin", Terminal(typed))
    assert shell("delete order.csv").status == left - 1
    assert len(names(shell)) == left
