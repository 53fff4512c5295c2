"""Tells an ERP's list of many papers from a single paper, and what each of its columns holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from pipelines.documents.model import Cell, Document, Row
from pipelines.trade.paper import Habits
from pipelines.trade.papers.bundle_words import ListKind
from pipelines.trade.papers.pack import PaperPack
from pipelines.trade.parsing import CODE
from pipelines.trade.vocabulary import says
from pipelines.values.dates import find_dates
from pipelines.values.text import key

HEAD_ROWS = 30  # within which a list's headings stand
SAMPLE_ROWS = 50
# Under which word a kind's own dates and quantities are headed.
_STAGE = {"credit_note": "invoice", "delivery_note": "receipt"}
_REFERENCES = {"order": "order_reference", "delivery_note": "delivery_reference", "invoice": "invoice_reference"}
_YEAR = re.compile(r"20\d\d(?:[-/]\d\d)?|\d\d?[-/.]20\d\d")


@dataclass
class Listing:
    """One table of a list."""

    kind: ListKind | None  # None if only a column says it
    columns: dict[str, int]  # where each field stands
    headings: dict[int, Cell]
    above: Sequence[Row]
    rows: Sequence[Row]


def find_listings(document: Document, pack: PaperPack, habits: Habits) -> list[Listing]:
    """None at all, unless the file begins with one."""
    rows = document.rows
    if document.format not in ("csv", "workbook"):
        return []
    heads = [(at, found) for at, row in enumerate(rows) if (found := _meanings(document, row, pack, habits))]
    if not heads or heads[0][0] > HEAD_ROWS:
        return []
    tops = [0, *(_top(rows, at) for at, _ in heads[1:]), len(rows)]
    listings: list[Listing] = []
    for (at, meanings), top, end in zip(heads, tops, tops[1:], strict=False):
        above, body = rows[top:at], rows[at + 1 : end]
        if _is_one_paper(document, above, pack):
            return []
        title = " ".join(document.words(cell) for row in above for cell in row.cells if len(row.cells) < 3)
        kind = _kind(meanings, title, PurePath(document.name).stem, pack)
        headings = {int(cell.left): cell for cell in rows[at].cells}
        if listings and not above and _words(document, headings) == _words(document, listings[-1].headings):
            listings[-1].rows = [*listings[-1].rows, *body]  # the headings again, on a new page
        else:
            listings.append(Listing(kind, _columns(document, meanings, kind, body), headings, above, body))
        if not _is_list(listings[-1], title, document, pack):
            return []
    return listings if listings[1:] or _has_many(document, listings[0]) else []


def kind_named(text: str, pack: PaperPack) -> ListKind | None:
    return next((kind for kind, phrases in pack.bundles.kinds.items() if says(phrases, text)), None)


def _words(document: Document, headings: dict[int, Cell]) -> list[str]:
    return [document.words(cell) for cell in headings.values()]


def _meanings(document: Document, row: Row, pack: PaperPack, habits: Habits) -> dict[int, str]:
    """Of each column, if this row heads a table with a column of papers' numbers."""
    texts = {int(cell.left): document.words(cell) for cell in row.cells}
    if len(texts) < 3 or any(text[0].isdigit() or text[-1] == ":" for text in texts.values()):
        return {}
    own = {column: pack.bundles.headings.exact(text) for column, text in texts.items()}
    if not any(meaning and meaning.endswith("number") for meaning in own.values()):
        return {}
    usual = pack.vocabulary.columns
    found = {
        column: habits.columns.get(key(text)) or own[column] or usual.exact(text) for column, text in texts.items()
    }
    for column, text in texts.items():
        if not found[column] and (meaning := usual.within(text)) not in found.values():
            found[column] = meaning if meaning in ("sku", "description", "unit_price", "amount") else None
    meanings = {column: meaning for column, meaning in found.items() if meaning}
    return meanings if any(meaning.endswith(("quantity", "amount")) for meaning in meanings.values()) else {}


def _top(rows: Sequence[Row], head: int) -> int:
    """Where a later table's title begins: after a blank line, and not above the last row of the table before."""
    top = head
    for at in range(head - 1, max(head - HEAD_ROWS, 0), -1):
        if len(rows[at].cells) > 2:
            break
        if rows[at].top > rows[at - 1].top + rows[at - 1].height:
            top = at
    return top


def _kind(meanings: dict[int, str], title: str, file: str, pack: PaperPack) -> ListKind | None:
    present = set(meanings.values())
    numbered = [kind for kind in pack.bundles.numbers if f"{kind} number" in present]
    titled = kind_named(title, pack)
    if titled in numbered or (titled and "number" in present):
        return titled
    if titled == "receipt" and (numbered == ["order"] or "delivery_note" in numbered):
        return titled
    if numbered in ([], ["order"]) and (by_stage := present & {"receipt quantity", "receipt date"}):
        # An order's own list may show what has come so far.
        is_orders = "receipt date" not in by_stage and present & {"order quantity", "quantity"}
        return "order" if is_orders and numbered else "receipt"
    if "number" in present and numbered in ([], ["order"]):
        return None if "kind" in present else kind_named(file, pack) or next(iter(numbered), None)
    return numbered[0]


def _columns(
    document: Document, meanings: dict[int, str], kind: ListKind | None, body: Sequence[Row]
) -> dict[str, int]:
    stage = _STAGE.get(kind or "", kind)
    names = {f"{kind} number": "number", f"{stage} date": "date", f"{stage} quantity": "quantity"}
    columns = {names[meaning]: column for column, meaning in reversed(meanings.items()) if meaning in names}
    names |= {f"{other} number": name for other, name in _REFERENCES.items() if other != kind}
    names |= {"position": "order_line"} if kind == "order" else {}
    for column, meaning in meanings.items():
        if column not in columns.values() and meaning != "item":
            name = names.get(meaning, meaning)
            columns.setdefault("other_sku" if name == "sku" and name in columns else name, column)
    for column in (column for column, meaning in meanings.items() if meaning == "item"):
        texts = [document.words(cell) for row in body[:SAMPLE_ROWS] for cell in row.cells if cell.left == column]
        columns.setdefault(next(_item_roles(texts, columns), "ignored"), column)
    if stage == "receipt" and "date" not in columns and "delivery_date" in columns:
        columns["date"] = columns.pop("delivery_date")
    return columns


def _item_roles(texts: list[str], columns: dict[str, int]) -> Iterator[str]:
    """A column headed "Item" may hold places in the order, item numbers or names."""
    if all(text.isdecimal() and int(text) < 1000 for text in texts) and texts[:1] in (["1"], ["10"], ["00010"]):
        return iter(["order_line"])
    are_codes = 2 * sum(bool(CODE.fullmatch(text)) for text in texts) > len(texts)
    return (name for name in (("sku", "other_sku") if are_codes else ("description", "sku")) if name not in columns)


def _is_one_paper(document: Document, above: Sequence[Row], pack: PaperPack) -> bool:
    """An invoice may name an order on each line, but it has a number of its own above its table."""
    for row in above:
        text = document.text[row.cells[0].start : row.cells[-1].end]
        dates = [found.span for found in find_dates(text)]
        for code in CODE.finditer(text):
            label = re.split(r"[\t\n]", text[: code.start()].rstrip(" :：\t\n"))[-1]
            is_number = (pack.bundles.headings.exact(label) or "").endswith("number")
            is_number = is_number or pack.vocabulary.fields.exact(label) == "number"
            is_date = _YEAR.fullmatch(code[0]) or any(start <= code.start() < end for start, end in dates)
            if is_number and not is_date and not says(pack.bundles.ranges, text[code.end() :].lstrip()[:4]):
                return True
    return False


def _is_list(listing: Listing, title: str, document: Document, pack: PaperPack) -> bool:
    columns = listing.columns.keys()
    if not (listing.kind or "kind" in columns) or not columns & {"sku", "description"}:
        return False
    if "quantity" not in columns and says(
        pack.bundles.statements, " ".join([title, *_words(document, listing.headings)])
    ):
        return False
    titled = kind_named(title, pack)
    if titled not in (None, listing.kind) and not columns & {"seller", "kind"} and listing.kind != "receipt":
        return False  # a paper that names other papers on its lines
    # In German, "Bestell-Nr." is also what an item is ordered by.
    return listing.kind != "order" or bool(columns & {"seller", "date", "sku"})


def _has_many(document: Document, listing: Listing) -> bool:
    """One order is read like any other. One receipt from a list has no title that would tell its kind."""
    column = listing.columns.get("number")
    texts = (document.words(cell) for row in listing.rows for cell in row.cells if cell.left == column)
    numbers = {code[0] for text in texts if (code := CODE.search(text)) and not find_dates(text)}
    is_told_by_columns = listing.kind != "order" and "seller" in listing.columns
    return len(numbers) > 1 or is_told_by_columns or (column is None and listing.kind == "receipt")
