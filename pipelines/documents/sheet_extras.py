"""What a workbook holds besides its values: number formats, and the parts that calamine passes over in silence."""

import io
import posixpath
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from lxml import etree

from pipelines.documents.model import LARGE_PICTURE_UNREAD, LOGO_BYTES, OLD_OFFICE, STRUCK_THROUGH
from pipelines.documents.zips import parts_of
from pipelines.errors import InputError
from pipelines.values.text import shorten

MOST_CELLS = 2_000_000
TOO_MANY_CELLS = f"a sheet spans more than {MOST_CELLS:,} cells. Copy the order to a workbook of its own."
Formats = dict[tuple[int, int], str]  # the format code by row and column, counted from 0

_NO_VALUE = "a formula that was never calculated. Open the workbook, recalculate it and save it"
_ERROR = "an error instead of a value. Mend the formula"
_HIDDEN = "hidden from view, yet read like the rest. Unhide or delete it"
_UNTYPED = "text in a cell of no known type, which was not read. Open the workbook and save it again"
_TYPES = ("string", "float", "percentage", "currency", "date", "time", "boolean")  # of OpenDocument
_PAGE_NUMBER = re.compile(r"\b(?:page|of|seite|von|sur|de)\b|[第页共\W]", re.IGNORECASE)
_PERCENT_FORMATS = {"9": "0%", "10": "0.00%"}  # built in, so not listed in the file
_OLD_TEXT_BOX = b"\xb6\x01\x12\x00"  # the head of the record that holds a comment or text box in .xls
_OLD_PICTURE = b"\x15\x00\x12\x00\x08\x00"


@dataclass
class Extras:
    formats: dict[str, Formats] = field(default_factory=lambda: defaultdict(dict))
    unread: list[str] = field(default_factory=list)

    def name_cells(self, sheet: str, troubles: dict[str, list[str]]) -> None:
        for trouble, cells in troubles.items():
            more = f" and {len(cells) - 3:,} more" if cells[3:] else ""
            self.unread.append(f"Sheet “{sheet}”, {', '.join(cells[:3])}{more}: {trouble}.")

    def name_words(self, kind: str, words: str) -> None:
        if words.strip():
            self.unread.append(f"A {kind} was not compared: “{shorten(words)}”.")

    def name_margin(self, words: str) -> None:
        if len(_PAGE_NUMBER.sub("", words)) > 3:
            self.name_words("page header or footer", words)


def find_extras(data: bytes) -> Extras:
    extras = Extras()
    if data.startswith(OLD_OFFICE):
        if _OLD_TEXT_BOX in data or (_OLD_PICTURE in data and len(data) > 3 * LOGO_BYTES):
            extras.unread.append("A comment, text box or picture was not read. Look at it yourself.")
    elif zipfile.is_zipfile(io.BytesIO(data)):
        try:
            _search(parts_of(data), extras)
        except (zipfile.BadZipFile, etree.XMLSyntaxError, KeyError, ValueError) as error:
            raise InputError("it is damaged. Open it and save it again as .xlsx.") from error
    elif not data.startswith(b"PK"):
        raise InputError("it is not a real spreadsheet, whatever its name. Open it and save it again as .xlsx.")
    return extras


def _search(package: dict[str, bytes], extras: Extras) -> None:
    if "xl/workbook.xml" in package:
        _search_excel(package, extras)
    elif "content.xml" in package and b"encryption-data" not in package["META-INF/manifest.xml"]:
        _search_open_document(_part(package, "content.xml"), extras)
        for line in _part(package, "styles.xml").iterfind(".//{*}master-page//{*}p") if "styles.xml" in package else ():
            extras.name_margin(" ".join(line.xpath("text()|*[local-name()='span']/text()")))
    for name, content in package.items():
        if name.startswith(("xl/media/", "Pictures/")) and len(content) > LOGO_BYTES:
            extras.unread.append(LARGE_PICTURE_UNREAD)
        if name.startswith(("xl/embeddings/", "xl/charts/", "xl/diagrams/", "Object ")):
            extras.unread.append("A chart or embedded object was not read. Look at it yourself.")


def _part(package: dict[str, bytes], name: str) -> Any:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    return etree.fromstring(package[name], parser)


def _attribute(node: Any, name: str) -> str:
    return next((str(value) for key, value in node.items() if key.rpartition("}")[2] == name), "")


def _lines(node: Any) -> str:
    return " ".join("".join(line.itertext()) for line in node.iter("{*}p", "{*}text"))


def _search_excel(package: dict[str, bytes], extras: Extras) -> None:
    targets = {link.get("Id"): link.get("Target", "") for link in _part(package, "xl/_rels/workbook.xml.rels")}
    styles = _styles(_part(package, "xl/styles.xml")) if "xl/styles.xml" in package else {}
    for sheet in _part(package, "xl/workbook.xml").iter("{*}sheet"):
        path = posixpath.normpath(posixpath.join("/xl", targets[_attribute(sheet, "id")]))[1:]
        root = _part(package, path)
        _check_extent(root)
        if sheet.get("state", "visible") == "visible":
            _search_sheet(root, sheet.get("name"), styles, extras)
    for name in package:
        if re.fullmatch(r"xl/comments.*\.xml", name):
            for comment in _part(package, name).iter("{*}comment"):
                extras.name_words("comment", _lines(comment))
        elif re.fullmatch(r"xl/drawings/[^/]*\.xml", name):
            for box in _part(package, name).iter("{*}txBody"):
                extras.name_words("text box", _lines(box))
        elif name == "xl/sharedStrings.xml" and any(map(_is_on, _part(package, name).iter("{*}strike"))):
            extras.unread.append(STRUCK_THROUGH)


def _is_on(mark: Any) -> bool:
    return mark is not None and mark.get("val") not in ("0", "false")


def _styles(root: Any) -> dict[str, tuple[str, bool]]:
    """Each style's format code, and whether it strikes its text through."""
    codes = _PERCENT_FORMATS | {item.get("numFmtId"): item.get("formatCode") for item in root.iterfind("{*}numFmts/*")}
    struck = {str(i) for i, font in enumerate(root.iterfind("{*}fonts/*")) if _is_on(font.find("{*}strike"))}
    return {
        str(index): (codes.get(style.get("numFmtId"), ""), style.get("fontId") in struck)
        for index, style in enumerate(root.iterfind("{*}cellXfs/*"))
    }


def _filled_cells(root: Any) -> Iterator[tuple[Any, int, int]]:
    """With their rows and columns. Some programs leave out the addresses, which then follow from the order."""
    row = -1
    for line in root.iterfind("{*}sheetData/{*}row"):
        row, column = int(line.get("r", row + 2)) - 1, -1
        for cell in line.iterfind("{*}c"):
            letters = cell.get("r", "").rstrip("0123456789")
            column = sum(26**i * (ord(x) - 64) for i, x in enumerate(letters[::-1])) - 1 if letters else column + 1
            if len(cell):
                yield cell, row, column


def _check_extent(root: Any) -> None:
    """Calamine takes memory for every empty cell up to a stray one, so this comes first."""
    if places := [(row, column) for _, row, column in _filled_cells(root)]:
        height, width = (max(side) - min(side) + 1 for side in zip(*places, strict=True))
        if height * width > MOST_CELLS:
            raise InputError(TOO_MANY_CELLS)


def _search_sheet(root: Any, name: str, styles: dict[str, tuple[str, bool]], extras: Extras) -> None:
    troubles: dict[str, list[str]] = defaultdict(list)
    hidden = [(int(c.get("min", 0)), int(c.get("max", 0))) for c in root.iterfind("{*}cols/*") if _is_hidden(c)]
    for cell, row, column in _filled_cells(root):
        code, is_struck = styles.get(cell.get("s", "0"), ("", False))
        address = cell.get("r", f"row {row + 1}")
        if code:
            extras.formats[name][row, column] = code
        if is_struck:
            extras.unread.append(STRUCK_THROUGH)
        if cell.get("t") == "e":
            troubles[_ERROR].append(address)
        elif cell.find("{*}f") is not None and not cell.findtext("{*}v") and cell.get("t") != "str":
            troubles[_NO_VALUE].append(address)
        elif _is_hidden(cell.getparent()) or any(first <= column + 1 <= last for first, last in hidden):
            troubles[_HIDDEN].append(address)
    extras.name_cells(name, troubles)
    for margin in root.iterfind("{*}headerFooter/*"):
        extras.name_margin(re.sub(r'&"[^"]*"|&K\w{6}|&\d+|&[A-Za-z]', " ", margin.text or ""))


def _is_hidden(node: Any) -> bool:
    return node.get("hidden") in ("1", "true")


def _search_open_document(root: Any, extras: Extras) -> None:
    struck = {
        _attribute(text.getparent(), "name")
        for text in root.iter("{*}text-properties")
        if _attribute(text, "text-line-through-style") not in ("", "none")
    }
    if struck and any(_attribute(node, "style-name") in struck for node in root.iter("{*}table-cell", "{*}span")):
        extras.unread.append(STRUCK_THROUGH)
    for table in root.iterfind(".//{*}spreadsheet/{*}table"):
        _search_table(table, _attribute(table, "name"), extras)
    for note in root.iter("{*}annotation"):
        extras.name_words("comment", _lines(note))
    for box in root.iter("{*}text-box", "{*}custom-shape"):
        extras.name_words("text box", _lines(box))


def _repeated(nodes: Iterator[Any], repeat: str) -> Iterator[tuple[Any, range]]:
    """OpenDocument writes equal neighbours once, with a count."""
    start = 0
    for node in nodes:
        places = range(start, start + int(_attribute(node, repeat) or 1))
        yield node, places
        start = places.stop


def _search_table(table: Any, name: str, extras: Extras) -> None:
    troubles: dict[str, list[str]] = defaultdict(list)
    all_columns = _repeated(table.iter("{*}table-column"), "number-columns-repeated")
    hidden = [places for column, places in all_columns if _attribute(column, "visibility") not in ("", "visible")]
    for line, rows in _repeated(table.iter("{*}table-row"), "number-rows-repeated"):
        for cell, columns in _repeated(line.iter("{*}table-cell", "{*}covered-table-cell"), "number-columns-repeated"):
            kind, address = _attribute(cell, "value-type"), f"row {rows.start + 1}"
            if kind and rows.stop * columns.stop > MOST_CELLS:
                raise InputError(TOO_MANY_CELLS)
            if kind in ("percentage", "currency"):
                code = "0%" if kind == "percentage" else _attribute(cell, "currency")
                extras.formats[name] |= {(row, column): code for row in rows for column in columns}
            if "error" in cell.values():
                troubles[_ERROR].append(address)
            elif _attribute(cell, "formula") and not kind and not len(cell):
                troubles[_NO_VALUE].append(address)
            elif kind not in _TYPES and any("".join(text.itertext()).strip() for text in cell.iterchildren("{*}p")):
                troubles[_UNTYPED].append(address)
            elif kind and (
                _attribute(line, "visibility") not in ("", "visible") or any(columns[0] in h for h in hidden)
            ):
                troubles[_HIDDEN].append(address)
    extras.name_cells(name, {trouble: list(dict.fromkeys(rows)) for trouble, rows in troubles.items()})
