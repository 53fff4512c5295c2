"""Turns the diff of two streams into steps: what stays, goes, comes or moves, as ranges of characters."""

import bisect
import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from pipelines.contracts.diff.matching import Move, match
from pipelines.contracts.diff.tokens import Codes, Gap, Run, Text, gaps, joined
from pipelines.contracts.tracked.stream import THING, Stream
from pipelines.documents.docx.markup import Node

State = Literal["same", "del", "ins", "moveFrom", "moveTo"]  # all but the first are Word's own names


class Step(NamedTuple):
    state: State
    old: range
    new: range
    move: int | None = None  # the move that it is part of


class Words:
    def __init__(self, stream: Stream, text: Text) -> None:
        self.stream, self.text = stream, text

    def place(self, word: int) -> tuple[int, int]:
        block = self.text.block_at(word)
        return self.stream.spans(block)[word - self.text.starts[block]]

    def edge(self, word: int) -> int:
        """Where the white space before this word begins."""
        return self.stream.starts[self.text.block_at(word)] if word in self.text.edges else self.place(word - 1)[1]

    def letters(self, words: range) -> range:
        return range(self.edge(words.start), self.edge(words.stop))

    def word_at(self, offset: int) -> int:
        block = bisect.bisect_right(self.stream.starts, offset) - 1
        return self.text.starts[block] + bisect.bisect_left(self.stream.spans(block), (offset, 0))

    def says(self, letters: range) -> str:
        return self.stream.text[letters.start : letters.stop]


def steps_between(before: Stream, after: Stream, paired: Mapping[Node, str]) -> Iterator[Step]:
    codes = Codes()
    old, new = (Words(stream, Text(codes, stream.encoded(codes, paired))) for stream in (before, after))
    matching = match(old.text, new.text)
    runs = _with_last_marks(_with_whole_fields(matching.runs, old, new), old, new)
    moves = [move for move in matching.moves if _is_plain(move, old, new)]
    moved = [_moved_words(moves, side) for side in (0, 1)]
    whole = Gap.whole(old.text.words, new.text.words)
    for gap, run in itertools.zip_longest(gaps(runs, whole), runs):
        if any(gap):
            yield from _changed(gap, old, new, moved)
        if run:
            yield from _kept(run, old, new)


def _with_whole_fields(runs: list[Run], old: Words, new: Words) -> list[Run]:
    """A field stays or goes as a whole: half of one would not open."""
    if not old.stream.fields and not new.stream.fields:
        return runs
    partners = {run.old + step: run.new + step for run in runs for step in range(run.size)}
    old_fields, new_fields = ([tuple(map(side.word_at, signs)) for signs in side.stream.fields] for side in (old, new))
    while True:
        twins = {signs: tuple(partners.get(word, -1) for word in signs) for signs in old_fields}
        whole = set(new_fields) & set(twins.values())
        gone = {word for signs in old_fields if twins[signs] not in whole for word in range(signs[0], signs[-1] + 1)}
        come = {word for signs in new_fields if signs not in whole for word in range(signs[0], signs[-1] + 1)}
        left = {a: b for a, b in partners.items() if a not in gone and b not in come}
        if len(left) == len(partners):
            return joined(Run(a, b, 1) for a, b in partners.items())
        partners = left


def _with_last_marks(runs: list[Run], old: Words, new: Words) -> list[Run]:
    """Word cannot take away the last paragraph mark of a cell, note or document."""
    if not all(side.stream.blocks and side.stream.blocks[-1].kind == "end" for side in (old, new)):
        return runs
    last = Run(len(old.text.words) - 1, len(new.text.words) - 1, 1)
    return joined([*(run._replace(size=min(run.size, last.old - run.old, last.new - run.new)) for run in runs), last])


def _is_plain(move: Move, old: Words, new: Words) -> bool:
    """A move that holds a table, note or field is written as a deletion and an insertion."""
    for side, words in zip((old, new), move.place, strict=True):
        letters = side.letters(words)
        if any(
            piece.text == THING and piece.kind != "end" for piece in side.stream.between(letters.start, letters.stop)
        ):
            return False
    return True


def _moved_words(moves: Sequence[Move], side: int) -> dict[int, tuple[int, bool]]:
    """For each word of a move: which move, and whether the word is the same at both ends."""
    found: dict[int, tuple[int, bool]] = {}
    for index, move in enumerate(moves):
        found |= dict.fromkeys(move.place[side], (index, False))
        found |= {run[side] + step: (index, True) for run in move.runs for step in range(run.size)}
    return found


def _changed(gap: Gap, old: Words, new: Words, moved: Sequence[Mapping[int, tuple[int, bool]]]) -> Iterator[Step]:
    dropped, added = list(_one_side(gap.old, old, moved[0], False)), list(_one_side(gap.new, new, moved[1], True))
    if dropped and added and dropped[0].move is None and added[0].move is None:
        spaces = Gap(
            *(
                range(side.edge(words.start), side.place(words.start)[0])
                for side, words in zip((old, new), gap, strict=True)
            )
        )
        if spaces.old and old.says(spaces.old) == new.says(spaces.new):
            yield Step("same", *spaces)
            dropped[0] = dropped[0]._replace(old=dropped[0].old[len(spaces.old) :])
            added[0] = added[0]._replace(new=added[0].new[len(spaces.new) :])
    yield from (*dropped, *added)


def _one_side(words: range, side: Words, moved: Mapping[int, tuple[int, bool]], is_new: bool) -> Iterator[Step]:
    for (move, is_same), group in itertools.groupby(words, lambda word: moved.get(word, (None, False))):
        some = list(group)
        letters = side.letters(range(some[0], some[-1] + 1))
        if is_new:
            yield Step("moveTo" if is_same else "ins", range(0), letters, move)
        else:
            yield Step("moveFrom" if is_same else "del", letters, range(0), move)


def _kept(run: Run, old: Words, new: Words) -> Iterator[Step]:
    """Block by block, so that an untouched paragraph is one step. The spaces between the words may still differ."""
    shift = run.new - run.old
    for words in old.text.cut(range(run.old, run.old + run.size)):
        before, after = old.letters(words), new.letters(range(words.start + shift, words.stop + shift))
        if old.says(before) == new.says(after):
            yield Step("same", before, after)
            continue
        for word in words:
            own = Gap(range(*old.place(word)), range(*new.place(word + shift)))
            spaces = Gap(range(old.edge(word), own.old.start), range(new.edge(word + shift), own.new.start))
            if old.says(spaces.old) == new.says(spaces.new):
                yield Step("same", range(spaces.old.start, own.old.stop), range(spaces.new.start, own.new.stop))
            else:
                yield from (Step("del", spaces.old, range(0)), Step("ins", range(0), spaces.new), Step("same", *own))
