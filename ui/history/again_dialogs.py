"""A replay's verdicts side by side, and the list of runs that wait for a model."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from pipelines.chain.record import STEP_NAMES, StepName
from pipelines.language.words import tr
from pipelines.values.text import counted, shorten
from storage.store import Listing
from ui.history.listed import outcome_words, run_words
from ui.history.tool import size_within_screen
from ui.match.grid import Column, Grid, GridRow
from ui.parts.dialogs import ChoiceDialog
from ui.parts.message_bar import announce
from ui.parts.widgets import STRETCH, ShortLabel, button, column, frame, label, row, set_look
from ui.words import OUTCOMES, for_window, moment, task_name

if TYPE_CHECKING:
    from pipelines.service.again.verdicts import Pair, Replay

MOST_NOTES = 5
_MARGINS = (18, 16, 18, 16)
_HEADS = {"agree": ("✓", "good"), "differ": ("!", "bad"), "cannot": ("?", "warn")}


class ReplayDialog(QDialog):
    """Closing it cancels a replay that is still going."""

    def __init__(self, parent: QWidget, run: Listing) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Replay"))
        about = ShortLabel("muted")
        about.setText(f"{run_words(run)}: {run.title}")
        self.words, self.notes = label(tr("Replaying…"), "strong", wrap=True), label(look="muted", wrap=True)
        self._banner = frame(row(self.words, margins=(12, 8, 8, 8)), "plain")
        columns = _columns({"Verdict": 0, "Then": 28, "Now": 28, "Agree?": 12})
        self.grid = Grid[int]("Verdicts then and now", columns, "")
        self._card = frame(column(self.grid, margins=(1, 1, 1, 1)), "card")
        self.done_button = button(tr("Cancel"), self.reject)
        parts = (label(tr("Replay"), "headline"), about, self._banner, self._card, self.notes)
        layout = column(*parts, row(STRETCH, self.done_button), gap=10, margins=_MARGINS)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        size_within_screen(self, 1120, 600)

    def show_step(self, step: StepName) -> None:
        self.words.setText(tr(f"Replaying step {STEP_NAMES.index(step) + 1} of {len(STEP_NAMES)}: {step}…"))

    def show_replay(self, found: Replay) -> None:
        if not found.verdicts:
            self.show_problem(found.words)
            return
        self._conclude(found.status, found.words)
        self.grid.show_rows([_verdict_row(number, pair) for number, pair in enumerate(found.verdicts)])
        notes = [
            *map(tr, found.notes),
            *(f"{tr('No stored reply:')} {shorten(item, 150)}" for item in found.unanswered),
        ]
        more = [tr(f"And {len(notes) - MOST_NOTES:,} more: `tickclause replay {found.run}` lists them.")]
        self.notes.setText("\n".join([tr(found.sources), *notes[:MOST_NOTES], *more * (len(notes) > MOST_NOTES)]))
        self.grid.setFocus()

    def show_problem(self, sentence: str) -> None:
        self._conclude("cannot", for_window(sentence))
        self._card.hide()
        self.notes.hide()
        self.resize(640, self.heightForWidth(640))

    def _conclude(self, status: str, words: str) -> None:
        (sign, look), words = _HEADS[status], tr(words)
        self.words.setText(f"{sign}  {words}")
        set_look(self._banner, look)
        self.done_button.setText(tr("Close"))
        self.done_button.setAccessibleName(tr("Close"))
        announce(self, words)


class QueueDialog(QDialog):
    run_wanted = Signal(str, str)
    reread_wanted = Signal(str)
    left = Signal(object)  # the runs' ids, or None for all

    def __init__(self, parent: QWidget, runs: list[Listing], count: int, has_model: bool) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Runs made without the model"))
        self._runs, self._count = runs, count
        about = "Reading one again makes a new run, with your corrections and decisions. The old run stays as it is."
        about += f" These are the oldest {len(runs):,} of {count:,}." * (count > len(runs))
        columns = _columns({"When": 22, "Task": 19, "Documents": 0, "Outcome": 17})
        self.grid = Grid[Listing]("Runs made without the model", columns, "No run is waiting.")
        self.read = button(tr("Read it again"), self._read, "primary")
        self.read.setEnabled(has_model)
        self.leave = button(tr("Take it off this list"), self._leave)
        self.leave_all = button(tr("Take all off…"), self._ask_to_leave_all)
        opening = button(tr("Open"), self._open)
        buttons = row(self.leave, self.leave_all, STRETCH, opening, self.read, button(tr("Close"), self.reject))
        card = frame(column(self.grid, margins=(1, 1, 1, 1)), "card")
        layout = column(
            label(self.windowTitle(), "headline"), label(tr(about), wrap=True), card, buttons, gap=10, margins=_MARGINS
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)
        opening.setDefault(True)  # or Enter would take a run off the list
        size_within_screen(self, 900, 480)
        self.grid.view.activated.connect(self._open)
        self.ensurePolished()  # or the rows keep the height that they had without the style sheet
        self._fill()
        self.grid.setFocus()

    def _fill(self) -> None:
        self.grid.show_rows([_waiting_row(run) for run in self._runs])

    def _open(self) -> None:
        if run := self.grid.current:
            self.accept()
            self.run_wanted.emit(run.id, run.task)

    def _read(self) -> None:
        if run := self.grid.current:
            self.accept()
            self.reread_wanted.emit(run.id)

    def _leave(self) -> None:
        if run := self.grid.current:
            self.left.emit([run.id])
            self._runs.remove(run)
            self._count -= 1
            self._fill()
        if not self._runs:
            self.accept()

    def _ask_to_leave_all(self) -> None:
        def leave() -> None:
            self.left.emit(None)
            self.accept()

        title = f"Take {counted(self._count, 'run')} off this list?"
        ChoiceDialog(self, title, "They stay in the history as they were read.", {"Take them off": leave}).open()


def _columns(widths: dict[str, int]) -> list[Column]:
    return [Column(tr(heading, "history"), figures) for heading, figures in widths.items()]


def _verdict_row(number: int, pair: Pair) -> GridRow[int]:
    rule, _, title = pair.about.partition(" ")
    about = f"{rule} {tr(title)}" if re.fullmatch(r"[A-Z]+-\d+", rule) else tr(pair.about, "history")
    sign, word, tone = ("✓", "Same", "good") if pair.agrees else ("!", "Differs", "bad")
    return GridRow(number, (about, _verdict(pair.then), _verdict(pair.now), f"{sign} {tr(word, 'verdict')}"), tone)


def _verdict(words: str | None) -> str:
    """As in "failed, high, 220.00" or "hold (price, quantity), 220.00 at risk"."""
    return "".join(tr(phrase, "verdict") for phrase in re.split(r"(, | \(|\))", words or "none"))


def _waiting_row(run: Listing) -> GridRow[Listing]:
    cells = (moment(run.started), tr(task_name(run.task)), run.title, outcome_words(run.outcome))
    return GridRow(run, cells, OUTCOMES[run.outcome][2])
