"""The task packs, beside a place for each of the chosen one's documents."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from pipelines.documents.reader import Source
from pipelines.language.words import ENGLISH, language, tr
from pipelines.service.tasks import TaskInfo
from pipelines.values.text import one_line, shorten
from ui.parts.banner import Banner
from ui.parts.intake import Slot, centred, in_the_middle, slot_at
from ui.parts.widgets import STRETCH, button, column, frame, head, label, row, tip
from ui.theme import colours
from ui.words import spoken

_FORMATS = "Word, PDF, scans, pictures, Excel, CSV, e-mail or text. Nothing leaves this computer."
_OWN = "Add a task of your own under Rules, or in the workspace's packs folder. It appears here at once."


class Intake(QWidget):
    chosen = Signal()
    file_wanted = Signal(int)
    text_wanted = Signal(int)
    emptied = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.tasks: list[TaskInfo] = []
        self.list = QListWidget()
        self.list.setObjectName("tasks")
        self.list.setAccessibleName(tr("Tasks"))
        self.list.setProperty("look", "roomy")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self.chosen)
        hint = frame(column(label(tr(_OWN), "muted", wrap=True), margins=(12, 8, 12, 8)), "foot")
        left = frame(column(head(label(tr("Tasks"), "strong")), self.list, hint, gap=0, margins=(1, 0, 1, 0)), "card")
        left.setFixedWidth(self.fontMetrics().height() * 16)
        self._title, self._about = centred(label(look="title", wrap=True)), centred(label(look="muted", wrap=True))
        signals = (self.file_wanted, self.text_wanted, self.emptied)
        self.slots = [Slot(*(partial(signal.emit, side) for signal in signals)) for side in range(2)]
        slots = row(*self.slots, gap=16)
        for side in range(2):
            slots.setStretch(side, 1)
        self._ready = frame(column(slots, centred(label(tr(_FORMATS), "muted", wrap=True)), gap=16))
        self.problem = Banner(is_stacked=True)
        self.sample, self.edit = button(tr("Try it on a sample"), look="primary"), button(tr("Edit this task"))
        buttons = row(STRETCH, self.sample, self.edit, STRETCH)
        self.setLayout(row(left, in_the_middle(self._title, self._about, self.problem, self._ready, buttons), gap=16))
        self.setFocusProxy(self.list)
        self.show_state([], False)

    @property
    def task(self) -> TaskInfo | None:
        return self.tasks[self.list.currentRow()] if self.list.currentRow() >= 0 else None

    def show_tasks(self, tasks: list[TaskInfo], wanted: str) -> None:
        with QSignalBlocker(self.list):
            self.tasks = tasks
            self.list.clear()
            for task in tasks:
                title = f"✕ {tr(task.title)} ({tr('broken', 'task')})" if task.problem else tr(task.title)
                item = QListWidgetItem(one_line(title), self.list)
                item.setToolTip(tip(tr(task.problem or task.description)))
                if task.problem:
                    item.setForeground(QColor(colours().bad))
            first = next((at for at, task in enumerate(tasks) if not task.problem), 0)
            self.list.setCurrentRow(next((at for at, task in enumerate(tasks) if task.name == wanted), first))

    def show_state(self, sources: Sequence[Source | None], has_sample: bool, refused: str = "") -> None:
        task = self.task or TaskInfo("", "")
        self._title.setText(shorten(tr(task.title), 120))
        self._about.setText(shorten(tr(task.description), 400))
        self.problem.setVisible(bool(task.problem or refused))
        if task.problem:
            self.problem.show_failure("This task cannot be run until its pack is mended", task.problem[:1200])
        elif refused:
            self.problem.show_words(
                "warn", "!  The last change was refused, so the version before it is used", refused[:1200]
            )
        self._ready.setVisible(bool(task.name) and not task.problem)
        self.sample.setVisible(has_sample and not task.problem)
        self.edit.setVisible(bool(task.name))
        example = "" if task.roles else tr("Several files are checked one by one")
        for slot, title, source in zip(self.slots, titles_of(task), sources, strict=False):
            slot.describe(title, example)
            slot.hold(source)
        self.slots[1].setVisible(len(sources) > 1)

    def side_at(self, point: QPoint) -> int | None:
        return slot_at(self.slots, point)


def titles_of(task: TaskInfo) -> list[str]:
    return [role_title(role) for role in task.roles or ["document"]]


def role_title(role: str) -> str:
    """Only English needs the article, and a pack's own role may have no translation."""
    words = shorten(spoken(role), 40)
    return f"The {words}" if language() == ENGLISH else tr(words, "role")
