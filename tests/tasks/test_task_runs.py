import json
import re
from pathlib import Path

import pytest

from app.main import main
from pipelines.errors import InputError
from pipelines.tasks.checked import checked_questions
from rules.pack import Pack

GUIDE = re.findall(r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/tasks.md").read_text("utf-8"), re.DOTALL)
QUOTATION = """Quotation no. Q-77
Expires: 2026-03-31
Part no | Goods | Qty | Unit price
A-1 | Bolt M8x40 | 100 | 0.20
 | Washer, zinc 8 | 50 | 0.05
 | Pin 3x20 | 10 | 1.00
"""
ORDER = """PURCHASE ORDER
Your quote: Q-78
Date: 2 April 2026
SKU,Description,Quantity,Price
,zinc washer 8,50,0.05
A-1,Bolts,100,0.25
,Pin 3x30,10,1.00
""".replace(",", "\t")
LOAN = "Monthly income: 15,000\nDebt: 82,000"


def test_the_guides_task_is_short_and_works_from_the_command_line(tmp_path, capsys):
    assert len(GUIDE[0].splitlines()) < 60
    for name, text in {"task.yaml": GUIDE[0], "q.txt": QUOTATION, "o.txt": ORDER}.items():
        (tmp_path / name).write_text(text, "utf-8")
    assert main(["pack", "test", str(tmp_path), "--no-model"]) == 0
    capsys.readouterr()
    files = [str(tmp_path / "o.txt"), str(tmp_path / "q.txt")]
    assert main(["run", str(tmp_path), *files, "--json", "--report", str(tmp_path / "out.xlsx")]) == 1
    record = json.loads(capsys.readouterr().out)
    assert record["result"]["roles"] == {"order": 0, "quotation": 1}
    assert {item["rule"]: item["message"] for item in record["findings"]} == {
        "Q-1": "Ordered at 0.25, quoted at 0.20. That adds 5.00.",
        "Q-2": "The offer ran out on 2026-03-31.",
        "Q-3": "Pin 3x30 was ordered, but not quoted.",
        "TK-201": "One says Q-77, and the other Q-78.",
    }
    assert main(["retype", record["id"], "price", "0.20", "--line", "2", "--role", "order", "--json"]) == 1
    assert "Q-1" not in [item["rule"] for item in json.loads(capsys.readouterr().out)["findings"]]


def test_the_guides_report_declares_its_columns(run):
    record = run(GUIDE[0] + GUIDE[1], QUOTATION, ORDER)
    assert list(record.step("transform").output["tables"]) == ["lines"]
    assert record.summary.startswith("4 exceptions.")


@pytest.mark.parametrize("name", ["loan", "minutes", "return"])
def test_a_built_in_pack_passes_its_cases_and_leaves_no_history(service, name):
    results = service.test_task(name)
    assert results and [result.differences for result in results if not result.passed] == []
    assert service.history() == []


def test_a_case_says_how_the_run_differs(service):
    text = "fields: {cost: {type: money}}\ncases: [{text: 'Cost: 5', fields: {cost: 6}, failed: [A]}]"
    assert service.test_task(Pack("mine", {"task.yaml": text}))[0].differences == [
        "cost is 5, but should be 6.",
        "The rules that failed are none, not A.",
    ]


def test_the_trace_shows_the_sum(run):
    assert "debt 82,000 ÷ income 15,000 = 5.47, above 5.0" in run("loan", LOAN).step("validate").trace[0]


def test_debt_without_income_fails(run):
    assert run("loan", "Monthly income: 0\nDebt: 10").outcome == "exceptions"


def test_a_copy_is_picked_up_and_a_mistake_in_it_is_named(service, run):
    file = service.copy_task("loan", "strict") / "task.yaml"
    assert run("strict", LOAN).outcome == "exceptions"
    file.write_text("title: x\nfelds: {}")
    assert "task.yaml, line 2" in run("strict", LOAN).notices[-1]
    (service.copy_task("loan", "never-good") / "task.yaml").write_text("title: x\nfelds: {}")
    assert "task.yaml, line 2" in {item.name: item.problem for item in service.task_packs()}["never-good"]
    assert "task.yaml, line 2" in run("never-good", LOAN).error
    for name in ("strict", "../up", "compare-orders"):
        with pytest.raises(InputError, match="Choose another"):
            service.copy_task("loan", name)


def test_a_wrong_call_says_what_to_do(run):
    assert "two files: the quotation and the order" in run(GUIDE[0], QUOTATION).error
    with pytest.raises(InputError, match="Choose among loan, minutes, return"):
        run("lone", LOAN)


def test_a_past_run_is_judged_again_under_another_version(service, run):
    past = run("loan", LOAN)
    files = service.pack_of_run(past.id).files
    looser = Pack("loan", files | {"task.yaml": files["task.yaml"].replace("most_ratio: 5.0", "most_ratio: 6")})
    assert (service.replay_task(past.id, looser).outcome, len(service.history())) == ("clear", 1)
    assert service.run(service.replay_task(past.id, looser, keep=True).id).parent == past.id


def test_a_cells_place_addresses_its_correction(service, run):
    past = run("loan", LOAN)
    place = past.step("transform").output["tables"]["fields"]["rows"][3]["cells"]["value"]["places"][0]
    record = service.correct_task(past.id, place["document"], place["field"], place["line"], "8.2k")
    debt = record.result["fields"]["total_debt"]
    assert (debt["value"], debt["read_by"], debt["original"]["value"]) == ("8200", "person", "82000")
    assert (record.outcome, record.parent) == ("clear", past.id)


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [("age", "7", "below 16"), ("age", "old", "as a figure"), ("height", "2", "Choose among"), ("age", "", "nothing")],
)
def test_a_wrong_correction_is_refused(service, run, field, text, cause):
    with pytest.raises(InputError, match=cause):
        service.correct_task(run("loan", LOAN).id, 0, field, None, text)


def test_a_person_adds_a_missed_line_and_settles_the_doubt(service, run):
    record = run("minutes", "Stores took on the count.")
    for field, line, text in (("owner", 0, "Stores"), ("task", 0, "count"), ("doubts", None, "")):
        assert record.outcome == "needs_review"
        record = service.correct_task(record.id, 0, field, line, text)
    assert (record.outcome, len(record.result["lines"])) == ("clear", 1)


def test_every_check_of_the_shared_questions_can_be_answered(tmp_path):
    for question in checked_questions(tmp_path).values():
        for case in question.checks:
            answer = case.answer.get("answer")
            assert answer is None or answer in case.candidates.get("answer", case.given["text"])


def test_each_of_many_lines_with_one_key_finds_a_partner(run):
    rows = "".join(f"A-1 | Bolt M8x{length} | 100 | 0.20\n" for length in range(10, 55))
    quotation, order = (
        f"{title}\nSKU | Description | Qty | Price\n{rows}" for title in ("Quotation", "Purchase order")
    )
    pairs = run(GUIDE[0], quotation, order).step("align").output["lines"]
    assert [pair["places"] for pair in pairs] == [{"quotation": at, "order": at} for at in range(45)]
