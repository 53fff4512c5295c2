"""Pairs the tables, rows, notes and text boxes of two files by what they say."""

from collections.abc import Callable, Sequence

from pipelines.contracts.diff.clauses import pair_blocks
from pipelines.contracts.diff.tokens import FRAME, Codes, Gap, Run, Text, gaps
from pipelines.documents.docx.markup import Node, P, plain_words


def paired(
    old: Sequence[Node], new: Sequence[Node], fits: Callable[[Node, Node], bool] = lambda a, b: True
) -> list[tuple[int | None, int | None]]:
    """All of both, in order. Those that are unlike still pair where they stand in each other's place."""
    alike: list[Run] = []
    if old and new and len(old) + len(new) > 2:
        codes = Codes()
        texts = (Text(codes, (_encoded(node, codes) for node in nodes)) for nodes in (old, new))
        alike = [Run(a, b, 1) for a, b in pair_blocks(*texts) if fits(old[a], new[b])]
    pairs: list[tuple[int | None, int | None]] = []
    for gap, run in zip(gaps(alike, Gap.whole(old, new)), [*alike, None], strict=True):
        count = 0
        while count < min(map(len, gap)) and fits(old[gap.old[count]], new[gap.new[count]]):
            count += 1
        pairs += zip(gap.old[:count], gap.new[:count], strict=True)
        pairs += [*((a, None) for a in gap.old[count:]), *((None, b) for b in gap.new[count:])]
        pairs += [(run.old, run.new)] if run else []
    return pairs


def _encoded(node: Node, codes: Codes) -> str:
    return codes.encode_text(" ".join(map(plain_words, node.iter(P))) + FRAME)
