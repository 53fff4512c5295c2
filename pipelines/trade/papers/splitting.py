"""Finds where each paper begins in a file that holds several. In doubt it does not split."""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz

from pipelines.documents.model import Document, Row
from pipelines.trade.heads.words import Role
from pipelines.trade.order import line_quotes, text_of
from pipelines.trade.paper import Paper
from pipelines.trade.papers.pack import PaperPack
from pipelines.trade.vocabulary import pattern
from pipelines.values.text import key, plain

TITLE_WORDS = 4
TITLE_BLOCK = 8  # rows within which a title and the label of its number are one heading
SAME_WORDS = 85
STAMP_FIGURES = 3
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

    @property
    def has_figures(self) -> bool:
        return bool(self.paper.lines) or "total" in self.paper.fields

    @property
    def is_headed(self) -> bool:
        """With a title above its lines, and a date. Among the lines, such words only cite another paper."""
        title, lines = self.paper.title, self.paper.lines
        is_above = title and all(title.start < quote.start for line in lines[:1] for quote in line_quotes(line))
        return bool(is_above) and ("date" in self.paper.fields or "total" in self.paper.fields)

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
    last, head = group[-1], next((earlier for earlier in group if earlier.field("number")), group[0])
    if (leaf.count and leaf.place != 1) or (last.place and last.place != last.count and leaf.place == last.place + 1):
        return False
    if not head.field("number") and not any(earlier.has_figures for earlier in group):
        return False  # a covering letter
    is_other = _is_other(head, leaf)
    if leaf.place == 1:
        # Terms of business count their own pages, and so may a list of details behind its invoice.
        is_whole = leaf.is_headed and _is_complete(group, leaf)
        return bool(is_other or (is_whole and last.count and head.field("number") == leaf.field("number")))
    return is_other and leaf.is_headed and _is_complete(group, leaf)


def _is_other(head: _Leaf, leaf: _Leaf) -> bool:
    """Whether this page has a heading of its own."""
    ours, theirs = head.field("number"), leaf.field("number")
    if not (leaf.has_figures or "date" in leaf.paper.fields):
        return False
    if leaf.paper.title and head.paper.title and leaf.paper.kind != head.paper.kind:
        return bool(theirs) or leaf.has_figures
    if theirs and theirs != ours and leaf.paper.variant != head.paper.variant:
        return True  # a confirmation behind its order
    if theirs and theirs != ours:
        # A later page may be read to have another number, but it also repeats the paper's own.
        repeated = r"[\W_]*".join(map(re.escape, ours))
        return not ours or leaf.place == 1 or not re.search(rf"(?<![\w.,-]){repeated}(?![\w-]|[.,]\d)", leaf.text)
    differing = [name for name in ("seller", "date") if len({head.field(name), leaf.field(name)} - {""}) == 2]
    return len(differing) == 2 and "total" in leaf.paper.fields and head.has_figures


def _is_complete(group: list[_Leaf], leaf: _Leaf) -> bool:
    """Whether the paper can end before this page. Above an invoice's total, "Delivery note 7" only heads some lines."""
    last, first = group[-1], group[0].paper
    if last.count and last.place:
        return last.place >= last.count
    if any(earlier.paper.fields.keys() & {"total", "net_total"} for earlier in group):
        return True
    has_letterhead = leaf.paper.fields.keys() >= {"date", "seller"}
    if first.kind in ("order", "delivery_note"):
        return has_letterhead or any(earlier.has_figures for earlier in group)
    return has_letterhead and leaf.paper.kind in ("invoice", "credit_note")


def _is_copy(original: _Leaf, leaf: _Leaf) -> bool:
    """A copy may add a stamp with a number or a date, but it changes no figure and no account."""
    figures, theirs = Counter(_DIGITS.findall(original.text)), Counter(_DIGITS.findall(leaf.text))
    is_stamped = figures < theirs and (theirs - figures).total() <= STAMP_FIGURES and bool(original.paper.lines)
    is_same = figures == theirs or (is_stamped and len(original.paper.lines) == len(leaf.paper.lines))
    is_alike = original.paper.kind == leaf.paper.kind and all(
        original.field(name) == leaf.field(name) for name in ("number", "bank_account")
    )
    return figures.total() > 2 and is_same and is_alike and fuzz.ratio(original.text, leaf.text) >= SAME_WORDS


def _without_copies(groups: list[list[_Leaf]]) -> Iterator[list[_Leaf]]:
    """Of two that agree as far as both go, the longer is kept: terms may be printed behind only one."""
    kept: dict[str, list[list[_Leaf]]] = {}
    ordered = []
    for group in groups:
        alike = kept.setdefault(group[0].field("number"), [])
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
