"""What the list of changes holds, and the filter that narrows it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipelines.chain.record import Decision, Finding, RunRecord
from pipelines.contracts.redline.changes import Change, Edit, Span, Turn
from pipelines.contracts.redline.marked import NEW, OLD
from pipelines.documents.model import Document
from pipelines.language.words import tr, tr_list
from pipelines.values.text import one_line, shorten
from ui.redline.phrases import captioned, place_words
from ui.redline.prose import Stretch, readable
from ui.words import moment

RANKS = {"high": "bad", "medium": "warn", "low": "plain"}  # and their tones
WORDING = {"insert": "Inserted", "delete": "Deleted", "replace": "Replaced", "move": "Moved"}
APART = {"renumber": "Renumbering", "format": "Formatting"}
# A sign, words and a tone.
MARKS = {
    "accepted": ("✓", "Accepted", "good"),
    "disputed": ("✕", "Disputed", "bad"),
    "to discuss": ("?", "To discuss", "warn"),
    "open": ("✎", "Note", "plain"),
}
CONTEXT, MOST_QUOTED = 60, 240  # characters


class Quote(NamedTuple):
    before: str
    old: str
    new: str
    after: str


@dataclass(frozen=True, eq=False)
class Entry:
    """A change, a point to check, or a playbook's verdict that turned."""

    id: str
    title: str
    reason: str
    where: str = ""
    stretches: tuple[Stretch, ...] = ()  # the one to go to comes last
    change: Change | None = None
    finding: Finding | None = None
    turn: Turn | None = None

    @property
    def is_apart(self) -> bool:
        """Mere renumbering or formatting. Formatting that alters the sense, as hiding words does, has a finding."""
        return self.change is not None and self.change.type in APART and self.finding is None

    @property
    def is_wording(self) -> bool:
        return self.change is not None and not self.is_apart

    @property
    def badge(self) -> tuple[str, str]:
        """Its word and its tone."""
        if self.turn:
            return "Playbook", "bad" if self.turn.is_worse else "good" if self.turn.after == "complies" else "plain"
        if self.change is None:
            return "Check", "warn"
        if self.is_apart:
            return ("Number" if self.change.type == "renumber" else "Format"), "plain"
        return self.change.materiality.capitalize(), RANKS[self.change.materiality]

    @property
    def shown_badge(self) -> tuple[str, str]:
        words, tone = self.badge
        return tr(words, "badge"), tone

    @property
    def shown_title(self) -> str:
        return tr(self.title)

    @property
    def headline(self) -> str:
        return captioned(self.shown_badge[0], self.shown_title)

    @property
    def is_untracked(self) -> bool:
        return self.change is not None and self.change.tracked is False

    @property
    def weight(self) -> int:
        """Points to check come first, then wording by rank, and then the rest."""
        if self.change is None:
            return 0
        return 1 + (len(RANKS) if self.is_apart else list(RANKS).index(self.change.materiality))


@dataclass(frozen=True)
class Filter:
    ranks: frozenset[str] = frozenset(RANKS)
    types: frozenset[str] = frozenset(WORDING)
    only_untracked: bool = False
    only_unmarked: bool = False

    def passes(self, entry: Entry, mark: Decision | None) -> bool:
        if self.only_unmarked and is_marked(mark):
            return False
        if (change := entry.change) is None:
            return not self.only_untracked
        is_of_type = change.type in self.types or (entry.is_wording and change.type in APART)
        is_wanted = is_of_type and change.materiality in self.ranks
        return is_wanted and (entry.is_untracked or not self.only_untracked)


EVERYTHING = Filter(types=frozenset(WORDING | APART))


def is_marked(mark: Decision | None) -> bool:
    return mark is not None and mark.decision != "open"


def entries_of(
    record: RunRecord, documents: Sequence[Document], changes: Sequence[Change], turned: Sequence[Turn] = ()
) -> list[Entry]:
    findings = {finding.id: finding for finding in record.findings}
    own = [_change_entry(change, findings.pop(change.id, None), documents) for change in changes]
    turns = {f"turned {turn.rule}": turn for turn in turned}
    points = [_point_entry(finding, turns.get(finding.id)) for finding in findings.values()]
    said = " ".join([*record.notices, *(point.reason for point in points)])
    unread = [(document.name, words) for document in documents for words in document.unread if words not in said]
    points += [Entry(f"unread {at}", f"Not compared in {name}", words) for at, (name, words) in enumerate(unread)]
    return points + own


def hidden_words(hidden: Sequence[Entry]) -> str:
    kinds = Counter(_kind(entry) for entry in hidden)
    parts = (f"{count:,} " * (len(kinds) > 1) + tr(kind, "hidden") for kind, count in kinds.most_common())
    return captioned(tr(f"{len(hidden):,} hidden"), tr(", ", "list").join(parts))


def reworded(change: Change, documents: Sequence[Document]) -> Edit | None:
    """The first edit inside a move that is more than its new number."""
    new = documents[NEW]
    for edit in change.edits:
        block = new.blocks[new.block_at(edit.new.start if edit.new else edit.new_at)]
        if edit.type in WORDING and not (edit.new and edit.new.end <= block.start + block.label):
            return edit
    return None


def quote_of(change: Edit, documents: Sequence[Document]) -> Quote:
    """The changed words, with some of their paragraph around them."""
    old, new = (_words(documents[side], span) for side, span in ((OLD, change.old), (NEW, change.new)))
    document, span = (documents[NEW], change.new) if change.new else (documents[OLD], change.old)
    if span is None or change.type == "move":
        return Quote("", old, new, "")
    first, last = (document.blocks[document.block_at(at)] for at in (span.start, max(span.start, span.end - 1)))
    start = max(first.start + first.label, span.start - CONTEXT)
    lead = "…" if start > first.start + first.label else _row_name(document, span.start)
    before = lead + readable(document, start, span.start)
    after = readable(document, span.end, min(last.end, span.end + CONTEXT))
    return Quote(_flat(before).lstrip(), old, new, _flat(after).rstrip())


def in_words(entry: Entry, documents: Sequence[Document], mark: Decision | None) -> str:
    """For a screen reader, and for the tooltip."""
    parts = [entry.headline, place_words(entry.where), tr("Not tracked") if entry.is_untracked else ""]
    if entry.change:
        quote = quote_of(entry.change, documents)
        versions = (("Before", quote.old), ("After", quote.new))
        parts += [captioned(tr(name, "change"), words) for name, words in versions if words]
        parts.append(tr_list(entry.change.detail))
    signed = f"({mark.user}, {moment(mark.at)})" if mark and mark.at and mark_words(mark) else ""
    return "\n".join(filter(None, (*parts, tr(entry.reason), mark_words(mark), signed)))


def mark_words(mark: Decision | None) -> str:
    if mark is None or not (is_marked(mark) or mark.reason):
        return ""
    words = tr(MARKS[mark.decision][1])
    return captioned(words, one_line(mark.reason)) if mark.reason else words


def _kind(entry: Entry) -> str:
    if entry.change is None:
        return "playbook" if entry.turn else "to check"
    return "wording" if entry.is_wording else "numbering" if entry.change.type == "renumber" else "format"


def _change_entry(change: Change, finding: Finding | None, documents: Sequence[Document]) -> Entry:
    old = Stretch(OLD, change.old.start, change.old.end) if change.old else Stretch(OLD, change.old_at, change.old_at)
    new = Stretch(NEW, change.new.start, change.new.end) if change.new else Stretch(NEW, change.new_at, change.new_at)
    stretches = (old, new) if change.new else (new, old)
    page = documents[stretches[-1].side].page_at(stretches[-1].start)
    where = change.where if not page or "page" in change.where.lower() else f"{change.where}, page {page}"
    return Entry(change.id, change.title, change.reason, where, stretches, change, finding)


def _point_entry(finding: Finding, turn: Turn | None) -> Entry:
    stretches = tuple(Stretch(item.document, item.start, item.end) for item in finding.evidence)
    return Entry(finding.id, finding.title, finding.message, stretches=stretches, finding=finding, turn=turn)


def _row_name(document: Document, offset: int) -> str:
    """A figure in a table says little without the words that open its row."""
    first = document.block_at(offset)
    if (cell := document.blocks[first].cell) is None:
        return ""
    while first and (before := document.blocks[first - 1].cell) and before[:2] == cell[:2]:
        first -= 1
    block = document.blocks[first]
    return "" if block.cell == cell else f"{shorten(readable(document, block.start, block.end), CONTEXT)}: "


def _words(document: Document, span: Span | None) -> str:
    if span is None:
        return ""
    words = readable(document, span.start, min(span.end, span.start + 2 * MOST_QUOTED))
    return shorten(words, MOST_QUOTED) or ("¶" if "\n" in words else "␣")


def _flat(text: str) -> str:
    return "".join(" " if letter.isspace() else letter for letter in text)
