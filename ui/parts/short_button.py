"""A button that gives way when room is short, so that a row of tools never widens the window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStyle, QStyleOptionButton

from ui.parts.widgets import ShortLabel, literal

LEAST_FIGURES = 8  # its least width
_MENU = " ▾"


def spare_label(look: str) -> ShortLabel:
    """Takes only the room that the buttons of its row leave."""
    made, policy = ShortLabel(look), QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    policy.setHorizontalStretch(1)
    made.setSizePolicy(policy)
    return made


class ShortButton(QPushButton):
    def __init__(self, text: str = "", look: str = "", name: str = "") -> None:
        super().__init__(literal(text))
        self.setProperty("look", look)
        self.setAccessibleName(name or text.rstrip("…▾ "))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    @property
    def shown(self) -> str:
        """Its text, cut to fit. A menu's sign stays."""
        if (lack := self.sizeHint().width() - self.width()) <= 0:
            return self.text()
        words, metrics, flags = self.text().removesuffix(_MENU), self.fontMetrics(), Qt.TextFlag.TextShowMnemonic.value
        short = metrics.elidedText(words, Qt.TextElideMode.ElideRight, metrics.size(flags, words).width() - lack, flags)
        return short + self.text()[len(words) :]

    def minimumSizeHint(self) -> QSize:
        full = self.sizeHint()
        return QSize(min(full.width(), self.fontMetrics().horizontalAdvance("0" * LEAST_FIGURES)), full.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        option.text = self.shown
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
