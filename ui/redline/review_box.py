"""Why the chosen change ranks as it does, and the reader's mark and note on it."""

import math
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QPlainTextEdit

from pipelines.chain.record import Decision, Standing
from pipelines.language.words import tr, tr_list
from ui.parts.styled import Piece, typeset
from ui.parts.widgets import STRETCH, button, column, for_reading, row, tip
from ui.redline.entries import MARKS, Entry

REASON_LINES = 3
BUTTONS: dict[Standing, tuple[str, str]] = {
    "accepted": ("Accept", "A"),
    "disputed": ("Dispute", "D"),
    "to discuss": ("Discuss", "T"),
}


class ReviewBox(QFrame):
    marked = Signal(object, str, str)  # an Entry, its mark and its note

    def __init__(self) -> None:
        super().__init__()
        self._entry: Entry | None = None
        self._standing: Standing = "open"
        self._kept_note = ""
        self.reason, self.note = QPlainTextEdit(), QLineEdit()
        for_reading(self.reason, tr("Why it ranks so"))
        self.reason.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.reason.document().setDocumentMargin(0)
        self.give_reason(REASON_LINES)
        self.buttons = {mark: button(_verb(mark), partial(self._toggle, mark), "mark") for mark in BUTTONS}
        for mark, each in self.buttons.items():
            each.setCheckable(True)
            each.setToolTip(tip(tr(f"Mark as {mark} ({BUTTONS[mark][1]}). Press again to take the mark off.")))
        self.why = button(tr("Why?"), look="link")
        self.why.setToolTip(tip(tr("Show the rule's working (W)")))
        self.note.setAccessibleName(tr("Note on this change"))
        self.note.setPlaceholderText(tr("Add a note (Enter)"))
        self.note.setAcceptDrops(False)
        self.note.editingFinished.connect(self.keep_note)
        tools = row(*self.buttons.values(), STRETCH, self.why, gap=5)
        self.setProperty("look", "foot")
        self.setLayout(column(self.reason, tools, self.note, gap=6, margins=(12, 8, 10, 10)))

    def give_reason(self, lines: int) -> None:
        """A fixed height keeps the buttons under the pointer from one change to the next."""
        line = typeset([Piece(tr("Reason"))], self.font()).size().height()  # Chinese stands taller
        self.reason.setFixedHeight(math.ceil(line) * lines + 4)

    def show_entry(self, entry: Entry | None, mark: Decision | None) -> None:
        """A note that is being typed stays as it is, or is kept first if the entry is another."""
        if entry is not self._entry:
            self.keep_note()
        is_typing = entry is self._entry and self.note.text().strip() != self._kept_note
        self._entry, self._standing = entry, mark.decision if mark else "open"
        self._kept_note = mark.reason if mark else ""
        if not is_typing and self.note.text().strip() != self._kept_note:
            self.note.setText(self._kept_note)
            self.note.setCursorPosition(0)
        self.reason.setPlainText(_about(entry) if entry else "")
        for standing, each in self.buttons.items():
            each.setChecked(standing == self._standing)
            each.setText(f"{MARKS[standing][0]} {tr(MARKS[standing][1])}" if each.isChecked() else _verb(standing))
        for part in (*self.buttons.values(), self.note):
            part.setEnabled(entry is not None and (entry.change is not None or entry.finding is not None))
        self.why.setVisible(entry is not None and entry.finding is not None)

    def keep_note(self) -> None:
        if self.note.text().strip() != self._kept_note:
            self._send(self._standing)

    def _toggle(self, mark: Standing) -> None:
        self._send("open" if mark == self._standing else mark)

    def _send(self, mark: Standing) -> None:
        if self._entry:
            self._kept_note = self.note.text().strip()
            self.marked.emit(self._entry, mark, self._kept_note)


def _about(entry: Entry) -> str:
    reason, detail = entry.reason or entry.title, entry.change.detail if entry.change else ""
    return tr(reason) if detail in reason else f"{tr(reason)}\n{tr_list(detail)}"


def _verb(mark: Standing) -> str:
    return tr(BUTTONS[mark][0])
