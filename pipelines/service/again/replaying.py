"""Does a past run again from the history alone, and holds the verdicts against the stored ones."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from models_gguf.errors import CancelledError, ModelError
from models_gguf.library import Library, ModelFile, QuestionCheck
from pipelines.chain.record import Basis, RunRecord
from pipelines.chain.runner import Chain, Conclusion, Control, Trace
from pipelines.contracts.redline.changes import TASK as REDLINE
from pipelines.contracts.review.reading import Extracted
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.contracts.review.steps import Brief
from pipelines.documents.reader import Reader, Source
from pipelines.errors import InputError
from pipelines.service.again.joining import ClashError, Output
from pipelines.service.again.past import Past, basis_of
from pipelines.service.again.playback import Playback
from pipelines.service.again.redoing import Means, run_like, task_of
from pipelines.service.again.verdicts import Replay, cannot, compared
from pipelines.service.contract_run import ContractRun
from pipelines.service.history import History
from pipelines.service.match_run import CORRECTED, RESUMED, MatchRun, NoCheckpoints
from pipelines.service.matching import MATCH
from pipelines.service.review_run import ReviewRun, turned_verdicts
from pipelines.trade.ledger.entries import Filed
from pipelines.trade.ledger.filing import papers_of
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.matching.intake import Intake
from pipelines.trade.paper import Paper
from pipelines.values.text import counted
from storage.store import Store

Task = Callable[[Chain], Conclusion]
_THRESHOLDS = "The release that made this run did not keep the model's thresholds"


def replay(
    then: RunRecord, store: Store, history: History, reader: Reader, library: Library, control: Control
) -> Replay:
    def attempt(as_read: bool) -> Replay:
        return _Replaying(then, Past(store, history), history, reader, as_read).run(partial(_checks, library), control)

    found = attempt(False)
    if then.basis or not then.model:
        return found
    if found.status != "differ":
        found.notes.append(f"{_THRESHOLDS}, so those on this machine were used, if it has any.")
        return found
    found = attempt(True)
    found.words += " Only the four steps after the reading were compared."
    found.notes.append(
        f"{_THRESHOLDS}. The reading came out otherwise, so the values were taken as they were read then."
    )
    found.unanswered, found.replies, found.is_identical = [], 0, False
    return found


@dataclass
class _Replaying:
    then: RunRecord
    past: Past
    history: History
    reader: Reader
    as_read: bool  # the values of that time take the place of the fresh reading
    notes: list[str] = field(default_factory=list)

    def run(self, thresholds: Callable[[str], dict[str, QuestionCheck]], control: Control) -> Replay:
        then, self._first = self.then, self.past.reading_of(self.then)
        basis = basis_of(self._first, thresholds)
        self._playback = Playback(self._first, basis)
        now = RunRecord(id=then.id, task=then.task, started=then.started, user=then.user, basis=basis)
        make = {REDLINE: self._redline, REVIEW: self._review, MATCH: self._match}.get(then.task, self._values)
        Chain(now, control).run(make(now, basis))
        if now.cancelled:
            raise CancelledError
        if now.error:
            return cannot(then, now.error)
        found = compared(then, now)
        if self.past.has_gaps and not found.agrees:
            return cannot(then, "It rested on documents in the ledger that have since been deleted.")
        found.replies, found.unanswered = self._playback.used, self._playback.missing
        found.notes = [*self.notes, *self._remarks(now, found)]
        return found

    def _remarks(self, now: RunRecord, found: Replay) -> list[str]:
        pairs = zip(self.then.documents, now.documents, strict=False)
        changed = [old.name for old, new in pairs if old.sha256 == new.sha256 and old.text != new.text]
        steps = [old.name for old, new in zip(self.then.steps, now.steps, strict=True) if old.output != new.output]
        remarks = [f"{name} is the same file, but its text is now read otherwise." for name in changed]
        if found.unanswered and not self.as_read:
            asked = counted(len(found.unanswered), "question")
            remarks.append(f"No reply is stored for {asked} that came up now. Nothing was guessed in its place.")
        if steps:
            cause = "" if self.then.basis else " An earlier release made this run."
            remarks.append(f"The {steps[0]} step is the first whose output differs in some detail.{cause}")
        return remarks

    def _sources(self, count: int | None = None) -> list[Source]:
        files = enumerate(self.then.documents[:count])
        return [
            Source(item.name, self.history.attached(self.then.id, f"input {index}") or b"") for index, item in files
        ]

    def _values(self, now: RunRecord, basis: Basis) -> Task:
        def settle(fresh: Output) -> Output:
            try:
                return stored if self.as_read else self.past.with_corrections(self.then, fresh)
            except ClashError:
                self.notes.append("People's corrections did not fit the new reading, so their values were taken whole.")
                return stored

        stored, first = self.then.step("extract").output, self._first
        reading, judging = (run_like(old, now, self.past.packs(old)) for old in (first, self.then))
        said = partial(self.past.ledger_before, first.id, only_said=True)
        means = Means(self.reader, lambda trace: self._playback.at_hand(), said, basis.as_order)
        return task_of(reading, judging, self._sources(), means, settle)

    def _redline(self, now: RunRecord, basis: Basis) -> Task:
        run = ContractRun(now, Path(), pinned=self.past.packs(self.then))
        run.take(self._sources())
        if self.then.result.get("turned") is None:
            return partial(run.compare, self.reader)
        if not basis.brief:  # the earlier review's playbook could not be loaded
            return lambda chain: run.compare(self.reader, chain, lambda documents, trace: [])
        brief = Brief(**basis.brief.model_dump())
        return lambda chain: run.compare(
            self.reader, chain, lambda documents, trace: turned_verdicts(run, documents, brief, trace)
        )

    def _review(self, now: RunRecord, basis: Basis) -> Task:
        read = Extracted.model_validate(self.then.step("extract").output)
        run = ReviewRun(now, Path(), pinned=self.past.packs(self.then), amendments=read.amendments)
        run.brief = Brief(**basis.brief.model_dump()) if basis.brief else Brief()
        run.settle = lambda fresh: read if self.as_read else fresh
        run.take(self._sources())
        return partial(run.review, self.reader, lambda trace: self._playback.at_hand())

    def _match(self, now: RunRecord, basis: Basis) -> Task:
        then, entries = self.then, self.past.entries_by(self.then.id)
        stored = Intake.model_validate(then.step("extract").output)
        read = Ledger(entry for entry in entries if isinstance(entry, Filed) and entry.files[0].run == then.id)
        ledger = self.past.ledger_before(then.id)
        ledger.add(entry for entry in entries if not (isinstance(entry, Filed) and entry.files[0].run == then.id))
        run = MatchRun(
            now,
            Path(),
            pinned=self.past.packs(then),
            ledger=ledger,
            history=self.history,
            reader=self.reader,
            checkpoints=NoCheckpoints(),
            progress=lambda doing, done, total: None,
            corrected=self._taken_over(stored, read).get,
        )
        run.take(self._sources(len(stored.arrivals)))
        for arrival in (arrival for arrival in stored.arrivals if arrival.problem):
            # A time limit or a crash may have been the cause, and would not come again.
            run.missing[arrival.document] = InputError(arrival.problem)
            self.notes.append(f"{arrival.file} could not be read then, and was left unread.")

        def extract(trace: Trace) -> Intake:
            again = len(stored.arrivals) > self.past.files_given(then.id)
            intake = run.take_in(self._playback.at_hand(), again, trace) if run.inputs else Intake()
            if failed := [a.problem for a in intake.arrivals if a.problem and a.document not in run.missing]:
                raise InputError(failed[0])
            for name, filed in read.papers.items():
                if self.as_read:
                    run.ledger.add([filed])
                elif filed.corrections and name in ledger.papers:  # who had corrected it is no matter of reading
                    said = {"corrections": filed.corrections, "as_read": filed.as_read}
                    run.ledger.add([ledger.papers[name].model_copy(update=said)])
            return stored.model_copy(update={"arrivals": intake.arrivals, "read": intake.read})

        return lambda chain: run.match(chain, extract)

    def _taken_over(self, stored: Intake, read: Ledger) -> dict[str, list[Paper]]:
        """The files that the match did not read itself, by their hash."""
        trace, taken = set(self.then.step("extract").trace), {}
        for item in self.then.documents[: len(stored.arrivals)]:
            if cause := next((words for words in (CORRECTED, RESUMED) if f"{item.name} {words}" in trace), None):
                taken[item.sha256] = [filed.paper for filed in papers_of(read, item.sha256)]
                self.notes.append(f"{item.name} {cause}, so its values were taken as they stood.")
        return taken


def _checks(library: Library, sha256: str) -> dict[str, QuestionCheck]:
    try:
        return library.checks(ModelFile("", Path(), sha256))
    except ModelError:
        return {}
