"""Rewrites a body, cell, note or text box of the new file so that it also holds the earlier one, as tracked changes."""

import itertools
from collections.abc import Iterator, Sequence

from lxml import etree

from pipelines.contracts.diff.tokens import BULK
from pipelines.contracts.tracked.borrowing import Borrower
from pipelines.contracts.tracked.marks import Author, Marks, properties_of, same_properties
from pipelines.contracts.tracked.notes import Notes
from pipelines.contracts.tracked.pairing import paired
from pipelines.contracts.tracked.steps import State, Step, steps_between
from pipelines.contracts.tracked.stream import THING, Piece, Source, Stream
from pipelines.contracts.tracked.writer import Marked, Placed, Writer, empty_copy
from pipelines.documents.docx.content import DRAWINGS, contents
from pipelines.documents.docx.markup import (
    BOX,
    CELL,
    COMMENT_MARKS,
    ID,
    NOTE_REFERENCES,
    P_PR,
    R_PR,
    ROW,
    TABLE,
    Node,
    P,
    W,
    boxes_in,
)
from pipelines.documents.docx.package import Package

Parts = tuple[str, str]  # the names of the old and the new part
_LOOKED_INTO = (*DRAWINGS, *NOTE_REFERENCES, *COMMENT_MARKS, W + "hyperlink")  # equal XML does not prove equal content


class Merger:
    def __init__(self, old: Package, new: Package, author: Author) -> None:
        self.old, self.new, self.marks = old, new, Marks(author)
        self.borrower, self.writer = Borrower(old, new, self.marks), Writer(self.marks)
        self.notes = Notes(old, new, self.merge)
        self.formats: list[tuple[Node, str, Node | None]] = []  # a paragraph, cell or table, and its earlier properties

    def merge(self, parts: Parts, old: Node | None, new: Node | None, into: Node) -> None:
        """A side that is None has nothing. `into` is `new`, or else an empty holder."""
        before, after = Stream(Source(self.old, parts[0]), old), Stream(Source(self.new, parts[1]), new)
        filling = _Filling(self, parts, before, after)
        for step in steps_between(before, after, self._paired_things(before, after)):
            filling.take(step)
        self.writer.fill(into, filling.finish())

    def finish(self) -> None:
        self.notes.finish()
        self.borrower.finish()  # settles the ids of lists, which the earlier properties name
        for node, tag, earlier in self.formats:
            if not same_properties(node.find(tag), earlier):
                self.marks.earlier(properties_of(node, tag), earlier)

    def thing(self, parts: Parts, old: Node | None, new: Node | None) -> Node:
        """A table, drawing, note's reference or other child of a run, with the changes inside it."""
        made = self.borrower.borrow(old, *parts, is_hollow=True) if new is None else new
        if made.tag == TABLE and not (old is not None and new is not None and self.is_identical(old, new)):
            self._table(parts, old, new, made)
        elif made.tag in NOTE_REFERENCES:
            ids = (None if node is None else node.get(ID) for node in (old, new))
            made.set(ID, self.notes.merge(NOTE_REFERENCES[made.tag], *ids))
        elif made.tag in DRAWINGS:
            self._boxes(parts, old, new, made)
        return made

    def is_identical(self, old: Node, new: Node) -> bool:
        is_pinned = bool(pinned := self.borrower.lists.pinned) and not pinned.isdisjoint(old.iter(P))
        is_plain = not is_pinned and next(old.iter(*_LOOKED_INTO), None) is None
        return is_plain and etree.tostring(old) == etree.tostring(new)

    def note_format(self, parts: Parts, old: Node, made: Node, tag: str) -> None:
        earlier = old.find(tag)
        if earlier is not None:
            earlier = earlier.makeelement(tag)
            earlier.extend(self.borrower.borrow(child, *parts) for child in old.find(tag) if child.tag != W + "sectPr")
        self.formats.append((made, tag, earlier))

    def _boxes(self, parts: Parts, old: Node | None, new: Node | None, made: Node) -> None:
        earlier, shown = [] if old is None else boxes_in(old), boxes_in(made)
        spare = [box for box in made.iter(BOX) if box not in shown and _holder(box, made) is None]
        for before, box in itertools.zip_longest(earlier, shown):
            self.merge(parts, before, None if new is None else box, box)
        for box, twin in zip(shown, spare, strict=False):  # the copy for older programs must say the same
            twin[:] = self.marks.copies(box)

    def _table(self, parts: Parts, old: Node | None, new: Node | None, made: Node) -> None:
        before = [] if old is None else [node for node, _ in contents(old) if node.tag == ROW]
        after = [] if new is None else [item for item in contents(new) if item[0].tag == ROW]
        placed = []
        for a, b in paired(
            before, [row for row, _ in after], lambda one, other: len(_cells(one)) == len(_cells(other))
        ):
            earlier = None if a is None else before[a]
            row = self.borrower.borrow(earlier, *parts, is_hollow=True) if b is None else after[b][0]
            if a is None or b is None:
                self.marks.on_row(row, "del" if b is None else "ins")
            for was, cell in itertools.zip_longest([] if a is None else _cells(earlier), _cells(row)):
                self.merge(parts, was, None if b is None else cell, cell)
                if a is not None and b is not None:
                    self.note_format(parts, was, cell, W + "tcPr")
            placed.append(Placed(row, None if b is None else after[b][1]))
        if old is not None and new is not None:
            self.note_format(parts, old, made, W + "tblPr")
        markers = [] if new is None else [Placed(*item) for item in contents(new) if item[0].tag != ROW]
        self.writer.fill(made, [*placed, *markers])

    def _paired_things(self, before: Stream, after: Stream) -> dict[Node, str]:
        """One key for each pair of tables, text boxes or notes, and one of its own for each that has no partner."""
        sorts: dict[str, tuple[list[Node], list[Node]]] = {}
        for side, stream in enumerate((before, after)):
            for piece in stream.things.values():
                if sort := _sort(piece, stream.source):
                    sorts.setdefault(sort, ([], []))[side].append(piece.node)
        keys: dict[Node, str] = {}
        for sort, nodes in sorts.items():
            old, new = ([self.notes.behind(side, node) for node in nodes[side]] for side in (0, 1))
            for count, pair in enumerate(paired(old, new)):
                keys |= {nodes[side][at]: f"{BULK}{sort} {count}" for side, at in enumerate(pair) if at is not None}
        return keys


class _Filling:
    """Gathers one holder's paragraphs and tables, step by step."""

    def __init__(self, merger: Merger, parts: Parts, before: Stream, after: Stream) -> None:
        self._merger, self._parts, self._before, self._after = merger, parts, before, after
        self._placed: list[Placed] = []
        self._line: list[Marked] = []
        self._move: tuple[int, str, str] | None = None  # the open move, its side and its range's id
        self._move_names: dict[int, str] = {}
        self._copies: dict[Node, Node] = {}

    def take(self, step: Step) -> None:
        self._turn_move(step)
        old, new = (
            self._before.between(step.old.start, step.old.stop),
            self._after.between(step.new.start, step.new.stop),
        )
        if step.state != "same":
            for piece in old:
                self._old_piece(piece, step.state)
            for piece in new:
                self._new_piece(piece, step.state)
        elif not self._line and self._is_untouched(step, old, new):
            self._merger.borrower.lists.note(old[-1].node, new[-1].node)
            self._placed.append(Placed(new[-1].node, new[-1].wrappers))
        else:
            for before, after in _side_by_side(old, new):
                self._same(before, after)

    def finish(self) -> list[Placed]:
        self._turn_move(Step("same", range(0), range(0)))
        last = self._after.between(len(self._after.text), len(self._after.text) + 1)
        return [*self._placed, *(Placed(item.node, ()) for item in (*(item.piece for item in self._line), *last))]

    def _is_untouched(self, step: Step, old: Sequence[Piece], new: Sequence[Piece]) -> bool:
        """Most paragraphs are, and they stay exactly as they were saved."""
        sides = ((self._before, step.old, old), (self._after, step.new, new))
        return all(
            stream.is_paragraph(letters, pieces) for stream, letters, pieces in sides
        ) and self._merger.is_identical(old[-1].node, new[-1].node)

    def _same(self, old: Piece | None, new: Piece | None) -> None:
        merger = self._merger
        if old is None or new is None:
            if new is not None:
                self._new_piece(new, "same")
            elif old is not None and old.kind != "cached":
                self._old_piece(old, "same")
        elif new.kind == "end":
            merger.borrower.lists.note(old.node, new.node)
            merger.note_format(self._parts, old.node, self._close(empty_copy(new.node), new), P_PR)
        elif new.kind == "table":
            self._placed.append(Placed(merger.thing(self._parts, old.node, new.node), new.wrappers))
        else:
            if new.text == THING:
                merger.thing(self._parts, old.node, new.node)
            earlier = None
            if not same_properties(old.look, new.look):
                earlier = new.node.makeelement(R_PR) if old.look is None else self._borrowed(old.look)
            self._line.append(Marked(new, "same", True, earlier))

    def _new_piece(self, piece: Piece, state: State) -> None:
        if piece.kind == "end":
            self._merger.marks.on_paragraph(self._close(empty_copy(piece.node), piece), "ins")
            return
        if piece.text == THING:
            self._merger.thing(self._parts, None, piece.node)
        if piece.kind == "table":  # what waits in the line is all deleted, so the table may pass it
            self._placed.append(Placed(piece.node, piece.wrappers))
        else:
            self._line.append(Marked(piece, "same" if piece.kind.endswith("marker") else state, True))

    def _old_piece(self, piece: Piece, state: State) -> None:
        merger, look = self._merger, None if piece.look is None else self._borrowed(piece.look)
        if piece.kind == "end":
            paragraph = merger.borrower.borrow(empty_copy(piece.node), *self._parts)
            merger.marks.on_paragraph(self._close(paragraph, None), "del")
        elif piece.kind == "table":
            self._placed += [Placed(merger.thing(self._parts, piece.node, None), None)] if piece.text else []
        elif piece.kind.endswith("marker"):
            if (marker := merger.borrower.marker(piece.node)) is not None:
                self._line.append(Marked(piece._replace(node=marker, look=look, wrappers=()), "same", False))
        else:
            node = piece.node if piece.kind in ("text", "cached") else merger.thing(self._parts, piece.node, None)
            links = tuple(self._borrowed(item) for item in piece.wrappers if item.tag == W + "hyperlink")
            self._line.append(Marked(piece._replace(node=node, look=look, wrappers=links), state, False))

    def _borrowed(self, node: Node) -> Node:
        if node not in self._copies:
            self._copies[node] = self._merger.borrower.borrow(node, *self._parts)
        return self._copies[node]

    def _close(self, paragraph: Node, new: Piece | None) -> Node:
        if new:
            paragraph.attrib.update(new.node.attrib)
        self._merger.writer.fill_paragraph(paragraph, self._line)
        self._line = []
        self._placed.append(Placed(paragraph, new.wrappers if new else None))
        return paragraph

    def _turn_move(self, step: Step) -> None:
        """Both ends of a move lie in ranges of one name."""
        side = "moveFrom" if step.state in ("del", "moveFrom") else "moveTo"
        if self._move and self._move[:2] != (step.move, side):
            end = etree.Element(f"{W}{self._move[1]}RangeEnd", {ID: self._move[2]})
            if self._line:
                self._mark_range(end)
            else:
                self._placed[-1].node.append(end)
            self._move = None
        if step.move is not None and not self._move:
            stamp = self._merger.marks.stamp()
            name = self._move_names.setdefault(step.move, f"move{stamp[ID]}")
            self._mark_range(etree.Element(f"{W}{side}RangeStart", {**stamp, W + "name": name}))
            self._move = (step.move, side, stamp[ID])

    def _mark_range(self, node: Node) -> None:
        self._line.append(Marked(Piece(0, "", "marker", node, None, ()), "same", False))


def _side_by_side(old: list[Piece], new: list[Piece]) -> Iterator[tuple[Piece | None, Piece | None]]:
    """The same characters, cut wherever either side's pieces end. A piece that takes no room comes alone."""
    old, new = old[::-1], new[::-1]
    while old or new:
        if old and not old[-1].text:
            yield old.pop(), None
        elif not new[-1].text:
            yield None, new.pop()
        else:
            size, pair = min(len(old[-1].text), len(new[-1].text)), (old.pop(), new.pop())
            for pieces, piece in zip((old, new), pair, strict=True):
                pieces += [piece._replace(text=piece.text[size:])] if piece.text[size:] else []
            yield pair[0]._replace(text=pair[0].text[:size]), pair[1]._replace(text=pair[1].text[:size])


def _sort(piece: Piece, source: Source) -> str:
    """Only things of one sort can be two versions of each other."""
    node = piece.node
    if node.tag in DRAWINGS and (boxes := boxes_in(node)):
        return f"{len(boxes)} boxes {source.package.digest(source.part, node, without=list(node.iter(BOX)))}"
    return str(node.tag) if node.tag == TABLE or node.tag in NOTE_REFERENCES else ""


def _cells(row: Node) -> list[Node]:
    return [node for node, _ in contents(row) if node.tag == CELL]


def _holder(box: Node, drawing: Node) -> Node | None:
    """The text box around this one, within the drawing."""
    inside = itertools.takewhile(lambda above: above is not drawing, box.iterancestors())
    return next((above for above in inside if above.tag == BOX), None)
