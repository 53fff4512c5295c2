"""Opens a file with the reader for its format."""

import base64
import codecs
import hashlib
import io
import threading
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from models_gguf.child import Child, ChildError, Message
from pipelines.documents.model import OLD_OFFICE, PASSWORD_PROTECTED, Document, Revision, is_picture
from pipelines.errors import InputError

MOST_BYTES = 100 * 2**20
MOST_TEXT_BYTES = 20 * 2**20
MOST_UNPACKED_BYTES = 200 * 2**20
TIMEOUT_SECONDS = 120
SECONDS_PER_SCANNED_PAGE = 60
FORMATS = {
    ".pdf": "pdf",
    ".xlsx": "workbook",
    ".xlsm": "workbook",
    ".xls": "workbook",
    ".ods": "workbook",
    ".csv": "csv",
    ".tsv": "csv",
    ".docx": "word",
    ".eml": "mail",
    ".msg": "outlook",
    ".xml": "xml",
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".webp"), "picture"),
    ".txt": "text",
    ".md": "text",
    "": "text",
}
_ADVICE = {
    ".doc": "Open it in Word or LibreOffice and save it as .docx.",
    **dict.fromkeys((".rtf", ".odt", ".wps", ".pages"), "Open it in its own program and save it as .docx."),
    ".zip": "Unpack it, and open the order inside.",
    **dict.fromkeys((".heic", ".heif", ".avif", ".gif"), "Save the picture as JPEG or PNG."),
}
_ZIP = b"PK\x03\x04"
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


@dataclass(frozen=True)
class Source:
    """What the user handed in: a file on disk, or bytes such as pasted text."""

    name: str
    content: Path | bytes

    @classmethod
    def file(cls, path: Path) -> "Source":
        return cls(path.name.encode(errors="replace").decode() or str(path), path)

    @classmethod
    def pasted(cls, text: str) -> "Source":
        return cls("pasted text.txt", text.encode("utf-8-sig", errors="replace"))

    def load(self) -> bytes:
        if isinstance(self.content, bytes):
            return self.content
        try:
            with self.content.open("rb") as file:
                return file.read(MOST_BYTES + 1)
        except FileNotFoundError as error:
            raise InputError(f"{self.name} was not found. Check its name and folder.") from error
        except OSError as error:
            raise InputError(f"{self.name} cannot be opened ({error.strerror}). Choose a file you can read.") from error


class PageImage(NamedTuple):
    width: int
    height: int
    stride: int
    pixels: bytes


class Reader:
    def __init__(self) -> None:
        self._worker = Child("pipelines.documents.worker")

    def read(self, name: str, data: bytes, cancel: threading.Event | None = None) -> Document:
        """As rows of cells."""
        return self._checked(name, data, lambda kind: self._read(kind, data, cancel))

    def read_contract(
        self, name: str, data: bytes, cancel: threading.Event | None = None, is_rendered: bool = False
    ) -> Document:
        """As running text. Markdown keeps its signs unless it `is_rendered`."""
        is_markdown = is_rendered and name.lower().endswith(".md")
        return self._checked(name, data, lambda kind: self._read_flow(kind, data, cancel, is_markdown))

    def read_undone(self, name: str, data: bytes, rejects: Callable[[Revision], bool]) -> Document:
        """A Word contract that was read before, with these tracked changes rejected. Nothing may be left."""
        from pipelines.documents.docx.reader import read_word_flow

        return read_word_flow(data, rejects).model_copy(update={"name": name})

    def _checked(self, name: str, data: bytes, read: Callable[[str], Document]) -> Document:
        try:
            kind = format_of(name, data)
            document = read(kind)
            if not document.rows and not document.blocks:
                advice = " ".join(document.unread[:3]) or "Check that it is the right file."
                raise InputError(f"it holds no text. {advice}")
        except InputError as error:
            raise InputError(f"{name} cannot be read: {error}") from error
        except (ValueError, LookupError, EOFError, RuntimeError, zlib.error) as error:
            raise InputError(f"{name} cannot be read: it is damaged. Ask for a new copy.") from error
        if kind != "pdf" and "\ufffd" in document.text:
            document.unread.append("Some characters could not be read, and show as \ufffd. Check those words.")
        return document.model_copy(update={"name": name, "sha256": hashlib.sha256(data).hexdigest(), "format": kind})

    def page_image(self, data: bytes, page: int, scale: float) -> PageImage:
        reply = self._ask({"do": "render", "page": page, "scale": scale}, data, None)
        return PageImage(reply["width"], reply["height"], reply["stride"], base64.b64decode(reply["pixels"]))

    def close(self) -> None:
        self._worker.close()

    def _read(self, kind: str, data: bytes, cancel: threading.Event | None) -> Document:
        # Each reader is imported only when its format turns up.
        if kind == "word":
            from pipelines.documents.word import read_word

            return read_word(data)
        if kind == "mail":
            from pipelines.documents.mail import read_mail

            return read_mail(data)
        if kind == "outlook":
            from pipelines.documents.outlook import read_msg

            return read_msg(data)
        if kind == "xml":
            from pipelines.documents.xml import read_xml

            return read_xml(data, lambda pdf: self._read("pdf", pdf, cancel))
        if kind == "csv":
            from pipelines.documents.separated import read_csv

            return read_csv(data)
        if kind == "text":
            from pipelines.documents.plain_text import read_text

            return read_text(data)
        return Document.model_validate(self._ask({"do": kind}, data, cancel))

    def _read_flow(self, kind: str, data: bytes, cancel: threading.Event | None, is_markdown: bool) -> Document:
        if kind == "word":
            from pipelines.documents.docx.reader import read_word_flow

            return read_word_flow(data)
        if kind in ("pdf", "picture"):
            return Document.model_validate(self._ask({"do": f"{kind} flow"}, data, cancel))
        if kind != "text":
            raise InputError(
                "a contract must be a Word, PDF, text or Markdown file, or a scan. Save it as one of those."
            )
        if is_markdown:
            from pipelines.documents.flow.markdown import read_markdown_flow

            return read_markdown_flow(data)
        from pipelines.documents.flow.text import read_text_flow

        return read_text_flow(data)

    def _ask(self, request: Message, data: bytes, cancel: threading.Event | None) -> Message:
        request = request | {"data": base64.b64encode(data).decode()}
        try:
            reply = self._worker.call(request, TIMEOUT_SECONDS, cancel)
            if pages := reply.get("pages_to_recognise"):
                seconds = TIMEOUT_SECONDS + pages * SECONDS_PER_SCANNED_PAGE
                reply = self._worker.call(request | {"has_time": True}, seconds, cancel)
        except ChildError as error:
            raise InputError(f"its reader {error}, so it may be damaged. Ask for a new copy.") from error
        if "error" in reply:
            raise InputError(reply["error"])
        return reply


def format_of(name: str, data: bytes) -> str:
    """Raises if the file is of no known format, or is past a limit."""
    suffix = Path(name).suffix.lower()
    if suffix not in FORMATS:
        advice = _ADVICE.get(suffix, "Save it as PDF, XLSX, XLS, ODS, CSV, DOCX, TXT, EML, XML, PNG or JPEG.")
        raise InputError(f"Tickclause does not open {suffix} files. {advice}")
    if not data.removeprefix(codecs.BOM_UTF8).strip():
        raise InputError("it is empty. Check that it was saved completely.")
    # Downloads and portals often hand out a PDF or a picture with no ending, or the wrong one.
    kind = "pdf" if data.startswith(b"%PDF-") else "picture" if is_picture(data) else FORMATS[suffix]
    if len(data) > (limit := MOST_TEXT_BYTES if kind in ("text", "csv") else MOST_BYTES):
        raise InputError(f"it is larger than {limit >> 20} MB. Split it into smaller files.")
    if data.startswith(OLD_OFFICE) and _ENCRYPTED in data:
        raise InputError(PASSWORD_PROTECTED)
    if data.startswith(OLD_OFFICE) and kind == "word":
        raise InputError(f"it has Word's older format. {_ADVICE['.doc']}")
    if data.startswith((OLD_OFFICE, _ZIP)) and kind in ("text", "csv", "mail"):
        raise InputError("it is an office file or an archive under another name. Give it its real ending.")
    if data.startswith(_ZIP) and _unpacked_size(data) > MOST_UNPACKED_BYTES:
        raise InputError(f"it unpacks to more than {MOST_UNPACKED_BYTES >> 20} MB. Split it into smaller files.")
    return kind


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(entry.file_size for entry in archive.infolist())
    except zipfile.BadZipFile:
        return 0  # its own reader says what is wrong
