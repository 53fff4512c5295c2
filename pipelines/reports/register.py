"""The table of changes: each row with its surrounding words, and the mark and note that stand."""

from collections.abc import Iterator, Sequence

from pipelines.chain.record import SEVERITIES, Decision, Finding, RunRecord
from pipelines.chain.tables import Table, TableCell, TableRow
from pipelines.documents.model import OBJECT, objects_named
from pipelines.language.words import tr
from pipelines.reports.own_words import translated_table
from pipelines.reports.parts import Column, Item, Register, Side, Words
from pipelines.values.text import one_line

_AROUND = 45  # characters on each side
_SIDES = {"before": 0, "after": 1}
_SHARES = {"id": 6, "clause": 11, "before": 25, "after": 25, "rank": 8, "why": 15, "mark": 9, "note": 13}
_ISSUE_SHARES = {"id": 9, "clause": 8, "rank": 11, "issue": 34, "says": 27, "wording": 27, "mark": 12, "note": 14}


def is_register(table: Table) -> bool:
    return any(row.about for row in table.rows)


def register_of(table: Table, record: RunRecord, decisions: Sequence[Decision], name: str = "") -> Register:
    """`name` is the table's key in the report, by which our own words in it are known."""
    shown = translated_table(record.task, name, table)
    standing = {decision.finding: decision for decision in decisions}
    findings = {finding.id: finding for finding in record.findings}
    items = []
    for row, said in zip(table.rows, shown.rows, strict=True):
        finding, decision = findings.get(row.about or ""), standing.get(row.about or "")
        cells = {column: _words(column, said, finding, record) for column in table.columns}
        is_marked = decision is not None and decision.decision != "open"
        cells["mark"] = Words(text=tr(decision.decision.capitalize(), "standing") if decision and is_marked else "")
        cells["note"] = Words(text=decision.reason if decision else "")
        if decision and decision.wording is not None and "wording" in cells:
            cells["wording"] = Words(text=decision.wording)
        items.append(Item(about=row.about or "", tone=_tone(row, finding), cells=cells))
    return Register(title=shown.title, columns=_columns(shown, items), items=items)


def _columns(table: Table, items: Sequence[Item]) -> list[Column]:
    headings = table.columns | {"mark": tr("Mark", "heading"), "note": tr("Note")}
    shares = {name: (_ISSUE_SHARES if "issue" in headings else _SHARES).get(name, 12) for name in headings}
    if not any(item.cells["note"].text for item in items):
        shares["note"] //= 2
    return [Column(name, heading, 100 * shares[name] / sum(shares.values())) for name, heading in headings.items()]


def _tone(row: TableRow, finding: Finding | None) -> str:
    rank = row.cells["rank"].text.lower() if "rank" in row.cells else ""
    return next((tone for tone in SEVERITIES if rank.startswith(tone)), finding.severity if finding else "low")


def _words(name: str, row: TableRow, finding: Finding | None, record: RunRecord) -> Words:
    cell = row.cells[name]
    text = cell.text if cell.before is None else cell.in_words
    if name == "rank":
        return Words(text=text[:1].upper() + text[1:])
    # Words that were only moved or reformatted stand unmarked on both sides.
    is_same = all(side in row.cells and row.cells[side].text == text for side in _SIDES)
    if name not in _SIDES or not text or is_same:
        return Words(text=_named(text))
    side: Side = "before" if name == "before" else "after"
    for start, end in _spans(_SIDES[name], cell, finding):
        whole = record.documents[_SIDES[name]].text
        if one_line(whole[start:end]) == one_line(text):
            lead, tail = _named(_lead(whole, start)), _named(_tail(whole, end))
            return Words(lead=lead, text=_named(text), tail=tail, side=side)
    return Words(text=_named(text), side=side)


def _named(text: str) -> str:
    return text.replace(OBJECT, tr(objects_named(OBJECT)))


def _spans(document: int, cell: TableCell, finding: Finding | None) -> Iterator[tuple[int, int]]:
    yield from (span for place in cell.places if place.document == document for span in place.spans)
    if finding:
        yield from ((item.start, item.end) for item in finding.evidence if item.document == document)


def _lead(text: str, start: int) -> str:
    """“30” says little without the words of its paragraph around it."""
    words = text[max(start - _AROUND - 1, 0) : start].rpartition("\n")[2]
    if len(words) <= _AROUND:
        return words
    cut = words.find(" ", 0, _AROUND // 2)
    return "… " + words[cut + 1 :] if cut >= 0 else "…" + words[_AROUND // 2 :]


def _tail(text: str, end: int) -> str:
    words = "" if text[end - 1 : end] == "\n" else text[end : end + _AROUND + 1].partition("\n")[0]
    if len(words) <= _AROUND:
        return words
    cut = words.rfind(" ", _AROUND // 2)
    return words[:cut] + " …" if cut >= 0 else words[: _AROUND // 2] + "…"
