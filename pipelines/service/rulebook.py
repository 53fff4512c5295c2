"""Changing packs: versions, differences, trials, and packs as files. `service.rules` is one of these.

A version's `files` are the user's own: for a built-in pack, those that replace its files.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pipelines.chain.runner import Control
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.extraction.questions import Question
from pipelines.reports.saving import check_name, draft_of
from pipelines.service.models import Progress
from pipelines.service.pack_book import PLAYBOOK, Files, PackBook, PackVersion, pack_with
from pipelines.service.pack_trials import Trial, on_past_runs
from pipelines.service.people import CHANGING_PACKS
from pipelines.tasks.folders import is_reserved
from rules.pack import BUILT_IN, Pack, PackError, Problem, pack_files, pack_names
from rules.sharing import ENDING, DiffLine, PackFile, check_names, differences, parse_pack_file

if TYPE_CHECKING:
    from pipelines.service.service import Service

RUNS_TRIED = 20
_QUESTIONS = "questions.yaml"


@dataclass(frozen=True)
class PackInfo:
    name: str
    kind: Literal["built-in task", "playbook", "task pack"]
    version: int
    is_built_in: bool
    problems: list[Problem]  # of the files in the folder, if they are refused
    unadopted: int | None = None  # the version that an edit in the folder became, if it waits for an admin


@dataclass(frozen=True)
class CaseOutcome:
    name: str
    passed: bool
    detail: str


class Rulebook:
    def __init__(self, service: Service, book: PackBook) -> None:
        self._service, self._book = service, book

    def packs(self) -> list[PackInfo]:
        self._book.in_use()
        book, built_in = self._book, pack_names("")
        return [
            PackInfo(
                name,
                _kind(name),
                book.current(name).number,
                name in built_in,
                book.refused.get(name, []),
                book.unadopted.get(name),
            )
            for name in sorted({*built_in, *book.names()})
            if name in built_in or book.current(name).files or name in book.refused or name in book.unadopted
        ]

    def versions(self, name: str) -> list[PackVersion]:
        """Oldest first. Version 0 is the pack as shipped or, for the user's own, no pack."""
        self._book.in_use()
        if name not in (known := [*pack_names(""), *self._book.names()]):
            raise InputError(f"There is no pack “{name}”. Choose among {', '.join(dict.fromkeys(known))}.")
        return self._book.versions(name)

    def version(self, name: str, number: int | None = None) -> PackVersion:
        """None is the current one."""
        versions = self.versions(name)
        if number is not None and not 0 <= number < len(versions):
            raise InputError(f"The pack {name} has no version {number}. Its last is {len(versions) - 1}.")
        return self._book.current(name) if number is None else versions[number]

    def pack(self, name: str, files: Files | None = None) -> Pack:
        """Whole, with the built-in files that `files`, or the current version, do not replace."""
        return pack_with(name, self.version(name).files if files is None else files)

    def check(self, name: str, files: Files) -> list[Problem]:
        """Empty if they can be saved."""
        return self._book.problems(name, files)

    def save(self, name: str, files: Files, note: str = "", make_current: bool = True) -> PackVersion:
        """A file that equals the built-in one is left out. A broken pack raises, and nothing changes."""
        self._service.people.require(*CHANGING_PACKS)
        check_names(name, files)
        shipped = pack_files(BUILT_IN / name)
        texts = {file: text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff") for file, text in files.items()}
        own = {file: text for file, text in texts.items() if text != shipped.get(file)}
        return self._book.save(name, own, note.strip(), make_current)

    def use(self, name: str, number: int) -> PackVersion:
        """Roll back, or make a saved version current. The others are kept."""
        return self._book.save(name, self.version(name, number).files, f"Version {number} made current.", True)

    def diff(self, name: str, old: Files, new: Files) -> list[DiffLine]:
        shipped = pack_files(BUILT_IN / name)
        return differences(shipped | dict(old), shipped | dict(new))

    def try_on_past_runs(
        self,
        name: str,
        files: Files,
        control: Control | None = None,
        progress: Progress | None = None,
        limit: int = RUNS_TRIED,
    ) -> list[Trial]:
        """The last runs that used the pack, or the open invoices, judged on the values that were read then."""
        current, other = self._service.dry(self._book.in_use()), self._dry(name, files)
        return list(on_past_runs(current, other, name, limit, control or Control(), progress or (lambda *done: None)))

    def run_cases(self, name: str, files: Files, control: Control | None = None) -> list[CaseOutcome]:
        """A task pack's `cases`. Another pack's are the `checks` of its prompts, which need a model."""
        service, control = self._dry(name, files), control or Control()
        if _kind(name) != "task pack":
            return list(self._prompt_cases(pack_with(name, files), control))
        return _task_cases(service, name, control)

    def cases_of_folder(self, folder: str, control: Control | None = None) -> list[CaseOutcome]:
        """Of a task pack that lies outside the workspace."""
        return _task_cases(self._service, folder, control or Control())

    def export(self, name: str, path: Path, number: int | None = None) -> None:
        check_name(path, (ENDING,), "pack file")
        version = self.version(name, number)
        files = version.files if version.files and is_reserved(name) else pack_files(BUILT_IN / name) | version.files
        if not files:
            raise InputError(f"Version {version.number} of the pack {name} has no files.")
        with draft_of(path, "pack", ()) as draft:
            draft.write_text(PackFile(name=name, files=files).model_dump_json(indent=1), encoding="utf-8")

    def import_file(
        self, source: Source, name: str | None = None, make_current: bool = True
    ) -> tuple[str, PackVersion]:
        """As a new version of the pack of that name, so that what it replaces can be had back."""
        shared = parse_pack_file(source.load(), source.name)
        name = name or shared.name
        return name, self.save(name, shared.files, f"Imported from {source.name}.", make_current)

    def _dry(self, name: str, files: Files) -> Service:
        if problems := self.check(name, files):
            raise PackError(f"This version of the pack {name} cannot be used. {problems[0]}", problems)
        self._book.in_use()
        return self._service.dry(self._book.folder_with({name: files}))

    def _prompt_cases(self, pack: Pack, control: Control) -> Iterator[CaseOutcome]:
        questions = pack.read(_QUESTIONS, dict[str, Question]) if _QUESTIONS in pack.files else {}
        for topic, check in self._service.models.try_questions(questions, control.cancel).items():
            yield CaseOutcome(topic, check.threshold is not None, f"{check.right} of {check.cases} right")


def _task_cases(service: Service, pack: str, control: Control) -> list[CaseOutcome]:
    return [CaseOutcome(r.name, r.passed, " ".join(r.differences)) for r in service.test_task(pack, control)]


def _kind(name: str) -> Literal["built-in task", "playbook", "task pack"]:
    return "playbook" if name.startswith(PLAYBOOK) else "built-in task" if is_reserved(name) else "task pack"
