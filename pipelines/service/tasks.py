"""The part of the service that runs task packs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pipelines.chain.phrases import OTHER_VERSION
from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Chain, Control, Trace
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.service.history import new_record
from pipelines.service.people import CHANGING_PACKS, USING_OUTSIDE
from pipelines.service.workspace import Workspace
from pipelines.tasks.checked import SHARED
from pipelines.tasks.folders import copy_task, find_task, task_names
from rules.pack import Pack, PackError, Problem

if TYPE_CHECKING:  # slow to import
    from pipelines.service.task_run import TaskRun
    from pipelines.tasks.cases import CaseResult
    from pipelines.tasks.reading import Readings


@dataclass(frozen=True)
class TaskInfo:
    name: str
    title: str
    description: str = ""
    roles: list[str] = field(default_factory=list)  # none if the task reads one document
    requests: list[str] = field(default_factory=list)
    problem: str | None = None  # why it cannot be run


def is_task_run(record: RunRecord) -> bool:
    return any(pack.name == SHARED for pack in record.packs)


class Tasks(Workspace):
    """A `pack` is a name, a folder or a `Pack`. Names and folders are read afresh on each call."""

    def task_packs(self) -> list[TaskInfo]:
        return [self.task_info(name) for name in task_names(self._packs())]

    def task_info(self, pack: str | Pack) -> TaskInfo:
        from pipelines.tasks.pack import load_task

        try:
            task = load_task(self.task_pack(pack))
        except PackError as error:
            name = pack if isinstance(pack, str) else pack.name
            return TaskInfo(name, name, problem=str(error))
        schema = task.schema
        return TaskInfo(task.pack.name, task.title, schema.description, list(schema.roles), list(schema.requests))

    def task_pack(self, pack: str | Pack) -> Pack:
        return find_task(pack, self._packs()) if isinstance(pack, str) else pack

    def check_task(self, pack: str | Pack) -> list[Problem]:
        """Empty if the pack can be used."""
        from pipelines.tasks.pack import check_task

        return check_task(self.task_pack(pack))

    def copy_task(self, pack: str | Pack, name: str) -> Path:
        """Returns the new folder in the workspace."""
        self.people.require(*CHANGING_PACKS)
        folder = copy_task(found := self.task_pack(pack), name, self._pack_book.folder)
        if self.people.staff().roles:  # or it would wait to be adopted, like any edit
            self._pack_book.save(name, found.files, f"Copied from {found.name}.", True)
        return folder

    def run_pack(self, pack: str | Pack, sources: Sequence[Source], control: Control | None = None) -> RunRecord:
        """One source, or one for each role. Bad input and a broken pack give a failed record; no such pack raises."""
        run, extract = self._reading(self._allowed(pack), sources)
        if sources and not (run.missing or self._history.runs_with(run.record.documents[0].sha256, run.record.task)):
            self.models.warm_up()
        return self._run(run, run.task(extract), control)

    def test_task(self, pack: str | Pack, control: Control | None = None) -> list[CaseResult]:
        """Runs the pack's cases. They are not kept in the history. Cancelling leaves out the rest."""
        from pipelines.tasks.cases import case_texts, judge_case
        from pipelines.tasks.pack import load_task

        task, results = load_task(self.task_pack(pack)), []
        for number, case in enumerate(task.schema.cases, 1):
            run, extract = self._reading(task.pack, [Source.pasted(text) for text in case_texts(case)])
            record = Chain(run.record, control or Control()).run(run.task(extract))
            if record.cancelled:
                break
            results.append(judge_case(case, number, record))
        return results

    def pack_of_run(self, run: str) -> Pack:
        """The pack as it was when the run was made."""
        record = self._task_record(run)
        return Pack.of_snapshot(self._history.attached(record.id, f"pack {record.task}") or b"")

    def replay_task(self, run: str, pack: str | Pack, control: Control | None = None, keep: bool = False) -> RunRecord:
        """Steps 2 to 5 on what a past run read, under another pack. The history gets it only with `keep`."""
        found = self._allowed(pack) if keep else self.task_pack(pack)
        again, extract = self._again(run, found, lambda *_: OTHER_VERSION)
        if keep:
            return self._run(again, again.task(extract), control)
        return Chain(again.record, control or Control()).run(again.task(extract))

    def correct_task(
        self, run: str, document: int, field: str, line: int | None, text: str, control: Control | None = None
    ) -> RunRecord:
        """A new run, under the same pack, with one value as a person typed it. Documents and lines count from 0.

        Empty text removes the value. The line after the last is a new one. The field "doubts" with empty text
        says that a person has checked the document for what may have been missed.
        """
        from pipelines.tasks.corrections import correct

        parent = self._task_record(run)

        def change(again: TaskRun, readings: Readings) -> str:
            return correct(readings, again.loaded.schema, again.words, document, field, line, text)

        again, extract = self._again(run, self.pack_of_run(run), change)
        record = self._run(again, again.task(extract), control)
        self._carry_decisions(parent, record)
        return record

    def _allowed(self, pack: str | Pack) -> Pack:
        """A run under rules of one's own choosing would change the pack in all but name."""
        found, folder = self.task_pack(pack), self._packs()
        if found.name not in task_names(folder) or (pack != found.name and found != find_task(found.name, folder)):
            self.people.require(*USING_OUTSIDE)
        return found

    def _reading(self, pack: Pack, sources: Sequence[Source]) -> tuple[TaskRun, Callable[[Trace], Readings]]:
        from pipelines.service.task_run import TaskRun

        run = TaskRun(new_record(pack.name), self._packs(), pack=pack)
        run.take(sources)
        return run, lambda trace: run.extract(self._reader, self._model_for(trace), trace)

    def _again(
        self, parent_id: str, pack: Pack, change: Callable[[TaskRun, Readings], str]
    ) -> tuple[TaskRun, Callable[[Trace], Readings]]:
        from pipelines.service.task_run import TaskRun
        from pipelines.tasks.reading import Readings

        parent = self._task_record(parent_id)
        record = self._child_of(parent).model_copy(update={"task": pack.name})
        run = TaskRun(record, self._packs(), self.documents(parent.id), pack=pack)
        run.inputs = [source.load() for source in self.sources(parent.id)]
        readings = Readings.model_validate(parent.step("extract").output)
        changed = change(run, readings)
        return run, lambda trace: run.recall(parent, readings, changed, trace)

    def _task_record(self, run: str) -> RunRecord:
        record = self.run(run)
        if not is_task_run(record) or record.step("extract").status != "ok":
            raise InputError(f"The run {record.id} holds nothing that a task pack read. Run the pack on the files.")
        return record
