"""Puts proposed wording into a contract's text, with as few words changed as the diff allows."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipelines.contracts.diff.tokens import WORD, Codes, Gap, gaps
from pipelines.contracts.diff.words import match_words, without_chance
from pipelines.contracts.review.result import Proposal
from pipelines.documents.flow.paragraphs import Paragraph, assemble
from pipelines.documents.model import Block, Document, Stretch
from pipelines.values.text import one_line

_COUNTED = re.compile(r"\d+(?:\.\d+)*[.、]?")


class Splice(NamedTuple):
    start: int
    end: int
    words: str


class Reworded(NamedTuple):
    document: Document
    paragraphs: list[str]  # for each proposal, the paragraph in which it now stands
    left_out: list[int]  # proposals that change words which an earlier one changed


def reworded(document: Document, proposals: Sequence[Proposal]) -> Reworded:
    splices: list[Splice] = []
    added: dict[int, list[str]] = defaultdict(list)  # the new paragraphs after each block
    left_out = []
    for index, proposal in enumerate(proposals):
        if proposal.start == proposal.end:
            added[document.block_at(max(proposal.start - 1, 0))] += filter(
                None, map(str.strip, proposal.wording.splitlines())
            )
            continue
        own = [splice for splice in _splices(document.text, proposal) if splice not in splices]
        if any(_clash(one, other) for one in own for other in splices):
            left_out.append(index)
        else:
            splices += own
    edited = [_edited(document.text, block, sorted(splices, key=lambda item: item[:2])) for block in document.blocks]
    paragraphs = [
        paragraph
        for index, own in enumerate(edited)
        for paragraph in (own, *_numbered(document, index, list(dict.fromkeys(added[index]))))
        if paragraph.text
    ]
    places = [
        item.wording if item.start == item.end else edited[document.block_at(item.start)].text for item in proposals
    ]
    return Reworded(assemble(paragraphs).model_copy(update={"format": "text"}), places, left_out)


def _numbered(document: Document, after: int, texts: list[str]) -> list[Paragraph]:
    """New clauses go on from the last number, but only where no later clause has to give way."""
    last = next(filter(_COUNTED.fullmatch, _labels(document, range(after, -1, -1))), "") if texts else ""
    later = _labels(document, range(after + 1, len(document.blocks))) if last else []
    if not last or document.blocks[after].cell or _raised(last, 1) in later:
        return [Paragraph(text) for text in texts]
    labels = [_raised(last, step) for step in range(1, len(texts) + 1)]
    return [Paragraph(f"{label} {text}", Block(label=len(label))) for label, text in zip(labels, texts, strict=True)]


def _labels(document: Document, indexes: range) -> Iterator[str]:
    return (
        document.text[block.start : block.start + block.label] for block in map(document.blocks.__getitem__, indexes)
    )


def _raised(label: str, step: int) -> str:
    return re.sub(r"\d+(?=\D*$)", lambda count: str(int(count[0]) + step).zfill(len(count[0])), label)


def _splices(text: str, proposal: Proposal) -> Iterator[Splice]:
    sides, codes = (text[proposal.start : proposal.end], one_line(proposal.wording)), Codes()
    old, new = (codes.encode_text(side) for side in sides)
    whole = Gap.whole(old, new)
    runs = without_chance(match_words(old, new, whole), old, new, whole, codes, keeps_frames=False)
    spans = [[(0, 0), *(word.span() for word in WORD.finditer(side)), (len(side), len(side))] for side in sides]
    for gap in filter(any, gaps(runs, whole)):
        (a, b), (c, d) = ((own[some.start][1], own[some.stop + 1][0]) for own, some in zip(spans, gap, strict=True))
        yield Splice(proposal.start + a, proposal.start + b, sides[1][c:d])


def _clash(one: Splice, other: Splice) -> bool:
    return one.start < other.end and other.start < one.end


def _edited(text: str, block: Block, splices: Sequence[Splice]) -> Paragraph:
    own = [splice for splice in splices if splice.start <= block.end and block.start <= splice.end]
    if not own:
        return Paragraph(text[block.start : block.end], block)
    letters = [*text[block.start : block.end], ""]
    for start, end, _ in own:
        for at in range(max(start, block.start), min(end, block.end)):
            letters[at - block.start] = ""
    for start, _, words in reversed(own):
        if start >= block.start:
            letters[start - block.start] = words + letters[start - block.start]
    ends = list(itertools.accumulate(map(len, letters)))

    def moved(stretches: tuple[Stretch, ...]) -> tuple[Stretch, ...]:
        kept = (
            item for item in stretches if all(letters[at].endswith(text[block.start + at]) for at in range(*item[:2]))
        )
        return tuple(Stretch(ends[item.start] - 1, ends[item.end - 1], item.value) for item in kept)

    changed = block._replace(styles=(), counters=moved(block.counters), objects=moved(block.objects))
    return Paragraph("".join(letters).rstrip(), changed)
