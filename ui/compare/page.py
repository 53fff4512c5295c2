"""The Compare page: takes two documents, and starts, amends and reopens their runs."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QPoint, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QStackedWidget

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Control
from pipelines.chain.tables import Place
from pipelines.contracts.redline.changes import TASK
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.service.service import Service
from pipelines.trade.order import Orders
from ui.compare.forms import AcceptanceForm, CorrectionForm, PairingForm
from ui.compare.intake import Intake
from ui.compare.picker import Picker, pasted
from ui.compare.playbook import Choices, PlaybookForm, choices_for, earlier_brief
from ui.compare.result import Kind, Result
from ui.context import Context
from ui.in_view import InView
from ui.jobs import CANCELLED, Job
from ui.parts.dialogs import Form
from ui.parts.run_view import OpenRun
from ui.parts.widgets import shortcut
from ui.redline.opened import OpenRedline
from ui.review.brief import Brief
from ui.words import BUSY, NO_LINKS


class _Loaded(NamedTuple):
    run: OpenRun | OpenRedline
    sources: Sequence[Source | None]
    orders: Orders | None


class ComparePage(QStackedWidget):
    finished = Signal(object)  # the RunRecord of a comparison that was just made
    review_wanted = Signal(object, object)  # a Source and its Brief

    def __init__(
        self,
        context: Context,
        samples: tuple[Path, Path],
        contract_samples: tuple[Path, Path] | None = None,
        intake: Intake | None = None,
    ) -> None:
        """`intake` is the empty page, where the window has shown it already."""
        super().__init__()
        self._context, self._service = context, context.service
        self._sources: list[Source | None] = [None, None]
        self._inputs: list[Path] = []  # every file compared since the window opened: no export may replace one
        self._orders: Orders | None = None
        self._job: Job | None = None
        self._kind: Kind | None = None  # None leaves it to the service
        self._brief = Brief()  # for a redline
        self.picker = Picker(context.memory, self)
        self.intake = intake or Intake()
        self.intake.use(self.picker)
        self.addWidget(self.intake)
        self.picker.picked.connect(self.take)
        self.intake.sample_wanted.connect(partial(self._take_samples, samples, "orders"))
        self.intake.contract_sample_wanted.connect(partial(self._take_samples, contract_samples or (), "contracts"))
        self.intake.contract_sample.setVisible(contract_samples is not None)
        self.intake.emptied.connect(lambda side: self._put(side, None))
        shortcut(self, "Ctrl+V", lambda: self.take_dropped(QApplication.clipboard().mimeData()))
        self.clear()

    @cached_property
    def result(self) -> Result:
        """Built on first use, as the window starts without it."""
        self.addWidget(result := self._loose_result)
        return result

    def preparations(self) -> list[Callable[[], object]]:
        """Builds `result` in two short steps."""
        return [lambda: self._loose_result, lambda: self.result]

    @cached_property
    def _loose_result(self) -> Result:
        result = Result(self._context, self.picker)
        result.new.clicked.connect(self.clear)
        result.swap.clicked.connect(self._swap)
        result.again.clicked.connect(self._start)
        result.kind_wanted.connect(self._compare_as)
        result.original.clicked.connect(self._open_parent)
        result.playbook_wanted.connect(self._choose_playbook)
        result.review_wanted.connect(self._review_new)
        result.accept.clicked.connect(self._accept)
        result.pair.clicked.connect(self._pair)
        result.banner.cancelled.connect(self._cancel)
        result.view.correcting.connect(self._correct)
        shortcut(result, "Esc", self._cancel)
        return result

    @property
    def record(self) -> RunRecord | None:
        return None if self.currentWidget() is self.intake else self.result.record

    def showEvent(self, event: QShowEvent) -> None:
        """Other pages add to the recent files too."""
        super().showEvent(event)
        if self.currentWidget() is self.intake:
            self.intake.show_state(self._sources, self._context.memory.recent())

    def keep_note(self) -> None:
        """Saves a note on a change that is still being typed."""
        if "result" in vars(self):
            self.result.redline.keep_note()

    def in_view(self) -> InView:
        return InView.of(self.record) if self.record else InView(None, [*filter(None, self._sources)])

    def clear(self) -> None:
        self._sources, self._kind, self._brief = [None, None], None, Brief()
        self._start()

    def take(self, sources: Sequence[Source], side: int | None) -> None:
        """Two documents are compared at once. One fills its side, or else the first that is empty."""
        if len(sources) > 2:
            self._context.complain(f"Those are {len(sources)} files. Give two: the earlier version and the new one.")
        elif len(sources) == 2:
            self._sources, self._kind, self._brief = list(sources), None, Brief()
            self._start()
        elif sources:
            self._put(self._free_side() if side is None else side, sources[0])

    def take_dropped(self, data: QMimeData | None, point: QPoint | None = None) -> None:
        if data is None:
            return
        side = self.intake.side_at(point) if point else None
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.picker.take(paths, side)
        elif data.hasUrls():
            self._context.complain(NO_LINKS)
        elif data.text().strip():
            side = self._free_side() if side is None else side
            self._put(side, pasted(data.text(), side))

    def open_run(self, run: str, shown: Callable[[], object] = lambda: None) -> None:
        def show(loaded: _Loaded) -> None:
            self._kind, self._brief = None, Brief()
            self._show(loaded)
            shown()

        self.keep_note()
        service = self._service
        self._context.jobs.start(lambda job: _load(service, service.run(run)), show, self._context.complain)

    def _free_side(self) -> int:
        """A single document that arrives over a result begins a new comparison."""
        if self.currentWidget() is not self.intake:
            self.clear()
        return self._sources.index(None)

    def _put(self, side: int, source: Source | None) -> None:
        self._sources[side], self._kind, self._brief = source, None, Brief()
        self._start()

    def _swap(self) -> None:
        if (record := self.record) and record.outcome != "failed":
            self._kind = "contracts" if record.task == TASK else "orders"
        self._sources.reverse()
        self._start()

    def _take_samples(self, paths: Sequence[Path], kind: Kind) -> None:
        if paths:
            self._sources, self._brief = [Source.file(path) for path in paths], Brief()
            self._compare_as(kind)

    def _compare_as(self, kind: Kind) -> None:
        self._kind = kind
        self._start()

    def _start(self) -> None:
        self._drop_job()
        self._context.messages.hide()
        old, new = self._sources
        if old is None or new is None:
            self.intake.show_state(self._sources, self._context.memory.recent())
            self.setCurrentWidget(self.intake)
            return
        self._inputs += [source.content for source in (old, new) if isinstance(source.content, Path)]
        service, result, kind, brief = self._service, self.result, self._kind, self._brief

        def compare(job: Job) -> _Loaded:
            control = Control(lambda step, news: job.post(partial(result.hear, step, news)), job.cancel)
            record = service.compare(old, new, control, kind == "orders", kind == "contracts", None, *brief)
            loaded = _load(service, record, [old, new] if record.outcome == "failed" else None)
            if isinstance(loaded.run, OpenRun):
                job.show(partial(result.view.show_reading, loaded.run))
            return loaded

        result.begin([old.name, new.name], kind)
        self.setCurrentWidget(result)
        self._job = self._context.jobs.start(compare, self._finish, self._fail, in_turn=True)

    def _drop_job(self) -> None:
        if self._job:
            self._job.drop()
        self._job = None

    def _cancel(self) -> None:
        if self._job:
            self.result.banner.show_doing("Cancelling")
            self._job.stop()
        else:
            self.result.redline.text.search.shut()

    def _finish(self, loaded: _Loaded) -> None:
        self._show(loaded)
        self.finished.emit(loaded.run.record)

    def _fail(self, sentence: str) -> None:
        self._job = None
        self.result.show_failure("You cancelled this run before it began." if sentence == CANCELLED else sentence)

    def _show(self, loaded: _Loaded) -> None:
        self._drop_job()
        self._sources, self._orders = list(loaded.sources), loaded.orders
        self.setCurrentWidget(self.result)
        self.result.show_run(loaded.run, None not in loaded.sources, self._inputs)
        if self.isVisible():
            self.result.focus_list()

    def _open_parent(self) -> None:
        if (record := self.record) and record.parent:
            back = ("Back to the corrected run", partial(self.open_run, record.id, self._context.messages.hide))
            self.open_run(record.parent, partial(self._context.messages.tell, "This is the earlier run.", back))

    def _choose_playbook(self) -> None:
        run, service, chosen = self.result.redline.run, self._service, self._brief
        if run is None:
            return

        def offer(choices: tuple[Choices, Brief]) -> None:
            form = PlaybookForm(self, *choices)

            def submit() -> None:
                if not any(form.brief):
                    form.refuse("No party was found in this contract, so choose a playbook.")
                    return
                self._brief = form.brief
                form.accept()
                self._compare_as("contracts")

            form.submitted.connect(submit)
            form.open()

        def gather(job: Job) -> tuple[Choices, Brief]:
            brief = chosen if any(chosen) else earlier_brief(service, run.record)
            return choices_for(service, run.documents[0]), brief

        self._context.jobs.start(gather, offer, self._context.complain)

    def _review_new(self) -> None:
        record, new, chosen = self.record, self._sources[1], self._brief
        if record and new:
            self._context.jobs.start(
                lambda job: chosen if any(chosen) else earlier_brief(self._service, record),
                partial(self.review_wanted.emit, new),
                self._context.complain,
            )

    def _correct(self, places: Sequence[Place]) -> None:
        if (record := self.record) is None:
            return
        form = CorrectionForm(self, places, [document.name for document in record.documents])

        def submit() -> None:
            place, text = form.place, form.value.text()
            change = partial(self._service.correct, record.id, place.document, place.field or "", place.line, text)
            self._amend(form, change, place)

        form.submitted.connect(submit)
        form.open()

    def _pair(self) -> None:
        record, lines = self.record, self.result.chosen_lines()
        if record and lines and self._orders:
            form = PairingForm(self, lines, self._orders, [document.name for document in record.documents])
            form.submitted.connect(lambda: self._amend(form, partial(self._service.pair, record.id, *form.pair())))
            form.open()

    def _accept(self) -> None:
        if (run := self.result.view.run) is None:
            return
        form, context = AcceptanceForm(self, run.record, run.decisions), self._context

        def work(reason: str, job: Job) -> RunRecord:
            if (record := self._service.accept_version(run.record.id, reason)).outcome == "failed":
                raise InputError(record.error or record.summary)
            return record

        def tell(record: RunRecord) -> None:
            form.accept()
            context.messages.tell(f"✓ {record.subject}. Invoices are matched with it from now on.", look="good")

        def submit() -> None:
            if context.jobs.is_turn_taken:
                form.refuse(BUSY)
            else:
                context.jobs.start(partial(work, form.reason.text()), tell, form.refuse, in_turn=True)

        form.submitted.connect(submit)
        form.open()

    def _amend(self, form: Form, change: Callable[[], RunRecord], place: Place | None = None) -> None:
        def show(loaded: _Loaded) -> None:
            form.accept()
            self._context.messages.hide()
            self._show(loaded)
            if place:
                self.result.view.show_place(place)

        if self._context.jobs.is_turn_taken:
            form.refuse(BUSY)
        else:
            self._context.jobs.start(lambda job: _load(self._service, change()), show, form.refuse, in_turn=True)


def _load(service: Service, record: RunRecord, given: Sequence[Source] | None = None) -> _Loaded:
    """After a failure the files are `given`, so that another try reads them afresh from the disk."""
    sources: Sequence[Source | None]
    try:
        sources = given or service.sources(record.id)
    except InputError:
        sources = [None, None]
    if record.task == TASK:
        return _Loaded(OpenRedline.load(service, record), sources, None)
    orders = None if record.outcome == "failed" else Orders.model_validate(record.step("extract").output)
    return _Loaded(OpenRun.load(service, record), sources, orders)
