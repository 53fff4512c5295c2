"""A band's paragraphs as they read on the screen, and as they are copied."""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pipelines.contracts.redline.marked import NEW, OLD, Line, Marked, Piece
from pipelines.documents.model import OBJECT, Block, Document
from pipelines.language.words import tr
from ui.parts.text_view import qt_length
from ui.redline.bands import Bands
from ui.redline.phrases import captioned

BOTH = 2  # the column of the single redline, beside OLD and NEW
THIN_SPACE = "\u2009"
GONE, COME = ("deleted", "moved from"), ("inserted", "moved to")
# Qt draws these as boxes, or lets them turn the rest of the line round. One space each keeps the offsets.
_UNDRAWN = re.compile("[\x00-\x08\x0b-\x1f\x85\u2029\u202a-\u202e\u2066-\u2069\ufdd0\ufdd1]")


class Stretch(NamedTuple):
    """Some characters of one version."""

    side: int
    start: int
    end: int


class Run(NamedTuple):
    """`at` and `end` count UTF-16 units of the paragraph as shown, as Qt does."""

    at: int
    end: int
    text: str
    piece: Piece
    is_renumbered: bool = False


class Paragraph(NamedTuple):
    block: Block
    side: int
    runs: list[Run]

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    def stretches(self, side: int, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Where some of a version's characters are shown."""
        for run in self.runs:
            piece = run.piece
            left, right = max(start - piece.start, 0), min(end - piece.start, len(piece.text))
            if piece.side != side or left >= right:
                continue
            if piece.text == OBJECT:
                yield run.at, run.end
            else:
                yield run.at + qt_length(run.text[:left]), run.at + qt_length(run.text[:right])


def paragraphs(bands: Bands, band: int, column: int) -> list[Paragraph]:
    marked = bands.marked
    if column == BOTH:
        lines = [line for row in bands.rows(band) for line in marked.merged(row)]
    else:
        lines = [line for row in bands.rows(band) for line in marked.side(row, column)]
    return [_paragraph(marked, line) for line in lines if line.pieces]


def object_words(document: Document, offset: int) -> str:
    block = document.blocks[document.block_at(offset)]
    kinds = (item.value.partition(":")[0] for item in block.objects if item.start <= offset - block.start < item.end)
    return f"[{tr(next(kinds, 'object'), 'object')}]"


def readable(document: Document, start: int, end: int) -> str:
    """The text with each picture named."""
    return re.sub(OBJECT, lambda found: object_words(document, start + found.start()), document.text[start:end])


def cut(paragraph: Paragraph, start: int, end: int | None) -> list[Run]:
    """The runs between two of Qt's positions. No end means all the rest."""
    kept = []
    for run in paragraph.runs:
        left, right = max(start, run.at), run.end if end is None else min(end, run.end)
        if left < right:
            first, last = (_letters(run.text, at - run.at) for at in (left, right))
            piece = run.piece
            if piece.text != OBJECT:
                piece = piece._replace(text=piece.text[first:last], start=piece.start + first)
            kept.append(run._replace(at=left, end=right, text=run.text[first:last], piece=piece))
    return kept


def as_text(lines: Sequence[Sequence[Run]], is_redline: bool) -> str:
    """Plain text has no striking through, and "30" and "45" must not be pasted as "3045"."""
    lines = [[run for run in line if run.piece.text] for line in lines]
    if is_redline and any(run.piece.kind not in GONE for line in lines for run in line):
        lines = [[run for run in line if run.piece.kind not in GONE] for line in lines]
    return "\n".join("".join(run.text for run in line) for line in lines if line).replace("\u2028", "\n")


def as_speech(runs: Sequence[Run]) -> str:
    """For a screen reader, which is not told of striking through and underlining."""
    parts = []
    for kind, group in groupby((run for run in runs if run.piece.text), lambda run: run.piece.kind):
        words = "".join(run.text for run in group)
        parts.append(f"[{captioned(tr(kind, 'speech'), words)}]" if kind in (*GONE, *COME) else words)
    return " ".join("".join(parts).split())


def as_html(lines: Sequence[Sequence[Run]]) -> str:
    """For pasting the marks into an e-mail or into Word."""
    return "".join(f"<p>{''.join(map(_run_html, line))}</p>" for line in lines if line)


def _letters(text: str, units: int) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")[: 2 * units].decode("utf-16-le", "ignore"))


def _run_html(run: Run) -> str:
    words = html.escape(run.text).replace("\u2028", "<br>")
    if run.piece.kind in GONE:
        return f'<s style="color:#b3261e">{words}</s>'
    return f'<u style="color:#136c37">{words}</u>' if run.piece.kind in COME else words


def _paragraph(marked: Marked, line: Line) -> Paragraph:
    side = NEW if any(piece.side == NEW for piece in line.pieces) else OLD
    runs: list[Run] = []
    for piece in (part for whole in line.pieces for part in _apart(whole)):
        if piece.text == OBJECT:
            text = object_words(marked.documents[piece.side], piece.start)
        else:
            text = _UNDRAWN.sub(" ", piece.text).replace("\n", "\u2028")
        gap = line.block.start + line.block.label - piece.start
        if line.block.label and piece.side == side and gap >= 0 and text[gap : gap + 1] == " ":
            text = f"{text[:gap]}\t{text[gap + 1 :]}"  # the words hang beside their number
        at = runs[-1].end if runs else 0
        if runs and runs[-1].piece.kind in GONE and piece.kind in COME:  # or "3.3" and "3.4" would read as "3.33.4"
            runs.append(Run(at, at + 1, THIN_SPACE, Piece("", "same", None, "", piece.side, piece.start)))
            at += 1
        change = None if piece.change is None else marked.changes[piece.change]
        is_number = piece.side == side and gap >= len(piece.text)
        is_renumbered = change is not None and (change.type == "renumber" or (change.type == "move" and is_number))
        runs.append(Run(at, at + qt_length(text), text, piece, is_renumbered))
    return Paragraph(line.block, side, runs)


def _apart(piece: Piece) -> Iterator[Piece]:
    for found in re.finditer(f"{OBJECT}|[^{OBJECT}]+", piece.text):
        yield piece._replace(text=found[0], start=piece.start + found.start())
