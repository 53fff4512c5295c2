"""Adds parts and relationships to the file that is being written, and saves it."""

import io
import itertools
import posixpath
import zipfile
from collections.abc import Iterable

from lxml import etree

from pipelines.documents.docx.markup import Node, R, W, add
from pipelines.documents.docx.package import Link, Package, links_name

_TYPES_PART = "[Content_Types].xml"
_TYPES = "{http://schemas.openxmlformats.org/package/2006/content-types}"
_LINKS = "{http://schemas.openxmlformats.org/package/2006/relationships}"
_WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"
_ROOTS = {"header": "hdr", "footer": "ftr"}


def next_id(nodes: Iterable[Node], name: str) -> str:
    """One above the highest number in this attribute."""
    return str(1 + max((int(text) for node in nodes if (text := node.get(name, "")).isdecimal()), default=0))


def add_link(package: Package, part: str, link: Link) -> str:
    """Returns the relationship's id."""
    links = package.links(part)
    if found := next((name for name, item in links.items() if item == link), None):
        return found
    name = next(name for count in itertools.count(len(links) + 1) if (name := f"rId{count}") not in links)
    target = link.target if link.is_external else posixpath.relpath(link.target, posixpath.dirname(part) or ".")
    attributes = {"Id": name, "Type": link.kind, "Target": target} | (
        {"TargetMode": "External"} if link.is_external else {}
    )
    add(_root(package, links_name(part), _LINKS + "Relationships"), _LINKS + "Relationship", attributes)
    return name


def add_file(package: Package, like: str, data: bytes, content_type: str) -> str:
    """Returns its name, which is `like` or a numbered form of it."""
    stem, ending = posixpath.splitext(like)
    taken = {name.lower() for name in package.files}
    names = (f"{stem.rstrip('0123456789')}{count}{ending}" for count in itertools.count(1))
    name = next(name for name in itertools.chain([like], names) if name.lower() not in taken)
    package.files[name] = data
    types = _root(package, _TYPES_PART, _TYPES + "Types")
    add(types, _TYPES + "Override", {"PartName": f"/{name}", "ContentType": content_type})
    return name


def add_part(package: Package, kind: str) -> str:
    """An empty part such as "footnotes" or "header", linked from the document."""
    root = etree.Element(W + _ROOTS.get(kind, kind), nsmap=package.xml(package.main).nsmap)
    name = add_file(package, f"word/{kind}{'1' if kind in _ROOTS else ''}.xml", b"", _WORD_TYPE.format(kind))
    package.parsed[name] = root
    add_link(package, package.main, Link(f"{R[1:-1]}/{kind}", name, False))
    return name


def only_part(package: Package, kind: str) -> str:
    return next(iter(package.named(kind)), "") or add_part(package, kind)


def content_type(package: Package, name: str) -> str:
    types = package.xml(_TYPES_PART) if _TYPES_PART in package.files else []
    own = (item for item in types if item.get("PartName") == f"/{name}")
    usual = (item for item in types if item.get("Extension", "").lower() == name.rpartition(".")[2].lower())
    return next((item.get("ContentType") for item in itertools.chain(own, usual)), "application/octet-stream")


def saved(package: Package) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        for name, data in package.files.items():
            root = package.parsed.get(name)
            archive.writestr(name, data if root is None else etree.tostring(root, encoding="UTF-8", standalone=True))
    return file.getvalue()


def _root(package: Package, name: str, tag: str) -> Node:
    package.files.setdefault(name, '<{1} xmlns="{0}"/>'.format(*tag[1:].split("}")).encode())
    return package.xml(name)
