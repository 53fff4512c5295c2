"""Finds what two sequences share, in order, in close to linear time."""

from collections.abc import Sequence

from rapidfuzz.distance import LCSseq

from pipelines.contracts.diff.tokens import Gap, Run, gaps, joined, part

PHRASE = 3  # words
MOST_CELLS = 20_000**2  # an exact alignment keeps a bit for each pair of words


def heaviest_chain(pairs: Sequence[tuple[int, int, float]]) -> list[tuple[int, int, float]]:
    """Among (old, new, weight), those that rise on both sides and weigh the most together."""
    ranks = {new: rank for rank, new in enumerate(sorted({pair[1] for pair in pairs}), 1)}
    ordered = sorted(pairs, key=lambda pair: (pair[0], -pair[1]))
    best, before = [(0.0, -1)] * (len(ranks) + 1), []  # a Fenwick tree of (weight so far, last pair)

    def best_below(rank: int) -> tuple[float, int]:
        found = (0.0, -1)
        while rank:
            found, rank = best[rank] if best[rank][0] > found[0] else found, rank & (rank - 1)
        return found

    for index, (_, new, weight) in enumerate(ordered):
        rank = ranks[new]
        total, last = best_below(rank - 1)
        before.append(last)
        while rank < len(best):
            if total + weight > best[rank][0]:
                best[rank] = (total + weight, index)
            rank += rank & -rank
    chain, index = [], best_below(len(ranks))[1]
    while index >= 0:
        chain.append(ordered[index])
        index = before[index]
    return chain[::-1]


def shared_phrases(old: str, new: str, within: Gap) -> list[Run]:
    """Phrases that occur once in each text: a firmer hold than single words, which match by chance."""
    in_new, found = _single_phrases(new, within.new), []
    for phrase, at in _single_phrases(old, within.old).items():
        if at >= 0 and in_new.get(phrase, -1) >= 0:
            found.append(Run(at, in_new[phrase], 1))
    sizes = {run[:2]: run.size + PHRASE - 1 for run in joined(found)}
    runs: list[Run] = []
    for at_old, at_new, size in heaviest_chain([(*start, size) for start, size in sizes.items()]):
        last = runs[-1] if runs else Run(0, 0, 0)
        overlap = max(last.old + last.size - at_old, last.new + last.size - at_new, 0)
        if overlap < size:
            runs.append(Run(at_old + overlap, at_new + overlap, int(size) - overlap))
    return runs


def longest_shared(old: str, new: str, within: Gap) -> list[Run]:
    """The longest common subsequence. Past `MOST_CELLS` it is found piece by piece, and may be shorter."""
    if len(within.old) * len(within.new) > MOST_CELLS:
        phrases = shared_phrases(old, new, within)
        rest = gaps(phrases, within) if phrases else halves(within)
        return joined([*phrases, *(run for gap in rest for run in longest_shared(old, new, gap))])
    blocks = LCSseq.editops(part(old, within.old), part(new, within.new)).as_matching_blocks()
    return [Run(within.old.start + block.a, within.new.start + block.b, block.size) for block in blocks if block.size]


def halves(gap: Gap) -> list[Gap]:
    old, new = len(gap.old) // 2, len(gap.new) // 2
    return [Gap(gap.old[:old], gap.new[:new]), Gap(gap.old[old:], gap.new[new:])]


def _single_phrases(words: str, within: range) -> dict[str, int]:
    """Where each phrase stands, or -1 if it is repeated."""
    found: dict[str, int] = {}
    for at in range(within.start, within.stop - PHRASE + 1):
        phrase = words[at : at + PHRASE]
        found[phrase] = -1 if phrase in found else at
    return found
