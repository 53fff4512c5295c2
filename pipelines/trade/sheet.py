"""One document while it is being read: what has been found so far, and which of its words that used up."""

import bisect
import copy
import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from pipelines.chain.evidence import Evidence, ReadBy, Value, quote
from pipelines.chain.runner import Trace
from pipelines.documents.model import Cell, Document, Row
from pipelines.extraction.asker import Asker
from pipelines.trade.order import Doubt, Line
from pipelines.trade.paper import PAPER_FIELDS, Habits, Paper
from pipelines.trade.parsing import Conventions, parse
from pipelines.trade.slim import slim
from pipelines.trade.vocabulary import Vocabulary
from pipelines.values.currencies import find_currency
from pipelines.values.dates import date_order, find_dates
from pipelines.values.numbers import NUMBER, Figure, decimal_mark, lone_figure, parse_number, readings
from pipelines.values.text import Span, key, one_line, shorten, trim

MOST_ROWS = 20_000
_PRICE_LIKE = re.compile(rf"(?<![\w.,/-])(?:{NUMBER})(?<=[.,]\d\d)(?![\d/-]|[.,]\d)")


class Piece(NamedTuple):
    """One line of one cell."""

    cell: Cell
    row: int
    line: int  # within its cell

    @property
    def span(self) -> Span:
        return self.cell.start, self.cell.end


class Sheet:
    def __init__(
        self,
        document: Document,
        index: int,
        vocabulary: Vocabulary,
        asker: Asker,
        trace: Trace,
        habits: Habits | None = None,
    ) -> None:
        self.habits = habits or Habits()
        self.document, self.index, self.text = document, index, document.text
        self.vocabulary, self.asker, self._trace = vocabulary, asker, trace
        self.rows = [row for row in document.rows if not row.quoted]
        self.order = Paper()
        self.earlier_lines: list[Line] = []  # of the order that this document answers
        self.stands_alone = False  # read as a paper, not as one side of a comparison
        self.table_rows: set[int] = set()
        self.money_columns: dict[str, Cell] = {}  # where the last line's amount and tax stand
        self.currency_signs: list[Span] = []  # beside prices and totals
        self.unread_columns: dict[str, list[Cell]] = {}
        self._used = bytearray(len(self.text))
        self._unsaid: list[str] | None = None  # a draft's lines for the trace
        self.own_text = own_text(document)
        self.own_key = key(self.own_text)
        self.voted_mark = decimal_mark(_PRICE_LIKE.findall(self.own_text))
        is_continental = vocabulary.language(self.own_text) in ("de", "fr")
        self.conventions = Conventions(
            self.voted_mark or ("," if is_continental else "."),
            date_order(self.own_text) or ("day_first" if is_continental else None),
            self._first_date(),
        )
        self.order.decimal_mark = self.conventions.mark

    @functools.cached_property
    def sums(self) -> frozenset[Decimal]:
        """Every figure in the document, without its sign."""
        return frozenset(number for text in re.findall(NUMBER, self.own_text) for number in readings(text).values())

    def say(self, line: str) -> None:
        if self._unsaid is None:
            self._trace.say(f"{self.document.name}: {line}")
        else:
            self._unsaid.append(line)

    def draft(self) -> "Sheet":
        """A copy to try a reading on. Nothing of it counts until it is adopted."""
        other, order = copy.copy(self), self.order
        lists = {name: list(getattr(order, name)) for name in ("lines", "charges", "doubts", "other_text")}
        fields = {name: value.model_copy() for name, value in order.fields.items()}
        other.order = order.model_copy(update={**lists, "fields": fields, "columns": dict(order.columns)})
        other.table_rows, other.currency_signs = set(self.table_rows), list(self.currency_signs)
        other.unread_columns = {heading: list(cells) for heading, cells in self.unread_columns.items()}
        other._used, other._unsaid = self._used.copy(), []
        return other

    def adopt(self, draft: "Sheet") -> None:
        for name in type(self.order).model_fields:
            setattr(self.order, name, getattr(draft.order, name))
        self.table_rows, self.currency_signs = draft.table_rows, draft.currency_signs
        self.unread_columns, self._used, self.money_columns = draft.unread_columns, draft._used, draft.money_columns
        for line in draft._unsaid or []:
            self.say(line)

    def words(self, cell: Cell) -> str:
        return self.document.words(cell)

    def has_colon_after(self, label: Cell) -> bool:
        return self.text.startswith((":", "："), label.end)

    def row_text(self, row: Row) -> str:
        return self.text[row.cells[0].start : row.cells[-1].end]

    def quote(self, span: Span) -> Evidence:
        return slim(quote(self.document, self.index, *span))

    def use(self, span: Span) -> None:
        self._used[span[0] : span[1]] = b"\1" * (span[1] - span[0])

    def is_used(self, span: Span) -> bool:
        return 1 in self._used[span[0] : span[1]]

    def unused(self, span: Span) -> Iterator[Span]:
        """The stretches of this span that hold words which nothing has read yet."""
        for match in re.finditer(b"\0+", self._used[span[0] : span[1]]):
            start, end = trim(self.text, span[0] + match.start(), span[0] + match.end())
            if key(self.text[start:end]) or find_currency(self.text[start:end]):
                yield start, end

    def pieces(self) -> Iterator[Piece]:
        """The pieces that nothing has read yet, in reading order."""
        for index, row in enumerate(self.rows):
            for cell in row.cells if index not in self.table_rows else ():
                for number, line in enumerate(re.finditer(r"[^\n]+", self.words(cell))):
                    for start, end in self.unused((cell.start + line.start(), cell.start + line.end())):
                        yield Piece(cell._replace(start=start, end=end), index, number)

    def figure(self, cell: Cell) -> Figure | None:
        """The cell's figure, if it holds no more than that with a unit or a currency."""
        return _figure(self.words(cell))

    def number(self, cell: Cell, mark: str | None = None) -> Decimal | None:
        """That figure's worth, with its sign."""
        return _number(self.words(cell), "." if cell.typed else mark or self.conventions.mark)

    def read_by(self, row: int) -> ReadBy:
        return "structure" if self.rows[row].in_grid else "layout"

    def value(self, name: str, cells: Sequence[Cell], read_by: ReadBy, mark: str | None = None) -> Value:
        """Several cells are the lines of one value, such as an address."""
        conventions = replace(self.conventions, mark="." if cells[0].typed else mark or self.conventions.mark)
        text = " ".join(map(self.words, cells))
        parsed = parse(name, text, conventions)
        start = cells[0].start
        spans = [(c.start, c.end) for c in cells] if cells[1:] else [(start + parsed.span[0], start + parsed.span[1])]
        first, *further = map(self.quote, spans)
        value = parsed.value
        if name == "ship_to":
            value = ", ".join(one_line(line).strip(",") for cell in cells for line in self.words(cell).split("\n"))
        read = Value(
            value=value, read_by=read_by, evidence=first, continued=further, doubt=parsed.doubt, options=parsed.options
        )
        return slim(read)

    def value_at(self, name: str, span: Span, read_by: ReadBy, doubt: str | None = None) -> Value:
        value = self.value(name, [Cell(*span, 0, 0)], read_by)
        return value.model_copy(update={"doubt": value.doubt or doubt})

    def set_field(self, name: str, value: Value) -> None:
        """A field that is given twice, as on every page, must say the same each time."""
        first = self.order.fields.setdefault(name, value)
        if first is value:
            self.say(f"{PAPER_FIELDS[name]} “{shorten(value.shown, 60)}”")
        elif key(first.shown) != key(value.shown) and not first.doubt:
            first.doubt = f"The {PAPER_FIELDS[name]} is also given as “{shorten(value.shown, 60)}”."
            self.doubt(
                f"Two values are given for the {PAPER_FIELDS[name]}.",
                [(q.start, q.end) for q in (*first.quotes, *value.quotes)],
            )

    def doubt(self, message: str, spans: Sequence[Span] = ()) -> None:
        self.order.doubts.append(Doubt(message=message, evidence=[self.quote(span) for span in spans]))
        self.say(message)

    def _first_date(self) -> date | None:
        found = (item for line in self.own_text.split("\n") for item in find_dates(line) if item.readings)
        return next((item.readings[0] for item in found), None)


def own_text(document: Document) -> str:
    """Without what it quotes of an earlier mail."""
    return "\n".join(document.text[row.cells[0].start : row.cells[-1].end] for row in document.rows if not row.quoted)


@functools.lru_cache(maxsize=1 << 14)
def _figure(text: str) -> Figure | None:
    found = lone_figure(text)
    after = text[slice(*found.after)] if found else ""
    is_lone = len(after.split()) < 2 or find_currency(after)
    return found if is_lone and not (found and len(after) > 2 and find_dates(text)) else None


@functools.lru_cache(maxsize=1 << 14)
def _number(text: str, mark: str) -> Decimal | None:
    found = _figure(text)
    number = parse_number(found.text, mark) if found else None
    return -number if found and number and found.negative else number


def split_words(sheet: Sheet, cell: Cell) -> list[Cell]:
    """Each word as a cell of its own: where it stands on the page, or else placed in proportion to its letters."""
    boxes, words = sheet.document.boxes, []
    for match in re.finditer(r"\S+", sheet.words(cell)):
        word = part(cell, cell.start + match.start(), cell.start + match.end())
        at = bisect.bisect_left(boxes, (word.start,))
        is_boxed = at < len(boxes) and boxes[at][:2] == word[:2]
        words.append(word._replace(left=boxes[at].left, right=boxes[at].right) if is_boxed else word)
    return words


def part(cell: Cell, start: int, end: int) -> Cell:
    step = (cell.right - cell.left) / (cell.end - cell.start)
    return Cell(start, end, cell.left + step * (start - cell.start), cell.left + step * (end - cell.start), cell.typed)


def joined(cells: Sequence[Cell]) -> Cell:
    return Cell(cells[0].start, cells[-1].end, cells[0].left, cells[-1].right, cells[0].typed)


def overlap(first: Cell, second: Cell) -> float:
    """Below zero, the gap between them."""
    return min(first.right, second.right) - max(first.left, second.left)


def gap(above: Row, below: Row) -> float:
    """The white space between two rows, in lines."""
    if above.page != below.page:
        return 99
    return (below.top - above.top - above.height) / (min(above.height, below.height, 14 if above.page else 1) or 1)
