"""What a match begins with: the extract step's output."""

from pydantic import BaseModel

from pipelines.trade.matching.result import Correction
from pipelines.trade.paper import Paper


class Arrival(BaseModel):
    """One of the files that were handed in."""

    file: str
    document: int
    papers: list[str] = []  # their ids in the ledger
    problem: str | None = None  # why it could not be read
    is_known: bool = False  # an earlier run had it
    copy_of: str | None = None  # an earlier file of this run with the same bytes


class Intake(BaseModel):
    arrivals: list[Arrival] = []
    read: dict[str, Paper] = {}  # the papers that this run read, by id
    touched: list[str] = []  # papers that a person has just acted on
    suppliers: list[str] = []  # suppliers whose terms, accounts or balances have just changed
    is_everything: bool = False  # every invoice that is neither paid nor void is judged again
    corrections: list[Correction] = []  # those that a person has just made
    flags_corrections: bool = False  # a run of an earlier release did not, so neither does its replay
