"""A paper's lines of text as a reader sees them: what stands beside and under what, and which words are labels."""

import bisect
import functools
import re
import statistics
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from pipelines.chain.evidence import Value
from pipelines.documents.model import Cell, Row
from pipelines.trade.heads.labels import PAPERS, PARTIES, Label, find_labels
from pipelines.trade.heads.words import HeadWords, Lexicon, letters
from pipelines.trade.sheet import Sheet, joined
from pipelines.values.currencies import find_currency
from pipelines.values.text import Span, trim

NEAR = 24  # a neighbour is among this many lines, in the order of their tops
_BULLETS = "·•∙▪●◦|"
_LEAD = re.compile(r"(?:[\s.:：#=)）-]*[(（][^()（）]{1,45}[)）])*[\s.:：#=)）]*(?:[-–—] )?")
_SPACED_CODE = re.compile(r"[A-Z]{2,3} \d")
_UNKNOWN_LABEL = re.compile(r"[^\d:：]{2,40}[:：](?!//)")


@dataclass(eq=False)
class Spot:
    """One line of one cell."""

    start: int
    text: str
    left: float
    right: float
    top: float
    height: float
    page: int
    row: int
    in_table: bool
    lexicon: Lexicon = field(repr=False)
    place: int = 0

    @property
    def span(self) -> Span:
        return self.start, self.start + len(self.text)

    @functools.cached_property
    def labels(self) -> list[Label]:
        return find_labels(self.text, self.lexicon)

    @functools.cached_property
    def lead(self) -> Label | None:
        """The label that opens the line, if it is used as one: "Customer Care Ltd" has none."""
        label = next(iter(self.labels), None)
        if label is None or letters(self.text[: label.start]):
            return None
        rest = self.text[self.value_start(label) :].split()
        has_value = not rest or any(map(str.isdigit, "".join(rest[:2])))
        return label if label.has_colon or has_value else None

    @property
    def is_label(self) -> bool:
        return bool(self.lead or _UNKNOWN_LABEL.match(self.text))

    @property
    def is_code(self) -> bool:
        """ "PO 4711" is a label with its value, but after another label it is all value."""
        return bool(self.lead and self.lead.roles <= PAPERS and _SPACED_CODE.match(self.text))

    @property
    def is_bare_label(self) -> bool:
        return self.value_start(self.lead) == len(self.text) if self.lead else self.text.endswith((":", "："))

    def value_start(self, label: Label) -> int:
        lead = _LEAD.match(self.text, label.end)
        return lead.end() if lead else label.end

    def after(self, label: Label) -> Span:
        """What follows a label in its own line, up to the next label with a colon. In the document's offsets."""
        start = self.value_start(label)
        later = (other.start for other in self.labels if other.has_colon and other.start > start)
        first, last = trim(self.text, start, next(later, len(self.text)), ",;|·•，；")
        return self.start + first, self.start + last


class Face:
    def __init__(self, sheet: Sheet, words: HeadWords, most_rows: int | None = None) -> None:
        self.sheet, self.words, self.paper = sheet, words, sheet.order
        lines = (spot for index, row in enumerate(sheet.rows[:most_rows]) for spot in self._spots(index, row))
        self.spots = [spot for line in lines for spot in _apart(line)]
        self._by_top = sorted(self.spots, key=lambda spot: (spot.page, spot.top))
        for place, spot in enumerate(self._by_top):
            spot.place = place
        self.head = [spot for spot in self.spots if not spot.in_table]
        self.first_page = self.spots[0].page if self.spots else 0
        self.usual_height = statistics.median([spot.height for spot in self.spots] or [1])
        self.owners: dict[Spot, str] = {}  # the party in whose block a line stands

    @functools.cached_property
    def is_in_dollars(self) -> bool:
        found = find_currency(self.sheet.own_text)
        return bool(found and found.codes[0] == "USD")

    def text(self, span: Span) -> str:
        return self.sheet.text[span[0] : span[1]]

    def labelled(self) -> Iterator[tuple[Spot, Label]]:
        return ((spot, label) for spot in self.head for label in spot.labels)

    def value(self, text: str | None, spot: Spot, span: Span, doubt: str | None = None) -> Value:
        self.sheet.use(span)
        return Value(value=text, read_by=self.sheet.read_by(spot.row), evidence=self.sheet.quote(span), doubt=doubt)

    def right(self, spot: Spot) -> Spot | None:
        later = [other for other in self._level(spot) if other.left > spot.left]
        return min(later, key=lambda other: other.left, default=None)

    def left(self, spot: Spot) -> Spot | None:
        earlier = [other for other in self._level(spot) if other.left < spot.left]
        return max(earlier, key=lambda other: other.left, default=None)

    def below(self, spot: Spot, reach: float = 0.95) -> Spot | None:
        """`reach` is the most white space between the two, in lines."""
        near = self._by_top[spot.place + 1 : spot.place + NEAR]
        return next((other for other in near if _is_over(spot, other, reach)), None)

    def above(self, spot: Spot, reach: float = 0.95) -> Spot | None:
        near = self._by_top[max(0, spot.place - NEAR) : spot.place]
        return next((other for other in reversed(near) if _is_over(other, spot, reach)), None)

    def column(self, spot: Spot, most: int, reach: float = 0.95) -> Iterator[Spot]:
        """The lines that follow under this one, short of the table."""
        for _ in range(most):
            under = self.below(spot, reach)
            if under is None or under.in_table:
                return
            yield (spot := under)

    def places(self, spot: Spot, label: Label) -> list[tuple[Spot, Span]]:
        """Where a label's value may stand, the likeliest first."""
        span = spot.after(label)
        if spot.value_start(label) < len(spot.text):
            return [(spot, span)] if span[0] < span[1] else []
        right, below = self.right(spot), self.below(spot, 1.8)
        if right and not right.text.strip(":：#"):
            right = self.right(right)
        owner = below and self.left(below)
        is_heading = owner and owner.lead and owner.lead.roles <= PARTIES | PAPERS
        if owner and owner.is_bare_label and not is_heading and not self.above(owner, 1.8):
            below = None  # it is the value of the label on its own left
        found = [below, right] if right and self._heads_columns(spot, right) else [right, below]
        if label.is_qualified and not label.has_colon:
            found = [self.below(spot) if len(spot.text.split()) > 4 else right]  # a sentence wraps
        return [(other, _without_colon(other)) for other in found if other and not self._is_named(other, label)]

    def _heads_columns(self, label: Spot, right: Spot) -> bool:
        """Whether a label is one of a row of labels, or what stands on its right has a label of its own above it."""
        left, over = self.left(label), self.above(right)
        has_own_label = bool(over and over.lead and over.is_bare_label and over.left > label.right)
        is_in_row = bool(left and left.lead and left.is_bare_label and not left.lead.roles & (PARTIES | PAPERS))
        return has_own_label or is_in_row

    def _is_named(self, spot: Spot, label: Label) -> bool:
        """ "No. 17" beside or under "Invoice" is its value, not another label."""
        is_number = spot.lead and spot.lead.only("number") and label.roles & PAPERS and not spot.is_bare_label
        return spot.is_label and not is_number and not (spot.is_code and label.has("number", "reference"))

    def _level(self, spot: Spot) -> Iterator[Spot]:
        for other in self._by_top[max(0, spot.place - NEAR) : spot.place + NEAR]:
            shared = min(spot.top + spot.height, other.top + other.height) - max(spot.top, other.top)
            if other.page == spot.page and shared > 0.45 * min(spot.height, other.height):
                yield other

    def _spots(self, index: int, row: Row) -> Iterator[Spot]:
        in_table = index in self.sheet.table_rows
        for cell in row.cells if row.in_grid or in_table else self._runs(row):
            for number, line in enumerate(re.finditer(r"[^\n]+", self.sheet.words(cell))):
                start, end = trim(self.sheet.text, cell.start + line.start(), cell.start + line.end())
                top, height = self._extent(row, cell) if row.page else (row.top + number, 1)
                if start < end:
                    text, lexicon = self.sheet.text[start:end], self.words.lexicon
                    yield Spot(start, text, cell.left, cell.right, top, height, row.page or 0, index, in_table, lexicon)

    def _extent(self, row: Row, cell: Cell) -> tuple[float, float]:
        """A cell's own top and height: a title may share its row with small print. Recognised words vary too much."""
        document = self.sheet.document
        first, last = (bisect.bisect_left(document.boxes, (place,)) for place in (cell.start, cell.end))
        if first == last or row.page in document.recognised:
            return row.top, max(row.height, 1)
        box = max(document.boxes[first:last], key=lambda box: box.bottom - box.top)
        return box.top, max(box.bottom - box.top, 1)

    def _runs(self, row: Row) -> list[Cell]:
        """Cells that only a bullet parts are one line, as are a label and its colon, and the letters of a title."""
        runs: list[Cell] = []
        for cell in row.cells:
            before, text = self.sheet.words(runs[-1]) if runs else "", self.sheet.words(cell)
            is_near = bool(runs) and cell.left - runs[-1].right < 3 * row.height
            is_letter = len(text) == 1 and text.isalpha() and len(before.split()[-1] if before else "") == 1
            if runs and (
                text[0] in ":：" or (is_near and (text[0] in _BULLETS or before[-1] in _BULLETS or is_letter))
            ):
                runs[-1] = joined([runs[-1], cell])
            else:
                runs.append(cell)
        return runs


def _apart(spot: Spot) -> list[Spot]:
    """Labels that stand so close that they came as one cell: "Invoice no. Invoice date"."""
    labels = [] if spot.in_table or len(spot.text) > 60 or re.search(r"[\d:：/]", spot.text) else spot.labels
    words = "".join(spot.text[label.start : label.end] for label in labels)
    if len(labels) < 2 or letters(words) != letters(spot.text) or not all(one.has("number", "date") for one in labels):
        return [spot]
    step = (spot.right - spot.left) / len(spot.text)
    return [
        replace(spot, start=spot.start + start, text=spot.text[start:end], left=left, right=left + step * (end - start))
        for start, end, left in ((label.start, label.end, spot.left + step * label.start) for label in labels)
    ]


def _is_over(upper: Spot, lower: Spot, reach: float) -> bool:
    line = min(max(upper.height, lower.height), 16)
    space = (lower.top - upper.top - upper.height) / line
    is_lower = lower.top - upper.top > 0.55 * min(upper.height, lower.height)
    overlaps = min(upper.right, lower.right) > max(upper.left, lower.left)
    return upper.page == lower.page and is_lower and space <= reach and overlaps


def _without_colon(spot: Spot) -> Span:
    end = spot.span[1]
    return end - len(spot.text.lstrip(":： ")), end
