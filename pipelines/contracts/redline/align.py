"""The align step: every edit between two versions, and the rows in which they stand side by side."""

from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from pipelines.contracts.diff.matching import Matching, match
from pipelines.contracts.diff.tokens import Codes, Run
from pipelines.contracts.redline.changes import Edit
from pipelines.contracts.redline.edits import Editor, Found
from pipelines.contracts.redline.looks import format_edits
from pipelines.contracts.redline.version import Version
from pipelines.documents.model import Document


class Alignment(BaseModel):
    edits: list[Edit]
    rows: list[tuple[int, int]]
    renumbered: dict[str, str]  # each clause whose number changed, and its new one


def align(before: Document, after: Document, with_formats: bool = True) -> Alignment:
    codes = Codes()
    old, new = Version(before, codes), Version(after, codes)
    matching = match(old.text, new.text)
    found = Editor(old, new).edits(matching)
    rows = _rows(old, new, matching, found)
    runs = [*matching.runs, *(run for move in matching.moves for run in move.runs)]
    if with_formats and before.format == after.format == "word":
        found += format_edits(old, new, runs)
        found.sort(key=lambda item: item.place.new.start)
    clauses = ((before.blocks[a], after.blocks[b]) for a, b in _block_starts(old, new, runs, reach=0))
    renumbered = {a.clause: b.clause for a, b in clauses if a.label and b.label and a.clause != b.clause}
    return Alignment(edits=[item.edit for item in found], rows=rows, renumbered=renumbered)


def _block_starts(old: Version, new: Version, runs: Sequence[Run], reach: int) -> Iterator[tuple[int, int]]:
    """Blocks that begin at the same point of a run, or within `reach` of its end."""
    for run in runs:
        for piece in old.text.cut(range(run.old, run.old + run.size + reach)):
            other = piece.start - run.old + run.new
            if piece.start in old.text.edges and other in new.text.edges:
                yield old.text.block_at(piece.start), new.text.block_at(other)


def _rows(old: Version, new: Version, matching: Matching, found: Sequence[Found]) -> list[tuple[int, int]]:
    starts = set(_block_starts(old, new, matching.runs, reach=1))
    for (dropped, added), edit in found:
        if edit.type != "move":
            points = [(dropped.start, added.start), (dropped.stop, added.stop)]
            points += [] if added else [(piece.start, added.start) for piece in old.text.cut(dropped)]
            points += [] if dropped else [(dropped.start, piece.start) for piece in new.text.cut(added)]
            starts |= {
                (old.text.block_at(a), new.text.block_at(b))
                for a, b in points
                if a in old.text.edges and b in new.text.edges
            }
    rows = [(0, 0)]
    for row in [*sorted(starts), (len(old.document.blocks), len(new.document.blocks))]:
        if row != rows[-1] and row[1] >= rows[-1][1]:
            rows += [*_one_sided(rows[-1], row), row]
    return rows


def _one_sided(last: tuple[int, int], row: tuple[int, int]) -> list[tuple[int, int]]:
    """Blocks that face nothing get a row each, so that no row is pages long."""
    if last[0] == row[0]:
        return [(row[0], block) for block in range(last[1] + 1, row[1])]
    return [(block, row[1]) for block in range(last[0] + 1, row[0])] if last[1] == row[1] else []
