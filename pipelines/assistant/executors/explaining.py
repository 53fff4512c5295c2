"""Explains findings from what their run recorded. Nothing is worked out again, and no model takes part."""

import re

from pipelines.assistant.executors.documents import read_named
from pipelines.assistant.executors.ledger import named_invoices
from pipelines.assistant.packet import Choice, Reply, Shown, Slots
from pipelines.assistant.turn import Executor, Turn
from pipelines.chain.erased import is_erased
from pipelines.chain.record import Finding, RunRecord
from pipelines.contracts.clauses.stems import stems_of
from pipelines.values.text import counted, key, plain

_MOST_TOLD, _MOST_CHOICES = 3, 8
RUN_ID = re.compile(r"\brun ([0-9a-f]{6,12})\b")
_NUMBERED = re.compile(r"\b(?:finding|exception|point|number|no)\.? ?#?(\d{1,4})\b|第(\d{1,4})[条个项]")
_CODE = re.compile(r"\b[a-z]{1,5}-?\d+[a-z0-9-]*")


def named_run(turn: Turn) -> str | None:
    return found[1] if (found := RUN_ID.search(turn.small)) else None


def read_run(turn: Turn, slots: Slots) -> Slots:
    return read_named(turn, slots).given(run=named_run(turn))


def _explain(turn: Turn, slots: Slots) -> Reply:
    judged = turn.desk.queue()
    invoices = named_invoices(turn.small, [item.matched for item in judged])
    if not invoices and not _NUMBERED.search(turn.small) and not _CODE.search(turn.naming.rest):
        files = slots.documents or turn.focus
        invoices = [item.matched for item in judged if item.matched.file in files and turn.view in (None, item.run)]
    if len(invoices) == 1 and not slots.run:
        run = next(item.run for item in judged if item.matched is invoices[0])
        points, summary = invoices[0].points, invoices[0].summary
        is_repeated = any(point.title == summary.rstrip(".") for point in points[:_MOST_TOLD])
        return _told(turn, slots, turn.desk.run(run), points, [] if is_repeated else [summary])
    record = turn.record(slots, "explain")
    findings = record.findings
    if is_erased(record):
        return Reply(slots=slots, speak=record.summary, run=record.id)
    if not findings:
        checked = "\n".join(record.step("validate").trace[:_MOST_CHOICES])
        return Reply(slots=slots, speak=f"Nothing was flagged. {record.summary}\n{checked}".strip(), run=record.id)
    picked = _picked(turn, record)
    intro = [] if picked or not findings[1:] else [f"There are {counted(len(findings), 'finding')}."]
    if not picked and (codes := _CODE.findall(turn.naming.rest)):
        intro.insert(0, f"No finding of this run mentions “{codes[0].upper()}”.")
    return _told(turn, slots, record, picked or findings, intro)


def _picked(turn: Turn, record: RunRecord) -> list[Finding]:
    """By number, by a rule's or an item's code, or by the most words in common."""
    findings = record.findings
    if numbered := _NUMBERED.search(turn.small):
        return findings[int(numbered[1] or numbered[2]) - 1 :][:1]
    if codes := {key(code) for code in _CODE.findall(turn.naming.rest)}:
        return [
            item
            for item in findings
            if codes & {*map(key, _CODE.findall(plain(f"{item.id} {item.rule} {item.title} {item.message}")))}
        ]
    said = {*stems_of(turn.pack.without_common(turn.naming.rest))}
    shared = [len(said & {*stems_of(f"{item.title} {item.topic.replace('_', ' ')}")}) for item in findings]
    if max(shared):
        return [item for item, count in zip(findings, shared, strict=True) if count == max(shared)]
    place = turn.place(len(findings)) if not re.search(r"\blast (?:result|run|comparison|review)", turn.small) else None
    return [] if place is None else findings[place:][:1]


def _told(turn: Turn, slots: Slots, record: RunRecord, findings: list[Finding], intro: list[str]) -> Reply:
    shown = findings[:_MOST_TOLD]
    lines = [f"{item.title} ({item.rule}). {item.message}\nWorking: {item.working}" for item in shown]
    others = [(number, item) for number, item in enumerate(record.findings, 1) if item not in shown]
    choices = [Choice(label=item.title, text=f"explain finding {number}") for number, item in others[:_MOST_CHOICES]]
    quotes = [quote for item in shown for quote in item.evidence]
    cited = sorted({quote.document for quote in quotes})
    return Reply(
        slots=slots.given(finding=shown[0].id if len(shown) == 1 else None),
        speak="\n".join([*intro, *lines]),
        run=record.id,
        choices=choices,
        passages=[quote.model_copy(update={"document": cited.index(quote.document)}) for quote in quotes],
        sources=[Shown(document=document, data=data) for document, data in turn.desk.quoted(record.id, cited)],
    )


EXECUTORS = {"explain": Executor(read_run, _explain)}
