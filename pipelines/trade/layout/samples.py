"""What the first rows of a table hold, and which of their columns multiply."""

import itertools
import math
import re
from collections.abc import Callable
from decimal import Decimal

from pipelines.documents.model import Cell
from pipelines.trade.layout.cells import Placed
from pipelines.trade.layout.headings import WITHOUT_TAX, Column
from pipelines.trade.layout.products import CENT, FACTOR, SUM, Numbers, Products
from pipelines.trade.order import text_of
from pipelines.trade.parsing import CODE
from pipelines.trade.sheet import Sheet
from pipelines.values.currencies import find_currency
from pipelines.values.text import is_chinese

SAMPLE_ROWS = 40
TAX_RATES = range(5, 28)


class Sample:
    def __init__(self, sheet: Sheet, columns: list[Column], rows: list[Placed]) -> None:
        self._sheet, self._columns, self._rows = sheet, columns, rows[:SAMPLE_ROWS]
        self._earlier_numbers = {text_of(line, "sku") for line in sheet.earlier_lines}
        self._table = [
            [sheet.number(row[index][0]) if index in row else None for row in self._rows]
            for index in range(len(columns))
        ]
        self._outranked: dict[int, str] = {}  # columns that lost their role to a twin
        self.would_ask = False

    def _cells(self, index: int) -> list[Cell]:
        return [row[index][0] for row in self._rows if index in row]

    def _mostly(self, index: int, test: Callable[[str], object]) -> bool:
        texts = list(map(self._sheet.words, self._cells(index)))
        return sum(bool(test(text)) for text in texts) * 2 > len(texts)

    def _numbers(self, index: int) -> list[Decimal]:
        """Empty unless the column holds figures."""
        numbers = [number for number in self._table[index] if number is not None]
        return numbers if len(numbers) * 2 > len(self._cells(index)) else []

    def _with_role(self, *roles: str | None) -> list[int]:
        return [index for index, column in enumerate(self._columns) if column.role in roles]

    def _open(self) -> list[int]:
        return [index for index in self._with_role(None) if self._cells(index)]

    def _counts_lines(self, index: int) -> bool:
        numbers = self._numbers(index)
        steps = {after - before for before, after in itertools.pairwise(numbers)}
        return bool(numbers) and steps <= {1, 10} and numbers[0] in (1, 10)

    def _is_code(self, index: int) -> bool:
        return self._mostly(
            index, lambda text: len(text.split()) < 3 and text == text.upper() and not is_chinese(text)
        ) or (self._mostly(index, CODE.fullmatch))

    def _is_money(self, index: int) -> bool:
        has_cents = any(number % 1 for number in self._numbers(index))
        return has_cents or self._mostly(index, lambda text: find_currency(text) or re.search(r"[.,]\d\d$", text))

    def _settle_by_arithmetic(self) -> None:
        """The three columns that multiply in most rows, with any price basis or discount that it takes."""
        said = {index: WITHOUT_TAX.get(column.role or "", column.role) for index, column in enumerate(self._columns)}
        said |= {index: role for index, role in self._outranked.items() if role in SUM}
        free = [i for i, role in said.items() if role in (None, *SUM) and self._numbers(i)]
        free = [i for i in free if not self._mostly(i, lambda text: "%" in text)]
        free = [i for i in free if not (self._columns[i].by_person and self._columns[i].role == "ignored")][-8:]
        free = [i for i in free if i or said[i] or len(free) < 4 or len(self._rows) < 2 or not self._counts_lines(i)]
        helpers = {role: next(iter(self._with_role(role)), None) for role in ("price_per", "discount")}
        spare = [index for index in self._with_role(None) if self._numbers(index)]
        products = Products(self._table, helpers["price_per"], helpers["discount"], spare)
        named = [index for role in SUM for index in self._with_role(role)]
        if len(named) == 3 and len(free) == 3 and (fit := products.fit(named[0], named[1], named[2], is_named=True)):
            fits = [fit]
        else:
            agreeing = {
                triple: sum(said[i] == role for i, role in zip(triple, SUM, strict=True))
                for triple in itertools.permutations(free, 3)
            }
            least = 2 if len(named) == 3 else 0
            found = (products.fit(*triple, is_named=count > 1) for triple, count in agreeing.items() if count >= least)
            fits = [fit for fit in found if fit]
        if not fits:
            return
        best = max(fits, key=lambda fit: (*self._plausibility(fit.triple, said, fit.exact), not fit.helper))
        for index in named:
            self._columns[index].role = "ignored" if len(named) == 3 else None
        for index, role in zip(best.triple, SUM, strict=True):
            self._columns[index].role = role
        if best.helper:
            self._columns[best.helper[0]].role = best.helper[1]
        self._doubt_order(*best.triple[:2], said)

    def _settle_factors(self) -> None:
        """Days and people, or pieces and length: columns whose product is what the price is for."""
        prices, amounts = self._with_role("unit_price"), self._with_role("amount")
        if not (self._sheet.stands_alone and prices and amounts):
            return
        free = self._with_role("quantity") + self._with_role(None, "ignored", "specification")
        free = [
            i for i in free if self._numbers(i) and i < amounts[0] and not self._mostly(i, lambda text: "%" in text)
        ]
        free = [i for i in free if self._columns[i].role == "quantity" or not self._columns[i].by_person][:5]
        choices = [chosen for size in (1, 2, 3) for chosen in itertools.combinations(free, size)]
        # Of equals, the first has the fewest columns.
        best = max(choices, key=lambda chosen: self._rows_given(chosen, prices[0], amounts[0]), default=())
        if best[1:]:
            for index in self._with_role("quantity"):
                self._columns[index].role = "ignored"
            for index in best:
                self._columns[index].role = "quantity" if index == best[0] else FACTOR

    def _rows_given(self, factors: tuple[int, ...], price: int, amount: int) -> int:
        rows = zip(*(self._table[index] for index in factors), strict=True)
        product: Numbers = [math.prod(filter(None, row), start=Decimal(1)) for row in rows]
        basis, discount = (next(iter(self._with_role(role)), None) for role in ("price_per", "discount"))
        fit = Products([*self._table, product], basis, discount, []).fit(len(self._table), price, amount, False)
        return fit.exact if fit else 0

    def _plausibility(
        self, triple: tuple[int, int, int], said: dict[int, str | None], exact: int
    ) -> tuple[object, ...]:
        quantity, price, amount = triple
        return (
            sum(said[index] == role for index, role in zip(triple, SUM, strict=True)),
            exact,
            not self._counts_lines(quantity),
            self._is_price(price, quantity) - self._is_price(quantity, price),
            price < amount,
            -sum(map(abs, self._numbers(amount))),  # after discount and before tax
            -sum(map(abs, self._numbers(price))) if self._is_price(price, quantity) else 0,
            sum(self._columns[index].role == role for index, role in zip(triple, SUM, strict=True)),
            quantity < price < amount,
        )

    def _is_price(self, index: int, other: int) -> bool:
        """Whether this column looks more like a price than the other does."""

        def signs(at: int) -> tuple[bool, ...]:
            has_unit = self._mostly(
                at, lambda text: self._sheet.vocabulary.unit(text.split()[-1].lstrip("0123456789.,"))
            )
            has_cents = self._mostly(at, lambda text: re.search(r"[.,]\d\d(?!\d)", text))
            is_broken = any(number * 4 % 1 for number in self._numbers(at))  # hours come in quarters
            return self._mostly(at, find_currency), not has_unit, has_cents, is_broken

        return signs(index) > signs(other)

    def _doubt_order(self, quantity: int, price: int, said: dict[int, str | None]) -> None:
        """Arithmetic cannot tell 2 × 500 from 500 × 2."""
        is_shown = said[quantity] == "quantity" or said[price] == "unit_price" or self._is_price(price, quantity)
        is_plain = max(self._numbers(quantity)) * 10 <= min(self._numbers(price)) and quantity < price
        if self._sheet.stands_alone and not is_shown and not is_plain:
            self._columns[quantity].doubt = "Nothing shows which column is the quantity and which the price."

    def _settle_by_rate(self) -> None:
        """After the amounts, a column that is one whole percentage of them in every row holds their tax."""
        amounts = next(iter(self._with_role("amount")), None)
        if amounts is None or not self._sheet.stands_alone or self._with_role("tax_amount"):
            return
        for index in self._with_role("tax_rate"):  # 5.00 may be either, but only a sum leads to the amount with tax
            gross = [(net or 0) + (tax or 0) for net, tax in zip(self._table[amounts], self._table[index], strict=True)]
            if any(self._table[index]) and set(self._table[amounts]) != {100} and gross in self._table:
                self._columns[index].role = "tax_amount"
                return
        for index in (index for index in self._open() if index > amounts and self._is_money(index)):
            pairs = [
                (net, tax) for net, tax in zip(self._table[amounts], self._table[index], strict=True) if net and tax
            ]
            if pairs[1:] and any(all(abs(net * rate / 100 - tax) <= CENT for net, tax in pairs) for rate in TAX_RATES):
                self._columns[index].role = "tax_amount"
                return

    def _settle_by_total(self) -> None:
        """A column whose sum stands on the paper holds the amounts, unless quantities times it do."""
        if not self._sheet.stands_alone or self._with_role("amount") or self._sheet.order.kind == "delivery_note":
            return
        counts = next((self._table[index] for index in self._with_role("quantity")), None)
        for index in reversed(self._with_role(None, "unit_price")):
            numbers, is_price = self._numbers(index), self._columns[index].role == "unit_price"
            worth = sum((a or 1) * (b or 0) for a, b in zip(counts or [], self._table[index], strict=False))
            is_summed = (
                len(numbers) > 1 and sum(numbers) in self._sheet.sums and not (is_price and worth in self._sheet.sums)
            )
            if numbers and ((is_price and not counts and not self._open()) or (is_summed and self._is_money(index))):
                self._columns[index].role = "amount"
                return
