"""A sentence at the foot of the window, which stays until it is dismissed or the user moves on."""

from collections.abc import Callable

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QWidget

from pipelines.language.words import tr
from ui.parts.widgets import button, label, literal, row, set_look
from ui.words import for_window


def announce(widget: QWidget, words: str) -> None:
    """Have a screen reader say this now."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, words))


class MessageBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.sentence = label(wrap=True)
        self._offered: Callable[[], object] = self.hide
        self._offer = button("", lambda: self._offered(), "link")
        dismiss = button(tr("Dismiss", "message"), self.hide, "link")
        layout = row(self.sentence, self._offer, dismiss, margins=(12, 5, 8, 5))
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setAccessibleName(tr("Message"))
        self.hide()

    def tell(self, sentence: str, offer: tuple[str, Callable[[], object]] | None = None, look: str = "plain") -> None:
        self._show(sentence, look)
        if offer:
            self._offer.setText(literal(tr(offer[0])))
            self._offer.setAccessibleName(tr(offer[0]))
            self._offered = offer[1]
            self._offer.show()

    def complain(self, sentence: str) -> None:
        self._show(for_window(sentence), "bad")

    def _show(self, sentence: str, look: str) -> None:
        sentence = tr(sentence)
        self.sentence.setText(sentence)
        self._offer.hide()
        set_look(self, look)
        self.show()
        announce(self, sentence)
