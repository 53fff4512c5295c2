"""An order's or an invoice's values as read, by the names and numbers that corrections take."""

from collections.abc import Iterator

from rich.console import RenderableType

from app.output.terminal import grid
from pipelines.chain.evidence import Value
from pipelines.tasks.reading import Reading
from pipelines.trade.order import Order
from pipelines.values.text import one_line


def values_grid(order: Order | Reading) -> RenderableType:
    return grid(("Line", "Field", "Value", "Read by", "From"), _values(order), figures=[0])


def _values(order: Order | Reading) -> Iterator[list[str]]:
    charges = [
        (number, {"charge": charge.amount})
        for number, charge in enumerate(order.charges if isinstance(order, Order) else [], 1)
    ]
    for number, values in (*enumerate([order.fields, *order.lines]), *charges):
        for name, value in values.items():
            yield [str(number or ""), name, one_line(value.shown), value.read_by, _origin(value)]


def _origin(value: Value) -> str:
    quote = one_line(" ".join(item.quote for item in value.quotes))
    page = value.evidence and value.evidence.page
    parts = (
        f"“{quote}”" if quote else "",
        f"page {page}" if page else "",
        f"was read as {value.original.shown}" if value.original else "",
        f"to check: {value.doubt}" if value.doubt else "",
    )
    return ", ".join(filter(None, parts))
