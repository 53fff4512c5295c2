"""A quoted file, open at the quoted words."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from pipelines.chain.evidence import Evidence
from pipelines.documents.model import Document
from ui.jobs import Jobs
from ui.parts.page_view import Render
from ui.parts.source_pane import SourcePane
from ui.parts.widgets import STRETCH, button, column, frame, row


class QuoteDialog(QDialog):
    def __init__(
        self, window: QWidget, jobs: Jobs, document: Document, render: Render, quotes: Sequence[Evidence]
    ) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(document.name)
        self.pane = pane = SourcePane(jobs)
        pane.text.setObjectName("quoted")
        card = frame(column(pane, margins=(1, 0, 1, 3)), "card")
        self.setLayout(column(card, row(STRETCH, button("Close", self.reject)), margins=(12, 12, 12, 12)))
        self.resize(min(860, window.width()), window.height() * 4 // 5)
        pane.show_document(document, render)
        pane.point_at([(quote.start, quote.end) for quote in quotes], [])
        pane.how.setText(place_of(quotes[0]))
        (pane.text if pane.pages.isHidden() else pane.pages).setFocus()


def place_of(quote: Evidence) -> str:
    return f"clause {quote.clause}" if quote.clause else f"page {quote.page}" if quote.page else ""
