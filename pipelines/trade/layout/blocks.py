"""Gives each item the rows around it: wrapped words, stacked figures and remarks."""

import itertools

from pipelines.documents.model import Cell
from pipelines.trade.layout.cells import Placed
from pipelines.trade.layout.geometry import TIMES
from pipelines.trade.layout.headings import Column, Heading
from pipelines.trade.layout.items import Items
from pipelines.trade.layout.names import find_order_number
from pipelines.trade.layout.rows import NAMES, Item
from pipelines.trade.sheet import Sheet, gap

_WRAPPING = (*NAMES, "specification", "note", "order_reference")
WRAP_GAP = 0.7  # in lines
WIDEST_GAP = 2.5  # within one item


class Blocks:
    def __init__(self, sheet: Sheet, heading: Heading, found: Items) -> None:
        self._sheet, self._heading, self._found = sheet, heading, found
        self._rows, self._placed = sheet.rows, found.placed
        self._widest = WRAP_GAP  # the most white space seen within an item
        self._leads = False  # the first item has words above its figures

    def fill(self) -> None:
        items = self._found.items
        starts = self._starts_by_pattern()
        for before, after in itertools.pairwise([None, *items, None]):
            start = before.rows[-1] + 1 if before else self._heading.end
            cut = self._cut(start, after, before is None) if after else len(self._rows)
            if after:
                cut = max(start, min(cut, starts.get(after.row, cut), self._start_of_sentence(after)))
                after.rows[:0] = range(cut, after.row)
            if before:
                is_inner = after is not None and self._rows[after.row].page == self._rows[before.row].page
                self._take_below(before, range(start, cut), is_inner)
        for item in items:
            item.rows = list(range(item.rows[0], item.rows[-1] + 1))
            self._sort_cells(item)

    def _wrapped_run(self, item: Item, step: int) -> int:
        """How many rows of wrapped words adjoin the item's figures, upwards or downwards."""
        rows, count = self._rows, 0
        while self._is_free(at := item.row + step * (count + 1)) and not self._found.figures(at):
            upper = min(at, at - step)
            cites = find_order_number(self._sheet, rows[at].cells[0].start, rows[at].cells[-1].end)
            if gap(rows[upper], rows[upper + 1]) >= WRAP_GAP or cites or not self._is_wrapped(at, item):
                break
            count += 1
        return count

    def _starts_by_pattern(self) -> dict[int, int]:
        """The first and the last item show whether figures stand level with the middle or the end of their words."""
        items = self._found.items
        if len(items) < 2 or not (above := self._wrapped_run(items[0], -1)):
            return {}
        runs, below = [self._wrapped_run(item, -1) for item in items], self._wrapped_run(items[-1], 1)
        if not below:
            return {item.row: item.row - run for item, run in zip(items, runs, strict=True)} if all(runs) else {}
        centred = list(itertools.accumulate(runs[1:], lambda upper, between: between - upper, initial=above))
        is_centred = min(centred) >= 0 and centred[-1] == below
        return {item.row: item.row - run for item, run in zip(items, centred, strict=True)} if is_centred else {}

    def _start_of_sentence(self, item: Item) -> int:
        """Words that begin with a small letter go on from the nearest row above that begins with a capital."""
        for at in range(item.row, item.row - self._wrapped_run(item, -1) - 1, -1):
            name = self._found.by_role(at).get("description")
            first = self._sheet.words(name).split()[0] if name else ""
            if not (first.islower() and first.isalpha() and len(first) > 1):
                return at if first[:1].isupper() else item.row
        return item.row

    def _is_free(self, index: int) -> bool:
        return index in self._placed and index not in self._found.totals and not self._rows[index].in_grid

    def _cut(self, start: int, item: Item, is_first: bool) -> int:
        """The item's first row. Rows of words between two items belong to the nearer one: the widest gap parts them."""
        rows, found, own = self._rows, self._found, self._found.by_role(item.row)

        def may_lead(index: int) -> bool:
            is_close = gap(rows[index], rows[index + 1]) < (WRAP_GAP if is_named else WIDEST_GAP)
            return (
                self._is_free(index) and is_close and "amount" not in found.figures(index) and index not in found.parts
            )

        name = own.get("description")
        is_named = name is not None and not TIMES.match(self._sheet.words(name))
        above = list(itertools.takewhile(may_lead, range(item.row - 1, start - 1, -1)))
        if not above:
            return item.row
        for role in ("position", "sku") if not is_named else ("position",):
            numbered = [at for at in above if self._is_number(found.by_role(at).get(role), role)]
            if role not in own and numbered and (role == "position" or len(numbered) == 1):
                return self._led(
                    next((at for at in numbered if "description" in found.by_role(at)), numbered[0]), is_first
                )
        is_set_off = (
            item.row + 1 < len(rows)
            and gap(rows[item.row], rows[item.row + 1]) > gap(rows[above[0]], rows[item.row]) + 0.3
        )
        if is_first and is_set_off and all(self._is_wrapped(at, item) for at in above):
            return self._led(above[-1], True)
        if name and not is_named:
            return above[0]  # the name above its working, "2 x 1.99"
        if is_first and not is_named:
            return self._led(above[-1], True)
        takes_above = self._leads and not is_named
        cuts = range(above[-1], item.row + (not takes_above))
        # Where the rows are evenly spaced, an item without a name of its own takes the words above it.
        cut = max(cuts, key=lambda at: (round(min(gap(rows[at - 1], rows[at]), 9) * 8), -at if takes_above else at))
        if is_named:
            in_place = itertools.takewhile(lambda at: self._is_wrapped(at, item), range(item.row - 1, cut - 1, -1))
            cut = min(in_place, default=item.row)
        return self._led(cut, is_first)

    def _is_number(self, cell: Cell | None, role: str) -> bool:
        return cell is not None and (role == "sku" or bool(self._sheet.figure(cell)))

    def _led(self, cut: int, is_first: bool) -> int:
        self._leads |= is_first
        return cut

    def _take_below(self, item: Item, below: range, is_inner: bool) -> None:
        """Between two items, all is the upper one's. Below a page's last item, only what keeps to its columns."""
        rows = self._rows
        names = [cell.left for at in item.rows for role, cell in self._found.by_role(at).items() if role in NAMES]
        is_long = self._widest > WRAP_GAP or len(item.rows) > 2
        for index in below:
            if index in self._found.parts:
                item.rows.append(index)
                continue
            if not self._is_free(index):
                is_own_table = index in self._placed and not any(map(self._sheet.figure, rows[index].cells))
                item.offered = list(below[below.index(index) :][:6]) if is_own_table else []
                break
            space = gap(rows[index - 1], rows[index])
            if "amount" in self._found.figures(index) or self._is_labelled_sum(index):
                item.offered = [at for at in below if index <= at < index + 6 and self._is_free(at)]
                break
            is_set_in = bool(names) and rows[index].cells[0].left > min(names) - rows[index].height
            is_remark = bool(rows[index].page) and (is_set_in or space < 0.5) and is_long and space < WIDEST_GAP
            is_wrapped = space < WRAP_GAP and self._is_wrapped(index, item)
            if not (
                is_wrapped
                or is_remark
                or (is_inner and (rows[index].page or self._sheet.stands_alone))
                or self._is_stacked(index, space)
                or self._is_as_before(index, item)
            ):
                break
            is_long |= bool(rows[index].page) and (self._is_stacked(index, space) or len(item.rows) > 1) and is_set_in
            self._widest = max(self._widest, space) if is_inner and space < WIDEST_GAP else self._widest
            item.rows.append(index)

    def _is_as_before(self, index: int, item: Item) -> bool:
        """Whether the first item has a row like this one, as far below its figures."""
        rows, first = self._rows, self._found.items[0]
        twin = first.row + index - item.row
        if first is item or twin not in first.rows or not rows[index].page:
            return False
        is_as_near = abs(gap(rows[twin - 1], rows[twin]) - gap(rows[index - 1], rows[index])) < 0.15
        return is_as_near and self._placed.get(twin, {}).keys() == self._placed[index].keys()

    def _is_labelled_sum(self, index: int) -> bool:
        """A charge below the table, which the totals will need."""
        row, last = self._rows[index], self._found.items[-1]
        is_at_margin = row.cells[0].left <= self._rows[last.row].cells[0].left + row.height
        return (
            index > last.row and is_at_margin and bool(self._sheet.vocabulary.charge(self._sheet.words(row.cells[0])))
        )

    def _is_stacked(self, index: int, space: float) -> bool:
        roles = self._found.by_role(index).keys()
        return (
            bool(self._rows[index].page)
            and space < 0.3
            and bool(roles & {"quantity", "unit_price", "discount"})
            and len(self._sheet.row_text(self._rows[index])) < 60
        )

    def _is_wrapped(self, index: int, item: Item) -> bool:
        return all(self._keeps_to(cells[0], column, item) for column, cells in self._placed[index].items())

    def _keeps_to(self, cell: Cell, column: int, item: Item) -> bool:
        columns = self._heading.columns
        above = next(
            (self._placed[at][column] for at in (item.row, *item.rows) if column in self._placed.get(at, {})), None
        )
        return column >= 0 and columns[column].role in _WRAPPING and _lines_up(cell, above, columns, column)

    def _sort_cells(self, item: Item) -> None:
        """A column's words run on from row to row. After a gap or a row without them, they are a remark."""
        cells: Placed = {}
        last: dict[int, int] = {}
        for index in item.rows:
            is_own = index == item.row or any(
                cell in item.figures.values() for cell in self._found.figures(index).values()
            )
            for column, found in self._placed.get(index, {}).items():
                role = self._heading.columns[column].role if column >= 0 else None
                is_next = column not in last or gap(self._rows[last[column]], self._rows[index]) < WRAP_GAP
                is_first_name = role == "description" and column not in last
                is_wrapped = is_first_name or (is_next and self._keeps_to(found[0], column, item))
                is_tight = self._rows[index].page and role not in _WRAPPING and abs(index - item.row) < 4
                if (
                    not is_own
                    and self._sheet.stands_alone
                    and find_order_number(self._sheet, found[0].start, found[-1].end)
                    and role != "order_reference"
                    and column in last
                ) or (role == "description" and column in last and self._names_figures(index, found[0])):
                    item.beside += found
                elif index not in self._found.parts and (
                    is_own or is_wrapped or (is_tight and self._is_value(found, role))
                ):
                    cells.setdefault(column, []).extend(found)
                    last[column] = index
                elif role != "position" or not self._sheet.figure(found[0]):
                    item.beside += found
        item.cells = cells

    def _names_figures(self, index: int, cell: Cell) -> bool:
        """As "Net price" does, on a row of its own below the item's name."""
        role = self._sheet.vocabulary.columns.within(self._sheet.words(cell))
        return role in ("unit_price", "gross_price", "amount") and "unit_price" in self._found.figures(index)

    def _is_value(self, cells: list[Cell], role: str | None) -> bool:
        text = self._sheet.words(cells[0])
        is_counting = role in ("quantity", "unit_price", "amount", "discount", "tax_rate")
        return len(cells) == 1 and is_counting and len(text) < 20 and any(map(str.isdigit, text))


def _lines_up(cell: Cell, above: list[Cell] | None, columns: list[Column], index: int) -> bool:
    """Wrapped words keep to their column; a remark below the table starts at the margin, or runs across it."""
    first = above[0] if above else columns[index].cell
    slack = (columns[-1].cell.right - columns[0].cell.left) / 30
    edges = cell.left - first.left, cell.right - first.right, cell.left + cell.right - first.left - first.right
    is_set_in = index > 0 and abs(edges[0]) * 8 <= slack
    is_within = index + 1 == len(columns) or cell.right <= columns[index + 1].cell.right
    return min(map(abs, edges)) <= slack and (is_within or is_set_in)
