from pathlib import Path

import pytest

from pipelines.documents.docx.reader import read_word_flow
from tests.service.test_reviews import CONTRACT


@pytest.fixture
def reviewed(shell):
    """The run's id, and the rule on the payment period."""
    Path("contract.txt").write_text(CONTRACT, encoding="utf-8")
    record = shell.json("review contract.txt --party customer")
    return record["id"], next(item["rule"] for item in record["findings"] if "(7)" in str(item["evidence"]))


def test_a_review_prints_its_terms_and_findings(shell, reviewed):
    answer = shell(f"show {reviewed[0]} --values")
    assert answer.status == 1
    assert "Payment 7 days 1" in answer.lines
    assert f"({reviewed[1]})" in answer.out
    assert "does not replace it" in answer.out
    assert any(line.startswith("governing_law New York pattern") for line in answer.lines)


def test_the_result_has_the_shape_that_scripts_rely_on(shell, reviewed):
    result = shell.json(f"show {reviewed[0]}")["result"]
    assert {key: result["parties"][0][key] for key in ("name", "called")} == {
        "name": "Tarnwick Systems Ltd",
        "called": "Supplier",
    }
    assert result["terms"]["liability_capped_for"]["value"] == ["Supplier"]
    assert result["terms"]["renewal_notice_days"] is None
    scores = [clause["score"] for clause in result["clauses"]]
    assert scores == sorted(scores, reverse=True)
    assert "governing_law" in [clause["type"] for clause in result["clauses"]]


def test_wording_is_chosen_annotated_and_sent(shell, reviewed):
    run, rule = reviewed
    shell(f"propose {run} {rule.lower()} --wording 'Customer shall pay each invoice within 50 days of receipt.'")
    assert shell.json(f"mark {run} {rule} --note 'Finance agrees'")["decision"] == "proposed"
    assert "Saved the redline" in shell(f"show {run} --redline back.docx").err
    assert "within 50 days of receipt" in read_word_flow(Path("back.docx").read_bytes()).text


def test_a_term_and_a_passage_are_corrected(shell, reviewed):
    second = shell.json(f"term {reviewed[0]} payment_days '60 days'")
    third = shell.json(f"passage {second['id']} force_majeure 'the PALLETS  stay with whoever'")
    fourth = shell.json(f"rejudge {third['id']} --party Supplier")["result"]
    assert fourth["terms"]["payment_days"]["value"] == 60
    marked = [clause["evidence"]["quote"] for clause in fourth["clauses"] if clause["is_marked"]]
    assert marked == ["The pallets stay with whoever"]
    assert "does not have these words" in shell(f"passage {second['id']} force_majeure 'no such words'").err


def test_several_contracts_give_a_record_each_and_one_workbook(shell, reviewed):
    Path("other.txt").write_text(CONTRACT.replace("Tarnwick", "Fellgate"), encoding="utf-8")
    answer = shell("review contract.txt other.txt --party Tarnwick --json --report terms.xlsx")
    assert [record["result"]["stance"]["us"] for record in answer.objects] == ["Supplier", None]
    assert Path("terms.xlsx").is_file()
    assert "7 days" in shell("review contract.txt other.txt").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("contract.txt --redline back.pdf", "End the name with .docx"),
        ("contract.txt order.csv --redline back.docx", "takes one contract"),
        ("contract.txt order.csv --report all.pdf", ".xlsx"),
        ("contract.txt --playbook maritime", "commercial"),
        ("order.csv", "a contract must be"),
    ],
)
def test_a_wrong_call_says_why(shell, reviewed, arguments, cause):
    answer = shell(f"review {arguments}")
    assert answer.status == 2
    assert cause in answer.out + answer.err


def test_the_playbooks_are_listed(shell):
    assert {item["name"] for item in shell("playbooks --json").objects} == {"commercial", "nda", "chinese"}
