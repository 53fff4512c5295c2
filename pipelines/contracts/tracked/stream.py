"""The content of a body, cell, note or text box as one string, with the XML that each part of it came from."""

import bisect
import functools
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from pipelines.contracts.diff.tokens import FRAME, WORD, Codes
from pipelines.documents.docx.content import (
    DRAWINGS,
    FIELD_CODE,
    FIELD_SIGN,
    FORMULAS,
    PAGE_FIELDS,
    Wrappers,
    contents,
    field_code,
    field_name,
    letters,
)
from pipelines.documents.docx.formulas import formula_text
from pipelines.documents.docx.markup import (
    MC,
    P_PR,
    R_PR,
    RUN,
    SPACE,
    TABLE,
    TEXT,
    Node,
    P,
    R,
    W,
    child,
    local,
    plain_words,
    tags,
)
from pipelines.documents.docx.package import Package

# text: from w:t. inner: another child of a run. bare: a child of a paragraph. end: a paragraph's mark.
# marker and inner marker take no room, like a bookmark. cached: a page's number, which Word works out anew.
Kind = Literal["text", "inner", "bare", "end", "table", "marker", "inner marker", "cached"]
THING = "\0"  # stands in the string for what is not text, and cannot occur in XML
END = FRAME + "¶"
_MARKERS = frozenset(tags("commentReference annotationRef"))
_STALE = frozenset(tags("rPr proofErr lastRenderedPageBreak"))
_SIMPLE_FIELD, _LINK = tags("fldSimple hyperlink")
_UNTRACKABLE = (W + "altChunk", MC + "AlternateContent")


class Piece(NamedTuple):
    start: int
    text: str
    kind: Kind
    node: Node
    look: Node | None  # its run's properties
    wrappers: Wrappers


class Source(NamedTuple):
    """The file and the part in it that a node belongs to."""

    package: Package
    part: str


class Stream:
    def __init__(self, source: Source, parent: Node | None) -> None:
        self.source = source
        self.pieces: list[Piece] = []
        self.things: dict[int, Piece] = {}
        self.blocks: list[Piece] = []  # each paragraph's mark, and each table
        self.fields: list[list[int]] = []  # for each, where its begin, code, separator and end stand
        self._codes: dict[int, str] = {}
        self._open: list[tuple[list[int], list[str]]] = []
        self._length = 0
        for node, wrappers in contents(parent) if parent is not None else ():
            if node.tag == P:
                self._paragraph(node)
            if node.tag in (P, TABLE):
                self.blocks.append(self._add(THING, "end" if node.tag == P else "table", node, None, wrappers))
            elif node.tag in _UNTRACKABLE:
                self._add("", "table", node, None, wrappers)
            elif node.tag not in _STALE:
                self._add("", "marker", node, None, ())
        self.text = "".join([piece.text for piece in self.pieces])
        self.starts = [0, *(piece.start + 1 for piece in self.blocks)]
        self._offsets = [piece.start for piece in self.pieces]
        self._spans: dict[int, list[tuple[int, int]]] = {}

    def encoded(self, codes: Codes, paired: Mapping[Node, str]) -> Iterator[str]:
        """Each block's words. `paired` names the tables, notes and text boxes."""
        things = (codes.encode([self._key(piece, paired)]) for piece in self.things.values())
        for start, end in itertools.pairwise(self.starts):
            if self._links and (linked := self._linked(start, end)):
                yield "".join(
                    next(things) if word[0] == THING else codes.encode([word[0] + linked.get(word.start(), "")])
                    for word in WORD.finditer(self.text, start, end)
                )
            else:
                yield "".join(
                    [codes.encode_text(text) + next(things) for text in self.text[start : end - 1].split(THING)]
                )

    def spans(self, block: int) -> list[tuple[int, int]]:
        if block not in self._spans:
            self._spans[block] = [item.span() for item in WORD.finditer(self.text, *self.starts[block : block + 2])]
        return self._spans[block]

    def between(self, start: int, end: int) -> list[Piece]:
        """A piece that takes no room belongs with the character after it."""
        first, last = bisect.bisect_left(self._offsets, start), bisect.bisect_left(self._offsets, end)
        if first and start < end and self._offsets[first - 1] + len(self.pieces[first - 1].text) > start:
            first -= 1
        pieces = self.pieces[first:last]
        if pieces and pieces[-1].start + len(pieces[-1].text) > end:
            pieces[-1] = pieces[-1]._replace(text=pieces[-1].text[: end - pieces[-1].start])
        if pieces and pieces[0].start < start:
            pieces[0] = pieces[0]._replace(start=start, text=pieces[0].text[start - pieces[0].start :])
        return pieces

    def is_paragraph(self, letters: range, pieces: Sequence[Piece]) -> bool:
        """Whether these characters, which are these pieces, are one whole paragraph and nothing else."""
        first, last = pieces[0].node, pieces[-1]
        begins = self.starts[bisect.bisect_left(self.starts, letters.start)] == letters.start
        return begins and last.kind == "end" and (first is last.node or last.node in first.iterancestors())

    @functools.cached_property
    def _links(self) -> list[tuple[range, str]]:
        """Words that lead somewhere else are other words."""
        linked = [(piece, node) for piece in self.pieces for node in piece.wrappers if node.tag == _LINK]
        targets = self.source.package.links(self.source.part) if linked else {}
        return [
            (range(piece.start, piece.start + len(piece.text)), f" {targets[node.get(R + 'id')].target}")
            for piece, node in linked
            if node.get(R + "id") in targets
        ]

    def _linked(self, start: int, end: int) -> dict[int, str]:
        first, last = (bisect.bisect_left(self._links, edge, key=lambda link: link[0].start) for edge in (start, end))
        return {at: target for letters_at, target in self._links[first:last] for at in letters_at}

    def _key(self, piece: Piece, paired: Mapping[Node, str]) -> str:
        node = piece.node
        if piece.kind == "end":
            return END if child(child(node, P_PR), W + "sectPr") is None else END + " section"
        if node in paired:
            return paired[node]
        if piece.start in self._codes:
            return f"{FRAME}{node.get(W + 'fldCharType')} {self._codes[piece.start]} {letters(node)}"
        art = [item.get("string", "") for item in node.iter("{*}textpath")]
        content = self.source.package.digest(self.source.part, node) if node.tag in DRAWINGS else ""
        words = formula_text(node) if node.tag in FORMULAS else plain_words(node)
        return f"{FRAME}{local(node)} {words} {letters(node)} {content} {art}"

    def _add(self, text: str, kind: Kind, node: Node, look: Node | None, wrappers: Wrappers) -> Piece:
        piece = Piece(self._length, text, kind, node, look, wrappers)
        self.pieces.append(piece)
        self._length += len(text)
        if text == THING:
            self.things[piece.start] = piece
        return piece

    def _paragraph(self, paragraph: Node) -> None:
        for field in [node for node in paragraph.iter(_SIMPLE_FIELD) if next(node.iterancestors(P)) is paragraph]:
            _spell_out(field)
        for node, wrappers in contents(paragraph):
            if node.tag == RUN:
                look = child(node, R_PR)
                for item in node:
                    if item.tag not in _STALE:
                        self._inner(item, look, wrappers)
            elif node.tag in FORMULAS or next(node.iter(RUN), None) is not None:
                self._add(THING, "bare", node, None, wrappers)
            elif node.tag not in _STALE:
                self._add("", "marker", node, None, wrappers)

    def _inner(self, node: Node, look: Node | None, wrappers: Wrappers) -> None:
        if node.tag == TEXT:
            is_page = bool(self._open) and field_name(field_code("".join(self._open[-1][1]))) in PAGE_FIELDS
            if node.text:
                self._add("" if is_page else node.text, "cached" if is_page else "text", node, look, wrappers)
        elif node.tag in _MARKERS:
            self._add("", "inner marker", node, look, wrappers)
        elif node.tag == FIELD_CODE and self._open and self.pieces[-1].node.tag == FIELD_CODE:
            self.pieces[-1].node.text = (self.pieces[-1].node.text or "") + (node.text or "")
            self.pieces[-1].node.set(SPACE, "preserve")
            self._open[-1][1].append(node.text or "")
        elif node.tag in (FIELD_SIGN, FIELD_CODE):
            self._field_part(self._add(THING, "inner", node, look, wrappers))
        else:
            sign = letters(node)
            self._add(sign if re.fullmatch(r"[\s-]", sign) else THING, "inner", node, look, wrappers)

    def _field_part(self, piece: Piece) -> None:
        kind = piece.node.get(W + "fldCharType")
        if kind == "begin":
            self._open.append(([], []))
        if self._open:
            signs, code = self._open[-1]
            signs.append(piece.start)
            code.append(piece.node.text or "" if kind is None else "")
            if kind == "end":
                self.fields.append(self._open.pop()[0])
                self._codes |= dict.fromkeys(signs, field_code("".join(code)))


def _spell_out(field: Node) -> None:
    """Word cannot track a simple field as a whole, but it can track the long form."""

    def run(tag: str, kind: str = "") -> Node:
        node = field.makeelement(RUN)
        node.append(field.makeelement(tag, {W + "fldCharType": kind} if kind else {SPACE: "preserve"}))
        return node

    code = run(FIELD_CODE)
    code[0].text = field.get(W + "instr", "")
    at = field.getparent().index(field)
    field.getparent()[at : at + 1] = [
        run(FIELD_SIGN, "begin"), code, run(FIELD_SIGN, "separate"), *field, run(FIELD_SIGN, "end"),
    ]  # fmt: skip
