"""Sorts the words of an item into its description, item numbers and remarks, and finds the order that it cites."""

import functools
import itertools
import re

from pipelines.documents.model import Cell
from pipelines.trade.layout.cells import lines_of
from pipelines.trade.sheet import Sheet, part
from pipelines.values.dates import find_dates
from pipelines.values.text import LETTER, Span

ByRole = dict[str, list[Cell]]
_LABELLED = re.compile(r"([^:：\n]{2,30})[:：]\s*(\S[^\n]*)?")
_BARCODE = re.compile(r"\d{12,14}\b")
_LEADING_CODE = re.compile(r"\[([^\]\s]{3,25})\] |((?=\S*\d)(?=\S*[A-Z])[A-Z\d][A-Z\d/._-]{4,24}) [-–] ")


def sort_names(sheet: Sheet, cells: ByRole, starts_with_code: bool) -> None:
    """`starts_with_code`: the heading has an item number above the description."""
    if "sku" in cells:
        _sort_numbers(sheet, cells)
    lines = lines_of(sheet, cells.get("description", []))
    if starts_with_code and len(lines) > 1 and _is_code(sheet, lines[0]):
        if "sku" in cells:
            cells["other_sku"] = cells["sku"]
        cells["sku"], cells["description"] = lines[:1], lines[1:]
    _take_labelled(sheet, cells)
    first = cells.get("description", [None])[0]
    if sheet.stands_alone and first and "sku" not in cells and (found := _LEADING_CODE.match(sheet.words(first))):
        start, end = found.span(found.lastindex or 1)
        cells["sku"] = [part(first, first.start + start, first.start + end)]


def name_from_remarks(sheet: Sheet, cells: ByRole) -> None:
    """A paper's line needs a name. Where no column gives one, it stands below its number or among its remarks."""
    codes = cells.get("sku", [])
    if codes[1:] and "description" not in cells and _is_code(sheet, codes[0]) and is_name(sheet, codes[1]):
        cells |= {"sku": codes[:1], "description": codes[1:]}
    names, remarks = cells.get("description", []), cells.get("note", [])
    is_code = len(names) == 1 and "sku" not in cells and _is_code(sheet, names[0])
    name = next((cell for cell in remarks if is_name(sheet, cell)), None)
    if name and (is_code or not names):
        cells |= {"description": [name], **({"sku": names} if is_code else {})}
        cells["note"] = [cell for cell in remarks if cell != name]
        if not cells["note"]:
            del cells["note"]


def name_above(sheet: Sheet, index: int) -> Cell | None:
    """The name of an item that has headings of its own stands above those."""
    above = itertools.takewhile(lambda at: at not in sheet.table_rows, range(index - 1, max(index - 4, -1), -1))
    return next((cell for at in above for cell in sheet.rows[at].cells if is_name(sheet, cell)), None)


def is_name(sheet: Sheet, cell: Cell) -> bool:
    text = sheet.words(cell)
    is_label = re.search("[:：]", text) or sheet.vocabulary.columns.exact(text.rstrip("0123456789 "))
    is_date = len(text) < 25 and find_dates(text)
    is_value = _is_code(sheet, cell) or sheet.figure(cell) or sheet.vocabulary.unit(text) or is_date
    return bool(re.search(f"{LETTER}{{3}}", text)) and not is_label and not is_value


def _is_code(sheet: Sheet, cell: Cell) -> bool:
    return bool(re.fullmatch(r"[!-~]*\d[!-~]*", sheet.words(cell)))


def _sort_numbers(sheet: Sheet, cells: ByRole) -> None:
    """Several numbers in one column, each with its label or one a barcode, are not one wrapped number."""
    lines = lines_of(sheet, cells["sku"])
    texts = [sheet.words(line) for line in lines]
    if len(lines) < 2 or not any(_LABELLED.fullmatch(text) or _BARCODE.match(text) for text in texts):
        return
    codes = []
    for line, text in zip(lines, texts, strict=True):
        found = _LABELLED.fullmatch(text)
        bare = part(line, line.start + found.start(2), line.end) if found and found[2] else line
        if re.search(r"\d", sheet.words(bare)):
            codes.append((bool(_BARCODE.match(sheet.words(bare)) or re.match("GTIN|EAN|UPC", text)), bare))
    codes.sort(key=lambda code: code[0])
    del cells["sku"]
    cells |= {role: [code] for role, (_, code) in zip(("sku", "other_sku"), codes, strict=False)}


def _take_labelled(sheet: Sheet, cells: ByRole) -> None:
    """A line such as "Delivery date: …" or "Part no: …" below the description is a value of its own."""
    lines = lines_of(sheet, cells.get("description", []))
    is_remark = False
    for above, line in itertools.pairwise(list(lines)):
        is_remark &= above.start < line.start  # or else another column's words begin
        found = _LABELLED.fullmatch(sheet.words(line))
        role = found and found[2] and sheet.vocabulary.columns.within(found[1])
        role = "other_sku" if role == "sku" and role in cells else role
        if found and role in ("delivery_date", "sku", "other_sku", "note") and role not in cells:
            cells[role] = [part(line, line.start + found.start(2), line.end)]
        elif is_remark := is_remark or (sheet.stands_alone and bool(found) and _has_words(sheet, lines, line)):
            cells.setdefault("note", []).append(line)
        else:
            continue
        cells["description"] = lines = [other for other in lines if other != line]


def _has_words(sheet: Sheet, lines: list[Cell], before: Cell) -> bool:
    return any(re.search(f"{LETTER}{{3}}", sheet.words(line)) for line in lines if line.start < before.start)


def find_order_number(sheet: Sheet, start: int, end: int) -> Span | None:
    """As in "Your order no. 4711 of 3 May"."""
    text = sheet.text[start:end]
    found = _order_pattern(tuple(sheet.vocabulary.label_words("order"))).search(text)
    is_date = found and any(date.span[0] <= found.start(1) < date.span[1] for date in find_dates(text))
    return (start + found.start(1), start + found.end(1)) if found and not is_date else None


@functools.cache
def _order_pattern(labels: tuple[str, ...]) -> re.Pattern[str]:
    words = "|".join(r"[ .]*".join(map(re.escape, label.split())) for label in sorted(labels, key=len, reverse=True))
    between = r"[ \t.:：#-]*(?:(?:no|nr|n°|nº|number|nummer|ref|reference)\b[ \t.:：#]*)?"
    code = r"(?=[A-Z/._-]*\d)[A-Z\d][A-Z\d/._-]{2,}[A-Z\d]"
    # "PO-4410" is a number in itself, where "PO 4410" is a label and a number.
    return re.compile(rf"(?<!{LETTER})(?:(?=PO-?\d)|(?:{words or '(?!)'})(?!{LETTER}){between})({code})", re.IGNORECASE)
