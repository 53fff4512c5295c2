"""Each sentence as the finders see it: its stems, and the headings over it."""

import re
from typing import NamedTuple

from pipelines.contracts.clauses.sentences import is_heading, run_in_heading
from pipelines.contracts.clauses.stems import stems_of
from pipelines.contracts.contract import Sentence
from pipelines.documents.model import Document
from pipelines.values.text import is_chinese

_UNNUMBERED = 99  # the level of a heading that the outline doesn't place
_UNNUMBERED_REACH = 15  # sentences
_CONTENTS = re.compile(r"\.{5}|(?:\. ){4}|…{3}|\t\d{1,3}$")


class Line(NamedTuple):
    words: str
    stems: list[str]
    is_heading: bool  # or an entry in a table of contents: never quoted as a clause
    is_chinese: bool
    headings: tuple[str, ...]  # the nearest first
    place: int  # how many sentences lie between it and the last heading
    block: int


def lines_of(document: Document, sentences: list[Sentence]) -> list[Line]:
    lines: list[Line] = []
    above: list[tuple[int, str]] = []
    place = 0
    for sentence in sentences:
        words = document.text[sentence.start : sentence.end]
        index = document.block_at(sentence.start)
        opens_block = not lines or lines[-1].block != index
        block = document.blocks[index] if document.blocks else None
        level = block.level if block and block.label and block.level and opens_block else _UNNUMBERED
        heads = is_heading(words)
        if heads or level != _UNNUMBERED or place > _UNNUMBERED_REACH:
            above = _still_above(above, level, heads, place)
        if heads:
            above, place = [*above, (level, words)], 0
        headings = [heading for _, heading in reversed(above[-3:])]
        if run_in := run_in_heading(words):
            headings.insert(0, run_in)
        is_entry = len(words) < 200 and bool(_CONTENTS.search(words)) and not words.endswith(("。", "."))
        lines.append(Line(words, stems_of(words), heads or is_entry, is_chinese(words), tuple(headings), place, index))
        place += not heads
    return lines


def _still_above(above: list[tuple[int, str]], level: int, heads: bool, place: int) -> list[tuple[int, str]]:
    if above and above[-1][0] == _UNNUMBERED and level != _UNNUMBERED and not heads and not place:
        return [*(entry for entry in above[:-1] if entry[0] < level), (level - 1, above[-1][1])]
    return [entry for entry in above if entry[0] < level]
