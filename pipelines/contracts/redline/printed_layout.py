"""Gathers the redline's lines into running text and tables."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from pipelines.contracts.redline.marked import NEW, OLD, Line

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


def sections_of(lines: Sequence[Line]) -> Iterator[Section]:
    for index, (name, of_part) in enumerate(groupby(lines, lambda line: _PARTS.get(line.block.part, ""))):
        title = name or ("Text" if index else "")
        for is_table, group in groupby(of_part, lambda line: line.block.cell is not None):
            for section in _tables(list(group)) if is_table else _running(list(group)):
                yield section._replace(title=title)
                title = ""


def _running(lines: list[Line]) -> Iterator[Section]:
    for start in range(0, len(lines), _ROWS_AT_ONCE):
        yield Section("", False, [1], [[Cell([line])] for line in lines[start : start + _ROWS_AT_ONCE]])


def _tables(lines: list[Line]) -> Iterator[Section]:
    """Each version counts its own tables and rows, so a deleted cell is placed by its column."""
    rows, tables, last_column = list[_Row](), dict[int, int](), 0
    for line in lines:
        table, row, column = line.block.cell or (0, 0, 0)
        side = NEW if any(piece.side == NEW for piece in line.pieces) else OLD
        if tables.setdefault(side, table) != table:
            yield _table(rows)
            rows, tables = [], {side: table}
        known = rows[-1].places.get(side) if rows else None
        if not rows or (known != (table, row) if known else column < last_column):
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
