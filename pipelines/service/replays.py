"""The part of the service that does a past run again: as it was, or with the model that it went without."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Control
from pipelines.contracts.redline.changes import TASK as REDLINE
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.service.again.queue import Queue
from pipelines.service.history import new_record
from pipelines.service.matching import EXTRACT, MATCH, Change
from pipelines.service.models import Progress
from pipelines.service.payables import Payables
from pipelines.service.reviews import Reviews
from pipelines.service.tasks import Tasks
from rules.pack import PackError
from storage.content import DeletedError
from storage.store import Listing

if TYPE_CHECKING:  # slow to import
    from pipelines.service.again.verdicts import Replay

_WAS_ERASED = "A document of it was deleted, and with it what the run had read."


class Replays(Reviews, Payables, Tasks):
    def replay(self, run: str, control: Control | None = None) -> Replay:
        """All five steps again, from what the history keeps of the run. No model starts, and nothing is written.

        A run that cannot be replayed gives the status "cannot", with the cause in `words`. Cancelling raises.
        """
        from pipelines.service.again.replaying import replay
        from pipelines.service.again.verdicts import cannot

        record = self.run(run)
        if self._history.was_erased(record.id):
            return cannot(record, _WAS_ERASED)
        if record.outcome == "failed":
            return cannot(record, f"It gave no verdicts. {record.error}")
        try:
            return replay(record, self._store, self._history, self._reader, self.models.library, control or Control())
        except DeletedError:
            return cannot(record, "It rested on a document that has since been deleted.")
        except PackError as error:
            return cannot(record, str(error))

    def fallback_runs(self, limit: int | None = None) -> list[Listing]:
        """The runs that wait to be read again with a model, oldest first."""
        return Queue(self._store).listings(limit)

    def fallback_count(self) -> int:
        return Queue(self._store).count()

    def leave_as_read(self, runs: Sequence[str] | None = None) -> int:
        """Take these runs, or all, off that queue. Returns how many. They can still be read again by name."""
        self.people.require("reviewer", "take a run off the queue")
        queue = Queue(self._store)
        named = [queue.last_correction(self._history.find(run)) for run in runs or ()]
        if stray := next((run for run in named if not queue.holds(run)), None):
            raise InputError(
                f"The run {stray} is not waiting to be read again. `tickclause reread` lists those that are."
            )
        if leaving := [item.id for item in queue.listings()] if runs is None else list(dict.fromkeys(named)):
            queue.decline(leaving)
        return len(leaving)

    def reread(self, run: str, control: Control | None = None, progress: Progress | None = None) -> RunRecord:
        """A new run of a fallback run's files, with the model and under today's packs. Its `rereads` names the old one.

        If the run was corrected, its last correction is read again. `progress` counts a match's files.
        """
        from pipelines.service.again.rereading import RereadHistory

        control, old = control or Control(), self._to_reread(run)
        if problem := self.models.at_hand(self._cache, control.cancel).problem:
            raise InputError(f"Reading again needs a model. {problem}")
        twin = copy.copy(self)
        twin._history = history = RereadHistory(self._store, old)
        if old.task == MATCH:
            return twin._reread_match(old, history.notices, control, progress)
        return twin._reread_review(old, control) if old.task == REVIEW else twin._reread(old, history.notices, control)

    def reread_each(
        self, runs: Sequence[str] | None = None, control: Control | None = None, progress: Progress | None = None
    ) -> Iterator[RunRecord]:
        """These runs, or the whole queue. It stops after a run that was cancelled, or in which the model failed."""
        control, tell = control or Control(), progress or (lambda doing, done, total: None)
        named = {old.id: old.title for old in map(self._to_reread, runs or ())}
        titles = {item.id: item.title for item in self.fallback_runs()} if runs is None else named
        for done, (run, title) in enumerate(titles.items()):
            if control.cancel.is_set():
                return
            tell(f"Reading {title} again", done, len(titles))
            yield (record := self.reread(run, control))
            if record.cancelled or (record.mode == "fallback" and record.outcome != "failed"):
                return

    def _to_reread(self, run: str) -> RunRecord:
        queue = Queue(self._store)
        old = self.run(queue.last_correction(self._history.find(run)))
        later = queue.reread_as(old.id)
        causes = {
            _WAS_ERASED: self._history.was_erased(old.id),
            "It did not finish. Start it afresh.": old.outcome == "failed",
            "No model takes part in a redline.": old.task == REDLINE,
            "It was made with the model.": old.mode == "model",
            "It read no file.": old.task == MATCH and not old.step("extract").output.get("arrivals"),
            f"That was done in the run {later}.": later,
        }
        if cause := next((words for words, applies in causes.items() if applies), None):
            raise InputError(f"The run {old.id} is not to be read again. {cause}")
        return old

    def _reread(self, old: RunRecord, notices: list[str], control: Control) -> RunRecord:
        from pipelines.service.again.joining import ClashError, Output
        from pipelines.service.again.past import Past
        from pipelines.service.again.redoing import Means, run_like, task_of

        def settle(fresh: Output) -> Output:
            try:
                settled = past.with_corrections(old, fresh)
            except ClashError:
                notices.append(
                    "The model's reading has other lines than the one that people corrected, so it was not used: "
                    "all values stay as they left them. To see the model's reading, start a fresh run of the files."
                )
                return old.step("extract").output
            notices.extend(["The corrections that people made were kept."] * (settled != fresh))
            return settled

        past = Past(self._store, self._history)
        basis = past.reading_of(old).basis
        run = run_like(old, new_record(old.task), past.packs(old), self._packs())
        means = Means(self._reader, self._model_for, self._book.without_papers, basis.as_order if basis else True)
        return self._run(run, task_of(run, run, self.sources(old.id), means, settle), control)

    def _reread_review(self, old: RunRecord, control: Control) -> RunRecord:
        from pipelines.contracts.review.reading import Amendments
        from pipelines.service.review_run import ReviewRun

        last = self.last_review(old.documents[0].sha256) or old  # it has every correction that was made to this file
        run = ReviewRun(
            new_record(REVIEW), self._packs(), brief=self._brief_of(old, True), amendments=Amendments.of(last)
        )
        run.take(self.sources(old.id))
        return self._review(run, [], control)

    def _reread_match(
        self, old: RunRecord, notices: list[str], control: Control, progress: Progress | None
    ) -> RunRecord:
        """The files are the ledger's own, so none counts twice, and what people have acted on stays as they saw it."""
        own = old.documents[: len(old.step("extract").output["arrivals"])]
        corrected = self._store.corrected_inputs(EXTRACT)
        files = {item.sha256: index for index, item in reversed(list(enumerate(own))) if item.sha256}
        wanted = sorted(index for sha256, index in files.items() if sha256 not in corrected)
        sources = [Source(own[index].name, self._input(old.id, index)) for index in wanted]
        notices.append(
            "Documents that people have corrected, confirmed, released, paid or voided were left as they are."
        )
        return self._match(lambda ledger: Change(f"read again: {old.title}", sources=sources), control, (), progress)
