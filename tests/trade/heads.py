"""Reads a paper that is typed as a picture of its page. Two spaces part cells, and `^` marks large letters."""

import functools
import re

from pipelines.chain.record import Step
from pipelines.chain.runner import Control, Trace
from pipelines.documents.model import Cell, Document, Row
from pipelines.extraction.asker import Asker, ModelAtHand
from pipelines.trade.paper import Habits, Paper
from pipelines.trade.papers.pack import PaperPack, load_paper_pack
from pipelines.trade.papers.reading import read_page
from pipelines.trade.sheet import Sheet
from rules.pack import load_pack

FOOT = "~~~"  # the lines after this one stand at the foot of the page
TABLE = """
Description            Qty     Unit price      Amount
Shelf bracket            4          12.50       50.00
Wall anchor             10           3.00       30.00
                                 Subtotal       80.00
                                      Tax       16.00
                                    Total       96.00
"""


@functools.cache
def pack() -> PaperPack:
    return load_paper_pack(load_pack)


def page(picture: str) -> Document:
    text, rows, top = "", [], 40.0
    for line in picture.replace("[table]", TABLE).strip("\n").split("\n"):
        height, line = 20 if "^" in line else 10, line.replace("^", " " if "  ^" in line else "")
        found = re.finditer(r"\S+(?: \S+)*", line)
        cells = [Cell(len(text) + m.start(), len(text) + m.end(), 40 + 5 * m.start(), 40 + 5 * m.end()) for m in found]
        if line == FOOT:
            top = 750
            continue
        if cells:
            rows.append(Row(cells, False, top, height, 1))
        text, top = f"{text}{line}\n", top + height + 3
    return Document(name="paper.pdf", format="pdf", text=text, rows=rows, pages=[(595, 842)])


def sheet_of(document: Document, habits: Habits | None = None, model: ModelAtHand | None = None) -> Sheet:
    trace = Trace(Step(name="extract"), Control())
    asker = Asker(model or ModelAtHand(), pack().questions, [], trace)
    return Sheet(document, 0, pack().vocabulary, asker, trace, habits)


def read(picture: str, habits: Habits | None = None, model: ModelAtHand | None = None) -> Paper:
    """Every quote must stand where it says."""
    document = page(picture)
    paper = read_page(sheet_of(document, habits, model), pack())
    for value in paper.fields.values():
        assert value.quotes or value.read_by == "derived"
        assert all(document.text[quote.start : quote.end] == quote.quote for quote in value.quotes)
    return paper


def facts(paper: Paper, names: str) -> str:
    """The values of these fields, with "?" after each doubtful one."""
    values = [paper.fields.get(name) for name in names.split()]
    return " | ".join(f"{value.value}{'?' if value.doubt else ''}" if value else "-" for value in values)


def whole_head(picture: str) -> str:
    paper = read(picture)
    kind = paper.kind + "?" * bool(paper.kind_doubt)
    return f"{kind}: {facts(paper, 'number date seller buyer order_reference currency')}"
