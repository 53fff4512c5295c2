"""Looks for a known value on a PDF's pages, in any spelling."""

import bisect
import re
from collections import defaultdict
from decimal import Decimal

from pipelines.documents.model import Document
from pipelines.trade.order import DATES, FIGURES
from pipelines.values.dates import find_dates
from pipelines.values.numbers import NUMBER, readings
from pipelines.values.text import Span, plain

# A space may group a figure's thousands, or stand between two figures.
_FIGURES = (re.compile(NUMBER), re.compile(r"\d+(?:[.,'’]\d+)*"))


class Printed:
    def __init__(self, page: Document) -> None:
        self._text, self._starts = page.text, [row.cells[0].start for row in page.rows]
        signs = [(at, sign) for at, letter in enumerate(page.text) for sign in plain(letter) if sign.isalnum()]
        self._places, self._signs = [at for at, _ in signs], "".join(sign for _, sign in signs)
        figures: dict[Decimal, set[Span]] = defaultdict(set)
        for found in (found for form in _FIGURES for found in form.finditer(page.text)):
            for number in readings(found[0]).values():
                figures[number].add(found.span())
        self._figures = {number: sorted(spans) for number, spans in figures.items()}
        self._dates: dict[str, list[Span]] = defaultdict(list)
        for line in re.finditer(r"[^\n]+", page.text):
            for day in find_dates(line[0]):
                for reading in day.readings:
                    self._dates[reading.isoformat()].append((line.start() + day.span[0], line.start() + day.span[1]))

    def find(self, name: str, value: str) -> list[Span]:
        if name in FIGURES:
            return self.figure(Decimal(value))
        return (self._dates.get(value, []) if name in DATES else []) or self.words(value)

    def figure(self, number: Decimal) -> list[Span]:
        """With either sign."""
        return self._figures.get(abs(number), [])

    def words(self, text: str) -> list[Span]:
        """Whatever their case, accents, spacing and punctuation, but not as part of a longer figure."""
        wanted = "".join(filter(str.isalnum, plain(text)))
        found = re.finditer(f"(?={re.escape(wanted)})", self._signs) if wanted else ()
        spans = [(self._places[at.start()], self._places[at.start() + len(wanted) - 1] + 1) for at in found]
        return [span for span in spans if not any(self._text[max(at - 1, 0) : at + 1].isdigit() and at for at in span)]

    def row(self, span: Span) -> int:
        return bisect.bisect_right(self._starts, span[0]) - 1

    def near(self, spans: list[Span], row: int, reach: int) -> list[Span]:
        """Those within so many rows, the nearest first."""
        first, last = (bisect.bisect_left(spans, at, key=self.row) for at in (row - reach, row + reach + 1))
        return sorted(spans[first:last], key=lambda span: abs(self.row(span) - row))
