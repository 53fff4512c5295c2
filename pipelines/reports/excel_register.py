"""The table of changes as a worksheet that can be filtered."""

from collections.abc import Iterator
from itertools import zip_longest

import xlsxwriter

from pipelines.language.words import tr
from pipelines.reports.excel_sheet import BOLD, MOST_ROW_POINTS, Sheet, Style, height_of, tinted
from pipelines.reports.parts import COLOURS, Item, Register, Words

_SHEET_WIDTH = 195  # in characters
_REPEATED = ("id", "clause", "rank", "mark")  # so that a filter keeps all the rows of a long change
_SIDES: dict[str, tuple[str, Style]] = {
    "before": ("removed", {"font_strikeout": True}),
    "after": ("added", {"underline": 1}),
}


def add_register(book: xlsxwriter.Workbook, register: Register) -> None:
    widths = [column.share * _SHEET_WIDTH / 100 for column in register.columns]
    sheet = Sheet(book, register.title, widths)
    sheet.head([column.heading for column in register.columns], [False] * len(widths))
    for item in register.items:
        for row in _rows(item, widths):
            sheet.add([(words.lead + words.text + words.tail, _style(name, words, item.tone)) for name, words in row])
            for column, (name, words) in enumerate(row):
                if words.is_excerpt:
                    sheet.mark_up(column, words, _style(name, words, item.tone) | _SIDES[words.side][1] | BOLD)
    sheet.add_filter()


def _style(name: str, words: Words, tone: str) -> Style:
    if words.side:
        return {"font_color": COLOURS[_SIDES[words.side][0]][0]}
    return tinted(tone) | BOLD if name == "rank" else BOLD if name == "mark" else {}


def _rows(item: Item, widths: list[float]) -> Iterator[list[tuple[str, Words]]]:
    """Excel hides what does not fit its highest row, so a long clause goes on in further rows."""
    columns = [_pieces(words, width) for words, width in zip(item.cells.values(), widths, strict=True)]
    for index, pieces in enumerate(zip_longest(*columns)):
        row = {
            name: piece or (whole if name in _REPEATED else Words(text=""))
            for (name, whole), piece in zip(item.cells.items(), pieces, strict=True)
        }
        if index and "id" in row:
            row["id"] = Words(text=f"{row['id'].text} {tr('(cont.)')}")
        yield list(row.items())


def _pieces(words: Words, width: float) -> list[Words]:
    if _fits(words.lead + words.text + words.tail, width):
        return [words]
    pieces, done = list[Words](), 0
    while done < len(words.text):
        piece = words.text[done : done + int(width) * 25]
        while not _fits(piece, width):
            piece = piece[: len(piece) * 9 // 10]
        if done + len(piece) < len(words.text):
            piece = piece[: max(piece.rfind(gap, len(piece) // 2) for gap in " \n。") + 1] or piece
        pieces.append(Words(text=piece, side=words.side))
        done += len(piece)
    return pieces


def _fits(text: str, width: float) -> bool:
    return height_of(text, {}, width) <= MOST_ROW_POINTS
