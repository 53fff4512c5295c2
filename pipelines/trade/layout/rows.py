"""What each row of a table holds, and how it compares with the items above it."""

import itertools
from dataclasses import dataclass, field
from decimal import Decimal

from pipelines.documents.model import Cell
from pipelines.trade.layout.cells import Placed, place
from pipelines.trade.layout.geometry import place_in_list
from pipelines.trade.layout.headings import Heading
from pipelines.trade.layout.meanings import SUMMING, kind_of
from pipelines.trade.layout.products import FACTOR, SUM, UNPRINTED_BASES, gives, gives_net, net_prices
from pipelines.trade.sheet import Sheet, overlap

NAMES = ("description", "sku", "other_sku")


@dataclass
class Item:
    row: int  # the one that holds its figures, or the first of them
    figures: dict[str, Cell]
    rows: list[int]
    cells: Placed = field(default_factory=dict)
    beside: list[Cell] = field(default_factory=list)  # whatever else its rows hold
    is_last: bool = False
    offered: list[int] = field(default_factory=list)  # rows below it with a sum of their own, which may be its discount


class TableRows:
    def __init__(self, sheet: Sheet, heading: Heading, end: int) -> None:
        self._sheet, self._heading = sheet, heading
        self._roles = [column.role for column in heading.columns]
        self._wanted = set(self._roles) & set(SUM)
        self.placed = {
            index: place_in_list(sheet, row) if heading.is_list else place(sheet, row, heading.columns)
            for index, row in enumerate(sheet.rows[heading.end : end], heading.end)
            if index not in sheet.table_rows
        }
        self.items: list[Item] = []
        self._closed_at: int | None = None  # the total below which no item has come yet

    def by_role(self, index: int) -> dict[str | None, Cell]:
        row = self.placed.get(index, {})
        return {self._roles[column]: cells[0] for column, cells in reversed(row.items()) if column >= 0}

    def figures(self, index: int) -> dict[str, Cell]:
        found = ((self._roles[c], cell) for c, cells in self.placed.get(index, {}).items() if c >= 0 for cell in cells)
        return {str(role): cell for role, cell in found if role in SUM and self._is_figure(cell)}

    def _is_figure(self, cell: Cell) -> bool:
        return bool(self._sheet.figure(cell)) and "%" not in self._sheet.words(cell)

    def _amount(self, figures: dict[str, Cell]) -> Decimal:
        return (self._sheet.number(figures["amount"]) if "amount" in figures else None) or Decimal(0)

    def _labels(self, index: int) -> list[str]:
        cells = (cell for _, cells in sorted(self.placed[index].items()) for cell in cells)
        return [self._sheet.words(cell) for cell in cells if not self._sheet.figure(cell)]

    def _multiplies(self, index: int, figures: dict[str, Cell]) -> bool:
        if len(figures) < 3:
            return False
        sheet, cells = self._sheet, self.by_role(index)
        if self._closed_at is not None and any(
            kind_of(sheet, label) == "tax_total" for label in self._labels(index)[:1]
        ):
            return False  # a tax summary multiplies too
        discount, per = (sheet.number(cells[role]) if role in cells else None for role in ("discount", "price_per"))
        is_named = self._closed_at is None or (bool(self.items) and self._is_like(index, figures, self.items[-1]))
        for mark in (sheet.conventions.mark, ".", ","):
            quantity, price, amount = (sheet.number(figures[role], mark) or Decimal(0) for role in SUM)
            for column, found in self.placed[index].items() if FACTOR in cells else ():
                if column >= 0 and self._roles[column] == FACTOR:
                    quantity *= sheet.number(found[0], mark) or 1
            bases = (per or Decimal(1), *(UNPRINTED_BASES if is_named and self._closed_at is None else ()))
            nets = net_prices(quantity, price, discount, bases[0]) if discount else ()
            if any(gives(quantity, price, amount, basis) for basis in bases) or any(
                gives_net(quantity, net, amount, bases[0]) for net in nets
            ):
                return is_named or (bool(amount) and bool(cells.keys() & set(NAMES)))
        return False

    def _is_numbered(self, index: int, figures: dict[str, Cell]) -> bool:
        cells = self.by_role(index)
        has_position = "position" in cells and bool(self._sheet.figure(cells["position"]))
        has_sku = (
            "sku" in cells and "description" in cells and not kind_of(self._sheet, self._sheet.words(cells["sku"]))
        )
        return len(cells) > 2 and (
            has_position
            or (has_sku and not self._sheet.vocabulary.totals.exact(self._sheet.words(cells["description"])))
        )

    def _lines_up(self, index: int) -> bool:
        """Whether its words begin where the names of items do."""
        row, cells = self._sheet.rows[index], self.by_role(index)
        own = [cells[role] for role in NAMES if role in cells]
        known = [cell for item in self.items[-3:] for role, cell in self.by_role(item.row).items() if role in NAMES]
        slack = row.height * 1.5 if row.page else 0 if row.in_grid else 3
        return bool(own) and (not known or any(abs(a.left - b.left) <= slack for a in own for b in known))

    def _is_spaced(self, index: int) -> bool:
        """On a page, a remark under an item's number may run across the columns of figures."""
        position = self.by_role(index).get("position")
        is_first = bool(position and self._sheet.figure(position)) and not self._heading_has_stacks()
        return not self._sheet.rows[index].page or is_first

    def _heading_has_stacks(self) -> bool:
        return self._heading.end - self._heading.first > 2

    def _turns_page(self, before: int, after: int) -> bool:
        return self._sheet.rows[before].page != self._sheet.rows[after].page

    def _is_under(self, index: int, cell: Cell, above: Cell) -> bool:
        row = self._sheet.rows[index]
        return not row.page or len(row.cells) == 1 or overlap(cell, above) > -row.height

    def _is_like(self, index: int, figures: dict[str, Cell], last: Item) -> bool:
        """Far from the last item, a footer's figures must not pass for a line."""
        shared = figures.keys() & last.figures.keys()
        own, known = (self.by_role(at).keys() - {None, "note", "ignored", "discount"} for at in (index, last.row))
        is_filled = known <= own if len(figures) == 1 else len(own) >= min(len(known), 3)
        return is_filled and all(self._is_under(index, figures[role], last.figures[role]) for role in shared)

    def _run(self, index: int) -> list[int]:
        """The rows from here to the next that is labelled as a total."""
        rows = itertools.takewhile(lambda at: at in self.placed, range(index, index + 200))
        return list(
            itertools.takewhile(
                lambda at: not any(kind_of(self._sheet, text) in SUMMING for text in self._labels(at)), rows
            )
        )
