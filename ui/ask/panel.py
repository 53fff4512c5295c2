"""A reply, lying over the top of the page: what is said, what can be opened, and the choices."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QUrl, Signal
from PySide6.QtGui import QColor, QDesktopServices, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QGraphicsDropShadowEffect,
    QLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from pipelines.chain.evidence import Evidence
from pipelines.language.words import tr, tr_list
from pipelines.values.text import one_line, shorten
from ui.ask.bar import AskBar, is_escape
from ui.ask.quote import place_of
from ui.ask.wording import choice_label, said
from ui.parts.doing import DoingLabel
from ui.parts.message_bar import announce
from ui.parts.widgets import GAP, STRETCH, ShortLabel, button, column, frame, label, row, set_look, tip
from ui.theme import colours
from ui.words import OUTCOMES, for_window, moment, task_name

if TYPE_CHECKING:  # slow to import
    from pipelines.assistant.packet import Reply

MOST_SHARE = 0.6  # of the page's height
MOST_SAID = 6000
_PAD = 8


class Entry(NamedTuple):
    where: str
    words: str
    opens: Callable[[], object]


class _Link(QPushButton):
    """One line that gives way when room is short."""

    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self.entry = Entry(one_line(entry.where), shorten(entry.words, 600), entry.opens)
        self.setProperty("look", "link")
        self.setAccessibleName(f"{self.entry.where}: {self.entry.words}")
        self.setToolTip(tip(self.accessibleName()))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: entry.opens())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        area, metrics, theme = self.rect().adjusted(4, 0, -4, 0), self.fontMetrics(), colours()
        with QPainter(self) as painter:
            for words, ink, share in ((self.entry.where, theme.muted, 2), (self.entry.words, theme.accent, 1)):
                shown = metrics.elidedText(words, Qt.TextElideMode.ElideRight, area.width() // share)
                painter.setPen(QColor(ink))
                painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, shown)
                area.setLeft(area.left() + metrics.horizontalAdvance(shown) + 12)


class ReplyPanel(QFrame):
    chosen = Signal(str, str)  # what to say, and the choice's label
    quoted = Signal(object, object)  # a Shown, and a list of Evidence in it
    run_wanted = Signal(str, str)  # a run and its task
    invoice_wanted = Signal(str)
    teaching = Signal()
    escaped = Signal()
    left = Signal()  # the user clicked on the page

    def __init__(self, bar: AskBar) -> None:
        super().__init__(bar.pages.parentWidget())
        self._bar, self._pages = bar, bar.pages
        self.links: list[_Link] = []
        self.choices: list[QPushButton] = []
        self.setObjectName("reply")
        self.setAccessibleName(tr("Reply"))
        self._request, self.said, self._doing = ShortLabel("muted"), label(wrap=True), DoingLabel()
        self._doing.setMaximumWidth(self.fontMetrics().averageCharWidth() * 100)
        self.said.setIndent(4)
        self._progress = QProgressBar(textVisible=False, maximum=0)
        self._progress.setAccessibleName(tr("Progress"))
        self._progress.setFixedWidth(160)
        self.shut = button(tr("Close"), self.escaped.emit, "link")
        self._extras, self._buttons = column(gap=2), column(gap=0)
        self._body = frame(column(self.said, self._extras, STRETCH, gap=6))
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setWidget(self._body)
        self._body.setAutoFillBackground(False)
        self._top = row(self._request, self._doing, STRETCH, self._progress, self.shut, gap=14, margins=(4, 0, 0, 0))
        self.setLayout(column(self._top, self._scroll, self._buttons, gap=2, margins=(_PAD + 4, _PAD - 2, _PAD, _PAD)))
        self._scroll.setMinimumHeight(1)
        shadow = QGraphicsDropShadowEffect(self, blurRadius=22, color=QColor(0, 0, 0, 110))
        shadow.setOffset(0, 5)
        self.setGraphicsEffect(shadow)
        for watched in (bar.pages, bar.window(), bar.window().windowHandle()):
            watched.installEventFilter(self)

    def show_work(self, request: str, doing: str) -> None:
        self._request.setText(shorten(request, 120))
        self._show("plain", "", is_working=True)
        self.show_doing(doing)

    def turn_page(self, by: int) -> None:
        bar = self._scroll.verticalScrollBar()
        bar.setValue(bar.value() + by * bar.pageStep())

    def show_doing(self, doing: str) -> None:
        self._doing.say(doing)

    def show_failure(self, sentence: str) -> None:
        self._show("bad", tr(for_window(sentence)))

    def show_reply(self, reply: "Reply") -> None:
        is_unsure = reply.state == "confirming" or bool(reply.answer and reply.answer.doubt)
        self._show("bad" if reply.failed else "warn" if is_unsure else "plain", said(reply))
        self.links = [_Link(entry) for entry in self._entries(reply)]
        labelled = ((each.text, choice_label(reply, each)) for each in reply.choices)
        self.choices = [
            button(shorten(name, 60), partial(self.chosen.emit, text, name), "small", name) for text, name in labelled
        ]
        if reply.intent == "unknown" and reply.state == "empty" and 0 < reply.confidence < 1:
            self.choices.append(button(tr("Say what it meant…"), self.teaching.emit, "small"))
        for layout, parts in ((self._extras, self.links), (self._buttons, self._rows(self.choices))):
            for part in parts:
                layout.addWidget(part)
                part.show()
        for before, part in pairwise((self._bar.field, *self.choices, *self.links, self.shut)):
            QWidget.setTabOrder(before, part)
        self._place()
        self._scroll.verticalScrollBar().setValue(0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self.isHidden():
            return False
        kind = event.type()
        if watched is self._pages and kind == QEvent.Type.Resize:
            self._place()
        elif kind == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent) and not watched.isWidgetType():
            point = event.globalPosition().toPoint()
            if not any(part.rect().contains(part.mapFromGlobal(point)) for part in (self, self._bar)):
                self.left.emit()
        elif watched is self.window() and kind != QEvent.Type.KeyRelease and is_escape(event):
            # While a reply is in view, Esc is for it and not for the page.
            event.accept()
            if kind == QEvent.Type.KeyPress:
                self.escaped.emit()
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QPushButton):
            focused.click()
        else:
            super().keyPressEvent(event)

    def _entries(self, reply: "Reply") -> Iterator[Entry]:
        lines: dict[tuple[int, int], list[Evidence]] = {}  # quotes from one line are one entry
        answer = reply.answer.quotes if reply.answer else []
        for quote in reply.passages:
            start = reply.sources[quote.document].document.text.rfind("\n", 0, quote.start)
            lines.setdefault((quote.document, start), []).append(quote)
        for quotes in filter(None, (answer, *lines.values())):
            shown = reply.sources[quotes[0].document]
            where = ", ".join(filter(None, (shown.document.name, tr(place_of(quotes[0])))))
            yield Entry(where, _in_its_line(shown.document.text, quotes[0]), partial(self.quoted.emit, shown, quotes))
        for run in reply.runs:
            where, words = f"{moment(run.started)} · {tr(task_name(run.task))}", f"{run.title}: {tr_list(run.headline)}"
            yield Entry(where, f"{OUTCOMES[run.outcome][0]} {words}", partial(self.run_wanted.emit, run.id, run.task))
        for invoice in reply.invoices:
            yield Entry(tr(invoice.label), tr_list(invoice.summary), partial(self.invoice_wanted.emit, invoice.id))
        if reply.saved:
            opens = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(reply.saved))
            yield Entry(Path(reply.saved).name, tr("Open it"), opens)

    def _rows(self, buttons: list[QPushButton]) -> Iterator[QWidget]:
        """As many to a row as fit."""
        rows: list[list[QPushButton]] = []
        room = 0
        for each in buttons:
            if (width := each.sizeHint().width() + GAP) > room:
                rows.append([])
                room = self._pages.width() - 8 * _PAD
            rows[-1].append(each)
            room -= width
        return (frame(row(*parts, STRETCH, margins=(4, 2, 0, 2))) for parts in rows)

    def _show(self, look: str, words: str, is_working: bool = False) -> None:
        set_look(self, look)
        _empty(self._extras)
        _empty(self._buttons)
        self.links, self.choices = [], []
        self.said.setText(words[:MOST_SAID])
        self._scroll.setHidden(is_working)
        for part in (self._doing, self._progress):
            part.setVisible(is_working)
        self.shut.setText(tr("Cancel") if is_working else tr("Close"))
        self.shut.setAccessibleName(self.shut.text())
        self.shut.setToolTip(tip(f"{self.shut.text()} (Esc)"))
        self.setAccessibleDescription(self.said.text())
        announce(self, self.said.text())
        self._place()
        self.show()

    def showEvent(self, event: QShowEvent) -> None:
        self._place()

    def _place(self) -> None:
        area = self._pages.geometry()
        width = area.width() - 5 * _PAD  # less the margins and a scroll bar
        body = 0 if self._scroll.isHidden() else self._body.heightForWidth(width) + 4
        fixed = self._top.sizeHint().height() + self._buttons.sizeHint().height() + 2 * _PAD + 4
        height = min(fixed + body, max(fixed + 40, int(area.height() * MOST_SHARE)))
        self.setGeometry(area.left(), area.top() - 3, area.width(), height)
        self.raise_()


def _in_its_line(text: str, quote: Evidence) -> str:
    """A few words say little without those around them."""
    start, end = max(text.rfind("\n", 0, quote.start) + 1, quote.start - 70), text.find("\n", quote.end)
    before = text[start : quote.start]
    before = "…" + before.partition(" ")[2] if start and text[start - 1] != "\n" else before
    return f"“{one_line(before + text[quote.start : min(len(text) if end < 0 else end, quote.end + 300)])}”"


def _empty(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) and (part := item.widget()):
        part.hide()
        part.deleteLater()
