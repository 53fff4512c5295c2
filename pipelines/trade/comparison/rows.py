"""The transform step: two aligned orders as the rows of the report's tables."""

from collections.abc import Iterator
from decimal import Decimal

from pipelines.chain.evidence import Evidence, Value
from pipelines.chain.tables import Mark, Place, TableCell, TableRow
from pipelines.trade.comparison.alignment import Alignment, Item, Match, Pair, Wording
from pipelines.trade.comparison.money import totals
from pipelines.trade.order import CANCELLED, Line, Orders, figure, shown
from pipelines.trade.slim import slim_throughout
from pipelines.values.numbers import cents, grouped
from pipelines.values.text import one_line

_COLUMNS = {"item": "sku", "description": "description", "quantity": "quantity", "unit_price": "unit_price"}
_MARKS: dict[str, Mark] = {
    "different": "changed",
    "doubtful": "doubt",
    "unmentioned": "doubt",
    "added": "added",
    "removed": "removed",
}
_EFFECTS = {"sets_terms": "Sets terms.", "unclear": "May set terms.", "dropped": "Left out.", "none": ""}
_TYPED_IN = ("number", "currency", "delivery_date", "payment_terms", "ship_to")  # offered even if neither has them


def table_rows(alignment: Alignment, orders: Orders) -> dict[str, list[TableRow]]:
    in_lines = [
        found
        for pair in alignment.pairs
        for name, found in pair.matches.items()
        if name in ("unit", "delivery_date", "tax_rate", "note") and found.relation in ("different", "doubtful")
    ]
    absent = [Match(field=name, relation="same") for name in _TYPED_IN if name not in alignment.details]
    pairs = {id(found): pair for pair in alignment.pairs for found in pair.matches.values()}
    lines = [slim_throughout(_line_row(pair, orders, alignment)) for pair in alignment.pairs]
    return {
        "lines": [*lines, *_foot_rows(alignment, orders)],
        "details": [
            _detail_row(found, orders, pairs.get(id(found)))
            for found in (*alignment.details.values(), *absent, *in_lines)
        ],
        "wording": [
            _wording_row(item)
            for item in sorted(filter(_is_worth_reading, alignment.wording), key=lambda item: item.effect == "none")
        ],
        "set_aside": list(_set_aside_rows(alignment, orders, pairs)),
    }


def _spans(quotes: list[Evidence]) -> list[tuple[int, int]]:
    return [(quote.start, quote.end) for quote in quotes]


def _place(document: int, value: Value | None, field: str | None, line: int | None = None) -> Place:
    if value is None:
        return Place(document=document, field=field, line=line)
    spans, options = _spans(value.quotes), value.options
    return Place(
        document=document, spans=spans, read_by=value.read_by, field=field, line=line, text=value.shown, options=options
    )


def _line_places(pair: Pair, orders: Orders, field: str, sides: tuple[int, ...] = (0, 1)) -> list[Place]:
    places = []
    for side in sides:
        item, order = (pair.old, pair.new)[side], orders.orders[side]
        for index in item.lines if item else []:
            line = order.lines[index]
            name = CANCELLED if CANCELLED in line else field
            places.append(_place(side, line.get(name), name, index))
        if item is None and order.only_changes:
            places.append(Place(document=side, spans=_spans([order.only_changes])))
    return places


def _text(line: Line, field: str) -> str:
    text = shown(field, line[field]) if field in line else ""
    if field == "quantity" and text and "unit" in line:
        return f"{text} {line['unit'].shown}"
    per = figure(line, "price_per")
    return f"{text} per {grouped(per)}" if field == "unit_price" and text and per and per != 1 else text


def _line_cell(pair: Pair, orders: Orders, field: str) -> TableCell:
    old, new = (item.values if item else {} for item in (pair.old, pair.new))
    cell = TableCell(text=_text(old, field) or _text(new, field), mark=_MARKS.get(pair.standing, "same"))
    cell.places = _line_places(pair, orders, field)
    relations = {
        pair.matches[name].relation for name in (field, "unit" * (field == "quantity")) if name in pair.matches
    }
    if "different" in relations:
        cell.before, cell.text, cell.mark = _text(old, field), _text({**old, **new}, field), "changed"
        cell.text = _text(new, field) if field == "unit_price" and "amount" in new else cell.text
    elif "doubtful" in relations:
        cell.text, cell.mark = _text(new, field) or cell.text, "doubt"
    return cell


def _money(amount: Decimal | None) -> str:
    return "" if amount is None else grouped(cents(amount), 2)


def _money_cells(before: Decimal | None, after: Decimal | None, mark: Mark, comparable: bool) -> dict[str, TableCell]:
    change = None if before is None or after is None else cents(after - before)
    amount = TableCell(text=_money(before if mark == "removed" or after is None else after), mark=mark)
    if change and mark not in ("added", "removed"):
        amount.before, amount.mark = _money(before), "changed"
    return {
        "amount": amount,
        "change": TableCell(text=f"{change:+,}".replace("-", "−") if change and comparable else ""),
    }


def _line_row(pair: Pair, orders: Orders, alignment: Alignment) -> TableRow:
    cells = {column: _line_cell(pair, orders, field) for column, field in _COLUMNS.items()}
    cells |= _money_cells(
        pair.old_amount, pair.new_amount, _MARKS.get(pair.standing, "same"), alignment.is_in_one_currency
    )
    cells["amount"].places = _line_places(pair, orders, "amount")
    return TableRow(cells=cells)


def _foot_rows(alignment: Alignment, orders: Orders) -> Iterator[TableRow]:
    def row(words: str, cells: dict[str, TableCell], is_total: bool = False) -> TableRow:
        named = TableCell(text=words[:1].upper() + words[1:], places=cells["amount"].places)
        return TableRow(
            cells={**{column: TableCell() for column in _COLUMNS}, "description": named, **cells}, is_total=is_total
        )

    for found in alignment.charges:
        before, after = found.figures
        is_changed = found.relation == "different"
        mark: Mark = "added" if is_changed and not found.old else "removed" if is_changed and not found.new else "same"
        cells = _money_cells(before, after if is_changed else before, mark, alignment.is_in_one_currency)
        cells["amount"].places = [
            _place(side, value, None) for side, value in enumerate((found.old, found.new)) if value
        ]
        yield row(found.label, cells)
    sums = totals(alignment)
    if sums.old is not None:
        yield row("Net total", _money_cells(sums.old, sums.new, "same", alignment.is_in_one_currency), is_total=True)


def _side_cells(found: Match, orders: Orders, pair: Pair | None, as_written: bool = False) -> dict[str, TableCell]:
    cells = {}
    for side, (column, value) in enumerate((("old", found.old), ("new", found.new))):
        name = next((name for name, own in orders.orders[side].fields.items() if own == value), found.field)
        places = [_place(side, value, None if found.label else name)]
        text = shown(found.field, value) if value else ""
        if as_written and value and value.read_by not in ("derived", "person"):
            text = one_line(" ".join(quote.quote for quote in value.quotes))
        cells[column] = TableCell(
            text=text, places=_line_places(pair, orders, found.field, (side,)) if pair else places
        )
    both = [place for cell in cells.values() for place in cell.places]
    cells["old"].places, cells["new"].places = both, sorted(both, key=lambda place: -place.document)
    return {"field": TableCell(text=found.about[:1].upper() + found.about[1:], places=both), **cells}


def _detail_row(found: Match, orders: Orders, pair: Pair | None) -> TableRow:
    cells = _side_cells(found, orders, pair, as_written=found.relation == "spelling")
    if found.relation == "different":
        cells["old"].mark, cells["new"].mark = "removed", "added"
    elif found.relation == "doubtful":
        cells["new" if found.new else "old"].mark = "doubt"
    one_sided = f"Only in the {'order' if found.old else 'new version'}" if found.relation == "one_sided" else ""
    return TableRow(cells={**cells, "note": TableCell(text=found.doubt or one_sided or found.why.capitalize())})


def _is_worth_reading(item: Wording) -> bool:
    """The order's own letterhead and the senders' details are in the record, but would bury the rest here."""
    if item.new:
        return item.effect != "none" or not item.new.topic
    return bool(item.old and item.old.sets_terms is not False)


def _wording_row(item: Wording) -> TableRow:
    places = [Place(document=quote.document, spans=_spans([quote])) for quote in item.quotes]
    old, new = (TableCell(text=passage.words if passage else "", places=places) for passage in (item.old, item.new))
    if item.effect != "none":
        old.mark, new.mark = "removed", "added" if item.effect == "sets_terms" else "doubt"
    why = item.new.why if item.new else "Only in the order."
    return TableRow(cells={"old": old, "new": new, "note": TableCell(text=f"{_EFFECTS[item.effect]} {why}".strip())})


def _set_aside_rows(alignment: Alignment, orders: Orders, pairs: dict[int, Pair]) -> Iterator[TableRow]:
    for found in alignment.matches:
        if found.relation == "spelling":
            cells = _side_cells(found, orders, pairs.get(id(found)), as_written=True)
            yield TableRow(cells={**cells, "note": TableCell(text=found.why.capitalize())})
    for pair in alignment.pairs:
        if pair.old and pair.new and len(pair.old.lines) != len(pair.new.lines):
            places = _line_places(pair, orders, "quantity")
            texts = (
                f"Lines of {pair.name}",
                _parts(orders, 0, pair.old),
                _parts(orders, 1, pair.new),
                "Split in another way",
            )
            yield TableRow(
                cells={
                    c: TableCell(text=t, places=places)
                    for c, t in zip(("field", "old", "new", "note"), texts, strict=True)
                }
            )


def _parts(orders: Orders, side: int, item: Item) -> str:
    return " + ".join(_text(orders.orders[side].lines[index], "quantity") for index in item.lines)
