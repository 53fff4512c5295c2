"""The five steps: a strip that fills in as they work, over the chosen one's output, trace and model calls."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QWidget

from pipelines.chain.record import STEP_NAMES, ModelCall, Step, StepName
from pipelines.language.words import tr, tr_list
from pipelines.values.text import counted, shorten
from ui.memory import Memory
from ui.parts.call_dialog import CallDialog
from ui.parts.output_tree import OutputTree
from ui.parts.tabs import Tab, Tabs
from ui.parts.trace_view import TraceView
from ui.parts.widgets import button, column, frame, head, label, shortcut, splitter, tip
from ui.words import question_name

News = str | ModelCall | Step | None
REFRESH_MILLISECONDS = 60  # a long order writes thousands of lines, which are shown in batches
LEAST_SCREEN_HEIGHT = 640  # on a lower screen, the result needs the room
NO_LIMIT = 16_777_215
_STATES = {
    "ok": ("✓", "good", "done"),
    "failed": ("✕", "bad", "stopped"),
    "skipped": ("○", "plain", "not started"),
    "working": ("●", "warn", "working"),
}


class StepsPanel(QFrame):
    folded = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.steps = [Step(name=name) for name in STEP_NAMES]
        self._working: StepName | None = None
        self._shown: Step | None = None
        self._follows = True  # until the user picks a step
        self.strip, self.output, self.trace = Tabs("The five steps", share_width=True), OutputTree(), TraceView()
        self.calls = QListWidget()
        self.calls.setAccessibleName(tr("Model calls"))
        self.calls.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._calls_part = _titled("Model calls: open one to read it", self.calls)
        parts = {_titled("Structured output", self.output): 30, _titled("Reasoning trace", self.trace): 45}
        self.body = splitter(Qt.Orientation.Horizontal, parts | {self._calls_part: 25}, ruled=True)
        self._folder = button("", lambda: self.fold(not self.is_folded), "link", tr("Show or hide the steps' work"))
        self._folder.setToolTip(tip(tr("Show or hide the steps' work (Ctrl+J)")))
        self._head = head(self.strip, self._folder, left=0)
        self.setProperty("look", "card")
        self.setLayout(column(self._head, self.body, gap=0))
        self._timer = QTimer(self, singleShot=True, interval=REFRESH_MILLISECONDS)
        self._timer.timeout.connect(self._refresh)
        self.strip.currentChanged.connect(self._show_step)
        self.strip.tabBarClicked.connect(self._take_over)
        self.calls.itemClicked.connect(self._open_call)
        self.calls.itemActivated.connect(self._open_call)
        self.fold(False)
        self._refresh()

    @property
    def is_folded(self) -> bool:
        return self.body.isHidden()

    def fold(self, is_folded: bool) -> None:
        self.body.setHidden(is_folded)
        self.setMaximumHeight(self._head.maximumHeight() + 2 if is_folded else NO_LIMIT)
        self._folder.setText(tr("Show ▴") if is_folded else tr("Hide ▾"))
        self.folded.emit(is_folded)

    def keep_fold(self, memory: Memory, name: str, default: str = "open") -> None:
        is_low = self.screen().availableGeometry().height() < LEAST_SCREEN_HEIGHT
        self.fold(memory.text(name, "folded" if is_low else default) == "folded")
        self.folded.connect(lambda is_folded: memory.keep(name, "folded" if is_folded else "open"))

    def give_keys(self, owner: QWidget) -> None:
        shortcut(owner, "Ctrl+J", lambda: self.fold(not self.is_folded))
        for number, name in enumerate(STEP_NAMES, 1):
            shortcut(owner, f"Alt+{number}", partial(self.point_at, name, None))

    def begin(self) -> None:
        self.steps, self._working, self._follows = [Step(name=name) for name in STEP_NAMES], None, True
        self._refresh()

    def hear(self, name: StepName, news: News) -> None:
        """Take what `Control.watch` reports."""
        index = STEP_NAMES.index(name)
        if news is None:
            self._working = name
        elif isinstance(news, Step):
            self.steps[index], self._working = news, None
        elif isinstance(news, ModelCall):
            self.steps[index].calls.append(news)
        else:
            self.steps[index].trace.append(news)
        if not self._timer.isActive():
            self._timer.start()

    def show_steps(self, steps: list[Step]) -> None:
        """A finished run opens where it stopped, or else at its checks."""
        self.steps, self._working = steps, None
        self._refresh()
        stopped = [step.name for step in steps if step.status == "failed"]
        if stopped or self._follows:
            self.strip.setCurrentIndex(STEP_NAMES.index(stopped[0] if stopped else "validate"))

    def point_at(self, name: StepName, line: str | None) -> None:
        index = STEP_NAMES.index(name)
        self.fold(False)
        self.strip.setCurrentIndex(index)
        if line in self.steps[index].trace:
            self.trace.point_at(self.steps[index].trace.index(line))

    def reveal(self, line: str) -> None:
        """Scroll to a line, if it is in the step that is being shown."""
        if self._shown and line in self._shown.trace:
            self.trace.scroll_to(self._shown.trace.index(line))

    def _refresh(self) -> None:
        self.strip.set_tabs([self._tab(number, step) for number, step in enumerate(self.steps, 1)])
        if self._working and self._follows:
            self.strip.setCurrentIndex(STEP_NAMES.index(self._working))
        self._show_step()

    def _tab(self, number: int, step: Step) -> Tab:
        sign, tone, state = _STATES["working" if step.name == self._working else step.status]
        notes = [step.note or (tr(state, "step") if state in ("working", "stopped") else "")]
        if step.calls and "model call" not in step.note:
            notes.append(counted(len(step.calls), "model call"))
        note = tr_list(", ".join(filter(None, notes)))
        return Tab(f"{number} {tr(step.name.capitalize())}", note, sign, tone, tr(state, "step"))

    def _show_step(self) -> None:
        step = self.steps[self.strip.currentIndex()]
        if step is not self._shown:
            self._shown = step
            self.output.show_output(step.output)
            self.trace.show_lines(step.trace)
            self.calls.clear()
        self.trace.catch_up(step.trace)
        for call in step.calls[self.calls.count() :]:
            self.calls.addItem(f"{question_name(call.question)}: {shorten(call.reply)}")
        self._calls_part.setVisible(bool(step.calls))

    def _take_over(self) -> None:
        self._follows = False
        self.fold(False)

    def _open_call(self) -> None:
        # Where one click activates an item, both signals come.
        if self._shown and not any(dialog.isVisible() for dialog in self.findChildren(CallDialog)):
            CallDialog(self._shown.calls[self.calls.currentRow()], self).open()


def _titled(title: str, view: QWidget) -> QWidget:
    heading = label(tr(title), "muted")
    heading.setIndent(4)
    heading.setMinimumWidth(1)
    view.setMinimumHeight(40)
    return frame(column(heading, view, gap=2, margins=(8, 6, 2, 2)))
