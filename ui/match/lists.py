"""Two plain lists: each order line's account, and the files that could not be read."""

from typing import Generic

from PySide6.QtWidgets import QFrame, QWidget

from pipelines.language.words import tr
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.matching.result import LineBalance
from ui.jobs import Job
from ui.match.clerk import Clerk
from ui.match.grid import Column, Grid, GridRow, Thing, search_box
from ui.match.verdicts import capital
from ui.parts.widgets import ShortLabel, column, frame, row
from ui.words import for_window

_ANY = "\0"
_BALANCE = (
    Column("Supplier"),
    Column("Order", 14),
    Column("Item"),
    Column("Unit", 7),
    *(Column(heading, 10, 0) for heading in ("Ordered", "Received", "Billed", "Credited")),
    Column("Net billed", 12, 2),
    Column("Currency", 10),
    Column("State", 20),
)


class _ListCard(QFrame, Generic[Thing]):
    def __init__(self, clerk: Clerk, about: str, grid: Grid[Thing]) -> None:
        super().__init__()
        self._clerk, self.list = clerk, grid
        self.search, words = search_box(f"{tr('Search:')} {grid.view.accessibleName()}", "Search"), ShortLabel("muted")
        words.setText(tr(about))
        tools = row(self.search, words, gap=14, margins=(8, 8, 8, 8))
        tools.setStretch(0, 1)
        tools.setStretch(1, 2)
        self.setProperty("look", "card")
        self.setLayout(column(frame(tools, "head"), self.list, gap=0, margins=(1, 0, 1, 2)))
        self.parts: list[QWidget] = [self.list.view]
        self.search.textChanged.connect(self.list.narrow)
        self.search.returnPressed.connect(self.list.setFocus)


class BalancesView(_ListCard[tuple[str, str, str]]):
    def __init__(self, clerk: Clerk) -> None:
        about = "Each order line across all runs, in the order's unit. Void documents do not count."
        empty = "Add an order, or import opening balances."
        super().__init__(clerk, about, Grid("Order lines", _BALANCE, empty))
        self._ledger: Ledger | None = None
        self._job: Job | None = None

    def refresh(self) -> None:
        ledger, context = self._clerk.books.ledger, self._clerk.context

        def show(rows: list[GridRow[tuple[str, str, str]]]) -> None:
            self._ledger = ledger
            self.list.show_rows(rows)

        if ledger is not self._ledger:
            if self._job:
                self._job.drop()
            balances = context.service.balances
            self._job = context.jobs.start(lambda job: list(map(_row, balances())), show, context.complain)


def _row(line: LineBalance) -> GridRow[tuple[str, str, str]]:
    state, tone = _state(line)
    names = (line.supplier, line.order, " ".join(dict.fromkeys((line.item, line.description))), line.unit)
    figures = (line.ordered, line.received, line.billed, line.credited, line.billed_amount - line.credited_amount)
    return GridRow(
        (line.supplier, line.order, line.item), (*names, *figures, line.currency, tr(state, "balance")), tone
    )


def _state(line: LineBalance) -> tuple[str, str]:
    billed = line.billed - line.credited
    if line.ordered is not None and billed > line.ordered:
        return "Billed above the order", "bad"
    if billed > line.received:
        return "Billed, not received", "warn"
    if billed < line.received:
        return "Received, not billed", ""
    return "Billed in full" if billed == line.ordered else "Open", ""


class UnreadView(_ListCard[str]):
    def __init__(self, clerk: Clerk) -> None:
        about = "From the last files that were added. Nothing in them is in the ledger."
        columns = (Column("File", 34), Column("Cause"))
        super().__init__(clerk, about, Grid("Files that could not be read", columns, "Every file was read.", 1))

    def refresh(self) -> None:
        unread = self._clerk.books.unread
        self.list.show_rows([GridRow(file.file, (file.file, _cause(file.file, file.problem))) for file in unread])


def _cause(file: str, problem: str) -> str:
    """The file's name has its own column, so what only repeats it goes."""
    words, start = tr(for_window(problem)), tr(f"{file} cannot be read: {_ANY}").partition(_ANY)[0]
    words = words.removeprefix(start)
    return words if words.startswith(file) else capital(words)
