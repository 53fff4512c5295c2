"""A PDF as running text, the way its pages show it. Runs in the document worker only."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from pipelines.documents import pdf as base
from pipelines.documents.flow.paragraphs import Paragraph, assemble, raised
from pipelines.documents.flow.pdf_drawings import has_struck_text, page_digest, read_drawings
from pipelines.documents.flow.pdf_gutters import Span
from pipelines.documents.flow.pdf_hyphens import Habits, habits_of
from pipelines.documents.flow.pdf_line_numbers import take_line_numbers
from pipelines.documents.flow.pdf_margins import MARGIN, take_margins
from pipelines.documents.flow.pdf_notes import Note, take_notes
from pipelines.documents.flow.pdf_order import areas_of, is_written_by_cell
from pipelines.documents.flow.pdf_page import Area, Page, Picture, usual_size
from pipelines.documents.flow.pdf_paragraphs import Line, grouped, paragraph_of
from pipelines.documents.flow.pdf_scans import page_of, with_unsure
from pipelines.documents.flow.pdf_tables import mended
from pipelines.documents.flow.pdf_text import read_text
from pipelines.documents.model import OBJECT, Aside, Block, Document, Stretch, pages_named
from pipelines.documents.ocr.scan import MOST_PAGES, TOO_MANY_PAGES, Scan, any_time
from pipelines.errors import InputError

GROUND_SHARE = 0.7  # of the page: a picture this large lies behind the text
PICTURE_UNREAD = "Page {} holds a picture, which was not read. Look at it yourself."
STRUCK_THROUGH = "Some words on page {} are struck through. They were read as if they still stood: check them."


@dataclass
class _Reading:
    """What is gathered from page to page."""

    allow: Callable[[int], None]
    unread: list[str] = field(default_factory=list)
    recognised: list[int] = field(default_factory=list)
    layers: list[int] = field(default_factory=list)  # pages whose text is a scanner's reading
    grounds: dict[tuple[str, ...], bool] = field(default_factory=dict)  # pictures behind text, and whether wordless

    def scanned(self, scan: Scan, number: int) -> Page:
        self.unread += scan.unread(number)
        self.recognised += [number] * bool(scan.words)
        return page_of(scan, number)


def read_pdf_flow(data: bytes, allow: Callable[[int], None] = any_time) -> Document:
    reading = _Reading(allow)
    with base.opened(data) as pdf:
        reading.unread += base.damage_in(pdf, data)
        pages = [_read_page(pdf, number, reading) for number in base.page_numbers(pdf)]
        reading.unread += base.unread_in_file(pdf)
    if len(pages) > MOST_PAGES and reading.unread and not any(page.pieces for page in pages):
        raise InputError(TOO_MANY_PAGES)
    reading.unread += [base.SCANNERS_READING.format(pages_named(reading.layers))] if reading.layers else []
    return _document(pages, reading)


def read_picture_flow(data: bytes, allow: Callable[[int], None] = any_time) -> Document:
    from pipelines.documents.ocr.picture_files import scans_of  # slow to import

    reading, pages = _Reading(allow), []
    for number, scan in enumerate(scans_of(data, allow), 1):
        pages.append(reading.scanned(scan, number))
        reading.unread += [] if scan.words or scan.is_blank else [base.PAGE_WITHOUT_TEXT.format(number)]
    return _document(pages, reading)


def _document(pages: list[Page], reading: _Reading) -> Document:
    if not any(page.pieces for page in pages):
        raise InputError(base.ONLY_A_SCAN)
    size = usual_size(piece for page in pages for piece in page.pieces)
    aside = [Aside("watermark", stamp) for page in pages for stamp in page.stamps]
    aside += take_line_numbers(pages) + take_margins(pages, size)
    notes = take_notes(pages, size)
    _drop_logos(pages)
    unread = reading.unread + [PICTURE_UNREAD.format(page.number) for page in pages if page.pictures]
    body = grouped(_in_reading_order(pages))
    noted = [grouped(note.areas) for note in notes]
    habits = habits_of([[line.piece for line in lines] for part in (body, *noted) for lines in part])
    paragraphs = list(_body(body, pages, habits, size))
    for note, groups in sorted(zip(notes, noted, strict=True), key=lambda pair: pair[0].part == "endnote"):
        paragraphs += _note(note, [paragraph_of(lines, habits, size) for lines in groups])
    document = assemble(paragraphs, unread, aside)
    document.pages = [(page.width, page.height) for page in pages]
    recognised = sorted(reading.recognised + reading.layers)
    return with_unsure(document, recognised) if recognised else document


def _read_page(pdf: pdfium.PdfDocument, number: int, reading: _Reading) -> Page:
    annotations, unread = list(base.annotations(pdf, number)), reading.unread
    with contextlib.closing(base.readable_page(pdf, number)) as source:
        rules, walls, pictures = read_drawings(source)
        pieces, stamps = read_text(source, walls)
        page = Page(number, source.get_width(), source.get_height(), pieces, rules, walls, pictures, stamps)
        is_textless = (
            not pieces and raw.FPDFPage_CountObjects(source) and (pictures or not source.get_textpage().count_chars())
        )
        scan = _scan_of(source, page, reading) if is_textless or _is_on_picture(page) else None
        if scan and (scan.words or scan.is_blank):
            unread += base.unread_notes(annotations, number, (word.text for word in scan.words))
            return reading.scanned(scan, number)
        if is_textless:
            page.digest, page.pictures = page_digest(source), []
            unread.append(base.PAGE_WITHOUT_TEXT.format(number))
    if any("\ufffd" in piece.text for piece in pieces):
        unread.append(base.UNREADABLE_CHARACTERS.format(number))
    if has_struck_text(page):
        unread.append(STRUCK_THROUGH.format(number))
    unread += base.unread_notes(annotations, number, (piece.text for piece in pieces))
    return page


def _is_on_picture(page: Page) -> bool:
    covered = sum((one.box.right - one.box.left) * one.box.height for one in page.pictures)
    return bool(page.pieces) and covered > GROUND_SHARE * page.width * page.height


def _scan_of(source: pdfium.PdfPage, page: Page, reading: _Reading) -> Scan | None:
    """None if the page's own text stands. Pictures that add nothing to it are then taken off the page."""
    ground = tuple(picture.digest for picture in page.pictures)
    is_layer = bool(page.pieces) and base.has_hidden_text(source)
    if not is_layer and not (page.pieces and ground in reading.grounds) and len(source.pdf) <= MOST_PAGES:
        reading.allow(len(source.pdf))
        from pipelines.documents.ocr.pdf_pages import look_at, read_scan  # slow to import

        content = base.content_of(source)
        kind = look_at(source, content.glyphs, content.picture_share).kind
        if kind == "scan":
            return read_scan(source)
        is_layer = kind == "layer"
        reading.grounds |= {} if is_layer else {ground: kind == "wordless"}
    reading.layers += [page.number] * is_layer
    if is_layer or reading.grounds.get(ground):
        page.pictures = []
    return None


def _drop_logos(pages: Sequence[Page]) -> None:
    """A picture belongs to the stationery if it lies in a margin, or at one place on most pages."""

    def place(picture: Picture) -> tuple[str, int, int]:
        return picture.digest, round(picture.box.left / 5), round(picture.box.top / 5)

    def is_logo(page: Page, picture: Picture) -> bool:
        top, bottom, pages_with = picture.box.top / page.height, picture.box.bottom / page.height, seen[place(picture)]
        is_in_margin = (top < 0.8 * MARGIN and bottom < 0.15) or (bottom > 1 - 0.8 * MARGIN and top > 0.85)
        is_near_edge = bottom < 0.2 or top > 0.8
        return is_in_margin or (pages_with > 1 and is_near_edge) or pages_with >= max(3, 0.8 * len(pages))

    seen = Counter(one for page in pages for one in set(map(place, page.pictures)))
    for page in pages:
        page.pictures = [picture for picture in page.pictures if not is_logo(page, picture)]


def _in_reading_order(pages: Sequence[Page]) -> list[Area]:
    frames, is_by_cell = _frames(pages), any(map(is_written_by_cell, pages))
    pages = [replace(page, is_written_by_cell=is_by_cell) for page in pages]
    return list(mended([area for page in pages for area in areas_of(page, frames[page.number])]))


def _frames(pages: Sequence[Page]) -> dict[int, Span]:
    """Each page's margins. One with only short lines takes them from others of its size."""
    own = {
        page.number: (min(piece.left for piece in page.pieces), max(piece.right for piece in page.pieces))
        for page in pages
        if page.pieces
    }
    alike: defaultdict[int, list[Span]] = defaultdict(list)
    for page in pages:
        alike[round(page.width)] += [own[page.number]] if page.pieces else []
    frames = {}
    for width, spans in alike.items():
        lefts, rights = sorted(span[0] for span in spans), sorted(span[1] for span in spans)
        frames[width] = (lefts[len(spans) // 4], rights[len(spans) // 2]) if spans else (0.0, 0.0)
    spans_of = {page.number: (own.get(page.number, (0, 0)), frames[round(page.width)]) for page in pages}
    return {number: (min(one[0], two[0]), max(one[1], two[1])) for number, (one, two) in spans_of.items()}


def _body(groups: list[list[Line]], pages: Sequence[Page], habits: Habits, size: float) -> Iterator[Paragraph]:
    """With each picture before the first paragraph that starts below its top, so that it cuts no sentence."""
    objects = [(page.number, 0.0, f"page:{page.digest}") for page in pages if page.digest]
    objects += [(page.number, one.box.middle, f"picture:{one.digest}") for page in pages for one in page.pictures]
    objects.sort(reverse=True)
    for lines in groups:
        while objects and objects[-1][:2] < (lines[0].area.page, lines[0].piece.top):
            yield _object(*objects.pop()[::2])
        yield paragraph_of(lines, habits, size)
    yield from (_object(page, value) for page, _, value in reversed(objects))


def _object(page: int, value: str) -> Paragraph:
    return Paragraph(OBJECT, Block(page=page, objects=(Stretch(0, 1, value),)))


def _note(note: Note, paragraphs: list[Paragraph]) -> Iterator[Paragraph]:
    number, name = raised(note.number), f"{note.part.capitalize()} {note.number}"
    for at, (text, block) in enumerate(paragraphs or [Paragraph("", Block(page=note.areas[0].page))]):
        block = block._replace(part=note.part, name=name, is_heading=False)
        if at == 0:
            shift, text = len(number) + 1, f"{number} {text}".strip()
            block = block._replace(
                label=len(number),
                turns=tuple(turn + shift for turn in block.turns),
                styles=tuple(Stretch(start + shift, end + shift, value) for start, end, value in block.styles),
                counters=(Stretch(0, len(number), "note"),),
            )
        yield Paragraph(text, block)
