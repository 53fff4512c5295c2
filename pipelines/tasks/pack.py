"""Loads a task pack, and finds everything that is wrong with it before any document is read."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import SchemaError

from pipelines.chain.tables import TableLayout
from pipelines.tasks.folders import TASK_FILE, is_reserved
from pipelines.tasks.formulas import Formula, FormulaError, check_template, formula, no_such, result_type
from pipelines.tasks.limits import matcher
from pipelines.tasks.schema import FIGURES, Case, Report, Schema, TaskField, TaskRule, fact_name, fields_of, title_of
from rules.outline import KeyPath, outline_of
from rules.pack import Pack, PackError, Problem

_SECTIONS: dict[str, Any] = {"rules": list[TaskRule], "report": Report, "cases": list[Case]}  # may have their own file
MAPPED = {"same": "yes/no", "first": "any", "second": "any", "field": "text"}
SUMMARY = ("outcome", "first_finding", "exceptions", "lines")
_KEYWORDS = ("and", "or", "not", "in", "if", "for", "true", "false", "null", "inf", "nan", "loop", "self", "none")
_TAKEN = frozenset(("about", "role", *MAPPED, *SUMMARY, *_KEYWORDS))


@dataclass
class Task:
    pack: Pack
    schema: Schema
    types: dict[str, str] = field(default_factory=dict)  # every name outside the lines, with its type
    line_types: dict[str, str] = field(default_factory=dict)
    derived: dict[str, Formula] = field(default_factory=dict)
    line_derived: dict[str, Formula] = field(default_factory=dict)
    tests: dict[str, Formula] = field(default_factory=dict)  # by the rule's id

    @property
    def title(self) -> str:
        return self.schema.title or title_of(self.pack.name.replace("-", " "))

    def slots(self, in_lines: bool) -> Iterator[tuple[str, str, str, TaskField]]:
        """Each value that is read: its name in rules, its role, its field's name, and the field."""
        for name, item in (self.schema.line_fields if in_lines else self.schema.fields).items():
            for role in self.schema.sides:
                if item.role in (None, role):
                    yield fact_name(role, name), role, name, item

    def title_of(self, role: str, name: str, item: TaskField | None = None) -> str:
        return title_of(name, item) + (f" ({title_of(role).lower()})" if role else "")

    def tables(self) -> dict[str, TableLayout]:
        """All that the report may declare."""
        sides = {role or "value": title_of(role or "value") for role in self.schema.sides}
        tables = {
            "fields": TableLayout(title="Details", columns={"field": "Detail", **sides, "note": "Note"}),
            "derived": TableLayout(
                title="Worked out", columns={"field": "Detail", "value": "Value"}, figures=["value"]
            ),
        }
        if self.schema.lines:
            columns = {fact: self.title_of(role, name, item) for fact, role, name, item in self.slots(in_lines=True)}
            columns |= {name: title_of(name) for name in self.line_derived}
            figures = [name for name in columns if self.line_types[name] in FIGURES]
            tables["lines"] = TableLayout(title=self.schema.lines.title, columns=columns, figures=figures)
        return tables


def check_task(pack: Pack) -> list[Problem]:
    """Empty if the pack can be used."""
    try:
        load_task(pack)
    except PackError as error:
        return error.problems
    return []


def load_task(pack: Pack) -> Task:
    if TASK_FILE not in pack.files:
        raise pack.error([Problem(TASK_FILE, 1, "This file is missing. Every task pack needs it.")])
    known = [TASK_FILE, "pack.yaml", *(f"{section}.yaml" for section in _SECTIONS)]
    if unknown := [file for file in pack.files if file not in known]:
        raise pack.error([Problem(file, 1, f"A task has no such file. Use {', '.join(known)}.") for file in unknown])
    if "pack.yaml" not in pack.files:
        pack = Pack.of_own(pack.name, pack.files)
    _ = pack.version
    own = {name: pack.read(f"{name}.yaml", shape) for name, shape in _SECTIONS.items() if f"{name}.yaml" in pack.files}
    schema = pack.read(TASK_FILE, Schema)
    checker = _Checker(Task(pack, schema.model_copy(update=own)))
    for section in sorted(own.keys() & schema.model_fields_set):
        message = f"{section}.yaml gives `{section}` too. Keep one of the two."
        checker.problems.append(pack.problem(TASK_FILE, (section,), message))
    checker.check()
    if checker.problems:
        raise pack.error(list(dict.fromkeys(checker.problems)))
    return checker.task


class _Checker:
    """Fills in the task's names and formulas as it goes."""

    def __init__(self, task: Task) -> None:
        self.task, self._schema = task, task.schema
        self.problems: list[Problem] = []
        self._outlines = {file: outline_of(text) for file, text in task.pack.files.items()}

    def check(self) -> None:
        schema = self._schema
        for file, outline in self._outlines.items():
            self.problems += [Problem(file, line, f"“{key}” is given twice. Keep one.") for key, line in outline.twice]
        if is_reserved(self.task.pack.name):
            self._refuse((), f"The name {self.task.pack.name} belongs to another kind of pack. Rename the folder.")
        if not schema.fields and not schema.line_fields:
            self._refuse(("fields",), "The task reads nothing. Give it `fields` or `lines`.")
        if len(schema.roles) not in (0, 2) or {"field", "note"} & schema.roles.keys():
            self._refuse(("roles",), "Give two roles, or none. Neither may be called field or note.")
            return
        for name, item in schema.fields.items():
            self._field(("fields", name), item)
        for name, item in schema.line_fields.items():
            self._field(("lines", "fields", name), item)
        self._names()
        self._mapping()
        for index, rule in enumerate(schema.rules):
            self._rule(("rules", index), rule)
        self._report()
        for index, case in enumerate(schema.cases):
            self._case(("cases", index), case)

    def _refuse(self, path: KeyPath, message: str) -> None:
        has_own_file = path and path[0] in _SECTIONS and f"{path[0]}.yaml" in self._outlines
        file, path = (f"{path[0]}.yaml", path[1:]) if has_own_file else (TASK_FILE, path)
        self.problems.append(Problem(file, self._outlines[file].line(path), message))

    @contextlib.contextmanager
    def _at(self, *path: str | int) -> Iterator[None]:
        try:
            yield
        except FormulaError as error:
            self._refuse(path, str(error))

    def _field(self, path: KeyPath, item: TaskField) -> None:
        if (item.type == "choice") != bool(item.choices):
            self._refuse((*path, "choices"), "The type choice needs `choices`, and no other type takes them.")
        for key in ("min", "max", "per"):
            if getattr(item, key) is not None and item.type not in FIGURES:
                self._refuse((*path, key), f"`{key}` is for the types {', '.join(FIGURES)}.")
        if item.min is not None and item.max is not None and item.min > item.max:
            self._refuse((*path, "min"), "`min` is above `max`.")
        if item.role is not None and item.role not in self._schema.roles:
            self._refuse((*path, "role"), no_such(item.role, self._schema.roles))
        try:
            matcher(item.pattern)
        except SchemaError as error:
            cause = str(error).strip().splitlines()[-1].strip().removeprefix("error: ").rstrip(".")
            self._refuse((*path, "pattern"), f"The pattern cannot be used: {cause}.")

    def _add(self, types: dict[str, str], path: KeyPath, name: str, kind: str) -> None:
        if name in _TAKEN or name in self.task.types or name in self.task.line_types:
            self._refuse(path, f"The name “{name}” is already in use. Choose another.")
        types[name] = kind

    def _names(self) -> None:
        task, schema = self.task, self._schema
        for name in schema.limits:
            self._add(task.types, ("limits", name), name, "number")
        for types, path in ((task.types, ("fields",)), (task.line_types, ("lines", "fields"))):
            for fact, _, name, item in task.slots(types is task.line_types):
                self._add(types, (*path, name), fact, item.type)
                self._add(types, (*path, name), f"has_{fact}", "yes/no")
        if schema.lines:
            self._derive(("lines", "derived"), schema.lines.derived, task.line_types, task.line_derived)
            for name in [name for name, kind in task.line_types.items() if kind in FIGURES]:
                self._add(task.types, ("lines",), f"sum_{name}", "number")
            for role in schema.sides:
                self._add(task.types, ("lines",), fact_name(role, "line_count"), "integer")
        self._derive(("derived",), schema.derived, task.types, task.derived)

    def _derive(self, path: KeyPath, given: Mapping[str, str], types: dict[str, str], made: dict[str, Formula]) -> None:
        for name, expression in given.items():
            kind: str | None = "any"  # if it is faulty, what uses it is not refused as well
            with self._at(*path, name):
                made[name] = formula(expression, self.task.types | types)
                if (kind := result_type(made[name])) is None:
                    raise FormulaError("A derived value is a figure, or yes or no. For days, write (end - start).days.")
            self._add(types, (*path, name), name, kind or "any")

    def _mapping(self) -> None:
        schema, mapping = self._schema, self._schema.mapping
        if not schema.roles:
            if mapping.fields or mapping.key or mapping.like:
                self._refuse(("mapping",), "A mapping is for two documents. Give the task `roles`.")
            return
        for pair in mapping.fields.items():
            for role, name in zip(schema.roles, pair, strict=True):
                if name not in (known := fields_of(schema.fields, role)):
                    self._refuse(("mapping", "fields", pair[0]), no_such(name, known))
        shared = fields_of(schema.line_fields, "")
        for key, given in (("key", mapping.key), ("like", mapping.like)):
            if given is not None and given not in shared:
                self._refuse(("mapping", key), no_such(given, shared))
        if schema.lines and not (mapping.key or mapping.like):
            self._refuse(("mapping",), "Say how lines pair up: give `mapping` a `key`, a `like`, or both.")

    def _rule(self, path: KeyPath, rule: TaskRule) -> None:
        task, schema = self.task, self._schema
        if rule.id.startswith("TK-") or rule.id in [other.id for other in schema.rules[: int(path[1])]]:
            self._refuse((*path, "id"), f"The id {rule.id} is taken. Give each rule its own, not starting with TK-.")
        has = {"lines": schema.lines, "mapped": schema.mapping.fields, "unpaired": schema.roles and schema.lines}
        if not has.get(rule.checks, True):
            self._refuse((*path, "checks"), f"This task has nothing of the kind “{rule.checks}” to check.")
        own = {"lines": task.line_types, "mapped": MAPPED, "unpaired": task.line_types | {"role": "text"}}
        types = task.types | own.get(rule.checks, {})
        with self._at(*path, "passes"):
            task.tests[rule.id] = formula(rule.passes, types)
        for key in ("title", "message", "working"):
            with self._at(*path, key):
                check_template(getattr(rule, key), [*types, "about"])

    def _report(self) -> None:
        report, tables = self._schema.report, self.task.tables()
        for key in ("summary", "action"):
            with self._at("report", key):
                check_template(getattr(report, key), [*self.task.types, *SUMMARY], self.task.line_types)
        for name, table in report.tables.items():
            if name not in tables:
                self._refuse(("report", "tables", name), no_such(name, tables))
                continue
            for column in (column for column in table.columns if column not in tables[name].columns):
                self._refuse(("report", "tables", name, "columns", column), no_such(column, tables[name].columns))

    def _case(self, path: KeyPath, case: Case) -> None:
        if len(case.texts) + bool(case.text) != len(self._schema.sides):
            self._refuse(path, "A case needs `texts`, one for each role." if self._schema.roles else "It needs `text`.")
        for name in (name for name in case.fields if name not in self.task.types):
            self._refuse((*path, "fields", name), no_such(name, self.task.types))
        for index, line in enumerate(case.lines or []):
            for name in (name for name in line if name not in self.task.line_types):
                self._refuse((*path, "lines", index, name), no_such(name, self.task.line_types))
