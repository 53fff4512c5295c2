"""Asks for an export's count and head, and for the runs of an audit pack."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDateEdit,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QRadioButton,
    QSpinBox,
    QStackedLayout,
    QWidget,
)

from pipelines.chain.task_names import task_name
from pipelines.language.words import language, tr
from pipelines.service.auditing.sampling import MOST_RUNS, USUAL_SIZE, Sample
from pipelines.service.audits import IN_THE_CLEAR
from pipelines.values.text import one_line
from storage.audit import Stamp
from storage.store import Listing
from ui.context import Context
from ui.history.tool import size_within_screen
from ui.parts.dialogs import Form, choose_files, file_kinds
from ui.parts.widgets import STRETCH, button, frame, label, row
from ui.words import moment

_RUN = Qt.ItemDataRole.UserRole
_EXPORTS = (".pdf", ".docx", ".xlsx", ".html", ".md", ".zip")
_AGAINST = (
    "Each export states how many records the log had, and its head hash. "
    "Holding the log against them shows whether its end was removed, or all of it rewritten."
)
_PACK = "One ZIP file with the runs' reports, documents and decisions, and the log, which an auditor can check alone."


class AgainstForm(Form):
    def __init__(self, parent: QWidget, context: Context) -> None:
        records, head = QLineEdit(), QLineEdit()
        choose = button(tr("Read them from an exported file…"), self._choose)
        fields = _fields({"Record count": records, "Head hash": head})
        super().__init__(parent, "Verify against an export", _AGAINST, "Verify", frame(row(choose, STRETCH)), fields)
        self._context, self.records, self.head, self.choose = context, records, head, choose
        width = head.fontMetrics().horizontalAdvance("0" * 86)  # a whole hash, and its label
        size_within_screen(self, width, self.heightForWidth(width))
        choose.setFocus()

    def _choose(self) -> None:
        kinds, mode = file_kinds("Exports", _EXPORTS), QFileDialog.FileMode.ExistingFile
        choose_files(self, self._context.memory, "Choose an export", kinds, mode, self._read)

    def _read(self, paths: list[Path]) -> None:
        service = self._context.service
        job = self._context.jobs.start(lambda job: service.stamp_in(paths[0], job.cancel), self._fill, self.refuse)
        self.finished.connect(lambda: job.drop())

    def _fill(self, stamp: Stamp) -> None:
        self.records.setText(str(stamp.records))
        self.head.setText(stamp.head)
        self.problem.hide()
        self.submit.setFocus()


class PackForm(Form):
    def __init__(self, parent: QWidget, context: Context, tasks: Sequence[str], listed: Sequence[Listing]) -> None:
        """The first of `listed` is ticked."""
        random, named = QRadioButton(tr("A random sample")), QRadioButton(tr("Runs that I choose"))
        size, seed, task, runs = QSpinBox(), QLineEdit(), QComboBox(), _ticking(listed)
        size.setRange(1, MOST_RUNS)
        size.setValue(USUAL_SIZE)
        seed.setPlaceholderText(tr("The auditor's own number. If empty, one is made up."))
        for name in ("", *tasks):
            task.addItem(tr(task_name(name) or "All tasks"), name)
        is_limited, today = QCheckBox(tr("Only from")), QDate.currentDate()
        since, until = _day("First day", today.addMonths(-3), is_limited), _day("Last day", today, is_limited)
        period = frame(row(is_limited, since, label(tr("to", "period")), until, STRETCH))
        drawing = _fields({"How many runs": size, "Task": task, "Period": period, "Seed": seed})
        ways = QStackedLayout(holder := QWidget())
        ways.addWidget(drawing)
        ways.addWidget(runs)
        named.toggled.connect(ways.setCurrentIndex)
        random.setChecked(True)
        parts = (frame(row(random, named, STRETCH, gap=24)), holder, label(f"! {tr(IN_THE_CLEAR)}", "strong", True))
        super().__init__(parent, "Export an audit pack", _PACK, "Save…", *parts)
        self._service, self.named, self.runs, self.count, self.seed = context.service, named, runs, size, seed
        self.task, self.is_limited, self.days = task, is_limited, (since, until)
        self.setMinimumWidth(620)
        random.setFocus()

    def wanted(self) -> Callable[[], Sample]:
        """To be called outside the window's thread."""
        if self.named.isChecked():
            items = (self.runs.item(index) for index in range(self.runs.count()))
            ticked = [item.data(_RUN) for item in items if item.checkState() == Qt.CheckState.Checked]
            return partial(self._service.chosen_runs, ticked)
        since, until = (cast(date, day.date().toPython()) if self.is_limited.isChecked() else None for day in self.days)
        return partial(
            self._service.sample_runs, self.count.value(), self.seed.text(), self.task.currentData(), since, until
        )


def _fields(named: dict[str, QWidget]) -> QWidget:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    for name, field in named.items():
        field.setAccessibleName(tr(name, "audit"))
        layout.addRow(label(field.accessibleName()), field)
    return frame(layout)


def _ticking(listed: Sequence[Listing]) -> QListWidget:
    made = QListWidget()
    made.setAccessibleName(tr("Runs to pack"))
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    for run in listed:
        item = QListWidgetItem(one_line(f"{moment(run.started)} · {tr(task_name(run.task))} · {run.title}"), made)
        item.setData(_RUN, run.id)
        item.setCheckState(Qt.CheckState.Checked if run is listed[0] else Qt.CheckState.Unchecked)
    return made


def _day(name: str, day: QDate, switch: QCheckBox) -> QDateEdit:
    made = QDateEdit(day)
    made.setAccessibleName(tr(name))
    made.setLocale(QLocale(language()))
    made.setDisplayFormat(tr("d MMM yyyy", "format"))
    made.setCalendarPopup(True)
    made.setMinimumHeight(made.fontMetrics().height() + 14)  # as the other fields
    made.setEnabled(False)
    switch.toggled.connect(made.setEnabled)
    return made
