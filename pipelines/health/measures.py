"""The little that Health needs of a run's record. It holds no words of any document."""

import hashlib
import json
import re
from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import Literal

from pipelines.chain import phrases
from pipelines.documents.model import RECOGNISED
from pipelines.health.skimmed import Skimmed
from rules.pack import UNUSABLE

MATCH, REDLINE = "match-invoices", "compare-contracts"
VERSION = 1  # of `Measures`. Those that were kept under another are taken afresh.
# How the subject of a change to the ledger begins, if it puts a value, a link or a pairing right.
_LEDGER_CORRECTION = re.compile("(Corrected|Removed|Linked) |Set for .*: Their “")
_BAD_PACK = re.compile(f"{phrases.PACK_REFUSED}|{UNUSABLE}".replace("{}", r"(\S+)"))

State = Literal["finished", "failed", "cancelled", "stopped", "running"]
Gap = Literal["no start", "no end", "damaged", "no trace"]


@dataclass(frozen=True, slots=True)
class Measures:
    is_cancelled: bool
    is_correction: bool
    is_fallback: bool
    is_scan: bool
    is_traced: bool
    seconds: float
    characters: int
    tokens: int
    calls: int
    cached: int
    unreadable: int  # files that a match passed over
    hits: dict[str, int]  # failed findings, by rule
    topics: dict[str, str]  # of those rules
    bad_packs: tuple[str, ...]
    given: str | None  # equal for equal input. None if no other run can have had the same.
    said: str  # equal for equal summaries


@dataclass(slots=True)
class Run:
    id: str
    task: str
    day: date  # on the user's clock
    state: State
    files: int = 0  # those that it set out to read: a match counts each, a correction none, and any other run one
    is_unread: bool = False  # the extract step failed
    is_correction: bool = False
    is_fallback: bool = False
    gap: Gap | None = None  # what an auditor would miss
    measures: Measures | None = None  # None if its record is unfinished, erased or damaged
    is_repeatable: bool | None = None  # whether it said what the last run on equal input said, if there was one

    @property
    def reading(self) -> Measures | None:
        """Its measures, if it read files and finished. Other runs would count the same findings and calls twice."""
        return self.measures if self.files and self.state == "finished" else None

    @property
    def wants_model(self) -> bool:
        """No model takes part in a redline, so none is missed."""
        return bool(self.files) and self.state == "finished" and self.task != REDLINE

    @property
    def has_fallen_back(self) -> bool:
        return self.wants_model and self.is_fallback

    @property
    def unread(self) -> int:
        return self.files if self.is_unread else self.measures.unreadable if self.measures else 0


def measures_of(record: Skimmed) -> Measures:
    calls = [call for step in record.steps for call in step.calls]
    failed = [finding for finding in record.findings if finding.status == "failed"]
    arrivals = record.extract.output.arrivals
    own = record.documents[: len(arrivals)] if record.task == MATCH else record.documents  # a match cites others too
    complaints = (_BAD_PACK.match(words) for words in (record.error or "", *record.notices))
    return Measures(
        is_cancelled=record.cancelled,
        is_correction=_is_correction(record),
        is_fallback=record.mode == "fallback",
        is_scan=any(RECOGNISED in notice for notice in record.notices),
        is_traced=_is_traced(record),
        seconds=round(sum(step.seconds for step in record.steps), 3),
        characters=sum(len(document.text) for document in own),
        tokens=sum(step.tokens for step in record.steps),
        calls=len(calls),
        cached=sum(call.cached for call in calls),
        unreadable=sum(bool(arrival.problem) for arrival in arrivals),
        hits=dict(Counter(finding.rule for finding in failed)),
        topics={finding.rule: finding.topic for finding in failed},
        bad_packs=tuple(found[1] or found[2] for found in complaints if found),
        given=_given(record),
        said=_digest(record.outcome, record.headline, record.summary, record.action),
    )


def note_repeats(runs: list[Run]) -> None:
    """`runs` are newest first."""
    last: dict[str, str] = {}
    for run in reversed(runs):
        if (measures := run.reading) and measures.given:
            run.is_repeatable = last[measures.given] == measures.said if measures.given in last else None
            last[measures.given] = measures.said


def _is_correction(record: Skimmed) -> bool:
    if record.task == MATCH:
        return not record.extract.output.arrivals and bool(_LEDGER_CORRECTION.match(record.subject))
    act = phrases.amendment_in(record.extract.trace, record.user, record.parent)
    return record.parent is not None and act not in phrases.NO_CORRECTIONS


def _is_traced(record: Skimmed) -> bool:
    """Judging the ledger again reads no file, so that its first step has nothing to tell."""
    idle = record.task == MATCH and not record.extract.output.arrivals
    return all(step.trace or step.note for step in record.steps[idle:] if step.status != "skipped")


def _given(record: Skimmed) -> str | None:
    """A match also depends on the ledger, and a reading on what people have said about its supplier."""
    extract, options = record.extract, (phrases.WE_ACT_FOR, phrases.NO_PARTY)
    thresholds = record.basis.thresholds if record.basis else {}
    if record.task == MATCH or any(line.endswith(phrases.WITH_HABITS) for line in extract.trace):
        return None
    return _digest(
        record.task,
        [(document.name, document.sha256) for document in record.documents],
        [pack.sha256 for pack in record.packs],
        record.model and record.model.sha256,
        record.mode,
        {name: check.threshold for name, check in thresholds.items()},  # how far the model is trusted
        record.notices,  # a model that failed or ran out of tokens read less
        [line for step in record.steps[1:3] for line in step.trace if line.startswith(options)],
        extract.output.amendments,  # corrections to a contract hold for its later reviews
        record.result.terms.notice_deadline,  # it moves on with the calendar
    )


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:24]
