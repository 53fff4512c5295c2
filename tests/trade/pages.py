"""Papers typed as text, read as a text file or as if they were printed on a page."""

import functools
from decimal import Decimal

from pipelines.chain.record import Step
from pipelines.chain.runner import Control, Trace
from pipelines.documents.model import Document
from pipelines.documents.plain_text import read_text
from pipelines.extraction.asker import Asker, ModelAtHand
from pipelines.trade.order import TOTALS, Kind, text_of
from pipelines.trade.pack import TASK, OrderPack
from pipelines.trade.paper import Habits, Paper
from pipelines.trade.papers.body import read_body
from pipelines.trade.papers.sums import paper_sums
from pipelines.trade.sheet import Sheet
from rules.pack import load_pack

NEW_PAGE = "--- page ---"
Figures = tuple[str | None, ...]


@functools.cache
def _pack() -> OrderPack:
    return OrderPack(load_pack(TASK))


def printed(text: str) -> Document:
    """Each character is 6 points wide, and each line 12 high."""
    document = read_text(text.encode())
    rows, page = [], 1
    for row in document.rows:
        if document.words(row.cells[0]) == NEW_PAGE:
            page += 1
        else:
            start = document.text.rfind("\n", 0, row.cells[0].start) + 1
            places = [(_width(document.text[start : c.start]), _width(document.text[start : c.end])) for c in row.cells]
            cells = [c._replace(left=left, right=right) for c, (left, right) in zip(row.cells, places, strict=True)]
            rows.append(row._replace(cells=cells, top=row.top * 12, height=10, page=page))
    return document.model_copy(update={"rows": rows, "format": "pdf"})


def _width(text: str) -> int:
    return sum(12 if letter >= "\u2e80" else 6 for letter in text)


def read(text: str, kind: Kind = "invoice", is_printed: bool = True, habits: Habits | None = None) -> Paper:
    document = printed(text) if is_printed else read_text(text.encode()).model_copy(update={"format": "text"})
    trace = Trace(Step(name="extract"), Control())
    sheet = Sheet(document, 0, _pack().vocabulary, Asker(ModelAtHand(), _pack().questions, [], trace), trace, habits)
    sheet.order.kind = kind
    read_body(sheet)
    return sheet.order


def lines(paper: Paper, *names: str) -> list[Figures]:
    names = names or ("description", "quantity", "unit_price", "amount")
    return [tuple(text_of(line, name) for name in names) for line in paper.lines]


def totals(paper: Paper) -> Figures:
    return tuple(text_of(paper.fields, name) for name in TOTALS)


def charges(paper: Paper) -> list[Figures]:
    return [(charge.kind, charge.amount.value) for charge in paper.charges]


def faults(paper: Paper) -> list[str]:
    """The kinds of sum that fail or stay unknown, and "doubt" for each doubt."""
    sums = [s.kind for s in paper_sums(paper, "paper") if s.doubt or Decimal(str(s.facts["gap"])) > Decimal("0.05")]
    values = [*paper.fields.values(), *(value for line in paper.lines for value in line.values())]
    return sums + ["doubt"] * bool(paper.doubts or any(value.doubt for value in values))
