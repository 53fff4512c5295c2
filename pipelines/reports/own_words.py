"""Translates what is ours in a stored table. A cell with a document's text is never translated."""

import re
from collections.abc import Callable, Iterator
from itertools import takewhile

from pipelines.chain.tables import Table, TableCell, TableRow
from pipelines.language.words import ENGLISH, language, tr, tr_list

Say = Callable[[str], str]

# Terms whose values are a contract's names and words, by their labels: a table keeps no more of them.
WORDED_TERMS = frozenset(
    {
        "Liability capped for",
        "Cap",
        "Indirect loss excluded for",
        "Gives an indemnity",
        "May terminate without cause",
        "May assign without consent",
        "Bound to exclusivity",
        "Forum",
    }
)
_NO_VALUE = ("Not found", "Could not read", "Nobody", "Nothing")
_OWN_PLACE = re.compile(
    r"(?:Clause|Page|Table \d+, row|Footnote|Endnote|Comment by|Unused) .+"
    r"|Main text|Header|Footer|Footnote|Endnote|Comment|Text box"
)
_PRICE_BASIS = re.compile(r"[\d,.-]+ per [\d,.]+")
_MARKS = {"added": "added", "removed": "removed", "doubt": "to check"}


def translated_table(task: str, name: str, table: Table) -> Table:
    """In the language that is spoken now. `name` is the table's key in the report."""
    if language() == ENGLISH:
        return table
    columns = {column: tr(heading, "heading") for column, heading in table.columns.items()}
    rows = list(_rows(task, name, table.rows))
    return table.model_copy(update={"title": tr(table.title, "heading"), "columns": columns, "rows": rows})


def cell_in_words(cell: TableCell) -> str:
    """`TableCell.in_words`, with its mark in the language that is spoken now."""
    if language() == ENGLISH or cell.before is not None or not cell.text or cell.mark not in _MARKS:
        return cell.in_words
    return f"{cell.text}（{tr(_MARKS[cell.mark])}）"


def place_in_words(place: str) -> str:
    """Where a change stands. “Schedule 2” is the document's own name for that."""
    return tr(place) if _OWN_PLACE.fullmatch(place) else place


def detail_in_words(detail: str) -> str:
    """How a change's formatting differs: “now bold”, or “11 pt → 12 pt, italic”."""
    return " → ".join(map(tr_list, detail.split(" → ")))


def clause_in_words(clause: str) -> str:
    """A quote's clause. One that is no number, such as “Schedule 2” or “第三条”, names itself in Chinese."""
    words = f"clause {clause}"
    return clause if language() != ENGLISH and tr(words) == words else tr(words)


def term_in_words(label: str, value: str) -> str:
    """A term's value as `terms.wording.shown` gives it, by the term's English label."""
    if language() == ENGLISH:
        return value
    if value.startswith("Unknown: "):
        readings = (term_in_words(label, one) for one in value.removeprefix("Unknown: ").split(" or "))
        return tr("Unknown:") + " / ".join(readings)
    return value if label in WORDED_TERMS and value not in _NO_VALUE else tr_list(value)


def _rows(task: str, name: str, rows: list[TableRow]) -> Iterator[TableRow]:
    parties = len(list(takewhile(_is_party, rows))) if (task, name) == ("review-contracts", "terms") else 0
    for index, row in enumerate(rows):
        own = _party_cells(row) if index < parties else _own_cells(task, name, row)
        cells = {
            column: cell.model_copy(update={"text": own[column](cell.text)}) if column in own and cell.text else cell
            for column, cell in row.cells.items()
        }
        yield row.model_copy(update={"cells": cells})


def _own_cells(task: str, name: str, row: TableRow) -> dict[str, Say]:
    """The columns of this row that hold our words, and how each is translated."""
    if task not in _OWN:  # a task of the user's own
        answers = [column for column, cell in row.cells.items() if _is_answer(cell, name)]
        return dict.fromkeys(answers, tr) | ({} if name == "lines" else {"field": tr, "note": tr})
    own = _OWN[task].get(name, {})
    if name == "lines" and row.is_total:
        return own | {"description": tr}
    if name == "terms":
        return own | {"value": lambda value: term_in_words(row.cells["term"].text, value)}
    if name == "details" and "value" in row.cells and row.cells["field"].text == "Kind":
        return own | {"value": tr}
    if "field" in own and task == "compare-orders" and _is_charge(row.cells["field"]):
        return {"note": tr}
    return own


def _is_party(row: TableRow) -> bool:
    """The parties head the key terms, under the names that the contract gives them."""
    return not row.cells["words"].text and row.cells["read_by"].text == "Pattern"


def _party_cells(row: TableRow) -> dict[str, Say]:
    return {"read_by": _reader} | ({"term": tr} if row.cells["term"].text == "Party" else {})


def _is_charge(cell: TableCell) -> bool:
    """It goes by the document's label, and is no field that could be corrected."""
    return bool(cell.places) and not any(place.field for place in cell.places)


def _is_answer(cell: TableCell, table: str) -> bool:
    is_ours = table == "derived" or any(one.options == ["yes", "no"] or one.read_by == "derived" for one in cell.places)
    return is_ours and cell.text in ("yes", "no")


def _why(text: str) -> str:
    return "；".join(map(detail_in_words, text.split("; ")))


def _price(text: str) -> str:
    return tr(text) if _PRICE_BASIS.fullmatch(text) else text


def _answer(text: str) -> str:
    return tr(text) if text in ("yes", "no") else text


def _invoice_name(text: str) -> str:
    return f"{name}（{tr('Credit note')}）" if (name := text.removesuffix(" (credit)")) != text else text


def _quotes(text: str) -> str:
    return tr("Closest passage:") + quote if (quote := text.removeprefix("Closest passage: ")) != text else text


def _reader(text: str) -> str:
    return tr(text, "reader")


def _decision(text: str) -> str:
    return tr(text, "decision")


_DETAILS: dict[str, Say] = {"field": tr, "note": tr}
_OWN: dict[str, dict[str, dict[str, Say]]] = {
    "compare-orders": {
        "lines": {"unit_price": _price},
        "details": _DETAILS,
        "wording": {"note": tr},
        "set_aside": _DETAILS,
    },
    "extract-documents": {"papers": {"kind": tr}, "details": _DETAILS, "lines": {"unit_price": _price}},
    "match-invoices": {
        "invoices": {"decision": _decision, "number": _invoice_name, "reasons": tr_list},
        "lines": {"received": _answer, "order_price": _price, "price": _price, "note": tr_list},
        "papers": {"paper": tr, "note": tr},
        "unread": {"why": tr},
    },
    "compare-contracts": {
        "changes": {"clause": place_in_words, "rank": tr, "why": _why},
        "tracked": {"kind": tr},
        "set_aside": {"kind": tr},
    },
    "review-contracts": {
        "issues": {"rank": tr, "issue": tr, "says": _quotes},
        "terms": {"term": lambda label: tr(label, "term"), "read_by": _reader},
        "passed": {"subject": tr, "answer": tr, "why": tr},
    },
}
