"""A PDF's pages one below the other, with words highlighted. Only the pages in view are rendered."""

import bisect
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QEnterEvent, QImage, QPainter, QPaintEvent, QPen, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea

from pipelines.documents.model import Document
from pipelines.documents.reader import PageImage
from pipelines.language.words import tr
from pipelines.values.text import Span
from ui.jobs import Job, Jobs
from ui.parts.widgets import button, frame, row, shortcut
from ui.theme import MARKER, MARKER_EDGE

Render = Callable[[int, float], PageImage]  # from a page's number and a scale
PAGE_GAP, SIDE_MARGIN = 8, 8  # in points
LEAST_SCALE, MOST_SCALE = 0.8, 1.7  # pixels per point: below the least, small print cannot be read
ZOOM_STEP = 1.2
KEPT_PAGES = 6


class PageView(QAbstractScrollArea):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs, self._zoom = jobs, 1.0
        self._document = Document(text="", rows=[])
        self._render: Render | None = None
        self._tops: list[float] = [0]
        self._printed = (0.0, 1.0)  # the left and right edges of the print
        self.marks: list[QRectF] = []  # in points from the top left of the first page
        self.images: dict[int, tuple[float, QImage | str]] = {}  # by page: a scale, and the picture or what went wrong
        self._pending: dict[int, Job] = {}
        zoom_out = button("−", partial(self.zoom, 1 / ZOOM_STEP), "small", tr("Zoom out"))
        zoom_in = button("+", partial(self.zoom, ZOOM_STEP), "small", tr("Zoom in"))
        self._zoomer = frame(row(zoom_out, zoom_in, gap=2))
        self._zoomer.setParent(self)
        self._zoomer.hide()  # until the pointer comes, since it covers a corner of the page
        for key, target in (("-", zoom_out), ("+", zoom_in), ("=", zoom_in)):
            target.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            shortcut(self, key, target.click, needs_focus=True)
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def show_document(self, document: Document, render: Render) -> None:
        for job in self._pending.values():
            job.drop()
        self._document, self._render = document, render
        self.marks, self.images, self._pending = [], {}, {}
        self._tops = [0, *accumulate(height + PAGE_GAP for _, height in document.pages)]
        left = min((box.left for box in document.boxes), default=0)
        right = max((box.right for box in document.boxes), default=1)
        self._printed = (
            max(0, left - SIDE_MARGIN),
            min(right + SIDE_MARGIN, max(width for width, _ in document.pages)),
        )
        self._fit(min((box.top for box in document.boxes if box.page == 1), default=0) - 2 * SIDE_MARGIN)

    def highlight(self, spans: Sequence[Span]) -> None:
        self.marks = [mark for span in spans for mark in self._marks_of(*span)]
        self._fit()

    def zoom(self, factor: float) -> None:
        before = self._scale()
        self._zoom = min(3.0, max(0.5, self._zoom * factor))
        self._fit(self.verticalScrollBar().value() / before)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._zoomer.show()

    def leaveEvent(self, event: QEvent) -> None:
        self._zoomer.hide()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self._scale()
        top = self.verticalScrollBar().value() / scale
        first = bisect.bisect_right(self._tops, top)
        last = min(bisect.bisect_right(self._tops, top + self.viewport().height() / scale), len(self._document.pages))
        for page in [page for page in self._pending if not first <= page <= last]:
            self._pending.pop(page).drop()  # scrolled past
        with QPainter(self.viewport()) as painter:
            painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing)
            painter.translate(-self.horizontalScrollBar().value(), -self.verticalScrollBar().value())
            painter.fillRect(QRectF(0, 0, self._document_width() * scale, self._tops[-1] * scale), QColor("#c9ced6"))
            for page in range(first, last + 1):
                self._paint_page(painter, page, scale)
            painter.scale(scale, scale)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            painter.setBrush(QColor(MARKER))
            painter.setPen(QPen(QColor(MARKER_EDGE), 1 / scale))
            for mark in self.marks:
                painter.drawRoundedRect(mark.adjusted(-2, -1, 2, 1), 2, 2)

    def _paint_page(self, painter: QPainter, page: int, scale: float) -> None:
        width, height = self._document.pages[page - 1]
        area = QRectF(0, round(self._tops[page - 1] * scale), width * scale, height * scale)
        painter.fillRect(area, Qt.GlobalColor.white)
        wanted = round(scale * self.devicePixelRatioF(), 2)
        rendered, image = self.images.get(page, (0.0, ""))
        if rendered != wanted:
            self._ask(page, wanted)
        if isinstance(image, str):
            painter.setPen(Qt.GlobalColor.black)
            painter.drawText(area.adjusted(60, 20, -60, 0), Qt.TextFlag.TextWordWrap, tr(image))
        elif abs(image.deviceIndependentSize().width() - area.width()) < 2:
            painter.drawImage(area.topLeft(), image)  # pixel for pixel, so that it stays sharp
        else:
            painter.drawImage(area, image)

    def _ask(self, page: int, scale: float) -> None:
        if page not in self._pending and (render := self._render):
            keep, ratio = partial(self._keep, page, scale), self.devicePixelRatioF()
            self._pending[page] = self._jobs.start(lambda job: _picture(render(page, scale), ratio), keep, keep)

    def _keep(self, page: int, scale: float, image: QImage | str) -> None:
        del self._pending[page]
        self.images[page] = (scale, image)
        if len(self.images) > KEPT_PAGES:
            del self.images[max(self.images, key=lambda other: abs(other - page))]
        self.viewport().update()

    def _document_width(self) -> float:
        return max((width for width, _ in self._document.pages), default=0)

    def _scale(self) -> float:
        left, right = self._printed
        fitting = min(MOST_SCALE, max(LEAST_SCALE, self.viewport().width() / max(1, right - left)))
        return max(1, int(fitting * self._zoom * 50)) / 50

    def _fit(self, top: float | None = None) -> None:
        """Set the scroll bars to the print, without the paper's margins, and bring the first mark into view."""
        scale, view = self._scale(), self.viewport().size()
        left, right = (round(edge * scale) for edge in self._printed)
        across, down = self.horizontalScrollBar(), self.verticalScrollBar()
        across.setRange(left, max(left, right - view.width()))
        down.setRange(0, max(0, round(self._tops[-1] * scale) - view.height()))
        for bar, step in ((across, view.width()), (down, view.height())):
            bar.setPageStep(step)
            bar.setSingleStep(24)
        if self.marks:
            mark = self.marks[0]
            across.setValue(min(round(mark.right() * scale) + 70 - view.width(), round(mark.left() * scale) - 10))
            down.setValue(round(mark.center().y() * scale - view.height() / 2))
        elif top is not None:
            down.setValue(round(top * scale))
        self._zoomer.adjustSize()
        self._zoomer.move(view.width() - self._zoomer.width() - 4, view.height() - self._zoomer.height() - 4)
        self.viewport().update()

    def _marks_of(self, start: int, end: int) -> list[QRectF]:
        boxes, marks = self._document.boxes, list[QRectF]()
        first = bisect.bisect_right(boxes, start, key=lambda box: box.end)
        for box in boxes[first : bisect.bisect_left(boxes, end, key=lambda box: box.start)]:
            # Chinese has no spaces, so a value can be a small part of one "word".
            letter, top = (box.right - box.left) / max(1, box.end - box.start), self._tops[box.page - 1]
            mark = QRectF(
                QPointF(box.left + letter * max(0, start - box.start), top + box.top),
                QPointF(box.right - letter * max(0, box.end - end), top + box.bottom),
            )
            if marks and marks[-1].adjusted(0, 2, mark.height(), -2).intersects(mark):
                marks[-1] |= mark
            else:
                marks.append(mark)
        return marks


def _picture(page: PageImage, pixel_ratio: float) -> QImage:
    image = QImage(page.pixels, page.width, page.height, page.stride, QImage.Format.Format_RGB888).copy()
    image.setDevicePixelRatio(pixel_ratio)
    return image
