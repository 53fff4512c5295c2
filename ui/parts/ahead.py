"""Translates what a run will show first, outside the window's thread. A sentence is slow only the first time."""

from pipelines.chain.record import RunRecord
from pipelines.language.words import tr, tr_list

_FINDINGS, _TRACE_LINES = 20, 40


def translate_ahead(record: RunRecord) -> None:
    tr_list(record.headline)
    tr(" ".join((record.summary, record.action, *record.notices)))
    for step in record.steps:
        tr_list(step.note)
    for line in record.step("validate").trace[:_TRACE_LINES]:
        tr(line)
    for finding in record.findings[:_FINDINGS]:
        tr(f"{finding.title}\n{finding.message}")
