"""Turns the gaps between matched words into edits of the size that a lawyer would discuss."""

import bisect
import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipelines.contracts.diff.matching import Matching, Move
from pipelines.contracts.diff.tokens import Gap, Run, gaps, part
from pipelines.contracts.redline.changes import ChangeType, Edit, Span, quoted
from pipelines.contracts.redline.version import Version
from pipelines.documents.model import OBJECT, Block

_SHORT = 6  # words: a heading or a label, whose replacement is one edit


class Found(NamedTuple):
    """An edit, and where it lies in words."""

    place: Gap
    edit: Edit


class Editor:
    def __init__(self, old: Version, new: Version) -> None:
        self._old, self._new = old, new
        self._frames = sorted(old.frames)
        self._trusts_spaces = not (old.document.is_paged or new.document.is_paged)

    def edits(self, matching: Matching) -> list[Found]:
        whole = Gap.whole(self._old.text.words, self._new.text.words)
        between = [gap for gap in gaps(matching.runs, whole) if any(gap)]
        found = [*self._renumbered(matching.runs), *(self._move(move, between) for move in matching.moves)]
        old_moved, new_moved = (sorted((move.place[side] for move in matching.moves), key=min) for side in (0, 1))
        for gap in between:
            dropped, added = _without(gap.old, old_moved), _without(gap.new, new_moved)
            if (dropped, added) == ([gap.old], [gap.new]):
                found += self._split(gap)
            else:
                found += (item for some in dropped for item in self._split(Gap(some, gap.new[:0])))
                found += (item for some in added for item in self._split(Gap(_end(gap.old), some)))
        found.sort(key=lambda item: (item.place.new.start, item.place.new.stop, item.place.old.start))
        for before, after in itertools.pairwise(item.edit for item in found if item.edit.new):
            after.old_at = max(before.old_at, after.old_at)  # two may hold to either end of one space
        return found

    def _move(self, move: Move, between: Sequence[Gap]) -> Found:
        old, new = move.place
        source = between[bisect.bisect_right(between, old.start, key=lambda gap: gap.old.stop)]
        target = between[bisect.bisect_right(between, new.start, key=lambda gap: gap.new.stop)]
        inner = [
            *self._renumbered(move.runs),
            *(item for gap in gaps(move.runs, move.place) for item in self._split(gap)),
        ]
        edit = Edit(
            type="move",
            old=self._old.span(old),
            new=self._new.span(new),
            old_at=self._old.between(target.old.stop, new.start not in self._new.text.edges),
            new_at=self._new.between(source.new.start, old.start not in self._old.text.edges),
            edits=sorted((item.edit for item in inner), key=lambda edit: (edit.new_at, edit.old_at)),
        )
        return Found(move.place, edit)

    def _renumbered(self, runs: Sequence[Run]) -> Iterator[Found]:
        for run in runs:
            first, last = (bisect.bisect_left(self._frames, edge) for edge in (run.old, run.old + run.size))
            for word in self._frames[first:last]:
                other = word - run.old + run.new
                (a, b), (c, d) = self._old.frames[word], self._new.frames[other]
                if _unspaced(self._old.document.text[a:b]) != _unspaced(self._new.document.text[c:d]):
                    edit = Edit(type="renumber", old=Span(start=a, end=b), new=Span(start=c, end=d), old_at=a, new_at=c)
                    yield Found(Gap(range(word, word + 1), range(other, other + 1)), edit)

    def _split(self, gap: Gap) -> Iterator[Found]:
        """The end of one clause, whole clauses and the start of the next are separate edits."""
        if self._is_nothing(gap):
            return
        dropped, added = self._old.text.cut(gap.old), self._new.text.cut(gap.new)
        if len(dropped) <= 1 and len(added) <= 1:
            yield self._edit(gap)
            return
        old, new = _whole_blocks(self._old, gap.old), _whole_blocks(self._new, gap.new)
        head = Gap(range(gap.old.start, old.start), range(gap.new.start, new.start))
        tail = Gap(range(old.stop, gap.old.stop), range(new.stop, gap.new.stop))
        for some in (head, *self._clauses(Gap(old, new)), tail):
            if not self._is_nothing(some):
                yield self._edit(some)

    def _clauses(self, gap: Gap) -> list[Gap]:
        dropped, added = self._old.text.cut(gap.old), self._new.text.cut(gap.new)
        if len(dropped) == len(added) and all(
            _is_slot(self._old, old) and _is_slot(self._new, new) for old, new in zip(dropped, added, strict=True)
        ):
            return list(map(Gap, dropped, added))
        return [
            *(Gap(some, gap.new[:0]) for some in _grouped(self._old, dropped)),
            *(Gap(_end(gap.old), some) for some in _grouped(self._new, added)),
        ]

    def _is_nothing(self, gap: Gap) -> bool:
        """The same characters, cut into words differently by a reader and not by an author."""
        if not all(gap):
            return not any(gap)
        if self._trusts_spaces and not (self._old.frames.keys() & gap.old or self._new.frames.keys() & gap.new):
            return False
        old, new = (
            quoted(version.span(some), version.document.text)
            for version, some in zip((self._old, self._new), gap, strict=True)
        )
        return _unspaced(old) == _unspaced(new) and OBJECT not in old

    def _edit(self, gap: Gap) -> Found:
        old, new = self._old.span(gap.old), self._new.span(gap.new)
        kind: ChangeType = "replace" if old and new else "delete" if old else "insert"
        if all(word in self._old.frames for word in gap.old) and all(word in self._new.frames for word in gap.new):
            kind = "renumber"
        edit = Edit(
            type=kind,
            old=old,
            new=new,
            old_at=old.start if old else self._old.between(gap.old.start, gap.new.start not in self._new.text.edges),
            new_at=new.start if new else self._new.between(gap.new.start, gap.old.start not in self._old.text.edges),
        )
        return Found(gap, edit)


def _whole_blocks(version: Version, words: range) -> range:
    pieces, edges = version.text.cut(words), version.text.edges
    start = pieces[0].stop if pieces and words.start not in edges else words.start
    return range(start, max(start, pieces[-1].start) if pieces and words.stop not in edges else words.stop)


def _is_slot(version: Version, words: range) -> bool:
    return bool(version.block(words.start).cell) or version.text.codes.weight(part(version.text.words, words)) < _SHORT


def _grouped(version: Version, pieces: list[range]) -> list[range]:
    """A clause with its sub-clauses is one edit, and so is a table's row."""
    groups: list[range] = []
    for piece in pieces:
        if groups and _belongs(version.block(piece.start), version.block(groups[-1].start)):
            groups[-1] = range(groups[-1].start, piece.stop)
        else:
            groups.append(piece)
    return groups


def _belongs(block: Block, first: Block) -> bool:
    if (block.part, block.name) != (first.part, first.name):
        return False
    if block.cell or first.cell:
        return bool(block.cell and first.cell and block.cell[:2] == first.cell[:2])
    if block.clause != first.clause:
        return bool(first.label) and block.level > first.level
    return not block.is_heading


def _without(words: range, holes: Sequence[range]) -> list[range]:
    first, last = (bisect.bisect_left(holes, edge, key=lambda hole: hole.start) for edge in (words.start, words.stop))
    edges = [words.start, *(edge for hole in holes[first:last] for edge in (hole.start, hole.stop)), words.stop]
    return list(map(range, edges[::2], edges[1::2]))


def _end(words: range) -> range:
    return range(words.stop, words.stop)


def _unspaced(text: str) -> str:
    return "".join(text.split())
