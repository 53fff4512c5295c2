"""Numbers the tables' cells, and mends what a page break does to a table."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from pipelines.documents.flow.pdf_page import UNSPACED, Area

MOST_HEADING_ROWS = 3
TABLES_BACK = 20
Row = list[Area]


def mended(areas: list[Area]) -> Iterator[Area]:
    """With each heading row once, and a row that is split over two pages as one."""
    # A row that spans the table parts it in two, so the heading may be an earlier part's.
    openings: list[list[Row]] = []
    for table, rows in enumerate(_tables(areas)):
        if rows[0][0].cell:
            openings = [_parts(rows)[0][:MOST_HEADING_ROWS], *openings[:TABLES_BACK]]
            rows = _without_breaks(rows, openings)
        for number, row in enumerate(rows):
            yield from (area._replace(cell=area.cell and (table, number, area.cell[2])) for area in row)


def _tables(areas: list[Area]) -> list[list[Row]]:
    """Each table's rows. Other text counts as a table without cells."""
    rows = [list(row) for _, row in groupby(areas, lambda area: (area.page, area.cell and area.cell[:2]))]
    return [list(table) for _, table in groupby(rows, lambda row: bool(row[0].cell))]


def _parts(rows: list[Row]) -> list[list[Row]]:
    """The rows on each page, or in each column."""
    parts = [[rows[0]]]
    for above, row in pairwise(rows):
        if row[0].page != above[0].page or row[0].lines[0].base < above[0].lines[0].base:
            parts.append([])
        parts[-1].append(row)
    return parts


def _without_breaks(rows: list[Row], openings: list[list[Row]]) -> list[Row]:
    kept: list[Row] = []
    for part in _parts(rows):
        rest = _without_heading(part, openings) if kept else part
        if kept and rest and _runs_on(kept[-1], rest[0]):
            kept[-1] = sorted(kept[-1] + rest.pop(0), key=_column)
        kept += rest
    return kept


def _without_heading(rows: list[Row], openings: list[list[Row]]) -> list[Row]:
    for opening in openings:
        rest = rows
        for heading in opening:
            if not rest or (left := _after(heading, rest[0])) is None:
                break
            rest = [left, *rest[1:]] if left else rest[1:]
        if rest and rest is not rows:
            return rest
    return rows


def _after(heading: Row, row: Row) -> Row | None:
    """What the row holds besides this heading. Without borders, the end of a split row may cling to it."""
    is_form = any(area.lines[-1].text[-1] in ":：_" for area in heading)  # whose blanks come again for each party
    if is_form or len(heading) < 2 or len(heading) != len(row):
        return None
    rest = []
    for one, two in zip(heading, row, strict=True):
        if [line.text for line in one.lines] != [line.text for line in two.lines[: len(one.lines)]]:
            return None
        rest.append(two._replace(lines=two.lines[len(one.lines) :]))
    return [area for area in rest if area.lines]


def _column(area: Area) -> int:
    return area.cell[2] if area.cell else 0


def _runs_on(above: Row, row: Row) -> bool:
    ends = {_column(area): area for area in above}
    starts = {_column(area): area for area in reversed(row)}
    if 0 not in starts or 0 not in ends:
        return True
    cut = [area for column, area in starts.items() if column in ends and _is_cut(ends[column], area)]
    return (
        len(cut) == len(starts) < len(ends)
        or any(area.lines[0].text[0].islower() for area in cut)
        or any(UNSPACED.match(area.lines[0].text) and len(ends[_column(area)].lines) > 1 for area in cut)
    )


def _is_cut(above: Area, below: Area) -> bool:
    last, first = above.lines[-1], below.lines[0]
    return last.right + first.first_word + 0.6 * first.size > above.right and not last.has_stopped
