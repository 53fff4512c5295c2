"""Tells which rows below an item only break it down: its amount, its quantity, or the way to its net price."""

import itertools
from collections.abc import Iterator
from decimal import Decimal

from pipelines.documents.model import Cell
from pipelines.trade.layout.meanings import kind_of
from pipelines.trade.layout.products import UNPRINTED_BASES, gives
from pipelines.trade.layout.rows import Item, TableRows

MOST_ROWS = 30


class Breakdowns(TableRows):
    def _shares(self, index: int, figures: dict[str, Cell], has_bundles: bool) -> list[int]:
        """The rows below an item that add up to its amount break it down."""
        amount, total, rows = self._amount(figures), Decimal(0), list[int]()
        first, found = self._sheet.rows[index], list[int]()
        name = self.by_role(index).get("description", first.cells[0])
        for at in itertools.takewhile(lambda at: at in self.placed, range(index + 1, index + 30) if amount else ()):
            below, words = self.figures(at), self.by_role(at).get("description")
            if not below:
                continue
            is_set_in = words is not None and 0.5 < (words.left - name.left) / first.height < 5 and not first.in_grid
            if not (is_set_in and len(below) == 1) and not (
                has_bundles and not any(kind_of(self._sheet, t) for t in self._labels(at))
            ):
                break
            total += self._amount(below)
            rows.append(at)
            if total == amount and (is_set_in or len(rows) > 1):
                found = list(rows)
            elif found:
                break
        return found

    def _heads_group(self, index: int, figures: dict[str, Cell]) -> bool:
        """Whether it only names and sums the lines that are numbered under it. A set has an item number."""
        if not self._amount(figures) or self.by_role(index).get("sku") not in (None, self._position(index)):
            return False
        is_one = "quantity" not in figures or self._sheet.number(figures["quantity"]) == 1
        return is_one and sum(map(self._amount, self._outlined(index))) == self._amount(figures)

    def _outlined(self, index: int) -> Iterator[dict[str, Cell]]:
        """The figures of the rows that are numbered 2.1, 2.2 and so on below the one that is numbered 2."""
        own = self._outline(index)
        for at in itertools.takewhile(self.placed.__contains__, itertools.count(index + 1) if own else ()):
            if (number := self._outline(at)) and (number[: len(own)] != own or number == own):
                return
            if len(number) == len(own) + 1:
                yield self.figures(at)

    def _position(self, index: int) -> Cell | None:
        """Under "Pos.", 1.2.1 is read as an item number."""
        cells = self.by_role(index)
        is_numbering = self._sheet.vocabulary.columns.exact(self._heading.columns[0].heading) == "position"
        return cells.get("position") or (cells.get("sku") if is_numbering and self._roles[0] == "sku" else None)

    def _outline(self, index: int) -> list[str]:
        cell = self._position(index)
        return self._sheet.words(cell).rstrip(".").split(".") if cell and self._sheet.words(cell)[0].isdigit() else []

    def _below(self, item: Item) -> Iterator[tuple[int, dict[str, Cell]]]:
        """The rows with figures, up to one that has an item's number."""
        for at in range(item.rows[-1] + 1, item.rows[-1] + MOST_ROWS):
            cells, figures = self.by_role(at), self.figures(at)
            if at not in self.placed or (figures and self._has_number(cells)):
                return
            if figures:
                yield at, figures

    def _has_number(self, cells: dict[str | None, Cell]) -> bool:
        texts = [self._sheet.words(cells[role]) for role in ("position", "sku") if role in cells]
        return any(len(text.split()) < 3 and any(map(str.isdigit, text)) for text in texts)

    def _portions(self, item: Item) -> list[int]:
        """Delivery dates or batches, whose quantities come to that of a numbered item."""
        if "quantity" not in item.figures or not self._has_number(self.by_role(item.row)):
            return []
        rest, rows = self._sheet.number(item.figures["quantity"]) or Decimal(0), list[int]()
        for at, figures in itertools.takewhile(lambda row: row[1].keys() == {"quantity"}, self._below(item)):
            rest -= self._sheet.number(figures["quantity"]) or 0
            rows.append(at)
            if not rest and (len(rows) > 1 or "amount" in item.figures):
                return rows
        return []

    def _steps(self, item: Item) -> list[int]:
        """Discounts and surcharges, and last the row with the net price and the amount that they lead to."""
        if not item.figures.keys() >= {"quantity", "amount"}:
            return []
        quantity, amount = self._sheet.number(item.figures["quantity"]) or Decimal(0), self._amount(item.figures)
        rows: list[int] = []
        for at, figures in itertools.takewhile(lambda row: "amount" in row[1], self._below(item)):
            rows.append(at)
            price = self._sheet.number(figures["unit_price"]) if "unit_price" in figures else None
            if price and self._amount(figures) == amount and "quantity" not in figures:
                return (
                    rows if any(gives(quantity, price, amount, per) for per in (Decimal(1), *UNPRINTED_BASES)) else []
                )
            is_off = self._sheet.vocabulary.charge(" ".join(self._labels(at))) == "discount"
            amount += -abs(self._amount(figures)) if is_off else self._amount(figures)
        return []
