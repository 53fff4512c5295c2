"""The log's count and head, as an export prints them and as `verify` reads them back."""

import re
import zlib
from collections.abc import Callable
from pathlib import Path

from pipelines.errors import InputError
from pipelines.language.words import tr
from pipelines.values.text import counted
from storage.audit import Stamp

LABEL = "Audit log"
_MOST_BYTES = 100_000_000  # of a file, or of one unpacked part
_PARTS = ("word/document.xml", "xl/sharedStrings.xml", "index.html")  # of a Word file, a workbook and an audit pack
# In either language, whichever is spoken now.
_PRINTED = re.compile(r"(?:atexport:|导出时：)([\d,]{1,15})(?:records?,?headhash|条记录，?链头哈希)([0-9a-f]{64})")
# A page may end between the count and the head.
_FOOTER = re.compile(r"^.*(?:Page \d+ of \d+|第 ?\d+ ?页，共 ?\d+ ?页)\s*$", re.MULTILINE)
_TYPE_THEM = "Give the record count and head hash that were shown when it was saved."


def stamp_text(stamp: Stamp) -> str:
    return f"At export: {counted(stamp.records, 'record')}\nHead hash {stamp.head}" if stamp.records else "Empty"


def stamp_rows(stamp: Stamp | None) -> list[tuple[str, str]]:
    """In the language that is spoken now."""
    return [(tr(LABEL), tr(stamp_text(stamp), "log"))] if stamp else []


def typed_stamp(records: str | int | None, head: str) -> Stamp:
    """As a person copies it from paper. Without a count, `records` is 0."""
    count, digits = re.sub(r"[\s,.']", "", "" if records is None else str(records)), re.sub(r"[\s.-]", "", head.lower())
    if not re.fullmatch("[0-9a-f]{64}", digits):
        raise InputError("Give the whole head hash: 64 characters, each a digit or a letter from a to f.")
    if count and not re.fullmatch("0*[1-9][0-9]{0,14}", count):
        raise InputError("The record count is a whole number above zero.")
    return Stamp(int(count or 0), digits)


def has_stamp(text: str) -> bool:
    return bool(_PRINTED.search("".join(_FOOTER.sub("", text).lower().split())))


def stamp_in(path: Path, pdf_text: Callable[[], str]) -> Stamp:
    text = _FOOTER.sub("", pdf_text()) if path.suffix.lower() == ".pdf" else re.sub(r"<[^<>]*>", "", _markup(path))
    found = {typed_stamp(*pair) for pair in _PRINTED.findall("".join(text.lower().split()))}
    if not found:
        raise InputError(f"{path.name} has no record count and head hash in it. {_TYPE_THEM}")
    if len(found) > 1:  # its documents may quote one, so none is preferred
        raise InputError(f"{path.name} has more than one head hash in it. Give the one beside “{LABEL}”.")
    return found.pop()


def _markup(path: Path) -> str:
    import zipfile

    try:
        with path.open("rb") as file:
            if path.suffix.lower() not in (".docx", ".xlsx", ".zip"):
                return file.read(_MOST_BYTES).decode(errors="replace")
            with zipfile.ZipFile(file) as archive:
                parts = (archive.open(part).read(_MOST_BYTES) for part in _PARTS if part in archive.namelist())
                return b"".join(parts).decode(errors="replace")
    except OSError as error:
        raise InputError(f"{path.name} cannot be opened ({error.strerror}). Check its name and folder.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise InputError(f"{path.name} is damaged. {_TYPE_THEM}") from error
