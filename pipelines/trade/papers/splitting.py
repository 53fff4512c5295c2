"""Finds where each paper begins in a file that holds several. In doubt it does not split."""

import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz

from pipelines.documents.model import Document, Row
from pipelines.trade.heads.words import Role
from pipelines.trade.order import text_of
from pipelines.trade.paper import Paper
from pipelines.trade.papers.pack import PaperPack
from pipelines.trade.vocabulary import pattern
from pipelines.values.text import key, plain

TITLE_WORDS = 4
TITLE_BLOCK = 8  # rows within which a title and the label of its number are one heading
SAME_WORDS = 85
_TITLES: tuple[Role, ...] = (
    "invoice",
    "credit_note",
    "corrective",
    "order",
    "confirmation",
    "delivery_note",
    "receipt",
)
_DIGITS = re.compile(r"\d+")


@dataclass
class _Leaf:
    """A page, or in a file without pages what stands under one title."""

    rows: list[Row]
    text: str  # without its page number
    place: int | None  # the 1 and the 3 of "page 1 of 3"
    count: int | None
    paper: Paper  # as it reads by itself

    def field(self, name: str) -> str:
        return key(text_of(self.paper.fields, name) or "")


def split(document: Document, pack: PaperPack, glance: Callable[[list[Row]], Paper]) -> list[list[Row]]:
    """Each paper's rows, without those of its copies. `glance` reads some rows without the model."""
    parts = _pages(document) if document.rows[0].page else _titled_parts(document, pack)
    if len(parts) < 2:
        return [document.rows]
    groups: list[list[_Leaf]] = []
    for leaf in (_leaf(document, rows, pack, glance(rows)) for rows in parts):
        if not groups or _is_copy(groups[-1][0], leaf) or _begins_paper(groups[-1], leaf):
            groups.append([])
        groups[-1].append(leaf)
    return [[row for leaf in group for row in leaf.rows] for group in _without_copies(groups)]


def _pages(document: Document) -> list[list[Row]]:
    return [list(rows) for _, rows in itertools.groupby(document.rows, lambda row: row.page)]


def _leaf(document: Document, rows: list[Row], pack: PaperPack, paper: Paper) -> _Leaf:
    text = plain(document.text[rows[0].cells[0].start : rows[-1].cells[-1].end])
    page, of = (pattern(phrases).pattern for phrases in (pack.bundles.page, pack.bundles.page_of))
    counter = re.compile(rf"(?:{page})[ .:\t]*(\d{{1,3}})\b(?:\s*(?:/|{of})\s*(\d{{1,3}})\b)?")
    # "See page 2" is not this page's number, so one with a count is believed first.
    found = max(counter.finditer(text), key=lambda match: bool(match[2]), default=None)
    place, count = (int(part) if part else None for part in (found.groups() if found else ("", "")))
    return _Leaf(rows, counter.sub("", text), place, count, paper)


def _begins_paper(group: list[_Leaf], leaf: _Leaf) -> bool:
    paper, last = leaf.paper, group[-1]
    is_first = leaf.place == 1
    if (leaf.count and not is_first) or not (paper.lines or "total" in paper.fields):
        return False
    if last.place and leaf.place == last.place + 1 and (last.count or 0) != last.place:
        return False
    if not is_first and not (paper.title and _is_complete(group)):
        return False
    head = next((earlier for earlier in group if earlier.field("number")), group[0])
    ours, theirs = head.field("number"), leaf.field("number")
    if not any(earlier.paper.lines or "total" in earlier.paper.fields for earlier in group):
        return False  # a covering letter
    if paper.title and head.paper.title and paper.kind != head.paper.kind:
        return bool(theirs) or is_first
    if theirs and theirs != ours:
        # A later page may be read to have another number, but it also repeats the paper's own.
        return (
            is_first or not ours or not re.search(rf"(?<!\d){re.escape(ours)}(?!\d)", key(leaf.text.replace("\n", "|")))
        )
    is_other_seller = len({head.field("seller"), leaf.field("seller")} - {""}) == 2
    return (
        bool(leaf.field("total"))
        and leaf.field("total") != last.field("total")
        and is_first
        and (is_other_seller or not ours)
    )


def _is_complete(group: list[_Leaf]) -> bool:
    last = group[-1]
    if last.count and last.place:
        return last.place >= last.count
    has_total = any(leaf.paper.fields.keys() & {"total", "net_total"} for leaf in group)
    return has_total or group[0].paper.kind in ("order", "delivery_note")


def _is_copy(original: _Leaf, leaf: _Leaf) -> bool:
    figures = _DIGITS.findall(leaf.text)
    is_same = len(figures) > 2 and figures == _DIGITS.findall(original.text)
    return is_same and fuzz.ratio(original.text, leaf.text) >= SAME_WORDS


def _without_copies(groups: list[list[_Leaf]]) -> Iterator[list[_Leaf]]:
    """Of two that agree as far as both go, the longer is kept: terms may be printed behind only one."""
    kept: dict[tuple[str, ...], list[list[_Leaf]]] = {}
    ordered = []
    for group in groups:
        alike = kept.setdefault(tuple(_DIGITS.findall(group[0].text)), [])
        original = next((other for other in alike if all(map(_is_copy, other, group))), None)
        if original is None:
            alike.append(group)
            ordered.append(group)
        elif len(group) > len(original):
            original[:] = group
    yield from ordered


def _titled_parts(document: Document, pack: PaperPack) -> list[list[Row]]:
    """Sheets and Word's pages leave no mark in the text, so a paper is found by its title and its letterhead."""
    rows = document.rows
    if document.format not in ("word", "workbook"):
        return [rows]
    titles = pattern([phrase for role in _TITLES for phrase in pack.heads.parts.get(role, [])])
    starts, first_title, has_table = [0], None, False
    after_table = 0
    for index, row in enumerate(rows):
        cells = [document.words(cell).partition("\n")[0] for cell in row.cells]
        if len(cells) > 2 and sum(text[0].isdigit() for text in cells) > 0 and first_title is not None:
            has_table, after_table = True, index + 1
        elif any(len(text.split()) <= TITLE_WORDS and titles.search(plain(text)) for text in cells[:3]):
            if first_title is None:
                first_title = index
            elif has_table:
                starts.append(_letterhead(document, range(after_table, index + 1), first_title))
                has_table = False
    return [rows[start:end] for start, end in itertools.pairwise([*starts, len(rows)]) if start < end]


def _letterhead(document: Document, among: range, height: int) -> int:
    """Where the paper begins whose title is the last of these rows, given how far down the first title stood."""
    rows = document.rows
    top = document.words(rows[0].cells[0])

    def likeness(index: int) -> tuple[bool, bool, int]:
        is_set_off = rows[index].top > rows[index - 1].top + rows[index - 1].height
        return document.words(rows[index].cells[0]) == top, is_set_off, -abs(among[-1] - index - height)

    return max(among[-(height + TITLE_BLOCK) :], key=likeness) if height else among[-1]
