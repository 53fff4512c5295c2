"""Turns what was dropped or typed into the files to read."""

import contextlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pipelines.documents.reader import Reader, Source
from pipelines.errors import InputError

MOST_FILES = 10_000
MOST_BYTES = 2**30
_CLUTTER = ("thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class Refused(Source):
    problem: str = ""

    def load(self) -> bytes:
        raise InputError(self.problem)


def gather(paths: Sequence[Path], workspace: Path, reader: Reader | None = None) -> list[Source]:
    """A file that cannot be opened stays in the list, so that the run names it."""
    if reader is None:
        with contextlib.closing(Reader()) as own:
            return gather(paths, workspace, own)
    sources: list[Source] = []
    size = 0
    for path in dict.fromkeys(file for given in paths for file in _files(given, workspace)):
        for source in _unpacked(Source.file(path), reader):
            sources.append(source)
            size += len(source.content) if isinstance(source.content, bytes) else _size(source.content)
        if size > MOST_BYTES or len(sources) > MOST_FILES:
            raise InputError(f"That is more than {MOST_FILES:,} files or {MOST_BYTES >> 30} GB. Take them in parts.")
    if not sources:
        raise InputError(f"There is no document in {', '.join(map(str, paths[:3]))}. Check that it is the right one.")
    return sources


def _files(given: Path, workspace: Path) -> Iterator[Path]:
    if not os.path.isdir(given):  # noqa: PTH112 - Path.is_dir raises for a name that is too long
        yield given
        return
    unlisted: list[OSError] = []
    for count, (folder, folders, names) in enumerate(os.walk(given, onerror=unlisted.append)):
        if count + len(names) > MOST_FILES:
            raise InputError(f"{given} holds more than {MOST_FILES:,} files. Choose a smaller folder.")
        folders[:] = sorted(n for n in folders if not _is_clutter(n) and Path(folder, n).absolute() != workspace)
        files = (Path(folder, name) for name in sorted(names) if not _is_clutter(name))
        yield from (file for file in files if file.is_file() or not file.exists())
    yield from (Path(error.filename) for error in unlisted)


def _is_clutter(name: str) -> bool:
    """What systems and office programs leave in a folder."""
    return name.startswith((".", "~$", "__MACOSX")) or name.lower() in _CLUTTER


def _unpacked(source: Source, reader: Reader) -> list[Source]:
    try:
        return reader.unpack(source)
    except InputError as error:
        return [Refused(source.name, b"", str(error))]


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0
