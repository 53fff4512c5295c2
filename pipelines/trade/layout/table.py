"""Reads a document's table. It tries the ways in which the rows could be one, and keeps the way that adds up."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from pipelines.trade.layout.attempts import Reading, read_as, read_records
from pipelines.trade.layout.geometry import lists, tables_by_shape
from pipelines.trade.layout.headings import COUNTING, NAMING, Heading, find_headings, known_roles
from pipelines.trade.layout.items import Way
from pipelines.trade.layout.records import find_counted, find_records
from pipelines.trade.layout.workings import wrong_workings
from pipelines.trade.order import line_quotes
from pipelines.trade.sheet import Sheet
from pipelines.values.text import counted, shorten

UNFAMILIAR = "These rows add up, but no known heading or label shows that they are the lines. Check them."
UNHEADED = "These rows were taken for the lines, but no heading or total shows that they are all. Check them."
LONG = 200  # so many lines that multiply are the table, whatever its total says
MOST_TABLES = 6  # with different headings, tried as the main one


def read_table(sheet: Sheet) -> None:
    headings, readings = find_headings(sheet), list[Reading]()
    for parts in _tables(sheet, headings):
        readings += _readings(sheet, parts, headings)
        if readings and (readings[-1].is_perfect or readings[-1].right > LONG):
            break
    else:
        readings += _as_forms(sheet, readings)
        # Words and a sum are the poorest reading, so they never replace one that has quantities.
        has_counts = any(
            r.right or (r.is_known and "quantity" in line) for r in readings for line in r.sheet.order.lines[:1]
        )
        for heading in (
            lists(sheet) if sheet.stands_alone and sheet.order.kind != "delivery_note" and not has_counts else ()
        ):
            readings += _readings(sheet, [heading], headings)
    if not readings:
        _read_counted(sheet)
        return
    best = max(readings, key=Reading.merit)
    if best.would_ask:
        best = read_as(sheet, best.parts, headings, best.way, may_ask=True)
    sheet.adopt(best.sheet)
    if sheet.order.lines:
        sheet.say(f"{counted(len(sheet.order.lines), 'line')} in the table")
    if sheet.stands_alone and best.is_confirmed and not (best.right or best.is_known or best.has_known_total):
        sheet.doubt(UNFAMILIAR, [(q.start, q.end) for line in sheet.order.lines[:5] for q in line_quotes(line)])
    unread = [*best.left_out, *(_evaded(best, readings) if best.is_confirmed else best.strays), *wrong_workings(sheet)]
    for index in dict.fromkeys(unread):
        row = sheet.rows[index]
        message = f"The row “{shorten(sheet.row_text(row), 80)}” could not be read as a line."
        sheet.doubt(message, [(row.cells[0].start, row.cells[-1].end)])
        sheet.table_rows.add(index)


def _evaded(best: Reading, readings: list[Reading]) -> list[int]:
    """Lines that do not multiply, where the best reading adds up without them: by charges, or from a later table."""
    first = min(best.sheet.table_rows, default=0)
    wrong = [at for other in readings for at in other.wrong if best.has_charges or (other.is_known and at < first)]
    return [index for index in wrong if index not in best.sheet.table_rows]


def _as_forms(sheet: Sheet, others: list[Reading]) -> list[Reading]:
    """Arithmetic must prove them, as any "Units: 4" above a total looks like one. A paper without sums has none."""
    if not sheet.stands_alone:
        return []
    reading = read_records(sheet, find_records(sheet))
    lines = reading.sheet.order.lines
    is_list = len(lines) > 1 and all(line.keys() & {"description", "sku"} for line in lines)
    is_alone = sheet.order.kind in ("order", "delivery_note") and not any(other.is_known for other in others)
    return [reading] if reading.right or (is_list and (reading.is_confirmed or is_alone)) else []


def _read_counted(sheet: Sheet) -> None:
    if sheet.stands_alone and sheet.order.kind in ("order", "delivery_note") and (items := find_counted(sheet)):
        sheet.adopt(read_records(sheet, items).sheet)
        sheet.doubt(UNHEADED, [(q.start, q.end) for line in sheet.order.lines[:5] for q in line_quotes(line)])


def _tables(sheet: Sheet, headings: list[Heading]) -> Iterator[list[Heading]]:
    """The likeliest first. Each is a list of parts, as a table has one on each page."""
    roles = {heading.names: known_roles(sheet, heading) for heading in headings}
    ranked = sorted(roles, key=lambda names: -len(roles[names] & COUNTING) - bool(roles[names] & NAMING))
    tried: list[list[Heading]] = []
    for main in ranked[:MOST_TABLES]:
        counting = roles[main] & COUNTING if sheet.stands_alone else {"quantity"}
        peers = {names for names in roles if roles[names] & NAMING and roles[names] >= counting > set()}
        priced = {names for names in roles if roles[names] & NAMING and "amount" in roles[names]}
        for chosen in ({main} | peers, {main}, {main} | peers | priced):
            if (parts := [heading for heading in headings if heading.names in chosen]) not in tried:
                tried.append(parts)
                yield parts
    yield from ([heading] for heading in tables_by_shape(sheet, headings))


def _readings(sheet: Sheet, parts: list[Heading], headings: list[Heading]) -> Iterator[Reading]:
    usual = Way(has_lump_sums=sheet.stands_alone)
    first = read_as(sheet, parts, headings, usual)
    if first.has_groups and (opened := read_as(sheet, parts, headings, replace(usual, opens_groups=True))).is_confirmed:
        first = opened
    if first.sheet.order.lines or first.sheet.order.charges:
        yield first
    if first.sheet.order.lines and not first.is_confirmed and sheet.stands_alone and first.right <= LONG:
        ways = [replace(usual, has_lump_sums=False)] * first.has_lump_sums + [replace(usual, has_bundles=True)]
        ways += [replace(usual, has_annex=True)] * any(other.first > parts[-1].end for other in headings)
        others = (read_as(sheet, parts, headings, way) for way in ways)
        yield from itertools.islice((other for other in others if other.is_confirmed), 1)
