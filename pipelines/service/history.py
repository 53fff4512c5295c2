"""Writes runs and decisions into the workspace, and reads them back through the audit log."""

import json
import math
import secrets
from collections.abc import Mapping, Sequence

from pipelines.chain.erased import is_erased
from pipelines.chain.record import Decision, RunRecord, Step, StepName
from pipelines.chain.record_json import stored_json
from pipelines.documents.model import Document
from pipelines.errors import InputError
from pipelines.service.identity import now as now
from pipelines.service.identity import user as user
from pipelines.service.indexing import listing_of, words_at_end, words_at_start, words_of_decision
from storage import audit
from storage.audit import DECIDED, FINISHED, STARTED, Event
from storage.content import DELETIONS, ERASED, ONLY_NOTES, WAS_APPROVED, DeletedError, last_deletion
from storage.store import Content, Store, Writing, write

TALK = "ask"  # stands in the log where a run's id would, for requests in plain words
_UNFINISHED = "This run did not finish: it is still going, or Tickclause was stopped. Start it again."


class _Erased(RunRecord):
    """Whatever would build on what the run read gets a plain refusal."""

    def step(self, name: StepName) -> Step:
        if name in ("extract", "align") and self.task != "match-invoices":  # a match still lists its unread files
            refuse_if_erased(self)
        return super().step(name)


def new_record(task: str) -> RunRecord:
    return RunRecord(id=secrets.token_hex(6), task=task, started=now(), user=user())


class History:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._finished: dict[str, dict[str, str]] = {}  # the attachments of runs that only a deletion can change

    def start(self, record: RunRecord, inputs: Sequence[bytes | None], facts: Mapping[str, int] | None = None) -> None:
        """Logged before any work, so that even a killed run leaves its trace."""
        unfinished = {"headline": "Did not finish", "summary": _UNFINISHED, "error": _UNFINISHED}
        attached = {
            f"input {index}": Content(data, [record.documents[index].sha256])
            for index, data in enumerate(inputs)
            if data is not None
        }
        self._save([_writing(STARTED, record.model_copy(update=unfinished), attached, words_at_start(record), facts)])

    def finish(
        self,
        record: RunRecord,
        documents: Sequence[Document],
        packs: Mapping[str, bytes],
        borrowed: Mapping[str, str] | None = None,
        also: Sequence[Writing] = (),
    ) -> None:
        """`borrowed` names content of earlier runs by its digest. What is in `also` shares the transaction."""
        attached: dict[str, Content | str] = {f"pack {name}": Content(snapshot) for name, snapshot in packs.items()}
        attached |= borrowed or {}
        for index, document in enumerate(documents):
            attached[f"document {index}"] = Content(document.model_dump_json().encode(), [document.sha256])
        self._save([_writing(FINISHED, record, attached, words_at_end(record)), *also])

    def decide(self, record: RunRecord, decision: Decision) -> None:
        event = Event(now(), user(), DECIDED, record.id, {"decision": decision.decision})
        content = Content(decision.model_dump_json().encode(), _hashes(record))
        self._save([Writing(event, {"decision": content}, words=words_of_decision(decision))])

    def find(self, start: str) -> str:
        """A run's id, from its first characters."""
        found = self._store.ids_starting(start.strip().lower()) if start.strip() else []
        if len(found) > 1:
            raise InputError(f"Several runs start with “{start}”. Give more of the id.")
        if not found:
            raise InputError(f"There is no run “{start}” in this workspace. `tickclause history` lists the runs.")
        return found[0]

    def runs_with(self, document: str, task: str) -> list[tuple[str, list[str]]]:
        """Each finished run of this task that had the document, with the hashes of all its inputs. Newest first."""
        ends = self._store.finished_with(document) if document else []
        return [
            (end.run, end.facts["inputs"])
            for end in ends
            if end.facts["task"] == task and end.facts["outcome"] != "failed" and not self.was_erased(end.run)
        ]

    def record(self, run: str) -> RunRecord:
        data = self.attached(run, "record")
        if data is None:
            raise InputError(f"The log has no record of the run {run}. Run `tickclause verify`.")
        record = parsed_record(data)
        return _Erased(**dict(record)) if is_erased(record) else record

    def was_erased(self, run: str) -> bool:
        return any(map(erases, self._store.events(run)))

    def approved_and_deleted(self, before: str) -> dict[str, str]:
        """The files with a paid or released invoice that were deleted before this run began: the day, by the hash."""
        began = min((number for number, _ in self._store.events_after(0, run=before)), default=math.inf)
        earlier = (event for number, event in self._store.events_after(0, run=DELETIONS) if number < began)
        return {event.facts["document"]: event.at[:10] for event in earlier if event.facts.get(WAS_APPROVED)}

    def documents(self, record: RunRecord) -> list[Document]:
        refuse_if_erased(record)
        stored = (self.attached(record.id, f"document {index}") for index in range(len(record.documents)))
        return [Document.model_validate_json(data) for data in stored if data is not None]

    def decisions(self, run: str) -> list[Decision]:
        events = self._store.events(run)
        if any(map(erases, events)):
            return []
        digests = [event.facts["content"]["decision"] for event in events if "decision" in event.facts["content"]]
        return [Decision.model_validate_json(data) for data in self._store.contents(digests)]

    def document(self, run: str, index: int) -> Document:
        data = self.attached(run, f"document {index}")
        if data is None:
            raise InputError("This file could not be read, so the history has no text of it.")
        return Document.model_validate_json(data)

    def attached(self, run: str, name: str) -> bytes | None:
        """The run's latest content of this name."""
        digest = self.attachments(run).get(name)
        try:
            return self._store.content(digest) if digest else None
        except DeletedError:
            self._finished.pop(run, None)  # a deletion gives even a finished run a new record
            if self.attachments(run).get(name) != digest:
                return self.attached(run, name)
            if name != "record":
                refuse_if_erased(self.record(run))
            raise

    def attachments(self, run: str) -> Mapping[str, str]:
        """The digests of its record, files and packs, by name."""
        if run in self._finished:
            return self._finished[run]
        events = self._store.events(run)
        found = {name: digest for event in events for name, digest in event.facts["content"].items()}
        if any(event.kind == FINISHED for event in events):
            self._finished[run] = found
        return found

    def _save(self, writings: Sequence[Writing]) -> None:
        with self._store.database.writing() as connection:
            # Another Tickclause may have deleted one of its documents while the run was going.
            earlier = audit.events_of(connection, writings[0].event.run) if last_deletion(connection) else []
            if erasure := next(filter(erases, earlier), None):
                raise DeletedError(f"{erasure.user} has deleted a document of this run, so nothing is added to it.")
            for writing in writings:
                write(connection, writing)


def erases(event: Event) -> bool:
    return event.kind == ERASED and not event.facts.get(ONLY_NOTES)


def refuse_if_erased(record: RunRecord) -> RunRecord:
    if is_erased(record):
        raise DeletedError(record.summary)
    return record


class DryHistory(History):
    """Reads like the real one, and keeps nothing."""

    def _save(self, writings: Sequence[Writing]) -> None:
        pass


def parsed_record(data: bytes) -> RunRecord:
    """The hook lets the window's thread in. Pydantic's parser would keep it out for the whole of a big record."""
    try:
        return RunRecord.model_validate(json.loads(data, object_hook=lambda item: item))
    except ValueError:
        return RunRecord.model_validate_json(data)  # for its account of what is wrong


def _writing(
    kind: str,
    record: RunRecord,
    attached: Mapping[str, Content | str],
    words: str,
    more: Mapping[str, int] | None = None,
) -> Writing:
    facts = {
        "task": record.task,
        "parent": record.parent,
        "outcome": record.outcome,
        "inputs": _hashes(record),
        "steps": {step.name: step.status for step in record.steps},
        "model": record.model and record.model.sha256,
        "packs": [pack.model_dump() for pack in record.packs],
        **(more or {}),
    }
    content = {**attached, "record": Content(stored_json(record), _hashes(record))}
    return Writing(Event(now(), record.user, kind, record.id, facts), content, listing_of(record), words)


def _hashes(record: RunRecord) -> list[str]:
    return [document.sha256 for document in record.documents if document.sha256]
