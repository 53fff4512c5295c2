"""A run of any task on one or two documents: tables, findings, sources and steps, kept pointing at the same thing."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from pipelines.chain.evidence import Evidence
from pipelines.chain.record import Decision, Finding, RunRecord
from pipelines.chain.tables import Place, ReportData, Table
from pipelines.documents.model import Document
from pipelines.reports.own_words import translated_table
from pipelines.service.service import Service
from ui.context import Context
from ui.parts.ahead import translate_ahead
from ui.parts.dialogs import ReasonForm
from ui.parts.findings_card import FindingsCard
from ui.parts.source_pane import SourcePane, correction_words
from ui.parts.steps_panel import StepsPanel
from ui.parts.tables_card import Spot, TablesCard, is_at
from ui.parts.widgets import column, focus_next, frame, shortcut, splitter

_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical


@dataclass(frozen=True)
class OpenRun:
    """All that the view needs of a run, fetched outside the window's thread."""

    record: RunRecord
    documents: list[Document]
    decisions: list[Decision]
    tables: dict[str, Table]

    @classmethod
    def load(cls, service: Service, record: RunRecord) -> "OpenRun":
        is_whole = record.outcome != "failed"
        tables = ReportData.model_validate(record.step("transform").output).tables if is_whole else {}
        tables = {name: translated_table(record.task, name, table) for name, table in tables.items()}
        translate_ahead(record)
        return cls(record, service.documents(record.id), service.decisions(record.id), tables)


class RunView(QWidget):
    correcting = Signal(object)  # the Places that the user may mean
    decided = Signal(object)  # the OpenRun, with its new decision
    pointed = Signal()

    def __init__(
        self,
        context: Context,
        name: str,
        table_tools: Sequence[QWidget] = (),
        is_single: bool = False,
        compares: bool = True,
    ) -> None:
        """The layout is remembered under `name`. A single document stands at full height beside its tables."""
        super().__init__()
        self._context, memory, self._compares = context, context.memory, compares and not is_single
        self.run: OpenRun | None = None
        self._half_shown: OpenRun | None = None
        self.tables, self.findings = TablesCard(table_tools, self._compares), FindingsCard(memory)
        self.steps, self.sources = StepsPanel(), [SourcePane(context.jobs) for _ in range(1 if is_single else 2)]
        pair = splitter(_ACROSS, dict.fromkeys(self.sources, 50), ruled=True)
        sources = frame(column(pair, margins=(1, 0, 1, 3)), "card")
        left = splitter(_DOWN, {self.tables: 66, self.findings: 34} if is_single else {self.tables: 56, sources: 44})
        upper = splitter(_ACROSS, {left: 54, sources: 46} if is_single else {left: 72, self.findings: 28})
        whole = splitter(_DOWN, {upper: 75, self.steps: 25})
        self.setLayout(column(whole))
        for key, part in (("sources", pair), ("left", left), ("upper", upper), ("whole", whole)):
            memory.follow(f"{name}/{key}", part)
        self.steps.keep_fold(memory, f"{name}/steps", "open" if self._compares else "folded")
        self._connect()

    def begin(self, names: Sequence[str]) -> None:
        """Empty everything for a run that is about to start."""
        self.run = self._half_shown = None
        self._show_results(True)
        self.tables.show_tables({}, "The result will appear here.")
        self.findings.show_findings([], 0, [])
        self.steps.begin()
        for pane, name in zip(self.sources, names, strict=True):
            pane.show_nothing(name, "")
        self.pointed.emit()

    def show_reading(self, run: OpenRun) -> None:
        """The first half of `show_run`: all of it in one turn would hold the window up."""
        self._half_shown, record = run, run.record
        self._show_results(bool(run.tables))
        for index, pane in enumerate(self.sources):
            if index < len(run.documents):
                pane.show_document(run.documents[index], partial(self._context.service.page_image, record.id, index))
            else:
                pane.show_nothing(record.documents[index].name, "This file was not read.")
        self.tables.show_tables(run.tables, "Nothing was compared." if self._compares else "No value was read.")

    def show_run(self, run: OpenRun) -> None:
        self.run, record = run, run.record
        if run is not self._half_shown:
            self.show_reading(run)
        self._half_shown = None
        self.steps.show_steps(record.steps)
        passed = len(record.step("validate").output.get("passed", ())) if run.tables else 0
        self.findings.show_findings(record.findings, passed, run.decisions)
        self.pointed.emit()

    def show_place(self, place: Place) -> None:
        """Go to the cell that holds this value, as after a correction."""
        if spot := self.tables.spot_of(place):
            self.tables.select(spot)
            self._show_cell(spot)
            self.tables.view.setFocus()

    def _show_results(self, are_shown: bool) -> None:
        """A failed run has none, and leaves their room to the documents."""
        self.tables.setVisible(are_shown)
        self.findings.setVisible(are_shown)

    def _connect(self) -> None:
        self.tables.picked.connect(self._show_cell)
        self.tables.view.doubleClicked.connect(self._correct)
        self.tables.tabs.currentChanged.connect(self.pointed)
        self.findings.picked.connect(self._show_finding)
        self.findings.why.connect(self._explain)
        self.findings.deciding.connect(self._decide)
        self.findings.correcting.connect(self._correct)
        self.steps.output.quoted.connect(lambda evidence: self._show_evidence([evidence]))
        for pane in self.sources:
            pane.correcting.connect(lambda pane=pane: self.correcting.emit(pane.places))
        shortcut(self, "F2", self._correct)
        shortcut(self, "F6", self._focus_next_part)
        if self._compares:
            shortcut(self, "Ctrl+D", self.tables.differences_only.click)
        self.steps.give_keys(self)

    def _show_cell(self, spot: Spot) -> None:
        # A cell that was worked out, or that only names its row, shows the row's words.
        places = spot.cell.places or [place for cell in spot.row.cells.values() for place in cell.places]
        for index, pane in enumerate(self.sources):
            own = [place for place in places if place.document == index]
            pane.point_at([span for place in own for span in place.spans], own)
        self.pointed.emit()

    def _show_finding(self, finding: Finding) -> None:
        self._show_evidence(finding.evidence, finding.topic)
        self.steps.reveal(finding.working)
        places = self._places()
        self.findings.correct.setText(correction_words(places))
        self.findings.correct.setVisible(bool(places) and finding.status == "unknown")

    def _show_evidence(self, evidence: Sequence[Evidence], topic: str = "") -> None:
        spots = self.tables.spots_at(evidence, topic)
        self.tables.select(spots[0] if spots else None)
        places: list[Place] = []
        for place in (place for spot in spots for place in spot.cell.places):
            if is_at(place, evidence) and place not in places:
                places.append(place)
        for index, pane in enumerate(self.sources):
            spans = [(item.start, item.end) for item in evidence if item.document == index]
            pane.point_at(spans, [place for place in places if place.document == index])
            if not spans:
                pane.how.setText("")  # a finding need not quote both documents
        self.pointed.emit()

    def _places(self) -> list[Place]:
        """What can be corrected now: an open choice first, then the later document's values."""
        places = [place for pane in reversed(self.sources) for place in pane.places]
        return sorted(places, key=lambda place: not place.options)

    def _correct(self) -> None:
        if places := self._places():
            self.correcting.emit(places)

    def _explain(self, finding: Finding | None) -> None:
        self.steps.point_at("validate", finding.working if finding else None)

    def _decide(self, finding: Finding, decision: Literal["accepted", "disputed"]) -> None:
        if (run := self.run) is None:
            return
        form, context = ReasonForm(self, finding, decision), self._context

        def kept(made: Decision) -> None:
            form.accept()
            if self.run is run:
                self.findings.add_decision(made)
                run.decisions.append(made)
                self.decided.emit(run)

        def submit() -> None:
            decide = partial(context.service.decide, run.record.id, finding.id, decision, form.reason.text())
            context.jobs.start(lambda job: decide(), kept, form.refuse)

        form.submitted.connect(submit)
        form.open()

    def _focus_next_part(self) -> None:
        readers = [view for pane in self.sources for view in (pane.pages, pane.text)]
        focus_next([self.tables.view, self.findings.list, *readers, self.steps.strip])
