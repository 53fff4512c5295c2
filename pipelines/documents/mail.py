"""E-mail saved as `.eml`."""

import codecs
import email
import email.errors
import email.headerregistry
import email.policy
import io
import re
from collections.abc import Iterator
from email.message import EmailMessage, MIMEPart
from typing import Any

import lxml.html
from lxml import etree

from pipelines.documents.history import mark_history
from pipelines.documents.model import (
    ATTACHMENT_UNREAD,
    LOGO_BYTES,
    MOST_LEVELS,
    STRUCK_THROUGH,
    TOO_DEEP,
    Builder,
    Document,
    GridCell,
)
from pipelines.documents.plain_text import add_lines
from pipelines.errors import InputError
from pipelines.values.text import one_line

CUT_SHORT = "The e-mail is cut short, so part of it may be missing. Save it again."
DAMAGED_HEADER = "The e-mail's header is damaged, so part of the message may be hidden in it. Save it again."
_BLOCKS = {"p", "div", "br", "li", "tr", "td", "table", "blockquote", "pre", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = ("head", "style", "script", "title")
_NEEDS_HTML = re.compile(r"<(?:table|s|strike|del)\b|line-through", re.IGNORECASE)
_STRUCK = "//s|//strike|//del|//*[contains(@style,'line-through')]"
_CUT_SHORT = (email.errors.CloseBoundaryNotFoundDefect, email.errors.StartBoundaryNotFoundDefect)

# Addresses are only shown, and the library's parser for them fails on some broken ones.
_HEADERS = email.headerregistry.HeaderRegistry()
for _name in ("from", "to", "cc"):
    _HEADERS.registry.pop(_name)
_POLICY = email.policy.default.clone(header_factory=_HEADERS)


def read_mail(data: bytes) -> Document:
    return read_message(parse_mail(data))


def parse_mail(data: bytes) -> EmailMessage:
    # This way of parsing takes any line ending, in a quoted-printable body too.
    file = io.BytesIO(data.removeprefix(codecs.BOM_UTF8).lstrip())
    message = email.message_from_binary_file(file, policy=_POLICY)
    if not (message["From"] or message["Subject"]):
        raise InputError("it is not a readable e-mail. Save it again as .eml, or paste its text.")
    if message.get_content_subtype() in ("encrypted", "pkcs7-mime", "x-pkcs7-mime"):
        raise InputError("it is encrypted or sealed. Open it in your mail program and paste its text.")
    level: list[MIMEPart] = [message]
    for _ in range(MOST_LEVELS):
        level = [inner for part in level for inner in part.iter_parts()]
    if level:
        raise InputError(TOO_DEEP)
    return message


def is_cut_short(message: MIMEPart) -> bool:
    return any(isinstance(defect, _CUT_SHORT) for part in message.walk() for defect in part.defects)


def read_message(message: MIMEPart) -> Document:
    builder = Builder()
    for header in ("From", "To", "Subject"):
        if message[header]:
            add_lines(builder, f"{header}: {one_line(str(message[header]))}")
    builder.write("\n")
    _add_part(builder, message)
    if is_cut_short(message):
        builder.unread.append(CUT_SHORT)
    if _has_damaged_header(message):
        builder.unread.append(DAMAGED_HEADER)
    return mark_history(builder.finish())


def _has_damaged_header(message: MIMEPart) -> bool:
    """Without the empty line after the header, each line of the text with a colon passes for one of its fields."""
    is_unparted = any(isinstance(defect, email.errors.MissingHeaderBodySeparatorDefect) for defect in message.defects)
    return is_unparted or any("<" in name or ">" in name for name in message)


def _add_part(builder: Builder, part: MIMEPart) -> None:
    kind = part.get_content_type()
    if kind == "multipart/alternative":
        _add_best_version(builder, part)
    elif kind.startswith("multipart/"):
        # Apple Mail splits the text into several parts, around each attachment.
        for inner in part.iter_parts():
            _add_part(builder, inner)
    elif kind in ("text/plain", "text/html") and not (part.is_attachment() or part.get_filename()):
        (_add_page if kind == "text/html" else add_lines)(builder, _content(part))
    elif not _is_decoration(part):
        _name_attachment(builder, part)


def _add_best_version(builder: Builder, part: MIMEPart) -> None:
    """The plain twin of an HTML mail keeps its paragraphs, but runs a table's cells together and hides a strike."""
    plain, page = part.get_body(("plain",)), part.get_body(("html",))
    if plain is None or not _content(plain).strip() or (page is not None and _NEEDS_HTML.search(_content(page))):
        versions = list(part.iter_parts())
        rich = [version for version in versions if version.get_body(("html",)) is not None]
        for version in (rich or versions)[-1:]:
            _add_part(builder, version)
        return
    add_lines(builder, _content(plain))
    for inner in part.walk():
        is_text = inner.get_content_type() in ("text/plain", "text/html") and not inner.get_filename()
        if not (is_text or inner.is_multipart() or _is_decoration(inner)):
            _name_attachment(builder, inner)


def _name_attachment(builder: Builder, part: MIMEPart) -> None:
    name = one_line(part.get_filename() or part.get_content_type())
    builder.unread.append(ATTACHMENT_UNREAD.format(name))


def _content(part: MIMEPart) -> str:
    part.set_param("charset", part.get_content_charset("utf-8"))  # the library's default is ASCII
    try:
        return str(part.get_content())
    except LookupError as error:
        raise InputError(f"its character set “{part.get_content_charset()}” is unknown. Paste its text.") from error


def _is_decoration(part: MIMEPart) -> bool:
    is_logo = part.get_content_maintype() == "image" and len(part.get_payload(decode=True) or b"") < LOGO_BYTES
    return (is_logo and not part.is_attachment()) or "signature" in part.get_content_subtype()


def _add_page(builder: Builder, html: str) -> None:
    parser = lxml.html.HTMLParser(encoding="utf-8")
    root: Any = etree.fromstring(html.encode(errors="replace") or b" ", parser)
    if any("Excessive depth" in error.message for error in parser.error_log):  # it has dropped the rest
        raise InputError(TOO_DEEP)
    if root is None:
        return
    if any(one_line(struck.text_content()) for struck in root.xpath(_STRUCK)):
        builder.unread.append(STRUCK_THROUGH)
    line, was_quoted = "", False
    for piece, quoted in [*_pieces(root, False), ("\n", False)]:
        if isinstance(piece, list):
            builder.grid_row(piece, quoted)
        elif piece != "\n":
            line, was_quoted = line + piece, quoted
        elif line.strip():
            add_lines(builder, line.strip(), was_quoted)
            line = ""


def _pieces(node: Any, quoted: bool) -> Iterator[tuple[str | list[GridCell], bool]]:
    """Runs of text, line breaks and table rows, in reading order."""
    if not isinstance(node.tag, str) or node.tag in _UNSEEN:
        return
    quoted = quoted or (node.tag == "blockquote" and (node.get("type") == "cite" or "quote" in node.get("class", "")))
    if node.tag in _BLOCKS:
        yield "\n", quoted
    if node.tag == "table" and node.find(".//table") is None:
        yield from _table(node, quoted)
        return
    yield node.text or "" if node.tag == "pre" else _spaced(node.text), quoted
    for child in node:
        yield from _pieces(child, quoted)
        yield _spaced(child.tail), quoted
    if node.tag in _BLOCKS:
        yield "\n", quoted


def _table(table: Any, quoted: bool) -> Iterator[tuple[str | list[GridCell], bool]]:
    """A table that holds no other is data. The tables around it only lay out the page."""
    taken: set[tuple[int, int]] = set()  # by cells that reach down from a row above
    for index, row in enumerate(table.iter("caption", "tr")):
        cells = row.xpath("td|th")
        if len(cells) > 1 or (cells and (index, 0) in taken):
            yield list(_row(cells, index, taken)), quoted
        else:
            yield from _pieces(row, quoted)
            yield "\n", quoted


def _row(cells: list[Any], index: int, taken: set[tuple[int, int]]) -> Iterator[GridCell]:
    column = 0
    for cell in cells:
        while (index, column) in taken:
            column += 1
        width = _span(cell, "colspan")
        taken.update((index + down, column + x) for down in range(1, _span(cell, "rowspan")) for x in range(width))
        text = "".join(piece for piece, _ in _pieces(cell, False) if isinstance(piece, str))
        yield "\n".join(filter(None, map(one_line, text.split("\n")))), column, width, False
        column += width


def _span(cell: Any, name: str) -> int:
    span = cell.get(name, "")
    return max(1, min(int(span), 100)) if span.isdecimal() else 1


def _spaced(text: str | None) -> str:
    """White space in HTML's source is one space on the page. No-break spaces stay: they set columns."""
    return re.sub(r"[ \t\r\n\f]+", " ", text or "")
