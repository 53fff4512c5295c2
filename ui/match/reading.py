"""One file, read without matching it: its details and lines beside the page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pipelines.chain.record import RunRecord
from pipelines.chain.tables import Place, Table, TableCell
from pipelines.documents.reader import Source
from pipelines.language.words import tr
from pipelines.service.service import Service
from pipelines.trade.paper import Paper
from ui.match.clerk import Clerk
from ui.match.corrections import correction_form, offer_date_order
from ui.parts.banner import Banner
from ui.parts.run_sheet import RunSheet
from ui.parts.run_view import OpenRun, RunView
from ui.parts.widgets import button


class Reading(RunSheet):
    def __init__(self, clerk: Clerk) -> None:
        another = button(tr("Read another…"))
        super().__init__(clerk.context, "Match", RunView(clerk.context, "reading", is_single=True), Banner(), another)
        self._clerk, self.another = clerk, another
        self.view.correcting.connect(self._correct)

    def load(self, record: RunRecord) -> OpenRun:
        return load_reading(self._service, record)

    def read(self, source: Source) -> None:
        self.start("Reading…", [source], lambda job, control: self._service.extract(source, control))

    def _correct(self, places: Sequence[Place]) -> None:
        if (run := self.view.run) is None:
            return
        record, part = run.record, _part_of(run, places[0])
        form = correction_form(self._clerk, self, _paper(record, part), places, record.documents[0].name, self._reread)

        def show(place: Place, corrected: RunRecord) -> None:
            if not part:  # a place does not say which of several papers it is in
                self.view.show_place(place)
            offer_date_order(self._clerk, _paper(corrected, part), place)

        def submit() -> None:
            place, text = form.place, form.value.text()
            change = partial(self._service.correct_paper, record.id, part, place.field or "", place.line, text)
            self._amend(form, change, partial(show, place))

        form.submitted.connect(submit)
        form.open()

    def _reread(self, change: RunRecord) -> None:
        if record := self.record:
            self._context.jobs.start(lambda job: self._service.sources(record.id)[0], self.read, self._context.complain)


def _paper(record: RunRecord, part: int) -> Paper:
    return Paper.model_validate(record.step("extract").output["papers"][part])


def load_reading(service: Service, record: RunRecord) -> OpenRun:
    run = OpenRun.load(service, record)
    if not ((papers := run.tables.get("papers")) and papers.rows):
        return run
    names = [f"{at}: {each.cells['number'].text}".rstrip(": ") for at, each in enumerate(papers.rows, 1)]
    tables = {name: table if table is papers else _with_paper(table, names) for name, table in run.tables.items()}
    return replace(run, tables=tables)


def _with_paper(table: Table, names: list[str]) -> Table:
    """In a file of several papers, each row says whose it is."""
    cells = [TableCell(text=name) for name in names]
    rows = [each.model_copy(update={"cells": each.cells | {"paper": cells[each.part or 0]}}) for each in table.rows]
    return table.model_copy(update={"columns": {"paper": tr("Document"), **table.columns}, "rows": rows})


def _part_of(run: OpenRun, place: Place) -> int:
    """By identity: a missing value has an equal place in every paper."""
    rows = (each for table in run.tables.values() for each in table.rows)
    holding = (each for each in rows if any(own is place for cell in each.cells.values() for own in cell.places))
    return next(holding).part or 0
