"""The top of the Health page: that all is well, or each alert with what to do about it."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QWidget

from pipelines.health.checkup import LEVELS
from pipelines.health.report import Alert
from pipelines.language.words import tr
from pipelines.values.text import counted
from ui.parts.widgets import button, column, frame, label, row
from ui.words import for_window

TONES = {1: "bad", 2: "warn", 3: "plain"}
SIGNS = {1: "✕", 2: "!", 3: ""}
FIRST_SHOWN = 3


class AlertList(QFrame):
    runs_wanted = Signal(Alert)
    unfolded = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[QPushButton] = []
        self._alerts: list[Alert] = []
        self._rows: list[QWidget] = []
        self._column = column(gap=0)
        self.setLayout(self._column)
        self.setProperty("look", "card")
        self.setAccessibleName(tr("Alerts"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def show_alerts(self, alerts: list[Alert]) -> None:
        """The same alerts stay as they are, and keep the keyboard."""
        if alerts != self._alerts:
            self._alerts = alerts
            self._fill(FIRST_SHOWN if len(alerts) > FIRST_SHOWN + 1 else len(alerts))
        self.setVisible(bool(alerts))

    def _fill(self, count: int) -> None:
        for old in self._rows:
            old.hide()
            old.deleteLater()
        self.buttons = []
        self._rows = [self._row(alert, is_first=not place) for place, alert in enumerate(self._alerts[:count])]
        if more := len(self._alerts) - count:
            self.buttons.append(button(tr(f"Show {more:,} more alerts"), self._unfold, "link"))
            self._rows.append(frame(row(self.buttons[-1], None, margins=(8, 3, 8, 3)), "foot"))
        for made in self._rows:
            self._column.addWidget(made)

    def _unfold(self) -> None:
        place = len(self.buttons) - 1
        self._fill(len(self._alerts))
        self.unfolded.emit()
        for first in self.buttons[place : place + 1]:
            first.setFocus()

    def _row(self, alert: Alert, is_first: bool) -> QWidget:
        level = label(tr(LEVELS[alert.level], "alert"), TONES[alert.level])
        level.setObjectName("verdict")
        level.setAlignment(Qt.AlignmentFlag.AlignCenter)
        level.setFixedWidth(
            max(self.fontMetrics().horizontalAdvance(tr(each, "alert")) for each in LEVELS.values()) + 22
        )
        title = tr(alert.title)
        words = (title, "strong"), (tr(for_window(alert.detail)), "aside"), (tr(for_window(alert.action)), "")
        layout = row(level, column(*(label(*each, wrap=True) for each in words), gap=1), gap=12, margins=(12, 7, 10, 7))
        layout.setAlignment(level, Qt.AlignmentFlag.AlignTop)
        layout.setStretch(1, 1)
        if alert.run_ids:
            text = tr(f"Show {counted(len(alert.run_ids), 'run')}")
            self.buttons.append(button(text, partial(self.runs_wanted.emit, alert), "small", f"{text}: {title}"))
            layout.addWidget(self.buttons[-1], 0, Qt.AlignmentFlag.AlignVCenter)
        return frame(layout, "" if is_first else "foot")
