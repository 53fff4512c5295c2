"""Tells which rows of a table are items, and which are subtotals, parts of an item, or beyond the table's end."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from pipelines.documents.model import Cell
from pipelines.trade.layout.breakdowns import Breakdowns
from pipelines.trade.layout.cells import is_free, is_total
from pipelines.trade.layout.entries import label_before_sum
from pipelines.trade.layout.geometry import is_money
from pipelines.trade.layout.headings import Heading
from pipelines.trade.layout.meanings import SUMMING, kind_of
from pipelines.trade.layout.products import CENT, SUM
from pipelines.trade.layout.rows import NAMES, Item
from pipelines.trade.sheet import Sheet, gap
from pipelines.values.periods import PERCENT

NEAR = 5  # rows


@dataclass(frozen=True)
class Way:
    """What is open in a table, so that only its total can tell."""

    has_lump_sums: bool = True  # rows with a name and an amount only are lines
    has_bundles: bool = False  # priced rows that add up to the row above them are its parts
    has_annex: bool = False  # a table with other headings below it, such as a time sheet, only gives details
    opens_groups: bool = False  # the rows under a priced heading are the lines, and the heading is none


class Items(Breakdowns):
    """Walks down from a heading. After a total, only a row that is surely an item opens the table again."""

    def __init__(self, sheet: Sheet, heading: Heading, end: int, breaks: set[int], way: Way) -> None:
        super().__init__(sheet, heading, end)
        self._way = way
        self.totals: set[int] = set()  # rows that sum up, or head another table
        self.parts: set[int] = set()
        self.passed_over: list[int] = []  # lump sums, where those are not lines, and parts that do not multiply
        self.has_groups = False
        self._sum = self._group = Decimal(0)
        self._in_group = 0
        for index in self.placed:
            if index in breaks and way.has_annex and self._gives_details(index):
                break
            if index in breaks:
                self._close(index)
            elif index not in self.parts and not (self.items and index <= self.items[-1].rows[-1]):
                self._take(index)
        self._drop_group_headers()
        for item in self.items[-1:]:
            item.is_last = True

    def _close(self, index: int) -> None:
        self.totals.add(index)
        self._closed_at, self._group, self._in_group = index, Decimal(0), 0

    def _take(self, index: int) -> None:
        figures = self.figures(index)
        if self._sheet.stands_alone and self._heads_group(index, figures):
            self.has_groups = True
            if self._way.opens_groups:
                self.parts.add(index)
                return
        is_sure = self._multiplies(index, figures)
        if not is_sure and self._sums_up(index, figures):
            self._close(index)
        elif not is_sure and self._completes(index, figures):
            last = self.items[-1]
            last.figures |= figures
            last.rows.append(index)
            self._count(figures)
            self._take_breakdown(last)
        elif is_sure or self._is_item(index, figures):
            self.items.append(Item(index, figures, [index]))
            self._closed_at, self._in_group = None, self._in_group + 1
            self._count(figures)
            shares = self._shares(index, figures, self._way.has_bundles)
            self.parts.update(shares)
            priced = (at for at in shares if self._sheet.stands_alone and len(self.figures(at)) == 3)
            self.passed_over += [at for at in priced if not self._multiplies(at, self.figures(at))]
            self._take_breakdown(self.items[-1])

    def _take_breakdown(self, item: Item) -> None:
        self.parts.update(self._portions(item))
        if self._sheet.stands_alone and (steps := self._steps(item)):
            net = self.figures(steps[-1])
            change = self._amount(net) - self._amount(item.figures)
            self._sum, self._group = self._sum + change, self._group + change
            self.parts.update(steps[:-1])
            item.figures |= net
            item.rows.append(steps[-1])

    def _count(self, figures: dict[str, Cell]) -> None:
        self._sum += self._amount(figures)
        self._group += self._amount(figures)

    def _sums_up(self, index: int, figures: dict[str, Cell]) -> bool:
        sheet, labels = self._sheet, self._labels(index)
        if is_total(sheet, self.placed[index], self._heading.columns):
            return any(map(str.isdigit, sheet.row_text(sheet.rows[index]))) and not self._is_numbered(index, figures)
        if self.items and not figures and labels and sheet.vocabulary.totals.exact(label_before_sum(labels[-1])):
            return True
        if figures.keys() == {"quantity"} and self._counts_all(index, figures["quantity"]):
            return True
        if "amount" not in figures or len(figures) == 3 or not self.items:
            return False
        kinds, amount = [kind_of(sheet, label) for label in labels], self._amount(figures)
        is_worded, in_line = any(kind in SUMMING for kind in kinds), self._lines_up(index)
        if amount and min(abs(amount - self._sum), abs(amount - self._group)) <= CENT:
            is_several = self._in_group > 1 or (len(self.items) > 1 and abs(amount - self._sum) <= CENT)
            is_chance = in_line and abs(self._sum + amount) in sheet.sums
            if is_worded or (not self._is_numbered(index, figures) and (not in_line or (is_several and not is_chance))):
                return True
        has_rate = "tax_total" in kinds and bool(PERCENT.search(sheet.row_text(sheet.rows[index])))
        if not is_worded or self._is_numbered(index, figures):
            return False
        # A wrong total must not pass for one more line.
        return has_rate or not in_line or not any("amount" in self.figures(at) for at in self.placed if at > index)

    def _counts_all(self, index: int, quantity: Cell) -> bool:
        """As in "Total units shipped"."""
        sheet = self._sheet
        if not any(sheet.vocabulary.has_word("total", label) for label in self._labels(index)):
            return False
        counts = [sheet.number(item.figures["quantity"]) or 0 for item in self.items if "quantity" in item.figures]
        return sum(counts) == sheet.number(quantity) and not self._has_number(self.by_role(index))

    def _completes(self, index: int, figures: dict[str, Cell]) -> bool:
        """Whether it holds the figures that the item above lacks."""
        last = self.items[-1] if self.items and self._closed_at is None else None
        if not last or not figures or figures.keys() & last.figures.keys() or index - last.rows[-1] > 3:
            return False
        is_named = bool(self.by_role(index).keys() & {*NAMES, "position"})
        if "amount" in last.figures and is_named and self._wanted == set(SUM) and len(figures) == 1:
            return False
        is_rest = "amount" not in last.figures and index == last.rows[-1] + 1 and not self._sheet.rows[index].in_grid
        is_rest &= not self.by_role(index).keys() & {"description", "position"}
        return not is_named or is_rest or self._multiplies(index, last.figures | figures)

    def _is_item(self, index: int, figures: dict[str, Cell]) -> bool:
        sheet, cells, labels = self._sheet, self.by_role(index), self._labels(index)
        if (
            len(self.placed[index]) == 2
            and labels
            and labels[0].endswith((":", "："))
            and self._sheet.vocabulary.charge(labels[0])
        ):
            return False  # as in "Freight: 48.00", wherever the figure happens to stand
        last = self.items[-1] if self.items else None
        is_named, is_whole = bool(cells.keys() & set(NAMES)), figures.keys() == self._wanted != set()
        if len(figures) == 2:  # the third may stand a row away, or be unreadable
            is_whole |= (last is not None and self._closed_at is None) or ("amount" in figures and last is None)
        is_open = self._closed_at is None or (self._turns_page(self._closed_at, index) and self._wanted != {"amount"})
        is_near = self._closed_at is None and index - (last.rows[-1] if last else self._heading.end) < NEAR
        if figures.keys() == {"amount"} and not self._is_numbered(index, figures):
            return self._is_lump_sum(index, figures)
        if (
            last
            and not self._way.has_lump_sums
            and sheet.stands_alone
            and figures.keys() == {"quantity", "amount"} < last.figures.keys()
        ):
            self._pass_over(index, last)
            return False
        if not is_near or (last and self._turns_page(last.row, index)):
            if not last:
                return is_whole and (is_named or len(figures) > 1)
            if any(kind_of(self._sheet, label) in SUMMING for label in labels) and self._closed_at is not None:
                return False
            is_like = is_whole and self._is_like(index, figures, last)
            if is_open or not is_like:
                return is_like or (is_open and is_whole and len(figures) == 3 and is_named)
            numbers = [
                self._sheet.number(row["position"]) for row in (self.by_role(last.row), cells) if "position" in row
            ]
            is_next = len(numbers) == 2 and (numbers[1] or 0) - (numbers[0] or 0) in (1, 10)
            return is_next or (
                len(figures) < 3
                and self._wanted != {"amount"}
                and not any(kind_of(self._sheet, label) for label in labels)
            )
        if not is_named:
            has_name_above = bool(self.by_role(index - 1).keys() & set(NAMES)) and not self.figures(index - 1)
            return (is_whole and (len(figures) > 1 or has_name_above)) or (len(figures) > 1 and "position" in cells)
        if last and self._goes_on(index, figures, last):
            return False
        return bool(figures) or (
            self._is_numbered(index, figures) and bool(self._wanted & cells.keys()) and self._is_spaced(index)
        )

    def _goes_on(self, index: int, figures: dict[str, Cell], last: Item) -> bool:
        """A further price below an item's price is a step towards its net price. A bare quantity is a bundle's part."""
        row = self._sheet.rows[index]
        if "amount" not in last.figures or len(figures) != 1 or row.in_grid or "position" in self.by_role(index):
            return False
        if is_free(self._sheet, [cell for role, cell in self.by_role(index).items() if role == "amount"]):
            return False
        if "quantity" in figures:
            is_unnumbered = "position" in self.by_role(last.row) and not self._has_number(self.by_role(index))
            return self._sheet.order.kind in ("invoice", "credit_note") or (self._sheet.stands_alone and is_unnumbered)
        return "unit_price" in figures and gap(self._sheet.rows[index - 1], row) < 0.7

    def _is_lump_sum(self, index: int, figures: dict[str, Cell]) -> bool:
        sheet, last = self._sheet, self.items[-1] if self.items else None
        is_list, labels = self._wanted == {"amount"}, self._labels(index)
        if self._closed_at is not None and not (is_list and self._is_carried(self._closed_at, index)):
            return False
        if last and "amount" in last.figures:
            is_same_form = is_money(sheet, figures["amount"]) or not is_money(sheet, last.figures["amount"])
            is_far = not is_money(sheet, figures["amount"]) and index - last.rows[-1] >= NEAR
            is_under = (self._heading.is_list and len(sheet.rows[last.row].cells) == 1) or self._is_under(
                index, figures["amount"], last.figures["amount"]
            )
            if is_far or not is_same_form or not is_under:
                return False
        charge = sheet.vocabulary.charge(" ".join(labels))
        is_long = len(" ".join(labels).split()) > (2 if charge == "freight" and not self._heading.is_list else 4)
        is_first = last is None and self._lines_up(index)  # a charge needs lines that it is added to
        may_be_line = is_list or is_first or self._is_amid(index)
        if charge and not (may_be_line and (charge == "surcharge" or is_long)):
            return False
        has_name_above = bool(self.by_role(index - 1).keys() & set(NAMES)) and not self.figures(index - 1)
        if not (self._lines_up(index) or (not labels and has_name_above) or (self._heading.is_list and labels)):
            return False
        if not is_list and not self._way.has_lump_sums:
            self._pass_over(index, last)
        return is_list or self._way.has_lump_sums

    def _is_amid(self, index: int) -> bool:
        """Whether a further lump sum follows, where charges would be followed by a total."""
        if self.figures(index + 1).keys() != {"amount"} or not self._lines_up(index + 1):
            return False
        return not any(kind_of(self._sheet, label) for label in self._labels(index + 1))

    def _pass_over(self, index: int, last: Item | None) -> None:
        """A sum that the total leaves out is in order if it says that the item above includes it."""
        if last and any(self._sheet.vocabulary.has_word("including", label) for label in self._labels(index)):
            self.parts.add(index)
        elif self._sheet.stands_alone:
            self.passed_over.append(index)

    def _is_carried(self, total: int, index: int) -> bool:
        """Whether the table goes on after this total: it was that of a page or of a group."""
        kinds = {kind_of(self._sheet, label) for label in self._labels(total)}
        later = sum((self._amount(self.figures(at)) for at in self._run(index)), Decimal(0))
        return "carried" in kinds or (
            not kinds & {"tax_total", "amount_due"}
            and len(self.items) > 1
            and bool(later)
            and self._is_summed(later, index)
        )

    def _is_summed(self, later: Decimal, index: int) -> bool:
        run = self._run(index)
        closing = self._amount(self.figures(run[-1] + 1)) if run else None
        is_plain = not any(
            kind_of(self._sheet, label) or PERCENT.search(label) for at in run for label in self._labels(at)
        )
        return is_plain and (
            closing == later
            or (self._turns_page(self.items[-1].row, index) and abs(self._sum + later) in self._sheet.sums)
        )

    def _gives_details(self, heading: int) -> bool:
        """Whether the priced rows below this heading come to what the lines above do, or to one of them."""
        rows = ((at, self.figures(at)) for at in self.placed if at > heading)
        worth = sum(self._amount(figures) for at, figures in rows if self._multiplies(at, figures))
        return bool(worth) and worth in (self._sum, *(self._amount(item.figures) for item in self.items))

    def wrong_subtotals(self) -> Iterator[Cell]:
        """Those between two items that are no sum of the items above. Any other sum nearby might explain them."""
        amounts = [self._amount(item.figures) for item in self.items]
        for count, (above, below) in enumerate(itertools.pairwise(self.items), 1):
            between = [at for at in range(above.row + 1, below.row) if "amount" in self.figures(at)]
            kinds = [{kind_of(self._sheet, label) for label in self._labels(at)} for at in between]
            is_plain = amounts[count - 1] and all("net_total" in kind for kind in kinds)
            if not is_plain or self._turns_page(above.row, below.row):  # a later page may begin with a sum
                return
            for figures in map(self.figures, between):
                if all(
                    abs(sum_ - self._amount(figures)) * 20 > 1
                    for sum_ in itertools.accumulate(amounts[count - 1 :: -1])
                ):
                    yield figures["amount"]

    def _drop_group_headers(self) -> None:
        """A row with the sum of the priced rows below it heads them. One equal row proves that only among others."""
        sizes: dict[int, int] = {}
        for at, item in enumerate(self.items):
            if item.figures.keys() == {"amount"}:
                below = itertools.takewhile(lambda other: len(other.figures) > 1, self.items[at + 1 : at + 200])
                amounts = [self._amount(other.figures) for other in below]
                if amounts and sum(amounts) == self._amount(item.figures):
                    sizes[item.row] = len(amounts)
        if self._way.has_bundles or max(sizes.values(), default=0) > 1:
            self.parts.update(sizes)
            self.items = [item for item in self.items if item.row not in sizes]
