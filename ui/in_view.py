"""What a page has in view, which is what the ask bar talks about."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pipelines.chain.record import RunRecord
from pipelines.documents.reader import Source
from pipelines.service.service import Service


class Stored(NamedTuple):
    """A file of which the history has a copy."""

    name: str
    sha256: str
    run: str
    document: int


class InView(NamedTuple):
    run: str | None = None
    files: Sequence[Source | Stored] = ()

    @classmethod
    def of(cls, record: RunRecord | None) -> "InView":
        return cls(record.id, files_of(record)) if record else cls()


def files_of(record: RunRecord) -> list[Stored]:
    """None of a failed run, which may not have read them."""
    documents = record.documents if record.outcome != "failed" else []
    return [Stored(item.name, item.sha256, record.id, index) for index, item in enumerate(documents)]


def sources_at(service: Service, paths: Sequence[Path]) -> list[Source]:
    """A folder or an archive gives its files. Mail stays whole, as its own words may be the document."""
    return [
        source
        for path in paths
        for source in (
            service.unpack([path]) if path.suffix.lower() == ".zip" or path.is_dir() else [Source.file(path)]
        )
    ]
