"""Saves the approved list, the exceptions, a dispute note, or a run's report."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from pipelines.chain.record import RunRecord
from pipelines.language.words import tr
from pipelines.trade.matching.result import Matched
from pipelines.values.text import counted, shorten
from ui.jobs import Job
from ui.match.clerk import Clerk
from ui.match.sample import Sample
from ui.match.verdicts import is_approved, is_to_do
from ui.parts.dialogs import choose_target
from ui.parts.export_button import FORMATS, tell_saved
from ui.parts.widgets import add_choice
from ui.printer import print_pdf
from ui.words import moment

_SAMPLE = "It includes invoices of the sample. Void the sample before you pay from this list."


class Exports:
    def __init__(self, clerk: Clerk, sample: Sample, owner: QWidget) -> None:
        self._clerk, self._service, self._sample, self._owner = clerk, clerk.service, sample, owner

    def fill_menu(self, menu: QMenu, invoice: Matched | None, record: RunRecord | None, is_past: bool) -> None:
        menu.clear()
        if not is_past:
            add_choice(menu, tr("Approved list, as CSV…"), self._approved)
            add_choice(menu, tr("Exceptions, in Excel…"), self._exceptions)
            if invoice and is_to_do(invoice):
                words = f"Dispute note for {shorten(invoice.number or invoice.file, 30)}, as PDF…"
                add_choice(menu, tr(words), partial(self.dispute, invoice))
            menu.addSeparator()
        if record:
            menu.addAction(tr(f"Report of the run of {moment(record.started)}")).setEnabled(False)
            for suffix, kind in FORMATS.items():
                add_choice(menu, tr(f"Report in {kind}…"), partial(self._report, record, suffix))

    def dispute(self, invoice: Matched) -> None:
        def write(path: Path) -> str:
            self._service.export_dispute(invoice.id, path, print_pdf)
            return "It is for the supplier. Read it before you send it."

        self._choose(f"{tr('Dispute', 'file')} {(invoice.number or '')[:40]}", ".pdf", write)

    def _approved(self) -> None:
        books = self._clerk.books
        approved = {judged.matched.id: judged.matched for judged in books.queue if is_approved(judged.matched)}
        remarks = [_SAMPLE] if any(filed.id in approved for filed in self._sample.papers(books.ledger)) else []
        if unverified := sum(each.account_status != "verified" for each in approved.values() if each.bank_account):
            remarks.append(f"The bank account is not verified for {counted(unverified, 'invoice')}.")

        def write(path: Path) -> str:
            if not (number := self._service.export_approved(path)):
                return "No invoice is approved and unpaid, so the list is empty."
            count = counted(number, "invoice")
            return f"It lists {count}. Mark each as paid once it is, or the next list will have it again."

        self._choose(
            f"{tr('Approved', 'file')} {date.today()}", ".csv", write, [" ".join(remarks)] if remarks else None
        )

    def _exceptions(self) -> None:
        def write(path: Path) -> str:
            return f"It lists {counted(self._service.export_exceptions(path), 'invoice')}."

        self._choose(f"{tr('Exceptions', 'file')} {date.today()}", ".xlsx", write)

    def _report(self, record: RunRecord, suffix: str) -> None:
        def write(path: Path) -> str:
            self._service.export(record.id, path, print_pdf)
            return ""

        self._choose(f"{tr('Match', 'file')} {record.started[:10]}", suffix, write)

    def _choose(self, stem: str, suffix: str, write: Callable[[Path], str], remarks: list[str] | None = None) -> None:
        context = self._clerk.context

        def save(path: Path) -> None:
            def work(job: Job) -> str:
                return write(path)

            context.messages.tell(f"Saving {path.name}…")
            context.jobs.start(work, partial(tell_saved, context, path, remarks or []), context.complain)

        name = re.sub(r'[\\/:*?"<>|\s]+', " ", stem).strip() + suffix
        choose_target(self._owner, context.memory, name, FORMATS.get(suffix, "CSV"), save)
