"""The part of the service that every task shares: the history, decisions and reports."""

from __future__ import annotations

import contextlib
import copy
import dataclasses
import os
import threading
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self, get_args

import platformdirs

from models_gguf.library import Library
from pipelines.chain.record import Decision, Outcome, RunRecord, Standing
from pipelines.chain.runner import Chain, Conclusion, Control, Trace
from pipelines.contracts.redline.changes import TASK as REDLINE
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.documents.model import Document, recognition_notices
from pipelines.documents.reader import PageImage, Reader, Source
from pipelines.errors import InputError
from pipelines.extraction.asker import ModelAtHand
from pipelines.extraction.cache import ReplyCache
from pipelines.service.errors import given_reason
from pipelines.service.export_log import ExportLog
from pipelines.service.history import DryHistory, History, new_record, now, refuse_if_erased, user
from pipelines.service.indexing import listing_of
from pipelines.service.logged_store import LoggedStore
from pipelines.service.models import Models, Progress
from pipelines.service.pack_book import PackBook
from pipelines.service.people import People
from pipelines.service.run import Run
from pipelines.service.signs_of_life import alive
from rules.pack import load_pack
from storage.audit import Stamp, Verification, require_unaltered
from storage.store import Listing, Store

if TYPE_CHECKING:  # what reads orders is slow to import, so it loads when orders turn up
    from pipelines.extraction.questions import Question

_TASK_NAMES = {
    REDLINE: "comparison of two contracts",
    REVIEW: "review of a contract",
    "extract-documents": "reading of a file",
}

_GARBLED = "Its entry in this list was altered. Verify the log."
_NOT_FOR = {
    REDLINE: ("dismissed", "A change cannot be dismissed. Accept it, or dispute it."),
    REVIEW: ("disputed", "A review's finding is not disputed. Propose wording for it, or dismiss it."),
}


def workspace_folder(given: Path | None = None) -> Path:
    chosen = given or os.environ.get("TICKCLAUSE_WORKSPACE")
    return Path(chosen or platformdirs.user_data_path("tickclause", appauthor=False) / "workspace").absolute()


def open_models(workspace: Path | None = None, model: str | None = None) -> Models:
    """Models belong to the user, so they can be managed without opening a history."""

    def questions() -> dict[str, Question]:
        from pipelines.assistant import checked as assistant
        from pipelines.contracts.review.pack import ReviewPack
        from pipelines.tasks import checked as tasks
        from pipelines.trade.papers.pack import load_paper_pack

        packs = workspace_folder(workspace) / "packs"
        return (
            load_paper_pack(lambda name: load_pack(name, packs)).questions
            | ReviewPack(load_pack(REVIEW, packs)).questions
            | tasks.checked_questions(packs)
            | assistant.checked_questions(packs)
        )

    return Models(Library(), model, questions)


class Workspace:
    def __init__(self, workspace: Path | None = None, model: str | None = None, passphrase: str | None = None) -> None:
        """`model` is a name, a file or "none", in place of the user's default."""
        self.workspace = workspace_folder(workspace)
        self.models = open_models(self.workspace, model)
        self._store: Store = LoggedStore(self.workspace, passphrase)
        self.exports = ExportLog(self._store)
        self.people = People(self._store)
        self._history, self._cache, self._reader = History(self._store), ReplyCache(self._store), Reader()
        self._pack_book = PackBook(self._store, self.workspace / "packs", self.people)
        self._packs: Callable[[], Path] = self._pack_book.in_use

    def dry(self, packs: Path) -> Self:
        """The same workspace with the user's packs taken from this folder. Its runs are not kept."""
        twin = copy.copy(self)
        twin._history, twin._packs = DryHistory(self._store), lambda: packs
        return twin

    def decide(self, run: str, finding: str, decision: Literal["accepted", "disputed"], reason: str) -> Decision:
        made = Decision(finding=finding, decision=decision, reason=given_reason(reason), user=user(), at=now())
        return self._keep(self.run(run), made)

    def mark(self, run: str, change: str, mark: Standing, note: str = "") -> Decision:
        """A mark and a note on a redline's change or a review's finding. The last one stands."""
        record = self._finished(run, REDLINE, REVIEW)
        if mark == "proposed":
            raise InputError("Wording is proposed with its text, not with a mark.")
        reason = given_reason(note) if record.task == REVIEW and mark in ("accepted", "dismissed") else note.strip()
        return self._keep(record, Decision(finding=change, decision=mark, reason=reason, user=user(), at=now()))

    def history(self, query: str = "", limit: int | None = None) -> list[Listing]:
        return list(map(self._legible, self._store.listings(query, limit)))

    def run(self, run: str) -> RunRecord:
        return self._history.record(self._unaltered(run))

    def decisions(self, run: str) -> list[Decision]:
        """Oldest first: the last one about a finding stands."""
        return self._history.decisions(self._unaltered(run))

    def documents(self, run: str) -> list[Document]:
        """As they were read, with their layout. A failed run lacks those that it could not read."""
        return self._history.documents(self.run(run))

    def document(self, run: str, index: int) -> Document:
        return self._history.document(self._history.find(run), index)

    def sources(self, run: str) -> list[Source]:
        """The run's files, from the history, so that they can be compared again."""
        record = self.run(run)
        return [Source(item.name, self._input(record.id, index)) for index, item in enumerate(record.documents)]

    def page_image(self, run: str, document: int, page: int, scale: float) -> PageImage:
        return self._reader.page_image(self._input(run, document), page, scale)

    def export(self, run: str, path: Path, print_pdf: Callable[[str, Path], None] | None = None) -> None:
        """The extension picks the format. `print_pdf` turns HTML into a PDF file."""
        from pipelines.reports.export import write_report  # slow to import

        record = self.run(run)
        write_report(
            record, self.decisions(run), path, print_pdf, lambda: self.exports.log(path, "report", [record.id])
        )

    def verify(
        self, against: Stamp | None = None, progress: Progress | None = None, cancel: threading.Event | None = None
    ) -> Verification:
        """The log, its content and all that is derived from them. `against` is an earlier head. Cancelling raises."""
        from pipelines.service.auditing.verifying import verify

        return verify(self._store.database, against, progress or (lambda *news: None), cancel or threading.Event())

    def close(self) -> None:
        self.models.close()
        self._reader.close()
        self._pack_book.close()

    def _model_for(self, trace: Trace) -> ModelAtHand:
        return self.models.at_hand(self._cache, trace.cancel)

    def _legible(self, listing: Listing) -> Listing:
        """One garbled entry must not cost the whole list."""
        with contextlib.suppress(TypeError, ValueError):
            is_text = all(isinstance(part, str | None) for part in vars(listing).values())
            if is_text and listing.outcome in get_args(Outcome) and datetime.fromisoformat(listing.started).tzinfo:
                return listing
        return dataclasses.replace(listing_of(self._history.record(listing.id)), headline=_GARBLED)

    def _unaltered(self, start: str) -> str:
        """A run's id, once its records are found to be as they were written."""
        run = self._history.find(start)
        with self._store.database.reading() as connection:
            require_unaltered(connection, run)
        return run

    def _keep(self, record: RunRecord, decision: Decision) -> Decision:
        self.people.require("reviewer", "decide on a finding")
        refuse_if_erased(record)
        changes = [item["id"] for item in record.result.get("changes", [])]
        if decision.finding not in (*changes, *(item.id for item in record.findings)):
            kind = "change" if record.task == REDLINE else "finding"
            raise InputError(f"The run {record.id} has no {kind} “{decision.finding}”.")
        if decision.decision == _NOT_FOR.get(record.task, ("", ""))[0]:
            raise InputError(_NOT_FOR[record.task][1])
        self._history.decide(record, decision)
        return decision

    def _finished(self, run: str, *tasks: str) -> RunRecord:
        record = refuse_if_erased(self.run(run))
        if record.task not in tasks or record.outcome == "failed":
            wanted = " or ".join(_TASK_NAMES[task] for task in tasks)
            raise InputError(f"The run {record.id} is not a finished {wanted}.")
        return record

    def _child_of(self, parent: RunRecord) -> RunRecord:
        kept = {name: getattr(parent, name) for name in ("documents", "mode", "model", "notices")}
        return new_record(parent.task).model_copy(update={**kept, "parent": parent.id})

    def _carry_decisions(self, parent: RunRecord, record: RunRecord) -> None:
        """A decision holds for as long as the finding says the same."""
        unchanged = {item.id for item in record.findings if item in parent.findings}
        for decision in self.decisions(parent.id):
            if decision.finding in unchanged:
                self._history.decide(record, decision)

    def _input(self, run: str, index: int) -> bytes:
        data = self._history.attached(run, f"input {index}")
        if data is None:
            raise InputError("One of this run's files could not be opened, so the history has no copy of it.")
        return data

    def _all_notices(self, run: Run) -> list[str]:
        scans = [notice for document in run.documents for notice in recognition_notices(document)]
        refusals = self._pack_book.notices([pack.name for pack in run.record.packs])
        return list(dict.fromkeys([*run.record.notices, *self.models.notices(run.record.model), *scans, *refusals]))

    def _run(self, run: Run, task: Callable[[Chain], Conclusion], control: Control | None) -> RunRecord:
        self.people.require("reviewer", "start a run")
        is_dry = isinstance(self._history, DryHistory)
        with contextlib.nullcontext() if is_dry else alive(self.workspace, run.record.id):
            self._history.start(run.record, run.inputs)
            record = Chain(run.record, control or Control()).run(task)
            record.notices = self._all_notices(run)
            self._history.finish(record, run.documents, run.snapshots)
        return record
