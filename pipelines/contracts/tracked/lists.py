"""Gives the earlier version's automatic lists their ids in the file that is being written."""

import copy
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from pipelines.contracts.tracked.marks import properties_of
from pipelines.contracts.tracked.parts import next_id, only_part
from pipelines.documents.docx.markup import P_PR, VAL, Node, P, W, child, remove, tags, value
from pipelines.documents.docx.numbering import Numbering, Scheme, set_place
from pipelines.documents.docx.package import Package
from pipelines.documents.docx.styles import Styles

_FAMILY, _LIST = W + "abstractNumId", W + "numId"
_TIES = tags("nsid tmpl pStyle styleLink numStyleLink lvlPicBulletId")  # would bind a copy to the other file's lists


class Lists:
    """Saving a file again can renumber its lists, so a list is known by the paragraphs that it keeps."""

    def __init__(self, old: Package, new: Package) -> None:
        self._package = new
        are_same = _definitions(old) == _definitions(new)
        self._old, self._new = (
            Numbering(package.first("numbering"), Styles(None if are_same else package.first("styles")))
            for package in (old, new)
        )
        self.pinned = set() if are_same else set(self._pin(old))
        self._partners: dict[str, Counter[str]] = defaultdict(Counter)
        self._ids: dict[str, str] = {}
        self._families: dict[str, str] = {}
        self._owners: dict[str, str] = {}  # the earlier family that each of the new file's stands for

    def note(self, old: Node, new: Node) -> None:
        """These are one paragraph in the two versions."""
        before, after = (value(child(child(side, P_PR), W + "numPr"), "numId") for side in (old, new))
        if before and after:
            self._partners[before][after] += 1

    def settle(self) -> None:
        """A list that kept its id has the first claim to it, since untouched paragraphs go on using that."""
        kept = [name for name, partners in self._partners.items() if name in partners]
        for name in (*kept, *self._partners):
            self.translate(name)

    def translate(self, name: str) -> str:
        if name in self._old.schemes and name not in self._ids:
            scheme = self._old.schemes[name]
            partners = self._partners[name]
            tried = [name] if name in partners else [*(partner for partner, _ in partners.most_common(1)), name]
            self._ids[name] = next((item for item in tried if self._claims(scheme, item)), "") or self._copy(name)
        return self._ids.get(name, "0")

    def _claims(self, scheme: Scheme, name: str) -> bool:
        """Two lists that counted apart must not become one."""
        other = self._new.schemes.get(name)
        if other is None or other[1:] != scheme[1:]:
            return False
        return self._owners.setdefault(other.family, scheme.family) == scheme.family

    def _pin(self, old: Package) -> Iterator[Node]:
        """Paragraphs whose own properties would give another number under the new file's styles and lists."""
        for paragraph in [node for name in old.stories() for node in old.xml(name).iter(P)]:
            before, after = (_meaning(side, child(paragraph, P_PR)) for side in (self._old, self._new))
            if before != after:
                set_place(properties_of(paragraph, P_PR), self._old.place(child(paragraph, P_PR)))
                yield paragraph

    def _copy(self, name: str) -> str:
        root, family = self._package.xml(only_part(self._package, "numbering")), self._old.schemes[name].family
        if family not in self._families and family in self._old.families:
            definition = _added(root, self._old.families[family], _FAMILY, root.findall(W + "num")[:1])
            self._families[family] = definition.get(_FAMILY)
        made = _added(root, self._old.lists[name], _LIST, root.findall(W + "numIdMacAtCleanup"))
        for link in made.iterchildren(_FAMILY):
            link.set(VAL, self._families.get(family, family))
        return str(made.get(_LIST))


def _definitions(package: Package) -> list[bytes]:
    return [package.files[name] for kind in ("styles", "numbering") for name in package.named(kind)]


def _meaning(numbering: Numbering, properties: Node | None) -> object:
    place = numbering.place(properties)
    return place and (place[1], numbering.schemes[place[0]][1:])


def _added(root: Node, original: Node, id_name: str, following: list[Node]) -> Node:
    node = copy.deepcopy(original)
    node.attrib.clear()
    node.set(id_name, next_id(root.iterchildren(node.tag), id_name))
    for tie in list(node.iter(*_TIES)):
        remove(tie)
    place: Callable[[Node], None] = following[0].addprevious if following else root.append
    place(node)
    return node
