"""A redline: the text, the changes and the steps, kept pointing at the same change."""

import gc
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from pipelines.chain.evidence import Evidence
from pipelines.chain.record import Decision, Standing
from pipelines.language.words import tr
from ui.context import Context
from ui.parts.message_bar import announce
from ui.parts.steps_panel import StepsPanel
from ui.parts.widgets import column, focus_next, shortcut, splitter
from ui.redline.changes_card import ChangesCard
from ui.redline.entries import Entry, in_words, mark_words
from ui.redline.opened import OpenRedline
from ui.redline.prose import Stretch
from ui.redline.review_box import BUTTONS
from ui.redline.text_card import TextCard


class RedlineView(QWidget):
    marked = Signal(object)  # the OpenRedline, with its new mark

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, memory = context, context.memory
        self.run: OpenRedline | None = None
        self.text, self.changes, self.steps = TextCard(memory), ChangesCard(memory), StepsPanel()
        upper = splitter(Qt.Orientation.Horizontal, {self.text: 71, self.changes: 29})
        whole = splitter(Qt.Orientation.Vertical, {upper: 75, self.steps: 25})
        self.setLayout(column(whole))
        memory.follow("redline/upper", upper)
        memory.follow("redline/whole", whole)
        self.steps.keep_fold(memory, "redline/steps", "folded")
        self._connect()
        self._give_keys()

    def begin(self, names: Sequence[str]) -> None:
        """Empty everything for a run that is about to start."""
        self._show(None, names)
        self.steps.begin()

    def show_run(self, run: OpenRedline) -> None:
        self._show(run, [document.name for document in run.record.documents])
        self.steps.show_steps(run.record.steps)
        gc.freeze()  # a collection that walked a long contract would stall scrolling for a tenth of a second

    def keep_note(self) -> None:
        """Send the note that is being typed to the history."""
        self.changes.box.keep_note()

    def hideEvent(self, event: QHideEvent) -> None:
        self.keep_note()

    def _show(self, run: OpenRedline | None, names: Sequence[str]) -> None:
        self.keep_note()
        gc.unfreeze()
        self.run = run
        self.changes.setHidden(run is not None and run.bands is None)
        self.text.show_bands(run.bands if run else None, names)
        self.changes.show_run(run if run and run.bands else None)

    def _connect(self) -> None:
        self.changes.picked.connect(self._show_entry)
        self.changes.listed.connect(self.text.show_ticks)
        self.changes.box.marked.connect(self._mark)
        self.changes.box.why.clicked.connect(self._explain)
        self.changes.list.doubleClicked.connect(self._write_note)
        self.text.picked.connect(self._choose)
        self.text.reader.clicked.connect(self._click)
        self.text.reader.followed.connect(self._follow)
        self.steps.output.quoted.connect(self._show_evidence)

    def _give_keys(self) -> None:
        changes, reader = self.changes, self.text.reader
        letters = {BUTTONS[mark][1]: each.click for mark, each in changes.box.buttons.items()}
        letters |= {"N": changes.next.click, "P": changes.previous.click, "M": self.text.cross, "W": self._explain}
        letters |= {"Return": self._write_note, "Enter": self._write_note}
        for owner in (changes.list, reader):
            for key, pressed in letters.items():
                shortcut(owner, key, pressed, needs_focus=True)
        shortcut(changes.list, "Ctrl+C", reader.copy, needs_focus=True)
        shortcut(self, "Alt+Down", changes.next.click)
        shortcut(self, "Alt+Up", changes.previous.click)
        shortcut(self, "F6", lambda: focus_next([reader, changes.list, changes.box.note, self.steps.strip]))
        self.steps.give_keys(self)

    def _show_entry(self, entry: Entry | None, scrolls: bool = True) -> None:
        self.text.reader.selection = None
        self.text.show_entry(entry, scrolls)
        if self.run and entry:
            words = in_words(entry, self.run.documents, self.run.marks.get(entry.id))
            self.text.reader.setAccessibleDescription(words)
            if not self.changes.list.hasFocus():
                announce(self, words)
            if entry.finding:
                self.steps.reveal(entry.finding.working)

    def _choose(self, entry: Entry, scrolls: bool = True) -> None:
        self.changes.choose(entry)
        self._show_entry(entry, scrolls)

    def _click(self, change: int) -> None:
        if run := self.run:
            assert run.bands
            # The points to check come before the changes.
            self._choose(run.entries[change - len(run.bands.marked.changes)], scrolls=False)

    def _follow(self, change: int, side: int) -> None:
        self._click(change)
        self.text.go_to_end(side)

    def _show_evidence(self, evidence: Evidence) -> None:
        self.text.reader.reveal(Stretch(evidence.document, evidence.start, evidence.end))

    def _explain(self) -> None:
        if (entry := self.changes.list.current()) and entry.finding:
            self.steps.point_at("validate", entry.finding.working)

    def _write_note(self) -> None:
        note = self.changes.box.note
        note.setFocus()
        note.end(False)

    def _mark(self, entry: Entry, mark: Standing, note: str) -> None:
        """It is shown at once, so that marking keeps up with the keys."""
        if (run := self.run) is None:
            return
        context = self._context
        shown = Decision(finding=entry.id, decision=mark, reason=note, user="", at="")

        def settle(made: Decision | None) -> None:
            if made:
                run.kept[entry.id] = made
            if run.marks.get(entry.id) is shown:
                self._put(run, entry, run.kept.get(entry.id))

        def fail(sentence: str) -> None:
            settle(None)
            lost = f" Your note was: {note}" if note else ""
            context.complain(f"The mark on “{entry.title}” was not kept. {sentence}{lost}")

        self._put(run, entry, shown)
        announce(self, mark_words(shown) or tr("Mark taken off"))
        keep = partial(context.service.mark, run.record.id, entry.id, mark, note)
        context.jobs.write(lambda job: keep(), settle, fail)

    def _put(self, run: OpenRedline, entry: Entry, mark: Decision | None) -> None:
        run.marks.pop(entry.id, None)
        if mark:
            run.marks[entry.id] = mark
        if run is self.run:
            self.changes.show_marks()
            self.marked.emit(run)
