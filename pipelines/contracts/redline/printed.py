"""The whole contract with its changes marked, as a page that stands alone or is printed as a PDF.

It may go to the other side, so it holds nobody's marks, notes or comments.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pipelines.chain.record import RunRecord
from pipelines.contracts.redline.changes import Change, Redline
from pipelines.contracts.redline.marked import NEW, OLD, Line, Marked, Piece
from pipelines.contracts.redline.printed_layout import sections_of
from pipelines.documents.flow.places import place_name
from pipelines.documents.model import OBJECT, Document
from pipelines.language.words import ENGLISH, for_reports, language, tr
from pipelines.reports.own_words import detail_in_words, place_in_words
from pipelines.reports.parts import COLOURS, printable
from pipelines.reports.typography import colon, language_tag
from pipelines.values.text import counted, shorten

_WORDING = {"insert": "inserted", "delete": "deleted", "replace": "reworded", "move": "moved"}
_OTHERS = {"renumber": "renumbered", "format": "reformatted"}
_REMARKS = {"move": "moved", "format": "format"}
_TAGS = {"deleted": "s", "moved from": "s", "inserted": "u", "moved to": "u"}
_INDENT, _MOST_INDENTS = 16, 4  # pixels for each level of the outline


class _Run(NamedTuple):
    text: str
    tag: str = ""
    look: str = ""  # its classes in the style sheet


class _Flag(NamedTuple):
    id: str
    is_high: bool
    is_untracked: bool
    remark: str

    @property
    def is_plain(self) -> bool:
        return not (self.is_high or self.is_untracked or self.remark)


def redline_html(record: RunRecord, documents: Sequence[Document]) -> str:
    with for_reports():
        return _page(record, documents)


def _page(record: RunRecord, documents: Sequence[Document]) -> str:
    redline = Redline.of(record)
    marked, setter = Marked(documents, redline), _Setter(documents, redline.changes)
    lines = [line for row in range(len(marked)) for line in marked.merged(row) if line.pieces]
    changes = [change for change in redline.changes if not _is_in_comment(change, documents)]
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = templates.get_template("printed.html.j2").render(
        names=[document.name for document in record.documents],
        day=f"{datetime.fromisoformat(record.started):%Y-%m-%d}",
        counts=tr(_counts(changes)),
        left_out=list(_left_out(record, documents)),
        sections=sections_of([line for line in lines if line.block.part != "comment"], documents[OLD]),
        setter=setter,
        colours=COLOURS,
        tr=tr,
        colon=colon(),
        language=None if language() == ENGLISH else language_tag(),  # the contract itself may be in any
    )
    return printable(page)


def _is_in_comment(change: Change, documents: Sequence[Document]) -> bool:
    spans = [(document, span) for document, span in zip(documents, (change.old, change.new), strict=True) if span]
    parts = {document.blocks[document.block_at(span.start)].part for document, span in spans if document.blocks}
    return parts == {"comment"}


def _counts(changes: Sequence[Change]) -> str:
    types = Counter[str](change.type for change in changes)
    wording, others = (
        ", ".join(f"{types[name]:,} {said}" for name, said in names.items() if types[name])
        for names in (_WORDING, _OTHERS)
    )
    total = sum(types[name] for name in _WORDING)
    words = [f"{total:,} to the wording: {wording}." if total else "None to the wording."]
    if high := sum(change.materiality == "high" for change in changes):
        words.append(f"{high:,} ranked high.")
    if untracked := sum(change.tracked is False for change in changes):
        words.append(f"{counted(untracked, 'change')} not tracked in the new version.")
    return " ".join([*words, f"Also {others}."] if others else words)


def _left_out(record: RunRecord, documents: Sequence[Document]) -> Iterator[tuple[str, str]]:
    for document in record.documents:
        yield from (("Not compared", document.name + colon() + tr(part)) for part in document.unread)
    yield from (("Note", tr(notice)) for notice in record.notices)
    if any(block.part == "comment" for document in documents for block in document.blocks):
        yield "Not printed", tr("Comments in the files.")
    if kinds := sorted({f"{aside.kind}s" for document in documents for aside in document.aside}):
        yield "Not printed", tr(f"The pages’ {', '.join(kinds)}.")


class _Setter:
    """What the template asks about a line."""

    def __init__(self, documents: Sequence[Document], changes: Sequence[Change]) -> None:
        self._documents, self._changes = documents, changes

    def indent(self, line: Line) -> int:
        return 0 if line.block.cell else _INDENT * min(max(line.block.level - 1, 0), _MOST_INDENTS)

    def flags(self, lines: Sequence[Line]) -> Iterator[_Flag]:
        for index in sorted({piece.change for line in lines for piece in line.pieces if piece.change is not None}):
            change = self._changes[index]
            remark = shorten(detail_in_words(change.detail), 60) or tr(_REMARKS.get(change.type, ""), "margin")
            yield _Flag(change.id, change.materiality == "high", change.tracked is False, remark)

    def runs(self, line: Line) -> Iterator[_Run]:
        groups = [list(pieces) for _, pieces in groupby(line.pieces, lambda piece: (piece.change, piece.side))]
        for index, pieces in enumerate(groups):
            if index and self._lacks_space(groups[index - 1][-1], pieces[0]):
                yield _Run(" ")
            runs = [_run(piece) for piece in pieces]
            if (first := pieces[0]).change is not None and (change := self._changes[first.change]).type == "move":
                runs = [
                    _Run(f"[{self._route(change, first.side)}{colon()}", "", "route"),
                    *runs,
                    _Run("]", "", "route"),
                ]
            yield from runs

    def _route(self, change: Change, side: int) -> str:
        """Brackets and words show a move on a page without colour."""
        document, span = (self._documents[NEW], change.new) if side == OLD else (self._documents[OLD], change.old)
        block = document.blocks[document.block_at(span.start)] if span else None
        if not block or not (block.clause or block.name):
            return tr("moved away" if side == OLD else "moved here")
        return tr("moved to %s" if side == OLD else "moved from old %s") % place_in_words(place_name(block))

    def _lacks_space(self, left: Piece, right: Piece) -> bool:
        """Words that were taken out are set without the spaces that stood around them."""
        if left.text[-1:].isspace() or right.text[:1].isspace():
            return False
        if left.change == right.change:  # or 30 and 60 would read as one figure
            return left.text[-1] < "\u2e80" and right.text[0].isalnum() and right.text[0] < "\u2e80"
        text = self._documents[OLD].text
        if right.side == OLD and right.change is not None and (span := self._changes[right.change].old):
            return text[span.start - 1 : span.start].isspace()
        if left.side == OLD and left.change is not None and (span := self._changes[left.change].old):
            return text[span.end : span.end + 1].isspace()
        return False


def _run(piece: Piece) -> _Run:
    looks = [piece.kind.replace(" ", "-")] if piece.kind != "same" else []
    looks += [style for style in piece.style.split("; ") if style in ("bold", "italic")]
    text = piece.text.replace(OBJECT, tr("[picture or object]")).replace("\t", "\u2003")
    return _Run(text, _TAGS.get(piece.kind, "span" if looks else ""), " ".join(looks))
