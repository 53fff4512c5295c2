"""Takes the footnotes off the pages, and marks the raised numbers that call them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipelines.documents.flow.pdf_page import NOTE, RAISED, Area, Page, Piece, lines_of
from pipelines.documents.model import Part
from pipelines.documents.pdf_layout import Rectangle

_RAISED_RUN = re.compile(b"[%s]+" % re.escape(bytes(mark for mark in range(16) if mark & RAISED)))
_NUMBER = re.compile(r"\d{1,3}|[*†‡]+|[ivxl]{1,6}|[a-z]")
_OPENING = re.compile(rf"({_NUMBER.pattern})(?:[.)]? |(?<=[\d*†‡])(?=[^\W\d]))")
_UNIT = re.compile(r"(?<![^\W\d])(?:[ckmd]?m|ft|in|yd|mi)$")
MOST_NOTES = 60  # on one page
Calls = dict[str, tuple[int, Piece]]  # those that no note has answered yet, with their page


class Note(NamedTuple):
    part: Part
    number: str
    areas: list[Area]


def take_notes(pages: Sequence[Page], body_size: float) -> list[Note]:
    notes: list[Note] = []
    waiting: Calls = {}
    answered = set[tuple[int, str]]()
    for page in pages:
        waiting |= {call: (page.number, piece) for piece in page.pieces for call, _ in _calls(piece)}
        while foot := _next_foot(page, waiting, body_size, _last_line(notes, page)):
            right = max(piece.right for piece in page.pieces if piece.left < max(one.right for one in foot))
            area = Area([], page.number, min(piece.left for piece in foot), right)
            gone = {piece.order for piece in foot}
            page.pieces = [piece for piece in page.pieces if piece.order not in gone]
            for at, line in enumerate(lines_of(foot)):
                number, rest = _opening(line)
                if is_new := number in waiting:
                    caller = waiting.pop(number)[0]
                    answered.add((caller, number))
                    is_late = caller < page.number - 1 or set(number) <= set("ivx")
                    notes.append(Note("endnote" if is_late else "footnote", number, []))
                if is_new or at == 0:
                    notes[-1].areas.append(area._replace(lines=[]))
                notes[-1].areas[-1].lines.extend(one for one in [rest if is_new else line] if one.text)
    for page in pages:
        page.pieces = [_marked(piece, page.number, answered) for piece in page.pieces]
    return notes


def _last_line(notes: list[Note], page: Page) -> Piece | None:
    """The end of a note that could go on at the foot of this page."""
    area = notes[-1].areas[-1] if notes else None
    return area.lines[-1] if area and area.lines and area.page >= page.number - 1 else None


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


def _next_foot(page: Page, waiting: Calls, body_size: float, last: Piece | None) -> list[Piece]:
    """The notes at the foot of the page, or of the first of its columns that still has any."""
    starts = sorted((piece for piece in page.pieces if _opening(piece)[0] in waiting), key=lambda piece: piece.base)
    feet = [_foot_from(page, start, waiting, body_size, last) for start in starts[-MOST_NOTES:]]
    if last and not last.has_stopped:
        feet += [_carried_over(page, rule, last) for rule in page.rules if rule.top > page.height / 2]
    found = [(min(piece.left for piece in foot) // (page.width / 8), -len(foot), foot) for foot in feet if foot]
    return min(found)[2] if found else []


def _foot_from(page: Page, start: Piece, waiting: Calls, body_size: float, last: Piece | None) -> list[Piece]:
    caller, call = waiting[_opening(start)[0]]
    foot = _beneath(page, start, start.top - 1)
    first = lines_of(foot)[0]
    if call in foot or _opening(first)[0] not in waiting or max(piece.size for piece in foot) > 1.02 * body_size:
        return []
    rule = _separator(page, start)
    is_small = max(piece.size for piece in foot) < (0.95 if caller == page.number else 0.9) * body_size
    if not (first.marks[0] & RAISED or is_small or (rule and start.top - rule.top < 2 * first.size)):
        return []
    return (_carried_over(page, rule, last) if rule and last else []) or foot


def _carried_over(page: Page, rule: Rectangle, last: Piece) -> list[Piece]:
    """All that is under a line, if it starts with the rest of the last note."""
    near = [piece for piece in page.pieces if 0 < piece.top - rule.top < 2 * piece.size]
    start = min((piece for piece in near if abs(piece.left - rule.left) < 25), key=lambda one: one.base, default=None)
    if not start or _separator(page, start) != rule or any(abs(wall.left - rule.left) < 2 for wall in page.walls):
        return []
    foot = _beneath(page, start, rule.top)
    is_alike = max(piece.size for piece in foot) == last.size and max(piece.base for piece in foot) > 0.8 * page.height
    return (
        foot if is_alike and not any(rule.top < other.top and other.left == rule.left for other in page.rules) else []
    )


def _separator(page: Page, start: Piece) -> Rectangle | None:
    """The nearest line drawn above it, from the same margin, that underlines nothing."""
    rules = [
        rule
        for rule in page.rules
        if rule.top < start.top and abs(rule.left - start.left) < 25 < rule.right - rule.left
    ]
    for rule in sorted(rules, key=lambda rule: -rule.top):
        if not any(
            0 <= rule.top - piece.base < 0.25 * piece.size and piece.left < rule.right < piece.right + 1
            for piece in page.pieces
        ):
            return rule
    return None


def _beneath(page: Page, start: Piece, top: float) -> list[Piece]:
    lower = [piece for piece in page.pieces if piece.base > top + 0.3 * piece.size]
    left, right = start.left, start.right + (5 * start.size if len(start.text) < 4 else 0)
    for _ in range(3):
        inside = [piece for piece in lower if piece.left <= right and left <= piece.right] or [start]
        left, right = min(piece.left for piece in inside), max(piece.right for piece in inside)
    return inside
