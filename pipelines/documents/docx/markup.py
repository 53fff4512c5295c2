"""The names in Word's XML, and small ways to read and edit it."""

from collections.abc import Mapping
from typing import Any

from lxml import etree

Node = Any  # an lxml element: its stubs type too little of what is used here
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
MC = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
P, RUN, TEXT, TABLE, ROW, CELL, BOX = (W + name for name in ("p", "r", "t", "tbl", "tr", "tc", "txbxContent"))
P_PR, R_PR, VAL, ID = (W + name for name in ("pPr", "rPr", "val", "id"))
SPACE = "{http://www.w3.org/XML/1998/namespace}space"
FALLBACK = MC + "Fallback"  # a second copy of a drawing, for older programs
NOTE_REFERENCES = {W + "footnoteReference": "footnote", W + "endnoteReference": "endnote"}


def tags(names: str) -> tuple[str, ...]:
    return tuple(W + name for name in names.split())


COMMENT_MARKS = tags("commentRangeStart commentRangeEnd commentReference")


def local(node: Node) -> str:
    return str(node.tag).rpartition("}")[2]


def child(node: Node | None, tag: str) -> Node | None:
    """Several times as fast as lxml's `find`."""
    if node is not None:
        for item in node:
            if item.tag == tag:
                return item
    return None


def value(node: Node | None, name: str, default: str = "") -> str:
    """The value of the child with this name."""
    found = child(node, W + name)
    return default if found is None else str(found.get(VAL, default))


def number(node: Node | None, name: str, default: int) -> int:
    text = value(node, name)
    return int(text) if text.removeprefix("-").isdecimal() else default


def is_on(node: Node | None) -> bool:
    return node is not None and node.get(VAL) not in ("0", "false", "off", "none")


def add(parent: Node, tag: str, attributes: Mapping[str, str] | None = None) -> Node:
    return etree.SubElement(parent, tag, dict(attributes or {}))


def remove(node: Node) -> None:
    if (parent := node.getparent()) is not None:
        parent.remove(node)


def unwrap(node: Node) -> None:
    for item in list(node):
        node.addprevious(item)
    remove(node)


def plain_words(node: Node) -> str:
    return "".join(item.text or "" for item in node.iter(TEXT, W + "delText", M + "t"))


def boxes_in(node: Node) -> list[Node]:
    """The text boxes that a drawing shows, without those inside them."""
    found = []
    for item in node:
        if item.tag == BOX:
            found.append(item)
        elif item.tag != FALLBACK:
            found += boxes_in(item)
    return found
