"""A review for people: its key terms, then each finding with its wording."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType

from app.output.run import footer, heading, labelled, table_parts, verdict
from app.output.terminal import grid, indented, print_parts, text
from pipelines.chain.record import Decision, RunRecord
from pipelines.contracts.review.portfolio import terms_table
from pipelines.contracts.review.result import Review
from pipelines.contracts.terms.wording import shown
from pipelines.reports.outline import outline_of
from pipelines.reports.parts import Item
from pipelines.values.text import one_line, shorten

_TONES = {"high": "red", "medium": "yellow", "low": "blue"}
_LABELS = {"says": "Says", "wording": "Wording", "mark": "Decision", "note": "Note"}
_MAIN_TERMS = ("Ends", "Last day to give notice", "Payment", "Governing law")


def print_review(record: RunRecord, decisions: list[Decision], all_rows: bool) -> None:
    outline, review = outline_of(record, decisions), Review.of(record)
    parts = [*verdict(outline), *heading("Key terms"), grid(("Term", "Value", "Clause"), _terms(review))]
    for register in outline.registers:
        parts += heading("Findings")
        parts += (part for number, item in enumerate(register.items, 1) for part in _finding(number, item))
    parts += (part for table in outline.tables[1:] if all_rows for part in table_parts(table, all_rows))
    print_parts([*parts, text(""), *footer(record)])


def print_terms(record: RunRecord) -> None:
    """By the names that `term` and `passage` take."""
    review = Review.of(record)
    rows = (
        [
            name,
            shown(term, label.kind),
            term.read_by if term else "",
            _quoted(term.evidence.quote) if term and term.evidence else "",
        ]
        for name, label in review.labels.items()
        for term in [review.terms.get(name)]
    )
    clauses = (
        [item.type, f"{item.score:.2f}", item.evidence.clause or "", _quoted(item.evidence.quote)]
        for item in review.clauses
    )
    print_parts([*heading("Terms"), grid(("Term", "Value", "Read by", "From"), rows)])
    print_parts([*heading("Clauses"), grid(("Type", "Score", "Clause", "Words"), clauses)])


def print_portfolio(records: Sequence[RunRecord]) -> None:
    table = terms_table(records)
    used = [0, 1, *(index for index, name in enumerate(table.headings) if name in _MAIN_TERMS)]
    rows = ([run, *(row[index].text for index in used)] for run, row in zip(table.runs, table.rows, strict=True))
    more = text("Every term: add --report terms.xlsx. One contract's findings: tickclause show RUN", "dim")
    print_parts([grid(["Run", *(table.headings[index] for index in used)], rows), text(""), more])


def _terms(review: Review) -> Iterator[list[str]]:
    yield from (["Party" if party.called == party.name else party.called, party.name, ""] for party in review.parties)
    for name, label in review.labels.items():
        if term := review.terms.get(name):
            value = shown(term, label.kind) + " (to check)" * bool(term.doubt and term.value is not None)
            yield [label.text, shorten(value, 90), (term.evidence and term.evidence.clause) or ""]


def _finding(number: int, item: Item) -> Iterator[RenderableType]:
    said = {name: words.text for name, words in item.cells.items()}
    title, _, rest = said.get("issue", "").partition("\n")
    line = text(f"{number:>2}. ").append(text(f"{said.get('rank', '')}: ", f"bold {_TONES[item.tone]}"))
    yield line.append(text(title, "bold")).append(text(f" ({said.get('id', item.about)})", "dim"))
    yield indented(text(one_line(rest)), 4)
    yield from (
        indented(labelled(label, shorten(said[name], 400)), 4) for name, label in _LABELS.items() if said.get(name)
    )


def _quoted(words: str) -> str:
    return f"“{shorten(words)}”"
