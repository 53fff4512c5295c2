"""Changes one value in a YAML file, and leaves its comments, its layout and every other value as they are."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from rules.outline import KeyPath, OutlineError, outline_of
from rules.pack import MOST_BYTES, PackError

Value = str | tuple[str, ...]
WIDTH = 120
_CANNOT = "The form cannot change this value as the file is written. Change it in the text."


@dataclass
class Node:
    """Unlike PyYAML's nodes, an alias has a place of its own."""

    start: int
    end: int
    line: int  # from 1
    last_line: int
    text: str | None = None  # of a scalar
    items: list["Node"] = field(default_factory=list)  # of a mapping: a key, its value, a key…
    is_mapping: bool = False
    is_block: bool = False
    anchor: str | None = None
    original: "Node | None" = None  # of an alias

    @property
    def children(self) -> dict[str | int, "Node"]:
        items = (own := self.original or self).items
        if own.is_mapping:
            return {key.text or "": value for key, value in zip(items[::2], items[1::2], strict=True)}
        return dict(enumerate(items))

    @property
    def data(self) -> Any:
        if self.text is not None:
            return self.text
        children = {key: child.data for key, child in self.children.items()}
        return children if (self.original or self).is_mapping else list(children.values())

    def walk(self) -> Iterator["Node"]:
        yield self
        for item in self.items:
            yield from item.walk()


def tree_of(text: str) -> Node | None:
    """None if the text is empty, is not YAML, or is not safe to load."""
    try:
        outline_of(text)
        return _tree(text)
    except (yaml.YAMLError, OutlineError, KeyError, UnicodeError):
        return None


def with_value(text: str, path: KeyPath, value: Value, default: Value | None = None) -> str:
    """Only the path's last key may be missing. It is then added, unless the value is its `default`."""
    text = text.removeprefix("\ufeff")  # the parser does not count it
    wanted = list(value) if isinstance(value, tuple) else value
    nodes = _along(text, path)
    old = nodes[-1] if len(nodes) > len(path) else None
    if _is_same(old, wanted) if old else value == default:
        return text
    expected = holder = nodes[0].data
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = wanted
    while (own := _unshared(text, nodes)) is not None:
        text, nodes = own, _along(own, path)
    tries = _replaced(text, nodes[-1], value) if old else _added(text, nodes[-1], str(path[-1]), value)
    # The plainest spelling that reads back as what was meant, and changes nothing else.
    for changed in tries:
        if (tree := tree_of(changed)) and tree.data == expected:
            return changed
    raise PackError(_CANNOT)


def _is_same(old: Node, wanted: object) -> bool:
    """A block ends with a line break, which a form does not show."""
    return bool(old.data == wanted or ((old.original or old).is_block and old.text == f"{wanted}\n"))


def _tree(text: str) -> Node | None:
    stack, anchors = [Node(0, 0, 1, 1)], dict[str | None, Node]()
    for event in yaml.parse(text, yaml.CBaseLoader):
        start, end = event.start_mark, event.end_mark
        assert start and end
        if isinstance(event, yaml.CollectionEndEvent):
            node = stack.pop()
            anchors[node.anchor] = node
            last = node.items[-1] if node.is_block else Node(0, end.index, 0, end.line + 1)
            node.end, node.last_line = last.end, last.last_line
        if not isinstance(event, yaml.NodeEvent):
            continue
        written = text[start.index : end.index].rstrip(" \r\n")  # a block takes the blank lines after it
        node = Node(start.index, start.index + len(written), start.line + 1, start.line + 1 + written.count("\n"))
        stack[-1].items.append(node)
        if isinstance(event, yaml.AliasEvent):
            node.original = anchors[event.anchor or ""]
            node.text = node.original.text
        elif isinstance(event, yaml.ScalarEvent):
            node.text, node.anchor, node.is_block = event.value, event.anchor, event.style in ("|", ">")
            anchors[node.anchor] = node
        elif isinstance(event, yaml.CollectionStartEvent):
            node.anchor, node.is_block = event.anchor, not event.flow_style
            node.is_mapping = isinstance(event, yaml.MappingStartEvent)
            stack.append(node)
    return stack[0].items[0] if len(stack[0].items) == 1 else None


def _along(text: str, path: KeyPath) -> list[Node]:
    """From the top down to the value, or to the mapping that lacks it."""
    if not (tree := tree_of(text)):
        raise PackError(_CANNOT)
    nodes = [tree]
    for depth, step in enumerate(path, 1):
        if child := nodes[-1].children.get(step):
            nodes.append(child)
        elif depth < len(path) or not isinstance(nodes[-1].data, dict):
            raise PackError(_CANNOT)
    return nodes


def _unshared(text: str, nodes: list[Node]) -> str | None:
    """One step towards a path that nothing else shares. An anchor passes to its first alias."""
    for node in nodes:
        if node.original:
            return text[: node.start] + _quoted(node.data) + text[node.end :]
        if node.anchor and (heir := next((other for other in nodes[0].walk() if other.original is node), None)):
            before = re.sub(rf"&{node.anchor} *", "", text[node.start : heir.start], count=1)
            return f"{text[: node.start]}{before}&{node.anchor} {_quoted(node.data)}{text[heir.end :]}"
    return None


def _replaced(text: str, old: Node, value: Value) -> Iterator[str]:
    before, after, comment = text[: old.start], text[old.end :], ""
    if old.is_block and old.text is not None:
        header, _, body = text[old.start : old.end].partition("\n")
        comment = found[0] if (found := re.search(r" +#.*", header)) else ""
        if isinstance(value, str):
            indent = " " * (len(body) - len(body.lstrip(" ")))
            lines = textwrap.wrap(value, max(WIDTH - len(indent), 40), break_long_words=False, break_on_hyphens=False)
            yield f"{before}>-{comment}" + "".join(f"\n{indent}{line}" for line in lines) + after
    # An empty value has no space before it, and a list may stand level with its key.
    for gap in ("", " "):
        yield from (before + gap + written + comment + after for written in _spellings(value))


def _added(text: str, mapping: Node, key: str, value: Value) -> Iterator[str]:
    for written in _spellings(value) if mapping.items else ():
        at = mapping.items[2 if len(mapping.items) > 2 else 0].start  # the first key names the item
        joint = "\n" + " " * (at - text.rfind("\n", 0, at) - 1) if mapping.is_block else ", "
        yield f"{text[:at]}{key}: {written}{joint}{text[at:]}"


def _spellings(value: Value) -> list[str]:
    if isinstance(value, tuple):
        return [f"[{', '.join(value)}]", _quoted(list(value))]
    return [value, _quoted(value)] if value else ['""']


def _quoted(data: object) -> str:
    written = yaml.safe_dump(
        data, default_style='"', default_flow_style=True, allow_unicode=True, sort_keys=False, width=MOST_BYTES
    )
    return written.rstrip("\n")
