"""The index that finds runs by any part of their words.

`search` holds the words. `search_pieces` holds, under the run's number, the piece of a word that starts at each of its
characters, and FTS5 adds each beginning of a piece. So whatever is no longer than a piece is one look-up, which gives
its runs newest first and can stop after a page. Trigrams would not do: in a big history nearly every run has those of
an invoice number, and they cannot find a Chinese word of two characters.
"""

import re
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, delete, exists, func, insert, select

from storage.schema import runs, search, search_pieces

MOST_WORDS = 20  # of a query
_MOST_PIECES = 12  # of one of its words: more would hardly narrow the search
_LONGEST = 6  # the table's `prefix` option lists every shorter length
# Chinese has no spaces and many signs, so its pieces are shorter. A change here needs a migration that calls `rebuild`.
_PIECE = re.compile(rf"(?=([!-~\x80-\u2e7f]{{1,{_LONGEST}}}|[^\x00-\u2e7f]{{1,2}}))")

_ADD = insert(search)
_WORDS = select(search.c.words).where(search.c.run == bindparam("run")).order_by(search.c.number)
_INDEX = "INSERT INTO search_pieces (rowid, pieces) SELECT number, ? FROM runs WHERE id = ?"
_UNINDEX = "INSERT INTO search_pieces (search_pieces, rowid, pieces) SELECT 'delete', number, ? FROM runs WHERE id = ?"


def add(connection: Connection, run: str, words: str) -> None:
    """The run must be in `runs`. The index keeps no text, so a second entry under a number adds to the first."""
    words = searchable(words)
    connection.execute(_ADD, {"run": run, "words": words})
    connection.exec_driver_sql(_INDEX, (_pieces(words), run))


def words_of(connection: Connection, run: str) -> list[str]:
    """What each `add` stored, oldest first."""
    return list(connection.scalars(_WORDS, {"run": run}))


def forget(connection: Connection, runs: list[str]) -> None:
    """No piece of their words stays in the index. The runs must still be in `runs`."""
    for run in runs:
        for words in words_of(connection, run):
            connection.exec_driver_sql(_UNINDEX, (_pieces(words), run))
        connection.execute(delete(search).where(search.c.run == run))
    # Until it is merged, the index only notes that the pieces are void.
    connection.exec_driver_sql("INSERT INTO search_pieces (search_pieces) VALUES ('optimize')")


def rebuild(connection: Connection) -> None:
    """Make the index afresh from the words."""
    connection.exec_driver_sql("INSERT INTO search_pieces (search_pieces) VALUES ('delete-all')")
    for run in connection.scalars(select(runs.c.id).order_by(runs.c.number)).all():
        for words in words_of(connection, run):
            connection.exec_driver_sql(_INDEX, (_pieces(words), run))


def searchable(text: str) -> str:
    return text.replace("\0", " ").casefold().encode(errors="replace").decode()


def narrowed(wanted: Select[*tuple[Any, ...]], query: str) -> tuple[Select[*tuple[Any, ...]], ColumnElement[int]]:
    """Of a selection from `runs`, those with every word; and the run's number, in the form to sort and page by."""
    terms: list[str] = []
    for word in searchable(query).split()[:MOST_WORDS]:
        pieces = _covering(word)
        terms += map(_term, pieces)
        if pieces != [word]:  # a run may have all the pieces, but apart
            wanted = wanted.where(exists().where(search.c.run == runs.c.id, func.instr(search.c.words, word) > 0))
    if not terms:
        return wanted, runs.c.number
    wanted = wanted.join_from(search_pieces, runs, runs.c.number == search_pieces.c.rowid)
    return wanted.where(search_pieces.c.search_pieces.match(" ".join(dict.fromkeys(terms)))), search_pieces.c.rowid


def _pieces(words: str) -> str:
    return " ".join(dict.fromkeys(_PIECE.findall(" ".join(dict.fromkeys(words.split())))))


def _covering(word: str) -> list[str]:
    """Its pieces, without those that are only the end of the one before."""
    pieces: list[str] = _PIECE.findall(word)
    whole = [piece for before, piece in zip(["", *pieces], pieces, strict=False) if not before.endswith(piece)]
    return whole[:: -1 - len(whole) // _MOST_PIECES]  # from the end, where a number differs from its neighbours


def _term(piece: str) -> str:
    return '"' + piece.replace('"', '""') + '"' + "*" * (len(piece) < _LONGEST)
