"""Takes running heads, feet and page numbers off the pages. In doubt a line stays, since it may be wording."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pipelines.documents.flow.pdf_page import LABEL, RAISED, ROMAN, Page, Piece, line_of, rows_of
from pipelines.documents.model import PAGE_NUMBER, Aside

# Distances from the page's edge, as shares of its height.
MARGIN = 0.08
DEEPEST = 0.2
MOST_LINES = 8
CLEAR = 1.75  # a step between baselines that parts a head from the text, as a share of the type's size
_NUMBER = re.compile(r"\d{1,9}|(?<![^\s-])(?:[ivx]{1,6}|[IVX]{1,6})(?=[\s-]*$)")
_PAGE = (
    r"(?:\b(?:page|pg|p|seite|s|blatt|p[aá]gina|p[aá]g|side|sida|sivu|strona|strana|стр|страница)\b\.?[\s|:]*|第\s*)"
)
_OF = r"(?:\s*(?:/|of|von|de|di|sur|van|av|af|z|из)\s*|\s*[页頁][\s,，/]*共\s*)"
_NAMED = re.compile(_PAGE + "$", re.IGNORECASE)
_COUNTED = re.compile(rf"{PAGE_NUMBER}{_OF}(\d+)|(?<=共)\s*(\d+)(?=\s*[页頁])", re.IGNORECASE)
_ONLY_NUMBER = re.compile(rf"[-–—\s(\[]*{_PAGE}?(?:[A-Z]-)?#(?:{_OF}#)?[-–—\s.)\]页頁]*", re.IGNORECASE)
Edge = Literal["header", "footer"]


class _Row(NamedTuple):
    page: Page
    pieces: list[Piece]
    line: Piece
    depth: float  # of its baseline, in points from the edge
    is_clear: bool  # of the next line inwards

    @property
    def is_in_margin(self) -> bool:
        return self.depth < MARGIN * self.page.height


def take_margins(pages: Sequence[Page], body_size: float) -> list[Aside]:
    rows = [rows_of(page.pieces) for page in pages]
    aside: list[Aside] = []
    edge: Edge
    for edge in ("header", "footer"):
        stacks = [list(_stack(page, lines, edge)) for page, lines in zip(pages, rows, strict=True)]
        forms = _forms(stacks, len(pages))
        counts = _running(stacks, forms, body_size, _table_headings(rows, stacks))
        for stack, texts, count in zip(stacks, forms, _with_odd_ones(stacks, forms, counts, body_size), strict=True):
            if count:
                gone = {piece.order for row in stack[:count] for piece in row.pieces}
                stack[0].page.pieces = [piece for piece in stack[0].page.pieces if piece.order not in gone]
                aside += _asides(edge, texts[:count] if edge == "header" else texts[:count][::-1])
    return aside


def _asides(edge: Edge, texts: list[str]) -> list[Aside]:
    aside: list[Aside] = []
    for text in texts:
        if _ONLY_NUMBER.fullmatch(text):
            aside.append(Aside("page number", text))
        elif aside and aside[-1].kind == edge and len(aside[-1].text) > 70 and text[0].islower():
            aside[-1] = Aside(edge, f"{aside[-1].text} {text}")
        else:
            aside.append(Aside(edge, text))
    return aside


def _stack(page: Page, rows: list[list[Piece]], edge: Edge) -> Iterator[_Row]:
    """The lines near one edge, from the outside in."""
    rows = (rows if edge == "header" else rows[::-1])[: MOST_LINES + 1]
    lines = [line_of(row) for row in rows]
    for at, line in enumerate(lines[:MOST_LINES]):
        depth = line.base if edge == "header" else page.height - line.top
        if depth > DEEPEST * page.height:
            return
        step = abs(lines[at + 1].base - line.base) if at + 1 < len(lines) else page.height
        inner = abs(lines[at + 2].base - lines[at + 1].base) if at + 2 < len(lines) else 0
        is_spaced_alike = abs(step - inner) < 1 and step < 3 * line.size and abs(lines[at + 1].size - line.size) < 0.3
        yield _Row(page, rows[at], line, depth, step > CLEAR * line.size and not is_spaced_alike)


def _value(number: str) -> int:
    return int(number) if number.isdecimal() else ROMAN.index(number.lower()) if number.lower() in ROMAN else -1


def _forms(stacks: list[list[_Row]], count: int) -> list[list[str]]:
    """Each line's text, with PAGE_NUMBER for a number that keeps step with the pages."""
    in_step = Counter(key for stack in stacks for row in stack for _, key in _numbers(row))
    offsets = {key[-1] for key, pages in in_step.items() if pages > 1}
    fixed = Counter((row.line.text, round(row.depth)) for stack in stacks for row in stack)
    forms: list[list[str]] = []
    for stack in stacks:
        forms.append([])
        for row in stack:
            text = row.line.text
            for found, key in reversed(list(_numbers(row))):
                is_likely = fixed[row.line.text, round(row.depth)] == 1 and _is_page_number(
                    row, found, key[-1] in {0, *offsets}
                )
                if in_step[key] > 1 or is_likely:
                    text = text[: found.start()] + PAGE_NUMBER + text[found.end() :]
            forms[-1].append(_COUNTED.sub(lambda found: re.sub(r"\d+", PAGE_NUMBER, found[0]), text))
    return forms


def _numbers(row: _Row) -> Iterator[tuple[re.Match[str], tuple[str, int, int, int]]]:
    shape = _NUMBER.sub("0", row.line.text)
    for place, found in enumerate(_NUMBER.finditer(row.line.text)):
        if not row.line.marks[found.start()] & RAISED:
            yield found, (shape, round(row.depth / 6), place, _value(found[0]) - row.page.number)


def _is_page_number(row: _Row, found: re.Match[str], is_expected: bool) -> bool:
    """For a line that no other page has: its words or its place must say so."""
    before, after = row.line.text[: found.start()], row.line.text[found.end() :]
    if _NAMED.search(before) and not re.match(r"\s*[条章节款项]", after):
        return is_expected or row.is_in_margin
    if not (before + after).strip("-–— ()[]."):
        is_dashed = before.strip() == after.strip() != ""
        return is_expected or is_dashed or (row.is_in_margin and row.is_clear and len(found[0]) < 3)
    is_apart = found[0] in (row.pieces[0].text, row.pieces[-1].text) or before.rstrip().endswith(("|", "–", "—", " -"))
    return is_expected and bool(re.match(_OF + r"\d+\s*$", after) or (is_apart and row.is_in_margin))


def _table_headings(rows: list[list[list[Piece]]], stacks: list[list[_Row]]) -> set[str]:
    """Rows of several cells that stand amid the text. Atop later pages they are a table's, not the page's."""
    outermost = {(stack[0].page.number, row.pieces[0].order) for stack in stacks for row in stack[:1]}
    return {
        line_of(row).text
        for number, (page, stack) in enumerate(zip(rows, stacks, strict=True), 1)
        for row in page
        if len(row) > 1 and (number, row[0].order) not in outermost and all(row is not near.pieces for near in stack)
    }


def _running(stacks: list[list[_Row]], forms: list[list[str]], body_size: float, headings: set[str]) -> list[int]:
    """For each page, how many lines from its edge recur at that height on other pages."""
    places: defaultdict[str, list[_Row]] = defaultdict(list)
    for stack, texts in zip(stacks, forms, strict=True):
        for row, text in zip(stack, texts, strict=True):
            places[text].append(row)
    depths = {text: Counter(round(row.depth) for row in rows) for text, rows in places.items()}

    def pages_with(row: _Row, text: str) -> int:
        return sum(depths[text][round(row.depth) + off] for off in range(-2, 3))

    # Where other pages have their own text at this height, it is the body's.
    taken = Counter(
        round(row.depth)
        for stack, texts in zip(stacks, forms, strict=True)
        for row, text in zip(stack, texts, strict=True)
        if pages_with(row, text) == 1 and PAGE_NUMBER not in text and not (row.is_clear and row.is_in_margin)
    )
    is_parted = {text: 2 * sum(row.is_clear for row in rows) >= len(rows) for text, rows in places.items()}
    counts = []
    for stack, texts in zip(stacks, forms, strict=True):
        counts.append(0)
        for at, (row, text) in enumerate(zip(stack, texts, strict=True)):
            pages = pages_with(row, text)
            rivals = sum(taken[depth] for depth in range(round(row.depth + row.line.size / 2)))
            if text in headings or not _is_furniture(row, text, pages, rivals, len(stacks), body_size):
                break
            if is_parted[text] or _ONLY_NUMBER.fullmatch(text) or (row.is_in_margin and row.line.size < body_size):
                counts[-1] = at + 1
    return counts


def _is_furniture(row: _Row, text: str, pages: int, rivals: int, count: int, body_size: float) -> bool:
    if _ONLY_NUMBER.fullmatch(text) and text != row.line.text:
        return row.is_in_margin or (len(row.pieces) == 1 and (row.is_clear or pages > 2) and (pages > 1 or not rivals))
    if pages < 2:
        return False
    if row.is_in_margin:
        return rivals < 3 * pages
    is_small = row.line.size < 0.95 * body_size
    is_numbered = any(_NAMED.search(part) for part in text.split(PAGE_NUMBER)[:-1]) or "# of #" in text
    if is_small or is_numbered:
        return rivals < pages
    is_wording = (
        bool(LABEL.fullmatch(row.line.text.split()[0]))
        or text[-1] in ".;:。_"
        or (text != row.line.text and len(row.pieces) == 1)
    )
    return row.is_clear and not rivals and not is_wording and row.line.size <= body_size and pages >= max(3, count - 1)


def _with_odd_ones(
    stacks: list[list[_Row]], forms: list[list[str]], counts: list[int], body_size: float
) -> Iterator[int]:
    """A line that no other page has is a head too if it stands where they have theirs, or well out in the margin."""
    slots = {
        (round(row.depth), row.line.size) for stack, count in zip(stacks, counts, strict=True) for row in stack[:count]
    }
    for stack, texts, count in zip(stacks, forms, counts, strict=True):
        is_placed = is_small = True
        for at in range(count, len(stack)):
            row, line = stack[at], stack[at].line
            if line.marks[0] & RAISED or (re.match(r"\d{1,3}\.? \D|\*", texts[at]) and not row.is_in_margin):
                break  # a footnote or a clause
            is_number = bool(_ONLY_NUMBER.fullmatch(texts[at]))
            is_placed &= any((round(row.depth) + off, line.size) in slots for off in (-1, 0, 1))
            is_small &= (
                (line.size < 0.85 * body_size or is_number) and stack[0].is_in_margin and (not count or is_placed)
            )
            is_far_out = row.depth < 0.85 * MARGIN * row.page.height and line.size <= body_size
            is_far_out &= not LABEL.fullmatch(line.text.split()[0]) or texts[at] != line.text
            if not (is_placed or is_small or is_far_out or (row.is_in_margin and texts[at] != line.text)):
                break
            if row.is_clear and (is_placed or len(stacks) < 3 or _is_rare(stacks, row)):
                count = at + 1
        yield count


def _is_rare(stacks: list[list[_Row]], row: _Row) -> bool:
    """With narrow margins, text runs on from this height on other pages."""
    return not any(
        other.depth < row.depth + 2
        and not other.is_clear
        and other.line.size >= row.line.size
        and len(other.line.text) > 60
        for stack in stacks[:20]
        if stack and stack[0].page is not row.page
        for other in stack[:1]
    )
