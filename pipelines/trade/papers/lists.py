"""Reads an ERP's list, which has a row for each line of many orders, receipts or invoices."""

import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal

from pipelines.chain.evidence import Value
from pipelines.documents.model import Cell, Row
from pipelines.trade.order import Doubt, figure, lines_total, text_of
from pipelines.trade.paper import PAPER_FIELDS, PAPER_LINE_FIELDS, Paper
from pipelines.trade.papers.bundle_words import ListKind
from pipelines.trade.papers.list_columns import Listing, kind_named
from pipelines.trade.papers.list_lines import Cells, ListValues, add_totals
from pipelines.trade.papers.pack import PaperPack
from pipelines.trade.sheet import Sheet
from pipelines.trade.vocabulary import pattern, says
from pipelines.values.currencies import find_currency
from pipelines.values.dates import find_dates
from pipelines.values.text import counted, key, one_line, plain, shorten, trim

ROWS_PER_NEWS = 4_000  # each line of the trace is also a chance to cancel
_HEAD = [name for name in PAPER_FIELDS if name != "delivery_date"]
_REFERENCES = ("order_reference", "delivery_reference", "invoice_reference")
_CARRIED = ("seller", "buyer", "date", "currency")
_NAMES = ("sku", "description")
_FIGURES = ("quantity", "unit_price", "amount")
_LOST_SEPARATOR = re.compile(r'"[^\W\d]{2}')  # an inch mark has no word right after it
_LABELLED = re.compile(r"([^:：\t]{2,30})(?:[:：]\s*|\t+)(\S.*)")


@dataclass
class _Draft:
    paper: Paper
    said: dict[str, str] = field(default_factory=dict)  # the words that each field was first given in
    gross: list[Value] = field(default_factory=list)


def read_lists(sheet: Sheet, listings: list[Listing], pack: PaperPack) -> list[Paper]:
    drafts: dict[tuple[str, ...], _Draft] = {}
    for listing in listings:
        _ListReading(sheet, listing, pack, drafts).read()
        unread = [
            sheet.words(cell) for column, cell in listing.headings.items() if column not in listing.columns.values()
        ]
        if unread:
            sheet.say(f"columns left aside: {shorten(', '.join(unread))}")
    for draft in drafts.values():
        add_totals(draft.paper, draft.gross)
    papers = [draft.paper for draft in drafts.values()]
    sheet.say(
        f"a list of {counted(len(papers), 'document')}, with {counted(sum(len(p.lines) for p in papers), 'line')}"
    )
    return papers


class _ListReading:
    def __init__(self, sheet: Sheet, listing: Listing, pack: PaperPack, drafts: dict[tuple[str, ...], _Draft]) -> None:
        self._sheet, self._listing, self._pack, self._drafts = sheet, listing, pack, drafts
        names = {column: name for name, column in listing.columns.items()}
        self._rows = [{names[int(c.left)]: c for c in row.cells if int(c.left) in names} for row in listing.rows]
        self._values = ListValues(sheet, self._rows)
        self._roles = {
            one_line(sheet.words(cell)): name if (name := names.get(column)) in PAPER_LINE_FIELDS else None
            for column, cell in listing.headings.items()
        }
        self._is_sparse = {name: self._is_given_once(name) for name in ("number", *_CARRIED, *_REFERENCES)}
        self._standing: Cells = {}  # what holds for the rows that do not say otherwise
        self._latest: Cells = {}
        self._current: _Draft | None = None
        self._sum, self._sums = Decimal(0), {Decimal(0)}  # of all amounts so far, and as it stood at each row

    def read(self) -> None:
        for row in self._listing.above:
            self._read_label(row)
        for name in ("unit_price", "amount"):
            if heading := self._listing.headings.get(self._listing.columns.get(name, -1)):
                self._standing |= self._currency_in(heading)
        for count, (row, cells) in enumerate(zip(self._listing.rows, self._rows, strict=True)):
            if count and not count % ROWS_PER_NEWS:
                self._sheet.say(f"{count:,} rows read")
            if not count and self._gives_units(cells):
                self._standing |= next(filter(None, map(self._currency_in, cells.values())), {})
            elif self._is_sum(row, cells):
                self._check_sum(row, cells)
            elif cells.keys() & set(_FIGURES) or (cells.keys() & set(_NAMES) and len(cells) > 1):
                self._add_line(row, cells)
            elif cells.keys() == {"description"} and self._current and self._current.paper.lines:
                self._continue_description(cells["description"])
            elif "sku" in cells and len(row.cells) == 1 and row.cells[0].left:
                self._add_line(row, cells)
            elif not self._read_label(row) and self._opens_group(cells):
                self._draft_of(cells)
        self._doubt_headings()

    def _doubt_headings(self) -> None:
        """Or every price would be missing from a list that is clear."""
        columns, known = self._listing.columns, (self._pack.bundles.headings, self._pack.vocabulary.columns)
        wanted = {*_HEAD, *PAPER_LINE_FIELDS} - columns.keys()
        texts = [self._sheet.words(cell) for cell in self._listing.headings.values()]
        last = max(self._listing.headings)
        if len(set(texts)) < len(texts) and all(row.cells[-1].left < last for row in self._listing.rows):
            message = "A heading stands twice and no row reaches the last one, so the columns may have shifted."
            for draft in self._drafts.values():
                draft.paper.doubts.append(Doubt(message=message))
        for (column, cell), text in zip(self._listing.headings.items(), texts, strict=True):
            is_known = key(text) in self._sheet.habits.columns or any(labels.exact(text) for labels in known)
            if column in columns.values() or is_known:
                continue
            if any(one.nearly(text) in wanted for one in known) or self._holds_one_of(wanted, column):
                message = f"The column “{shorten(text, 40)}” was not read. Its heading may be misspelt."
                for draft in self._drafts.values():
                    draft.paper.doubts.append(Doubt(message=message, evidence=[self._sheet.quote(cell[:2])]))

    def _holds_one_of(self, wanted: set[str], column: int) -> bool:
        """Units and dates are known by their looks."""
        texts = {self._sheet.words(cell) for row in self._listing.rows for cell in row.cells if cell.left == column}
        looks: dict[str, Callable[[str], object]] = {"unit": self._pack.vocabulary.unit, "date": find_dates}
        return bool(texts) and any(all(map(looks[name], texts)) for name in wanted & looks.keys())

    def _words(self, cells: Cells, name: str) -> str:
        return self._sheet.words(cells[name]) if name in cells else ""

    def _is_given_once(self, name: str) -> bool:
        """Whether the list gives this only on the first of the rows that share it."""
        texts = [self._words(cells, name) for cells in self._rows if cells.keys() & set(_FIGURES)]
        return not any(one and one == other for one, other in itertools.pairwise(texts))

    def _gives_units(self, cells: Cells) -> bool:
        """A second row of headings, such as "pcs" and "EUR"."""
        has_digit = any(sign.isdigit() for cell in cells.values() for sign in self._sheet.words(cell))
        return not has_digit and bool(cells.keys() & set(_FIGURES))

    def _opens_group(self, cells: Cells) -> bool:
        """A row with a paper's number and no line. A footer's words may stand in that column too."""
        number = self._words(cells, "number")
        return len(number.split()) <= 2 and any(map(str.isdigit, number)) and not says(self._pack.bundles.page, number)

    def _read_label(self, row: Row) -> bool:
        """As in "Supplier: …", above the rows that it holds for."""
        found = _LABELLED.fullmatch(self._sheet.row_text(row)) if len(row.cells) < 3 else None
        name = found and self._pack.bundles.headings.exact(found[1])
        if not found or name not in ("seller", "buyer", "currency"):
            return False
        start = row.cells[0].start
        self._standing[name] = Cell(*trim(self._sheet.text, start + found.start(2), start + found.end(2)), 0, 0)
        return True

    def _currency_in(self, cell: Cell) -> Cells:
        found = find_currency(self._sheet.words(cell))
        return {"currency": Cell(cell.start + found.span[0], cell.start + found.span[1], 0, 0)} if found else {}

    def _is_sum(self, row: Row, cells: Cells) -> bool:
        """It names no goods. "Total care kit" is goods."""
        sums = pattern(self._pack.bundles.sums)
        names = [plain(self._words(cells, name)) for name in _NAMES if name in cells]
        if not names:
            is_labelled = any(sums.search(plain(self._sheet.words(c))) for c in row.cells if c != cells.get("seller"))
            return is_labelled or ("amount" in cells and not cells.keys() & {"number", "unit_price"})
        if "unit_price" in cells:
            return False
        said = self._current.said if self._current else {}
        own = {key(said.get(name, "")) for name in ("number", "seller")} | {""}
        rests = [sums.sub(" ", name) for name in names if sums.search(name)]
        return len(rests) == len(names) and all(key(rest) in own or kind_named(rest, self._pack) for rest in rests)

    def _check_sum(self, row: Row, cells: Cells) -> None:
        """It may sum one paper, one supplier's or all, so any run of rows that ends here will do."""
        stated = self._values.value("amount", cells["amount"]) if "amount" in cells else None
        if self._current and stated and stated.value and self._sum - Decimal(stated.value) not in self._sums:
            self._doubt(self._current, f"The sum “{stated.shown}” is not that of the rows above it.", row)

    def _add_line(self, row: Row, cells: Cells) -> None:
        draft = self._draft_of(cells)
        if "order_reference" not in cells and "order_reference" in draft.said and self._is_sparse["order_reference"]:
            cells = cells | {"order_reference": self._latest["order_reference"]}
        line = self._values.line(cells)
        draft.paper.lines.append(line)
        if "gross" in cells:
            draft.gross.append(self._values.value("amount", cells["gross"]))
        self._sum += figure(line, "amount") or lines_total([line]) or 0
        self._sums.add(self._sum)
        if row.cells[-1].left > max(self._listing.headings):
            self._doubt(draft, "A row has more cells than there are headings, so its values may have shifted.", row)
        if _LOST_SEPARATOR.search(self._words(cells, "sku")):
            self._doubt(draft, "An item number runs into a quotation, so a separator may be missing.", row)
        for name in ("quantity", "unit_price"):
            is_needed = name == "quantity" or draft.paper.kind != "delivery_note"
            if is_needed and name in self._listing.columns.keys() - cells.keys():
                self._doubt(draft, f"A row has no {PAPER_LINE_FIELDS[name]}.", row)
        if not cells.keys() & set(_NAMES):
            self._doubt(draft, "A row names no item.", row)
        status = self._words(cells, "status")
        if says(self._pack.bundles.void + self._pack.vocabulary.words.cancelled, status):
            self._doubt(draft, f"A row is marked “{shorten(status, 30)}”, but was counted.", row)

    def _continue_description(self, cell: Cell) -> None:
        line, more = self._current.paper.lines[-1] if self._current else {}, self._values.value("description", cell)
        if (known := line.setdefault("description", more)) is not more:
            known.value, known.continued = f"{known.shown} {more.shown}", [*known.continued, *more.quotes]

    def _draft_of(self, cells: Cells) -> _Draft:
        draft = self._current
        if "number" in cells or not draft or not self._continues(draft, cells):
            cells = self._standing | self._carried(cells) | cells
            if "currency" not in cells:
                priced = (self._currency_in(cells[name]) for name in ("amount", "unit_price") if name in cells)
                cells |= next(filter(None, priced), {})
            draft = self._current = self._find(cells)
        self._latest |= cells
        for name in _HEAD:
            if name in cells:
                self._set_field(draft, name, cells[name])
        return draft

    def _continues(self, draft: _Draft, cells: Cells) -> bool:
        """Whether a row without a number belongs to the paper above."""
        is_same = all(draft.said.get(n) == self._words(cells, n) for n in ("seller", "date") if n in cells)
        return is_same and self._is_sparse["number"] and "number" in draft.said

    def _carried(self, cells: Cells) -> Cells:
        """A supplier's name may stand once above several of its papers."""
        is_known = self._current and self._current.said.get("number") == self._words(cells, "number")
        names = [name for name in _CARRIED if name in self._listing.columns and name in self._latest]
        return {name: self._latest[name] for name in names if is_known or (name == "seller" and self._is_sparse[name])}

    def _find(self, cells: Cells) -> _Draft:
        typed = kind_named(self._words(cells, "kind"), self._pack) if "kind" in cells else None
        listed = self._listing.kind
        kind: ListKind = (
            typed if listed is None or (listed, typed) == ("invoice", "credit_note") else listed
        ) or "order"
        number = self._words(cells, "number")
        # Receipts without numbers of their own are told apart by their order and their day.
        others = () if number else (self._words(cells, name) for name in ("date", *_REFERENCES))
        identity = (kind, number, key(self._words(cells, "seller")), *others)
        if identity not in self._drafts:
            paper = Paper(
                kind="delivery_note" if kind == "receipt" else kind,
                variant="receipt" if kind == "receipt" else None,
                form="table",
                columns=self._roles,
                decimal_mark=self._sheet.conventions.mark,
            )
            heading = self._listing.headings.get(self._listing.columns.get("number", -1))
            paper.title = self._sheet.quote(heading[:2]) if heading else None
            if not (listed or typed):
                paper.kind_doubt = f"Its type “{shorten(self._words(cells, 'kind'), 30)}” is not known."
            if not number and heading:
                quotes = [self._sheet.quote(cell[:2]) for cell in list(cells.values())[-3:]]
                paper.doubts.append(Doubt(message="Some rows of the list have no number.", evidence=quotes))
            self._drafts[identity] = _Draft(paper)
        return self._drafts[identity]

    def _set_field(self, draft: _Draft, name: str, cell: Cell) -> None:
        text, fields = self._sheet.words(cell), draft.paper.fields
        if name not in draft.said:
            draft.said[name], fields[name] = text, self._values.value(name, cell)
        elif text != draft.said[name]:
            first, other = fields[name], self._values.value(name, cell)
            if name in _REFERENCES:
                first.options += [n for n in dict.fromkeys((first.shown, text)) if n not in first.options]
            elif key(other.shown) != key(text_of(fields, name) or "") and not first.doubt:
                first.doubt, first.continued = f"Another row gives it as “{shorten(text, 60)}”.", other.quotes

    def _doubt(self, draft: _Draft, message: str, row: Row) -> None:
        evidence = self._sheet.quote((row.cells[0].start, row.cells[-1].end))
        draft.paper.doubts.append(Doubt(message=message, evidence=[evidence]))
