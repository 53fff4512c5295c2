"""A document as a task reads it: sentences and clauses, and how it writes figures and dates."""

import bisect
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from pipelines.chain.evidence import Evidence, ReadBy, Value, quote
from pipelines.documents.model import Cell, Document, Row
from pipelines.tasks.words import Words, any_of, fold
from pipelines.values.dates import date_order, find_dates
from pipelines.values.numbers import NUMBER, decimal_mark
from pipelines.values.text import Span, blank, is_chinese, trim

LONGEST_SENTENCE = 400
_FULL_LINE = 50  # characters; a shorter line ended because its writer wanted it to
_BULLET = re.compile(r"\s*(?:[-*•–·]\s|\(?\d{1,2}(?:[.)]\s|[、）])|[一二三四五六七八九十]、)")
_LABEL = re.compile(r"[^:：.。]{1,30}[:：]")
_END = re.compile(r"[。！？；;]|(?<![.!?])[.!?]+[\"”)]?(?=\s+(?![a-z\s]))")
_SHORT_FORM = re.compile(r"(?:\b[A-Z]|\b(?i:mr|mrs|ms|dr|no|nr|ref|approx|jan|feb|aug|sept?|oct|nov|dec)|^\d{1,2})$")
_PAUSE = re.compile(r"[，；;、]|,(?!\d)|(?<!\d),")
_DATED_WITHIN = 2000  # a document's own date stands near its start


@dataclass(frozen=True)
class Figure:
    span: Span
    readings: tuple[Decimal, ...]  # none if it cannot be read
    currencies: tuple[str, ...] = ()  # what the sign beside it may stand for
    is_spelt: bool = False
    is_vague: bool = False


class Text:
    def __init__(self, document: Document, index: int, words: Words) -> None:
        self.document, self.index, self.words = document, index, words
        self.raw, self.folded = document.text, fold(document.text)
        self.order = date_order(self.raw)
        dates = find_dates(self.raw[:_DATED_WITHIN], self.order)
        self.dated = next((found.readings[0] for found in dates if found.readings), None)
        undated = re.sub(r"\d{1,4}[./]\d\d?[./]\d{1,4}", " ", self.raw)
        self.mark = decimal_mark(re.findall(NUMBER, undated))
        self.figures: dict[Span, list[Figure]] = {}  # kept, as every field looks for them
        self._clauses: dict[Span, list[Span]] = {}
        self._cells = sorted((cell.start, row, cell) for row, item in enumerate(document.rows) for cell in item.cells)

    def __getitem__(self, span: Span) -> str:
        return self.raw[span[0] : span[1]]

    def evidence(self, span: Span) -> Evidence:
        return quote(self.document, self.index, *span)

    def value(self, span: Span, value: str | None, read_by: ReadBy, doubt: str | None = None) -> Value:
        unsure = any(overlap(span, part) for part in self.document.unsure)
        doubt = doubt or ("These characters were hard to make out on the scan." if unsure else None)
        return Value(value=value, read_by=read_by, evidence=self.evidence(span), doubt=doubt)

    def find(self, phrases: Sequence[str], span: Span) -> list[Span]:
        return [match.span() for match in any_of(phrases).finditer(self.folded, *span)]

    def follows(self, phrases: Sequence[str], offset: int) -> bool:
        start, _ = trim(self.folded, offset, min(offset + 3, len(self.folded)), "-")
        return "\n" not in self.raw[offset:start] and bool(any_of(phrases).match(self.folded, start))

    def precedes(self, phrases: Sequence[str], offset: int) -> bool:
        start, end = trim(self.folded, max(offset - 40, 0), offset)
        return any(found[1] == end for found in self.find(phrases, (start, end)))

    def holds_only(self, phrases: Sequence[str], span: Span) -> bool:
        """Signs and white space aside."""
        found = [(start - span[0], end - span[0]) for start, end in self.find(phrases, span)]
        return not any(letter.isalnum() for letter in blank(self.folded[span[0] : span[1]], found))

    def cell_at(self, offset: int) -> tuple[int, Cell]:
        """With its row's index."""
        _, row, cell = self._cells[max(bisect.bisect_right(self._cells, offset, key=lambda item: item[0]) - 1, 0)]
        return row, cell

    def clauses(self, sentence: Span) -> list[Span]:
        if sentence not in self._clauses:
            self._clauses[sentence] = self._cut(sentence)
        return self._clauses[sentence]

    def _cut(self, sentence: Span) -> list[Span]:
        pauses = [match.span() for match in _PAUSE.finditer(self.raw, *sentence)]
        edges = [edge for cut in sorted([*pauses, *self.find(self.words.clause_ends, sentence)]) for edge in cut]
        edges = [sentence[0], *edges, sentence[1]]
        spans = (trim(self.raw, start, end) for start, end in zip(edges[::2], edges[1::2], strict=True))
        return [span for span in spans if span[0] < span[1]]

    def clause_of(self, span: Span, sentence: Span) -> Span:
        touching = [clause for clause in self.clauses(sentence) if overlap(clause, span)] or [span]
        return touching[0][0], touching[-1][1]

    def sentences(self, without: Collection[int] = ()) -> list[Span]:
        """`without` are rows that a table took."""
        paragraphs: list[Span] = []
        last: Row | None = None
        for index, row in enumerate(self.document.rows):
            if index in without:
                last = None
                continue
            start = paragraphs.pop()[0] if last and self._runs_on(last, row) else row.cells[0].start
            paragraphs.append((start, row.cells[-1].end))
            last = row
        return [sentence for paragraph in paragraphs for sentence in self._split(paragraph)]

    def _runs_on(self, above: Row, row: Row) -> bool:
        if above.in_grid or row.in_grid or above.cells[1:] or row.cells[1:] or above.quoted != row.quoted:
            return False
        before, after = self.document.words(above.cells[0]), self.document.words(row.cells[0])
        if _BULLET.match(after) or _LABEL.match(after) or row.top - above.top > 1.9 * above.height:
            return False
        is_full = len(before) * (2 if is_chinese(before) else 1) >= _FULL_LINE
        # Before a capital, only a word that cannot end a sentence shows that it goes on.
        is_open = not after[0].isupper() or self.precedes(self.words.common, above.cells[0].end)
        return after[0].islower() or (is_full and is_open)

    def _split(self, paragraph: Span) -> Iterator[Span]:
        start, end = paragraph
        if bullet := _BULLET.match(self.raw, start, end):
            start = bullet.end()
        cuts = []
        for match in _END.finditer(self.raw, start, end):
            if match[0] != "." or not _SHORT_FORM.search(self.raw[max(start, match.start() - 8) : match.start()]):
                cuts.append(match.end())
        for cut in (*cuts, end):
            while cut - start > LONGEST_SENTENCE:
                limit = start + LONGEST_SENTENCE
                piece = max(self.raw.rfind(pause, start + 1, limit) for pause in (", ", "，", "\n")) + 1
                piece = piece or self.raw.rfind(" ", start + 1, limit) + 1 or limit
                yield trim(self.raw, start, piece)
                start = piece
            if self.raw[start:cut].strip():
                yield trim(self.raw, start, cut)
            start = cut


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def span_of(value: Value) -> Span:
    return (value.evidence.start, value.evidence.end) if value.evidence else (0, 0)
