"""What lies behind a verdict: the values as read, and each step's trace."""

from collections.abc import Iterator

from rich.console import RenderableType

from app.output.review import print_terms
from app.output.run import heading
from app.output.terminal import grid, indented, print_parts, text
from pipelines.chain.evidence import Value
from pipelines.chain.record import RunRecord
from pipelines.contracts.redline.changes import TASK as REDLINE
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.reports.outline import outline_of
from pipelines.reports.parts import Stage
from pipelines.trade.order import Order, Orders
from pipelines.values.text import one_line


def print_values(record: RunRecord) -> None:
    """By the names and numbers that `correct` and `pair` take."""
    extract = record.step("extract")
    if extract.status != "ok":
        print_parts([text(""), text("This run stopped before any value was read.")])
        return
    if record.task == REVIEW and record.outcome != "failed":
        print_terms(record)
    if record.task in (REVIEW, REDLINE):
        return
    orders = Orders.model_validate(extract.output).orders
    for side, document, order in zip(("old", "new"), record.documents, orders, strict=True):
        table = grid(("Line", "Field", "Value", "Read by", "From"), _values(order), figures=[0])
        print_parts([*heading(f"Values of {side}: {document.name}"), table])


def print_trace(record: RunRecord, with_prompts: bool) -> None:
    outline = outline_of(record, [])
    for stage in outline.steps:
        print_parts(_stage(stage, with_prompts))
    print_parts([*heading("Record"), *(indented(text(f"{name}: {one_line(fact)}")) for name, fact in outline.facts)])


def _values(order: Order) -> Iterator[list[str]]:
    for number, values in enumerate([order.fields, *order.lines]):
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


def _stage(stage: Stage, with_prompts: bool) -> Iterator[RenderableType]:
    yield from heading(stage.title)
    yield indented(text(stage.status, "dim"))
    yield from (indented(text(line)) for line in stage.trace)
    for title, texts in stage.exchanges if with_prompts else []:
        yield text("")
        yield indented(text(title, "bold"))
        for label, words in texts:
            yield indented(text(f"{label}:", "dim"), 4)
            yield indented(text(words), 6)
