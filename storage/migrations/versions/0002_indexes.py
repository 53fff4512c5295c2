"""Indexes that keep searches and ordinary runs quick in a big workspace. The log and its content do not change."""

import string

import sqlalchemy as sa
from alembic import op

from storage import search

revision = "0002"
down_revision = "0001"

_INDEXED = {"events": ("at", "kind"), "runs": ("started", "task", "parent"), "replies": ("digest",)}


def upgrade() -> None:
    for table, columns in _INDEXED.items():
        for column in columns:
            op.create_index(f"ix_{table}_{column}", table, [column])
    _list_inputs()
    _move_words()
    search.rebuild(op.get_bind())


def _list_inputs() -> None:
    op.create_table(
        "run_inputs",
        sa.Column("document", sa.Text, primary_key=True),
        sa.Column("event", sa.Integer, primary_key=True),
        sqlite_with_rowid=False,
    )
    # A garbled event must not keep the workspace shut: `verify` is there to name it.
    op.execute(
        "INSERT OR IGNORE INTO run_inputs SELECT input.value, number "
        "FROM events, json_each(iif(json_valid(facts), facts, '{}'), '$.inputs') AS input WHERE kind = 'run finished'"
    )


def _move_words() -> None:
    op.rename_table("search", "old_search")
    op.create_table(
        "search",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("run", sa.Text, nullable=False, index=True),
        sa.Column("words", sa.Text, nullable=False),
    )
    op.execute("INSERT OR IGNORE INTO search (run, words) SELECT run, words FROM old_search ORDER BY rowid")
    op.drop_table("old_search")
    signs = string.punctuation.replace("'", "''").replace('"', '""')
    op.get_bind().exec_driver_sql(
        "CREATE VIRTUAL TABLE search_pieces USING fts5(pieces, content='', detail=none, columnsize=0, "
        f"prefix='1 2 3 4 5', tokenize=\"ascii tokenchars '{signs}'\")"
    )
