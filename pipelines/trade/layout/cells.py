"""Puts the cells of a row under the table's columns."""

import itertools
import re
from collections.abc import Iterator

from pipelines.documents.model import Cell, Row
from pipelines.trade.layout.headings import COUNTING, NAMING, Column, multiplies
from pipelines.trade.sheet import Sheet, joined, overlap, part, split_words
from pipelines.values.currencies import find_currency
from pipelines.values.text import key

Placed = dict[int, list[Cell]]  # by column; -1 holds what stands under no heading
MISFIT = 1000  # outweighs any distance


def place(sheet: Sheet, row: Row, columns: list[Column]) -> Placed:
    """Of the ways to place a row, the first whose figures multiply; or else the first with a figure in each place."""
    if row.in_grid and (sheet.document.format != "text" or len(row.cells) != len(columns)):
        return _with_joined_figures(sheet, _by_grid(row.cells, columns), columns)
    cells = row.cells if row.in_grid else with_signs(sheet, row.cells)
    counting = [index for index, column in enumerate(columns) if column.role in COUNTING]
    tried: list[Placed] = []
    for placed in _placings(sheet, row, cells, columns):
        tried.append(placed)
        is_counted = _is_counted(sheet, placed, columns)
        if is_counted and (len(counting) < 3 or multiplies(sheet, [placed[index][0] for index in counting])):
            break
    else:
        usual = tried[1] if row.page and len(cells) == len(columns) and len(cells) > 2 else tried[0]
        placed = next((placed for placed in tried if _is_counted(sheet, placed, columns)), usual)
    return _with_names_parted(sheet, placed, columns) if row.page and _is_counted(sheet, placed, columns) else placed


def _placings(sheet: Sheet, row: Row, cells: list[Cell], columns: list[Column]) -> Iterator[Placed]:
    if len(cells) == len(columns):
        yield {index: [cell] for index, cell in enumerate(cells)}
    if row.in_grid:
        return
    yield _with_joined_figures(sheet, _by_position(sheet, cells, columns), columns)
    if any(map(str.isdigit, sheet.row_text(row))):
        if row.page and (parted := [piece for cell in cells for piece in _parted(sheet, cell, columns)]) != cells:
            yield _with_joined_figures(sheet, _by_position(sheet, parted, columns), columns)
        is_apart = row.page and len(cells) > 2 and all(map(sheet.figure, cells))  # "1 424,00" is one figure then
        if not is_apart and (placed := _by_words(sheet, cells, columns)):
            # On a page, where words stand is known. Only arithmetic overrules it, unless the headings run together too.
            counting = [placed[index][0] for index, column in enumerate(columns) if column.role in COUNTING]
            is_run_on = len(cells) == 1 and columns[-1].cell.left - columns[-2].cell.right < row.height
            if not row.page or is_run_on or multiplies(sheet, counting):
                yield placed


def _parted(sheet: Sheet, cell: Cell, columns: list[Column]) -> list[Cell]:
    """A cell that runs across columns gives up the figures that stand under another heading than its words."""
    pieces: list[tuple[int, Cell]] = []
    for word in with_signs(sheet, split_words(sheet, cell)):
        is_figure = bool(sheet.figure(word))
        under = min(range(len(columns)), key=lambda index: _distance(word, columns[index], is_figure))
        may_part = is_figure and columns[under].role not in NAMING
        if not pieces or (under != pieces[-1][0] and (may_part or sheet.figure(pieces[-1][1]))):
            pieces.append((under, word))
        else:
            pieces[-1] = pieces[-1][0], joined([pieces[-1][1], word])
    return [piece for _, piece in pieces]


def _with_joined_figures(sheet: Sheet, placed: Placed, columns: list[Column]) -> Placed:
    """A figure and its unit or currency may stand apart under one heading."""
    for index, cells in placed.items():
        is_pair = len(cells) == 2 and index >= 0 and columns[index].role in COUNTING
        if is_pair and sum(bool(sheet.figure(cell)) for cell in cells) == 1 and sheet.figure(joined(cells)):
            placed[index] = [joined(cells)]
    roles = [column.role for column in columns]
    count, unit = (roles.index(role) if role in roles else None for role in ("quantity", "unit"))
    if count is not None and unit in placed and count not in placed and any(map(sheet.figure, placed[unit])):
        placed[count] = placed.pop(unit)
    return placed


def _with_names_parted(sheet: Sheet, placed: Placed, columns: list[Column]) -> Placed:
    """An item number that fills its column comes as one cell with the description."""
    for index, (left, right) in enumerate(itertools.pairwise(columns)):
        cells = [*placed.get(index, []), *placed.get(index + 1, [])]
        pair = left.role, right.role
        is_named = pair in (("sku", "description"), ("other_sku", "description"))
        if len(cells) != 1 or not (is_named or (left.role == "position" and right.role in (*NAMING, "other_sku"))):
            continue
        words = split_words(sheet, cells[0])
        count = sum((word.left + word.right) / 2 < left.cell.right or word is words[0] for word in words)
        is_under = overlap(words[0], left.cell) > 0 or (not is_named and _is_set_right(sheet, words, right))
        is_across = is_under and words[0].right <= right.cell.left + 1
        count = count if is_named else 1
        if is_across and count < len(words) and re.search(r"\d", sheet.words(words[count - 1])):
            return placed | {index: [joined(words[:count])], index + 1: [joined(words[count:])]}
    return placed


def _is_set_right(sheet: Sheet, words: list[Cell], following: Column) -> bool:
    """A spreadsheet prints a row's number at the far end of its column, just before the next one's words."""
    return sheet.words(words[0]).isdecimal() and any(abs(word.left - following.cell.left) <= 1 for word in words[1:2])


def _by_grid(cells: list[Cell], columns: list[Column]) -> Placed:
    placed: Placed = {}
    for cell in cells:
        under = (index for index, column in enumerate(columns) if overlap(column.cell, cell) > 0)
        placed.setdefault(next(under, -1), []).append(cell)
    return placed


def _by_position(sheet: Sheet, cells: list[Cell], columns: list[Column]) -> Placed:
    """The placing that keeps the cells in order and nearest to their headings."""
    width = max(columns[-1].cell.right - columns[0].cell.left, 1)
    best: list[tuple[float, tuple[int, ...]]] = [(0, ())] * len(columns)  # by the column of the last cell so far
    for cell in cells:
        is_figure, before, best = bool(sheet.figure(cell)), best, []
        for index, column in enumerate(columns):
            shared = (before[index][0] + (width / 5 if before[index][1] else 0), before[index][1])
            cost, path = min([*before[:index], shared])
            cost += _distance(cell, column, is_figure) + MISFIT * (
                column.role in COUNTING and len(key(sheet.words(cell))) > 25
            )
            best.append((cost, (*path, index)))
    placed: Placed = {}
    for cell, index in zip(cells, min(best)[1], strict=True):
        placed.setdefault(index, []).append(cell)
    return placed


def _distance(cell: Cell, column: Column, is_figure: bool) -> float:
    above = column.cell
    edges = (
        abs(cell.left - above.left),
        abs(cell.right - above.right),
        abs(cell.left + cell.right - above.left - above.right) / 2,
    )
    apart = max(0, -overlap(cell, above))
    return min(edges) / 4 + apart * (2 if is_figure != (column.role in COUNTING) else 1)


def _is_counted(sheet: Sheet, placed: Placed, columns: list[Column]) -> bool:
    counting = [index for index, column in enumerate(columns) if column.role in COUNTING]
    return all(len(placed.get(index, [])) == 1 and sheet.figure(placed[index][0]) for index in counting)


def _by_words(sheet: Sheet, cells: list[Cell], columns: list[Column]) -> Placed | None:
    """Where columns run together, as in text copied from a PDF: one word each, and the rest is the description."""
    words = with_signs(sheet, [word for cell in cells for word in split_words(sheet, cell)])
    roles = [column.role for column in columns]
    wide = next((roles.index(role) for role in ("description", "item") if role in roles), None)
    if wide is None or len(words) < len(columns) or len(COUNTING & set(roles)) < 2:
        return None
    end = wide + 1 + len(words) - len(columns)
    placed = {index: [cell] for index, cell in enumerate([*words[:wide], joined(words[wide:end]), *words[end:]])}
    return placed if _is_counted(sheet, placed, columns) else None


def with_signs(sheet: Sheet, cells: list[Cell]) -> list[Cell]:
    """Joins a sign that stands apart, as in "$   4.20" or "5 %", to its figure."""
    texts = [sheet.words(cell) for cell in cells]
    follows = is_sign(texts[-1]) if texts else False  # in this row, a currency comes after its figure
    kept: list[Cell] = []
    for cell, text in zip(cells, texts, strict=True):
        last = sheet.words(kept[-1]) if kept else ""
        is_after = last[-1:].isdigit() and (text == "%" or (follows and len(text) < 3 and is_sign(text)))
        is_before = text.lstrip("-(")[:1].isdigit() and len(last) < 3 and is_sign(last)
        if is_after or is_before:
            kept[-1] = joined([kept[-1], cell])
        else:
            kept.append(cell)
    return kept


def is_sign(text: str) -> bool:
    """Whether it is a currency and no more."""
    found = find_currency(text) if len(text) < 12 else None
    return found is not None and not key(text[: found.span[0]] + text[found.span[1] :])


def with_figures_apart(sheet: Sheet, cells: list[Cell]) -> list[Cell]:
    """The figures at the end of each cell as cells of their own, for rows that are set with single spaces."""
    kept: list[Cell] = []
    for cell in cells:
        words, last = with_signs(sheet, split_words(sheet, cell)), list[Cell]()
        while words and not (sheet.figure(cell) and not last) and _is_counting(sheet, words[-1], bool(last)):
            last.insert(0, words.pop())
        kept += [*([joined(words)] if words else []), *last]
    return kept


def _is_counting(sheet: Sheet, word: Cell, is_inside: bool) -> bool:
    text = sheet.words(word)
    return (
        bool(sheet.figure(word))
        or is_sign(text)
        or (is_inside and (text in "x×@*à" or bool(sheet.vocabulary.unit(text))))
    )


def is_total(sheet: Sheet, row: Placed, columns: list[Column]) -> bool:
    """Whether the row's first words, or words that stand under a heading of figures, are a total's label."""
    texts = [(index, sheet.words(c)) for index, cells in sorted(row.items()) for c in cells if not sheet.figure(c)]
    counting = [text for index, text in texts if index >= 0 and columns[index].role in (*COUNTING, "discount")]
    labels = [text for _, text in texts] if len(texts) < 3 else counting
    return any(
        sheet.vocabulary.totals.exact(text) and (text == texts[0][1] or not text[0].isdigit()) for text in labels
    )


def is_free(sheet: Sheet, cells: list[Cell]) -> bool:
    """Whether a word such as "free" stands in place of a figure."""
    texts = [sheet.words(cell) for cell in cells]
    return len(texts) == 1 and not re.search(r"\d", texts[0]) and sheet.vocabulary.has_word("free", texts[0])


def lines_of(sheet: Sheet, cells: list[Cell]) -> list[Cell]:
    """Each line of these cells as a cell of its own."""
    found = ((cell, line) for cell in cells for line in re.finditer(r"\S(?:[^\n]*\S)?", sheet.words(cell)))
    return [part(cell, cell.start + line.start(), cell.start + line.end()) for cell, line in found]
