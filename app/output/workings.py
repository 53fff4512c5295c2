"""What lies behind a verdict: the values as read, and each step's trace."""

from collections.abc import Iterator

from rich.console import RenderableType

from app.output.review import print_terms
from app.output.run import heading
from app.output.terminal import indented, print_parts, text
from app.output.values import values_grid
from pipelines.chain.record import RunRecord
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.reports.outline import outline_of
from pipelines.reports.parts import Stage
from pipelines.service.matching import EXTRACT, MATCH
from pipelines.service.tasks import is_task_run
from pipelines.tasks.reading import Readings
from pipelines.trade.order import Orders
from pipelines.trade.pack import TASK as COMPARE
from pipelines.trade.paper import Paper
from pipelines.values.text import one_line


def print_values(record: RunRecord) -> None:
    """By the names and numbers that `correct` and `pair` take."""
    extract = record.step("extract")
    if extract.status != "ok":
        print_parts([text(""), text("This run stopped before any value was read.")])
        return
    if record.task == REVIEW and record.outcome != "failed":
        print_terms(record)
    if record.task == COMPARE:
        orders = Orders.model_validate(extract.output).orders
        for side, document, order in zip(("old", "new"), record.documents, orders, strict=True):
            print_parts([*heading(f"Values of {side}: {document.name}"), values_grid(order)])
    if is_task_run(record):
        for document, reading in zip(record.documents, Readings.model_validate(extract.output).documents, strict=True):
            print_parts([*heading(f"Values of {document.name}"), values_grid(reading)])
    elif record.task in (EXTRACT, MATCH):
        read = extract.output["papers"] if record.task == EXTRACT else extract.output["read"].values()
        for paper in map(Paper.model_validate, read):
            print_parts([*heading(f"Values of the {paper.name}"), values_grid(paper)])


def print_trace(record: RunRecord, with_prompts: bool) -> None:
    outline = outline_of(record, [])
    for stage in outline.steps:
        print_parts(_stage(stage, with_prompts))
    print_parts([*heading("Record"), *(indented(text(f"{name}: {one_line(fact)}")) for name, fact in outline.facts)])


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
