"""Makes edits in a Word file's own runs, paragraphs and rows, so that they take on its formatting."""

import copy
from collections import defaultdict
from collections.abc import Callable

from pipelines.contracts.redline.changes import Edit, Span, quoted
from pipelines.contracts.tracked.plain import storable, write
from pipelines.contracts.tracked.recounting import type_number
from pipelines.contracts.tracked.writer import empty_copy
from pipelines.documents.docx.line import Line
from pipelines.documents.docx.markup import (
    CELL,
    P_PR,
    R_PR,
    ROW,
    RUN,
    SPACE,
    TABLE,
    TEXT,
    Node,
    P,
    W,
    add,
    plain_words,
    remove,
)
from pipelines.documents.model import Block, Document
from pipelines.values.text import one_line

_BREAK = "\u2029"  # stands in typed text until the paragraph is split there


class Typist:
    def __init__(self, document: Document, lines: list[Line], other: Document) -> None:
        self._document, self._lines, self._other = document, lines, other
        self._cut: set[int] = set()
        self._typed: dict[int, str] = defaultdict(str)  # what comes before each offset
        self._touched: set[int] = set()
        self._last_added: dict[Node, Node] = {}

    def is_automatic(self, edit: Edit) -> bool:
        """Whether it concerns only a number that Word works out, or a clause's number that it could."""
        index = self._document.block_at(edit.old_at)
        block, line = self._document.blocks[index], self._lines[index]
        at = edit.old_at - block.start
        if edit.type != "renumber":
            return False
        if not edit.old:
            return at == 0 and block.part == "body" and not block.label
        if any(start == at for start, _, _ in block.counters):
            return bool(edit.new)
        return at == 0 and line.is_numbered and block.part == "body" and edit.old.end <= block.start + block.label

    def type_numbers(self, edits: list[Edit]) -> bool:
        """Turns the automatic numbers that these edits begin at into text, which can be edited."""
        starts = {edit.old.start if edit.old else edit.old_at for edit in edits}
        pairs = zip(self._lines, self._document.blocks, strict=True)
        numbered = [(line, block) for line, block in pairs if line.is_numbered and block.start in starts]
        for line, block in numbered:
            type_number(line.paragraph, line.text[: block.label])
        return bool(numbered)

    def numbers(self, edits: list[Edit]) -> tuple[dict[Node, str], dict[Node, str]]:
        """Each paragraph's automatic number, and those that these edits ask for."""
        pairs = zip(self._lines, self._document.blocks, strict=True)
        shown = {line.paragraph: line.text[: block.label] for line, block in pairs if line.is_numbered}
        wanted = {}
        for edit in edits:
            index = self._document.block_at(edit.old_at)
            if edit.old_at == self._document.blocks[index].start:
                wanted[self._lines[index].paragraph] = quoted(edit.new, self._other.text)
        return shown, wanted

    def apply(self, edit: Edit) -> None:
        at = edit.old.start if edit.old and edit.type != "move" else edit.old_at
        index = self._document.block_at(at)
        block = self._document.blocks[index]
        if edit.old:
            self._erase(edit.old, takes_space=edit.type in ("delete", "move"))
        blocks = self._whole_blocks(edit.new) if edit.new else []
        if blocks and at in (block.start, block.end) and not (edit.type == "replace" and len(blocks) == 1):
            self._add_blocks(blocks, index - (at == block.start))
        elif edit.new:
            self._type(edit.new, at, index, is_alone=edit.type in ("insert", "move"))

    def finish(self) -> None:
        for index in sorted(self._touched, reverse=True):  # a text box before the paragraph that holds it
            block, line = self._document.blocks[index], self._lines[index]
            if (
                line.paragraph is not None
                and not line.sources
                and (words := self._typed_in(range(block.start, block.end + 1)))
            ):
                write(add(line.paragraph, RUN), words)
            for number, (start, end, node) in enumerate(line.sources):
                offsets = range(block.start + start, block.start + end)
                first = range(block.start if number == 0 else offsets.start, offsets.start)
                last = range(
                    offsets.stop,
                    block.start + line.sources[number + 1][0] if line.sources[number + 1 :] else block.end + 1,
                )
                self._rewrite(node, offsets, self._typed_in(first), self._typed_in(last))
            is_cut = all(at in self._cut or self._document.text[at].isspace() for at in range(block.start, block.end))
            if is_cut and line.paragraph is not None and not plain_words(line.paragraph).strip():
                _drop(line.paragraph, line.is_numbered)
            elif line.paragraph is not None:
                _split(line.paragraph)

    def _typed_in(self, offsets: range) -> str:
        return "".join(self._typed.pop(at, "") for at in offsets)

    def _rewrite(self, node: Node, offsets: range, before: str, after: str) -> None:
        own = node.text or ""
        letters = (
            own[-len(offsets) :] if len(own) >= len(offsets) else self._document.text[offsets.start : offsets.stop]
        )
        before += self._typed.pop(offsets.start, "")
        kept = ("" if at in self._cut else letter for at, letter in zip(offsets, letters, strict=False))
        text = "".join(self._typed.pop(at, "") + letter for at, letter in zip(offsets, kept, strict=False))
        if node.tag == TEXT:
            node.text = before + text + after
            node.set(SPACE, "preserve")
        elif text == letters:  # a tab, a symbol, a note's mark or a formula stays what it is
            _type_beside(node, before, node.addprevious)
            _type_beside(node, after, node.addnext)
        else:
            _type_beside(node, before + text + after, node.addprevious)
            remove(node)

    def _erase(self, span: Span, takes_space: bool) -> None:
        text = self._document.text
        has_room = (
            takes_space and text[span.start - 1 : span.start] == " " and not text[span.end : span.end + 1].isalnum()
        )
        self._cut.update(range(span.start - has_room, span.end))
        self._touched.update(range(self._document.block_at(span.start), self._document.block_at(span.end - 1) + 1))

    def _type(self, span: Span, at: int, index: int, is_alone: bool) -> None:
        own, text = self._document.text, self._other.text
        block, is_numbered, pieces = self._document.blocks[index], self._lines[index].is_numbered, list[str]()
        for other in self._other.blocks[self._other.block_at(span.start) : self._other.block_at(span.end - 1) + 1]:
            opens = span.start <= other.start
            start = max(span.start, other.start + other.label * (is_numbered and opens))
            is_break = opens and not (other.cell or block.cell) and (pieces or at > block.start + block.label + 1)
            pieces.append(_BREAK * bool(is_break) + one_line(storable(text[start : min(span.end, other.end)])))
        words = " ".join(pieces).replace(f" {_BREAK}", _BREAK)
        if is_alone:
            words = " " * (text[span.start - 1 : span.start] == " " and not own[at - 1 : at].isspace()) + words
            words += " " * (text[span.end : span.end + 1].isspace() and not own[at : at + 1].isspace())
        self._typed[at] += words
        self._touched.add(index)

    def _whole_blocks(self, span: Span) -> list[Block]:
        blocks = self._other.blocks[self._other.block_at(span.start) : self._other.block_at(span.end - 1) + 1]
        return blocks if (blocks[0].start, blocks[-1].end) == (span.start, span.end) else []

    def _add_blocks(self, blocks: list[Block], after: int) -> None:
        near = self._nearest(after, lambda block: block.part in ("body", "text box", "footnote", "endnote"))
        if blocks[0].part == "body" != self._document.blocks[near].part and self._other.is_paged:
            near = self._nearest(after, lambda block: block.part == "body")
        anchor = self._lines[near].paragraph
        row = next(anchor.iterancestors(ROW), None)
        if row is not None and blocks[0].cell and len(blocks) == len(row.findall(CELL)):
            made = copy.deepcopy(row)
            for cell, block in zip(made.findall(CELL), blocks, strict=True):
                cell[:] = [*cell.findall(W + "tcPr"), self._paragraph(block, next(cell.iter(P)), False)]
            self._place(made, row, near > after)
            return
        if (
            row is not None
            and not blocks[0].cell
            and not any(block.cell for block in self._document.blocks[near + 1 : near + 2])
        ):
            anchor = next(row.iterancestors(TABLE))
        for block in blocks:
            self._place(self._paragraph(block, *self._model(block, near)), anchor, near > after)

    def _model(self, block: Block, near: int) -> tuple[Node, bool]:
        """The nearest paragraph of the same kind, and whether Word numbers it."""
        kind = _kind(block, self._other)
        index = self._nearest(near, lambda own: own.part == "body" and _kind(own, self._document) == kind)
        line = self._lines[index]
        if _kind(self._document.blocks[index], self._document) == kind:
            return line.paragraph, line.is_numbered
        return line.paragraph.makeelement(P), False

    def _nearest(self, index: int, fits: Callable[[Block], bool]) -> int:
        blocks, index = self._document.blocks, max(index, 0)
        order = (*range(index, -1, -1), *range(index + 1, len(blocks)))
        return next((at for at in order if fits(blocks[at]) and self._lines[at].paragraph is not None), index)

    def _paragraph(self, block: Block, model: Node, is_numbered: bool) -> Node:
        paragraph = empty_copy(model)
        for section in paragraph.findall(f"{P_PR}/{W}sectPr"):
            remove(section)
        run = add(paragraph, RUN)
        longest = max(model.iter(TEXT), key=lambda node: len(node.text or ""), default=None)
        run.extend([] if longest is None else map(copy.deepcopy, longest.getparent().findall(R_PR)))
        write(run, self._other.text[block.start + block.label * is_numbered : block.end].strip())
        return paragraph

    def _place(self, node: Node, anchor: Node, is_before: bool) -> None:
        if is_before:
            anchor.addprevious(node)
        else:
            last: Node = self._last_added.get(anchor, anchor)
            last.addnext(node)
            self._last_added[anchor] = node


def _kind(block: Block, document: Document) -> tuple[int, str, bool]:
    label = document.text[block.start : block.start + block.label]
    return block.level * bool(label), "".join(sign for sign in label if not sign.isalnum()), bool(block.cell)


def _split(paragraph: Node) -> None:
    """At each break, from the last. Inside a link or a control, a break becomes a space."""
    for node in reversed([node for node in paragraph.iter(TEXT) if _BREAK in (node.text or "")]):
        run = node.getparent()
        while _BREAK in node.text and run.getparent() is paragraph:
            node.text, _, words = node.text.rpartition(_BREAK)
            paragraph.addnext(rest := empty_copy(paragraph))
            add(rest, RUN).extend(map(copy.deepcopy, run.findall(R_PR)))
            write(rest[-1], words)
            rest[-1].extend(list(node.itersiblings()))
            rest.extend(list(run.itersiblings()))
            for section in paragraph.findall(f"{P_PR}/{W}sectPr"):
                remove(section)
        node.text = node.text.replace(_BREAK, " ")


def _drop(paragraph: Node, is_numbered: bool) -> None:
    """With its row, if that is now empty. A cell keeps one paragraph, and a section its end."""
    row = next(paragraph.iterancestors(ROW), None)
    if row is not None and not any(node.text for node in row.iter(TEXT)):
        table = next(row.iterancestors(TABLE), None)
        remove(row)
        if table is not None and table.find(ROW) is None:
            remove(table)
    elif paragraph.find(f"{P_PR}/{W}sectPr") is None and _can_go(paragraph):
        remove(paragraph)
    elif is_numbered:
        type_number(paragraph, "")


def _can_go(paragraph: Node) -> bool:
    parent, before, following = paragraph.getparent(), paragraph.getprevious(), paragraph.getnext()
    ends_table = before is not None and before.tag == TABLE and (following is None or following.tag != P)
    return parent is not None and len(parent.findall(P)) > 1 and not ends_table


def _type_beside(node: Node, text: str, place: Callable[[Node], None]) -> None:
    if text:
        run = node.makeelement(RUN)
        add(run, TEXT, {SPACE: "preserve"}).text = text
        place(run[0] if node.getparent().tag == RUN else run)
