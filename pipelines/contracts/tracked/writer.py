"""Builds paragraphs from marked pieces, and puts them back inside the links and controls that held them."""

import copy
import itertools
from collections.abc import Sequence
from typing import NamedTuple

from pipelines.contracts.tracked.marks import Marks, properties_of
from pipelines.contracts.tracked.steps import State
from pipelines.contracts.tracked.stream import Piece
from pipelines.documents.docx.content import FIELD_CODE, PROPERTIES, Wrappers
from pipelines.documents.docx.markup import P_PR, R_PR, RUN, SPACE, TEXT, Node, W, add, remove

_DELETED = {TEXT: W + "delText", FIELD_CODE: W + "delInstrText"}
_LINK = W + "hyperlink"


class Marked(NamedTuple):
    piece: Piece
    state: State
    is_placed: bool  # it comes from the new file, so its wrappers are that file's
    earlier_look: Node | None = None  # if its formatting changed


class Placed(NamedTuple):
    node: Node
    wrappers: Wrappers | None  # None: those that its neighbours share
    links: Wrappers = ()


class Writer:
    def __init__(self, marks: Marks) -> None:
        self._marks = marks
        self._used: set[Node] = set()

    def fill_paragraph(self, paragraph: Node, line: Sequence[Marked]) -> None:
        placed = []
        for (state, is_placed, wrappers), group in itertools.groupby(
            line, lambda item: (item.state, item.is_placed, item.piece.wrappers)
        ):
            nodes = self._runs(paragraph, list(group))
            if state != "same":
                mark = paragraph.makeelement(W + state, self._marks.stamp())
                mark.extend(nodes)
                nodes = [mark]
            placed += [Placed(node, wrappers) if is_placed else Placed(node, None, wrappers) for node in nodes]
        self.fill(paragraph, placed)

    def fill(self, parent: Node, placed: Sequence[Placed]) -> None:
        """Replaces all but the parent's properties."""
        content: list[Node] = []
        opened: list[tuple[Node, Node]] = []  # each wrapper, and the inside of its copy
        for item, wrappers in zip(placed, _chains(placed), strict=True):
            del opened[len(_shared(tuple(wrapper for wrapper, _ in opened), wrappers)) :]
            for wrapper in wrappers[len(opened) :]:
                shell = self._shell(wrapper)
                (opened[-1][1] if opened else content).append(shell)
                opened.append((wrapper, add(shell, W + "sdtContent") if wrapper.tag == W + "sdt" else shell))
            (opened[-1][1] if opened else content).append(item.node)
        _arrange(parent, content)

    def _shell(self, wrapper: Node) -> Node:
        shell = wrapper.makeelement(wrapper.tag, wrapper.attrib)
        shell.extend(copy.deepcopy(child) for child in wrapper if child.tag in PROPERTIES)
        if wrapper in self._used:
            for node in shell.findall(f"{W}sdtPr/{W}id"):
                remove(node)
        self._used.add(wrapper)
        return shell

    def _runs(self, maker: Node, line: Sequence[Marked]) -> list[Node]:
        nodes: list[Node] = []
        last: Marked | None = None
        for item in line:
            piece = item.piece
            if piece.kind in ("marker", "bare"):
                nodes.append(piece.node)
                last = None
                continue
            continues = last and piece.kind == last.piece.kind == "text" and piece.look is last.piece.look
            if last and continues and item.earlier_look is last.earlier_look:
                nodes[-1][-1].text += piece.text
            else:
                nodes.append(self._run(maker, item))
            last = item
        return nodes

    def _run(self, maker: Node, item: Marked) -> Node:
        run, piece = maker.makeelement(RUN), item.piece
        if piece.look is not None:
            run.append(copy.deepcopy(piece.look))
        if item.earlier_look is not None:
            self._marks.earlier(properties_of(run, R_PR), item.earlier_look)
        if piece.kind in ("text", "cached"):
            add(run, TEXT, {SPACE: "preserve"}).text = piece.text or piece.node.text
        else:
            run.append(piece.node)
        if item.state == "del":
            run[-1].tag = _DELETED.get(run[-1].tag, run[-1].tag)
        return run


def empty_copy(paragraph: Node) -> Node:
    """With the paragraph's properties only."""
    shell = paragraph.makeelement(paragraph.tag)
    shell.extend(copy.deepcopy(child) for child in paragraph.iterchildren(P_PR))
    return shell


def _arrange(parent: Node, content: list[Node]) -> None:
    """Moving an element is slow in lxml, so those that are in place stay."""
    kept = set(content)
    for child in [child for child in parent if child not in kept and child.tag not in PROPERTIES]:
        remove(child)
    following: Node = next((child for child in parent if child in kept or child.tag == W + "sectPr"), None)
    for node in content:
        if node is following:
            following = node.getnext()
        else:
            (parent.append if following is None else following.addprevious)(node)


def _chains(placed: Sequence[Placed]) -> list[Wrappers]:
    chains: list[Wrappers] = []
    before: Wrappers = ()
    following = [*itertools.accumulate((item.wrappers for item in reversed(placed)), _known)][::-1]
    for item, after in zip(placed, following, strict=True):
        if item.wrappers is None:
            shared = _shared(before, after or ())
            chains.append((*(node for node in shared if node.tag != _LINK), *item.links))
        else:
            chains.append(before := item.wrappers)
    return chains


def _known(later: Wrappers | None, own: Wrappers | None) -> Wrappers | None:
    return later if own is None else own


def _shared(one: Wrappers, other: Wrappers) -> Wrappers:
    return tuple(a for a, _ in itertools.takewhile(lambda pair: pair[0] is pair[1], zip(one, other, strict=False)))
