"""Deletes one document, after a reason and a yes. A run cannot be deleted: it is erased with its document."""

import re

from pipelines.assistant.executors.explaining import named_run
from pipelines.assistant.executors.ledger import request_and_reason
from pipelines.assistant.packet import Choice, Deleted, Reply, Slots, asking, confirming
from pipelines.assistant.turn import Executor, Turn
from pipelines.chain.erased import SHORT_HASH, Deletion, StoredDocument
from pipelines.errors import InputError
from pipelines.values.text import plain

_MOST_CHOICES = 12
_HASH = re.compile(r"\b[0-9a-f]{8,64}\b")


def _named(turn: Turn) -> list[StoredDocument]:
    """By hash; else the open files that are named; else by the name that it was stored under."""
    request, stored = request_and_reason(turn)[0], turn.desk.stored_documents()
    if found := [item for item in stored if item.sha256.startswith(tuple(_HASH.findall(request)))]:
        return found
    if not turn.naming.absent and (names := turn.naming.files(1)):
        hashes = turn.shelf.hashes(names)
        if not (found := [item for item in stored if item.sha256 in hashes]):
            raise InputError(f"The workspace holds nothing of {' or '.join(names)}, so there is nothing to delete.")
        return found
    patterns = ((item, rf"(?<![\w.-]){re.escape(plain(name))}(?!\w)") for item in stored for name in item.names)
    return list({item.sha256: item for item, pattern in patterns if re.search(pattern, request)}.values())


def _at_hand(turn: Turn, slots: Slots) -> list[StoredDocument]:
    """Those of the run that is named or in view; else of the open files; else of the latest run."""
    if not (slots.run or turn.view):
        hashes = turn.shelf.hashes(turn.focus or list(turn.shelf.sources))
        if found := [item for item in turn.desk.stored_documents() if item.sha256 in hashes]:
            return found
    return turn.desk.stored_documents(turn.record(slots, "delete").id)


def _read(turn: Turn, slots: Slots) -> Slots:
    """The slot `words` holds the start of the document's hash."""
    reason = request_and_reason(turn)[1]
    if turn.waiting_for == "reason":
        return slots.given(reason=reason or turn.text)
    slots, found = slots.given(run=named_run(turn), reason=reason), _named(turn)
    if not (found or turn.waiting_for or turn.naming.absent):
        found = _at_hand(turn, slots)
    return slots.given(words=found[0].sha256[:SHORT_HASH] if len(found) == 1 else None)


def _act(turn: Turn, slots: Slots) -> Reply:
    turn.desk.require_role_for("delete")
    if not slots.words:
        return _which(turn, slots)
    if slots.reason and turn.is_confirmed:
        deletion = turn.desk.delete_document(slots.words, slots.reason)
        return Deleted(speak=deletion.summary, hashes=[item.sha256 for item in deletion.documents])
    deletion = turn.desk.preview_deletion(slots.words)
    name = deletion.documents[0].label
    if not slots.reason:
        return asking(slots, "reason", f"Why shall I delete {name}? The reason is kept in the history.")
    return confirming(slots, f"{_told(deletion)}\nShall I delete {name} for good? Your reason: “{slots.reason}”.")


def _which(turn: Turn, slots: Slots) -> Reply:
    named = _named(turn)
    if turn.naming.absent and not named:
        raise InputError(f"The workspace holds no document “{turn.naming.absent[0]}”.")
    if not (offered := named or _at_hand(turn, slots)):
        raise InputError("That run has no document left to delete.")
    choices = [Choice(label=item.label, text=item.sha256[:SHORT_HASH]) for item in offered[:_MOST_CHOICES]]
    more = " Or give the file name of another." * (len(offered) > _MOST_CHOICES)
    speak = f"The log is only ever added to, but I can delete a document with all that quotes it. Which one?{more}"
    return asking(slots, "documents", speak, choices)


def _told(deletion: Deletion) -> str:
    return "\n".join(f"{title}: {' '.join(lines)}" for title, lines in deletion.sections.items())


EXECUTORS = {"delete": Executor(_read, _act)}
