"""The extract step: both orders, from their layout first, and then whatever that leaves open."""

import bisect
import itertools
from collections import Counter
from collections.abc import Sequence
from datetime import date

from pipelines.chain.runner import Trace
from pipelines.documents.model import Document
from pipelines.errors import InputError
from pipelines.extraction.asker import Asker
from pipelines.trade.kinds import refuse_other_title, refuse_unrelated
from pipelines.trade.layout.fields import LabelReader
from pipelines.trade.layout.table import read_table
from pipelines.trade.layout.totals import read_totals
from pipelines.trade.layout.unfamiliar import read_unfamiliar
from pipelines.trade.order import Orders, Passage
from pipelines.trade.papers.recognised import doubt_unsure
from pipelines.trade.prose.reader import read_prose
from pipelines.trade.sheet import MOST_ROWS as MOST_ROWS
from pipelines.trade.sheet import Sheet
from pipelines.trade.vocabulary import Vocabulary
from pipelines.values.dates import DateOrder, find_dates
from pipelines.values.text import Span, counted, key


def read_orders(
    documents: Sequence[Document], vocabulary: Vocabulary, asker: Asker, trace: Trace, as_order: bool = False
) -> Orders:
    for document in documents:
        if len(document.rows) > MOST_ROWS:
            raise InputError(f"{document.name} has more than {MOST_ROWS:,} rows. Split it into smaller orders.")
    old, new = sheets = [Sheet(document, index, vocabulary, asker, trace) for index, document in enumerate(documents)]
    for sheet in sheets:
        if sheet.document.nodes:
            from pipelines.trade.structured.orders import read_e_order

            read_e_order(sheet, trace, as_order)
    both = [(sheet, other) for sheet, other in ((old, new), (new, old)) if not sheet.document.nodes]
    for sheet, other in both:
        _borrow_conventions(sheet, other)
    unfamiliar = []
    for sheet, _ in both:
        _set_history_aside(sheet)
        if not as_order:
            refuse_other_title(sheet)
        sheet.earlier_lines = old.order.lines if sheet is new else []
        read_table(sheet)
        read_totals(sheet)
        unfamiliar.append(LabelReader(sheet).read())
    for (sheet, other), labelled in zip(both, unfamiliar, strict=True):
        if sheet.order.form == "prose" and not as_order:
            refuse_unrelated(sheet, other)
        read_unfamiliar(sheet, labelled, other)
    # Prose is read with the other order's lines at hand.
    for sheet, other in sorted(both, key=lambda pair: pair[0].order.form == "prose"):
        read_prose(sheet, other)
        _settle_currency(sheet)
        _keep_unread_columns(sheet, other)
        doubt_unsure(sheet.order, sheet.document)
    if old.order.form == new.order.form == "table" and len(both) == 2:
        _doubt_stray_items(new, old)
    trace.note(f"{counted(sum(len(sheet.order.lines) for sheet in sheets), 'line')} read")
    return Orders(orders=[old.order, new.order])


def _set_history_aside(sheet: Sheet) -> None:
    if quoted := len(sheet.document.rows) - len(sheet.rows):
        sheet.say(f"{counted(quoted, 'line')} of earlier correspondence set aside")
    if not sheet.rows:
        raise InputError(f"{sheet.document.name} holds only quoted correspondence. Paste the order's own words.")


def _borrow_conventions(sheet: Sheet, other: Sheet) -> None:
    """If both start with the same date, that shows how to read the later ones. A lone date cannot vouch for itself."""
    own, dates, theirs = sheet.conventions, _dates(sheet), _dates(other)
    if not own.date_order and len(set(dates)) > 1 and theirs and len(dates[0]) == 2 and theirs[0][1:] == ():
        own.date_order = dict[date, DateOrder](zip(dates[0], ("day_first", "month_first"), strict=True)).get(
            theirs[0][0]
        )
    own.near = own.near or other.conventions.near


def _dates(sheet: Sheet) -> list[tuple[date, ...]]:
    """The readings of the first few."""
    found = (item for line in sheet.own_text.split("\n") for item in find_dates(line, sheet.conventions.date_order))
    return list(itertools.islice((item.readings for item in found if item.readings), 20))


def _settle_currency(sheet: Sheet) -> None:
    """Signs beside the prices give the currency where no label does, and must not contradict one."""
    signs = {sheet.text[slice(*span)]: span for span in reversed(sheet.currency_signs)}
    for value in sorted(
        (sheet.value_at("currency", span, "pattern") for span in signs.values()), key=lambda v: len(v.options)
    ):
        stated = sheet.order.fields.get("currency")
        if not stated or not {*stated.options, stated.value} & {*value.options, value.value}:
            sheet.set_field("currency", value)


def _doubt_stray_items(sheet: Sheet, other: Sheet) -> None:
    """What is left of a broken row may pass for a heading or a name."""
    theirs = Counter(other.text[slice(*span)] for span in _stray_items(other))
    strays = _stray_items(sheet)
    for item in Counter(sheet.text[slice(*span)] for span in strays) - theirs:
        spans = [span for span in strays if sheet.text[slice(*span)] == item]
        sheet.doubt(f"The item number “{item}” also stands in a row that was not read as a line.", spans[:5])


def _stray_items(sheet: Sheet) -> list[Span]:
    """Cells that hold just an item's number, in a row of which no line has a value. A bare figure may be anything."""
    items = {line["sku"].shown for line in sheet.order.lines if "sku" in line and not line["sku"].shown.isdecimal()}
    starts = sorted(quote.start for line in sheet.order.lines for value in line.values() for quote in value.quotes)
    return [
        (cell.start, cell.end)
        for row in sheet.rows
        if bisect.bisect_left(starts, row.cells[0].start) == bisect.bisect_left(starts, row.cells[-1].end)
        for cell in row.cells
        if sheet.words(cell) in items
    ]


def _keep_unread_columns(sheet: Sheet, other: Sheet) -> None:
    for heading, cells in sheet.unread_columns.items():
        theirs = other.unread_columns.get(heading, [])
        if sorted(key(sheet.words(cell)) for cell in cells) != sorted(key(other.words(cell)) for cell in theirs):
            if sheet.index == 1:
                sheet.doubt(
                    f"The column “{heading}” was not understood, so it was not compared.",
                    [(c.start, c.end) for c in cells[:5]],
                )
            else:
                evidence = sheet.quote((cells[0].start, cells[0].end))
                sheet.order.other_text.append(
                    Passage(evidence=evidence, topic=heading, why="This column was not understood.")
                )
