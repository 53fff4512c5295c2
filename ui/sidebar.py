"""The way to each page, and the model's state."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from pipelines.language.words import tr
from pipelines.values.text import shorten
from ui.parts.widgets import STRETCH, button, column, give_key, label, row, set_look, tip

if TYPE_CHECKING:  # slow to import
    from pipelines.service.models import Models

NARROW_WINDOW = 1240
_GREEN, _AMBER = "#5fd38d", "#f2c86b"  # the sidebar is dark in both looks


class Sidebar(QFrame):
    chosen = Signal(int)

    def __init__(
        self, titles: Sequence[str], order: Sequence[int | None] = (), switcher: QWidget | None = None
    ) -> None:
        """A page's number and key go by `titles`, and its place by `order`, where None is a rule."""
        super().__init__()
        self.setAccessibleName(tr("Pages", "sidebar"))
        self.buttons = [button(tr(title), partial(self.chosen.emit, index)) for index, title in enumerate(titles)]
        for number, each in enumerate(self.buttons, 1):
            each.setCheckable(True)
            give_key(each, f"Ctrl+{number}")
        self._light, self.state, self.detail = label("●"), label(wrap=True), label(wrap=True)
        state = row(self._light, self.state, gap=3)
        state.setStretch(1, 1)
        foot = column(state, self.detail, gap=2, margins=(4, 0, 0, 4))
        shown = [_rule() if index is None else self.buttons[index] for index in order] or self.buttons
        name = label("✓ Tickclause", "headline")
        name.setIndent(0)
        top = [name, *([switcher] if switcher else [])]
        self.setLayout(column(*top, *shown, STRETCH, foot, gap=3, margins=(9, 12, 9, 10)))
        self._fit(False)

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)
        self._fit(self.window().width() < NARROW_WINDOW)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit(self.window().width() < NARROW_WINDOW)
        return False

    def mark(self, index: int) -> None:
        for number, each in enumerate(self.buttons):
            each.setChecked(number == index)

    def show_model(self, models: "Models", has_failed: bool = False) -> None:
        """`has_failed` says that the last run had to do without it."""
        standing = models.standing()
        for part in (self.state, self.detail):
            part.setToolTip(tip(tr(standing.words)))
        if standing.retry_at:
            retry = f"Retry from {datetime.fromisoformat(standing.retry_at).astimezone():%H:%M}"
            self._show("Second model" if standing.stand_in else "Model stopped", tr(retry), _AMBER)
        elif standing.is_down and not standing.failures:
            self._show("Model not found", tr("See Settings"), _AMBER)
        elif standing.model is None:
            self._show("No model", tr("Using the fallback"), _AMBER)
        elif has_failed or standing.failures:
            self._show("Model failed", tr("Last run: fallback"), _AMBER)
        else:
            name = shorten(Path(standing.model).name.removesuffix(".gguf"), 48).replace("_", "_\u200b")  # it may break
            self._show("Model ready", f"{name} ({tr('local', 'model')})", _GREEN)

    def _fit(self, is_narrow: bool) -> None:
        """In a small window, the pages need the room."""
        if (look := "narrow" if is_narrow else "wide") != self.property("look"):
            self.setProperty("look", look)
            self.setFixedWidth(int(self.fontMetrics().height() * (8 if is_narrow else 10)))
            for part in self.findChildren(QWidget) if self.isVisible() else ():
                set_look(part, part.property("look"))  # Qt does not restyle the children

    def _show(self, state: str, detail: str, colour: str) -> None:
        self._light.setStyleSheet(f"color: {colour}")
        self.state.setText(tr(state))
        self.detail.setText(detail)


def _rule() -> QFrame:
    made = QFrame()
    made.setObjectName("rule")
    made.setFixedHeight(13)
    return made
