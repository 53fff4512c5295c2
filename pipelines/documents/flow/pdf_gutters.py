"""Finds the upright strips of white that part columns, whether of running text or of a table."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from pipelines.documents.flow.pdf_page import Piece, is_label
from pipelines.documents.pdf_layout import Rectangle

NARROWEST = 5.0
Span = tuple[float, float]


class Strip(NamedTuple):
    """Pieces with white above and below them, right across: most often one line."""

    pieces: list[Piece]
    top: float
    bottom: float
    free: list[Span]  # from the left, the two open ends included


def strips_of(pieces: Iterable[Piece]) -> list[Strip]:
    groups: list[list[Piece]] = []
    bottom = -inf
    for piece in sorted(pieces, key=lambda piece: piece.top):
        if piece.top > bottom:
            groups.append([])
        groups[-1].append(piece)
        bottom = max(bottom, piece.bottom)
    return [Strip(group, group[0].top, max(piece.bottom for piece in group), _free(group)) for group in groups]


def pieces_of(strips: Iterable[Strip]) -> list[Piece]:
    return [piece for strip in strips for piece in strip.pieces]


def longest_gutter(strips: Sequence[Strip], walls: Sequence[Rectangle]) -> range | None:
    """The strips that the best gutter runs through."""
    best, most = None, 0
    found: list[tuple[range, Span]] = []
    for index, strip in enumerate(strips):
        found = [(run, span) for run, span in found if index in run]
        for gap in strip.free[1:-1]:
            if not _is_open(gap, strip, walls) or any(gap[0] <= span[0] and span[1] <= gap[1] for _, span in found):
                continue
            below, gap = _followed(gap, (strips[at] for at in range(index + 1, len(strips))), walls)
            above, gap = _followed(gap, (strips[at] for at in range(index - 1, -1, -1)), walls)
            run = range(index - above, index + below + 1)
            found.append((run, gap))
            if (support := _support(strips[run.start : run.stop], gap, walls)) > most:
                best, most = run, support
    return best


def gutters_of(strips: Sequence[Strip], walls: Sequence[Rectangle]) -> list[Span]:
    """All that run through these strips."""
    gaps = pairwise(_free(pieces_of(strips))[:-1])
    return [
        gap
        for before, gap in gaps
        if _is_walled(strips, gap, walls) or (gap[1] - gap[0] >= NARROWEST and not _is_hanging(strips, before[1], gap))
    ]


def _is_walled(strips: Sequence[Strip], gap: Span, walls: Sequence[Rectangle]) -> bool:
    """A box around some paragraphs is no wall: there must be text on its other side."""
    sided = [strip for strip in strips if strip.free[0][1] < gap[0]]
    return 3 * sum(wall_in(gap, strip, walls) is not None for strip in sided) > len(sided) and any(
        wall_in(gap, strip, walls) is not None and strip.free[-1][0] > gap[1] for strip in sided
    )


def _is_hanging(strips: Sequence[Strip], start: float, gap: Span) -> bool:
    """Whether this is only the white between clause numbers and their words."""
    beside = [
        piece
        for strip in strips
        for piece in strip.pieces
        if start <= piece.left < gap[0] and (strip.free[-1][0] > gap[1] or piece.right - piece.left > 8 * piece.size)
    ]
    return bool(beside) and all(map(is_label, beside))


def wall_in(gap: Span, strip: Strip, walls: Sequence[Rectangle]) -> float | None:
    inside = (wall for wall in walls if gap[0] - 1 <= wall.left <= gap[1] + 1)
    return min((wall.left for wall in inside if wall.top < strip.bottom and strip.top < wall.bottom), default=None)


def _free(pieces: list[Piece]) -> list[Span]:
    spans, right = [], -inf
    for piece in sorted(pieces, key=lambda piece: piece.left):
        if piece.left > right:
            spans.append((right, piece.left))
        right = max(right, piece.right)
    return [*spans, (right, inf)]


def _is_open(gap: Span, strip: Strip, walls: Sequence[Rectangle]) -> bool:
    return gap[1] - gap[0] >= NARROWEST or (gap[1] > gap[0] and wall_in(gap, strip, walls) is not None)


def _followed(gap: Span, strips: Iterator[Strip], walls: Sequence[Rectangle]) -> tuple[int, Span]:
    """How many strips leave some of the gap open, and what they leave."""
    count = 0
    for strip in strips:
        shared = [(max(left, gap[0]), min(right, gap[1])) for left, right in strip.free]
        # Text starts flush, so the white that matters is that before the next column.
        if not (still := [span for span in shared if _is_open(span, strip, walls)]):
            break
        count, gap = count + 1, max(still, key=lambda span: (span[1] == gap[1], span[1] - span[0]))
    return count, gap


def _support(strips: Sequence[Strip], gap: Span, walls: Sequence[Rectangle]) -> int:
    if _is_walled(strips, gap, walls):
        return len(strips)
    pieces = pieces_of(strips)
    if _is_hanging(strips, -inf, gap) or len({round(piece.base) for piece in pieces}) < 2:
        return 0
    return 0 if _is_river(pieces, gap) else len(strips)


def _is_river(pieces: list[Piece], gap: Span) -> bool:
    """Wide spaces in justified lines may happen to stand under each other. The file then runs straight across them."""
    left = [piece for piece in pieces if piece.right <= gap[0]]
    right = [piece for piece in pieces if piece.left >= gap[1]]
    is_flush = sum(piece.left - gap[1] < 0.3 for piece in right) > min(2, len(right) - 1) and len(right) > 1
    has_figures = all(len(piece.text) < 20 and any(map(str.isdigit, piece.text)) for piece in right)
    if gap[1] - gap[0] > 6 * left[0].size or is_flush or has_figures:
        return False
    written = sorted(pieces, key=lambda piece: piece.order)
    return all(two.base > one.base - 1 for one, two in pairwise(written))
