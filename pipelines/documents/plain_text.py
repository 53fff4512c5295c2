"""Text files and pasted text, whose columns are set with tabs, bars or runs of spaces."""

import re

from pipelines.documents.history import mark_history
from pipelines.documents.model import Builder, Cell, Document, Row, utf8_text, visible
from pipelines.errors import InputError
from pipelines.values.text import trim

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "gb18030"]
_SPACED_CELL = re.compile(r"\S+(?:[^\S\u3000]\S+)*")
_RULE = re.compile(r"[\s|+:=_*~─-╿-]*")


def decode(data: bytes) -> str:
    if (plain := utf8_text(data)) is not None:
        return plain
    import chardet  # slow to import, and partly native

    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None or "\0" in (text := data.decode(encoding, errors="replace")):
        raise InputError("it is not readable text. Save it again as UTF-8.")
    return text


def read_text(data: bytes) -> Document:
    builder = Builder()
    add_lines(builder, decode(data))
    return mark_history(builder.finish())


def add_lines(builder: Builder, text: str, quoted: bool = False) -> None:
    for line in visible(text).splitlines():
        top = builder.line
        start = builder.write(line + "\n")
        if not _RULE.fullmatch(line):
            cells, in_grid = _cells(line)
            cells = [cell._replace(start=start + cell.start, end=start + cell.end) for cell in cells]
            builder.rows.append(Row(cells, in_grid, top, quoted=quoted))


def _cells(line: str) -> tuple[list[Cell], bool]:
    separator = next(
        (mark for mark, least in (("|", 2), ("│", 2), ("\t", 1), (";", 3)) if line.count(mark) >= least), ""
    )
    if not separator or (separator == ";" and "; " in line):
        return [Cell(*match.span(), *match.span()) for match in _SPACED_CELL.finditer(line)], False
    cells, start = [], 0
    for column, part in enumerate(line.split(separator)):
        if part.strip():
            cells.append(Cell(*trim(line, start, start + len(part)), column, column + 1))
        start += len(part) + 1
    return cells or [Cell(0, len(line), 0, 1)], True
