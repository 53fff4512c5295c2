"""Lines from a table whose headings are near the labels of the lines' fields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rapidfuzz import fuzz

from pipelines.chain.evidence import Value
from pipelines.documents.model import Cell, Row
from pipelines.tasks.asking import Asking
from pipelines.tasks.candidates import read_slot
from pipelines.tasks.labelled import labels_of
from pipelines.tasks.schema import FIGURES, TaskField
from pipelines.tasks.text import Text
from pipelines.values.text import key, one_line, words

_LONGEST_HEADING = 40
_SAME, _LIKE, _WITHIN = 100, 85, 70  # how well a heading fits a label
Line = dict[str, Value]


@dataclass
class Heading:
    cells: list[Cell]
    names: dict[int, str]  # the field of each column that has one
    doubts: dict[int, str] = field(default_factory=dict)


class TableReader:
    def __init__(self, text: Text, fields: Mapping[str, TaskField], others: Sequence[str], asking: Asking) -> None:
        """`others` are the labels of the fields outside the table."""
        self._text, self._fields, self._others, self._asking = text, fields, others, asking
        self.lines: list[Line] = []
        self.rows: set[int] = set()  # those that it took
        self.left: list[Row] = []  # rows with figures, among the lines, that are no line

    def read(self) -> None:
        heading, rows, last = None, self._text.document.rows, -1
        passed: list[Row] = []
        for index, row in enumerate(rows):
            if found := self._heading(row, rows[index + 1 : index + 2]):
                heading, passed = found, []
                self.rows.add(index)
            elif heading is None:
                continue
            elif line := self._line(heading, row):
                self.lines.append(line)
                self.left, passed, last = self.left + passed, [], index
                self.rows.add(index)
            elif last == index - 1 and self._continues(heading, row, rows[last]):
                last = index
                self.rows.add(index)
            elif not self._is_foot(row) and any(map(str.isdigit, self._words(row.cells))):
                # Straight under a line it is most likely one; further down, only if more lines follow.
                (self.left if last == index - 1 and row.top - rows[last].top < 1.5 * row.height else passed).append(row)

    def _words(self, cells: Sequence[Cell]) -> str:
        return " ".join(one_line(self._text.document.words(cell)) for cell in cells)

    def _heading(self, row: Row, below: Sequence[Row]) -> Heading | None:
        titles = [self._words([cell]) for cell in row.cells]
        if any(len(title) > _LONGEST_HEADING or title[-1] in ":：" or title[0].isdigit() for title in titles):
            return None
        fits = [(self._fit(title, name), -at, name) for at, title in enumerate(titles) for name in self._fields]
        heading = Heading(row.cells, {})
        for fit, at, name in sorted(fits, reverse=True):
            if fit >= _WITHIN and -at not in heading.names and name not in heading.names.values():
                heading.names[-at] = name
                if any(other == fit and rival == name and place != at for other, place, rival in fits):
                    heading.doubts[-at] = f"More than one column could be meant. This is from “{titles[-at]}”."
                elif fit == _WITHIN:
                    heading.doubts[-at] = f"It is from the column “{titles[-at]}”, which may hold something else."
        sure = len(heading.names) - len(heading.doubts)
        if len(heading.names) < min(2, len(self._fields)) or not sure or 3 * len(heading.names) < len(titles) - 3:
            return None
        if below:
            self._ask_columns(heading, titles, below[0])
        named = (f"“{titles[at]}” is the {name.replace('_', ' ')}" for at, name in sorted(heading.names.items()))
        self._asking.say(f"A table: {', '.join(named)}")
        return heading

    def _fit(self, title: str, name: str) -> int:
        bare = key(title.split("(")[0].split("（")[0])
        labels = labels_of(name, self._fields[name])
        if bare in map(key, labels):
            return _SAME
        if any(fuzz.ratio(bare, key(label)) >= _LIKE for label in labels):
            return _LIKE
        return _WITHIN if any(set(words(label)) <= set(words(title)) for label in labels) else 0

    def _ask_columns(self, heading: Heading, titles: list[str], first: Row) -> None:
        cells = self._columns(heading, first)
        for name, wanted in self._fields.items():
            free = {titles[at]: at for at in cells if at not in heading.names}
            if wanted.required and name not in heading.names.values() and free:
                sample = "; ".join(f"{titles[at]}: {self._words(found)}" for at, found in cells.items())
                reply = self._asking.column(name, wanted, sample, list(free))
                if reply and reply.words:
                    heading.names[free[reply.words]] = name
                    if reply.doubt:
                        heading.doubts[free[reply.words]] = f"It is from the column “{reply.words}”. {reply.doubt}"

    def _columns(self, heading: Heading, row: Row) -> dict[int, list[Cell]]:
        if not row.in_grid and len(row.cells) == len(heading.cells):
            return {at: [cell] for at, cell in enumerate(row.cells)}
        columns: dict[int, list[Cell]] = {}
        for cell in row.cells:
            shared = [min(cell.right, head.right) - max(cell.left, head.left) for head in heading.cells]
            if max(shared) > 0 or not row.in_grid:
                columns.setdefault(shared.index(max(shared)), []).append(cell)
        return columns

    def _is_foot(self, row: Row) -> bool:
        """A total, or a labelled field of the document."""
        labels = [*self._text.words.totals, *self._others]
        for cell in row.cells:
            head = self._text.folded[cell.start : cell.end].split(":")[0].split("(")[0].rstrip("0123456789%., ")
            if key(head):
                return self._text.holds_only(labels, (cell.start, cell.start + len(head)))
        return False

    def _line(self, heading: Heading, row: Row) -> Line | None:
        columns = self._columns(heading, row)
        if len(columns) < min(2, len(heading.cells)) or self._is_foot(row):
            return None
        line = {}
        for at, cells in columns.items():
            name = heading.names.get(at)
            if name and (value := read_slot(self._text, self._fields[name], (cells[0].start, cells[-1].end))):
                line[name] = value.model_copy(update={"doubt": value.doubt or heading.doubts.get(at)})
        has_figure = any(value.value and self._fields[name].type in (*FIGURES, "date") for name, value in line.items())
        return line if has_figure or 2 * len(columns) > len(heading.cells) else None

    def _continues(self, heading: Heading, row: Row, above: Row) -> bool:
        """Adds a wrapped cell's next row to its line."""
        columns = self._columns(heading, row)
        if len(row.cells) > 1 or not columns or not self.lines or row.top - above.top > 1.6 * above.height:
            return False
        at, cell = next(iter(columns)), row.cells[0]
        name = heading.names.get(at, "")
        reaches_on = any(head.left < cell.right for head in heading.cells[at + 1 :])
        if reaches_on or name not in self.lines[-1] or self._fields[name].type != "text" or self._is_foot(row):
            return False
        value = self.lines[-1][name]
        value.value = f"{value.value} {self._words([cell])}"
        value.continued.append(self._text.evidence((cell.start, cell.end)))
        return True
