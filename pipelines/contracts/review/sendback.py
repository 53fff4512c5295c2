"""The contract with our wording as tracked changes and comments.

This goes to the other side, so nothing but a proposal's `wording` and `comment` may reach it.
"""

from collections.abc import Sequence

from rapidfuzz import fuzz

from pipelines.chain.record import Decision
from pipelines.contracts.review.result import Proposal, Verdict
from pipelines.contracts.review.rewording import reworded
from pipelines.contracts.tracked.export import merge_files
from pipelines.contracts.tracked.marks import Author
from pipelines.contracts.tracked.parts import only_part, saved
from pipelines.contracts.tracked.plain import plain_file, write
from pipelines.contracts.tracked.twin import retype
from pipelines.documents.docx.markup import ID, P_PR, RUN, P, W, add, child
from pipelines.documents.docx.package import Package
from pipelines.documents.docx.reader import read_package
from pipelines.documents.docx.revisions import settle
from pipelines.documents.model import Document
from pipelines.values.text import counted, shorten


def proposals_to_send(verdicts: Sequence[Verdict], decisions: Sequence[Decision]) -> list[Proposal]:
    """Those that were chosen. If none was, the playbook's for whatever failed and is still open."""
    standing = {decision.finding: decision for decision in decisions}
    chosen, still_open = [], []
    for verdict in verdicts:
        decision, proposal = standing.get(verdict.rule), verdict.proposal
        is_settled = decision and decision.decision in ("accepted", "dismissed")
        if proposal and decision and decision.decision == "proposed":
            chosen.append(proposal.model_copy(update=decision.model_dump(include={"wording", "comment"})))
        elif proposal and verdict.status == "failed" and not is_settled:
            still_open.append(proposal)
    return chosen or still_open


def marked_up(
    document: Document, data: bytes, proposals: Sequence[Proposal], author: Author
) -> tuple[bytes, list[str]]:
    """The Word file, and what the user must be told about it."""
    result = reworded(document, proposals)
    remarks = [
        f"Two wordings change the same words, so “{shorten(proposals[index].wording, 60)}” is only in a comment."
        for index in result.left_out
    ]
    old, new = _word_files(document, data, result.document, remarks)
    notes = [
        (proposal.comment + (f"\n{proposal.wording}" if index in result.left_out else ""), paragraph)
        for index, (proposal, paragraph) in enumerate(zip(proposals, result.paragraphs, strict=True))
    ]
    _add_comments(new, [(words.strip(), paragraph) for words, paragraph in notes if words.strip()], author)
    merge_files(old, new, author)
    return saved(new), remarks


def _word_files(document: Document, data: bytes, wanted: Document, remarks: list[str]) -> tuple[Package, Package]:
    if document.format == "word":
        old, new = Package(data), Package(data)
        settle(old)
        settle(new)
        if retype(new, wanted, recounts=False):
            if count := sum(1 for _ in old.body.iter(W + "commentReference")):
                remarks.append(
                    f"{document.name} came with {counted(count, 'comment')}, kept in this copy. Check before sending."
                )
            return old, new
        remarks.append("The wording did not fit the Word file's layout, so this copy is in plain paragraphs.")
    return plain_file(_without_comments(document)), plain_file(_without_comments(wanted))


def _without_comments(document: Document) -> Document:
    return document.model_copy(update={"blocks": [block for block in document.blocks if block.part != "comment"]})


def _add_comments(package: Package, notes: Sequence[tuple[str, str]], author: Author) -> None:
    """Each note is a comment's words, and those of the paragraph that it is about."""
    if not notes:
        return
    document, lines = read_package(package)
    body = [
        line
        for line, block in zip(lines, document.blocks, strict=True)
        if block.part == "body" and line.paragraph is not None
    ]
    comments = package.xml(only_part(package, "comments"))
    first = max((int(node.get(ID, 0)) for node in comments), default=-1) + 1
    for number, (words, about) in enumerate(notes, first):
        name = {ID: str(number)}
        comment = add(comments, W + "comment", name | {W + "author": author.name, W + "date": author.date})
        write(add(add(comment, P), RUN), words)
        paragraph = max(body, key=lambda line: fuzz.ratio(line.text, about)).paragraph
        paragraph.insert(int(child(paragraph, P_PR) is not None), paragraph.makeelement(W + "commentRangeStart", name))
        add(paragraph, W + "commentRangeEnd", name)
        add(add(paragraph, RUN), W + "commentReference", name)
