"""Finds the edits that were made with Track Changes off.

Undoing the new file's own tracked changes should give the earlier version. Whatever still differs was not tracked.
"""

import bisect
from collections import defaultdict
from collections.abc import Sequence

from pipelines.contracts.redline.align import align
from pipelines.contracts.redline.changes import Edit, quoted
from pipelines.documents.docx.revisions import Rejects
from pipelines.documents.model import Document, Revision

_TELLING = 12  # characters: the same words by another name are the same revision, as after removing personal data


def made_since(old: Document) -> Rejects:
    """Tracked changes that the earlier version already had are part of it."""
    earlier: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for revision in old.revisions:
        earlier[revision[:3]].append(revision.text)
    texts = {(revision.kind, revision.text) for revision in old.revisions if len(revision.text) >= _TELLING}

    def is_new(revision: Revision) -> bool:
        words, own = revision.text, earlier.get(revision[:3], [])
        if revision.date or len(words) >= _TELLING:
            is_known = bool(own) and words in "".join(own)
        else:  # all revisions look alike, and a few letters occur anywhere
            is_known = any(text.startswith(words) or text.endswith(words) for text in own)
        return not is_known and (revision.kind, words) not in texts

    return is_new


def untracked_edits(old: Document, undone: Document) -> list[Edit]:
    """Comments cannot be tracked, and automatic numbers follow from the rest."""
    return [
        edit
        for edit in align(old, undone, with_formats=False).edits
        if edit.type != "renumber" and not is_comment(edit, old, undone)
    ]


def is_comment(edit: Edit, old: Document, new: Document) -> bool:
    sides = ((document, span) for document, span in ((old, edit.old), (new, edit.new)) if span)
    return all(document.blocks[document.block_at(span.start)].part == "comment" for document, span in sides)


def attribute(edits: Sequence[Edit], hidden: Sequence[Edit], texts: Sequence[str]) -> tuple[set[int], list[Edit]]:
    """The edits that hold an untracked one, and the untracked ones that a tracked change has since reversed.

    Both lists lie in the earlier version's offsets. `texts` are the new version and the undone one.
    """
    reaches = sorted(
        (start, end, index)
        for index, edit in enumerate(edits)
        if edit.type not in ("renumber", "format")
        for start, end in _reaches(edit)
    )
    marked, reversed_since = set[int](), []
    for edit in hidden:
        touching = {index for start, end in _reaches(edit) for index in _touching(reaches, start, end)}
        if not edit.old:  # several clauses may be added at one place
            words = quoted(edit.new, texts[1])
            holding = {index for index in touching if _overlap(words, quoted(edits[index].new, texts[0]))}
            touching = holding or touching
        elif overlapping := {index for index in touching if _shares(edits[index], edit)}:
            touching = overlapping
        marked |= touching
        reversed_since += [] if touching else [edit]
    return marked, reversed_since


def _reaches(edit: Edit) -> list[tuple[int, int]]:
    own = [(edit.old.start, edit.old.end)] if edit.old else []
    return own if edit.type in ("replace", "delete") else [*own, (edit.old_at, edit.old_at)]


def _touching(reaches: Sequence[tuple[int, int, int]], start: int, end: int) -> list[int]:
    """A space may lie between the two."""
    found = []
    for at in reversed(range(bisect.bisect_right(reaches, end + 1, key=lambda reach: reach[0]))):
        if reaches[at][1] < start - 1:
            break
        found.append(reaches[at][2])
    return found


def _shares(one: Edit, other: Edit) -> bool:
    return bool(one.old and other.old and one.old.start < other.old.end and other.old.start < one.old.end)


def _overlap(one: str, other: str) -> bool:
    """Their numbers may differ, so the ends are compared."""
    return bool(one and other) and (one[-30:] in other or other[-30:] in one)
