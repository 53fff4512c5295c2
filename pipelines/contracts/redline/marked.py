"""The two texts cut into marked pieces, row by row, for the window and the printed redline."""

import bisect
import itertools
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pipelines.contracts.redline.changes import Edit, Redline, Span
from pipelines.documents.model import Block, Document

Kind = Literal["same", "inserted", "deleted", "moved from", "moved to", "format"]
OLD, NEW = 0, 1


class Piece(NamedTuple):
    text: str
    kind: Kind
    change: int | None  # an index into the changes
    style: str
    side: int
    start: int  # in its side's text


class Line(NamedTuple):
    block: Block
    pieces: list[Piece]


class _Mark(NamedTuple):
    start: int
    end: int
    kind: Kind
    change: int
    other_at: int  # where it would stand in the other text


class _Gone(NamedTuple):
    at: int  # in the new text
    line: Line
    whole: bool


class Marked:
    """Cuts a row only when asked, so that a long contract opens at once."""

    def __init__(self, documents: Sequence[Document], redline: Redline) -> None:
        self.documents, self.changes, self._rows = documents, redline.changes, redline.rows
        self._marks = [_marks(redline.changes, side) for side in (OLD, NEW)]

    def __len__(self) -> int:
        return len(self._rows) - 1

    def side(self, row: int, side: int) -> list[Line]:
        blocks = self._blocks(row, side)
        return [Line(block, list(self._pieces(side, block, block.start, block.end))) for block in blocks]

    def merged(self, row: int) -> list[Line]:
        """The new text, with what was taken out set where it stood."""
        gone, lines = deque(self._gone(row)), list[Line]()
        for block in self._blocks(row, NEW):
            while gone and gone[0].whole and gone[0].at <= block.start:
                lines.append(gone.popleft().line)
            pieces, done = list[Piece](), block.start
            while gone and gone[0].at <= block.end - gone[0].whole:
                at, line, _ = gone.popleft()
                pieces += [*self._pieces(NEW, block, done, max(at, done)), *line.pieces]
                done = max(at, done)
            lines.append(Line(block, [*pieces, *self._pieces(NEW, block, done, block.end)]))
        return lines + [item.line for item in gone]

    def _gone(self, row: int) -> Iterator[_Gone]:
        for line in self.side(row, OLD):
            taken = [piece for piece in line.pieces if piece.kind in ("deleted", "moved from")]
            places = [self._mark_at(OLD, piece.start).other_at for piece in taken]
            if taken and len(taken) == sum(piece in taken or not piece.text.isspace() for piece in line.pieces):
                yield _Gone(places[0], line, True)
            else:
                yield from (
                    _Gone(at, Line(line.block, [piece]), False) for at, piece in zip(places, taken, strict=True)
                )

    def _blocks(self, row: int, side: int) -> list[Block]:
        return self.documents[side].blocks[self._rows[row][side] : self._rows[row + 1][side]]

    def _mark_at(self, side: int, offset: int) -> _Mark:
        return self._marks[side][bisect.bisect_right(self._marks[side], offset, key=lambda mark: mark.end)]

    def _pieces(self, side: int, block: Block, start: int, end: int) -> Iterator[Piece]:
        marks = self._marks[side]
        first = bisect.bisect_right(marks, start, key=lambda mark: mark.end)
        marks = marks[first : bisect.bisect_left(marks, end, first, key=lambda mark: mark.start)]
        edges = {edge for mark in marks for edge in mark[:2]}
        edges |= {block.start + edge for style in block.styles for edge in style[:2]}
        cuts = sorted({start, end, *(edge for edge in edges if start < edge < end)})
        for left, right in itertools.pairwise(cuts):
            mark = next((mark for mark in marks if mark.start <= left < mark.end), None)
            style = next((item.value for item in block.styles if item.start <= left - block.start < item.end), "")
            text = self.documents[side].text[left:right]
            yield Piece(text, mark.kind if mark else "same", mark.change if mark else None, style, side, left)


def _marks(changes: Sequence[Edit], side: int) -> list[_Mark]:
    """In order, and without overlaps: formatting gives way to wording."""
    wording, formats = list[_Mark](), list[_Mark]()
    for index, change in enumerate(changes):
        if span := _span(change, side):
            at = (change.new_at, change.old_at)[side]
            if change.type == "format":
                formats.append(_Mark(span.start, span.end, "format", index, at))
            else:
                wording += _wording_marks(change, span, side, index, at)
    marks: list[_Mark] = []
    for mark in sorted([*wording, *formats]):
        if marks and mark.start < marks[-1].end:
            if mark.kind == "format":
                mark = mark._replace(start=marks[-1].end)
            else:
                marks[-1] = marks[-1]._replace(end=max(mark.start, marks[-1].start))
        if mark.start < mark.end:
            marks.append(mark)
    return marks


def _wording_marks(change: Edit, span: Span, side: int, index: int, at: int) -> Iterator[_Mark]:
    edited: Kind = "inserted" if side == NEW else "deleted"
    moved: Kind = "moved to" if side == NEW else "moved from"
    done = span.start
    for inner in filter(None, (_span(edit, side) for edit in change.edits)):
        yield _Mark(done, inner.start, moved, index, at)
        yield _Mark(inner.start, inner.end, edited, index, at)
        done = inner.end
    yield _Mark(done, span.end, moved if change.type == "move" else edited, index, at)


def _span(edit: Edit, side: int) -> Span | None:
    return edit.new if side == NEW else edit.old
