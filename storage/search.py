"""The index that finds runs by their words."""

from sqlalchemy import Connection, delete, insert, select

from storage.schema import search


def add(connection: Connection, run: str, words: str) -> None:
    connection.execute(insert(search).values(run=run, words=searchable(words)))


def words_of(connection: Connection, run: str) -> list[str]:
    """What each `add` stored, oldest first."""
    return list(connection.scalars(select(search.c.words).where(search.c.run == run)))


def forget(connection: Connection, runs: list[str]) -> None:
    """No piece of their words stays in the index."""
    connection.execute(delete(search).where(search.c.run.in_(runs)))
    connection.exec_driver_sql("INSERT INTO search(search) VALUES ('optimize')")


def searchable(text: str) -> str:
    return text.replace("\0", " ").casefold().encode(errors="replace").decode()
