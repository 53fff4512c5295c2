"""The main window: the sidebar, the pages, and files dropped anywhere."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from pipelines.chain.record import RunRecord
from pipelines.contracts.redline.changes import TASK
from pipelines.service.service import Service
from ui.compare.page import ComparePage
from ui.context import Context
from ui.history_page import HistoryPage
from ui.jobs import Jobs
from ui.memory import Memory
from ui.parts.message_bar import MessageBar
from ui.parts.widgets import column, frame, row, shortcut
from ui.settings_page import SettingsPage
from ui.sidebar import Sidebar
from ui.theme import Theme

FIRST_SIZE = (1440, 860)


class Window(QMainWindow):
    def __init__(
        self, service: Service, samples: tuple[Path, Path], contract_samples: tuple[Path, Path] | None = None
    ) -> None:
        super().__init__()
        memory = Memory(service.workspace)
        theme = Theme(memory.text("appearance", "system"), self)
        self.context = context = Context(service, Jobs(self), memory, MessageBar())
        self.sidebar, self.pages = Sidebar(["Compare", "History", "Settings"]), QStackedWidget()
        body = column(self.pages, context.messages, margins=(12, 10, 12, 10))
        body.setStretch(0, 1)
        self.setCentralWidget(frame(row(self.sidebar, body, gap=0)))
        self.compare, self.history = ComparePage(context, samples, contract_samples), HistoryPage(context)
        self.settings = SettingsPage(context, theme)
        self._listed = (self.compare, self.history, self.settings)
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
        self.go_to(self.compare)
        self.compare.take_dropped(event.mimeData(), self.mapToGlobal(event.position().toPoint()))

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
        self.history.opened.connect(lambda run: self.compare.open_run(run, lambda: self.go_to(self.compare)))
        self.history.sample_wanted.connect(self.compare.intake.sample_wanted)
        self.history.sample_wanted.connect(lambda: self.go_to(self.compare))
        self.history.contract_sample_wanted.connect(self.compare.intake.contract_sample_wanted)
        self.history.contract_sample_wanted.connect(lambda: self.go_to(self.compare))
        self.settings.models.changed.connect(lambda: self.sidebar.show_model(self.context.service.models))
        shortcut(self, "Ctrl+O", self.compare.picker.choose)
        shortcut(self, "Ctrl+Q", self.close)

    def _note_run(self, record: RunRecord) -> None:
        if record.outcome != "failed" and record.task != TASK:
            self.sidebar.show_model(self.context.service.models, has_failed=record.mode == "fallback")
        if self.history.isVisible():
            self.history.refresh()


def _accept_as_copy(event: QDropEvent) -> None:
    """A file manager deletes the original after a move."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
