"""What a PDF's page holds, and how its pieces of text make lines. Places are in points from the top left."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pipelines.documents.pdf_layout import Rectangle

BOLD, ITALIC, RAISED, NOTE, UNSURE = 1, 2, 4, 8, 16
UNSURE_STYLE = "unsure"
# Scripts that put no space between words: Thai to Khmer, Chinese and Japanese.
UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\uff00-\uff9f]")
_COUNT = r"(?:\d{1,3}|[a-zA-Zа-яα-ω]|[ivxlc]{2,6}|[IVXLC]{2,6}|aa|bb|cc|[一二三四五六七八九十百]{1,4})"
# Only a hint at the layout: the outline decides what is a clause number.
LABEL = re.compile(
    rf"[•◦▪■●○·*–☐☒□①-⑳-]|[A-Z]?\d{{0,3}}(?:\.\d{{1,3}})+\.?|[(（\[]?{_COUNT}[)）\]]\.?|{_COUNT}[.、．]"
    r"|[(\[] ?[xX]? ?[)\]]|§ ?\d+\w?|第.{1,6}?[条章节條]"
)
ROMAN = [
    tens + ones for tens in ("", "x", "xx") for ones in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
]
_STOP = re.compile(r"(?:[.:;!?。：；！？][\"”’»)）\]]*|[;,] (?:and|or|und|oder|et|ou))$")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")


class Piece(NamedTuple):
    """Words on one baseline with no wide gap among them. A whole line is a piece too."""

    text: str
    marks: bytes  # for each character: BOLD, ITALIC, RAISED, NOTE and UNSURE
    left: float
    right: float
    base: float
    size: float
    order: int  # its place in the file, which is most often the order of writing
    first_word: float  # the width that the line above would have needed to hold it
    ends_in_space: bool = False
    hangs_at: float | None = None  # where the words begin, after a number and a tab

    @property
    def top(self) -> float:
        return self.base - 0.7 * self.size

    @property
    def bottom(self) -> float:
        return self.base + 0.15 * self.size

    @property
    def has_stopped(self) -> bool:
        """Whether it ends as a sentence or a list's item does."""
        return bool(_STOP.search(self.text[-8:]))


class Picture(NamedTuple):
    box: Rectangle
    digest: str


@dataclass
class Page:
    number: int
    width: float
    height: float
    pieces: list[Piece]
    rules: list[Rectangle] = field(default_factory=list)  # drawn across
    walls: list[Rectangle] = field(default_factory=list)  # drawn upright
    pictures: list[Picture] = field(default_factory=list)
    stamps: list[str] = field(default_factory=list)
    digest: str = ""  # of how it looks, if it has no text
    is_written_by_cell: bool = False  # the file is seen to finish a cell or column before it starts the next


class Area(NamedTuple):
    """Lines that are read straight down: a column, a cell, or a stretch of the page's whole width."""

    lines: list[Piece]
    page: int
    left: float
    right: float
    cell: tuple[int, int, int] | None = None


def is_label(piece: Piece) -> bool:
    text = piece.text
    return len(text) == 1 or (len(text) < 4 and text.isdigit()) or bool(LABEL.fullmatch(text))


def usual_size(pieces: Iterable[Piece]) -> float:
    sizes = Counter[float]()
    for piece in pieces:
        sizes[piece.size] += len(piece.text)
    return max(sizes, key=sizes.__getitem__, default=10.0)


def rows_of(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """The pieces of each line, from the top and from the left."""
    rows: list[list[Piece]] = []
    main: Piece | None = None
    for piece in sorted(pieces, key=lambda piece: piece.base):
        if main and piece.base - main.base < 0.5 * min(max(main.size, piece.size), 1.5 * min(main.size, piece.size)):
            rows[-1].append(piece)
            main = piece if piece.size > main.size else main
        else:
            rows.append([main := piece])
    return [sorted(row, key=lambda piece: piece.left) for row in rows]


def lines_of(pieces: Iterable[Piece]) -> list[Piece]:
    return [line_of(row) for row in rows_of(pieces)]


def line_of(row: Sequence[Piece]) -> Piece:
    if len(row) == 1:
        return row[0]
    main = max(row, key=lambda piece: (not is_label(piece), len(piece.text)))
    text, marks, last = "", b"", None
    for piece in row[::-1] if _RIGHT_TO_LEFT.search(main.text) else row:
        if last and piece.text == last.text and abs(piece.left - last.left) < 1:
            continue  # printed twice to look bold
        gap = max(piece.left - last.right, last.left - piece.right) if last else 0
        if last and (last.ends_in_space or abs(gap) > 0.13 * main.size):
            text, marks = text + " ", marks + bytes([marks[-1] & piece.marks[0] & ~RAISED])
        lift = RAISED if is_raised(piece.base, piece.size, main.base, main.size) else 0
        text, marks, last = text + piece.text, marks + bytes(mark | lift for mark in piece.marks), piece
    return main._replace(
        text=text,
        marks=marks,
        left=row[0].left,
        right=max(piece.right for piece in row),
        first_word=row[0].first_word,
        ends_in_space=row[-1].ends_in_space,
        hangs_at=row[1].left if is_label(row[0]) else None,
    )


def is_raised(base: float, size: float, line_base: float, line_size: float) -> bool:
    return size < 0.9 * line_size and line_base - base > 0.15 * line_size
