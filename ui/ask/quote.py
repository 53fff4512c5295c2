"""A quoted file, open at the quoted words."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from pipelines.chain.evidence import Evidence
from pipelines.contracts.redline.marked import NEW
from pipelines.documents.model import Document
from pipelines.language.words import tr
from ui.context import Context
from ui.memory import Memory
from ui.parts.page_view import Render
from ui.parts.source_pane import SourcePane
from ui.parts.widgets import STRETCH, ShortLabel, button, column, frame, head, row
from ui.redline.bands import Bands
from ui.redline.prose import Stretch
from ui.redline.reader_card import ReaderCard
from ui.review.contract_card import ContractText


class _ContractCard(ReaderCard):
    def __init__(self, memory: Memory, document: Document, quotes: Sequence[Evidence]) -> None:
        text, name = ContractText(can_mark=False), ShortLabel("strong")
        super().__init__(memory, text, "the contract")
        name.setText(document.name)
        top = head(name, STRETCH, self.outliner, self.finder)
        self.setLayout(column(top, self.search, row(text, margins=(1, 0, 1, 3)), gap=0))
        text.show_bands(Bands.single(document))
        text.chosen = [Stretch(NEW, quote.start, quote.end) for quote in quotes]
        text.setAccessibleDescription(" … ".join(quote.quote for quote in quotes))

    def showEvent(self, event: QShowEvent) -> None:
        """Only now is it known where the lines break."""
        if not event.spontaneous():
            self.reader.reveal(self.reader.chosen[0])
            self.reader.setFocus()


class QuoteDialog(QDialog):
    def __init__(
        self, window: QWidget, context: Context, document: Document, render: Render, quotes: Sequence[Evidence]
    ) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(", ".join(filter(None, (document.name, tr(place_of(quotes[0]))))))
        self.resize(min(860, window.width()), window.height() * 4 // 5)
        card: QWidget
        if document.blocks:
            card = _ContractCard(context.memory, document, quotes)
        else:
            pane = SourcePane(context.jobs)
            pane.text.setObjectName("quoted")
            card = frame(column(pane, margins=(1, 0, 1, 3)), "card")
            pane.show_document(document, render)
            pane.point_at([(quote.start, quote.end) for quote in quotes], [])
        self.setLayout(column(card, row(STRETCH, button(tr("Close"), self.reject)), margins=(12, 12, 12, 12)))


def place_of(quote: Evidence) -> str:
    return f"clause {quote.clause}" if quote.clause else f"page {quote.page}" if quote.page else ""
