"""A pack's own test cases, and how a run differs from what one expects."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from pipelines.chain.record import RunRecord
from pipelines.tasks.limits import fact_of
from pipelines.tasks.schema import Case
from pipelines.values.text import counted, key


class CaseResult(BaseModel):
    name: str
    passed: bool
    differences: list[str]
    record: RunRecord


def case_texts(case: Case) -> list[str]:
    return [case.text, *case.texts] if case.text else case.texts


def judge_case(case: Case, number: int, record: RunRecord) -> CaseResult:
    is_unwanted_failure = record.error and case.outcome != "failed"
    differences = [record.error or ""] if is_unwanted_failure else list(_differences(case, record))
    return CaseResult(
        name=case.name or f"Case {number}", passed=not differences, differences=differences, record=record
    )


def _differences(case: Case, record: RunRecord) -> Iterator[str]:
    yield from _compare(case.fields, record.result.get("fields", {}) | record.result.get("derived", {}), "")
    lines = record.result.get("lines", [])
    if case.lines is not None and len(lines) != len(case.lines):
        yield f"It has {counted(len(lines), 'line')}, not {len(case.lines)}."
    for number, (wanted, line) in enumerate(zip(case.lines or [], lines, strict=False), 1):
        yield from _compare(wanted, line, f" of line {number}")
    failed = sorted({finding.rule for finding in record.findings if finding.status == "failed"})
    if case.failed is not None and failed != sorted(set(case.failed)):
        yield f"The rules that failed are {', '.join(failed) or 'none'}, not {', '.join(case.failed) or 'none'}."
    if case.outcome and record.outcome != case.outcome:
        yield f"The outcome is {record.outcome}, not {case.outcome}."


def _compare(wanted: Mapping[str, str], read: Mapping[str, Any], where: str) -> Iterator[str]:
    for name, expected in wanted.items():
        got = (read.get(name) or {}).get("value") or ""
        figures = [fact_of("number", text) for text in (got, expected)]
        if not (key(got) == key(expected) if None in figures else figures[0] == figures[1]):
            yield f"{name}{where} is {got or 'not found'}, but should be {expected or 'not found'}."
