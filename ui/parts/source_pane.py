"""One document, scrolled to the value in question, with how that value was read."""

import bisect
import re
from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from pipelines.chain.tables import Place
from pipelines.documents.model import Cell, Document, Row
from pipelines.language.words import tr
from pipelines.values.text import Span
from ui.jobs import Jobs
from ui.parts.page_view import PageView, Render
from ui.parts.text_view import TextView
from ui.parts.widgets import ShortLabel, button, column, head, label, stack
from ui.words import READ_BY


class SourcePane(QWidget):
    correcting = Signal()

    def __init__(self, jobs: Jobs, chooser: QWidget | None = None) -> None:
        """A `chooser` stands in place of the document's name."""
        super().__init__()
        self._written: Document | None = None  # the one that the text view holds
        self._document: Document | None = None
        self.places: list[Place] = []  # those in view that can be corrected
        self.name, self.how = ShortLabel("strong"), ShortLabel("muted")
        self.correct = button(tr("Correct…"), self.correcting.emit, "link")
        self.pages, self.text, self._empty = PageView(jobs), TextView(), label(look="muted")
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._empty.setWordWrap(True)
        self.how.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.how.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # the name comes first
        top = head(chooser or self.name, self.how, self.correct, left=6 if chooser else 12)
        cast(QBoxLayout, top.layout()).setStretch(1, 1)
        self.setLayout(layout := column(top, gap=0))  # first, so that Tab goes from the top down
        self._body = stack(self, self._empty, self.pages, self.text)
        layout.addLayout(self._body)

    def show_nothing(self, name: str, why: str) -> None:
        self._start(name, None)
        self._empty.setText(tr(why))
        self._body.setCurrentWidget(self._empty)

    def show_document(self, document: Document, render: Render) -> None:
        is_new = document != self._document  # a corrected run has the same documents, which need not flicker
        self._start(document.name, document)
        if document.pages and is_new:
            self._body.setCurrentWidget(self.pages)
            self.pages.show_document(document, render)
        self._highlight(document, [])

    def point_at(self, spans: Sequence[Span], places: Sequence[Place]) -> None:
        if (document := self._document) is None:
            return
        self._highlight(document, spans)
        page = document.page_at(spans[0][0]) if spans and self._body.currentWidget() is self.pages else None
        ways = dict.fromkeys(READ_BY[place.read_by] for place in places if place.read_by)
        notes = ([f"page {page}"] if page else []) + list(ways)[:1]
        self.how.setText(" · ".join(map(tr, notes)) if notes or spans else tr("not in this document"))
        self.places = [place for place in places if place.field]
        self.correct.setText(correction_words(self.places))
        self.correct.setVisible(bool(self.places))

    def _highlight(self, document: Document, spans: Sequence[Span]) -> None:
        """Words that are on no page, such as those of a PDF's embedded XML, are shown as text."""
        if document.pages and (not spans or any(_is_printed(document, span) for span in spans)):
            self._body.setCurrentWidget(self.pages)
            self.pages.highlight(spans)
            return
        self._body.setCurrentWidget(self.text)
        if document != self._written:
            self._written = document
            self.text.show_document(_by_lines(document) if document.pages else document)
        self.text.highlight(spans)

    def _start(self, name: str, document: Document | None) -> None:
        self._document, self.places = document, []
        self.name.setText(name)
        self.how.setText("")
        self.correct.hide()
        self.correct.setAccessibleName(tr(f"Correct the value in {name}"))
        self.pages.setAccessibleName(tr(f"Pages of {name}"))
        self.text.setAccessibleName(tr(f"Text of {name}"))


def _is_printed(document: Document, span: Span) -> bool:
    first = bisect.bisect_right(document.boxes, span[0], key=lambda box: box.end)
    return first < len(document.boxes) and document.boxes[first].start < span[1]


def _by_lines(document: Document) -> Document:
    """Its own rows cover only its pages."""
    lines = enumerate(re.finditer(r"\S.*", document.text))
    return Document(text=document.text, rows=[Row([Cell(*line.span(), 0, 1)], False, top) for top, line in lines])


def correction_words(places: Sequence[Place]) -> str:
    if any(place.options for place in places):
        return tr("Choose…")
    return tr("Correct…" if any(place.spans or place.text for place in places) else "Type it in…")
