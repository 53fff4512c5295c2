"""The main window: the sidebar, the pages, and files dropped anywhere."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QFileInfo, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from pipelines.chain.record import RunRecord
from pipelines.contracts.redline.changes import TASK
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.documents.reader import Source
from pipelines.service.service import Service
from pipelines.values.text import counted
from ui.ask.bar import KEY, AskBar
from ui.compare.page import ComparePage
from ui.context import Context
from ui.history.erased import open_unless_erased
from ui.history_page import HistoryPage
from ui.in_view import InView
from ui.jobs import Jobs
from ui.memory import Memory
from ui.parts.dialogs import ChoiceDialog
from ui.parts.message_bar import MessageBar
from ui.parts.widgets import column, frame, row, shortcut
from ui.review.brief import Brief
from ui.review.page import ReviewPage
from ui.settings_page import SettingsPage
from ui.sidebar import Sidebar
from ui.theme import Theme
from ui.words import EXTRACT, MATCH, ORDERS
from ui.workspace.switcher import Switcher

if TYPE_CHECKING:
    from ui.health.page import HealthPage
    from ui.match.page import MatchPage
    from ui.rules.page import RulesPage
    from ui.tasks.page import TasksPage

Page = TypeVar("Page", bound=QWidget)
FIRST_SIZE = (1440, 860)
SIDEBAR = ("Compare", "Review", "Match", "Other tasks", None, "History", "Rules", "Health", "Settings")
_EITHER = (
    "Match adds orders, delivery notes and invoices to the ledger, and lists what to pay. "
    "Review gives a table of the contracts' terms. To compare, give two files."
)


class Window(QMainWindow):
    reopen_wanted = Signal(Path, str)  # see Context.reopen

    def __init__(
        self,
        service: Service,
        samples: tuple[Path, Path],
        contract_samples: tuple[Path, Path] | None = None,
        review_sample: Path | None = None,
        week_sample: Path | None = None,
    ) -> None:
        super().__init__()
        memory = Memory(service.workspace)
        theme = Theme(memory.text("appearance", "system"), self)
        self.context = context = Context(service, Jobs(self), memory, MessageBar(), self.reopen_wanted.emit)
        self._week_sample = week_sample
        # In the order of their Ctrl+number keys, so a new page goes last.
        self._pages: dict[str, Callable[[], QWidget]] = {
            "Compare": lambda: self.compare,
            "History": lambda: self.history,
            "Settings": lambda: self.settings,
            "Review": lambda: self.review,
            "Match": lambda: self.match,
            "Other tasks": lambda: self.tasks,
            "Rules": lambda: self.rules,
            "Health": lambda: self.health,
        }
        # The page that opens each task's runs. It has `open_run(run, shown)`. Any other task is a pack's.
        self._run_pages: dict[str, Callable[[], ComparePage | ReviewPage | MatchPage]] = {
            ORDERS: lambda: self.compare,
            TASK: lambda: self.compare,
            REVIEW: lambda: self.review,
            MATCH: lambda: self.match,
            EXTRACT: lambda: self.match,
        }
        titles = list(self._pages)
        order = [None if title is None else titles.index(title) for title in SIDEBAR]
        self.sidebar, self.pages = Sidebar(titles, order, Switcher(context)), QStackedWidget()
        self.ask = AskBar(context, self._in_view, self.pages)
        body = column(self.ask, self.pages, context.messages, gap=6, margins=(12, 8, 12, 8))
        body.setStretch(1, 1)
        self.setCentralWidget(frame(row(self.sidebar, body, gap=0)))
        self.compare = self._add("Compare", ComparePage(context, samples, contract_samples))
        self.history = self._add("History", HistoryPage(context))
        self.settings = self._add("Settings", SettingsPage(context, theme))
        self.review = self._add("Review", ReviewPage(context, review_sample))
        self.setWindowTitle("Tickclause")
        self.setAcceptDrops(True)
        self._connect()
        self.go_to(self.compare)
        self.sidebar.show_model(service.models)
        self.compare.intake.slots[0].choose.setFocus()
        if not self.restoreGeometry(memory.state("geometry")):
            room = self.screen().availableGeometry()
            self.resize(min(FIRST_SIZE[0], room.width()), min(FIRST_SIZE[1], room.height() - 32))  # less a title bar

    @cached_property
    def match(self) -> "MatchPage":
        """Built on first use, so that the window opens as quickly as without it."""
        from ui.match.page import MatchPage

        page = self._add("Match", MatchPage(self.context, self._week_sample))
        page.finished.connect(self._note_run)
        return page

    @cached_property
    def tasks(self) -> "TasksPage":
        from ui.tasks.page import TasksPage

        page = self._add("Other tasks", TasksPage(self.context))
        page.finished.connect(self._note_run)
        page.edit_wanted.connect(self._edit_pack)
        return page

    @cached_property
    def rules(self) -> "RulesPage":
        from ui.rules.page import RulesPage

        return self._add("Rules", RulesPage(self.context))

    @cached_property
    def health(self) -> "HealthPage":
        from ui.health.page import HealthPage

        page = self._add("Health", HealthPage(self.context))
        page.run_wanted.connect(self.open_run)
        return page

    def go_to(self, page: QWidget) -> None:
        if page is not self.pages.currentWidget():
            self.context.messages.hide()
            self.pages.setCurrentWidget(page)
        self.sidebar.mark(list(self._pages).index(page.accessibleName()))
        self.ask.put_away()
        self.ask.show_page(page.accessibleName())

    def open_files(self, paths: Sequence[Path]) -> None:
        """One or two files are compared, and an archive is matched. More may be invoices or contracts."""
        if _has_archive(paths):
            self._match(paths)
        elif _are_many(paths):
            what = f"the folder “{Source.file(paths[0]).name}”" if len(paths) == 1 else counted(len(paths), "file")
            choices = {
                "Match invoices": partial(self._match, paths),
                "Review contracts": partial(self._review_all, paths),
            }
            ChoiceDialog(self, f"Match or review {what}?", _EITHER, choices).open()
        else:
            self.go_to(self.compare)
            self.compare.picker.take(list(paths))

    def open_run(self, run: str, task: str, shown: Callable[[], object] = lambda: None) -> None:
        page = self._run_pages[task]() if task in self._run_pages else self.tasks

        def show() -> None:
            self.go_to(page)
            shown()

        open_unless_erased(self, self.context, run, partial(page.open_run, run, show))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)
        data = event.mimeData()
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        point = self.mapToGlobal(event.position().toPoint())
        if paths and self.ask.rect().contains(self.ask.mapFromGlobal(point)):
            self.ask.add(paths)
        elif self._title() == "Other tasks":
            self.tasks.take_dropped(data, point)
        elif (page := self._taker()) is not self.compare:
            page.take_dropped(data)
        elif _has_archive(paths) or _are_many(paths):
            self.open_files(paths)
        else:
            self.go_to(self.compare)
            self.compare.take_dropped(data, point)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.compare.result.redline.keep_note()
        self.context.memory.keep("geometry", self.saveGeometry())
        self.context.memory.save()
        self.hide()
        self.context.jobs.close()
        self.ask.shut()

    def _add(self, title: str, page: Page) -> Page:
        page.setAccessibleName(title)
        self.pages.addWidget(page)
        return page

    def _title(self) -> str:
        return (self.pages.currentWidget() or self.compare).accessibleName()

    def _in_view(self) -> InView:
        if (title := self._title()) == "Other tasks":
            return self.tasks.in_view()
        return self._taker().in_view() if title in ("Compare", "Review", "Match") else InView()

    def _taker(self) -> "ComparePage | ReviewPage | MatchPage":
        """The page that files are for."""
        title = self._title()
        return self.review if title == "Review" else self.match if title == "Match" else self.compare

    def _connect(self) -> None:
        self.sidebar.chosen.connect(lambda index: self.go_to(list(self._pages.values())[index]()))
        self.compare.picker.picked.connect(lambda: self.go_to(self.compare))
        self.compare.finished.connect(self._note_run)
        self.compare.review_wanted.connect(self._review)
        self.review.finished.connect(self._note_run)
        self.history.opened.connect(self._open_run)
        self.history.run_wanted.connect(self.open_run)
        self.history.sample_wanted.connect(self.compare.intake.sample_wanted)
        self.history.sample_wanted.connect(lambda: self.go_to(self.compare))
        self.history.contract_sample_wanted.connect(self.compare.intake.contract_sample_wanted)
        self.history.contract_sample_wanted.connect(lambda: self.go_to(self.compare))
        self.settings.models.changed.connect(lambda: self.sidebar.show_model(self.context.service.models))
        self.ask.made.connect(self._show_made)
        self.ask.run_wanted.connect(self.open_run)
        self.ask.invoice_wanted.connect(self._show_queue)
        # What is in view changes when work ends, or with a part of a page.
        for signal in (self.context.jobs.ended, self.compare.currentChanged, self.review.currentChanged):
            signal.connect(self.ask.show_files)
        self.compare.picker.picked.connect(self.ask.show_files)
        shortcut(self, KEY, self.ask.take_focus)
        shortcut(self, "Ctrl+O", self._choose_files)
        shortcut(self, "Ctrl+Q", self.close)

    def _choose_files(self) -> None:
        (self.tasks if self._title() == "Other tasks" else self._taker().picker).choose()

    def _edit_pack(self, name: str) -> None:
        self.go_to(self.rules)
        self.rules.open_pack(name)

    def _show_made(self, record: RunRecord, shown: Callable[[], object]) -> None:
        """A match, or an act on the ledger, shows the queue itself and not a picture of the past."""
        if record.task != MATCH or record.step("extract").output.get("arrivals"):  # an act reads nothing
            self._note_run(record)
        if record.task == MATCH:
            self._show_queue()
            shown()
        else:
            self.open_run(record.id, record.task, shown)

    def _show_queue(self, invoice: str | None = None) -> None:
        self.go_to(self.match)
        self.match.show_queue(invoice)

    def _open_run(self, run: str) -> None:
        self.open_run(run, next(listed.task for listed in self.history.listings.runs if listed.id == run))

    def _match(self, paths: Sequence[Path]) -> None:
        self.go_to(self.match)
        self.match.take(paths)

    def _review_all(self, paths: Sequence[Path]) -> None:
        self.go_to(self.review)
        self.review.take(paths)

    def _review(self, source: Source, brief: Brief) -> None:
        self.go_to(self.review)
        self.review.review(source, brief)

    def _note_run(self, record: RunRecord) -> None:
        self.ask.files.note(record)
        if record.outcome != "failed" and record.task != TASK:
            self.sidebar.show_model(self.context.service.models, has_failed=record.mode == "fallback")
        if self.history.isVisible():
            self.history.refresh()


def _has_archive(paths: Sequence[Path]) -> bool:
    return any(path.suffix.lower() == ".zip" for path in paths)


def _are_many(paths: Sequence[Path]) -> bool:
    return len(paths) > 2 or any(QFileInfo(path).isDir() for path in paths)


def _accept_as_copy(event: QDropEvent) -> None:
    """A file manager deletes the original after a move."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
