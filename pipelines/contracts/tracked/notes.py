"""Merges footnotes and endnotes, each when the text cites it."""

import copy
from collections.abc import Callable

from pipelines.contracts.tracked.pairing import paired
from pipelines.contracts.tracked.parts import next_id, only_part
from pipelines.documents.docx.markup import ID, NOTE_REFERENCES, Node, W, add
from pipelines.documents.docx.package import Package

Merge = Callable[[tuple[str, str], Node | None, Node | None, Node], None]
_KINDS = ("footnote", "endnote")


class Notes:
    def __init__(self, old: Package, new: Package, merge: Merge) -> None:
        self._old, self._new, self._merge = old, new, merge
        self._waiting = [{kind: _notes(package, kind) for kind in _KINDS} for package in (old, new)]

    def behind(self, side: int, node: Node) -> Node:
        """The note that a reference cites. Anything else stands for itself."""
        return (
            self._waiting[side][NOTE_REFERENCES[node.tag]].get(node.get(ID), node)
            if node.tag in NOTE_REFERENCES
            else node
        )

    def merge(self, kind: str, old_id: str | None, new_id: str | None) -> str:
        """Returns the note's id in the file that is being written."""
        old, new = (self._waiting[side][kind].pop(name or "", None) for side, name in enumerate((old_id, new_id)))
        if new is None and new_id is not None:
            return new_id
        old_part = next(iter(self._old.named(f"{kind}s")), "")
        is_first = not self._new.named(f"{kind}s")
        part = only_part(self._new, f"{kind}s")
        root, note = self._new.xml(part), new
        if is_first and old_part:  # the lines that set notes off from the text
            root.extend(copy.deepcopy(node) for node in self._old.xml(old_part) if not _is_note(node))
        if note is None:
            note = add(root, W + kind, {ID: next_id(root, ID)})
        self._merge((old_part, part), old, new, note)
        return str(note.get(ID))

    def finish(self) -> None:
        """Notes that nothing cites."""
        for kind in _KINDS:
            old, new = (list(side[kind].values()) for side in self._waiting)
            for a, b in paired(old, new):
                self.merge(kind, None if a is None else old[a].get(ID), None if b is None else new[b].get(ID))


def _notes(package: Package, kind: str) -> dict[str, Node]:
    root = package.first(f"{kind}s")
    return {} if root is None else {node.get(ID): node for node in root if _is_note(node)}


def _is_note(node: Node) -> bool:
    return node.get(W + "type", "normal") == "normal" or any(text.text for text in node.iter(W + "t"))
