"""Decides what a report says, once, so that the formats differ only in their looks.

It is in the language that is spoken now, so a writer of files calls it within `for_reports`.
"""

from collections.abc import Iterator
from datetime import UTC, datetime

from pipelines.chain.evidence import Evidence
from pipelines.chain.record import Decision, Finding, ModelCall, RunRecord, Step
from pipelines.chain.tables import ReportData, Table, TableCell, TableRow
from pipelines.language.words import tr, tr_list
from pipelines.reports.advice import DISCLAIMER, REDLINE_TASK, REVIEW_TASK, advice
from pipelines.reports.own_words import cell_in_words, clause_in_words, translated_table
from pipelines.reports.parts import Cell, Entry, Grid, Outline, Pairs, Row, Stage
from pipelines.reports.register import is_register, register_of
from pipelines.reports.stamps import stamp_rows
from pipelines.reports.typography import colon, comma
from pipelines.values.numbers import grouped
from pipelines.values.text import counted, one_line
from storage.audit import Stamp

OUTCOMES = {"clear": "Clear", "exceptions": "Exceptions", "needs_review": "Needs review", "failed": "Failed"}
_MODES = {"model": "With the local model", "fallback": "Fallback, without a model"}
_STATUSES = {"ok": "Done", "failed": "Failed", "skipped": "Not run"}
_MARKS = {"changed": "changed", "added": "added", "removed": "removed", "doubt": "to check"}


def outline_of(record: RunRecord, decisions: list[Decision], stamp: Stamp | None = None) -> Outline:
    transform = record.step("transform")
    data = ReportData.model_validate(transform.output) if transform.status == "ok" else None
    tables = {name: table for name, table in data.tables.items() if table.rows} if data else {}
    covered = {row.about for table in tables.values() for row in table.rows}
    covered |= {verdict["rule"] for verdict in record.result.get("verdicts", []) if verdict["awaits_side"]}
    findings = [(number, finding) for number, finding in enumerate(record.findings, 1) if finding.id not in covered]
    return Outline(
        title=tr(data.title if data else record.task.replace("-", " ").capitalize(), "heading"),
        subject=tr_list(record.subject) or record.title,
        run=record.id,
        stamp=f"{tr('Run')} {record.id} · {record.user} · {utc_moment(record.started)}",
        outcome=record.outcome,
        headline=tr_list(record.headline),
        summary=tr(record.summary),
        remarks=[(tr(label, "remark"), words) for label, words in _remarks(record, decisions)],
        findings=[_entry(number, finding, record, decisions) for number, finding in findings],
        tables=[
            _grid(translated_table(record.task, name, table))
            for name, table in tables.items()
            if not is_register(table)
        ],
        registers=[register_of(table, record, decisions, name) for name, table in tables.items() if is_register(table)],
        is_contract=record.task in (REDLINE_TASK, REVIEW_TASK),
        facts=[*((tr(label, "fact"), words) for label, words in _facts(record)), *stamp_rows(stamp)],
        steps=[_stage(number, step) for number, step in enumerate(record.steps, 1)],
    )


def _remarks(record: RunRecord, decisions: list[Decision]) -> Iterator[tuple[str, str]]:
    if record.error and record.error != record.summary:
        yield "Error", tr(record.error)
    if words := advice(record, decisions):
        yield "Status" if words != record.action else "What to do", tr(words)
    for notice in record.notices:
        yield "Note", tr(notice)
    for document in record.documents:
        for part in document.unread:
            yield "Not read", document.name + colon() + tr(part)
    if record.task == REVIEW_TASK:
        yield "Internal", tr(f"This holds your positions and notes, and is not for the other side. {DISCLAIMER}")


def _entry(number: int, finding: Finding, record: RunRecord, decisions: list[Decision]) -> Entry:
    is_unknown = finding.status == "unknown"
    quotes = ((_source(item, record), one_line(item.quote)) for item in finding.evidence)
    return Entry(
        number=number,
        tone="check" if is_unknown else finding.severity,
        label=tr(f"To check ({finding.severity})" if is_unknown else finding.severity.capitalize()),
        title=tr(finding.title),
        message=tr(finding.message),
        rule=finding.rule,
        money=_signed(finding.amount) if finding.amount else "",
        quotes=_by_source(quotes),
        decisions=[
            (tr(f"{item.decision.capitalize()} by {item.user}") + comma() + utc_moment(item.at), item.reason)
            for item in decisions
            if item.finding == finding.id
        ],
    )


def _by_source(quotes: Iterator[tuple[str, str]]) -> Pairs:
    """An added line is quoted cell by cell, which reads better on one line."""
    found: dict[str, list[str]] = {}
    for source, words in quotes:
        found.setdefault(source, []).append(f"“{words}”")
    return [(source, ", ".join(words)) for source, words in found.items()]


def _source(evidence: Evidence, record: RunRecord) -> str:
    names = [document.name for document in record.documents]
    name = names[evidence.document]
    parts = [
        f"{name} ({tr(f'document {evidence.document + 1}')})" if names.count(name) > 1 else name,
        tr(f"page {evidence.page}") if evidence.page else "",
        clause_in_words(evidence.clause) if evidence.clause else "",
    ]
    return comma().join(filter(None, parts))


def _signed(amount: str) -> str:
    return ("−" if amount.startswith("-") else "+") + grouped(amount.removeprefix("-"), 2)


def _grid(table: Table) -> Grid:
    return Grid(
        title=table.title,
        headings=list(table.columns.values()),
        figures=[name in table.figures for name in table.columns],
        rows=[_row(row, table) for row in table.rows],
    )


def _row(row: TableRow, table: Table) -> Row:
    cells = [row.cells[name] for name in table.columns]
    return Row(cells=[_cell(cell) for cell in cells], is_total=row.is_total, marks=_status(cells))


def _cell(cell: TableCell) -> Cell:
    plain = cell.text if cell.before is None and cell.mark != "doubt" else cell_in_words(cell)
    return Cell(text=cell.text, before=cell.before, mark=cell.mark, plain=plain)


def _status(cells: list[TableCell]) -> str:
    marks = {"changed" if cell.before is not None else cell.mark for cell in cells if cell.text or cell.before}
    # An old value struck out beside a new one is one change, not a removal and an addition.
    if "removed" in marks and marks & {"added", "doubt"}:
        marks = marks - {"removed", "added"} | {"changed"}
    # A value that is missing is in doubt too, though its cell is empty.
    marks |= {cell.mark for cell in cells if cell.mark == "doubt"}
    return comma().join(tr(words) for mark, words in _MARKS.items() if mark in marks)


def _facts(record: RunRecord) -> Iterator[tuple[str, str]]:
    yield "Run", record.id
    if record.parent:
        yield "Corrects the run", record.parent
    yield "Run by", record.user
    yield "Started", utc_moment(record.started)
    yield "Outcome", tr(OUTCOMES[record.outcome])
    if record.task != REDLINE_TASK:
        yield "Mode", tr(_MODES[record.mode])
    for number, document in enumerate(record.documents, 1):
        yield f"Document {number}", _hashed(document.name, document.sha256)
    if record.model:
        yield "Model", _hashed(f"{record.model.name} {record.model.version}", record.model.sha256)
    for pack in record.packs:
        yield "Rule pack", _hashed(pack.name + comma() + tr("version %s") % pack.version, pack.sha256)


def _hashed(name: str, sha256: str) -> str:
    return f"{name.strip()}\nSHA-256 {sha256}" if sha256 else f"{name} {tr('(could not be opened)')}"


def _stage(number: int, step: Step) -> Stage:
    status = [_STATUSES[step.status], step.note]
    if step.status != "skipped":
        status.append(f"{step.seconds:.2f} s")
    if step.tokens:
        status.append(counted(step.tokens, "token"))
    return Stage(
        title=f"{number}. {tr(step.name.capitalize())}",
        status=" · ".join(map(tr_list, filter(None, status))),
        trace=[tr(line) for line in step.trace],
        exchanges=list(_exchanges(step.calls)),
    )


def _exchanges(calls: list[ModelCall]) -> Iterator[tuple[str, Pairs]]:
    """The calls, then the instruction and examples of each kind of question, which all its calls share."""
    for number, call in enumerate(calls, 1):
        cost = "from the cache" if call.cached else counted(call.tokens, "token")
        odds = ", ".join(f"{name} {probability:.0%}" for name, probability in call.probabilities.items())
        texts = [(tr("Prompt"), call.prompt), (tr("Raw reply"), call.reply), (tr("Probability"), odds)]
        yield tr(f"Model call {number}: {call.question} ({cost})"), texts
    for question, call in {call.question: call for call in calls}.items():
        examples = [(tr("Example"), f"{prompt}\n{reply}") for prompt, reply in call.examples]
        yield tr(f"Put before every “{question}” prompt"), [(tr("Instruction"), call.instruction), *examples]


def utc_moment(iso: str) -> str:
    return f"{datetime.fromisoformat(iso).astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"
