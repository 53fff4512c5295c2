"""Looks for words everywhere in a workspace: in each table, in compressed content, and in every file's bytes."""

import contextlib
import zlib


def places_with(service, *words):
    found = set()

    def look(place, data):
        with contextlib.suppress(zlib.error):
            data = zlib.decompress(data)
        found.update((place, word) for word in words if word.lower().encode() in data.lower())

    with service._store.database.reading() as connection:
        tables = connection.exec_driver_sql("SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage")
        for table in tables.scalars().all():
            for row in connection.exec_driver_sql(f"SELECT * FROM {table}"):
                for cell in row:
                    look(table, cell if isinstance(cell, bytes) else str(cell).encode())
    for path in (path for path in service.workspace.rglob("*") if path.is_file() and "backups" not in path.parts):
        look(path.name, path.read_bytes())
    return found | {("search", word) for word in words if service.history(word)}
