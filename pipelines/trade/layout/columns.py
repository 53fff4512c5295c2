"""Decides what each column holds: from its heading, its contents, the arithmetic, and last of all the model."""

import re
from decimal import Decimal

from pipelines.trade.layout.headings import WITHOUT_TAX, Column
from pipelines.trade.layout.products import SUM
from pipelines.trade.layout.samples import Sample
from pipelines.trade.order import LINE_FIELDS, TOTALS, figure
from pipelines.trade.parsing import CODE
from pipelines.trade.sheet import Sheet
from pipelines.values.currencies import find_currency
from pipelines.values.dates import find_dates
from pipelines.values.text import key, shorten

FIELD = "field "  # the role of a column that repeats one of the order's details in each row
_BASES = {Decimal(10) ** power for power in range(6)}
_ODD_RATES = {Decimal(rate) for rate in ("2.1", "2.6", "3.7", "3.8", "5.2", "7.7", "8.1", "19.6")}
_ASKED = {
    "quantity": "quantity",
    "price per unit": "unit_price",
    "line total": "amount",
    "discount": "discount",
    "item number": "sku",
    "delivery date": "delivery_date",
    "weight or storage place": "ignored",
}


def name_by_heading(sheet: Sheet, columns: list[Column]) -> None:
    vocabulary = sheet.vocabulary
    for column in columns:
        role, detail = vocabulary.columns.exact(column.heading), vocabulary.fields.exact(column.heading)
        if role == "order_reference" and (not sheet.stands_alone or sheet.order.kind == "order"):
            role, detail = None, detail or "details"  # an order's own number
        if not role and detail and detail != "delivery_date":
            role = "ignored" if detail == "details" else "note" if detail == "terms" else FIELD + detail
        column.role = role or detail or _by_words(sheet, column)
    # In a list that repeats the order's details in each row, "Date" is the date of the order.
    if any(column.role and column.role.startswith(FIELD) for column in columns):
        for column in columns:
            if vocabulary.fields.exact(column.heading) == "date":
                column.role = FIELD + "date"
    for column in columns:
        if said := sheet.habits.columns.get(key(column.heading)):
            for other in columns:
                other.role = "ignored" if other.role == said and not other.by_person else other.role
            column.role, column.by_person = said, True


def _by_words(sheet: Sheet, column: Column) -> str | None:
    vocabulary = sheet.vocabulary
    stacked = [vocabulary.columns.exact(sheet.words(label)) for label in column.labels]
    if "description" in stacked:
        return "description"
    role = vocabulary.columns.within(column.heading)
    role = role or next(filter(None, (vocabulary.columns.within(sheet.words(label)) for label in column.labels)), None)
    if role == "order_reference" and (not sheet.stands_alone or sheet.order.kind == "order"):
        return None
    is_gross = vocabulary.has_word("including", column.heading) and not vocabulary.has_word("without", column.heading)
    return next((gross for gross, net in WITHOUT_TAX.items() if is_gross and net == role), role)


class Contents(Sample):
    """Gives each column its role."""

    def settle(self, may_ask: bool = True) -> None:
        said = [(column, column.role) for column in self._columns if column.by_person]
        self._drop_loose_readings()
        self._settle_names()
        self._settle_counts()
        self._settle_tax()
        self._settle_basis()
        self._settle_twins()
        is_said = any(role in (*SUM, "ignored") for _, role in said) and all(map(self._with_role, SUM))
        if not is_said and not self._is_unpriced():
            self._settle_by_arithmetic()
        self._settle_factors()
        self._settle_by_total()
        self._settle_by_rate()
        for index in self._open():
            self._columns[index].role = self._by_other_order(index) or self._by_shape(index)
        self._settle_description()
        for column, role in said:
            column.role = role
        if self._is_enough():
            return
        for index in self._open():
            self._ask(index, may_ask)
        self._guess()

    def _is_unpriced(self) -> bool:
        """On a delivery note, counts of sizes or cartons may multiply by chance."""
        is_counted = self._sheet.order.kind == "delivery_note" and bool(self._with_role("quantity"))
        return is_counted and not any(map(self._is_money, self._with_role(None, *SUM[1:])))

    def _is_enough(self) -> bool:
        """A comparison needs every column. A paper needs only those that it can be checked by."""
        needed = {"delivery_note": SUM[:1], "order": SUM[:2]}.get(self._sheet.order.kind, SUM)
        is_plain = bool(self._with_role("amount")) and not any(map(self._numbers, self._open()))
        return self._sheet.stands_alone and (all(map(self._with_role, needed)) or is_plain)

    def _drop_loose_readings(self) -> None:
        """A heading that is known by one word only, as in "Goods value", yields to what stands under it."""
        for index in self._with_role("description", "amount"):
            column = self._columns[index]
            labels = [column.heading, *map(self._sheet.words, column.labels)]
            roles = list(map(self._sheet.vocabulary.columns.exact, labels))
            is_name = "description" in roles and not self._is_money(index)  # below an item number, perhaps
            if not self._numbers(index) or (is_name if column.role == "description" else roles[0]):
                continue
            if column.role == "description" or self._by_other_order(index) == "unit_price":
                column.role = None

    def _settle_names(self) -> None:
        for index in self._with_role("item", "position"):
            numbers, column = self._numbers(index), self._columns[index]
            if numbers and self._is_money(index) and index > 1:
                column.role = None
            elif self._counts_lines(index) or (numbers and max(numbers) < 1000):
                column.role = "position"
            elif self._cells(index):
                has_name = self._with_role("description") and not self._sheet.stands_alone
                column.role = "sku" if self._is_code(index) or has_name else "description"
        for index in self._with_role("specification"):
            if not self._with_role("sku") and self._mostly(index, lambda text: text in self._earlier_numbers):
                self._columns[index].role = "sku"

    def _settle_counts(self) -> None:
        for index in self._with_role("unit"):
            if self._numbers(index) and not self._with_role("quantity") and not self._is_money(index):
                is_worded = self._mostly(index, lambda text: text[-1].isalpha() or text[-1] in ".²³")
                self._columns[index].role = "quantity" if is_worded else "unit"
            if self._numbers(index) and self._mostly(index, lambda text: text[-1].isdigit()):
                self._columns[index].role = None
        for index in self._with_role("price_per"):
            if any(number % 1 for number in self._numbers(index)):
                self._columns[index].role = None
        for index in self._with_role(*SUM):
            if self._cells(index) and not self._mostly(index, lambda text: re.search(r"\d", text)):
                self._columns[index].role = None
            elif self._columns[index].role == "unit_price" and self._mostly(index, lambda text: "%" in text):
                self._columns[index].role = "tax_rate"  # "Rate"

    def _settle_tax(self) -> None:
        """Under "VAT" stands a rate or a sum. Prices with tax are read where there are none without."""
        for index in self._with_role("tax_rate", "tax_amount"):
            numbers, column = self._numbers(index), self._columns[index]
            is_rate = all(0 <= n <= 28 and (not n * 2 % 1 or n in _ODD_RATES) for n in numbers)
            if self._mostly(index, lambda text: "%" in text):
                column.role = "tax_rate"
            elif self._mostly(index, find_currency) or not (is_rate or all(0 <= n < 1 for n in numbers)):
                column.role = "tax_amount"
        for gross, net in WITHOUT_TAX.items():
            for index in self._with_role(gross):
                if not any(map(self._cells, self._with_role(net))):
                    self._columns[index].role = net

    def _settle_basis(self) -> None:
        """A column of 1, 100 and 1,000 beside the price says for how many units it is."""
        for index in self._with_role(None, "unit", "unit_price"):
            numbers, column = set(self._numbers(index)), self._columns[index]
            if numbers and numbers <= _BASES and not self._with_role("price_per") and not self._is_money(index):
                if column.role == "unit_price" and len(self._with_role("unit_price")) > 1:
                    column.role = "price_per"
                elif column.role == "unit":
                    column.role = None

    def _settle_twins(self) -> None:
        """Of "Ordered" and "Confirmed", or a list price and a net price, one column is the one to read."""
        vocabulary = self._sheet.vocabulary
        for role in ("sku", "description", "delivery_date", *SUM):
            twins = [self._columns[index] for index in self._with_role(role) if self._cells(index)]
            for index in self._with_role(role) if twins else ():
                self._columns[index].role = role if self._cells(index) else "ignored"
            twins.sort(key=lambda c: (not vocabulary.is_preferred(c.heading), not vocabulary.columns.exact(c.heading)))
            for column in twins[1:]:
                is_outranked = vocabulary.is_preferred(twins[0].heading) and not vocabulary.is_preferred(column.heading)
                self._outranked[self._columns.index(column)] = role
                column.role = {"sku": "other_sku", "description": "specification"}.get(
                    role, "ignored" if is_outranked else None
                )
                if role == "amount" and (total := vocabulary.totals.exact(column.heading)) in TOTALS:
                    column.role = (
                        FIELD + str(total) if len(set(self._numbers(self._columns.index(column)))) == 1 else "ignored"
                    )

    def _settle_description(self) -> None:
        """A paper's lines need a name, whatever the heading above the longest words says."""
        wordy = [i for i in self._with_role("note", "specification", "sku", "other_sku", "ignored") if self._cells(i)]
        wordy = [i for i in wordy if not self._is_code(i) and self._mostly(i, lambda text: len(text) > 5)]
        if self._sheet.stands_alone and wordy and not any(map(self._cells, self._with_role("description"))):
            longest = max(wordy, key=lambda index: sum(cell.end - cell.start for cell in self._cells(index)))
            self._columns[longest].role = "description"

    def _by_shape(self, index: int) -> str | None:
        if index == 0 and self._counts_lines(index):
            return "position"
        if self._mostly(index, self._sheet.vocabulary.unit):
            return None if self._with_role("unit") else "unit"
        if self._sheet.stands_alone and self._mostly(index, lambda text: text.endswith("%")):
            return "note" if self._with_role("tax_rate") else "tax_rate"
        if self._numbers(index) or self._mostly(index, lambda text: len(text) < 25 and find_dates(text)):
            is_long_code = self._mostly(index, lambda text: text.isdigit() and len(text) > 4)
            return "sku" if is_long_code and not self._with_role("sku") and self._with_role("quantity") else None
        if self._mostly(index, CODE.fullmatch):
            return "other_sku" if self._with_role("sku") else "sku"
        if self._mostly(index, lambda text: len(text) < 4):
            has_unit = any(self._sheet.vocabulary.unit(self._sheet.words(cell)) for cell in self._cells(index))
            return "unit" if has_unit and not self._with_role("unit") else "note"
        names = self._with_role("description")
        is_before_name = self._sheet.stands_alone and names and index < names[0]
        return "specification" if is_before_name else "note" if names else "description"

    def _by_other_order(self, index: int) -> str | None:
        """Most of a reply's figures repeat the order's."""
        numbers, lines = self._numbers(index), self._sheet.earlier_lines
        for role in SUM:
            known = {figure(line, role) for line in lines}
            if len(numbers) > 1 and not self._with_role(role) and sum(n in known for n in numbers) * 2 > len(numbers):
                return role
        return None

    def _fitting(self, index: int) -> list[str]:
        if not (numbers := self._numbers(index)):
            return ["delivery_date"]
        roles = [*SUM[1:]] if self._is_money(index) else [*SUM, "sku"]
        return [*roles, "discount"] if max(numbers) < 100 and self._with_role("quantity") else roles

    def _ask(self, index: int, may_ask: bool) -> None:
        column = self._columns[index]
        fitting = self._fitting(index)
        choices = [
            said
            for said, role in _ASKED.items()
            if role == "ignored" or (role in fitting and not self._with_role(role))
        ]
        values = ", ".join(shorten(self._sheet.words(cell), 20) for cell in self._cells(index)[:3])
        self.would_ask |= bool(column.heading and choices[1:])
        if may_ask and column.heading and choices[1:]:
            answer = self._sheet.asker.ask("column", {"heading": column.heading, "values": values}, {"holds": choices})
            role = _ASKED[str(answer.values["holds"])] if answer else None
            # Only a trusted answer sets a column aside, or lets it change the prices.
            if answer and not (role in ("ignored", "discount") and answer.doubt):
                column.role, column.doubt, column.by_model = role, answer.doubt, True

    def _guess(self) -> None:
        for index in self._open():
            column = self._columns[index]
            role = (
                "delivery_date" if not self._numbers(index) else "unit_price" if self._is_money(index) else "quantity"
            )
            is_last_sum = role == "unit_price" and not any(map(self._numbers, range(index + 1, len(self._columns))))
            if is_last_sum and self._sheet.order.kind in ("invoice", "credit_note"):
                role = "amount"
            if not self._with_role(role) and not (self._sheet.stands_alone and role == "delivery_date"):
                column.role = role
                column.doubt = f"The column “{column.heading}” was taken for the {LINE_FIELDS[role]} from its contents."
