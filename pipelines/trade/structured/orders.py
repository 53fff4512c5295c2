"""An e-order as one side of a comparison."""

from pipelines.chain.runner import Trace
from pipelines.errors import InputError
from pipelines.trade.layout.fields import LabelReader
from pipelines.trade.layout.table import read_table
from pipelines.trade.layout.totals import read_totals
from pipelines.trade.order import CANCELLED, FIELDS, LINE_FIELDS, Passage
from pipelines.trade.paper import KINDS
from pipelines.trade.papers.recognised import doubt_unsure
from pipelines.trade.sheet import Sheet
from pipelines.trade.structured.hybrid import Hybrid, aside, page_of
from pipelines.trade.structured.reader import read_structured
from pipelines.trade.vocabulary import says
from pipelines.values.text import counted


def read_e_order(sheet: Sheet, trace: Trace, as_order: bool) -> None:
    document, vocabulary = sheet.document, sheet.vocabulary
    order, *others = read_structured(document, sheet.index, vocabulary)
    if others:
        raise InputError(f"{document.name} holds {len(others) + 1} documents. Compare one order at a time.")
    if order.kind != "order" and not as_order:
        raise InputError(
            f"{document.name} is an electronic {KINDS[order.kind]}, not an order. "
            "To compare it all the same, use “--as order”."
        )
    if page := page_of(document):
        seen = Sheet(page, sheet.index, vocabulary, *aside(trace))
        read_table(seen)
        read_totals(seen)
        LabelReader(seen).read()
        doubt_unsure(seen.order, page)
        Hybrid(order, seen.order, document, sheet.index, vocabulary).join()
        # Small print is often on the page only.
        cells = (cell for row in page.rows for cell in row.cells if says(vocabulary.words.terms, page.words(cell)))
        order.other_text += [
            Passage(evidence=seen.quote(cell[:2]), sets_terms=True, why="It sets terms.") for cell in cells
        ]
    order.fields = {name: value for name, value in order.fields.items() if name in FIELDS}
    order.lines = [{name: line[name] for name in (*LINE_FIELDS, CANCELLED) if name in line} for line in order.lines]
    sheet.order = order
    sheet.say(f"{counted(len(order.lines), 'line')}, from its XML")
