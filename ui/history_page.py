"""The History page: every run, searchable, and a check of the log."""

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QStackedLayout, QTreeView, QWidget

from pipelines.values.text import counted, one_line
from storage.store import Listing
from ui.context import Context
from ui.history.again import FallbackTool, ReplayTool
from ui.history.audit import AuditTool
from ui.history.deleting import DeleteTool
from ui.jobs import Job
from ui.parts.widgets import ROOT, STRETCH, Index, button, column, frame, label, row, shortcut, tip
from ui.theme import colours
from ui.words import OUTCOMES, is_fallback, moment, task_name

TYPING_MILLISECONDS = 200
# With their widths in figures.
_HEADINGS = {"When": 18, "Task": 17, "Documents": 0, "Outcome": 16, "Result": 0, "Note": 17, "Who": 11}
_OUTCOME_COLUMN = list(_HEADINGS).index("Outcome")
_Role = Qt.ItemDataRole


class _Listings(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.runs: list[Listing] = []

    def load(self, runs: list[Listing]) -> None:
        self.beginResetModel()
        self.runs = runs
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.runs)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> str | None:
        return list(_HEADINGS)[section] if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | QColor | None:
        run = self.runs[index.row()]
        if role == _Role.ForegroundRole and index.column() == _OUTCOME_COLUMN:
            return QColor(colours().tone(OUTCOMES[run.outcome][2])[0])
        if role == _Role.ToolTipRole:
            return tip(f"{run.title}\n{run.headline}\nRun {run.id}")
        return one_line(_cells(run)[index.column()]) if role == _Role.DisplayRole else None


def _cells(run: Listing) -> tuple[str, ...]:
    sign, outcome, _ = OUTCOMES[run.outcome]
    notes = {"corrected": run.parent is not None, "fallback": is_fallback(run.task, run.mode, run.outcome)}
    note = ", ".join(word for word, applies in notes.items() if applies)
    return moment(run.started), task_name(run.task), run.title, f"{sign} {outcome}", run.headline, note, run.user


class HistoryPage(QWidget):
    opened = Signal(str)
    run_wanted = Signal(str, str)  # with its task, as it may not be in the list
    sample_wanted = Signal()
    contract_sample_wanted = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._job: Job | None = None
        self.search = QLineEdit()
        self.search.setPlaceholderText("Search for a party, an item, a file name, a note or any word in the documents")
        self.search.setAccessibleName("Search the history")
        self.search.setAcceptDrops(False)
        self.listings = _Listings(self)
        self.list = self._make_list()
        self.open = button("Open", self._open, "primary")
        self.audit, self.fallbacks = AuditTool(context), FallbackTool(context)
        self.replay, self.deleting = ReplayTool(context), DeleteTool(context)
        self.verify, self._tools = self.audit.verify, (self.audit, self.fallbacks, self.replay, self.deleting)
        self._count, self._nothing = label(look="muted"), label(look="muted")
        order = button("Try it on a sample order", self.sample_wanted.emit)
        self._sample = frame(row(order, button("Try it on a sample contract", self.contract_sample_wanted.emit)))
        centred = (row(STRETCH, part, STRETCH) for part in (self._nothing, self._sample))
        self._body = QStackedLayout()
        self._body.addWidget(self.list)
        self._body.addWidget(frame(column(STRETCH, *centred, STRETCH, gap=12)))
        title = row(label("History", "title"), self._count, STRETCH, self.audit)
        tools = row(self.search, self.replay, self.deleting, self.open)
        self.setLayout(column(title, self.fallbacks, tools, frame(self._body, "card")))
        for tool in self._tools:
            tool.changed.connect(self._refresh_all)
            tool.run_wanted.connect(self.run_wanted)
        self.list.selectionModel().currentChanged.connect(self._tell_chosen)
        typing = QTimer(self, singleShot=True, interval=TYPING_MILLISECONDS)
        typing.timeout.connect(self.refresh)
        self.search.textChanged.connect(lambda: typing.start())
        self.search.returnPressed.connect(self.list.setFocus)
        shortcut(self, "Ctrl+F", self.search.setFocus)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._refresh_all()
            self.search.setFocus()

    def refresh(self) -> None:
        if self._job:
            self._job.drop()
        context, query = self._context, self.search.text()
        self._job = context.jobs.start(lambda job: context.service.history(query), self._show, context.complain)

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
        view.setAccessibleName("Runs")
        view.setRootIsDecorated(False)
        view.setUniformRowHeights(True)
        view.setAllColumnsShowFocus(True)
        view.header().setStretchLastSection(False)
        for section, figures in enumerate(_HEADINGS.values()):
            view.setColumnWidth(section, self.fontMetrics().horizontalAdvance("0" * figures))
            if not figures:
                view.header().setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)
        view.activated.connect(self._open)
        return view

    def _show(self, runs: list[Listing]) -> None:
        is_search = bool(self.search.text().strip())
        self.listings.load(runs)
        self.list.setCurrentIndex(self.listings.index(0, 0))
        self.open.setEnabled(bool(runs))
        self._tell_chosen()
        self._count.setText(counted(len(runs), "run") + (" found" if is_search else ""))
        self._nothing.setText(
            "No run has all of these words." if is_search else "Every comparison, review and match will be kept here."
        )
        self._sample.setHidden(is_search)
        self._body.setCurrentIndex(0 if runs else 1)

    def _open(self) -> None:
        if (index := self.list.currentIndex()).isValid():
            self.opened.emit(self.listings.runs[index.row()].id)
