"""Compares a stretch of words, so that the result reads as a person would have marked it."""

from rapidfuzz.distance import LCSseq, Postfix, Prefix

from pipelines.contracts.diff.chains import MOST_CELLS, longest_shared, shared_phrases
from pipelines.contracts.diff.tokens import Codes, Gap, Run, Text, gaps, joined, part

CHANCE_WORDS = 3  # up to this many may match by chance between two rewritten passages
FIRM_WORDS = 5
_NEARLY_ALL = 0.8


def match_words(old: str, new: str, within: Gap) -> list[Run]:
    if not within.old or not within.new:
        return []
    a, b = part(old, within.old), part(new, within.new)
    head = Prefix.similarity(a, b)
    tail = Postfix.similarity(a[head:], b[head:])
    middle = Gap(within.old[head : len(a) - tail], within.new[head : len(b) - tail])
    ends = [Run(within.old.start, within.new.start, head), Run(middle.old.stop, middle.new.stop, tail)]
    return joined([*ends, *(_match_middle(old, new, middle) if middle.old and middle.new else [])])


def _match_middle(old: str, new: str, within: Gap) -> list[Run]:
    phrases = shared_phrases(old, new, within)
    runs = [*phrases, *(run for gap in gaps(phrases, within) for run in longest_shared(old, new, gap))]
    if phrases and len(within.old) * len(within.new) <= MOST_CELLS:
        # In repetitive text, the one phrase that is not repeated can mislead.
        most = LCSseq.similarity(part(old, within.old), part(new, within.new))
        if sum(run.size for run in runs) < _NEARLY_ALL * most:
            return longest_shared(old, new, within)
    return runs


def without_chance(runs: list[Run], old: str, new: str, within: Gap, codes: Codes, keeps_frames: bool) -> list[Run]:
    """Drops a comma or an "of the" that is all that stands between two larger changes."""

    def size(gap: Gap) -> float:
        return max(codes.weight(part(old, gap.old)), codes.weight(part(new, gap.new)))

    around = gaps(runs, within)
    kept: list[Run] = []
    before = [around[0]]
    for run, after in zip(runs, around[1:], strict=True):
        kept.append(run)
        while kept and kept[-1].size <= 3 * CHANCE_WORDS and any(before[-1]) and any(after):
            words = old[kept[-1].old : kept[-1].old + kept[-1].size]
            weight = codes.weight(words)
            is_chance = weight <= CHANCE_WORDS and (not weight or 2 * weight < min(size(before[-1]), size(after)))
            if not is_chance or (keeps_frames and not codes.frames.isdisjoint(words)):
                break
            kept.pop()
            first = before.pop()
            after = Gap(range(first.old.start, after.old.stop), range(first.new.start, after.new.stop))
        before.append(after)
    return kept


def match_unpaired(old: str, new: str, within: Gap, codes: Codes) -> list[Run]:
    """For words whose clauses found no partner: they were split, joined or rewritten, or are unrelated."""
    runs = without_chance(match_words(old, new, within), old, new, within, codes, keeps_frames=False)
    weights = [codes.weight(old[run.old : run.old + run.size]) for run in runs]
    if 2 * sum(weights) >= min(codes.weight(part(old, within.old)), codes.weight(part(new, within.new))):
        return runs
    return [run for run, weight in zip(runs, weights, strict=True) if weight >= FIRM_WORDS]


def slid(runs: list[Run], old: Text, new: Text) -> list[Run]:
    """Where added or dropped words begin as their neighbours do, marks them from a clause's or sentence's start."""
    runs = [Run(0, 0, 0), *runs, Run(len(old.words), len(new.words), 0)]
    for index in range(len(runs) - 1):
        left, right = runs[index], runs[index + 1]
        dropped, added = range(left.old + left.size, right.old), range(left.new + left.size, right.new)
        if bool(dropped) != bool(added):
            shift = _best_shift(old if dropped else new, dropped or added, left.size, right.size)
            runs[index] = left._replace(size=left.size + shift)
            runs[index + 1] = Run(right.old + shift, right.new + shift, right.size - shift)
    return joined(runs)


def _best_shift(text: Text, edit: range, most_left: int, most_right: int) -> int:
    words, first, last = text.words, 0, 0
    while -first < most_left and words[edit.start + first - 1] == words[edit.stop + first - 1]:
        first -= 1
    while last < most_right and words[edit.start + last] == words[edit.stop + last]:
        last += 1

    def merit(at: int) -> int:
        return 3 if at in text.edges else int(words[at - 1] in text.codes.stops)

    return max(
        range(first, last + 1), key=lambda shift: (merit(edit.start + shift) + merit(edit.stop + shift), -abs(shift))
    )
