"""The part of the service that takes requests in plain words. What does the work loads on first need."""

from __future__ import annotations

import contextlib
import functools
import os
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from pipelines.documents.model import Document
from pipelines.documents.reader import Source
from pipelines.service import people
from pipelines.service.matching import Matching
from pipelines.service.tasks import Tasks
from pipelines.service.workspace_list import WorkspaceList
from storage.folder import beside
from storage.store import Listing

if TYPE_CHECKING:  # slow to import
    from pipelines.assistant.desk import Act, Desk
    from pipelines.assistant.dialogue import Dialogue
    from pipelines.assistant.shelf import InLedger
    from pipelines.service.dialogue_host import DialogueHost, Unplaced

_PAGE = 200
_DUTIES: dict[Act, people.Duty] = {
    "ledger": people.MATCHING,
    "release": people.RELEASING,
    "pay held": people.PAYING_HELD,
    "delete": people.DELETING,
}


class Dialogues(Matching, Tasks):
    def dialogue(self, files: Sequence[Source] = ()) -> Dialogue:
        """A new talk about these open files."""
        from pipelines.assistant.dialogue import Dialogue
        from pipelines.assistant.shelf import Shelf

        self._store.database.require_writable()  # each request is recorded
        shelf = Shelf(self._reader, self._packs(), self._filed)
        dialogue = Dialogue(self._desk(), self._host, shelf, self._exports())
        dialogue.files = files
        return dialogue

    def intents(self) -> dict[str, str]:
        """What a request can be an example of, and how each is called in the window."""
        return {name: intent.label for name, intent in self._host.knowledge()[1].intents.items()}

    def unplaced_requests(self) -> list[Unplaced]:
        """Those that were out of scope or unclear, and are no example yet. Newest first."""
        return self._host.unplaced()

    def teach(self, request: str, intent: str) -> None:
        """Keep a request as an example of one of `intents()`. It counts from the next request on."""
        self.people.require("admin", "teach the ask bar")
        self._host.teach(request, intent)

    def require_role_for(self, act: Act) -> None:
        """So that nobody is asked to confirm what would then be refused."""
        self.people.require(*_DUTIES[act])

    def each_run(self, query: str = "", task: str | None = None, since: date = date.min) -> Iterator[Listing]:
        """Newest first, read as they are taken. As a clock can be wrong, only a whole page before `since` ends it."""
        before = None
        while page := list(map(self._legible, self._store.listings(query, _PAGE, task, before))):
            if all(datetime.fromisoformat(run.started).astimezone().date() < since for run in page):
                return
            yield from page
            before = page[-1].id

    def run_count(self) -> int:
        return self._store.run_count()

    def quoted(self, run: str, documents: Sequence[int]) -> list[tuple[Document, bytes]]:
        """These files of a run, as they were read and as they were handed in."""
        stored = ((self._history.attached(run, f"document {index}"), self._input(run, index)) for index in documents)
        return [(Document.model_validate_json(read or b""), data) for read, data in stored]

    def export_words(self, path: Path) -> str:
        """The log's count and head when this file was saved."""
        return self.exports.words(path)

    def make_export_folder(self, folder: Path) -> None:
        """An encrypted workspace's is for this user alone."""
        folder.mkdir(0o700 if self._store.database.is_encrypted else 0o777, parents=True, exist_ok=True)

    def _exports(self) -> Path:
        """An export is there to be opened by other programs, so an encrypted workspace keeps none inside."""
        if not self._store.database.is_encrypted:
            return self.workspace / "exports"
        place = beside(self.workspace)
        # Beside a shared workspace, the user may be allowed nothing, or find a colleague's folder.
        return place if _can_hold_files(place) else WorkspaceList().home / place.name

    def _filed(self, sha256: str) -> InLedger | None:
        from pipelines.trade.ledger.filing import papers_of

        if not (found := papers_of(self.ledger(), sha256)) or found[0].paper.kind_doubt:  # it may be a contract
            return None
        file = found[0].files[0]
        return self._history.document(file.run, file.document), [filed.paper for filed in found]

    def _desk(self) -> Desk:
        raise NotImplementedError

    @functools.cached_property
    def _host(self) -> DialogueHost:
        from pipelines.service.dialogue_host import DialogueHost

        return DialogueHost(self._pack_book, self._store, self.models, self._cache, self.task_packs)


def _can_hold_files(folder: Path) -> bool:
    """Tried out, since Windows calls every folder writable. Nothing is left behind."""
    with contextlib.suppress(OSError):
        folder.mkdir(0o700)
        folder.rmdir()
        return True
    return os.access(folder, os.W_OK)
