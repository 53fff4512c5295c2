"""Nests the numbered paragraphs, and cites each as a lawyer would."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pipelines.documents.flow.labels import ANNEX, DIVISION, ITEM, SECTION, Label

_MAIN_SHAPES = ("1.", "1", "1.0", "1.1")
_DEEPEST = 9


class Entry(NamedTuple):
    """A numbered paragraph, and what its surroundings say of its depth."""

    label: Label
    position: int
    indent: int  # comparable only within a document, and 0 if unknown
    is_introduced: bool  # the paragraph before it ends with a colon
    goes_on: bool
    run_ends_at: int


@dataclass
class _Level:
    entry: Entry
    cite: str
    inner_shapes: set[str] = field(default_factory=set)  # of the lists found under this one so far


class Nesting:
    """The clauses that are open at one point in the document, outermost first."""

    def __init__(self) -> None:
        self._open: list[_Level] = []
        self.depth, self.clause = 0, ""

    def continues(self, label: Label) -> bool:
        return any(follows(label, level.entry.label) for level in self._open)

    def enter(self, entry: Entry) -> None:
        label = entry.label
        depth = min(self._depth_of(entry), _DEEPEST)
        is_sibling = depth < len(self._open) and self._open[depth].entry.label.shape == label.shape
        inner_shapes = self._open[depth].inner_shapes if is_sibling else set()
        del self._open[depth:]
        if self._open:
            self._open[-1].inner_shapes.add(label.shape)
        self._open.append(_Level(entry, self._cite(label), inner_shapes))
        outermost, cite = self._open[0], self._open[-1].cite
        self.depth = len(self._open)
        self.clause = f"{outermost.cite}, {cite}" if depth and outermost.entry.label.rank == ANNEX else cite

    def _cite(self, label: Label) -> str:
        parent = self._open[-1] if self._open else None
        if not parent or parent.entry.label.rank <= DIVISION or label.shape == "1.1" or label.rank < SECTION:
            return label.cite
        if label.cite[0] in "(（①第" or parent.cite.endswith("）"):
            return parent.cite + label.cite
        if parent.cite.endswith(("条", "條")):
            return f"{parent.cite}第{label.cite}款"
        if parent.cite.endswith(")"):
            return f"{parent.cite}({label.cite})"
        return f"{parent.cite}, Section {label.cite}" if label.rank == SECTION else f"{parent.cite}.{label.cite}"

    def _depth_of(self, entry: Entry) -> int:
        """How many of the open clauses enclose it."""
        label, labels = entry.label, [level.entry.label for level in self._open]
        if label.rank == ANNEX:
            return 0
        if label.shape == "1.1":
            return _dotted_depth(label, labels)
        same = [depth for depth, other in enumerate(labels) if other.shape == label.shape]
        if label.rank < ITEM:
            return same[0] if same else sum(other.rank <= label.rank for other in labels)
        if not same:
            return self._new_list_depth(entry)
        if label.numbers == (1,) and self._nests(entry, same[-1]):
            return len(labels)
        return self._sibling_depth(entry, same)

    def _new_list_depth(self, entry: Entry) -> int:
        """Parties and recitals are numbered too, but do not enclose the clauses that follow them."""
        depth, label = len(self._open), entry.label
        if label.shape in _MAIN_SHAPES and label.numbers > (1,):
            for at, level in enumerate(self._open):
                other = level.entry.label
                if other.shape in _MAIN_SHAPES and 0 < label.numbers[0] - other.numbers[0] <= 1:
                    return at
        if any(_is_main(level.entry.label) for level in self._open):
            return depth
        while depth and (level := self._open[depth - 1]).entry.label.rank == ITEM:
            is_apart = label.shape in _MAIN_SHAPES or entry.position > level.entry.position + 1
            is_inner = label.shape in level.inner_shapes or entry.indent > level.entry.indent > 0
            if level.entry.goes_on or is_inner or not is_apart or level.entry.label.shape in ("一.", "I."):
                break
            depth -= 1
        return depth

    def _nests(self, entry: Entry, depth: int) -> bool:
        """Whether a list that starts again at 1 stands inside the open one of its shape."""
        level, innermost = self._open[depth], self._open[-1].entry
        outer = level.entry
        if entry.indent and outer.indent and entry.indent != outer.indent:
            return entry.indent > outer.indent
        if entry.label.shape not in _MAIN_SHAPES:
            return innermost.label.shape != entry.label.shape and entry.position == innermost.position + 1
        if depth and self._open[depth - 1].entry.label.shape == entry.label.shape:
            return False
        is_near = entry.position - innermost.position <= 1 + entry.is_introduced
        resumes = entry.run_ends_at == outer.label.numbers[0] + 1
        return resumes or entry.label.shape in level.inner_shapes or (is_near and outer.label.numbers > (1,))

    def _sibling_depth(self, entry: Entry, same: list[int]) -> int:
        aligned = [depth for depth in same if self._open[depth].entry.indent == entry.indent]
        if len(aligned) == 1 and entry.indent:
            return aligned[0]
        followed = [depth for depth in same if follows(entry.label, self._open[depth].entry.label)]
        if len(followed) > 1:  # the inner list counts on only if the outer one uses this number afterwards
            return followed[-1] if entry.run_ends_at == entry.label.numbers[0] else followed[0]
        below = [depth for depth in same if self._open[depth].entry.label.numbers < entry.label.numbers]
        return (followed or below[:1] or same)[-1]


def _is_main(label: Label) -> bool:
    return label.shape in _MAIN_SHAPES or DIVISION < label.rank < ITEM


def follows(label: Label, other: Label) -> bool:
    return label.shape == other.shape and label.numbers == (*other.numbers[:-1], other.numbers[-1] + 1)


def _dotted_depth(label: Label, labels: list[Label]) -> int:
    """Under the clause whose number it extends, or else in the place of the outermost one numbered in figures."""
    for depth in reversed(range(len(labels))):
        other = labels[depth]
        size = len(other.numbers)
        is_figure = other.shape in _MAIN_SHAPES and (size > 1 or not depth or labels[depth - 1].rank < ITEM)
        may_enclose = is_figure or other.rank < ITEM or (other.shape in ("A.", "I.", "一.") and not depth)
        if may_enclose and size < len(label.numbers) and label.numbers[:size] == other.numbers:
            return depth + 1
    return next((depth for depth, other in enumerate(labels) if other.rank == ITEM), len(labels))
