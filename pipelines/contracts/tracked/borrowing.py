"""Copies deleted content into the file that is being written, with the pictures, styles and comments that it needs."""

import copy
import itertools

from pipelines.contracts.tracked.lists import Lists
from pipelines.contracts.tracked.marks import Marks
from pipelines.contracts.tracked.parts import add_file, add_link, content_type, only_part
from pipelines.documents.docx.markup import (
    BOX,
    CELL,
    COMMENT_MARKS,
    ID,
    RUN,
    VAL,
    Node,
    P,
    R,
    W,
    add,
    plain_words,
    remove,
    tags,
)
from pipelines.documents.docx.package import Link, Package, links_name
from pipelines.documents.docx.styles import Styles

_STYLE_USES = tags("pStyle rStyle tblStyle basedOn link next")
_BOOKMARKS = tags("bookmarkStart bookmarkEnd")
_FIRST_DRAWING_ID = 2_100_000_000


class Borrower:
    def __init__(self, old: Package, new: Package, marks: Marks) -> None:
        self._old, self._new, self._marks = old, new, marks
        self.lists = Lists(old, new)
        self.parts: dict[str, str] = {}  # the new name of each of the earlier file's parts
        self._old_styles, self._styles = Styles(old.first("styles")).by_id, set(Styles(new.first("styles")).by_id)
        self._numbered: list[Node] = []
        self._drawings = itertools.count(_FIRST_DRAWING_ID)
        self._comments = self._lost_comments()
        self._anchored: set[str] = set()
        names = {node.get(W + "name") for node in new.body.iter(_BOOKMARKS[0])}
        lost = (node for node in old.body.iter(_BOOKMARKS[0]) if node.get(W + "name") not in (*names, "_GoBack"))
        self._bookmarks = {node.get(ID): marks.new_id() for node in lost}

    def borrow(self, node: Node, old_part: str, new_part: str, is_hollow: bool = False) -> Node:
        """A hollow copy has empty cells and text boxes, for the caller to fill with deletions."""
        made = copy.deepcopy(node)
        for holder in list(made.iter(CELL, BOX)) if is_hollow else []:
            holder[:] = holder.findall(W + "tcPr")
        for item in made.iter():
            for name in list(item.attrib):
                if name.startswith(R) or name.endswith("}relid"):
                    item.set(name, self._link(item.get(name), old_part, new_part))
                elif name.endswith(("}paraId", "}textId")):
                    del item.attrib[name]
            if item.tag in _STYLE_USES:
                self._style(item.get(VAL))
            elif item.tag == W + "numId":
                self._numbered.append(item)
            elif item.tag.endswith("}docPr"):
                item.set("id", str(next(self._drawings)))
        return made

    def marker(self, node: Node) -> Node | None:
        """A copy of a comment's or bookmark's mark, if only the earlier version has it."""
        ids = self._comments if node.tag in COMMENT_MARKS else self._bookmarks if node.tag in _BOOKMARKS else {}
        if node.get(ID) not in ids:
            return None
        if node.tag == COMMENT_MARKS[2]:
            self._anchored.add(node.get(ID))
        return node.makeelement(node.tag, {**node.attrib, ID: ids[node.get(ID)]})

    def finish(self) -> None:
        for part in self._old.named("comments")[:1]:
            for comment in (node for node in self._old.xml(part) if node.get(ID) in self._comments):
                target = only_part(self._new, "comments")
                self._new.xml(target).append(made := self.borrow(comment, part, target))
                made.set(ID, self._comments[comment.get(ID)])
                if comment.get(ID) not in self._anchored:
                    add(add(next(self._new.body.iter(P)), RUN), COMMENT_MARKS[2], {ID: made.get(ID)})
        self.lists.settle()
        for node in self._numbered:
            node.set(VAL, self.lists.translate(node.get(VAL)))
        ends = [{node.get(ID) for node in self._new.body.iter(tag)} for tag in _BOOKMARKS]
        halves = (ends[0] ^ ends[1]) & set(self._bookmarks.values())
        for node in [node for node in self._new.body.iter(*_BOOKMARKS) if node.get(ID) in halves]:
            remove(node)

    def _lost_comments(self) -> dict[str, str]:
        old, new = (
            [] if root is None else list(root) for root in (self._old.first("comments"), self._new.first("comments"))
        )
        kept = {(node.get(W + "author"), plain_words(node)) for node in new}
        return {
            node.get(ID): self._marks.new_id()
            for node in old
            if (node.get(W + "author"), plain_words(node)) not in kept
        }

    def _link(self, name: str, old_part: str, new_part: str) -> str:
        link = self._old.links(old_part).get(name)
        return add_link(self._new, new_part, self._target(link)) if link else ""

    def _target(self, link: Link) -> Link:
        if link.is_external or link.target not in self._old.files:
            return link
        if link.target not in self.parts:
            data, kind = self._old.files[link.target], content_type(self._old, link.target)
            name = self.parts[link.target] = add_file(self._new, link.target, data, kind)
            if links_name(link.target) in self._old.files:  # a chart has parts of its own, and names them by id
                self._new.files[links_name(name)] = self._old.files[links_name(link.target)]
                inner = self._old.links(link.target)
                for item in self._new.xml(links_name(name)):
                    own = self._target(inner[item.get("Id")])
                    item.set("Target", own.target if own.is_external else f"/{own.target}")
        return link._replace(target=self.parts[link.target])

    def _style(self, name: str) -> None:
        if name in self._old_styles and name not in self._styles:
            self._styles.add(name)
            part = only_part(self._new, "styles")
            style = self.borrow(self._old_styles[name], part, part)
            style.attrib.pop(W + "default", None)
            self._new.xml(part).append(style)
