"""The one facade that the window and the command line call."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import platformdirs

from models_gguf.library import Library
from pipelines.chain.record import Decision, RunRecord, Standing
from pipelines.chain.runner import Chain, Conclusion, Control, Trace
from pipelines.contracts.redline.changes import TASK as REDLINE
from pipelines.documents.model import Document
from pipelines.documents.reader import PageImage, Reader, Source
from pipelines.errors import InputError
from pipelines.extraction.cache import ReplyCache
from pipelines.service.contract_run import ContractRun
from pipelines.service.history import History, new_record, now, user
from pipelines.service.models import Models
from pipelines.service.redline_export import HeadStart, write_redline
from pipelines.service.run import Run
from rules.pack import load_pack
from storage.audit import Verification
from storage.store import Listing, Store

if TYPE_CHECKING:  # what reads orders is slow to import, so it loads when orders turn up
    from pipelines.extraction.questions import Question
    from pipelines.trade.order import Orders


def workspace_folder(given: Path | None = None) -> Path:
    chosen = given or os.environ.get("TICKCLAUSE_WORKSPACE")
    return Path(chosen or platformdirs.user_data_path("tickclause", appauthor=False) / "workspace").absolute()


def open_models(workspace: Path | None = None, model: str | None = None) -> Models:
    """Models belong to the user, so they can be managed without opening a history."""

    def questions() -> dict[str, Question]:
        from pipelines.trade.pack import TASK, OrderPack

        return OrderPack(load_pack(TASK, workspace_folder(workspace) / "packs")).questions

    return Models(Library(), model, questions)


class Service:
    """Any thread may call it, but only one at a time may start runs or manage models."""

    def __init__(self, workspace: Path | None = None, model: str | None = None) -> None:
        """`model` is a name, a file or "none", in place of the user's default."""
        self.workspace = workspace_folder(workspace)
        self.models = open_models(self.workspace, model)
        self._store = Store(self.workspace)
        self._history, self._cache, self._reader = History(self._store), ReplyCache(self._store), Reader()
        self._head_starts: dict[str, HeadStart] = {}  # of the last run, at most

    def compare(
        self,
        old: Source,
        new: Source,
        control: Control | None = None,
        as_order: bool = False,
        as_contract: bool = False,
        for_word: bool = False,
    ) -> RunRecord:
        """Bad input and cancelling give a failed record, not an exception. Either flag skips the test of kind.

        `for_word` says that a Word redline will be wanted, so that work on it begins at once.
        """
        control = control or Control()
        if not as_order:
            redline = ContractRun(new_record(REDLINE), self.workspace / "packs")
            redline.take([old, new])
            if for_word and (files := redline.word_files()):
                self._drop_head_start()
                self._head_starts[redline.record.id] = HeadStart(files)
            if as_contract or redline.fits(self._reader, control.cancel):
                redline.record.mode = "model" if self.models.current() else "fallback"
                return self._run(redline, lambda chain: redline.compare(self._reader, chain), control)
        return self._compare_orders(old, new, control, as_order)

    def _compare_orders(self, old: Source, new: Source, control: Control, as_order: bool) -> RunRecord:
        from pipelines.service.order_run import OrderRun
        from pipelines.trade.pack import TASK

        run = OrderRun(new_record(TASK), self.workspace / "packs")
        run.take([old, new])

        def extract(trace: Trace) -> Orders:
            return run.extract(self._reader, self.models.at_hand(self._cache, trace.cancel), as_order, trace)

        return self._run(run, run.task(extract), control)

    def correct(
        self, run: str, document: int, field: str, line: int | None, text: str, control: Control | None = None
    ) -> RunRecord:
        """A new run with one value as a person typed it. Documents and lines count from 0."""
        from pipelines.trade import corrections

        return self._amend(run, lambda orders: corrections.correct(orders, document, field, line, text), control)

    def pair(self, run: str, old_line: int | None, new_line: int | None, control: Control | None = None) -> RunRecord:
        """A new run with these two lines paired. With one of them None, the other stands alone."""
        from pipelines.trade import corrections

        return self._amend(run, lambda orders: corrections.pin(orders, old_line, new_line), control)

    def decide(self, run: str, finding: str, decision: Literal["accepted", "disputed"], reason: str) -> Decision:
        record = self.run(run)
        if all(item.id != finding for item in record.findings):
            raise InputError(f"The run {record.id} has no finding “{finding}”.")
        if not reason.strip():
            raise InputError("Give a reason: it is kept in the history with your decision.")
        made = Decision(finding=finding, decision=decision, reason=reason.strip(), user=user(), at=now())
        self._history.decide(record, made)
        return made

    def mark(self, run: str, change: str, mark: Standing, note: str = "") -> Decision:
        """A mark and a note on one of a redline's changes. The last one stands."""
        record = self._redline(run)
        if change not in [item["id"] for item in record.result["changes"]] + [item.id for item in record.findings]:
            raise InputError(f"The run {record.id} has no change “{change}”.")
        made = Decision(finding=change, decision=mark, reason=note.strip(), user=user(), at=now())
        self._history.decide(record, made)
        return made

    def history(self, query: str = "", limit: int | None = None) -> list[Listing]:
        return self._store.listings(query, limit)

    def run(self, run: str) -> RunRecord:
        return self._history.record(self._history.find(run))

    def decisions(self, run: str) -> list[Decision]:
        """Oldest first: the last one about a finding stands."""
        return self._history.decisions(self._history.find(run))

    def documents(self, run: str) -> list[Document]:
        """As they were read, with their layout. A failed run lacks those that it could not read."""
        return self._history.documents(self.run(run))

    def sources(self, run: str) -> list[Source]:
        """The run's files, from the history, so that they can be compared again."""
        record = self.run(run)
        return [Source(item.name, self._input(record.id, index)) for index, item in enumerate(record.documents)]

    def page_image(self, run: str, document: int, page: int, scale: float) -> PageImage:
        return self._reader.page_image(self._input(run, document), page, scale)

    def export(self, run: str, path: Path, print_pdf: Callable[[str, Path], None] | None = None) -> None:
        """The extension picks the format. `print_pdf` turns HTML into a PDF file."""
        from pipelines.reports.export import write_report  # slow to import

        write_report(self.run(run), self.decisions(run), path, print_pdf)

    def export_redline(self, run: str, path: Path, print_pdf: Callable[[str, Path], None] | None = None) -> list[str]:
        """The whole contract with its changes marked, as .docx, .pdf or .html. Returns what the user must be told."""
        record = self._redline(run)
        inputs = [self._input(record.id, index) for index in range(len(record.documents))]
        return write_redline(
            record, self._history.documents(record), inputs, path, print_pdf, self._head_starts.get(record.id)
        )

    def verify(self) -> Verification:
        return self._store.verify()

    def close(self) -> None:
        self.models.close()
        self._reader.close()
        self._drop_head_start()

    def _drop_head_start(self) -> None:
        while self._head_starts:
            self._head_starts.popitem()[1].close()

    def _input(self, run: str, index: int) -> bytes:
        data = self._history.attached(run, f"input {index}")
        if data is None:
            raise InputError("One of this run's files could not be opened, so the history has no copy of it.")
        return data

    def _redline(self, run: str) -> RunRecord:
        record = self.run(run)
        if record.task != REDLINE or record.outcome == "failed":
            raise InputError(f"The run {record.id} is not a finished comparison of two contracts.")
        return record

    def _run(self, run: Run, task: Callable[[Chain], Conclusion], control: Control | None) -> RunRecord:
        self._history.start(run.record, run.inputs)
        record = Chain(run.record, control or Control()).run(task)
        self._history.finish(record, run.documents, run.snapshots)
        return record

    def _amend(self, parent_id: str, change: Callable[[Orders], str], control: Control | None) -> RunRecord:
        from pipelines.service.order_run import OrderRun
        from pipelines.trade.order import Orders
        from pipelines.trade.pack import TASK

        parent = self.run(parent_id)
        if parent.task != TASK:
            raise InputError("Only a comparison of orders has values to correct. A redline's changes take a mark.")
        if parent.outcome == "failed":
            raise InputError("This run did not finish, so there is nothing to correct. Compare the files again.")
        orders = Orders.model_validate(parent.step("extract").output)
        changed = change(orders)
        kept = {name: getattr(parent, name) for name in ("documents", "mode", "model", "notices")}
        record = new_record(TASK).model_copy(update={**kept, "parent": parent.id})
        run = OrderRun(record, self.workspace / "packs", self.documents(parent.id))
        run.inputs = [source.load() for source in self.sources(parent.id)]

        def extract(trace: Trace) -> Orders:
            run.pack()
            for line in (*parent.step("extract").trace, f"{record.user} {changed} (after the run {parent.id})"):
                trace.say(line)
            record.step("extract").calls = [
                call.model_copy(update={"cached": True, "tokens": 0}) for call in parent.step("extract").calls
            ]
            trace.note("corrected")
            return orders

        self._run(run, run.task(extract), control)
        # A decision holds for as long as the finding says the same.
        unchanged = {item.id for item in record.findings if item in parent.findings}
        for decision in self.decisions(parent.id):
            if decision.finding in unchanged:
                self._history.decide(record, decision)
        return record
