"""Takes the footnotes off the pages, and marks the raised numbers that call them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipelines.documents.flow.pdf_page import NOTE, RAISED, Area, Page, Piece, lines_of, rows_of
from pipelines.documents.model import Part
from pipelines.documents.pdf_layout import Rectangle

_RAISED_RUN = re.compile(b"[%s]+" % re.escape(bytes(mark for mark in range(16) if mark & RAISED)))
_NUMBER = re.compile(r"\d{1,3}|[*†‡]+|[ivxl]{1,6}|[a-z]")
_OPENING = re.compile(rf"({_NUMBER.pattern})(?:[.)]? |(?<=[\d*†‡])(?=[^\W\d]))")
_UNIT = re.compile(r"(?<![^\W\d])(?:[ckmd]?m|ft|in|yd|mi)$")


class Note(NamedTuple):
    part: Part
    number: str
    areas: list[Area]


def take_notes(pages: Sequence[Page], body_size: float) -> list[Note]:
    notes: list[Note] = []
    waiting: dict[str, tuple[Page, int]] = {}  # the calls that no note has answered yet
    answered = set[tuple[int, str]]()
    for page in pages:
        waiting |= {call: (page, piece.order) for piece in page.pieces for call, _ in _calls(piece)}
        is_open = bool(notes) and notes[-1].areas[-1].page == page.number - 1
        while foot := _foot(page, waiting, body_size, is_open):
            gone = {piece.order for piece in foot}
            page.pieces = [piece for piece in page.pieces if piece.order not in gone]
            right = max(piece.right for piece in foot + page.pieces if piece.left < max(one.right for one in foot))
            area = Area([], page.number, min(piece.left for piece in foot), right)
            for line in lines_of(foot):
                number, rest = _opening(line)
                if number in waiting:
                    caller = waiting.pop(number)[0].number
                    answered.add((caller, number))
                    is_late = caller < page.number - 1 or set(number) <= set("ivx")
                    notes.append(Note("endnote" if is_late else "footnote", number, []))
                    line = rest
                if not notes[-1].areas or notes[-1].areas[-1].page != page.number:
                    notes[-1].areas.append(area._replace(lines=[]))
                notes[-1].areas[-1].lines.extend([line] if line.text else [])
            is_open = False
    for page in pages:
        page.pieces = [_marked(piece, page.number, answered) for piece in page.pieces]
    return notes


def _calls(piece: Piece) -> Iterator[tuple[str, int]]:
    """Each raised number after a word, and where it starts."""
    for run in _RAISED_RUN.finditer(piece.marks):
        for part in re.finditer(r"[^,\s()\[\]]+", piece.text[run.start() : run.end()]):
            if run.start() and _NUMBER.fullmatch(part[0]):
                yield part[0], run.start() + part.start()


def _marked(piece: Piece, page: int, answered: set[tuple[int, str]]) -> Piece:
    marks = bytearray(piece.marks)
    for call, start in _calls(piece):
        # Left level, a figure without a note would run into the one before it. A square metre is wording.
        is_unit = call in "23" and _UNIT.search(piece.text[max(start - 3, 0) : start])
        if not is_unit and ((page, call) in answered or call.isdigit()):
            marks[start : start + len(call)] = bytes(mark | NOTE for mark in marks[start : start + len(call)])
    return piece._replace(marks=bytes(marks))


def _opening(line: Piece) -> tuple[str, Piece]:
    """The number that a line starts with, and the rest of it."""
    if run := _RAISED_RUN.match(line.marks):
        number, end = line.text[: run.end()].strip("()[]. "), run.end()
    elif found := _OPENING.match(line.text + " "):
        number, end = found[1], found.end()
    else:
        return "", line
    end = len(line.text) - len(line.text[end:].lstrip())
    return number, line._replace(text=line.text[end:], marks=line.marks[end:], hangs_at=None)


def _foot(page: Page, waiting: dict[str, tuple[Page, int]], body_size: float, is_open: bool) -> list[Piece]:
    """The notes at the foot of the page, or of one of its columns."""
    starts = [piece for piece in page.pieces if _opening(piece)[0] in waiting] if waiting else []
    for start in sorted(starts, key=lambda piece: (piece.left > page.width * 0.35, piece.base)):
        caller, order = waiting[_opening(start)[0]]
        rule = _separator(page, start)
        foot = _beneath(page, start, rule.top if rule and is_open else start.top - 1)
        if caller is page and any(piece.order == order for piece in foot):
            continue
        size = max(piece.size for piece in foot)
        is_raised = bool(start.marks[0] & RAISED) or start.size < 0.8 * size
        is_set_off = rule is not None and start.top - rule.top < 2 * size
        if (
            size <= body_size
            and (is_raised or size < 0.95 * body_size or is_set_off)
            and (caller is page or is_raised or is_set_off or size < 0.9 * body_size)
        ):
            return foot if is_open or _opening(lines_of(foot)[0])[0] in waiting else []
        foot = _beneath(page, start, start.top - 1)
        if is_raised and max(piece.size for piece in foot) <= body_size and _opening(lines_of(foot)[0])[0] in waiting:
            return foot
    return _carried_over(page, body_size) if is_open else []


def _carried_over(page: Page, body_size: float) -> list[Piece]:
    """The rest of a long note, on a page that has none of its own."""
    last = rows_of(page.pieces)[-1][0] if page.pieces else None
    if last and last.base > 0.8 * page.height and (rule := _separator(page, last)):
        foot = _beneath(page, last, rule.top)
        if max(piece.size for piece in foot) < 0.95 * body_size and len(foot) == len(rows_of(foot)):
            return foot
    return []


def _separator(page: Page, start: Piece) -> Rectangle | None:
    """The nearest line drawn above it, from the same margin, that underlines nothing."""
    rules = [
        rule
        for rule in page.rules
        if rule.top < start.top and abs(rule.left - start.left) < 25 < rule.right - rule.left
    ]
    for rule in sorted(rules, key=lambda rule: -rule.top):
        if not any(0 <= rule.top - piece.base < 0.25 * piece.size for piece in page.pieces):
            return rule
    return None


def _beneath(page: Page, start: Piece, top: float) -> list[Piece]:
    lower = [piece for piece in page.pieces if piece.base > top + 0.3 * piece.size]
    left, right = start.left, start.right + (5 * start.size if len(start.text) < 4 else 0)
    for _ in range(3):
        inside = [piece for piece in lower if piece.left <= right and left <= piece.right] or [start]
        left, right = min(piece.left for piece in inside), max(piece.right for piece in inside)
    return inside
