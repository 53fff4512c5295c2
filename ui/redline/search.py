"""Finds words in a contract, or in both its versions."""

import bisect
import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QLineEdit

from pipelines.contracts.redline.marked import NEW, OLD
from pipelines.language.words import tr
from pipelines.values.text import is_chinese
from ui.parts.message_bar import announce
from ui.parts.widgets import ShortLabel, button, row, shortcut, tip
from ui.redline.bands import Bands
from ui.redline.prose import BOTH, Stretch
from ui.redline.reader import Reader

TYPING_MILLISECONDS = 150
_ALIKE = {letter: f"[{re.escape(group)}]" for group in ("'‘’", '"“”„', "-‐‑–—") for letter in group}


def find(bands: Bands, query: str, is_redline: bool) -> list[list[Stretch]]:
    """For each version, in order. The redline shows words of the earlier one only where they were taken out."""
    words = ("".join(_ALIKE.get(letter) or re.escape(letter) for letter in word) for word in query.split())
    if not (pattern := r"\s+".join(words)):
        return [[], []]
    hits = [
        [Stretch(side, *found.span()) for found in re.finditer(pattern, document.text, re.IGNORECASE)]
        for side, document in enumerate(bands.marked.documents)
    ]
    if is_redline:
        changes = bands.marked.changes
        gone = sorted((item.old.start, item.old.end) for item in changes if item.old and item.type != "format")
        hits[OLD] = [hit for hit in hits[OLD] if _touches(gone, hit)]
    return hits


def _touches(spans: Sequence[tuple[int, int]], hit: Stretch) -> bool:
    last = bisect.bisect_left(spans, (hit.end, 0)) - 1
    return last >= 0 and spans[last][1] > hit.start


class SearchBar(QFrame):
    closed = Signal()

    def __init__(self, reader: Reader, searched: str = "both versions") -> None:
        super().__init__()
        self._reader = reader
        self._hits: list[tuple[int, Stretch]] = []  # with their bands, in reading order
        self._at, self._sought = 0, ""
        self.field, self.count = QLineEdit(), ShortLabel("muted")
        self.field.setAccessibleName(tr(f"Find in {searched}"))
        self.field.setPlaceholderText(tr(f"Find in {searched}"))
        self.field.setAcceptDrops(False)
        previous = button("↑", partial(self.step, -1), "mark", tr("Previous match"))
        following = button("↓", partial(self.step, 1), "mark", tr("Next match"))
        previous.setToolTip(tip(tr("Previous match (Shift+F3)")))
        following.setToolTip(tip(tr("Next match (F3)")))
        close = button(tr("Close"), self.shut, "link", tr("Close the search"))
        layout = row(self.field, previous, following, self.count, close, gap=6, margins=(10, 4, 8, 5))
        layout.setStretch(0, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.setProperty("look", "head")
        self._typing = QTimer(self, singleShot=True, interval=TYPING_MILLISECONDS)
        self._typing.timeout.connect(self._search_typed)
        self.field.textChanged.connect(lambda: self._typing.start())
        self.field.returnPressed.connect(partial(self.step, 1))
        shortcut(self.field, "Shift+Return", partial(self.step, -1), needs_focus=True)
        self.hide()

    def open(self) -> None:
        if self.isHidden():
            self.show()
            self.search()
        self.field.setFocus()
        self.field.selectAll()

    def shut(self) -> None:
        if not self.isHidden():
            self.closed.emit()
            self.hide()
            self.search()

    def search(self, is_cleared: bool = False) -> None:
        """Begins at the part in view."""
        self._typing.stop()
        reader, query = self._reader, "" if is_cleared or self.isHidden() else self.field.text()
        self._hits, reader.hits, self._sought = [], ((), ()), query
        if bands := reader.bands:
            reader.hits = find(bands, query, BOTH in reader.columns)
            self._hits = sorted((bands.at(hit.side, hit.start), hit) for side in reader.hits for hit in side)
        self._show(bisect.bisect_left(self._hits, reader.top.band, key=lambda hit: hit[0]))

    def step(self, by: int) -> None:
        if self.isHidden():
            self.open()
        elif self._sought != self.field.text():
            self.search()
        else:
            self._show(self._at + by)

    def _search_typed(self) -> None:
        """One letter is found everywhere, and slowly, so it waits for Enter."""
        typed = self.field.text().strip()
        self.search(is_cleared=len(typed) == 1 and not is_chinese(typed))

    def _show(self, at: int) -> None:
        reader = self._reader
        reader.hit = None
        words = tr("Not found") if self._sought.strip() else ""
        if self._hits:
            self._at = at % len(self._hits)
            reader.hit = self._hits[self._at][1]
            reader.reveal(reader.hit)
            old = "in deleted text" if BOTH in reader.columns else "in the earlier version"
            sides = f"{len(reader.hits[OLD]):,} {old}, {len(reader.hits[NEW]):,} in the new"
            words = tr(f"{self._at + 1:,} of {len(self._hits):,}")
            words += "" if reader.bands and reader.bands.is_single else f" · {tr(sides)}"
        self.count.setText(words)
        reader.viewport().update()
        if words and self.isVisible():
            announce(self, words)
