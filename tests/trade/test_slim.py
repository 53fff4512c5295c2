from pipelines.chain.evidence import Evidence, Value
from pipelines.trade.paper import Paper
from pipelines.trade.slim import share_values, slim_throughout


def value(doubt: str | None = None) -> Value:
    return Value(value="5", read_by="layout", evidence=Evidence(document=0, start=3, end=4, quote="5"), doubt=doubt)


def test_slim_models_share_their_names_and_nothing_else():
    paper = slim_throughout(Paper(lines=[{"quantity": value()}, {"quantity": value()}]))
    first, second = (line["quantity"] for line in paper.lines)
    assert first.evidence.model_fields_set is second.evidence.model_fields_set
    assert first == value()
    first.doubt = "Smudged."
    assert first.model_copy(update={"doubt": None}) == second == value()
    assert second.model_fields_set == set(Value.model_fields)


def test_only_equal_values_are_shared():
    read = {"lines": [{"quantity": value().model_dump()}]}
    later = {"same": [value().model_dump()], "doubted": value("Smudged.").model_dump()}
    share_values(read, later)
    assert later["same"][0] is read["lines"][0]["quantity"]
    assert later["doubted"] == value("Smudged.").model_dump()
