"""The JSON that programs may rely on. A later release may add keys to it, and never takes one away."""

from typing import Any

from pydantic import BaseModel

from pipelines.assistant.packet import Reply
from pipelines.chain.evidence import Evidence, Value
from pipelines.chain.record import Decision, RunRecord
from pipelines.contracts.playbooks.format import PlaybookFile
from pipelines.contracts.redline.changes import Redline
from pipelines.contracts.review.result import Review
from pipelines.errors import InputError
from pipelines.health.report import Health
from pipelines.tasks.schema import Schema
from pipelines.trade.comparison.money import Totals
from pipelines.trade.matching.result import Result
from pipelines.trade.order import Charge, Kind, Line
from pipelines.trade.paper import Variant
from rules.sharing import PackFile


class PrintedRun(RunRecord):
    """What `--json` prints for a run."""

    decisions: list[Decision]


class ReadOrder(BaseModel):
    fields: Line
    lines: list[Line]
    charges: list[Charge]


class ReadPaper(ReadOrder):
    kind: Kind
    variant: Variant | None
    prices_include_tax: bool
    pages: list[int]


class ExtractResult(ReadPaper):
    others: list[ReadPaper]


class Difference(BaseModel):
    field: str
    line: str | None
    old: str | None
    new: str | None
    evidence: list[Evidence]
    label: str | None = None
    why: str | None = None


class OtherText(BaseModel):
    old: str | None
    new: str | None
    sets_terms: bool | None
    evidence: list[Evidence]


class OrdersResult(BaseModel):
    differences: list[Difference]
    to_check: list[Difference]
    one_sided: list[Difference]
    set_aside: list[Difference]
    other_text: list[OtherText]
    money: Totals
    orders: list[ReadOrder]


class TaskResult(BaseModel):
    fields: dict[str, Value | None]
    lines: list[dict[str, Value | None]]
    derived: dict[str, Value | None]
    roles: dict[str, int]


class NamedSource(BaseModel):
    name: str
    sha256: str


class PrintedReply(Reply):
    """What `ask --json` prints for a request."""

    sources: list[NamedSource] = []  # type: ignore[assignment]


PUBLISHED: dict[str, type[BaseModel]] = {
    "run": PrintedRun,
    "extract-documents": ExtractResult,
    "compare-orders": OrdersResult,
    "compare-contracts": Redline,
    "review-contracts": Review,
    "match-invoices": Result,
    "task-result": TaskResult,
    "reply": PrintedReply,
    "task": Schema,
    "playbook": PlaybookFile,
    "pack-file": PackFile,
    "health": Health,
}


def schema_of(name: str) -> dict[str, Any]:
    if name not in PUBLISHED:
        raise InputError(f"There is no schema “{name}”. Choose among {', '.join(PUBLISHED)}.")
    return PUBLISHED[name].model_json_schema(mode="validation" if name in ("task", "playbook") else "serialization")
