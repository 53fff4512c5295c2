"""The five steps of a redline. No model takes part in any of them."""

from collections.abc import Callable, Iterator, Sequence

from pydantic import BaseModel

from pipelines.chain.record import SEVERITIES, Finding
from pipelines.chain.runner import Chain, Conclusion, Trace, outcome_of
from pipelines.chain.tables import fill_report
from pipelines.contracts.redline.align import Alignment, align
from pipelines.contracts.redline.changes import Change, Redline, Turn
from pipelines.contracts.redline.levelling import only_in
from pipelines.contracts.redline.pack import ContractPack, Signal
from pipelines.contracts.redline.ranking import Judge
from pipelines.contracts.redline.results import conclude, finding_of, in_words, is_wording, point_to_check, table_rows
from pipelines.contracts.redline.untracked import attribute, is_comment, untracked_edits
from pipelines.documents.model import Document
from pipelines.values.text import counted, shorten

Turning = Callable[[Sequence[Document], Trace], list[tuple[Turn, Finding]]]  # applies a playbook to both versions


class Clause(BaseModel):
    clause: str
    level: int
    start: int
    opening: str


class Outlines(BaseModel):
    """The extract step's output."""

    old: list[Clause]
    new: list[Clause]


class Aligned(Alignment):
    untracked: list[int] | None = None  # indexes into the edits; None if the new version tracks nothing
    reversed: list[str] = []  # untracked edits that a tracked change has since turned back


class Ranked(BaseModel):
    findings: list[Finding]
    passed: list[Finding]


def outlines(documents: Sequence[Document], trace: Trace) -> Outlines:
    old, new = (
        [
            Clause(
                clause=block.clause,
                level=block.level,
                start=block.start,
                opening=document.text[block.start : block.end][:60],
            )
            for block, before in zip(document.blocks, [None, *document.blocks], strict=False)
            if block.clause and (not before or before.clause != block.clause)
        ]
        for document in documents
    )
    for document, clauses in zip(documents, (old, new), strict=True):
        trace.say(
            f"{document.name}: {counted(len(document.blocks), 'paragraph')}, {counted(len(clauses), 'numbered clause')}"
        )
        for item in document.aside:
            trace.say(f"{document.name}: set aside the {item.kind} “{shorten(item.text)}”")
    trace.note(counted(len(new), "clause") if new else counted(len(documents[1].blocks), "paragraph"))
    return Outlines(old=old, new=new)


def compare_contracts(
    chain: Chain, documents: Sequence[Document], undone: Document | None, pack: ContractPack, turning: Turning | None
) -> Conclusion:
    """`undone` is the new version with its own tracked changes rejected, if it has any."""
    aligned = chain.step("align", lambda trace: _align(documents, undone, trace))
    redline, own = Redline(changes=[], rows=aligned.rows), list[Finding]()

    def validate(trace: Trace) -> Ranked:
        own.extend(_rank(aligned, documents, pack, redline.changes, trace))
        turns = turning(documents, trace) if turning else []
        redline.turned = [turn for turn, _ in turns] if turning else None
        for _, finding in turns:
            trace.say(finding.working)
        trace.note(f"{sum(change.materiality == 'high' for change in redline.changes):,} high")
        return Ranked(findings=[*(finding for _, finding in turns), *own], passed=[])

    def synthesize(trace: Trace) -> Conclusion:
        conclusion = conclude(redline.changes, own, documents, pack.report, trace)
        if redline.turned:
            worse = sum(turn.is_worse for turn in redline.turned)
            conclusion.summary += f" {counted(len(redline.turned), 'playbook verdict')} turned, {worse} for the worse."
            conclusion.outcome = outcome_of(findings, True)
        return conclusion

    findings = chain.step("validate", validate).findings
    chain.step("transform", lambda trace: fill_report(pack.report, table_rows(redline.changes, documents), trace))
    chain.record.findings, chain.record.result = findings, redline.model_dump(mode="json")
    return chain.step("synthesize", synthesize)


def _rank(
    aligned: Aligned, documents: Sequence[Document], pack: ContractPack, changes: list[Change], trace: Trace
) -> list[Finding]:
    """Fills `changes`, and returns the findings."""
    findings = []
    for change in _changes(aligned, documents, pack):
        changes.append(change)
        if is_wording(change):
            findings.append(finding_of(change, documents))
            trace.say(findings[-1].working)
    trace.say(f"{counted(len(changes) - len(findings), 'change')} of numbering or formatting only")
    findings.sort(key=lambda finding: SEVERITIES.index(finding.severity))
    for number, (signal, words) in enumerate(_points(aligned, documents), 1):
        findings.append(point_to_check(number, pack.rule_for(signal), words))
        trace.say(findings[-1].working)
    return findings


def _align(documents: Sequence[Document], undone: Document | None, trace: Trace) -> Aligned:
    old, new = documents
    trace.say("Pairing the clauses, then their words")
    aligned = Aligned(**dict(align(old, new)))
    moves = counted(sum(edit.type == "move" for edit in aligned.edits), "move")
    renumbered = counted(len(aligned.renumbered), "clause")
    trace.say(f"{counted(len(aligned.edits), 'edit')}, with {moves}; {renumbered} renumbered")
    if not old.format == new.format == "word":
        trace.say("Formatting is compared only between two Word files")
    if undone:
        marked, hidden = attribute(aligned.edits, untracked_edits(old, undone), (new.text, undone.text))
        aligned.untracked, aligned.reversed = sorted(marked), [in_words(edit, (old, undone)) for edit in hidden]
        places = counted(len(marked) + len(hidden), "place")
        trace.say(f"With its tracked changes undone, {new.name} still differs in {places}")
    trace.note(counted(len(aligned.edits), "edit"))
    return aligned


def _changes(aligned: Aligned, documents: Sequence[Document], pack: ContractPack) -> Iterator[Change]:
    judge, untracked = Judge(documents, aligned.renumbered, pack), set(aligned.untracked or ())
    for index, edit in enumerate(aligned.edits):
        can_tell = aligned.untracked is not None and not is_comment(edit, *documents)
        yield judge.change(index + 1, edit, index not in untracked if can_tell else None)


def _points(aligned: Aligned, documents: Sequence[Document]) -> Iterator[tuple[Signal, str]]:
    for words in aligned.reversed:
        yield "reversed", f"{words}."
    for part in dict.fromkeys(part for document in documents for part in document.unread):
        names = [document.name for document in documents if part in document.unread]
        yield "unread", f"{'Both files' if names[1:] else names[0]}: {part}"
    for document, other in zip(documents, documents[::-1], strict=True):
        if own := [f"the {item.kind} “{shorten(item.text)}”" for item in only_in(document, other)]:
            yield "aside", f"Only {document.name} has {', '.join(own)}."
