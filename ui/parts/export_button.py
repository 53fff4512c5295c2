"""Saves a run's report in the format that the user picks."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QPushButton

from pipelines.chain.record import RunRecord
from pipelines.contracts.redline.changes import TASK
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.errors import InputError
from pipelines.language.words import for_reports, tr
from ui.context import Context
from ui.jobs import Job
from ui.parts.dialogs import choose_target
from ui.parts.widgets import add_choice, add_menu, give_key, literal

FORMATS = {".pdf": "PDF", ".xlsx": "Excel", ".docx": "Word", ".html": "HTML", ".md": "Markdown"}


class _Export(NamedTuple):
    words: str
    suffix: str
    stem: str = "Report"  # how the file's name begins
    is_marked_up: bool = False  # the contract itself, and no report on it
    warning: str = ""  # who may see it


_REPORTS = [_Export(kind, suffix) for suffix, kind in FORMATS.items()]
_REDLINES = [
    _Export("Word with tracked changes", ".docx", "Redline", True),
    _Export("PDF redline", ".pdf", "Redline", True),
    _Export("Table of changes in Word", ".docx", "Changes"),
    _Export("Table of changes in Excel", ".xlsx", "Changes"),
]
_INTERNAL = "It is internal: it holds your notes and the playbook's positions, so don't send it to the other side."
_OUTWARD = "It is for the other side: it holds the wording and the comments, and none of your notes or positions."
_REVIEWS = [
    _Export("For the other side: the contract in tracked changes", ".docx", "Markup", True, _OUTWARD),
    *(
        _Export(f"Internal: the issues list in {FORMATS[suffix]}", suffix, "Internal issues", False, _INTERNAL)
        for suffix in (".docx", ".pdf", ".xlsx")
    ),
]


class ExportButton(QPushButton):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Export ▾"))
        self._context = context
        self._record: RunRecord | None = None
        self._inputs: Sequence[Path] = ()
        self.setProperty("look", "primary")
        self.setAccessibleName(tr("Export"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        give_key(self, "Ctrl+E")
        add_menu(self)

    def offer(self, record: RunRecord | None, inputs: Sequence[Path] = ()) -> None:
        """`inputs` are the files that were handed in, where they came from the disk."""
        self._record, self._inputs = record, inputs
        exports = {TASK: _REDLINES, REVIEW: _REVIEWS}.get(record.task if record else "", _REPORTS)
        self.setEnabled(record is not None and (exports is _REPORTS or record.outcome != "failed"))
        self.menu().clear()
        for export in exports:
            add_choice(self.menu(), tr(f"{export.words}…"), partial(self._choose, export))
            if export.warning == _OUTWARD:
                self.menu().addSeparator()

    def describe_markup(self, wording: str) -> None:
        """Says, in a review's menu, whose wording the other side would get."""
        self.menu().actions()[0].setText(literal(tr(f"{_REVIEWS[0].words}, with {wording}…")))

    def _choose(self, export: _Export) -> None:
        if record := self._record:
            stems = (re.sub(r'[\\/:*?"<>|\s]+', " ", Path(item.name).stem)[:35] for item in record.documents)
            with for_reports():
                name = f"{tr(export.stem, 'file name')} {' vs '.join(stems)}{export.suffix}"
            save = partial(self._save, record, export, self._inputs)
            choose_target(self.window(), self._context.memory, name, FORMATS[export.suffix], save)

    def _save(self, record: RunRecord, export: _Export, inputs: Sequence[Path], path: Path) -> None:
        context, run, verb = self._context, record.id, "reviewed" if record.task == REVIEW else "compared"

        def write(job: Job) -> list[str]:
            from ui.printer import print_pdf  # only a report needs Qt's printing

            if any(_is_same(path, other) for other in inputs):
                raise InputError(f"{path.name} is a file that you {verb}, and stays as it is. Choose another name.")
            if export.is_marked_up:
                return context.service.export_redline(run, path, print_pdf)
            context.service.export(run, path, print_pdf)
            return []

        context.messages.tell(f"Saving {path.name}…")
        context.jobs.start(write, partial(tell_saved, context, path, warning=export.warning), context.complain)


def tell_saved(context: Context, path: Path, remarks: Sequence[str], warning: str = "") -> None:
    offer = ("Open it", partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path)))
    lines = filter(None, (f"Saved as {path}", warning, *remarks, context.service.exports.words(path)))
    context.messages.tell("\n".join(lines), offer, "warn" if remarks else "plain")


def _is_same(path: Path, other: Path) -> bool:
    try:
        return path.samefile(other)
    except OSError:
        return False
