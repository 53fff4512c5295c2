"""Works a redline as a lawyer does."""

from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, Qt

from pipelines.contracts.redline.marked import NEW
from tests.ui.desk import LEFT, Desk
from ui.redline.entries import Entry
from ui.redline.prose import BOTH, Stretch
from ui.redline.setting import Box

CONTROL = Qt.KeyboardModifier.ControlModifier


def long_contract(clauses: int) -> str:
    return "\n\n".join(
        f"{number}. The Supplier shall deliver lot L{number}X to the Customer within 30 days of each written request."
        for number in range(1, clauses + 1)
    )


class Counsel:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.view = desk, desk.result.redline
        self.text, self.changes = self.view.text, self.view.changes
        self.reader, self.box = self.text.reader, self.changes.box

    @property
    def listed(self) -> list[Entry]:
        return self.changes.list.changes.entries

    @property
    def current(self) -> Entry:
        entry = self.changes.list.current()
        assert entry
        return entry

    def open_sample(self) -> None:
        self.desk.click(self.desk.page.intake.contract_sample)
        assert self.view.isVisible() and self.listed, self.desk.banner.summary.text()

    def compare(self, old: str, new: str) -> None:
        self.compare_files(self.desk.write("sent.txt", old), self.desk.write("returned.txt", new))

    def compare_files(self, old: Path, new: Path) -> None:
        desk = self.desk
        desk.drop(old, new)
        desk.settle()
        if not self.view.isVisible():
            desk.result.kind_wanted.emit("contracts")
            desk.settle()

    def find(self, words: str, side: int = NEW) -> Stretch:
        start = self.view.run.documents[side].text.index(words)
        return Stretch(side, start, start + len(words))

    def point_of(self, words: str, side: int = NEW) -> QPoint:
        """Scrolls to them first."""
        wanted, reader = self.find(words, side), self.reader
        reader.reveal(wanted)
        band, place = reader.bands.at(side, wanted.start), 0 if BOTH in reader.columns else side
        area = next(reader.areas(band, place, wanted))
        return (area.center() + QPointF(reader.left_of(place), dict(reader.in_view())[band])).toPoint()

    def click(self, words: str, side: int = NEW) -> None:
        self.desk.qtbot.mouseClick(self.reader.viewport(), LEFT, pos=self.point_of(words, side))

    def boxes(self, place: int = 0) -> list[Box]:
        return [box for band, _ in self.reader.in_view() for box in self.reader.sheets(band)[place].boxes]

    def seen(self, place: int = 0) -> str:
        return "\n".join(box.layout.text() for box in self.boxes(place))

    def kept(self) -> list[tuple[str, str, str]]:
        self.desk.settle()
        decisions = self.desk.service.decisions(self.view.run.record.id)
        return [(made.finding, made.decision, made.reason) for made in decisions]
