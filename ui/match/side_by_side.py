"""An invoice's order, delivery and own page, side by side. Where there are several, each side has a choice."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from pipelines.chain.tables import Place
from pipelines.documents.model import Document
from pipelines.language.words import tr
from pipelines.trade.ledger.entries import Filed
from pipelines.trade.matching.result import Related
from pipelines.trade.papers.rows import value_cell
from pipelines.values.text import shorten
from ui.context import Context
from ui.jobs import Job
from ui.match.verdicts import numbered
from ui.parts.short_button import ShortButton
from ui.parts.source_pane import SourcePane
from ui.parts.widgets import add_choice, add_menu, column, literal, splitter, tip

NAME_PIXELS = 170
_ROLES = {"order": "Order", "delivery": "Delivery", "invoice": "Invoice", "credit": "Credit note", "earlier": "Earlier"}
_MISSING = {"Order": "No order was found for it.", "Delivery": "No delivery is in the ledger for it.", "Invoice": ""}


class Exhibit(NamedTuple):
    related: Related
    filed: Filed
    documents: set[int]  # in the run's record. An accepted confirmation has two.

    @property
    def name(self) -> str:
        return numbered(_ROLES[self.related.role], self.related.number)

    def holds(self, place: Place) -> bool:
        """One file may hold many papers, so the words decide."""
        paper = self.filed.paper
        values = [paper.fields, *paper.lines] if place.line is None else paper.lines[place.line : place.line + 1]
        quotes = (quote for each in values for value in each.values() for quote in value.quotes)
        return place.document in self.documents and any((quote.start, quote.end) in place.spans for quote in quotes)

    def addressed(self, place: Place) -> Place:
        """A point may quote a value that no line shows, such as the bank account. It can be corrected too."""
        if place.field is None:
            for line, values in ((None, self.filed.paper.fields), *enumerate(self.filed.paper.lines)):
                for name, value in values.items():
                    if any((quote.start, quote.end) in place.spans for quote in value.quotes):
                        return value_cell(values, name, line, place.document).places[0]
        return place


class _Side(SourcePane):
    opening = Signal(str)  # a paper's id

    def __init__(self, context: Context, role: str) -> None:
        chooser = ShortButton(look="chooser")
        super().__init__(context.jobs, chooser)
        self._context, self._role, self.chooser = context, tr(role, "paper"), chooser
        self._run, self._shown = "", ("", -1)  # the run and document in view
        self._job: Job | None = None
        self._pointed: Sequence[Place] = ()
        self.exhibits: list[Exhibit] = []
        self.exhibit: Exhibit | None = None
        add_menu(chooser).aboutToShow.connect(self._fill_menu)
        self.setMinimumSize(150, 140)

    def offer(self, run: str, exhibits: list[Exhibit], missing: str) -> None:
        self._run, self.exhibits, self.exhibit = run, exhibits, next(iter(exhibits), None)
        self.chooser.setEnabled(bool(exhibits))
        if not exhibits:
            self._drop_job()
            self._name(self._role, "")
            self._shown = ("", -1)
            self.show_nothing(self._role, missing)

    def point(self, places: Sequence[Place]) -> None:
        """Turns to the paper that the first of these is in."""
        self._pointed = places
        holders = (each for place in places for each in self.exhibits if each.holds(place))
        in_file = (each for place in places for each in self.exhibits if place.document in each.documents)
        if exhibit := next(holders, None) or next(in_file, self.exhibit):
            self._turn_to(exhibit)

    def _turn_to(self, exhibit: Exhibit) -> None:
        self._drop_job()
        self.exhibit, service = exhibit, self._context.service
        count = f" ({self.exhibits.index(exhibit) + 1}/{len(self.exhibits)})" if self.exhibits[1:] else ""
        self._name(exhibit.name + count, exhibit.related.file)
        cited = (place.document for place in self._pointed if place.document in exhibit.documents)
        wanted = (self._run, next(cited, exhibit.related.document))
        if wanted == self._shown:
            self._mark()
            return

        def show(document: Document) -> None:
            self._shown = wanted
            self.show_document(document, partial(service.page_image, *wanted))
            self._mark()

        self._shown = ("", -1)
        self.show_nothing(exhibit.related.file, "")
        fail = partial(self.show_nothing, exhibit.related.file)
        self._job = self._context.jobs.start(lambda job: service.document(*wanted), show, fail)

    def _mark(self) -> None:
        assert self.exhibit
        own = [self.exhibit.addressed(place) for place in self._pointed if place.document == self._shown[1]]
        spans, number = [span for place in own for span in place.spans], self.exhibit.filed.paper.fields.get("number")
        if not own and number and not self.exhibit.filed.files[1:]:  # so that a long list shows the right paper
            self.point_at([(quote.start, quote.end) for quote in number.quotes], [])
        else:
            self.point_at(spans, own)
        # There is room for little here, so how it was read goes into the tooltip.
        about = self.how.text() if own else ""
        self.how.setText("")
        self.correct.setToolTip(tip(about.capitalize()))

    def _name(self, name: str, file: str) -> None:
        short = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, NAME_PIXELS)
        self.chooser.setText(literal(f"{short} ▾" if file else short))
        self.chooser.setAccessibleName(f"{name} · {file}" if file else name)
        self.chooser.setToolTip(tip(f"{name}\n{file}".strip()))

    def _fill_menu(self) -> None:
        menu = self.chooser.menu()
        menu.clear()
        for each in self.exhibits:
            add_choice(menu, shorten(f"{each.name} · {each.related.file}", 80), partial(self._turn_to, each))
        if self.exhibit:
            menu.addSeparator()
            add_choice(menu, tr("Open it, to correct or void it"), partial(self.opening.emit, self.exhibit.filed.id))

    def _drop_job(self) -> None:
        if self._job:
            self._job.drop()
        self._job = None


class SideBySide(QFrame):
    correcting = Signal(object, object)  # a Filed and its Places
    opening = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.sides = [_Side(context, role) for role in _MISSING]
        parts = splitter(Qt.Orientation.Horizontal, dict.fromkeys(self.sides, 33), ruled=True)
        context.memory.follow("match/sources", parts)
        self.setProperty("look", "card")
        self.setLayout(column(parts, margins=(1, 0, 1, 3)))
        for side in self.sides:
            side.correcting.connect(partial(self._correct, side))
            side.opening.connect(self.opening)

    @property
    def readers(self) -> list[QWidget]:
        return [view for side in self.sides for view in (side.pages, side.text)]

    def show_nothing(self) -> None:
        for side in self.sides:
            side.offer("", [], "")

    def show_papers(self, run: str, own: Exhibit, others: Sequence[Exhibit]) -> None:
        orders = [each for each in others if each.related.role == "order"]
        between = [each for each in others if each.related.role != "order"]
        between.sort(key=lambda each: (each.related.role != "earlier", each.related.role != "delivery"))
        for side, exhibits, missing in zip(self.sides, (orders, between, [own]), _MISSING.values(), strict=True):
            side.offer(run, exhibits, missing)

    def point(self, places: Sequence[Place]) -> None:
        for side in self.sides:
            # Two sides may show the same file, and each marks only its own paper.
            others = [each for other in self.sides if other is not side for each in other.exhibits]
            side.point([place for place in places if not any(each.holds(place) for each in others)])

    def correct(self, place: Place | None) -> None:
        """The value at this place, or else the first that is marked, from the invoice's side on."""
        marked = [side for side in reversed(self.sides) if side.places]
        if side := next((side for side in marked if place in side.places), next(iter(marked), None)):
            self._correct(side)

    def _correct(self, side: _Side) -> None:
        if exhibit := side.exhibit:
            own = [place for place in side.places if exhibit.holds(place) or not place.spans]
            self.correcting.emit(exhibit.filed, own or side.places)
