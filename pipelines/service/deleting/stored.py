"""Lists the documents that a workspace holds, and finds the one that a person means."""

import contextlib
import hashlib
import json
from collections.abc import Sequence

from sqlalchemy import Connection

from pipelines.chain.erased import GONE, StoredDocument
from pipelines.chain.record import RunRecord
from pipelines.documents.reader import Reader, Source
from pipelines.errors import InputError
from pipelines.service.history import TALK as TALK
from pipelines.service.history import erases
from storage import audit, content
from storage.audit import FINISHED, STARTED
from storage.store import Store

SHORTEST_HASH = 6
MOST_LISTED = 20


class Stock:
    """As the log stood when this was made."""

    def __init__(self, store: Store, reader: Reader) -> None:
        self._store, self._reader = store, reader
        self.files: dict[str, dict[str, str]] = {}  # the digests of each document's "input" and "document"
        self.unopened: dict[str, list[str]] = {}  # by name: the runs that were given a file and could not open it
        with store.database.reading() as connection:
            self.documents = {sha256: StoredDocument(sha256=sha256) for sha256 in sorted(content.told_of(connection))}
            self.events = [event for _, event in audit.events_after(connection, 0, None, None)]
            self.erased = {event.run for event in self.events if erases(event)}
            self.given_files = {e.run for e in self.events if e.kind == STARTED and e.facts["inputs"]}
            self.attached: dict[str, dict[str, str]] = {}
            first: dict[str, str] = {}  # a run's smallest record that names its files
            for event in self.events:
                if event.kind in (STARTED, FINISHED, content.ERASED):
                    self.attached.setdefault(event.run, {}).update(event.facts["content"])
                    first |= {} if event.kind == FINISHED else {event.run: event.facts["content"]["record"]}
            for digest in first.values():
                self._note_run(RunRecord.model_validate_json(content.get(connection, digest)))
            turns = [event.facts["content"].get("turn") for event in self.events if event.run == TALK]
            self.turns = {
                digest: json.loads(data) for digest, data in content.remaining(connection, filter(None, turns))
            }
        for source in (source for turn in self.turns.values() for source in turn["reply"]["sources"]):
            if (document := self.documents.get(source["sha256"])) and not document.names:
                document.names.append(source["name"])

    def is_behind(self, connection: Connection) -> bool:
        return bool(audit.events_after(connection, len(self.events), None, None))

    def listed(self) -> list[StoredDocument]:
        return sorted(self.documents.values(), key=lambda item: (item.first, item.name), reverse=True)

    def stored(self, sha256: str, part: str) -> bytes:
        """Its "input" or its "document". Empty if there is none."""
        digest = self.files.get(sha256, {}).get(part)
        return self._store.content(digest) if digest else b""

    def named(self, given: str) -> StoredDocument:
        """By its name, or the start of its hash."""
        wanted = given.strip().casefold()
        found = [item for item in self.listed() if wanted in map(str.casefold, item.names)] + [
            item for item in self.listed() if len(wanted) >= SHORTEST_HASH and item.sha256.startswith(wanted)
        ]
        if not found:
            raise InputError(f"This workspace holds no document “{given}”. `tickclause documents` lists what it has.")
        if len({item.sha256 for item in found}) > 1:
            raise InputError(f"“{given}” could be several documents. Give the hash of one: {_choices(found)}.")
        return found[0]

    def within(self, source: Source) -> list[StoredDocument]:
        """The file itself, and what was unpacked from it."""
        hashes = dict.fromkeys([hashlib.sha256(source.load()).hexdigest(), *self.members_of(source)])
        if found := [self.documents[sha256] for sha256 in hashes if sha256 in self.documents]:
            return found
        namesakes = [item for item in self.listed() if source.name in item.names]
        advice = f"Give the hash of one with that name: {_choices(namesakes)}." if namesakes else "Nothing was deleted."
        raise InputError(f"This workspace holds nothing of {source.name} as it is on the disk now. {advice}")

    def members_of(self, source: Source) -> list[str]:
        """The hashes of the files in an archive or a mail, as a match would take them."""
        found: list[Source] = []
        with contextlib.suppress(InputError):
            found = self._reader.unpack(source)
        members = (item.content for item in found if item is not source)
        return [hashlib.sha256(data).hexdigest() for data in members if isinstance(data, bytes) and data]

    def _note_run(self, record: RunRecord) -> None:
        attached = self.attached[record.id]
        for index, item in enumerate(record.documents):
            if not item.sha256:
                self.unopened.setdefault(item.name, []).append(record.id)
            elif item.name != GONE and (document := self.documents.get(item.sha256)):
                document.names += [item.name] * (item.name not in document.names)
                document.runs += [record.id] * (record.id not in document.runs[-1:])
                document.first = document.first or record.started
                parts = {part: attached.get(f"{part} {index}") for part in ("input", "document")}
                self.files.setdefault(item.sha256, {}).update({part: at for part, at in parts.items() if at})


def _choices(documents: Sequence[StoredDocument]) -> str:
    return "; ".join(item.label for item in documents[:MOST_LISTED]) + "; and more" * (len(documents) > MOST_LISTED)
