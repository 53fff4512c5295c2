"""The History page: every run, searchable. The tools round its list are in ui/history."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeView, QWidget

from pipelines.language.words import tr, tr_list
from pipelines.service.browsing import HistoryPart
from pipelines.values.text import counted, one_line
from storage.store import Listing
from ui.context import Context
from ui.history.again import FallbackTool, ReplayTool
from ui.history.audit import AuditTool
from ui.history.deleting import DeleteTool
from ui.history.listed import as_shown, outcome_words, run_words
from ui.jobs import Job
from ui.parts.list_model import ListModel
from ui.parts.widgets import ROOT, STRETCH, Index, button, column, frame, label, row, shortcut, stack, tip
from ui.theme import colours
from ui.words import OUTCOMES, is_fallback, moment, task_name

TYPING_MILLISECONDS = 200
PAGE = 100  # runs
# With their greatest widths in figures. Those without one share what is left.
_HEADINGS = {"When": 24, "Task": 22, "Documents": 0, "Outcome": 19, "Result": 0, "Note": 26, "Who": 14}
_SPARED, _NARROW = ("Result", "Who"), 125  # a page of fewer figures leaves these to the tooltip
_OUTCOME_COLUMN = list(_HEADINGS).index("Outcome")
_PADDING = 28
_ERASED = "erased"  # among the notes
_Role = Qt.ItemDataRole


class _Listings(ListModel[Listing]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, len(_HEADINGS))
        self._notes: dict[str, str] = {}

    @property
    def runs(self) -> Sequence[Listing]:
        return self.rows

    def replace(self, part: HistoryPart) -> None:
        self._notes = part.notes
        self.load(part.runs)

    def extend(self, part: HistoryPart) -> None:
        self.beginInsertRows(ROOT, len(self.runs), len(self.runs) + len(part.runs) - 1)
        self.rows, self._notes = [*self.rows, *part.runs], self._notes | part.notes
        self.endInsertRows()

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> str | None:
        return tr(list(_HEADINGS)[section], "history") if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | QColor | None:
        run = self.runs[index.row()]
        if role == _Role.ForegroundRole and self._notes.get(run.id) == _ERASED:
            return QColor(colours().muted)  # its outcome asks nothing of anyone now
        if role == _Role.ForegroundRole and index.column() == _OUTCOME_COLUMN:
            return QColor(colours().tone(OUTCOMES[run.outcome][2])[0])
        if role == _Role.ToolTipRole:
            return tip(f"{run.title}\n{run.headline}\n{run_words(run)}")
        if role == _Role.DisplayRole:
            return one_line(_cells(run, self._notes.get(run.id, ""))[index.column()])
        return None


def _cells(run: Listing, note: str) -> tuple[str, ...]:
    if note != _ERASED and is_fallback(run.task, run.mode, run.outcome):
        note = f"{note}, fallback" if note else "fallback"
    task, outcome = tr(task_name(run.task)), outcome_words(run.outcome)
    return moment(run.started), task, run.title, outcome, run.headline, tr_list(note), run.user


class HistoryPage(QWidget):
    opened = Signal(str)
    run_wanted = Signal(str, str)  # with its task, as it may not be in the list
    sample_wanted = Signal()
    contract_sample_wanted = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._job: Job | None = None
        self._query, self._has_more = "", False  # of the runs that are listed
        self.search = QLineEdit()
        self.search.setPlaceholderText(
            tr("Search for a party, an item, a file name, a note or any word in the documents")
        )
        self.search.setAccessibleName(tr("Search the history"))
        self.search.setAcceptDrops(False)
        self.listings = _Listings(self)
        self.list = self._make_list()
        self.open = button(tr("Open"), self._open, "primary")
        self.audit, self.fallbacks = AuditTool(context), FallbackTool(context)
        self.replay, self.deleting = ReplayTool(context), DeleteTool(context)
        self.verify, self._tools = self.audit.verify, (self.audit, self.fallbacks, self.replay, self.deleting)
        self._count, self._nothing = label(look="muted"), label(look="muted")
        order = button(tr("Try it on a sample order"), self.sample_wanted.emit)
        self._sample = frame(row(order, button(tr("Try it on a sample contract"), self.contract_sample_wanted.emit)))
        centred = (row(STRETCH, part, STRETCH) for part in (self._nothing, self._sample))
        self._body = stack(self, self.list, frame(column(STRETCH, *centred, STRETCH, gap=12)))
        title = row(label(tr("History"), "title"), self._count, STRETCH, self.audit)
        tools = row(self.search, self.replay, self.deleting, self.open)
        self.setLayout(column(title, self.fallbacks, tools, frame(self._body, "card")))
        for tool in self._tools:
            tool.changed.connect(self._refresh_all)
            tool.run_wanted.connect(self.run_wanted)
        self.list.selectionModel().currentChanged.connect(self._tell_chosen)
        self.list.verticalScrollBar().valueChanged.connect(self._load_more)
        self.list.verticalScrollBar().rangeChanged.connect(self._load_more)
        typing = QTimer(self, singleShot=True, interval=TYPING_MILLISECONDS)
        typing.timeout.connect(self.refresh)
        self.search.textChanged.connect(lambda: typing.start())
        self.search.returnPressed.connect(self.list.setFocus)
        shortcut(self.search, "Down", self.list.setFocus, needs_focus=True)
        shortcut(self, "Ctrl+F", self.search.setFocus)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_narrow = self.width() < self.fontMetrics().horizontalAdvance("0" * _NARROW)
        for section, heading in enumerate(_HEADINGS):
            self.list.setColumnHidden(section, is_narrow and heading in _SPARED)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._refresh_all()
            self.search.setFocus()

    def refresh(self) -> None:
        """The same search keeps as many runs as it had, so that the chosen one stays chosen."""
        size = max(PAGE, len(self.listings.runs)) if self.search.text() == self._query else PAGE
        self._fetch(self.search.text(), size, None, self._show)

    def _load_more(self) -> None:
        bar = self.list.verticalScrollBar()
        if self._has_more and bar.maximum() - bar.value() <= bar.pageStep():
            self._fetch(self._query, PAGE, self.listings.runs[-1].id, self._show_more)

    def _fetch(self, query: str, size: int, before: str | None, show: Callable[[str, HistoryPart], None]) -> None:
        if self._job:
            self._job.drop()
        context, self._has_more = self._context, False  # until this answer has come

        def load(job: Job) -> HistoryPart:
            part = context.service.history_part(query, size, before)
            return part._replace(runs=as_shown(context.service, part.runs))

        self._job = context.jobs.start(load, partial(show, query), context.complain)

    def _refresh_all(self) -> None:
        self.refresh()
        for tool in self._tools:
            tool.refresh()

    def _tell_chosen(self) -> None:
        index = self.list.currentIndex()
        for tool in self._tools:
            tool.select(self.listings.runs[index.row()] if index.isValid() else None)

    def _make_list(self) -> QTreeView:
        view = QTreeView()
        view.setModel(self.listings)
        view.setProperty("look", "roomy")
        view.setAccessibleName(tr("Runs"))
        view.setRootIsDecorated(False)
        view.setUniformRowHeights(True)
        view.setAllColumnsShowFocus(True)
        view.header().setStretchLastSection(False)
        view.header().setDefaultSectionSize(_PADDING)
        for section, figures in enumerate(_HEADINGS.values()):
            if not figures:
                view.header().setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)
        view.activated.connect(self._open)
        return view

    def _fit_columns(self, part: HistoryPart) -> None:
        """To their words, so that file names get all the room that is to spare."""
        width = self.list.fontMetrics().horizontalAdvance
        rows = [_cells(run, part.notes.get(run.id, "")) for run in part.runs[:PAGE]]
        for section, figures in enumerate(_HEADINGS.values()):
            if figures:
                wanted = max((width(words) + _PADDING for words in {cells[section] for cells in rows}), default=0)
                least = max(self.list.header().sectionSizeHint(section), self.list.columnWidth(section))
                self.list.setColumnWidth(section, max(least, min(wanted, width("0" * figures))))

    def _show(self, query: str, part: HistoryPart) -> None:
        runs, is_search, row = part.runs, bool(query.strip()), self.list.currentIndex().row()
        is_same = query == self._query and [run.id for run in runs] == [run.id for run in self.listings.runs]
        self.listings.replace(part)
        self._fit_columns(part)
        self.list.setCurrentIndex(self.listings.index(max(row, 0) if is_same else 0, 0))
        self.open.setEnabled(bool(runs))
        self._tell_chosen()
        self._note_listed(query, part)
        self._nothing.setText(
            tr("No run has all of these words.")
            if is_search
            else tr("Every comparison, review and match will be kept here.")
        )
        self._sample.setHidden(is_search)
        self._body.setCurrentIndex(0 if runs else 1)

    def _show_more(self, query: str, part: HistoryPart) -> None:
        if part.runs:
            self.listings.extend(part)
            self._fit_columns(part)
        self._note_listed(query, part)

    def _note_listed(self, query: str, part: HistoryPart) -> None:
        """To count all that a search finds would take longer the more there is."""
        self._query, self._has_more = query, part.has_more
        found = f"{'More than ' * part.has_more}{counted(len(self.listings.runs), 'run')} found"
        self._count.setText(tr(found if query.strip() else counted(part.total, "run")))

    def _open(self) -> None:
        if (index := self.list.currentIndex()).isValid():
            self.opened.emit(self.listings.runs[index.row()].id)
