"""The align step of any task: pairs the lines, and works out the derived values."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from decimal import Decimal

from pydantic import BaseModel
from rapidfuzz import fuzz, process

from pipelines.chain.evidence import Value
from pipelines.chain.runner import Trace
from pipelines.errors import InputError
from pipelines.tasks.formulas import Formula, figure_text
from pipelines.tasks.limits import Fact, fact_of, objection
from pipelines.tasks.pack import Task
from pipelines.tasks.reading import Readings
from pipelines.tasks.schema import FIGURES, fact_name, title_of
from pipelines.tasks.table import Line
from pipelines.values.numbers import MOST_DIGITS, plain_number
from pipelines.values.text import counted, key, shorten, words

Values = dict[str, Value | None]
_LIKE, _SURELY_LIKE, _LEAD = 70, 90, 5  # of 100
_MOST_QUOTES = 20
_MOST_NAMESAKES = 20  # lines with the same key that one line is weighed against


class Pair(BaseModel):
    places: dict[str, int]  # for each role that has this line, its index there
    about: str = ""
    values: Values = {}
    doubt: str | None = None  # about the pairing


class Aligned(BaseModel):
    documents: dict[str, int]  # each role's file
    fields: Values
    derived: Values = {}  # with the sums over the lines
    lines: list[Pair]


def align(readings: Readings, task: Task, trace: Trace) -> Aligned:
    documents = {reading.role: index for index, reading in enumerate(readings.documents)}
    if documents.keys() != set(task.schema.sides):
        raise InputError("This version of the pack has other roles than the run had. Run it on the files again.")
    by_role = {reading.role: reading for reading in readings.documents}
    for role in task.schema.roles:
        trace.say(f"File {documents[role] + 1} is the {title_of(role).lower()}")
    aligned = Aligned(
        documents=documents,
        fields=_values(task, {role: reading.fields for role, reading in by_role.items()}, in_lines=False),
        lines=_pairs({role: by_role[role].lines for role in task.schema.sides}, task),
    )
    for pair in aligned.lines:
        lines = {role: by_role[role].lines[index] for role, index in pair.places.items()}
        pair.values, pair.about = _values(task, lines, in_lines=True), _about(task, pair, lines)
        if task.schema.roles:
            trace.say(f"{pair.about}: {', '.join(f'line {at + 1} of the {role}' for role, at in pair.places.items())}")
        for name, formula in task.line_derived.items():
            pair.values[name] = _derive(formula, task, aligned.fields | pair.values)
    if task.schema.lines:
        aligned.derived = _sums(aligned.lines, task)
    for name, formula in task.derived.items():
        value = aligned.derived[name] = _derive(formula, task, aligned.fields | aligned.derived)
        trace.say(f"{name} = {task.schema.derived[name]} = {shown(value) or 'cannot be worked out'}")
    trace.note(
        counted(len(aligned.lines), "line") if task.schema.lines else counted(len(task.derived), "derived value")
    )
    return aligned


def facts_of(values: Values, task: Task) -> dict[str, Fact]:
    types = task.types | task.line_types
    facts: dict[str, Fact] = {
        name: fact_of(types[name], value.value if value else None) for name, value in values.items()
    }
    return facts | {f"has_{name}": values[name] is not None for name in values} | task.schema.limits


def inputs_of(formula: Formula, values: Values) -> Values:
    names = (name if name in values else name.removeprefix("has_") for name in formula.inputs)
    return {name: values[name] for name in names if name in values}


def shown(value: Value | None, kind: str = "number") -> str:
    fact = fact_of(kind, value.value if value else None)
    return figure_text(fact) if isinstance(fact, Decimal) else value.shown if value else ""


def _values(task: Task, read: Mapping[str, Line], in_lines: bool) -> Values:
    """Limits are checked again, as the pack may have changed since the reading."""
    values: Values = {}
    for fact, role, name, field in task.slots(in_lines):
        value = read.get(role, {}).get(name)
        values[fact] = value and value.model_copy(update={"doubt": value.doubt or objection(field, value.value)})
    return values


def _about(task: Task, pair: Pair, lines: Mapping[str, Line]) -> str:
    mapping = task.schema.mapping
    named = (line[name].shown for name in (mapping.key, mapping.like) for line in lines.values() if name in line)
    return shorten(next(named, f"line {next(iter(pair.places.values())) + 1}"), 60)


def _derived(result: object, inputs: Iterable[Value | None]) -> Value | None:
    if isinstance(result, bool):
        text = "yes" if result else "no"
    elif isinstance(result, Decimal) and result.is_finite() and abs(result.adjusted()) <= 2 * MOST_DIGITS:
        text = plain_number(result)
    else:
        return None
    given = [value for value in inputs if value]
    quotes = [quote for value in given for quote in value.quotes][:_MOST_QUOTES]
    doubt = "It rests on a value that needs checking." if any(value.doubt for value in given) else None
    return Value(value=text, read_by="derived", evidence=next(iter(quotes), None), continued=quotes[1:], doubt=doubt)


def _derive(formula: Formula, task: Task, values: Values) -> Value | None:
    return _derived(formula.evaluate(facts_of(values, task)), inputs_of(formula, values).values())


def _sums(pairs: list[Pair], task: Task) -> Values:
    roles = {fact: {role} for fact, role, _, _ in task.slots(in_lines=True)}
    sums: Values = {}
    for name in (name for name, kind in task.line_types.items() if kind in FIGURES):
        values = [pair.values[name] for pair in pairs if roles.get(name, set(task.schema.sides)) <= pair.places.keys()]
        figures = [
            fact for value in values if isinstance(fact := fact_of("number", value.value if value else None), Decimal)
        ]
        sums[f"sum_{name}"] = _derived(sum(figures) if len(figures) == len(values) else None, values)
    for role in task.schema.sides:
        sums[fact_name(role, "line_count")] = _derived(Decimal(sum(role in pair.places for pair in pairs)), [])
    return sums


def _pairs(lines: dict[str, list[Line]], task: Task) -> list[Pair]:
    if not task.schema.roles:
        return [Pair(places={"": index}) for index in range(len(lines[""]))]
    (first, ones), (second, others) = lines.items()
    partners = _partners(ones, others, task.schema.mapping.key or "", task.schema.mapping.like or "")
    pairs = [Pair(places={first: index}) for index in range(len(ones))]
    for index, (other, doubt) in partners.items():
        pairs[index].places[second], pairs[index].doubt = other, doubt
    taken = {other for other, _ in partners.values()}
    return pairs + [Pair(places={second: index}) for index in range(len(others)) if index not in taken]


def _partners(ones: list[Line], others: list[Line], by: str, like: str) -> dict[int, tuple[int, str | None]]:
    """The best fits first. Two lines that both have a key pair only if it is the same."""
    keys = [[key(line[by].shown) if by in line else "" for line in side] for side in (ones, others)]
    texts = [[" ".join(words(line[like].shown)) if like in line else "" for line in side] for side in (ones, others)]
    keyed: dict[str, list[int]] = {}
    for other, code in enumerate(keys[1]):
        keyed.setdefault(code, []).append(other)
    scores: dict[tuple[int, int], float] = {}
    seen = Counter[str]()
    for one, (code, text) in enumerate(zip(keys[0], texts[0], strict=True)):
        seen[code] += 1
        for other in _around(keyed.get(code, []), seen[code]) if code else []:
            scores[one, other] = 100 + _LEAD + fuzz.token_sort_ratio(text, texts[1][other])
        open_to = {other: texts[1][other] for other in (keyed.get("", []) if code else range(len(others)))}
        for _, score, other in process.extract(text, open_to, scorer=fuzz.token_sort_ratio, score_cutoff=_LIKE):
            # M8x40 is not M8x50, however alike they look.
            if text and sorted(re.findall(r"\d+", text)) == sorted(re.findall(r"\d+", texts[1][other])):
                scores[one, other] = score
    rivals: dict[tuple[int, int], list[float]] = {}
    for pair, score in scores.items():
        for side in enumerate(pair):
            rivals.setdefault(side, []).append(score)
    partners: dict[int, tuple[int, str | None]] = {}
    taken = set()
    for (one, other), score in sorted(scores.items(), key=lambda item: (-item[1], item[0])):
        if one not in partners and other not in taken:
            is_close = sum(rival > score - _LEAD for rival in rivals[0, one] + rivals[1, other]) > 2
            why = "Another line fits as well." if is_close else "They are only somewhat alike."
            partners[one] = (
                other,
                f"These two lines may not belong together. {why}" if is_close or score < _SURELY_LIKE else None,
            )
            taken.add(other)
    return partners


def _around(namesakes: list[int], place: int) -> list[int]:
    """Those near this place among them, so that each of many lines with one key has some to pair with."""
    first = max(min(place - _MOST_NAMESAKES // 2, len(namesakes) - _MOST_NAMESAKES), 0)
    return namesakes[first : first + _MOST_NAMESAKES]
