"""One match: reads the files that are new, and judges them with the ledger. The ledger changes only if it finishes."""

import hashlib
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from models_gguf.errors import CancelledError
from pipelines.chain.record import DocumentRecord
from pipelines.chain.runner import Chain, Conclusion, Trace, cause_of
from pipelines.documents.model import Document
from pipelines.documents.reader import Reader
from pipelines.errors import InputError
from pipelines.extraction.asker import ModelAtHand
from pipelines.service.history import History
from pipelines.service.identity import now, user
from pipelines.service.models import Progress
from pipelines.service.paper_run import FALLBACK, PaperRun
from pipelines.trade.ledger.citing import Citing
from pipelines.trade.ledger.entries import AnyEntry, Filed, FileRef, Judged
from pipelines.trade.ledger.filing import habit_entries, habits_of, paper_id, papers_of, renumbered
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.ledger.own_exports import is_own_export
from pipelines.trade.matching.intake import Arrival, Intake
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.result import TASK, Matched
from pipelines.trade.matching.steps import match_invoices
from pipelines.trade.order import Doubt
from pipelines.trade.paper import Habits, Paper, Papers
from pipelines.trade.papers.doubts import doubts_of
from pipelines.trade.slim import slim_throughout
from pipelines.values.text import counted
from rules.pack import PackError
from storage.errors import StorageError
from storage.store import Content, Store

CHECKPOINT_SECONDS = 2
MOST_SHOWN = 100  # papers in the step's output. The ledger has them all, and a second copy doubles the memory.
CORRECTED, RESUMED = "is taken with the corrections that were made to its reading", "was read before the interruption"
_PAID_BEFORE = "This file held a paid or released invoice, and was deleted on {}. Make sure that it is not paid twice."


class Checkpoints:
    """Files as they were read, kept every few seconds, so that a resumed match need not read them again."""

    def __init__(self, store: Store, job: str, is_resumed: bool) -> None:
        self._store, self._job, self._is_resumed = store, job, is_resumed
        self._waiting: dict[str, Content] = {}
        self._kept_at = time.monotonic()

    def find(self, sha256: str) -> tuple[Document, list[Paper]] | None:
        found = [self._store.reply(key) for key in self._keys(sha256) if self._is_resumed]
        if not (found and found[0] and found[1]):
            return None
        return Document.model_validate_json(found[0]), Papers.model_validate_json(found[1]).papers

    def keep(self, document: Document, papers: list[Paper]) -> None:
        for key, part in zip(self._keys(document.sha256), (document, Papers(papers=papers)), strict=True):
            self._waiting[key] = Content(part.model_dump_json().encode(), [document.sha256])
        if time.monotonic() - self._kept_at > CHECKPOINT_SECONDS:
            self.flush()

    def flush(self) -> None:
        self._store.keep_replies(self._waiting)
        self._waiting, self._kept_at = {}, time.monotonic()

    def _keys(self, sha256: str) -> list[str]:
        return [hashlib.sha256(f"{self._job} {sha256} {part}".encode()).hexdigest() for part in ("document", "papers")]


class NoCheckpoints:
    """For a replay, which writes nothing."""

    def find(self, sha256: str) -> None:
        return None

    def keep(self, document: Document, papers: list[Paper]) -> None:
        pass

    def flush(self) -> None:
        pass


@dataclass(kw_only=True)
class MatchRun(PaperRun):
    ledger: Ledger  # this run's own copy
    history: History
    reader: Reader
    checkpoints: Checkpoints | NoCheckpoints
    progress: Progress
    entries: list[AnyEntry] = field(default_factory=list)
    corrected: Callable[[str], list[Paper] | None] = lambda sha256: None  # as a person left them in `extract`
    borrowed: dict[str, str] = field(default_factory=dict)  # content of earlier runs, by its name in this one

    def add(self, entries: Iterable[AnyEntry]) -> None:
        stamped = [slim_throughout(entry.model_copy(update={"user": user(), "at": now()})) for entry in entries]
        self.entries += stamped
        self.ledger.add(stamped)

    def match(self, chain: Chain, extract: Callable[[Trace], Intake]) -> Conclusion:
        packs: list[MatchPack] = []

        def begin(trace: Trace) -> Intake:
            packs.append(MatchPack(self.load_pack(TASK), self.pack()))
            return extract(trace)

        intake = chain.step("extract", begin)
        own = [self._reference(index) for index in range(len(self.record.documents))]
        citing = Citing(own)
        try:
            conclusion = match_invoices(chain, intake, self.ledger, citing, packs[0])
        finally:
            for file in citing.files[len(own) :]:
                self._cite(file)
        verdicts = map(Matched.model_validate, self.record.result["invoices"])
        self.add(Judged(run=self.record.id, matched=matched) for matched in verdicts if matched.id)
        return conclusion

    def take_in(self, model: ModelAtHand, again: bool, trace: Trace) -> Intake:
        """With `again`, a file that the ledger has is read afresh even if nothing in it is in doubt."""
        self.note_model(model)
        intake, names, count = Intake(), dict[str, str](), len(self.inputs)
        batch = 1 + max((filed.batch for filed in self.ledger.papers.values()), default=0)
        said = habit_entries(self.ledger)
        paid = self.history.approved_and_deleted(self.record.id)
        reading = _Reading(
            self, model, lambda paper: habits_of(paper, said, self.pack().vocabulary), again, batch, paid
        )
        try:
            for index, entry in enumerate(self.record.documents):
                self.progress(f"Reading {entry.name}", index, count)
                arrival = reading.arrive(index, intake, trace)
                arrival.copy_of = names.get(entry.sha256)
                if arrival.papers:
                    names.setdefault(entry.sha256, entry.name)
                intake.arrivals.append(arrival)
        except CancelledError:
            self.checkpoints.flush()
            raise
        self.progress("Matching", count, count)
        self.note_limits(model, FALLBACK)
        trace.note(f"{counted(sum(len(arrival.papers) for arrival in intake.arrivals), 'document')} read")
        return intake

    def stored(self, file: FileRef) -> Document:
        if file.run == self.record.id:
            return self.documents[file.document]
        return self.history.document(file.run, file.document)

    def _reference(self, index: int) -> FileRef:
        entry = self.record.documents[index]
        return FileRef(name=entry.name, sha256=entry.sha256, run=self.record.id, document=index)

    def _cite(self, file: FileRef) -> None:
        document, index = self.stored(file), len(self.record.documents)
        self.record.documents.append(
            DocumentRecord(name=file.name, sha256=file.sha256, text=document.text, unread=document.unread)
        )
        for part in ("input", "document"):
            self.borrowed[f"{part} {index}"] = self.history.attachments(file.run)[f"{part} {file.document}"]


@dataclass
class _Reading:
    """Reads one file after another. A file that fails stops no other."""

    run: MatchRun
    model: ModelAtHand
    habits: Callable[[Paper], Habits]
    again: bool
    batch: int
    paid: dict[str, str]  # see History.approved_and_deleted

    def arrive(self, index: int, intake: Intake, trace: Trace) -> Arrival:
        run, entry = self.run, self.run.record.documents[index]
        arrival, known = Arrival(file=entry.name, document=index), papers_of(run.ledger, entry.sha256)
        arrival.is_known = bool(known) and known[0].batch < self.batch
        try:
            document, papers = self._read(index, known, trace)
        except (CancelledError, PackError, StorageError):
            raise
        except Exception as error:
            arrival.problem = cause_of(error)
            entry.text, entry.unread = "", [arrival.problem]
            run.documents.append(Document(name=entry.name, sha256=entry.sha256, text="", rows=[]))
            trace.say(arrival.problem)
            return arrival
        entry.text, entry.unread = document.text, document.unread
        run.documents.append(document)
        file = FileRef(name=entry.name, sha256=entry.sha256, run=run.record.id, document=index)
        batch = known[0].batch if known else self.batch
        for part, paper in enumerate(_warned(paper, self.paid.get(entry.sha256)) for paper in papers):
            name = paper_id(entry.sha256, part)
            run.add([Filed(id=name, files=[file], paper=paper, batch=batch, unread=document.unread)])
            if len(intake.read) < MOST_SHOWN:
                intake.read[name] = slim_throughout(renumbered(paper, index))
        arrival.papers = [paper_id(entry.sha256, part) for part in range(len(papers or known))]
        return arrival

    def _read(self, index: int, known: list[Filed], trace: Trace) -> tuple[Document, list[Paper]]:
        """No papers, if those in the ledger stand."""
        run, entry = self.run, self.run.record.documents[index]
        if index in run.missing:
            raise run.missing[index]
        if known:
            document = run.stored(known[0].files[0])
            if not self._is_worth_rereading(known):
                trace.say(f"{entry.name} is in the ledger already, and is not counted again")
                return document, []
            papers = run.read(document, 0, self.model, self.habits, trace)
            return document, papers if len(papers) == len(known) else []
        if kept := run.checkpoints.find(entry.sha256):
            trace.say(f"{entry.name} {RESUMED}")
            return kept
        document = run.open(index, run.reader, trace)
        if is_own_export(document):
            raise InputError(f"{entry.name} is a list or report that Tickclause saved. It was left out.")
        if corrected := _fitting(run.corrected(entry.sha256), document):
            trace.say(f"{entry.name} {CORRECTED}")
        papers = corrected or run.read(document, 0, self.model, self.habits, trace)
        if not papers:
            raise InputError(f"{entry.name} holds no order, delivery note, invoice or credit note.")
        run.checkpoints.keep(document, papers)
        return document, papers

    def _is_worth_rereading(self, known: list[Filed]) -> bool:
        """What a person has corrected, checked or acted on stays as they saw it."""
        ledger = self.run.ledger
        if any(f.is_corrected or f.is_checked or f.batch == self.batch or ledger.is_marked(f.id) for f in known):
            return False
        parts = (part for filed in known for part in (filed.paper.fields, *filed.paper.lines))
        if any(value.read_by == "person" for part in parts for value in part.values()):
            return False  # it was corrected before it was filed
        return self.again or (bool(self.model.runtime) and any(any(doubts_of(filed.paper)) for filed in known))


def _warned(paper: Paper, deleted_on: str | None) -> Paper:
    """The ledger has forgotten that invoice, and a folder that is matched again would have it paid again."""
    doubt = Doubt(message=_PAID_BEFORE.format(deleted_on))
    is_due = deleted_on and paper.kind == "invoice" and doubt not in paper.doubts
    return paper.model_copy(update={"doubts": [*paper.doubts, doubt]}) if is_due else paper


def _fitting(papers: list[Paper] | None, document: Document) -> list[Paper] | None:
    """An earlier reading holds only if the file still reads as the same text."""
    values = (value for paper in papers or [] for part in (paper.fields, *paper.lines) for value in part.values())
    return papers if all(document.text[q.start : q.end] == q.quote for value in values for q in value.quotes) else None
