"""The validate step of any task: its own rules, and those that hold in every task."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from pipelines.chain.checks import Subject
from pipelines.chain.evidence import Evidence, Value
from pipelines.chain.record import DocumentRecord
from pipelines.tasks.align import Aligned, Values, facts_of, inputs_of
from pipelines.tasks.formulas import TaskTemplates, default_working
from pipelines.tasks.pack import MAPPED, Task
from pipelines.tasks.reading import Readings
from pipelines.tasks.schema import TaskRule, fact_name, title_of
from pipelines.values.text import key
from rules.engine import Rule, RuleSet

TEMPLATES = TaskTemplates()
OPEN = ("missing", "doubt", "unread")  # with a subject of these kinds, no run is clear
_STANDING = {"missing": (), "doubt": ("why",), "unread": ("why",), "mapped": MAPPED, "unpaired": ("role",)}


def rule_set(task: Task, standing: list[Rule]) -> RuleSet:
    """Each of the task's rules is a kind of its own, so that it gets only the doubts about what it uses."""
    names = [*task.types, *task.line_types, *MAPPED, "role"]
    kinds = {_kind(rule): names for rule in task.schema.rules}
    return RuleSet([*standing, *(_rule(rule, task) for rule in task.schema.rules)], {}, _STANDING | kinds, TEMPLATES)


def subjects(task: Task, readings: Readings, aligned: Aligned, files: list[DocumentRecord]) -> Iterator[Subject]:
    values = aligned.fields | aligned.derived
    for rule in _checking(task, "fields"):
        yield _subject(task, rule, rule.about or f"the {title_of(_topic(rule, task)).lower()}", values)
    yield from _mapped(task, values)
    for pair in aligned.lines:
        is_paired = len(pair.places) == len(task.schema.sides)
        role = {} if is_paired else {"role": next(iter(pair.places))}
        rules = _checking(task, "lines" if is_paired else "unpaired")
        for rule in rules:
            subject = _subject(task, rule, pair.about, values | pair.values, role, pair.doubt)
            yield replace(subject, evidence=subject.evidence or _quotes(pair.values.values()))
        if not (is_paired or rules):
            yield Subject("unpaired", pair.about, role, _quotes(pair.values.values()))
        if pair.doubt:
            yield Subject("doubt", pair.about, {"why": pair.doubt}, _quotes(pair.values.values()))
        yield from _open_values(task, pair.values, pair.places, f" of {pair.about}")
    yield from _open_values(task, aligned.fields, aligned.documents, "")
    yield from _open_documents(task, readings, files)


def _kind(rule: TaskRule) -> str:
    return f"rule {rule.id}"


def _checking(task: Task, scope: str) -> list[TaskRule]:
    return [rule for rule in task.schema.rules if rule.checks == scope]


def _topic(rule: TaskRule, task: Task) -> str:
    return rule.topic or next(iter(task.tests[rule.id].inputs), rule.checks)


def _rule(rule: TaskRule, task: Task) -> Rule:
    return Rule(
        id=rule.id,
        topic=_topic(rule, task),
        checks=_kind(rule),
        passes=rule.passes,
        otherwise=rule.otherwise,
        severity=rule.severity,
        title=rule.title or "Look at {{ about }}",
        message=rule.message,
        working=rule.working or default_working(rule.passes, task.tests[rule.id].inputs),
    )


def _quotes(values: Iterable[Value | None]) -> list[Evidence]:
    quotes = (quote for value in values if value for quote in value.quotes)
    return list({(quote.document, quote.start, quote.end): quote for quote in quotes}.values())


def _subject(
    task: Task, rule: TaskRule, about: str, values: Values, more: Mapping[str, object] = {}, doubt: str | None = None
) -> Subject:
    """A rule with a doubtful input neither passes nor fails. It still shows what the figures would make."""
    inputs, facts = inputs_of(task.tests[rule.id], values), {**facts_of(values, task), **more}
    doubtful = [name for name, value in inputs.items() if value and value.doubt]
    doubt = doubt or (f"Check the {_listed(doubtful)} first." if doubtful else None)
    holds = task.tests[rule.id].evaluate(facts)
    if holds is None:
        missing = [name for name in task.tests[rule.id].inputs if facts.get(name) is None]
        doubt = f"This cannot be checked without the {_listed(missing)}." if missing else "This sum cannot be done."
    elif doubt:
        working = TEMPLATES.fill(_rule(rule, task).working, {**facts, "about": about}, f"the rule {rule.id}")
        doubt = f"As read, this would {'pass' if holds else 'fail'}: {working}. {doubt}"
    is_constant = not task.tests[rule.id].inputs
    return Subject(
        _kind(rule), about, {} if doubt and not is_constant else facts, _quotes(inputs.values()), None, doubt
    )


def _listed(names: list[str]) -> str:
    return " and the ".join(title_of(name).lower() for name in names)


def _mapped(task: Task, values: Values) -> Iterator[Subject]:
    facts = facts_of(values, task)
    for pair in task.schema.mapping.fields.items():
        names = [fact_name(role, name) for role, name in zip(task.schema.roles, pair, strict=True)]
        sides, (first, second) = [values[name] for name in names], (facts[name] for name in names)
        if not any(sides):
            continue
        about, same = f"the {title_of(pair[0], task.schema.fields[pair[0]]).lower()}", first == second
        same = key(first) == key(second) if isinstance(first, str) and isinstance(second, str) else same
        own = {"same": same, "first": first, "second": second, "field": pair[0]}
        doubt = None
        if unsure := [name for name in names if facts[name] is None or ((value := values[name]) and value.doubt)]:
            doubt = f"The two cannot be compared until the {_listed(unsure)} is known for sure."
        rules = _checking(task, "mapped")
        for subject in [_subject(task, rule, about, values, own, doubt) for rule in rules]:
            yield replace(subject, evidence=_quotes(sides))
        if not rules:
            yield Subject("mapped", about, {} if doubt else own, _quotes(sides), doubt=doubt)


def _open_values(task: Task, values: Values, roles: Mapping[str, int], where: str) -> Iterator[Subject]:
    for fact, role, name, field in task.slots(in_lines=bool(where)):
        about, value = f"the {task.title_of(role, name, field).lower()}{where}", values[fact]
        if value and value.doubt:
            yield Subject("doubt", about, {"why": value.doubt}, value.quotes)
        elif value is None and field.required and role in roles:
            yield Subject("missing", about, {}, _quotes(values.values()) if where else [])


def _open_documents(task: Task, readings: Readings, files: list[DocumentRecord]) -> Iterator[Subject]:
    for reading, file in zip(readings.documents, files, strict=True):
        yield from (Subject("doubt", file.name, {"why": doubt.message}, doubt.evidence) for doubt in reading.doubts)
        yield from (Subject("unread", file.name, {"why": part}) for part in file.unread)
        lines = task.schema.lines
        if lines and not reading.lines and (lines.required or not (lines.description or lines.labels)):
            yield Subject("missing", f"the {lines.title.lower()} of {file.name}", {})
        elif not lines and not reading.fields and not any(field.required for field in task.schema.fields.values()):
            yield Subject("missing", f"any of the task's fields in {file.name}", {})
    signs = [set(codes) for reading in readings.documents for codes in reading.currencies]
    if signs and not set.intersection(*signs):
        listed = " and ".join(sorted({codes[0] for reading in readings.documents for codes in reading.currencies}))
        yield Subject("doubt", "the currencies", {"why": f"The sums are in {listed}, and were not converted."})
