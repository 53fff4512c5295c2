"""What the pictures on a PDF's page amount to: a scan, a letterhead behind the text, or nothing to read."""

import math
from collections.abc import Hashable
from dataclasses import replace
from typing import Literal, NamedTuple

import cv2
import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from pipelines.documents.ocr.engine import Found, Pixels, alphabet
from pipelines.documents.ocr.ink import within
from pipelines.documents.ocr.level import Level, glance, level_of, unmoved
from pipelines.documents.ocr.page import recognise
from pipelines.documents.ocr.scan import Scan
from pipelines.documents.pdf_layout import Glyph, Rectangle

PAGE_PIXELS = 6_000_000  # A4 at 250 dpi
LONGEST_SIDE = 16_000
LETTER_WIDTH = 0.33  # as a share of a found line's height
# "scan": the picture is the page. "layer": so it is, with a scanner's own reading hidden in it.
# "backed": the picture adds words to the page's text. "wordless": it adds none.
Kind = Literal["scan", "layer", "backed", "wordless"]
_levels: dict[Hashable, Level | None] = {}


class Sight(NamedTuple):
    kind: Kind
    lines: list[Found] = []


def look_at(page: pdfium.PdfPage, glyphs: list[Glyph], picture_share: float) -> Sight:
    letters = [glyph.box for glyph in glyphs if glyph.letter.strip() and not glyph.is_turned]
    if not letters:
        return Sight("scan")
    image, points = _pictures(page)
    if not (lines := glance(image)):
        return Sight("wordless")
    printed = np.zeros(image.shape[:2], np.uint8)
    for line in lines:
        cv2.fillConvexPoly(printed, line.corners.astype(np.int32), (1,))
    doubled = sum(printed[within(Rectangle(*(edge / points for edge in box)))].any() for box in letters)
    if picture_share > 0.5 and doubled > 0.7 * len(letters):
        return Sight("layer")
    # A scan may carry a typed page number, or a note of when it was received.
    in_picture = sum(line.length / (LETTER_WIDTH * line.height) for line in lines)
    is_scan = picture_share > 0.8 and len(lines) > 4 and len(letters) < min(in_picture / 4, 200)
    return Sight("scan" if is_scan else "backed", lines)


def is_read_afresh(sight: Sight, glyphs: list[Glyph]) -> bool:
    """A scanner's reading has no confidences, so it is kept only for a script that ours lacks, such as Cyrillic."""
    if sight.kind != "layer":
        return sight.kind == "scan"
    letters, known = [glyph.letter for glyph in glyphs if glyph.letter.isalpha()], set(alphabet())
    return sum(letter in known for letter in letters) >= 0.9 * len(letters)


def read_scan(page: pdfium.PdfPage) -> Scan:
    image, points = _drawn(page)
    return recognise(image, level_of(image, points))


def render_scan(
    page: pdfium.PdfPage, glyphs: list[Glyph], picture_share: float, name: Hashable, scale: float
) -> tuple[int, int, int, bytes] | None:
    """None if the page was not read as a scan. The window asks again at each change of zoom, under the same name."""
    if name not in _levels:
        is_scan = is_read_afresh(look_at(page, glyphs, picture_share), glyphs)
        _levels[name] = level_of(*_drawn(page)) if is_scan else None
    return level.shown(_drawn(page)[0], scale) if (level := _levels[name]) else None


def read_backing(page: pdfium.PdfPage, sight: Sight, glyphs: list[Glyph]) -> Scan:
    """The words in the pictures, where they stand. Those under the page's own text are kept out of its rows."""
    image, points = _pictures(page)
    scan = recognise(image, unmoved(image, sight.lines, points), is_artwork=True)
    typed = np.zeros((math.ceil(scan.height), math.ceil(scan.width)), bool)
    for glyph in (glyph for glyph in glyphs if glyph.letter.strip()):
        typed[within(glyph.box)] = True
    under = [word for word in scan.words if typed[within(word.box, -0.25 * word.size)].any()]
    words = [word for word in scan.words if word not in under]
    return replace(scan, width=page.get_width(), height=page.get_height(), words=words, stamps=scan.stamps + under)


def _drawn(page: pdfium.PdfPage) -> tuple[Pixels, float]:
    """The pixels, and the points to one of them. Comments are named apart, so they are left off."""
    width, height = (max(side, 1) for side in page.get_size())
    scale = min(math.sqrt(PAGE_PIXELS / (width * height)), LONGEST_SIDE / max(width, height))
    return np.array(page.render(scale=scale, rev_byteorder=True, draw_annots=False).to_numpy()[..., :3]), 1 / scale


def _pictures(page: pdfium.PdfPage) -> tuple[Pixels, float]:
    others = list(page.get_objects(filter=(raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_PATH)))
    for item in others:
        raw.FPDFPageObj_SetIsActive(item, False)
    drawn = _drawn(page)
    for item in others:
        raw.FPDFPageObj_SetIsActive(item, True)
    return drawn
