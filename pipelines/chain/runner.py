"""Runs a task's five steps in order, and writes the record as they work."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from pydantic import BaseModel

from models_gguf.errors import CancelledError
from pipelines.chain.record import Finding, ModelCall, Outcome, RunRecord, Step, StepName
from pipelines.errors import InputError
from pipelines.values.text import counted
from rules.pack import PackError

Output = TypeVar("Output", bound=BaseModel)
# Called with a step's name and its news: None as it starts, a trace line, a model call, or the finished step.
Watcher = Callable[[StepName, str | ModelCall | Step | None], None]


@dataclass
class Control:
    """How a caller follows a run and stops it."""

    watch: Watcher = lambda step, news: None
    cancel: threading.Event = field(default_factory=threading.Event)


class Trace:
    """A step's way to show its work. Every line is also a point at which the run can be cancelled."""

    def __init__(self, step: Step, control: Control) -> None:
        self._step, self._watch, self.cancel = step, control.watch, control.cancel

    def say(self, line: str) -> None:
        if self.cancel.is_set():
            raise CancelledError
        self._step.trace.append(line)
        self._watch(self._step.name, line)

    def note(self, words: str) -> None:
        self._step.note = words

    def called(self, call: ModelCall) -> None:
        self._step.calls.append(call)
        self._step.model_calls += not call.cached
        self._step.tokens += call.tokens
        self._watch(self._step.name, call)


class Conclusion(BaseModel):
    """The output of every task's last step."""

    outcome: Outcome
    headline: str
    summary: str
    action: str


class _StoppedError(Exception):
    """A step failed, and the record says why."""


class Chain:
    def __init__(self, record: RunRecord, control: Control) -> None:
        self.record, self._control = record, control

    def run(self, task: Callable[["Chain"], Conclusion]) -> RunRecord:
        record = self.record
        try:
            conclusion = task(self)
        except _StoppedError:
            record.findings, record.result = [], {}
            headline = "Cancelled" if record.cancelled else "Could not finish"
            conclusion = Conclusion(outcome="failed", headline=headline, summary=record.error or "", action="")
        record.outcome, record.headline = conclusion.outcome, conclusion.headline
        record.summary, record.action = conclusion.summary, conclusion.action
        return record

    def step(self, name: StepName, work: Callable[[Trace], Output]) -> Output:
        step, started = self.record.step(name), time.perf_counter()
        self._control.watch(name, None)
        try:
            output = work(Trace(step, self._control))
            step.status, step.output = "ok", output.model_dump(mode="json")
            return output
        except (Exception, KeyboardInterrupt) as error:  # even a fault of our own leaves a run in the history
            self.record.cancelled = isinstance(error, CancelledError | KeyboardInterrupt)
            self.record.error = "You cancelled this run." if self.record.cancelled else cause_of(error)
            step.status = "failed"
            step.trace.append(self.record.error)
            raise _StoppedError from error
        finally:
            step.seconds = round(time.perf_counter() - started, 3)
            self._control.watch(name, step)


def outcome_of(findings: list[Finding], is_doubtful: bool) -> Outcome:
    """Doubt counts by itself, so that no edit to a pack's rules can turn it into a pass."""
    if any(finding.status == "failed" for finding in findings):
        return "exceptions"
    return "needs_review" if findings or is_doubtful else "clear"


def headline_of(findings: list[Finding], outcome: Outcome, trace: Trace) -> str:
    """As in "2 exceptions, 1 point to check". It writes the synthesize step's trace."""
    failed = sum(finding.status == "failed" for finding in findings)
    unknown = len(findings) - failed
    trace.say(f"{counted(failed, 'rule')} failed and {unknown} could not be decided → {outcome.replace('_', ' ')}")
    trace.note(outcome.replace("_", " "))
    parts = [counted(failed, "exception")] * bool(failed) + [f"{counted(unknown, 'point')} to check"] * bool(unknown)
    return ", ".join(parts) or ("Clear" if outcome == "clear" else "Needs review")


def cause_of(error: BaseException) -> str:
    if isinstance(error, InputError | PackError):
        return str(error)
    return f"Tickclause met a fault of its own ({type(error).__name__}: {error}). Your files are unchanged."
