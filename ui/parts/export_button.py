"""Saves a run's report in the format that the user picks."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QPushButton

from pipelines.chain.record import RunRecord
from pipelines.contracts.redline.changes import TASK
from pipelines.errors import InputError
from ui.context import Context
from ui.jobs import Job
from ui.parts.dialogs import choose_target
from ui.parts.widgets import add_choice, add_menu, give_key

FORMATS = {".pdf": "PDF", ".xlsx": "Excel", ".docx": "Word", ".html": "HTML", ".md": "Markdown"}


class _Export(NamedTuple):
    words: str
    suffix: str
    stem: str = "Report"  # how the file's name begins


_REPORTS = [_Export(kind, suffix) for suffix, kind in FORMATS.items()]
_REDLINES = [
    _Export("Word with tracked changes", ".docx", "Redline"),
    _Export("PDF redline", ".pdf", "Redline"),
    _Export("Table of changes in Word", ".docx", "Changes"),
    _Export("Table of changes in Excel", ".xlsx", "Changes"),
]


class ExportButton(QPushButton):
    def __init__(self, context: Context) -> None:
        super().__init__("Export ▾")
        self._context = context
        self._record: RunRecord | None = None
        self._inputs: Sequence[Path] = ()
        self.setProperty("look", "primary")
        self.setAccessibleName("Export")
        give_key(self, "Ctrl+E")
        add_menu(self)

    def offer(self, record: RunRecord | None, inputs: Sequence[Path] = ()) -> None:
        """`inputs` are the compared files, where they came from the disk."""
        self._record, self._inputs = record, inputs
        is_redline = record is not None and record.task == TASK
        self.setEnabled(record is not None and not (is_redline and record.outcome == "failed"))
        self.menu().clear()
        for export in _REDLINES if is_redline else _REPORTS:
            add_choice(self.menu(), f"{export.words}…", partial(self._choose, export))

    def _choose(self, export: _Export) -> None:
        if record := self._record:
            stems = (re.sub(r'[\\/:*?"<>|\s]+', " ", Path(item.name).stem)[:35] for item in record.documents)
            name = f"{export.stem} {' vs '.join(stems)}{export.suffix}"
            save = partial(self._save, record.id, export.stem == "Redline", self._inputs)
            choose_target(self.window(), self._context.memory, name, FORMATS[export.suffix], save)

    def _save(self, run: str, is_redline: bool, inputs: Sequence[Path], path: Path) -> None:
        context = self._context

        def write(job: Job) -> list[str]:
            from ui.printer import print_pdf  # only a report needs Qt's printing

            if any(_is_same(path, other) for other in inputs):
                raise InputError(f"{path.name} is a file that you compared, and stays as it is. Choose another name.")
            if is_redline:
                return context.service.export_redline(run, path, print_pdf)
            context.service.export(run, path, print_pdf)
            return []

        def report(remarks: list[str]) -> None:
            offer = ("Open it", partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path)))
            context.messages.tell("\n".join([f"Saved as {path}", *remarks]), offer, "warn" if remarks else "plain")

        context.messages.tell(f"Saving {path.name}…")
        context.jobs.start(write, report, context.complain)


def _is_same(path: Path, other: Path) -> bool:
    try:
        return path.samefile(other)
    except OSError:
        return False
