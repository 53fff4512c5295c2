"""A .docx file: its parts, and the relationships between them."""

import hashlib
import posixpath
import re
import zipfile
from collections.abc import Sequence
from typing import NamedTuple

from lxml import etree

from pipelines.documents.docx.markup import Node, R, W
from pipelines.documents.zips import parts_of
from pipelines.errors import InputError

_NOT_WORD = "it is damaged, or is not a Word file. Open it and save it again as .docx."


class Link(NamedTuple):
    kind: str  # the relationship's type
    target: str  # a part's name, or an address outside the file
    is_external: bool


class Package:
    """Parts are parsed on first need. Edits to them stay in memory."""

    def __init__(self, data: bytes) -> None:
        try:
            self.files = parts_of(data)
        except zipfile.BadZipFile as error:
            raise InputError(_NOT_WORD) from error
        self.parsed: dict[str, Node] = {}
        mains = (link.target for link in self.links("").values() if link.kind.endswith("/officeDocument"))
        self.main = next(mains, "word/document.xml")
        if self.main not in self.files:
            raise InputError(_NOT_WORD)
        if self.xml(self.main).tag != W + "document" or (body := self.xml(self.main).find(W + "body")) is None:
            raise InputError("it is not an ordinary Word document. In Word, save it as “Word Document (.docx)”.")
        self.body: Node = body

    def xml(self, name: str) -> Node:
        if name not in self.parsed:
            parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
            try:
                self.parsed[name] = etree.fromstring(self.files[name], parser)
            except etree.XMLSyntaxError as error:
                raise InputError(_NOT_WORD) from error
        return self.parsed[name]

    def links(self, name: str) -> dict[str, Link]:
        found = {}
        for item in self.xml(links_name(name)) if links_name(name) in self.files else []:
            target, is_external = item.get("Target", ""), item.get("TargetMode") == "External"
            if not is_external:
                target = posixpath.normpath(posixpath.join("/", posixpath.dirname(name), target)).lstrip("/")
            found[item.get("Id")] = Link(item.get("Type", ""), target, is_external)
        return found

    def named(self, kind: str) -> list[str]:
        """The parts of one kind, such as "header" or "styles". Those that nothing links to come last."""
        linked = [link.target for link in self.links(self.main).values() if link.kind.endswith(f"/{kind}")]
        usual = [name for name in self.files if re.fullmatch(rf"word/{kind}\d*\.xml", name)]
        return [name for name in dict.fromkeys([*linked, *usual]) if name in self.files]

    def first(self, kind: str) -> Node | None:
        return next(map(self.xml, self.named(kind)), None)

    def stories(self) -> list[str]:
        """The parts that hold the document's own text."""
        return [
            self.main,
            *(name for kind in ("header", "footer", "footnotes", "endnotes") for name in self.named(kind)),
        ]

    def margins(self) -> list[dict[tuple[str, str], str]]:
        """For each section, the part that is its ("header", "first"), its ("footer", "default") and so on."""
        links = self.links(self.main)
        return [
            {
                (kind, item.get(W + "type", "default")): links[item.get(R + "id")].target
                for kind in ("header", "footer")
                for item in section.iterchildren(f"{W}{kind}Reference")
                if item.get(R + "id") in links and links[item.get(R + "id")].target in self.files
            }
            for section in self.body.iter(W + "sectPr")
        ]

    def digest(self, part: str, node: Node, without: Sequence[Node] = ()) -> str:
        """Of all that a drawing or object takes from other parts. Empty if it takes nothing."""
        skipped = {child for other in without for child in other.iter()}
        own = (child for child in node.iter() if child not in skipped)
        ids = [item for child in own for name, item in child.items() if name.startswith(R)]
        links = self.links(part) if ids else {}
        waiting, seen, digests = [links[item] for item in ids if item in links], set[str](), set[bytes]()
        while waiting:
            link = waiting.pop()
            if link.target not in seen and not link.kind.endswith("/hyperlink"):
                seen.add(link.target)
                digests.add(hashlib.sha256(self.files.get(link.target, link.target.encode())).digest())
                waiting += self.links(link.target).values()
        return hashlib.sha256(b"".join(sorted(digests))).hexdigest()[:16] if digests else ""


def links_name(part: str) -> str:
    return posixpath.join(posixpath.dirname(part), "_rels", posixpath.basename(part) + ".rels")
