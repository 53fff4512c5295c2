"""The runs behind an alert or a day, from which each one opens."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from pipelines.health.measures import Run
from pipelines.language.words import tr
from pipelines.values.text import one_line
from storage.store import Listing
from ui.history.listed import outcome_words
from ui.parts.list_model import ListModel
from ui.parts.styled import draw_focus, draw_ground
from ui.parts.widgets import Index, button, column, frame, label, row, shortcut, tip
from ui.theme import colours
from ui.words import OUTCOMES, moment, task_name

WIDTH, PAD_X, PAD_Y, LEADING = 340, 12, 6, 4
_STATES = {"cancelled": ("Cancelled", "plain"), "running": ("Still going", "plain"), "stopped": ("✕ Stopped", "bad")}
_Role, _Align = Qt.ItemDataRole, Qt.AlignmentFlag


class Entry(NamedTuple):
    run: str
    task: str
    title: str
    outcome: str
    tone: str
    when: str
    note: str  # why it is here


def entry_of(run: Run, listing: Listing | None, note: str) -> Entry:
    task = tr(task_name(run.task))
    if listing is None:
        return Entry(run.id, run.task, f"{tr('Run')} {run.id}", "", "plain", task, tr(note))
    words, tone = _STATES.get(run.state, ("", OUTCOMES[listing.outcome][2]))
    outcome, when = tr(words) or outcome_words(listing.outcome), f"{task} · {moment(listing.started)}"
    return Entry(run.id, run.task, one_line(listing.title), outcome, tone, when, tr(note))


class _Entries(ListModel[Entry]):
    @property
    def entries(self) -> Sequence[Entry]:
        return self.rows

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        entry = self.entries[index.row()]
        lines = filter(None, (entry.title, entry.when, entry.outcome, entry.note))
        if role == _Role.ToolTipRole:
            return tip("\n".join([*lines, f"{tr('Run')} {entry.run}"]))
        return ". ".join(lines) if role in (_Role.DisplayRole, _Role.AccessibleTextRole) else None


class _EntryPainter(QStyledItemDelegate):
    def __init__(self, model: _Entries) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 3 * (option.fontMetrics.height() + LEADING) + 2 * PAD_Y)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, theme, metrics = self._model.entries[index.row()], colours(), option.fontMetrics
        painter.save()
        draw_ground(painter, option.rect, bool(option.state & QStyle.StateFlag.State_Selected))
        inner, line = option.rect.adjusted(PAD_X, PAD_Y, -PAD_X, -PAD_Y), metrics.height() + LEADING
        after = metrics.horizontalAdvance(entry.outcome) + PAD_X * bool(entry.outcome)
        for number, indent, words, ink, side in (
            (0, 0, entry.title, theme.text, _Align.AlignLeft),
            (1, 0, entry.when, theme.muted, _Align.AlignLeft),
            (2, 0, entry.outcome, theme.tone(entry.tone)[0], _Align.AlignLeft),
            (2, after, entry.note, theme.text, _Align.AlignRight),
        ):
            area = QRect(inner.left() + indent, inner.top() + number * line, inner.width() - indent, line)
            painter.setPen(QColor(ink))
            painter.drawText(
                area,
                side | _Align.AlignVCenter | Qt.TextFlag.TextDontClip,
                metrics.elidedText(words, Qt.TextElideMode.ElideMiddle, area.width()),
            )
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_focus(painter, option.rect)
        painter.restore()


class RunsPanel(QFrame):
    run_wanted = Signal(str, str)
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.title, self.about = label(look="strong", wrap=True), label(look="muted", wrap=True)
        self.model, self.list = _Entries(self), QListView()
        self.list.setModel(self.model)
        self.list.setItemDelegate(_EntryPainter(self.model))
        self.list.setUniformItemSizes(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.activated.connect(self._open)
        self.open, close = (
            button(tr("Open"), self._open, "primary", tr("Open the run")),
            button(tr("Close"), self.closed.emit, "link"),
        )
        top = row(column(self.title, self.about, gap=1), close, margins=(PAD_X, 8, 6, 8))
        top.setStretch(0, 1)
        top.setAlignment(close, _Align.AlignTop)
        foot = frame(row(None, self.open, margins=(8, 6, 8, 6)), "foot")
        self.setLayout(column(frame(top, "head"), self.list, foot, gap=0))
        self.setProperty("look", "card")
        self.setFixedWidth(WIDTH)
        shortcut(self, "Esc", self.closed.emit, needs_focus=True)
        self.hide()

    def show_runs(self, title: str, about: str, entries: Sequence[Entry]) -> None:
        self.title.setText(title)
        self.about.setText(about)
        self.list.setAccessibleName(f"{title}: {about}")
        is_same = [entry.run for entry in entries] == [entry.run for entry in self.model.entries]
        place = max(self.list.currentIndex().row(), 0) if is_same else 0
        self.model.load(entries)
        self.list.setCurrentIndex(self.model.index(place))
        self.show()
        self.list.setFocus()

    def _open(self) -> None:
        if (index := self.list.currentIndex()).isValid():
            entry = self.model.entries[index.row()]
            self.run_wanted.emit(entry.run, entry.task)
