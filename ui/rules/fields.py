"""One field of the form: its label, its box, and what is wrong with it."""

import re
from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QWidget

from pipelines.language.words import tr
from pipelines.service.pack_forms import Field
from rules.editing import Value
from ui.parts.widgets import STRETCH, column, frame, label, row
from ui.rules.text import text_of
from ui.theme import colours

MOST_LINES, LONGEST_UNIT = 8, 12  # a longer hint stands below its box
_PLAINER = {
    r"^It is wrong at [^:]*: ": "",
    r"^It should be a (valid decimal|finite number)": "Write a figure, such as 2 or 0.05",
    r"^It should be greater than or equal to": "It must be at least",
    r"^(String|Value) should have at least 1 .*": "It may not be blank.",
    r"^It should be": "It must be",
}


def plainer(message: str) -> str:
    """Beside its field, a mistake needs no path. In the window's language."""
    for pattern, words in _PLAINER.items():
        message = re.sub(pattern, words, message)
    return tr(message[:1].upper() + message[1:])


class _Chooser(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past it must not change a rule


class _Growing(QPlainTextEdit):
    """Looks like a line edit, and is as tall as its text."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(7)
        self.setPlainText(text)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours().accent if self.hasFocus() else colours().field))
            painter.drawRoundedRect(QRectF(self.viewport().rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)

    def _fit(self) -> None:
        block, height, most = self.document().firstBlock(), 0.0, MOST_LINES * self.fontMetrics().height()
        while block.isValid() and height <= most:
            height += self.blockBoundingRect(block).height()
            block = block.next()
        bars = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(bars.ScrollBarAlwaysOn if height > most else bars.ScrollBarAlwaysOff)
        self.setFixedHeight(int(min(height, most)) + 9)


class FieldRow:
    def __init__(self, field: Field, edited: Callable[[Field, Value], object]) -> None:
        self.field, self._edited = field, edited
        self.label, self.problem = label(field.label, wrap=True), label(look="error", wrap=True)
        self.box = self._box()
        self.box.setAccessibleName(", ".join(filter(None, (field.group, field.label))))
        self.box.setAcceptDrops(False)  # a dropped file belongs to the window
        self.label.setContentsMargins(0, 7, 0, 0)
        self.label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._hint = field.hint or tr("One on each line") * isinstance(field.value, tuple)
        is_small = field.kind in ("figure", "choice")
        is_beside = is_small and len(self._hint) <= LONGEST_UNIT
        hints = [label(self._hint, "muted", wrap=not is_beside)] if self._hint else []
        beside, below = (hints, []) if is_beside else ([], hints)
        self.body = frame(column(row(self.box, *beside, *[STRETCH] * is_small), self.problem, *below, gap=3))
        self.complain("")

    def complain(self, sentence: str) -> None:
        self.problem.setText(f"! {sentence}" if sentence else "")
        self.problem.setVisible(bool(sentence))
        self.box.setAccessibleDescription(sentence or self._hint)

    def _box(self) -> QWidget:
        field = self.field
        text = "\n".join(field.value) if isinstance(field.value, tuple) else field.value
        if field.kind == "choice":
            chooser = _Chooser()
            chooser.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            known = dict(field.choices)
            for value, words in (known | {text: known.get(text, text)}).items():
                chooser.addItem(words, value)
            chooser.setCurrentIndex(chooser.findData(text))
            chooser.currentIndexChanged.connect(lambda: self._edited(field, chooser.currentData()))
            return chooser
        if field.kind == "figure":
            figure = QLineEdit(text)
            figure.setFixedWidth(figure.fontMetrics().horizontalAdvance("0" * 14))
            figure.textChanged.connect(lambda typed: self._edited(field, typed.strip()))
            return figure
        growing = _Growing(text)
        growing.textChanged.connect(lambda: self._edited(field, self._value(text_of(growing))))
        return growing

    def _value(self, text: str) -> Value:
        if self.field.kind != "list":
            return text.strip()
        items = tuple(filter(None, map(str.strip, text.split("\n"))))
        if not items:
            return ""  # which is refused, where an empty list would drop the condition
        return items[0] if len(items) == 1 and isinstance(self.field.value, str) else items
