"""PDF text with its positions, and page images. Runs in the document worker only."""

import contextlib
import ctypes
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from pipelines.documents.model import ATTACHMENT_UNREAD, PASSWORD_PROTECTED, Box, Builder, Cell, Document, Row
from pipelines.documents.pdf_layout import Glyph, Rectangle, Word, arrange
from pipelines.errors import InputError
from pipelines.values.text import key, shorten

MOST_PAGES = 1000
PICTURE_SHARE = 0.2  # of the page: a logo or a signature is smaller
SKEW_DEGREES = 10
ONLY_A_SCAN = (
    "it is a scan or a picture, with no text to read. Ask for the original PDF, or use your scanner's "
    "text recognition (OCR) first."
)
PAGE_WITHOUT_TEXT = "Page {} has no text to read. Look at it yourself."
UNREADABLE_CHARACTERS = "Some characters on page {} could not be read. Look at it yourself."
_BUTTONS = (raw.FPDF_FORMFIELD_PUSHBUTTON, raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_QUIET_NOTES = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)


def read_pdf(data: bytes) -> Document:
    builder, boxes, sizes = Builder(), list[Box](), []
    with opened(data) as pdf:
        for number in page_numbers(pdf):
            notes = list(annotations(pdf, number))
            page = readable_page(pdf, number)
            sizes.append(page.get_size())
            rules, picture_share = _drawings(page)
            glyphs = list(_glyphs(page))
            for line in arrange(glyphs, rules):
                _add_line(builder, boxes, line, number)
            builder.write("\n")
            builder.unread += _unread(page, number, glyphs, picture_share)
            builder.unread += unread_notes(notes, number, (glyph.letter for glyph in glyphs))
        builder.unread += unread_in_file(pdf)
    if not builder.rows:
        raise InputError(ONLY_A_SCAN)
    return builder.finish().model_copy(update={"boxes": boxes, "pages": sizes})


def render_page(data: bytes, number: int, scale: float) -> tuple[int, int, int, bytes]:
    """Width, height, bytes per row, and the pixels as red, green, blue."""
    with opened(data) as pdf:
        page = readable_page(pdf, number)
        bitmap = page.render(scale=min(scale, 3000 / max(page.get_size())), rev_byteorder=True)
        return bitmap.width, bitmap.height, bitmap.stride, bytes(bitmap.buffer)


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


def _add_line(builder: Builder, boxes: list[Box], line: list[list[Word]], page: int) -> None:
    cells = []
    for words in line:
        for word in words:
            boxes.append(Box(builder.write(word.text), builder.length, page, *(round(edge, 1) for edge in word.box)))
            builder.write(" " if word is not words[-1] else "\t" if words is not line[-1] else "\n")
        first, last = boxes[-len(words)], boxes[-1]
        cells.append(Cell(first.start, last.end, first.left, last.right))
    builder.rows.append(Row(cells, False, boxes[-1].top, round(boxes[-1].bottom - boxes[-1].top, 1), page))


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
        box = Rectangle(*upright.on_rect(*item.get_bounds()))
        if item.type == raw.FPDF_PAGEOBJ_IMAGE:
            covered += (box.right - box.left) * (box.bottom - box.top)
        elif item.level == 0 and box.right - box.left < 3 < box.bottom - box.top:
            rules.append(box)
    return rules, covered / max(1.0, page.get_width() * page.get_height())


def _unread(page: pdfium.PdfPage, number: int, glyphs: list[Glyph], picture_share: float) -> Iterator[str]:
    if not any(glyph.letter.strip() for glyph in glyphs):
        if raw.FPDFPage_CountObjects(page):
            yield PAGE_WITHOUT_TEXT.format(number)
    elif picture_share > PICTURE_SHARE:
        yield f"Page {number} holds a large picture, which was not read. Look at it yourself."
    if any(glyph.letter == "\ufffd" for glyph in glyphs):
        yield UNREADABLE_CHARACTERS.format(number)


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
