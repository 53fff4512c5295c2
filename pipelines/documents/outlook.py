"""Outlook's `.msg`, turned into ordinary mail. The format is Microsoft's MS-OXMSG."""

import codecs
import email
import email.policy
import io
import mimetypes
import struct
from collections import defaultdict
from email.message import EmailMessage

import olefile

from pipelines.documents.mail import read_message
from pipelines.documents.model import OLD_OFFICE, Document
from pipelines.errors import InputError
from pipelines.values.text import one_line

MOST_DEPTH = 8
MOST_STREAM_BYTES = 200 * 2**20
# Property numbers, from MS-OXPROPS.
SUBJECT, SENDER_NAME, SENDER_ADDRESS, SENDER_SMTP, RECIPIENTS = 0x0037, 0x0C1A, 0x0C1F, 0x5D01, 0x0E04
BODY, HTML, MESSAGE_CODEPAGE, INTERNET_CODEPAGE = 0x1000, 0x1013, 0x3FFD, 0x3FDE
DATA, LONG_NAME, SHORT_NAME, SHOWN_NAME, MIME_TYPE, CONTENT_ID = 0x3701, 0x3707, 0x3704, 0x3001, 0x370E, 0x3712
_PROPERTIES = "__properties_version1.0"
_ATTACHMENT = "__attach_version1.0_#"
_EMBEDDED = "__substg1.0_3701000d"
_TOP_HEADER, _EMBEDDED_HEADER = 32, 24  # bytes before a message's first property
_WHOLE_NUMBER = 0x0003
_CODECS = {20127: "ascii", 20866: "koi8-r", 50220: "iso2022_jp", 51932: "euc-jp", 54936: "gb18030", 65001: "utf-8"} | {
    28590 + part: f"iso8859-{part}" for part in (1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 15)
}
_NOT_MAIL = "it is damaged, or is not an Outlook message. Save it again from Outlook."
Folder = tuple[str, ...]


def read_msg(data: bytes) -> Document:
    return read_message(message_of(data))


def message_of(data: bytes) -> EmailMessage:
    if not data.startswith(OLD_OFFICE):
        raise InputError(_NOT_MAIL)
    try:
        with olefile.OleFileIO(io.BytesIO(data), raise_defects=olefile.DEFECT_INCORRECT) as file:
            if not file.exists(_PROPERTIES):
                raise InputError(_NOT_MAIL)
            return _Outlook(file).message((), _TOP_HEADER)
    except (OSError, ValueError, LookupError, OverflowError, RecursionError, struct.error) as error:
        raise InputError(_NOT_MAIL) from error


class _Outlook:
    def __init__(self, file: olefile.OleFileIO) -> None:
        self._file, self._bytes_read = file, 0
        self._inside: dict[Folder, set[str]] = defaultdict(set)
        for *folder, name in file.listdir(streams=True, storages=True):
            self._inside[tuple(step.lower() for step in folder)].add(name.lower())

    def message(self, folder: Folder, header: int) -> EmailMessage:
        if len(folder) > 2 * MOST_DEPTH:
            raise InputError(
                f"its messages lie more than {MOST_DEPTH} deep inside each other. Save the inner one by itself."
            )
        numbers = self._numbers(folder, header)
        codec = _codec(numbers.get(MESSAGE_CODEPAGE) or 1252)
        message = EmailMessage()
        address = self._text(folder, codec, SENDER_SMTP, SENDER_ADDRESS)
        sender = one_line(self._text(folder, codec, SENDER_NAME)).replace('"', "'").replace("\\", "/")
        # Inside a company, the address is a path in its directory.
        message["From"] = f'"{sender}" <{one_line(address)}>' if "@" in address else f'"{sender or "unknown"}"'
        if recipients := one_line(self._text(folder, codec, RECIPIENTS)).replace('"', "'").replace("\\", "/"):
            message["To"] = f'"{recipients}"'
        message["Subject"] = one_line(self._text(folder, codec, SUBJECT))
        message.set_content(self._text(folder, codec, BODY))
        page = self._stream(folder, f"__substg1.0_{HTML:04x}0102") or b""
        page_codec = _codec(numbers.get(INTERNET_CODEPAGE) or 65001)
        if html := page.decode(page_codec, errors="replace") or self._text(folder, codec, HTML):
            message.add_alternative(html, subtype="html")
            message.set_boundary(f"=_versions {len(folder)}_=")  # a chance one would make it a new file each time
        for name in sorted(self._inside[folder]):
            if name.startswith(_ATTACHMENT):
                self._attach(message, (*folder, name), codec)
        if message.get_content_type() == "multipart/mixed":
            message.set_boundary(f"=_parts {len(folder)}_=")
        return message

    def _attach(self, message: EmailMessage, folder: Folder, codec: str) -> None:
        name = one_line(self._text(folder, codec, LONG_NAME, SHORT_NAME, SHOWN_NAME))
        if _PROPERTIES in self._inside[(*folder, _EMBEDDED)]:
            message.add_attachment(self.message((*folder, _EMBEDDED), _EMBEDDED_HEADER))
            return
        # A link to a file in the cloud, or an embedded object, has a name but no data.
        data = self._stream(folder, f"__substg1.0_{DATA:04x}0102") or b""
        if self._text(folder, codec, MIME_TYPE).lower() == "multipart/signed":
            # Outlook keeps a signed mail's text and attachments together, as they were sent.
            if message.get_content_type() != "multipart/mixed":
                message.make_mixed()
            message.attach(email.message_from_bytes(data, policy=email.policy.default))
            return
        kind = mimetypes.guess_type(name)[0] or ""
        main, sub = kind.split("/") if kind.startswith("image/") else ("application", "octet-stream")
        is_inline = main == "image" and bool(self._text(folder, codec, CONTENT_ID))
        placing = "inline" if is_inline else "attachment"
        message.add_attachment(data, maintype=main, subtype=sub, filename=name or "attachment", disposition=placing)

    def _text(self, folder: Folder, codec: str, *properties: int) -> str:
        """The first of these properties that is filled, whether in Unicode or in the message's code page."""
        for number in properties:
            for kind, encoding in (("001f", "utf-16-le"), ("001e", codec)):
                data = self._stream(folder, f"__substg1.0_{number:04x}{kind}") or b""
                if text := data.decode(encoding, errors="replace").rstrip("\0"):
                    return text
        return ""

    def _numbers(self, folder: Folder, header: int) -> dict[int, int]:
        data = (self._stream(folder, _PROPERTIES) or b"")[header:]
        entries = struct.iter_unpack("<HH4xI4x", data[: len(data) - len(data) % 16])
        return {number: value for kind, number, value in entries if kind == _WHOLE_NUMBER}

    def _stream(self, folder: Folder, name: str) -> bytes | None:
        if name not in self._inside[folder]:
            return None
        self._bytes_read += self._file.get_size([*folder, name])
        if self._bytes_read > MOST_STREAM_BYTES:
            raise InputError(f"it holds more than {MOST_STREAM_BYTES >> 20} MB. Save its attachments one by one.")
        return bytes(self._file.openstream([*folder, name]).read())


def _codec(codepage: int) -> str:
    try:
        return codecs.lookup(_CODECS.get(codepage, f"cp{codepage}")).name
    except LookupError:
        return "ascii"  # other letters then show as unreadable, which the reader reports
