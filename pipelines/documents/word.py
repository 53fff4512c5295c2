"""Word files, as they read with all tracked changes accepted."""

import math
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from lxml import etree

from pipelines.documents.docx.content import SIGNS
from pipelines.documents.docx.markup import W
from pipelines.documents.model import LARGE_PICTURE_UNREAD, STRUCK_THROUGH, Builder, Document, GridCell
from pipelines.documents.plain_text import add_lines
from pipelines.documents.zips import parts_of
from pipelines.errors import InputError
from pipelines.values.text import shorten

_GONE = (W + "del", W + "moveFrom", "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback")
_STORIES = ("header", "document", "footnotes", "endnotes", "comments", "footer")
_TEXT = (W + "t", "{http://schemas.openxmlformats.org/officeDocument/2006/math}t")
_TRACKED = "It has tracked changes. It was read as if all were accepted: check that they are meant."
_NOTES = {
    **dict.fromkeys(("ins", "del", "moveFrom", "moveTo"), _TRACKED),
    **dict.fromkeys(("object", "altChunk"), "An embedded object was not read. Look at it yourself."),
    **dict.fromkeys(("chart", "relIds"), "A chart or diagram was not read. Look at it yourself."),
    **dict.fromkeys(("checkBox", "ddList"), "A form's tick box or list was not read. Look at it yourself."),
}
_RUN_NOTES = {
    W + "strike": STRUCK_THROUGH,
    W + "dstrike": STRUCK_THROUGH,
    W + "vanish": "Some words are hidden. They were read as if they were shown: check them.",
}
_SIZE = re.compile(r"(?:^|;)\s*(?:width|height):([\d.]+)pt")
POINT = 12_700  # in Word's units
LARGE_PICTURE = (8 * 360_000) ** 2  # eight centimetres square, in Word's units


def read_word(data: bytes) -> Document:
    builder = Builder()
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        files = parts_of(data)
        names = [name for story in _STORIES for name in sorted(files) if name.startswith(f"word/{story}")]
        parts = [etree.fromstring(files[name], parser) for name in names if name.endswith(".xml")]
    except (zipfile.BadZipFile, etree.XMLSyntaxError) as error:
        raise InputError("it is damaged, or is not a Word file. Open it and save it again as .docx.") from error
    if not any(part.tag == W + "document" for part in parts):
        raise InputError("it is not a Word file. Open it and save it again as .docx.")
    for part in parts:
        if part.tag == W + "comments":
            # A remark such as "was 20" must not pass for the order's own words.
            said = (shorten(" ".join(map(_text, comment))) for comment in part)
            builder.unread += [f"A comment was not compared: “{words}”." for words in said if words]
        else:
            _add_blocks(builder, part)
            builder.write("\n")
            builder.unread += _unread(part)
    return builder.finish()


def _add_blocks(builder: Builder, parent: Any) -> None:
    for node in parent:
        if node.tag in _GONE or node.find(f"{W}trPr/{W}del") is not None:
            continue
        if node.tag == W + "p":
            add_lines(builder, _text(node) or "\n")
        elif node.tag == W + "tr" and node.find(f".//{W}tbl") is None:
            builder.grid_row(_cells(node))
            for box in node.iter(W + "txbxContent"):
                if not any(above.tag in _GONE for above in box.iterancestors()):
                    _add_blocks(builder, box)
            continue
        _add_blocks(builder, node)


def _cells(row: Any) -> Iterator[GridCell]:
    column = _count(row, f"{W}trPr/{W}gridBefore", 0)
    for cell in row.iter(W + "tc"):
        width = _count(cell, f"{W}tcPr/{W}gridSpan", 1)
        yield "\n".join(filter(None, map(_text, _paragraphs(cell)))), column, width, False
        column += width


def _paragraphs(node: Any) -> Iterator[Any]:
    """A form's content controls wrap a cell's paragraphs."""
    for child in node:
        if child.tag == W + "p":
            yield child
        elif child.tag not in _GONE:
            yield from _paragraphs(child)


def _count(node: Any, path: str, default: int) -> int:
    found = node.find(path)
    return default if found is None else min(int(found.get(W + "val", default)), 100)


def _text(node: Any) -> str:
    if node.tag in _GONE or node.tag in (W + "txbxContent", W + "pPr"):
        return ""
    if node.tag in _TEXT:
        return node.text or ""
    if node.tag == W + "sym":
        return "\ufffd"  # a letter of a symbol font, such as a tick, has no meaning as text
    return SIGNS.get(node.tag) or "".join(map(_text, node))


def _unread(part: Any) -> Iterator[str]:
    for mark in part.iterfind(f".//{W}r/{W}rPr/*"):
        is_on = mark.tag in _RUN_NOTES and mark.get(W + "val") not in ("0", "false", "off")
        if is_on and _text(mark.getparent().getparent()).strip():
            yield _RUN_NOTES[mark.tag]
    for node in part.iter(*(f"{{*}}{name}" for name in _NOTES)):
        yield _NOTES[etree.QName(node).localname]
    if any(area > LARGE_PICTURE for area in _picture_areas(part)):
        yield LARGE_PICTURE_UNREAD


def _picture_areas(part: Any) -> Iterator[float]:
    for size in part.iter("{*}extent"):
        if size.getparent().find(".//{*}blip") is not None:
            yield int(size.get("cx", 0)) * int(size.get("cy", 0))
    for picture in part.iter("{*}imagedata"):  # as Word drew pictures before 2007
        yield math.prod(float(side) * POINT for side in _SIZE.findall(picture.getparent().get("style", "")))
