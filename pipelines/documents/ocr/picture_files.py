"""A picture file as a document, and as pages for the window. Runs in the document worker only."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from pipelines.documents.model import Document
from pipelines.documents.ocr.engine import Pixels
from pipelines.documents.ocr.level import Level, level_of
from pipelines.documents.ocr.page import recognise
from pipelines.documents.ocr.pictures import frames_of, pixels_of
from pipelines.documents.ocr.scan import NO_TEXT_FOUND, Scan, any_time
from pipelines.documents.paged import PagedBuilder
from pipelines.errors import InputError


def read_picture(data: bytes, allow: Callable[[int], None] = any_time) -> Document:
    builder = PagedBuilder()
    for scan in scans_of(data, allow):
        builder.add_scan(scan)
    if not builder.rows:
        raise InputError(NO_TEXT_FOUND)
    return builder.finish()


def scans_of(data: bytes, allow: Callable[[int], None]) -> Iterator[Scan]:
    frames = frames_of(data)
    allow(len(frames))
    return (recognise(*_levelled(data, frame)) for frame in frames)


def render_picture(data: bytes, number: int, scale: float) -> tuple[int, int, int, bytes]:
    image, level = _levelled(data, frames_of(data)[number - 1])
    return level.shown(image, scale)


@lru_cache(maxsize=1)  # the window asks again at each change of zoom
def _levelled(data: bytes, frame: int) -> tuple[Pixels, Level]:
    image = pixels_of(data, frame)
    return image, level_of(image)
