"""The files inside ZIP archives and mail."""

import contextlib
import email.policy
import io
import mimetypes
import re
import zipfile
from collections.abc import Iterator
from email.message import Message, MIMEPart
from pathlib import PurePath

import chardet

from pipelines.documents.covering import cover_note, may_be_paper, named_accounts
from pipelines.documents.formats import DAMAGE, refusing_damage
from pipelines.documents.mail import CUT_SHORT, is_cut_short, parse_mail, read_message
from pipelines.documents.model import LOGO_BYTES
from pipelines.documents.reader import CONTAINERS, MOST_BYTES, MOST_UNPACKED_BYTES, Source, check_size
from pipelines.documents.reader import Unopened as Unopened
from pipelines.documents.zips import open_zip
from pipelines.errors import InputError
from pipelines.values.text import one_line, shorten

MOST_DEPTH = 5
MOST_FILES = 5_000
SMALLEST_PAGE = (250, 500)  # pixels across and along: a smaller picture holds no legible paper
BANNER = 3  # times as wide as high
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff")
_CLUTTER = re.compile(
    r"(?:^|/)(?:__MACOSX/|\.[^./]|~\$|thumbs\.db$|desktop\.ini$)|\.(?:vcf|ics|p7s|asc|sig|svg|ico|wmz|emz|mso|xsl|xslt|xsd)$",
    re.IGNORECASE,
)
_NAME_ENCODINGS = ["utf-8", "cp850", "gb18030"]
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1  # flags of an entry in a ZIP
_AS_IT_CAME = email.policy.default.clone(refold_source="none")


class _TooMuchError(InputError):
    """A limit on the whole container, which no single member is to blame for."""


def unpack(source: Source) -> list[Source]:
    """The files in an archive or a mail, with the mail's own words if they matter. Any other file stays as it is."""
    if not source.name.lower().endswith(CONTAINERS):
        return [source]
    data = source.load()
    try:
        check_size(data, MOST_BYTES)
        return members_of(source.name, data)
    except InputError as error:
        raise InputError(f"{source.name} cannot be read: {error}") from error


def members_of(name: str, data: bytes) -> list[Source]:
    return _Unpacking().open(Source(name, data), data, 1)


class _Unpacking:
    def __init__(self) -> None:
        self._files = self._bytes = 0

    def open(self, source: Source, data: bytes, depth: int) -> list[Source]:
        if depth > MOST_DEPTH:
            raise InputError(f"it lies inside {MOST_DEPTH} other archives or mails. Unpack it yourself.")
        with refusing_damage():
            if source.name.lower().endswith(".zip"):
                return self._archive(data, depth)
            if source.name.lower().endswith(".eml"):
                return self._mail(source, parse_mail(data), depth)
            from pipelines.documents.outlook import message_of

            return self._mail(source, message_of(data), depth)

    def _count(self, files: int, size: int) -> None:
        self._files, self._bytes = self._files + files, self._bytes + size
        if self._files > MOST_FILES:
            raise _TooMuchError(f"it holds more than {MOST_FILES:,} files. Split it into smaller ones.")
        if self._bytes > MOST_UNPACKED_BYTES:
            raise _TooMuchError(f"it unpacks to more than {MOST_UNPACKED_BYTES >> 20} MB. Split it into smaller files.")

    def _member(self, path: str, data: bytes, depth: int) -> list[Source]:
        source = Source(_own_name(path), data)
        if not source.name.lower().endswith(CONTAINERS):
            return [] if _is_logo(source.name, data) else [source]
        try:
            return self.open(source, data, depth + 1)
        except _TooMuchError:
            raise
        except InputError as error:
            return [Unopened(source.name, b"", str(error))]

    def _archive(self, data: bytes, depth: int) -> list[Source]:
        found: list[Source] = []
        with open_zip(data) as archive:
            entries = archive.infolist()
            self._count(len(entries), sum(entry.file_size for entry in entries))
            for entry, path in zip(entries, _paths(entries), strict=True):
                if not (path.endswith("/") or _CLUTTER.search(path)):
                    try:
                        content = _unzipped(archive, entry)
                    except InputError as error:
                        found.append(Unopened(_own_name(path), b"", str(error)))
                    else:
                        found += self._member(path, content, depth)
        if not found:
            raise InputError("it holds no documents. Check that it is the right file.")
        return found

    def _mail(self, source: Source, message: MIMEPart, depth: int) -> list[Source]:
        is_whole = not is_cut_short(message)
        attachments = [(_part_name(part), _part_data(part)) for part in _detach(message)]
        self._count(len(attachments), sum(len(data) for _, data in attachments))
        wanted = [(name, data) for name, data in attachments if not _CLUTTER.search(name)]
        found = [inner for name, data in wanted for inner in self._member(name, data, depth)]
        if not attachments:
            return [source]
        found += _own_words(PurePath(source.name).stem, message, found)
        return found if is_whole else [*found, Unopened(source.name, b"", CUT_SHORT[0].lower() + CUT_SHORT[1:])]


def _own_words(stem: str, message: MIMEPart, attached: list[Source]) -> list[Source]:
    """The mail without its attachments if it may be a paper, and a note of any bank account that it names."""
    bare = Source(f"{stem}.eml", message.as_bytes(policy=_AS_IT_CAME))
    try:
        words = read_message(message)
    except InputError:
        return [bare]  # its reader will say what is wrong
    if not (files := [source.load() for source in attached if not isinstance(source, Unopened)]):
        return [bare] if not attached or may_be_paper(words) or named_accounts(words) else []
    note = [Source(f"{stem} (covering mail).xml", cover_note(words, files))] if named_accounts(words) else []
    return [bare, *note] if may_be_paper(words) else note


def _detach(message: MIMEPart) -> Iterator[MIMEPart]:
    """Takes out every part that is not the message's text."""
    if message.get_content_maintype() != "multipart":
        if _is_attachment(message):
            whole = MIMEPart()
            for name, value in message.raw_items():
                whole.set_raw(name, value)
            whole.set_payload(message.get_payload())
            message.set_content("")
            yield whole
        return
    kept: list[Message | str] = []
    for part in message.iter_parts():
        if part.get_content_maintype() == "multipart" or not _is_attachment(part):
            kept.append(part)
            yield from _detach(part)
        elif not _is_trimming(part):
            yield part
    if message.is_multipart():
        message.set_payload(kept)


def _is_attachment(part: MIMEPart) -> bool:
    is_text = part.get_content_type() in ("text/plain", "text/html")
    return not is_text or part.is_attachment() or bool(part.get_filename())


def _is_trimming(part: MIMEPart) -> bool:
    """A seal, a calendar entry, or a small picture that stands in the text."""
    if "signature" in part.get_content_subtype() or part.get_content_type() == "text/calendar":
        return True
    is_placed = part.get_content_maintype() == "image" and not part.is_attachment()
    return is_placed and len(_part_data(part)) < LOGO_BYTES // 3


def _part_name(part: MIMEPart) -> str:
    name = one_line(part.get_filename() or "")
    if part.get_content_type() == "message/rfc822":
        subject = next((str(inner["Subject"] or "") for inner in part.iter_parts()), "")
        title = name.removesuffix(".eml") or re.sub(r"[/\\]", "-", shorten(subject, 80)).lstrip(".")
        return f"{title or 'message'}.eml"
    ending = "" if PurePath(name).suffix else mimetypes.guess_extension(part.get_content_type()) or ""
    return (name or "attachment") + {".xsl": ".xml", ".bin": ""}.get(ending, ending)


def _part_data(part: MIMEPart) -> bytes:
    payload = part.get_payload(0) if part.is_multipart() else part.get_payload(decode=True)
    if isinstance(payload, MIMEPart):
        return payload.as_bytes(policy=_AS_IT_CAME)
    return payload if isinstance(payload, bytes) else b""


def _paths(entries: list[zipfile.ZipInfo]) -> list[str]:
    """Windows writes names in its own code page without saying which, and `zipfile` takes that for cp437."""
    unmarked = {
        index: entry.orig_filename.encode("cp437")
        for index, entry in enumerate(entries)
        if not entry.flag_bits & _UTF8_NAME and not entry.filename.isascii()
    }
    encoding = chardet.detect(b"\n".join(unmarked.values()), include_encodings=_NAME_ENCODINGS)["encoding"] or "cp437"
    names = (unmarked[i].decode(encoding, "replace") if i in unmarked else e.filename for i, e in enumerate(entries))
    return [name.replace("\\", "/") for name in names]


def _unzipped(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & _ENCRYPTED:
        raise InputError("its archive protects it with a password. Unpack it yourself, and open it then.")
    # Only these two can be stopped at the size that the archive states.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("it is packed in an unusual way. Unpack it yourself, and open it then.")
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)
    except DAMAGE as error:
        raise InputError("it is damaged inside its archive. Ask for a new copy.") from error


def _own_name(path: str) -> str:
    name = one_line(re.split(r"[/\\]", path)[-1].encode(errors="replace").decode())
    return "".join(filter(str.isprintable, name)) or "attachment"


def _is_logo(name: str, data: bytes) -> bool:
    """By its size in pixels. A picture that will not open is left for its reader to report."""
    if name.lower().endswith(_PICTURES):
        from PIL import Image

        with (
            contextlib.suppress(OSError, ValueError, Image.DecompressionBombError),
            Image.open(io.BytesIO(data)) as image,
        ):
            across, along = sorted(image.size)
            return across < SMALLEST_PAGE[0] or along < SMALLEST_PAGE[1] or image.width > BANNER * image.height
    return False
