"""The part of the service that deletes a document. What does the work loads on first need."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pipelines.chain.erased import GONE, Deletion, StoredDocument
from pipelines.chain.record import RunRecord
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.service.matching import Change, Matching
from pipelines.service.people import DELETING
from pipelines.service.safekeeping import Safekeeping
from pipelines.values.text import one_line, plain
from storage.errors import StorageError
from storage.folder import beside
from storage.lock import locked

if TYPE_CHECKING:  # slow to import
    from pipelines.service.deleting.plan import Plan
    from pipelines.service.deleting.rejudging import Rejudged

LONGEST_REASON = 500
_TRIES = 3
Wanted = str | Source  # a stored file's name or the start of its hash; or a file, with all that was unpacked from it


class Deletions(Matching, Safekeeping):
    def stored_documents(self, run: str | None = None) -> list[StoredDocument]:
        """All that can be deleted, newest first. Or those of one run, in its order."""
        from pipelines.service.deleting.stored import Stock

        stock = Stock(self._store, self._reader)
        if run is None:
            return stock.listed()
        hashes = dict.fromkeys(item.sha256 for item in self.run(run).documents if item.name != GONE)
        return [stock.documents[sha256] for sha256 in hashes if sha256 in stock.documents]

    def erased_run(self, run: str) -> RunRecord | None:
        """What is left of it, if it was erased. That of a whole run is not read."""
        return self.run(run) if self._history.was_erased(self._history.find(run)) else None

    def preview_deletion(self, documents: Wanted | Sequence[Wanted]) -> Deletion:
        """What `delete_document` would do now."""
        return self._planned(documents)[2]

    def delete_document(self, documents: Wanted | Sequence[Wanted], reason: str) -> Deletion:
        """All of it or nothing. The ledger's other invoices are judged again in the same transaction."""
        from pipelines.service.deleting.plan import carry_out
        from pipelines.service.deleting.sweeping import announce

        reason = one_line(reason).encode(errors="replace").decode()
        if not 0 < len(reason) <= LONGEST_REASON:
            raise InputError(f"Give a reason, of at most {LONGEST_REASON} characters: it is kept in the history.")
        with self._book.changing():
            for _ in range(_TRIES):
                plan, rejudged, deletion = self._planned(documents)
                announce(self._note, self._store, plan.talk.examples)
                if carry_out(self._store, plan, reason, rejudged.writings):
                    break
            else:
                raise InputError(
                    "Nothing was deleted, as another Tickclause is at work here. Try again when it is done."
                )
            self._cache.heed_deletions()
            self._book.current()
            self._pack_book.close()  # its temporary copies of the packs may hold an example
            plain.cache_clear()
            done = {"is_done": True, "judged_again": rejudged.run, "problem": self._sweep()}
        return deletion.model_copy(update=done)

    def close(self) -> None:
        """Finishes the clean-up of a deletion that was cut short, unless a deletion or a match is going on."""
        if self._note.exists():
            with contextlib.suppress(StorageError), locked(self.workspace / "ledger.lock", 0) as is_ours:
                if is_ours:
                    self._sweep()
        super().close()

    @property
    def _note(self) -> Path:
        return self.workspace / "clean-up-due.json"

    def _sweep(self) -> str | None:
        from pipelines.service.deleting.sweeping import sweep

        try:
            sweep(self._note, self._store)
        except (InputError, StorageError) as error:
            return f"The clean-up of free space has to wait, and is tried again whenever Tickclause ends. {error}"
        return None

    def _planned(self, documents: Wanted | Sequence[Wanted]) -> tuple[Plan, Rejudged, Deletion]:
        from pipelines.service.deleting.plan import plan_for
        from pipelines.service.deleting.rejudging import Draft, Foreseen, Rejudged, rejudged
        from pipelines.service.deleting.stored import Stock
        from pipelines.service.deleting.telling import deletion_of

        self.people.require(*DELETING)
        packs, stock = self._packs(), Stock(self._store, self._reader)  # in this order, as a changed pack is logged
        given = [documents] if isinstance(documents, str | Source) else documents
        found = [item for one in given for item in ([stock.named(one)] if isinstance(one, str) else stock.within(one))]
        if not found:
            raise InputError("Name the document to delete. `tickclause documents` lists them.")
        plan = plan_for(self._store, stock, [item.sha256 for item in found], self._pack_book.folder, self._match_pack)

        def match(change: Change) -> tuple[RunRecord, Draft]:
            twin, draft = self.dry(packs), Draft(self._store, plan.records)
            self.ledger()  # which brings `last_event` up to date
            twin._history, twin._book = draft, Foreseen(self._store, plan.ledger.after, self._book.last_event)
            return twin._match(lambda ledger: change, None), draft

        is_touched = plan.ledger.digests or any(item.run in plan.records for item in plan.ledger.after.judged.values())
        again = rejudged(plan.ledger, plan.records, self._match_pack(), match) if is_touched else Rejudged()
        exports = beside(self.workspace) if self._store.database.is_encrypted else self.workspace / "exports"
        return plan, again, deletion_of(plan, again, self.backups(), exports)
