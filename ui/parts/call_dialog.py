"""One question to the model, word for word."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QDialog, QTextEdit, QWidget

from pipelines.chain.record import ModelCall
from pipelines.language.words import tr
from ui.parts.styled import Piece, style_of
from ui.parts.widgets import STRETCH, button, column, for_reading, label, row
from ui.theme import colours, fixed_font
from ui.words import question_name


def sections(call: ModelCall) -> dict[str, str]:
    """What this call asked and got comes first; the wording that every such call shares follows."""
    return {
        "Prompt": call.prompt,
        "Raw reply": call.reply,
        "Probabilities": "\n".join(f"{name}: {share:.1%}" for name, share in call.probabilities.items()),
        "Instruction": call.instruction,
        "Examples": "\n\n".join(f"{question}\n→ {answer}" for question, answer in call.examples),
    }


class CallDialog(QDialog):
    def __init__(self, call: ModelCall, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("A question to the model"))
        self.text = QTextEdit()
        for_reading(self.text, tr("The question and its reply"))
        self.text.document().setDocumentMargin(12)
        cursor, fixed = QTextCursor(self.text.document()), QTextCharFormat()
        fixed.setFont(fixed_font())
        for heading, words in sections(call).items():
            cursor.insertText(f"{tr(heading)}\n", style_of(Piece("", colours().accent, bold=True)))
            cursor.insertText(f"{words or tr('None')}\n\n", fixed)
        self.text.moveCursor(QTextCursor.MoveOperation.Start)
        cost = "Answered from an earlier reply to the same question." if call.cached else f"{call.tokens:,} tokens."
        title = label(question_name(call.question), "headline")
        foot = row(label(tr(cost), "muted"), STRETCH, button(tr("Close"), self.reject))
        self.setLayout(column(title, self.text, foot, margins=(16, 14, 16, 14)))
        self.resize(720, 560)
