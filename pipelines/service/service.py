"""The one facade that the window and the command line call."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pipelines.chain.phrases import CHECKED_AGAIN
from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Control, Trace
from pipelines.contracts.redline.changes import TASK as REDLINE
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.service.audits import Audits
from pipelines.service.browsing import Browsing
from pipelines.service.contract_run import ContractRun
from pipelines.service.deletions import Deletions
from pipelines.service.dialogues import Dialogues
from pipelines.service.head_start import HeadStart
from pipelines.service.history import new_record
from pipelines.service.redline_export import write_redline
from pipelines.service.safekeeping import Safekeeping
from pipelines.service.vitals import Vitals
from pipelines.service.workspace import open_models as open_models
from pipelines.service.workspace import workspace_folder as workspace_folder

if TYPE_CHECKING:  # what reads orders is slow to import, so it loads when orders turn up
    from pipelines.assistant.desk import Desk
    from pipelines.service.rulebook import Rulebook
    from pipelines.trade.order import Orders


class Service(Audits, Dialogues, Deletions, Vitals, Safekeeping, Browsing):
    """Any thread may call it, but only one at a time may start runs or manage models."""

    _head_start: HeadStart | None = None  # of the last comparison that had one

    def compare(
        self,
        old: Source,
        new: Source,
        control: Control | None = None,
        as_order: bool = False,
        as_contract: bool = False,
        head_start: HeadStart | None = None,
        party: str | None = None,
        playbook: str | None = None,
        side: str | None = None,
    ) -> RunRecord:
        """Bad input and cancelling give a failed record, not an exception. Either flag skips the test of kind.

        A `head_start` on the two files, which the caller closes, speeds up a Word redline. With a `party`, or if
        the earlier contract was reviewed here, a redline also says which playbook verdicts turned.
        """
        control = control or Control()
        if not as_order:
            redline = ContractRun(new_record(REDLINE), self._packs())
            redline.take([old, new])
            redline.head_start = self._head_start = head_start
            if as_contract or party or playbook or redline.fits(self._reader, control.cancel):
                redline.record.mode = "model" if self.models.current() else "fallback"
                turning = self._turning(redline, party, playbook, side)
                return self._run(redline, lambda chain: redline.compare(self._reader, chain, turning), control)
        return self._compare_orders(old, new, control, as_order)

    @property
    def rules(self) -> Rulebook:
        from pipelines.service.rulebook import Rulebook

        return Rulebook(self, self._pack_book)

    def _desk(self) -> Desk:
        return self

    def _compare_orders(self, old: Source, new: Source, control: Control, as_order: bool) -> RunRecord:
        from pipelines.service.order_run import OrderRun
        from pipelines.trade.pack import TASK

        run = OrderRun(new_record(TASK), self._packs())
        run.take([old, new])
        is_mail = new.name.lower().endswith((".eml", ".msg"))
        if is_mail and not (run.missing or self._history.runs_with(run.record.documents[1].sha256, TASK)):
            self.models.warm_up()  # a reply in prose is likely to need the model, unless it was read before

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

    def recheck_orders(self, run: str, control: Control | None = None) -> RunRecord:
        """A new run on the same values, under the pack as it is now."""
        return self._amend(run, lambda orders: CHECKED_AGAIN, control)

    def export_redline(self, run: str, path: Path, print_pdf: Callable[[str, Path], None] | None = None) -> list[str]:
        """The whole contract with its changes marked, as .docx, .pdf or .html. Returns what the user must be told.

        Of a review, it is the copy for the other side: a .docx with the proposed wording.
        """
        record = self._finished(run, REDLINE, REVIEW)
        if record.task == REVIEW:
            return self._export_wording(record, path)
        inputs = [self._input(record.id, index) for index in range(len(record.documents))]
        remarks = write_redline(record, self._history.documents(record), inputs, path, print_pdf, self._head_start)
        self.exports.log(path, "redline", [record.id])
        return remarks

    def _amend(self, parent_id: str, change: Callable[[Orders], str], control: Control | None) -> RunRecord:
        from pipelines.service.order_run import OrderRun
        from pipelines.trade.order import Orders
        from pipelines.trade.pack import TASK

        parent = self.run(parent_id)
        if parent.task != TASK:
            raise InputError("This run is no comparison of orders. A contract's terms are corrected in its review.")
        if parent.outcome == "failed":
            raise InputError("This run did not finish, so there is nothing to correct. Compare the files again.")
        orders = Orders.model_validate(parent.step("extract").output)
        changed = change(orders)
        record = self._child_of(parent)
        run = OrderRun(record, self._packs(), self.documents(parent.id))
        run.inputs = [source.load() for source in self.sources(parent.id)]

        def extract(trace: Trace) -> Orders:
            run.pack()
            run.retell(parent, changed, trace)
            return orders

        self._run(run, run.task(extract), control)
        self._carry_decisions(parent, record)
        return record
