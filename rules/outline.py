"""Where each key of a YAML file stands, and whether the file is safe to load. It never expands an alias."""

from dataclasses import dataclass, field

import yaml

KeyPath = tuple[str | int, ...]
MOST_DEPTH = 40
MOST_SIZE = 4 * 2**20  # in characters, with every alias written out


class OutlineError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@dataclass
class Outline:
    lines: dict[KeyPath, int] = field(default_factory=dict)
    twice: list[tuple[str, int]] = field(default_factory=list)  # keys that replace an earlier one, and their lines

    def line(self, path: KeyPath) -> int:
        """Of the key, or of the nearest thing around it that the file has."""
        found: KeyPath = ()
        for step in path:
            if (*found, step) in self.lines:
                found = (*found, step)
        return self.lines.get(found, 1)


@dataclass
class _Open:
    path: KeyPath
    is_mapping: bool
    anchor: str | None
    size_before: int
    children: int = 0
    key: str = ""


def outline_of(text: str) -> Outline:
    """Raises `yaml.YAMLError` too."""
    outline, stack, sizes, size = Outline(), list[_Open](), dict[str | None, int](), 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionEndEvent):
            closed = stack.pop()
            sizes[closed.anchor] = size - closed.size_before
        if not isinstance(event, yaml.NodeEvent):
            continue
        line = event.start_mark.line + 1 if event.start_mark else 1
        path = _place(event, stack[-1], outline, line) if stack else ()
        if isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = len(event.value) + 8
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append(_Open(path, isinstance(event, yaml.MappingStartEvent), event.anchor, size))
            size += 8
        else:
            size += sizes.get(event.anchor, 0)
        if len(stack) > MOST_DEPTH:
            raise OutlineError(line, f"It is nested more than {MOST_DEPTH} levels deep. Flatten it.")
        if size > MOST_SIZE:
            raise OutlineError(line, f"With its aliases written out it is more than {MOST_SIZE >> 20} MB. Use fewer.")
    return outline


def _place(event: yaml.NodeEvent, parent: _Open, outline: Outline, line: int) -> KeyPath:
    index, parent.children = parent.children, parent.children + 1
    if not parent.is_mapping:
        outline.lines[*parent.path, index] = line
        return (*parent.path, index)
    if index % 2 == 0:
        parent.key = getattr(event, "value", "")
        if (*parent.path, parent.key) in outline.lines:
            outline.twice.append((parent.key, line))
        outline.lines[*parent.path, parent.key] = line
    return (*parent.path, parent.key)
