"""One worksheet, in which text is always text and each row is high enough for it."""

import re
from collections.abc import Sequence
from datetime import date
from typing import Any

import xlsxwriter

from pipelines.language.words import tr
from pipelines.reports.parts import COLOURS, Words
from pipelines.reports.typography import text_width as text_width

Style = dict[str, Any]
MOST_CHARACTERS = 32_767  # in one cell
MOST_ROW_POINTS = 409
MOST_DIGITS = 15  # that Excel keeps of a number
_NUMBER = re.compile(r"([-+−]?)((?:0|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)(?:\.(\d+))?)", re.ASCII)
_PLAIN: Style = {
    "align": "left",
    "indent": 1,
    "valign": "top",
    "text_wrap": True,
    "bottom": 1,
    "bottom_color": "#D9DEE7",
}
HEADING: Style = {"bold": True, "bg_color": "#EEF1F5", "font_color": "#475467"}
BOLD: Style = {"bold": True}
FIGURE: Style = {"align": "right"}


class Sheet:
    """Written from the top down."""

    def __init__(self, book: xlsxwriter.Workbook, title: str, widths: Sequence[float]) -> None:
        self._book, self._row, self._widths = book, 0, widths
        self._formats: dict[str, Any] = {}
        self._sheet = book.add_worksheet(_sheet_name(title, book))
        self._sheet.hide_gridlines(2)
        self._sheet.set_landscape()
        self._sheet.set_paper(9)  # A4
        self._sheet.fit_to_pages(1, 0)
        self._sheet.set_footer("&L&A&R" + tr("Page &P of &N"))
        for column, width in enumerate(widths):
            self._sheet.set_column(column, column, width)

    def head(self, headings: Sequence[str], figures: Sequence[bool]) -> None:
        self.add([(text, HEADING | (FIGURE if right else {})) for text, right in zip(headings, figures, strict=True)])
        self._sheet.freeze_panes(1, 0)
        self._sheet.repeat_rows(0)

    def add(self, cells: Sequence[tuple[str, Style]]) -> None:
        for column, (text, style) in enumerate(cells):
            if style.get("align") == "right" and self._row and (number := _number(text)):
                self._sheet.write_number(self._row, column, number[0], self._format(style | {"num_format": number[1]}))
            else:
                self._sheet.write_string(self._row, column, _cell_text(text), self._format(style))
        # LibreOffice does not fit rows to wrapped text when it opens a file.
        heights = (height_of(text, style, width) for (text, style), width in zip(cells, self._widths, strict=False))
        self._sheet.set_row(self._row, min(MOST_ROW_POINTS, max(heights, default=15)))
        self._row += 1

    def mark_up(self, column: int, words: Words, look: Style) -> None:
        """Rewrites a cell of the last row, with only its changed words in this look."""
        parts = [words.lead, self._format(look), words.text, words.tail]
        self._sheet.write_rich_string(self._row - 1, column, *filter(None, parts), self._format({}))

    def retype(self, column: int, value: float | date, style: Style) -> None:
        """Rewrites a cell of the last row as a number or a date."""
        self._sheet.write(self._row - 1, column, value, self._format(style))

    def add_filter(self) -> None:
        self._sheet.autofilter(0, 0, self._row - 1, len(self._widths) - 1)

    def _format(self, style: Style) -> Any:
        if (key := repr(style)) not in self._formats:
            self._formats[key] = self._book.add_format(_PLAIN | style)
        return self._formats[key]


def tinted(tone: str) -> Style:
    return dict(zip(("font_color", "bg_color"), COLOURS[tone], strict=True))


def height_of(text: str, style: Style, width: float) -> float:
    """In points, with room for words that move to the next line whole."""
    lines = sum(1 + int(text_width(line) * 1.1 / (width - 2)) for line in text.split("\n"))
    spacing = 1.35 if text_width(text) == len(text) else 1.5  # Chinese fonts set their lines further apart
    return lines * spacing * float(style.get("font_size", 11)) + 4


def _number(text: str) -> tuple[float, str] | None:
    """The figure, and the format that shows it as the report wrote it."""
    match = _NUMBER.fullmatch(text)
    if not match or sum(map(str.isdigit, text)) > MOST_DIGITS:
        return None
    sign, digits, decimals = match.groups()
    shape = "#,##0" + (f".{'0' * len(decimals)}" if decimals else "")
    size = float(digits.replace(",", ""))
    return -size if sign in ("-", "−") else size, f"+{shape};-{shape}" if sign == "+" else shape


def _cell_text(text: str) -> str:
    if len(text) >= MOST_CHARACTERS:
        return text[: MOST_CHARACTERS - 1] + "…"
    # XlsxWriter takes a string of the form <r>…</r> for its own markup, and would write it unescaped.
    return f"{text} " if text.startswith("<r>") else text


def _sheet_name(title: str, book: xlsxwriter.Workbook) -> str:
    """Excel wants a unique name of at most 31 characters, without some signs."""
    name = " ".join(re.sub(r"[\[\]:*?/\\']", " ", title).split())[:31].strip() or "Table"
    taken = {"history", *(sheet.name.lower() for sheet in book.worksheets())}
    return f"{name[:26]} ({len(taken)})" if name.lower() in taken else name
