"""Values that a label or a unit points to: "Debt: 900", "a debt of 900", "42 years old"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pipelines.chain.evidence import Value
from pipelines.tasks.candidates import candidates, checked, read_slot
from pipelines.tasks.schema import TaskField
from pipelines.tasks.text import Text, overlap, span_of
from pipelines.values.currencies import find_currencies
from pipelines.values.text import Span, is_chinese, key, words

_TAIL = re.compile(r"(?:[ ](?:no|nr|number)\b)?\.?[ ]?(?:\([^()\n]{0,30}\))?[ ]?#?[ ]?(?P<colon>[:=])?")
_NAME_END = re.compile(r"[，；。;(（]|,\s+(?=\d|[a-z])")


@dataclass(frozen=True)
class Found:
    value: Value
    sentence: Span
    label: Span | None = None  # set if the value has a slot of its own, as on a form


def labels_of(name: str, field: TaskField) -> list[str]:
    return [label for label in (name.replace("_", " "), field.title, *field.labels) if key(label)]


def all_labels(fields: Mapping[str, TaskField]) -> list[str]:
    return [label for name, field in fields.items() for label in labels_of(name, field)]


def find_labelled(
    text: Text, fields: Mapping[str, TaskField], sentences: Sequence[Span], stops: Sequence[str]
) -> dict[str, list[Found]]:
    found: dict[str, list[Found]] = {name: [] for name in fields}
    for sentence in sentences:
        hits = _hits(text, fields, sentence)
        slots = [span[0] for span, _ in hits if _tail(text, span)["colon"]]
        listed = {name: candidates(text, fields[name], sentence, stops) for name in {name for _, name in hits}}
        for span, name in hits:
            end = next((start for start in slots if start >= span[1]), sentence[1])
            if item := _after(text, fields, name, span, (sentence[0], end), listed[name]):
                found[name].append(item)
        for name, field in fields.items():
            found[name] += _before_unit(text, field, sentence)
    return found


def _hits(text: Text, fields: Mapping[str, TaskField], sentence: Span) -> list[tuple[Span, str]]:
    """A label inside a longer one does not count: "order" in "order total"."""
    hits = [(span, name) for name, field in fields.items() for span in text.find(labels_of(name, field), sentence)]
    return sorted(
        (span, name)
        for span, name in hits
        if not any(overlap(span, other) and other[1] - other[0] > span[1] - span[0] for other, _ in hits)
    )


def _tail(text: Text, label: Span) -> re.Match[str]:
    match = _TAIL.match(text.folded, label[1])
    assert match  # every part of it is optional
    return match


def _after(
    text: Text, fields: Mapping[str, TaskField], name: str, label: Span, sentence: Span, listed: Sequence[Value]
) -> Found | None:
    field, tail, (row, cell) = fields[name], _tail(text, label), text.cell_at(label[0])
    before = (max(text.clause_of(label, sentence)[0], cell.start), label[0])
    is_slot = bool(tail["colon"]) or (tail.end() >= cell.end and before[0] == cell.start)
    if text.find(text.words.hedges, before) or _is_qualified(text, label, before, is_slot):
        return None
    if is_slot:
        slot = (tail.end(), min(cell.end, sentence[1]))
        slot = slot if text[slot].strip() else _beside(text, fields, row, label)
        if field.type == "name" and (end := _NAME_END.search(text.raw, *slot)):
            slot = (slot[0], end.start())
        value = read_slot(text, field, slot) if slot[0] < slot[1] else None
        around = sentence if overlap(slot, sentence) else slot
        return Found(value, around, (before[0], tail.end())) if value else None
    for value in listed:
        start = span_of(value)[0]
        if start >= label[1]:
            signs = [text[label[1], start][slice(*sign.span)] for sign in find_currencies(text[label[1], start])]
            links = [*text.words.links, *text.words.period_words, *signs]
            is_linked = text.holds_only(links, (label[1], start)) and not re.search(
                "[,;]", text.folded[label[1] : start]
            )
            # "The order was 5400" gives no order number.
            is_sum = field.type == "code" and value.shown.isdigit() and start > tail.end() + 1
            return Found(checked(field, value), sentence) if is_linked and not is_sum else None
    return None


def _is_qualified(text: Text, label: Span, before: Span, is_slot: bool) -> bool:
    """ "Rental income" is not "income". Chinese has no spaces to show where a qualifier starts."""
    harmless = [*text.words.common, *text.words.period_words]
    if text.holds_only(harmless, before) or key(text[label]) in text.words.common or ":" in text.folded[slice(*before)]:
        return False
    if is_slot or is_chinese(text[label]):
        return is_slot
    return words(text[before])[-1:] == ["s"] or not text.precedes(harmless, label[0])


def _beside(text: Text, fields: Mapping[str, TaskField], row: int, label: Span) -> Span:
    """The next cell, or else the one below. Neither may be a label itself."""
    rows, cell = text.document.rows, text.cell_at(label[0])[1]
    labels = all_labels(fields)
    right = [other for other in rows[row].cells if other.start > cell.start][:1]
    under = rows[row + 1].cells if row + 1 < len(rows) else []
    below = [other for other in under if other.left < cell.right and cell.left < other.right][:1]
    # A row of headings has its values beneath, even where the next heading is none of this task's.
    is_heading = sum(text.holds_only(labels, other[:2]) for other in rows[row].cells) > max(len(rows[row].cells) / 2, 1)
    for other in below if is_heading else right + below:
        if not text.holds_only(labels, other[:2]) and not re.match(
            r"[^\d:]{1,30}:", text.folded[other.start : other.end]
        ):
            return other.start, other.end
    return 0, 0


def _before_unit(text: Text, field: TaskField, sentence: Span) -> Iterator[Found]:
    if text.find(field.units, sentence):
        for value in candidates(text, field, sentence):
            start, end = span_of(value)
            is_hedged = text.find(text.words.hedges, (text.clause_of((start, end), sentence)[0], start))
            if text.follows(field.units, end) and not is_hedged:
                yield Found(checked(field, value), sentence)
