"""Weighs what several sentences say into one term."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pipelines.contracts.terms.commerce.statements import Statement, Wording
from pipelines.contracts.terms.durations import DAYS_IN, Duration
from pipelines.contracts.terms.model import Reading, Term, agreed, kind_of_days
from pipelines.values.text import Span

UNREAD = "This seems to deal with it, but could not be read with certainty."
PARTLY_READ = "Further wording seems to deal with it, and could not be read with certainty."
MISMATCH = "The words and the figure disagree."
_MOST_QUOTES = 6
_LIKEWISE = (
    r"\bnor (?:shall|will|may|does) @(?='s[.;])|, and @(?= @ against)|(?<=notice) and @(?= (?:up)?on #)"
    r"|@ (?:may|shall|will|can|must|agrees to) (?:also )?do (?:so|the same|likewise)(?![^.;]*\b(?:only|if)\b)"
    r"|\b(?:so|as) (?:may|can|shall|will|must|does|is) @|@ (?:has|shall have|gives) (?:the same|a (?:like|reciprocal|"
    r"corresponding|matching)|an equivalent) (?:right|indemnity)|the same (?:\w+ )?applies to @|vice versa|反之亦然"
)


class Figure(NamedTuple):
    reading: Reading
    rank: int = 0  # only the lowest rank counts: the period for invoices, before that for a deposit
    doubt: str | None = None


@dataclass
class Tally:
    """Of whom the sentences say a thing, and of whom they deny it."""

    wording: Wording
    is_often_one_sided: bool = False  # so a denial for one party is worth giving as "nobody", with a doubt
    said: list[tuple[tuple[str, ...], Span]] = field(default_factory=list)
    denied: list[tuple[tuple[str, ...], Span]] = field(default_factory=list)
    denied_in_part: list[tuple[tuple[str, ...], Span]] = field(default_factory=list)  # "except as…", "in year one"
    unsure: list[Span] = field(default_factory=list)
    doubts: dict[Span, str] = field(default_factory=dict)

    def say(self, parties: Sequence[str], statement: Statement, doubt: str | None = None) -> None:
        if not parties:
            self.unsure.append(statement.sentence)
            return
        self.said.append((tuple(parties), statement.sentence))
        if doubt:
            self.doubts[statement.sentence] = doubt
        self._say_likewise(statement)

    def deny(self, parties: Sequence[str], statement: Statement, in_part: bool = False) -> None:
        if parties:
            (self.denied_in_part if in_part else self.denied).append((tuple(parties), statement.sentence))
        elif not in_part:
            self.unsure.append(statement.sentence)

    def term(self) -> Term | None:
        everyone, said = self.wording.names.everyone, self._reading(self.said)
        if said is None:
            return self._nobody()
        named = self._named(self.said)
        read = {span for _, span in self.said}
        against = [item for item in self.denied if set(item[0]) & set(named) and item[1] not in read]
        if against and (denial := self._reading(against)):
            denial.value = [name for name in named if name not in self._named(against)]
            return agreed([said, denial])
        sure = self._named(item for item in self.said if item[1] not in self.doubts)
        doubt = next(iter(self.doubts.values())) if sure != named else None
        unsure = [span for span in self.unsure if span not in read]
        if unsure and len(self._named(self.said + self.denied)) < len(everyone):
            said.continued += [self.wording.contract.quote(*span) for span in unsure[:_MOST_QUOTES]]
            doubt = doubt or PARTLY_READ
        return agreed([said], doubt)

    def _nobody(self) -> Term | None:
        denials = self.denied + self.denied_in_part
        silent = self.wording.names.others(self._named(denials))
        reading = self._reading(denials)
        if reading is None or (self.unsure and self.wording.names.others(self._named(self.denied))):
            return unread(self.wording, [*self.unsure, *(span for _, span in denials)])
        doubt = f"Nothing was found about {' and '.join(silent)}." if silent else None
        if doubt and not self.is_often_one_sided:
            return unread(self.wording, [span for _, span in denials], doubt)
        reading.value = []
        return agreed([reading], doubt)

    def _say_likewise(self, statement: Statement) -> None:
        for sentence in (statement.sentence, *self.wording.neighbours(statement.sentence, 0, 1)):
            following = self.wording.statement(sentence)
            if (found := following.find(_LIKEWISE)) and (following.sentence == statement.sentence or found.start() < 9):
                self.said.append((following.parties_in(*found.span()) or self.wording.names.everyone, sentence))

    def _named(self, entries: Iterable[tuple[tuple[str, ...], Span]]) -> list[str]:
        return self.wording.names.in_order(name for parties, _ in entries for name in parties)

    def _reading(self, entries: list[tuple[tuple[str, ...], Span]]) -> Reading | None:
        """Quotes the first sure sentence for each party, and then some others."""
        entries = sorted(entries, key=lambda item: item[1] in self.doubts)
        named = self._named(entries)
        firsts = [next(span for parties, span in entries if name in parties) for name in named]
        spans = list(dict.fromkeys(firsts + [span for _, span in entries]))[: max(_MOST_QUOTES, len(firsts))]
        quotes = [self.wording.contract.quote(*span) for span in spans]
        return Reading(value=named, read_by="pattern", evidence=quotes[0], continued=quotes[1:]) if quotes else None


def unread(wording: Wording, spans: Iterable[Span], why: str = UNREAD) -> Term | None:
    quotes = [wording.contract.quote(*span) for span in list(dict.fromkeys(spans))[:_MOST_QUOTES]]
    return Term(value=None, read_by="pattern", evidence=quotes[0], continued=quotes[1:], doubt=why) if quotes else None


def in_days(wording: Wording, duration: Duration, rank: int = 0, doubt: str | None = None) -> list[Figure]:
    """A month counts as 30 days. Hours give no figure."""
    if duration.unit not in DAYS_IN:
        return []
    reading = Reading(
        value=duration.count * DAYS_IN[duration.unit],
        read_by="derived" if duration.unit in ("months", "years") else "pattern",
        evidence=wording.contract.quote(duration.start, duration.end),
        unit=kind_of_days(duration.unit),
    )
    return [Figure(reading, rank, MISMATCH if duration.is_doubtful else doubt)]


def settled(wording: Wording, figures: Sequence[Figure], unsure: Sequence[Span] = ()) -> Term | None:
    if not figures:
        return unread(wording, unsure)
    best = [figure for figure in figures if figure.rank == min(item.rank for item in figures)]
    if mismatched := [item.reading.evidence for item in best if item.doubt == MISMATCH and item.reading.evidence]:
        return unread(wording, [(item.start, item.end) for item in mismatched], MISMATCH)
    distinct = {(str(item.reading.value), item.reading.unit): item.reading for item in reversed(best)}
    readings = sorted(distinct.values(), key=lambda item: item.evidence.start if item.evidence else 0)
    return agreed(readings, next((figure.doubt for figure in best if figure.doubt), None))
