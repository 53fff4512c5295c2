"""The transform step of any task: its values as the rows of the report's tables."""

from pipelines.chain.evidence import Value
from pipelines.chain.tables import Place, TableCell, TableRow
from pipelines.tasks.align import Aligned, Pair, shown
from pipelines.tasks.pack import Task
from pipelines.tasks.schema import TaskField, fact_name, title_of


def task_rows(task: Task, aligned: Aligned) -> dict[str, list[TableRow]]:
    derived = [
        TableRow(cells={"field": TableCell(text=title_of(name)), "value": _derived(aligned.derived[name])})
        for name in task.derived
    ]
    return {
        "fields": [_field_row(task, aligned, name, field) for name, field in task.schema.fields.items()],
        "derived": derived,
        "lines": [_line_row(task, aligned, pair) for pair in aligned.lines],
    }


def _cell(value: Value | None, field: TaskField, place: Place) -> TableCell:
    """With the place that a click shows, and that a correction addresses."""
    place.options = ["yes", "no"] if field.type == "yes/no" else list(field.choices)
    if value is None:
        return TableCell(mark="doubt" if field.required else "same", places=[place])
    place.spans = [(quote.start, quote.end) for quote in value.quotes]
    place.read_by, place.text, place.options = value.read_by, value.shown, value.options or place.options
    return TableCell(text=shown(value, field.type), mark="doubt" if value.doubt else "same", places=[place])


def _derived(value: Value | None) -> TableCell:
    """It shows its inputs, and cannot be corrected itself."""
    places: dict[int, Place] = {}
    for quote in value.quotes if value else []:
        place = places.setdefault(quote.document, Place(document=quote.document, read_by="derived"))
        place.spans.append((quote.start, quote.end))
    return TableCell(text=shown(value), mark="doubt" if value and value.doubt else "same", places=[*places.values()])


def _field_row(task: Task, aligned: Aligned, name: str, field: TaskField) -> TableRow:
    cells, notes = {"field": TableCell(text=title_of(name, field))}, []
    for role, document in aligned.documents.items():
        value, is_read = aligned.fields.get(fact_name(role, name)), field.role in (None, role)
        cells[role or "value"] = _cell(value, field, Place(document=document, field=name)) if is_read else TableCell()
        notes.append(value.doubt if value else "Not found." if is_read and field.required else None)
    return TableRow(cells=cells | {"note": TableCell(text=" ".join(dict.fromkeys(filter(None, notes))))})


def _line_row(task: Task, aligned: Aligned, pair: Pair) -> TableRow:
    cells = {name: _derived(pair.values[name]) for name in task.line_derived}
    for fact, role, name, field in task.slots(in_lines=True):
        place = Place(document=aligned.documents[role], field=name, line=pair.places.get(role))
        cells[fact] = _cell(pair.values[fact], field, place) if role in pair.places else TableCell()
    return TableRow(cells=cells)
