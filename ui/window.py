"""The main window: the sidebar, the pages, and files dropped anywhere."""

from pathlib import Path

from PySide6.QtCore import QFileInfo, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from pipelines.chain.record import RunRecord
from pipelines.contracts.redline.changes import TASK
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.documents.reader import Source
from pipelines.service.service import Service
from ui.compare.page import ComparePage
from ui.context import Context
from ui.history_page import HistoryPage
from ui.jobs import Jobs
from ui.memory import Memory
from ui.parts.message_bar import MessageBar
from ui.parts.widgets import column, frame, row, shortcut
from ui.review.brief import Brief
from ui.review.page import ReviewPage
from ui.settings_page import SettingsPage
from ui.sidebar import Sidebar
from ui.theme import Theme

FIRST_SIZE = (1440, 860)


class Window(QMainWindow):
    def __init__(
        self,
        service: Service,
        samples: tuple[Path, Path],
        contract_samples: tuple[Path, Path] | None = None,
        review_sample: Path | None = None,
    ) -> None:
        super().__init__()
        memory = Memory(service.workspace)
        theme = Theme(memory.text("appearance", "system"), self)
        self.context = context = Context(service, Jobs(self), memory, MessageBar())
        self.sidebar, self.pages = Sidebar(["Compare", "History", "Settings", "Review"], (0, 3, 1, 2)), QStackedWidget()
        body = column(self.pages, context.messages, margins=(12, 10, 12, 10))
        body.setStretch(0, 1)
        self.setCentralWidget(frame(row(self.sidebar, body, gap=0)))
        self.compare, self.history = ComparePage(context, samples, contract_samples), HistoryPage(context)
        self.settings, self.review = SettingsPage(context, theme), ReviewPage(context, review_sample)
        self._listed = (self.compare, self.history, self.settings, self.review)
        for page in self._listed:
            self.pages.addWidget(page)
        self.setWindowTitle("Tickclause")
        self.setAcceptDrops(True)
        self._connect()
        self.sidebar.mark(0)
        self.sidebar.show_model(service.models)
        self.compare.intake.slots[0].choose.setFocus()
        if not self.restoreGeometry(memory.state("geometry")):
            room = self.screen().availableGeometry()
            self.resize(min(FIRST_SIZE[0], room.width()), min(FIRST_SIZE[1], room.height() - 32))  # less a title bar

    def go_to(self, page: QWidget) -> None:
        if page is not self.pages.currentWidget():
            self.context.messages.hide()
            self.pages.setCurrentWidget(page)
        self.sidebar.mark(self.pages.currentIndex())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)
        data = event.mimeData()
        has_folder = any(url.isLocalFile() and QFileInfo(url.toLocalFile()).isDir() for url in data.urls())
        if self.pages.currentWidget() is self.review or has_folder:
            self.go_to(self.review)
            self.review.take_dropped(data)
        else:
            self.go_to(self.compare)
            self.compare.take_dropped(data, self.mapToGlobal(event.position().toPoint()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.compare.result.redline.keep_note()
        self.context.memory.keep("geometry", self.saveGeometry())
        self.context.memory.save()
        self.hide()
        self.context.jobs.close()

    def _connect(self) -> None:
        self.sidebar.chosen.connect(lambda index: self.go_to(self._listed[index]))
        self.compare.picker.picked.connect(lambda: self.go_to(self.compare))
        self.compare.finished.connect(self._note_run)
        self.compare.review_wanted.connect(self._review)
        self.review.finished.connect(self._note_run)
        self.history.opened.connect(self._open_run)
        self.history.sample_wanted.connect(self.compare.intake.sample_wanted)
        self.history.sample_wanted.connect(lambda: self.go_to(self.compare))
        self.history.contract_sample_wanted.connect(self.compare.intake.contract_sample_wanted)
        self.history.contract_sample_wanted.connect(lambda: self.go_to(self.compare))
        self.settings.models.changed.connect(lambda: self.sidebar.show_model(self.context.service.models))
        shortcut(self, "Ctrl+O", self._choose_files)
        shortcut(self, "Ctrl+Q", self.close)

    def _choose_files(self) -> None:
        (self.review if self.pages.currentWidget() is self.review else self.compare).picker.choose()

    def _open_run(self, run: str) -> None:
        is_review = any(listed.id == run and listed.task == REVIEW for listed in self.history.listings.runs)
        page = self.review if is_review else self.compare
        page.open_run(run, lambda: self.go_to(page))

    def _review(self, source: Source, brief: Brief) -> None:
        self.go_to(self.review)
        self.review.review(source, brief)

    def _note_run(self, record: RunRecord) -> None:
        if record.outcome != "failed" and record.task != TASK:
            self.sidebar.show_model(self.context.service.models, has_failed=record.mode == "fallback")
        if self.history.isVisible():
            self.history.refresh()


def _accept_as_copy(event: QDropEvent) -> None:
    """A file manager deletes the original after a move."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
