"""The extract step of any task: which document has which role, and each one's fields and lines."""

from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from pipelines.chain.evidence import Evidence, Value
from pipelines.errors import InputError
from pipelines.tasks.asking import Asking, Reply
from pipelines.tasks.candidates import candidates, names
from pipelines.tasks.fields import FieldReader
from pipelines.tasks.figures import find_figures
from pipelines.tasks.labelled import all_labels
from pipelines.tasks.schema import SPOKEN, Lines, Schema, TaskField, fields_of, title_of
from pipelines.tasks.table import Line, TableReader
from pipelines.tasks.text import Text, span_of
from pipelines.values.text import Span, counted, shorten

MOST_CHARACTERS = 200_000
MOST_LINES = 2000
_FIRM_NO = 0.8
_TITLE_WITHIN = 400  # characters


class Doubt(BaseModel):
    """Something may have been missed."""

    message: str
    evidence: list[Evidence] = []


class Reading(BaseModel):
    role: str = ""
    fields: Line = {}
    lines: list[Line] = []
    doubts: list[Doubt] = []
    currencies: list[list[str]] = []  # for each sign beside a sum that was read, what it may stand for


class Readings(BaseModel):
    documents: list[Reading]  # in the order of the files


def read_task(texts: Sequence[Text], schema: Schema, asking: Asking) -> Readings:
    roles = _roles(texts, schema)
    return Readings(documents=[_read(text, role, schema, asking) for text, role in zip(texts, roles, strict=True)])


def _roles(texts: Sequence[Text], schema: Schema) -> list[str]:
    """The order of the files, unless each is headed as the other role."""

    def headed(text: Text) -> str | None:
        span = (0, _TITLE_WITHIN)
        hits = [
            (found[0], -found[1], role)
            for role, labels in schema.roles.items()
            for found in text.find([role.replace("_", " "), *labels], span)
        ]
        return min(hits)[2] if hits else None

    return schema.sides[::-1] if [headed(text) for text in texts] == schema.sides[::-1] else schema.sides


def _read(text: Text, role: str, schema: Schema, asking: Asking) -> Reading:
    reading, fields = Reading(role=role), fields_of(schema.fields, role)
    line_fields = fields_of(schema.line_fields, role)
    table = TableReader(text, line_fields, all_labels(fields), asking)
    if line_fields:
        table.read()
    reading.lines = table.lines
    for row in table.left:
        span = (row.cells[0].start, row.cells[-1].end)
        reading.doubts.append(_doubt(text, span, "stands in the table, but could not be read as a line"))
    if len(reading.lines) > MOST_LINES:
        raise InputError(f"{text.document.name} has more than {MOST_LINES:,} lines. Split it into smaller files.")
    sentences = text.sentences(table.rows)
    reading.fields = FieldReader(text, fields, sentences, asking).read()
    if schema.lines and line_fields:
        _read_sentences(text, schema.lines, line_fields, sentences, asking, reading)
    reading.currencies = _currencies(text, reading, fields | line_fields)
    for name, value in reading.fields.items():
        asking.say(f"{title_of(name, fields[name])}: {_told(value)}")
    if schema.lines:
        asking.say(f"{text.document.name}: {counted(len(reading.lines), 'line')}")
    return reading


def _read_sentences(
    text: Text, lines: Lines, fields: dict[str, TaskField], sentences: list[Span], asking: Asking, reading: Reading
) -> None:
    has_table, unasked = bool(reading.lines), 0
    if not (lines.labels or (lines.description and not has_table)):
        return
    needed = [field for field in fields.values() if field.required and field.type not in SPOKEN]
    labelled = {span_of(value) for value in reading.fields.values() if value.read_by == "layout"}
    for span in (part for sentence in sentences for part in _parts(text, sentence, lines.labels)):
        is_marked = bool(text.find(lines.labels, span))
        if any(span[0] <= start < span[1] for start, _ in labelled) and not is_marked:
            continue
        could_be = all(candidates(text, field, span, lines.labels) for field in needed)
        if not (is_marked or could_be):
            continue
        reply = asking.kind(text[span], lines.description, lines.unlike) if lines.description else None
        says_line = reply is not None and reply.words == lines.description
        # The model may add a line, but only question a marked one: a small model says no too readily.
        is_line = is_marked or (says_line and reply is not None and reply.is_checked)
        if is_line:
            line = FieldReader(text, fields, [span], asking, lines.labels).read()
            reading.lines += [line] if line else []
            asking.say(f"A line: {'; '.join(f'{name} {_told(value)}' for name, value in line.items()) or 'empty'}")
        if reply is None:
            unasked += 1
        elif _is_open(reply, is_marked, says_line):
            why = "was taken as a line, but may be none" if is_line else "was not taken as a line, but may be one"
            reading.doubts.append(_doubt(text, span, why))
    if unasked:
        message = f"The model did not read {counted(unasked, 'sentence')}, where lines were told by their labels alone."
        reading.doubts.append(Doubt(message=f"{message} Check that none was missed."))
    reading.lines.sort(key=lambda line: min(map(span_of, line.values())))


def _is_open(reply: Reply, is_marked: bool, says_line: bool) -> bool:
    if is_marked:
        return not says_line
    # Nobody sees a line that was left out, so a no must be firmer than a yes.
    return bool(reply.doubt) or (not says_line and reply.probability < _FIRM_NO)


def _parts(text: Text, sentence: Span, marks: Sequence[str]) -> Iterator[Span]:
    """One sentence may hold several lines, each with a name and a mark of its own."""
    start, last = sentence[0], sentence[0]
    for clause in text.clauses(sentence):
        marked, named = text.find(marks, clause), names(text, clause, marks)
        if marked and named and named[0][1] <= marked[0][0] and text.find(marks, (start, last)):
            yield start, last
            start = clause[0]
        last = clause[1]
    yield start, sentence[1]


def _currencies(text: Text, reading: Reading, fields: dict[str, TaskField]) -> list[list[str]]:
    found = set()
    for values in (reading.fields, *reading.lines):
        for start, end in (span_of(value) for name, value in values.items() if fields[name].type == "money"):
            cell = text.cell_at(start)[1]
            around = (max(start - 10, cell.start), min(end + 16, cell.end))
            found |= {item.currencies for item in find_figures(text, around) if item.span == (start, end)}
    return sorted(list(codes) for codes in found if codes)


def _doubt(text: Text, span: Span, why: str) -> Doubt:
    return Doubt(message=f"“{shorten(text[span], 80)}” {why}.", evidence=[text.evidence(span)])


def _told(value: Value) -> str:
    return f"{shorten(value.shown, 60)} ({value.read_by}{', to check' if value.doubt else ''})"
