"""Accepts or rejects every change in a Word file. It shares no code with the product, so that it can check it."""

import io
import itertools
import posixpath
import zipfile
from collections.abc import Iterator

from lxml import etree

from tests.documents.making import W as NAMESPACE

W = f"{{{NAMESPACE}}}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
CHANGES = ("ins", "del", "moveFrom", "moveTo", "rPrChange", "pPrChange")


class Review:
    """Gives a file as nested lists: a paragraph is its alignment and its stretches, each with its look."""

    def __init__(self, data: bytes, accepts: bool = True) -> None:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            self.files = {name: archive.read(name) for name in archive.namelist()}
        self.parts = {name: etree.fromstring(xml) for name, xml in self.files.items() if "/media/" not in name}
        self._accepts, self._gone = accepts, ("del", "moveFrom") if accepts else ("ins", "moveTo")
        self._part = ""

    def content(self) -> list:
        stories = sorted(name for name in self.parts if name.startswith(("word/header", "word/footer")))
        margins = [self._story(name, self.parts[name]) for name in stories]
        body = self._story("word/document.xml", self.parts["word/document.xml"][0])
        return [body, *(story for story in margins if story)]

    def all(self, *names: str) -> list:
        return [node for root in self.parts.values() for node in root.iter(*(W + name for name in names))]

    def marked(self, *names: str) -> list[str]:
        """The words inside each mark of these kinds."""
        return [words for node in self.all(*names) if (words := "".join(node.itertext()).strip())]

    def faults(self) -> Iterator[str]:
        """What would make Word offer a repair."""
        ids = [node.get(W + "id") for node in self.all(*CHANGES)]
        if len(ids) != len(set(ids)):
            yield "two changes have one id"
        for holder in self.all("tc", "txbxContent", "hdr", "footnote"):
            if [node.tag for node in holder if node.tag in (W + "p", W + "tbl", W + "sdt")][-1:] in ([], [W + "tbl"]):
                yield f"{holder.tag} does not end in a paragraph"
        for text in self.all("t", "delText", "instrText", "delInstrText"):
            if (text.getparent().getparent().tag == W + "del") != ("}del" in text.tag):
                yield f"{text.tag} is in the wrong place"
        for node in self.all("r"):
            if next(node.iterancestors(W + "p"), None) is None:
                yield "a run is outside any paragraph"
        for kind in ("bookmark", "commentRange", "moveFromRange", "moveToRange"):
            starts, ends = (sorted(node.get(W + "id") for node in self.all(kind + end)) for end in ("Start", "End"))
            if starts != ends or len(starts) != len(set(starts)):
                yield f"the ends of a {kind} do not pair"

    def _story(self, part: str, root) -> list:
        outer, self._part = self._part, part
        blocks = self._blocks(root)
        self._part = outer
        return blocks

    def _blocks(self, parent) -> list:
        blocks, line = [], []
        for node in _children(parent):
            if node.tag == W + "p":
                line += self._inline(node, "")
                if not self._is_gone(node.find(f"{W}pPr/{W}rPr")):
                    blocks += [(self._look(node.find(W + "pPr"), "jc"), _stretches(line))] if line else []
                    line = []
            elif node.tag == W + "tbl":
                rows = [row for row in node.iterchildren(W + "tr") if not self._is_gone(row.find(W + "trPr"))]
                blocks += [[[self._blocks(cell) for cell in row.iterchildren(W + "tc")] for row in rows]] * bool(rows)
        return blocks + [("no paragraph mark", _stretches(line))] * bool(line)

    def _inline(self, parent, target: str) -> Iterator[tuple[str, str]]:
        for node in _children(parent):
            name = etree.QName(node).localname
            if name == "r":
                look = self._look(node.find(W + "rPr"), "b")  # a space beside a link may fall inside or outside it
                yield from ((look + target * (sign != " "), sign) for piece in node for sign in self._piece(piece))
            elif name == "oMath":
                yield "", "".join(f"<{etree.QName(item).localname}>{item.text or ''}" for item in node.iter())
            elif name not in (*self._gone, "pPr"):
                yield from self._inline(node, self._target(node.get(R + "id")) if name == "hyperlink" else target)

    def _piece(self, node) -> str:
        name = etree.QName(node).localname
        if name in ("t", "delText", "instrText", "delInstrText"):
            return node.text or ""
        if name in ("footnoteReference", "endnoteReference"):
            part = f"word/{name.removesuffix('Reference')}s.xml"
            (note,) = (note for note in self.parts[part] if note.get(W + "id") == node.get(W + "id"))
            return str(self._story(part, note))
        if name == "drawing":
            return str([self._target(blip.get(R + "embed")) for blip in node.iter("{*}blip")])
        if name == "pict":
            return str([self._blocks(box) for box in node.findall(f"*/*/{W}txbxContent")])
        return f"<{name} {node.get(W + 'fldCharType', '')}>" if name in ("fldChar", "tab", "br") else ""

    def _target(self, name: str) -> str:
        links = self.parts[f"word/_rels/{posixpath.basename(self._part)}.rels"]
        (link,) = (link for link in links if link.get("Id") == name)
        return link.get("Target") if link.get("TargetMode") else self.files[f"word/{link.get('Target')}"].decode()

    def _look(self, properties, name: str) -> str:
        if properties is None:
            return ""
        earlier = properties.find(f"{properties.tag}Change/{properties.tag}")
        found = (properties if self._accepts or earlier is None else earlier).find(W + name)
        return "" if found is None else found.get(W + "val", name)

    def _is_gone(self, properties) -> bool:
        return properties is not None and any(properties.find(W + name) is not None for name in self._gone)


def _children(parent) -> Iterator:
    for node in parent:
        yield from _children(node.find(W + "sdtContent")) if node.tag == W + "sdt" else [node]


def _stretches(line: list[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(look, "".join(text for _, text in some)) for look, some in itertools.groupby(line, lambda item: item[0])]
