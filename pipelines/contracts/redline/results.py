"""Says what a redline found: its findings, its tables and its summary."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pipelines.chain.evidence import quote
from pipelines.chain.record import SEVERITIES, Finding
from pipelines.chain.runner import Conclusion, Trace, outcome_of
from pipelines.chain.tables import ReportLayout, TableRow, text_row
from pipelines.contracts.conclusion import concluded
from pipelines.contracts.redline.changes import Change, Edit, quoted
from pipelines.contracts.redline.pack import RankRule
from pipelines.documents.model import Document, objects_named
from pipelines.values.text import counted, shorten

_MOST_SUBJECTS = 3


def is_wording(change: Change) -> bool:
    """Formatting that hides words or redirects a link counts with the wording."""
    return change.type not in ("renumber", "format") or change.materiality != "low"


def in_words(edit: Edit, documents: Sequence[Document], length: int = 80) -> str:
    old, new = (f"“{shorten(words, length)}”" for words in _sides(edit, documents))
    if edit.type == "format":
        return f"{new}: {edit.detail}"
    if edit.type == "move":
        inner = [in_words(item, documents, length) for item in edit.edits if item.type != "renumber"]
        return f"{new} moved" + (f", with {', '.join(inner[:3])}{' and more' if inner[3:] else ''}" if inner else "")
    return f"{old} → {new}" if edit.old and edit.new else f"{new} added" if edit.new else f"{old} dropped"


def finding_of(change: Change, documents: Sequence[Document]) -> Finding:
    evidence = [
        quote(document, index, span.start, span.end)
        for index, (document, span) in enumerate(zip(documents, (change.old, change.new), strict=True))
        if span
    ]
    words = in_words(change, documents)
    return Finding(
        id=change.id,
        rule=change.rules[0],
        topic=change.why[0],
        status="failed",
        severity=change.materiality,
        title=change.title,
        message=f"{change.where}: {words}. {change.reason}",
        working=f"{change.id} {change.where}: {words}; {', '.join(change.rules)} → {change.materiality}",
        evidence=evidence,
    )


def point_to_check(number: int, rule: RankRule, words: str) -> Finding:
    name = f"{rule.id} {number}"
    return Finding(
        id=name,
        rule=rule.id,
        topic=rule.topic,
        status="unknown",
        severity=rule.rank,
        title=rule.title,
        message=f"{words} {rule.reason}".strip(),
        working=f"{name}: {words} → unknown",
    )


def table_rows(changes: Sequence[Change], documents: Sequence[Document]) -> dict[str, list[TableRow]]:
    return {
        "changes": [text_row(_change_cells(change, documents), change.id) for change in changes],
        "tracked": [text_row(cells) for cells in _earlier_changes(documents)],
        "set_aside": [
            text_row({"file": document.name, "kind": item.kind.capitalize(), "text": item.text})
            for document in documents
            for item in document.aside
        ],
    }


def conclude(
    changes: Sequence[Change],
    findings: list[Finding],
    documents: Sequence[Document],
    layout: ReportLayout,
    trace: Trace,
) -> Conclusion:
    wording = [change for change in changes if is_wording(change)]
    kinds = Counter(change.type for change in changes if not is_wording(change))
    ranks = Counter(change.materiality for change in wording)
    # New numbers alone can turn a cross-reference to another clause.
    outcome = outcome_of(findings, any(document.unread for document in documents) or bool(kinds["renumber"]))
    untracked = sum(change.tracked is False for change in changes)
    points = sum(finding.status == "unknown" for finding in findings)
    values = {
        "changes": len(wording),
        **{rank: ranks[rank] for rank in ("high", "medium", "low")},
        "subjects": _subjects(wording),
        "same_objects": _has_same_objects(documents),
        "untracked": untracked,
        "is_tracked": any(change.tracked is not None for change in changes),
        "renumbered": kinds["renumber"],
        "formatted": kinds["format"],
        "points": points,
    }
    counts = [f"{ranks['high']:,} high"] * bool(ranks["high"]) + [f"{untracked:,} not tracked"] * bool(untracked)
    headline = ", ".join([counted(len(wording), "change"), *counts]) if wording else "No change to the wording"
    if not wording and points:
        headline = f"No change in what was read, {counted(points, 'point')} to check"
    return concluded(outcome, headline, layout, values, trace)


def _sides(edit: Edit, documents: Sequence[Document]) -> tuple[str, str]:
    return objects_named(quoted(edit.old, documents[0].text)), objects_named(quoted(edit.new, documents[1].text))


def _subjects(changes: Sequence[Change]) -> list[str]:
    """What the changes of the highest rank are mostly about."""
    top = min((change.materiality for change in changes), key=SEVERITIES.index, default=None)
    titles = Counter(change.title.lower() for change in changes if change.materiality == top)
    return [title + f" ({count:,})" * (count > 1) for title, count in titles.most_common(_MOST_SUBJECTS)]


def _has_same_objects(documents: Sequence[Document]) -> bool:
    old, new = ([thing.value for block in document.blocks for thing in block.objects] for document in documents)
    return bool(old) and old == new and documents[0].format == documents[1].format


def _change_cells(change: Change, documents: Sequence[Document]) -> dict[str, str]:
    before, after = _sides(change, documents)
    if change.type == "format":
        before, after = shorten(before), shorten(after)
    why = [change.title, "not tracked" if change.tracked is False else "", change.detail]
    return {
        "id": change.id,
        "clause": change.where.removeprefix("Clause "),
        "before": before,
        "after": after,
        "rank": change.materiality.capitalize(),
        "why": "; ".join(filter(None, why)),
    }


def _earlier_changes(documents: Sequence[Document]) -> Iterator[dict[str, str]]:
    for document in documents:
        for item in document.revisions:
            if item.text.strip():
                yield {
                    "file": document.name,
                    "author": item.author,
                    "date": item.date[:10],
                    "kind": item.kind.capitalize(),
                    "text": item.text,
                }
