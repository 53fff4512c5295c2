"""Finds the sums of money that stand outside the table, each with what its label says that it is."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from pipelines.documents.model import Cell
from pipelines.trade.layout.cells import is_sign, with_signs
from pipelines.trade.layout.geometry import is_money
from pipelines.trade.layout.headings import unspaced
from pipelines.trade.layout.meanings import SUMMING, kind_of
from pipelines.trade.order import TOTALS
from pipelines.trade.sheet import Sheet, gap, joined, overlap, part
from pipelines.values.currencies import find_currency
from pipelines.values.numbers import NUMBER
from pipelines.values.periods import find_periods
from pipelines.values.text import Span, one_line, trim, words

NO_CHARGES = (*SUMMING, "paid", "earlier", "no_money", None)
ROWS_BELOW_LABEL = 6
MOST_MONEY = 10**12  # a longer figure is a number of something
_SIGN = r"(?:[A-Z]{3} ?|[A-Z]{0,2}[$€£¥￥₹] ?)"
_LABEL_AND_FIGURE = re.compile(
    rf"(?P<label>\S.{{0,58}}?)(?:[\s:：]+|(?<=[^\d\s.,-])(?=[$€£¥￥]))"
    rf"(?P<figure>-?{_SIGN}?-?{NUMBER}(?:[.,]-)?-? ?(?:[A-Z]{{3}}|\([A-Z]{{3}}\)|[$€£元円]|[Kk][čr]|zł)?)"
)
_MONEY = re.compile(
    rf"(?:(?<![\w])- ?)?[$€£¥￥]?-?(?<![\d.,/])(?:{NUMBER})(?<=[.,]\d\d)(?![\d/]|[.,]\d| ?%)(?:-(?!\w))?(?: ?[€$£元])?"
)


@dataclass(eq=False)
class Entry:
    label: str
    start: int  # of the label, if that stands before the figure
    cell: Cell
    row: int
    amount: Decimal
    kind: str | None  # one of NO_CHARGES, or a kind of charge
    is_exact: bool = False  # the pack lists this very label
    is_main: bool = True  # not one of several figures in its row, as in a tax summary
    is_reversed: bool = False  # the paper's lines are below zero, so a discount is above
    made_of: "tuple[Entry, ...]" = ()  # for a total that is not printed: the amount due and what was paid

    @property
    def span(self) -> Span:
        return self.start, self.cell.end

    @property
    def is_charge(self) -> bool:
        return self.kind not in NO_CHARGES


def label_before_sum(text: str) -> str:
    """Empty unless the words end in a sum of money."""
    found = _MONEY.search(text) if len(text) < 60 else None
    return text[: found.start()] if found and len(text) - found.end() < 7 else ""


def find_entries(sheet: Sheet) -> list[Entry]:
    rows: dict[int, list[Cell]] = {}
    entries: list[Entry] = []
    first = min(sheet.table_rows, default=0)
    for (row, _), pieces in itertools.groupby(
        sorted(sheet.pieces(), key=lambda p: (p.row, p.line)), lambda p: (p.row, p.line)
    ):
        cells = with_signs(sheet, unspaced(sheet, [piece.cell for piece in pieces]))
        rows[row] = cells
        if any(map(str.isdigit, sheet.row_text(sheet.rows[row]))):
            entries += _in_row(sheet, rows, row)
    return [entry for entry in entries if entry.row > first or _counts_above(sheet, entry)]


def _counts_above(sheet: Sheet, entry: Entry) -> bool:
    """Above the lines, "Free shipping from 500.00" is no charge."""
    if sheet.stands_alone:
        return is_money(sheet, entry.cell) or (entry.is_exact and entry.kind in TOTALS)
    is_plain = len(words(entry.label)) < 3 and bool(re.search(r"[.,]\d\d$", sheet.words(entry.cell)))
    is_apart = any(cell.start == entry.cell.start for cell in sheet.rows[entry.row].cells)
    return entry.kind in SUMMING or (entry.is_charge and is_plain and is_apart)


def _is_sum(sheet: Sheet, cell: Cell) -> bool:
    found = sheet.figure(cell)
    after = sheet.words(cell)[slice(*found.after)].strip(" *,") if found else ""
    amount = sheet.money_columns.get("amount")
    is_as_in_table = amount is not None and sheet.words(amount).endswith(f" {after}")  # a currency that is not known
    is_money_word = bool(find_currency(after)) or after.upper() in ("CR", "DR", "-") or is_as_in_table
    return found is not None and (not after or is_money_word)


def _parts(sheet: Sheet, cell: Cell) -> list[Cell]:
    """A cell that holds labels with their figures, cut into those."""
    text = sheet.words(cell)
    if sheet.figure(cell) or len(text) > 160:
        return [cell]
    cuts = [found.span() for found in _MONEY.finditer(text)] if sheet.stands_alone else []
    if len(cuts) < 2 and (found := _LABEL_AND_FIGURE.fullmatch(text)) and not find_periods(text):  # "Net 30"
        figure = part(cell, cell.start + found.start("figure"), cell.end)
        is_code = re.match("[A-Z]{3}", found["figure"]) and not find_currency(found["figure"])
        if not is_code and (is_money(sheet, figure) or sheet.vocabulary.totals.exact(found["label"])):
            cuts = [found.span("figure")]
    edges = [0, *itertools.chain.from_iterable(cuts), len(text)]
    spans = (trim(sheet.text, cell.start + a, cell.start + b, ",;") for a, b in itertools.pairwise(edges))
    return [part(cell, *span) for span in spans if span[0] < span[1]]


def _in_row(sheet: Sheet, rows: dict[int, list[Cell]], row: int) -> Iterator[Entry]:
    groups: list[tuple[list[Cell], list[Cell]]] = [([], [])]  # labels, and the figures that follow them
    for at, whole in enumerate(rows[row]):
        has_own = at + 1 < len(rows[row]) and _is_sum(sheet, rows[row][at + 1]) and not groups[-1][1]
        for cell in [whole] if has_own and len(_MONEY.findall(sheet.words(whole))) < 2 else _parts(sheet, whole):
            text = sheet.words(cell)
            if _is_sum(sheet, cell):
                groups[-1][1].append(cell)
            elif not (sheet.figure(cell) or is_sign(text) or not words(text)):
                if groups[-1][1] and not (
                    text[0].isdigit() and groups[-1][0]
                ):  # "19 % VAT" only goes on about the same
                    groups.append(([], []))
                if not groups[-1][1]:
                    groups[-1][0].append(cell)
    if len(groups) > 1 and not groups[-1][1] and _is_included_tax(sheet, groups[-2][0], groups[-1][0]):
        groups[-2][0][:] = groups[-1][0]
    for labels, figures in groups:
        if figures:
            yield from _of_group(sheet, rows, row, labels, figures)


def _is_included_tax(sheet: Sheet, before: list[Cell], after: list[Cell]) -> bool:
    """As in "(includes 2.00 VAT)", where the name follows the figure."""
    lead = " ".join(map(sheet.words, before))
    is_lead = not lead or (len(lead.split()) == 1 and sheet.vocabulary.has_word("including", lead))
    return is_lead and sheet.words(after[0]).endswith(")") and kind_of(sheet, sheet.words(after[0])) == "tax_total"


def _of_group(
    sheet: Sheet, rows: dict[int, list[Cell]], row: int, labels: list[Cell], figures: list[Cell]
) -> Iterator[Entry]:
    if sheet.stands_alone and not labels:
        labels = _beside(sheet, row, figures[0])
    label, kind = _label(sheet, labels)
    if figures[1:] and (converted := sheet.money_columns.get("converted")):
        figures = [cell for cell in figures if overlap(cell, converted) <= 0] or figures
    money = [cell for cell in figures if is_money(sheet, cell)] or figures
    in_table = _under_the_table(sheet, row, money) if kind in ("total", "net_total") else {}
    for cell in figures if sheet.stands_alone else figures[-1:]:
        is_main = cell == money[-1] or not sheet.stands_alone
        entry = _entry(sheet, label, cell, row, kind if is_main else None, is_main)
        if cell in in_table:
            entry.kind, entry.is_main = in_table[cell], True
        elif sheet.stands_alone and (kind is None or len(money) > 1) and (above := _above(sheet, rows, row, cell)):
            said = kind_of(sheet, sheet.words(above))
            if said and not (entry.is_charge and is_main):
                entry = _entry(sheet, above, cell, row, "no_money" if _is_rate(sheet.words(above)) else said, False)
                entry.is_main = (
                    (is_money(sheet, cell) or len(rows[row]) > 1)
                    and not any(
                        c != cell and overlap(c, cell) > 0 and sheet.figure(c)
                        for at in (row - 1, row + 1)
                        if 0 <= at < len(sheet.rows)
                        for c in sheet.rows[at].cells
                    )
                    and not labels
                )
        if _may_count(sheet, entry, bool(label)):
            yield entry


def _is_rate(heading: str) -> bool:
    return "%" in heading and not re.search(r"\d", heading)


def _may_count(sheet: Sheet, entry: Entry, has_label: bool) -> bool:
    if entry.kind == "no_money" or len(entry.label.split()) > (12 if sheet.stands_alone else 7):
        return False
    if entry.is_exact:
        return True
    if sheet.vocabulary.fields.exact(entry.label) not in (None, "delivery_date") and not (
        sheet.stands_alone and entry.kind
    ):
        return False
    if not sheet.stands_alone:
        return has_label and bool(sheet.table_rows or entry.is_charge)
    column = sheet.money_columns.get("amount")
    if not column or is_money(sheet, entry.cell) or not is_money(sheet, column):
        return abs(entry.amount) < MOST_MONEY
    return overlap(column, entry.cell) > 0 and bool(entry.kind or sheet.rows[entry.row].in_grid)


def _entry(sheet: Sheet, label: Cell | None, cell: Cell, row: int, kind: str | None, is_main: bool) -> Entry:
    text = one_line(sheet.words(label)).strip(" :：") if label else ""
    is_before = label is not None and sheet.rows[row].cells[0].start <= label.start < cell.start
    is_exact = bool(kind and sheet.vocabulary.totals.exact(text))
    return Entry(
        text,
        label.start if label and is_before else cell.start,
        cell,
        row,
        sheet.number(cell) or Decimal(0),
        kind,
        is_exact,
        is_main,
    )


def _label(sheet: Sheet, labels: list[Cell]) -> tuple[Cell | None, str | None]:
    """The nearest words, unless only with those before them do they mean something."""
    for count in range(1, min(len(labels), 3 if sheet.stands_alone else 1) + 1):
        label = joined(labels[-count:])
        if kind := kind_of(sheet, one_line(sheet.words(label)).strip(" :：")):
            is_about = kind == "tax_total" and count < len(labels) and sheet.words(label)[0].isdigit()
            if not (is_about and sheet.vocabulary.charge(sheet.words(joined(labels[:-count])))):
                return label, kind
    return labels[-1] if labels else None, None


def _beside(sheet: Sheet, row: int, figure: Cell) -> list[Cell]:
    """A label in larger type, or of two lines, stands a little higher or lower than its figure."""
    rows = sheet.rows
    near = [(gap(rows[at], rows[at + 1]), at + (at == row)) for at in (row - 1, row) if 0 <= at < len(rows) - 1]
    for space, other in sorted(near):
        cells = [cell for cell in rows[other].cells if cell.right <= figure.left]
        if (
            rows[row].page
            and space < 0
            and cells
            and other not in sheet.table_rows
            and not any(map(sheet.figure, rows[other].cells))
        ):
            return cells[-1:]
    return []


def _above(sheet: Sheet, rows: dict[int, list[Cell]], row: int, figure: Cell) -> Cell | None:
    """The heading that a figure stands under."""
    for at in range(row - 1, row - ROWS_BELOW_LABEL, -1):
        if at not in rows or sheet.rows[at].page != sheet.rows[row].page:
            return None
        cell = max(rows[at], key=lambda cell: overlap(cell, figure))
        if overlap(cell, figure) > 0 and not sheet.figure(cell) and not is_sign(sheet.words(cell)):
            is_heading = not any(_is_sum(sheet, other) for other in rows[at]) and len(sheet.words(cell)) < 40
            return cell if is_heading and (at == row - 1 or len(rows[at]) > 1) else None
    return None


def _under_the_table(sheet: Sheet, row: int, figures: list[Cell]) -> dict[Cell, str]:
    """A row of totals may sum each column: the amounts, their tax, and the amounts with tax."""
    if len(figures) < 2 or "amount" not in sheet.money_columns or len(sheet.money_columns) < 2:
        return {}
    kinds = {"amount": "net_total", "tax_amount": "tax_total", "gross_amount": "total"}
    under = {
        max(figures, key=lambda cell: overlap(cell, column)): kinds[role]
        for role, column in sheet.money_columns.items()
        if role in kinds
    }
    return under if len(under) > 1 and max(sheet.table_rows) < row and "net_total" in under.values() else {}
