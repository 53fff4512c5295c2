"""The packs as the page knows them, and the changes to one that are not saved yet."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from pipelines.language.words import tr, tr_list
from pipelines.service.pack_book import PACKS, PLAYBOOK, PackVersion
from pipelines.service.pack_forms import Field, Section, sections_of, title_of
from pipelines.service.people import CHANGING_PACKS, Staff
from pipelines.service.rulebook import PackInfo
from pipelines.service.service import Service
from rules.editing import Value, with_value
from rules.outline import KeyPath
from rules.pack import BUILT_IN, PackError, Problem, pack_files
from ui.words import task_name

Texts = dict[str, str]
GROUPS = CHECKS, PLAYBOOKS, TASKS, TECHNICAL = ("Checks", "Playbooks", "Task packs", "Technical")
_BUILT_IN = {
    "compare-orders": ("Order comparison", CHECKS),
    "match-invoices": ("Invoice matching", CHECKS),
    "compare-contracts": ("Redline ranking", CHECKS),
    "extract-documents": ("Reading documents", TECHNICAL),
    "review-contracts": ("Finding clauses", TECHNICAL),
    "assistant": ("The ask bar", TECHNICAL),
    "run-tasks": ("Shared by task packs", TECHNICAL),
}
_with_value = lru_cache(64)(with_value)  # each key press changes only the last of the edits


@dataclass(frozen=True)
class Shelved:
    info: PackInfo
    title: str
    group: str
    versions: list[PackVersion]
    shipped: Texts
    broken: Texts  # what is in the folder, if that is refused
    barred: str | None = None  # why the user may not change it
    has_roles: bool = False

    @property
    def name(self) -> str:
        return self.info.name

    @property
    def files(self) -> Texts:
        """What there is to edit: the current version or, for lack of one, the refused files."""
        return self.shipped | self.versions[self.info.version].files or self.broken

    def own(self, files: Texts) -> Texts:
        return {file: text for file, text in files.items() if text != self.shipped.get(file)}


def load_shelf(service: Service) -> dict[str, Shelved]:
    staff, order = service.people.staff(), {n: i for i, n in enumerate(_BUILT_IN)}
    packs = [_shelved(service, info, staff) for info in service.rules.packs()]
    packs.sort(key=lambda pack: (GROUPS.index(pack.group), order.get(pack.name, 0), pack.title.casefold()))
    return {pack.name: pack for pack in packs}


def _shelved(service: Service, info: PackInfo, staff: Staff) -> Shelved:
    versions = [replace(version) for version in service.rules.versions(info.name)]  # the service changes its own
    shipped, broken = pack_files(BUILT_IN / info.name), {}
    with suppress(PackError):  # a file that cannot be read: the refusal says so
        broken = pack_files(service.workspace / PACKS / info.name) if info.problems else {}
    group = {"playbook": PLAYBOOKS, "task pack": TASKS}.get(info.kind, TECHNICAL)
    title = title_of(shipped | versions[info.version].files) or task_name(info.name.removeprefix(PLAYBOOK))
    title, group = _BUILT_IN.get(info.name, (title, group))
    title = tr(title, "pack") if info.is_built_in else title
    return Shelved(info, title, group, versions, shipped, broken, staff.refusal(*CHANGING_PACKS), bool(staff.roles))


@dataclass(frozen=True)
class Draft:
    """The form's edits are kept apart from the text, so that a value typed back leaves no trace in it."""

    saved: Texts  # what it started from
    typed: Texts
    edits: dict[tuple[str, KeyPath], tuple[Field, Value]] = field(default_factory=dict)

    def with_text(self, file: str, text: str) -> "Draft":
        return Draft(self.saved, self.files | {file: text})

    def with_field(self, file: str, edited: Field, value: Value) -> "Draft":
        others = {key: edit for key, edit in self.edits.items() if key != (file, edited.path)}
        return replace(self, edits=others | {(file, edited.path): (edited, value)})

    @cached_property
    def applied(self) -> tuple[Texts, list[Problem]]:
        files, problems = dict(self.typed), []
        for (file, path), (edited, value) in self.edits.items():
            try:
                files[file] = _with_value(files[file], path, value, edited.default)
            except PackError as error:
                problems.append(Problem(file, max(edited.lines.start, 1), str(error)))
        return files, problems

    @property
    def files(self) -> Texts:
        return self.applied[0]

    @property
    def is_changed(self) -> bool:
        return self.applied != (self.saved, [])


@dataclass(frozen=True)
class Checked:
    draft: Draft
    sections: list[Section]
    problems: list[Problem]


def check(service: Service, pack: Shelved, draft: Draft) -> Checked:
    problems = draft.applied[1] or (
        service.rules.check(pack.name, pack.own(draft.files)) if draft.is_changed or pack.info.problems else []
    )
    return Checked(draft, [_shown_section(each) for each in sections_of(pack.name, draft.files)], problems)


def _shown_section(section: Section) -> Section:
    """In the window's language, but for the values, which are the pack's own text."""
    note = " · ".join(map(tr_list, section.note.split(" · ")))
    return replace(section, title=tr(section.title, "rule"), note=note, fields=tuple(map(_shown_field, section.fields)))


def _shown_field(given: Field) -> Field:
    label = re.sub(r"(?<=“).+(?=”)", lambda term: tr(term[0], "term"), given.label)  # a condition quotes its term
    choices = tuple((value, tr(words)) for value, words in given.choices)
    return replace(given, label=tr(label, "field"), group=tr(given.group), hint=tr(given.hint, "hint"), choices=choices)
