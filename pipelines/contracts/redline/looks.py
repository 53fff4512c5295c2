"""Changes of formatting, among words that are the same in two Word files."""

import itertools
from collections.abc import Iterator, Sequence

from pipelines.contracts.diff.tokens import Gap, Run
from pipelines.contracts.redline.changes import Edit
from pipelines.contracts.redline.edits import Found
from pipelines.contracts.redline.version import Version
from pipelines.documents.model import Block

OTHER_COLUMN = "now in another column"


def format_edits(old: Version, new: Version, runs: Sequence[Run]) -> Iterator[Found]:
    pieces = [piece for run in runs for piece in _pieces(old, new, run)]
    widths = _widths(old.document.blocks), _widths(new.document.blocks)
    letters = (item for piece in pieces for item in _letter_changes(old, new, piece))
    for changes in (letters, _paragraph_changes(old, new, pieces, widths), _breaks(old, new, pieces)):
        for place, detail in _merged(old, changes):
            before, after = old.span(place.old), new.span(place.new)
            at = old.between(place.old.start, False), new.between(place.new.start, False)
            yield Found(place, Edit(type="format", old=before, new=after, old_at=at[0], new_at=at[1], detail=detail))


def _pieces(old: Version, new: Version, run: Run) -> Iterator[Gap]:
    """The run, cut wherever a block of either version begins."""
    shift = run.new - run.old
    for some in old.text.cut(range(run.old, run.old + run.size)):
        for piece in new.text.cut(range(some.start + shift, some.stop + shift)):
            yield Gap(range(piece.start - shift, piece.stop - shift), piece)


def _letter_changes(old: Version, new: Version, piece: Gap) -> Iterator[tuple[Gap, str]]:
    a, b = old.block(piece.old.start), new.block(piece.new.start)
    if _styled(old, a, piece.old) == _styled(new, b, piece.new):
        return
    for one, other in zip(*piece, strict=True):
        before, after = _look(old, a, one), _look(new, b, other)
        if before != after and one not in old.frames and (detail := _difference(before, after)):
            yield Gap(range(one, one + 1), range(other, other + 1)), detail


def _styled(version: Version, block: Block, words: range) -> list[tuple[str, str]]:
    """Each look with its words, as a quick way past the many blocks that look the same."""
    edges, text = version.text.edges, version.document.text
    first = block.start + block.label if words.start in edges else version.place(words.start)[0]
    last = block.end if words.stop in edges else version.place(words.stop - 1)[1]
    pieces = (
        (look, text[max(block.start + start, first) : min(block.start + end, last)])
        for start, end, look in block.styles
    )
    return [(look, piece.strip()) for look, piece in pieces if piece and not piece.isspace()]


def _look(version: Version, block: Block, word: int) -> str:
    start, end = (edge - block.start for edge in version.place(word))
    return "; ".join([style.value for style in block.styles if style.start < end and start < style.end])


def _paragraph_changes(
    old: Version, new: Version, pieces: Sequence[Gap], widths: tuple[dict[int, int], dict[int, int]]
) -> Iterator[tuple[Gap, str]]:
    for _, group in itertools.groupby(
        pieces, lambda piece: (old.text.block_at(piece.old.start), new.text.block_at(piece.new.start))
    ):
        some = list(group)
        a, b = old.block(some[0].old.start), new.block(some[0].new.start)
        details = [_difference(a.layout, b.layout)] if a.layout != b.layout else []
        if a.cell and b.cell and a.cell[2] != b.cell[2] and widths[0][a.cell[0]] == widths[1][b.cell[0]]:
            details.append(OTHER_COLUMN)
        if a.part != b.part:
            details.append(f"{a.part} → {b.part}")
        if any(details):
            place = Gap(range(some[0].old.start, some[-1].old.stop), range(some[0].new.start, some[-1].new.stop))
            yield place, ", ".join(filter(None, details))


def _breaks(old: Version, new: Version, pieces: Sequence[Gap]) -> Iterator[tuple[Gap, str]]:
    for before, after in itertools.pairwise(pieces):
        was, now = after.old.start in old.text.edges, after.new.start in new.text.edges
        if was != now and (before.old.stop, before.new.stop) == (after.old.start, after.new.start):
            place = Gap(*(range(some.start - 1, some.start + 1) for some in after))
            yield place, "paragraph split" if now else "paragraphs joined"


def _merged(old: Version, changes: Iterator[tuple[Gap, str]]) -> list[tuple[Gap, str]]:
    """One font over many pages is one change."""
    found: list[tuple[Gap, str]] = []
    for place, detail in changes:
        if found and found[-1][1] == detail:
            last = found[-1][0]
            skipped = range(last.old.stop, place.old.start)
            if len(skipped) == place.new.start - last.new.stop and all(word in old.frames for word in skipped):
                found.pop()
                place = Gap(range(last.old.start, place.old.stop), range(last.new.start, place.new.stop))
        found.append((place, detail))
    return found


def _difference(old: str, new: str) -> str:
    before, after = (dict.fromkeys(filter(None, look.split("; "))) for look in (old, new))
    gone, come = [item for item in before if item not in after], [item for item in after if item not in before]
    if gone and come:
        return f"{', '.join(gone)} → {', '.join(come)}"
    return f"no longer {', '.join(gone)}" if gone else f"now {', '.join(come)}" if come else ""


def _widths(blocks: Sequence[Block]) -> dict[int, int]:
    widths: dict[int, int] = {}
    for table, _, column in (block.cell for block in blocks if block.cell):
        widths[table] = max(widths.get(table, 0), column)
    return widths
