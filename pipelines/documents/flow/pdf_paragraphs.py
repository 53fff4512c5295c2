"""Joins lines into paragraphs, across columns and pages."""

import bisect
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from pipelines.documents.flow.paragraphs import BULLET, Paragraph, raised
from pipelines.documents.flow.pdf_hyphens import Habits, joint
from pipelines.documents.flow.pdf_page import (
    BOLD,
    ITALIC,
    LABEL,
    NOTE,
    ROMAN,
    UNSPACED,
    UNSURE,
    UNSURE_STYLE,
    Area,
    Piece,
)
from pipelines.documents.model import Block, Stretch

LONGEST_HEADING = 120
_BULLET = re.compile("[•◦▪●◆‣⁃➢➤►]|[\\ue000-\\uf8ff](?: |$)|\\uf0b7")  # private use: from a symbol font
_STYLES = {BOLD: "bold", ITALIC: "italic", BOLD | ITALIC: "bold; italic"}


class Line(NamedTuple):
    piece: Piece
    area: Area


def grouped(areas: Sequence[Area]) -> list[list[Line]]:
    """The lines of each paragraph."""
    leading = _leading(areas)
    groups: list[list[Line]] = []
    for area in areas:
        for piece in area.lines:
            line = Line(piece, area)
            if groups and _continues(groups[-1], line, leading):
                groups[-1].append(line)
            else:
                groups.append([line])
    return groups


def paragraph_of(lines: Sequence[Line], habits: Habits, body_size: float) -> Paragraph:
    first = lines[0]
    parts, marks, turns, page = [first.piece.text], bytearray(first.piece.marks), [], first.area.page
    for above, below in pairwise(lines):
        dropped, between = joint(above.piece, below.piece, habits)
        if dropped:
            parts[-1] = parts[-1][:-dropped]
            del marks[-dropped:]
        marks += bytes([above.piece.marks[-1] & below.piece.marks[0] & (BOLD | ITALIC)]) * len(between)
        turns += [len(marks)] * (below.area.page - page)
        page = max(page, below.area.page)
        parts += [between, below.piece.text]
        marks += below.piece.marks
    text = "".join(parts).replace("\xad", "-")  # where it is drawn, it shows as a hyphen
    if _has_bullet(first.piece):
        text = BULLET + text[1:]
    notes = tuple(Stretch(start, end, "note") for start, end, _ in _stretches(marks, NOTE))
    for start, end, _ in notes:
        text = text[:start] + raised(text[start:end]) + text[end:]
    styles = tuple(Stretch(start, end, _STYLES[mark]) for start, end, mark in _stretches(marks, BOLD | ITALIC))
    styles += tuple(Stretch(start, end, UNSURE_STYLE) for start, end, _ in _stretches(marks, UNSURE))
    is_heading = not first.area.cell and _is_heading(text, marks, first.piece.size / body_size)
    block = Block(is_heading=is_heading, cell=first.area.cell, page=first.area.page, turns=tuple(turns))
    return Paragraph(text, block._replace(styles=styles, counters=notes))


def _stretches(marks: bytearray, wanted: int) -> Iterator[tuple[int, int, int]]:
    start = 0
    for mark, run in groupby(marks, wanted.__and__):
        end = start + len(list(run))
        if mark:
            yield start, end, mark
        start = end


def _is_heading(text: str, marks: bytearray, scale: float) -> bool:
    if len(text) > LONGEST_HEADING or text[-1] in ",;，；" or not any(map(str.isalpha, text)):
        return False
    start = len(_label(text))
    return scale > 1.15 or all(
        mark & BOLD for letter, mark in zip(text[start:], marks[start:], strict=True) if letter.isalpha()
    )


def _has_bullet(line: Piece) -> bool:
    return bool(_BULLET.match(line.text) or (line.hangs_at and line.text[:2] in ("o ", "· ", "✓ ")))


def _label(text: str) -> str:
    found = LABEL.match(text)
    after = text[found.end() : found.end() + 1] if found else ""
    return found[0] if found and (after in " " or UNSPACED.search(found[0] + after)) else ""


def _leading(areas: Sequence[Area]) -> dict[float, float]:
    """For each size of type, the usual step from a line to the next within a sentence."""
    steps: defaultdict[float, Counter[float]] = defaultdict(Counter)
    for area in areas:
        for one, two in pairwise(area.lines):
            if one.size == two.size and _is_full(Line(one, area), two) and not one.has_stopped:
                steps[one.size][round(two.base - one.base, 1)] += not _label(two.text)
    return {size: step for size, counts in steps.items() for step, count in counts.most_common(1) if count > 1}


def _is_full(line: Line, below: Piece, slack: float = 0.6) -> bool:
    """Whether the next line's first word had no room on this one."""
    piece, area = line
    room = area.right - piece.right + (piece.left - area.left if _are_centred(piece, below) else 0)
    return room < below.first_word + slack * below.size


def _are_centred(one: Piece, two: Piece) -> bool:
    return abs(one.left - two.left) > 2 and abs(one.left + one.right - two.left - two.right) < 0.4 * one.size


def _continues(group: list[Line], line: Line, leading: dict[float, float]) -> bool:
    (above, area), below = group[-1], line.piece
    if abs(above.size - below.size) > 0.12 * above.size:
        return False
    if _has_bullet(below) or _hangs(group, line):
        return False
    has_stopped = above.has_stopped
    is_full = _is_full(group[-1], below, 0.6 if has_stopped else 1.5)
    is_mid_sentence = not has_stopped and below.text[0].islower() and not _label(below.text)
    is_same_page = area.page == line.area.page
    if area.cell != line.area.cell:
        # The rest of a cell may stand alone on the next page, where nothing shows a table.
        return not is_same_page and not line.area.cell and is_full and is_mid_sentence
    step = below.base - above.base if is_same_page else 0
    if area.cell and is_same_page and -10 * above.size < step <= 0:  # the next cell of a table within the cell
        return False
    if step > 1.12 * leading.get(above.size, 1.4 * above.size) + 0.5:
        return is_full and is_mid_sentence and step < 2.6 * above.size
    # A paragraph may be set narrower than its column.
    is_long = above.right - above.left > max(0.7 * (area.right - area.left), 20 * above.size)
    if is_mid_sentence:
        return is_full or is_long or above.right - above.left > max(0.8 * (below.right - below.left), 8 * above.size)
    if not (is_full or (is_long and above.text.rsplit(" ", 1)[-1].islower() and not has_stopped)):
        return False
    if _label(below.text) and _opens_item(group, line, has_stopped):
        return False
    return _is_in_line(group, line, has_stopped) and not _ends_heading(group, below)


def _hangs(group: list[Line], line: Line) -> bool:
    """A number and a tab open a paragraph. In a justified line, a wide space looks like a tab."""
    is_within = len(group) > 1 and not group[-1].piece.has_stopped and abs(_shift(group[-1], line)) < 0.3
    return bool(line.piece.hangs_at and _label(line.piece.text)) and not (is_within and _is_full(group[-1], line.piece))


def _shift(above: Line, below: Line) -> float:
    """How far to the right the second line starts, each measured in its own column."""
    is_same_column = above.area.left < below.area.right and below.area.left < above.area.right
    moved = 0 if is_same_column and above.area.page == below.area.page else below.area.left - above.area.left
    return (below.piece.left - above.piece.left - moved) / below.piece.size


def _opens_item(group: list[Line], line: Line, has_stopped: bool) -> bool:
    """A line may well start with "(b)" or "8.2" in the middle of a paragraph."""
    label = _label(line.piece.text)
    if not has_stopped:
        return (
            len(group) == 1 and abs(_shift(group[0], line)) < 0.3 and _kind(label) == _kind(_label(group[0].piece.text))
        )
    is_lettered = label.strip("()").isalpha() and label[-1] == ")"
    return not (is_lettered and (_follows_on(group, label) or _goes_on(line, label)))


def _goes_on(line: Line, label: str) -> bool:
    """Whether a list's first item has the second after it within a line."""
    second = {"(a)": " (b)", "(i)": " (ii)"}.get(label, "\n")
    lines = line.area.lines
    at = bisect.bisect_left(lines, line.piece.base, key=lambda piece: piece.base)
    near = takewhile(lambda piece: not _label(piece.text), lines[at + 1 : at + 6])
    return any(second in piece.text for piece in (line.piece, *near))


def _follows_on(group: list[Line], label: str) -> bool:
    """Whether the item before this one stands inside the paragraph's last lines."""
    letters = label.strip("()")
    before = [chr(ord(letters[0]) - 1)] + [one for one, two in pairwise(ROMAN) if two == letters]
    text = " ".join(one.piece.text for one in group[-20:])
    return any(f" ({one})" in text for one in before)


def _kind(label: str) -> str:
    return re.sub(r"\d+", "1", re.sub(r"[^\W\d]+", "a", label))


def _is_in_line(group: list[Line], line: Line, has_stopped: bool) -> bool:
    """Only a paragraph's first line has an indent of its own."""
    shift = _shift(group[-1], line)
    if abs(shift) < 0.6 or _are_centred(group[-1].piece, line.piece):
        return True
    if len(group) > 1:
        return not has_stopped and group[-1].area is not line.area
    return not has_stopped or shift < 0 or bool(_label(group[0].piece.text))


def _ends_heading(group: list[Line], below: Piece) -> bool:
    return (
        len(group) == 1
        and all(mark & BOLD for mark in group[0].piece.marks)
        and not any(mark & BOLD for mark in below.marks)
    )
