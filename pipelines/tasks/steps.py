"""The four steps that follow the reading, for any task. They use neither the files nor the model."""

from typing import Any

from pipelines.chain.checks import Checks, run_checks
from pipelines.chain.record import Finding
from pipelines.chain.runner import Chain, Conclusion, Trace, headline_of, outcome_of
from pipelines.chain.tables import ReportLayout, fill_report
from pipelines.tasks.align import Aligned, Values, align, facts_of
from pipelines.tasks.judging import OPEN, TEMPLATES, rule_set, subjects
from pipelines.tasks.pack import Task
from pipelines.tasks.reading import Readings
from pipelines.tasks.rows import task_rows
from pipelines.tasks.schema import Report
from rules.engine import Rule
from rules.pack import Pack


def finish_task(chain: Chain, readings: Readings, task: Task, shared: Pack) -> Conclusion:
    aligned = chain.step("align", lambda trace: align(readings, task, trace))
    kinds: set[str] = set()

    def validate(trace: Trace) -> Checks:
        found = list(subjects(task, readings, aligned, chain.record.documents))
        kinds.update(subject.kind for subject in found)
        return run_checks(found, rule_set(task, shared.read("rules.yaml", list[Rule])), trace)

    findings = chain.step("validate", validate).findings
    chain.step("transform", lambda trace: fill_report(_layout(task, shared), task_rows(task, aligned), trace))
    chain.record.findings, chain.record.result = findings, _result(task, aligned)
    is_doubtful = not kinds.isdisjoint(OPEN)
    return chain.step("synthesize", lambda trace: _conclude(task, shared, aligned, findings, is_doubtful, trace))


def _layout(task: Task, shared: Pack) -> ReportLayout:
    own, usual = task.schema.report, shared.read("report.yaml", Report)
    return ReportLayout(
        title=own.title or task.title,
        tables=own.tables or task.tables(),
        summary=own.summary or usual.summary,
        action=own.action or usual.action,
    )


def _result(task: Task, aligned: Aligned) -> dict[str, Any]:
    def dumped(values: Values) -> dict[str, Any]:
        return {name: value and value.model_dump(mode="json") for name, value in values.items()}

    return {
        "fields": dumped(aligned.fields),
        "lines": [dumped(pair.values) for pair in aligned.lines],
        "derived": dumped(aligned.derived),
        "roles": aligned.documents if task.schema.roles else {},
    }


def _conclude(
    task: Task, shared: Pack, aligned: Aligned, findings: list[Finding], is_doubtful: bool, trace: Trace
) -> Conclusion:
    outcome, layout = outcome_of(findings, is_doubtful), _layout(task, shared)
    facts = {
        **facts_of(aligned.fields | aligned.derived, task),
        "lines": [facts_of(pair.values, task) for pair in aligned.lines],
        "outcome": outcome,
        "exceptions": sum(finding.status == "failed" for finding in findings),
        "first_finding": f"{findings[0].title}. {findings[0].message}" if findings else "",
    }
    summary, action = (TEMPLATES.fill(text, facts, "the task's report") for text in (layout.summary, layout.action))
    return Conclusion(outcome=outcome, headline=headline_of(findings, outcome, trace), summary=summary, action=action)
