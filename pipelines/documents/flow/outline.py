"""Builds the clause outline from automatic or typed numbers."""

import re
from collections.abc import Sequence

from pipelines.documents.flow.labels import ANNEX, BULLETED, ITEM, Label, label_of
from pipelines.documents.flow.nesting import Entry, Nesting
from pipelines.documents.flow.sequence import after_runs, believed, breaks_off
from pipelines.documents.model import Block

_OUTLINED = ("body", "text box")
_CONTENTS_ENTRY = re.compile(r"(?:\t|\.\.\. ?|\. \. |…)\d{1,3}$")
_LONGEST_HEADING = 80


def outlined(texts: Sequence[str], blocks: Sequence[Block]) -> list[Block]:
    """Fills in each block's label, level and clause. A label that the reader gave stands.

    A level that the reader gave is a hint: of two blocks, the one with the higher level is set further in.
    """
    labels = _labels(texts, blocks)
    entries = _entries(texts, blocks, labels)
    nesting, done = Nesting(), []
    for index, (text, block) in enumerate(zip(texts, blocks, strict=True)):
        if block.part in _OUTLINED:
            label, entry = labels.get(index), entries.get(index)
            if entry and not _is_row_number(entry.label, block, nesting):
                nesting.enter(entry)
            is_bullet = label is not None and label.rank == BULLETED
            is_heading = block.is_heading or (not is_bullet and not block.cell and _is_heading(text, label, nesting))
            end, level = block.label or (label.end if label else 0), nesting.depth + is_bullet
            block = block._replace(label=end, level=level, clause=nesting.clause, is_heading=is_heading)
        done.append(block)
    return done


def _labels(texts: Sequence[str], blocks: Sequence[Block]) -> dict[int, Label]:
    found, given, in_doubt = dict[int, Label](), set[int](), set[int]()
    for index, (text, block) in enumerate(zip(texts, blocks, strict=True)):
        if block.part not in _OUTLINED:
            continue
        if block.label:
            found[index] = _given(text[: block.label], block.level)
            given.add(index)
        elif (label := label_of(text)) and (label := _in_place(label, text, block)):
            found[index] = label
            may_run_on = index and label.rank != BULLETED and not block.cell and not blocks[index - 1].is_heading
            if may_run_on and breaks_off(texts[index - 1]):
                in_doubt.add(index)
    return believed(found, in_doubt, given)


def _given(number: str, level: int) -> Label:
    label = label_of(f"{number} Xx")
    if label and not number[label.end :].strip(" :：-–—"):
        return label._replace(proof="none")
    if number == "o" or not any(map(str.isalnum, number)):
        return Label(len(number), number, BULLETED, (), "", "none")
    cite = number.strip(" .:：、")
    if figures := re.fullmatch(r"(\d{1,9}(?:\.\d{1,9})*)(\(\w+\))*", cite):
        numbers = (*map(int, figures[1].split(".")), *[1] * cite.count("("))
        return Label(len(number), "1.1" if len(numbers) > 1 else "1.", ITEM, numbers, cite, "none")
    return Label(len(number), f"level {level}", ITEM, (0,), cite, "none")


def _in_place(label: Label, text: str, block: Block) -> Label | None:
    """A figure on its own is a price or a page's number, unless it opens a row."""
    is_alone = label.end == len(text)
    if block.cell and block.cell[2]:
        return None if is_alone or label.shape == "1" else label
    return None if is_alone and label.shape == "1" and not block.cell else label


def _entries(texts: Sequence[str], blocks: Sequence[Block], labels: dict[int, Label]) -> dict[int, Entry]:
    """The labels that open a clause: not bullets, a table of contents or a list of the annexes."""
    annexes = {index for index, label in labels.items() if label.rank == ANNEX and not blocks[index].cell}
    opened = {index: labels[index] for index in annexes if annexes.isdisjoint((index - 1, index + 1))}
    series = {(label.shape, label.numbers[0]) for label in opened.values()}
    numbered: dict[int, Label] = {}
    for index, label in labels.items():
        # Before any clause, an annex is the document's own title, unless the next one is here too.
        if label.rank == ANNEX and not (
            index in opened and (numbered or (label.shape, label.numbers[0] + 1) in series)
        ):
            continue
        ending = max(label.end + 1, len(texts[index]) - 9)
        if label.rank != BULLETED and not _CONTENTS_ENTRY.search(texts[index], ending):
            numbered[index] = label
    return {
        index: Entry(label, index, blocks[index].level, texts[index - 1].endswith((":", "：")), *ahead)
        for (index, label), ahead in zip(numbered.items(), after_runs(list(numbered.values())), strict=True)
    }


def _is_row_number(label: Label, block: Block, nesting: Nesting) -> bool:
    """The items of a price list are counted, but they are not clauses."""
    return bool(block.cell) and label.shape == "1" and nesting.depth > 0 and not nesting.continues(label)


def _is_heading(text: str, label: Label | None, nesting: Nesting) -> bool:
    if len(text) > _LONGEST_HEADING + 20:
        return False
    title = text[label.end if label else 0 :].strip(" \t*_#")
    if label and label.rank < ITEM and not title:
        return True
    if not title or title.endswith((",", ";", ":", "，", "；", "：", "。", " and", " or")) or "__" in title:
        return False
    if title.isupper() and sum(map(str.isalpha, title)) > max(3, len(title) // 2):
        return title.count(" ") < 10 and ":" not in title and (label is not None or not title.endswith("."))
    if label is None or title[0].islower() or (label.rank == ITEM and nesting.depth > 1 and label.shape != "1.1"):
        return False
    words = title.split()
    if title.endswith("."):
        return len(words) <= 6 and all(word[0].isupper() or len(word) < 4 for word in words)
    return len(words) <= 8 and (title.isascii() or len(words) > 1 or len(title) <= 20) and not title[-1].isdigit()
