import json
from pathlib import Path

from pipelines.health.report import Health


def test_health_gives_its_verdict_as_words_json_and_status(shell):
    assert shell("health").status == 0 and shell("health --days 1").lines[0] == "No runs today"
    shell.compared()
    well = shell("health")
    assert (well.status, well.lines[0]) == (0, "All is well")
    assert "Cache hits Cache No data No run put a question to a model." in well.lines
    assert any(line.startswith("compare-orders 1 100% 100% - 2.0 ") for line in well.lines)

    Path("noise.xyz").write_bytes(b"\0\1\2")
    failed = shell.json("extract noise.xyz")["id"]
    alarmed = shell("health")
    assert (alarmed.status, alarmed.lines[0]) == (1, "1 alert")
    assert f"Runs, for `tickclause show`: {failed}" in alarmed.lines
    found = Health.model_validate_json(json.dumps(shell.json("health")), extra="forbid")
    assert [task.task for task in found.tasks] == ["compare-orders", "extract-documents"] and not found.ok
    assert shell("health --task compare-orders").status == 0


def test_a_wrong_task_or_period_is_a_wrong_call(shell):
    for options, words in (("--task compare", "Choose among compare-orders"), ("--days 0", "1 to 3,660 days")):
        answer = shell(f"health {options} --json")
        assert (answer.status, answer.out) == (2, "") and words in answer.err
