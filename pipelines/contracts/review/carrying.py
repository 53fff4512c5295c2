"""Carries decisions from one review to the next, for findings whose clauses did not change."""

from collections.abc import Iterator, Sequence

from pipelines.chain.record import Decision, Finding, RunRecord
from pipelines.documents.model import Document
from pipelines.values.text import one_line

Reviewed = tuple[RunRecord, Document]


def carried(decisions: Sequence[Decision], earlier: Reviewed, later: Reviewed) -> Iterator[Decision]:
    """A decision that was made for the other party, or under another playbook, does not hold."""
    before, after = (record.result for record, _ in (earlier, later))
    if (before["playbook"], before["stance"]["us"]) != (after["playbook"], after["stance"]["us"]):
        return
    now = {_identity(finding, later[1]): finding.id for finding in later[0].findings}
    ids = {finding.id: now.get(_identity(finding, earlier[1])) for finding in earlier[0].findings}
    for decision in decisions:
        if name := ids.get(decision.finding):
            yield decision.model_copy(update={"finding": name})


def _identity(finding: Finding, document: Document) -> tuple[str, ...]:
    """The rule, what it said, and the whole wording of each clause that it quotes. Their numbers may change."""
    blocks = (
        block
        for item in finding.evidence
        for block in document.blocks[document.block_at(item.start) : document.block_at(item.end - 1) + 1]
    )
    clauses = (one_line(document.text[block.start + block.label : block.end]) for block in blocks)
    return finding.rule, finding.status, finding.title, *clauses
