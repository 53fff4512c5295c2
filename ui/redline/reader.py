"""The contract's text under the mouse and the keyboard: choosing marks, selecting and copying."""

from functools import partial

from PySide6.QtCore import QMimeData, QPointF, Qt, QTextBoundaryFinder, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QCursor, QKeyEvent, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QMenu

from pipelines.contracts.redline.marked import NEW
from pipelines.language.words import tr
from ui.parts.message_bar import announce
from ui.parts.widgets import add_choice
from ui.redline.canvas import Canvas, Caret, Selection
from ui.redline.prose import BOTH, Run, Stretch, as_html, as_speech, as_text, cut, paragraphs
from ui.redline.setting import Box

DRAG_MILLISECONDS = 40
_LEFT = Qt.MouseButton.LeftButton
_STEPS: dict[int, int] = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}


class Reader(Canvas):
    clicked = Signal(int)  # the index of a change
    followed = Signal(int, int)  # a move, and the side to go to
    zoomed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Text of the contract"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        self._dragging = QTimer(self, interval=DRAG_MILLISECONDS)
        self._dragging.timeout.connect(self._drag_beyond)

    def reveal(self, wanted: Stretch, at_top: bool = False) -> None:
        """Scroll to these characters, unless they are well in view."""
        if not self.bands:
            return
        band, height = self.bands.at(wanted.side, wanted.start), self.viewport().height()
        areas = list(self.areas(band, 0 if BOTH in self.columns else wanted.side, wanted))
        top, bottom = (areas[0].top(), areas[-1].bottom()) if areas else (0, 0)
        edge = dict(self.in_view()).get(band)
        if at_top:
            self.go(band, top - 12)
        elif edge is None or edge + top < 24 or edge + bottom > height - 40:
            self.go(band, top - height // 4)
        self.viewport().update()

    def copy(self) -> None:
        """The selection or, without one, the paragraphs of the chosen change."""
        column = self.selection.column if self.selection else self.columns[-1]
        lines = self._selected()
        if not lines and self.bands and self.chosen:
            side, start, end = max(self.chosen, key=lambda item: (item.start < item.end, item.side == NEW))
            column = BOTH if BOTH in self.columns else side
            bands = range(self.bands.at(side, start), self.bands.at(side, max(start, end - 1)) + 1)
            lines = [item.runs for band in bands for item in paragraphs(self.bands, band, column)]
        if lines:
            data = QMimeData()
            data.setText(as_text(lines, column == BOTH))
            if column == BOTH:
                data.setHtml(as_html(lines))
            QApplication.clipboard().setMimeData(data)

    def select_all(self) -> None:
        if self.bands:
            column = self.selection.column if self.selection else self.columns[-1]
            self.selection = Selection(column, Caret(0, 0, 0), Caret(len(self.bands), 0, 0))
            self.viewport().update()

    def step_paragraph(self, by: int) -> None:
        """Selects the next paragraph or the one before, and reads it out. The text is painted, and has no caret."""
        if not (bands := self.bands):
            return
        column = self.selection.column if self.selection else self.columns[-1]
        here = self._reading_place()
        for band in range(min(here[0], len(bands) - 1), len(bands) if by > 0 else -1, by):
            for number, paragraph in list(enumerate(paragraphs(bands, band, column)))[::by]:
                if (band, number) > here if by > 0 else (band, number) < here:
                    ends = (Caret(band, number, at) for at in (0, paragraph.runs[-1].end))
                    self.selection = Selection(column, *ends)
                    self.reveal(Stretch(paragraph.side, paragraph.block.start, paragraph.block.end))
                    self.setAccessibleDescription(words := as_speech(paragraph.runs))
                    announce(self, words)
                    return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self.select_all()
        elif event.key() in _STEPS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.step_paragraph(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
        elif turn := event.angleDelta().y():
            self.zoomed.emit(1 if turn > 0 else -1)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._fill_menu(menu)
        menu.popup(event.globalPos())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != _LEFT or not self.bands:
            return
        place = self._place_at(event.position())
        if self.selection and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._extend(event.position())
        else:
            caret = self._caret_at(event.position(), place)
            self.selection = Selection(self.columns[place], caret, caret)
        self._dragging.start()
        self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragging.isActive():
            self._extend(event.position())
        else:
            is_link = self._target_at(event.position()) is not None
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if is_link else Qt.CursorShape.IBeamCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragging.stop()
        if event.button() == _LEFT and not self._has_selection():
            match self._target_at(event.position()):
                case (change, side):
                    self.followed.emit(change, side)
                case int(change):
                    self.clicked.emit(change)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() != _LEFT or not self.bands:
            return
        place = self._place_at(event.position())
        caret = self._caret_at(event.position(), place)
        for box in self.sheets(caret.band)[place].prose[caret.paragraph : caret.paragraph + 1]:
            words = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Word, box.layout.text())
            words.setPosition(caret.at)
            end = max(words.toNextBoundary(), caret.at)
            words.setPosition(end)
            start = max(words.toPreviousBoundary(), 0)
            self.selection = Selection(self.columns[place], caret._replace(at=start), caret._replace(at=end))
            self.viewport().update()

    def _fill_menu(self, menu: QMenu) -> None:
        add_choice(
            menu, tr("Copy") if self._has_selection() else tr("Copy the paragraph of the chosen change"), self.copy
        )
        self._offer_selecting(menu)

    def _offer_selecting(self, menu: QMenu) -> None:
        add_choice(menu, tr("Select the next paragraph (Ctrl+Down)"), partial(self.step_paragraph, 1))
        add_choice(menu, tr("Select all"), self.select_all)

    def _reading_place(self) -> tuple[int, int]:
        """The band and paragraph of the selection or, where none is in view, just before the chosen passage."""
        assert self.bands
        in_view = dict(self.in_view())
        if self.selection and self.selection.head.band in in_view:
            return self.selection.head[:2]
        chosen = [self.bands.at(item.side, item.start) for item in self.chosen]
        return next((band for band in chosen if band in in_view), self.top.band), -1

    def _has_selection(self) -> bool:
        return self.selection is not None and self.selection.anchor != self.selection.head

    def _selected(self) -> list[list[Run]]:
        if not (self.selection and self.bands):
            return []
        first, last = sorted(caret.band for caret in self.selection[1:] if isinstance(caret, Caret))
        return [
            cut(paragraph, *taken)
            for band in range(first, min(last + 1, len(self.bands)))
            for number, paragraph in enumerate(paragraphs(self.bands, band, self.selection.column))
            if (taken := self.selection.within(band, number))
        ]

    def _extend(self, point: QPointF) -> None:
        if self.selection:
            head = self._caret_at(point, self.columns.index(self.selection.column))
            self.selection = self.selection._replace(head=head)
            self.viewport().update()

    def _drag_beyond(self) -> None:
        if not QApplication.mouseButtons() & _LEFT:
            return
        point = QPointF(self.viewport().mapFromGlobal(QCursor.pos()))
        if beyond := min(point.y(), 0) + max(point.y() - self.viewport().height(), 0):
            self.scroll_by(beyond)
            self._extend(point)

    def _place_at(self, point: QPointF) -> int:
        return int(len(self.columns) > 1 and point.x() > self.viewport().width() / 2)

    def _inside(self, point: QPointF, place: int) -> tuple[int, QPointF]:
        """The band at a point, and the point as that band's column measures it."""
        shown = list(self.in_view()) or [(self.top.band, 0)]
        band, edge = next((entry for entry in reversed(shown) if entry[1] <= point.y()), shown[0])
        return band, point - QPointF(self.left_of(place), edge)

    def _caret_at(self, point: QPointF, place: int) -> Caret:
        band, inner = self._inside(point, place)
        boxes = self.sheets(band)[place].prose
        if not boxes:
            return Caret(band, 0, 0)
        number = min(range(len(boxes)), key=lambda index: _distance(boxes[index], inner))
        return Caret(band, number, boxes[number].position_at(inner))

    def _target_at(self, point: QPointF) -> int | tuple[int, int] | None:
        """The change under a point, or where the signpost under it leads."""
        if not self.bands:
            return None
        place = self._place_at(point)
        band, inner = self._inside(point, place)
        for box in (box for box in self.sheets(band)[place].boxes if box.area.contains(inner)):
            if box.paragraph is None:
                return box.leads_to
            for run in (run for run in box.paragraph.runs if run.piece.change is not None):
                if any(area.adjusted(-2, 0, 2, 0).contains(inner) for area in box.rects(run.at, run.end)):
                    return run.piece.change
        return None


def _distance(box: Box, point: QPointF) -> float:
    area = box.area
    across = max(area.left() - point.x(), point.x() - area.right(), 0)
    return across + max(area.top() - point.y(), point.y() - area.bottom(), 0)
