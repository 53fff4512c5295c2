"""The files that the ask bar can see."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from pipelines.chain.record import RunRecord
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from ui.in_view import InView, Stored, files_of

MOST_EARLIER = 20  # a request may have to read them all
File = Source | Stored


class Added(NamedTuple):
    source: Source
    sha256: str  # so that a run's copy of it is not taken for a second file

    @classmethod
    def of(cls, source: Source) -> "Added":
        """Outside the window's thread. A file that cannot be opened says why when it is asked about."""
        try:
            return cls(source, hashlib.sha256(source.load()).hexdigest())
        except InputError:
            return cls(source, "")


class OpenFiles:
    def __init__(self) -> None:
        self._added: dict[Source, str] = {}
        self._new: list[Source] = []
        self._earlier: list[Stored] = []  # newest first

    def add(self, files: Sequence[Added]) -> None:
        self._added.update(files)
        self._new = list(dict.fromkeys([*self._new, *(file.source for file in files)]))

    def take_new(self) -> list[Source]:
        """Those that were added since the last request."""
        new, self._new = self._new, []
        return new

    def note(self, record: RunRecord) -> None:
        """A large match's files stay out: its chosen invoice is in view."""
        if len(files := files_of(record)) <= MOST_EARLIER:
            self._earlier = list({self._identity(file): file for file in (*files, *self._earlier)}.values())
            del self._earlier[MOST_EARLIER:]

    def groups(self, view: InView) -> dict[str, list[File]]:
        """Each file is in the first group that has it."""
        given: dict[str, Sequence[File]] = {
            "On this page": view.files,
            "Added to the bar": list(self._added),
            "From this session's runs": self._earlier,
        }
        first: dict[object, tuple[str, File]] = {}
        for title, files in given.items():
            for file in files:
                first.setdefault(self._identity(file), (title, file))
        return {title: [file for group, file in first.values() if group == title] for title in given}

    def all(self, view: InView) -> list[File]:
        return [file for files in self.groups(view).values() for file in files]

    def _identity(self, file: File) -> object:
        return file.name, file.sha256 if isinstance(file, Stored) else self._added.get(file) or file
