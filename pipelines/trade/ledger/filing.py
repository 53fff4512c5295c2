"""Puts what was read into the ledger's form, and finds it there again."""

from collections.abc import Sequence
from typing import Any

from pipelines.errors import InputError
from pipelines.trade.ledger.entries import ColumnMeaning, DateHabit, Filed
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.matching.suppliers import same_supplier
from pipelines.trade.order import Kind, text_of
from pipelines.trade.paper import KINDS, Habits, Paper
from pipelines.trade.vocabulary import Vocabulary
from pipelines.values.text import key

ID_LENGTH = 12
SHORTEST_ID = 4


def paper_id(sha256: str, part: int) -> str:
    """The same file gives the same ids, so it is never counted twice."""
    return sha256[:ID_LENGTH] + (f"-{part + 1}" if part else "")


def papers_of(ledger: Ledger, sha256: str) -> list[Filed]:
    found: list[Filed] = []
    while sha256 and (filed := ledger.papers.get(paper_id(sha256, len(found)))):
        found.append(filed)
    return found


def renumbered(paper: Paper, document: int) -> Paper:
    """With all its evidence naming this document."""

    def walk(node: Any) -> None:
        if isinstance(node, dict) and "quote" in node and "document" in node:
            node["document"] = document
        elif isinstance(node, dict | list):
            for child in node.values() if isinstance(node, dict) else node:
                walk(child)

    walk(data := paper.model_dump())
    return Paper.model_validate(data)


def habits_of(paper: Paper, said: Sequence[ColumnMeaning | DateHabit], vocabulary: Vocabulary) -> Habits:
    habits, supplier = Habits(), text_of(paper.fields, "seller")
    for entry in said:
        if supplier and same_supplier(entry.supplier, supplier, vocabulary):
            if isinstance(entry, ColumnMeaning):
                habits.columns[key(entry.heading)] = entry.meaning
            else:
                habits.date_order = entry.order
    return habits


def habit_entries(ledger: Ledger) -> list[ColumnMeaning | DateHabit]:
    return [*ledger.remembered(ColumnMeaning), *ledger.remembered(DateHabit)]


def find_paper(ledger: Ledger, given: str, kinds: Sequence[Kind] = tuple(KINDS)) -> Filed:
    """By its id, number or file name, or the start of its id."""
    given = given.strip()
    papers = [filed for filed in ledger.papers.values() if filed.paper.kind in kinds]
    found = (
        [filed for filed in papers if filed.id == given.lower()]
        or [filed for filed in papers if given.casefold() in _names(filed)]
        or [filed for filed in papers if len(given) >= SHORTEST_ID and filed.id.startswith(given.lower())]
    )
    found = [filed for filed in found if not ledger.mark(filed.id, "void")] or found
    if not found:
        wanted = "document" if len(kinds) == len(KINDS) else " or ".join(KINDS[kind] for kind in kinds)
        raise InputError(f"The ledger has no {wanted} “{given}”. `tickclause ledger papers` lists what it has.")
    if found[1:]:
        choices = "; ".join(f"{filed.id} ({filed.paper.name}, {filed.files[-1].name})" for filed in found[:5])
        raise InputError(f"“{given}” could be several documents. Give one of these ids: {choices}.")
    return found[0]


def _names(filed: Filed) -> tuple[str, str | None]:
    number = text_of(filed.paper.fields, "number")
    return filed.files[-1].name.casefold(), number and number.casefold()
