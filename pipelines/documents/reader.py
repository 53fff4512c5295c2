"""Opens a file with the reader for its format."""

import base64
import codecs
import hashlib
import threading
import time
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from models_gguf.child import OLD_PROCESSOR, Child, ChildError, Message
from pipelines.documents.formats import DAMAGE, parse
from pipelines.documents.model import OLD_OFFICE, PASSWORD_PROTECTED, Document, Revision, is_picture, utf8_text
from pipelines.documents.zips import MOST_UNPACKED_BYTES as MOST_UNPACKED_BYTES
from pipelines.documents.zips import TOO_MUCH, open_zip
from pipelines.errors import InputError

MOST_BYTES = 100 * 2**20
MOST_TEXT_BYTES = 20 * 2**20
TIMEOUT_SECONDS = 120
SECONDS_PER_SCANNED_PAGE = 60
CONTAINERS = (".zip", ".eml", ".msg")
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
_TEXT_KINDS = ("text", "csv", "text flow", "markdown flow")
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


@dataclass(frozen=True)
class Unopened(Source):
    """A file that is known to be there, but that cannot be had."""

    why: str = ""

    def load(self) -> bytes:
        raise InputError(f"{self.name} cannot be read: {self.why}")


class PageImage(NamedTuple):
    width: int
    height: int
    stride: int
    pixels: bytes


class Reader:
    def __init__(self) -> None:
        self._worker = Child("pipelines.documents.worker")
        weakref.finalize(self, self._worker.close)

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
        revisions = [Revision(*item) for item in self._ask({"do": "revisions"}, data, None)["revisions"]]
        reply = self._ask({"do": "undo", "rejected": list(filter(rejects, revisions))}, data, None)
        return Document.model_validate_json(reply["document"]).model_copy(update={"name": name})

    def unpack(self, source: Source) -> list[Source]:
        """`containers.unpack`, in the worker."""
        if not source.name.lower().endswith(CONTAINERS):
            return [source]
        data = source.load()
        try:
            check_size(data, MOST_BYTES)
            files = self._ask({"do": "unpack", "name": source.name}, data, None)["files"]
        except InputError as error:
            raise InputError(f"{source.name} cannot be read: {error}") from error
        return [
            Unopened(file["name"], b"", file["why"])
            if "why" in file
            else Source(file["name"], base64.b64decode(file["data"]))
            for file in files
        ]

    def _checked(self, name: str, data: bytes, read: Callable[[str], Document]) -> Document:
        try:
            kind = format_of(name, data)
            document = read(kind)
            if not document.rows and not document.blocks:
                advice = " ".join(document.unread[:3]) or "Check that it is the right file."
                raise InputError(f"it holds no text. {advice}")
        except InputError as error:
            raise InputError(f"{name} cannot be read: {error}") from error
        if kind != "pdf" and "\ufffd" in document.text:
            document.unread.append("Some characters could not be read, and show as \ufffd. Check those words.")
        return document.model_copy(update={"name": name, "sha256": hashlib.sha256(data).hexdigest(), "format": kind})

    def page_image(self, data: bytes, page: int, scale: float) -> PageImage:
        reply = self._ask({"do": "render", "page": page, "scale": scale}, data, None)
        return PageImage(reply["width"], reply["height"], reply["stride"], base64.b64decode(reply["pixels"]))

    def close(self) -> None:
        self._worker.close()

    def _read(self, kind: str, data: bytes, cancel: threading.Event | None) -> Document:
        if kind in _TEXT_KINDS and utf8_text(data) is not None:
            return parse(kind, data)  # no native code sees it, so it need not wait for the worker to start
        return Document.model_validate_json(self._ask({"do": kind}, data, cancel)["document"])

    def _read_flow(self, kind: str, data: bytes, cancel: threading.Event | None, is_markdown: bool) -> Document:
        if kind not in ("word", "pdf", "picture", "text"):
            raise InputError(
                "a contract must be a Word, PDF, text or Markdown file, or a scan. Save it as one of those."
            )
        return self._read("markdown flow" if kind == "text" and is_markdown else f"{kind} flow", data, cancel)

    def _ask(self, request: Message, data: bytes, cancel: threading.Event | None) -> Message:
        request = request | {"data": base64.b64encode(data).decode()}
        seconds, began = TIMEOUT_SECONDS, time.monotonic()
        try:
            reply = self._worker.call(request, seconds, cancel)
            if pages := reply.get("pages_to_recognise"):
                seconds = TIMEOUT_SECONDS + pages * SECONDS_PER_SCANNED_PAGE
                reply = self._worker.call(request | {"has_time": True}, seconds, cancel)
        except ChildError as error:
            if time.monotonic() - began >= seconds:
                advice = "Split it into smaller files, or ask for a new copy."
                raise InputError(f"reading it takes more than {seconds:,} seconds. {advice}") from error
            advice = "" if str(error) == OLD_PROCESSOR else ", so it may be damaged. Ask for a new copy"
            raise InputError(f"its reader {error}{advice}.") from error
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
    check_size(data, MOST_TEXT_BYTES if kind in ("text", "csv") else MOST_BYTES)
    if data.startswith(OLD_OFFICE) and _ENCRYPTED in data:
        raise InputError(PASSWORD_PROTECTED)
    if data.startswith(OLD_OFFICE) and kind == "word":
        raise InputError(f"it has Word's older format. {_ADVICE['.doc']}")
    if data.startswith((OLD_OFFICE, _ZIP)) and kind in ("text", "csv", "mail"):
        raise InputError("it is an office file or an archive under another name. Give it its real ending.")
    if data.startswith(_ZIP) and _unpacked_size(data) > MOST_UNPACKED_BYTES:
        raise InputError(TOO_MUCH)
    return kind


def check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise InputError(f"it is larger than {limit >> 20} MB. Split it into smaller files.")


def _unpacked_size(data: bytes) -> int:
    try:
        with open_zip(data) as archive:
            return sum(entry.file_size for entry in archive.infolist())
    except DAMAGE:
        return 0  # its own reader says what is wrong
