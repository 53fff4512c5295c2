"""The diff: clauses first, then words, then moves. The change list and the Word redline both come from it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pipelines.contracts.diff.clauses import pair_blocks
from pipelines.contracts.diff.moves import moved_clauses, moved_sentences
from pipelines.contracts.diff.tokens import HIDDEN_NEW, HIDDEN_OLD, Gap, Run, Text, gaps, joined
from pipelines.contracts.diff.words import match_unpaired, match_words, slid, without_chance


class Move(NamedTuple):
    place: Gap
    runs: list[Run]


class Matching(NamedTuple):
    runs: list[Run]  # in the order of both texts
    moves: list[Move]  # each lies within gaps between the runs


def match(old: Text, new: Text) -> Matching:
    whole = Gap.whole(old.words, new.words)
    runs: list[Run] = []
    for a, b in pair_blocks(old, new):
        if old.blocks[a] == new.blocks[b]:
            runs.append(Run(old.starts[a], new.starts[b], len(old.blocks[a])))
        else:
            runs += _match_pair(old, new, Gap(range(*old.starts[a : a + 2]), range(*new.starts[b : b + 2])))
    runs = joined(runs)
    moved = moved_clauses(old, new, gaps(runs, whole))
    left_old = _hidden(old.words, (place.old for place in moved), HIDDEN_OLD)
    left_new = _hidden(new.words, (place.new for place in moved), HIDDEN_NEW)
    runs = _with_split_clauses(runs, left_old, left_new, old, new)
    runs = slid(runs, old.showing(left_old), new.showing(left_new))
    moved += moved_sentences(old, new, gaps(runs, whole), moved)
    return Matching(runs, _merged([Move(place, _match_pair(old, new, place)) for place in moved]))


def _match_pair(old: Text, new: Text, within: Gap) -> list[Run]:
    runs = match_words(old.words, new.words, within)
    return without_chance(runs, old.words, new.words, within, old.codes, keeps_frames=True)


def _with_split_clauses(runs: list[Run], left_old: str, left_new: str, old: Text, new: Text) -> list[Run]:
    """Looks again wherever a gap goes beyond one block. A full stop that matched at the wrong end gives way."""
    whole = Gap.whole(left_old, left_new)
    around = gaps(runs, whole)
    firm = [
        run
        for run, before, after in zip(runs, around, around[1:], strict=False)
        if run.size > 3 or not (any(before) and any(after)) or old.codes.weight(left_old[run.old : run.old + run.size])
    ]
    weak, found = sorted(set(runs) - set(firm), reverse=True), []
    for gap in gaps(firm, whole):
        inside = []
        while weak and weak[-1].old < gap.old.stop:
            inside.append(weak.pop())
        is_wide = any(
            len(text.cut(some)) > 1 or text.is_whole(some) for text, some in zip((old, new), gap, strict=True)
        )
        again = match_unpaired(left_old, left_new, gap, old.codes) if is_wide and all(gap) else []
        found += again if any(old.codes.weight(left_old[run.old : run.old + run.size]) for run in again) else inside
    return joined([*firm, *found])


def _hidden(words: str, ranges: Iterable[range], sign: str) -> str:
    left = list(words)
    for some in ranges:
        left[some.start : some.stop] = sign * len(some)
    return "".join(left)


def _merged(moves: Sequence[Move]) -> list[Move]:
    """Clauses that moved together are one move."""
    found: list[Move] = []
    for move in sorted(moves, key=lambda move: move.place.old.start):
        (old, new), last = move.place, found[-1].place if found else None
        if last and (last.old.stop, last.new.stop) == (old.start, new.start):
            found[-1].runs.extend(move.runs)
            found[-1] = Move(Gap(range(last.old.start, old.stop), range(last.new.start, new.stop)), found[-1].runs)
        else:
            found.append(move)
    return [Move(move.place, joined(move.runs)) for move in found]
