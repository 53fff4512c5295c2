"""Gives the earlier version's automatic lists their ids in the file that is being written."""

import copy
from collections import Counter, defaultdict
from collections.abc import Callable

from pipelines.contracts.tracked.parts import only_part
from pipelines.documents.docx.markup import P_PR, VAL, Node, W, child, remove, tags, value
from pipelines.documents.docx.numbering import Numbering
from pipelines.documents.docx.package import Package
from pipelines.documents.docx.styles import Styles

_FAMILY, _LIST = W + "abstractNumId", W + "numId"
_TIES = tags("nsid tmpl pStyle styleLink numStyleLink lvlPicBulletId")  # would bind a copy to the other file's lists


class Lists:
    """Saving a file again can renumber its lists, so a list is known by the paragraphs that it keeps."""

    def __init__(self, old: Package, new: Package) -> None:
        self._package = new
        self._old, self._new = (Numbering(package.first("numbering"), Styles(None)) for package in (old, new))
        self._partners: dict[str, Counter[str]] = defaultdict(Counter)
        self._ids: dict[str, str] = {}
        self._families: dict[str, str] = {}

    def note(self, old: Node, new: Node) -> None:
        """These are one paragraph in the two versions."""
        before, after = (value(child(child(side, P_PR), W + "numPr"), "numId") for side in (old, new))
        if before and after:
            self._partners[before][after] += 1

    def translate(self, name: str) -> str:
        if name in self._old.schemes and name not in self._ids:
            scheme = self._old.schemes[name]
            tried = [*(partner for partner, _ in self._partners[name].most_common(1)), name]
            alike = (item for item in tried if item in self._new.schemes and self._new.schemes[item][1:] == scheme[1:])
            self._ids[name] = next(alike, "") or self._copy(name)
        return self._ids.get(name, "0")

    def _copy(self, name: str) -> str:
        root, family = self._package.xml(only_part(self._package, "numbering")), self._old.schemes[name].family
        if family not in self._families and family in self._old.families:
            definition = _added(root, self._old.families[family], _FAMILY, root.findall(W + "num")[:1])
            self._families[family] = definition.get(_FAMILY)
        made = _added(root, self._old.lists[name], _LIST, root.findall(W + "numIdMacAtCleanup"))
        for link in made.iterchildren(_FAMILY):
            link.set(VAL, self._families.get(family, family))
        return str(made.get(_LIST))


def _added(root: Node, original: Node, id_name: str, following: list[Node]) -> Node:
    node = copy.deepcopy(original)
    node.attrib.clear()
    node.set(id_name, str(max((int(item.get(id_name, 0)) for item in root.iterchildren(node.tag)), default=0) + 1))
    for tie in list(node.iter(*_TIES)):
        remove(tie)
    place: Callable[[Node], None] = following[0].addprevious if following else root.append
    place(node)
    return node
