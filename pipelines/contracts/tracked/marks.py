"""Word's marks for a tracked change: of content, and of properties."""

import copy
import itertools
from collections.abc import Iterable
from typing import NamedTuple

from pipelines.documents.docx.markup import ID, P_PR, R_PR, Node, W, add, remove, tags

_UNSHOWN = frozenset(tags("lang noProof webHidden cnfStyle"))  # Word sets these by itself
_OUTSIDE = tags("rPr sectPr")  # what a paragraph's record of earlier properties leaves out
_ONCE = tags("bookmarkStart bookmarkEnd moveFromRangeStart moveFromRangeEnd moveToRangeStart moveToRangeEnd")
FIRST_ID = 1_000_000  # clear of the ids that bookmarks and comments have


class Author(NamedTuple):
    name: str
    date: str


class Marks:
    def __init__(self, author: Author) -> None:
        self._author, self._ids = author, itertools.count(FIRST_ID)

    def new_id(self) -> str:
        return str(next(self._ids))

    def stamp(self) -> dict[str, str]:
        return {ID: self.new_id(), W + "author": self._author.name, W + "date": self._author.date}

    def on_paragraph(self, paragraph: Node, state: str) -> None:
        properties = properties_of(paragraph, P_PR)
        if (look := properties.find(R_PR)) is None:
            look = properties.makeelement(R_PR)
            properties.insert(len(properties) - len(properties.findall(W + "sectPr")), look)
        look.insert(0, look.makeelement(W + state, self.stamp()))

    def on_row(self, row: Node, state: str) -> None:
        add(properties_of(row, W + "trPr"), W + state, self.stamp())

    def copies(self, nodes: Iterable[Node]) -> list[Node]:
        """With ids of their own, and without the marks that may stand only once."""
        made = [copy.deepcopy(node) for node in nodes if node.tag not in _ONCE]
        for node in [node for top in made for node in top.iter()]:
            if node.tag in _ONCE:
                remove(node)
            elif node.get(W + "author") is not None:
                node.set(ID, self.new_id())
        return made

    def earlier(self, properties: Node, earlier: Node | None) -> None:
        """Records in these properties what they were before."""
        record = add(add(properties, properties.tag + "Change", self.stamp()), properties.tag)
        record.extend(copy.deepcopy(child) for child in _recorded(earlier))


def properties_of(node: Node, tag: str) -> Node:
    if (found := node.find(tag)) is None:
        found = node.makeelement(tag)
        node.insert(len(node.findall(W + "tblPrEx")), found)
    return found


def same_properties(one: Node | None, other: Node | None) -> bool:
    return _shown(one) == _shown(other)


def _recorded(properties: Node | None) -> list[Node]:
    return [] if properties is None else [child for child in properties if child.tag not in _OUTSIDE]


def _shown(properties: Node | None) -> set[tuple[object, ...]]:
    nodes = (node for child in _recorded(properties) if child.tag not in _UNSHOWN for node in child.iter())
    shown = ((node.tag, *sorted(item for item in node.items() if item[0] != W + "hint")) for node in nodes)
    return {item for item in shown if item != (W + "rFonts",)}
