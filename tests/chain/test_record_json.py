import json

import pytest

from pipelines.chain.record import Decision, DocumentRecord, Finding, RunRecord
from pipelines.chain.record_json import BATCH, FEW, printed_json, stored_json

DECISION = Decision(finding="a", decision="accepted", reason="同意", user="ann", at="2026-03-04")
FINDING = Finding(id="a", rule="R", topic="t", status="failed", severity="low", title="“é”", message="", working="")


def assert_same_as_in_one_go(data: object, findings: int = 0) -> None:
    documents = [DocumentRecord(name="订单.csv", text='a\t"b"\n')]
    record = RunRecord(id="1", task="t", started="now", user="ann", documents=documents, findings=[FINDING] * findings)
    record.result = record.step("align").output = {"data": data}
    assert stored_json(record) == record.model_dump_json().encode()
    printed = "".join(printed_json(record, {"decisions": [DECISION]}))
    assert printed == json.dumps(record.model_dump(mode="json") | {"decisions": [DECISION.model_dump()]})


@pytest.mark.parametrize("data", [None, {}, [[], {}], {'"键"\n': [0.1, 1e-7, True, "\0😀"]}, [[[[[[[[[1, 2]]]]]]]]]])
def test_any_output_is_written_as_in_one_go(data):
    assert_same_as_in_one_go(data)


@pytest.mark.parametrize("count", [0, 1, FEW, FEW + 1, BATCH, BATCH + 1, 2 * BATCH])
def test_lists_of_any_length_are_written_as_in_one_go(count):
    assert_same_as_in_one_go([{"span": (index, 1), "by page": {1: []}} for index in range(count)], count)


def test_no_piece_holds_a_whole_table():
    record = RunRecord(id="1", task="t", started="now", user="ann")
    record.step("transform").output = {"tables": {"lines": {"rows": [{"text": "bolt"}] * 10 * BATCH}}}
    assert max(piece.count("bolt") for piece in printed_json(record, {})) == BATCH
