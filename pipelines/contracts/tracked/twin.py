"""Retypes a Word file so that it says what a PDF or text file says. The two can then be merged like any Word pair."""

import copy
from collections import defaultdict
from collections.abc import Callable, Iterator

from pipelines.contracts.redline.align import align
from pipelines.contracts.redline.changes import Edit, Span, quoted
from pipelines.contracts.redline.levelling import as_printed, levelled
from pipelines.contracts.tracked.plain import storable, write
from pipelines.contracts.tracked.writer import empty_copy
from pipelines.documents.docx.line import Line
from pipelines.documents.docx.markup import CELL, P_PR, R_PR, ROW, RUN, SPACE, TABLE, TEXT, Node, P, W, add, remove
from pipelines.documents.docx.package import Package
from pipelines.documents.docx.reader import read_package
from pipelines.documents.model import OBJECT, Block, Document


def retype(package: Package, other: Document) -> bool:
    """Whether the package now reads as `other` does. Its automatic numbers may not have come out the same."""
    document, lines = read_package(package)
    typist = _Typist(document, lines, other)
    for edit in _differences(document, other):
        typist.apply(edit)
    typist.finish()
    result = levelled([read_package(package)[0], other])[0]
    return next(_differences(result, other), None) is None


def _differences(document: Document, other: Document) -> Iterator[Edit]:
    """Without what only a Word file has, or what printing changes."""
    unseen = ("comment", "header", "footer") if other.format == "pdf" else ("comment",)
    for edit in align(document, other).edits:
        block = document.blocks[document.block_at(edit.old_at if edit.old is None else edit.old.start)]
        before, after = (
            quoted(*side).replace(OBJECT, "") for side in ((edit.old, document.text), (edit.new, other.text))
        )
        is_printing = edit.type != "move" and as_printed(before, block).split() == after.split()
        if not (edit.old and block.part in unseen) and not is_printing:
            yield edit


class _Typist:
    def __init__(self, document: Document, lines: list[Line], other: Document) -> None:
        self._document, self._lines, self._other = document, lines, other
        self._cut: set[int] = set()
        self._typed: dict[int, str] = defaultdict(str)  # what comes before each offset
        self._touched: set[int] = set()
        self._last_added: dict[Node, Node] = {}

    def apply(self, edit: Edit) -> None:
        at = edit.old.start if edit.old and edit.type != "move" else edit.old_at
        index = self._document.block_at(at)
        block = self._document.blocks[index]
        if edit.type == "renumber" and not any(
            start <= at - block.start < end for start, end, _ in self._lines[index].sources
        ):
            return
        if edit.old:
            self._erase(edit.old, takes_space=edit.type in ("delete", "move"))
        blocks = self._whole_blocks(edit.new) if edit.new else []
        if blocks and at in (block.start, block.end) and not (edit.type == "replace" and len(blocks) == 1):
            self._add_blocks(blocks, index - (at == block.start))
        elif edit.new:
            self._type(edit.new, at, index, is_alone=edit.type in ("insert", "move"))

    def finish(self) -> None:
        for index in sorted(self._touched):
            block, line = self._document.blocks[index], self._lines[index]
            for number, (start, end, node) in enumerate(line.sources):
                offsets = range(block.start + start, block.start + end)
                first = range(block.start if number == 0 else offsets.start, offsets.start)
                last = range(
                    offsets.stop,
                    block.start + line.sources[number + 1][0] if line.sources[number + 1 :] else block.end + 1,
                )
                self._rewrite(node, offsets, self._typed_in(first), self._typed_in(last))
            if all(at in self._cut for at in range(block.start, block.end)) and not any(
                node.text for _, _, node in line.sources
            ):
                _drop(line.paragraph)

    def _typed_in(self, offsets: range) -> str:
        return "".join(self._typed.pop(at, "") for at in offsets)

    def _rewrite(self, node: Node, offsets: range, before: str, after: str) -> None:
        own = node.text or ""
        letters = (
            own[-len(offsets) :] if len(own) >= len(offsets) else self._document.text[offsets.start : offsets.stop]
        )
        kept = ("" if at in self._cut else letter for at, letter in zip(offsets, letters, strict=False))
        text = (
            before
            + "".join(self._typed.pop(at, "") + letter for at, letter in zip(offsets, kept, strict=False))
            + after
        )
        if node.tag == TEXT:
            node.text = text
            node.set(SPACE, "preserve")
        elif text != letters:  # a tab, a line break or a symbol
            node.tag, node.text = TEXT, text
            node.attrib.clear()
            node.set(SPACE, "preserve")

    def _erase(self, span: Span, takes_space: bool) -> None:
        text = self._document.text
        has_room = (
            takes_space and text[span.start - 1 : span.start] == " " and not text[span.end : span.end + 1].isalnum()
        )
        self._cut.update(range(span.start - has_room, span.end))
        self._touched.update(range(self._document.block_at(span.start), self._document.block_at(span.end - 1) + 1))

    def _type(self, span: Span, at: int, index: int, is_alone: bool) -> None:
        own, text = self._document.text, self._other.text
        first = self._other.blocks[self._other.block_at(span.start)]
        has_number = self._lines[index].is_numbered and span.start == first.start
        words = " ".join(storable(text[span.start + first.label * has_number : span.end]).split())
        if is_alone:
            words = " " * (text[span.start - 1 : span.start] == " " and not own[at - 1 : at].isspace()) + words
            words += " " * (text[span.end : span.end + 1].isspace() and not own[at : at + 1].isspace())
        self._typed[at] += words
        self._touched.add(index)

    def _whole_blocks(self, span: Span) -> list[Block]:
        blocks = self._other.blocks[self._other.block_at(span.start) : self._other.block_at(span.end - 1) + 1]
        return blocks if (blocks[0].start, blocks[-1].end) == (span.start, span.end) else []

    def _add_blocks(self, blocks: list[Block], after: int) -> None:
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
        is_like = _kind(self._document.blocks[index], self._document) == kind
        return self._lines[index].paragraph if is_like else self._lines[index].paragraph.makeelement(
            P
        ), is_like and self._lines[index].is_numbered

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


def _drop(paragraph: Node) -> None:
    """With its row, if that is now empty. A cell keeps one paragraph, and a section its end."""
    row = next(paragraph.iterancestors(ROW), None)
    if row is not None and not any(node.text for node in row.iter(TEXT)):
        table = next(row.iterancestors(TABLE), None)
        remove(row)
        if table is not None and table.find(ROW) is None:
            remove(table)
    elif paragraph.find(f"{P_PR}/{W}sectPr") is None and len(paragraph.getparent().findall(P)) > 1:
        remove(paragraph)
