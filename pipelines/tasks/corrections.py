"""A person's changes to what a task read."""

from pipelines.chain.evidence import Value
from pipelines.documents.model import Builder
from pipelines.errors import InputError
from pipelines.tasks.candidates import read_slot
from pipelines.tasks.reading import Reading, Readings
from pipelines.tasks.schema import Schema, TaskField, fields_of, title_of
from pipelines.tasks.text import Text
from pipelines.tasks.words import Words
from pipelines.values.text import counted, one_line

DOUBTS = "doubts"
_LONGEST = 2000


def correct(
    readings: Readings, schema: Schema, words: Words, document: int, name: str, line: int | None, text: str
) -> str:
    """Returns what was done, in words for the trace."""
    if not 0 <= document < len(readings.documents):
        raise InputError(f"There is no document {document + 1}: the run has {len(readings.documents)}.")
    reading, text = readings.documents[document], one_line(text)
    fields = fields_of(schema.fields if line is None else schema.line_fields, reading.role)
    if name == DOUBTS and name not in fields and line is None and not text:
        return _settle(reading)
    if name not in fields:
        where, names = "the document" if line is None else "a line", ", ".join(fields) or "those of its lines"
        raise InputError(f"There is no value “{name}” in {where}. Choose among {names}.")
    if line is not None and not 0 <= line <= len(reading.lines):
        raise InputError(f"There is no line {line + 1}: the document has {counted(len(reading.lines), 'line')}.")
    if line == len(reading.lines):
        reading.lines.append({})
    values = reading.fields if line is None else reading.lines[line]
    read, what = values.get(name), f"the {title_of(name, fields[name]).lower()}"
    what += ("" if line is None else f" of line {line + 1}") + (f" in the {reading.role}" if reading.role else "")
    if not text:
        if read is None:
            raise InputError(f"There is nothing to remove: {what} was not read.")
        del values[name]
        reading.lines = [item for item in reading.lines if item]
        return f"removed {what}, which was “{read.shown}”"
    values[name] = Value(
        value=_typed(fields[name], text, words),
        read_by="person",
        evidence=read and read.evidence,
        continued=read.continued if read else [],
        original=read and (read.original or read),
    )
    return f"corrected {what} from “{read.shown if read else ''}” to “{values[name].shown}”"


def _settle(reading: Reading) -> str:
    if not reading.doubts:
        raise InputError("Nothing in this document is marked as possibly missed.")
    count, reading.doubts = len(reading.doubts), []
    return f"checked the document, and settled {counted(count, 'doubt')} about what may have been missed"


def _typed(field: TaskField, typed: str, words: Words) -> str:
    """Read as a cell is. A point is a decimal point, as the window shows it."""
    if len(typed) > _LONGEST:
        raise InputError(f"A value holds at most {_LONGEST:,} characters. Shorten it.")
    builder = Builder()
    builder.grid_row([(typed, 0, 1, True)])
    document = builder.finish()
    value = read_slot(Text(document, 0, words), field, (0, len(document.text))) if document.rows else None
    if value is None:
        raise InputError(f"“{typed}” is no value. To remove the value, leave it empty.")
    if value.value is None or value.doubt:
        raise InputError(f"{value.doubt} Type it again.")
    return value.value
