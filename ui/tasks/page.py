"""The Other tasks page: lists the task packs, takes their documents, and starts and reopens their runs."""

import contextlib
import re
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QFileSystemWatcher, QMimeData, QPoint, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QStackedWidget

from pipelines.chain.record import RunRecord
from pipelines.documents.reader import FORMATS, Source
from pipelines.errors import InputError
from pipelines.language.words import CHINESE, language, tr
from pipelines.service.errors import USER_ERRORS
from pipelines.service.service import Service
from pipelines.service.tasks import TaskInfo, is_task_run
from ui.context import Context
from ui.in_view import InView, sources_at
from ui.jobs import Job
from ui.parts.dialogs import ask_for_text, choose_files, file_kinds
from ui.parts.run_view import OpenRun
from ui.parts.widgets import shortcut
from ui.tasks.intake import Intake, titles_of
from ui.tasks.result import Result
from ui.words import NO_LINKS, task_name

SETTLING_MILLISECONDS = 300  # an editor saves in several steps
_CHOSEN = "tasks/chosen"
_HANZI = re.compile("[\u4e00-\u9fff]")


class _Packs(NamedTuple):
    tasks: list[TaskInfo]
    samples: dict[str, list[str]]  # the texts of one case of each pack
    refused: dict[str, str]  # why a change to a pack is not in use
    watched: list[str]


class TasksPage(QStackedWidget):
    finished = Signal(object)  # the RunRecord of a run that was just made
    edit_wanted = Signal(str)  # a pack's name

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._service = context, context.service
        self._sources: list[Source | None] = []
        self._packs = _Packs([], {}, {}, [])
        self._listing: Job | None = None
        self.intake = Intake()
        self.addWidget(self.intake)
        self._watcher = QFileSystemWatcher(self)
        self._connect()

    @cached_property
    def single(self) -> Result:
        return self._add_result(is_single=True)

    @cached_property
    def pair(self) -> Result:
        return self._add_result(is_single=False)

    @property
    def record(self) -> RunRecord | None:
        shown = self.currentWidget()
        return shown.record if isinstance(shown, Result) else None

    def in_view(self) -> InView:
        return InView.of(self.record) if self.record else InView(None, [*filter(None, self._sources)])

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()
            if self.currentWidget() is self.intake:
                self.intake.setFocus()

    def refresh(self) -> None:
        if self._listing:
            self._listing.drop()
        self._listing = self._context.jobs.start(lambda job: _packs(self._service), self._list, self._context.complain)

    def choose(self, side: int | None = None) -> None:
        kinds, mode = file_kinds("Documents", FORMATS), QFileDialog.FileMode.ExistingFiles
        choose_files(self, self._context.memory, "Choose files", kinds, mode, partial(self.take_files, side=side))

    def take_files(self, paths: Sequence[Path], side: int | None = None) -> None:
        def gather(job: Job) -> list[Source]:
            return sources_at(self._service, paths)

        self._context.jobs.start(gather, partial(self.take, side=side), self._context.complain)

    def take_dropped(self, data: QMimeData | None, point: QPoint | None = None) -> None:
        if data is None:
            return
        side = self.intake.side_at(point) if point else None
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.take_files(paths, side)
        elif data.hasUrls():
            self._context.complain(NO_LINKS)
        elif data.text().strip():
            self._take_text(side, data.text())

    def take(self, sources: Sequence[Source], side: int | None = None) -> None:
        """A task of one document runs on each. One of two runs once it has both."""
        if (task := self.intake.task) is None or task.problem:
            self._context.complain("Choose a task that can be run, then give it the files.")
        elif len(task.roles) < 2:
            self._run(task, [[source] for source in sources])
        elif len(sources) > 2:
            first, second = (title.lower() for title in titles_of(task))
            self._context.complain(f"Those are {len(sources)} files. Give two: {first} and {second}.")
        elif len(sources) == 2:
            self._run(task, [sources])
        else:
            self._put(self._sources.index(None) if side is None else side, sources[0])

    def open_run(self, run: str, shown: Callable[[], object] = lambda: None) -> None:
        def find(job: Job) -> RunRecord:
            if not is_task_run(record := self._service.run(run)):
                raise InputError(f"No page shows a run of “{tr(task_name(record.task))}”. Use `tickclause show {run}`.")
            return record

        def load(record: RunRecord) -> None:
            result = self._result(len(record.documents))  # a widget is built in the window's thread only
            self._context.jobs.start(lambda job: result.load(record), partial(show, result), self._context.complain)

        def show(result: Result, opened: OpenRun) -> None:
            self._context.memory.keep(_CHOSEN, opened.record.task)  # a file that is dropped next gets the same task
            self.refresh()
            self.setCurrentWidget(result)
            shown()
            result.show_run(opened)

        self._context.jobs.start(find, load, self._context.complain)

    def _connect(self) -> None:
        intake = self.intake
        intake.chosen.connect(self._choose_task)
        intake.file_wanted.connect(self.choose)
        intake.text_wanted.connect(self._paste)
        intake.emptied.connect(lambda side: self._put(side, None))
        intake.list.itemActivated.connect(lambda: intake.slots[0].choose.setFocus())
        intake.sample.clicked.connect(self._try_sample)
        intake.edit.clicked.connect(self._edit)
        settling = QTimer(self, singleShot=True, interval=SETTLING_MILLISECONDS)
        settling.timeout.connect(lambda: self.refresh() if self.isVisible() else None)
        for signal in (self._watcher.directoryChanged, self._watcher.fileChanged):
            signal.connect(lambda: settling.start())
        shortcut(self, "Ctrl+V", lambda: self.take_dropped(QApplication.clipboard().mimeData()))
        shortcut(self, "Ctrl+N", self._go_back)

    def _add_result(self, is_single: bool) -> Result:
        """Built on first use, so that the page opens without a stall."""
        self.addWidget(result := Result(self._context, is_single))
        result.back.clicked.connect(self._go_back)
        result.edit.clicked.connect(self._edit)
        result.finished.connect(self.finished)
        return result

    def _list(self, packs: _Packs) -> None:
        if new := [*{*packs.watched} - {*self._watcher.files(), *self._watcher.directories()}]:
            self._watcher.addPaths(new)
        before, self._packs = self.intake.task, packs
        self.intake.show_tasks(packs.tasks, self._context.memory.text(_CHOSEN))
        task = self.intake.task
        self._show_intake(is_fresh=not (task and before and (task.name, task.roles) == (before.name, before.roles)))

    def _choose_task(self) -> None:
        if task := self.intake.task:
            self._context.memory.keep(_CHOSEN, task.name)
        self._show_intake(is_fresh=True)

    def _show_intake(self, is_fresh: bool = False) -> None:
        task = self.intake.task
        if is_fresh:
            self._sources = [None] * len(titles_of(task)) if task else []
        name, packs = task.name if task else "", self._packs
        self.intake.show_state(self._sources, bool(packs.samples.get(name)), packs.refused.get(name, ""))

    def _edit(self) -> None:
        if record := self.record:
            self.edit_wanted.emit(record.task)
        elif task := self.intake.task:
            self.edit_wanted.emit(task.name)

    def _go_back(self) -> None:
        self.setCurrentWidget(self.intake)
        self.intake.setFocus()

    def _paste(self, side: int) -> None:
        if task := self.intake.task:
            ask_for_text(self, titles_of(task)[side].lower(), partial(self._take_text, side))

    def _take_text(self, side: int | None, text: str) -> None:
        if task := self.intake.task:
            side = self._sources.index(None) if side is None else side
            self.take([_typed("pasted", (task.roles or ["text"])[side], text)], side)

    def _try_sample(self) -> None:
        if task := self.intake.task:
            texts = zip(task.roles or [task.name], self._packs.samples[task.name], strict=False)
            self.take([_typed("sample", what, text) for what, text in texts])

    def _put(self, side: int, source: Source | None) -> None:
        self._sources[side] = source
        if all(self._sources):
            self.take([*filter(None, self._sources)])
        else:
            self._show_intake()
            self.setCurrentWidget(self.intake)

    def _run(self, task: TaskInfo, groups: Sequence[Sequence[Source]]) -> None:
        result = self._result(len(groups[0]))
        self._context.messages.hide()
        self.setCurrentWidget(result)
        self._show_intake(is_fresh=True)
        result.run(task.name, groups)

    def _result(self, documents: int) -> Result:
        return self.pair if documents > 1 else self.single


def _typed(how: str, what: str, text: str) -> Source:
    return Source(f"{how} {what}.txt", Source.pasted(text).content)


def _sample(cases: list[list[str]]) -> list[str]:
    """The first case, or in a Chinese window the first Chinese one."""
    chinese = [texts for texts in cases if language() == CHINESE and any(map(_HANZI.search, texts))]
    return next(iter(chinese or cases), [])


def _packs(service: Service) -> _Packs:
    from pipelines.tasks.cases import case_texts  # slow to import
    from pipelines.tasks.pack import load_task

    folder, tasks, samples = service.workspace / "packs", service.task_packs(), {}
    for task in tasks:
        with contextlib.suppress(*USER_ERRORS):  # a broken pack has its `problem`
            samples[task.name] = _sample([*map(case_texts, load_task(service.task_pack(task.name)).schema.cases)])
    with contextlib.suppress(OSError):  # then there is only nothing to watch
        folder.mkdir(exist_ok=True)
    refused = {pack.name: str(pack.problems[0]) for pack in service.rules.packs() if pack.problems}
    return _Packs(
        tasks, samples, refused, [str(path) for path in (folder, *folder.glob("*"), *folder.glob("*/*.yaml"))]
    )
