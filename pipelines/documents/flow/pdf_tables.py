"""Numbers the tables' cells, and mends what a page break does to a table."""

from collections.abc import Iterator
from itertools import groupby

from pipelines.documents.flow.pdf_page import UNSPACED, Area

Row = list[Area]


def mended(areas: list[Area]) -> Iterator[Area]:
    """With each heading row once, and a row that is split over two pages as one."""
    rows: list[Row] = []
    for table, group in enumerate(_tables(areas)):
        rows = _without_breaks(group) if group[0][0].cell else group
        for number, row in enumerate(rows):
            yield from (area._replace(cell=area.cell and (table, number, area.cell[2])) for area in row)


def _tables(areas: list[Area]) -> list[list[Row]]:
    """Each table's rows. Other text counts as a table without cells."""
    tables: list[list[Row]] = []
    for _, group in groupby(areas, lambda area: (area.page, area.cell and area.cell[:2])):
        row = list(group)
        if tables and bool(tables[-1][-1][0].cell) == bool(row[0].cell):
            tables[-1].append(row)
        else:
            tables.append([row])
    return tables


def _without_breaks(rows: list[Row]) -> list[Row]:
    kept = [rows[0]]
    page, is_at_top = rows[0][0].page, False
    headings = [_words(row) for row in rows[:3] if len(row) > 1 and row[0].page == page]
    repeated = 0
    for row in rows[1:]:
        if row[0].page != page:
            page, is_at_top, repeated = row[0].page, True, 0
        if is_at_top and headings[repeated : repeated + 1] == [_words(row)]:
            repeated += 1
            continue
        if is_at_top and _runs_on(kept[-1], row):
            kept[-1] = sorted(kept[-1] + row, key=_column)
        else:
            kept.append(row)
        is_at_top = False
    return kept


def _words(row: Row) -> str:
    return " ".join(line.text for area in row for line in area.lines)


def _column(area: Area) -> int:
    return area.cell[2] if area.cell else 0


def _runs_on(above: Row, row: Row) -> bool:
    ends = {_column(area): area for area in above}
    starts = {_column(area): area for area in reversed(row)}
    if 0 not in starts or 0 not in ends:
        return True
    return any(_is_cut(ends[column], area) for column, area in starts.items() if column in ends)


def _is_cut(above: Area, below: Area) -> bool:
    last, first = above.lines[-1], below.lines[0]
    is_full = last.right + first.first_word + first.size > above.right and len(last.text) > 12
    is_unspaced = bool(UNSPACED.match(first.text)) and len(above.lines) > 1 and last.right + last.size > above.right
    return is_full and last.text[-1] not in ".;:。；：" and (first.text[0].islower() or is_unspaced)
