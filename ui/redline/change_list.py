"""The list of changes. An entry's height is known without setting its type, so thousands cost no time."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyledItemDelegate, QStyleOptionViewItem

from pipelines.chain.record import Decision
from pipelines.contracts.redline.changes import Change
from pipelines.documents.model import Document
from pipelines.language.words import tr, tr_list
from pipelines.values.text import one_line
from ui.parts.list_model import ListModel
from ui.parts.styled import Piece, draw, draw_badge, draw_focus, draw_ground, typeset
from ui.parts.widgets import Index, tip
from ui.redline.entries import MARKS, Entry, in_words, mark_words, quote_of, reworded
from ui.redline.phrases import captioned, place_words
from ui.theme import colours
from ui.words import spoken

PAD_X, PAD_Y, GAP = 12, 7, 3
SHORT_CHANGE = 26  # characters that fit on one line with some context
_HALF_WORD = re.compile(r"^…\S{0,14} ")
_Role, _Elide = Qt.ItemDataRole, Qt.TextElideMode


class ChangesModel(ListModel[Entry]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.documents: Sequence[Document] = ()
        self.marks: dict[str, Decision] = {}

    @property
    def entries(self) -> Sequence[Entry]:
        return self.rows

    def load(self, entries: Sequence[Entry]) -> None:
        """Callers may name the argument."""
        super().load(entries)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if role not in (_Role.DisplayRole, _Role.AccessibleTextRole, _Role.ToolTipRole):
            return None
        entry = self.entries[index.row()]
        words = in_words(entry, self.documents, self.marks.get(entry.id))
        return tip(words) if role == _Role.ToolTipRole else words


class _EntryPainter(QStyledItemDelegate):
    """The rank and the title, where and why, the words before and after, and any mark."""

    def __init__(self, view: "ChangeList") -> None:
        super().__init__(view)
        self._view, self._model = view, view.changes

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        entry = self._model.entries[index.row()]
        lines = 1 + bool(entry.change) + _quoted_lines(entry) + bool(mark_words(self._model.marks.get(entry.id)))
        return QSize(1, lines * (self._view.line + GAP) + 2 * PAD_Y - GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, entry, theme = self._view, self._model.entries[index.row()], colours()
        is_current = index.row() == view.currentIndex().row()
        painter.save()
        painter.setClipRect(option.rect)
        draw_ground(painter, option.rect, is_current)
        if is_current:
            painter.fillRect(option.rect.left(), option.rect.top(), 3, option.rect.height(), QColor(theme.accent))
            if view.hasFocus():
                draw_focus(painter, option.rect)
        line = QRect(PAD_X, option.rect.top() + PAD_Y, option.rect.width() - 2 * PAD_X, view.line)
        step = view.line + GAP
        self._write(painter, line, Piece(entry.shown_title, bold=True), entry.shown_badge)
        if entry.change:
            line.translate(0, step)
            why = [tr(spoken(topic), "topic") for topic in entry.change.why if topic != "untracked"]  # that has a badge
            about = " · ".join(filter(None, (place_words(entry.where), tr(", ", "list").join(why))))
            alarm = (tr("Not tracked"), "alarm") if entry.is_untracked else None
            self._write(painter, line, Piece(about, theme.muted), alarm)
        lines = _quoted_lines(entry)
        room = line.width() * lines - (view.line * 4 if lines > 1 else 4)  # a wrapped word leaves a gap
        if entry.change:
            pieces = _quoted(entry.change, self._model.documents, view.fontMetrics(), room)
        else:
            pieces = [Piece(view.fontMetrics().elidedText(one_line(tr(entry.reason)), _Elide.ElideRight, room))]
        if words := mark_words(mark := self._model.marks.get(entry.id)):
            sign, _, tone = MARKS[mark.decision if mark else "open"]
            self._write(painter, line.translated(0, step * (lines + 1)), Piece(f"{sign} {words}", theme.tone(tone)[0]))
        painter.setClipRect(QRect(line.left(), line.top() + step, line.width(), step * lines))
        draw(painter, typeset(pieces, view.font(), line.width()), line.left(), line.top() + step)
        painter.restore()

    def _write(self, painter: QPainter, line: QRect, piece: Piece, badge: tuple[str, str] | None = None) -> None:
        font = self._view.font()
        area = line.adjusted(draw_badge(painter, font, line.topLeft(), *badge) + 7 if badge else 0, 0, 0, 0)
        font.setWeight(font.Weight.DemiBold if piece.bold else font.Weight.Normal)
        painter.setFont(font)
        painter.setPen(QColor(piece.ink or colours().text))
        words = QFontMetrics(font).elidedText(one_line(piece.text), _Elide.ElideRight, area.width())
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, words)


def _quoted_lines(entry: Entry) -> int:
    if (change := entry.change) is None:
        return 2
    length = sum(span.end - span.start for span in (change.old, change.new) if span)
    return 1 if length <= SHORT_CHANGE and change.type != "format" else 2


def _quoted(change: Change, documents: Sequence[Document], metrics: QFontMetrics, room: int) -> list[Piece]:
    """The changed words come first in their claim on `room`, and their context takes what is left."""
    inner = reworded(change, documents)
    theme, quote = colours(), quote_of(inner or change, documents)
    if change.type == "format":
        detail = captioned(metrics.elidedText(tr_list(change.detail), _Elide.ElideRight, room * 2 // 3), "")
        words = metrics.elidedText(quote.new, _Elide.ElideRight, room - metrics.horizontalAdvance(detail))
        return [Piece(detail), Piece(words, theme.muted)]
    if change.type == "move" and not inner:
        return [Piece(metrics.elidedText(quote.new, _Elide.ElideRight, room), *theme.tone("moved"))]
    old = metrics.elidedText(quote.old, _Elide.ElideRight, max(room // 2, room - metrics.horizontalAdvance(quote.new)))
    gap = " " if quote.old and quote.new else ""
    room -= metrics.horizontalAdvance(old + gap)
    new = metrics.elidedText(quote.new, _Elide.ElideRight, room)
    room -= metrics.horizontalAdvance(new)
    is_roomy = room > 4 * metrics.height()
    wanted = max(room // 2, room - metrics.horizontalAdvance(quote.after))
    before = _HALF_WORD.sub("…", metrics.elidedText(quote.before, _Elide.ElideLeft, wanted)) if is_roomy else ""
    after = metrics.elidedText(quote.after, _Elide.ElideRight, room - metrics.horizontalAdvance(before))
    gone, come = map(theme.tone, ("plain", "plain") if change.type == "renumber" else ("bad", "good"))
    marked = [Piece(old, *gone, struck=True), Piece(gap), Piece(new, *come, underlined=True)]
    return [Piece(before), *marked, Piece(after if is_roomy else "")]


class ChangeList(QListView):
    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.changes, self.line = ChangesModel(self), self.fontMetrics().height()
        self.setModel(self.changes)
        self.setItemDelegate(_EntryPainter(self))
        self.setAccessibleName(tr("Changes"))
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.clicked.connect(self.picked)

    def current(self) -> Entry | None:
        index = self.currentIndex()
        return self.changes.entries[index.row()] if index.isValid() else None

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.picked.emit()

    def keyboardSearch(self, search: str) -> None:
        """Letters are commands here."""

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(self.line * 3 // 2)
