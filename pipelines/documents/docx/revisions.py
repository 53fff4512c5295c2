"""Accepts or rejects a Word file's tracked changes, in memory."""

from collections.abc import Callable, Iterator

from pipelines.documents.docx.markup import (
    CELL,
    COMMENT_MARKS,
    FALLBACK,
    ID,
    NOTE_REFERENCES,
    P_PR,
    R_PR,
    ROW,
    RUN,
    TABLE,
    TEXT,
    Node,
    P,
    W,
    plain_words,
    remove,
    tags,
    unwrap,
)
from pipelines.documents.docx.package import Package
from pipelines.documents.model import Revision

Rejects = Callable[[Revision], bool]
_INSERTED, _DELETED = tags("ins moveTo cellIns"), tags("del moveFrom cellDel")
_FORMATTED = tags("rPrChange pPrChange sectPrChange tblPrChange tblPrExChange trPrChange tcPrChange")
_LEFTOVERS = (
    *tags("tblGridChange numberingChange cellMerge"),
    *(
        f"{W}{name}Range{end}"
        for name in ("moveFrom", "moveTo", "customXmlIns", "customXmlDel", "customXmlMoveFrom", "customXmlMoveTo")
        for end in ("Start", "End")
    ),
)
# What a record of earlier properties leaves out, so that it stays when they are put back.
_NOT_RECORDED = (*tags("rPr sectPr headerReference footerReference"), *_INSERTED, *_DELETED)
_RESTORED = {W + "delText": TEXT, W + "delInstrText": W + "instrText"}


def settle(package: Package, rejects: Rejects = lambda revision: False) -> list[Revision]:
    """Leaves no tracked change in the package, and returns those that it had."""
    cited, revisions = _cited_notes(package), list[Revision]()
    for name in (*package.stories(), *package.named("comments")):
        root = package.xml(name)
        marks = [(node, _revision(node)) for node in root.iter(*_INSERTED, *_DELETED, *_FORMATTED)]
        revisions += [revision for node, revision in marks if next(node.iterancestors(FALLBACK), None) is None]
        _settle_part(root, [(node, rejects(revision)) for node, revision in marks])
    for kind, note in cited - _cited_notes(package):
        notes = package.first(f"{kind}s")
        for node in [] if notes is None else [node for node in notes if node.get(ID) == note]:
            remove(node)
    return revisions


def _cited_notes(package: Package) -> set[tuple[str, str]]:
    return {(NOTE_REFERENCES[node.tag], node.get(ID)) for node in package.body.iter(*NOTE_REFERENCES)}


def _revision(node: Node) -> Revision:
    author, date = node.get(W + "author", ""), node.get(W + "date", "")
    if node.tag in _FORMATTED:
        return Revision("formatted", author, date, "")
    return Revision("inserted" if node.tag in _INSERTED else "deleted", author, date, plain_words(node))


def _settle_part(root: Node, marks: list[tuple[Node, bool]]) -> None:
    joined: dict[Node, None] = {}
    for node, is_rejected in marks:
        parent = node.getparent()
        if parent is None:
            continue
        if node.tag in _FORMATTED:
            _settle_format(node, is_rejected)
        elif (node.tag in _INSERTED) != is_rejected:
            unwrap(node)
        elif parent.tag == R_PR and parent.getparent().tag == P_PR:
            joined[parent.getparent().getparent()] = None
            remove(node)
        else:
            _take_out(_subject(node))
    for node in list(root.iter(*_LEFTOVERS)):
        remove(node)
    for node in root.iter(*_RESTORED):
        node.tag = _RESTORED[node.tag]
    for table in [table for table in root.iter(TABLE) if marks and next(table.iter(ROW), None) is None]:
        remove(table)
    for paragraph in joined:
        _join_to_next(paragraph)


def _subject(mark: Node) -> Node:
    parent = mark.getparent()
    if parent.tag in tags("trPr tcPr"):
        return parent.getparent()
    return parent if parent.tag == W + "numPr" else mark


def _settle_format(change: Node, is_rejected: bool) -> None:
    properties = change.getparent()
    remove(change)
    if is_rejected:
        for child in [child for child in properties if child.tag not in _NOT_RECORDED]:
            remove(child)
        at = 0 if properties.tag == P_PR else len(properties)
        properties[at:at] = [child for earlier in change for child in earlier if child.tag not in _NOT_RECORDED]


def _take_out(node: Node) -> None:
    """A comment outlives the words that it was about."""
    marks = list(node.iter(*COMMENT_MARKS))
    home = next(_paragraphs_near(node), None) if marks and node.tag in (ROW, CELL) else None
    for mark in marks:
        if mark.tag == W + "commentReference":
            run = mark.makeelement(RUN)
            run.append(mark)
            mark = run
        (node.addprevious if home is None else home.append)(mark)
    remove(node)


def _paragraphs_near(node: Node) -> Iterator[Node]:
    for above in (node, *node.iterancestors()):
        for sibling in (*above.itersiblings(), *above.itersiblings(preceding=True)):
            yield from sibling.iter(P)


def _join_to_next(paragraph: Node) -> None:
    """The paragraph mark that stays carries the format and the number, so a deleted item uses up no number."""
    content = [child for child in paragraph if child.tag != P_PR]
    following = next(paragraph.itersiblings(P, TABLE, W + "sdt"), None)
    if following is not None and following.tag == W + "sdt":
        following = next(following.iter(P, TABLE), None)
    is_empty = all(child.tag in (R_PR, *COMMENT_MARKS) for run in paragraph.iter(RUN) for child in run)
    if following is not None and is_empty:
        following = next(following.iter(P), None)
    if following is not None and following.tag == P:
        at = int(following.find(P_PR) is not None)
        following[at:at] = content
        remove(paragraph)
    elif is_empty and paragraph.getparent() is not None:
        before = next(paragraph.itersiblings(P, TABLE, preceding=True), None)
        if before is not None and before.tag == P:
            before.extend(content)
            remove(paragraph)
        else:
            del paragraph[: int(paragraph.find(P_PR) is not None)]  # a cell must end in a paragraph
