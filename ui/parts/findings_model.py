"""A run's findings with their decisions, and a last entry for the checks that passed."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from PySide6.QtCore import Qt

from pipelines.chain.record import Decision, Finding
from pipelines.language.words import tr
from pipelines.values.text import counted
from ui.parts.list_model import ListModel
from ui.parts.widgets import Index
from ui.words import moment

ORDERS = {"money": "by money at stake", "severity": "by severity"}
_TONES = {"high": "bad", "medium": "warn", "low": "plain"}


class Entry(NamedTuple):
    badge: str
    tone: str
    title: str
    message: str
    finding: Finding | None = None
    decision: Decision | None = None

    @property
    def money(self) -> str:
        amount = self.finding.amount if self.finding else None
        return f"{Decimal(amount):+,.2f}".replace("-", "−") if amount else ""

    @property
    def decided(self) -> str:
        if (made := self.decision) is None:
            return ""
        return f"{tr(f'{made.decision.capitalize()} by {made.user}, {moment(made.at)}')}: {made.reason}"

    @property
    def translated(self) -> "Entry":
        return self._replace(badge=tr(self.badge, "badge"), title=tr(self.title), message=tr(self.message))

    @property
    def in_words(self) -> str:
        money = tr(f"{self.money} at stake.") if self.money else ""
        return " ".join(filter(None, (f"{self.badge}: {self.title}.", self.message, money, self.decided)))


class FindingsModel(ListModel[Entry]):
    @property
    def entries(self) -> Sequence[Entry]:
        return self.rows

    def load(  # type: ignore[override]
        self, findings: Sequence[Finding], passed: int, decisions: Sequence[Decision], order: str
    ) -> None:
        standing = {decision.finding: decision for decision in decisions}
        ranked = sorted(findings, key=_by_severity if order == "severity" else _by_money)
        entries = [_entry(finding, standing.get(finding.id)) for finding in ranked]
        if passed:
            entries.append(Entry("Passed", "good", counted(passed, "check"), "Each one is listed under Validate."))
        super().load(entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        is_text = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return self.entries[index.row()].translated.in_words if is_text else None


def _entry(finding: Finding, decision: Decision | None) -> Entry:
    is_failed = finding.status == "failed"
    badge, tone = (finding.severity.capitalize(), _TONES[finding.severity]) if is_failed else ("Check", "plain")
    return Entry(badge, tone, finding.title, finding.message, finding, decision)


def _by_severity(finding: Finding) -> tuple[bool, int, Decimal]:
    return finding.status != "failed", list(_TONES).index(finding.severity), -abs(Decimal(finding.amount or 0))


def _by_money(finding: Finding) -> tuple[Decimal, bool, int]:
    is_open, severity, money = _by_severity(finding)
    return money, is_open, severity
