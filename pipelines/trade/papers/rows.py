"""The transform step: papers as the rows of the report's tables."""

from collections.abc import Iterator

from pipelines.chain.tables import Place, TableCell, TableRow
from pipelines.trade.order import TOTALS, Line, figure, shown
from pipelines.trade.paper import KINDS, PAPER_FIELDS, Paper
from pipelines.trade.slim import slim_throughout
from pipelines.values.numbers import grouped

_COLUMNS = {"item": "sku", **{name: name for name in ("description", "quantity", "unit_price", "amount")}}
_ALWAYS = ("number", "date", "order_reference", "seller", "buyer", "currency", *TOTALS)  # so that they can be typed in


def paper_rows(papers: list[Paper]) -> dict[str, list[TableRow]]:
    tables: dict[str, list[TableRow]] = {"papers": [], "details": [], "lines": []}
    for index, paper in enumerate(papers):
        for name, rows in (("papers", [_summary(paper)]), ("details", _details(paper)), ("lines", _lines(paper))):
            tables[name] += [slim_throughout(row.model_copy(update={"part": index})) for row in rows]
    return tables if papers[1:] else tables | {"papers": []}


def value_cell(values: Line, name: str, line: int | None = None, document: int = 0) -> TableCell:
    """With the place that a click shows, and that a correction addresses."""
    place, value = Place(document=document, field=name, line=line), values.get(name)
    if value is None:
        return TableCell(places=[place])
    place.spans = [(quote.start, quote.end) for quote in value.quotes]
    place.read_by, place.text, place.options = value.read_by, value.shown, value.options
    text = shown(name, value)
    if name == "quantity" and "unit" in values:
        text += f" {values['unit'].shown}"
    if name == "unit_price" and (per := figure(values, "price_per")) and per != 1:
        text += f" per {grouped(per)}"
    return TableCell(text=text, mark="doubt" if value.doubt else "same", places=[place])


def _summary(paper: Paper) -> TableRow:
    cells = {name: value_cell(paper.fields, name) for name in ("number", "date", "seller", "total")}
    return TableRow(cells={"kind": _kind(paper), "lines": TableCell(text=str(len(paper.lines))), **cells})


def _kind(paper: Paper) -> TableCell:
    spans = [(paper.title.start, paper.title.end)] if paper.title else []
    place = Place(document=0, spans=spans, field="kind", text=KINDS[paper.kind], options=list(KINDS.values()))
    words = KINDS[paper.kind].capitalize() + (f" ({paper.variant})" if paper.variant else "")
    return TableCell(text=words, mark="doubt" if paper.kind_doubt else "same", places=[place])


def _details(paper: Paper) -> Iterator[TableRow]:
    note = TableCell(text=paper.kind_doubt or "")
    yield TableRow(cells={"field": TableCell(text="Kind"), "value": _kind(paper), "note": note})
    for name, words in PAPER_FIELDS.items():
        if (value := paper.fields.get(name)) or name in _ALWAYS:
            label, note = TableCell(text=words.capitalize()), TableCell(text=(value and value.doubt) or "")
            yield TableRow(cells={"field": label, "value": value_cell(paper.fields, name), "note": note})


def _lines(paper: Paper) -> Iterator[TableRow]:
    for index, line in enumerate(paper.lines):
        yield TableRow(cells={column: value_cell(line, name, index) for column, name in _COLUMNS.items()})
    blank = dict.fromkeys(_COLUMNS, TableCell())
    for index, charge in enumerate(paper.charges):
        amount = value_cell({"amount": charge.amount}, "amount", index)
        amount.places[0].field = "charge"
        yield TableRow(cells=blank | {"description": TableCell(text=charge.label), "amount": amount})
    for name in TOTALS:
        if name in paper.fields:
            label = TableCell(text=PAPER_FIELDS[name].capitalize())
            yield TableRow(
                cells=blank | {"description": label, "amount": value_cell(paper.fields, name)}, is_total=True
            )
