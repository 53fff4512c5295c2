"""A step's trace, one line for each thing that it did."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QDeadlineTimer, QTimer
from PySide6.QtGui import QFont, QShowEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from pipelines.language.words import ENGLISH, language, tr
from pipelines.values.text import one_line
from ui.parts.styled import Piece, style_of
from ui.parts.widgets import for_reading
from ui.theme import MARKER, MARKER_TEXT

SLICE_MILLISECONDS = 12
_VERDICT = re.compile(r"→ (failed|unknown)$")


class TraceView(QPlainTextEdit):
    """Thousands of lines take long to translate, so that is done in slices, from the lines in view on."""

    def __init__(self) -> None:
        super().__init__()
        for_reading(self, tr("Reasoning trace"))
        self._count = 0
        self._raw: dict[int, str] = {}  # by number: the lines that are still to be translated or made bold
        self._timer = QTimer(self, singleShot=True, interval=1)
        self._timer.timeout.connect(self._finish_some)

    def show_lines(self, lines: Sequence[str]) -> None:
        self.setExtraSelections([])
        self.setPlainText("\n".join(map(one_line, lines)))
        self._count, self._raw = 0, {}
        self._take(lines)

    def catch_up(self, lines: Sequence[str]) -> None:
        """Add the lines that are new since the last call."""
        if len(lines) > self._count:
            self.appendPlainText("\n".join(map(one_line, lines[self._count :])))
            self._take(lines)

    def scroll_to(self, number: int) -> None:
        self.setExtraSelections([])
        self._finish(number)
        self.setTextCursor(QTextCursor(self.document().findBlockByNumber(number)))
        self.centerCursor()

    def point_at(self, number: int) -> None:
        self.scroll_to(number)
        mark = QTextEdit.ExtraSelection()
        mark.cursor, mark.format = self._whole_line(number), style_of(Piece("", MARKER_TEXT, MARKER))
        self.setExtraSelections([mark])

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._finish_some()

    def _take(self, lines: Sequence[str]) -> None:
        new, is_english = enumerate(lines[self._count :], self._count), language() == ENGLISH
        self._raw |= {number: line for number, line in new if not is_english or _VERDICT.search(line)}
        self._count = len(lines)
        self._finish_some()

    def _finish_some(self) -> None:
        if not self.isVisible():
            return
        top, deadline = self.firstVisibleBlock().blockNumber(), QDeadlineTimer(SLICE_MILLISECONDS)
        batch = QTextCursor(self.document())
        batch.beginEditBlock()
        for number in sorted(self._raw, key=lambda number: number < top):
            self._finish(number)
            if deadline.hasExpired():
                self._timer.start()
                break
        batch.endEditBlock()

    def _finish(self, number: int) -> None:
        if (line := self._raw.pop(number, None)) is None:
            return
        words, bold, cursor = one_line(tr(line)), QTextCharFormat(), self._whole_line(number)
        bold.setFontWeight(QFont.Weight.Bold)
        cut = (words.rfind("→") + 1 if _VERDICT.search(line) else 0) or len(words)
        cursor.insertText(words[:cut], QTextCharFormat())
        cursor.insertText(words[cut:], bold)

    def _whole_line(self, number: int) -> QTextCursor:
        cursor = QTextCursor(self.document().findBlockByNumber(number))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        return cursor
