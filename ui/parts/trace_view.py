"""A step's trace, one line for each thing that it did."""

import re
from collections.abc import Sequence

from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from pipelines.language.words import tr
from pipelines.values.text import one_line
from ui.parts.styled import Piece, style_of
from ui.parts.widgets import for_reading
from ui.theme import MARKER, MARKER_TEXT

_VERDICT = re.compile(r"(?<=→ )(failed|unknown)$")


class TraceView(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        for_reading(self, tr("Reasoning trace"))
        self._count = 0

    def show_lines(self, lines: Sequence[str]) -> None:
        self.setExtraSelections([])
        self.setPlainText("\n".join(map(one_line, lines)))
        self._count = len(lines)
        bold = QTextCharFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for number, line in enumerate(lines):
            if verdict := _VERDICT.search(line):
                block = self.document().findBlockByNumber(number)
                end = block.position() + block.length() - 1
                cursor.setPosition(end - len(verdict[0]))
                cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
                cursor.mergeCharFormat(bold)
        cursor.endEditBlock()

    def catch_up(self, lines: Sequence[str]) -> None:
        """Add the lines that are new since the last call."""
        if len(lines) > self._count:
            self.appendPlainText("\n".join(map(one_line, lines[self._count :])))
            self._count = len(lines)

    def scroll_to(self, number: int) -> None:
        self.setExtraSelections([])
        self.setTextCursor(QTextCursor(self.document().findBlockByNumber(number)))
        self.centerCursor()

    def point_at(self, number: int) -> None:
        self.scroll_to(number)
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        mark = QTextEdit.ExtraSelection()
        mark.cursor, mark.format = cursor, style_of(Piece("", MARKER_TEXT, MARKER))
        self.setExtraSelections([mark])
