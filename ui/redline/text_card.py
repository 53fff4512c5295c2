"""The contract's text with its tools: the two views, the outline, the search and the overview."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from pipelines.contracts.redline.marked import NEW, OLD
from pipelines.language.words import tr
from ui.memory import Memory
from ui.parts.tabs import Tab, Tabs
from ui.parts.widgets import ShortLabel, button, column, frame, head, row, shortcut, tip
from ui.redline.bands import Bands
from ui.redline.canvas import LEFT_PAD
from ui.redline.entries import Entry
from ui.redline.overview import WIDTH, Overview
from ui.redline.phrases import captioned
from ui.redline.prose import BOTH, Stretch
from ui.redline.reader import Reader
from ui.redline.reader_card import ReaderCard

VIEWS = {"side by side": (OLD, NEW), "redline": (BOTH,)}


class TextCard(ReaderCard):
    picked = Signal(object)  # an Entry, from the overview

    def __init__(self, memory: Memory) -> None:
        super().__init__(memory, Reader())
        self._end = 0  # which of the entry's stretches was gone to
        self.overview, self.views = Overview(), Tabs("View")
        self.views.set_tabs([Tab("Side by side"), Tab("One redline")])
        for index in range(len(VIEWS)):
            self.views.setTabToolTip(index, tip(tr("Switch the view (Ctrl+R)")))
        self.other_end = button(tr("Other end of the move"), self.cross, "link")
        self.other_end.setToolTip(tip(tr("Go to the other end of the move (M)")))
        self.names = [ShortLabel("muted"), ShortLabel("muted")]
        halves = row(*self.names, gap=LEFT_PAD, margins=(LEFT_PAD, 3, WIDTH + 11, 4))
        for side in (OLD, NEW):
            halves.setStretch(side, 1)
        self._names = frame(halves, "head")
        top = head(self.views, self.other_end, self.outliner, self.finder, left=4)
        text = row(self.reader, self.overview, gap=0, margins=(1, 0, 1, 3))
        self.setLayout(column(top, self.search, self._names, text, gap=0))
        self.views.setCurrentIndex(int(memory.text("redline/view") == "redline"))
        self._show_view()
        self._connect()

    def show_bands(self, bands: Bands | None, names: Sequence[str]) -> None:
        self.reader.show_bands(bands)
        for each, role, name in zip(self.names, ("Earlier version", "New version"), names, strict=True):
            each.setText(captioned(tr(role), name))
        for tool in (self.outliner, self.finder):
            tool.setEnabled(bands is not None)
        self.search.shut()
        self.show_entry(None)

    def show_ticks(self, entries: Sequence[Entry]) -> None:
        bands = self.reader.bands
        placed = [entry for entry in entries if entry.stretches]
        self.overview.show_ticks([(bands.depth(*entry.stretches[-1][:2]), entry) for entry in placed] if bands else [])

    def show_entry(self, entry: Entry | None, scrolls: bool = True) -> None:
        self.reader.chosen = entry.stretches if entry else ()
        self.other_end.setVisible(bool(entry and entry.change and entry.change.type == "move"))
        self.overview.show_chosen(None)
        self.reader.viewport().update()
        self.go_to_end(-1, scrolls)

    def go_to_end(self, end: int, scrolls: bool = True) -> None:
        if self.reader.bands and self.reader.chosen:
            self._end = end % len(self.reader.chosen)
            wanted = self.reader.chosen[self._end]
            self.overview.show_chosen(self.reader.bands.depth(wanted.side, wanted.start))
            if scrolls:
                self.reader.reveal(wanted)

    def cross(self) -> None:
        """To the end of a move that is out of view or, with both in view, to the one not gone to last."""
        if not self.other_end.isHidden():
            seen = [self._is_in_view(end) for end in self.reader.chosen]
            self.go_to_end(seen.index(False) if seen.count(False) == 1 else self._end + 1)

    def _connect(self) -> None:
        reader = self.reader
        self.views.currentChanged.connect(self._show_view)
        self.overview.picked.connect(self.picked)
        self.overview.dragged.connect(reader.go_to_depth)
        reader.scrolled.connect(lambda: self.overview.show_seen(*reader.depths()))
        shortcut(self, "Ctrl+R", lambda: self.views.setCurrentIndex(1 - self.views.currentIndex()))

    def _is_in_view(self, wanted: Stretch) -> bool:
        bands = self.reader.bands
        return bands is not None and bands.at(wanted.side, wanted.start) in dict(self.reader.in_view())

    def _show_view(self) -> None:
        view, columns = list(VIEWS.items())[self.views.currentIndex()]
        was_seen = bool(self.reader.chosen) and self._is_in_view(self.reader.chosen[self._end])
        if view != self._memory.text("redline/view", next(iter(VIEWS))):
            self._memory.keep("redline/view", view)
        self._names.setVisible(len(columns) > 1)
        self.reader.set_columns(columns)
        self.go_to_end(self._end, was_seen)
        self.search.search()
