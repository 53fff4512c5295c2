from pathlib import Path

import pytest

from tests.contracts.word_review import Review
from tests.documents import word_making as w
from tests.documents.word_making import item, p, tracked, word

SCOPE = "The Supplier shall host the service and keep it available."
LAW = "Nothing in this agreement makes either party the agent of the other."
RULES = Path(__file__).parents[2] / "rules" / "packs" / "compare-contracts" / "rules.yaml"


def contract(*days: str, scope: str = SCOPE, law: str = item(LAW), **parts: str) -> bytes:
    fees = item("The Buyer shall pay within ", *days, " days.")
    return word("Services Agreement", item(scope), fees, law, item("Signed."), numbering=w.CLAUSES, **parts)


@pytest.fixture(autouse=True)
def drafts(shell) -> None:
    Path("old.docx").write_bytes(contract("30"))
    Path("new.docx").write_bytes(contract("60"))


def compared(shell, old: bytes, new: bytes) -> dict:
    Path("old.docx").write_bytes(old)
    Path("new.docx").write_bytes(new)
    return shell.json("compare old.docx new.docx")


def tracking(record: dict) -> list[tuple[str, bool | None]]:
    return [(change["clause"], change["tracked"]) for change in record["result"]["changes"]]


def test_contracts_are_recognised_and_each_change_points_to_its_words(shell):
    answer = shell("compare old.docx new.docx --json")
    (record,) = answer.objects
    (change,) = record["result"]["changes"]
    assert (record["task"], record["outcome"], answer.status) == ("compare-contracts", "exceptions", 1)
    assert (change["type"], change["clause"], change["materiality"], change["why"]) == (
        "replace",
        "2",
        "high",
        ["period"],
    )
    assert record["documents"][1]["text"][change["new"]["start"] : change["new"]["end"]] == "60"
    assert [item["quote"] for item in record["findings"][0]["evidence"]] == ["30", "60"]


def test_equal_versions_are_clear_unless_something_was_not_read(shell):
    assert shell("compare old.docx old.docx --as contract").status == 0
    data = contract("30", w.picture("x"), links={"x": "a picture"})
    assert compared(shell, data, data)["outcome"] == "needs_review"


def test_a_new_watermark_is_a_point_to_check(shell):
    record = compared(shell, contract("30"), contract("30", header=p(w.watermark("VOID"))))
    assert record["outcome"] == "needs_review" and "VOID" in record["findings"][0]["message"]


def test_the_redline_is_written_and_the_inputs_stay_as_they_were(shell):
    inputs = [Path(name).read_bytes() for name in ("old.docx", "new.docx")]
    assert "out.docx" in shell("compare old.docx new.docx --as contract --redline out.docx").err
    result = Review(Path("out.docx").read_bytes())
    assert (result.marked("del"), result.marked("ins")) == (["30"], ["60"])
    assert [Path(name).read_bytes() for name in ("old.docx", "new.docx")] == inputs


def test_a_redline_can_be_written_later_without_the_files(shell):
    run = shell.json("compare old.docx new.docx")["id"]
    Path("old.docx").unlink()
    Path("new.docx").unlink()
    shell(f"show {run} --redline later.docx")
    assert Review(Path("later.docx").read_bytes()).marked("ins") == ["60"]


@pytest.mark.parametrize(
    ("command", "sentence"),
    [
        ("compare old.docx new.docx --redline new.docx", "one of the compared documents"),
        ("compare old.docx new.docx --redline ./old.docx", "one of the compared documents"),
        ("show {run} --redline old.docx", "one of the compared documents"),
        ("compare old.docx new.docx --redline a.docx --report a.docx", "cannot be one file"),
        ("compare old.docx new.docx --redline out.txt", "names no kind of redline"),
        ("compare old.docx new.docx --as order --redline out.docx", "for contracts"),
        ("mark {run} C9 accept", "C9"),
        ("mark {run} C1", "Give a mark"),
    ],
)
def test_a_wrong_call_gets_a_sentence_and_touches_no_file(shell, command, sentence):
    run = shell.json("compare old.docx new.docx")["id"]
    files = {path: path.read_bytes() for path in Path().iterdir()}
    answer = shell(command.format(run=run))
    assert answer.status == 2 and sentence in answer.err
    assert {path: path.read_bytes() for path in Path().iterdir()} == files


def test_an_old_word_file_fails_with_advice_and_no_redline(shell):
    Path("new.doc").write_bytes(b"\xd0\xcf\x11\xe0 words")
    record = shell.json("compare old.docx new.doc --redline out.docx")
    assert record["outcome"] == "failed" and "save it as .docx" in record["error"]
    assert not Path("out.docx").exists()


def test_marks_and_notes_reach_the_table_of_changes_but_not_the_redline(shell):
    run = shell.json("compare old.docx new.docx")["id"]
    assert shell(f"mark {run} C1 dispute --note 'Settle at 45'").status == shell(f"mark {run} 1 discuss").status == 0
    shell(f"show {run} --report table.md --redline out.html")
    table = Path("table.md").read_text(encoding="utf-8")
    assert "Settle at 45" in table and "discuss" in table.lower()
    assert "Settle" not in Path("out.html").read_text(encoding="utf-8")


def test_an_untracked_edit_is_exposed_beside_a_tracked_one(shell):
    new = contract(tracked("del", "30"), tracked("ins", "60"), scope=SCOPE.replace("available", "running"))
    record = compared(shell, contract("30"), new)
    assert tracking(record) == [("1", False), ("2", True)]
    assert record["result"]["changes"][0]["materiality"] == "high" and "1 not tracked" in record["headline"]


def test_an_untracked_edit_cannot_hide_under_a_tracked_one(shell):
    assert tracking(compared(shell, contract("30"), contract(tracked("del", "55"), tracked("ins", "60")))) == [
        ("2", False)
    ]
    record = compared(shell, contract("30"), contract(tracked("del", "55"), tracked("ins", "30")))
    assert [finding["rule"] for finding in record["findings"]] == ["RL-902"]


def test_a_clause_dropped_with_tracking_off_is_exposed(shell):
    days = tracked("del", "30"), tracked("ins", "60")
    hidden, shown = (contract(*days, law=law) for law in (p(), item(tracked("del", LAW), mark="del")))
    assert tracking(compared(shell, contract("30"), hidden)) == [("2", True), ("3", False), ("3", None)]
    assert tracking(compared(shell, contract("30"), shown)) == [("2", True), ("3", True), ("3", None)]


def test_the_earlier_versions_own_tracked_changes_are_part_of_it(shell):
    ours = tracked("del", "14", author="Us"), tracked("ins", "30", author="Us")
    theirs = w.run(SCOPE[:-1]) + tracked("ins", " by day") + w.run(".")
    assert tracking(compared(shell, contract(*ours), contract(*ours, scope=theirs))) == [("1", True)]
    assert tracking(compared(shell, contract(*ours), contract("14", scope=theirs))) == [("1", True), ("2", False)]
    assert "old.docx has 2 tracked changes by Us" in shell("compare old.docx new.docx --redline out.docx").err


def test_names_and_dates_removed_from_a_file_do_not_make_tracked_edits_untracked(shell):
    def anonymous(kind: str, words: str) -> str:
        return tracked(kind, words, author="Author", date="")

    earlier = w.run(SCOPE) + anonymous("ins", " It shall answer within 60 minutes.")
    new = contract(anonymous("del", "30"), anonymous("ins", "60"), scope=earlier)
    assert tracking(compared(shell, contract("30", scope=earlier), new)) == [("2", True)]


def own_rules(rule: str) -> None:
    folder = Path("mine/packs/compare-contracts")
    folder.mkdir(parents=True)
    (folder / "rules.yaml").write_text(rule + "\n" + RULES.read_text(encoding="utf-8"), encoding="utf-8")


def test_a_users_own_rule_ranks_a_change(shell):
    own_rules("- {id: OWN-1, topic: uptime, rank: high, title: Uptime, reason: Ask operations., words: available}")
    Path("new.docx").write_bytes(contract("30", scope=SCOPE.replace("available", "running")))
    (usual,), (own,) = (
        shell.json(f"compare old.docx new.docx {option}")["result"]["changes"] for option in ("", "--workspace mine")
    )
    assert (usual["materiality"], own["materiality"], own["rules"]) == ("medium", "high", ["OWN-1"])


@pytest.mark.parametrize(
    ("fault", "sentence"), [("id: OWN-1, pattern: (", "OWN-1"), ("id: RL-100", "RL-100"), ("id: A, when: x", "when")]
)
def test_a_mistake_in_a_users_rule_fails_the_run_and_is_named(shell, fault, sentence):
    own_rules(f"- {{{fault}, topic: own, rank: high, title: Own, reason: Own.}}")
    record = shell.json("compare old.docx new.docx --workspace mine")
    assert record["outcome"] == "failed" and sentence in record["error"]
