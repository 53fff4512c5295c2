"""The tables as they stand after the last migration."""

import string

from sqlalchemy import Column, Connection, ForeignKey, Integer, LargeBinary, MetaData, Table, Text, column, table

REVISION = "0002"
metadata = MetaData()

# The audit log. It holds no document text or names, only salted digests of content.
events = Table(
    "events",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("at", Text, nullable=False, index=True),
    Column("user", Text, nullable=False),
    Column("kind", Text, nullable=False, index=True),
    Column("run", Text, nullable=False, index=True),
    Column("facts", Text, nullable=False),
    Column("hash", Text, nullable=False),
)
contents = Table(
    "contents",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("salt", LargeBinary, nullable=False),
    Column("plain_sha256", Text, nullable=False, index=True),  # so that equal content is stored once
    Column("data", LargeBinary, nullable=False),
)
# Which documents each piece of content tells of, so that all of a document can be found and deleted.
content_documents = Table(
    "content_documents",
    metadata,
    Column("digest", Text, ForeignKey("contents.digest"), primary_key=True),
    Column("document", Text, primary_key=True, index=True),
)
# An index over the log, for listing. A run itself is always opened through its events.
runs = Table(
    "runs",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("started", Text, nullable=False, index=True),
    Column("user", Text, nullable=False),
    Column("task", Text, nullable=False, index=True),
    Column("parent", Text, index=True),
    Column("outcome", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("headline", Text, nullable=False),
)
replies = Table(
    "replies",
    metadata,
    Column("key", Text, primary_key=True),
    Column("digest", Text, ForeignKey("contents.digest"), nullable=False, index=True),
)
# An index over the log: the "run finished" events that have a document among their inputs.
run_inputs = Table(
    "run_inputs",
    metadata,
    Column("document", Text, primary_key=True),
    Column("event", Integer, primary_key=True),
    sqlite_with_rowid=False,
)
search = Table(
    "search",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("run", Text, nullable=False, index=True),
    Column("words", Text, nullable=False),
)
search_pieces = table("search_pieces", column("rowid", Integer), column("search_pieces"))  # FTS5: see search.py

_SIGNS = string.punctuation.replace("'", "''").replace('"', '""')
_NOT_IN_METADATA = (
    "CREATE VIRTUAL TABLE search_pieces USING fts5(pieces, content='', detail=none, columnsize=0, "
    f"prefix='1 2 3 4 5', tokenize=\"ascii tokenchars '{_SIGNS}'\")",
    "CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)",
    f"INSERT INTO alembic_version VALUES ('{REVISION}')",
)


def create(connection: Connection) -> None:
    """In an empty database, what the migrations would build, without the time that Alembic takes to load."""
    metadata.create_all(connection, checkfirst=False)
    for statement in _NOT_IN_METADATA:
        connection.exec_driver_sql(statement)
