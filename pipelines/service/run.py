"""What any run gathers as it goes: its inputs, its documents and its packs."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pipelines.chain.record import DocumentRecord, RunRecord, Version
from pipelines.documents.model import Document
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from rules.pack import Pack, load_pack


@dataclass
class Run:
    record: RunRecord
    user_packs: Path
    documents: list[Document] = field(default_factory=list)
    snapshots: dict[str, bytes] = field(default_factory=dict)
    inputs: list[bytes | None] = field(default_factory=list)
    _missing: list[InputError] = field(default_factory=list)

    def take(self, sources: Sequence[Source]) -> None:
        """A file that cannot be opened fails the extract step, so that the run is on record."""
        for source in sources:
            try:
                data = source.load()
            except InputError as error:
                data = None
                self._missing.append(error)
            digest = "" if data is None else hashlib.sha256(data).hexdigest()
            self.inputs.append(data)
            self.record.documents.append(DocumentRecord(name=source.name, sha256=digest))

    def _load_pack(self, name: str) -> Pack:
        pack = load_pack(name, self.user_packs)
        self.snapshots[pack.name] = pack.snapshot
        self.record.packs = [Version(name=pack.name, version=pack.version, sha256=pack.sha256)]
        return pack
