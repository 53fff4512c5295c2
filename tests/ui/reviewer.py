"""Works a review as a lawyer does."""

from PySide6.QtCore import QPoint, QPointF, Qt

from pipelines.chain.record import RunRecord
from pipelines.contracts.redline.marked import NEW
from pipelines.contracts.review.result import Review
from tests.ui.desk import Desk
from ui.redline.prose import Stretch
from ui.review.items import Item
from ui.review.rows import RowList

CONTROL = Qt.KeyboardModifier.ControlModifier
PAYING = "The Customer shall pay each invoice within 7 days of receipt."
CONTRACT = f"""SERVICES AGREEMENT

This Agreement is made on 1 March 2027 between Alder & Co Ltd (the "Supplier") and Birch Ltd (the "Customer").

1. Services

1.1 The Supplier shall provide the services with reasonable skill and care, as set out in clause 19.

1.2 The greenhouse <b>stays</b> locked on Sundays.

2. Payment

2.1 {PAYING}

3. Governing law

3.1 This Agreement is governed by the laws of England and Wales.
"""


class Reviewer:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.page = desk, desk.window.review
        self.result, self.view = self.page.result, self.page.result.view
        self.findings, self.terms, self.text = self.view.findings, self.view.terms, self.view.contract.text
        desk.press(Qt.Key.Key_4, CONTROL)
        desk.qtbot.waitUntil(self.page.isVisible)

    @property
    def record(self) -> RunRecord:
        assert self.page.record, self.result.banner.summary.text()
        return self.page.record

    @property
    def review(self) -> Review:
        return Review.of(self.record)

    @property
    def highlighted(self) -> str:
        return " … ".join(self.view.run.document.text[start:end] for _, start, end in self.text.chosen)

    def open(self, text: str = CONTRACT, party: str | None = "Customer") -> None:
        self.desk.drop(self.desk.write("services.txt", text))
        self.desk.settle()
        if party:
            self.desk.pick(self.result.menus.party, party)
            self.desk.settle()

    def choose_payment(self) -> Item:
        items = (item for item in self.view.run.items if item.group == "departs" and item.proposal)
        item = next(item for item in items if any("7 days" in words.quote for words in item.evidence))
        self.findings.choose(item)
        self.findings.list.setFocus()
        return item

    def said(self, rows: RowList, name: str) -> str:
        """What a screen reader gets."""
        return rows.model().index(rows.ids.index(name), 0).data(Qt.ItemDataRole.AccessibleTextRole)

    def point_of(self, words: str) -> QPoint:
        """Where they begin. Scrolls to them first."""
        start, text = self.view.run.document.text.index(words), self.text
        text.reveal(wanted := Stretch(NEW, start, start + len(words)))
        band = text.bands.at(NEW, start)
        area = next(text.areas(band, 0, wanted))
        return QPointF(area.left() + text.left_of(0) + 1, area.center().y() + dict(text.in_view())[band]).toPoint()

    def kept(self) -> list[tuple[str, str, str]]:
        self.desk.settle()
        return [(made.finding, made.decision, made.reason) for made in self.desk.service.decisions(self.record.id)]
