"""The changes: their filters, their list, and the box in which each is marked."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from pipelines.language.words import tr
from ui.memory import Memory
from ui.parts.widgets import STRETCH, ShortLabel, button, column, frame, head, label, row, stack, tip
from ui.redline.change_list import ChangeList
from ui.redline.entries import EVERYTHING, Entry, Filter, hidden_words
from ui.redline.filters import Filters
from ui.redline.opened import OpenRedline
from ui.redline.review_box import REASON_LINES, ReviewBox

ROOMY_LINES = 26


class ChangesCard(QFrame):
    picked = Signal(object)  # an Entry, or None
    listed = Signal(object)  # the Entries that pass the filter

    def __init__(self, memory: Memory) -> None:
        super().__init__()
        self._all: list[Entry] = []
        self._is_low = False
        self._stray: Entry | None = None  # listed only because it is the chosen one
        self.filters, self.list, self.box = Filters(memory), ChangeList(), ReviewBox()
        self.previous = button("↑", partial(self.step, -1), "mark", tr("Previous change"))
        self.next = button("↓", partial(self.step, 1), "mark", tr("Next change"))
        self.previous.setToolTip(tip(tr("Previous change (P, or Alt+Up)")))
        self.next.setToolTip(tip(tr("Next change (N, or Alt+Down)")))
        self.position, self.hidden, self._nothing = ShortLabel("muted"), ShortLabel("muted"), label("", "muted", True)
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.show_all = button(tr("Show all"), partial(self.filters.use, EVERYTHING), "link")
        self._hidden_line = frame(row(self.hidden, STRETCH, self.show_all, margins=(12, 1, 6, 0)), "foot")
        body = QFrame()  # of its own, or the list would come first for Tab
        self._body = stack(body, self.list, self._nothing)
        body.setLayout(self._body)
        top = head(label(tr("Changes"), "strong"), self.position, STRETCH, self.filters.more, self.previous, self.next)
        layout = column(top, self.filters, body, self._hidden_line, self.box, gap=0)
        layout.setStretch(2, 1)
        self.setProperty("look", "card")
        self.setLayout(layout)
        self.setMinimumWidth(self.fontMetrics().height() * 21)
        self.filters.changed.connect(self._refilter)
        self.list.picked.connect(self._pick)
        self.box.note.returnPressed.connect(self.list.setFocus)
        # Not at once: the list must not shift under a click that is still going on.
        self._tidying = QTimer(self, singleShot=True, interval=250)
        self._tidying.timeout.connect(lambda: self._fill(self.list.current()))

    def show_run(self, run: OpenRedline | None) -> None:
        self.box.show_entry(None, None)
        model = self.list.changes
        model.load([])
        self._all, model.documents, model.marks = (run.entries, run.documents, run.marks) if run else ([], (), {})
        has_wording = any(entry.is_wording for entry in self._all)
        self.filters.use(Filter() if has_wording else EVERYTHING)
        if run is None:
            self._nothing.setText("")

    def choose(self, entry: Entry) -> None:
        """Even one that the filter hides."""
        if entry not in self.list.changes.entries:
            self._fill(entry)
        with QSignalBlocker(self.list):
            self.list.setCurrentIndex(self.list.changes.index(self.list.changes.entries.index(entry), 0))
        self._show_current()

    def step(self, by: int) -> None:
        if count := self.list.changes.rowCount():
            self.list.setCurrentIndex(self.list.changes.index((self.list.currentIndex().row() + by) % count, 0))
            if count == 1:
                self._pick()

    def show_marks(self) -> None:
        self.filters.show_counts(self._all, self.list.changes.marks)
        self.list.doItemsLayout()
        if (entry := self.list.current()) and not self._passes(entry):
            self._stray = entry
        self._show_current()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a low screen the list needs the room. The menu of filters has all that the chips do."""
        if (is_low := self.height() < ROOMY_LINES * self.fontMetrics().height()) != self._is_low:
            self._is_low = is_low
            self.box.give_reason(REASON_LINES - is_low)
            self.filters.setVisible(bool(self._all) and not is_low)

    def _passes(self, entry: Entry) -> bool:
        return self.filters.filter.passes(entry, self.list.changes.marks.get(entry.id))

    def _refilter(self) -> None:
        before = self.list.current()
        self._fill(before if before and self._passes(before) else None)
        self.list.scrollTo(self.list.currentIndex())
        if self.list.current() is not before:
            self.picked.emit(self.list.current())

    def _fill(self, chosen: Entry | None) -> None:
        model, bar = self.list.changes, self.list.verticalScrollBar()
        shown = [entry for entry in self._all if entry is chosen or self._passes(entry)]
        hidden = [entry for entry in self._all if entry is not chosen and not self._passes(entry)]
        if self.filters.is_by_rank:
            shown.sort(key=lambda entry: entry.weight)
        self._stray = chosen if chosen and not self._passes(chosen) else None
        scrolled = bar.value()
        with QSignalBlocker(self.list):
            model.load(shown)
            self.list.doItemsLayout()
            bar.setValue(scrolled)
            self.list.setCurrentIndex(model.index(shown.index(chosen) if chosen else 0, 0))
        self.filters.show_counts(self._all, model.marks)
        self.hidden.setText(hidden_words(hidden))
        self._hidden_line.setVisible(bool(hidden))
        self._nothing.setText(
            tr("No change passes the filter.") if self._all else tr("The two versions read the same.")
        )
        self._body.setCurrentIndex(0 if shown else 1)
        self.filters.setVisible(bool(self._all) and not self._is_low)
        for part in (self.filters.more, self.previous, self.next):
            part.setVisible(bool(self._all))
        self.box.setVisible(bool(shown))
        self._show_current()
        self.listed.emit(shown)

    def _pick(self) -> None:
        self._show_current()
        self.picked.emit(self.list.current())

    def _show_current(self) -> None:
        entry, model = self.list.current(), self.list.changes
        self.box.show_entry(entry, model.marks.get(entry.id) if entry else None)
        self.position.setText(tr(f"{self.list.currentIndex().row() + 1:,} of {model.rowCount():,}") if entry else "")
        if self._stray and self._stray is not entry:
            self._tidying.start()
