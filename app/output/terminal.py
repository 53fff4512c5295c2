"""Colours and columns on the terminal. Whatever a document says arrives there as text."""

import contextlib
from collections.abc import Collection, Iterable

from rich import box
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from app.options import FAILED
from app.output.plain import print_json as print_json
from app.output.plain import printable
from app.output.plain import remark as remark

_UNWRAPPED = 200  # the width for a file or a pipe


class _Console(Console):
    def on_broken_pipe(self) -> None:
        with contextlib.suppress(SystemExit):  # Rich's status, 1, would read as a verdict
            super().on_broken_pipe()
        raise SystemExit(FAILED)


def console(stderr: bool = False) -> Console:
    made = _Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not made.is_terminal:
        made.width = _UNWRAPPED
    return made


def text(words: str, style: str = "", stderr: bool = False) -> Text:
    """Letters are replaced before the layout, so that columns stay straight."""
    return Text(printable(words, stderr), style, overflow="fold")


def print_line(words: str = "", style: str = "") -> None:
    console().print(text(words, style), soft_wrap=True)


def print_parts(parts: Iterable[RenderableType]) -> None:
    screen = console()
    for line in (line for part in parts for line in screen.render_lines(part, pad=False)):
        joined = Text.assemble(*((segment.text, segment.style or "") for segment in line))
        joined.rstrip()  # Rich pads tables to their width, which a file or a narrowed window would show
        screen.print(joined, soft_wrap=True)


def indented(part: RenderableType, by: int = 2) -> Padding:
    return Padding(part, (0, 0, 0, by), expand=False)


def grid(headings: Iterable[str], rows: Iterable[Iterable[str | Text]], figures: Collection[int] = ()) -> Table:
    """`figures` are the columns that are set to the right."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, heading in enumerate(headings):
        table.add_column(text(heading), justify="right" if index in figures else "left", overflow="fold")
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Text) else text(cell) for cell in row))
    return table
