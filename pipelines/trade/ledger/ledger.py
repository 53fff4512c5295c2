"""The ledger as it stands after all its entries."""

from collections.abc import Iterable
from typing import TypeVar

from pipelines.trade.ledger.entries import AnyEntry, Filed, Judged, Link, Mark, Remembered, Undo

Kept = TypeVar("Kept", bound=Remembered)


class Ledger:
    def __init__(self, entries: Iterable[AnyEntry] = ()) -> None:
        self.papers: dict[str, Filed] = {}  # in the order of their arrival, void ones too
        self.judged: dict[str, Judged] = {}
        self.standing: dict[str, Mark | Link | Remembered] = {}  # what people said and have not undone, oldest first
        self._about: dict[str, list[Mark | Link]] = {}
        self.add(entries)

    def add(self, entries: Iterable[AnyEntry]) -> None:
        for entry in entries:
            if isinstance(entry, Filed):
                self.papers[entry.id] = entry
            elif isinstance(entry, Judged):
                self.judged[entry.matched.id] = entry
            elif isinstance(entry, Undo):
                self.standing.pop(entry.entry, None)
            else:
                self.standing.pop(entry.id, None)  # one that replaces another goes last
                self.standing[entry.id] = entry
                if isinstance(entry, Mark | Link):
                    self._about[entry.paper] = [*self._about.get(entry.paper, []), entry]

    def extended(self, entries: Iterable[AnyEntry]) -> "Ledger":
        """A new one. This one stays as it is."""
        ledger = Ledger()
        ledger.papers, ledger.judged, ledger.standing = dict(self.papers), dict(self.judged), dict(self.standing)
        ledger._about = dict(self._about)
        ledger.add(entries)
        return ledger

    def is_marked(self, paper: str) -> bool:
        return any(isinstance(entry, Mark) for entry in self.about(paper))

    def about(self, paper: str) -> list[Mark | Link]:
        """Oldest first."""
        return [entry for entry in self._about.get(paper, []) if self.standing.get(entry.id) is entry]

    def mark(self, paper: str, mark: str) -> Mark | None:
        return next((e for e in reversed(self.about(paper)) if isinstance(e, Mark) and e.mark == mark), None)

    def link(self, paper: str) -> Link | None:
        return next((entry for entry in reversed(self.about(paper)) if isinstance(entry, Link)), None)

    def remembered(self, kind: type[Kept]) -> list[Kept]:
        """Oldest first: of two that say different things, the later one holds."""
        return [entry for entry in self.standing.values() if isinstance(entry, kind)]
