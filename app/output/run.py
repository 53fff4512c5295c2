"""A run for people: the verdict first. It says what the reports say, in their words."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from app.output.terminal import grid, indented, print_parts, text
from pipelines.chain.record import Decision, RunRecord
from pipelines.reports.advice import REDLINE_TASK
from pipelines.reports.outline import outline_of
from pipelines.reports.parts import Cell, Entry, Grid, Item, Outline, Register, Row, Words
from pipelines.values.text import counted, one_line, shorten

# A word beside each colour, so that colour is never the only signal.
OUTCOMES = {
    "clear": ("Clear", "green"),
    "exceptions": ("Exceptions", "red"),
    "needs_review": ("Needs review", "yellow"),
    "failed": ("Failed", "red"),
}
_TONES = {"high": "red", "medium": "yellow", "low": "blue", "check": "cyan"}
_MARKS = {"same": "", "changed": "green", "added": "green", "removed": "red", "doubt": "yellow"}
_QUOTE_LENGTH = 300
_SIDES = {"before": ("Was", "[-", "-]", "red"), "after": ("Now", "{+", "+}", "green")}


def print_run(record: RunRecord, decisions: list[Decision], all_rows: bool) -> None:
    outline = outline_of(record, decisions)
    parts = list(verdict(outline))
    if outline.findings:
        parts += heading(outline.findings_title)
    for index, entry in enumerate(outline.findings):
        parts += [*[text("")] * bool(index), *_finding(entry)]
    for register in outline.registers:
        parts += _register(register, all_rows)
    for table in outline.tables:
        parts += table_parts(table, all_rows)
    print_parts([*parts, text(""), *([] if all_rows else _left_out(outline.tables)), *footer(record)])


def heading(words: str) -> list[RenderableType]:
    return [text(""), text(words, "bold underline")]


def labelled(label: str, words: str) -> Text:
    return text("").append(text(f"{label}: ", "dim")).append(text(words))


def verdict(outline: Outline) -> Iterator[RenderableType]:
    word, colour = OUTCOMES[outline.outcome]
    yield text(outline.subject, "dim")
    headline = "" if outline.headline == word else outline.headline
    yield text("").append(text(f"[{word.upper()}] ", f"bold {colour}")).append(text(headline, "bold"))
    yield text(outline.summary)
    yield from (labelled(label, words) for label, words in outline.remarks)


def _finding(entry: Entry) -> Iterator[RenderableType]:
    title = text(f"{entry.number:>2}. ").append(text(f"{entry.label}: ", f"bold {_TONES[entry.tone]}"))
    about = ", ".join(filter(None, (entry.rule, entry.money)))
    yield title.append(text(entry.title, "bold")).append(text(f" ({about})", "dim"))
    yield indented(text(entry.message), 4)
    yield from (indented(labelled(source, shorten(words, _QUOTE_LENGTH)), 4) for source, words in entry.quotes)
    yield from (indented(labelled(who, reason), 4) for who, reason in entry.decisions)


def _register(register: Register, all_rows: bool) -> Iterator[RenderableType]:
    shown = [item for item in register.items if all_rows or item.tone != "low" or _is_marked(item)]
    yield from heading(register.title)
    for item in shown:
        yield from _change(item)
    if hidden := len(register.items) - len(shown):
        yield text(f"Not shown: {counted(hidden, 'change')} of low rank. --all lists every change.", "dim")


def _is_marked(item: Item) -> bool:
    return bool(item.cells["mark"].text or item.cells["note"].text)


def _change(item: Item) -> Iterator[RenderableType]:
    said = {name: one_line(words.text) for name, words in item.cells.items()}
    title = text(f"{item.about:<5} ", "bold").append(text(said.get("rank", ""), f"bold {_TONES[item.tone]}"))
    others = (words for name, words in said.items() if name not in ("id", "rank", "mark", "note", *_SIDES))
    yield title.append(text("".join(f" · {words}" for words in others if words), "not bold"))
    lines = [_side(name, item.cells[name]) for name in _SIDES if said.get(name)]
    lines += [labelled(name.capitalize(), said[name]) for name in ("mark", "note") if said[name]]
    if lines:
        yield indented(text("\n").join(lines), 6)


def _side(name: str, words: Words) -> Text:
    """Brackets, as in a word diff, set the change off from its surroundings where there is no colour."""
    label, opening, closing, colour = _SIDES[name]
    changed = shorten(words.text, _QUOTE_LENGTH)
    line = labelled(label, words.lead).append(
        text(opening + changed + closing if words.is_excerpt else changed, colour)
    )
    return line.append(text(words.tail))


def table_parts(table: Grid, all_rows: bool) -> Iterator[RenderableType]:
    if not (rows := table.rows if all_rows else _telling(table)):
        return
    yield from heading(table.title)
    # An empty column only takes room from the others.
    used = [index for index in range(len(table.headings)) if any(row.cells[index].plain for row in rows)]
    status = ["Status"] if table.has_status else []
    yield grid(
        [*(table.headings[index] for index in used), *status],
        ([*(_cell(row.cells[index]) for index in used), *(text(row.marks, "dim") for _ in status)] for row in rows),
        [place for place, index in enumerate(used) if table.figures[index]],
    )


def _telling(table: Grid) -> list[Row]:
    return [row for row in table.rows if row.marks or row.is_total]


def _left_out(tables: list[Grid]) -> Iterator[RenderableType]:
    counts = [(table.title, len(table.rows) - len(_telling(table))) for table in tables]
    if parts := [f"{title} {count:,}" for title, count in counts if count]:
        yield text(f"Rows not shown, as they need no attention: {', '.join(parts)}.", "dim")


def _cell(cell: Cell) -> Text:
    if cell.before is None:
        return text(cell.plain, _MARKS[cell.mark])
    return text("").append(text(cell.before, "red")).append(text(" → ")).append(text(cell.text, _MARKS[cell.mark]))


def footer(record: RunRecord) -> Iterator[RenderableType]:
    facts = [f"Run {record.id}"]
    if record.parent:
        facts.append(f"corrects {record.parent}")
    facts += [f"stopped at the {step.name} step" for step in record.steps if step.status == "failed"]
    is_redline = record.task == REDLINE_TASK
    if record.outcome != "failed" and not is_redline:
        facts.append(f"read with {record.model.name}" if record.model and record.mode == "model" else "fallback")
    yield text(", ".join(facts) + ".", "dim")
    more = "--trace" if record.outcome == "failed" else "--all --trace" if is_redline else "--all --values --trace"
    yield text(f"More: tickclause show {record.id} {more}", "dim")
