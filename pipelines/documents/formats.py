"""Which parser reads which kind of file. All but plain text runs in the document worker only."""

import contextlib
import email.errors
import importlib
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator

from pipelines.documents.model import TOO_DEEP, Document
from pipelines.errors import InputError

DAMAGED = "it is damaged. Ask for a new copy."
DAMAGE = (
    *(ValueError, LookupError, EOFError, RuntimeError, OverflowError),
    *(zipfile.BadZipFile, zlib.error, struct.error, email.errors.MessageError),
)
# Each is imported only when its format turns up.
_PARSERS = {
    "word": "word.read_word",
    "word flow": "docx.reader.read_word_flow",
    "mail": "mail.read_mail",
    "outlook": "outlook.read_msg",
    "workbook": "sheets.read_workbook",
    "csv": "separated.read_csv",
    "text": "plain_text.read_text",
    "text flow": "flow.text.read_text_flow",
    "markdown flow": "flow.markdown.read_markdown_flow",
}
_PAGED_PARSERS = {
    "pdf": "pdf.read_pdf",
    "pdf flow": "flow.pdf.read_pdf_flow",
    "picture": "ocr.picture_files.read_picture",
    "picture flow": "flow.pdf.read_picture_flow",
}


def parse(kind: str, data: bytes, allow: Callable[[int], None] = lambda pages: None) -> Document:
    """`allow` hears how many pages are about to be recognised."""
    with refusing_damage():
        if kind == "xml":
            from pipelines.documents.xml import read_xml

            return read_xml(data, lambda pdf: parse("pdf", pdf, allow))
        if kind in _PAGED_PARSERS:
            return _parser(_PAGED_PARSERS[kind])(data, allow)
        return _parser(_PARSERS[kind])(data)


@contextlib.contextmanager
def refusing_damage() -> Iterator[None]:
    """Libraries say that a file is damaged with whichever error comes first."""
    try:
        yield
    except InputError as error:
        if "Excessive depth" in str(error.__cause__):  # libxml2's words
            raise InputError(TOO_DEEP) from None
        raise
    except RecursionError as error:
        raise InputError(TOO_DEEP) from error
    except DAMAGE as error:
        raise InputError(DAMAGED) from error


def _parser(path: str) -> Callable[..., Document]:
    module, _, name = path.rpartition(".")
    found: Callable[..., Document] = getattr(importlib.import_module(f"pipelines.documents.{module}"), name)
    return found
