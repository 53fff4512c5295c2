"""The part of the service that matches invoices, and shows the ledger."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Chain, Control, Trace
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.service.history import new_record
from pipelines.service.models import Progress
from pipelines.service.people import MATCHING, Anyone
from pipelines.service.workspace import Workspace
from rules.pack import PackError, load_pack

if TYPE_CHECKING:  # slow to import
    from pipelines.service.ledger_book import LedgerBook
    from pipelines.trade.ledger.entries import AnyEntry, Filed, Judged
    from pipelines.trade.ledger.ledger import Ledger
    from pipelines.trade.matching.intake import Intake
    from pipelines.trade.matching.pack import MatchPack
    from pipelines.trade.matching.result import LineBalance

MATCH, EXTRACT = "match-invoices", "extract-documents"
_GONE = "{} could not be opened when the match began. Add it again."


class Change(NamedTuple):
    """What a person does to the ledger."""

    words: str = ""  # for the trace: "voided the invoice 4711"
    entries: Sequence[AnyEntry] = ()
    touched: Sequence[str] = ()  # papers
    suppliers: Sequence[str] = ()
    sources: Sequence[Source] = ()  # files of the ledger to read afresh
    is_everything: bool = False


class UnreadFile(NamedTuple):
    file: str
    problem: str
    run: str


class Matching(Workspace):
    """A run changes the ledger in one transaction with its record, so a cancelled or failed one changes nothing."""

    def dry(self, packs: Path) -> Self:
        twin = super().dry(packs)
        twin.people = Anyone(self._store)
        return twin

    def match(
        self, sources: Sequence[Source], control: Control | None = None, progress: Progress | None = None
    ) -> RunRecord:
        """Add the files (see `unpack`) to the ledger, and judge them. Without any, every open invoice is judged again.

        `progress` counts the files.
        """
        return self._match(lambda ledger: Change(is_everything=not sources), control, sources, progress)

    def interrupted(self) -> str | None:
        """The last match of files, if it was cancelled or killed."""
        from pipelines.service.unfinished import interrupted

        return None if self._book.is_changing() else interrupted(self._store, MATCH)

    def resume(self, control: Control | None = None, progress: Progress | None = None) -> RunRecord:
        """Go on with that match, from the history's copies of its files. Those that it had read are not read again."""
        from pipelines.service.gathering import Refused

        if (run := self.interrupted()) is None:
            raise InputError("No match was interrupted, so there is nothing to resume.")
        record = self.run(run)
        sources = [
            Source(item.name, self._input(run, index))
            if item.sha256
            else Refused(item.name, b"", _GONE.format(item.name))
            for index, item in enumerate(record.documents[: self._store.events(run)[0].facts["files"]])
        ]
        return self._match(lambda ledger: Change(), control, sources, progress, record)

    def ledger(self) -> Ledger:
        return self._book.current()

    def queue(self) -> list[Judged]:
        """The last verdict on every invoice and credit note, paid and void ones too. Most money at risk first."""
        ledger = self.ledger()
        judged = [item for name, item in ledger.judged.items() if ledger.papers[name].paper.kind == item.matched.kind]
        return sorted(judged, key=lambda item: (-item.matched.amount_at_risk, item.matched.date or "", item.matched.id))

    def unread_files(self) -> list[UnreadFile]:
        """Those of the last finished match of files."""
        from pipelines.service.unfinished import last_with_files

        run = last_with_files(self._store, MATCH, finished=True)
        arrivals = self.run(run).step("extract").output.get("arrivals", []) if run else []
        return [UnreadFile(item["file"], item["problem"], run or "") for item in arrivals if item["problem"]]

    def papers(self) -> list[Filed]:
        return list(self.ledger().papers.values())

    def paper(self, paper: str) -> Filed:
        """By its id, number or file name. `document(file.run, file.document)` opens each of its `files`."""
        from pipelines.trade.ledger.filing import find_paper

        return find_paper(self.ledger(), paper)

    def balances(self) -> list[LineBalance]:
        from pipelines.trade.matching.balances import line_balances

        return line_balances(self.ledger(), self._match_pack())

    @functools.cached_property
    def _book(self) -> LedgerBook:
        from pipelines.service.ledger_book import LedgerBook

        return LedgerBook(self._store)

    def _match_pack(self) -> MatchPack:
        from pipelines.trade.matching.pack import MatchPack
        from pipelines.trade.papers.pack import load_paper_pack

        load = functools.partial(load_pack, user_packs=self._packs())
        return MatchPack(load(MATCH), load_paper_pack(load))

    def _has_new_rules(self) -> bool:
        """Whether the pack has changed since the last verdicts."""
        last = next((item for item in self._store.each_listing(MATCH) if item.outcome != "failed"), None)
        ends = [event for event in self._store.events(last.id) if event.kind == "run finished"] if last else []
        used = [pack["sha256"] for end in ends for pack in end.facts["packs"] if pack["name"] == MATCH]
        try:
            return bool(used) and used[0] != load_pack(MATCH, self._packs()).sha256
        except PackError:  # the run will meet it again, and record it
            return True

    def _freshen(self) -> None:
        """Before verdicts leave the program: new rules or an accepted confirmation may have turned some."""
        from pipelines.service.earlier_work import accepted_since

        ledger = self.ledger()
        is_stale = self._has_new_rules() or any(
            accepted_since(self._book.last_event, self._store, self._history, ledger)
        )
        if ledger.judged and is_stale and (error := self.match([]).error):
            raise InputError(f"The invoices must be judged again first, which failed. {error}")

    def _match(
        self,
        make: Callable[[Ledger], Change],
        control: Control | None,
        sources: Sequence[Source] = (),
        progress: Progress | None = None,
        resumed: RunRecord | None = None,
    ) -> RunRecord:
        from pipelines.service.correctors import note_readings, with_deciders
        from pipelines.service.earlier_work import accepted_since, corrected_readings
        from pipelines.service.ledger_book import writing_of
        from pipelines.service.match_run import Checkpoints, MatchRun
        from pipelines.trade.matching.corrections import corrections_in
        from pipelines.trade.matching.intake import Intake

        self.people.require(*MATCHING)
        with self._book.changing() as ledger:
            change, record, is_stale = make(ledger), new_record(MATCH), self._has_new_rules()
            record.parent = (resumed.parent or resumed.id) if resumed else None
            record.subject = change.words[:1].upper() + change.words[1:] or _subject(sources)
            record.mode = "model" if self.models.current() else "fallback"
            run = MatchRun(
                record,
                self._packs(),
                ledger=ledger.extended(()),
                history=self._history,
                reader=self._reader,
                checkpoints=Checkpoints(self._store, record.parent or record.id, resumed is not None),
                progress=progress or (lambda doing, done, total: None),
                corrected=corrected_readings(self._store, self._history, EXTRACT),
            )
            run.take([*sources, *change.sources])

            def extract(trace: Trace) -> Intake:
                accepted = accepted_since(self._book.last_event, self._store, self._history, ledger)
                changes = [*(with_deciders(each, self._history, False) for each in accepted), change]
                for each in changes:
                    run.add(each.entries)
                    if each.words:
                        trace.say(f"{record.user} {each.words}")
                # Beside new files, the files may be what frees an invoice. Judging without corrections tells which.
                made = [] if sources else corrections_in(run.entries, ledger)
                model = self.models.at_hand(self._cache, trace.cancel) if run.inputs else None
                intake = run.take_in(model, bool(change.sources), trace) if model else Intake()
                if model:
                    note_readings(run, model, trace)
                intake.corrections, intake.flags_corrections = made, True
                intake.touched = [paper for each in changes for paper in each.touched]
                intake.suppliers, intake.is_everything = list(change.suppliers), change.is_everything or is_stale
                return intake

            self._history.start(record, run.inputs, {"files": len(sources)})
            Chain(record, control or Control()).run(lambda chain: run.match(chain, extract))
            record.notices = self._all_notices(run)
            also = [] if record.outcome == "failed" else [writing_of(record.id, run.entries, run.ledger)]
            self._history.finish(record, run.documents, run.snapshots, run.borrowed, also)
            return record


def _subject(sources: Sequence[Source]) -> str:
    names = [source.name for source in sources]
    if len(names) > 3:
        return f"{', '.join(names[:2])} and {len(names) - 2:,} more files"
    return ", ".join(names) or "All open invoices"
