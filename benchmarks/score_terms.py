"""Scores the reading of contract terms on a folder of cases, without a model and with one."""

import argparse
import json
import tempfile
from pathlib import Path

from pipelines.documents.reader import Source
from pipelines.service.service import Service


def score(folder: Path, model: str, workspace: Path) -> dict[str, object]:
    cases = [json.loads(line) for line in (folder / "cases.jsonl").read_text(encoding="utf-8").splitlines()]
    unknown, misread, calls = [], [], 0
    service = Service(workspace, model)
    for case in cases:
        record = service.review(Source.file(folder / case["file"]))
        calls += len(record.step("extract").calls)
        for name, wanted in case["terms"].items():
            got = (record.result.get("terms", {}).get(name) or {}).get("value")
            if got is None:
                unknown.append(f"{case['file']} {name}")
            elif (sorted(got) if isinstance(got, list) else got) != wanted:
                misread.append(f"{case['file']} {name}: {got}")
    service.close()
    terms = sum(len(case["terms"]) for case in cases)
    return {
        "model": model,
        "mode": record.mode,
        "right": f"{terms - len(unknown) - len(misread)} of {terms}",
        "questions": calls,
        "misread": misread,
        "unknown": unknown,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="such as benchmarks/terms/held-out")
    parser.add_argument("--model", default="smollm2-1.7b")
    parser.add_argument("--workspace", type=Path, help="keeps the model's replies for the next time")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in dict.fromkeys(("none", arguments.model)):
            figures = score(arguments.folder, name, arguments.workspace or Path(scratch))
            print(json.dumps(figures, ensure_ascii=False), flush=True)
