"""The clean-up after a deletion. A note in the workspace says that it is due, so that a kill only delays it."""

import contextlib
import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from pipelines.assistant.pack import OWN_EXAMPLES, PACK
from pipelines.reports.saving import draft_of
from pipelines.service.deleting.talk import without
from storage import content
from storage.errors import StorageError
from storage.store import Store
from storage.window_settings import forget_recent_files


def announce(note: Path, store: Store, examples: Iterable[str]) -> None:
    """Before the deletion. The note holds no words, only the hashes of the examples that are to go."""
    store.database.require_writable()
    due = _due(note, store)
    with store.database.reading() as connection:
        after = content.last_deletion(connection)
    with draft_of(note, "note of the deletion", ()) as draft:
        draft.write_text(json.dumps(due | dict.fromkeys(map(_hash, examples), after)), encoding="utf-8")
        draft.chmod(0o600)


def sweep(note: Path, store: Store) -> None:
    """The deletion overwrote its own pages. Older copies of the text may lie in pages that were freed before."""
    path = note.parent / "packs" / PACK / OWN_EXAMPLES
    try:
        if (due := _due(note, store)) and path.is_file():
            text = without(path.read_text(encoding="utf-8", errors="replace"), lambda example: _hash(example) in due)
            with draft_of(path, "list of examples", ()) as draft:
                draft.write_text(text, encoding="utf-8")
        forget_recent_files(note.parent)
        with store.database.writing() as connection:
            connection.exec_driver_sql("COMMIT")  # no transaction may be open
            # The copy has no deleted text, and need not fit into memory. Only an encrypted one must stay there.
            connection.exec_driver_sql(f"PRAGMA temp_store = {'MEMORY' if store.database.is_encrypted else 'FILE'}")
            connection.exec_driver_sql("VACUUM")
        note.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"{error.filename} cannot be changed ({error.strerror}).") from error


def _due(note: Path, store: Store) -> dict[str, int]:
    """The examples of the deletions that took place, each with the number of the deletion before."""
    with store.database.reading() as connection, contextlib.suppress(FileNotFoundError, ValueError):
        last = content.last_deletion(connection)
        return {name: after for name, after in json.loads(note.read_text(encoding="utf-8")).items() if after < last}
    return {}


def _hash(example: str) -> str:
    return hashlib.sha256(example.encode(errors="replace")).hexdigest()
