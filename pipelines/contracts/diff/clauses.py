"""Pairs the blocks of two texts, in order: first those that are the same, then those that are alike."""

from collections.abc import Iterator

from rapidfuzz.distance import Indel

from pipelines.contracts.diff.chains import halves, heaviest_chain, longest_shared, shared_phrases
from pipelines.contracts.diff.tokens import Gap, Run, Text, gaps

ALIKE = 0.5
_FIRM_WORDS = 6  # fewer, such as a cell that says "None", may be the same by chance
_MOST_PAIRS = 100**2  # that are weighed against each other at once


def pair_blocks(old: Text, new: Text) -> list[tuple[int, int]]:
    numbers: dict[str, str] = {}
    a, b = ("".join([numbers.setdefault(block, chr(len(numbers))) for block in text.blocks]) for text in (old, new))
    whole = Gap.whole(a, b)
    same = [run for run in longest_shared(a, b, whole) if _is_firm(old, run)]
    pairs = [(run.old + step, run.new + step) for run in same for step in range(run.size)]
    for gap in gaps(same, whole):
        for piece in _pieces(old, new, gap):
            pairs += _alike(old, new, piece)
    return sorted(pairs)


def _is_firm(old: Text, run: Run) -> bool:
    return run.size > 2 or old.codes.weight("".join(old.blocks[run.old : run.old + run.size])) >= _FIRM_WORDS


def _pieces(old: Text, new: Text, gap: Gap) -> Iterator[Gap]:
    """A long stretch in which every clause changed is cut where the two share a phrase."""
    if len(gap.old) * len(gap.new) > _MOST_PAIRS:
        words = Gap(
            *(
                range(text.starts[some.start], text.starts[some.stop])
                for text, some in zip((old, new), gap, strict=True)
            )
        )
        for run in shared_phrases(old.words, new.words, words):
            first = Gap(range(gap.old.start, old.block_at(run.old)), range(gap.new.start, new.block_at(run.new)))
            if len(first.old) * len(first.new) > _MOST_PAIRS // 25:
                yield from _halved(first)
                gap = Gap(gap.old[len(first.old) :], gap.new[len(first.new) :])
    yield from _halved(gap)


def _halved(gap: Gap) -> Iterator[Gap]:
    if len(gap.old) * len(gap.new) <= 4 * _MOST_PAIRS:
        yield gap
    else:
        for half in halves(gap):
            yield from _halved(half)


def _alike(old: Text, new: Text, gap: Gap) -> list[tuple[int, int]]:
    candidates = []
    for a in gap.old:
        for b in gap.new:
            if likeness := Indel.normalized_similarity(old.blocks[a], new.blocks[b], score_cutoff=ALIKE):
                candidates.append((a, b, likeness**2 * (len(old.blocks[a]) + len(new.blocks[b]))))
    return [(a, b) for a, b, _ in heaviest_chain(candidates)]
