"""A page's characters as pieces of text, with its watermarks kept apart."""

import ctypes
import math
import re
import statistics
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from pipelines.documents.flow.pdf_page import BOLD, ITALIC, RAISED, UNSPACED, Piece, is_raised
from pipelines.documents.model import visible
from pipelines.documents.pdf import turn_of, upright_matrix
from pipelines.documents.pdf_layout import Rectangle

# Gaps, as shares of the type's size.
WORD_GAP = 0.13
WIDE_GAP = 0.7
WATERMARK_POINTS = 32
_BOLD_NAME = re.compile(rb"bold|black|heavy|demi|cmbx|-medi$", re.IGNORECASE)
_ITALIC_NAME = re.compile(rb"ital|obli|cmti|-it$", re.IGNORECASE)
_UNBROKEN = re.compile(
    f"[!-~“‘（《「【]{{0,4}}{UNSPACED.pattern}[，。、；：！？）》」】”’}}]*"
)  # no line ends within it
# A Wingdings glyph comes as a Latin letter or as its twin for private use. Ticks and boxes are wording.
_TICKS = {0x6F: "☐", 0x71: "☐", 0xA8: "☐", 0x78: "☒", 0xFD: "☒", 0xFE: "☒", 0xFC: "✓", 0xFB: "✗"}
_DINGBATS = {start + code: _TICKS.get(code, chr(0xF000 + code)) for code in range(33, 256) for start in (0, 0xF000)}
_ACCENTS = dict(zip("´¨ˆ˜ˇ˚¸`", "\u0301\u0308\u0302\u0303\u030c\u030a\u0327\u0300", strict=True))


class _Type(NamedTuple):
    """What the characters of one text object share."""

    base: float
    size: float
    mark: int
    is_stamp: bool
    is_sideways: bool
    is_dingbat: bool = False


@dataclass(slots=True)
class _Word:
    """Characters of one type with no gap among them."""

    text: str
    left: float
    right: float
    type: _Type
    order: int
    ends_in_space: bool = False  # one that the file holds
    ends_in_gap: bool = False  # one that PDFium infers


def read_text(page: pdfium.PdfPage, walls: list[Rectangle]) -> tuple[list[Piece], list[str]]:
    """The pieces, and the words of each watermark."""
    words = _words(page)
    stamps = _phrases([word for word in words if word.type.is_stamp])
    pieces = [piece for run in _runs(words) for piece in _pieces(run, walls)]
    for phrase in _phrases([word for word in words if word.type.is_sideways and not word.type.is_stamp]):
        first, text = phrase[0], _spelt(phrase)
        if 0.08 < first.left / page.get_width() < 0.92:  # such as a narrow column's heading
            pieces.append(Piece(text, bytes(len(text)), first.left, first.right, *first.type[:2], first.order, 0))
        else:
            stamps.append(phrase)
    return pieces, [_spelt(phrase) for phrase in stamps]


@cache
def _letter(code: int) -> str:
    if code == 2:  # PDFium's code for a hyphen at a line's end
        return "-"
    if code in (0xF020, 0xAD):
        return " " if code == 0xF020 else "\xad"
    if code < 9 or code > 0x10FFFF or code in (0xFFFE, 0xFFFF):
        return "\ufffd"
    if 0xFB00 <= code <= 0xFB06 or 0x2F00 <= code <= 0x2FD5:  # ligatures, and radicals that stand for their character
        return unicodedata.normalize("NFKC", chr(code))
    return " " if chr(code).isspace() else visible(chr(code))


def _words(page: pdfium.PdfPage) -> list[_Word]:
    """This loop runs for each character, so whatever a text object shares is looked up once."""
    held, upright, rotation = page.get_textpage(), upright_matrix(page), page.get_rotation()
    text, box, fonts = held.raw, raw.FS_RECTF(), dict[bytes, tuple[int, bool]]()
    a, _, c, _, e, _ = upright.get()
    words: list[_Word] = []
    word, owner, kind = None, b"", _Type(0, 1, 0, False, False)
    for index in range(held.count_chars()):
        letter = _letter(raw.FPDFText_GetUnicode(text, index))
        if letter == " " and words:
            words[-1].ends_in_gap, word = True, None
            words[-1].ends_in_space |= not raw.FPDFText_IsGenerated(text, index)
        if letter in " ":
            continue
        if owner != (owner := bytes(raw.FPDFText_GetTextObject(text, index))):
            kind, word = _type(text, index, upright, rotation, fonts), None
        if kind.is_dingbat:
            letter = letter.translate(_DINGBATS)
        raw.FPDFText_GetLooseCharBox(text, index, box)
        left, right = (a * box.left + e, a * box.right + e) if a else (c * box.bottom + e, c * box.top + e)
        if left > right:
            left, right = right, left
        if word and left - word.right < WORD_GAP * kind.size and word.left - right < WORD_GAP * kind.size:
            word.text += letter
            if right > word.right:
                word.right = right
            elif left < word.left:
                word.left = left
        else:
            words.append(word := _Word(letter, left, right, kind, index))
    return words


def _type(
    text: object, index: int, upright: pdfium.PdfMatrix, rotation: int, fonts: dict[bytes, tuple[int, bool]]
) -> _Type:
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetCharOrigin(text, index, x, y)
    scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
    size = max(round(abs(raw.FPDFText_GetFontSize(text, index)) * scale, 1), 1.0)
    item = raw.FPDFText_GetTextObject(text, index)
    font = raw.FPDFTextObj_GetFont(item)
    if bytes(font) not in fonts:
        fonts[bytes(font)] = _font_traits(font)
    turn = turn_of(text, index) if matrix.b or matrix.a <= 0 else 0
    is_stamp = turn is None or (size >= WATERMARK_POINTS and _is_pale(text, index, item))
    mark, is_dingbat = fonts[bytes(font)]
    return _Type(upright.on_point(x.value, y.value)[1], size, mark, is_stamp, turn != rotation, is_dingbat)


def _font_traits(font: object) -> tuple[int, bool]:
    name = ctypes.create_string_buffer(200)
    raw.FPDFFont_GetBaseFontName(font, name, len(name))
    mark = BOLD * bool(_BOLD_NAME.search(name.value)) | ITALIC * bool(_ITALIC_NAME.search(name.value))
    return mark, b"wingdings" in name.value.lower()


def _is_pale(text: object, index: int, item: object) -> bool:
    is_outline = raw.FPDFTextObj_GetTextRenderMode(item) == raw.FPDF_TEXTRENDERMODE_STROKE
    colour = [ctypes.c_uint() for _ in range(4)]
    (raw.FPDFText_GetStrokeColor if is_outline else raw.FPDFText_GetFillColor)(text, index, *colour)
    red, green, blue, alpha = (part.value for part in colour)
    return alpha < 180 or 145 < 0.3 * red + 0.6 * green + 0.1 * blue < 253  # pure white is a title on a dark ground


def _phrases(words: list[_Word]) -> list[list[_Word]]:
    phrases: list[list[_Word]] = []
    for word in words:
        if phrases and word.order - phrases[-1][-1].order <= len(phrases[-1][-1].text) + 3:
            phrases[-1].append(word)
        else:
            phrases.append([word])
    return phrases


def _spelt(phrase: list[_Word]) -> str:
    """A watermark drawn many times over is given once."""
    is_spaced = 2 * sum(word.ends_in_gap for word in phrase) > sum(len(word.text) for word in phrase)
    parts = (word.text + " " * (word.ends_in_space or (word.ends_in_gap and not is_spaced)) for word in phrase)
    text = _whole("".join(parts)).strip() + " "
    return text[: (text + text).index(text, 1)].strip()


def _whole(text: str) -> str:
    """With surrogate pairs and accents joined."""
    return text if text.isascii() else visible(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _runs(words: list[_Word]) -> Iterator[list[_Word]]:
    """Words that follow each other both in the file and along a line."""
    run: list[_Word] = []
    for word in words:
        if word.type.is_stamp or word.type.is_sideways:
            continue
        if run:
            last = run[-1]
            sizes = sorted((last.type.size, word.type.size))
            if abs(word.type.base - last.type.base) > 0.55 * min(sizes[1], 1.5 * sizes[0]) or word.right < last.left:
                yield run
                run = []
            elif word.text == last.text and abs(word.left - last.left) < min(1, (word.right - word.left) / 4):
                continue  # printed twice to look bold
        run.append(word)
    if run:
        yield run


def _pieces(run: list[_Word], walls: list[Rectangle]) -> Iterator[Piece]:
    base = run[0].type.base
    crossed = [wall.left for wall in walls if wall.top < base - 2 < wall.bottom]
    gaps = [word.left - last.right for last, word in pairwise(run)]
    spaces = [gap for gap, last in zip(gaps, run, strict=False) if last.ends_in_gap]
    usual = statistics.median_low(spaces) if len(spaces) > 1 else 0
    start, spacing = 0, min(_letter_spacing(run), run[0].type.size / 2)
    for end, gap in enumerate(gaps, 1):
        last, word = run[end - 1], run[end]
        size = max(last.type.size, word.type.size)
        is_justified = gap < 1.15 * usual < 3 * size and (last.ends_in_space or len(spaces) > 2)
        if (gap > WIDE_GAP * size + 2 * spacing and not is_justified) or any(
            last.right - 1 < x < word.left + 0.5 for x in crossed
        ):
            yield _piece(run[start:end])
            start = end
    yield _piece(run[start:])


def _piece(words: list[_Word]) -> Piece:
    main = max(words, key=lambda word: (word.type.size if len(words) < 4 else 0, len(word.text))).type
    spacing, is_unspaced = _letter_spacing(words), any(UNSPACED.match(word.text) for word in words)
    text, marks, first_end, last = "", bytearray(), None, None
    for word in words:
        mark = word.type.mark | RAISED * is_raised(word.type.base, word.type.size, main.base, main.size)
        letters = (
            word.text if word.text.isascii() else _whole(word.text.rstrip("\xad")) + "\xad" * (word.text[-1] == "\xad")
        )
        if last and _is_space(last, word, spacing, is_unspaced):
            text, first_end = text + " ", first_end or last.right
            marks.append(marks[-1] & mark & ~RAISED)
        elif last and text[-1] in _ACCENTS and word.left < last.right - 0.2 * main.size:  # TeX draws the accent first
            letters = visible(letters[0].replace("ı", "i") + _ACCENTS[text[-1]]) + letters[1:]
            text, marks = text[:-1], marks[:-1]
        text, last = text + letters, word
        marks += bytes([mark]) * len(letters)
    left, right = min(word.left for word in words), max(word.right for word in words)
    first_word = main.size * len(unit[0]) if (unit := _UNBROKEN.match(text)) else (first_end or right) - left
    return Piece(text, bytes(marks), left, right, *main[:2], words[0].order, first_word, words[-1].ends_in_space)


def _letter_spacing(words: list[_Word]) -> float:
    """The gap between letters where they are set apart, as in some headings."""
    gaps = [
        word.left - last.right
        for last, word in pairwise(words)
        if len(last.text) == 1 == len(word.text) and not last.ends_in_space and (last.text + word.text).isalpha()
    ]
    return max(statistics.median(gaps), 0) if len(gaps) > 2 else 0


def _is_space(last: _Word, word: _Word, spacing: float, is_unspaced: bool) -> bool:
    if last.ends_in_space:
        return True
    gap = (word.left - last.right - (spacing if min(len(last.text), len(word.text)) < 3 else 0)) / word.type.size
    if UNSPACED.search(last.text[-1] + word.text[0]) or (is_unspaced and not word.text[0].isalnum()):
        return gap > 0.6  # less is the air that a typesetter puts around Latin letters and punctuation
    return gap > (0.06 if last.ends_in_gap and not spacing else 0.17)
