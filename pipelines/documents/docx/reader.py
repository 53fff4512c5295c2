"""A Word contract as Word shows it, with its tracked changes accepted."""

from collections.abc import Iterator
from typing import Literal

from pipelines.documents.docx.line import Line
from pipelines.documents.docx.markup import ID, W, is_on
from pipelines.documents.docx.package import Package
from pipelines.documents.docx.revisions import Rejects, settle
from pipelines.documents.docx.story import Reading, Story
from pipelines.documents.docx.styles import HIDDEN, STRUCK
from pipelines.documents.flow.paragraphs import Paragraph, assemble
from pipelines.documents.flow.places import UNSHOWN, place_name
from pipelines.documents.model import STRUCK_THROUGH, Block, Document, Revision

_LOOK_NOTES = {
    HIDDEN: "Some words are hidden. They were read as if they were shown: check them.",
    STRUCK: STRUCK_THROUGH,
}


def read_word_flow(data: bytes, rejects: Rejects = lambda revision: False) -> Document:
    """`rejects` picks the tracked changes to undo."""
    package = Package(data)
    revisions = settle(package, rejects)
    return read_package(package)[0].model_copy(update={"revisions": revisions})


def all_revisions(data: bytes) -> list[Revision]:
    """Those that `rejects` would be asked about: also the ones in a drawing's copy for older programs."""
    asked: list[Revision] = []

    def note(revision: Revision) -> bool:
        asked.append(revision)
        return False

    settle(Package(data), note)
    return asked


def read_package(package: Package) -> tuple[Document, list[Line]]:
    """With the XML that each block came from. The package must hold no tracked changes."""
    reading = Reading(package)
    paragraphs = [
        *_margins(reading, "header"),
        *Story(reading, package.main).paragraphs(package.body, Block()),
        *_notes(reading, "footnote"),
        *_notes(reading, "endnote"),
        *_margins(reading, "footer"),
        *_comments(reading),
    ]
    document = assemble(paragraphs, reading.unread, reading.aside)
    document.unread += dict.fromkeys(_unread(document))
    document.format = "word"
    return document, reading.lines


def _margins(reading: Reading, kind: Literal["header", "footer"]) -> Iterator[Paragraph]:
    """Each once, however many sections repeat it."""
    package, seen = reading.package, set[tuple[object, ...]]()
    shown = list(_shown(package, kind))
    for name in dict.fromkeys([*shown, *package.named(kind)]):
        block = Block(part=kind, name=kind.capitalize() if name in shown else f"{UNSHOWN} {kind}")
        paragraphs = list(Story(reading, name).paragraphs(package.xml(name), block))
        if (content := tuple((text, block.objects) for text, block in paragraphs)) not in seen:
            seen.add(content)
            yield from paragraphs
        elif paragraphs:
            del reading.lines[-len(paragraphs) :]


def _shown(package: Package, kind: str) -> Iterator[str]:
    """A file keeps a first or even page's header even while that option is off."""
    settings, parts = package.first("settings"), dict[tuple[str, str], str]()
    has_even = settings is not None and is_on(settings.find(W + "evenAndOddHeaders"))
    for section, own in zip(package.body.iter(W + "sectPr"), package.margins(), strict=True):
        parts |= own
        for pages, is_used in (("first", is_on(section.find(W + "titlePg"))), ("default", True), ("even", has_even)):
            if is_used and (kind, pages) in parts:
                yield parts[kind, pages]


def _notes(reading: Reading, kind: Literal["footnote", "endnote"]) -> Iterator[Paragraph]:
    for part in reading.package.named(f"{kind}s")[:1]:
        story, notes = Story(reading, part), {note.get(ID): note for note in reading.package.xml(part)}
        cited = [note for sort, note in reading.notes if sort == kind and note in notes]
        for note in dict.fromkeys([*cited, *notes]):
            story.own_number = reading.notes.get((kind, note), "")
            name = f"{kind.capitalize()} {story.own_number}".strip()
            yield from story.paragraphs(notes[note], Block(part=kind, name=name))


def _comments(reading: Reading) -> Iterator[Paragraph]:
    order = {node.get(ID): at for at, node in enumerate(reading.package.body.iter(W + "commentReference"))}
    for part in reading.package.named("comments")[:1]:
        story = Story(reading, part)
        for comment in sorted(reading.package.xml(part), key=lambda node: order.get(node.get(ID), len(order))):
            name = f"Comment by {author}" if (author := comment.get(W + "author")) else "Comment"
            yield from story.paragraphs(comment, Block(part="comment", name=name))


def _unread(document: Document) -> Iterator[str]:
    for block in document.blocks:
        for thing in block.objects:
            kind = thing.value.partition(":")[0]
            article = "An" if kind[0] in "aeiou" else "A"
            yield f"{article} {kind} was not read ({place_name(block)}). Look at it yourself."
        for start, end, look in block.styles:
            for words, note in _LOOK_NOTES.items():
                if words in look and document.text[block.start + start : block.start + end].strip():
                    yield note
