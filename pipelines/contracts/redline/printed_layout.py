"""Gathers the redline's lines into running text and tables."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from pipelines.contracts.redline.marked import NEW, OLD, Line
from pipelines.documents.model import Document

_ROWS_AT_ONCE = 50  # Qt lays out many short tables faster than a long one
_PARTS = {"header": "Headers", "footer": "Footers", "footnote": "Footnotes", "endnote": "Endnotes"}
_MOST_LETTERS, _LEAST_LETTERS = 250, 10  # of a cell, that count towards its column's width


class Cell(NamedTuple):
    lines: list[Line]
    span: int = 1


class Section(NamedTuple):
    title: str
    is_table: bool
    shares: list[float]  # of the text's width
    rows: list[list[Cell]]


@dataclass
class _Row:
    places: dict[int, tuple[int, int]] = field(default_factory=dict)  # its table and row, in each version
    cells: dict[int, list[Line]] = field(default_factory=dict)


def sections_of(lines: Sequence[Line], old: Document) -> Iterator[Section]:
    dropped = _dropped_rows(lines, old)
    for index, (name, of_part) in enumerate(groupby(lines, lambda line: _PARTS.get(line.block.part, ""))):
        title = name or ("Text" if index else "")
        for is_table, group in groupby(of_part, lambda line: line.block.cell is not None):
            for section in _tables(list(group), dropped) if is_table else _running(list(group)):
                yield section._replace(title=title)
                title = ""


def _dropped_rows(lines: Sequence[Line], old: Document) -> set[tuple[int, int]]:
    """The old version's table rows of which nothing is left."""
    gone = {line.block.start for line in lines if _side(line) == OLD}
    rows = [(block.cell[:2], block.start in gone) for block in old.blocks if block.cell and block.end > block.start]
    return {row for row, _ in rows} - {row for row, is_gone in rows if not is_gone}


def _side(line: Line) -> int:
    return NEW if any(piece.side == NEW for piece in line.pieces) else OLD


def _running(lines: list[Line]) -> Iterator[Section]:
    for start in range(0, len(lines), _ROWS_AT_ONCE):
        yield Section("", False, [1], [[Cell([line])] for line in lines[start : start + _ROWS_AT_ONCE]])


def _tables(lines: list[Line], dropped: set[tuple[int, int]]) -> Iterator[Section]:
    """Each version counts its own tables and rows, so a deleted cell is placed by its column."""
    rows, tables, last_column = list[_Row](), dict[int, int](), 0
    for line in lines:
        table, row, column = line.block.cell or (0, 0, 0)
        side = _side(line)
        if tables.setdefault(side, table) != table:
            yield _table(rows)
            rows, tables = [], {side: table}
        places = rows[-1].places if rows else {}
        is_apart = ((table, row) if side == OLD else places.get(OLD)) in dropped or column < last_column
        if not rows or (places[side] != (table, row) if side in places else is_apart):
            rows.append(_Row())
        rows[-1].places[side], last_column = (table, row), column
        rows[-1].cells.setdefault(column, []).append(line)
    yield _table(rows)


def _table(rows: list[_Row]) -> Section:
    columns = sorted({column for row in rows for column in row.cells})
    is_across = [list(row.cells) == columns[:1] for row in rows]  # such as a heading over the whole table
    split = [row for row, across in zip(rows, is_across, strict=True) if not across]
    weights = [_weight([row.cells.get(column, []) for row in split]) for column in columns]
    cells = [
        [Cell(row.cells[columns[0]], len(columns))] if across else [Cell(row.cells.get(at, [])) for at in columns]
        for row, across in zip(rows, is_across, strict=True)
    ]
    return Section("", True, [weight / sum(weights) for weight in weights], cells)


def _weight(cells: list[list[Line]]) -> float:
    """A column with more text gets more room, but not so much that it crowds out the figures."""
    letters = sum(len(piece.text) for lines in cells for line in lines for piece in line.pieces)
    return math.sqrt(min(_MOST_LETTERS, max(_LEAST_LETTERS, letters / max(len(cells), 1))))
