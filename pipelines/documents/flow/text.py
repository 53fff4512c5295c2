"""Text files, and Markdown as its source reads: every character stays, and wrapped lines are rejoined."""

import itertools
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from pipelines.documents.flow.labels import Label, label_of
from pipelines.documents.flow.nesting import follows
from pipelines.documents.flow.paragraphs import Paragraph, assemble
from pipelines.documents.flow.sequence import believed
from pipelines.documents.model import MOST_LINES, TOO_MANY_LINES, Block, Document
from pipelines.documents.plain_text import decode
from pipelines.errors import InputError

_NARROWEST, _WIDEST = 24, 200  # columns at which anyone wraps lines
_REACH = 20  # lines between two items of one sentence
_SPACES = re.compile(r"  +")
_HEADING = re.compile(r"#{1,6} ")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_APART = re.compile(r"#{1,6} |\||```|~~~|[-=*+>|:─═ ]+$")  # never part of a wrapped paragraph
_SENTENCE_ENDS = tuple(".:;!?。：；！？")
_ITEM_ENDS = (*_SENTENCE_ENDS, "; and", "; or", ", and", ", or", ".)", '."', ".”", ".*", ".**")
_SHARED_ENDING = re.compile(r"(?:and|or|to|und|oder|bzw|et|ou)\b")  # "pre- and post-closing"


class _Line(NamedTuple):
    text: str
    indent: int
    width: int
    page: int
    after_blank: bool


def read_text_flow(data: bytes) -> Document:
    # Characters that cannot be seen stay: one that is slipped in is a change too.
    text = unicodedata.normalize("NFC", decode(data).replace("\xa0", " ").rstrip("\x1a"))
    lines = _lines(text)
    has_pages = "\f" in text.strip()
    starts = _starts(lines)
    runs = zip(starts, [*starts[1:], len(lines)], strict=False)
    return assemble([_paragraph(lines[start:end], _is_heading(lines, start, end), has_pages) for start, end in runs])


def _lines(text: str) -> list[_Line]:
    lines, after_blank = list[_Line](), True
    for page, sheet in enumerate(text.split("\f"), 1):
        for raw in sheet.splitlines():
            if words := raw.strip():
                indent = len(raw[: len(raw) - len(raw.lstrip())].expandtabs(4))
                lines.append(_Line(_SPACES.sub(" ", words), indent, indent + _width(words), page, after_blank))
            after_blank = not words
            if len(lines) > MOST_LINES:
                raise InputError(TOO_MANY_LINES)
    return lines


def _width(text: str) -> int:
    """A Chinese character takes two columns, and three bytes."""
    return len(text) if text.isascii() else (len(text) + len(text.encode(errors="replace"))) // 2


def _starts(lines: Sequence[_Line]) -> list[int]:
    """The lines that begin a paragraph."""
    margin = _margin(lines)
    runs_on = {index for index in range(1, len(lines)) if _runs_on(lines[index - 1], lines[index], margin)}
    found = {index: label for index, line in enumerate(lines) if runs_on and (label := label_of(line.text))}
    numbered = believed(found, runs_on)
    runs_on -= _listed(numbered, runs_on, lines)
    return [index for index in range(len(lines)) if index not in runs_on]


def _listed(numbered: dict[int, Label], runs_on: set[int], lines: Sequence[_Line]) -> set[int]:
    """The numbered lines, but for those whose number only the wrapping brought to the start of a line."""
    listed, opening = set[int](), 0
    for index in range(len(lines)):
        if index not in runs_on:
            opening = index
        elif (label := numbered.get(index)) and not _counted_inline(label, lines, opening, index, runs_on):
            item = numbered.get(opening)
            is_next = item and item.shape == label.shape and (not label.numbers or follows(label, item))
            if is_next or lines[index - 1].text.endswith(_ITEM_ENDS):
                listed.add(index)
                opening = index
    return listed


def _counted_inline(label: Label, lines: Sequence[_Line], opening: int, index: int, runs_on: set[int]) -> bool:
    """Whether the "(a)" before this "(b)", or the "(b)" after this "(a)", stands inside the sentence."""
    if not (neighbours := _neighbours(label)):
        return False
    before, after = (f" {mark} " for mark in neighbours)
    if before in " ".join(line.text for line in lines[max(opening, index - _REACH) : index]) + " ":
        return True
    end = index + 1
    while end in runs_on and end < index + _REACH and not lines[end].text.startswith(neighbours[1]):
        end += 1
    is_first = label.numbers == (1,) and not (end < len(lines) and lines[end].text.startswith(neighbours[1]))
    return is_first and after in " ".join(line.text for line in lines[index:end]) + " "


def _neighbours(label: Label) -> tuple[str, str] | None:
    series = {
        "(a)": "abcdefghijklmnopqrstuvwxyz",
        "(A)": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "(i)": ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"],
        "(1)": range(1, 27),
    }.get(label.shape, "")
    marks, value = ["\n", *(f"({item})" for item in series)], label.numbers[0]
    return (marks[value - 1], marks[value + 1]) if 0 < value < len(marks) - 1 else None


def _margin(lines: Sequence[_Line]) -> int:
    """The width at which the file's lines were wrapped, or 0 if they were not."""
    pairs = [
        (line, following)
        for line, following in itertools.pairwise(lines)
        if not following.after_blank and line.width >= _NARROWEST * 0.7 and not _APART.match(line.text)
    ]
    broken = sorted(line.width for line, following in pairs if _is_mid_sentence(line.text, following.text))
    if not broken or not _NARROWEST <= (margin := broken[len(broken) * 9 // 10]) <= _WIDEST:
        return 0
    full = sum(line.width >= margin * 0.7 for line, _ in pairs)
    return margin if len(broken) * 4 >= full else 0


def _is_mid_sentence(text: str, following: str) -> bool:
    if text.endswith(_SENTENCE_ENDS):
        return False
    if _is_wide(text[-1]):
        return _is_wide(following[0]) and ("，" in text or "。" in following) and not label_of(following)
    is_shouted = len(text) > 50 and text.isupper() and following.isupper()
    return (following[0].islower() or is_shouted) and not label_of(following)


def _runs_on(line: _Line, following: _Line, margin: int) -> bool:
    """Whether `following` carries on the paragraph, unless it turns out to be numbered."""
    if (following.after_blank and following.page == line.page) or _APART.match(following.text):
        return False
    if _APART.match(line.text):
        return False
    if line.width >= _NARROWEST and following.text[0].islower() and _is_mid_sentence(line.text, following.text):
        return True
    if following.after_blank or not margin or line.width > margin * 1.5:
        return False
    first_word = 2 if _is_wide(following.text[0]) else len(following.text.partition(" ")[0])
    slack = 0.97 if line.text.endswith(_SENTENCE_ENDS) else 0.8
    return line.width + 1 + first_word > margin * slack


def _is_wide(character: str) -> bool:
    return "\u2e80" <= character <= "\u9fff" or "\uff00" <= character <= "\uffef"


def _is_heading(lines: Sequence[_Line], start: int, end: int) -> bool:
    if _HEADING.match(lines[start].text):
        return True
    is_underlined = end < len(lines) and not lines[end].after_blank and _UNDERLINE.fullmatch(lines[end].text)
    return bool(is_underlined) and end == start + 1 and lines[start].width < 100 and lines[start].after_blank


def _paragraph(lines: Sequence[_Line], is_heading: bool, has_pages: bool) -> Paragraph:
    parts, length, turns = [lines[0].text], len(lines[0].text), list[int]()
    for line, following in itertools.pairwise(lines):
        gap = _gap(line.text, following.text)
        turns += [length + len(gap)] * (following.page - line.page)
        parts.append(gap + following.text)
        length += len(parts[-1])
    page = lines[0].page if has_pages else None
    block = Block(level=lines[0].indent // 2 + 1, is_heading=is_heading, page=page, turns=tuple(turns))
    return Paragraph("".join(parts), block)


def _gap(text: str, following: str) -> str:
    if _is_wide(text[-1]) or _is_wide(following[0]):
        return ""
    is_compound = text.endswith("-") and text[-2:-1].isalnum() and not _SHARED_ENDING.match(following)
    return "" if is_compound else " "
