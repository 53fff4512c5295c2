"""Dialogs that any page can use. None of them blocks: each reports through a signal or a call."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLineEdit, QPlainTextEdit, QWidget

from pipelines.language.words import ENGLISH, language, tr
from pipelines.values.text import shorten
from ui.memory import Memory
from ui.parts.message_bar import announce
from ui.parts.widgets import STRETCH, button, column, label, row, shortcut

if TYPE_CHECKING:  # slow to import
    from pipelines.chain.record import Finding

_PASTING = "The text of an e-mail will do, and so will cells copied from a spreadsheet."


class Form(QDialog):
    """Stays open until its owner accepts it, so that a refused entry can be mended and not retyped."""

    submitted = Signal()

    def __init__(self, parent: QWidget, title: str, about: str, verb: str, *fields: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        title, about, verb = tr(title), tr(about), tr(verb)
        self.setWindowTitle(title)
        self.problem = label(look="error", wrap=True)
        self.problem.hide()
        self.submit = button(verb, self._submit, "primary")
        self._cancel = button(tr("Cancel"), self.reject)
        buttons = QDialogButtonBox()
        buttons.addButton(self.submit, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton(self._cancel, QDialogButtonBox.ButtonRole.RejectRole)
        parts = (label(title, "headline"), label(about, wrap=True), *fields, self.problem, buttons)
        self.setLayout(column(*parts, gap=10, margins=(18, 16, 18, 16)))
        self.setMinimumWidth(480)
        self.submit.setDefault(True)
        self._is_waiting = False
        shortcut(self, "Ctrl+Return", self.submit.click)

    def showEvent(self, event: QShowEvent) -> None:
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):  # Qt reckoned with text wrapped at a lesser width
            self.resize(self.width(), self.heightForWidth(self.width()))
        super().showEvent(event)

    def refuse(self, sentence: str) -> None:
        self._wait(False)
        sentence = tr(sentence)
        self.problem.setText(sentence)
        self.problem.show()
        # Qt does not make a window taller for wrapped text.
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        announce(self, sentence)

    def reject(self) -> None:
        # What was handed in is being written to the history, and its answer needs this dialog.
        if not self._is_waiting:
            super().reject()

    def _submit(self) -> None:
        self._wait(True)
        self.submitted.emit()

    def _wait(self, is_waiting: bool) -> None:
        self._is_waiting = is_waiting
        self.submit.setDisabled(is_waiting)
        self._cancel.setDisabled(is_waiting)


class ReasonForm(Form):
    def __init__(self, parent: QWidget, finding: "Finding", decision: str) -> None:
        verb = "Accept" if decision == "accepted" else "Dispute"
        reason = QLineEdit()
        reason.setAccessibleName(tr("Reason"))
        reason.setPlaceholderText(tr("Your reason"))
        kept = label(
            tr("Your name, the time and the reason are kept in the history and shown in reports."), "muted", True
        )
        about = f"{tr(finding.title)}\n{shorten(tr(finding.message), 400)}"
        super().__init__(parent, f"{verb} this finding", about, verb, reason, kept)
        self.reason = reason
        reason.setFocus()


class ChoiceDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, about: str, choices: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Tickclause")
        self.choices = {words: button(tr(words), self.accept, "primary") for words in choices}
        for words, chosen in choices.items():
            self.choices[words].clicked.connect(lambda checked=False, chosen=chosen: chosen())
        buttons = row(STRETCH, *self.choices.values(), button(tr("Cancel"), self.reject))
        words_above = (label(tr(title), "headline", wrap=True), label(tr(about), wrap=True))
        self.setLayout(column(*words_above, buttons, gap=10, margins=(18, 16, 18, 16)))
        self.setMinimumWidth(480)


class PasteForm(Form):
    def __init__(self, parent: QWidget, what: str, about: str = _PASTING) -> None:
        text = QPlainTextEdit()
        text.setAccessibleName(tr("Text"))
        text.setTabChangesFocus(True)
        super().__init__(parent, f"Paste {what}", about, "Use this text", text)
        self.text = text
        self.resize(640, 420)
        text.setFocus()


def ask_for_text(parent: QWidget, what: str, given: Callable[[str], object], about: str = _PASTING) -> None:
    form = PasteForm(parent, what, about)

    def submit() -> None:
        if not (text := form.text.toPlainText()).strip():
            form.refuse("Paste or type some text first.")
            return
        form.accept()
        given(text)

    form.submitted.connect(submit)
    form.open()


def file_kinds(name: str, suffixes: Iterable[str]) -> str:
    return f"{tr(name)} ({' '.join(f'*{suffix}' for suffix in suffixes if suffix)});;{tr('All files')} (*)"


def choose_files(
    parent: QWidget,
    memory: Memory,
    title: str,
    kinds: str,
    mode: QFileDialog.FileMode,
    chosen: Callable[[list[Path]], object],
) -> None:
    dialog = _file_dialog(parent, memory, title, kinds)
    dialog.setFileMode(mode)
    dialog.accepted.connect(lambda: chosen(chosen_paths(dialog)))
    dialog.open()


def chosen_paths(dialog: QFileDialog) -> list[Path]:
    """Where a folder's path is typed, Qt's own dialog reports a folder that the typing only passed through."""
    typed = dialog.findChild(QLineEdit, "fileNameEdit")  # the system's dialog has none
    if typed and typed.text() and dialog.fileMode() == QFileDialog.FileMode.Directory:
        return [Path(dialog.directory().absolutePath(), os.path.expanduser(typed.text()))]  # noqa: PTH111 - never raises
    return [Path(name) for name in dialog.selectedFiles()]


def choose_target(
    parent: QWidget,
    memory: Memory,
    name: str,
    kind: str,
    chosen: Callable[[Path], object],
    title: str = "Save the report",
) -> None:
    suffix = Path(name).suffix
    dialog = _file_dialog(parent, memory, title, f"{tr(kind)} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.accepted.connect(lambda: chosen(chosen_paths(dialog)[0]))
    dialog.open()


def _file_dialog(parent: QWidget, memory: Memory, title: str, kinds: str) -> QFileDialog:
    dialog = QFileDialog(parent, tr(title), memory.text("folder", str(Path.home())), kinds)
    if language() != ENGLISH:  # Qt's own translation lacks these two
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    dialog.accepted.connect(lambda: memory.keep("folder", str(chosen_paths(dialog)[0].parent)))
    dialog.finished.connect(dialog.deleteLater)
    return dialog
