"""The part of the service that reads trade papers, and exports what a match found."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pipelines.chain.phrases import CHECKED_AGAIN
from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Control, Trace
from pipelines.documents.reader import Reader, Source
from pipelines.errors import InputError
from pipelines.reports.saving import check_name, draft_of
from pipelines.service.books import Books
from pipelines.service.history import new_record
from pipelines.service.matching import EXTRACT

if TYPE_CHECKING:  # slow to import
    from pipelines.trade.paper import Papers


class Payables(Books):
    def unpack(self, paths: Sequence[Path]) -> list[Source]:
        """The files themselves, those in folders and their subfolders, and those inside archives and mail."""
        from pipelines.service.gathering import gather

        return gather(paths, self.workspace, self._reader)

    def extract(self, source: Source, control: Control | None = None, reader: Reader | None = None) -> RunRecord:
        """Read one file's papers, and check their own sums. The ledger does not change.

        A `reader` that has begun on the file, and that the caller closes, takes the place of the service's own.
        """
        from pipelines.service.paper_run import PaperRun
        from pipelines.trade.ledger.filing import habit_entries, habits_of

        run = PaperRun(new_record(EXTRACT), self._packs())
        run.take([source])

        def extract(trace: Trace) -> Papers:
            model, said = self.models.at_hand(self._cache, trace.cancel), habit_entries(self._book.without_papers())
            return run.extract(
                reader or self._reader, model, lambda paper: habits_of(paper, said, run.pack().vocabulary), trace
            )

        return self._run(run, run.task(extract), control)

    def correct_paper(
        self, run: str, part: int, field: str, line: int | None, text: str, control: Control | None = None
    ) -> RunRecord:
        """A new run with one value of an `extract` run as a person typed it: see `papers.corrections`.

        `part` counts the file's papers from 0. A later match of that file takes the correction over.
        """
        from pipelines.trade.papers.corrections import correct_paper

        def change(read: Papers) -> str:
            if not 0 <= part < len(read.papers):
                raise InputError(f"There is no document {part + 1} in this file: it has {len(read.papers)}.")
            return correct_paper(read.papers[part], field, line, text)

        return self._amend_papers(run, change, control)

    def recheck_papers(self, run: str, control: Control | None = None) -> RunRecord:
        """A new run on the same values, under the packs as they are now."""
        return self._amend_papers(run, lambda read: CHECKED_AGAIN, control)

    def export_approved(self, path: Path) -> int:
        """The invoices to pay and the credit notes to take, as CSV. Returns how many."""
        from pipelines.trade.ledger.exports import approved_csv

        check_name(path, (".csv",), "approved list")
        self._freshen()
        approved = [item.matched for item in self.queue() if item.matched.decision == "pay"]
        self._save(path, "list", lambda draft: draft.write_bytes(approved_csv(approved, self.ledger())))
        self.exports.log(path, "approved list")
        return len(approved)

    def export_exceptions(self, path: Path) -> int:
        """The invoices that are held or to be reviewed, with their points, as an Excel file. Returns how many."""
        from pipelines.trade.ledger.exports import exceptions_workbook

        check_name(path, (".xlsx",), "list of exceptions")
        self._freshen()
        held = [item.matched for item in self.queue()]
        held = [matched for matched in held if matched.decision != "pay" and matched.state not in ("paid", "void")]
        unread = [(file.file, file.problem) for file in self.unread_files()]
        stamp = partial(self.exports.log, path, "exceptions")
        self._save(path, "list", lambda draft: draft.write_bytes(exceptions_workbook(held, unread, stamp())))
        return len(held)

    def export_dispute(self, invoice: str, path: Path, print_pdf: Callable[[str, Path], None] | None = None) -> None:
        """A note to the supplier, with the evidence, as .pdf or .html."""
        from pipelines.trade.ledger.dispute import dispute_html
        from pipelines.trade.ledger.filing import find_paper

        check_name(path, (".pdf", ".html") if print_pdf else (".html",), "dispute note")
        ledger = self.ledger()
        filed = find_paper(ledger, invoice, ("invoice", "credit_note"))
        if (judged := ledger.judged.get(filed.id)) is None:
            raise InputError(f"The {filed.paper.name} has no verdict. Match again first.")
        stamp = partial(self.exports.log, path, "dispute note", [judged.run])
        html = partial(dispute_html, judged, filed.paper, partial(self.document, judged.run), stamp)
        if print_pdf and path.suffix.lower() == ".pdf":
            self._save(path, "note", lambda draft: print_pdf(html(), draft))
        else:
            self._save(path, "note", lambda draft: draft.write_text(html(), encoding="utf-8"))

    def _amend_papers(self, run: str, change: Callable[[Papers], str], control: Control | None) -> RunRecord:
        from pipelines.service.paper_run import PaperRun
        from pipelines.trade.paper import Papers

        parent = self._finished(run, EXTRACT)
        changed = change(read := Papers.model_validate(parent.step("extract").output))
        amended = PaperRun(self._child_of(parent), self._packs(), self.documents(parent.id))
        amended.inputs = [source.load() for source in self.sources(parent.id)]

        def extract(trace: Trace) -> Papers:
            amended.pack()
            amended.retell(parent, changed, trace)
            return read

        return self._run(amended, amended.task(extract), control)

    def _save(self, path: Path, kind: str, write: Callable[[Path], object]) -> None:
        with draft_of(path, kind, {file.sha256 for filed in self.papers() for file in filed.files}) as draft:
            write(draft)
