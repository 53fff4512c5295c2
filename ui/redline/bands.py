"""The redline's rows, gathered into bands: the pieces that are laid out and scrolled one at a time."""

import bisect
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise

from pipelines.contracts.redline.changes import Redline
from pipelines.contracts.redline.marked import NEW, OLD, Marked
from pipelines.documents.model import Block, Document

LINE_CHARACTERS = 70
MOST_IN_TABLE_ROW = 80  # paragraphs: a row that holds whole pages is only a frame around running text
Row = tuple[int, int]


class Bands:
    """A band is one row of the redline, or all those that share a table's row."""

    def __init__(self, marked: Marked, rows: Sequence[Row]) -> None:
        self.marked, self.is_single = marked, False
        blocks = [document.blocks for document in marked.documents]
        joined = [_inside_table_rows(side) for side in blocks]
        self._edges = [
            number for number, row in enumerate(rows) if row[OLD] not in joined[OLD] and row[NEW] not in joined[NEW]
        ]
        firsts = [rows[edge] for edge in self._edges]
        self._starts = [[self._offset(side, row[side]) for row in firsts] for side in (OLD, NEW)]
        # Guessed heights, which place the scroll bar and the overview without anything being laid out.
        self.tops = [0, *accumulate(self._guess(band) for band in range(len(self)))]
        self._shares = _column_shares(blocks, rows)

    @classmethod
    def single(cls, document: Document) -> "Bands":
        """One contract by itself, as the new version of a redline without changes."""
        rows = [(0, block) for block in range(len(document.blocks) + 1)]
        bands = cls(Marked([Document(text="", rows=[]), document], Redline(changes=[], rows=rows)), rows)
        bands.is_single = True
        return bands

    def __len__(self) -> int:
        return max(len(self._edges) - 1, 0)

    def rows(self, band: int) -> range:
        return range(self._edges[band], self._edges[band + 1])

    def at(self, side: int, offset: int) -> int:
        return max(min(bisect.bisect_right(self._starts[side], offset), len(self)) - 1, 0)

    def depth(self, side: int, offset: int) -> float:
        """How far down the whole an offset stands, from 0 to 1."""
        if not len(self):
            return 0
        band = self.at(side, offset)
        start, end = self._starts[side][band : band + 2]
        within = min(max(offset - start, 0) / max(end - start, 1), 1)
        return (self.tops[band] + within * (self.tops[band + 1] - self.tops[band])) / self.tops[-1]

    def shares(self, side: int, table: int) -> dict[int, float]:
        """The relative width of each column."""
        return self._shares[side, table]

    def _offset(self, side: int, block: int) -> int:
        document = self.marked.documents[side]
        return document.blocks[block].start if block < len(document.blocks) else len(document.text) + 1

    def _guess(self, band: int) -> int:
        longest = max(starts[band + 1] - starts[band] for starts in self._starts)
        return 30 + 22 * longest // LINE_CHARACTERS


def _inside_table_rows(blocks: Sequence[Block]) -> set[int]:
    """The blocks that carry on a table's row."""
    inside = set[int]()
    for row, group in groupby(enumerate(blocks), lambda entry: entry[1].cell and entry[1].cell[:2]):
        numbers = [number for number, _ in group]
        if row and len(numbers) <= MOST_IN_TABLE_ROW:
            inside.update(numbers[1:])
    return inside


def _column_shares(blocks: Sequence[Sequence[Block]], rows: Sequence[Row]) -> dict[tuple[int, int], dict[int, float]]:
    """A table has the same columns in both versions, so that its rows line up."""
    twins: dict[int, int] = {}
    for (old, new), (old_end, new_end) in pairwise(rows):
        if old < old_end and new < new_end and (was := blocks[OLD][old].cell) and (now := blocks[NEW][new].cell):
            twins.setdefault(was[0], now[0])
    lengths: dict[tuple[int, int], dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for old_table, new_table in twins.items():
        lengths[OLD, old_table] = lengths[NEW, new_table]
    for side in (OLD, NEW):
        for block in blocks[side]:
            if block.cell:
                lengths[side, block.cell[0]][block.cell[2]].append(block.end - block.start)
    return {
        table: {column: (8 + min(sum(sizes) / len(sizes), 200)) ** 0.7 for column, sizes in columns.items()}
        for table, columns in lengths.items()
    }
