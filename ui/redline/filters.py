"""The controls that narrow and order the list of changes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPushButton

from pipelines.chain.record import Decision
from pipelines.language.words import tr
from ui.memory import Memory
from ui.parts.widgets import STRETCH, add_menu, button, give_key, literal, row, tip
from ui.redline.entries import APART, RANKS, WORDING, Entry, Filter, is_marked

_HIGH = frozenset({"high"})
_ORDERS = {"place": "In the contract's order", "rank": "Highest rank first"}


class Filters(QFrame):
    """The filter is not remembered: one left on from another contract would hide changes."""

    changed = Signal()

    def __init__(self, memory: Memory) -> None:
        super().__init__()
        self.filter, self._memory = Filter(), memory
        self._entries: Sequence[Entry] = ()
        self.high = _chip("Only high", lambda: self._set(ranks=frozenset(RANKS) if self._is_high else _HIGH))
        self.untracked = _chip("Only not tracked", lambda: self._set(only_untracked=not self.filter.only_untracked))
        self.unmarked = _chip("Only unmarked", lambda: self._set(only_unmarked=not self.filter.only_unmarked))
        self.more = button(tr("Filter ▾"), look="link", name=tr("Filter and order the changes"))
        give_key(self.more, "Ctrl+D")
        add_menu(self.more).aboutToShow.connect(self._fill_menu)
        self.setProperty("look", "head")
        self.setLayout(row(self.high, self.untracked, self.unmarked, STRETCH, gap=5, margins=(10, 5, 4, 6)))

    @property
    def is_by_rank(self) -> bool:
        return self._memory.text("redline/order") == "rank"

    @property
    def _is_high(self) -> bool:
        return self.filter.ranks == _HIGH

    def use(self, chosen: Filter) -> None:
        self.filter = chosen
        self.changed.emit()

    def show_counts(self, entries: Sequence[Entry], marks: dict[str, Decision]) -> None:
        self._entries = entries
        wording = [entry for entry in entries if entry.is_wording]
        high = sum(entry.badge[0] == "High" for entry in wording)
        untracked = sum(entry.is_untracked for entry in wording)
        unmarked = sum(not is_marked(marks.get(entry.id)) for entry in entries if not entry.is_apart)
        for chip, words, count, is_on in (
            (self.high, "High", high, self._is_high),
            (self.untracked, "Not tracked", untracked, self.filter.only_untracked),
            (self.unmarked, "Unmarked", unmarked, self.filter.only_unmarked),
        ):
            chip.setText(f"{tr(words)} {count:,}")
            chip.setChecked(is_on)
        self.untracked.setVisible(any(entry.change and entry.change.tracked is not None for entry in wording))

    def _set(self, **changes: frozenset[str] | bool) -> None:
        self.use(replace(self.filter, **changes))  # type: ignore[arg-type]

    def _order(self, order: str) -> None:
        self._memory.keep("redline/order", order)
        self.changed.emit()

    def _fill_menu(self) -> None:
        menu, now = self.more.menu(), self.filter
        changes = [entry.change for entry in self._entries if entry.change]
        menu.clear()
        for chip in (self.untracked, self.unmarked):
            if not chip.isHidden():
                self._add(chip.accessibleName(), chip.isChecked(), chip.click)
        menu.addSeparator()
        for rank in RANKS:
            count = sum(entry.badge[0] == rank.capitalize() for entry in self._entries)
            toggle = partial(self._set, ranks=now.ranks ^ {rank})
            self._add(f"{tr(rank.capitalize())} ({count:,})", rank in now.ranks, toggle)
        for group in (WORDING, APART):
            menu.addSeparator()
            for kind, words in group.items():
                count = sum(change.type == kind for change in changes)
                toggle = partial(self._set, types=now.types ^ {kind})
                self._add(f"{tr(words, 'filter')} ({count:,})", kind in now.types, toggle)
        menu.addSeparator()
        for order, words in _ORDERS.items():
            self._add(tr(words), (order == "rank") == self.is_by_rank, partial(self._order, order))

    def _add(self, words: str, is_on: bool, chosen: Callable[[], None]) -> None:
        action = self.more.menu().addAction(literal(words))
        action.setCheckable(True)
        action.setChecked(is_on)
        action.triggered.connect(lambda: chosen())


def _chip(name: str, pressed: Callable[[], object]) -> QPushButton:
    made = button("", pressed, "chip", tr(name))
    made.setCheckable(True)
    made.setToolTip(tip(tr(name)))
    return made
