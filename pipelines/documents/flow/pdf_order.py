"""Puts a page's text in reading order: columns one after the other, and tables row by row.

Where things stand decides. The order in the file settles what the page leaves open, such as where a row without
borders ends, because word processors write a table cell by cell.
"""

import bisect
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise
from math import inf

from pipelines.documents.flow.pdf_gutters import Span, Strip, gutters_of, longest_gutter, pieces_of, strips_of, wall_in
from pipelines.documents.flow.pdf_page import UNSPACED, Area, Page, Piece, lines_of

DEEPEST = 40
MOST_PIECES = 4000  # more make a chart or a map, which is read line by line
TIGHT = 0.65  # the white between the lines of a paragraph is less, as a share of the type's size
_FIGURE = re.compile(r"\D{0,5}\d[\d., ]*\D{0,9}")
Row = list[Strip]


def areas_of(page: Page, frame: Span) -> list[Area]:
    """A cell's table number only tells it from the others on this page."""
    return list(_areas(page, page.pieces, frame, DEEPEST if len(page.pieces) < MOST_PIECES else 0))


def is_written_by_cell(page: Page) -> bool:
    """Whether the file goes back up from the end of a cell or column to the start of the next."""
    return any(
        one.left < two.left and two.base < one.base - 0.8 * one.size and 0 < one.base - last.base < 2 * one.size
        for last, one, two in zip(page.pieces, page.pieces[1:], page.pieces[2:], strict=False)
    )


def _areas(page: Page, pieces: list[Piece], frame: Span, depth: int) -> Iterator[Area]:
    if not pieces:
        return
    strips = strips_of(pieces)
    run = longest_gutter(strips, page.walls) if depth > 0 else None
    if run is None:
        yield Area(lines_of(pieces), page.number, frame[0], _right_edge(page, strips, frame))
        return
    run = _without_next_title(strips, run)
    yield from _areas(page, pieces_of(strips[: run.start]), frame, depth - 1)
    yield from _divided(page, strips[run.start : run.stop], frame, depth - 1)
    yield from _areas(page, pieces_of(strips[run.stop :]), frame, depth - 1)


def _without_next_title(strips: list[Strip], run: range) -> range:
    """A short title under columns leaves their gutter open, but heads the text below it."""
    if len(run) < 4 or run.stop == len(strips):
        return run
    above, title = strips[run.stop - 2 : run.stop]
    is_last = title.pieces[0].order > max(piece.order for piece in pieces_of(strips[run.start : run.stop - 1]))
    is_flush = abs(title.pieces[0].left - strips[run.stop].free[0][1]) < 1
    is_title = len(title.pieces) == 1 and len(above.pieces) > 1 and is_flush and not _is_tight(above, title)
    return run[:-1] if is_title and is_last else run


def _right_edge(page: Page, strips: list[Strip], frame: Span) -> float:
    """Inside a border, text keeps as far from the right side as from the left."""
    pieces = pieces_of(strips)
    left, right = min(piece.left for piece in pieces), max(piece.right for piece in pieces)
    walls = [wall.left for wall in page.walls if wall.top <= strips[0].top + 2 and strips[-1].top < wall.bottom]
    wall = min((x for x in walls if x > right - 1), default=inf)
    padding = min(left - max((x for x in walls if x < left + 1), default=-inf), 8)
    return max(right, min(frame[1], wall - padding))


def _divided(page: Page, strips: list[Strip], frame: Span, depth: int) -> Iterator[Area]:
    gutters = gutters_of(strips, page.walls)
    if not gutters or depth <= 0:
        yield Area(lines_of(pieces_of(strips)), page.number, *frame)
        return
    if gap := next((gap for gap in gutters if _parts_own_tables(page, strips, gap, frame)), None):
        for pieces, inner in zip(_columns(strips, [gap]), _frames([gap], frame), strict=True):
            yield from _areas(page, pieces, inner, depth - 1)
        return
    bands = _ruled_bands(page, strips, gutters)
    rows = [
        row
        for band in bands
        for row in _rows(
            page, band, gutters, frame, is_ruled=len(bands) > 2 or (len(bands) > 1 and _is_boxed(page, band, gutters))
        )
    ]
    walled = [_is_boxed(page, row, gutters) for row in rows]
    filled = [at for at, row in enumerate(rows) if walled[at] or any(_columns(row, gutters)[1:])]
    if filled[0] > 0 or filled[-1] < len(rows) - 1:
        # Short lines above and below leave the gutter open, but may hide another one.
        yield from _areas(page, pieces_of(chain(*rows[: filled[0]])), frame, depth - 1)
        yield from _divided(page, list(chain(*rows[filled[0] : filled[-1] + 1])), frame, depth - 1)
        yield from _areas(page, pieces_of(chain(*rows[filled[-1] + 1 :])), frame, depth - 1)
        return
    table, frames = min(piece.order for piece in pieces_of(strips)), _frames(gutters, frame)
    for at, row in enumerate(rows):
        columns = _columns(row, gutters)
        is_text = len(rows) < 3 and _are_columns(columns, frames)
        for column, (pieces, inner) in enumerate(zip(columns, frames, strict=True)):
            if walled[at] and not is_text and column < len(gutters):
                inner = (inner[0], gutters[column][1])
            for area in _areas(page, pieces, inner, depth - 1):
                yield area if is_text else area._replace(cell=(table, at, column))


def _is_boxed(page: Page, row: Row, gutters: list[Span]) -> bool:
    return any(wall_in(gap, row[0], page.walls) is not None for gap in gutters)


def _is_figure(piece: Piece) -> bool:
    return bool(_FIGURE.fullmatch(piece.text)) and piece.text[-1] not in ".)"


def _parts_own_tables(page: Page, strips: list[Strip], gap: Span, frame: Span) -> bool:
    """Whether this gutter is the page's, with a table in a column, rather than a table's."""
    top, bottom = strips[0].top, strips[-1].bottom
    rules = [
        rule for rule in page.rules if top < rule.top < bottom and rule.right - rule.left > (frame[1] - frame[0]) / 5
    ]
    if len(rules) < 2 or any(rule.left < gap[0] and gap[1] < rule.right for rule in rules):
        return False
    is_central = 0.28 < (gap[1] - frame[0]) / (frame[1] - frame[0]) < 0.72
    return is_central and len(strips) > 5 and _is_cell_by_cell(_columns(strips, [gap]))


def _frames(gutters: list[Span], frame: Span) -> list[Span]:
    return list(zip([frame[0], *(gap[1] for gap in gutters)], [*(gap[0] for gap in gutters), frame[1]], strict=True))


def _columns(strips: Sequence[Strip], gutters: list[Span]) -> list[list[Piece]]:
    columns: list[list[Piece]] = [[] for _ in range(len(gutters) + 1)]
    for piece in pieces_of(strips):
        columns[bisect.bisect_right(gutters, piece.left, key=lambda gap: gap[1])].append(piece)
    return columns


def _ruled_bands(page: Page, strips: list[Strip], gutters: list[Span]) -> list[Row]:
    """Cut at each line that is drawn across the first gutter. One that stops short of it is an underline."""
    left, right = gutters[0]
    levels = sorted(rule.top for rule in page.rules if rule.left < left and right < rule.right)
    cuts = [bisect.bisect(levels, one.bottom - 1) < bisect.bisect(levels, two.top + 1) for one, two in pairwise(strips)]
    return _cut(strips, cuts)


def _cut(strips: list[Strip], cuts: Sequence[bool]) -> list[Row]:
    rows = [[strips[0]]]
    for strip, is_cut in zip(strips[1:], cuts, strict=True):
        if is_cut:
            rows.append([])
        rows[-1].append(strip)
    return rows


def _rows(page: Page, strips: list[Strip], gutters: list[Span], frame: Span, is_ruled: bool) -> list[Row]:
    columns = _columns(strips, gutters)
    if len(strips) == 1 or sum(map(bool, columns)) == 1:
        return [strips]
    # Some tables rule off only their heading and total. Then figures stand under each other.
    if is_ruled and not page.is_written_by_cell and not any(sum(map(_is_figure, one)) > 1 for one in columns):
        return [strips]
    rows = _rows_as_written(strips, gutters)
    wide = [row for row in rows if sum(map(bool, _columns(row, gutters))) > 1]
    frames = _frames(gutters, frame)
    is_in_order = all(_is_cell_by_cell(_columns(row, gutters)) for row in wide)
    is_by_line = sum(len(_columns(row, gutters)[0]) <= 1 and len(row) < 3 for row in wide) > 0.8 * len(wide)
    if _are_columns(columns, frames) and (not is_in_order or (is_by_line and len(wide) > 0.4 * len(strips))):
        return [strips]
    if not is_in_order:
        return [strips] if is_ruled else _rows_as_seen(strips, gutters)
    if len(wide) == 1 and not is_ruled and _is_list_of_pairs(_columns(wide[0], gutters), frames):
        return _rows_as_seen(strips, gutters)
    if page.is_written_by_cell:
        return rows
    joined = _with_wrapped_lines(rows, gutters)
    return joined if len(joined) > 1 or is_ruled else rows


def _rows_as_written(strips: list[Strip], gutters: list[Span]) -> list[Row]:
    """Cut wherever the file has written all that is above before anything below, and goes back to the left."""
    latest = list(accumulate((max(piece.order for piece in strip.pieces) for strip in strips), max))
    earliest = list(accumulate((min(piece.order for piece in strip.pieces) for strip in strips[::-1]), min))[::-1]
    parts = _cut(strips, [above < below for above, below in zip(latest, earliest[1:], strict=False)])
    rows = [parts[0]]
    for above, part in pairwise(parts):
        last = max(at for at, column in enumerate(_columns(above, gutters)) if column)
        first = min(at for at, column in enumerate(_columns(part, gutters)) if column)
        if first > last or (first == last and (first or _is_tight(above[-1], part[0]))):
            rows[-1] = rows[-1] + part
        else:
            rows.append(part)
    return rows


def _is_cell_by_cell(columns: list[list[Piece]]) -> bool:
    orders = [[piece.order for piece in column] for column in columns if column]
    return all(max(one) < min(two) for one, two in pairwise(orders))


def _is_tight(above: Strip, below: Strip) -> bool:
    return below.top - above.bottom < TIGHT * below.pieces[0].size


def _rows_as_seen(strips: list[Strip], gutters: list[Span]) -> list[Row]:
    """A row starts where the first column has a new entry."""
    return _with_wrapped_lines(_cut(strips, [bool(_columns([strip], gutters)[0]) for strip in strips[1:]]), gutters)


def _with_wrapped_lines(rows: list[Row], gutters: list[Span]) -> list[Row]:
    """Some programs write a table line by line, so that a cell's second line looks like a row."""
    joined = [rows[0]]
    loosest = max((two[0].top - one[-1].bottom for one, two in pairwise(rows)), default=0)
    for above, row in pairwise(rows):
        pairs = [
            (one, two) for one, two in zip(_columns(above, gutters), _columns(row[:1], gutters), strict=True) if two
        ]
        is_closer = row[0].top - above[-1].bottom < loosest - 3
        runs_on = [bool(one) and one[-1].text[-1] not in ".:" and two[0].text[0].islower() for one, two in pairs]
        is_one_line = len(_columns(above, gutters)[0]) == 1 and above[-1].pieces[0] in _columns(above, gutters)[0]
        if _is_tight(above[-1], row[0]) and (all(runs_on) or (is_closer and is_one_line and any(runs_on))):
            joined[-1] = joined[-1] + row
        else:
            joined.append(row)
    return joined


def _is_list_of_pairs(columns: list[list[Piece]], frames: list[Span]) -> bool:
    """Written column by column, but with a value level with each label. Signature blocks share the width evenly."""
    starts = [frame[0] for frame in frames] + [frames[-1][1]]
    widths = [two - one for one, two in pairwise(starts)]
    labels = lines_of(columns[0])
    bases = {round(piece.base) for column in columns[1:] for piece in column}
    entries = [two for one, two in pairwise(labels) if not two.text[0].islower()]
    is_level = (
        bool(entries) and all(round(line.base) in bases for line in entries) and round(labels[0].base) == min(bases)
    )
    is_spaced = len(labels) > 2 or any(two.base - one.base > 1.6 * two.size for one, two in pairwise(labels))
    values = lines_of(columns[-1])
    is_data = all(line.text[-1] == ":" for line in labels) or all(map(_is_figure, values[1:]))
    is_uneven = min(widths) < 0.6 * max(widths) or (is_data and not any(":" in line.text for line in values))
    return is_uneven and is_level and is_spaced and not _is_prose(columns[0], frames[0])


def _are_columns(columns: list[list[Piece]], frames: list[Span]) -> bool:
    """Running text fills columns from the left, so only the last may be short."""
    widths = [right - left for left, right in frames[:-1]]
    pitch = frames[-1][1] - frames[-1][0]
    is_even = min(widths) > 0.45 * max(*widths, pitch)
    return is_even and all(map(_is_prose, columns[:-1], frames)) and bool(columns[1])


def _is_prose(pieces: list[Piece], frame: Span) -> bool:
    lines = lines_of(pieces)
    wrapped = sum(
        one.right + two.first_word + two.size > frame[1]
        and len(one.text) > (8 if UNSPACED.search(one.text) else 18)
        and one.text[-1] not in ".:。："
        and two.base - one.base < 2.5 * two.size
        for one, two in pairwise(lines)
    )
    return wrapped >= max(2, 0.3 * len(lines))
