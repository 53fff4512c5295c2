"""Content lies beside the log under a salted digest: it can be verified, and deleted without breaking the chain."""

import hashlib
import secrets
import zlib
from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.dialects.sqlite import insert

from storage.errors import StorageError
from storage.schema import content_documents, contents

# Built once: a match stores thousands of pieces, and building a statement costs more than running it.
_PUT, _LINK = insert(contents), insert(content_documents).on_conflict_do_nothing()
_GET = select(contents).where(contents.c.digest == bindparam("digest"))
_EQUAL = select(contents.c.digest).where(contents.c.plain_sha256 == bindparam("plain"))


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
    data = find(connection, digest)
    if data is None:
        raise StorageError("Part of this run is missing from the history, or was altered. Run `tickclause verify`.")
    return data


def _digest(salt: bytes, data: bytes) -> str:
    return hashlib.sha256(salt + data).hexdigest()
