"""What `tickclause health --json` prints."""

from datetime import date
from typing import Literal

from pydantic import BaseModel

Kind = Literal["model", "pack", "workspace", "extraction", "rule", "audit", "slow"]


class Figure(BaseModel):
    value: float | None  # None is no data. A share lies between 0 and 1.
    count: float  # what was counted or added up
    of: int  # the runs or calls that it was counted among


class Figures(BaseModel):
    runs: int
    cancelled: int
    running: int
    measures: dict[str, Figure]  # by the names in `charts.CHARTS`


class Day(Figures):
    day: date
    run_ids: list[str]  # newest first


class TaskHealth(Figures):
    task: str | None  # None is all tasks together
    title: str
    days: list[Day]  # those that had a run, oldest first


class Alert(BaseModel):
    level: Literal[1, 2, 3]
    kind: Kind
    task: str | None = None
    rule: str | None = None
    title: str
    detail: str
    action: str
    run_ids: list[str] = []  # newest first


class Health(BaseModel):
    format: int = 1
    ok: bool  # no alert of the first or second level stands
    headline: str
    alerts: list[Alert]  # the gravest first
    first_day: date
    last_day: date
    total: TaskHealth
    tasks: list[TaskHealth]
