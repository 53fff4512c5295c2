"""Finds, among the words that were dropped and added, those that only changed their place."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

from pipelines.contracts.diff.chains import PHRASE
from pipelines.contracts.diff.clauses import ALIKE
from pipelines.contracts.diff.tokens import Gap, Text, part

MOVED = 0.65  # how alike an edited passage must still be
_FEWEST_WORDS, _FEWEST_IN_A_CLAUSE = 6, 3  # the second for a whole clause that is exactly the same
_COMMON = 30  # a phrase in more passages than this tells nothing
_TRIED = 4


class Passage(NamedTuple):
    words: range
    gap: int


def moved_clauses(old: Text, new: Text, open_gaps: Sequence[Gap]) -> list[Gap]:
    dropped, added = (
        [
            Passage(piece, index)
            for index, gap in enumerate(open_gaps)
            for piece in text.cut(gap[side])
            if text.is_whole(piece)
        ]
        for side, text in enumerate((old, new))
    )
    return _moves(old, new, dropped, added, skips_own_gap=True)


def moved_sentences(old: Text, new: Text, open_gaps: Sequence[Gap], taken: Sequence[Gap]) -> list[Gap]:
    sides = []
    for side, text in enumerate((old, new)):
        used = {word for move in taken for word in move[side]}
        pieces = ((piece, index) for index, gap in enumerate(open_gaps) for piece in text.cut(gap[side]))
        sides.append(
            [
                Passage(some, index)
                for piece, index in pieces
                if piece.start not in used
                for some in _sentences(text, piece)
            ]
        )
    return _moves(old, new, sides[0], sides[1], skips_own_gap=False)


def _sentences(text: Text, words: range) -> Iterator[range]:
    ends = [at + 1 for at in words[:-2] if text.words[at] in text.codes.stops]
    return (range(*pair) for pair in itertools.pairwise([words.start, *ends, words.stop]))


def _moves(old: Text, new: Text, dropped: list[Passage], added: list[Passage], skips_own_gap: bool) -> list[Gap]:
    partners: dict[int, int] = {}
    used: set[int] = set()

    def pair(a: int, b: int) -> bool:
        if is_free := a not in partners and b not in used:
            partners[a] = b
            used.add(b)
        return is_free

    for _, a, b in sorted(_candidates(old, new, dropped, added)):
        if not (skips_own_gap and dropped[a].gap == added[b].gap):
            pair(a, b)
    # A heading or a short line goes along with its neighbour.
    for (a, b), step in itertools.product(sorted(partners.items()), (-1, 1)):
        while _touch(dropped, a, step) and _touch(added, b, step):
            a, b = a + step, b + step
            likeness = Indel.normalized_similarity(part(old.words, dropped[a].words), part(new.words, added[b].words))
            if likeness < ALIKE or not pair(a, b):
                break
    return [Gap(dropped[a].words, added[b].words) for a, b in partners.items()]


def _touch(passages: list[Passage], index: int, step: int) -> bool:
    first = min(index, index + step)
    return 0 <= first < len(passages) - 1 and passages[first].words.stop == passages[first + 1].words.start


def _candidates(old: Text, new: Text, dropped: list[Passage], added: list[Passage]) -> Iterator[tuple[float, int, int]]:
    """Only passages that share phrases are weighed, so the work grows with the text and not with its square."""
    holders: dict[str, list[int]] = defaultdict(list)
    for index, passage in enumerate(added if dropped else []):
        for phrase in _phrases(part(new.words, passage.words)):
            holders[phrase].append(index)
    for a, passage in enumerate(dropped):
        words = part(old.words, passage.words)
        weight = old.codes.weight(words)
        votes = Counter(b for phrase in _phrases(words) if len(holders[phrase]) <= _COMMON for b in holders[phrase])
        for b, _ in votes.most_common(_TRIED):
            likeness = Indel.normalized_similarity(words, part(new.words, added[b].words))
            is_same_clause = likeness == 1 and old.is_whole(passage.words) and new.is_whole(added[b].words)
            if likeness >= MOVED and weight >= (_FEWEST_IN_A_CLAUSE if is_same_clause else _FEWEST_WORDS):
                yield -likeness, a, b


def _phrases(words: str) -> dict[str, None]:
    return dict.fromkeys(words[at : at + PHRASE] for at in range(len(words) - PHRASE + 1))
