"""A task pack's run: its values beside the documents, and their corrections."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Control
from pipelines.chain.tables import Place
from pipelines.documents.reader import Source
from pipelines.language.words import tr
from pipelines.reports.typography import colon
from pipelines.service.service import Service
from pipelines.values.text import counted, shorten
from ui.compare.forms import CorrectionForm
from ui.context import Context
from ui.jobs import Job
from ui.parts.banner import Banner
from ui.parts.dialogs import Form
from ui.parts.run_sheet import RunSheet
from ui.parts.run_view import OpenRun, RunView
from ui.parts.widgets import add_choice, add_menu, button, give_key
from ui.tasks.intake import role_title
from ui.words import OUTCOMES

_ABOUT_FALLBACK = "No model read this. Values were found by their labels and the words near them."
_WORST_FIRST = ("failed", "exceptions", "needs_review", "clear")
_KEPT_RUNS = 8


class _Correctable(NamedTuple):
    """What can be typed in for one document, whether a table shows it or not."""

    role: str
    values: list[Place]
    new_line: list[Place]
    doubts: list[Place]


class Result(RunSheet):
    def __init__(self, context: Context, is_single: bool) -> None:
        files, more, edit = (
            button("", name=tr("The files of this batch")),
            button(tr("More ▾")),
            button(tr("Edit this task")),
        )
        view = RunView(context, "task" if is_single else "task pair", is_single=is_single, compares=False)
        super().__init__(context, "Other tasks", view, Banner(_ABOUT_FALLBACK), files, more, edit)
        self.files, self.more, self.edit = files, more, edit
        self._batch: list[RunRecord] = []
        self._unreached = 0  # files of the batch that a cancel left out
        self._correctable = lru_cache(_KEPT_RUNS)(partial(_correctable, self._service))
        add_menu(files).aboutToShow.connect(self._list_batch)
        add_menu(more).aboutToShow.connect(self._list_more)
        give_key(files, "Ctrl+B")
        give_key(more, "Ctrl+M")
        view.correcting.connect(self._correct)
        self._show_tools()

    def load(self, record: RunRecord) -> OpenRun:
        if record.outcome != "failed":
            self._correctable(record.id)  # so that the menu need not wait for it
        return super().load(record)

    def run(self, pack: str, groups: Sequence[Sequence[Source]]) -> None:
        """Once on each group. Of several, the one that most needs a person is shown."""

        def make(job: Job, control: Control) -> RunRecord:
            records: list[RunRecord] = []
            for number, group in enumerate(groups, 1):
                if groups[1:]:
                    job.post(partial(self._begin_file, number, len(groups), group[0].name))
                records.append(self._service.run_pack(pack, group, control))
                if job.cancel.is_set():
                    break
            job.post(partial(self._take_batch, records, len(groups) - len(records)))
            return min(records, key=lambda record: _WORST_FIRST.index(record.outcome))

        self._take_batch([], 0)
        self.start("Checking…", [source for group in groups for source in group], make)
        self._show_tools()

    def show_run(self, run: OpenRun) -> None:
        record = run.record
        is_new = all(each.id != record.id for each in self._batch)
        self._batch = [record if is_new and each.id == record.parent else each for each in self._batch]
        super().show_run(run)
        self._show_tools()

    def _show_verdict(self, run: OpenRun) -> None:
        super()._show_verdict(run)
        if self._is_in_batch():
            clear = sum(each.outcome == "clear" for each in self._batch)
            notice = f"This is one of {counted(len(self._batch), 'file')}, of which {clear:,} came out clear."
            self.banner.add_notice(notice + f" {self._unreached:,} more were not checked." * bool(self._unreached))

    def _title(self, record: RunRecord) -> str:
        title = record.step("transform").output.get("title")
        return colon().join(filter(None, (title and tr(title), super()._title(record))))

    def _begin_file(self, number: int, of: int, name: str) -> None:
        self._name.setText(name)
        self.banner.show_work(f"Checking {number:,} of {of:,}…")
        self.view.begin([name])

    def _take_batch(self, records: list[RunRecord], unreached: int) -> None:
        self._batch, self._unreached = records if records[1:] or unreached else [], unreached

    def _is_in_batch(self) -> bool:
        return any(self.record and each.id == self.record.id for each in self._batch)

    def _show_tools(self) -> None:
        self.files.setText(tr(f"{counted(len(self._batch), 'file')} ▾"))
        self.files.setVisible(self._is_in_batch())
        self.more.setEnabled(self.record is not None and self.record.outcome != "failed")
        self.edit.setEnabled(self.record is not None)

    def _list_batch(self) -> None:
        self.files.menu().clear()
        for each in self._batch:
            words = f"{OUTCOMES[each.outcome][0]}  {shorten(each.title, 50)}: {shorten(tr(each.headline), 60)}"
            add_choice(self.files.menu(), words, partial(self.open_run, each.id))

    def _list_more(self) -> None:
        self.more.menu().clear()
        if (record := self.record) is None:
            return
        for each in self._correctable(record.id):
            where = f" in {role_title(each.role).lower()}" if each.role else ""
            for places, words, act in (
                (each.values, "Correct any value", self._correct),
                (each.new_line, "Add a line", self._correct),
                (each.doubts, "Confirm that nothing was missed", partial(self._settle, record)),
            ):
                if places:
                    add_choice(self.more.menu(), tr(f"{words}{where}…"), partial(act, places))

    def _correct(self, places: Sequence[Place]) -> None:
        if (record := self.record) is None:
            return
        form = CorrectionForm(self, places, [document.name for document in record.documents])

        def submit() -> None:
            place, text = form.place, form.value.text()
            change = partial(self._service.correct_task, record.id, place.document, place.field or "", place.line, text)
            self._amend(form, change, lambda corrected: self.view.show_place(place))

        form.submitted.connect(submit)
        form.open()

    def _settle(self, record: RunRecord, places: Sequence[Place]) -> None:
        document, field = places[0].document, places[0].field or ""
        name = shorten(record.documents[document].name, 60)
        about = f"You have read {name}, and the tables lack nothing of it. Your name is kept in the history."
        form = Form(self, "Confirm that nothing was missed", about, "Confirm")
        change = partial(self._service.correct_task, record.id, document, field, None, "")
        form.submitted.connect(lambda: self._amend(form, change, lambda settled: None))
        form.open()


def _correctable(service: Service, run: str) -> list[_Correctable]:
    from pipelines.tasks.corrections import DOUBTS  # slow to import
    from pipelines.tasks.pack import load_task
    from pipelines.tasks.reading import Readings
    from pipelines.tasks.schema import fields_of

    schema, found = load_task(service.pack_of_run(run)).schema, []
    for document, reading in enumerate(Readings.model_validate(service.run(run).step("extract").output).documents):
        place, read = partial(Place, document=document), {name: value.shown for name, value in reading.fields.items()}
        values = [place(field=name, text=read.get(name, "")) for name in fields_of(schema.fields, reading.role)]
        line = [place(field=name, line=len(reading.lines)) for name in fields_of(schema.line_fields, reading.role)]
        found.append(_Correctable(reading.role, values, line, [place(field=DOUBTS)] if reading.doubts else []))
    return found
