"""Recognises one page."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from pipelines.documents.ocr.engine import Found, Pixels, cut_out, find_lines, read_line
from pipelines.documents.ocr.ink import Ink, dark_on_light, ink_of, leftovers, rules_of, within
from pipelines.documents.ocr.level import Level
from pipelines.documents.ocr.scan import Scan, ScanWord
from pipelines.documents.ocr.words import is_legible, read_words, spelt
from pipelines.documents.pdf_layout import Rectangle
from pipelines.values.text import is_chinese

LINE_PIXELS = 44  # the page is drawn so that its smaller lines are this high
FINDER_SCALE = 0.6
MOST_PIXELS = 14_000_000
SLANT = math.radians(12)
MOST_SECOND_LOOKS = 200
LETTERHEAD, FOOT = 0.2, 0.87  # above and below these shares of the page, a picture is taken for a logo


def recognise(source: Pixels, level: Level, is_artwork: bool = False) -> Scan:
    """In artwork, such as a letterhead, only lines of print count: its other ink is no mark."""
    line_height = level.line_height or 14
    scale = min(LINE_PIXELS / line_height, math.sqrt(MOST_PIXELS / (level.width * level.height)))
    size = max(line_height * scale / 1.55, 8)
    image = dark_on_light(level.drawn(source, scale), size)
    lines = find_lines(image, FINDER_SCALE) if level.line_height else []
    ink = ink_of(image, size)
    phrases, stamps, illegible = _read_lines(image, ink, lines)
    patches = [] if is_artwork else leftovers(ink, (word.box for phrase in phrases for word in phrase))
    printed, marks = _bounds(lines) if lines else None, []
    for count, patch in enumerate(patches):
        # Further out, a photograph shows the desk.
        is_in_print = printed and printed.left - 4 * size < patch.left < printed.right + 4 * size
        more = _new(_second_look(image, ink, patch), phrases) if is_in_print and count < MOST_SECOND_LOOKS else []
        phrases += more
        marks += [] if more else [patch]
    words = [_struck(word, ink) for word in _evened(phrases)]
    taken = np.zeros(ink.grey.shape, bool)
    for word in words:
        taken[within(word.box)] = True
    return Scan(
        level.width,
        level.height,
        [_in_points(word, scale) for word in words],
        [_in_points(stamp, scale) for stamp in stamps],
        _scaled(rules_of(ink.across, 4 * ink.size), scale),
        _scaled([wall for wall in rules_of(ink.upright, 1.3 * ink.size) if not _is_in_word(wall, taken)], scale),
        _scaled(illegible + [mark for mark in marks if _matters(mark, ink, taken)], scale),
        not (lines or marks) and _is_plain(ink.grey),
    )


def _read_lines(
    image: Pixels, ink: Ink, lines: list[Found]
) -> tuple[list[list[ScanWord]], list[ScanWord], list[Rectangle]]:
    """The level phrases, the slanted ones, and where the lines are that could not be read."""
    phrases: list[list[ScanWord]] = []
    stamps, illegible = [], []
    for line in lines:
        if not _is_slanted(line) and (read := list(read_words(image, ink, _steadied(line)))):
            phrases += _new(read, phrases)
            if line.sag or abs(_steadied(line).angle) * line.length > 0.5 * line.height:
                _wipe(ink, line)
        elif _is_slanted(line) and (stamp := _stamp(image, line)):
            stamps.append(stamp)
            _wipe(ink, line)
        elif line.length > 3 * line.height:
            illegible.append(_bounds([line]))
    return phrases, stamps, illegible


def _wipe(ink: Ink, line: Found) -> None:
    """The ink of a line that is not level reaches out of its words' boxes, and would be taken for a mark."""
    along = np.linspace(-line.length / 2, line.length / 2, 9)
    outline = line.place(np.concatenate([along, along[::-1]]), np.repeat([-line.height / 2, line.height / 2], 9))
    cv2.fillPoly(ink.marks, [outline.T.astype(np.int32)], (0,))


def _bounds(lines: list[Found]) -> Rectangle:
    corners = np.vstack([line.corners for line in lines])
    return Rectangle(*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())


def _is_plain(grey: Pixels) -> bool:
    """White paper and nothing else, within the scanner's edges."""
    down, across = (side // 20 for side in grey.shape)
    darkest, usual = np.percentile(grey[down : len(grey) - down : 4, across : grey.shape[1] - across : 4], (0.2, 50))
    return bool(usual > 180 and darkest > 0.85 * usual)


def _is_slanted(line: Found) -> bool:
    """The core of a single character points anywhere."""
    return abs(line.angle) > SLANT and line.length > (2.6 if abs(line.angle) > 1 else 2) * line.height


def _steadied(line: Found) -> Found:
    """A short line's own angle is mostly noise."""
    if abs(line.angle) > math.pi / 4:
        return Found(line.x, line.y, line.height, line.length, 0)
    is_level = abs(line.angle) * line.length < 0.12 * line.height or line.length < 2.5 * line.height
    return line._replace(angle=0) if is_level else line


def _new(phrases: list[list[ScanWord]], known: list[list[ScanWord]]) -> list[list[ScanWord]]:
    """The finder's lines overlap, and no ink may be read twice."""

    def is_new(word: ScanWord) -> bool:
        level = (one for phrase in known if abs(phrase[0].base - word.base) < 0.4 * word.size for one in phrase)
        shared = sum(max(min(one.right, word.right) - max(one.left, word.left), 0) for one in level)
        return shared <= 0.65 * (word.right - word.left)

    return [kept for phrase in phrases if (kept := list(filter(is_new, phrase)))]


def _is_in_word(box: Rectangle, taken: Pixels) -> bool:
    area = taken[within(box)]
    return bool(np.count_nonzero(area) > 0.65 * area.size)


def _stamp(image: Pixels, line: Found) -> ScanWord | None:
    readings = (read_line(cut_out(image, line._replace(angle=line.angle + turn, sag=0))) for turn in (0, math.pi))
    letters = max(readings, key=lambda letters: sum(letter.confidence**8 for letter in letters))
    text, unsure = spelt([letter for letter in letters if letter.text != " " or letter.confidence > 0.5])
    if not is_legible(letters) or len(unsure) > 0.2 * len(text):
        return None
    left, top, right, bottom = _bounds([line])
    return ScanWord(text, left, right, top + 0.8 * (bottom - top), (bottom - top) / 1.14, unsure)


def _second_look(image: Pixels, ink: Ink, patch: Rectangle) -> list[list[ScanWord]]:
    """The finder often misses a lone figure, such as a quantity of 1."""
    if patch.height > 1.6 * ink.size:
        return []
    width, margin = patch.right - patch.left, 0.6 * patch.height
    line = Found(patch.left + width / 2, patch.middle, width + margin, patch.height + margin, 0)
    phrases = list(read_words(image, ink, line))
    return phrases if any(letter.isalnum() for phrase in phrases for word in phrase for letter in word.text) else []


def _evened(phrases: list[list[ScanWord]]) -> Iterator[ScanWord]:
    """Sizes measured from ink scatter, and the readers of layout take a change of size for a heading."""
    rest = phrases
    while rest:
        sizes = np.log([phrase[0].size for phrase in rest])
        lengths = np.array([sum(len(word.text) for word in phrase) for phrase in rest])
        gaps = np.abs(sizes[:, None] - sizes)
        usual = int(((gaps < 0.06) @ lengths).argmax())
        is_near = gaps[usual] < np.where(lengths < 8, 0.25, 0.15)
        for phrase in (phrase for phrase, near in zip(rest, is_near, strict=True) if near):
            yield from (word._replace(size=rest[usual][0].size) for word in phrase)
        rest = [phrase for phrase, near in zip(rest, is_near, strict=True) if not near]


def _struck(word: ScanWord, ink: Ink) -> ScanWord:
    """The reader reads through a line, so a word that is struck out would pass as standing."""
    inner = word.box._replace(left=word.left + 0.12 * word.size, right=word.right - 0.12 * word.size)
    band = ink.grey[within(inner._replace(top=word.base - 0.5 * word.size, bottom=word.base - 0.15 * word.size))]
    if sum(map(str.isalnum, word.text)) < 2 or is_chinese(word.text) or not band.size:
        return word
    ends = np.percentile(ink.grey[within(inner)], (3, 90))
    rows = cv2.erode(band, np.ones((3, 1), np.uint8))  # a line drawn by hand wavers
    is_struck = (rows.max(axis=1) < 0.55 * ends[0] + 0.45 * ends[1]).any()
    return word._replace(unsure=frozenset(range(len(word.text)))) if is_struck else word


def _matters(mark: Rectangle, ink: Ink, taken: Pixels) -> bool:
    """Not a logo, nor a scrap of a ruled line."""
    width, height = mark.right - mark.left, len(taken)
    is_at_words = taken[within(mark, 0.5 * ink.size)].any()
    if mark.bottom < LETTERHEAD * height or mark.top > FOOT * height:
        return bool(mark.height < 1.8 * ink.size and width > (0.4 if is_at_words else 2.5) * ink.size)
    return width > (0.4 if is_at_words else 0.8) * ink.size


def _in_points(word: ScanWord, scale: float) -> ScanWord:
    left, right, base, size = (float(edge / scale) for edge in word[1:5])
    return word._replace(left=left, right=right, base=base, size=max(round(size, 1), 1.0))


def _scaled(boxes: list[Rectangle], scale: float) -> list[Rectangle]:
    return [Rectangle(*(edge / scale for edge in box)) for box in boxes]
