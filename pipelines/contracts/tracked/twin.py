"""Retypes a Word file so that it says what a PDF or text file says. The two can then be merged like any Word pair."""

from collections.abc import Iterator

from pipelines.contracts.redline.align import align
from pipelines.contracts.redline.changes import Edit, quoted
from pipelines.contracts.redline.levelling import as_printed
from pipelines.contracts.tracked.recounting import recount
from pipelines.contracts.tracked.typist import Typist
from pipelines.documents.docx.markup import ID, NOTE_REFERENCES, W, plain_words, remove
from pipelines.documents.docx.package import Package
from pipelines.documents.docx.reader import read_package
from pipelines.documents.model import OBJECT, PAGE_NUMBER, Document

_ROUNDS = 6


def retype(package: Package, other: Document, recounts: bool = True) -> bool:
    """Whether the package now reads as `other` does. Unless it `recounts`, automatic numbers run on as they will.

    Each round takes up what the one before left: first the words, then the numbers.
    """
    for rounds_left in range(_ROUNDS, -1, -1):
        document, lines = read_package(package)
        if not document.blocks:
            return False
        typist = Typist(document, lines, other)
        edits = list(_differences(document, other))
        wording = [edit for edit in edits if not typist.is_automatic(edit)]
        if (is_done := not (edits if recounts else wording)) or not rounds_left:
            break
        if not wording:
            recount(package, *typist.numbers(edits))
        elif rounds_left == _ROUNDS or not typist.type_numbers(wording):
            for edit in wording:
                typist.apply(edit)
            typist.finish()
            _drop_empty_notes(package)
    return is_done


def _differences(document: Document, other: Document) -> Iterator[Edit]:
    """Without what only a Word file has, or what printing changes."""
    unseen = ("comment", "header", "footer") if other.is_paged else ("comment",)
    for edit in align(document, other, with_formats=False).edits:
        block = document.blocks[document.block_at(edit.old_at if edit.old is None else edit.old.start)]
        before, after = (
            quoted(*side).replace(OBJECT, "") for side in ((edit.old, document.text), (edit.new, other.text))
        )
        if block.part in ("header", "footer") and not after:
            before = before.replace(PAGE_NUMBER, "")
        is_printing = edit.type != "move" and as_printed(before, block).split() == after.split()
        if not (edit.old and block.part in unseen) and not is_printing:
            yield edit


def _drop_empty_notes(package: Package) -> None:
    cited = {(NOTE_REFERENCES[node.tag], node.get(ID)) for node in package.body.iter(*NOTE_REFERENCES)}
    for kind in NOTE_REFERENCES.values():
        notes = package.first(f"{kind}s")
        for note in [] if notes is None else list(notes):
            if (kind, note.get(ID)) not in cited and not note.get(W + "type") and not plain_words(note).strip():
                remove(note)
