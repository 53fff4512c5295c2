"""A pack's files as text, with line numbers, and with the lines of its mistakes marked."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QTextCursor, QTextDocument, QTextFormat
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QTextEdit, QWidget

from pipelines.language.words import tr
from rules.pack import Problem
from ui.match.grid import search_box
from ui.parts.widgets import STRETCH, column, frame, label, row, splitter
from ui.rules.listing import Entry, Listing
from ui.rules.shelf import Texts
from ui.theme import colours, fixed_font

_HOLDS = {
    "tolerances.yaml": "The limits",
    "task.yaml": "Fields, rules, report and cases",
    "playbook.yaml": "Sides, terms and positions",
    "rules.yaml": "The checks and their messages",
    "questions.yaml": "What the model is asked",
    "budget.yaml": "The tokens that the model may spend",
    "labels.yaml": "Labels and column headings",
    "heads.yaml": "Labels in a document's head",
    "clauses.yaml": "Types of clause",
    "words.yaml": "Set phrases",
    "units.yaml": "Units of measure",
    "examples.yaml": "Example requests",
    "own.yaml": "Your own example requests",
    "report.yaml": "The report's tables and summary",
    "pack.yaml": "Format and description",
}


def text_of(editor: QPlainTextEdit) -> str:
    """`toPlainText` would turn no-break spaces into spaces."""
    return editor.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")


class _Gutter(QWidget):
    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor)
        self._editor = editor

    def paintEvent(self, event: QPaintEvent) -> None:
        editor, theme = self._editor, colours()
        block = editor.cursorForPosition(QPoint(0, 0)).block()
        with QPainter(self) as painter:
            painter.setFont(editor.font())
            while block.isValid() and (top := editor.cursorRect(QTextCursor(block)).top()) < self.height():
                is_wrong = (line := block.blockNumber() + 1) in editor.wrong
                painter.setPen(QColor(theme.bad if is_wrong else theme.muted))
                area = QRect(0, top, self.width() - 8, editor.fontMetrics().height())
                painter.drawText(area, Qt.AlignmentFlag.AlignRight, f"{'! ' * is_wrong}{line}")
                block = block.next()


class Editor(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.wrong: set[int] = set()
        self._gutter = _Gutter(self)
        self.setFont(fixed_font())
        self.setTabChangesFocus(True)  # YAML takes no tabs
        self.setAcceptDrops(False)  # a dropped file belongs to the window
        self.updateRequest.connect(lambda: self._gutter.update())

    def mark(self, lines: set[int]) -> None:
        self.wrong, marks = lines, []
        for line in lines:
            mark = QTextEdit.ExtraSelection()
            mark.cursor = QTextCursor(self.document().findBlockByNumber(line - 1))
            mark.format.setBackground(QColor(colours().bad_ground))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            marks.append(mark)
        self.setExtraSelections(marks)
        self._gutter.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.fontMetrics().horizontalAdvance("! 0000") + 12
        self.setViewportMargins(width, 0, 0, 0)
        self._gutter.setGeometry(0, 0, width, self.height())
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.wrong:
            self.mark(self.wrong)


class TextCard(QFrame):
    typed = Signal(str, str)  # the file, and its text

    def __init__(self) -> None:
        super().__init__()
        self._files: Texts = {}
        self._problems: Sequence[Problem] = []
        self.files, self.editor, self._place = Listing(tr("The pack's files")), Editor(), label(look="muted")
        self.search = search_box("Find in this file", "Find in this file")
        tools = frame(row(self.search, STRETCH, self._place, margins=(8, 8, 12, 8)), "head")
        parts: dict[QWidget, int] = {self.files: 1, frame(column(tools, self.editor, gap=0)): 3}
        self.setProperty("look", "card")
        self.setLayout(column(splitter(Qt.Orientation.Horizontal, parts, ruled=True), margins=(1, 4, 1, 4)))
        self.files.picked.connect(self._show_file)
        self.search.returnPressed.connect(self._find)
        self.editor.textChanged.connect(self._take)
        self.editor.cursorPositionChanged.connect(self._show_place)

    def show_files(self, files: Texts, saved: Texts, problems: Sequence[Problem], is_new: bool = False) -> None:
        self._files, self._problems, entries = dict(files), problems, []
        for file in sorted(files, key=lambda name: list(_HOLDS).index(name) if name in _HOLDS else len(_HOLDS) - 2):
            is_wrong, is_changed = any(each.file == file for each in problems), files[file] != saved.get(file)
            aside, tone = ("! mistake", "bad") if is_wrong else ("changed", "warn") if is_changed else ("", "")
            entries.append(Entry(file, file, tr(aside), tone, tr(_HOLDS.get(file, "Words and settings"))))
        self.files.show_entries(entries, None if is_new else self.files.key)
        self._show_file()

    def go_to(self, file: str, line: int) -> None:
        self.files.show_entries(self.files.entries, file)
        self._show_file()
        self.editor.setTextCursor(QTextCursor(self.editor.document().findBlockByNumber(line - 1)))
        self.editor.centerCursor()
        self.editor.setFocus()

    def _show_file(self) -> None:
        file = str(self.files.key)
        if text_of(self.editor) != (text := self._files.get(file, "")):
            with QSignalBlocker(self.editor):
                self.editor.setPlainText(text)
        self.editor.setReadOnly(file not in self._files)
        self.editor.setAccessibleName(tr(f"Text of {file}"))
        self.editor.mark({each.line for each in self._problems if each.file == file})
        self._show_place()

    def _show_place(self) -> None:
        self._place.setText(tr(f"Line {self.editor.textCursor().blockNumber() + 1}"))

    def _take(self) -> None:
        file, text = str(self.files.key), text_of(self.editor)
        if self._files.get(file, text) != text:
            self._files[file] = text
            self.typed.emit(file, text)

    def _find(self) -> None:
        document, words = self.editor.document(), self.search.text()
        found = document.find(words, self.editor.textCursor(), QTextDocument.FindFlag(0))
        if (found := document.find(words, 0) if found.isNull() else found).isNull():
            self._place.setText(tr("Not found"))
        else:
            self.editor.setTextCursor(found)
