"""The contract, with the chosen passage highlighted and the other findings underlined."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QTextLayout
from PySide6.QtWidgets import QMenu

from pipelines.chain.evidence import Evidence
from pipelines.contracts.redline.marked import NEW
from pipelines.contracts.review.result import DISCLAIMER
from pipelines.language.words import tr
from ui.memory import Memory
from ui.parts.short_button import ShortButton
from ui.parts.widgets import STRETCH, ShortLabel, add_choice, button, column, frame, head, row, shortcut, tip
from ui.redline.canvas import highlight
from ui.redline.prose import BOTH, Paragraph, Stretch
from ui.redline.reader import Reader
from ui.redline.reader_card import ReaderCard
from ui.redline.setting import stretch
from ui.review.opened import OpenReview
from ui.theme import MARKER, MARKER_EDGE, MARKER_TEXT


class ContractText(Reader):
    """`clicked` gives the index of an item."""

    marking = Signal()

    def __init__(self, can_mark: bool = True) -> None:
        super().__init__()
        self._can_mark = can_mark
        self.underlined: list[tuple[Stretch, int]] = []  # each with the index of its item
        self.set_columns((BOTH,))

    def selected(self) -> Stretch | None:
        pieces = [run.piece for line in self._selected() for run in line]
        return Stretch(NEW, pieces[0].start, pieces[-1].start + len(pieces[-1].text)) if pieces else None

    def _fill_menu(self, menu: QMenu) -> None:
        if self._can_mark:
            add_choice(menu, tr("Mark as clause…"), self.marking.emit)
        add_choice(menu, tr("Copy") if self._has_selection() else tr("Copy the highlighted paragraph"), self.copy)
        self._offer_selecting(menu)

    def _highlights(self, shown: Paragraph, place: int, band: int, number: int) -> list[QTextLayout.FormatRange]:
        # Matches have the same colour, and would be lost in it.
        passages, style = () if any(self.hits) else self.chosen, highlight(MARKER_TEXT, MARKER)
        marked = [stretch(*span, style) for passage in passages for span in shown.stretches(*passage)]
        return [*marked, *super()._highlights(shown, place, band, number)]

    def _paint_chosen(self, painter: QPainter) -> None:
        others = [entry for entry in self.underlined if not any(_is_within(entry[0], own) for own in self.chosen)]
        for area, _ in self._areas_in_view(others):
            painter.fillRect(QRectF(area.left(), round(area.bottom()) - 2, area.width(), 2), QColor(MARKER_EDGE))
        for area, _ in self._areas_in_view([(passage, 0) for passage in self.chosen]):
            painter.fillRect(QRectF(self.left_of(0) - 12, area.top(), 3, area.height()), QColor(MARKER_EDGE))

    def _target_at(self, point: QPointF) -> int | None:
        """Of passages that lie within each other, the shortest."""
        inner_first = sorted(self.underlined, key=lambda entry: entry[0].end - entry[0].start)
        return next((item for area, item in self._areas_in_view(inner_first) if area.contains(point)), None)

    def _areas_in_view(self, passages: Sequence[tuple[Stretch, int]]) -> list[tuple[QRectF, int]]:
        bands, shown = self.bands, list(self.in_view())
        if not bands:
            return []
        reaches = [(bands.at(NEW, passage.start), bands.at(NEW, passage.end - 1)) for passage, _ in passages]
        return [
            (area.translated(self.left_of(0), edge), item)
            for (passage, item), (first, last) in zip(passages, reaches, strict=True)
            for band, edge in shown
            if first <= band <= last
            for area in self.areas(band, 0, passage)
        ]


class ContractCard(ReaderCard):
    def __init__(self, memory: Memory) -> None:
        text = ContractText()
        super().__init__(memory, text, "the contract")
        self.text, self.name, self.disclaimer = text, ShortLabel("strong"), ShortLabel("muted")
        self._run: OpenReview | None = None
        self.marker = ShortButton(tr("Mark as clause…"), "link")
        self.marker.setToolTip(tip(tr("Say which clause the selected or highlighted words are (Ctrl+L)")))
        self._stops: list[Stretch] = []  # one for each paragraph that is highlighted
        self._stop = 0
        self.onward = button("", self._go_onward, "link", tr("Next highlighted passage"))
        self.onward.setToolTip(tip(tr("Go to the next highlighted passage (M)")))
        self.onward.hide()
        self.disclaimer.setText(tr(DISCLAIMER))
        top = head(self.name, STRETCH, self.marker, self.outliner, self.finder)
        foot = frame(row(self.disclaimer, STRETCH, self.onward, margins=(12, 0, 8, 1)), "foot")
        foot.setFixedHeight(self.fontMetrics().height() + 11)
        self.setLayout(column(top, self.search, row(text, margins=(1, 0, 1, 0)), foot, gap=0))
        shortcut(self, "Ctrl+L", self.marker.click)
        text.marking.connect(self.marker.click)
        self.outline.picked.connect(self._show_clause)

    def show_run(self, run: OpenReview | None) -> None:
        """Another run on the same text leaves the place, the selection and the search as they are."""
        before, self._run = self._run, run
        if not (run and before and run.document.sha256 == before.document.sha256):
            self.text.show_bands(run.bands if run else None)
            self.search.shut()
            self.show_passages(())
        for tool in (self.outliner, self.finder):
            tool.setEnabled(run is not None)
        self.marker.setEnabled(run is not None and run.is_final)
        self.underline()

    def underline(self) -> None:
        run, self.text.underlined = self._run, []
        for number, item in enumerate(run.items if run else ()):
            if run and item.group not in ("complies", "not found") and not run.is_settled(item):
                self.text.underlined += [(_stretch(words), number) for words in item.evidence]
        self.text.viewport().update()

    def show_passages(self, evidence: Sequence[Evidence], scrolls: bool = True) -> None:
        self.text.chosen = [_stretch(words) for words in evidence]
        self.text.setAccessibleDescription(" … ".join(words.quote for words in evidence))
        stops: dict[int, Stretch] = {}
        for passage in self.text.chosen:
            stops.setdefault(self.text.bands.at(NEW, passage.start) if self.text.bands else 0, passage)
        if scrolls or self._stops != list(stops.values()):
            self._stops, self._stop = list(stops.values()), 0
        self._show_stop(scrolls)

    def passage(self) -> Stretch | None:
        """The selection. The keyboard alone can give the paragraph of a match, or else what is highlighted."""
        if selected := self.text.selected():
            return selected
        if (hit := self.text.hit) and self._run:
            block = self._run.document.blocks[self._run.document.block_at(hit.start)]
            return Stretch(NEW, block.start + block.label, block.end)
        return next(iter(self.text.chosen), None)

    def _show_clause(self, place: Stretch) -> None:
        self.text.chosen, self.text.selection, self._stops = [place], None, []
        self._show_stop(False)

    def _go_onward(self) -> None:
        if self._stops:
            self._stop = (self._stop + 1) % len(self._stops)
            self._show_stop(True)

    def _show_stop(self, scrolls: bool) -> None:
        self.onward.setText(tr(f"Passage {self._stop + 1} of {len(self._stops)} ›"))
        self.onward.setVisible(len(self._stops) > 1)
        if scrolls and self._stops:
            self.text.reveal(self._stops[self._stop])
        self.text.viewport().update()


def _is_within(inner: Stretch, outer: Stretch) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def _stretch(evidence: Evidence) -> Stretch:
    return Stretch(NEW, evidence.start, evidence.end)
