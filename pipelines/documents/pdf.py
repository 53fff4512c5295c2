"""PDF text with its positions, and page images. Runs in the document worker only."""

import contextlib
import ctypes
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from pipelines.documents.model import ATTACHMENT_UNREAD, PASSWORD_PROTECTED, Document, pages_named
from pipelines.documents.ocr import scan
from pipelines.documents.paged import LONGEST_SHOWN, PagedBuilder
from pipelines.documents.paged import PAGE_WITHOUT_TEXT as PAGE_WITHOUT_TEXT
from pipelines.documents.pdf_damage import DAMAGED_PDF, has_broken_stream, is_cut_short, names_data
from pipelines.documents.pdf_layout import Glyph, Rectangle
from pipelines.errors import InputError
from pipelines.values.text import key, shorten

MOST_PAGES = 2000
PICTURE_SHARE = 0.2  # of the page: a logo or a signature is smaller
SKEW_DEGREES = 10
ONLY_A_SCAN = scan.NO_TEXT_FOUND
SCANNERS_READING = (
    "The text of {} is a scanner's own reading, which does not say where it was unsure. Check it against the scan."
)
UNREADABLE_CHARACTERS = "Some characters on page {} could not be read. Look at it yourself."
_BUTTONS = (raw.FPDF_FORMFIELD_PUSHBUTTON, raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_QUIET_NOTES = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)


class Content(NamedTuple):
    size: tuple[float, float]
    glyphs: list[Glyph]
    walls: list[Rectangle]
    picture_share: float
    is_empty: bool

    @property
    def has_text(self) -> bool:
        return any(glyph.letter.strip() for glyph in self.glyphs)

    @property
    def may_be_scan(self) -> bool:
        """Words drawn as outlines are no text either."""
        return self.picture_share > PICTURE_SHARE or not (self.has_text or self.is_empty)


def read_pdf(data: bytes, allow: Callable[[int], None] = scan.any_time) -> Document:
    builder, layers = PagedBuilder(), list[int]()
    with opened(data) as pdf:
        is_short = len(pdf) <= scan.MOST_PAGES
        builder.unread += damage_in(pdf, data)
        for number in page_numbers(pdf):
            notes = list(annotations(pdf, number))
            with contextlib.closing(readable_page(pdf, number)) as page:
                content = content_of(page)
                if content.may_be_scan and is_short:
                    allow(len(pdf))
                    _add_pictured(builder, page, content, number, layers)
                else:
                    builder.add_page(content.size, content.glyphs, content.walls)
                    layers += [number] * (is_layer := content.may_be_scan and has_hidden_text(page))
                    builder.unread += [] if is_layer else _pictures_unread(content, number)
            if "\ufffd" in builder.last_page:
                builder.unread.append(UNREADABLE_CHARACTERS.format(number))
            builder.unread += unread_notes(notes, number, builder.last_page)
        builder.unread += unread_in_file(pdf)
        builder.unread += [SCANNERS_READING.format(pages_named(layers))] if layers else []
        builder.recognised = sorted(builder.recognised + layers)
        document = _with_data(builder.finish(), pdf)
    if not document.rows:
        raise InputError(ONLY_A_SCAN if is_short or not document.unread else scan.TOO_MANY_PAGES)
    return document


def _add_pictured(
    builder: PagedBuilder, page: pdfium.PdfPage, content: Content, number: int, layers: list[int]
) -> None:
    from pipelines.documents.ocr import pdf_pages  # slow to import

    sight = pdf_pages.look_at(page, content.glyphs, content.picture_share)
    if pdf_pages.is_read_afresh(sight, content.glyphs):
        builder.add_scan(pdf_pages.read_scan(page))
    elif sight.kind == "backed":
        builder.add_scan(pdf_pages.read_backing(page, sight, content.glyphs), content.glyphs, content.walls)
    else:
        builder.add_page(content.size, content.glyphs, content.walls)
        layers += [number] * (sight.kind == "layer")


def _with_data(document: Document, pdf: pdfium.PdfDocument) -> Document:
    """With the e-invoice or e-order that is attached to it."""
    attachments = []
    for attachment in map(pdf.get_attachment, range(pdf.count_attachments())):
        if attachment.get_name().lower().endswith(".xml"):
            with contextlib.suppress(pdfium.PdfiumError):  # it has been named as unread
                attachments.append((attachment.get_name(), bytes(attachment.get_data())))
    if not attachments:
        return document
    from pipelines.documents.xml import with_xml

    return with_xml(document, attachments)


def render_page(data: bytes, number: int, scale: float) -> tuple[int, int, int, bytes]:
    """Width, height, bytes per row, and the pixels as red, green, blue. A scan is set level, as it was when read."""
    with opened(data) as pdf:
        page = readable_page(pdf, number)
        if len(pdf) <= scan.MOST_PAGES and (content := content_of(page)).may_be_scan:
            from pipelines.documents.ocr.pdf_pages import render_scan

            if shown := render_scan(page, content.glyphs, content.picture_share, (hash(data), number), scale):
                return shown
        bitmap = page.render(scale=min(scale, LONGEST_SHOWN / max(page.get_size())), rev_byteorder=True)
        return bitmap.width, bitmap.height, bitmap.stride, bytes(bitmap.buffer)


def content_of(page: pdfium.PdfPage) -> Content:
    return Content(page.get_size(), list(_glyphs(page)), *_drawings(page), not raw.FPDFPage_CountObjects(page))


def has_hidden_text(page: pdfium.PdfPage) -> bool:
    """Whether most of its text is invisible, as that which a scanner lays over its picture is."""
    modes = [raw.FPDFTextObj_GetTextRenderMode(item) for item in page.get_objects(filter=(raw.FPDF_PAGEOBJ_TEXT,))]
    return 2 * modes.count(raw.FPDF_TEXTRENDERMODE_INVISIBLE) > len(modes)


@contextlib.contextmanager
def opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    try:
        with contextlib.closing(pdfium.PdfDocument(data)) as pdf:
            pdf.init_forms()
            yield pdf
    except pdfium.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            raise InputError(PASSWORD_PROTECTED) from error
        raise InputError("it is damaged, or is not a PDF. Ask for a new copy.") from error


def page_numbers(pdf: pdfium.PdfDocument) -> range:
    if len(pdf) > MOST_PAGES:
        raise InputError(f"it has more than {MOST_PAGES:,} pages. Split it into smaller files.")
    return range(1, len(pdf) + 1)


def readable_page(pdf: pdfium.PdfDocument, number: int) -> pdfium.PdfPage:
    """With a form's entries as text like any other, and turned so that most of its text is upright."""
    page = pdf[number - 1]
    if pdf.formenv and page.flatten() == raw.FLATTEN_SUCCESS:
        page.close()
        page = pdf[number - 1]
    text = page.get_textpage()
    count = text.count_chars()
    sample = range(0, count, count // 200 + 1)
    turns = Counter(turn_of(text, index) for index in sample if not raw.FPDFText_IsGenerated(text, index))
    if turns and (turn := turns.most_common(1)[0][0]) is not None:
        page.set_rotation(turn)
    return page


def turn_of(text: pdfium.PdfTextPage, index: int) -> int | None:
    """The page rotation that sets this character upright. None for a slant, as in a stamp."""
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, index, matrix)
    angle = math.degrees(math.atan2(matrix.b, matrix.a))
    nearest = round(angle / 90) * 90
    return nearest % 360 if abs(angle - nearest) < SKEW_DEGREES else None


def upright_matrix(page: pdfium.PdfPage) -> pdfium.PdfMatrix:
    """From PDF space to points from the top left of the page as it is shown."""
    left, bottom, right, top = page.get_bbox()
    return pdfium.PdfMatrix(
        *{
            0: (1, 0, 0, -1, -left, top),
            90: (0, 1, 1, 0, -bottom, -left),
            180: (-1, 0, 0, 1, right, -bottom),
            270: (0, -1, -1, 0, top, right),
        }[page.get_rotation()]
    )


def _glyphs(page: pdfium.PdfPage) -> Iterator[Glyph]:
    text, upright, box, rotation = page.get_textpage(), upright_matrix(page), raw.FS_RECTF(), page.get_rotation()
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text, index)
        raw.FPDFText_GetLooseCharBox(text, index, box)
        # PDFium gives a hyphen at a line's end the code 2.
        letter = "-" if code == 2 else chr(code) if code >= 9 and not 0xD800 <= code < 0xE000 else "\ufffd"
        place = Rectangle(*upright.on_rect(box.left, box.bottom, box.right, box.top))
        yield Glyph(letter, place, not letter.isspace() and turn_of(text, index) != rotation)


def _drawings(page: pdfium.PdfPage) -> tuple[list[Rectangle], float]:
    """The page's thin upright rules, and the share of it that pictures cover."""
    rules, covered, upright = [], 0.0, upright_matrix(page)
    for item in page.get_objects(filter=(raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE)):
        bounds, form = item.get_bounds(), item.container
        while form and item.type == raw.FPDF_PAGEOBJ_IMAGE:  # its bounds are in its form's own measure
            bounds, form = form.get_matrix().on_rect(*bounds), form.container
        box = Rectangle(*upright.on_rect(*bounds))
        if item.type == raw.FPDF_PAGEOBJ_IMAGE:
            covered += (box.right - box.left) * (box.bottom - box.top)
        elif item.level == 0 and box.right - box.left < 3 < box.bottom - box.top:
            rules.append(box)
    return rules, covered / max(1.0, page.get_width() * page.get_height())


def _pictures_unread(content: Content, number: int) -> Iterator[str]:
    if content.may_be_scan and content.has_text:
        yield f"Page {number} holds a large picture, which was not read. Look at it yourself."
    elif content.may_be_scan:
        yield PAGE_WITHOUT_TEXT.format(number)


def damage_in(pdf: pdfium.PdfDocument, data: bytes) -> list[str]:
    is_encrypted = raw.FPDF_GetSecurityHandlerRevision(pdf) != -1
    signs = (
        not is_encrypted and has_broken_stream(data),
        is_cut_short(data),
        not raw.FPDF_DocumentHasValidCrossReferenceTable(pdf),  # PDFium has had to search for the objects
        not pdf.count_attachments() and names_data(data),
    )
    return [DAMAGED_PDF] if any(signs) else []


def unread_in_file(pdf: pdfium.PdfDocument) -> Iterator[str]:
    for index in range(pdf.count_attachments()):
        name = pdf.get_attachment(index).get_name()
        yield ATTACHMENT_UNREAD.format(name)
    if pdf.get_formtype() == raw.FORMTYPE_XFA_FULL:
        yield "It is a form that only Adobe Reader shows. Print it to a new PDF from there."


def unread_notes(notes: list[tuple[bool, str]], number: int, text: Iterable[str]) -> Iterator[str]:
    on_page = key("".join(text)) if notes else ""
    for is_entry, words in notes:
        if not (is_entry and key(words) in on_page):
            said = f": “{shorten(words)}”" if words else ""
            yield f"Page {number} has a comment, mark or form entry that was not compared{said}."


def annotations(pdf: pdfium.PdfDocument, number: int) -> Iterator[tuple[bool, str]]:
    """Each annotation's words, and whether it is an entry typed into a form."""
    with contextlib.closing(pdf[number - 1]) as page:
        for index in range(raw.FPDFPage_GetAnnotCount(page)):
            note = raw.FPDFPage_GetAnnot(page, index)
            kind = raw.FPDFAnnot_GetSubtype(note)
            if kind == raw.FPDF_ANNOT_WIDGET and pdf.formenv:
                if raw.FPDFAnnot_IsChecked(pdf.formenv, note):
                    yield False, "ticked: " + _string(raw.FPDFAnnot_GetFormFieldName, pdf.formenv, note)
                elif raw.FPDFAnnot_GetFormFieldType(pdf.formenv, note) not in _BUTTONS:
                    yield True, _string(raw.FPDFAnnot_GetFormFieldValue, pdf.formenv, note)
            elif kind == raw.FPDF_ANNOT_WIDGET:
                yield True, _string(raw.FPDFAnnot_GetStringValue, note, b"V")
            elif kind not in _QUIET_NOTES:
                yield False, _string(raw.FPDFAnnot_GetStringValue, note, b"Contents")
            raw.FPDFPage_CloseAnnot(note)


def _string(getter: Callable[..., int], *arguments: object) -> str:
    size = getter(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[: size - 2].decode("utf-16-le", errors="replace")
