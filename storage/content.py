"""Content lies beside the log under a salted digest: it can be verified, and deleted without breaking the chain."""

import hashlib
import json
import secrets
import zlib
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, bindparam, delete, func, select
from sqlalchemy.dialects.sqlite import insert

from storage.errors import StorageError
from storage.schema import content_documents, contents, events, replies

DELETIONS = "deletions"  # stands in the log where a run's id would
DELETED, ERASED = "document deleted", "run erased"  # kinds of event
ONLY_NOTES = "only_notes"  # among the facts of an erasure: the run is whole, but for some words of its decisions
WAS_APPROVED = "was_approved"  # among the facts of a deletion: the file held a paid or released invoice
INSTEAD = "instead of "  # and a digest: names a stand-in among a deletion's content
_LOST = "Part of this run is missing from the history, or was altered. Run `tickclause verify`."

# Built once: a match stores thousands of pieces, and building a statement costs more than running it.
_PUT, _LINK = insert(contents), insert(content_documents).on_conflict_do_nothing()
_GET = select(contents).where(contents.c.digest == bindparam("digest"))
_EQUAL = select(contents.c.digest).where(contents.c.plain_sha256 == bindparam("plain"))
_DELETIONS = select(events).where(events.c.run == DELETIONS, events.c.kind == DELETED)


class DeletedError(StorageError):
    """What was asked for went with a document that someone deleted."""


def put(connection: Connection, data: bytes, documents: Iterable[str]) -> str:
    """Store `data`, linked to the hashes of the documents that it tells of. Returns its digest."""
    plain = hashlib.sha256(data).hexdigest()
    stored = connection.scalars(_EQUAL, {"plain": plain}).all()
    digest: str | None = next((item for item in stored if find(connection, item) is not None), None)
    if digest is None:
        salt = secrets.token_bytes(16)
        digest = _digest(salt, data)
        row = {"digest": digest, "salt": salt, "plain_sha256": plain, "data": zlib.compress(data, 1)}
        connection.execute(_PUT, row)
    if links := [{"digest": digest, "document": document} for document in documents]:
        connection.execute(_LINK, links)
    return digest


def find(connection: Connection, digest: str) -> bytes | None:
    """None if the content is missing or is no longer what was stored."""
    row = connection.execute(_GET, {"digest": digest}).first()
    try:
        data = zlib.decompress(row.data) if row else b""
        return data if row and _digest(row.salt, data) == digest else None
    except (zlib.error, TypeError):
        return None


def get(connection: Connection, digest: str) -> bytes:
    """If a deletion left a copy of it without the document's words, that copy."""
    data = find(connection, digest)
    if data is not None:
        return data
    if digest not in (gone := erased(connection)):
        raise StorageError(_LOST)
    if stand_in := gone[digest]:
        return get(connection, stand_in)
    deletion = connection.execute(_DELETIONS.where(events.c.facts.contains(digest))).all()[-1]
    raise DeletedError(f"This went with a document that {deletion.user} deleted on {deletion.at[:10]}.")


def remaining(connection: Connection, digests: Iterable[str]) -> list[tuple[str, bytes]]:
    """Each piece or its stand-in, with its own digest, in order. Those that were deleted are left out."""
    gone = erased(connection)

    def present(digest: str | None) -> str | None:
        return present(gone[digest]) if digest and digest in gone else digest

    return [(digest, get(connection, digest)) for digest in map(present, digests) if digest]


def erased(connection: Connection) -> dict[str, str | None]:
    """The digests that the log lists as deleted, each with that of its stand-in if it has one."""
    try:
        deletions = [json.loads(row.facts) for row in connection.execute(_DELETIONS)]
        return {digest: facts["content"].get(INSTEAD + digest) for facts in deletions for digest in facts["erased"]}
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise StorageError("The log of a deletion was altered. Run `tickclause verify`.") from error


def last_deletion(connection: Connection) -> int:
    """Its number in the log. When it moves, whatever is held in memory is out of date."""
    return connection.scalar(select(func.max(events.c.number)).where(events.c.run == DELETIONS)) or 0


def linked(connection: Connection, documents: Iterable[str]) -> set[str]:
    """The digests of all that tells of these documents."""
    wanted = select(content_documents.c.digest).where(content_documents.c.document == bindparam("document"))
    return {digest for document in documents for digest in connection.scalars(wanted, {"document": document})}


def told_of(connection: Connection) -> set[str]:
    """The hashes of the documents of which anything is stored."""
    return set(connection.scalars(select(content_documents.c.document).distinct()))


def unlinked_replies(connection: Connection) -> set[str]:
    return set(connection.scalars(select(replies.c.digest).except_(select(content_documents.c.digest))))


def erase(connection: Connection, digests: Sequence[str], documents: Sequence[str]) -> None:
    """Takes out these pieces, overwriting their place in the file, and every link to these documents."""
    connection.exec_driver_sql("PRAGMA secure_delete = ON")
    for start in range(0, len(digests), 10_000):  # SQLite limits the values in one statement
        for table in (replies, content_documents, contents):
            connection.execute(delete(table).where(table.c.digest.in_(digests[start : start + 10_000])))
    connection.execute(delete(content_documents).where(content_documents.c.document.in_(documents)))


def _digest(salt: bytes, data: bytes) -> str:
    digest = hashlib.sha256(salt)
    digest.update(data)  # joining the two would copy a record of many megabytes
    return digest.hexdigest()
