"""A page's drawn lines and pictures."""

import ctypes
import hashlib
from collections.abc import Iterator
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from pipelines.documents.flow.pdf_page import Page, Picture
from pipelines.documents.pdf import upright_matrix
from pipelines.documents.pdf_layout import Rectangle

THIN = 3.5
MOST_SEGMENTS = 2000  # more make a drawing, not a table
MOST_RULES = 500
DEEPEST_FORM = 15


def read_drawings(page: pdfium.PdfPage) -> tuple[list[Rectangle], list[Rectangle], list[Picture]]:
    """The lines across, the upright lines, and the pictures."""
    lines: list[Rectangle] = []
    pictures = []
    items = (raw.FPDFPage_GetObject(page, index) for index in range(raw.FPDFPage_CountObjects(page)))
    for item, matrix in _drawn(items, upright_matrix(page), 0):
        edges = [ctypes.c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(item, *edges)
        box = Rectangle(*matrix.on_rect(*(edge.value for edge in edges)))
        if min(box.right - box.left, box.bottom - box.top) < THIN:
            lines.append(box)
        elif raw.FPDFPageObj_GetType(item) == raw.FPDF_PAGEOBJ_IMAGE:
            pictures.append(Picture(box, _picture_digest(item)))
        else:
            lines += _strokes(item, matrix)
    across = _joined([line for line in lines if line.right - line.left > line.bottom - line.top])
    upright = _joined([_flipped(line) for line in lines if line.right - line.left < line.bottom - line.top])
    return across, [_flipped(line) for line in upright], pictures


def page_digest(page: pdfium.PdfPage) -> str:
    return _digest(bytes(page.render(scale=1000 / max(*page.get_size(), 1), grayscale=True).buffer))


def has_struck_text(page: Page) -> bool:
    """A line through the middle of words, which ends where the text does."""
    for rule in page.rules:
        struck = [
            piece
            for piece in page.pieces
            if 0.17 < (piece.base - rule.top) / piece.size < 0.45
            and piece.left < rule.right
            and rule.left < piece.right
        ]
        if struck and rule.right - rule.left > struck[0].size / 2:
            left, right = min(piece.left for piece in struck), max(piece.right for piece in struck)
            if left - struck[0].size < rule.left and rule.right < right + struck[0].size:
                return True
    return False


def _drawn(items: Iterator[Any], matrix: pdfium.PdfMatrix, depth: int) -> Iterator[tuple[Any, pdfium.PdfMatrix]]:
    for item in items:
        kind = raw.FPDFPageObj_GetType(item)
        if kind in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE):
            yield item, matrix
        elif kind == raw.FPDF_PAGEOBJ_FORM and depth < DEEPEST_FORM:
            inner = (raw.FPDFFormObj_GetObject(item, index) for index in range(raw.FPDFFormObj_CountObjects(item)))
            yield from _drawn(inner, _matrix(item).multiply(matrix), depth + 1)


def _matrix(item: object) -> pdfium.PdfMatrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    return pdfium.PdfMatrix.from_raw(matrix)


def _strokes(path: object, outer: pdfium.PdfMatrix) -> Iterator[Rectangle]:
    """The level and upright strokes of a frame or a grid. Shading has none."""
    fill, is_stroked, count = ctypes.c_int(), ctypes.c_int(), raw.FPDFPath_CountSegments(path)
    raw.FPDFPath_GetDrawMode(path, fill, is_stroked)
    if not is_stroked.value or count > MOST_SEGMENTS:
        return
    matrix, x, y, last = _matrix(path).multiply(outer), ctypes.c_float(), ctypes.c_float(), None
    for index in range(count):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        point = Rectangle(*matrix.on_point(x.value, y.value) * 2)
        if last and raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_LINETO:
            line = point.joined(last)
            if min(line.right - line.left, line.bottom - line.top) < 1:
                yield line
        last = point


def _flipped(box: Rectangle) -> Rectangle:
    return Rectangle(box.top, box.left, box.bottom, box.right)


def _joined(lines: list[Rectangle]) -> list[Rectangle]:
    """Level lines without their thickness. A table's borders are drawn cell by cell, and are joined here."""
    joined: list[Rectangle] = []
    for line in sorted(lines, key=lambda line: (round(line.middle), line.left)):
        if joined and abs(joined[-1].top - line.middle) < 1 and joined[-1].left <= line.left < joined[-1].right + 2:
            joined[-1] = joined[-1]._replace(right=max(joined[-1].right, line.right))
        else:
            joined.append(Rectangle(line.left, line.middle, line.right, line.middle))
    long = [line for line in joined if line.right - line.left > THIN]
    return sorted(long, key=lambda line: line.left - line.right)[:MOST_RULES]


def _picture_digest(image: object) -> str:
    size = raw.FPDFImageObj_GetImageDataRaw(image, None, 0)
    buffer = ctypes.create_string_buffer(size)
    raw.FPDFImageObj_GetImageDataRaw(image, buffer, size)
    return _digest(buffer.raw)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
