"""A document as read: its whole text, and where each piece of it stood.

An order becomes rows of cells, and a contract becomes blocks of running text.
"""

import bisect
import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NamedTuple

from pydantic import BaseModel

from pipelines.errors import InputError

RECOGNISED = "read by text recognition"  # Health knows a scan by these words in a stored notice

MOST_CHARACTERS = 10_000_000
MOST_LINES = 100_000
MOST_COLUMNS = 1_000
MOST_LEVELS = 256  # of XML and HTML, where libxml2 stops, and of the parts of a mail
STRUCK_THROUGH = "Some words are struck through. They were read as if they still stood: check them."
LARGE_PICTURE_UNREAD = "A large picture was not read. Look at it yourself."
ATTACHMENT_UNREAD = "The attachment “{}” was not read. If it is the order, save it and open it."
PASSWORD_PROTECTED = "it is protected by a password. Save a copy without the password."
TOO_MANY_LINES = f"it has more than {MOST_LINES:,} lines. Split it into smaller files."
TOO_DEEP = f"its parts lie more than {MOST_LEVELS} levels deep inside each other. Save it again in a plainer layout."
LOGO_BYTES = 30_000  # a smaller picture is taken for a logo
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # how .doc, .xls and encrypted Office files begin
GridCell = tuple[str, int, int, bool]  # its text, first column, width in columns, and whether it is a typed number
Part = Literal["header", "body", "text box", "footnote", "endnote", "footer", "comment"]
OBJECT = "\ufffc"  # stands in the text for a picture, an embedded object or a page without text
PAGE_NUMBER = "#"  # stands in a header or footer for the number, which differs from page to page
# How PNG, JPEG, TIFF, WebP and BMP files begin.
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|II[*+]\0|MM\0[*+]|RIFF.{4}WEBP|BM.{12}[\x0c-\x7c]\0\0\0", re.DOTALL)
_UNSEEN = re.compile("[\xad\x1a\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_CONTROLS = re.compile(rb"[\0-\x08\x0e-\x1f]")
_HALF_PAIR = re.compile("[\ud800-\udfff]")  # what a decoder leaves of bytes that it cannot read. No file can hold it.


class Cell(NamedTuple):
    start: int
    end: int
    left: float  # in points, characters or columns: comparable only within one table
    right: float
    typed: bool = False  # a spreadsheet's own number, so its point is a decimal point


class Row(NamedTuple):
    cells: list[Cell]
    in_grid: bool  # the file itself says where its cells are
    top: float  # in lines of text, or in points on a PDF's page
    height: float = 1
    page: int | None = None
    quoted: bool = False  # part of an e-mail's earlier correspondence


class Box(NamedTuple):
    """A word on a page, in points from the top left."""

    start: int
    end: int
    page: int
    left: float
    top: float
    right: float
    bottom: float


class Stretch(NamedTuple):
    """Some of a block's characters, counted from the block's start."""

    start: int
    end: int
    value: str


class Block(NamedTuple):
    """A paragraph. The history stores these as lists, so new fields go last."""

    start: int = 0
    end: int = 0
    part: Part = "body"
    label: int = 0  # the length of the number or bullet that opens it
    level: int = 0  # its clause's depth in the outline, from 1
    clause: str = ""  # as a lawyer cites it: "8.2(a)"
    is_heading: bool = False
    cell: tuple[int, int, int] | None = None  # table, row and column
    page: int | None = None
    turns: tuple[int, ...] = ()  # where in it the next pages begin
    name: str = ""  # outside the body: "Footnote 3"
    layout: str = ""  # its paragraph format, as phrases joined by "; "
    styles: tuple[Stretch, ...] = ()  # its character formats, likewise: "bold; 11 pt"
    counters: tuple[Stretch, ...] = ()  # numbers that a program keeps up: "note" or "page"
    objects: tuple[Stretch, ...] = ()  # each OBJECT in it, as its kind, a colon and a digest of its content


class Aside(NamedTuple):
    """Text that a page carries but that is no part of the wording. A page's number in it is PAGE_NUMBER."""

    kind: Literal["header", "footer", "page number", "line number", "watermark"]
    text: str


class Revision(NamedTuple):
    """A tracked change that a Word file came with."""

    kind: Literal["inserted", "deleted", "formatted"]
    author: str
    date: str
    text: str


class Node(NamedTuple):
    """An element of an XML file that has text of its own, which stands at `start` in the document's text."""

    start: int
    end: int
    path: str  # local names from the root, each with its place among its like: "Invoice/InvoiceLine[2]/ID"
    attributes: dict[str, tuple[int, int]] = {}  # where each one's value stands


class Document(BaseModel):
    name: str = ""
    sha256: str = ""
    format: str = ""
    text: str
    rows: list[Row]
    unread: list[str] = []
    boxes: list[Box] = []
    pages: list[tuple[float, float]] = []  # width and height
    blocks: list[Block] = []
    aside: list[Aside] = []
    revisions: list[Revision] = []
    nodes: list[Node] = []  # of an XML file, or of the XML inside a PDF
    recognised: list[int] = []  # the pages whose text came from OCR
    unsure: list[tuple[int, int]] = []  # the characters that OCR was not sure of, in order

    @property
    def is_paged(self) -> bool:
        """A PDF or a picture: its text was read off pages."""
        return self.format in ("pdf", "picture")

    def words(self, cell: Cell) -> str:
        return self.text[cell.start : cell.end]

    def block_at(self, offset: int) -> int:
        """The index of the block that holds this offset, or that ends before it."""
        return max(bisect.bisect_right(self.blocks, offset, key=lambda block: block.start) - 1, 0)

    def page_at(self, offset: int) -> int | None:
        if self.blocks:
            block = self.blocks[self.block_at(offset)]
            return block.page and block.page + bisect.bisect_right(block.turns, offset - block.start)
        index = bisect.bisect_right(self.rows, offset, key=lambda row: row.cells[0].start) - 1
        return self.rows[index].page if index >= 0 else None


class Builder:
    """Collects text and rows so that their offsets agree."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.unread: list[str] = []
        self.length = 0
        self.line = 0
        self._parts: list[str] = []

    def write(self, text: str) -> int:
        """Append text, and return the offset at which it starts."""
        start, self.length = self.length, self.length + len(text)
        if self.length > MOST_CHARACTERS:
            raise InputError(f"it holds more than {MOST_CHARACTERS:,} characters. Split it into smaller files.")
        self._parts.append(text)
        self.line += text.count("\n")
        if len(self.rows) > MOST_LINES:
            raise InputError(TOO_MANY_LINES)
        return start

    def grid_row(self, cells: Iterable[GridCell], quoted: bool = False) -> None:
        kept: list[Cell] = []
        top, column_written = self.line, 0
        for raw, column, width, typed in cells:
            if text := "\n".join(visible(raw).strip().splitlines()):
                self.write("\t" * (column - column_written))
                start, column_written = self.write(text), column
                kept.append(Cell(start, self.length, column, column + width, typed))
        self.write("\n")
        if kept:
            self.rows.append(Row(kept, True, top, self.line - top, quoted=quoted))

    def finish(self) -> Document:
        if any(len(row.cells) > MOST_COLUMNS for row in self.rows):
            raise InputError(f"a row has more than {MOST_COLUMNS:,} cells. Leave out the columns that are not needed.")
        text, *unread = (_HALF_PAIR.sub("\ufffd", words) for words in ("".join(self._parts), *self.unread))
        return Document(text=text, rows=self.rows, unread=list(dict.fromkeys(unread)))


def is_picture(data: bytes) -> bool:
    return bool(_PICTURE.match(data))


def utf8_text(data: bytes) -> str | None:
    """None if its encoding has to be detected. UTF-16 and binary files give themselves away by control characters."""
    try:
        return None if _CONTROLS.search(data) else data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return None


def visible(text: str) -> str:
    """Without the marks that copying leaves inside words and figures, and with each accent joined to its letter."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text).replace("\xa0", " "))


def pages_named(pages: Iterable[int]) -> str:
    """For a message: "page 2", or "pages 1 to 3, 7"."""
    numbers = sorted(set(pages))
    runs = [[page for _, page in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    listed = ", ".join(f"{run[0]} to {run[-1]}" if run[2:] else ", ".join(map(str, run)) for run in runs)
    return f"page{'s' * (len(numbers) > 1)} {listed}"


def recognition_notices(document: Document) -> list[str]:
    """What a run says of a scan, however sure its reading was."""
    said = f"{document.name} was {RECOGNISED} on {pages_named(document.recognised)}, which can misread."
    return [f"{said} Check what matters against the scan."] if document.recognised else []


def objects_named(text: str) -> str:
    """For a table or a message, where the sign that stands for one would mean nothing."""
    return text.replace(OBJECT, "[picture or object]")
