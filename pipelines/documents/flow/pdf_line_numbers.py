"""Takes the numbers that count a page's lines out of its margins."""

import bisect
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pipelines.documents.flow.pdf_page import Page, Piece, rows_of
from pipelines.documents.model import Aside

EDGE = 0.1  # of the page's height: a head or foot may reach over the numbers


def take_line_numbers(pages: Sequence[Page]) -> list[Aside]:
    found = [(page, column) for page in pages for column in _in_margins(page)]
    sure = {round(column[-1].right / 10) for page, column in found if _counts_lines(page, column)}
    numbers = set[int]()
    for page, column in found:
        # A last page may have too few lines to tell by itself.
        if {round(column[-1].right / 10) + off for off in (-1, 0, 1)} & sure:
            gone = {piece.order for piece in column}
            page.pieces = [piece for piece in page.pieces if piece.order not in gone]
            numbers.update(int(piece.text) for piece in column)
    return [Aside("line number", " ".join(map(str, sorted(numbers))))] if numbers else []


def _is_number(piece: Piece) -> bool:
    return piece.text.isdecimal() and len(piece.text) < 6


def _in_margins(page: Page) -> Iterator[list[Piece]]:
    words = [piece for piece in page.pieces if not _is_number(piece) and EDGE < piece.base / page.height < 1 - EDGE]
    numbers = sorted(filter(_is_number, page.pieces), key=lambda piece: piece.base)
    left = min((piece.left for piece in words), default=page.width / 5)
    right = max((piece.right for piece in words), default=page.width)
    for column in ([one for one in numbers if one.right < left], [one for one in numbers if one.left > right]):
        if column:
            middle = column[len(column) // 2]
            yield [piece for piece in column if abs(piece.right - middle.right) < 2 * middle.size]


def _counts_lines(page: Page, column: list[Piece]) -> bool:
    """Clause numbers skip the lines that wrap, and a table's first column stands beside other cells."""
    steps = [int(two.text) - int(one.text) for one, two in pairwise(column)]
    step = max(set(steps), key=steps.count, default=0)
    if step not in (1, 2, 3, 5, 10) or len(column) < (5 if step == 1 else 2) or steps.count(step) < 0.8 * len(steps):
        return False
    own = set(column)
    rows = rows_of(piece for piece in page.pieces if piece not in own)
    bases = [row[0].base for row in rows]
    places = [bisect.bisect(bases, piece.base + piece.size / 2) for piece in column]
    beside = rows[max(places[0] - 1, 0) : places[-1]]
    distances = [two.base - one.base for one, two in pairwise(column)]
    if step == 1 and len(column) > 19 and max(distances) - min(distances) < 1 and len(beside) != len(column):
        return True  # ruled paper for pleadings, whatever is typed on it
    is_in_step = sum(step / 3 - 1 < two - one <= step for one, two in pairwise(places)) >= 0.9 * len(steps)
    is_table = sum(len(row) > 1 for row in beside) > 0.7 * len(beside)
    wraps = any(two[0].text[0].islower() or not two[0].text.isascii() for _, two in pairwise(beside))
    is_far_out = not 0.09 < column[-1].left / page.width < 0.91
    return is_in_step and not is_table and len(beside) >= step and (wraps or (is_far_out and len(column) > 9))
