"""Deleting a document: choose it, see what will go, give a reason."""

from PySide6.QtCore import QStringListModel, Qt, QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListView, QPlainTextEdit, QWidget

from pipelines.chain.erased import Deletion, StoredDocument
from pipelines.language.words import tr
from storage.store import Listing
from ui.context import Context
from ui.history.tool import Tool, size_within_screen
from ui.jobs import Job
from ui.parts.dialogs import Form
from ui.parts.message_bar import announce
from ui.parts.styled import Piece, style_of
from ui.parts.widgets import button, label, row, tip
from ui.words import BUSY, for_window

_ABOUT = "It is taken out of this workspace, with all that quotes it. This cannot be undone."
_KEPT = "Your name, the time and the reason stay in the history, so do not quote the document."
_CHOOSE = "Choose a document to see what will go. Hold Ctrl or Shift to choose several."
_PAUSE_MILLISECONDS = 150  # so that arrowing through the list does not work out each deletion


class DeleteTool(Tool):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._run: Listing | None = None
        self.delete = button(tr("Delete…"), self._start, name=tr("Delete a document"))
        self.delete.setToolTip(tip(tr("Delete a document of this run, with all that quotes it.")))
        self.setLayout(row(self.delete))

    def select(self, run: Listing | None) -> None:
        self._run = run

    def _start(self) -> None:
        context = self.context
        if context.jobs.is_turn_taken:
            context.complain(BUSY)
            return
        run = self._run and self._run.id

        def look(job: Job) -> tuple[list[StoredDocument], list[StoredDocument]]:
            context.service.people.require("admin", "delete a document")
            return context.service.stored_documents(run) if run else [], context.service.stored_documents()

        def offer(found: tuple[list[StoredDocument], list[StoredDocument]]) -> None:
            if found[1]:
                DeleteForm(self, context, *found).open()
            else:
                context.messages.tell("No document is stored in this workspace.")

        context.jobs.start(look, offer, context.complain)


class DeleteForm(Form):
    def __init__(
        self, parent: QWidget, context: Context, of_run: list[StoredDocument], everything: list[StoredDocument]
    ) -> None:
        documents, show_all = QListView(), QCheckBox(tr("Show all documents of this workspace"))
        preview = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        reason = QLineEdit(placeholderText=tr("Your reason"))
        parts = (documents, show_all, preview, reason, label(tr(_KEPT), "muted", wrap=True))
        super().__init__(parent, "Delete a document", _ABOUT, "Delete for good", *parts)
        self.documents, self.show_all, self.preview, self.reason = documents, show_all, preview, reason
        self._context, self._lists, self._labels = context, (of_run, everything), QStringListModel(self)
        self._job: Job | None = None
        self._shown: list[str] = []  # the hashes that the preview is about
        for part, name in ((documents, "Documents"), (preview, "What will go"), (reason, "Reason")):
            part.setAccessibleName(tr(name))
        documents.setModel(self._labels)
        documents.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        documents.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        documents.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        documents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        documents.setUniformItemSizes(True)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._look)
        documents.selectionModel().selectionChanged.connect(self._forget)
        show_all.setChecked(not of_run)
        show_all.setVisible(0 < len(of_run) < len(everything))
        show_all.toggled.connect(self._list)
        self.submitted.connect(self._delete)
        self.finished.connect(lambda: self._job and self._job.drop())
        size_within_screen(self, 860, 660)
        self._list()
        documents.setFocus()

    def _list(self) -> None:
        listed = self._lists[self.show_all.isChecked()]
        self._labels.setStringList([tr(item.label) for item in listed])
        self.documents.setFixedHeight(self.fontMetrics().height() * min(len(listed) * 3 // 2 + 1, 8))
        self._forget()
        if len(listed) == 1:
            self.documents.setCurrentIndex(self._labels.index(0))

    def _chosen(self) -> list[str]:
        rows = sorted(index.row() for index in self.documents.selectionModel().selectedRows())
        return [self._lists[self.show_all.isChecked()][at].sha256 for at in rows]

    def _forget(self) -> None:
        if self._job:
            self._job.drop()
        self._shown = []
        self.submit.setEnabled(False)
        self.problem.hide()
        self._say("Working out what will go…" if self._chosen() else _CHOOSE)
        self._pause.start()

    def _look(self) -> None:
        service, chosen = self._context.service, self._chosen()

        def show(deletion: Deletion) -> None:
            self._spell_out(deletion)
            self._shown = chosen
            self.submit.setEnabled(True)
            announce(self, self.preview.toPlainText())

        def fail(sentence: str) -> None:
            self._say(for_window(sentence))

        if chosen and self.isVisible():
            self._job = self._context.jobs.start(lambda job: service.preview_deletion(chosen), show, fail, in_turn=True)

    def _say(self, sentence: str) -> None:
        self.preview.document().setPlainText(tr(sentence))  # the editor's own method would keep a heading's bold

    def _spell_out(self, deletion: Deletion) -> None:
        self.preview.clear()
        cursor = QTextCursor(self.preview.document())
        for place, (title, lines) in enumerate(deletion.sections.items()):
            heading = Piece("\n\n" * bool(place) + tr(title), bold=True)
            for piece in (heading, *(Piece(f"\n• {tr(line)}") for line in lines)):
                cursor.insertText(piece.text, style_of(piece))
        self.preview.moveCursor(QTextCursor.MoveOperation.Start)

    def _delete(self) -> None:
        context, chosen, reason = self._context, self._shown, self.reason.text()

        def done(deletion: Deletion) -> None:
            self.accept()
            context.reopen(context.service.workspace, deletion.summary)

        def fail(sentence: str) -> None:
            self._hold(False)
            self.refuse(for_window(sentence))
            self.reason.setFocus()

        self._hold(True)
        context.jobs.start(lambda job: context.service.delete_document(chosen, reason), done, fail, in_turn=True)

    def _hold(self, is_deleting: bool) -> None:
        for part in (self.documents, self.show_all, self.reason):
            part.setDisabled(is_deleting)
        self.submit.setText(tr("Deleting…") if is_deleting else tr("Delete for good"))
