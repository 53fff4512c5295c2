"""The main window: the sidebar, the pages, and files dropped anywhere."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QFileInfo, QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QFont
from PySide6.QtWidgets import QApplication, QWidget

from pipelines.language.words import tr
from pipelines.values.text import counted
from ui.front import FIRST_SIZE as FIRST_SIZE
from ui.front import SIDEBAR as SIDEBAR
from ui.front import TITLES, Front
from ui.memory import Memory
from ui.parts.dialogs import ChoiceDialog
from ui.parts.intake import name_of
from ui.parts.widgets import shortcut
from ui.theme import fixed_font
from ui.words import EXTRACT, MATCH, ORDERS, TASK

if TYPE_CHECKING:  # the window is painted before any of these is imported
    from pipelines.chain.record import RunRecord
    from pipelines.documents.reader import Source
    from pipelines.service.service import Service
    from ui.compare.page import ComparePage
    from ui.health.page import HealthPage
    from ui.history_page import HistoryPage
    from ui.in_view import InView
    from ui.match.desk import Lists
    from ui.match.page import MatchPage
    from ui.review.brief import Brief
    from ui.review.page import ReviewPage
    from ui.rules.page import RulesPage
    from ui.settings_page import SettingsPage
    from ui.tasks.page import TasksPage

Page = TypeVar("Page", bound=QWidget)
_EITHER = (
    "Match adds orders, delivery notes and invoices to the ledger, and lists what to pay. "
    "Review gives a table of the contracts' terms. To compare, give two files."
)


class Window(Front):
    """Every page but Compare is built on first use."""

    reopen_wanted = Signal(Path, str)  # see Context.reopen
    closed_early = Signal()  # before it had a service

    def __init__(
        self,
        service: Service | Path,
        samples: tuple[Path, Path],
        contract_samples: tuple[Path, Path] | None = None,
        review_sample: Path | None = None,
        week_sample: Path | None = None,
    ) -> None:
        """Given a workspace's folder, it can be shown at once, and keeps what the user asks for until `attach`."""
        super().__init__(service if isinstance(service, Path) else service.workspace, self._in_view)
        self._samples, self._contract_samples = samples, contract_samples
        self._review_sample, self._week_sample = review_sample, week_sample
        self._titles: dict[QWidget, str] = {}  # of the pages that are built
        self._is_ahead = False  # the page that is being built is not wanted yet
        self._pages: dict[str, Callable[[], QWidget]] = {
            "Compare": lambda: self.compare,
            "Review": lambda: self.review,
            "Match": lambda: self.match,
            "History": lambda: self.history,
            "Settings": lambda: self.settings,
            "Other tasks": lambda: self.tasks,
            "Rules": lambda: self.rules,
            "Health": lambda: self.health,
        }
        self._intake.contract_sample.setVisible(contract_samples is not None)
        self._nameplate.clicked.connect(lambda: self._when_ready(lambda: self._switcher.button.click(), "dialog"))
        self._early_key("Ctrl+V", self._paste_early)
        self._early_key("Ctrl+Shift+O", self._nameplate.click)
        shortcut(self, "Ctrl+O", partial(self._when_ready, self._choose_files, "dialog"))
        if not isinstance(service, Path):
            self.attach(service)

    def attach(self, service: Service) -> None:
        """Puts the window to work, once. The workspace may be another than the one that it was given."""
        from ui.compare.page import ComparePage
        from ui.context import Context
        from ui.jobs import Jobs
        from ui.workspace.switcher import Switcher

        memory, focus = Memory(service.workspace), self.focusWidget()
        self.context = context = Context(service, Jobs(self), memory, self._messages, self.reopen_wanted.emit)
        self.ask.context = context
        self._theme.choose(memory.text("appearance", "system"))
        self.pages.removeWidget(self._intake)
        self.compare = self._add("Compare", ComparePage(context, self._samples, self._contract_samples, self._intake))
        if focus:
            focus.setFocus()
        self._switcher = Switcher(context)
        self._put_switcher(self._switcher, self._switcher.button)
        self._connect()
        self.go_to(self.compare)
        self.sidebar.show_model(service.models)
        self._release()

    def preparations(self) -> Iterator[Callable[[], object]]:
        """Short steps that build every page. Making one, and dressing it in the window's style, each take a while."""
        from ui.parts.styled import Piece, typeset
        from ui.redline.setting import contract_font

        def try_out(font: QFont, is_bold: bool) -> None:
            """A font's first use is slow, and a Chinese one's most of all."""
            typeset([Piece(tr(TITLES[0]), bold=is_bold)], font).size()

        for font in (self.font(), contract_font(self.font().pointSizeF())):
            yield from (partial(try_out, font, is_bold) for is_bold in (False, True))
        yield fixed_font
        yield from self.compare.preparations()
        yield lambda: self._match_lists
        for build in self._pages.values():
            yield partial(self._build_ahead, build)
            yield partial(self._place, build())
        yield from (lambda: self.rules.desk, lambda: self.match.reading)
        yield from (lambda: self.tasks.single, lambda: self.tasks.pair)

    @cached_property
    def history(self) -> HistoryPage:
        from ui.history_page import HistoryPage

        page = self._add("History", HistoryPage(self.context))
        page.opened.connect(self._open_run)
        page.run_wanted.connect(self.open_run)
        page.sample_wanted.connect(self._intake.sample_wanted)
        page.contract_sample_wanted.connect(self._intake.contract_sample_wanted)
        for signal in (page.sample_wanted, page.contract_sample_wanted):
            signal.connect(lambda: self.go_to(self.compare))
        return page

    @cached_property
    def settings(self) -> SettingsPage:
        from ui.settings_page import SettingsPage

        page = self._add("Settings", SettingsPage(self.context, self._theme))
        page.models.changed.connect(lambda: self.sidebar.show_model(self.context.service.models))
        return page

    @cached_property
    def review(self) -> ReviewPage:
        from ui.review.page import ReviewPage

        page = self._add("Review", ReviewPage(self.context, self._review_sample))
        page.finished.connect(self._note_run)
        page.currentChanged.connect(self.ask.show_files)
        return page

    @cached_property
    def match(self) -> MatchPage:
        from ui.match.page import MatchPage

        page = self._add("Match", MatchPage(self.context, self._week_sample, self._match_lists))
        page.finished.connect(self._note_run)
        return page

    @cached_property
    def _match_lists(self) -> Lists:
        from ui.match.clerk import Clerk
        from ui.match.desk import Lists

        return Lists(Clerk(self.context, self))

    @cached_property
    def tasks(self) -> TasksPage:
        from ui.tasks.page import TasksPage

        page = self._add("Other tasks", TasksPage(self.context))
        page.finished.connect(self._note_run)
        page.edit_wanted.connect(self._edit_pack)
        return page

    @cached_property
    def rules(self) -> RulesPage:
        from ui.rules.page import RulesPage

        return self._add("Rules", RulesPage(self.context))

    @cached_property
    def health(self) -> HealthPage:
        from ui.health.page import HealthPage

        page = self._add("Health", HealthPage(self.context))
        page.run_wanted.connect(self.open_run)
        return page

    def go_to(self, page: QWidget) -> None:
        self._place(page)
        if page is not self.pages.currentWidget():
            self.context.messages.hide()
            self.pages.setCurrentWidget(page)
        self.sidebar.mark(TITLES.index(self._titles[page]))
        self.ask.put_away()
        self.ask.show_page(self._titles[page])

    def open_files(self, paths: Sequence[Path]) -> None:
        """One or two files are compared, and an archive is matched. More may be invoices or contracts."""
        if not self.is_ready:
            self._when_ready(partial(self.open_files, paths))
        elif _has_archive(paths):
            self._match(paths)
        elif _are_many(paths):
            what = f"the folder “{name_of(paths[0])}”" if len(paths) == 1 else counted(len(paths), "file")
            choices = {
                "Match invoices": partial(self._match, paths),
                "Review contracts": partial(self._review_all, paths),
            }
            ChoiceDialog(self, f"Match or review {what}?", _EITHER, choices).open()
        else:
            self.go_to(self.compare)
            self.compare.picker.take(list(paths))

    def open_run(self, run: str, task: str, shown: Callable[[], object] = lambda: None) -> None:
        from ui.history.erased import open_unless_erased

        page = self._page_for(task)

        def show() -> None:
            self.go_to(page)
            shown()

        open_unless_erased(self, self.context, run, partial(page.open_run, run, show))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)
        self._when_ready(partial(self._take_dropped, _copy(event.mimeData()), event.position().toPoint()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.is_ready:
            self.closed_early.emit()
            return
        self.compare.keep_note()
        self.context.memory.keep("geometry", self.saveGeometry())
        self.context.memory.save()
        self.hide()
        self.context.jobs.close()
        self.ask.shut()

    def _paste_early(self) -> None:
        data = _copy(QApplication.clipboard().mimeData())
        self._when_ready(lambda: self.compare.take_dropped(data), "paste")

    def _take_dropped(self, data: QMimeData, place: QPoint) -> None:
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        point = self.mapToGlobal(place)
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

    def _add(self, title: str, page: Page) -> Page:
        page.setAccessibleName(tr(title))
        self._titles[page] = title
        if not self._is_ahead:
            self._place(page)
        return page

    def _build_ahead(self, build: Callable[[], QWidget]) -> None:
        self._is_ahead = True
        try:
            build()
        finally:
            self._is_ahead = False

    def _place(self, page: QWidget) -> None:
        if self.pages.indexOf(page) < 0:
            self.pages.addWidget(page)

    def _title(self) -> str:
        return self._titles[self.pages.currentWidget() or self.compare]

    def _page_for(self, task: str) -> ComparePage | ReviewPage | MatchPage | TasksPage:
        """The page that opens this task's runs. Any other task is a pack's."""
        from pipelines.contracts.review.result import TASK as REVIEW

        if task in (ORDERS, TASK):
            return self.compare
        return self.review if task == REVIEW else self.match if task in (MATCH, EXTRACT) else self.tasks

    def _in_view(self) -> InView:
        from ui.in_view import InView

        if (title := self._title()) == "Other tasks":
            return self.tasks.in_view()
        return self._taker().in_view() if title in ("Compare", "Review", "Match") else InView()

    def _taker(self) -> ComparePage | ReviewPage | MatchPage:
        """The page that files are for."""
        title = self._title()
        return self.review if title == "Review" else self.match if title == "Match" else self.compare

    def _connect(self) -> None:
        self.sidebar.chosen.connect(lambda index: self.go_to(self._pages[TITLES[index]]()))
        self.compare.picker.picked.connect(lambda: self.go_to(self.compare))
        self.compare.finished.connect(self._note_run)
        self.compare.review_wanted.connect(self._review)
        self.ask.made.connect(self._show_made)
        self.ask.run_wanted.connect(self.open_run)
        self.ask.invoice_wanted.connect(self._show_queue)
        # What is in view changes when work ends, or with a part of a page.
        for signal in (self.context.jobs.ended, self.compare.currentChanged, self.compare.picker.picked):
            signal.connect(self.ask.show_files)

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
        if self._title() == "History":
            self.history.refresh()


def _has_archive(paths: Sequence[Path]) -> bool:
    return any(path.suffix.lower() == ".zip" for path in paths)


def _are_many(paths: Sequence[Path]) -> bool:
    return len(paths) > 2 or any(QFileInfo(path).isDir() for path in paths)


def _copy(data: QMimeData | None) -> QMimeData:
    """Qt's own lasts only as long as the drop, or until something else is copied."""
    copy = QMimeData()
    if data and data.hasUrls():
        copy.setUrls(data.urls())
    elif data:
        copy.setText(data.text())
    return copy


def _accept_as_copy(event: QDropEvent) -> None:
    """A file manager deletes the original after a move."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
