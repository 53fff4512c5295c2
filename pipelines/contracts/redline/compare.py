"""The five steps of a redline. No model takes part in any of them."""

from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from pipelines.chain.record import Finding
from pipelines.chain.runner import Chain, Conclusion, Trace
from pipelines.chain.tables import fill_report
from pipelines.contracts.redline.align import Alignment, align
from pipelines.contracts.redline.changes import Change, Redline
from pipelines.contracts.redline.levelling import only_in
from pipelines.contracts.redline.pack import ContractPack, Signal
from pipelines.contracts.redline.ranking import RANKS, Judge
from pipelines.contracts.redline.results import conclude, finding_of, in_words, is_wording, point_to_check, table_rows
from pipelines.contracts.redline.untracked import attribute, is_comment, untracked_edits
from pipelines.documents.model import Document
from pipelines.values.text import counted, shorten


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
    chain: Chain, documents: Sequence[Document], undone: Document | None, pack: ContractPack
) -> Conclusion:
    """`undone` is the new version with its own tracked changes rejected, if it has any."""
    aligned = chain.step("align", lambda trace: _align(documents, undone, trace))
    changes: list[Change] = []

    def validate(trace: Trace) -> Ranked:
        ranked = Ranked(findings=[], passed=[])
        for change in _changes(aligned, documents, pack):
            changes.append(change)
            if is_wording(change):
                ranked.findings.append(finding_of(change, documents))
                trace.say(ranked.findings[-1].working)
        ranked.findings.sort(key=lambda finding: RANKS.index(finding.severity))
        for number, (signal, words) in enumerate(_points(aligned, documents), 1):
            ranked.findings.append(point_to_check(number, pack.rule_for(signal), words))
            trace.say(ranked.findings[-1].working)
        trace.say(
            f"{counted(sum(not is_wording(change) for change in changes), 'change')} of numbering or formatting only"
        )
        trace.note(f"{sum(change.materiality == 'high' for change in changes):,} high")
        return ranked

    findings = chain.step("validate", validate).findings
    chain.step("transform", lambda trace: fill_report(pack.report, table_rows(changes, documents), trace))
    chain.record.findings = findings
    chain.record.result = Redline(changes=changes, rows=aligned.rows).model_dump(mode="json")
    return chain.step("synthesize", lambda trace: conclude(changes, findings, documents, pack.report, trace))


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
