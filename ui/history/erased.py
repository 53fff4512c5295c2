"""What opens in place of an erased run: who deleted what, when and why."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from pipelines.chain.erased import GONE, erasures_of, statements
from pipelines.chain.record import RunRecord
from pipelines.language.words import tr
from ui.context import Context
from ui.history.listed import run_words
from ui.parts.widgets import STRETCH, button, column, label, row


def open_unless_erased(parent: QWidget, context: Context, run: str, open_run: Callable[[], object]) -> None:
    """So that no task's page has to know of erased runs."""

    def begin(erased: RunRecord | None) -> None:
        if erased:
            ErasedDialog(parent, erased).open()
        else:
            open_run()

    context.jobs.start(lambda job: context.service.erased_run(run), begin, context.complain)


class ErasedDialog(QDialog):
    def __init__(self, parent: QWidget, record: RunRecord) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("This run was erased"))
        said = statements(erasures_of(record), record.outcome)
        if kept := dict.fromkeys(item.name for item in record.documents if item.sha256 and item.name != GONE):
            said.append(f"Its other documents are still stored: {', '.join(kept)}.")
        self.words = QPlainTextEdit("\n\n".join(map(tr, said)), readOnly=True, tabChangesFocus=True)
        self.words.setAccessibleName(tr("Why it was erased"))
        close = button(tr("Close"), self.accept, "primary")
        close.setDefault(True)
        about = label(run_words(record), "muted", wrap=True)
        parts = (label(self.windowTitle(), "headline"), about, self.words, row(STRETCH, close))
        self.setLayout(column(*parts, gap=10, margins=(18, 16, 18, 16)))
        self.resize(680, 340)
