"""The findings, their order, and what can be done about each."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from pipelines.chain.record import Decision, Finding
from pipelines.language.words import tr
from ui.memory import Memory
from ui.parts.findings_list import FindingsList
from ui.parts.findings_model import ORDERS
from ui.parts.widgets import STRETCH, add_choice, add_menu, button, column, frame, head, label, row, shortcut, tip


class FindingsCard(QFrame):
    picked = Signal(object)  # a Finding
    why = Signal(object)  # a Finding, or None for the checks that passed
    deciding = Signal(object, str)  # a Finding, and "accepted" or "disputed"
    correcting = Signal()

    def __init__(self, memory: Memory) -> None:
        super().__init__()
        self._memory = memory
        self._findings: Sequence[Finding] = ()
        self._decisions: Sequence[Decision] = ()
        self._passed = 0
        self.accept = button(tr("Accept…"), partial(self._decide, "accepted"), "small")
        self.dispute = button(tr("Dispute…"), partial(self._decide, "disputed"), "small")
        self.explain = button(tr("Why?"), lambda: self.why.emit(self.current()), "small")
        self.correct = button(tr("Correct…"), self.correcting.emit, "small")
        self.list = FindingsList(frame(row(self.accept, self.dispute, self.explain, self.correct, STRETCH, gap=5)))
        for key, target in (("A", self.accept), ("D", self.dispute), ("W", self.explain)):
            shortcut(self.list, key, target.click, needs_focus=True)
            target.setToolTip(tip(f"{target.accessibleName()} ({key})"))
        self._sorter = button("", look="link", name=tr("Order of the findings"))
        menu = add_menu(self._sorter)
        for order, words in ORDERS.items():
            add_choice(menu, tr(f"Sort {words}"), partial(self.sort, order))
        self._progress = label(look="muted")
        self.setProperty("look", "card")
        self.setLayout(
            column(head(label(tr("Findings"), "strong"), self._progress, STRETCH, self._sorter), self.list, gap=0)
        )
        self.setMinimumWidth(320)
        self.list.picked.connect(self._pick)
        self._fill()

    def show_findings(self, findings: Sequence[Finding], passed: int, decisions: Sequence[Decision]) -> None:
        """The finding that was chosen stays so, if it is still there."""
        self._findings, self._passed, self._decisions = findings, passed, decisions
        self._fill()

    def add_decision(self, decision: Decision) -> None:
        self._decisions = [*self._decisions, decision]
        self._fill()

    def sort(self, order: str) -> None:
        self._memory.keep("findings/order", order)
        self._fill()

    def current(self) -> Finding | None:
        entry = self.list.current()
        return entry.finding if entry else None

    def _fill(self) -> None:
        order, before, model = self._memory.text("findings/order"), self.current(), self.list.entries
        self._sorter.setText(f"{tr(ORDERS.get(order, ORDERS['money']))} ▾")
        model.load(self._findings, self._passed, self._decisions, order)
        decided = sum(entry.decision is not None for entry in model.entries)
        self._progress.setText(tr(f"{decided} of {len(self._findings)} decided") if decided else "")
        names = [entry.finding.id for entry in model.entries if entry.finding]
        self.list.setCurrentIndex(model.index(names.index(before.id) if before and before.id in names else 0))

    def _pick(self) -> None:
        finding = self.current()
        self.accept.setVisible(finding is not None)
        self.dispute.setVisible(finding is not None)
        self.explain.setText(tr("Why?") if finding else tr("Show them"))
        self.correct.hide()  # until the owner finds a value behind this finding
        if finding:
            self.picked.emit(finding)

    def _decide(self, decision: str) -> None:
        if finding := self.current():
            self.deciding.emit(finding, decision)
