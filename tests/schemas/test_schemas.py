"""Pins each published schema, as one line per key in `pinned/`. A line may be added there, and never taken away."""

import contextlib
import json
from pathlib import Path

import pytest

from app.commands.window import CONTRACT_SAMPLES, REVIEW_SAMPLE, SAMPLES
from app.main import main
from pipelines.documents.reader import Source
from pipelines.service.schemas import PUBLISHED, schema_of
from pipelines.service.service import Service
from tests.service.papers import delivery, invoice, order

PINNED = Path(__file__).parent / "pinned"


def kind(part):
    if "$ref" in part:
        return part["$ref"].rpartition("/")[2]
    if options := part.get("anyOf") or part.get("oneOf"):
        return " | ".join(dict.fromkeys(map(kind, options)))
    if "prefixItems" in part:
        return f"({', '.join(map(kind, part['prefixItems']))})"
    if isinstance(inner := part.get("items") or part.get("additionalProperties"), dict):
        return f"{part['type']} of ({kind(inner)})"
    return " / ".join(map(str, part.get("enum") or [part.get("const") or part.get("type", "any")]))


def lines_of(schema):
    shapes = {"": schema, **schema.get("$defs", {})}
    return [
        f"{name}.{key}{'' if key in shape.get('required', ()) else '?'}: {kind(part)}"
        for name, shape in shapes.items()
        for key, part in shape.get("properties", {}).items()
    ]


@pytest.mark.parametrize("name", PUBLISHED)
def test_the_schema_is_as_pinned(name):
    assert lines_of(schema_of(name)) == (PINNED / f"{name}.txt").read_text("utf-8").splitlines()


def test_every_pinned_schema_is_still_published():
    assert {path.stem for path in PINNED.iterdir()} == set(PUBLISHED)


def fits(name, data):
    """With no key that the schema lacks."""
    return PUBLISHED[name].model_validate_json(json.dumps(data), extra="forbid")


def test_real_results_fit_their_schemas(tmp_path):
    with contextlib.closing(Service(tmp_path, "none")) as service:
        records = [
            service.extract(invoice("RE-1", 5)),
            service.compare(*map(Source.file, SAMPLES)),
            service.compare(*map(Source.file, CONTRACT_SAMPLES)),
            service.review(Source.file(REVIEW_SAMPLE), "Customer"),
            service.match([order(), delivery("DN-1", 4), invoice("RE-1", 5)]),
        ]
        assert all(fits(record.task, record.result) for record in records)
        assert fits("task-result", service.run_pack("loan", [Source.pasted("Monthly income: 900")]).result)
        assert fits("reply", service.dialogue().say("compare two files").as_json())


def test_the_commands_print_a_schema_and_a_run_that_fits_it(capsys):
    main(["compare", *map(str, SAMPLES), "--json"])
    assert fits("run", json.loads(capsys.readouterr().out))
    assert main(["schema", "run"]) == 0
    assert json.loads(capsys.readouterr().out) == schema_of("run")
