"""Recognised pages of a contract, as the pieces that a PDF with text gives, and what must be said about them."""

from collections.abc import Iterator

from pipelines.documents.flow.pdf_page import UNSPACED, UNSURE, UNSURE_STYLE, Page, Piece, is_label, rows_of
from pipelines.documents.model import Document, pages_named
from pipelines.documents.ocr.scan import Scan, ScanWord
from pipelines.documents.pdf_layout import Rectangle

# Gaps, as shares of the type's size. Justified lines have wide spaces.
WIDE_GAP = 1.4
LABEL_GAP = 0.6
COLUMN_LINES = 6
NAMED_WORDS = 5


def page_of(scan: Scan, number: int) -> Page:
    walls = [wall._replace(left=(x := (wall.left + wall.right) / 2), right=x) for wall in scan.walls]
    rules = [rule._replace(top=rule.middle, bottom=rule.middle) for rule in scan.rules]
    pieces = [piece for row in rows_of(map(_piece, scan.words)) for piece in _joined(row, walls)]
    pieces = [piece._replace(order=order) for order, piece in enumerate(_as_written(pieces))]
    return Page(number, scan.width, scan.height, pieces, rules, walls, stamps=[stamp.text for stamp in scan.stamps])


def with_unsure(document: Document, recognised: list[int]) -> Document:
    """Doubt travels through the joining of lines as a style. Here it is taken off again, and named."""
    unsure = [
        (block.start + start, block.start + end)
        for block in document.blocks
        for start, end, style in block.styles
        if style == UNSURE_STYLE
    ]
    blocks = [
        block._replace(styles=tuple(style for style in block.styles if style.value != UNSURE_STYLE))
        for block in document.blocks
    ]
    unread = document.unread + ([_unsure_words(document, unsure)] if unsure else [])
    return document.model_copy(update={"blocks": blocks, "recognised": recognised, "unsure": unsure, "unread": unread})


def _unsure_words(document: Document, unsure: list[tuple[int, int]]) -> str:
    words = list(dict.fromkeys(_word_at(document.text, *span) for span in unsure))
    # A wrong figure costs more than a wrong letter.
    named = sorted(words, key=lambda word: not any(map(str.isdigit, word)))[:NAMED_WORDS]
    more = f" and {len(words) - len(named):,} more" if words[NAMED_WORDS:] else ""
    pages = pages_named(document.page_at(start) or 1 for start, _ in unsure)
    listed = ", ".join(f"“{word}”" for word in named)
    return f"Text recognition was not sure of some words on {pages}: {listed}{more}. Check them against the scan."


def _word_at(text: str, start: int, end: int) -> str:
    before, after = text[max(start - 12, 0) : start], text[end : end + 12]
    return f"{before}.".split()[-1][:-1] + text[start:end] + f".{after}".split()[0][1:]


def _piece(word: ScanWord) -> Piece:
    marks = bytes(UNSURE * (at in word.unsure) for at in range(len(word.text)))
    first_word = word.size if UNSPACED.match(word.text) else word.right - word.left
    return Piece(word.text, marks, word.left, word.right, word.base, word.size, 0, first_word)


def _joined(row: list[Piece], walls: list[Rectangle]) -> Iterator[Piece]:
    crossed = [wall.left for wall in walls if wall.top < row[0].base - 2 < wall.bottom]
    base, piece = max(row, key=lambda word: len(word.text)).base, row[0]
    for word in row[1:]:
        gap = (word.left - piece.right) / max(piece.size, word.size)
        if gap > (LABEL_GAP if is_label(piece) else WIDE_GAP) or any(
            piece.right - 1 < x < word.left + 1 for x in crossed
        ):
            yield piece._replace(base=base)
            piece = word
            continue
        space = "" if UNSPACED.search(piece.text[-1] + word.text[0]) and gap < LABEL_GAP else " "
        text, marks = piece.text + space + word.text, piece.marks + bytes(len(space)) + word.marks
        size = word.size if len(word.text) > len(piece.text) else piece.size
        piece = piece._replace(text=text, marks=marks, right=word.right, size=size)
    yield piece._replace(base=base)


def _as_written(pieces: list[Piece]) -> list[Piece]:
    """Row by row; but two columns of running text one after the other, as a word processor would write them."""
    if not pieces:
        return []
    left, right = min(piece.left for piece in pieces), max(piece.right for piece in pieces)
    middle, ordered, run = (left + right) / 2, list[Piece](), list[Piece]()
    for piece in [*pieces, None]:
        if piece and not piece.left < middle < piece.right:
            run.append(piece)
            continue
        columns = [[one for one in run if (one.left >= middle) == is_right] for is_right in (False, True)]
        full = (sum(one.right - one.left > 0.35 * (right - left) for one in column) for column in columns)
        ordered += (columns[0] + columns[1] if min(full) >= COLUMN_LINES else run) + ([piece] if piece else [])
        run = []
    return ordered
