"""Works out from the log what the list of runs, the search index, the links and the reply cache must hold."""

import dataclasses
import hashlib
import json
import secrets
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection

from pipelines.chain.record import Decision
from pipelines.service.history import parsed_record
from pipelines.service.indexing import listing_of, words_at_end, words_at_start, words_of_decision
from pipelines.service.logged_store import KEPT
from pipelines.service.safekeeping import RESTORED
from storage import content, search
from storage.audit import DECIDED, FINISHED, STARTED, Event, Restore
from storage.content import ERASED
from storage.walk import Walk

_NOTES = """
CREATE TABLE runs (place INTEGER PRIMARY KEY, id UNIQUE, number, listing, inputs);
CREATE TABLE words (run, number, mark, ordinal, PRIMARY KEY (run, number)) WITHOUT ROWID;
CREATE TABLE replies (name PRIMARY KEY, digest, number, is_seen) WITHOUT ROWID;
CREATE TABLE inputs (document, number, run, UNIQUE (document, number));
CREATE TABLE papers (id PRIMARY KEY, documents) WITHOUT ROWID;
"""
_LIST = """
INSERT INTO runs (id, number, listing, inputs) VALUES (?1, ?2, ?3, ?4)
ON CONFLICT (id) DO UPDATE SET number = ?2, listing = ?3, inputs = ?4
"""


class Expected(Walk):
    def __init__(self) -> None:
        super().__init__()
        self.notes.executescript(_NOTES)
        self.has_logged_replies = False
        self.restores: list[Restore] = []
        self._additions = 0  # of words
        self._key = secrets.token_bytes(16)

    def mark(self, value: Sequence[object] | str) -> bytes:
        """Stands for names and words in the notes, under a key that is never stored."""
        # The first release put no line after the words, and later ones an empty one.
        plain = value.rstrip("\n") if isinstance(value, str) else repr(tuple(value))
        return hashlib.blake2b(plain.encode(errors="replace"), key=self._key, digest_size=16).digest()

    def note(self, connection: Connection, number: int, event: Event) -> None:
        if event.kind in (STARTED, FINISHED, ERASED):
            self._note_run(connection, number, event)
        elif event.kind == DECIDED:
            data = content.find(connection, event.facts["content"]["decision"])
            self._note_words(event.run, number, words_of_decision(Decision.model_validate_json(data)) if data else None)
        elif event.kind == KEPT:
            self.has_logged_replies = True
            self.notes.executemany("DELETE FROM replies WHERE name = ?", zip(event.facts["replaced"]))
            entries = ((name, digest, number) for name, digest in event.facts["content"].items())
            self.notes.executemany("INSERT OR REPLACE INTO replies VALUES (?, ?, ?, 0)", entries)
        elif event.kind == RESTORED:
            replaced = event.facts["replaced"]
            self.restores.append(Restore(number, event.at, event.user, replaced and int(replaced["records"])))
        if "links" not in event.facts:
            for digest, documents in self._derived_links(connection, event):
                for document in filter(None, documents):
                    self.expect_link(digest, document)

    def _note_run(self, connection: Connection, number: int, event: Event) -> None:
        """A record that is absent was deleted, and a later event says what is left. Or else the walk fails."""
        data = content.find(connection, event.facts["content"]["record"])
        record = parsed_record(data) if data else None
        listing = record and self.mark(dataclasses.astuple(listing_of(record)))
        self.notes.execute(_LIST, (event.run, number, listing, json.dumps(event.facts.get("inputs", []))))
        if event.kind == FINISHED:
            inputs = ((document, number, event.run) for document in event.facts["inputs"])
            self.notes.executemany("INSERT OR IGNORE INTO inputs VALUES (?, ?, ?)", inputs)
        if event.kind == ERASED:
            self.notes.execute("DELETE FROM words WHERE run = ?", (event.run,))
        words = words_at_start if event.kind == STARTED else words_at_end
        self._note_words(event.run, number, words(record) if record else None)

    def _note_words(self, run: str, number: int, words: str | None) -> None:
        if words != "":
            mark = words and self.mark(search.searchable(words))
            self._additions += 1
            self.notes.execute("INSERT INTO words VALUES (?, ?, ?, ?)", (run, number, mark, self._additions))

    def _derived_links(self, connection: Connection, event: Event) -> Iterator[tuple[str, list[str]]]:
        """For a record of an earlier release, which does not list them."""
        for name, digest in sorted(event.facts["content"].items()):
            if name in ("record", "decision"):
                inputs = self.notes.execute("SELECT inputs FROM runs WHERE id = ?", (event.run,)).fetchone()
                yield digest, json.loads(inputs[0]) if inputs else []
            elif name.startswith(("input ", "document ")) and (data := content.find(connection, digest)):
                yield digest, [hashlib.sha256(data).hexdigest() if name[0] == "i" else json.loads(data)["sha256"]]
            elif event.kind == "ledger changed" and (data := content.find(connection, digest)):
                yield digest, self._told_of(data)

    def _told_of(self, data: bytes) -> list[str]:
        entry = json.loads(data)
        if entry["type"] == "paper":
            files = [file["sha256"] for file in entry["files"]]
            self.notes.execute("INSERT OR REPLACE INTO papers VALUES (?, ?)", (entry["id"], json.dumps(files)))
            return files
        matched = entry.get("matched")
        papers = [matched["id"], *(item["paper"] for item in matched["related"])] if matched else [entry.get("paper")]
        wanted = "SELECT value FROM papers, json_each(documents) WHERE papers.id = ?"
        return [document for paper in papers for (document,) in self.notes.execute(wanted, (paper,))]
